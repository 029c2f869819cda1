//! From puzzles and answers to text, JSON and links.

mod census;
pub(super) mod certificate;
pub(super) mod coins;
mod distances;
pub(super) mod export;
mod forced;
pub(super) mod graphs;
mod object;
mod pgn;
pub(super) mod problem;
pub(super) mod report;
pub(super) mod rules;
pub(super) mod style;
pub(super) mod text;
mod text_board;
mod tours;
pub(super) mod tsplib;
mod unique;
pub(super) mod verdict;
