//! The fewest holes that leave a puzzle one shortest route.
//!
//! Holes only take moves away. So while the par stands, the shortest routes are those of the first
//! puzzle that meet no hole, and the task is to keep one and put a hole in each of its detours.

mod exact;
mod graph;
mod improve;
mod plan;
#[cfg(test)]
mod tests;

use crate::base::rng::Rng;
use crate::base::sort::Arrange;
use crate::message::messages;
use crate::solver::route::states::check_size;
use crate::solver::{par, solve};
use crate::{Answer, End, Error, ErrorKind, Limits, Message, Puzzle, Result, Route, Square};
use graph::RouteGraph;
use improve::Solution;
use plan::Plan;

/// The local search's work before the first attempt at a proof, and the most before any other.
const FIRST_WORK: u64 = 1 << 12;
const MOST_WORK: u64 = 1 << 26;
/// The squares of a route that a reason quotes.
const MAX_QUOTED: usize = 20;

messages! {
    enum Holes {
        Already => "the puzzle has one shortest route already",
        Fewest { holes: usize, squares: Vec<Square> }
            => "one shortest route is left by {holes#hole}, on {squares}, which is proven fewest",
        Unproven { holes: usize, squares: Vec<Square>, least: usize }
            => "one shortest route is left by {holes#hole}, on {squares}; that is not proven \
                fewest, but it takes at least {least}",
        Backwards => "no holes will do, since each shortest route can also be played backwards",
        Twins { route: String, twin: String }
            => "no holes will do, since each shortest route has a twin that needs no other square; \
                one goes {route} where its twin goes {twin}",
    }
}

/// What [`make_unique`] finds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Uniqueness {
    /// Holes that leave one shortest route.
    Found(Unique),
    /// Why no holes will do. This is proven.
    Impossible(Message),
}

/// A puzzle with holes added, so that it keeps its par and has one shortest route.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Unique {
    /// The puzzle, with its old holes and the new.
    pub puzzle: Puzzle,
    /// The new holes.
    pub added: Vec<Square>,
    /// Fewer holes than this won't do.
    pub lower_bound: usize,
    /// The route that is left.
    pub route: Route,
}

impl Unique {
    /// Whether it is proven that fewer holes won't do.
    pub fn is_fewest(&self) -> bool {
        self.lower_bound == self.added.len()
    }
}

impl Uniqueness {
    /// `optimal` if the holes are proven fewest, `feasible` if they are not, or `impossible`.
    pub fn status(&self) -> &'static str {
        match self {
            Self::Found(unique) if unique.is_fewest() => "optimal",
            Self::Found(_) => "feasible",
            Self::Impossible(_) => "impossible",
        }
    }

    /// The finding in a sentence.
    pub fn summary(&self) -> Message {
        let unique = match self {
            Self::Found(unique) => unique,
            Self::Impossible(reason) => return reason.clone(),
        };
        let squares = unique.added.clone();
        Message::from(match squares.len() {
            0 => Holes::Already,
            holes if unique.is_fewest() => Holes::Fewest { holes, squares },
            holes => Holes::Unproven { holes, squares, least: unique.lower_bound },
        })
    }
}

/// Adds the fewest holes so that a puzzle keeps its par and has exactly one shortest route. If the
/// limits expire first, it gives the fewest found, with a lower bound.
///
/// ```
/// use exchequer::{Board, Limits, Puzzle, Uniqueness, count, format::read_squares, make_unique};
/// let treasures = read_squares("a2 b1 b2 b3 c4 e6")?;
/// let puzzle = Puzzle::builder(Board::STANDARD).treasures(treasures).build()?;
/// let Uniqueness::Found(unique) = make_unique(&puzzle, &Limits::default())? else { panic!() };
/// assert_eq!((unique.added.len(), unique.is_fewest()), (2, true));
/// assert_eq!(count(&unique.puzzle, &Limits::default())?.routes.to_u128(), Some(1));
/// # Ok::<(), exchequer::Error>(())
/// ```
///
/// # Errors
/// As for [`all_routes`](crate::all_routes); also if the shortest routes don't fit in the memory of
/// `limits`, or those expire before any holes are found that will do.
pub fn make_unique(puzzle: &Puzzle, limits: &Limits) -> Result<Uniqueness> {
    let limits = &limits.silent();
    check_size(puzzle)?;
    let answer = solve(puzzle, limits)?;
    if let Answer::Unreachable(why) = &answer {
        return Ok(Uniqueness::Impossible(why.reason().clone()));
    }
    let moves = answer.proven(limits)?.ok_or_else(Error::stopped)?.moves();
    if differs_backwards(puzzle, moves, limits)? {
        return Ok(Uniqueness::Impossible(Holes::Backwards.into()));
    }

    let graph = RouteGraph::new(puzzle, moves, limits)?;
    let plan = &mut Plan::new(&graph);
    if !exact::find_route_without_twin(plan, limits)? {
        return Ok(Uniqueness::Impossible(twins(plan).into()));
    }
    let mut best = improve::greedy(plan, limits)?.ok_or_else(Error::stopped)?;
    let mut lower_bound = usize::from(!best.holes.is_empty());
    match close_gap(plan, &mut best, &mut lower_bound, limits) {
        Err(error) if error.kind() != ErrorKind::Stopped => return Err(error),
        _ => {}
    }

    let mut added: Vec<Square> = best.holes.iter().map(|&site| graph.sites[site]).collect();
    added.arrange();
    let puzzle = puzzle.with_holes(&added)?;
    let route = Route::new(&puzzle, graph.squares(&best.route));
    Ok(Uniqueness::Found(Unique { puzzle, added, lower_bound, route }))
}

/// Lowers the holes and raises their bound in turn, with about as much work for each.
fn close_gap(
    plan: &mut Plan,
    best: &mut Solution,
    lower_bound: &mut usize,
    limits: &Limits,
) -> Result<()> {
    let rng = &mut Rng::new(0);
    let mut work = FIRST_WORK;
    while *lower_bound < best.holes.len() {
        improve::improve(plan, best, work, rng, limits)?;
        let before = plan.work;
        if *lower_bound == best.holes.len() {
            break;
        } else if exact::find_within(plan, *lower_bound, limits)? {
            *best = Solution::of(plan);
        } else {
            *lower_bound += 1;
        }
        work = (plan.work - before).min(MOST_WORK);
    }
    Ok(())
}

/// Whether each shortest route returns, and is another one when played backwards. One that is the
/// same both ways takes every treasure in its first half.
fn differs_backwards(puzzle: &Puzzle, moves: u64, limits: &Limits) -> Result<bool> {
    let returns =
        puzzle.end() == End::Start || puzzle.fixed_start().map(End::At) == Some(puzzle.end());
    if !returns || puzzle.is_ordered() || puzzle.treasures_block() {
        return Ok(false);
    }
    Ok(par(&puzzle.with_free_end(), limits)?.is_some_and(|open| 2 * open > moves))
}

/// The reason where every route has a twin, with the first as its example.
fn twins(plan: &mut Plan) -> Holes {
    let graph = plan.graph;
    plan.follow(&[]);
    while let Some(&edge) = graph.nodes[plan.head()].outgoing.first() {
        plan.advance(edge);
    }
    let twin = plan.detour().map(|detour| detour.edges).unwrap_or_default();
    let fork = twin.first().map(|&edge| graph.edges[edge].from);
    let stretch = plan.route().iter().skip_while(|&&edge| Some(graph.edges[edge].from) != fork);
    let stretch: Vec<usize> = stretch.take(twin.len()).copied().collect();
    Holes::Twins { route: quote(&graph.squares(&stretch)), twin: quote(&graph.squares(&twin)) }
}

fn quote(squares: &[Square]) -> String {
    let names = squares.iter().take(MAX_QUOTED).map(Square::to_string);
    let more = (squares.len() > MAX_QUOTED).then(|| "…".to_string());
    Vec::from_iter(names.chain(more)).join(" ")
}
