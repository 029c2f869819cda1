//! The microsecond path: up to 64 stops, none more than 15 moves apart, all in vector registers.
//!
//! A few treasures go to the [subset table](subset_dp). Otherwise a [greedy] route is
//! [improved](walk) while the [tree] bound rises, until the two meet or the effort is spent.

mod classes;
mod greedy;
mod matrix;
mod subset_dp;
#[cfg(test)]
mod tests;
mod tree;
mod walk;

use fearless_simd::{Level, dispatch, prelude::*, u8x16, u8x32, u8x64};

use super::Solution;
use crate::base::rng::Rng;
use classes::Classes;
use matrix::Path;
pub(crate) use matrix::SmallStops;
use tree::Trees;

/// The rounds of bounding and improving, each longer than the last, before branch and cut takes
/// over. They settle all but a few random puzzles in ten thousand.
const ROUNDS: u32 = 8;

/// A vector of bytes with a lane for every stop.
trait Lanes<S: Simd>: SimdInt<S, Element = u8, ByteVector = Self> {}
impl<S: Simd, V: SimdInt<S, Element = u8, ByteVector = V>> Lanes<S> for V {}

#[inline(always)]
fn lane_numbers<S: Simd, V: Lanes<S>>(simd: S) -> V {
    V::from_fn(simd, |lane| lane as u8)
}

/// The first lane that holds `value`.
#[inline(always)]
fn first_lane<S: Simd, V: Lanes<S>>(vector: V, value: u8) -> u8 {
    vector.simd_eq(value).to_bitmask().trailing_zeros() as u8
}

/// The best route and bound that this path reaches. Where they differ, the stops' penalties are
/// left in `penalties` for the next stage.
pub(super) fn solve(level: Level, stops: &SmallStops, penalties: &mut Vec<f64>) -> Solution {
    let (path, lower_bound) = if stops.shape.treasures <= subset_dp::MAX_TREASURES {
        let path = dispatch!(level, simd => subset_dp::solve(simd, stops));
        (path, path.length)
    } else {
        match stops.shape.squares() {
            0..=16 => dispatch!(level, simd => search::<_, u8x16<_>, 1>(simd, stops, penalties)),
            17..=32 => dispatch!(level, simd => search::<_, u8x32<_>, 2>(simd, stops, penalties)),
            33..=48 => dispatch!(level, simd => search::<_, u8x64<_>, 3>(simd, stops, penalties)),
            _ => dispatch!(level, simd => search::<_, u8x64<_>, 4>(simd, stops, penalties)),
        }
    };
    let (length, lower_bound) = (path.length.into(), lower_bound.into());
    Solution { order: path.order(stops.shape), length, lower_bound }
}

/// Returns the best route found and a lower bound. The step sizes and the lengths of the rounds are
/// fitted to random and symmetric puzzles; they affect the speed alone.
#[inline(always)]
fn search<S: Simd, V: Lanes<S>, const C: usize>(
    simd: S,
    stops: &SmallStops,
    penalties: &mut Vec<f64>,
) -> (Path, u32) {
    let (treasures, odd) = (stops.shape.treasures as u32, stops.odd_treasures::<S, V>(simd));
    let mut path = greedy::route::<S, V>(simd, stops);
    let floor = greedy::colour_bound(stops, odd);
    if path.length == floor {
        return (path, floor);
    }

    let mut trees = Trees::<S, C>::new(simd, stops);
    let (mut classes, mut rng) = (Classes::new(stops, &trees, odd, floor), Rng::new(0));
    if stops.shape.alternates {
        // Every move changes colour, so the scarcer colour is in demand: start its penalties high.
        let surplus = treasures as i32 - 2 * odd.count_ones() as i32;
        trees.raise(odd, (4 * surplus).clamp(-48, 48) as i16);
    }
    for round in 0..ROUNDS {
        let mut last_edge = 0;
        for _ in 0..3 + 4 * round {
            let Some(focus) = classes.raise(&mut trees, path.length) else {
                return (path, path.length);
            };
            last_edge = focus.last_edge;
            // Aim past the goal: any bound above it will do, and timid steps only near it.
            if !trees.step(focus.last, (focus.lack + 4) * 7 / 4) {
                // The tree is itself a route, as short as its class's bound.
                path = trees.as_path(stops);
            }
        }
        let (guide, steps) = (trees.guide(last_edge), treasures * (2 + 5 * round) / 4);
        walk::improve::<S, V>(simd, stops, &guide, &mut path, classes.bound(), steps, &mut rng);
        if classes.bound() >= path.length {
            return (path, path.length);
        }
    }
    penalties.extend(trees.penalties());
    (path, classes.bound())
}
