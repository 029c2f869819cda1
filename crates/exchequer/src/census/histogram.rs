//! What a census found.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeBounds;

use super::Census;
use super::sets::binomial;
use super::tally::Tally;
use super::terrain::Terrain;
use crate::{Puzzle, Square};

/// How many sets of treasures need each number of moves.
///
/// [`Naming`](crate::Naming) writes it as text or JSON, and
/// [`histogram_svg`](crate::draw::histogram_svg) draws it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Histogram {
    pub(crate) census: Census,
    sets: u64,
    counts: BTreeMap<u64, u64>,
    examples: Vec<Vec<Square>>,
    par: Option<u64>,
}

impl Histogram {
    pub(super) fn new(census: &Census, terrain: &Terrain, tally: &Tally, par: Option<u64>) -> Self {
        let mut examples = tally.examples.clone();
        if census.sample.is_none() {
            examples.extend(tally.examples.iter().flat_map(|&set| terrain.images(set)));
        }
        let examples: BTreeSet<_> = examples.iter().map(|&set| terrain.squares_of(set)).collect();
        Self {
            census: census.clone(),
            sets: binomial(terrain.squares.len(), census.treasures),
            counts: (0..).zip(tally.counts.iter().copied()).filter(|&(_, sets)| sets > 0).collect(),
            examples: examples.into_iter().take(census.examples).collect(),
            par,
        }
    }

    /// The number of treasures in a set.
    pub fn treasures(&self) -> usize {
        self.census.treasures
    }

    /// How many sets there are, whether or not all were solved.
    pub fn sets(&self) -> u64 {
        self.sets
    }

    /// How many sets were drawn, if this is a [sample](Census::sample). All the counts and shares
    /// are then of those, and the hardest is only the hardest seen.
    pub fn sample(&self) -> Option<u64> {
        self.census.sample.map(|sample| sample.size)
    }

    /// The seed of a sample.
    pub fn seed(&self) -> Option<u64> {
        self.census.sample.map(|sample| sample.seed)
    }

    /// From a number of moves to the sets that need so many, where there are any.
    pub fn counts(&self) -> &BTreeMap<u64, u64> {
        &self.counts
    }

    /// The sets that have no route. They are not in the [`counts`](Self::counts).
    pub fn impossible(&self) -> u64 {
        self.total() - self.needing(..)
    }

    /// The most moves that a set needs, unless none has a route.
    pub fn hardest(&self) -> Option<u64> {
        self.counts.keys().next_back().copied()
    }

    /// Sets that need the most moves: all of them, or as many as [were asked for](Census::examples).
    pub fn examples(&self) -> &[Vec<Square>] {
        &self.examples
    }

    /// The same as puzzles, ready to solve.
    pub fn puzzles(&self) -> impl Iterator<Item = Puzzle> {
        self.examples.iter().filter_map(|set| self.census.puzzle_with(set.clone()).ok())
    }

    /// The moves that the census's own puzzle needs, if it is
    /// [one of the sets](Census::includes_puzzle) and has a route.
    pub fn par(&self) -> Option<u64> {
        self.par
    }

    /// The sets that were counted.
    pub(crate) fn total(&self) -> u64 {
        self.sample().unwrap_or(self.sets)
    }

    pub(crate) fn needing(&self, moves: impl RangeBounds<u64>) -> u64 {
        self.counts.iter().filter(|count| moves.contains(count.0)).map(|count| count.1).sum()
    }
}
