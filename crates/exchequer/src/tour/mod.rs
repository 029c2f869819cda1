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

mod advice;
mod blocks;
mod check;
mod closure;
mod factor;
mod frontier;
mod hamilton;
mod obstacles;
mod patching;
mod sweep;
mod symmetry;
#[cfg(test)]
mod tests;
mod usable;
mod warnsdorff;

use crate::board::Thing;
use crate::error::errors;
use crate::graph::MoveGraph;
use crate::{Board, Catalogue, Count, English, ErrorKind, Limits, Message, Piece, Result, Square};
pub use check::{Attempt, Verdict};
use obstacles::NoTour;

errors! {
    enum TourError {
        ManySquares { board: Board, most: u64 } => TooLarge(
            "a tour of the {board} board has more than {most} squares",
            "use a smaller board",
        ),
        SymmetricCount => Invalid(
            "symmetric tours can be found, but not counted",
            "leave out `symmetric`",
        ),
        SymmetricWithLastMove => Invalid(
            "a symmetric closed tour can be given a start or an end, but not both",
            "leave out `end`",
        ),
    }
}

/// The most squares in a tour (4096x4096).
const MAX_SQUARES: u64 = 1 << 24;

/// A tour, or why there is none.
type Found = std::result::Result<Vec<Square>, NoTour>;

/// The kind of tour that is wanted.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
#[doc(alias("Hamiltonian"))]
pub struct Tour {
    pub(crate) board: Board,
    pub(crate) piece: Piece,
    pub(crate) start: Option<Square>,
    pub(crate) end: Option<Square>,
    pub(crate) closed: bool,
    pub(crate) symmetric: bool,
    seed: Option<u64>,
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
        Self {
            board,
            piece: Piece::KNIGHT,
            start: None,
            end: None,
            closed: false,
            symmetric: false,
            seed: None,
        }
    }

    /// Sets the piece. A slider may pass over squares that it has visited.
    pub fn piece(self, piece: Piece) -> Self {
        Self { piece, ..self }
    }

    /// Sets the first square.
    pub fn start(self, start: Square) -> Self {
        Self { start: Some(start), ..self }
    }

    /// Sets the last square. In a closed tour, that is the one before the start comes round again.
    ///
    /// ```
    /// # use exchequer::{Board, Limits, tour::Tour};
    /// let tour = Tour::new(Board::new(5, 5)?).start("a1".parse()?).end("a3".parse()?);
    /// assert_eq!(tour.count(&Limits::default())?.to_u128(), Some(14));
    /// # Ok::<(), exchequer::Error>(())
    /// ```
    pub fn end(self, end: Square) -> Self {
        Self { end: Some(end), ..self }
    }

    /// Asks for a tour whose moves, drawn as lines, look the same after a half turn of the board. The
    /// lines of a closed tour include its last move. An open one then ends opposite its start.
    pub fn symmetric(self, symmetric: bool) -> Self {
        Self { symmetric, ..self }
    }

    /// Asks for a tour that is chosen at random, though not uniformly. A seed always gives the same.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed: Some(seed), ..self }
    }

    /// Asks for a last square that is a move away from the first. That takes three squares or more.
    pub fn closed(self, closed: bool) -> Self {
        Self { closed, ..self }
    }

    /// Finds a tour. For a knight on a board with no blocked squares, that takes time linear in the
    /// squares wherever there is a tour; anything else is a search.
    ///
    /// # Errors
    /// If the start or end is not a free square, a symmetric closed tour has both, there are more
    /// squares than 4096x4096, or for a search, as for [`MoveGraph::new`].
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

    /// Finds a tour from any square, which tells whether only the start is at fault. Any end stays
    /// as it is. A reason holds for every start, and names this one where any square would do.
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
        self.require_free_ends()?;
        if self.symmetric && self.closed && self.ends().is_some() {
            return Err(TourError::SymmetricWithLastMove.into());
        }
        let found = match (self.start, self.end) {
            (None, Some(end)) => self.reversed().route(home, limits).map(|found| match found {
                Ok(squares) => Ok(squares.into_iter().rev().collect()),
                Err(reason) => Err(reason.backwards(end)),
            }),
            _ => self.route(home, limits),
        };
        match found {
            Ok(Ok(squares)) => Ok(Outcome::Found(squares)),
            Ok(Err(reason)) => Ok(Outcome::impossible(reason, catalogue)),
            Err(error) if error.kind() == ErrorKind::Stopped => Ok(Outcome::Unknown),
            Err(error) => Err(error),
        }
    }

    /// For a tour that has a start if it has an end.
    fn route(&self, home: Option<Square>, limits: &Limits) -> Result<Found> {
        if let Some(reason) = self.known_obstacle() {
            return Ok(Err(reason));
        }
        self.require_few_squares()?;
        match self.is_plain().then(|| blocks::build(self)).flatten() {
            Some(squares) => Ok(Ok(squares)),
            None => self.search(home, limits),
        }
    }

    /// Counts the tours without listing them. Closed tours are counted once, whatever their start
    /// and direction. Open tours are counted in each direction, from every square unless a start or
    /// an end is set, and include those that could be closed. With both set, it counts the tours from
    /// the one to the other.
    ///
    /// Time and memory grow exponentially with the board's shorter side, but only linearly with its
    /// longer one. [`Limits::on_sweep`] hears of the progress.
    ///
    /// # Errors
    /// If the start or end is not a free square, the tours are to be symmetric, the board is too
    /// wide, or the time or memory runs out. A count that is known to need more memory than is
    /// allowed is refused at once.
    pub fn count(&self, limits: &Limits) -> Result<Count> {
        self.require_free_ends()?;
        if self.symmetric {
            return Err(TourError::SymmetricCount.into());
        }
        if self.start.is_none() && self.end.is_some() {
            return self.reversed().count(limits);
        }
        if self.known_obstacle().is_some() {
            return Ok(Count(0u8.into()));
        }
        advice::require_fit(self, limits)?;
        // The sweep goes rank by rank, so the ranks should be the short way.
        let tour =
            if self.board.files() > self.board.ranks() { self.transposed()? } else { self.clone() };
        let graph = MoveGraph::with_limits(&tour.board, tour.piece, limits)?;
        if obstacles::in_graph(&tour, &graph, limits)?.is_some() {
            return Ok(Count(0u8.into()));
        }
        let is_cycle = tour.closed && tour.end.is_none();
        let ends = [tour.start, tour.end].into_iter().flatten().filter(|_| !is_cycle);
        let fixed = Vec::from_iter(ends.filter_map(|end| graph.vertex(end)));
        let undirected = sweep::count(&graph.adjacency, is_cycle, &fixed, limits)?;
        let directions = 1 + u8::from(!is_cycle && fixed.is_empty() && graph.squares().len() > 1);
        Ok(Count(undirected * directions))
    }

    fn is_plain(&self) -> bool {
        self.piece == Piece::KNIGHT && self.board.blocked().is_empty()
    }

    /// The start and the end, if both are set.
    fn ends(&self) -> Option<(Square, Square)> {
        self.start.zip(self.end)
    }

    /// Whether the piece can go from one free square to another in one move.
    fn is_move(&self, from: Square, to: Square) -> bool {
        let toward = |from: u32, to: u32| to.cmp(&from) as i64;
        let step = (toward(from.file(), to.file()), toward(from.rank(), to.rank()));
        let may_be_stopped = self.piece.slides() && !self.board.blocked().is_empty();
        from != to
            && self.piece.covers(from.gap(to))
            && (!may_be_stopped || self.board.ray(self.piece, from, step).any(|on| on == to))
    }

    fn require_free_ends(&self) -> Result<()> {
        self.start.map_or(Ok(()), |start| self.board.require_free(start, Thing::Start))?;
        self.end.map_or(Ok(()), |end| self.board.require_free(end, Thing::End))
    }

    pub(crate) fn require_few_squares(&self) -> Result<()> {
        if self.board.area() > MAX_SQUARES {
            let board = self.board.clone();
            return Err(TourError::ManySquares { board, most: MAX_SQUARES }.into());
        }
        Ok(())
    }

    /// The reason, if one is known without a look at every square.
    fn known_obstacle(&self) -> Option<NoTour> {
        let by_theory = || self.is_plain().then(|| obstacles::on_rectangle(self)).flatten();
        obstacles::in_terms(self).or_else(by_theory)
    }

    fn reversed(&self) -> Self {
        Self { start: self.end, end: self.start, ..self.clone() }
    }

    fn transposed(&self) -> Result<Self> {
        let turn = |square: Square| Square::new(square.rank(), square.file());
        let board = Board::new(self.board.ranks(), self.board.files())?;
        let board = board.with_blocked(self.board.blocked().iter().copied().map(turn))?;
        Ok(Self { board, start: self.start.map(turn), end: self.end.map(turn), ..*self })
    }

    fn search(&self, home: Option<Square>, limits: &Limits) -> Result<Found> {
        let graph = MoveGraph::with_limits(&self.board, self.piece, limits)?;
        if let Some(reason) = obstacles::in_graph(self, &graph, limits)? {
            return Ok(Err(match home {
                Some(home) => reason.told_from(home, self, limits)?,
                None => reason,
            }));
        }
        let moves = &graph.adjacency;
        let [start, end] = [self.start, self.end].map(|square| graph.vertex(square?));
        let path = match start.zip(end) {
            _ if self.symmetric => symmetry::find(moves, start, self.closed, self.seed, limits)?,
            Some((start, end)) => hamilton::between(moves, start, &[end], self.seed, limits)?,
            None => hamilton::find(moves, start, self.closed, self.seed, limits)?,
        };
        let square = |vertex: u32| graph.squares()[vertex as usize];
        Ok(path.map(|path| path.into_iter().map(square).collect()).ok_or(
            match (self.start, self.end) {
                _ if self.symmetric => NoTour::SearchedSymmetric,
                (Some(start), Some(end)) => NoTour::SearchedBetween { start, end },
                (Some(start), None) if !self.closed => NoTour::SearchedFrom { start },
                _ => NoTour::Searched,
            },
        ))
    }
}
