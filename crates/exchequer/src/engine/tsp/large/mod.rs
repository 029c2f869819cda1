//! A short route and a first bound for any number of stops: [chained Lin-Kernighan](lin_kernighan)
//! from a [greedy cycle](construct), and the Held-Karp [ascent].

pub(crate) mod ascent;
pub(crate) mod candidates;
pub(super) mod construct;
pub(super) mod eax;
pub(super) mod lin_kernighan;
mod member;
mod ring;
mod settings;
#[cfg(test)]
mod tests;

use super::incumbent::Incumbent;
use super::solution::Solution;
use super::stops::Stops;
use crate::base::sort::Arrange;
use ascent::Ascent;
use candidates::{Candidates, Costs, SHIFT};
use construct::greedy_cycle;
use lin_kernighan::{LinKernighan, WIDTH};

/// Something to answer with at once: the nearest-neighbour route, and a move for each treasure.
pub(super) fn first_solution(stops: &Stops) -> Solution {
    let order = stops.order_of(&greedy_cycle(stops, []));
    let legs = stops.len() - 1 - usize::from(stops.shape.squares() < stops.len());
    Solution { length: stops.length(&order), lower_bound: legs as u64, order }
}

/// Offers the greedy route after local search. Unless that settles it, returns each stop's nearest
/// edges.
pub(super) fn descend(incumbent: &Incumbent) -> Option<Candidates> {
    let stops = incumbent.stops;
    let plain = Costs { stops, penalties: &vec![0; stops.len()] };
    let near = Candidates::nearest(plain, WIDTH, || incumbent.limits.expired());
    if incumbent.is_proven_or_stopped() {
        return None;
    }

    let mut edges = near.edges([]);
    edges.retain(|&(_, b)| (b as usize) < stops.shape.squares());
    edges.arrange_by_key(|&(a, b)| stops.distance(a as usize, b as usize));
    LinKernighan::new(plain, &near, greedy_cycle(stops, edges), 0).run(0, incumbent);
    (!incumbent.is_proven_or_stopped()).then_some(near)
}

/// Shortens the incumbent and raises its bound. Unless that settles it, returns the edges worth
/// trying next.
pub(super) fn close_gap(incumbent: &Incumbent) -> Option<Candidates> {
    let stops = incumbent.stops;
    let limits = incumbent.limits;
    let near = descend(incumbent)?;

    let parities = stops.parities();
    let proved = |bound: i64| {
        let rounded = parities.iter().map(|parity| parity.round_up(bound, SHIFT));
        incumbent.raise_bound(rounded.min().unwrap_or(0));
        incumbent.is_proven_or_stopped()
    };
    let effort = settings::ascent_effort(stops.len());
    let ascent = Ascent::run(stops, &near, &incumbent.cycle(), effort, limits, proved)?;
    if incumbent.is_proven_or_stopped() {
        return None;
    }

    let candidates = ascent.alpha_nearest(stops, WIDTH, limits);
    if incumbent.is_proven_or_stopped() {
        return None;
    }

    let costs = Costs { stops, penalties: &ascent.penalties };
    let kicks = settings::kicks(stops.len());
    LinKernighan::new(costs, &candidates, incumbent.cycle(), 1).run(kicks, incumbent);
    (!incumbent.is_proven_or_stopped()).then_some(candidates)
}
