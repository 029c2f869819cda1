//! The board and its pieces, the problems set on them, and their answers. Nothing here searches.

pub(crate) mod answer;
pub(crate) mod army;
pub(crate) mod attacks;
pub(crate) mod coords;
pub(crate) mod exercise;
pub(crate) mod fault;
pub(crate) mod legal;
mod meaning;
pub(crate) mod moves;
mod noun;
pub(crate) mod piece;
pub(crate) mod position;
pub(crate) mod problem;
pub(crate) mod puzzle;
pub(crate) mod refusal;
pub(crate) mod rights;
mod san;
pub(crate) mod scene;
pub(crate) mod square;

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use crate::base::rng::Rng;
use crate::base::sort::Arrange;
use crate::error::errors;
use crate::limits::MAX_SIDE;
use crate::message::{Argument, Quoted, counted, messages, quoted};
use crate::{Error, Piece, Result, Square};
use piece::Step;
use square::file_name;

messages! {
    /// What is to stand on a square.
    #[derive(Copy)]
    pub(crate) enum Thing as Noun {
        Start => "start",
        Treasure => "treasure",
        End => "end",
        Hole => "blocked square",
        Man => "man",
    }
}

errors! {
    enum BoardError {
        NotASize { text: Quoted } => Invalid(
            "{text} is not a board size",
            "write files by ranks, such as 8x8 or 10x12",
        ),
        NoSquares { files: u32, ranks: u32 } => Invalid(
            "a {files}x{ranks} board has no squares",
            "give both sides as 1 or more",
        ),
        LongSide { size: Quoted, most: u32 } => TooLarge(
            "the board {size} is too large",
            "a side may be at most {most}",
        ),
        Blocked { thing: Thing, square: Square } => Invalid(
            "{thing} {square} is on a blocked square",
            "move the {thing}, or unblock {square}",
        ),
        OffBoard { thing: Thing, square: Square, board: Board, file: String, rank: u32, fit: Board }
            => Invalid(
                "{thing} {square} is off the {board} board",
                "files run from a to {file} and ranks from 1 to {rank}; enlarge the board with \
                 `board={fit}`",
            ),
    }
}

/// A rectangle of squares, some of which may be blocked. Its size costs no memory.
///
/// ```
/// use exchequer::Board;
/// let board = "10x12".parse::<Board>()?.with_blocked(["c3".parse()?])?;
/// assert!(board.is_free("j12".parse()?));
/// assert!(!board.is_free("c3".parse()?));
/// # Ok::<(), exchequer::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    files: u32,
    ranks: u32,
    /// Sorted and distinct; `None` when there are none.
    blocked: Option<Arc<Vec<Square>>>,
}

impl Board {
    /// The 8x8 chessboard.
    pub const STANDARD: Self = Self { files: 8, ranks: 8, blocked: None };

    /// An open board.
    ///
    /// # Errors
    /// If a side is 0 or above 1,000,000,000.
    pub fn new(files: u32, ranks: u32) -> Result<Self> {
        if files == 0 || ranks == 0 {
            return Err(BoardError::NoSquares { files, ranks }.into());
        }
        if files.max(ranks) > MAX_SIDE {
            return Err(side_too_long(&format!("{files}x{ranks}")));
        }
        Ok(Self { files, ranks, blocked: None })
    }

    /// This board with more squares blocked. Leapers jump them, and sliders stop before them.
    ///
    /// # Errors
    /// If a square is off the board.
    pub fn with_blocked(self, squares: impl IntoIterator<Item = Square>) -> Result<Self> {
        let mut blocked: Vec<Square> = squares.into_iter().collect();
        blocked.iter().try_for_each(|&square| self.require(square, Thing::Hole))?;
        blocked.extend(self.blocked());
        blocked.arrange();
        blocked.dedup();
        Ok(Self { blocked: (!blocked.is_empty()).then(|| Arc::new(blocked)), ..self })
    }

    /// The width.
    pub const fn files(&self) -> u32 {
        self.files
    }

    /// The height.
    pub const fn ranks(&self) -> u32 {
        self.ranks
    }

    /// The blocked squares, by file and then rank.
    pub fn blocked(&self) -> &[Square] {
        self.blocked.as_ref().map_or(&[], |blocked| blocked)
    }

    /// Whether the square is on the board and not blocked.
    #[inline]
    pub fn is_free(&self, square: Square) -> bool {
        self.contains(square) && self.blocked().binary_search(&square).is_err()
    }

    #[inline]
    pub(crate) fn contains(&self, square: Square) -> bool {
        square.file() < self.files && square.rank() < self.ranks
    }

    pub(crate) fn area(&self) -> u64 {
        u64::from(self.files) * u64::from(self.ranks)
    }

    /// The number of squares that are not blocked.
    pub(crate) fn free_area(&self) -> u64 {
        self.area() - self.blocked().len() as u64
    }

    /// Every square, blocked or not, rank by rank from `a1`.
    pub(crate) fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let files = self.files;
        (0..self.ranks).flat_map(move |rank| (0..files).map(move |file| Square::new(file, rank)))
    }

    /// A free square, each as likely as any other. There must be one.
    pub(crate) fn random_square(&self, rng: &mut Rng) -> Square {
        loop {
            let [file, rank] = [self.files, self.ranks].map(|side| rng.below(side as usize) as u32);
            let square = Square::new(file, rank);
            if self.is_free(square) {
                return square;
            }
        }
    }

    pub(crate) fn free_squares(&self) -> impl Iterator<Item = Square> {
        self.squares().filter(|&square| self.is_free(square))
    }

    /// A square's place among [`squares`](Self::squares), on a board small enough to list.
    #[inline]
    pub(crate) fn index(&self, square: Square) -> usize {
        square.rank() as usize * self.files as usize + square.file() as usize
    }

    pub(crate) fn top_left(&self) -> Square {
        Square::new(0, self.ranks - 1)
    }

    /// The free square one step away, if there is one.
    #[inline]
    pub(crate) fn step(&self, from: Square, (files, ranks): Step) -> Option<Square> {
        let file = u32::try_from(i64::from(from.file()) + files).ok()?;
        let rank = u32::try_from(i64::from(from.rank()) + ranks).ok()?;
        Some(Square::new(file, rank)).filter(|&to| self.is_free(to))
    }

    /// The squares that `piece` can reach in one `step`, repeated if it slides, nearest first.
    pub(crate) fn ray(
        &self,
        piece: Piece,
        from: Square,
        step: Step,
    ) -> impl Iterator<Item = Square> {
        let onward = move |&at: &Square| piece.slides().then(|| self.step(at, step))?;
        std::iter::successors(self.step(from, step), onward)
    }

    /// The size and the holes in words: "8x8 board with 2 blocked squares".
    pub(crate) fn description(&self) -> String {
        match self.blocked().len() {
            0 => format!("{self} board"),
            holes => format!("{self} board with {}", counted(holes, "blocked square")),
        }
    }

    /// An error that names the square as the `thing` unless it is on the board.
    #[inline]
    fn require(&self, square: Square, thing: Thing) -> Result<()> {
        if self.contains(square) { Ok(()) } else { Err(self.off_board(square, thing)) }
    }

    /// The same unless it is free.
    #[inline]
    pub(crate) fn require_free(&self, square: Square, thing: Thing) -> Result<()> {
        if self.is_free(square) { Ok(()) } else { Err(self.not_free(square, thing)) }
    }

    #[cold]
    fn not_free(&self, square: Square, thing: Thing) -> Error {
        self.require(square, thing)
            .err()
            .unwrap_or_else(|| BoardError::Blocked { thing, square }.into())
    }

    #[cold]
    fn off_board(&self, square: Square, thing: Thing) -> Error {
        let files = self.files.max(square.file().saturating_add(1));
        let ranks = self.ranks.max(square.rank().saturating_add(1));
        BoardError::OffBoard {
            thing,
            square,
            board: self.clone(),
            file: file_name(self.files - 1),
            rank: self.ranks,
            fit: Self { files, ranks, blocked: None },
        }
        .into()
    }
}

fn side_too_long(size: &str) -> Error {
    BoardError::LongSide { size: quoted(size), most: MAX_SIDE }.into()
}

impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let is_number = |side: &str| !side.is_empty() && side.bytes().all(|b| b.is_ascii_digit());
        let sides = text.split_once(['x', 'X', '×']).map(|(a, b)| (a.trim(), b.trim()));
        match sides.filter(|&(files, ranks)| is_number(files) && is_number(ranks)) {
            Some((files, ranks)) => match (files.parse(), ranks.parse()) {
                (Ok(files), Ok(ranks)) => Self::new(files, ranks),
                _ => Err(side_too_long(text)),
            },
            None => Err(BoardError::NotASize { text: quoted(text) }.into()),
        }
    }
}

/// The size, as `FILESxRANKS`.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.files, self.ranks)
    }
}

impl From<Board> for Argument {
    fn from(board: Board) -> Self {
        Self::Text(board.to_string())
    }
}
