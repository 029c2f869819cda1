//! A treasure puzzle, validated once so that no solver sees a bad one.

use std::fmt;
use std::str::FromStr;

use rustc_hash::FxHashSet;

use super::Thing;
use crate::error::errors;
use crate::limits::MAX_TREASURES;
use crate::message::{Quoted, counted, quoted};
use crate::{Board, Error, Piece, Result, Route, Square};

errors! {
    enum PuzzleError {
        NotAnEnd { text: Quoted }
            => Invalid("{text} is not an end", "write any, start, or a square such as h1"),
        OrderedAndSolid => Invalid("a puzzle can't be both ordered and solid", "drop one of the two"),
        NowhereToStart => Invalid("every square is blocked, so the piece has nowhere to start"),
        ManyTreasures { most: usize } => TooLarge(
            "there are more than {most} treasures",
            "split the puzzle into smaller ones",
        ),
    }
}

pub(crate) fn too_many_treasures() -> Error {
    PuzzleError::ManyTreasures { most: MAX_TREASURES }.into()
}

/// Where a route must end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum End {
    /// Wherever the last treasure is.
    #[default]
    Any,
    /// Back on the start.
    Start,
    /// On this square.
    At(Square),
}

impl FromStr for End {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match text.trim() {
            word if word.eq_ignore_ascii_case("any") => Ok(Self::Any),
            word if word.eq_ignore_ascii_case("start") => Ok(Self::Start),
            word => word
                .parse()
                .map(Self::At)
                .map_err(|_| PuzzleError::NotAnEnd { text: quoted(text) }.into()),
        }
    }
}

impl fmt::Display for End {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Any => f.write_str("any"),
            Self::Start => f.write_str("start"),
            Self::At(square) => square.fmt(f),
        }
    }
}

/// A piece on a board, and the treasures that it must land on.
///
/// ```
/// use exchequer::{Board, End, Piece, Puzzle};
/// let puzzle = Puzzle::builder(Board::new(10, 10)?)
///     .piece(Piece::KING)
///     .start("a1".parse()?)
///     .treasures(["j10".parse()?, "c7".parse()?])
///     .end(End::Start)
///     .build()?;
/// assert_eq!(puzzle.treasures().len(), 2);
/// # Ok::<(), exchequer::Error>(())
/// ```
#[doc(alias("TSP", "instance"))]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    board: Board,
    piece: Piece,
    start: Square,
    free_start: bool,
    treasures: Vec<Square>,
    end: End,
    ordered: bool,
    solid: bool,
}

impl Puzzle {
    /// Starts a puzzle with a knight on the top left square, no treasures and a free end.
    pub fn builder(board: Board) -> PuzzleBuilder {
        PuzzleBuilder(Self {
            start: board.top_left(),
            free_start: false,
            board,
            piece: Piece::KNIGHT,
            treasures: Vec::new(),
            end: End::Any,
            ordered: false,
            solid: false,
        })
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The piece that moves.
    pub fn piece(&self) -> Piece {
        self.piece
    }

    /// Where the piece stands. With a [free start](PuzzleBuilder::free_start) this is only one of
    /// the squares that it may choose: see [`fixed_start`](Self::fixed_start).
    pub fn start(&self) -> Square {
        self.start
    }

    /// Where the piece stands, or `None` if it starts where it likes. A route's own start is the
    /// first of its [squares](crate::Route::squares).
    pub fn fixed_start(&self) -> Option<Square> {
        (!self.free_start).then_some(self.start)
    }

    /// Whether the piece starts where it likes.
    pub fn has_free_start(&self) -> bool {
        self.free_start
    }

    /// The same puzzle with the piece on this square, which must be free.
    pub(crate) fn fixed_at(&self, start: Square) -> Self {
        Self { start, free_start: false, ..self.clone() }
    }

    /// Where to show the piece: on its start, which if free is that of the route.
    pub(crate) fn start_of(&self, route: Option<&Route>) -> Option<Square> {
        self.fixed_start().or_else(|| route?.squares().first().copied())
    }

    /// Whether it must end wherever it chose to start.
    pub(crate) fn is_free_round_trip(&self) -> bool {
        self.free_start && self.end == End::Start
    }

    /// Whether its start is free and its end is set, so that it is best solved from the end.
    pub(crate) fn runs_backwards(&self) -> bool {
        self.free_start && !self.ordered && matches!(self.end, End::At(_))
    }

    /// Whether its start and end are both free, with a choice of treasures to put there.
    pub(crate) fn is_loose(&self) -> bool {
        self.free_start && !self.ordered && self.end == End::Any && self.treasures.len() > 2
    }

    /// A puzzle with a fixed start that has a route just if this one has. Unless this one
    /// [is loose](Self::is_loose) or its treasures block, the two are equally short.
    pub(crate) fn anchored(&self) -> Self {
        match self.end {
            End::At(end) if self.runs_backwards() => Self { end: End::Any, ..self.fixed_at(end) },
            _ => self.fixed_at(self.start),
        }
    }

    /// The treasures as given, without repeats unless the puzzle is ordered.
    pub fn treasures(&self) -> &[Square] {
        &self.treasures
    }

    /// Where the route must end.
    pub fn end(&self) -> End {
        self.end
    }

    /// Whether each treasure counts only in its turn.
    pub fn is_ordered(&self) -> bool {
        self.ordered
    }

    /// Whether an uncollected treasure stops a slider.
    pub fn is_solid(&self) -> bool {
        self.solid
    }

    /// Whether treasures really get in the way, which they never do for a leaper.
    pub(crate) fn treasures_block(&self) -> bool {
        self.solid && self.piece.slides()
    }

    /// The square that the route must end on, if there is one. For a
    /// [free round trip](Self::is_free_round_trip) it is only that of the routes from `start`.
    pub(crate) fn last_square(&self) -> Option<Square> {
        match self.end {
            End::Any => None,
            End::Start => Some(self.start),
            End::At(square) => Some(square),
        }
    }

    /// The treasures that are not collected by standing on a fixed start.
    pub(crate) fn wanted(&self) -> impl Iterator<Item = Square> {
        let under_start = |&square: &Square| square == self.start && !self.free_start;
        let treasures = self.treasures.iter().copied().skip_while(under_start);
        treasures.filter(move |square| self.ordered || !under_start(square))
    }

    /// What is left of the puzzle with the piece on `start` and these treasures to go.
    pub(crate) fn resumed(&self, start: Square, treasures: Vec<Square>) -> Self {
        let end = self.last_square().map_or(End::Any, End::At);
        Self { board: self.board.clone(), start, free_start: false, treasures, end, ..*self }
    }

    /// The same puzzle with these treasures, which are sound.
    pub(crate) fn with_treasures(&self, treasures: Vec<Square>) -> Self {
        Self { board: self.board.clone(), treasures, ..*self }
    }

    /// The same puzzle with no treasure in the way.
    pub(crate) fn without_solids(&self) -> Self {
        Self { solid: false, ..self.clone() }
    }

    /// The same puzzle, ending wherever the last treasure is.
    pub(crate) fn with_free_end(&self) -> Self {
        Self { end: End::Any, ..self.clone() }
    }

    /// The same puzzle with more squares blocked, if it can do without them.
    pub(crate) fn with_holes(&self, holes: &[Square]) -> Result<Self> {
        let board = self.board.clone().with_blocked(holes.iter().copied())?;
        PuzzleBuilder(Self { board, ..self.clone() }).build()
    }

    /// The puzzle in a sentence.
    pub(crate) fn description(&self) -> String {
        let kind = match (self.is_ordered(), self.is_solid()) {
            (true, _) => "ordered treasure",
            (_, true) => "solid treasure",
            _ => "treasure",
        };
        let piece = self.piece().title();
        let start = self.fixed_start().map_or("any square".into(), |start| start.to_string());
        let board = self.board().description();
        let text =
            format!("{piece} from {start}, {}, {board}", counted(self.treasures().len(), kind));
        match self.end() {
            End::Any => text,
            End::Start if self.free_start => format!("{text}, returning to its start"),
            End::Start => format!("{text}, returning to {start}"),
            End::At(square) => format!("{text}, ending on {square}"),
        }
    }

    /// A square from which there is a route if there is any: one that every route must visit.
    fn some_start(&self) -> Option<Square> {
        let end = if let End::At(end) = self.end { Some(end) } else { None };
        self.treasures.first().copied().or(end).or_else(|| self.board.free_squares().next())
    }

    fn drop_repeats(&mut self) {
        if self.board.area() <= 64 {
            let mut seen = 0u64;
            self.treasures.retain(|square| {
                let before = seen;
                seen |= 1 << self.board.index(*square);
                seen != before
            });
        } else {
            let mut seen = FxHashSet::default();
            self.treasures.retain(|&square| seen.len() <= MAX_TREASURES && seen.insert(square));
        }
    }
}

/// A [`Puzzle`] that is not yet validated.
#[derive(Clone, Debug)]
#[must_use]
pub struct PuzzleBuilder(Puzzle);

impl PuzzleBuilder {
    /// Sets the piece.
    pub fn piece(mut self, piece: Piece) -> Self {
        self.0.piece = piece;
        self
    }

    /// Sets where the piece stands. A treasure there is already collected.
    pub fn start(mut self, start: Square) -> Self {
        self.0.start = start;
        self.0.free_start = false;
        self
    }

    /// Lets the piece start where it likes, until a [`start`](Self::start) is set. A treasure on
    /// the square that it chooses is collected.
    ///
    /// ```
    /// use exchequer::{Board, Limits, Puzzle, format::read_squares, solve};
    /// let treasures = read_squares("a3 f4 d4 f7 c7 b8")?;
    /// let puzzle = Puzzle::builder(Board::STANDARD).free_start().treasures(treasures).build()?;
    /// assert_eq!(solve(&puzzle, &Limits::default())?.moves(), Some(11));
    /// # Ok::<(), exchequer::Error>(())
    /// ```
    pub fn free_start(mut self) -> Self {
        self.0.free_start = true;
        self
    }

    /// Sets the treasures. A repeat counts once, unless the puzzle is ordered.
    #[doc(alias("cities", "waypoints"))]
    pub fn treasures(mut self, treasures: impl IntoIterator<Item = Square>) -> Self {
        self.0.treasures = treasures.into_iter().collect();
        self
    }

    /// Sets where the route must end.
    pub fn end(mut self, end: End) -> Self {
        self.0.end = end;
        self
    }

    /// Makes each treasure count only in its turn.
    pub fn ordered(mut self, ordered: bool) -> Self {
        self.0.ordered = ordered;
        self
    }

    /// Makes an uncollected treasure stop a slider.
    pub fn solid(mut self, solid: bool) -> Self {
        self.0.solid = solid;
        self
    }

    /// Validates the puzzle.
    ///
    /// # Errors
    /// If a square is off the board or blocked, if there are more than 12,000 treasures, or if
    /// the puzzle is both ordered and solid.
    pub fn build(self) -> Result<Puzzle> {
        let mut puzzle = self.0;
        if puzzle.ordered && puzzle.solid {
            return Err(PuzzleError::OrderedAndSolid.into());
        }
        if !puzzle.free_start {
            puzzle.board.require_free(puzzle.start, Thing::Start)?;
        }
        puzzle
            .treasures
            .iter()
            .try_for_each(|&square| puzzle.board.require_free(square, Thing::Treasure))?;
        if let End::At(square) = puzzle.end {
            puzzle.board.require_free(square, Thing::End)?;
        }
        if puzzle.free_start {
            puzzle.start = puzzle.some_start().ok_or(PuzzleError::NowhereToStart)?;
        }
        if !puzzle.ordered {
            puzzle.drop_repeats();
        }
        if puzzle.treasures.len() > MAX_TREASURES {
            return Err(too_many_treasures());
        }
        Ok(puzzle)
    }
}
