//! The order of the treasures: a travelling salesman problem on the distances between them.
//!
//! Each stage runs only if the one before leaves a gap between the route and the bound:
//!
//! 1. [`small`] when the distances fit vectors of bytes, and [`large`] otherwise: a short route by
//!    local search, and a Lagrangian tree bound.
//! 2. [`cut`]: branch and cut, on the simplex method in [`lp`].

mod best;
mod cut;
mod large;
mod lp;
mod partition;
#[cfg(test)]
mod samples;
mod small;
mod stops;
mod subsets;

use best::Best;
pub(crate) use best::Listener;
use large::candidates::{Candidates, Costs};
pub(crate) use small::SmallStops;
pub(crate) use stops::{Finish, Shape, Stops};

use crate::Limits;
use crate::base::simd;

/// An order of the treasures, its length, and a length that no order is below.
#[derive(Clone, Debug)]
pub(crate) struct Solution {
    pub(crate) order: Vec<u32>,
    pub(crate) length: u64,
    pub(crate) lower_bound: u64,
}

/// A shortest order, or the best that `limits` allow. `listener` hears of the orders that a long
/// search goes through. The stops must be distinct squares: some bounds count a move for each.
pub(crate) fn solve(stops: &Stops, limits: &Limits, listener: Listener) -> Solution {
    if let Some(small) = SmallStops::narrowed(stops) {
        return solve_small(&small, limits);
    }
    if stops.shape.treasures <= subsets::MAX_TREASURES {
        return subsets::solve(stops);
    }
    let best = Best::new(stops, large::first_solution(stops), limits, listener);
    if let Some(candidates) = large::narrow(&best) {
        cut::prove(&best, &candidates);
    }
    best.into_solution()
}

/// A fair order, quickly and with no bound.
pub(crate) fn sketch(stops: &Stops, limits: &Limits) -> Vec<u32> {
    let limits = limits.silent();
    let best = Best::new(stops, large::first_solution(stops), &limits, &|_| {});
    large::descend(&best);
    best.into_solution().order
}

/// [`solve`] for stops that are bytes already.
pub(crate) fn solve_small(small: &SmallStops, limits: &Limits) -> Solution {
    let mut penalties = Vec::new();
    let first = small::solve(simd::best(), small, &mut penalties);
    if first.length == first.lower_bound {
        return first;
    }
    let stops = &small.widened();
    let mut penalties: Vec<i64> = large::candidates::scaled(penalties, stops.len());
    large::ascent::settle_ends(stops, &mut penalties);
    let candidates = Candidates::nearest(Costs { stops, penalties: &penalties }, 5, || false);
    let best = Best::new(stops, first, limits, &|_| {});
    cut::prove(&best, &candidates);
    best.into_solution()
}

/// Penalties for the stops that make the tree bound strong, in units of `2^-PENALTY_SHIFT` moves.
pub(crate) fn penalties(stops: &Stops, order: &[u32], limits: &Limits) -> Vec<i64> {
    let zeros = vec![0; stops.len()];
    if stops.shape.treasures <= subsets::MAX_TREASURES {
        return zeros;
    }
    let near = Candidates::nearest(Costs { stops, penalties: &zeros }, 10, || false);
    let cycle = stops.cycle_of(order);
    let ascent = large::ascent::Ascent::run(stops, &near, &cycle, (2, 30), limits, |_| false);
    ascent.map_or(zeros, |ascent| ascent.penalties)
}

pub(crate) const PENALTY_SHIFT: u32 = large::candidates::SHIFT;
