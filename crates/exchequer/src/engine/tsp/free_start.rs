//! Routes that may start on any stop and end on any other.
//!
//! A dummy stop that is equally far from all the rest joins the two ends, so the shortest such route
//! is the shortest cycle, less the dummy's two edges.

use super::incumbent::Listener;
use super::solution::Solution;
use super::stops::Stops;
use crate::{Limits, Progress};

/// As [`solve`](super::solve), but each order has all the stops that are squares, stop 0 among them.
/// The dummy is `detour` moves from each, which changes only how soon the proof is found.
pub(crate) fn solve(stops: &Stops, detour: u32, limits: &Limits, listener: Listener) -> Solution {
    let moves = |length: u64| length.saturating_sub(2 * u64::from(detour));
    let report = |at: Progress| limits.report(moves(at.moves), moves(at.lower_bound));
    let hear = |order: &[u32]| listener(&without_dummy(order));
    let cycle = super::solve(&stops.with_dummy(detour), &limits.on_progress(&report), &hear);
    Solution {
        order: without_dummy(&cycle.order),
        length: moves(cycle.length),
        lower_bound: moves(cycle.lower_bound),
    }
}

/// The same for [`sketch`](super::sketch).
pub(crate) fn sketch(stops: &Stops, limits: &Limits) -> Vec<u32> {
    without_dummy(&super::sketch(&stops.with_dummy(1), limits))
}

fn without_dummy(order: &[u32]) -> Vec<u32> {
    order.iter().map(|stop| stop - 1).collect()
}
