//! Squares as pairs of numbers.

use std::fmt;
use std::str::FromStr;

use super::square::{file_name, rank_name};
use crate::error::{errors, one_of};
use crate::message::messages;
use crate::{Board, Error, Result, Square};

errors! {
    enum PairError {
        NoConvention { first: u64, second: u64 } => Invalid(
            "{first},{second} is a pair of numbers, and nothing says how they count",
            "choose xy0, xy1, rc0 or rc1, as in `coords=xy0`: file and rank from the bottom left, \
             or row and column from the top left; from 0 or from 1 | name the square, as in e4",
        ),
        OffBoard { first: u64, second: u64, board: Board, least: String, most: String } => Invalid(
            "({first},{second}) is off the {board} board",
            "its pairs run from {least} to {most}; check `coords` and `board`",
        ),
    }
}

messages! {
    enum CoordsKind {
        Convention => "a way to number squares",
    }
}

/// A way to write a square as a pair of numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Coords {
    /// File and rank, from 0 at the bottom left.
    Xy0,
    /// File and rank, from 1 at the bottom left.
    Xy1,
    /// Row and column, from 0 at the top left.
    Rc0,
    /// Row and column, from 1 at the top left.
    Rc1,
}

impl Coords {
    pub(crate) const NAMES: &[&str] = &["xy0", "xy1", "rc0", "rc1"];

    fn first_number(self) -> u64 {
        matches!(self, Self::Xy1 | Self::Rc1).into()
    }

    fn is_row_first(self) -> bool {
        matches!(self, Self::Rc0 | Self::Rc1)
    }
}

impl FromStr for Coords {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        one_of(text, CoordsKind::Convention, [Self::Xy0, Self::Xy1, Self::Rc0, Self::Rc1])
    }
}

impl fmt::Display for Coords {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(Self::NAMES[*self as usize])
    }
}

/// How the squares of one board are written: by name, which is the default, or as pairs.
///
/// ```
/// use exchequer::{Board, Coords, Naming};
/// let naming = Naming::new(Some(Coords::Rc0), &Board::STANDARD);
/// assert_eq!(naming.read_squares("(0, 2) e4")?, ["c8".parse()?, "e4".parse()?]);
/// assert_eq!(naming.pair("e4".parse()?), Some([4, 4]));
/// assert_eq!(naming.renamed("from a1 to b3"), "from (7,0) to (5,1)");
/// # Ok::<(), exchequer::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Naming {
    coords: Option<Coords>,
    files: u32,
    ranks: u32,
}

impl Naming {
    /// Pairs of this kind on this board, or names if there is no kind.
    pub fn new(coords: Option<Coords>, board: &Board) -> Self {
        Self { coords, files: board.files(), ranks: board.ranks() }
    }

    /// How it numbers squares, if it does.
    pub fn coords(self) -> Option<Coords> {
        self.coords
    }

    /// The square that a pair stands for.
    ///
    /// # Errors
    /// If squares are not written as pairs, or it is off the board.
    pub fn square(self, [first, second]: [u64; 2]) -> Result<Square> {
        let coords = self.coords.ok_or(PairError::NoConvention { first, second })?;
        let base = coords.first_number();
        let sides =
            if coords.is_row_first() { [self.ranks, self.files] } else { [self.files, self.ranks] };
        let within = |number: u64, side: u32| {
            u32::try_from(number.checked_sub(base)?).ok().filter(|&offset| offset < side)
        };
        match (within(first, sides[0]), within(second, sides[1])) {
            (Some(row), Some(column)) if coords.is_row_first() => {
                Ok(Square::new(column, self.ranks - 1 - row))
            }
            (Some(file), Some(rank)) => Ok(Square::new(file, rank)),
            _ => {
                let board = Board::new(self.files, self.ranks)?;
                let most = written(sides.map(|side| u64::from(side) - 1 + base));
                Err(PairError::OffBoard { first, second, board, least: written([base; 2]), most }
                    .into())
            }
        }
    }

    /// A square's pair, if squares are written so and it is on the board.
    #[inline]
    pub fn pair(self, square: Square) -> Option<[u64; 2]> {
        let coords =
            self.coords.filter(|_| square.file() < self.files && square.rank() < self.ranks)?;
        let pair = match coords.is_row_first() {
            true => [self.ranks - 1 - square.rank(), square.file()],
            false => [square.file(), square.rank()],
        };
        Some(pair.map(|offset| u64::from(offset) + coords.first_number()))
    }

    /// A text of this library's, with each word that is the name of one of the board's squares
    /// written this way.
    pub fn renamed(self, text: &str) -> String {
        if self.coords.is_none() {
            return text.into();
        }
        let ends_word = |c: char| !c.is_alphanumeric();
        let rename = |piece: &str| {
            let word = piece.trim_end_matches(ends_word);
            let square =
                Square::from_name(word.as_bytes()).filter(|_| !word.contains(char::is_uppercase));
            match square.and_then(|square| self.pair(square)) {
                Some(pair) => written(pair) + &piece[word.len()..],
                None => piece.into(),
            }
        };
        text.split_inclusive(ends_word).map(rename).collect()
    }

    pub(crate) fn uses_pairs(self) -> bool {
        self.coords.is_some()
    }

    /// A square as a key or a label: `e4` or `4,3`.
    pub(crate) fn name(self, square: Square) -> String {
        self.pair(square)
            .map_or_else(|| square.to_string(), |[first, second]| format!("{first},{second}"))
    }

    /// What stands under a file in a diagram.
    pub(crate) fn file_label(self, file: u32) -> String {
        let Some(coords) = self.coords else { return file_name(file) };
        (u64::from(file) + coords.first_number()).to_string()
    }

    /// What stands beside a rank in a diagram.
    pub(crate) fn rank_label(self, rank: u32) -> String {
        let Some(coords) = self.coords else { return rank_name(rank) };
        let offset = if coords.is_row_first() { self.ranks.saturating_sub(rank + 1) } else { rank };
        (u64::from(offset) + coords.first_number()).to_string()
    }
}

fn written([first, second]: [u64; 2]) -> String {
    format!("({first},{second})")
}
