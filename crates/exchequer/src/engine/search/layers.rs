//! Counting the shortest paths, and drawing one, by a breadth-first search that keeps every state
//! that may be on one.

use std::ops::Range;

use indexmap::map::Entry;
use num_bigint::BigUint;

use super::space::{Space, Table};
use crate::base::rng::Rng;
use crate::base::sort::Arrange;
use crate::limits::Work;
use crate::{Limits, Result};

/// The states that may be on a shortest path, with the number of shortest ways to each.
pub(crate) struct Layers<S: Space> {
    ways: Table<S::State, BigUint>,
    /// For each number of moves, the places of the states that take so many to reach.
    layers: Vec<Range<usize>>,
}

impl<S: Space> Layers<S> {
    /// The paths from `start` to a goal in `moves`, given that none is shorter.
    pub(crate) fn new(space: &S, start: S::State, moves: u32, limits: &Limits) -> Result<Self> {
        Self::spread(space, vec![start], moves, limits)
    }

    /// The same from any of some distinct states, of which none need have such a path.
    pub(crate) fn from_any(
        space: &S,
        starts: &[S::State],
        moves: u32,
        limits: &Limits,
    ) -> Result<Self> {
        let mut hopeful = Vec::new();
        for &start in starts {
            hopeful.extend((space.estimate(start, moves)?.at_least <= moves).then_some(start));
        }
        Self::spread(space, hopeful, moves, limits)
    }

    fn spread(space: &S, starts: Vec<S::State>, moves: u32, limits: &Limits) -> Result<Self> {
        let mut table =
            Table::from_iter(starts.into_iter().map(|start| (start, BigUint::from(1u8))));
        let mut layer = 0..table.len();
        let mut layers = Vec::new();
        let mut digits = 0;
        let mut next = Vec::new();
        // The table may be half empty, and is held twice while it grows.
        let bytes_each = 3 * (size_of::<(S::State, BigUint)>() + 16);
        for left in (0..moves).rev() {
            for at in layer.clone() {
                if at % 32 == 31 {
                    limits.check()?;
                }
                limits.check_memory(digits + table.len() * bytes_each, Work::Counting)?;
                let Some((&state, ways)) = table.get_index(at) else { break };
                let ways = ways.clone();
                space.moves(state, &mut next);
                for state in next.drain(..) {
                    match table.entry(state) {
                        // A shortest path reaches each of its states as early as it can be reached.
                        Entry::Occupied(earlier) if earlier.index() < layer.end => {}
                        Entry::Occupied(mut total) => *total.get_mut() += &ways,
                        Entry::Vacant(new) if space.estimate(state, left)?.at_least <= left => {
                            digits += ways.bits() as usize / 8;
                            new.insert(ways.clone());
                        }
                        Entry::Vacant(_) => {}
                    }
                }
            }
            layers.push(layer.clone());
            layer = layer.end..table.len();
        }
        layers.push(layer);
        Ok(Self { ways: table, layers })
    }

    /// How many states it holds.
    pub(crate) fn size(&self) -> usize {
        self.ways.len()
    }

    pub(crate) fn count(&self) -> BigUint {
        self.layers.last().into_iter().flat_map(|last| self.ways[last.clone()].values()).sum()
    }

    /// The states after each number of moves, from none.
    pub(crate) fn states(&self) -> impl DoubleEndedIterator<Item = impl Iterator<Item = S::State>> {
        self.layers.iter().map(|layer| self.ways[layer.clone()].keys().copied())
    }

    /// The states in which the paths end.
    pub(crate) fn ends(&self) -> impl Iterator<Item = S::State> {
        self.layers.last().into_iter().flat_map(|last| self.ways[last.clone()].keys().copied())
    }

    /// One of the paths, each as likely as any other, with the start first.
    pub(crate) fn draw(&self, space: &S, rng: &mut Rng) -> Vec<S::State> {
        let mut path = Vec::new();
        let mut next = Vec::new();
        for layer in self.layers.iter().rev() {
            let mut leads_on = |state: S::State| {
                next.clear();
                space.moves(state, &mut next);
                path.last().is_none_or(|after| next.contains(after))
            };
            let mut choices: Vec<_> =
                self.ways[layer.clone()].iter().filter(|entry| leads_on(*entry.0)).collect();
            choices.arrange_by_key(|entry| entry.0);
            let ways: Vec<_> = choices.iter().map(|entry| entry.1.clone()).collect();
            path.extend(rng.weighted(&ways).map(|chosen| *choices[chosen].0));
        }
        path.reverse();
        path
    }
}
