//! Tours: routes that land on every free square exactly once.
//!
//! ```
//! use exchequer::tour::{Outcome, Tour};
//! use exchequer::{Board, Limits};
//!
//! let tour = Tour::new(Board::new(6, 6)?).closed(true);
//! let Outcome::Found(squares) = tour.find(&Limits::default())? else { panic!() };
//! assert_eq!(squares.len(), 36);
//! assert_eq!(tour.count(&Limits::default())?.to_u128(), Some(9862));
//! # Ok::<(), exchequer::Error>(())
//! ```

mod blocks;
mod closure;
mod factor;
mod frontier;
mod hamilton;
mod obstacles;
mod patching;
mod sweep;
#[cfg(test)]
mod tests;
mod usable;
mod warnsdorff;

use crate::board::Thing;
use crate::error::errors;
use crate::graph::MoveGraph;
use crate::{Board, Catalogue, Count, English, ErrorKind, Limits, Message, Piece, Result, Square};
use obstacles::NoTour;

errors! {
    enum TourError {
        ManySquares { board: Board, most: u64 } => TooLarge(
            "a tour of the {board} board has more than {most} squares",
            "use a smaller board",
        ),
    }
}

/// The most squares in a tour (4096x4096).
const MAX_SQUARES: u64 = 1 << 24;

/// The kind of tour that is wanted.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
#[doc(alias("Hamiltonian"))]
pub struct Tour {
    pub(crate) board: Board,
    pub(crate) piece: Piece,
    pub(crate) start: Option<Square>,
    pub(crate) closed: bool,
}

/// What the search for a tour came to.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// Every free square once. In a closed tour, the last is a move away from the first.
    Found(Vec<Square>),
    /// There is none, for this reason.
    Impossible(String),
    /// The limits expired first.
    Unknown,
}

impl Outcome {
    fn impossible(reason: NoTour, catalogue: &dyn Catalogue) -> Self {
        Self::Impossible(Message::from(reason).translated(catalogue))
    }

    /// `found`, `impossible` or `unknown`.
    pub fn status(&self) -> &'static str {
        match self {
            Self::Found(_) => "found",
            Self::Impossible(_) => "impossible",
            Self::Unknown => "unknown",
        }
    }
}

impl Tour {
    /// An open knight's tour, from any square.
    pub fn new(board: Board) -> Self {
        Self { board, piece: Piece::KNIGHT, start: None, closed: false }
    }

    /// Sets the piece. A slider may pass over squares that it has visited.
    pub fn piece(self, piece: Piece) -> Self {
        Self { piece, ..self }
    }

    /// Sets the first square.
    pub fn start(self, start: Square) -> Self {
        Self { start: Some(start), ..self }
    }

    /// Asks for a last square that is a move away from the first. That takes three squares or more.
    pub fn closed(self, closed: bool) -> Self {
        Self { closed, ..self }
    }

    /// Finds a tour. For a knight on a board with no blocked squares, that takes time linear in the
    /// squares and always comes to an answer; anything else is a search.
    ///
    /// # Errors
    /// If the start is not a free square, or there are more squares than 4096x4096, or for a
    /// search, as for [`MoveGraph::new`].
    pub fn find(&self, limits: &Limits) -> Result<Outcome> {
        self.find_in(&English, limits)
    }

    /// As [`find`](Self::find), with any reason in a catalogue's language.
    ///
    /// # Errors
    /// As for [`find`](Self::find).
    pub fn find_in(&self, catalogue: &dyn Catalogue, limits: &Limits) -> Result<Outcome> {
        self.find_for(self.start, catalogue, limits)
    }

    /// Finds a tour from any square, which tells whether only the start is at fault. A reason holds
    /// for every start, and names this one where any square would do.
    ///
    /// # Errors
    /// As for [`find`](Self::find).
    pub fn find_anywhere(&self, limits: &Limits) -> Result<Outcome> {
        self.find_anywhere_in(&English, limits)
    }

    /// As [`find_anywhere`](Self::find_anywhere), with any reason in a catalogue's language.
    ///
    /// # Errors
    /// As for [`find`](Self::find).
    pub fn find_anywhere_in(&self, catalogue: &dyn Catalogue, limits: &Limits) -> Result<Outcome> {
        if let Some(start) = self.start {
            self.board.require_free(start, Thing::Start)?;
        }
        Self { start: None, ..self.clone() }.find_for(self.start, catalogue, limits)
    }

    /// `home` is the square that the piece stands on.
    fn find_for(
        &self,
        home: Option<Square>,
        catalogue: &dyn Catalogue,
        limits: &Limits,
    ) -> Result<Outcome> {
        if let Some(reason) = self.known_obstacle()? {
            return Ok(Outcome::impossible(reason, catalogue));
        }
        if self.board.area() > MAX_SQUARES {
            return Err(
                TourError::ManySquares { board: self.board.clone(), most: MAX_SQUARES }.into()
            );
        }
        let outcome =
            match self.is_plain().then(|| blocks::build(&self.board, self.start)).flatten() {
                Some(squares) => Ok(Outcome::Found(squares)),
                None => self.search(home, catalogue, limits),
            };
        outcome.or_else(|error| {
            if error.kind() == ErrorKind::Stopped { Ok(Outcome::Unknown) } else { Err(error) }
        })
    }

    /// Counts the tours without listing them. Closed tours are counted once, whatever their start
    /// and direction. Open tours are counted in each direction, from every square unless a start is
    /// set, and include those that could be closed.
    ///
    /// Time and memory grow exponentially with the board's shorter side, but only linearly with its
    /// longer one. [`Limits::on_sweep`] hears of the progress.
    ///
    /// # Errors
    /// If the start is not a free square, the board is too wide, or the time or memory runs out.
    pub fn count(&self, limits: &Limits) -> Result<Count> {
        if self.known_obstacle()?.is_some() {
            return Ok(Count(0u8.into()));
        }
        // The sweep goes rank by rank, so the ranks should be the short way.
        let tour =
            if self.board.files() > self.board.ranks() { self.transposed()? } else { self.clone() };
        let graph = MoveGraph::with_limits(&tour.board, tour.piece, limits)?;
        if obstacles::in_graph(&tour, &graph, limits)?.is_some() {
            return Ok(Count(0u8.into()));
        }
        let start = tour.start.filter(|_| !tour.closed).and_then(|start| graph.vertex(start));
        let undirected = sweep::count(&graph.adjacency, tour.closed, start, limits)?;
        let directions = 1 + u8::from(!tour.closed && start.is_none() && graph.squares().len() > 1);
        Ok(Count(undirected * directions))
    }

    fn is_plain(&self) -> bool {
        self.piece == Piece::KNIGHT && self.board.blocked().is_empty()
    }

    /// Checks the start, and gives the reason if a theorem rules the tour out.
    fn known_obstacle(&self) -> Result<Option<NoTour>> {
        if let Some(start) = self.start {
            self.board.require_free(start, Thing::Start)?;
        }
        Ok(self.is_plain().then(|| obstacles::on_rectangle(self)).flatten())
    }

    fn transposed(&self) -> Result<Self> {
        let turn = |square: &Square| Square::new(square.rank(), square.file());
        let board = Board::new(self.board.ranks(), self.board.files())?;
        let board = board.with_blocked(self.board.blocked().iter().map(turn))?;
        Ok(Self { board, start: self.start.as_ref().map(turn), ..*self })
    }

    fn search(
        &self,
        home: Option<Square>,
        catalogue: &dyn Catalogue,
        limits: &Limits,
    ) -> Result<Outcome> {
        let graph = MoveGraph::with_limits(&self.board, self.piece, limits)?;
        if let Some(reason) = obstacles::in_graph(self, &graph, limits)? {
            let reason = match home {
                Some(home) => reason.told_from(home, self, limits)?,
                None => reason,
            };
            return Ok(Outcome::impossible(reason, catalogue));
        }
        let start = self.start.and_then(|start| graph.vertex(start));
        Ok(match hamilton::find(&graph.adjacency, start, self.closed, limits)? {
            Some(path) => Outcome::Found(
                path.into_iter().map(|vertex| graph.squares()[vertex as usize]).collect(),
            ),
            None => {
                let reason = match self.start {
                    Some(start) if !self.closed => NoTour::SearchedFrom { start },
                    _ => NoTour::Searched,
                };
                Outcome::impossible(reason, catalogue)
            }
        })
    }
}
