//! The cheapest partial walks for each way that they can meet a bag of vertices.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::partition::Partition;
use super::task::Task;
use crate::base::bits::ones;
use crate::base::sort::Arrange;
use crate::{Limits, Result};

/// The limits are looked at after about this many pairs of entries.
const PAIRS_BETWEEN_CHECKS: usize = 1 << 16;

#[derive(Clone, Copy)]
struct Entry {
    cost: u32,
    /// The places with an odd degree so far.
    odd: u8,
    /// How many of the vertices that have been forgotten are free ends of the walk.
    ends: u8,
    /// The entries that it was joined from.
    parts: [u32; 2],
}

const NO_ENTRY: Entry = Entry { cost: u32::MAX, odd: 0, ends: 0, parts: [0; 2] };

enum Origin {
    Nothing,
    Edge,
    Join([usize; 2]),
}

/// How the last vertex of a bag leaves it, once all its edges are decided.
#[derive(Clone, Copy)]
pub(super) struct Forget {
    /// A free end has the other parity.
    pub(super) is_odd: bool,
    /// The root is required and goes last, so until then every part of the walk must reach the bag.
    pub(super) is_root: bool,
}

pub(super) struct Table {
    /// The bag, with the next vertex to be eliminated last.
    pub(super) scope: Vec<u32>,
    /// The entries of each partition.
    groups: Vec<(Partition, Range<usize>)>,
    entries: Vec<Entry>,
    origin: Origin,
}

impl Table {
    /// The table that changes no other when it is joined to it.
    pub(super) fn unit() -> Self {
        let entries = vec![Entry { cost: 0, ..NO_ENTRY }];
        Self {
            scope: Vec::new(),
            groups: vec![(Partition::default(), 0..1)],
            entries,
            origin: Origin::Nothing,
        }
    }

    /// An edge is left out, or walked once or twice. A required vertex is on the walk regardless.
    pub(super) fn of_edge(task: &Task, scope: Vec<u32>) -> Self {
        let required = (0..2).filter(|&place| task.is_required[scope[place] as usize]);
        let apart = Partition::of_blocks(required.map(|place| 1 << place));
        let groups = vec![(apart, 0..1), (Partition::of_blocks([0b11]), 1..3)];
        let entry = |cost| Entry { cost, odd: if cost == 1 { 0b11 } else { 0 }, ..NO_ENTRY };
        Self { scope, groups, entries: (0..3).map(entry).collect(), origin: Origin::Edge }
    }

    pub(super) fn len(&self) -> usize {
        self.entries.len()
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.entries[..]) + size_of_val(&self.groups[..])
    }

    /// The partitions and entries, with their places as they are in a larger bag.
    fn within(&self, scope: &[u32]) -> (Vec<Partition>, Vec<Entry>) {
        let places: Vec<_> = self
            .scope
            .iter()
            .filter_map(|vertex| scope.iter().position(|other| other == vertex))
            .collect();
        let spread =
            |bits: u8| ones(bits.into()).fold(0, |spread, place| spread | 1 << places[place]);
        let partitions =
            self.groups.iter().map(|group| Partition::of_blocks(group.0.blocks().map(spread)));
        let entries = self.entries.iter().map(|&entry| Entry { odd: spread(entry.odd), ..entry });
        (partitions.collect(), entries.collect())
    }

    /// Every sum of a partial walk from each of two tables, over the union of their bags.
    pub(super) fn join(
        tables: &[Self],
        sources: [usize; 2],
        mut scope: Vec<u32>,
        forget: Option<Forget>,
        free_ends: u8,
        limits: &Limits,
    ) -> Result<Self> {
        let [left, right] = sources.map(|source| &tables[source]);
        let (left_partitions, left_entries) = left.within(&scope);
        let (right_partitions, right_entries) = right.within(&scope);
        scope.truncate(scope.len() - usize::from(forget.is_some()));
        let mut sums = Sums {
            places: scope.len(),
            forget,
            free_ends,
            slots: FxHashMap::default(),
            partitions: Vec::new(),
            entries: Vec::new(),
        };
        let mut pairs = 0;
        for (partition, (_, left_range)) in left_partitions.iter().zip(&left.groups) {
            let blocks: Vec<u8> = partition.blocks().collect();
            for (&partition, (_, right_range)) in right_partitions.iter().zip(&right.groups) {
                let joined = blocks.iter().copied().fold(partition, Partition::with_block);
                let Some(slot) = sums.slot(joined) else { continue };
                for first in left_range.clone() {
                    for second in right_range.clone() {
                        sums.offer(
                            slot,
                            left_entries[first],
                            right_entries[second],
                            [first as u32, second as u32],
                        );
                    }
                }
            }
            pairs += left_range.len() * right.len();
            if pairs > PAIRS_BETWEEN_CHECKS {
                limits.check()?;
                pairs = 0;
            }
        }
        sums.drop_dependent();
        Ok(sums.into_table(scope, Origin::Join(sources)))
    }
}

/// A table being made, with room in each partition's slot for every parity. The parities settle
/// whether one end has been placed, since the odd vertices of a graph are even in number. They don't
/// tell two from none, so where two are free, a slot has a second half for the entries with both.
struct Sums {
    places: usize,
    forget: Option<Forget>,
    free_ends: u8,
    slots: FxHashMap<Partition, usize>,
    partitions: Vec<Partition>,
    entries: Vec<Entry>,
}

impl Sums {
    /// The entries in a slot.
    #[inline]
    fn width(&self) -> usize {
        1 << (self.places + usize::from(self.free_ends / 2))
    }

    /// Where a partition's entries begin, unless it can't be completed.
    #[inline]
    fn slot(&mut self, joined: Partition) -> Option<usize> {
        let partition = match self.forget {
            None => joined,
            Some(Forget { is_root: true, .. }) => Partition::default(),
            Some(_) => joined.without(self.places)?,
        };
        let width = self.width();
        Some(*self.slots.entry(partition).or_insert_with(|| {
            let slot = self.entries.len();
            self.partitions.push(partition);
            self.entries.resize(slot + width, NO_ENTRY);
            slot
        }))
    }

    #[inline]
    fn offer(&mut self, slot: usize, first: Entry, second: Entry, parts: [u32; 2]) {
        let odd = usize::from(first.odd ^ second.odd);
        let is_end = self.forget.is_some_and(|forget| forget.is_odd != (odd >> self.places == 1));
        let ends = first.ends + second.ends + u8::from(is_end);
        if ends > self.free_ends {
            return;
        }
        let odd = odd & ((1 << self.places) - 1);
        let cost = first.cost + second.cost;
        let known = &mut self.entries[slot + (usize::from(ends / 2) << self.places) + odd];
        if cost < known.cost {
            *known = Entry { cost, odd: odd as u8, ends, parts };
        }
    }

    /// Among entries with the same parities and the same vertices on the walk, keeps a cheapest basis
    /// of their [cuts](Partition::cuts).
    fn drop_dependent(&mut self) {
        let mut rivals = Vec::new();
        let mut basis: Vec<(u128, u128)> = Vec::new();
        for offset in 0..self.width() {
            rivals.clear();
            for (group, &partition) in self.partitions.iter().enumerate() {
                let at = group * self.width() + offset;
                let cost = self.entries[at].cost;
                if cost != NO_ENTRY.cost {
                    rivals.push((partition.used(), cost, partition.cuts(), at));
                }
            }
            rivals.arrange();
            for alike in rivals.chunk_by(|a, b| a.0 == b.0) {
                basis.clear();
                for &(_, _, cuts, at) in alike {
                    // A partition that a cheaper one coarsens has all the cuts of that one.
                    let is_dominated = basis.iter().any(|&(kept, _)| kept & !cuts == 0);
                    let rest = basis.iter().fold(cuts, |rest, &(_, row)| rest.min(rest ^ row));
                    if is_dominated || rest == 0 {
                        self.entries[at] = NO_ENTRY;
                    } else {
                        basis.push((cuts, rest));
                    }
                }
            }
        }
    }

    fn into_table(self, scope: Vec<u32>, origin: Origin) -> Table {
        let mut table = Table { scope, groups: Vec::new(), entries: Vec::new(), origin };
        for (&partition, slot) in self.partitions.iter().zip(self.entries.chunks(self.width())) {
            let start = table.len();
            table.entries.extend(slot.iter().filter(|entry| entry.cost != NO_ENTRY.cost));
            if table.len() > start {
                table.groups.push((partition, start..table.len()));
            }
        }
        table
    }
}

/// The edges of the last table's cheapest entry, each as often as it is walked.
pub(super) fn cheapest_edges(tables: &[Table]) -> Vec<(u32, u32)> {
    let mut edges = Vec::new();
    let last = tables.len() - 1;
    let cheapest = (0..).zip(&tables[last].entries).min_by_key(|entry| entry.1.cost);
    let mut open = Vec::from_iter(cheapest.map(|entry| (last, entry.0)));
    while let Some((table, entry)) = open.pop() {
        let Table { scope, entries, origin, .. } = &tables[table];
        let Entry { cost, parts, .. } = entries[entry as usize];
        match *origin {
            Origin::Nothing => {}
            Origin::Edge => edges.extend((0..cost).map(|_| (scope[0], scope[1]))),
            Origin::Join(sources) => open.extend(sources.into_iter().zip(parts)),
        }
    }
    edges
}
