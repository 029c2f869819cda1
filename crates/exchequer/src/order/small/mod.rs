//! The microsecond path: up to 64 stops, none more than 15 moves apart, all in vector registers.
//!
//! A few treasures go to the [subset table](subset_dp). Otherwise a [greedy] route is
//! [improved](walk) while the [tree] bound rises, until the two meet or the effort is spent.

mod greedy;
mod matrix;
mod subset_dp;
#[cfg(test)]
mod tests;
mod tree;
mod walk;

use fearless_simd::{Level, dispatch, prelude::*, u8x16, u8x32, u8x64};

use super::Solution;
use super::stops::{Finish, Parity};
use crate::rng::Rng;
use matrix::Path;
pub(crate) use matrix::SmallStops;
use tree::{Ends, Trees};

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

/// The routes whose lengths share a parity. An open route may end on either colour, and bounding
/// the two classes apart lets each bound be rounded up to its own parity.
#[derive(Clone, Copy)]
struct Class<S: Simd, const C: usize> {
    ends: Ends<S, C>,
    parity: Parity,
    /// No route of the class is shorter.
    bound: u32,
}

/// Returns the best route found and a lower bound.
#[inline(always)]
fn search<S: Simd, V: Lanes<S>, const C: usize>(
    simd: S,
    stops: &SmallStops,
    penalties: &mut Vec<f64>,
) -> (Path, u32) {
    let (shape, all) = (stops.shape, stops.treasure_lanes());
    let odd = stops.odd_treasures::<S, V>(simd);
    let mut path = greedy::route::<S, V>(simd, stops);
    let floor = greedy::colour_bound(stops, odd);
    if path.length == floor {
        return (path, floor);
    }

    let mut trees = Trees::<S, C>::new(simd, stops);
    let parity = Parity::of(shape, stops.distance(0, stops.end).into());
    let split = match shape.alternates && shape.finish == Finish::Anywhere {
        true => [(all & !odd, Parity::Even), (odd, Parity::Odd)],
        false => [(all, parity), (0, parity)],
    };
    let mut classes = [Class { ends: trees.ends(0), parity, bound: u32::MAX }; 2];
    for (class, (ends, parity)) in classes.iter_mut().zip(split) {
        if ends != 0 {
            let bound = parity.round_up(floor.into(), 0) as u32;
            *class = Class { ends: trees.ends(ends), parity, bound };
        }
    }
    if shape.alternates {
        // Every move changes colour, so the scarcer colour is in demand and its penalties start high.
        let surplus = shape.treasures as i32 - 2 * odd.count_ones() as i32;
        trees.raise(odd, (4 * surplus).clamp(-48, 48) as i16);
    }

    let mut rng = Rng::new(0);
    let mut lower_bound = floor;
    for round in 0..ROUNDS {
        let mut last_edge = 0;
        for _ in 0..3 + 4 * round {
            let partial = trees.grow();
            // Work on the class that is further from being ruled out.
            let mut focus = (i32::MIN, 0, 0);
            for class in &mut classes {
                if class.bound < path.length {
                    let (edge, last) = trees.last_edge(&class.ends);
                    let bound = class.parity.round_up((partial + edge).into(), tree::SHIFT);
                    class.bound = class.bound.max(bound as u32);
                    let goal =
                        (class.parity.below(path.length.into()) as i32).min(class.bound as i32 + 2);
                    let lack = (goal << tree::SHIFT) - (partial + edge);
                    if class.bound < path.length && lack > focus.0 {
                        focus = (lack, last, edge);
                    }
                }
            }
            lower_bound = classes[0].bound.min(classes[1].bound);
            if lower_bound >= path.length {
                return (path, path.length);
            }
            let (lack, last, edge) = focus;
            last_edge = edge;
            if !trees.step(last, (lack + 4) * 7 / 4) {
                // The tree is itself a route, as short as its class's bound.
                path = trees.as_path(stops);
            }
        }
        let guide = trees.guide(last_edge);
        let steps = shape.treasures as u32 * (2 + 5 * round) / 4;
        walk::improve::<S, V>(simd, stops, &guide, &mut path, lower_bound, steps, &mut rng);
        if lower_bound >= path.length {
            return (path, path.length);
        }
    }
    penalties.extend(trees.penalties());
    (path, lower_bound)
}
