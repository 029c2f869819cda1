//! Depth-first search for the paths of a given length, with a table of what it has learnt.

use rustc_hash::FxHashMap;

use super::{Estimate, Space};
use crate::{Limits, Result};

/// The paths from a state to a goal in exactly so many moves, given that none is shorter.
pub(crate) struct Paths<'a, S: Space> {
    space: S,
    limits: Limits<'a>,
    known: FxHashMap<S::State, Estimate>,
    moves: u32,
    /// The path so far: each state, where its untried moves begin in `untried`, and whether a path
    /// has been found through it.
    path: Vec<(S::State, usize, bool)>,
    untried: Vec<S::State>,
    steps: u64,
}

impl<'a, S: Space> Paths<'a, S> {
    pub(crate) fn new(space: S, limits: Limits<'a>) -> Self {
        let (path, untried) = (Vec::new(), Vec::new());
        Self { space, limits, known: FxHashMap::default(), moves: 0, path, untried, steps: 0 }
    }

    /// Starts on the paths of this length. What earlier searches learnt is kept.
    pub(crate) fn restart(&mut self, start: S::State, moves: u32) {
        (self.moves, self.path, self.untried) = (moves, Vec::new(), vec![start]);
    }

    /// Looks for a path of fewer than `below` moves, raising `lower_bound` a move at a time until
    /// it finds one, meets `below`, or is stopped.
    pub(crate) fn deepen(
        &mut self,
        start: S::State,
        lower_bound: &mut u32,
        below: u32,
    ) -> Option<Vec<S::State>> {
        while *lower_bound < below {
            self.limits.report(below.into(), (*lower_bound).into());
            self.restart(start, *lower_bound);
            match self.next().ok()? {
                None => *lower_bound += 1,
                path => return path,
            }
        }
        None
    }

    /// The next path, with the start first.
    pub(crate) fn next(&mut self) -> Result<Option<Vec<S::State>>> {
        loop {
            self.steps += 1;
            if self.steps.is_multiple_of(64) {
                self.limits.check()?;
            }
            if let Some(&(state, first, fruitful)) = self.path.last()
                && self.untried.len() == first
            {
                self.path.pop();
                let left = self.moves - self.path.len() as u32;
                match self.path.last_mut() {
                    Some(parent) if fruitful => parent.2 = true,
                    _ if fruitful => {}
                    _ => self.learn(state, Estimate { at_least: left + 1, at_most: u32::MAX }),
                }
                continue;
            }

            let Some(state) = self.untried.pop() else { return Ok(None) };
            let left = self.moves - self.path.len() as u32;
            if !self.may_finish(state, left)? {
                continue;
            }
            if left == 0 {
                self.path.last_mut().into_iter().for_each(|parent| parent.2 = true);
                return Ok(Some(self.path.iter().map(|step| step.0).chain([state]).collect()));
            }
            let first = self.untried.len();
            self.path.push((state, first, false));
            self.space.moves(state, &mut self.untried);
            self.untried[first..].reverse();
        }
    }

    fn may_finish(&mut self, state: S::State, left: u32) -> Result<bool> {
        let estimate = match self.known.get(&state) {
            Some(&known) if known.at_least > left || known.at_most <= left => known,
            _ => {
                let estimate = self.space.estimate(state, left)?;
                self.learn(state, estimate);
                estimate
            }
        };
        Ok(estimate.at_least <= left)
    }

    /// The table only saves time, so when it outgrows its memory it starts afresh.
    fn learn(&mut self, state: S::State, estimate: Estimate) {
        // A hash table that has just doubled is under half full, and held its old half meanwhile.
        if 4 * self.known.len() * size_of::<(S::State, Estimate)>() > self.limits.memory {
            self.known.clear();
        }
        self.known.insert(state, estimate);
    }
}
