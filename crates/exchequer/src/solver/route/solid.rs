//! Solid treasures, which stop a slider until they are collected.
//!
//! What is in the way depends on what has been taken, so there is no fixed matrix of distances.
//! The puzzle with nothing in the way gives a lower bound, and its route is easily made legal.
//! Where those differ, a local search shortens the route, and then IDA* searches
//! the states, with that same bound as its heuristic.

use rustc_hash::FxHashSet;

use super::plan;
use super::settings::Settings;
use super::starts::best_cases;
use super::states::{State, States, check_size};
use crate::base::rng::Rng;
use crate::base::sort::Arrange;
use crate::engine::distance::Metric;
use crate::engine::search::IdaStar;
use crate::engine::solid_order::{Floor, Order, Point};
use crate::{Answer, Limits, Puzzle, Result, Route, Square};

/// The local search holds a number for each square, so it is for boards up to this size.
const MAX_SQUARES: u64 = 1 << 22;
/// The greedy starts that the best is chosen from. Five met the bound on dense boards.
const GREEDY_TRIES: usize = 8;
/// The further squares that a free start is tried on. On a dense board, about one in four met the bound.
const OTHER_STARTS: usize = 16;
/// Where IDA* can't follow, annealing goes on for this many tries, which take about a minute.
const LAST_TRIES: u64 = 1 << 24;

pub(super) fn solve(
    puzzle: &Puzzle,
    metric: &Metric,
    limits: &Limits,
    settings: &Settings,
) -> Result<Answer> {
    // The local search keeps one start: that of the puzzle, or else a treasure.
    let mut fixed = puzzle.fixed_at(puzzle.start());
    let treasures = fixed.wanted().count();
    let is_large = treasures >= settings.annealed_treasures && puzzle.board().area() <= MAX_SQUARES;
    let mut rng = Rng::new(0);
    let mut order = is_large.then(|| greedy(&fixed, &mut rng, limits)).flatten();
    // Each treasure takes a move, so a route that wastes none needs no other bound.
    if let Some(order) = order.as_ref().filter(|order| order.cost() as usize == treasures)
        && let Some(route) = traced(puzzle, fixed.start(), order, metric, limits)
        && route.moves() == treasures as u64
    {
        return Ok(Answer::Optimal(route));
    }

    // Taking a treasure clears its square, so what is in reach is the same in both puzzles.
    let relaxed = match puzzle.has_free_start() {
        true => super::solve_with(&puzzle.without_solids(), &limits.silent(), settings)?,
        false => plan::unordered(puzzle, metric, &limits.silent(), settings)?,
    };
    let (Some(route), Some(lower_bound)) = (relaxed.route(), relaxed.lower_bound()) else {
        return Ok(relaxed);
    };
    let mut route = made_legal(puzzle, route.squares());
    let mut lower_bound = lower_bound as u32;
    if u64::from(lower_bound) >= route.moves() {
        return Answer::bounded(route, lower_bound.into());
    }

    if puzzle.has_free_start() {
        let others = puzzle.treasures().iter().skip(1);
        for &start in route.squares()[..1].iter().chain(others).take(OTHER_STARTS) {
            let Some(best) = order.as_ref().map(Order::cost).filter(|&cost| cost > lower_bound)
            else {
                break;
            };
            let other = puzzle.fixed_at(start);
            let better = greedy(&other, &mut rng, limits).filter(|order| order.cost() < best);
            if better.is_some() {
                (fixed, order) = (other, better);
            }
        }
    }
    let searches = searches(puzzle, limits).ok();
    if let Some(order) = &mut order {
        let tries = if searches.is_some() {
            settings.annealing_tries * treasures as u64
        } else {
            LAST_TRIES
        };
        order.anneal(lower_bound, tries, &mut rng, limits);
        let shorter = traced(puzzle, fixed.start(), order, metric, limits)
            .filter(|other| other.moves() < route.moves());
        route = shorter.unwrap_or(route);
    }
    // Past the search's limits, the route and its bound still stand.
    if let Some(searches) = searches
        && let Some(path) = deepen(searches, &mut lower_bound, route.moves() as u32, limits)
    {
        route = States::route(puzzle, &path);
    }
    Answer::bounded(route, lower_bound.into())
}

/// A search, and the states that it begins in.
type Search<'a> = (IdaStar<'a, States<'a>>, Vec<State>);

/// One search, or for a round trip with a free start, one from each treasure. They share the memory.
fn searches<'a>(puzzle: &Puzzle, limits: &Limits<'a>) -> Result<Vec<Search<'a>>> {
    check_size(puzzle)?;
    let cases = best_cases(puzzle);
    let limits = limits.memory(limits.memory / cases.len());
    let search = |case| {
        let states = States::new(case, limits)?;
        let starts = states.starts();
        Ok((IdaStar::new(states, limits), starts))
    };
    cases.iter().map(search).collect()
}

/// Looks for a path of fewer than `below` moves. The bound rises once every search has failed at it.
fn deepen(
    mut searches: Vec<Search>,
    lower_bound: &mut u32,
    below: u32,
    limits: &Limits,
) -> Option<Vec<State>> {
    while *lower_bound < below {
        limits.report(below.into(), (*lower_bound).into());
        for (search, starts) in &mut searches {
            search.restart(starts, *lower_bound);
            if let path @ Some(_) = search.next().ok()? {
                return path;
            }
        }
        *lower_bound += 1;
    }
    None
}

/// The best of a few greedy orders, unless there is no time for one.
fn greedy(puzzle: &Puzzle, rng: &mut Rng, limits: &Limits) -> Option<Order> {
    let point = |square: Square| (square.file() as i32, square.rank() as i32);
    let board = puzzle.board();
    let steps = puzzle.piece().steps().into_iter().map(|step| (step.0 as i32, step.1 as i32));
    let holes = board.blocked().iter().copied().map(point);
    let floor = Floor::new(board.files(), board.ranks(), steps.collect(), holes);
    let treasures: Vec<Point> = puzzle.wanted().map(point).collect();
    let end = puzzle.last_square().map(point);
    let mut best: Option<Order> = None;
    for _ in 0..GREEDY_TRIES {
        if limits.expired()
            || best.as_ref().is_some_and(|best| best.cost() as usize == treasures.len())
        {
            break;
        }
        let order =
            Order::greedy(floor.clone(), point(puzzle.start()), &treasures, end, rng, limits);
        best = best.into_iter().chain([order]).min_by_key(Order::cost);
    }
    best
}

/// An order as a legal route, unless a stop is out of reach, or the limits end the search for a leg.
fn traced(
    puzzle: &Puzzle,
    start: Square,
    order: &Order,
    metric: &Metric,
    limits: &Limits,
) -> Option<Route> {
    let mut surveyor = metric.surveyor();
    let mut squares = vec![start];
    for (point, is_one_move) in order.waypoints() {
        let from = squares[squares.len() - 1];
        let to = Square::new(point.0 as u32, point.1 as u32);
        if is_one_move {
            squares.push(to);
        } else if !surveyor.push_leg(from, to, &mut squares, limits).ok()? {
            return None;
        }
    }
    Some(made_legal(puzzle, &squares))
}

/// The route with a stop at each treasure that it would have slid over.
fn made_legal(puzzle: &Puzzle, route: &[Square]) -> Route {
    let mut left: FxHashSet<Square> = puzzle.wanted().collect();
    left.remove(&route[0]);
    let mut squares = vec![route[0]];
    for pair in route.windows(2) {
        let (from, to) = (pair[0], pair[1]);
        let first = squares.len();
        squares.extend(left.iter().filter(|&&treasure| slides_over(from, to, treasure)));
        squares[first..].arrange_by_key(|&square| from.gap(square));
        squares.push(to);
        squares[first..].iter().for_each(|square| _ = left.remove(square));
    }
    Route::trimmed(puzzle, squares)
}

/// Whether a slide passes over `square`, which is neither of its ends.
fn slides_over(from: Square, to: Square, square: Square) -> bool {
    let (files, ranks) = from.gap(to);
    let (files_before, ranks_before) = from.gap(square);
    let (files_after, ranks_after) = square.gap(to);
    let is_within = files_before + files_after == files && ranks_before + ranks_after == ranks;
    // Between the ends of a file or a rank, every square is on it; of a diagonal, only some.
    let is_on_line = files != ranks || files_before == ranks_before;
    is_within && is_on_line && square != from && square != to
}
