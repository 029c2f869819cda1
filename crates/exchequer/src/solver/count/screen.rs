//! Which states a set of treasures leads to: the fewest moves from each treasure outside it, and
//! whether a shortest route can come that way. Each treasure has a lane of a vector.
//!
//! What comes before the set is a path from the start through all the other treasures. Two bounds
//! on it drop states: one from each treasure's two cheapest edges, and one from a spanning tree.

use fearless_simd::{i32x16, mask32x16, prelude::*};

use super::layer::{First, MAX_TREASURES};
use crate::base::bits::ones;
use crate::engine::tsp::{PENALTY_SHIFT, Stops};

const LANES: usize = 16;
const VECTORS: usize = MAX_TREASURES.div_ceil(LANES);
/// A number for each treasure.
type Row = [[i32; LANES]; VECTORS];

/// Bounds are scaled so that a whole route has this many bits, and no sum overflows a lane.
const ROUTE_BITS: u32 = 20;
/// More than any edge costs, with its penalties.
const FAR: i32 = 4 << ROUTE_BITS;
/// The low bits of an edge's cost that name its treasure, as a tree is grown.
const NAME_BITS: u32 = 6;

/// The tree is dear, so it is grown only while it drops one state for so many that it keeps,
const KEPT_PER_DROPPED: i32 = 8;
/// going by about so many states,
const MEMORY: i32 = 4096;
/// and otherwise for one set in so many, to see whether that has changed.
const SAMPLE: u32 = 32;

pub(super) struct Screen {
    vectors: usize,
    /// The moves between treasures.
    distances: Vec<Row>,
    scale: Scale,
    /// The moves of a shortest route.
    moves: i32,
    costs: Costs,
    /// Positive while the tree earns its time.
    credit: i32,
    skipped: u32,
    /// The fewest moves from each treasure through the last set screened.
    fewest: Row,
}

/// The unit of the bounds: `2^(down - up)` moves. Rounding down keeps them bounds.
#[derive(Clone, Copy)]
struct Scale {
    up: u32,
    down: u32,
}

impl Scale {
    fn of(self, moves: u32) -> i32 {
        (moves << self.up >> self.down) as i32
    }
}

/// The edges' costs, with a penalty added for each treasure that they touch. Any penalties give
/// valid bounds, since a path has two edges at every treasure but its last.
struct Costs {
    between: Vec<Row>,
    from_start: Row,
    penalties: Row,
}

fn row(stops: &Stops, value: &dyn Fn(usize) -> i32) -> Row {
    let mut row = [[0; LANES]; VECTORS];
    for (lane, stop) in row.as_flattened_mut().iter_mut().zip(stops.treasures()) {
        *lane = value(stop);
    }
    row
}

impl Costs {
    fn new(stops: &Stops, scale: Scale, penalty: &dyn Fn(usize) -> i32) -> Self {
        let penalties = row(stops, penalty);
        let penalty = |stop: usize| penalties.as_flattened()[stop - 1];
        let cost = |from, to| scale.of(stops.distance(from, to)) + penalty(to);
        let between =
            |from| row(stops, &|to| if from == to { FAR } else { cost(from, to) + penalty(from) });
        Self {
            between: stops.treasures().map(between).collect(),
            from_start: row(stops, &|to| cost(0, to)),
            penalties,
        }
    }
}

#[inline(always)]
fn load<S: Simd>(simd: S, row: &Row, vector: usize) -> i32x16<S> {
    i32x16::load_array_ref(simd, &row[vector])
}

#[inline(always)]
fn members<S: Simd>(simd: S, set: u64, vector: usize) -> mask32x16<S> {
    mask32x16::from_bitmask(simd, set >> (LANES * vector))
}

impl Screen {
    /// For routes of `moves`. The `penalties` are those of the 1-tree bound.
    pub(super) fn new(stops: &Stops, moves: u32, penalties: &[i64]) -> Self {
        let bits = u32::BITS - moves.leading_zeros();
        let scale =
            Scale { up: ROUTE_BITS.saturating_sub(bits), down: bits.saturating_sub(ROUTE_BITS) };
        let most = i64::from(moves) << PENALTY_SHIFT;
        let scaled = |penalty: i64| {
            (penalty.clamp(-most, most) << scale.up >> (scale.down + PENALTY_SHIFT)) as i32
        };
        let distances = |from| row(stops, &|to| stops.distance(from, to) as i32);
        Self {
            vectors: stops.shape.treasures.div_ceil(LANES),
            distances: stops.treasures().map(distances).collect(),
            scale,
            moves: moves as i32,
            costs: Costs::new(stops, scale, &|stop| scaled(penalties[stop])),
            credit: MEMORY,
            skipped: 0,
            fewest: [[0; LANES]; VECTORS],
        }
    }

    /// Those of the treasures `before` a set that may come just before it, given its states.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn admit<S: Simd>(&mut self, simd: S, before: u64, firsts: &[First]) -> u64 {
        let mut near = 0;
        for vector in self.vectors() {
            let mut fewest = i32x16::splat(simd, self.moves + 1);
            for &first in firsts {
                fewest = fewest.min(self.through(simd, first, vector));
            }
            fewest.store_array(&mut self.fewest[vector]);
            near |= fewest.simd_le(self.moves).to_bitmask() << (LANES * vector);
        }
        let admitted = before & near & self.admit_by_pairs(simd, before);
        if admitted == 0 {
            return 0;
        }
        if self.credit < 0 {
            self.skipped = (self.skipped + 1) % SAMPLE;
            if self.skipped != 0 {
                return admitted;
            }
        }
        let kept = admitted & self.admit_by_tree(simd, before);
        let earned = KEPT_PER_DROPPED * (admitted ^ kept).count_ones() as i32;
        self.credit = (self.credit + earned - kept.count_ones() as i32).clamp(-MEMORY / 16, MEMORY);
        kept
    }

    /// The fewest moves from an admitted treasure to the end.
    #[inline(always)]
    pub(super) fn fewest(&self, bit: usize) -> u32 {
        self.fewest.as_flattened()[bit] as u32
    }

    /// The treasures that make their fewest moves by way of this state.
    #[inline(always)]
    pub(super) fn ties<S: Simd>(&self, simd: S, first: First) -> u64 {
        let mut ties = 0;
        for vector in self.vectors() {
            let tie = self.through(simd, first, vector).simd_eq(load(simd, &self.fewest, vector));
            ties |= tie.to_bitmask() << (LANES * vector);
        }
        ties
    }

    #[inline(always)]
    fn vectors(&self) -> std::ops::Range<usize> {
        0..self.vectors.min(VECTORS)
    }

    #[inline(always)]
    fn through<S: Simd>(&self, simd: S, first: First, vector: usize) -> i32x16<S> {
        load(simd, &self.distances[first.bit as usize], vector) + first.moves as i32
    }

    /// What each treasure leaves for the path to it, less its penalty.
    #[inline(always)]
    fn spare<S: Simd>(&self, simd: S, vector: usize) -> i32x16<S> {
        let onward = load(simd, &self.fewest, vector) << self.scale.up >> self.scale.down;
        let whole = i32x16::splat(simd, self.scale.of(self.moves as u32));
        whole - onward - load(simd, &self.costs.penalties, vector)
    }

    /// Each edge has two ends, so twice a path's cost is at least the sum of every treasure's two
    /// cheapest edges. But the last has no second edge, and the first has the start's in its place.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn admit_by_pairs<S: Simd>(&self, simd: S, set: u64) -> u64 {
        let costs = &self.costs;
        let far = i32x16::splat(simd, FAR);
        let zero = i32x16::splat(simd, 0);
        let (mut sum, mut opening) = (zero, far + far);
        let mut allowed = [zero; VECTORS];
        for vector in self.vectors() {
            let (mut least, mut second) = (far, far);
            for bit in ones(set) {
                let cost = load(simd, &costs.between[bit], vector);
                second = second.min(least.max(cost));
                least = least.min(cost);
            }
            let inside = members(simd, set, vector);
            sum +=
                inside.select(least + second - (load(simd, &costs.penalties, vector) << 2), zero);
            let from_start = (load(simd, &costs.from_start, vector) << 1) - second;
            opening = opening.min(inside.select(from_start, opening));
            allowed[vector] = (self.spare(simd, vector) << 1) + second;
        }
        let bound = sum.reduce_sum() + opening.reduce_min();
        let mut admitted = 0;
        for vector in self.vectors() {
            admitted |= allowed[vector].simd_ge(bound).to_bitmask() << (LANES * vector);
        }
        admitted
    }

    /// A path is an edge from the start and a tree on the set, so it costs at least the cheapest
    /// of each. The tree is grown by Prim's method.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn admit_by_tree<S: Simd>(&self, simd: S, set: u64) -> u64 {
        let costs = &self.costs;
        let never = i32x16::splat(simd, i32::MAX);
        let zero = i32x16::splat(simd, 0);
        let lanes = i32x16::from_fn(simd, |lane| lane as i32);
        let (mut penalties, mut opening) = (zero, never);
        // A floor of `never` keeps out a treasure that is not waiting to join the tree.
        let mut floors = [never; VECTORS];
        for vector in self.vectors() {
            let inside = members(simd, set, vector);
            penalties += inside.select(load(simd, &costs.penalties, vector), zero);
            opening = opening.min(inside.select(load(simd, &costs.from_start, vector), never));
            floors[vector] = inside.select(i32x16::splat(simd, i32::MIN), never);
        }
        let mut bound = opening.reduce_min() - 2 * penalties.reduce_sum();
        let mut cheapest = [never; VECTORS];
        let mut newest = set.trailing_zeros() as i32;
        for _ in 1..set.count_ones() {
            let mut least = never;
            for vector in self.vectors() {
                let names = lanes + (LANES * vector) as i32;
                let edges =
                    load(simd, &costs.between[newest as usize], vector) << NAME_BITS | names;
                floors[vector] = names.simd_eq(newest).select(never, floors[vector]);
                cheapest[vector] = cheapest[vector].min(edges).max(floors[vector]);
                least = least.min(cheapest[vector]);
            }
            let edge = least.reduce_min();
            bound += edge >> NAME_BITS;
            newest = edge & ((1 << NAME_BITS) - 1);
        }
        let mut admitted = 0;
        for vector in self.vectors() {
            let is_enough = self.spare(simd, vector).simd_ge(bound);
            admitted |= is_enough.to_bitmask() << (LANES * vector);
        }
        admitted
    }
}
