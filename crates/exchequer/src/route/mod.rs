//! Solving a treasure puzzle, listing its shortest routes, and checking someone else's.

pub(crate) mod answer;
pub(crate) mod itinerary;
mod plan;
pub(crate) mod replay;
mod solid;
pub(crate) mod states;
#[cfg(test)]
mod tests;

use std::fmt;

use crate::distance::Metric;
use crate::search::Paths;
use crate::{Answer, Board, Error, ErrorKind, Limits, Piece, Puzzle, Result, Route};
use states::States;

/// Finds a shortest route and proves it, or gets as near as `limits` allow.
///
/// ```
/// use exchequer::{Answer, Board, Limits, Puzzle, format::read_squares, solve};
/// let puzzle = Puzzle::builder(Board::STANDARD).treasures(read_squares("c7 e6")?).build()?;
/// let Answer::Optimal(route) = solve(&puzzle, &Limits::default())? else { panic!() };
/// assert_eq!(route.squares(), read_squares("a8 c7 e6")?);
/// # Ok::<(), exchequer::Error>(())
/// ```
///
/// On one thread and with no time limit, the same puzzle always gets the same route.
///
/// # Errors
/// [`ErrorKind::TooLarge`] if the route would be over 16,000,000 moves, or if the board has more
/// squares than 8192x8192 and no formula gives its distances.
pub fn solve(puzzle: &Puzzle, limits: &Limits) -> Result<Answer> {
    if puzzle.piece() == Piece::KNIGHT && *puzzle.board() == Board::STANDARD && !puzzle.is_ordered()
    {
        return Ok(plan::standard_knight(puzzle, limits));
    }
    let metric = Metric::new(puzzle.board(), puzzle.piece())?;
    let answer = if puzzle.is_ordered() {
        plan::ordered(puzzle, &metric, limits)
    } else if puzzle.treasures_block() {
        solid::solve(puzzle, metric, limits)
    } else {
        plan::unordered(puzzle, &metric, limits)
    };
    answer.or_else(|error| {
        if error.kind() == ErrorKind::Stopped { Ok(Answer::Unknown) } else { Err(error) }
    })
}

/// A proven shortest route, or `None` if there is no route; for work that needs the optimum.
pub(crate) fn optimum(puzzle: &Puzzle, limits: &Limits) -> Result<Option<Route>> {
    match solve(puzzle, &limits.silent())? {
        Answer::Optimal(route) => Ok(Some(route)),
        Answer::Unreachable(_) => Ok(None),
        _ if limits.expired() => Err(Error::stopped()),
        _ => Err(Error::too_large("the optimum of this puzzle is past what can be proven")),
    }
}

/// Every shortest route, one at a time. The first comes at once, however many there are.
///
/// ```
/// use exchequer::{Board, Limits, Puzzle, all_routes};
/// let puzzle = Puzzle::builder(Board::STANDARD).treasures(["d5".parse()?]).build()?;
/// assert_eq!(all_routes(&puzzle, &Limits::default())?.count(), 2);
/// # Ok::<(), exchequer::Error>(())
/// ```
///
/// # Errors
/// As for [`solve`]; also with more than 128 treasures that are not ordered, or when the limits
/// expire. An error ends the iteration.
pub fn all_routes<'a>(puzzle: &Puzzle, limits: &Limits<'a>) -> Result<Routes<'a>> {
    let mut routes = Routes { puzzle: puzzle.clone(), paths: None };
    states::check_size(puzzle)?;
    if let Some(route) = optimum(puzzle, limits)? {
        let states = States::new(puzzle, Metric::new(puzzle.board(), puzzle.piece())?, *limits)?;
        let start = states.start();
        routes.paths.insert(Paths::new(states, *limits)).restart(start, route.moves() as u32);
    }
    Ok(routes)
}

/// The iterator of [`all_routes`].
pub struct Routes<'a> {
    puzzle: Puzzle,
    paths: Option<Paths<'a, States<'a>>>,
}

impl Iterator for Routes<'_> {
    type Item = Result<Route>;

    fn next(&mut self) -> Option<Self::Item> {
        let path = self.paths.as_mut()?.next().inspect_err(|_| self.paths = None).transpose()?;
        Some(path.map(|path| States::route(&self.puzzle, &path)))
    }
}

impl fmt::Debug for Routes<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Routes").field("puzzle", &self.puzzle).finish_non_exhaustive()
    }
}
