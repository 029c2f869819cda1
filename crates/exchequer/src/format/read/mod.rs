//! From text to puzzles, routes and coins.

pub(super) mod answer;
pub(super) mod certificate;
pub(super) mod coins;
pub(super) mod entry;
mod epd;
pub(super) mod fen;
pub(super) mod forms;
pub(super) mod grid;
pub(super) mod json;
mod json_squares;
mod lichess;
pub(super) mod link;
pub(super) mod marks;
mod move_words;
mod movetext;
mod notation;
mod object;
pub(super) mod pairs;
mod pgn;
pub(super) mod position;
pub(super) mod route;
pub(super) mod setup;
pub(super) mod splitter;
pub(super) mod squares;
mod tokens;
pub(super) mod tour;
