//! Distances as bytes, one row to a vector.

use fearless_simd::{Level, dispatch, prelude::*, u8x16, u8x32, u8x64};

use super::lanes::Lanes;
use crate::base::bits::low_bits;
use crate::engine::tsp::stops::{Finish, Shape, Stops};

/// The longest distance that the byte and 16-bit kernels have room for.
pub(super) const MAX_DISTANCE: u8 = 15;
/// The end of an open route. No vector has this lane, so a shuffle reads its distance as zero.
pub(super) const NOWHERE: u8 = 64;

/// The byte twin of [`Stops`], for up to 64 stops. Lanes past the last stop mean nothing.
#[repr(align(64))]
pub(crate) struct SmallStops {
    pub(super) rows: [[u8; 64]; 65],
    pub(super) shape: Shape,
    /// The stop that routes end on.
    pub(super) end: u8,
}

impl SmallStops {
    #[inline(always)]
    pub(crate) fn zeroed(shape: Shape) -> Self {
        let end = match shape.finish {
            Finish::Anywhere => NOWHERE,
            Finish::Start => 0,
            Finish::Fixed => shape.treasures as u8 + 1,
        };
        // As a constant it is filled in place; otherwise it may be built row by row, and then copied.
        Self { rows: const { [[0; 64]; 65] }, shape, end }
    }

    /// Takes the distances between `squares` from a table of a whole 64-square board.
    pub(crate) fn gather(&mut self, level: Level, table: &[[u8; 64]; 64], squares: &[u8; 64]) {
        #[inline(always)]
        fn gather_rows<S: Simd, V: Lanes<S>>(
            simd: S,
            stops: &mut SmallStops,
            table: &[[u8; 64]; 64],
            squares: &[u8; 64],
        ) {
            let wanted = u8x64::load_array_ref(simd, squares);
            for (row, &square) in stops.rows.iter_mut().zip(&squares[..stops.shape.squares()]) {
                let all = u8x64::load_array_ref(simd, &table[usize::from(square % 64)]);
                row[..V::LEN].copy_from_slice(&all.swizzle_dyn(wanted).as_slice()[..V::LEN]);
            }
        }
        dispatch!(level, simd => match self.shape.squares() {
            0..=16 => gather_rows::<_, u8x16<_>>(simd, self, table, squares),
            17..=32 => gather_rows::<_, u8x32<_>>(simd, self, table, squares),
            _ => gather_rows::<_, u8x64<_>>(simd, self, table, squares),
        });
    }

    /// The same stops as bytes, if they are few and near enough.
    pub(crate) fn narrowed(stops: &Stops) -> Option<Self> {
        let squares = stops.shape.squares();
        if squares > 64 {
            return None;
        }
        let mut small = Self::zeroed(stops.shape);
        for from in 0..squares {
            for (byte, &distance) in small.rows[from].iter_mut().zip(&stops.row(from)[..squares]) {
                *byte = u8::try_from(distance).ok().filter(|&byte| byte <= MAX_DISTANCE)?;
            }
        }
        Some(small)
    }

    pub(crate) fn widened(&self) -> Stops {
        Stops::from_fn(self.shape, |from, to| self.rows[from][to].into())
    }

    /// The lanes that hold treasures, as bits.
    #[inline(always)]
    pub(super) fn treasure_lanes(&self) -> u64 {
        low_bits(self.shape.treasures) << 1
    }

    /// The lanes of the treasures that are an odd number of moves from the start.
    #[inline(always)]
    pub(super) fn odd_treasures<S: Simd, V: Lanes<S>>(&self, simd: S) -> u64 {
        (self.row::<S, V>(simd, 0) & 1).simd_eq(1).to_bitmask() & self.treasure_lanes()
    }

    #[inline(always)]
    pub(super) fn row<S: Simd, V: Lanes<S>>(&self, simd: S, stop: u8) -> V {
        V::from_slice(simd, &self.rows[usize::from(stop.min(NOWHERE))][..V::LEN])
    }

    #[inline(always)]
    pub(super) fn distance(&self, from: u8, to: u8) -> u8 {
        self.rows[usize::from(to)].get(usize::from(from)).copied().unwrap_or(0)
    }
}

/// A route through small stops: stop 0, the treasures in order, and the end in every lane left.
#[derive(Clone, Copy, Debug)]
pub(super) struct Path {
    pub(super) stops: [u8; 64],
    pub(super) length: u32,
}

impl Path {
    /// A path whose treasures and length are still to be filled in.
    #[inline(always)]
    pub(super) fn blank(stops: &SmallStops) -> Self {
        let mut path = Self { stops: [stops.end; 64], length: 0 };
        path.stops[0] = 0;
        path
    }

    pub(super) fn order(&self, shape: Shape) -> Vec<u32> {
        self.stops[1..=shape.treasures].iter().map(|&stop| stop.into()).collect()
    }
}
