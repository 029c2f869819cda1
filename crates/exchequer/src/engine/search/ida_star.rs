//! Iterative-deepening A* (IDA*) with a transposition table: a depth-first search for the paths of
//! a given length.
//!
//! Source: the manual of the `pathfinding` crate, `directed::idastar`.

use rustc_hash::FxHashMap;

use super::space::{Estimate, Space};
use crate::{Limits, Result};

/// A state on the path so far.
#[derive(Clone, Copy)]
struct Frame<State> {
    state: State,
    /// Where its moves begin among the untried ones.
    first: usize,
    /// Whether a path has been found through it.
    is_fruitful: bool,
}

/// The paths from some states to a goal in exactly so many moves, given that none is shorter.
pub(crate) struct IdaStar<'a, S: Space> {
    space: S,
    limits: Limits<'a>,
    transpositions: FxHashMap<S::State, Estimate>,
    moves: u32,
    path: Vec<Frame<S::State>>,
    untried: Vec<S::State>,
    steps: u64,
}

impl<'a, S: Space> IdaStar<'a, S> {
    pub(crate) fn new(space: S, limits: Limits<'a>) -> Self {
        let path = Vec::new();
        let untried = Vec::new();
        Self {
            space,
            limits,
            transpositions: FxHashMap::default(),
            moves: 0,
            path,
            untried,
            steps: 0,
        }
    }

    /// Starts on the paths of this length. What earlier searches learnt is kept.
    pub(crate) fn restart(&mut self, starts: &[S::State], moves: u32) {
        self.moves = moves;
        self.path = Vec::new();
        self.untried = starts.iter().rev().copied().collect();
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
            self.restart(&[start], *lower_bound);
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
            if let Some(&Frame { state, first, is_fruitful }) = self.path.last()
                && self.untried.len() == first
            {
                self.path.pop();
                let left = self.moves - self.path.len() as u32;
                match self.path.last_mut() {
                    Some(parent) if is_fruitful => parent.is_fruitful = true,
                    _ if is_fruitful => {}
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
                if let Some(parent) = self.path.last_mut() {
                    parent.is_fruitful = true;
                }
                return Ok(Some(
                    self.path.iter().map(|frame| frame.state).chain([state]).collect(),
                ));
            }
            let first = self.untried.len();
            self.path.push(Frame { state, first, is_fruitful: false });
            self.space.moves(state, &mut self.untried);
            self.untried[first..].reverse();
        }
    }

    fn may_finish(&mut self, state: S::State, left: u32) -> Result<bool> {
        let estimate = match self.transpositions.get(&state) {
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
        if 4 * self.transpositions.len() * size_of::<(S::State, Estimate)>() > self.limits.memory {
            self.transpositions.clear();
        }
        self.transpositions.insert(state, estimate);
    }
}
