//! Sixteen states of a sweep side by side, one to a lane, with tallies of any size.

use std::array::from_fn;
use std::mem;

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
fn words<S: Simd>(limb: u32x16<S>) -> [u64x8<S>; 2] {
    let pairs: u64x8<S> = limb.bitcast();
    [pairs & LOW_HALF, pairs >> u32::BITS]
}

/// The inverse of [`words`].
#[inline(always)]
fn low_halves<S: Simd>([even, odd]: [u64x8<S>; 2]) -> Limb {
    (even & LOW_HALF | odd << u32::BITS).bitcast::<u32x16<S>>().to_array()
}

#[derive(Clone)]
pub(super) struct Bundle {
    /// The fewest moves to the end, less those that every route spends on these treasures.
    pub(super) excess: [u8; LANES],
    /// The limbs of the orders and of the routes, from the lowest.
    tallies: [Vec<Limb>; 2],
}

/// A sum of multiples of bundles' tallies, whose carries are not yet made.
#[derive(Default)]
pub(super) struct Sum {
    /// The [`words`] of each limb of the orders and of the routes. Those not in use are zero.
    words: [Vec<[[u64; LANES / 2]; 2]>; 2],
    used: [usize; 2],
}

impl Sum {
    /// Adds some `lanes` of a bundle, after a leg with so many `ways`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn add<S: Simd>(&mut self, simd: S, bundle: &Bundle, lanes: u64, ways: &Limb) {
        let lanes = mask32x16::from_bitmask(simd, lanes);
        let zero = u32x16::splat(simd, 0);
        self.add_multiple(0, bundle, lanes.select(u32x16::splat(simd, 1), zero));
        self.add_multiple(1, bundle, lanes.select(u32x16::load_array_ref(simd, ways), zero));
    }

    #[inline(always)]
    fn add_multiple<S: Simd>(&mut self, kind: usize, bundle: &Bundle, factor: u32x16<S>) {
        let (simd, tally) = (factor.simd, &bundle.tallies[kind]);
        if tally.len() > self.used[kind] {
            self.used[kind] = tally.len();
            if tally.len() > self.words[kind].len() {
                self.words[kind].resize(tally.len(), Default::default());
            }
        }
        let factor = words(factor);
        for (sum, limb) in self.words[kind].iter_mut().zip(tally) {
            let limb = words(u32x16::load_array_ref(simd, limb));
            for half in 0..2 {
                let more = u64x8::load_array_ref(simd, &sum[half]) + limb[half] * factor[half];
                more.store_array(&mut sum[half]);
            }
        }
    }

    /// Makes the carries, and moves the sum into a bundle's tallies.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn carry_into<S: Simd>(&mut self, simd: S, bundle: &mut Bundle) {
        for (kind, limbs) in bundle.tallies.iter_mut().enumerate() {
            limbs.clear();
            let mut carry = [u64x8::splat(simd, 0); 2];
            for sum in &mut self.words[kind][..mem::take(&mut self.used[kind])] {
                let [even, odd] = mem::take(sum);
                let even = carry[0] + u64x8::load_array(simd, even);
                let odd = carry[1] + u64x8::load_array(simd, odd);
                limbs.push(low_halves([even, odd]));
                carry = [even >> u32::BITS, odd >> u32::BITS];
            }
            if (carry[0] | carry[1]).simd_eq(0).any_false() {
                limbs.push(low_halves(carry));
            }
        }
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
