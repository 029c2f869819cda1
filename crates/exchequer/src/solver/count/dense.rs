//! The [sweep](super::sweep) for treasures that tie so often that bounds drop few sets. It takes
//! every set, and makes up for that by taking sixteen at a time.
//!
//! Four treasures are *minor*, and the rest *major*. A block is a set of major treasures, with a
//! lane for each set of minor ones, and has a [`Bundle`] for each first treasure. A leg from a major
//! treasure leads to a block of the next layer, lane for lane. One from a minor treasure leads to
//! other lanes of the same block.

use std::mem;

use fearless_simd::{Level, dispatch, prelude::*, u8x16};
use num_bigint::BigUint;

use super::bundle::{Bundle, Bundles, DROPPED, LANES, Limb, MAX_FACTOR, Sum};
use super::legs::Legs;
use super::tally::Ways;
use super::weights::Weights;
use crate::base::bits::{low_bits, ones};
use crate::engine::tsp::{Parity, Stops};
use crate::{Limits, Result};

pub(super) const MINORS: usize = LANES.ilog2() as usize;
/// Every order of the minor treasures is a subsequence of this.
const EVERY_ORDER: [usize; 12] = [0, 1, 2, 3, 0, 1, 2, 0, 3, 1, 0, 2];
/// About the bytes of a bundle in the widest layer, which has three limbs on a small board.
const BUNDLE_BYTES: f64 = 210.0;

/// The number of sets of this size.
pub(super) fn binomial(of: usize, size: usize) -> f64 {
    (0..size).fold(1.0, |sets, taken| sets * (of - taken) as f64 / (taken + 1) as f64)
}

/// Whether the layers are likely to fit in memory.
pub(super) fn fits(treasures: usize, limits: &Limits) -> bool {
    let majors = treasures.saturating_sub(MINORS);
    let size = majors.div_ceil(2);
    binomial(majors, size) * size as f64 * BUNDLE_BYTES <= limits.memory as f64
}

/// A leg from a treasure to a bundle.
#[derive(Clone)]
struct Edge {
    excess: u8,
    /// The treasures that could be in the way.
    between: u64,
    /// Those of them in the last block that took this leg, and the ways in each of its lanes.
    avoided: u64,
    ways: Limb,
}

/// Treasures go by their places, the minor ones first. After their bundles come one for the end,
/// and then one for each minor treasure's legs out of the minor ones.
pub(super) struct Dense<'s, 'a> {
    treasures: usize,
    /// The bit that the treasure in each place has outside this sweep.
    bits: Vec<usize>,
    /// The excess of a shortest route, and by its bit, that of the leg from the start to a treasure.
    slack: u8,
    openings: Vec<i64>,
    /// For each treasure, its edge to each bundle, and the set of those within the slack.
    edges: Vec<Vec<Edge>>,
    usable: Vec<u64>,
    legs: Option<&'s mut Legs<'a>>,
    weights: Weights<u64>,
    bundles: Vec<Bundle>,
    sum: Sum,
    gathered: Bundle,
}

impl<'s, 'a> Dense<'s, 'a> {
    /// For routes of `moves`, through more than [`MINORS`] treasures. `None` if the slack or the
    /// ways of a leg are too much for a lane.
    pub(super) fn new(
        stops: &Stops,
        moves: u32,
        mut legs: Option<&'s mut Legs<'a>>,
    ) -> Result<Option<Self>> {
        let treasures = stops.shape.treasures;
        // A leg's excess is what it costs over the shortest one to the same stop.
        let distance = |from, to| i64::from(stops.distance(from, to));
        let shortest = |to| {
            let others = stops.treasures().filter(|&from| from != to);
            others.map(|from| distance(from, to)).min().unwrap_or(0)
        };
        let mut openings: Vec<_> =
            stops.treasures().map(|to| distance(0, to) - shortest(to)).collect();
        let least = openings.iter().copied().min().unwrap_or(0);
        openings.iter_mut().for_each(|opening| *opening -= least);
        let spent: i64 = stops.treasures().chain([stops.end()]).map(shortest).sum();
        let slack = i64::from(moves) - least - spent;
        if slack >= DROPPED.into() {
            return Ok(None);
        }

        let is_usable =
            |from: usize, to: usize| distance(from + 1, to + 1) - shortest(to + 1) <= slack;
        let bits = minors_first(treasures, &is_usable);
        let targets: Vec<_> = bits.iter().map(|bit| bit + 1).chain([stops.end()]).collect();
        let parity = Parity::of(stops.shape, moves);
        let free = Edge { excess: 0, between: 0, avoided: 0, ways: [1; LANES] };
        let mut edges = vec![vec![free; treasures + 1 + MINORS]; treasures];
        let mut usable = vec![0; treasures];
        for (from, (edges, usable)) in
            targets.iter().copied().zip(edges.iter_mut().zip(&mut usable))
        {
            for (at, (&to, edge)) in targets.iter().zip(edges).enumerate() {
                let excess = distance(from, to) - shortest(to);
                let is_last = at == treasures;
                if from == to || excess > slack || is_last && stops.parity(from) != parity {
                    continue;
                }
                *usable |= 1 << at;
                edge.excess = excess as u8;
                let Some(legs) = legs.as_mut().filter(|_| to < stops.shape.squares()) else {
                    continue;
                };
                match u32::try_from(legs.ways(from, to, 0)?) {
                    Ok(ways) if ways <= MAX_FACTOR => edge.ways = [ways; LANES],
                    _ => return Ok(None),
                }
                let between = if is_last { 0 } else { legs.in_the_way(from, to, u64::MAX) };
                edge.between = bits.iter().rfold(0, |set, bit| set << 1 | between >> bit & 1);
                edge.avoided = if edge.between == 0 { 0 } else { u64::MAX };
            }
        }
        let mut bundles = vec![Bundle::EMPTY; treasures + 1 + MINORS];
        bundles[treasures] = Bundle::unit();
        Ok(Some(Self {
            treasures,
            bits,
            slack: slack as u8,
            openings,
            edges,
            usable,
            legs,
            weights: Weights::new(treasures),
            bundles,
            sum: Sum::default(),
            gathered: Bundle::EMPTY,
        }))
    }

    /// For each treasure, the ways on from it if it comes first. `None` if memory runs out.
    pub(super) fn run(
        mut self,
        level: Level,
        limits: &Limits,
    ) -> Result<Option<Vec<Ways<BigUint>>>> {
        if !dispatch!(level, simd => self.sweep(simd, limits))? {
            return Ok(None);
        }
        let mut onward = vec![Ways::default(); self.treasures];
        for (bundle, &bit) in self.bundles.iter().zip(&self.bits) {
            if i64::from(bundle.excess[LANES - 1]) + self.openings[bit] == i64::from(self.slack) {
                onward[bit] = bundle.ways(LANES - 1);
            }
        }
        Ok(Some(onward))
    }

    /// Leaves the bundles of the last block. Blocks come in the order of their sets, which adding a
    /// treasure keeps, so a layer is just a queue for each first treasure.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn sweep<S: Simd>(&mut self, simd: S, limits: &Limits) -> Result<bool> {
        let majors = low_bits(self.treasures) & !low_bits(MINORS);
        let queues = || (0..self.treasures).map(|_| Bundles::default()).collect::<Vec<_>>();
        let (mut layer, mut next) = (queues(), queues());
        let mut blocks = 0u64;
        for size in 0..=self.treasures - MINORS {
            let mut block = Some(low_bits(size));
            while let Some(set) = block.map(|set| set << MINORS).filter(|&set| set <= majors) {
                blocks += 1;
                if blocks.is_multiple_of(64) {
                    limits.check()?;
                    if layer.iter().chain(&next).map(|queue| queue.bytes).sum::<usize>()
                        > limits.memory
                    {
                        return Ok(false);
                    }
                }
                for first in ones(set) {
                    layer[first].pop_into(&mut self.bundles[first]);
                }
                let firsts = if size == 0 { 1 << self.treasures } else { set };
                self.fill_minors(simd, set, firsts)?;
                for from in ones(majors & !set) {
                    self.gather(simd, from, set, self.usable[from] & (firsts | low_bits(MINORS)))?;
                    next[from].push(&self.gathered);
                }
                block = next_of_its_size(set >> MINORS);
            }
            mem::swap(&mut layer, &mut next);
        }
        Ok(true)
    }

    /// Works out a block's bundles for the minor treasures, from those of its other `firsts`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn fill_minors<S: Simd>(&mut self, simd: S, set: u64, firsts: u64) -> Result<()> {
        let exits = self.treasures + 1;
        for minor in 0..MINORS {
            self.gather(simd, minor, set, self.usable[minor] & firsts)?;
            mem::swap(&mut self.bundles[exits + minor], &mut self.gathered);
            self.bundles[minor].excess = Bundle::EMPTY.excess;
        }
        let mut stale = low_bits(MINORS);
        for minor in EVERY_ORDER {
            if stale >> minor & 1 == 1 {
                let others = self.usable[minor] & low_bits(MINORS);
                self.gather(simd, minor, set, others | 1 << (exits + minor))?;
                self.gathered.add_member(1 << minor);
                mem::swap(&mut self.bundles[minor], &mut self.gathered);
                stale &= !(1 << minor);
                for other in 0..MINORS {
                    stale |= (self.usable[other] >> minor & 1) << other;
                }
            }
        }
        Ok(())
    }

    /// Sums up the shortest ways from a treasure through some bundles of the block of this `set`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn gather<S: Simd>(&mut self, simd: S, from: usize, set: u64, firsts: u64) -> Result<()> {
        let edges = &mut self.edges[from];
        let dropped = u8x16::splat(simd, DROPPED);
        let mut least = dropped;
        for first in ones(firsts) {
            least = least.min(through(simd, &edges[first], &self.bundles[first]));
        }
        let kept = least.simd_le(self.slack);
        self.gathered.excess = kept.select(least, dropped).to_array();

        for first in ones(firsts) {
            let edge = &mut edges[first];
            let ties =
                (through(simd, edge, &self.bundles[first]).simd_eq(least) & kept).to_bitmask();
            if ties != 0 {
                if edge.between & set != edge.avoided {
                    edge.avoid(set, [from, first], &self.bits, &mut self.weights, &mut self.legs)?;
                }
                self.sum.add(simd, &self.bundles[first], ties, &edge.ways);
            }
        }
        self.sum.carry_into(simd, &mut self.gathered);
        Ok(())
    }
}

impl Edge {
    /// Counts the ways around the treasures of each lane of a block.
    #[inline(never)]
    fn avoid(
        &mut self,
        set: u64,
        pair: [usize; 2],
        bits: &[usize],
        weights: &mut Weights<u64>,
        legs: &mut Option<&mut Legs>,
    ) -> Result<()> {
        self.avoided = self.between & set;
        let pair = pair.map(|place| bits[place]);
        for lane in 0..LANES {
            let alike = lane & self.between as usize;
            self.ways[lane] = if alike == lane {
                let avoided =
                    ones(self.avoided | lane as u64).fold(0, |set, at| set | 1 << bits[at]);
                // No more than with nothing in the way, which is known to fit.
                weights.get(legs, pair, avoided)?.map_or(0, |&ways| ways as u32)
            } else {
                self.ways[alike]
            };
        }
        Ok(())
    }
}

/// The treasures' bits, from those that make the best minor ones. A leg to or from a minor treasure
/// fills only half of its lanes, and one between two of them is taken several times in each block.
fn minors_first(treasures: usize, is_usable: &dyn Fn(usize, usize) -> bool) -> Vec<usize> {
    let mut bits: Vec<_> = (0..treasures).collect();
    for place in 0..MINORS {
        let legs = |bit: usize, others: &[usize]| {
            others.iter().filter(|&&other| is_usable(bit, other) || is_usable(other, bit)).count()
        };
        let cost = |&at: &usize| (legs(bits[at], &bits[..place]), legs(bits[at], &bits));
        let best = (place..treasures).min_by_key(cost).unwrap_or(place);
        bits.swap(place, best);
    }
    bits
}

#[inline(always)]
fn through<S: Simd>(simd: S, edge: &Edge, bundle: &Bundle) -> u8x16<S> {
    u8x16::load_array_ref(simd, &bundle.excess).saturating_add(edge.excess)
}

/// The next larger number with as many bits set, by Gosper's method (HAKMEM 175).
fn next_of_its_size(set: u64) -> Option<u64> {
    let carried = set + (set & set.wrapping_neg());
    (set != 0).then(|| carried | (set ^ carried) >> 2 >> set.trailing_zeros())
}
