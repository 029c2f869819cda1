//! The states of a sweep whose sets have one size.
//!
//! A layer is one list for each first treasure, sorted by set. Adding a treasure to sets that lack
//! it keeps them sorted, so a layer is merged, freed and replaced in one pass with no hash table.

use fearless_simd::{i64x4, prelude::*};

use super::queue::Queue;
use super::tally::{Tally, Ways};
use crate::Result;
use crate::base::bits::ones;

/// The most treasures: a set and a number of moves share one word.
pub(super) const MAX_TREASURES: usize = 64 - MOVE_BITS as usize;
const MOVE_BITS: u32 = 24;
/// The front of an empty list.
const NO_SET: i64 = i64::MAX;

/// A state, once its set is known.
#[derive(Clone, Copy)]
pub(super) struct First {
    /// The first treasure's bit in the set.
    pub(super) bit: u32,
    pub(super) moves: u32,
}

/// A state in a list: its set and moves in one word, and its ways.
type Entry<T> = (u64, Ways<T>);

#[inline(always)]
fn least_set<T>(list: &mut Queue<Entry<T>>) -> i64 {
    list.peek().map_or(NO_SET, |entry| (entry.0 >> MOVE_BITS) as i64)
}

pub(super) struct Layer<T> {
    lists: Vec<Queue<Entry<T>>>,
    /// The set at the front of each list, once the layer is [sealed](Self::seal).
    fronts: [i64; MAX_TREASURES],
    pub(super) bytes: usize,
}

impl<T: Tally> Layer<T> {
    pub(super) fn new(treasures: usize) -> Self {
        let lists = (0..treasures).map(|_| Queue::default()).collect();
        Self { lists, fronts: [NO_SET; MAX_TREASURES], bytes: 0 }
    }

    /// Adds a state. Those with one first treasure must come in the order of their sets.
    #[inline(always)]
    pub(super) fn push(&mut self, set: u64, first: First, ways: Ways<T>) {
        debug_assert!(first.moves < 1 << MOVE_BITS, "the moves must fit beside the set");
        self.bytes += size_of::<Entry<T>>() + ways.heap_bytes();
        self.lists[first.bit as usize].push((set << MOVE_BITS | u64::from(first.moves), ways));
    }

    /// Ends the adding of states, so that they can be taken out.
    pub(super) fn seal(&mut self) {
        for (front, list) in self.fronts.iter_mut().zip(&mut self.lists) {
            *front = least_set(list);
        }
    }

    /// Takes out the states of the least set.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn pop_set<S: Simd>(
        &mut self,
        simd: S,
        firsts: &mut Vec<First>,
        ways: &mut Vec<Ways<T>>,
    ) -> Option<u64> {
        firsts.clear();
        ways.clear();
        let fronts = &self.fronts.as_chunks::<4>().0[..self.lists.len().div_ceil(4)];
        let mut least = i64x4::splat(simd, NO_SET);
        for four in fronts {
            least = least.min(i64x4::load_array_ref(simd, four));
        }
        let set = Some(least.reduce_min()).filter(|&set| set != NO_SET)?;
        let mut holders = 0;
        for four in fronts.iter().rev() {
            holders = holders << 4 | i64x4::load_array_ref(simd, four).simd_eq(set).to_bitmask();
        }
        for bit in ones(holders) {
            let list = &mut self.lists[bit];
            let (key, tallies) = list.pop()?;
            self.fronts[bit] = least_set(list);
            self.bytes -= size_of::<Entry<T>>() + tallies.heap_bytes();
            firsts.push(First { bit: bit as u32, moves: key as u32 % (1 << MOVE_BITS) });
            ways.push(tallies);
        }
        Some(set as u64)
    }

    /// The same states in wider tallies, not yet sealed. `check` hears now and then of the bytes
    /// that both layers hold.
    pub(super) fn widened<U: Tally + From<T>>(
        mut self,
        check: &dyn Fn(usize) -> Result<()>,
    ) -> Result<Layer<U>> {
        let mut wider = Layer::new(self.lists.len());
        for (bit, list) in (0..).zip(&mut self.lists) {
            for (done, (key, ways)) in std::iter::from_fn(|| list.pop()).enumerate() {
                if done.is_multiple_of(1024) {
                    check(self.bytes + wider.bytes)?;
                }
                self.bytes -= size_of::<Entry<T>>() + ways.heap_bytes();
                let first = First { bit, moves: key as u32 % (1 << MOVE_BITS) };
                wider.push(key >> MOVE_BITS, first, ways.widened());
            }
        }
        Ok(wider)
    }
}
