//! A member of [EAX's](super::eax) population, and its children.
//!
//! A child differs from its parent in a few edges, so it is made in place and undone again, and its
//! subtours are found from the few stretches of the parent that those edges cut.

use std::ops::Range;

use super::candidates::{Candidates, edges_of};
use crate::base::sort::Arrange;
use crate::engine::tsp::stops::Stops;
use crate::engine::tsp::union_find::UnionFind;

/// A cycle, as each stop's two neighbours.
pub(super) type Links = Vec<[u32; 2]>;

pub(super) fn relink(links: &mut Links, stop: u32, old: u32, new: u32) {
    let pair = &mut links[stop as usize];
    debug_assert!(pair.contains(&old));
    pair[usize::from(pair[0] != old)] = new;
}

/// A stop gives up one neighbour for another. Each edge that comes or goes is in two of these.
#[derive(Clone, Copy)]
pub(super) struct Change {
    stop: u32,
    old: u32,
    new: u32,
}

impl Change {
    /// The edges that it removes (-1) and adds (1), where this is their lower stop.
    pub(super) fn halves(&self) -> impl Iterator<Item = ((u32, u32), i32)> + use<> {
        let halves = [((self.stop, self.old), -1), ((self.stop, self.new), 1)];
        halves.into_iter().filter(|((a, b), _)| a < b)
    }

    pub(super) fn cost(&self, stops: &Stops) -> i64 {
        let cost = |((a, b), sign): ((u32, u32), i32)| i64::from(sign) * distance(stops, a, b);
        self.halves().map(cost).sum()
    }
}

fn distance(stops: &Stops, a: u32, b: u32) -> i64 {
    stops.distance(a as usize, b as usize).into()
}

pub(super) struct Member {
    pub(super) length: i64,
    pub(super) links: Links,
    cycle: Vec<u32>,
    /// Each stop's place in `cycle`.
    places: Vec<u32>,
}

impl Member {
    pub(super) fn new(stops: &Stops, cycle: &[u32]) -> Self {
        let mut links = vec![[0; 2]; cycle.len()];
        for (a, b) in edges_of(cycle) {
            links[a as usize][1] = b;
            links[b as usize][0] = a;
        }
        let length = stops.length(&stops.order_of(cycle)) as i64;
        let mut member =
            Self { length, links, cycle: cycle.to_vec(), places: vec![0; cycle.len()] };
        member.trace();
        member
    }

    pub(super) fn cycle(&self) -> &[u32] {
        &self.cycle
    }

    /// Reads `cycle` and `places` off the links.
    fn trace(&mut self) {
        let mut before = self.links[0][0];
        let mut at = 0;
        for (place, stop) in self.cycle.iter_mut().enumerate() {
            *stop = at;
            self.places[at as usize] = place as u32;
            let [one, other] = self.links[at as usize];
            (before, at) = (at, one ^ other ^ before);
        }
    }

    /// Becomes one of its children.
    pub(super) fn adopt(&mut self, changes: &[Change], stops: &Stops) {
        self.length += changes.iter().map(|change| change.cost(stops)).sum::<i64>();
        self.apply(changes);
        self.trace();
    }

    fn apply(&mut self, changes: &[Change]) {
        changes
            .iter()
            .for_each(|change| relink(&mut self.links, change.stop, change.old, change.new));
    }

    /// The changes that swap in an AB-cycle's other edges, and make one cycle of the result. `None`
    /// if a subtour has no candidate edge that leaves it.
    pub(super) fn child(
        &mut self,
        ab_cycle: &[u32],
        stops: &Stops,
        near: &Candidates,
    ) -> Option<Vec<Change>> {
        debug_assert!(ab_cycle.len().is_multiple_of(2), "its edges alternate");
        let mut changes = Vec::with_capacity(ab_cycle.len() + 8);
        let mut cuts = Vec::with_capacity(ab_cycle.len() / 2);
        for at in (0..ab_cycle.len()).step_by(2) {
            let [before, a, b, after] =
                [ab_cycle.len() - 1, 0, 1, 2].map(|step| ab_cycle[(at + step) % ab_cycle.len()]);
            changes.push(Change { stop: a, old: b, new: before });
            changes.push(Change { stop: b, old: a, new: after });
            let (one, other) = (self.places[a as usize], self.places[b as usize]);
            cuts.push(if one.abs_diff(other) == 1 { one.max(other) } else { 0 });
        }
        cuts.arrange();
        let mut subtours = Subtours { stretches: UnionFind::new(cuts.len()), cuts };
        for change in changes.iter().step_by(2) {
            subtours.join(self.places[change.stop as usize], self.places[change.new as usize]);
        }

        self.apply(&changes);
        let merged = self.merge(&mut subtours, &mut changes, stops, near);
        for change in changes.iter().rev() {
            relink(&mut self.links, change.stop, change.new, change.old);
        }
        merged.map(|()| changes)
    }

    /// Merges the smallest subtour into another by the cheapest 2-opt exchange, until one is left.
    fn merge(
        &mut self,
        subtours: &mut Subtours,
        changes: &mut Vec<Change>,
        stops: &Stops,
        near: &Candidates,
    ) -> Option<()> {
        let is_closing = |a: u32, b: u32| stops.is_closing(a as usize, b as usize);
        while let Some((smallest, places)) = subtours.smallest(self.cycle.len()) {
            let mut cheapest = (i64::MAX, [0; 4]);
            for a in places.into_iter().flatten().map(|place| self.cycle[place % self.cycle.len()])
            {
                for c in near.of(a as usize).map(|c| c as u32) {
                    if subtours.at(self.places[c as usize]) == smallest {
                        continue;
                    }
                    for b in self.links[a as usize] {
                        for d in self.links[c as usize] {
                            let cost = distance(stops, a, c) + distance(stops, b, d)
                                - distance(stops, a, b)
                                - distance(stops, c, d);
                            if cost < cheapest.0 && !is_closing(a, b) && !is_closing(c, d) {
                                cheapest = (cost, [a, b, c, d]);
                            }
                        }
                    }
                }
            }
            let [a, b, c, d] = (cheapest.0 < i64::MAX).then_some(cheapest.1)?;
            let exchange = [(a, b, c), (b, a, d), (c, d, a), (d, c, b)];
            let exchange = exchange.map(|(stop, old, new)| Change { stop, old, new });
            self.apply(&exchange);
            changes.extend(exchange);
            subtours.join(self.places[a as usize], self.places[c as usize]);
        }
        Some(())
    }
}

/// The stretches of a parent's cycle that a child keeps, grouped by the subtour that they are on.
struct Subtours {
    /// The places where stretches begin, in order. The last runs round to the first.
    cuts: Vec<u32>,
    stretches: UnionFind,
}

impl Subtours {
    /// The subtour that a place is on.
    fn at(&mut self, place: u32) -> u32 {
        let after = self.cuts.partition_point(|&cut| cut <= place);
        self.stretches.find(after.checked_sub(1).unwrap_or(self.cuts.len() - 1) as u32)
    }

    fn join(&mut self, one: u32, other: u32) {
        let (one, other) = (self.at(one), self.at(other));
        self.stretches.join(one, other);
    }

    /// The smallest subtour and its places, which may run past `len`. `None` if it is the only one.
    fn smallest(&mut self, len: usize) -> Option<(u32, Vec<Range<usize>>)> {
        let ends =
            self.cuts[1..].iter().map(|&cut| cut as usize).chain([self.cuts[0] as usize + len]);
        let spans = (0..).zip(self.cuts.iter().zip(ends));
        let spans: Vec<_> =
            spans.map(|(at, (&cut, end))| (self.stretches.find(at), cut as usize..end)).collect();
        let mut sizes = vec![0; spans.len()];
        spans.iter().for_each(|(subtour, span)| sizes[*subtour as usize] += span.len());
        let proper = (0..).zip(sizes).filter(|(_, size)| (1..len).contains(size));
        let (smallest, _) = proper.min_by_key(|subtour| subtour.1)?;
        let own = spans.into_iter().filter(|span| span.0 == smallest);
        Some((smallest, own.map(|span| span.1).collect()))
    }
}
