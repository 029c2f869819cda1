//! Round trips with a free start, where no treasure is in the way.
//!
//! Each is a round trip from a treasure, turned so as to begin elsewhere. A shortest one never repeats
//! itself whole, so its turns all differ.

use num_bigint::BigUint;

use super::Counter;
use super::tally::Ways;
use crate::base::rng::Rng;
use crate::engine::distance::Metric;
use crate::{Limits, Puzzle, Result, Route};

/// The orders and routes, given one shortest route, which has a move.
pub(super) fn count(
    puzzle: &Puzzle,
    metric: &Metric,
    shortest: &Route,
    limits: &Limits,
) -> Result<Ways<BigUint>> {
    if puzzle.is_ordered() {
        let from_first = super::count(&puzzle.anchored(), None, limits)?.routes.0;
        let routes = from_first * (way_back(puzzle, metric, limits)? + 1);
        return Ok(Ways { orders: 1u8.into(), routes });
    }
    // A start belongs to the last treasure at or before it, so it is on the first leg from there.
    let mut total = Ways::<BigUint>::default();
    for &treasure in puzzle.treasures() {
        let fixed = puzzle.fixed_at(treasure);
        let at = shortest.squares().iter().position(|&square| square == treasure).unwrap_or(0);
        let route = Route::new(&fixed, shortest.turned(at));
        let counter = Counter::of(&fixed, metric, &route, limits)?;
        for (first, ways) in (1..).zip(counter.by_first_treasure(Some(&mut counter.legs()))?) {
            total.orders += ways.orders;
            total.routes += ways.routes * counter.stops.distance(0, first);
        }
    }
    Ok(total)
}

/// One of the shortest routes, which have a move, each as likely as any other.
pub(super) fn draw(
    puzzle: &Puzzle,
    metric: &Metric,
    rng: &mut Rng,
    limits: &Limits,
) -> Result<Option<Route>> {
    let least = puzzle.treasures().iter().copied().min().filter(|_| !puzzle.is_ordered());
    let fixed = puzzle.fixed_at(least.unwrap_or(puzzle.start()));
    while let Some(route) = super::draw(&fixed, None, rng, limits)? {
        let moves = route.moves() as usize;
        if puzzle.is_ordered() {
            let back = rng.below(way_back(puzzle, metric, limits)? as usize + 1);
            return Ok(Some(Route::new(puzzle, route.turned(moves - back))));
        }
        // A round trip is drawn once for each time that it comes to the fixed start.
        let visits = route.squares()[1..].iter().filter(|&&at| at == fixed.start()).count();
        if rng.below(visits) == 0 {
            return Ok(Some(Route::new(puzzle, route.turned(rng.below(moves)))));
        }
    }
    Ok(None)
}

/// The moves from the last of some ordered treasures to the first. A route starts anywhere on that leg.
fn way_back(puzzle: &Puzzle, metric: &Metric, limits: &Limits) -> Result<u32> {
    let [first, .., last] = *puzzle.treasures() else { return Ok(0) };
    Ok(metric.fields(&[first], limits)?[0].at(last))
}
