//! Counting the shortest paths, and drawing one, by keeping every state that may be on one.

use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use super::Space;
use crate::rng::Rng;
use crate::{Limits, Result};

/// For each number of moves, the states that may be on a shortest path, in order, with the number
/// of ways to each.
pub(crate) struct Layers<S: Space>(Vec<Vec<(S::State, BigUint)>>);

impl<S: Space> Layers<S> {
    /// The paths from `start` to a goal in `moves`, given that none is shorter.
    pub(crate) fn new(space: &S, start: S::State, moves: u32, limits: &Limits) -> Result<Self> {
        let mut layers = vec![vec![(start, BigUint::from(1u8))]];
        let (mut bytes, mut next) = (0, Vec::new());
        let entry = size_of::<(S::State, BigUint)>() + 32;
        for left in (0..moves).rev() {
            let mut layer: FxHashMap<S::State, BigUint> = FxHashMap::default();
            for (done, (state, ways)) in layers[layers.len() - 1].iter().enumerate() {
                if done % 32 == 31 {
                    limits.check()?;
                }
                // The table takes some three times the room of the list that it becomes.
                limits.check_memory(bytes + 3 * layer.len() * entry, "counting")?;
                space.moves(*state, &mut next);
                for state in next.drain(..) {
                    if let Some(total) = layer.get_mut(&state) {
                        *total += ways;
                    } else if space.estimate(state, left)?.at_least <= left {
                        bytes += ways.bits() as usize / 8;
                        layer.insert(state, ways.clone());
                    }
                }
            }
            bytes += layer.len() * entry;
            let mut layer: Vec<_> = layer.into_iter().collect();
            layer.sort_unstable_by_key(|entry| entry.0);
            layers.push(layer);
        }
        Ok(Self(layers))
    }

    pub(crate) fn count(&self) -> BigUint {
        self.0.last().into_iter().flatten().map(|entry| &entry.1).sum()
    }

    /// One of the paths, each as likely as any other, with the start first.
    pub(crate) fn draw(&self, space: &S, rng: &mut Rng) -> Vec<S::State> {
        let (mut path, mut next) = (Vec::new(), Vec::new());
        for layer in self.0.iter().rev() {
            let mut leads_on = |state: S::State| {
                next.clear();
                space.moves(state, &mut next);
                path.last().is_none_or(|after| next.contains(after))
            };
            let (states, ways): (Vec<_>, Vec<_>) =
                layer.iter().filter(|e| leads_on(e.0)).cloned().unzip();
            path.extend(rng.weighted(&ways).map(|chosen| states[chosen]));
        }
        path.reverse();
        path
    }
}
