//! Pieces and how they move.

use std::fmt;
use std::str::FromStr;

use super::army::Man;
use crate::base::sort::Arrange;
use crate::error::errors;
use crate::limits::MAX_SIDE;
use crate::message::{Argument, Quoted, quoted};
use crate::{Error, Result};

errors! {
    enum PieceError {
        NotAPiece { text: Quoted, names: String } => Invalid(
            "{text} is not a piece",
            "choose from {names}, or give a leap such as 2,5",
        ),
        NoLeap => Invalid("a 0,0 leaper never moves", "a knight is 1,2"),
        LongLeap { long: u32 } => TooLarge("a leap of {long} is longer than any board"),
    }
}

/// A move of so many files and ranks.
pub(crate) type Step = (i64, i64);

/// A piece: a chess piece other than the pawn, or any leaper.
///
/// ```
/// use exchequer::Piece;
/// assert_eq!("2,1".parse(), Ok(Piece::KNIGHT));
/// assert_eq!(Piece::leaper(3, 1)?.to_string(), "camel");
/// # Ok::<(), exchequer::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Piece(pub(crate) Kind);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Kind {
    /// The short side of the leap, then the long one.
    Leaper(u32, u32),
    King,
    Rook,
    Bishop,
    Queen,
}

const NAMES: [(&str, Piece); 10] = [
    ("knight", Piece::KNIGHT),
    ("king", Piece::KING),
    ("rook", Piece::ROOK),
    ("bishop", Piece::BISHOP),
    ("queen", Piece::QUEEN),
    ("camel", Piece(Kind::Leaper(1, 3))),
    ("zebra", Piece(Kind::Leaper(2, 3))),
    ("giraffe", Piece(Kind::Leaper(1, 4))),
    ("wazir", Piece(Kind::Leaper(0, 1))),
    ("ferz", Piece(Kind::Leaper(1, 1))),
];

impl Piece {
    /// The (1,2) leaper.
    pub const KNIGHT: Self = Self(Kind::Leaper(1, 2));
    /// One step in any of eight directions.
    pub const KING: Self = Self(Kind::King);
    /// Slides along files and ranks.
    pub const ROOK: Self = Self(Kind::Rook);
    /// Slides along diagonals.
    pub const BISHOP: Self = Self(Kind::Bishop);
    /// Slides along files, ranks and diagonals.
    pub const QUEEN: Self = Self(Kind::Queen);

    /// The piece that jumps `a` squares one way and `b` squares across.
    ///
    /// # Errors
    /// If both are 0, or one is longer than any board.
    pub fn leaper(a: u32, b: u32) -> Result<Self> {
        match a.max(b) {
            0 => Err(PieceError::NoLeap.into()),
            long if long > MAX_SIDE => Err(PieceError::LongLeap { long }.into()),
            long => Ok(Self(Kind::Leaper(a.min(b), long))),
        }
    }

    /// Whether it repeats its step until something is in the way.
    pub(crate) fn slides(self) -> bool {
        matches!(self.0, Kind::Rook | Kind::Bishop | Kind::Queen)
    }

    /// Whether the squares have two colours such that every move changes colour. Then all routes
    /// between two squares have lengths of one parity.
    ///
    /// Every leaper has such a colouring. Divide the leap by the common factor of its sides: if one
    /// side is then even, the chessboard's colours do, and if both are odd, stripes of files do.
    pub(crate) fn alternates(self) -> bool {
        matches!(self.0, Kind::Leaper(..))
    }

    /// Its distinct leaps, or a slider's unit steps, in a fixed order.
    pub(crate) fn steps(self) -> Vec<Step> {
        let shapes: &[(u32, u32)] = match self.0 {
            Kind::Leaper(short, long) => &[(short, long)],
            Kind::Rook => &[(0, 1)],
            Kind::Bishop => &[(1, 1)],
            Kind::King | Kind::Queen => &[(0, 1), (1, 1)],
        };
        let mut steps = Vec::with_capacity(16);
        for &(a, b) in shapes {
            let (a, b) = (i64::from(a), i64::from(b));
            steps.extend([(a, b), (a, -b), (-a, b), (-a, -b), (b, a), (b, -a), (-b, a), (-b, -a)]);
        }
        steps.arrange();
        steps.dedup();
        steps
    }

    /// Whether one move can cover this many files and ranks when nothing is in the way.
    pub(crate) fn covers(self, (files, ranks): (u32, u32)) -> bool {
        let (short, long) = (files.min(ranks), files.max(ranks));
        match self.0 {
            Kind::Leaper(a, b) => (a, b) == (short, long),
            Kind::King => long == 1,
            Kind::Rook => long > 0 && short == 0,
            Kind::Bishop => long > 0 && short == long,
            Kind::Queen => long > 0 && (short == 0 || short == long),
        }
    }

    /// Its letter in chess notation, if it has one.
    pub(crate) fn letter(self) -> Option<char> {
        Man::of(self).map(Man::letter)
    }

    /// The piece that a capital letter or a chess symbol of either colour stands for.
    pub(crate) fn from_symbol(symbol: char) -> Option<Self> {
        Man::from_symbol(symbol).filter(|_| !symbol.is_lowercase())?.piece()
    }

    /// What to call it at the start of a sentence.
    pub(crate) fn title(self) -> String {
        let mut noun = self.noun();
        noun[..1].make_ascii_uppercase();
        noun
    }

    /// What to call it in a sentence: "knight", or "2,5 leaper".
    pub(crate) fn noun(self) -> String {
        Argument::from(self).to_string()
    }
}

impl FromStr for Piece {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let word = text.trim();
        if let Some(&(_, piece)) = NAMES.iter().find(|(name, _)| name.eq_ignore_ascii_case(word)) {
            return Ok(piece);
        }
        if let Some((a, b)) = word.trim_matches(['(', ')']).split_once(',')
            && let (Ok(a), Ok(b)) = (a.trim().parse(), b.trim().parse())
        {
            return Self::leaper(a, b);
        }
        let names = NAMES.map(|(name, _)| name).join(", ");
        Err(PieceError::NotAPiece { text: quoted(text), names }.into())
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((name, _)) = NAMES.iter().find(|(_, piece)| piece == self) {
            f.write_str(name)?;
        } else if let Kind::Leaper(short, long) = self.0 {
            write!(f, "{short},{long}")?;
        }
        Ok(())
    }
}

impl fmt::Debug for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
