//! The prisoners' coins: one flip that names any square.
//!
//! A jailer lays 64 coins on a chessboard and hides a key under one square. The first prisoner sees
//! both, and must flip exactly one coin. The second sees only the coins, and must name the square.
//!
//! They agree that a board names the XOR of the numbers of its heads. Flipping coin `c` then XORs
//! the reading with `c`, so the first prisoner flips the reading XOR the key.
//!
//! ```
//! use exchequer::coins::{Coins64, Position, flip, prisoner1, prisoner2};
//!
//! let board = Coins64::from_bits(0x5eed_c01d_f00d_cafe);
//! let key = Position::new(36).unwrap();
//! assert_eq!(prisoner2(flip(board, prisoner1(board, key))), key);
//! ```
//!
//! [`Coins`] is a board of any power-of-two size, [`Reader`] streams a huge one, and [`read_many`]
//! reads a slice of 64-coin boards. Under [`Rule::AtMostOne`] the first prisoner may flip nothing,
//! and any number of coins will do. A [`Cube`] shows why the size matters.

mod board;
mod cube;
pub(crate) mod explain;
mod kernels;
mod reader;
pub(crate) mod size;
mod standard;
#[cfg(test)]
mod tests;
mod verify;

pub use board::{Coins, Reading, read_many};
pub use cube::{Cube, Edge, Gap};
pub use explain::Explanation;
pub use reader::Reader;
pub use size::{Rule, Size};
pub use standard::{Coins64, Position, check_board, flip, prisoner1, prisoner2};
pub use verify::{Verification, verify};
