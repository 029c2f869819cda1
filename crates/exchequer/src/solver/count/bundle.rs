//! Sixteen states of a sweep side by side, one to a lane, with tallies of any size.

use std::array::from_fn;

use fearless_simd::{mask32x16, prelude::*, u32x16, u64x8};
use num_bigint::BigUint;

use super::queue::Queue;
use super::tally::Ways;

pub(super) const LANES: usize = 16;
/// The excess of a state that is on no shortest route. Its tallies mean nothing.
pub(super) const DROPPED: u8 = u8::MAX;
/// The most ways for a leg: 63 such multiples of a limb add up within a word.
pub(super) const MAX_FACTOR: u32 = 1 << 26;

/// 32 bits of a number for each lane.
pub(super) type Limb = [u32; LANES];

const LOW_HALF: u64 = u32::MAX as u64;

/// Every other lane of a limb as words, and then the rest.
#[inline(always)]
fn words<S: Simd>(simd: S, limb: &Limb) -> [u64x8<S>; 2] {
    let pairs: u64x8<S> = u32x16::load_array_ref(simd, limb).bitcast();
    [pairs & LOW_HALF, pairs >> u32::BITS]
}

#[derive(Clone)]
pub(super) struct Bundle {
    /// The fewest moves to the end, less those that every route spends on these treasures.
    pub(super) excess: [u8; LANES],
    /// The limbs of the orders and of the routes, from the lowest.
    tallies: [Vec<Limb>; 2],
}

/// A bundle's part in a sum: its index, and what its orders and routes are multiplied by.
#[derive(Clone, Copy, Default)]
pub(super) struct Term {
    bundle: usize,
    factors: [Limb; 2],
}

impl Term {
    /// The `lanes` of a bundle, after a leg with so many `ways`.
    #[inline(always)]
    pub(super) fn new<S: Simd>(simd: S, bundle: usize, lanes: u64, ways: &Limb) -> Self {
        let lanes = mask32x16::from_bitmask(simd, lanes);
        let zero = u32x16::splat(simd, 0);
        let orders = lanes.select(u32x16::splat(simd, 1), zero);
        let routes = lanes.select(u32x16::load_array_ref(simd, ways), zero);
        Self { bundle, factors: [orders.to_array(), routes.to_array()] }
    }
}

impl Bundle {
    pub(super) const EMPTY: Self =
        Self { excess: [DROPPED; LANES], tallies: [Vec::new(), Vec::new()] };

    /// One way to make no moves, in the first lane.
    pub(super) fn unit() -> Self {
        let excess = from_fn(|lane| if lane == 0 { 0 } else { DROPPED });
        Self { excess, tallies: from_fn(|_| vec![[1; LANES]]) }
    }

    /// Makes the tallies a sum of multiples of those of some `bundles`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn set_sum<S: Simd>(&mut self, simd: S, terms: &[Term], bundles: &[Self]) {
        for (kind, limbs) in self.tallies.iter_mut().enumerate() {
            limbs.clear();
            let mut sums = [u64x8::splat(simd, 0); 2];
            let mut longest = 0;
            loop {
                for term in terms {
                    let tally = &bundles[term.bundle].tallies[kind];
                    longest = longest.max(tally.len());
                    if let Some(limb) = tally.get(limbs.len()) {
                        let (limb, factor) = (words(simd, limb), words(simd, &term.factors[kind]));
                        sums = [sums[0] + limb[0] * factor[0], sums[1] + limb[1] * factor[1]];
                    }
                }
                let limb: u32x16<S> = (sums[0] & LOW_HALF | sums[1] << u32::BITS).bitcast();
                limbs.push(limb.to_array());
                sums = [sums[0] >> u32::BITS, sums[1] >> u32::BITS];
                if limbs.len() >= longest && (sums[0] | sums[1]).simd_eq(0).all_true() {
                    break;
                }
            }
        }
    }

    /// Adds a member, given as a power of two, to each lane's set. Lanes that had it are lost.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn add_member(&mut self, member: usize) {
        match member {
            1 => self.shift::<1>(),
            2 => self.shift::<2>(),
            4 => self.shift::<4>(),
            _ => self.shift::<8>(),
        }
    }

    #[inline(always)]
    fn shift<const BY: usize>(&mut self) {
        let excess = self.excess;
        self.excess = from_fn(|lane| if lane & BY == 0 { DROPPED } else { excess[lane ^ BY] });
        for tally in &mut self.tallies {
            for limb in tally {
                let old = *limb;
                *limb = from_fn(|lane| old[lane & !BY]);
            }
        }
    }

    pub(super) fn ways(&self, lane: usize) -> Ways<BigUint> {
        let number =
            |limbs: &Vec<Limb>| BigUint::new(limbs.iter().map(|limb| limb[lane]).collect());
        Ways { orders: number(&self.tallies[0]), routes: number(&self.tallies[1]) }
    }
}

/// A bundle's excesses, and the number of limbs in each tally.
type Head = ([u8; LANES], [u8; 2]);

/// A queue of bundles, each in no more limbs than it needs.
#[derive(Default)]
pub(super) struct Bundles {
    heads: Queue<Head>,
    limbs: Queue<Limb>,
    pub(super) bytes: usize,
}

impl Bundles {
    #[inline(always)]
    pub(super) fn push(&mut self, bundle: &Bundle) {
        let is_empty = bundle.excess == Bundle::EMPTY.excess;
        let mut lengths = [0; 2];
        for (length, tally) in lengths.iter_mut().zip(&bundle.tallies).filter(|_| !is_empty) {
            *length = tally.len() as u8;
            self.bytes += size_of_val(&tally[..]);
            tally.iter().for_each(|&limb| self.limbs.push(limb));
        }
        self.heads.push((bundle.excess, lengths));
        self.bytes += size_of::<Head>();
    }

    #[inline(always)]
    pub(super) fn pop_into(&mut self, bundle: &mut Bundle) {
        let Some((excess, lengths)) = self.heads.pop() else { return };
        self.bytes -= size_of::<Head>();
        bundle.excess = excess;
        for (tally, length) in bundle.tallies.iter_mut().zip(lengths) {
            tally.clear();
            for _ in 0..length {
                tally.extend(self.limbs.peek());
                self.limbs.pop();
            }
            self.bytes -= size_of_val(&tally[..]);
        }
    }
}
