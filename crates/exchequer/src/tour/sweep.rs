//! Frontier-based search: counting the Hamiltonian paths or cycles of a narrow graph, without
//! listing them.
//!
//! The vertices are taken in order, and each chooses its edges to later ones. All that the future
//! needs to know of those choices is the [frontier](super::frontier), so choices that leave the
//! same one are counted together.
//!
//! Source: Kawahara's `frontier` (github.com/junkawahara/frontier). It builds a decision diagram,
//! where we keep only the counts of one layer.

use fearless_simd::dispatch;
use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use super::advice::Stage;
use super::frontier::{
    BARE, FULL, Frontier, Next, SLOTS, advanced, ends, join, mark, set_with, with_end,
};
use crate::base::bits::{low_bits, ones};
use crate::error::errors;
use crate::graph::adjacency::Adjacency;
use crate::solver::count::tally::{Tally, Wide};
use crate::{Error, Limits, Result};

errors! {
    enum TourCountError {
        Wide => TooLarge(
            "the board is too wide to count this piece's tours",
            "make its shorter side shorter",
        ),
    }
}

/// The undirected cycles, or paths, through every vertex of a connected graph; of the paths, only
/// those that end on each of the `fixed` vertices.
pub(super) fn count(
    graph: &Adjacency,
    closed: bool,
    fixed: &[usize],
    limits: &Limits,
) -> Result<BigUint> {
    if graph.len() == 1 {
        return Ok(1u8.into());
    }
    let is_far =
        |vertex: usize| graph.around(vertex).iter().any(|&other| other as usize >= vertex + SLOTS);
    if (0..graph.len()).any(is_far) {
        return Err(too_wide());
    }
    // A path alternates between the colours, so their sizes decide the colours of its ends.
    let colours = graph.components(limits)?.1.unwrap_or_else(|| vec![false; graph.len()]);
    let surplus = graph.len().cmp(&(2 * colours.iter().filter(|&&colour| colour).count())) as i32;
    let quotas = if closed { [0, 0] } else { [1 + surplus, 1 - surplus].map(|ends| ends as u32) };
    let sweep = Sweep { graph, colours, quotas, fixed, limits };
    let runs = [Sweep::run::<u64>, Sweep::run::<Wide>, Sweep::run::<BigUint>];
    runs.iter().find_map(|run| run(&sweep).transpose()).unwrap_or_else(|| Err(too_wide()))
}

fn too_wide() -> Error {
    TourCountError::Wide.into()
}

struct Sweep<'a> {
    graph: &'a Adjacency,
    colours: Vec<bool>,
    /// How many ends the tour has on each colour.
    quotas: [u32; 2],
    fixed: &'a [usize],
    limits: &'a Limits<'a>,
}

/// The frontiers at one vertex, and the ways to each. They are spread over several tables, so that
/// one layer is freed piece by piece as the next grows, and no table's doubling takes much room.
struct Layer<T>(Vec<FxHashMap<Key, T>>);

/// The frontiers that one table is meant for. Fewer waste less room, and make more tables.
const TABLE_SIZE: usize = 1 << 18;
/// The frontiers that are expanded before their successors are stored and the limits looked at.
const BATCH: usize = 2048;
/// Layers rise and fall along a rank, so they have stopped growing only after so many with no record.
const GROWTH_SPELL: usize = 8;

/// A frontier as two words, so that a table's entries need no padding.
type Key = (u64, u64);

impl<T: Tally> Layer<T> {
    /// An empty layer for about so many frontiers.
    fn new(expected: usize) -> Self {
        let tables = (1 + expected / TABLE_SIZE).next_power_of_two();
        Self(vec![
            FxHashMap::with_capacity_and_hasher(
                if tables == 1 { expected } else { 0 },
                Default::default()
            );
            tables
        ])
    }

    /// `None` if the sum overflows.
    #[inline(always)]
    fn add(&mut self, frontier: Frontier, ways: &T) -> Option<()> {
        let key = (frontier as u64, (frontier >> 64) as u64);
        let mixed = (key.0 ^ key.1).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40;
        let table = mixed as usize & (self.0.len() - 1);
        self.0[table].entry(key).or_default().add(ways)
    }

    fn len(&self) -> usize {
        self.0.iter().map(FxHashMap::len).sum()
    }

    /// The memory in use, if each count has `heap` bytes outside itself.
    fn bytes(&self, heap: usize) -> usize {
        let slots: usize = self.0.iter().map(|table| table.capacity() + table.capacity() / 7).sum();
        slots * (size_of::<(Key, T)>() + 1) + self.len() * heap
    }
}

impl Sweep<'_> {
    /// `None` if the count overflows.
    fn run<T: Tally>(&self) -> Result<Option<BigUint>> {
        let mut layer = Layer::<T>::new(1);
        let mut total = BigUint::ZERO;
        if let Some(one) = T::from_big(&1u8.into()) {
            layer.add(0, &one);
        }
        let mut batch: Vec<(Frontier, T)> = Vec::new();
        // The most frontiers that a layer has had, and when.
        let (mut record, mut record_at) = (0, 0);
        for vertex in 0..self.graph.len() {
            if layer.len() > record {
                (record, record_at) = (layer.len(), vertex);
            }
            let is_growing = vertex - record_at < GROWTH_SPELL;
            let stage = Stage { done: vertex, squares: self.graph.len(), is_growing };
            self.limits.report_sweep(vertex as u64, self.graph.len() as u64);
            let transition = self.transition(vertex);
            let mut next = Layer::<T>::new(layer.len());
            while let Some(table) = layer.0.pop() {
                let held = (size_of::<(Key, T)>() + 1) * table.capacity();
                let mut table = table.into_iter();
                while table.len() > 0 {
                    // Working out a batch before storing it lets the tables' cache misses overlap.
                    let whole = |((low, high), ways): (Key, T)| {
                        (u128::from(high) << 64 | u128::from(low), ways)
                    };
                    let frontiers = table.by_ref().take(BATCH).map(whole);
                    dispatch!(crate::base::simd::best(), _simd => transition.expand(frontiers, &mut batch, &mut total))?;
                    let heap = batch.first().map_or(0, |first| first.1.heap_bytes());
                    if batch
                        .drain(..)
                        .try_for_each(|(frontier, ways)| next.add(frontier, &ways))
                        .is_none()
                    {
                        return Ok(None);
                    }
                    stage.check(held + layer.bytes(heap) + next.bytes(heap), self.limits)?;
                }
            }
            layer = next;
        }
        Ok(Some(total))
    }

    fn transition(&self, vertex: usize) -> Transition {
        let left = self.graph.len() - vertex;
        let after = |slot: usize| {
            let neighbours = if slot < left { self.graph.around(vertex + slot) } else { &[] };
            let offsets =
                neighbours.iter().filter_map(|&other| (other as usize).checked_sub(vertex + 1));
            offsets.fold(0, |set, offset| set | 2 << offset)
        };
        let colour = usize::from(self.colours[vertex]);
        let window = 1..left.min(SLOTS);
        let to_come = || self.fixed.iter().copied().filter(|&end| end > vertex);
        let reserved = [false, true]
            .map(|colour| to_come().filter(|&end| self.colours[end] == colour).count() as u32);
        let fixed = to_come().map(|end| end - vertex).filter(|&slot| slot < SLOTS);
        // A vertex far ahead has no neighbour that is full yet, so it can't be short of them.
        let reach =
            (vertex.saturating_sub(SLOTS)..=vertex).flat_map(|done| self.graph.around(done)).max();
        let reach = reach.map_or(0, |&last| (last as usize).saturating_sub(vertex));
        Transition {
            around: std::array::from_fn(after),
            watched: window.clone().take(reach).fold(0, |set, slot| set | 1 << slot),
            odd: window.fold(0, |set, slot| set | u64::from(self.colours[vertex + slot]) << slot),
            rest: (left <= SLOTS).then(|| low_bits(left) - 1),
            colour,
            fixed: fixed.fold(0, |set, slot| set | 1 << slot),
            spare_ends: [0, 1].map(|colour| self.quotas[colour].saturating_sub(reserved[colour])),
            quotas: self.quotas,
            must_end: self.fixed.contains(&vertex),
        }
    }
}

/// What is the same for every frontier at one vertex. Sets have a bit for each slot.
struct Transition {
    /// For each slot, its neighbours after this vertex.
    around: [u64; SLOTS],
    /// The slots that may run short of neighbours, and those of the second colour.
    watched: u64,
    odd: u64,
    /// The vertices after this one, if they all have slots.
    rest: Option<u64>,
    colour: usize,
    /// The later slots that must be ends of the tour.
    fixed: u64,
    /// The ends that each colour may have besides the fixed ones that are still to come.
    spare_ends: [u32; 2],
    quotas: [u32; 2],
    must_end: bool,
}

impl Transition {
    /// Appends what each frontier can become, and adds the tours that are completed to `total`.
    #[inline(always)]
    fn expand<T: Tally>(
        &self,
        frontiers: impl Iterator<Item = (Frontier, T)>,
        batch: &mut Vec<(Frontier, T)>,
        total: &mut BigUint,
    ) -> Result<()> {
        let mut choices = Vec::new();
        for (frontier, ways) in frontiers {
            self.choices(frontier, &mut choices);
            for choice in choices.drain(..) {
                match choice {
                    Next::Joined(frontier) if self.is_complete(frontier) => *total += ways.to_big(),
                    Next::Frontier(frontier) if !self.is_hopeless(frontier) => {
                        batch.push((advanced(frontier).ok_or_else(too_wide)?, ways.clone()));
                    }
                    _ => {}
                }
            }
        }
        Ok(())
    }

    /// Appends each way to give the vertex in slot 0 the edges that it lacks. That makes it a link
    /// between two things: its own path, later vertices, or an end of the tour.
    #[inline(always)]
    fn choices(&self, frontier: Frontier, choices: &mut Vec<Next>) {
        let open = self.around[0] & !set_with(frontier, FULL);
        let (firsts, seconds) = match mark(frontier, 0) {
            FULL => return choices.extend((!self.must_end).then_some(Next::Frontier(frontier))),
            BARE => (open, open),
            _ => (1, open),
        };
        for a in ones(firsts) {
            if ends(frontier)[self.colour] < self.spare_ends[self.colour] {
                choices.push(join(with_end(frontier, self.colour), None, a));
            }
            for b in ones(if self.must_end { 0 } else { seconds & !low_bits(a + 1) }) {
                choices.push(join(frontier, Some(a), b));
            }
        }
    }

    /// Whether every later vertex has its edges, and the tour has its ends.
    #[inline(always)]
    fn is_complete(&self, frontier: Frontier) -> bool {
        self.rest == Some(set_with(frontier, FULL) & !1) && ends(frontier) == self.quotas
    }

    /// Whether more vertices have lost the neighbours that they need than can be ends of the tour.
    #[inline(always)]
    fn is_hopeless(&self, frontier: Frontier) -> bool {
        let full = set_with(frontier, FULL);
        let bare = set_with(frontier, BARE);
        let mut ends = ends(frontier);
        // With no ends to spare, no vertex was short before this step, so only those next to it, or
        // to one that it filled, can be now.
        let touched = || {
            ones(self.around[0] & full).fold(self.around[0], |set, slot| set | self.around[slot])
        };
        let watched = if self.quotas == [0, 0] { self.watched & touched() } else { self.watched };
        for slot in ones(watched & !full) {
            let needs = 1 + (bare >> slot & 1) as u32 - (self.fixed >> slot & 1) as u32;
            ends[(self.odd >> slot & 1) as usize] +=
                needs.saturating_sub((self.around[slot] & !full).count_ones());
        }
        full & self.fixed != 0 || ends[0] > self.spare_ends[0] || ends[1] > self.spare_ends[1]
    }
}
