//! The distances between the stops of a route: all that the TSP solver knows of a puzzle.

use crate::base::sort::Arrange;
use crate::{Limits, Result};

/// Where a route ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Finish {
    /// On its last treasure.
    Anywhere,
    /// Back on stop 0.
    Start,
    /// On a stop of its own, after the treasures.
    Fixed,
}

/// What kind of route is wanted.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shape {
    /// Stop 0 is the start, and stops `1..=treasures` are the treasures.
    pub(crate) treasures: usize,
    pub(crate) finish: Finish,
    /// Whether every move changes colour, so that the end's colour fixes a route's parity.
    pub(crate) alternates: bool,
}

impl Shape {
    /// The number of stops that are squares.
    pub(crate) fn squares(self) -> usize {
        self.treasures + 1 + usize::from(self.finish == Finish::Fixed)
    }
}

/// A symmetric matrix of distances.
///
/// An open route ends on an imaginary stop that is no distance from any other, so every route
/// runs from stop 0 to stop [`end`](Self::end). Joining those two by an edge that costs nothing
/// makes it a *cycle* through all [`len`](Self::len) stops.
#[derive(Clone, Debug)]
pub(crate) struct Stops {
    pub(crate) shape: Shape,
    len: usize,
    distances: Vec<u32>,
}

impl Stops {
    /// A matrix of zeros, to be filled through [`rows_mut`](Self::rows_mut).
    pub(crate) fn zeroed(shape: Shape) -> Self {
        let len = shape.treasures + 1 + usize::from(shape.finish != Finish::Start);
        Self { shape, len, distances: vec![0; len * len] }
    }

    pub(crate) fn from_fn(shape: Shape, distance: impl Fn(usize, usize) -> u32) -> Self {
        let mut stops = Self::zeroed(shape);
        for (from, row) in stops.rows_mut().enumerate() {
            row.iter_mut().enumerate().for_each(|(to, cell)| *cell = distance(from, to));
        }
        stops
    }

    /// The cycles through these squares and a dummy stop 0, which is `moves` from each of them. The
    /// dummy has no colour, so nothing is known of their parity.
    pub(crate) fn with_dummy(&self, moves: u32) -> Self {
        let treasures = self.shape.squares();
        let shape = Shape { treasures, finish: Finish::Start, alternates: false };
        Self::from_fn(shape, |from, to| match (from, to) {
            (0, 0) => 0,
            (0, _) | (_, 0) => moves,
            _ => self.distance(from - 1, to - 1),
        })
    }

    /// The distances between the stops that are squares, row by row.
    pub(crate) fn rows_mut(&mut self) -> impl Iterator<Item = &mut [u32]> + Send {
        let squares = self.shape.squares();
        self.distances.chunks_mut(self.len).take(squares).map(move |row| &mut row[..squares])
    }

    /// Sets the distance each way between two stops to what `agree` makes of each stop and the
    /// entry in its row.
    pub(crate) fn mirror(
        &mut self,
        limits: &Limits,
        agree: impl Fn((usize, u32), (usize, u32)) -> u32,
    ) -> Result<()> {
        // A band of rows at a time, so that the column side stays in the cache.
        const BAND: usize = 32;
        let squares = self.shape.squares();
        let len = self.len;
        for band in (0..squares).step_by(BAND) {
            limits.check()?;
            for b in band..squares {
                for a in band..b.min(band + BAND) {
                    let moves = agree((a, self.distance(a, b)), (b, self.distance(b, a)));
                    self.distances[a * len + b] = moves;
                    self.distances[b * len + a] = moves;
                }
            }
        }
        Ok(())
    }

    pub(crate) fn len(&self) -> usize {
        self.len
    }

    pub(crate) fn treasures(&self) -> std::ops::Range<usize> {
        1..self.shape.treasures + 1
    }

    pub(crate) fn end(&self) -> usize {
        if self.shape.finish == Finish::Start { 0 } else { self.len - 1 }
    }

    #[inline(always)]
    pub(crate) fn row(&self, from: usize) -> &[u32] {
        &self.distances[from * self.len..][..self.len]
    }

    #[inline(always)]
    pub(crate) fn distance(&self, from: usize, to: usize) -> u32 {
        self.distances[from * self.len + to]
    }

    /// Whether this is the edge that closes the cycle, which every cycle must hold.
    #[inline(always)]
    pub(crate) fn is_closing(&self, a: usize, b: usize) -> bool {
        a.min(b) == 0 && a.max(b) == self.end()
    }

    /// The length of the route that takes the treasures in this order.
    pub(crate) fn length(&self, order: &[u32]) -> u64 {
        let mut at = 0;
        let mut length = 0;
        for stop in order.iter().map(|&stop| stop as usize).chain([self.end()]) {
            length += u64::from(self.distance(at, stop));
            at = stop;
        }
        length
    }

    /// The cycle through all stops that takes the treasures in this order.
    pub(crate) fn cycle_of(&self, order: &[u32]) -> Vec<u32> {
        let end = (self.end() != 0).then_some(self.end() as u32);
        [0].into_iter().chain(order.iter().copied()).chain(end).collect()
    }

    /// Whether this is a permutation of the treasures.
    pub(crate) fn is_order(&self, order: &[u32]) -> bool {
        is_permutation(order, self.treasures())
    }

    /// Whether this is a permutation of all stops that holds the closing edge.
    pub(crate) fn is_cycle(&self, cycle: &[u32]) -> bool {
        let closes =
            |at: usize| self.is_closing(cycle[at] as usize, cycle[(at + 1) % self.len] as usize);
        is_permutation(cycle, 0..self.len) && (self.end() == 0 || (0..self.len).any(closes))
    }

    /// The order of the treasures on a cycle that holds the closing edge.
    pub(crate) fn order_of(&self, cycle: &[u32]) -> Vec<u32> {
        let start = cycle.iter().position(|&stop| stop == 0).unwrap_or(0);
        let mut order = [&cycle[start + 1..], &cycle[..start]].concat();
        if order.first() == Some(&(self.end() as u32)) {
            order.reverse();
        }
        order.truncate(self.shape.treasures);
        order
    }

    /// The parity that all routes share if their last treasure is `last`, when there is one.
    pub(crate) fn parity(&self, last: usize) -> Parity {
        let end = if self.shape.finish == Finish::Anywhere { last } else { self.end() };
        Parity::of(self.shape, self.distance(0, end))
    }

    /// Whether a route of this parity can use an edge, which it can't if it ends on the wrong colour.
    pub(crate) fn allows(&self, parity: Parity, (a, b): (u32, u32)) -> bool {
        let is_last = self.shape.finish == Finish::Anywhere && b as usize == self.end() && a != 0;
        !is_last || parity == Parity::Any || self.parity(a as usize) == parity
    }

    /// The parities that routes can have: two if the end is free to be either colour.
    pub(crate) fn parities(&self) -> Vec<Parity> {
        let occurs = |parity: &Parity| self.treasures().any(|last| self.parity(last) == *parity);
        [Parity::Any, Parity::Even, Parity::Odd].into_iter().filter(occurs).collect()
    }
}

fn is_permutation(stops: &[u32], of: std::ops::Range<usize>) -> bool {
    let mut sorted = stops.to_vec();
    sorted.arrange();
    sorted.into_iter().map(|stop| stop as usize).eq(of)
}

/// What is known of the lengths of a class of routes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Parity {
    Any,
    Even,
    Odd,
}

impl Parity {
    /// The parity of all routes to a square this far from the start.
    pub(crate) fn of(shape: Shape, distance: u32) -> Self {
        match (shape.alternates, distance % 2) {
            (false, _) => Self::Any,
            (true, 0) => Self::Even,
            (true, _) => Self::Odd,
        }
    }

    fn excludes(self, length: i64) -> bool {
        self == if length & 1 == 0 { Self::Odd } else { Self::Even }
    }

    /// The least length of this parity that is at least `bound / 2^shift`.
    #[inline]
    pub(crate) fn round_up(self, bound: i64, shift: u32) -> u64 {
        let whole = (bound.max(0) + (1 << shift) - 1) >> shift;
        (whole + i64::from(self.excludes(whole))) as u64
    }

    /// The greatest length of this parity below `length`. A bound above it rules out the class.
    #[inline]
    pub(crate) fn below(self, length: u64) -> i64 {
        let below = length as i64 - 1;
        below - i64::from(self.excludes(below))
    }
}
