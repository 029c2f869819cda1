//! A move as it was made, and moves as someone wrote them down.

use std::fmt;

use super::army::Man;
use super::square::{file_name, rank_name};
use crate::message::{Argument, messages};
use crate::{Letters, Message, Piece, Square};

messages! {
    enum MoveWords {
        Plain { from: Square, to: Square } => "{from} to {to}",
        Promotion { from: Square, to: Square, piece: Piece }
            => "{from} to {to}, promoting to a {piece}",
    }
}

/// A legal move. It prints as `a8 -> c7` or, in an exercise, in standard algebraic notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub(crate) from: Square,
    pub(crate) to: Square,
    pub(crate) chess: Option<Notation>,
}

/// What algebraic notation says of a move besides its destination.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Notation {
    pub(crate) man: Man,
    pub(crate) names_file: bool,
    pub(crate) names_rank: bool,
    pub(crate) captures: bool,
    pub(crate) castles: bool,
    pub(crate) promotion: Option<Man>,
    /// `+` or `#`.
    pub(crate) check: Option<char>,
}

impl Move {
    pub(crate) const fn plain(from: Square, to: Square) -> Self {
        Self { from, to, chess: None }
    }

    /// Where it starts.
    pub fn from(&self) -> Square {
        self.from
    }

    /// Where it lands.
    pub fn to(&self) -> Square {
        self.to
    }

    /// What a pawn becomes.
    pub fn promotion(&self) -> Option<Piece> {
        self.chess?.promotion?.piece()
    }

    /// In an exercise, the move in standard algebraic notation: `Rxc7`, `O-O` or `e8=N+`.
    pub fn san(&self) -> Option<String> {
        self.chess.map(|_| self.to_string())
    }

    /// The move as it prints, with these letters for the pieces.
    pub fn written(&self, letters: Letters) -> String {
        letters.written(&self.to_string())
    }

    /// The move for someone who knows no notation: "c7 to c8, promoting to a knight".
    pub fn words(&self) -> Message {
        let Self { from, to, .. } = *self;
        Message::from(match self.promotion() {
            Some(piece) => MoveWords::Promotion { from, to, piece },
            None => MoveWords::Plain { from, to },
        })
    }

    /// The move as chess engines write it: `c3c7`, or `e7e8n`.
    pub fn uci(&self) -> String {
        let letter = self.promotion().and_then(Piece::letter).map(|c| c.to_ascii_lowercase());
        format!("{}{}{}", self.from, self.to, String::from_iter(letter))
    }
}

impl From<Move> for Argument {
    fn from(made: Move) -> Self {
        Self::Moves(made.to_string())
    }
}

impl From<Written> for Argument {
    fn from(written: Written) -> Self {
        Self::Moves(written.to_string())
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(notation) = self.chess else { return write!(f, "{} -> {}", self.from, self.to) };
        if notation.castles {
            let wing = Wing::of_file(self.to.file());
            return write!(f, "{wing}{}", String::from_iter(notation.check));
        }
        let mut text = String::new();
        text.extend((notation.man != Man::Pawn).then(|| notation.man.letter()));
        text.extend(notation.names_file.then(|| file_name(self.from.file())));
        text.extend(notation.names_rank.then(|| rank_name(self.from.rank())));
        text.extend(notation.captures.then_some('x'));
        text += &self.to.to_string();
        text.extend(notation.promotion.into_iter().flat_map(|man| ['=', man.letter()]));
        text.extend(notation.check);
        f.write_str(&text)
    }
}

/// The side of the board to which a king castles. It prints as that move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wing {
    Queens,
    Kings,
}

impl Wing {
    pub(crate) const fn of_file(file: u32) -> Self {
        if file < 4 { Self::Queens } else { Self::Kings }
    }
}

impl fmt::Display for Wing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Self::Kings { "O-O" } else { "O-O-O" })
    }
}

/// A move as it was written. It may leave out where it starts, and it may be illegal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Written {
    pub(crate) man: Option<Man>,
    pub(crate) file: Option<u32>,
    pub(crate) rank: Option<u32>,
    pub(crate) to: Square,
    pub(crate) promotion: Option<Man>,
    /// For `O-O` and `O-O-O`, which name no square. The other fields are then White's move.
    pub(crate) castles: Option<Wing>,
}

impl Written {
    pub(crate) const fn landing(to: Square) -> Self {
        Self { man: None, file: None, rank: None, to, promotion: None, castles: None }
    }

    pub(crate) const fn castling(wing: Wing) -> Self {
        let to = Square::new(if matches!(wing, Wing::Kings) { 6 } else { 2 }, 0);
        Self { man: Some(Man::King), castles: Some(wing), ..Self::landing(to) }
    }

    /// The same move with the ranks flipped. A rank that is off the board stays off it.
    pub(crate) fn mirrored(self) -> Self {
        let to = Square::new(self.to.file(), self.to.rank() ^ 7);
        if self.castles.is_some() {
            self
        } else {
            Self { rank: self.rank.map(|rank| rank ^ 7), to, ..self }
        }
    }

    pub(crate) const fn starting(self, from: Square) -> Self {
        Self { file: Some(from.file()), rank: Some(from.rank()), ..self }
    }

    pub(crate) fn origin(self) -> Option<Square> {
        Some(Square::new(self.file?, self.rank?))
    }
}

impl fmt::Display for Written {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(wing) = self.castles {
            return wing.fmt(f);
        }
        let mut text = String::from_iter(self.man.map(Man::letter));
        text.extend(self.file.map(file_name).into_iter().chain(self.rank.map(rank_name)));
        text += &self.to.to_string();
        text.extend(self.promotion.into_iter().flat_map(|man| ['=', man.letter()]));
        f.write_str(&text)
    }
}

/// Someone's moves, to be [checked](crate::check). [Read](crate::format::read_route) them from
/// text, or collect them from the squares that they land on, with or without the start.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Attempt {
    pub(crate) moves: Vec<Written>,
    pub(crate) sides: Sides,
}

/// Whose moves the numbers of a text say that it has, in a forced exercise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Sides {
    #[default]
    Unsaid,
    /// The solver's alone.
    Own,
    Both,
}

impl FromIterator<Square> for Attempt {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        Self { moves: squares.into_iter().map(Written::landing).collect(), sides: Sides::Unsaid }
    }
}

impl FromIterator<Move> for Attempt {
    fn from_iter<I: IntoIterator<Item = Move>>(moves: I) -> Self {
        let written = |made: Move| Written {
            promotion: made.chess.and_then(|notation| notation.promotion),
            ..Written::landing(made.to).starting(made.from)
        };
        Self { moves: moves.into_iter().map(written).collect(), sides: Sides::Unsaid }
    }
}
