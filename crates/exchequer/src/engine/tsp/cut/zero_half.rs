//! Separating [{0,1/2}-cuts](super::inequality) by Gaussian elimination modulo 2.
//!
//! There is an equation for each stop (put it in the handle) and for each tight set (make it a
//! tooth). A sum of them gives a violated inequality if its parity is odd and its *weight* is below
//! 1: the teeth's slacks, plus `min(x, 1 - x)` for each edge that it counts an odd number of times.
//! So the heaviest edges are eliminated first, and every sum on the way is looked at. With stops
//! alone, this finds blossoms.
//!
//! Source: OR-Tools, `ortools/sat/zero_half_cuts.h`, which credits Koster, Zymolka and Kutschka,
//! "Algorithms to Separate {0, 1/2}-Chvátal-Gomory Cuts".

use rustc_hash::FxHashSet;

use super::graph::{INTEGRALITY, Support};
use super::handle::Skeleton;
use super::inequality::{Inequality, MAX_TEETH, Sets};
use crate::Limits;
use crate::base::bits::ones_in;
use crate::base::rng::Rng;
use crate::base::sort::Arrange;

/// A sum must weigh less than this to be worth a row.
const MAX_WEIGHT: f64 = 0.95;

/// Sums of equations, as bits: the fractional edges, heaviest first; then the stops, the tight sets
/// and the parity.
struct System {
    bits: Vec<u64>,
    edge_words: usize,
    stop_words: usize,
    words: usize,
    edge_weights: Vec<f64>,
    slacks: Vec<f64>,
}

impl System {
    fn sum(&self, row: usize) -> &[u64] {
        &self.bits[row * self.words..][..self.words]
    }

    fn toggle(&mut self, row: usize, bit: usize) {
        self.bits[row * self.words + bit / 64] ^= 1 << (bit % 64);
    }

    fn parity_bit(&self) -> usize {
        self.words * 64 - 1
    }

    fn add(&mut self, from: usize, to: usize) {
        for word in 0..self.words {
            self.bits[to * self.words + word] ^= self.bits[from * self.words + word];
        }
    }

    fn handle(&self, row: usize) -> &[u64] {
        &self.sum(row)[self.edge_words..][..self.stop_words]
    }

    fn teeth(&self, row: usize) -> impl Iterator<Item = usize> {
        let teeth = ones_in(&self.sum(row)[self.edge_words + self.stop_words..]);
        teeth.take_while(|&tooth| tooth < self.slacks.len())
    }

    fn is_violated(&self, row: usize) -> bool {
        let edges = ones_in(&self.sum(row)[..self.edge_words]).map(|edge| self.edge_weights[edge]);
        let mut weights = edges.chain(self.teeth(row).map(|tooth| self.slacks[tooth]));
        self.sum(row)[self.words - 1] >> 63 == 1
            && weights.try_fold(0.0, |sum, w| Some(sum + w).filter(|&s| s < MAX_WEIGHT)).is_some()
    }

    /// The sums to pivot on first: those with little slack, and then those with few sets.
    fn burden(&self, row: usize) -> f64 {
        let teeth: f64 = self.teeth(row).map(|tooth| 0.01 + self.slacks[tooth]).sum();
        teeth + 1e-4 * f64::from(self.handle(row).iter().map(|word| word.count_ones()).sum::<u32>())
    }
}

/// Up to about `wanted` violated inequalities, given the tight sets and how much each is left.
pub(super) fn separate(
    support: &Support,
    skeleton: &Skeleton,
    tight: &[(Vec<u32>, f64)],
    wanted: usize,
    rng: &mut Rng,
    limits: &Limits,
) -> Vec<Inequality> {
    let graph = &support.graph;
    let values = &support.values;
    let weight = |edge: usize| values[edge].min(1.0 - values[edge]);
    let mut fractional: Vec<usize> =
        (0..values.len()).filter(|&e| weight(e) > INTEGRALITY).collect();
    rng.shuffle(&mut fractional);
    fractional.arrange_by_key(|&edge| (weight(edge) * -1e4).round() as i32);
    let mut columns = vec![None; values.len()];
    fractional.iter().enumerate().for_each(|(column, &edge)| columns[edge] = Some(column));
    let is_touched =
        |&stop: &usize| graph.around(stop).iter().any(|e| columns[e.1 as usize].is_some());
    let touched: Vec<usize> = (0..graph.stops()).filter(is_touched).collect();

    let edge_words = fractional.len().div_ceil(64);
    let stop_words = touched.len().div_ceil(64);
    let words = edge_words + stop_words + (tight.len() + 1).div_ceil(64);
    let rows = touched.len() + tight.len();
    let mut system = System {
        bits: vec![0; rows * words],
        edge_words,
        stop_words,
        words,
        edge_weights: fractional.iter().map(|&edge| weight(edge)).collect(),
        slacks: tight.iter().map(|set| (set.1 / 2.0 - 1.0).max(0.0)).collect(),
    };
    // An edge above one half is flipped.
    let count_edge = |system: &mut System, row: usize, edge: u32| {
        if let Some(column) = columns[edge as usize] {
            system.toggle(row, column);
        }
        if values[edge as usize] > 0.5 {
            system.toggle(row, system.parity_bit());
        }
    };
    for (row, &stop) in touched.iter().enumerate() {
        system.toggle(row, edge_words * 64 + row);
        graph.around(stop).iter().for_each(|&(_, edge)| count_edge(&mut system, row, edge));
    }
    let mut inside = vec![usize::MAX; graph.stops()];
    for (tooth, (set, _)) in tight.iter().enumerate() {
        let row = touched.len() + tooth;
        system.toggle(row, (edge_words + stop_words) * 64 + tooth);
        if set.len() % 2 == 0 {
            system.toggle(row, system.parity_bit());
        }
        for &stop in set {
            inside[stop as usize] = tooth;
            let edges =
                graph.around(stop as usize).iter().filter(|e| inside[e.0 as usize] == tooth);
            edges.for_each(|&(_, edge)| count_edge(&mut system, row, edge));
        }
    }

    let mut found = Vec::new();
    let mut seen = FxHashSet::default();
    let mut live: Vec<usize> = (0..rows).collect();
    let mut holders = Vec::new();
    for column in 0..fractional.len() {
        holders.clear();
        holders.extend(
            live.iter().filter(|&&row| system.sum(row)[column / 64] >> (column % 64) & 1 == 1),
        );
        let burdens = holders.iter().map(|&row| (system.burden(row), row));
        let Some((_, pivot)) = burdens.min_by(|a, b| a.0.total_cmp(&b.0)) else { continue };
        live.retain(|&row| row != pivot);
        for &row in holders.iter().filter(|&&row| row != pivot) {
            system.add(pivot, row);
            if system.is_violated(row) && seen.insert(system.sum(row).to_vec()) {
                let handle = ones_in(system.handle(row)).map(|stop| touched[stop]);
                let teeth = system.teeth(row).map(|tooth| &tight[tooth].0[..]);
                found.extend(build(support, skeleton, handle, teeth));
            }
        }
        if found.len() >= wanted || (column % 64 == 63 && limits.expired()) {
            break;
        }
    }
    found
}

fn build<'a>(
    support: &Support,
    skeleton: &Skeleton,
    handle: impl Iterator<Item = usize>,
    teeth: impl Iterator<Item = &'a [u32]>,
) -> Option<Inequality> {
    let mut sets: Vec<Sets> = vec![0; support.graph.stops()];
    handle.for_each(|stop| sets[stop] = 1);
    for (tooth, stops) in teeth.enumerate() {
        if tooth >= MAX_TEETH {
            return None;
        }
        stops.iter().for_each(|&stop| sets[stop as usize] |= 2 << tooth);
    }
    skeleton.tighten(&mut sets);
    let edges = support.graph.edges.iter().zip(&support.values);
    Inequality::zero_half(&sets, edges.filter(|edge| *edge.1 > 0.5).map(|edge| *edge.0))
}
