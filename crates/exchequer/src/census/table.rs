//! The Held-Karp dynamic programme for 64 sets at once, one to each byte of a vector.
//!
//! The treasures are placed one at a time, and each adds only the entries that depend on it, so
//! sets that begin alike share that work. A *head* is the shortest path from the start through a
//! subset to one of its members, and a *tail* the same from the end. Once all but one treasure are
//! placed, a head and a tail that share them out make a route with a *gap*, and only the best route
//! for each gap matters. The last treasure then tries each gap: K² sums in place of K² 2^K.
//!
//! Every length is cut off at [`FAR`], so no sum of two overflows. As in `engine/tsp/small`, a debug
//! build leaves the larger kernels out of line.
//!
//! Source: Held and Karp, "A dynamic programming approach to sequencing problems" (1962).

use fearless_simd::{prelude::*, u8x64};

use super::batch::LANES;
use super::sets::{above, binomial};
use super::terrain::FAR;
use crate::base::bits::{low_bits, ones};

/// Past this many, a table that doubles with each treasure gains little on solving each set.
pub(super) const MAX_TREASURES: usize = 13;

/// Stops are numbered by the treasures' places, and then these two.
pub(super) const START: usize = MAX_TREASURES;
pub(super) const END: usize = MAX_TREASURES + 1;
/// A power of two, so that a remainder can stand in for a check of an index.
const STOPS: usize = 16;

/// A number for each lane, on one cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Lanes(pub(super) [u8; LANES]);

impl Lanes {
    pub(super) const ZERO: Self = Self([0; LANES]);

    #[inline(always)]
    pub(super) fn load<S: Simd>(&self, simd: S) -> u8x64<S> {
        u8x64::load_array_ref(simd, &self.0)
    }

    #[inline(always)]
    pub(super) fn of<S: Simd>(vector: u8x64<S>) -> Self {
        let mut lanes = Self::ZERO;
        vector.store_array(&mut lanes.0);
        lanes
    }
}

/// The shortest paths through a subset that stop on one of its members.
#[derive(Clone, Copy)]
struct Paths {
    head: Lanes,
    tail: Lanes,
}

/// The same for every member of a subset, in registers.
struct Loaded<S: Simd, const SIZE: usize> {
    members: [usize; SIZE],
    heads: [u8x64<S>; SIZE],
    tails: [u8x64<S>; SIZE],
}

pub(super) struct Table {
    pub(super) treasures: usize,
    start: usize,
    end: usize,
    /// The places that subsets are made of: all but the last, and but the start of a loop.
    inner: u64,
    /// Those subsets by size, each size in rising order.
    layers: Vec<Vec<u64>>,
    /// Where the members of each subset begin among the paths.
    offsets: Vec<usize>,
    paths: Vec<Paths>,
    /// The moves between two stops.
    legs: Box<[[Lanes; STOPS]; STOPS]>,
    /// The shortest route on which two treasures are neighbours, less the leg between them.
    gaps: Box<[[Lanes; STOPS]; STOPS]>,
}

/// About how many sums of vectors it takes to put one of so many treasures in its place.
pub(super) fn sums(place: usize, treasures: usize) -> f64 {
    let heads = |size: usize| (binomial(size, 2) << size) as f64 / 2.0;
    let new_paths = 2.0 * (heads(place + 1) - heads(place));
    match treasures - place {
        1 => binomial(place + 3, 2) as f64,
        2 => new_paths + heads(place + 1),
        _ => new_paths,
    }
}

impl Table {
    /// In a loop the first treasure is both the start and the end.
    pub(super) fn new(treasures: usize, is_loop: bool) -> Self {
        debug_assert!((1..=MAX_TREASURES).contains(&treasures));
        let inner = low_bits(treasures - 1) & !u64::from(is_loop);
        let mut layers = vec![Vec::new(); treasures];
        let mut offsets = vec![0; 1 << (treasures - 1)];
        let mut entries = 0;
        for set in (0..=inner).filter(|set| set & !inner == 0) {
            layers[set.count_ones() as usize].push(set);
        }
        for &set in layers.iter().flatten() {
            offsets[set as usize] = entries;
            entries += set.count_ones() as usize;
        }
        Self {
            treasures,
            start: if is_loop { 0 } else { START },
            end: if is_loop { 0 } else { END },
            inner,
            layers,
            offsets,
            paths: vec![Paths { head: Lanes::ZERO, tail: Lanes::ZERO }; entries],
            legs: Box::new([[Lanes::ZERO; STOPS]; STOPS]),
            gaps: Box::new([[Lanes::ZERO; STOPS]; STOPS]),
        }
    }

    /// Gives the moves from a treasure to an earlier one, the start or the end.
    #[inline(always)]
    pub(super) fn set_leg(&mut self, place: usize, stop: usize, moves: Lanes) {
        self.legs[place % STOPS][stop % STOPS] = moves;
    }

    /// Takes in a treasure other than the last, once its legs are set.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn add<S: Simd>(&mut self, simd: S, place: usize) {
        if self.inner >> place & 1 == 0 {
            return;
        }
        for earlier in 0..place {
            self.legs[earlier][place] = self.legs[place][earlier];
        }
        let legs = &self.legs[place];
        self.paths[self.offsets[1 << place]] =
            Paths { head: legs[self.start], tail: legs[self.end] };
        // With the size a constant, a subset's paths stay in registers.
        macro_rules! for_sizes {
            ($kernel:ident $arguments:tt: $($size:literal)+) => {
                $(self.$kernel::<S, $size> $arguments;)+
            };
        }
        for_sizes!(extend(simd, place): 1 2 3 4 5 6 7 8 9 10 11);
        if place + 2 == self.treasures {
            for row in &mut self.gaps[..=place] {
                row[..=place].fill(Lanes([FAR; LANES]));
            }
            for_sizes!(join(simd): 1 2 3 4 5 6);
            self.fold_gaps(simd);
        }
    }

    /// The shortest route, once the last treasure's legs are set.
    #[inline(always)]
    pub(super) fn length<S: Simd>(&self, simd: S) -> Lanes {
        let legs = &self.legs[self.treasures - 1];
        let from_start = legs[self.start].load(simd);
        let to_end = legs[self.end].load(simd);
        let far = u8x64::splat(simd, FAR);
        if self.inner == 0 {
            return Lanes::of(far.min(from_start + to_end));
        }
        let mut least = far;
        for (a, paths) in ones(self.inner).zip(self.paths_of(self.inner)) {
            // The route but for the leg between the last treasure and `a`.
            let mut rest = far.min(from_start + paths.tail.load(simd));
            rest = rest.min(paths.head.load(simd) + to_end);
            for b in ones(above(self.inner, a)) {
                let gap = self.gaps[a % STOPS][b % STOPS].load(simd);
                rest = rest.min(gap + legs[b % STOPS].load(simd));
            }
            least = least.min(rest + legs[a % STOPS].load(simd));
        }
        Lanes::of(least)
    }

    #[inline(always)]
    fn paths_of(&self, set: u64) -> &[Paths] {
        &self.paths[self.offsets[set as usize]..]
    }

    #[inline(always)]
    fn load<S: Simd, const SIZE: usize>(&self, simd: S, mut set: u64) -> Loaded<S, SIZE> {
        let paths = &self.paths_of(set)[..SIZE];
        let blank = [u8x64::splat(simd, 0); SIZE];
        let mut loaded = Loaded { members: [0; SIZE], heads: blank, tails: blank };
        for at in 0..SIZE {
            loaded.members[at] = set.trailing_zeros() as usize % STOPS;
            loaded.heads[at] = paths[at].head.load(simd);
            loaded.tails[at] = paths[at].tail.load(simd);
            set &= set - 1;
        }
        loaded
    }

    /// Lengthens the paths through subsets of one size, wherever that takes in the newest treasure.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn extend<S: Simd, const SIZE: usize>(&mut self, simd: S, newest: usize) {
        let placed = self.inner & low_bits(newest + 1);
        if SIZE >= placed.count_ones() as usize {
            return;
        }
        for at in 0..self.layers[SIZE].len() {
            let set = self.layers[SIZE][at];
            if set > placed {
                break;
            }
            let Loaded { members, heads, tails } = self.load::<S, SIZE>(simd, set);
            for next in ones(if set >> newest == 1 { placed ^ set } else { 1 << newest }) {
                let legs = &self.legs[next % STOPS];
                let mut head = u8x64::splat(simd, FAR);
                let mut tail = head;
                for member in 0..SIZE {
                    let leg = legs[members[member]].load(simd);
                    head = head.min(heads[member] + leg);
                    tail = tail.min(tails[member] + leg);
                }
                let rank = (set & ((1 << next) - 1)).count_ones() as usize;
                self.paths[self.offsets[set as usize | 1 << next] + rank] =
                    Paths { head: Lanes::of(head), tail: Lanes::of(tail) };
            }
        }
    }

    /// Tries each way to share the treasures out in which the smaller share has this size.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn join<S: Simd, const SIZE: usize>(&mut self, simd: S) {
        let all = self.inner.count_ones() as usize;
        if 2 * SIZE > all {
            return;
        }
        let layer = &self.layers[SIZE];
        // Of equal shares, the second half are the complements of the first.
        for &set in if 2 * SIZE == all { &layer[..layer.len() / 2] } else { layer } {
            let Loaded { members, heads, tails } = self.load::<S, SIZE>(simd, set);
            let others = self.inner ^ set;
            for (other, paths) in ones(others).zip(&self.paths[self.offsets[others as usize]..]) {
                let head = paths.head.load(simd);
                let tail = paths.tail.load(simd);
                let gaps = &mut self.gaps[other % STOPS];
                for member in 0..SIZE {
                    let route = (heads[member] + tail).min(head + tails[member]);
                    let gap = &mut gaps[members[member]];
                    *gap = Lanes::of(route.min(gap.load(simd)));
                }
            }
        }
    }

    /// Leaves each gap under its lower treasure first.
    #[inline(always)]
    fn fold_gaps<S: Simd>(&mut self, simd: S) {
        for a in ones(self.inner) {
            for b in ones(above(self.inner, a)) {
                let least = self.gaps[a][b].load(simd).min(self.gaps[b][a].load(simd));
                self.gaps[a][b] = Lanes::of(least);
            }
        }
    }
}
