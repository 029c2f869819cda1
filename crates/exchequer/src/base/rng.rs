//! A small random generator (SplitMix64). It is our own so that a seed means the same on every
//! platform and in every release.

use num_bigint::BigUint;

#[derive(Clone, Debug)]
pub(crate) struct Rng(u64);

impl Rng {
    pub(crate) const fn new(seed: u64) -> Self {
        Self(seed)
    }

    #[inline]
    pub(crate) const fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut z = self.0;
        z = (z ^ (z >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        z ^ (z >> 31)
    }

    /// A number in `0..bound`, with a bias of at most `bound / 2^64`.
    #[inline]
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.next()) * bound as u128) >> 64) as usize
    }

    /// A number in `[0, 1)`.
    pub(crate) fn fraction(&mut self) -> f64 {
        (self.next() >> 11) as f64 / (1u64 << 53) as f64
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for i in 1..items.len() {
            items.swap(i, self.below(i + 1));
        }
    }

    /// An index drawn with probability exactly proportional to its weight, if any has weight.
    pub(crate) fn weighted(&mut self, weights: &[BigUint]) -> Option<usize> {
        let total: BigUint = weights.iter().sum();
        let bits = total.bits();
        if bits == 0 {
            return None;
        }
        let words = bits.div_ceil(32);
        let ticket = loop {
            let digits = (0..words).map(|_| self.next() as u32).collect();
            let ticket = BigUint::new(digits) >> (words * 32 - bits);
            if ticket < total {
                break ticket;
            }
        };
        let mut passed = BigUint::ZERO;
        weights.iter().position(|weight| {
            passed += weight;
            ticket < passed
        })
    }
}
