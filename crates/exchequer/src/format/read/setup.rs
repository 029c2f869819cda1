//! What tours and distances take from a puzzle: its board, and the piece on it.

use crate::error::errors;
use crate::format::Draft;
use crate::keys::Keyed;
use crate::message::messages;
use crate::tour::Tour;
use crate::{Board, End, Piece, Result, Square};

errors! {
    enum SetupError {
        Position => Invalid(
            "this needs one piece, not a chess position",
            "draw the board as a grid, with # on its blocked squares",
        ),
    }
}

messages! {
    enum SetupWarning {
        Treasures { squares: Vec<Square> } => "ignoring the treasure on {squares}, since only the \
            board and the piece count here; # marks a blocked square",
        Key { key: &'static str }
            => "ignoring \"{key}\", since only the board and the piece count here",
    }
}

/// The keys that count, and those that have warnings of their own.
const HEEDED: [&str; 8] =
    ["board", "piece", "start", "blocked", "end", "coords", "treasures", "within"];

/// A board with its blocked squares, a piece, and where that starts and ends.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// The board.
    pub board: Board,
    /// The piece.
    pub piece: Piece,
    /// Its square, if it has one.
    pub start: Option<Square>,
    /// Where it is to end.
    pub end: End,
}

impl Setup {
    /// The tour from that start to that end. It is a closed one if asked, or if the end is the start.
    pub fn tour(&self, closed: bool) -> Tour {
        let mut tour = Tour::new(self.board.clone()).piece(self.piece);
        tour.start = self.start;
        match self.end {
            End::At(end) => tour.end(end).closed(closed),
            end => tour.closed(closed || end == End::Start),
        }
    }
}

impl Draft {
    /// The parts that tours and distances use. Any others join the [`warnings`](Self::warnings).
    ///
    /// ```
    /// use exchequer::format::{Legend, read_puzzle};
    /// let setup = read_puzzle("N..\n.#.\n...", &Legend::default())?.setup()?;
    /// assert_eq!(setup.tour(true).count(&Default::default())?.to_u128(), Some(1));
    /// # Ok::<(), exchequer::Error>(())
    /// ```
    ///
    /// # Errors
    /// If there is a chess position, or as for [`place`](Self::place) and [`ground`](Self::ground).
    pub fn setup(&mut self) -> Result<Setup> {
        if self.position.is_some() {
            return Err(SetupError::Position.into());
        }
        self.place()?;
        if let Some(squares) = self.treasures.take().filter(|squares| !squares.is_empty()) {
            self.warnings.push(SetupWarning::Treasures { squares });
        }
        for key in Self::KEYS.iter().filter(|key| !key.is_note() && !HEEDED.contains(&key.name())) {
            if key.written(self).is_some() {
                self.warnings.push(SetupWarning::Key { key: key.name() });
            }
        }
        let (board, piece) = self.ground()?;
        Ok(Setup { board, piece, start: self.start, end: self.end })
    }
}
