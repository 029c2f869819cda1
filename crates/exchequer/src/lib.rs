//! Exact answers to two chessboard puzzles.
//!
//! **Treasure routes.** A piece must land on every treasure in the fewest moves. Build a
//! [`Puzzle`], or [read](format::read_puzzle) one, and then [`solve`] it, [`count`] its shortest
//! routes, list [all of them](all_routes), or [`check`] someone else's.
//!
//! ```
//! use exchequer::{Board, Limits, Puzzle, count, format::read_squares, solve};
//!
//! let treasures = read_squares("a2 b1 b2 b3 c4 e6")?;
//! let puzzle = Puzzle::builder(Board::STANDARD).treasures(treasures).build()?;
//! let limits = Limits::default();
//! assert_eq!(solve(&puzzle, &limits)?.moves(), Some(11));
//! assert_eq!(count(&puzzle, &limits)?.routes.to_string(), "4");
//! # Ok::<(), exchequer::Error>(())
//! ```
//!
//! The same functions take a chess [`Exercise`]. [`generate`] makes new problems of both kinds, and a
//! [`census`] solves every set of so many treasures. The [`graph`] of a piece's moves and its
//! [`tour`]s have modules of their own.
//!
//! **Coins.** Two prisoners, 64 coins, and one flip that names any square: see [`coins`].
//!
//! The `render` feature adds PNG and PDF to [`draw`]. It turns on `languages`, which builds in the
//! [`Catalogue`] of each [`Language`].
//!
//! Nothing here prints, exits, or panics on input.

mod base;
mod board;
pub mod census;
mod certificate;
pub mod coins;
pub mod draw;
mod engine;
mod error;
mod explanation;
pub mod format;
pub mod generate;
pub mod graph;
pub mod keys;
mod language;
mod limits;
mod message;
#[cfg(test)]
mod reference;
mod solver;
pub mod tour;
mod verification;

pub use board::Board;
pub use board::answer::{Answer, Obstruction, Route, Variation};
pub use board::coords::{Coords, Naming};
pub use board::exercise::{Exercise, Goal, Safety};
pub use board::fault::Fault;
pub use board::moves::{Attempt, Move};
pub use board::piece::Piece;
pub use board::position::Position;
pub use board::problem::{Problem, Solvable};
pub use board::puzzle::{End, Puzzle, PuzzleBuilder};
pub use board::rights::Rights;
pub use board::square::Square;
pub use certificate::{Certificate, certify};
pub use error::{Error, ErrorKind, Result};
pub use explanation::{Explanation, explain};
pub use language::letters::Letters;
pub use language::{Catalogue, English, Language, Variable};
pub use limits::{Limits, Progress};
pub use message::{Message, Setting};
pub use solver::check::{Slip, Verdict, check};
pub use solver::count::{Count, Counts};
pub use solver::game::Game;
pub use solver::solved::Solved;
pub use solver::unique::{Unique, Uniqueness, make_unique};
pub use solver::{Routes, all_routes, count, random_route, solve};
pub use verification::{Verification, verify};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
