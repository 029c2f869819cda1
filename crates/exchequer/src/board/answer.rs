//! Routes, and what has been proved about them.

use std::cmp::Ordering;
use std::fmt;

use rustc_hash::FxHashSet;

use super::army::Man;
use super::exercise::Colour;
use crate::error::errors;
use crate::message::messages;
use crate::{Error, Goal, Limits, Message, Move, Piece, Puzzle, Result, Square};

messages! {
    /// Why there is no route.
    pub(crate) enum NoRoute {
        End { piece: Piece, start: Square, squares: Vec<Square> }
            => "the {piece} on {start} can't reach the end {squares}",
        Treasure { piece: Piece, start: Square, square: Square }
            => "the {piece} on {start} can't reach the treasure on {square}",
        Treasures { piece: Piece, start: Square, squares: Vec<Square> }
            => "the {piece} on {start} can't reach the treasures on {squares}",
        Apart { piece: Piece, anchor: Square, square: Square }
            => "wherever it starts, the {piece} can't visit both {anchor} and {square}",
        Targets { side: Colour, squares: Vec<Square> } => "{side} can't capture on {squares}",
        Stored { reason: String } => "{reason}",
        NoKing { side: Colour } => "{side} has no king",
        NoSeriesCaptures => "no series of legal moves makes a capture",
        NoSafeSeriesCaptures => "no series of safe moves makes a capture",
        NoEscape => "no legal move gets out of check",
        NoSafeEscape => "no safe move gets out of check",
        NoForcedMate { side: Colour, within: u64 } => "{side} can't force mate within {within#move}",
        NoForcedCheck { side: Colour, within: u64 }
            => "{side} can't force check within {within#move}",
        NoForcedWin { side: Colour, man: Man, square: Square, within: u64 }
            => "{side} can't win the {man} on {square} by force within {within#move}",
        NoSeriesTakesAll => "no series of legal moves takes every target",
        NoSafeSeriesTakesAll => "no series of safe moves takes every target",
        NoSeriesGives { goal: Goal } => "no series of legal moves gives {goal}",
        NoSafeSeriesGives { goal: Goal } => "no series of safe moves gives {goal}",
    }
}

errors! {
    pub(crate) enum AnswerError {
        Unprovable => TooLarge("the optimum of this puzzle is past what can be proven"),
        ForcedCount => Invalid(
            "a forced exercise has no count of routes, since the defence chooses among them",
            "see the keys of its answer",
        ),
        UnsoundBound { lower_bound: u64, moves: u64 } => Internal(
            "internal error: a lower bound of {lower_bound} is above a route of {moves#move}",
            "this is a bug in exchequer; please report it, with the puzzle",
        ),
    }
}

/// The moves that solve a puzzle or an exercise.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[doc(alias("path", "walk"))]
pub struct Route {
    /// In a puzzle, the start and each landing.
    squares: Vec<Square>,
    /// In an exercise, the moves.
    line: Option<Vec<Move>>,
    /// The numbers of the moves that take treasures.
    pickups: Vec<u32>,
    /// In a forced exercise, where the line has both sides' moves, the rest of the solution.
    pub(crate) forced: Option<Box<Forced>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Forced {
    /// Whether the side that solves is Black.
    pub(crate) is_blacks: bool,
    pub(crate) keys: Vec<Move>,
    pub(crate) variations: Vec<Variation>,
}

/// A defence to the key of a forced exercise, with its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Variation {
    /// The other side's move.
    pub defence: Move,
    /// The move that then forces the goal soonest.
    pub answer: Move,
    /// The solver's moves in all against this defence, the key included.
    pub moves: u64,
}

impl Route {
    /// Follows legal moves on a puzzle, noting where they collect.
    pub(crate) fn new(puzzle: &Puzzle, squares: Vec<Square>) -> Self {
        let mut pickups = Vec::with_capacity(puzzle.treasures().len());
        let visits = (0..).zip(&squares);
        if puzzle.is_ordered() {
            let mut wanted = puzzle.wanted().peekable();
            for (at, square) in visits {
                while wanted.next_if_eq(square).is_some() {
                    pickups.push(at);
                }
            }
        } else if puzzle.board().area() <= 64 {
            let bit = |s: &Square| 1u64 << puzzle.board().index(*s);
            let mut left = puzzle.wanted().fold(0, |left, square| left | bit(&square));
            for (at, square) in visits {
                if left & bit(square) != 0 {
                    pickups.push(at);
                }
                left &= !bit(square);
            }
        } else {
            let mut left: FxHashSet<Square> = puzzle.wanted().collect();
            pickups.extend(visits.filter(|visit| left.remove(visit.1)).map(|visit| visit.0));
        }
        Self { squares, line: None, pickups, forced: None }
    }

    /// The same, without any moves that follow the last treasure of a puzzle with a free end.
    pub(crate) fn trimmed(puzzle: &Puzzle, squares: Vec<Square>) -> Self {
        let mut route = Self::new(puzzle, squares);
        if puzzle.last_square().is_none() {
            route.squares.truncate(route.pickups.last().map_or(1, |&at| at as usize + 1));
        }
        route
    }

    /// An exercise's moves. `collects` is asked of each landing in turn.
    pub(crate) fn of_line(line: Vec<Move>, mut collects: impl FnMut(Square) -> bool) -> Self {
        let pickups =
            (1..).zip(&line).filter(|step| collects(step.1.to)).map(|step| step.0).collect();
        Self { squares: Vec::new(), line: Some(line), pickups, forced: None }
    }

    /// A forced exercise's main line, whose last move may take the marked man.
    pub(crate) fn forced(line: Vec<Move>, takes_mark: bool, forced: Forced) -> Self {
        let pickups = Vec::from_iter(takes_mark.then_some(line.len() as u32));
        Self { squares: Vec::new(), line: Some(line), pickups, forced: Some(Box::new(forced)) }
    }

    /// In a forced exercise, every first move that keeps the par; more than one is a cook.
    ///
    /// ```
    /// use exchequer::{Exercise, Goal, Limits, solve};
    /// let exercise = Exercise::new("kbK5/pp6/1P6/8/8/8/8/R7".parse()?)?.with_goal(Goal::Mate);
    /// let answer = solve(&exercise.with_forced(true), &Limits::default())?;
    /// let route = answer.route().unwrap();
    /// assert_eq!((route.moves(), route.steps().count()), (2, 3));
    /// assert_eq!(route.keys().iter().map(|key| key.uci()).collect::<Vec<_>>(), ["a1a6"]);
    /// assert_eq!(route.variations().len(), 7);
    /// # Ok::<(), exchequer::Error>(())
    /// ```
    pub fn keys(&self) -> &[Move] {
        self.forced.as_ref().map_or(&[], |forced| &forced.keys)
    }

    /// In a forced exercise, each defence to this route's first move, longest first.
    pub fn variations(&self) -> &[Variation] {
        self.forced.as_ref().map_or(&[], |forced| &forced.variations)
    }

    /// Whether these are chess moves.
    pub(crate) fn is_line(&self) -> bool {
        self.line.is_some()
    }

    /// The number of moves; in a forced exercise, of the solver's alone.
    pub fn moves(&self) -> u64 {
        let steps = self.line.as_ref().map_or_else(|| self.squares.len() - 1, Vec::len) as u64;
        if self.forced.is_some() { steps.div_ceil(2) } else { steps }
    }

    /// Each move in turn; in a forced exercise, of both sides, with the longest defence.
    pub fn steps(&self) -> impl Iterator<Item = Move> {
        let plain = self.squares.windows(2).map(|ends| Move::plain(ends[0], ends[1]));
        plain.chain(self.line.iter().flatten().copied())
    }

    /// Every square visited, beginning with the start. An exercise, in which several pieces may
    /// move, has none: see [`steps`](Self::steps).
    pub fn squares(&self) -> &[Square] {
        &self.squares
    }

    /// The treasures in the order that they are collected, without one on a fixed start.
    pub fn order(&self) -> impl ExactSizeIterator<Item = Square> {
        self.pickups.iter().map(|&at| match &self.line {
            None => self.squares[at as usize],
            Some(line) => line[at as usize - 1].to,
        })
    }

    /// A puzzle's route cut at each treasure. Each leg begins where the one before ended.
    pub(crate) fn legs(&self) -> impl Iterator<Item = &[Square]> {
        let ends = self.pickups.iter().map(|&at| at as usize).chain([self.squares.len() - 1]);
        let legs = ends.scan(0, |from, to| Some(&self.squares[std::mem::replace(from, to)..=to]));
        legs.filter(|leg| leg.len() > 1)
    }

    /// A round trip's squares, beginning with the one that it reaches in so many moves.
    pub(crate) fn turned(&self, moves: usize) -> Vec<Square> {
        [&self.squares[moves..], &self.squares[1..=moves]].concat()
    }

    /// Whether this move, counted from 1, collects a treasure. Move 0 is the choice of a free start.
    pub fn collects(&self, number: usize) -> bool {
        u32::try_from(number).is_ok_and(|number| self.pickups.binary_search(&number).is_ok())
    }
}

/// Why there is no route.
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(alias("infeasible"))]
pub struct Obstruction {
    squares: Vec<Square>,
    reason: Message,
}

impl Obstruction {
    pub(crate) fn new(puzzle: &Puzzle, squares: Vec<Square>) -> Self {
        if let (true, Some(&square)) = (puzzle.has_free_start(), squares.first()) {
            let (piece, anchor) = (puzzle.piece(), puzzle.anchored().start());
            return Self::because(squares, NoRoute::Apart { piece, anchor, square });
        }
        let is_treasure = |square: &&Square| puzzle.treasures().contains(square);
        let treasures: Vec<_> = squares.iter().filter(is_treasure).copied().collect();
        let piece = puzzle.piece();
        let start = puzzle.start();
        let reason = match treasures[..] {
            [] => NoRoute::End { piece, start, squares: squares.clone() },
            [square] => NoRoute::Treasure { piece, start, square },
            _ => NoRoute::Treasures { piece, start, squares: treasures },
        };
        Self::because(squares, reason)
    }

    pub(crate) fn because(squares: Vec<Square>, reason: NoRoute) -> Self {
        Self { squares, reason: reason.into() }
    }

    /// The reason as data.
    pub fn reason(&self) -> &Message {
        &self.reason
    }

    /// The treasures, and perhaps the end, that are out of reach. With a free start, that is from
    /// the square that the reason names first. In an exercise there may be none to blame.
    pub fn squares(&self) -> &[Square] {
        &self.squares
    }
}

impl fmt::Display for Obstruction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.reason.fmt(f)
    }
}

/// What a search proved. Running out of time is an ordinary outcome.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[doc(alias("solution"))]
pub enum Answer {
    /// No route is shorter than this one.
    Optimal(Route),
    /// The search stopped early.
    #[non_exhaustive]
    Feasible {
        /// The best route that it had found.
        route: Route,
        /// No route has fewer moves than this.
        lower_bound: u64,
    },
    /// There is no route.
    Unreachable(Obstruction),
    /// The search stopped before it had any route.
    Unknown,
    /// The search of a forced exercise stopped before it had the solution. Its status is `unknown`.
    #[non_exhaustive]
    Undecided {
        /// The goal can't be forced in fewer moves than this.
        lower_bound: u64,
    },
}

impl Answer {
    /// A route and what is proven of it. A bound above the route is unsound, so then neither can be
    /// trusted.
    pub(crate) fn bounded(route: Route, lower_bound: u64) -> Result<Self> {
        let moves = route.moves();
        match lower_bound.cmp(&moves) {
            Ordering::Less => Ok(Self::Feasible { route, lower_bound }),
            Ordering::Equal => Ok(Self::Optimal(route)),
            Ordering::Greater => Err(AnswerError::UnsoundBound { lower_bound, moves }.into()),
        }
    }

    /// The proven route, or `None` if there is no route; for work that needs the optimum.
    pub(crate) fn proven(self, limits: &Limits) -> Result<Option<Route>> {
        match self {
            Self::Optimal(route) => Ok(Some(route)),
            Self::Unreachable(_) => Ok(None),
            _ if limits.expired() => Err(Error::stopped()),
            _ => Err(AnswerError::Unprovable.into()),
        }
    }

    /// `optimal`, `feasible`, `unreachable` or `unknown`.
    pub fn status(&self) -> &'static str {
        match self {
            Self::Optimal(_) => "optimal",
            Self::Feasible { .. } => "feasible",
            Self::Unreachable(_) => "unreachable",
            Self::Unknown | Self::Undecided { .. } => "unknown",
        }
    }

    /// The route, proven or not.
    pub fn route(&self) -> Option<&Route> {
        match self {
            Self::Optimal(route) | Self::Feasible { route, .. } => Some(route),
            Self::Unreachable(_) | Self::Unknown | Self::Undecided { .. } => None,
        }
    }

    /// The route's length, proven or not.
    pub fn moves(&self) -> Option<u64> {
        self.route().map(Route::moves)
    }

    /// A proven lower bound on the moves, whenever there is a route or the answer is undecided.
    #[doc(alias("dual_bound"))]
    pub fn lower_bound(&self) -> Option<u64> {
        match self {
            Self::Feasible { lower_bound, .. } | Self::Undecided { lower_bound } => {
                Some(*lower_bound)
            }
            _ => self.moves(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Board, ErrorKind};

    #[test]
    fn a_bound_above_its_route_is_an_internal_error() {
        let squares = vec![Square::new(0, 7), Square::new(2, 6)];
        let puzzle = Puzzle::builder(Board::STANDARD).treasures([squares[1]]).build().unwrap();
        let bounded = |bound| Answer::bounded(Route::new(&puzzle, squares.clone()), bound);
        assert_eq!(bounded(0).unwrap().status(), "feasible");
        assert_eq!(bounded(1).unwrap().status(), "optimal");
        assert_eq!(bounded(2).unwrap_err().kind(), ErrorKind::Internal);
    }
}
