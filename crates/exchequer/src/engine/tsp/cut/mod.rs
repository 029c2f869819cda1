//! Branch and cut, for the puzzles that the 1-tree bound leaves open.
//!
//! Routes are split into [classes](class) by the parity of their length. Each class has a *root*:
//! the LP [relaxation] on a few edges to a stop, tightened by [cutting planes](inequality), with
//! every other edge priced so that its [proof] holds for all routes. The class with the lowest
//! bound is then asked whether it has a route of about that length. Reduced-cost fixing leaves few
//! edges that can be on one, and [branching](branch) on those gives the answer.
//!
//! Source: Mitchell, "Branch and Cut" (2010), for the method and its terms.

mod branch;
mod choice;
mod class;
mod enumerate;
mod frontier;
mod graph;
mod handle;
mod inequality;
mod multipliers;
mod proof;
mod relaxation;
mod rounding;
mod row;
mod separation;
mod settings;
mod subtours;
mod tailing_off;
#[cfg(test)]
mod tests;
mod witness;
mod zero_half;

use super::incumbent::Incumbent;
use super::large::candidates::Candidates;
use super::stops::Parity;
use crate::base::sort::Arrange;
use class::Class;
pub(super) use settings::Settings;
pub(crate) use witness::Unproven;
pub(super) use witness::Witness;

/// Proves the incumbent optimal, improving it on the way, or stops when its limits expire.
pub(super) fn prove<'a>(
    incumbent: &'a Incumbent<'a>,
    candidates: &Candidates,
    settings: &'a Settings,
) {
    let stops = incumbent.stops;
    let parities = stops.parities();
    let mut shared = Class::new(Parity::Any, incumbent.lower_bound(), settings);
    if parities.len() > 1 && stops.len() > settings.shared_root_stops {
        shared.solve_root(None, candidates, u64::MAX, incumbent);
    }
    let mut classes: Vec<Class> =
        parities.into_iter().map(|parity| Class::new(parity, shared.bound, settings)).collect();
    loop {
        classes.arrange_by_key(|class| class.bound);
        let Some((lowest, others)) = classes.split_first_mut() else { return };
        incumbent.raise_bound_on_shorter(lowest.bound);
        if incumbent.is_proven_or_stopped() {
            return;
        }
        if lowest.root().is_some() {
            lowest.deepen(incumbent);
        } else {
            let known = others.iter().chain([&shared]).find_map(Class::root);
            let others_bound = others.first().map_or(u64::MAX, |other| other.bound);
            lowest.solve_root(known, candidates, others_bound, incumbent);
        }
    }
}
