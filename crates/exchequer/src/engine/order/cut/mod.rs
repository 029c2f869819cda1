//! Branch and cut, for the puzzles that the tree bound leaves open.
//!
//! Routes are split into [classes](class) by the parity of their length. Each class has a *root*:
//! the [relaxation] on a few edges to a stop, tightened by [inequalities](inequality), with every
//! other edge priced so that its [proof] holds for all routes. The class with the lowest bound is
//! then asked whether it has a route of about that length. Only edges whose reduced cost fits the
//! gap can be on one, and [branching](branch) on those gives the answer.

mod branch;
mod class;
mod exhaust;
mod graph;
mod inequality;
mod parity;
mod proof;
mod relaxation;
mod rounding;
mod subtours;
mod tailing;
#[cfg(test)]
mod tests;

use super::best::Best;
use super::large::candidates::Candidates;
use super::stops::Parity;
use class::Class;

/// On more stops than this the end's colour matters little, so one root bounds both classes and
/// gives theirs a start.
const SHARED_ROOT: usize = 400;

/// Proves `best` optimal, improving it on the way, or stops when its limits expire.
pub(super) fn prove<'a>(best: &'a Best<'a>, candidates: &Candidates) {
    let stops = best.stops;
    let (parities, mut shared) = (stops.parities(), Class::new(Parity::Any, best.lower_bound()));
    if parities.len() > 1 && stops.len() > SHARED_ROOT {
        shared.solve_root(None, candidates, u64::MAX, best);
    }
    let mut classes: Vec<Class> =
        parities.into_iter().map(|parity| Class::new(parity, shared.bound)).collect();
    loop {
        classes.sort_by_key(|class| class.bound);
        let Some((lowest, others)) = classes.split_first_mut() else { return };
        best.raise(lowest.bound);
        if best.is_over() {
            return;
        }
        if lowest.root().is_some() {
            lowest.deepen(best);
        } else {
            let known = others.iter().chain([&shared]).find_map(Class::root);
            lowest.solve_root(
                known,
                candidates,
                others.first().map_or(u64::MAX, |other| other.bound),
                best,
            );
        }
    }
}
