//! A short route and a first bound for any number of stops.

pub(crate) mod ascent;
pub(super) mod breed;
pub(crate) mod candidates;
pub(super) mod construct;
pub(super) mod lin_kernighan;
mod ring;
#[cfg(test)]
mod tests;

use super::Solution;
use super::best::Best;
use super::stops::Stops;
use ascent::Ascent;
use candidates::{Candidates, Costs, SHIFT};
use construct::greedy_cycle;
use lin_kernighan::{LocalSearch, WIDTH};

/// Something to answer with at once: the nearest-neighbour route, and a move for each treasure.
pub(super) fn first_solution(stops: &Stops) -> Solution {
    let order = stops.order_of(&greedy_cycle(stops, []));
    let legs = stops.len() - 1 - usize::from(stops.shape.squares() < stops.len());
    Solution { length: stops.length(&order), lower_bound: legs as u64, order }
}

/// Offers `best` the greedy route after local search. Unless that settles it, returns each stop's
/// nearest edges.
pub(super) fn descend(best: &Best) -> Option<Candidates> {
    let (stops, go_on) = (best.stops, || (!best.is_over()).then_some(()));
    let plain = Costs { stops, penalties: &vec![0; stops.len()] };
    let near = Candidates::nearest(plain, WIDTH, || best.limits.expired());
    go_on()?;
    let mut edges = near.edges([]);
    edges.retain(|&(_, b)| (b as usize) < stops.shape.squares());
    edges.sort_by_key(|&(a, b)| stops.distance(a as usize, b as usize));
    LocalSearch::new(plain, &near, greedy_cycle(stops, edges), 0).run(0, best);
    go_on().map(|()| near)
}

/// Improves `best` from both sides. Unless that settles it, returns the edges worth trying next.
pub(super) fn narrow(best: &Best) -> Option<Candidates> {
    let (stops, limits, len) = (best.stops, best.limits, best.stops.len());
    let (near, go_on) = (descend(best)?, || (!best.is_over()).then_some(()));
    let parities = stops.parities();
    let proved = |bound: i64| {
        best.raise(parities.iter().map(|parity| parity.round_up(bound, SHIFT)).min().unwrap_or(0));
        best.is_over()
    };
    let effort = if len > 1500 { (6, 150) } else { (2, 20 + len / 16) };
    let ascent = Ascent::run(stops, &near, &best.cycle(), effort, limits, proved)?;
    go_on()?;
    let candidates = ascent.candidates(stops, WIDTH, limits);
    go_on()?;
    let costs = Costs { stops, penalties: &ascent.penalties };
    let kicks = if len > 1500 { 4 * len } else { len / 4 };
    LocalSearch::new(costs, &candidates, best.cycle(), 1).run(kicks, best);
    go_on().map(|()| candidates)
}
