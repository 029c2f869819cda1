//! The second to fourth fields of a FEN: whose move it is, castling, and en passant.

use std::fmt;
use std::str::FromStr;

use super::army::{Army, Man, bit_of, squares_of};
use super::attacks::RANK_1;
use super::position::check_later_fields;
use crate::{Board, Error, Position, Result, Square};

/// Each corner's bit, with its letter in a FEN and in Shredder's, which names the rook's file.
const CORNERS: [(usize, [char; 2]); 4] =
    [(7, ['K', 'H']), (0, ['Q', 'A']), (63, ['k', 'h']), (56, ['q', 'a'])];

/// What a FEN says besides where the men stand: the side to move, the rights to castle, and the en
/// passant square. By default White moves, with no such right.
///
/// ```
/// let rights: exchequer::Rights = "b Kq e3 0 1".parse()?;
/// assert!(rights.black_moves());
/// assert_eq!(rights.to_string(), "b Kq e3");
/// # Ok::<(), exchequer::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rights {
    pub(crate) black_moves: bool,
    /// The corners whose rooks may castle.
    pub(crate) castling: u64,
    /// The square that a pawn has just passed, as a bitboard.
    pub(crate) passed: u64,
}

impl Rights {
    /// Whether Black is to move.
    pub fn black_moves(&self) -> bool {
        self.black_moves
    }

    /// The square that a pawn has just passed in a double step.
    pub fn en_passant(&self) -> Option<Square> {
        squares_of(self.passed).next()
    }

    /// Those of the rights that the men allow: castling needs the king and the rook at home, and en
    /// passant a pawn that could just have stepped twice.
    pub(crate) fn in_position(self, Position { white, black }: Position) -> Self {
        let at_home = |army: Army, rank: usize| match army.of(Man::King) >> (8 * rank + 4) & 1 {
            1 => army.of(Man::Rook) & RANK_1 << (8 * rank),
            _ => 0,
        };
        let empty = !(white.all() | black.all());
        let behind_pawns = match self.black_moves {
            true => white.of(Man::Pawn) >> 8 & empty << 8 & RANK_1 << 16,
            false => black.of(Man::Pawn) << 8 & empty >> 8 & RANK_1 << 40,
        };
        Self {
            castling: self.castling & (at_home(white, 0) | at_home(black, 7)),
            passed: self.passed & empty & behind_pawns,
            ..self
        }
    }

    /// A FEN of all six fields.
    pub(crate) fn fen(self, position: Position) -> String {
        format!("{position} {self} 0 1")
    }
}

impl FromStr for Rights {
    type Err = Error;

    /// Reads the fields that follow a FEN's first, of which any at the end may be left out.
    fn from_str(text: &str) -> Result<Self> {
        check_later_fields(text.split_whitespace())?;
        let field = |at: usize| text.split_whitespace().nth(at).unwrap_or_default();
        let named = CORNERS.into_iter().filter(|corner| field(1).contains(corner.1));
        let passed = field(2).parse().ok().filter(|&square| Board::STANDARD.contains(square));
        Ok(Self {
            black_moves: field(0).eq_ignore_ascii_case("b"),
            castling: named.map(|corner| 1 << corner.0).sum(),
            passed: passed.map_or(0, |square| 1 << bit_of(square)),
        })
    }
}

impl fmt::Display for Rights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let side = if self.black_moves { 'b' } else { 'w' };
        let corners = CORNERS.into_iter().filter(|corner| self.castling >> corner.0 & 1 == 1);
        let letters: String = corners.map(|corner| corner.1[0]).collect();
        let castling = if letters.is_empty() { "-" } else { &letters };
        let passed = self.en_passant().map_or("-".into(), |square| square.to_string());
        write!(f, "{side} {castling} {passed}")
    }
}
