//! An inequality as a row of the programme, in the form that has the fewest entries.
//!
//! Every cycle has two edges at each stop, so any multiple of a stop's equation may be added to an
//! inequality. A small set has fewer edges inside it than leaving it, and a large one the reverse.
//!
//! Source: Applegate, Bixby, Chvátal and Cook, "Implementing the Dantzig-Fulkerson-Johnson
//! Algorithm for Large Traveling Salesman Problems" (2003), on sparsifying cuts.

use std::sync::Arc;

use super::graph::Graph;
use super::inequality::{Inequality, Sets};

/// The least and the most that an inequality's left-hand side may be.
pub(super) type Range = (i32, i32);
/// The top of a [`Range`] that has none.
pub(super) const UNBOUNDED: i32 = i32::MAX;

const FEW_MEMBERS: usize = 30;
/// With no shift larger, no coefficient reaches 2^8.
const MAX_SHIFT: i32 = 64;

#[derive(Clone)]
pub(super) struct Row {
    pub(super) inequality: Arc<Inequality>,
    /// It starts at the inequality's floor, unless a branch holds it narrower.
    pub(super) range: Range,
    pub(super) is_narrowed: bool,
    /// The multiples of stops' equations that are added to it.
    pub(super) shifts: Vec<(u32, i32)>,
    /// For how many solves it has been slack.
    pub(super) idle: u32,
}

/// Working space, which is all zeros between calls.
#[derive(Clone, Default)]
pub(super) struct Workspace {
    pub(super) marks: Vec<Sets>,
    coefficients: Vec<i32>,
}

impl Workspace {
    pub(super) fn new(stops: usize) -> Self {
        Self { marks: vec![0; stops], coefficients: Vec::new() }
    }

    /// Spreads an inequality's coefficients over the edges.
    fn load(&mut self, inequality: &Inequality, graph: &Graph) {
        self.coefficients.resize(graph.edges.len(), 0);
        let coefficients = &mut self.coefficients;
        inequality.visit(graph, &mut self.marks, |edge, part| coefficients[edge as usize] += part);
    }

    fn shift(&mut self, graph: &Graph, stop: u32, times: i32) {
        let edges = graph.around(stop as usize).iter();
        edges.for_each(|&(_, edge)| self.coefficients[edge as usize] += times);
    }

    /// The shift of a stop that leaves the most zeros on its edges, if that is more than there are.
    fn best_shift(&self, graph: &Graph, stop: u32) -> Option<i32> {
        let values = graph.around(stop as usize).iter().map(|e| self.coefficients[e.1 as usize]);
        // Boyer and Moore's vote finds the commonest value whenever it is the majority.
        let mut leader = 0;
        let mut lead = 0;
        for value in values.clone() {
            if lead == 0 {
                leader = value;
            }
            lead += if value == leader { 1 } else { -1 };
        }
        let gain = |value: i32| i32::from(value == leader) - i32::from(value == 0);
        (leader != 0 && values.map(gain).sum::<i32>() > 0).then_some(-leader)
    }

    /// Takes the coefficients out again. Each is on an edge of a member.
    fn unload(&mut self, inequality: &Inequality, graph: &Graph) -> Vec<(u32, i32)> {
        let mut entries = Vec::new();
        for &(stop, _) in &inequality.members {
            for &(_, edge) in graph.around(stop as usize) {
                let coefficient = std::mem::take(&mut self.coefficients[edge as usize]);
                if coefficient != 0 {
                    entries.push((edge, coefficient));
                }
            }
        }
        entries
    }
}

impl Row {
    /// The row, and its entries on a graph's edges.
    pub(super) fn new(
        inequality: Arc<Inequality>,
        graph: &Graph,
        space: &mut Workspace,
    ) -> (Self, Vec<(u32, i32)>) {
        space.load(&inequality, graph);
        let mut shifts: Vec<(u32, i32)> = inequality.members.iter().map(|m| (m.0, 0)).collect();
        // No single shift pays for a small set, so its teeth start from the edges inside them.
        if shifts.len() < FEW_MEMBERS {
            for ((stop, times), (_, sets)) in shifts.iter_mut().zip(&inequality.members) {
                *times = -((sets >> 1).count_ones() as i32);
                space.shift(graph, *stop, *times);
            }
        }
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for (stop, total) in &mut shifts {
                let best = space.best_shift(graph, *stop);
                if let Some(times) = best.filter(|times| (*total + times).abs() <= MAX_SHIFT) {
                    space.shift(graph, *stop, times);
                    *total += times;
                    has_changed = true;
                }
            }
        }
        shifts.retain(|shift| shift.1 != 0);
        let entries = space.unload(&inequality, graph);
        let range = (inequality.floor, UNBOUNDED);
        (Self { inequality, range, is_narrowed: false, shifts, idle: 0 }, entries)
    }

    /// Its entries on another graph's edges.
    pub(super) fn entries(&self, graph: &Graph, space: &mut Workspace) -> Vec<(u32, i32)> {
        space.load(&self.inequality, graph);
        self.shifts.iter().for_each(|&(stop, times)| space.shift(graph, stop, times));
        space.unload(&self.inequality, graph)
    }

    /// What the shifts add to the left-hand side.
    pub(super) fn offset(&self) -> i32 {
        self.shifts.iter().map(|shift| 2 * shift.1).sum()
    }

    /// The bounds in the programme that stand for a range.
    pub(super) fn bounds(&self, (least, most): Range) -> (f64, f64) {
        let offset = f64::from(self.offset());
        let upper = if most == UNBOUNDED { f64::INFINITY } else { f64::from(most) + offset };
        (f64::from(least) + offset, upper)
    }
}
