//! Chessmen, and one side's men as bitboards. A square's bit is `8 * rank + file`.

use crate::base::bits::ones;
use crate::{Piece, Square};

/// The square of a bit.
pub(crate) const fn square_of(bit: usize) -> Square {
    Square::new(bit as u32 % 8, bit as u32 / 8)
}

/// The bit of a square of the 8x8 board.
pub(crate) const fn bit_of(square: Square) -> usize {
    (square.rank() * 8 + square.file()) as usize % 64
}

/// The squares of a bitboard, from `a1` along each rank.
pub(crate) fn squares_of(bits: u64) -> impl Iterator<Item = Square> {
    ones(bits).map(square_of)
}

/// A kind of chessman. Its number says which planes of an [`Army`] hold it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Man {
    Bishop = 0b001,
    Rook = 0b010,
    Queen = 0b011,
    Pawn = 0b100,
    Knight = 0b101,
    King = 0b110,
}

impl Man {
    /// In the order of their numbers.
    pub(crate) const ALL: [Self; 6] =
        [Self::Bishop, Self::Rook, Self::Queen, Self::Pawn, Self::Knight, Self::King];
    pub(crate) const PROMOTIONS: [Self; 4] = [Self::Queen, Self::Knight, Self::Rook, Self::Bishop];

    /// Its place in [`ALL`](Self::ALL).
    pub(crate) const fn index(self) -> usize {
        self as usize - 1
    }

    pub(crate) const fn letter(self) -> char {
        ['B', 'R', 'Q', 'P', 'N', 'K'][self.index()]
    }

    pub(crate) const fn name(self) -> &'static str {
        ["bishop", "rook", "queen", "pawn", "knight", "king"][self.index()]
    }

    /// Its worth in pawns. A king is never traded, and has none.
    pub(crate) const fn value(self) -> i32 {
        [3, 5, 9, 1, 3, 0][self.index()]
    }

    /// The man that a letter in either case, or a chess symbol of either colour, stands for.
    pub(crate) fn from_symbol(symbol: char) -> Option<Self> {
        let figures = ["♗♝", "♖♜", "♕♛", "♙♟", "♘♞", "♔♚"];
        Self::ALL.into_iter().find(|man| {
            man.letter() == symbol.to_ascii_uppercase() || figures[man.index()].contains(symbol)
        })
    }

    /// The piece that moves as it does; none for a pawn.
    pub(crate) const fn piece(self) -> Option<Piece> {
        match self {
            Self::Bishop => Some(Piece::BISHOP),
            Self::Rook => Some(Piece::ROOK),
            Self::Queen => Some(Piece::QUEEN),
            Self::Pawn => None,
            Self::Knight => Some(Piece::KNIGHT),
            Self::King => Some(Piece::KING),
        }
    }

    pub(crate) fn of(piece: Piece) -> Option<Self> {
        Self::ALL.into_iter().find(|man| man.piece() == Some(piece))
    }
}

/// One side's men, in three planes: each square's bits spell the number of its [`Man`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Army(pub(crate) [u64; 3]);

impl Army {
    #[inline(always)]
    pub(crate) fn all(self) -> u64 {
        self.0[0] | self.0[1] | self.0[2]
    }

    #[inline(always)]
    pub(crate) fn of(self, man: Man) -> u64 {
        let plane = |at: usize| if man as usize >> at & 1 == 1 { self.0[at] } else { !self.0[at] };
        plane(0) & plane(1) & plane(2)
    }

    /// The bishops and queens.
    #[inline(always)]
    pub(crate) fn diagonal(self) -> u64 {
        self.0[0] & !self.0[2]
    }

    /// The rooks and queens.
    #[inline(always)]
    pub(crate) fn straight(self) -> u64 {
        self.0[1] & !self.0[2]
    }

    #[inline(always)]
    pub(crate) fn at(self, bit: usize) -> Option<Man> {
        let number = (0..3).map(|plane| (self.0[plane] >> bit & 1) << plane).sum::<u64>();
        Man::ALL.get((number as usize).wrapping_sub(1)).copied()
    }

    /// Each man with its bit.
    #[inline(always)]
    pub(crate) fn men(self) -> impl Iterator<Item = (usize, Man)> {
        ones(self.all()).filter_map(move |bit| Some((bit, self.at(bit)?)))
    }

    /// The men that stand on these squares.
    #[inline(always)]
    pub(crate) fn within(self, squares: u64) -> Self {
        Self(self.0.map(|plane| plane & squares))
    }

    /// The army with one more man, on a square where it has none.
    #[inline(always)]
    pub(crate) fn with(self, bit: usize, man: Man) -> Self {
        Self(std::array::from_fn(|plane| self.0[plane] | (man as u64 >> plane & 1) << bit))
    }
}
