//! Ruling out a node by dynamic programming over the few edges that its proof leaves.
//!
//! A king's or a wazir's short legs make a graph that is nearly planar, with countless ways through
//! each clump of stops. Branching tries them all. Here the edges are decided in a fixed order, and
//! partial cycles that look alike on the *frontier*, the stops with edges on both sides, are merged.
//!
//! Source: Knuth, "The Art of Computer Programming", 7.1.4, the `mate` tables of Simpath.

use rustc_hash::FxHashMap;

use super::proof::Proof;
use super::relaxation::{Fix, Relaxation};
use crate::base::bits::{low_bits, ones};

/// The most stops on the frontier. Each has a *slot* of four bits.
const SLOTS: usize = 15;
/// In a slot: its stop has both its edges, or it has no stop.
const FULL: u64 = 15;

/// The most work, as [`order_from`] measures it, that is tried, and the most states in all. Past
/// them, branching is the better bet.
const MOST_WORK: u64 = 12_000;
const MAX_STATES: usize = 100_000;
/// An order is tried from one stop in this many.
const FIRST_STOP_STRIDE: usize = 4;
/// In choosing the next stop: what one place on the frontier is worth, and one more edge to come.
const PLACE: i32 = 60;
const EDGE: i32 = 4;

/// For each slot, the slot at the other end of its path. That is itself if it has no edge yet.
#[derive(Clone, Copy)]
struct Mates(u64);

impl Mates {
    const NONE: Self = Self(u64::MAX);

    fn get(self, slot: u64) -> u64 {
        self.0 >> (4 * slot) & 15
    }

    fn with(self, slot: u64, mate: u64) -> Self {
        Self(self.0 & !(15 << (4 * slot)) | mate << (4 * slot))
    }

    /// How many more edges a slot's stop needs.
    fn needs(self, slot: u64) -> u32 {
        u32::from(self.get(slot) != FULL) + u32::from(self.get(slot) == slot)
    }

    /// With an edge between the ends of two paths.
    fn joined(self, a: u64, b: u64) -> Self {
        let (one, other) = (self.get(a), self.get(b));
        self.with(a, FULL).with(b, FULL).with(one, other).with(other, one)
    }
}

/// The least cost of the partial cycles that are merged, and the least of the slack that one spent.
type Price = (i64, i64);

/// What the programme may take on. It grows warier with each node that it fails to rule out.
#[derive(Clone)]
pub(super) struct Frontier {
    most_work: u64,
}

impl Frontier {
    pub(super) fn new() -> Self {
        Self { most_work: MOST_WORK }
    }

    /// Whether no cycle of the relaxation costs `target` or less. False too if it can't tell.
    pub(super) fn refutes(&mut self, relaxation: &Relaxation, proof: &Proof, target: i64) -> bool {
        let stops = relaxation.stops.len();
        if stops > 64 {
            return false;
        }
        let mut neighbours = [0u64; 64];
        let edges = relaxation.graph.edges.iter().zip(relaxation.fixes());
        for (&(a, b), _) in edges.filter(|edge| *edge.1 != Fix::Out) {
            neighbours[a as usize] |= 1 << b;
            neighbours[b as usize] |= 1 << a;
        }
        let firsts = (0..stops).step_by(FIRST_STOP_STRIDE);
        let orders = firsts.filter_map(|first| order_from(first, &neighbours[..stops]));
        let best = orders.min_by_key(|order| order.0);
        let Some((work, order)) = best.filter(|order| order.0 <= self.most_work) else {
            return false;
        };
        let is_refuted = sweep(relaxation, proof, target, neighbours, &order);
        if !is_refuted {
            self.most_work = work * 2 / 3;
        }
        is_refuted
    }
}

/// Places the stops in order, and decides each one's `undecided` edges to those before it.
fn sweep(
    relaxation: &Relaxation,
    proof: &Proof,
    target: i64,
    mut undecided: [u64; 64],
    order: &[usize],
) -> bool {
    let graph = &relaxation.graph;
    let slack = proof.slack(target);
    let mut budget = MAX_STATES;
    let mut slot_of = [0; 64];
    let mut free_slots = low_bits(SLOTS);
    let mut placed = 0;
    let mut states: Vec<(Mates, Price)> = vec![(Mates::NONE, (0, 0))];
    let mut next: FxHashMap<u64, Price> = FxHashMap::default();
    for &a in order {
        let here = u64::from(free_slots.trailing_zeros());
        free_slots ^= 1 << here;
        slot_of[a] = here;
        placed |= 1 << a;
        states.iter_mut().for_each(|state| state.0 = state.0.with(here, here));
        for &(b, edge) in graph.around(a) {
            let (b, edge) = (b as usize, edge as usize);
            if (undecided[a] & placed) >> b & 1 == 0 {
                continue;
            }
            undecided[a] ^= 1 << b;
            undecided[b] ^= 1 << a;
            let there = slot_of[b];
            let left = [undecided[a].count_ones(), undecided[b].count_ones()];
            let cost = i64::from(relaxation.cost(graph.edges[edge]));
            let is_free = relaxation.fixes()[edge] == Fix::Free;
            // The proof may have paid for a fixed edge already.
            let reduced = if is_free { proof.reduced[edge] } else { 0 };
            let Some(rest) = budget.checked_sub(states.len()) else { return false };
            budget = rest;
            let mut keep = |mates: Mates, (cost, spent): Price| {
                if spent <= slack && mates.needs(here) <= left[0] && mates.needs(there) <= left[1] {
                    let least = next.entry(mates.0).or_insert((cost, spent));
                    *least = (least.0.min(cost), least.1.min(spent));
                }
            };
            for &(mates, (so_far, spent)) in &states {
                if is_free {
                    keep(mates, (so_far, spent - reduced.min(0)));
                }
                if mates.get(here) == there {
                    let is_whole = placed == low_bits(order.len())
                        && mates.with(here, FULL).with(there, FULL).0 == Mates::NONE.0;
                    if is_whole && so_far + cost <= target {
                        return false;
                    }
                } else if mates.get(here) != FULL && mates.get(there) != FULL {
                    keep(mates.joined(here, there), (so_far + cost, spent + reduced.max(0)));
                }
            }
            states.clear();
            states.extend(next.drain().map(|(mates, price)| (Mates(mates), price)));
            for stop in [a, b].into_iter().filter(|&stop| undecided[stop] == 0) {
                free_slots |= 1 << slot_of[stop];
            }
        }
    }
    true
}

/// An order of the stops that keeps the frontier small, and a measure of the work that it makes.
/// `None` if the frontier outgrows the slots.
fn order_from(first: usize, neighbours: &[u64]) -> Option<(u64, Vec<usize>)> {
    let mut waiting = low_bits(neighbours.len());
    let mut frontier = 0u64;
    let mut order = Vec::new();
    let mut work = 0;
    let mut next = Some(first);
    while let Some(stop) = next {
        order.push(stop);
        waiting ^= 1 << stop;
        frontier |= 1 << stop;
        if frontier.count_ones() as usize > SLOTS {
            return None;
        }
        work += 1 << frontier.count_ones();
        // Each stop of the frontier draws its waiting neighbours on, the more the fewer they are.
        let mut pull = [0i32; 64];
        for stop in ones(frontier) {
            let ahead = neighbours[stop] & waiting;
            frontier ^= u64::from(ahead == 0) << stop;
            ones(ahead).for_each(|other| pull[other] += PLACE / ahead.count_ones() as i32);
        }
        let merit = |&stop: &usize| {
            let ahead = (neighbours[stop] & waiting).count_ones() as i32;
            pull[stop] - if ahead > 0 { PLACE + EDGE * ahead } else { 0 }
        };
        next = ones(waiting).max_by_key(merit);
    }
    Some((work, order))
}
