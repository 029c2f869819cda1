//! What one thread has found, and how far all have come.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::{Limits, Result};

pub(super) struct Meter<'a> {
    done: AtomicU64,
    total: u64,
    limits: &'a Limits<'a>,
}

impl<'a> Meter<'a> {
    pub(super) fn new(total: u64, limits: &'a Limits<'a>) -> Self {
        Self { done: AtomicU64::new(0), total, limits }
    }

    /// Reports so many more sets as done, and is an error once the limits have expired.
    pub(super) fn advance(&self, sets: u64) -> Result<()> {
        self.limits.report_census(self.done.fetch_add(sets, Relaxed) + sets, self.total);
        self.limits.check()
    }
}

pub(super) struct Tally<'a> {
    pub(super) meter: &'a Meter<'a>,
    /// The sets that need each number of moves.
    pub(super) counts: Vec<u64>,
    hardest: usize,
    /// The least of the sets that need so many. Which thread met them makes no difference.
    pub(super) examples: BTreeSet<u64>,
    room: usize,
    /// Once there is no more room, the greatest example.
    bar: u64,
}

impl<'a> Tally<'a> {
    pub(super) fn new(room: usize, meter: &'a Meter<'a>) -> Self {
        let examples = BTreeSet::new();
        Self { meter, counts: Vec::new(), hardest: 0, examples, room, bar: u64::MAX }
    }

    pub(super) fn count(&mut self, moves: usize, sets: u64) {
        if self.counts.len() <= moves {
            self.counts.resize(moves + 1, 0);
        }
        self.counts[moves] += sets;
    }

    /// Whether a set would be kept as an example.
    #[inline(always)]
    pub(super) fn wants(&self, moves: usize, set: u64) -> bool {
        moves > self.hardest || moves == self.hardest && set <= self.bar
    }

    pub(super) fn offer(&mut self, moves: usize, set: u64) {
        if !self.wants(moves, set) {
            return;
        }
        if moves > self.hardest {
            self.hardest = moves;
            self.examples.clear();
            self.bar = u64::MAX;
        }
        self.examples.insert(set);
        if self.examples.len() > self.room {
            self.examples.pop_last();
            self.bar = self.examples.last().copied().unwrap_or(0);
        }
    }

    pub(super) fn merge(&mut self, other: Self) {
        for (moves, sets) in other.counts.into_iter().enumerate() {
            self.count(moves, sets);
        }
        for set in other.examples {
            self.offer(other.hardest, set);
        }
    }
}
