//! The letters that stand for pieces in a move.

use super::Language;

/// King, queen, rook, bishop, knight and pawn.
type Row = [&'static str; 6];

const ENGLISH: Row = ["K", "Q", "R", "B", "N", "P"];
const FIGURINES: Row = ["♔", "♕", "♖", "♗", "♘", "♙"];

/// How the pieces in a move are written.
///
/// ```
/// use exchequer::{Language, Letters};
/// assert_eq!(Letters::Of(Language::Spanish).written("1. Rxf3 2. Kb2"), "1. Txf3 2. Rb2");
/// assert_eq!(Letters::Figurines.written("e8=N+"), "e8=♘+");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Letters {
    /// By a language's initials.
    Of(Language),
    /// By the symbols ♔ ♕ ♖ ♗ ♘, for either side.
    Figurines,
}

impl Letters {
    /// Moves in English notation, with nothing but their numbers between them, in these letters.
    pub fn written(self, moves: &str) -> String {
        let mut text = String::new();
        for mark in moves.chars() {
            match ENGLISH.iter().position(|letter| letter.starts_with(mark)) {
                Some(piece) => text += self.row()[piece],
                None => text.push(mark),
            }
        }
        text
    }

    /// The English letter for one of these, in either case.
    pub(crate) fn in_english(self, symbol: char) -> Option<char> {
        let capital = symbol.to_uppercase().to_string();
        let piece = self.row().iter().position(|&letter| letter == capital)?;
        ENGLISH[piece].chars().next()
    }

    fn row(self) -> Row {
        match self {
            Self::Of(Language::English) => ENGLISH,
            Self::Of(Language::Spanish) => ["R", "D", "T", "A", "C", "P"],
            // Not B for Bauer, which a reader of English notation would take for the bishop.
            Self::Of(Language::German) => ["K", "D", "T", "L", "S", "P"],
            Self::Of(Language::French) => ["R", "D", "T", "F", "C", "P"],
            Self::Of(Language::Russian) => ["Кр", "Ф", "Л", "С", "К", "П"],
            Self::Figurines => FIGURINES,
        }
    }
}
