//! The LP relaxation: a share between 0 and 1 of each edge, a degree equation for each stop, and
//! the cuts found so far.

use std::sync::Arc;

use super::graph::{Graph, INTEGRALITY, Support};
use super::inequality::Inequality;
use super::row::{Range, Row, Workspace};
use super::separation::Separator;
use crate::Limits;
use crate::base::rng::Rng;
use crate::engine::tsp::lp::{Simplex, Status};
use crate::engine::tsp::stops::{Parity, Stops};

/// What is decided about an edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fix {
    Free,
    Out,
    In,
}

/// The most by which a cycle's cost is raised in the programme, to break the many ties.
const PERTURBATION: f64 = 0.01;

/// An objective above this is above `target` whatever the perturbations were.
pub(super) fn cut_off(target: i64) -> f64 {
    target as f64 + 2.0 * PERTURBATION
}

/// A row that has been slack for this many solves is retired to the pool.
const MAX_IDLE: u32 = 3;
/// A subtour row with less surplus than this is tight enough to be a tooth.
const MAX_TOOTH_SURPLUS: f64 = 0.3;

/// The programme's rows are the stops' equations, and then `rows`.
#[derive(Clone)]
pub(super) struct Relaxation<'a> {
    pub(super) stops: &'a Stops,
    pub(super) graph: Graph,
    fixes: Vec<Fix>,
    pub(super) rows: Vec<Row>,
    separator: Separator,
    pub(super) lp: Simplex,
    space: Workspace,
}

impl<'a> Relaxation<'a> {
    pub(super) fn new(stops: &'a Stops, edges: &[(u32, u32)]) -> Self {
        let mut lp = Simplex::default();
        (0..stops.len()).for_each(|_| lp.add_row(&[], 2.0, 2.0));
        let mut relaxation = Self {
            stops,
            graph: Graph::default(),
            fixes: Vec::new(),
            rows: Vec::new(),
            separator: Separator::new(stops.len()),
            lp,
            space: Workspace::new(stops.len()),
        };
        relaxation.change_edges(|_| false, edges);
        relaxation
    }

    /// An edge's cost. The closing edge is no part of a route.
    pub(super) fn cost(&self, (a, b): (u32, u32)) -> u32 {
        let (a, b) = (a as usize, b as usize);
        if self.stops.is_closing(a, b) { 0 } else { self.stops.distance(a, b) }
    }

    /// Keeps the edges for which `keep` holds, and adds some that are not there.
    pub(super) fn change_edges(&mut self, keep: impl Fn(usize) -> bool, added: &[(u32, u32)]) {
        let kept = (0..self.graph.edges.len()).filter(|&edge| keep(edge));
        let (edges, origins): (Vec<_>, Vec<_>) = kept
            .map(|edge| (self.graph.edges[edge], Some(edge)))
            .chain(added.iter().map(|&pair| (pair, None)))
            .unzip();
        let column = |(&(a, b), &origin): (&(u32, u32), _)| {
            let share = Rng::new(u64::from(a) << 32 | u64::from(b)).fraction();
            (f64::from(self.cost((a, b))) + share * PERTURBATION / self.stops.len() as f64, origin)
        };
        let columns: Vec<_> = edges.iter().zip(&origins).map(column).collect();
        self.fixes =
            origins.iter().map(|old| old.map_or(Fix::Free, |old| self.fixes[old])).collect();
        self.graph = Graph::new(self.stops.len(), edges);

        let degree = |stop| self.graph.around(stop).iter().map(|entry| (entry.1, 1)).collect();
        let cuts = self.rows.iter().map(|row| row.entries(&self.graph, &mut self.space));
        let rows: Vec<Vec<_>> = (0..self.stops.len()).map(degree).chain(cuts).collect();
        self.lp.set_columns(&columns, rows.iter().map(Vec::as_slice));
        if let Some(closing) = self.graph.find((0, self.stops.end() as u32)) {
            self.fix(closing, Fix::In);
        }
    }

    pub(super) fn fixes(&self) -> &[Fix] {
        &self.fixes
    }

    pub(super) fn fix(&mut self, edge: usize, fix: Fix) {
        self.fixes[edge] = fix;
        self.lp.set_bounds(edge, f64::from(fix == Fix::In), f64::from(fix != Fix::Out));
    }

    /// Frees every edge that a route of this parity can use, and fixes the others out.
    pub(super) fn restrict_to(&mut self, parity: Parity) {
        for edge in 0..self.fixes.len() {
            if self.fixes[edge] != Fix::In {
                let is_allowed = self.stops.allows(parity, self.graph.edges[edge]);
                self.fix(edge, if is_allowed { Fix::Free } else { Fix::Out });
            }
        }
    }

    /// Whether the last solve suggests that no cycle costs `target` or less.
    pub(super) fn is_past(&self, target: i64) -> bool {
        self.lp.objective() > cut_off(target)
    }

    /// Solves the programme, or stops once it suggests that no cycle costs `target` or less.
    pub(super) fn solve(&mut self, target: i64, limits: &Limits) -> Status {
        self.lp.solve(cut_off(target), limits)
    }

    pub(super) fn support(&self) -> Support {
        let edges = self.graph.edges.iter().enumerate();
        let (edges, values) = edges
            .map(|(edge, &pair)| (pair, self.lp.value(edge)))
            .filter(|entry| entry.1 > INTEGRALITY)
            .unzip();
        Support { graph: Graph::new(self.stops.len(), edges), values }
    }

    /// Drops the loose rows from this place on.
    pub(super) fn drop_rows_from(&mut self, first: usize) {
        let stops = self.stops.len();
        let mut dropped = self.lp.loose_rows();
        dropped[..stops + first].fill(false);
        self.lp.drop_rows(&dropped);
        let mut dropped = dropped[stops..].iter();
        self.rows.retain(|_| dropped.next() == Some(&false));
    }

    /// Adds inequalities that the solution violates, and retires idle ones. Returns how many it
    /// added.
    pub(super) fn separate(&mut self, support: &Support, limits: &Limits) -> usize {
        let found = self.separator.find(support, &self.tight_sets(), limits);
        let count = found.len();
        if count > 0 {
            self.retire_idle_rows();
        }
        found.into_iter().for_each(|inequality| self.add_row(inequality));
        count
    }

    fn add_row(&mut self, inequality: Arc<Inequality>) {
        let (row, entries) = Row::new(inequality, &self.graph, &mut self.space);
        let (lower, upper) = row.bounds(row.range);
        self.lp.add_row(&entries, lower, upper);
        self.rows.push(row);
    }

    /// The place among `rows` of a set's subtour inequality, which is added if it is missing.
    pub(super) fn row_of(&mut self, set: &Arc<Inequality>) -> usize {
        self.rows.iter().position(|row| row.inequality == *set).unwrap_or_else(|| {
            self.add_row(set.clone());
            self.rows.len() - 1
        })
    }

    /// Keeps the number of edges that leave each of these sets in its range, and frees all others.
    pub(super) fn limit_crossings(&mut self, limited: &[(&Arc<Inequality>, Range)]) {
        // A row's top stays finite, so that the basis stays dual feasible.
        let widest = |set: &Inequality| (2, 2 * set.members.len() as i32 + 2);
        for at in 0..self.rows.len() {
            if std::mem::take(&mut self.rows[at].is_narrowed) {
                self.set_range(at, widest(&self.rows[at].inequality));
            }
        }
        for &(set, (least, most)) in limited {
            let at = self.row_of(set);
            self.rows[at].is_narrowed = true;
            self.set_range(at, (least, most.min(widest(set).1)));
        }
    }

    fn set_range(&mut self, at: usize, range: Range) {
        self.rows[at].range = range;
        let (lower, upper) = self.rows[at].bounds(range);
        self.lp.set_bounds(self.lp.slack_of(self.stops.len() + at), lower, upper);
    }

    /// The left-hand side of an inequality in a solution.
    pub(super) fn activity(&mut self, inequality: &Inequality, support: &Support) -> f64 {
        f64::from(inequality.floor) - inequality.violation(support, &mut self.space.marks).0
    }

    /// The sets of the subtour rows that are tight, and how much the solution leaves each.
    fn tight_sets(&self) -> Vec<(Vec<u32>, f64)> {
        let mut sets = Vec::new();
        for (at, row) in self.rows.iter().enumerate() {
            let surplus = self.lp.surplus(self.stops.len() + at);
            if row.inequality.is_subtour() && row.range.0 == 2 && surplus < MAX_TOOTH_SURPLUS {
                sets.push((row.inequality.stops(), 2.0 + surplus));
            }
        }
        sets
    }

    fn retire_idle_rows(&mut self) {
        let first = self.stops.len();
        let mut dropped = self.lp.loose_rows();
        dropped[..first].fill(false);
        for (row, dropped) in self.rows.iter_mut().zip(&mut dropped[first..]) {
            row.idle = if *dropped && !row.is_narrowed { row.idle + 1 } else { 0 };
            *dropped = row.idle >= MAX_IDLE;
        }
        if dropped.contains(&true) {
            self.lp.drop_rows(&dropped);
            let idle = self.rows.extract_if(.., |row| row.idle >= MAX_IDLE);
            self.separator.retire(idle.map(|row| row.inequality));
        }
    }

    /// Takes over what another relaxation of the same stops has learnt.
    pub(super) fn learn_from(&mut self, other: &Self) {
        let own =
            |cut: &Arc<Inequality>| self.rows.iter().any(|row| Arc::ptr_eq(&row.inequality, cut));
        let known = other.rows.iter().map(|row| &row.inequality).chain(&other.separator.pool);
        self.separator.pool = known.filter(|cut| !own(cut)).cloned().collect();
    }
}
