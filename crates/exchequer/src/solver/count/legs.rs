//! The number of ways to make one leg of a shortest route.

use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use crate::base::bits::ones;
use crate::base::rng::Rng;
use crate::engine::distance::{Field, Metric};
use crate::engine::search::{Estimate, Layers, Space};
use crate::engine::tsp::Stops;
use crate::limits::Work;
use crate::{Limits, Result, Square};

/// The shortest paths to one square that land on none of some others.
pub(super) struct Leg<'a> {
    pub(super) metric: &'a Metric,
    pub(super) field: &'a Field,
    pub(super) avoided: &'a [Square],
}

impl Leg<'_> {
    pub(super) fn count(&self, from: Square, limits: &Limits) -> Result<BigUint> {
        Ok(Layers::new(self, from, self.field.at(from), limits)?.count())
    }

    /// Extends a route by one of the paths from its last square, each as likely as any other.
    pub(super) fn draw(
        &self,
        route: &mut Vec<Square>,
        rng: &mut Rng,
        limits: &Limits,
    ) -> Result<()> {
        if let Some(from) = route.pop() {
            route.extend(Layers::new(self, from, self.field.at(from), limits)?.draw(self, rng));
        }
        Ok(())
    }
}

impl Space for Leg<'_> {
    type State = Square;

    fn moves(&self, from: Square, next: &mut Vec<Square>) {
        let left = self.field.at(from);
        self.metric.moves(
            from,
            |_| false,
            |to| {
                if self.field.at(to) < left && !self.avoided.contains(&to) {
                    next.push(to);
                }
            },
        );
    }

    fn estimate(&self, square: Square, _: u32) -> Result<Estimate> {
        let moves = self.field.at(square);
        Ok(Estimate { at_least: moves, at_most: moves })
    }
}

/// The ways to go between stops without collecting a treasure early. A route's treasures are
/// ordered by first visit, so this makes each route count for exactly one order.
pub(super) struct Legs<'a> {
    metric: &'a Metric,
    squares: &'a [Square],
    fields: &'a [Field],
    /// For each pair of stops, the treasures on some shortest path between them, as bits.
    between: Vec<u64>,
    known: FxHashMap<(usize, usize, u64), BigUint>,
    limits: &'a Limits<'a>,
}

impl<'a> Legs<'a> {
    pub(super) fn new(
        metric: &'a Metric,
        squares: &'a [Square],
        fields: &'a [Field],
        stops: &Stops,
        limits: &'a Limits<'a>,
    ) -> Self {
        let mut between = Vec::new();
        for (a, b) in (0..squares.len()).flat_map(|a| (0..squares.len()).map(move |b| (a, b))) {
            let is_between = |&t: &usize| {
                t != a
                    && t != b
                    && stops.distance(a, t) + stops.distance(t, b) == stops.distance(a, b)
            };
            between.push(stops.treasures().filter(is_between).fold(0, |set, t| set | 1 << (t - 1)));
        }
        // A free start is no moves from any stop, which makes one way.
        let at_start = (0..squares.len()).filter(|&stop| stops.distance(0, stop) == 0);
        let known = at_start.map(|stop| ((0, stop, 0), 1u8.into())).collect();
        Self { metric, squares, fields, between, known, limits }
    }

    /// Those of the `uncollected` treasures that a leg could land on.
    #[inline]
    pub(super) fn in_the_way(&self, from: usize, to: usize, uncollected: u64) -> u64 {
        self.between[from * self.squares.len() + to] & uncollected
    }

    /// The shortest paths between two stops that land on no `uncollected` treasure on the way: all
    /// of them, less those that meet one, sorted by the first that they meet.
    pub(super) fn ways(&mut self, from: usize, to: usize, uncollected: u64) -> Result<&BigUint> {
        let avoided = self.in_the_way(from, to, uncollected);
        let key = (from.min(to), from.max(to), avoided);
        if !self.known.contains_key(&key) {
            let mut ways = match avoided {
                0 => Leg { metric: self.metric, field: &self.fields[to], avoided: &[] }
                    .count(self.squares[from], self.limits)?,
                _ => self.ways(from, to, 0)?.clone(),
            };
            for first in ones(avoided).map(|bit| bit + 1) {
                ways -= self.ways(from, first, avoided)?.clone() * self.ways(first, to, 0)?;
            }
            self.limits.check_memory(self.known.len() * 1024, Work::Counting)?;
            self.known.insert(key, ways);
        }
        Ok(&self.known[&key])
    }
}
