//! The travelling salesman problem (TSP) on the distances between a route's stops.
//!
//! Each stage runs only if the one before leaves a gap between the [incumbent], which is the best
//! route so far, and the lower bound:
//!
//! 1. [`small`] when the distances fit vectors of bytes, and [`large`] otherwise: a short route by
//!    Lin-Kernighan search, and the Held-Karp 1-tree bound.
//! 2. [`cut`]: branch and cut, on the dual simplex method in [`lp`].

mod components;
mod cut;
pub(crate) mod evidence;
pub(crate) mod free_start;
mod incumbent;
mod large;
mod lp;
#[cfg(test)]
mod samples;
mod small;
mod solution;
mod stops;
mod subset_dp;
mod union_find;

pub(crate) use cut::Unproven;
use evidence::Node;
use incumbent::Incumbent;
pub(crate) use incumbent::Listener;
use large::ascent::{Ascent, Effort};
use large::candidates::{Candidates, Costs, edges_of};
pub(crate) use small::SmallStops;
pub(crate) use solution::Solution;
pub(crate) use stops::{Finish, Parity, Shape, Stops};

use crate::Limits;
use crate::base::simd;

/// The unit of [`penalties`] is `2^-PENALTY_SHIFT` moves.
pub(crate) const PENALTY_SHIFT: u32 = large::candidates::SHIFT;

/// The edges at each stop that branch and cut starts with after [`small`]. Pricing adds any that
/// are missing, so this trades the size of the first programme against the rounds of pricing.
const SMALL_CANDIDATES: usize = 5;
/// The edges at each stop, and the effort, of the ascent in [`penalties`]. Better penalties let a
/// count drop more states, but small counts would not earn a longer ascent back.
const PENALTY_CANDIDATES: usize = 10;
const PENALTY_EFFORT: Effort = Effort { periods: 2, steps: 30 };

/// A shortest order, or the best that `limits` allow. `listener` hears of the orders that a long
/// search goes through. The stops must be distinct squares: some bounds count a move for each.
pub(crate) fn solve(stops: &Stops, limits: &Limits, listener: Listener) -> Solution {
    if let Some(small) = SmallStops::narrowed(stops) {
        return solve_small(&small, limits);
    }
    if stops.shape.treasures <= subset_dp::MAX_TREASURES {
        return subset_dp::solve(stops);
    }
    let incumbent = Incumbent::new(stops, large::first_solution(stops), limits, listener);
    components::split(&incumbent, &|part, limits| solve(part, limits, &|_| {}));
    if let Some(candidates) = large::close_gap(&incumbent) {
        cut::prove(&incumbent, &candidates, &cut::Settings::TUNED);
    }
    incumbent.into_solution()
}

/// A fair order, quickly and with no bound.
pub(crate) fn sketch(stops: &Stops, limits: &Limits) -> Vec<u32> {
    let limits = limits.silent();
    let incumbent = Incumbent::new(stops, large::first_solution(stops), &limits, &|_| {});
    large::descend(&incumbent);
    incumbent.into_solution().order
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
    let costs = Costs { stops, penalties: &penalties };
    let candidates = Candidates::nearest(costs, SMALL_CANDIDATES, || false);
    let incumbent = Incumbent::new(stops, first, limits, &|_| {});
    cut::prove(&incumbent, &candidates, &cut::Settings::TUNED);
    incumbent.into_solution()
}

/// A proof that no order is shorter than `goal`, given a good order. Failing that, why not, and
/// perhaps the proof of a lower bound.
pub(crate) fn witness(
    stops: &Stops,
    order: &[u32],
    goal: u64,
    limits: &Limits,
) -> Result<Node, (Unproven, Option<(u64, Node)>)> {
    let costs = Costs { stops, penalties: &vec![0; stops.len()] };
    let near = Candidates::nearest(costs, SMALL_CANDIDATES, || false);
    let mut witness = cut::Witness::new(stops, goal, limits);
    let proof = witness.prove(&near.edges(edges_of(&stops.cycle_of(order))));
    proof.map_err(|why| (why, witness.consolation()))
}

/// Node penalties that make the 1-tree bound strong, in units of `2^-PENALTY_SHIFT` moves.
pub(crate) fn penalties(stops: &Stops, order: &[u32], limits: &Limits) -> Vec<i64> {
    let zeros = vec![0; stops.len()];
    if stops.shape.treasures <= subset_dp::MAX_TREASURES {
        return zeros;
    }
    let costs = Costs { stops, penalties: &zeros };
    let near = Candidates::nearest(costs, PENALTY_CANDIDATES, || false);
    let cycle = stops.cycle_of(order);
    let ascent = Ascent::run(stops, &near, &cycle, PENALTY_EFFORT, limits, |_| false);
    ascent.map_or(zeros, |ascent| ascent.penalties)
}
