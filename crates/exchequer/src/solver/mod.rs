//! The questions that can be asked of a puzzle or an exercise, each passed on to its solver.

pub(crate) mod certify;
pub(crate) mod check;
pub(crate) mod chess;
pub(crate) mod count;
pub(crate) mod explain;
pub(crate) mod forced;
#[cfg(test)]
mod free_start_tests;
pub(crate) mod game;
pub(crate) mod route;
pub(crate) mod solved;
pub(crate) mod unique;

use std::fmt;

use crate::base::rng::Rng;
use crate::board::answer::AnswerError;
use crate::board::problem::View;
use crate::engine::search::{IdaStar, Layers, Space};
use crate::{Answer, Attempt, Count, Counts, Exercise, Limits, Puzzle, Result, Route, Solvable};
use chess::mate::Shortest;
use chess::series::Series;
use game::Game;
use route::starts::all_cases;
use route::states::{self, States};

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
/// On one thread and with no time limit, the same problem always gets the same route.
///
/// # Errors
/// [`TooLarge`](crate::ErrorKind::TooLarge) if the route would be over 16,000,000 moves, or if the
/// board has more squares than 8192x8192 and no formula gives its distances.
#[doc(alias = "tsp", alias = "shortest_path")]
pub fn solve(problem: &impl Solvable, limits: &Limits) -> Result<Answer> {
    if let Some(answer) = problem.proven() {
        return Ok(answer.clone());
    }
    let answer = match problem.view() {
        View::Puzzle(puzzle) => route::solve(puzzle, limits)?,
        View::Exercise(exercise) if exercise.is_forced() => forced::solve(exercise, limits)?,
        View::Exercise(exercise) => chess::solve(exercise, limits)?,
    };
    debug_assert!(answer.route().is_none_or(|route| replays(problem, route)), "{answer:?}");
    Ok(answer)
}

/// Whether a route is legal and meets the goal, as a player's would be judged.
pub(crate) fn replays(problem: &impl Solvable, route: &Route) -> bool {
    let mut game = Game::new(problem);
    let attempt = match route.squares() {
        [start] => Attempt::from_iter([*start]),
        _ => route.steps().collect(),
    };
    game.play_all(&attempt).is_ok() && game.is_won()
}

/// The proven optimum, or `None` if there is no route.
pub(crate) fn par(problem: &impl Solvable, limits: &Limits) -> Result<Option<u64>> {
    Ok(solve(problem, &limits.silent())?.proven(limits)?.map(|route| route.moves()))
}

/// Counts the shortest routes and orders. Both are 0 if there is no route. A problem that is
/// [`Solved`](crate::Solved) is not solved again.
///
/// ```
/// use exchequer::{Board, Limits, Puzzle, count};
/// let puzzle = Puzzle::builder(Board::STANDARD).treasures(["h1".parse()?]).build()?;
/// assert_eq!(count(&puzzle, &Limits::default())?.routes.to_u128(), Some(108));
/// # Ok::<(), exchequer::Error>(())
/// ```
///
/// # Errors
/// As for [`solve`]; also with more than 40 treasures that are not ordered, or when the time or
/// memory of `limits` runs out. The default memory is enough for a knight and any 24 treasures on
/// 8x8. A forced exercise has [keys](Route::keys), and no count.
pub fn count(problem: &impl Solvable, limits: &Limits) -> Result<Counts> {
    count_view(problem.view(), problem.proven(), limits)
}

fn count_view(view: View, proven: Option<&Answer>, limits: &Limits) -> Result<Counts> {
    let exercise = match view {
        View::Puzzle(puzzle) => return count::count(puzzle, proven, limits),
        View::Exercise(exercise) if exercise.is_forced() => {
            return Err(AnswerError::ForcedCount.into());
        }
        View::Exercise(exercise) => exercise,
    };
    let routes = match chess::as_puzzle(exercise) {
        Some(puzzle) => count::count(&puzzle, proven, limits)?.routes,
        None => {
            let layers = all_shortest(&Series::new(exercise), proven, limits)?;
            Count(layers.map(|(_, layers)| layers.count()).unwrap_or_default())
        }
    };
    Ok(Counts { routes, orders: None })
}

/// One of the shortest routes, each as likely as any other, or `None` if there is no route.
/// The choice depends on the problem and the seed alone. In a forced exercise it is among the keys.
///
/// # Errors
/// As for [`count`].
#[doc(alias = "sample")]
pub fn random_route(problem: &impl Solvable, seed: u64, limits: &Limits) -> Result<Option<Route>> {
    let route = match problem.view() {
        View::Puzzle(puzzle) => count::random_route(puzzle, problem.proven(), seed, limits)?,
        View::Exercise(exercise) if exercise.is_forced() => {
            forced::random_route(exercise, seed, limits)?
        }
        View::Exercise(exercise) => random_series(exercise, problem.proven(), seed, limits)?,
    };
    debug_assert!(route.as_ref().is_none_or(|route| replays(problem, route)), "{route:?}");
    Ok(route)
}

fn random_series(
    exercise: &Exercise,
    proven: Option<&Answer>,
    seed: u64,
    limits: &Limits,
) -> Result<Option<Route>> {
    if let Some(puzzle) = chess::as_puzzle(exercise) {
        let route = count::random_route(&puzzle, proven, seed, limits)?;
        return Ok(route.map(|route| chess::follow(exercise, &route)));
    }
    let series = Series::new(exercise);
    let layers = all_shortest(&series, proven, limits)?;
    Ok(layers.map(|(space, layers)| series.route(&layers.draw(&space, &mut Rng::new(seed)))))
}

/// Every shortest series of an exercise, unless there is none.
fn all_shortest(
    series: &Series,
    proven: Option<&Answer>,
    limits: &Limits,
) -> Result<Option<(Shortest, Layers<Shortest>)>> {
    let moves = match proven {
        Some(answer) => answer.moves(),
        None => chess::fewest_moves(series, limits)?,
    };
    let Some(moves) = moves else { return Ok(None) };
    let space = Shortest::new(*series, moves, limits);
    let layers = Layers::new(&space, series.start(), moves as u32, limits)?;
    Ok(Some((space, layers)))
}

/// Every shortest route, one at a time. The first comes at once, however many there are. A forced
/// exercise has one for each key: its main line.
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
#[doc(alias = "enumerate")]
pub fn all_routes<'a>(problem: &impl Solvable, limits: &Limits<'a>) -> Result<Routes<'a>> {
    let exercise = match problem.view() {
        View::Puzzle(puzzle) => return Routes::of_puzzle(puzzle, &|| par(problem, limits), limits),
        View::Exercise(exercise) if exercise.is_forced() => {
            return forced::routes(exercise, limits).map(Routes);
        }
        View::Exercise(&exercise) => exercise,
    };
    if let Some(puzzle) = chess::as_puzzle(&exercise) {
        let routes = Routes::of_puzzle(&puzzle, &|| par(problem, limits), limits)?;
        let follow = move |route: Result<Route>| Ok(chess::follow(&exercise, &route?));
        return Ok(Routes(Box::new(routes.map(follow))));
    }
    let Some(moves) = par(problem, limits)? else { return Ok(Routes::none()) };
    let series = Series::new(&exercise);
    let space = Shortest::new(series, moves, limits);
    Ok(Routes::through(space, &[series.start()], moves, limits, move |path| series.route(path)))
}

/// The iterator of [`all_routes`].
pub struct Routes<'a>(Box<dyn Iterator<Item = Result<Route>> + Send + 'a>);

impl<'a> Routes<'a> {
    fn none() -> Self {
        Self(Box::new(std::iter::empty()))
    }

    /// A puzzle that is too large is refused before its `par` is sought.
    fn of_puzzle(
        puzzle: &Puzzle,
        par: &dyn Fn() -> Result<Option<u64>>,
        limits: &Limits<'a>,
    ) -> Result<Self> {
        states::check_size(puzzle)?;
        let Some(moves) = par()? else { return Ok(Self::none()) };
        let mut cases = all_cases(puzzle, limits)?;
        let (puzzle, limits) = (puzzle.clone(), *limits);
        let of_case = move |case: Puzzle| {
            let states = States::new(&case, limits)?;
            let (puzzle, starts) = (puzzle.clone(), states.starts());
            let route = move |path: &[_]| States::route(&puzzle, path);
            Ok(Self::through(states, &starts, moves, &limits, route))
        };
        let first = cases.next().map_or(Ok(Self::none()), &of_case)?;
        let later = cases.flat_map(move |case| {
            let routes = limits.check().and_then(|()| of_case(case));
            routes.unwrap_or_else(|error| Self(Box::new(std::iter::once(Err(error)))))
        });
        let mut has_failed = false;
        let is_before_failure =
            move |route: &Result<Route>| !std::mem::replace(&mut has_failed, route.is_err());
        Ok(Self(Box::new(first.chain(later).take_while(is_before_failure))))
    }

    fn through<S: Space<State: Send> + Send + 'a>(
        space: S,
        starts: &[S::State],
        moves: u64,
        limits: &Limits<'a>,
        route: impl Fn(&[S::State]) -> Route + Send + 'a,
    ) -> Self {
        let mut search = IdaStar::new(space, *limits);
        search.restart(starts, moves as u32);
        let mut search = Some(search);
        Self(Box::new(std::iter::from_fn(move || {
            let path = search.as_mut()?.next().transpose()?;
            if path.is_err() {
                search = None;
            }
            Some(path.map(|path| route(&path)))
        })))
    }
}

impl Iterator for Routes<'_> {
    type Item = Result<Route>;

    fn next(&mut self) -> Option<Self::Item> {
        self.0.next()
    }
}

impl fmt::Debug for Routes<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Routes").finish_non_exhaustive()
    }
}
