//! A chess position, and its FEN.

use std::fmt;
use std::str::FromStr;

use super::Thing;
use super::army::{Army, Man, bit_of, square_of, squares_of};
use super::exercise::Colour;
use crate::error::errors;
use crate::message::{Quoted, messages, quoted};
use crate::{Board, Error, Result, Square};

messages! {
    /// What a field of a FEN should be.
    enum FenField {
        Side => "the side to move, w or b",
        Castling => "castling rights",
        EnPassant => "a square or -",
        Clock => "a number",
        Surplus => "wanted: a FEN has six at most",
    }
}

errors! {
    enum PositionError {
        NotAMan { letter: char } => Invalid("{letter} is not a chessman's letter"),
        TwoKnightLetters => Invalid(
            "the FEN has both S and N, and where S is the knight, N is a nightrider",
            "write every knight with the same letter",
        ),
        TwoKings { side: Colour, first: Square, second: Square }
            => Invalid("{side} has two kings, on {first} and {second}", "keep one, or none"),
        Ranks { text: Quoted, ranks: usize } => Invalid(
            "the FEN {text} has {ranks#rank}",
            "give all 8 from the top, as in 8/8/4p3/8/1R6/8/8/8",
        ),
        StrayMark { rank: usize, mark: char } => Invalid(
            "rank {rank} of the FEN has a {mark}",
            "write K Q R B N P for White's men, small letters for Black's, and a digit for a run \
             of empty squares",
        ),
        RankLength { rank: usize, text: Quoted, squares: usize } => Invalid(
            "rank {rank} of the FEN, {text}, has {squares#square}",
            "a rank's letters and digits must add up to 8",
        ),
        Field { number: usize, text: Quoted, wanted: FenField } => Invalid(
            "field {number} of the FEN, {text}, is not {wanted}",
            "the first field alone is enough",
        ),
    }
}

/// Chessmen on the 8x8 board. There need be no kings, and pawns may stand on any rank.
///
/// It is read from a FEN of one to six fields, of which it holds only the first, and prints as that
/// field; [`Rights`](crate::Rights) holds the next three. A knight may be written `S`, as problemists do.
///
/// ```
/// let position: exchequer::Position = "8/8/4p3/8/1R6/8/8/8 w - - 0 1".parse()?;
/// assert_eq!(position.to_string(), "8/8/4p3/8/1R6/8/8/8");
/// assert_eq!(position.men().collect::<Vec<_>>(), [("b4".parse()?, 'R'), ("e6".parse()?, 'p')]);
/// # Ok::<(), exchequer::Error>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) white: Army,
    pub(crate) black: Army,
}

impl Position {
    /// The position with these men, given as [`men`](Self::men) gives them. Of two on one square,
    /// the later stands.
    ///
    /// # Errors
    /// If a square is off the board, a letter is no man's, or a side has two kings.
    pub fn with_men(men: impl IntoIterator<Item = (Square, char)>) -> Result<Self> {
        let mut position = Self::default();
        for (square, letter) in men {
            Board::STANDARD.require_free(square, Thing::Man)?;
            if !position.place(bit_of(square), letter) {
                return Err(PositionError::NotAMan { letter }.into());
            }
        }
        position.require_one_king_at_most().map(|()| position)
    }

    /// Whether the letter is a man's.
    fn place(&mut self, bit: usize, letter: char) -> bool {
        let Some(man) = Man::from_symbol(letter).filter(|_| letter.is_ascii()) else {
            return false;
        };
        self.white = self.white.within(!(1 << bit));
        self.black = self.black.within(!(1 << bit));
        let army = if letter.is_uppercase() { &mut self.white } else { &mut self.black };
        *army = army.with(bit, man);
        true
    }

    /// Each man's square and letter, in capitals for White, from `a1` along each rank.
    pub fn men(&self) -> impl Iterator<Item = (Square, char)> + use<> {
        let position = *self;
        (0..64).filter_map(move |bit| Some((square_of(bit), position.letter(bit)?)))
    }

    fn letter(&self, bit: usize) -> Option<char> {
        let black = || self.black.at(bit).map(|man| man.letter().to_ascii_lowercase());
        self.white.at(bit).map(Man::letter).or_else(black)
    }

    fn read_rank(&mut self, rank: usize, text: &str) -> Result<()> {
        let mut file = 0;
        for mark in text.chars() {
            match mark {
                '1'..='9' => file += mark as usize - '0' as usize,
                _ if self.place(8 * rank + file % 8, in_english(mark)) => file += 1,
                _ => return Err(PositionError::StrayMark { rank: rank + 1, mark }.into()),
            }
        }
        if file == 8 {
            return Ok(());
        }
        Err(PositionError::RankLength { rank: rank + 1, text: quoted(text), squares: file }.into())
    }

    fn require_one_king_at_most(&self) -> Result<()> {
        for (army, side) in [(self.white, Colour::White), (self.black, Colour::Black)] {
            if let [first, second, ..] = squares_of(army.of(Man::King)).collect::<Vec<_>>()[..] {
                return Err(PositionError::TwoKings { side, first, second }.into());
            }
        }
        Ok(())
    }
}

/// Problemists write S for the knight.
fn in_english(letter: char) -> char {
    match letter {
        'S' => 'N',
        's' => 'n',
        other => other,
    }
}

/// Whether or not the fields after the first play a part, a wrong one means that the text is damaged.
pub(super) fn check_later_fields<'a>(fields: impl Iterator<Item = &'a str>) -> Result<()> {
    for (number, field) in (2..).zip(fields) {
        let (is_sound, wanted) = match number {
            2 => (matches!(field, "w" | "b" | "W" | "B"), FenField::Side),
            3 => (field.chars().all(|c| "-–KQkqABCDEFGHabcdefgh".contains(c)), FenField::Castling),
            4 => {
                (matches!(field, "-" | "–") || field.parse::<Square>().is_ok(), FenField::EnPassant)
            }
            5 | 6 => (field == "-" || field.bytes().all(|b| b.is_ascii_digit()), FenField::Clock),
            _ => (false, FenField::Surplus),
        };
        if !is_sound {
            return Err(PositionError::Field { number, text: quoted(field), wanted }.into());
        }
    }
    Ok(())
}

impl FromStr for Position {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut fields = text.split_whitespace();
        let board = fields.next().unwrap_or_default();
        let ranks = board.trim_end_matches('/').split('/');
        let count = ranks.clone().count();
        if count != 8 {
            return Err(PositionError::Ranks { text: quoted(text), ranks: count }.into());
        }
        let mut position = Self::default();
        (0..8).rev().zip(ranks).try_for_each(|(rank, text)| position.read_rank(rank, text))?;
        if board.contains(['S', 's']) && board.contains(['N', 'n']) {
            return Err(PositionError::TwoKnightLetters.into());
        }
        check_later_fields(fields)?;
        position.require_one_king_at_most().map(|()| position)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = Vec::with_capacity(72);
        for rank in (0..8).rev() {
            for file in 0..8 {
                match (self.letter(8 * rank + file), text.last_mut()) {
                    (Some(letter), _) => text.push(letter as u8),
                    (None, Some(run @ b'1'..=b'7')) => *run += 1,
                    (None, _) => text.push(b'1'),
                }
            }
            text.extend((rank > 0).then_some(b'/'));
        }
        f.write_str(&String::from_utf8_lossy(&text))
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
