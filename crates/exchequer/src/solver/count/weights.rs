//! The ways to make each leg between treasures, kept in a sweep's own kind of tally.

use super::legs::Legs;
use super::tally::Tally;
use crate::Result;

/// The slots for legs with treasures in the way, for each pair of treasures.
const SLOTS_PER_PAIR: usize = 8;

pub(super) struct Weights<T> {
    treasures: usize,
    /// For each pair, the treasures that could be in the way and the ways when none is. Until those
    /// are counted, all treasures seem to be in the way.
    open: Vec<(u64, T)>,
    /// A direct-mapped cache of the other legs, by their pair and the treasures in the way.
    detours: Vec<(u64, T)>,
}

impl<T: Tally> Weights<T> {
    pub(super) fn new(treasures: usize) -> Self {
        let open = vec![(u64::MAX, T::default()); treasures * treasures];
        Self { treasures, open, detours: Vec::new() }
    }

    /// For each treasure's leg to this one, those that could be in the way and the ways if none is.
    #[inline(always)]
    pub(super) fn open(&self, to: usize) -> &[(u64, T)] {
        &self.open[to * self.treasures..][..self.treasures]
    }

    /// The ways between two treasures, given by their bits, around the `uncollected` ones. `None`
    /// if a tally can't hold them. With no `legs`, there is one way.
    #[inline(never)]
    pub(super) fn get(
        &mut self,
        legs: &mut Option<&mut Legs>,
        [from, to]: [usize; 2],
        uncollected: u64,
    ) -> Result<Option<&T>> {
        let pair = to * self.treasures + from;
        let between = legs.as_ref().map_or(0, |legs| legs.in_the_way(from + 1, to + 1, u64::MAX));
        let avoided = between & uncollected;
        let (slot, key) = if avoided == 0 {
            (&mut self.open[pair], between)
        } else {
            if self.detours.is_empty() {
                let slots = (SLOTS_PER_PAIR * self.open.len()).next_power_of_two();
                self.detours.resize(slots, (0, T::default()));
            }
            let key = avoided << 16 | pair as u64;
            let hash = (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 48) as usize;
            let slot = hash & (self.detours.len() - 1);
            (&mut self.detours[slot], key)
        };
        if slot.0 != key {
            let ways = match legs {
                Some(legs) => T::from_big(legs.ways(from + 1, to + 1, avoided)?),
                None => T::from_big(&1u8.into()),
            };
            let Some(ways) = ways else { return Ok(None) };
            *slot = (key, ways);
        }
        Ok(Some(&slot.1))
    }
}
