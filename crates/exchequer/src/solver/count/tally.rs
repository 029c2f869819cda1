//! Numbers to count in: compact kinds that may overflow, and a roomy one that can't.

use num_bigint::BigUint;

pub(crate) trait Tally: Clone + Default {
    fn from_big(number: &BigUint) -> Option<Self>;
    fn to_big(&self) -> BigUint;
    /// `None` if the sum overflows.
    fn add(&mut self, other: &Self) -> Option<()>;
    /// Adds `a * b`. `None` if that overflows.
    fn add_product(&mut self, a: &Self, b: &Self) -> Option<()>;
    /// The memory that it takes outside itself.
    fn heap_bytes(&self) -> usize {
        0
    }
}

/// The orders of some treasures, and the routes that take them in those orders.
#[derive(Clone, Default)]
pub(super) struct Ways<T> {
    pub(super) orders: T,
    pub(super) routes: T,
}

impl<T: Tally> Ways<T> {
    /// Adds those that make a leg in one of `leg` ways, and go `onward`. `None` if that overflows.
    #[inline(always)]
    pub(super) fn add_through(&mut self, leg: &T, onward: &Self) -> Option<()> {
        self.orders.add(&onward.orders)?;
        self.routes.add_product(leg, &onward.routes)
    }

    pub(super) fn widened<U: From<T>>(self) -> Ways<U> {
        Ways { orders: self.orders.into(), routes: self.routes.into() }
    }

    #[inline(always)]
    pub(super) fn heap_bytes(&self) -> usize {
        self.orders.heap_bytes() + self.routes.heap_bytes()
    }
}

impl Tally for u64 {
    fn from_big(number: &BigUint) -> Option<Self> {
        number.try_into().ok()
    }

    fn to_big(&self) -> BigUint {
        (*self).into()
    }

    #[inline(always)]
    fn add(&mut self, other: &Self) -> Option<()> {
        self.checked_add(*other).map(|sum| *self = sum)
    }

    #[inline(always)]
    fn add_product(&mut self, a: &Self, b: &Self) -> Option<()> {
        self.add(&a.checked_mul(*b)?)
    }
}

/// 128 bits, as two words so that a table's entries need no padding.
#[derive(Clone, Copy, Default)]
pub(crate) struct Wide([u64; 2]);

impl Wide {
    #[inline(always)]
    fn get(self) -> u128 {
        u128::from(self.0[1]) << 64 | u128::from(self.0[0])
    }

    #[inline(always)]
    fn of(number: u128) -> Self {
        Self([number as u64, (number >> 64) as u64])
    }
}

impl From<u64> for Wide {
    fn from(number: u64) -> Self {
        Self([number, 0])
    }
}

impl From<Wide> for BigUint {
    fn from(number: Wide) -> Self {
        number.to_big()
    }
}

impl Tally for Wide {
    fn from_big(number: &BigUint) -> Option<Self> {
        number.try_into().ok().map(Self::of)
    }

    fn to_big(&self) -> BigUint {
        self.get().into()
    }

    #[inline(always)]
    fn add(&mut self, other: &Self) -> Option<()> {
        self.get().checked_add(other.get()).map(|sum| *self = Self::of(sum))
    }

    #[inline(always)]
    fn add_product(&mut self, a: &Self, b: &Self) -> Option<()> {
        let product = match (a.0, b.0) {
            ([a, 0], [b, 0]) => u128::from(a) * u128::from(b),
            _ => a.get().checked_mul(b.get())?,
        };
        *self = Self::of(self.get().checked_add(product)?);
        Some(())
    }
}

impl Tally for BigUint {
    fn from_big(number: &BigUint) -> Option<Self> {
        Some(number.clone())
    }

    fn to_big(&self) -> BigUint {
        self.clone()
    }

    fn add(&mut self, other: &Self) -> Option<()> {
        *self += other;
        Some(())
    }

    fn add_product(&mut self, a: &Self, b: &Self) -> Option<()> {
        *self += a * b;
        Some(())
    }

    fn heap_bytes(&self) -> usize {
        32 + self.bits() as usize / 4
    }
}
