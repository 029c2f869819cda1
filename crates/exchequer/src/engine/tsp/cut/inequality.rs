//! Cutting planes that every cycle satisfies, kept as sets of stops so that they fit any edge.
//!
//! Write `x(F)` for the number of a cycle's edges in `F`, and `δ(S)` for the edges that leave `S`.
//!
//! A **subtour elimination** constraint says that a cycle leaves every proper set: `x(δ(T)) >= 2`.
//! That is even, so the slack `s(T) = x(δ(T))/2 - 1` is whole, and `x(inside T) + s(T) = |T| - 1`.
//!
//! A **{0,1/2}-cut** takes a *handle* `H`, for which `x(δ(H))` is even, and adds that
//! equation for some *teeth* `T`. With `F` the edges that this counts an odd number of times,
//! `x(F) + Σ s(T)` has the parity of `Σ (|T| - 1)`. Counting `1 - x` for some *flipped* edges of
//! `F` changes the parity once for each. If it then is odd, the sum is at least 1. Blossoms and
//! combs are of this kind.

use super::graph::{Graph, Support};
use crate::base::bits::ones;
use crate::base::sort::Arrange;
use crate::engine::tsp::evidence::{Cut, Set};

/// A stop's sets, as bits: the handle in bit 0, and the teeth above it.
pub(super) type Sets = u64;
pub(super) const MAX_TEETH: usize = 63;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Inequality {
    /// The stops that are in any set, in order.
    pub(super) members: Vec<(u32, Sets)>,
    flipped: Vec<(u32, u32)>,
    is_zero_half: bool,
    /// The least that the left-hand side can be.
    pub(super) floor: i32,
}

impl Inequality {
    /// The subtour inequality of a proper, non-empty set.
    pub(super) fn subtour(set: &[u32]) -> Self {
        let mut members: Vec<_> = set.iter().map(|&stop| (stop, 2)).collect();
        members.arrange();
        Self { members, flipped: Vec::new(), is_zero_half: false, floor: 2 }
    }

    /// The {0,1/2}-cut (doubled, to keep it whole) of each stop's `sets`. It flips those of
    /// `edges` that are in `F`; `None` unless the parity then is odd and every tooth is proper.
    /// Nothing that the caller passes can make an invalid inequality.
    pub(super) fn zero_half(
        sets: &[Sets],
        edges: impl Iterator<Item = (u32, u32)>,
    ) -> Option<Self> {
        let mut any = 0;
        let mut all = Sets::MAX;
        let mut sizes = 0;
        for &held in sets {
            any |= held;
            all &= held;
            sizes += (held >> 1).count_ones();
        }
        let teeth = (any >> 1).count_ones();
        let mut flipped: Vec<_> =
            edges.filter(|&(a, b)| is_odd(sets[a as usize], sets[b as usize])).collect();
        flipped.arrange();
        flipped.dedup();
        if all >> 1 != 0 || (sizes - teeth + flipped.len() as u32).is_multiple_of(2) {
            return None;
        }
        let members = (0..).zip(sets.iter().copied()).filter(|member| member.1 != 0).collect();
        let floor = 2 + 2 * teeth as i32 - 2 * flipped.len() as i32;
        Some(Self { members, flipped, is_zero_half: true, floor })
    }

    /// The stops that are in any of its sets.
    pub(super) fn stops(&self) -> Set {
        self.members.iter().map(|member| member.0).collect()
    }

    fn set(&self, bit: usize) -> Set {
        self.members.iter().filter(|member| member.1 >> bit & 1 == 1).map(|m| m.0).collect()
    }

    /// Its handle, which may be empty, and then its teeth.
    pub(super) fn sets(&self) -> impl Iterator<Item = Set> {
        ones(self.members.iter().fold(1, |all, member| all | member.1)).map(|bit| self.set(bit))
    }

    pub(super) fn as_cut(&self) -> Cut {
        let teeth = self.sets().skip(1).collect();
        Cut { handle: self.set(0), teeth, flipped: self.flipped.clone() }
    }

    pub(super) fn is_subtour(&self) -> bool {
        !self.is_zero_half
    }

    /// The coefficient of an edge between stops in these sets, unless it is flipped.
    #[inline(always)]
    pub(super) fn unflipped(&self, a: Sets, b: Sets) -> i32 {
        ((a ^ b) >> 1).count_ones() as i32 + 2 * i32::from(self.is_zero_half && is_odd(a, b))
    }

    /// Calls `visit` with (edge, part of its coefficient), for the edges of `graph` that have one.
    /// `marks` has a zero for each stop, and is left so.
    #[inline(always)]
    pub(super) fn visit(&self, graph: &Graph, marks: &mut [Sets], mut visit: impl FnMut(u32, i32)) {
        self.members.iter().for_each(|&(stop, sets)| marks[stop as usize] = sets);
        for &(a, sets) in &self.members {
            for &(b, edge) in graph.around(a as usize) {
                let other = marks[b as usize];
                if other == 0 || a < b {
                    let coefficient = self.unflipped(sets, other);
                    if coefficient != 0 {
                        visit(edge, coefficient);
                    }
                }
            }
        }
        self.members.iter().for_each(|&(stop, _)| marks[stop as usize] = 0);
        self.flipped
            .iter()
            .filter_map(|&pair| graph.find(pair))
            .for_each(|e| visit(e as u32, FLIP));
    }

    /// By how much a solution falls short, and the sum of the squared coefficients on its edges.
    pub(super) fn violation(&self, support: &Support, marks: &mut [Sets]) -> (f64, f64) {
        let mut total = 0.0;
        let mut squares = 0;
        self.visit(&support.graph, marks, |edge, part| {
            total += f64::from(part) * support.values[edge as usize];
            squares += part.max(0).pow(2);
        });
        (f64::from(self.floor) - total, squares.into())
    }
}

/// What flipping adds to a coefficient: `2x` becomes `2(1 - x)`.
const FLIP: i32 = -4;

/// Whether an edge between stops in these sets is in `F`.
#[inline(always)]
pub(super) fn is_odd(a: Sets, b: Sets) -> bool {
    ((a ^ b) & 1 | a & b & !1).count_ones() % 2 == 1
}
