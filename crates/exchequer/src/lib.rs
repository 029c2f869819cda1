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
//! The [`graph`] of a piece's moves and its [`tour`]s have modules of their own.
//!
//! **Coins.** Two prisoners, 64 coins, and one flip that names any square: see [`coins`].
//!
//! Nothing here prints, exits, or panics on input.

mod bits;
mod board;
pub mod coins;
mod count;
mod distance;
pub mod draw;
mod error;
pub mod format;
pub mod graph;
mod limits;
mod order;
#[cfg(test)]
mod reference;
mod rng;
mod route;
mod search;
mod simd;
pub mod tour;

pub use board::Board;
pub use board::piece::Piece;
pub use board::puzzle::{End, Puzzle, PuzzleBuilder};
pub use board::square::Square;
pub use count::{Count, Counts, count, random_route};
pub use error::{Error, ErrorKind, Result};
pub use limits::{Limits, Progress};
pub use route::answer::{Answer, Obstruction, Route};
pub use route::replay::{Fault, Slip, Verdict, check};
pub use route::{Routes, all_routes, solve};
