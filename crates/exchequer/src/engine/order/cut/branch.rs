//! Depth-first branch and cut on a fixed set of edges: is there a cycle that costs at most a
//! target?

use std::sync::{Arc, Condvar, Mutex, PoisonError};

use super::exhaust;
use super::graph::WHOLE;
use super::proof::{Proof, SHIFT};
use super::relaxation::{Fix, Relaxation, cut_off};
use super::rounding::Rounding;
use super::tailing::Tailing;
use crate::engine::order::best::Best;
use crate::engine::order::large::construct::greedy_cycle;
use crate::engine::order::lp::Status;
use crate::engine::order::stops::Parity;
use crate::limits::lock;

/// Other threads join once one has taken this many pivots, which outweighs starting them.
const PIVOTS_ALONE: u64 = if cfg!(test) { 5 } else { 1000 };
/// The edges that are tried before one is branched on.
const TRIES: usize = 4;

/// A part of the search: its parent's fixes, and these.
#[derive(Default)]
struct Node {
    parent: Option<Arc<Node>>,
    fixes: Vec<(u32, Fix)>,
    depth: usize,
}

/// The nodes still to do.
#[derive(Default)]
struct Agenda {
    nodes: Vec<Arc<Node>>,
    busy: usize,
    abandoned: bool,
}

struct Search<'a> {
    best: &'a Best<'a>,
    parity: Parity,
    target: i64,
    /// The fixes that hold everywhere.
    base: Vec<Fix>,
    agenda: Mutex<Agenda>,
    changed: Condvar,
}

/// Offers `best` a shortest cycle among those of this parity that cost at most `target`, if there
/// is one. Returns false if the limits expired before that was settled.
pub(super) fn search<'a>(
    relaxation: &mut Relaxation<'a>,
    parity: Parity,
    target: i64,
    best: &'a Best<'a>,
) -> bool {
    let agenda = Mutex::new(Agenda { nodes: vec![Arc::default()], ..Agenda::default() });
    let base = relaxation.fixes().to_vec();
    let search = Search { best, parity, target, base, agenda, changed: Condvar::new() };
    let mut first = Worker::new(&search, relaxation.clone());
    let alone =
        if best.limits.threads > 1 { relaxation.lp.pivots + PIVOTS_ALONE } else { u64::MAX };
    first.work(alone);
    if !lock(&search.agenda).nodes.is_empty() && !best.is_over() {
        best.limits.on_each_thread(|_| first.clone().work(u64::MAX));
    }
    *relaxation = first.relaxation;
    let agenda = lock(&search.agenda);
    agenda.nodes.is_empty() && !agenda.abandoned
}

impl Search<'_> {
    /// The cost that a cycle must not exceed to be of interest.
    fn target(&self) -> i64 {
        self.target.min(self.parity.below(self.best.length()))
    }

    /// The next node, once there is one. `None` when there will be no more.
    fn take(&self) -> Option<Arc<Node>> {
        let waiting = |agenda: &mut Agenda| agenda.nodes.is_empty() && agenda.busy > 0;
        let agenda = self.changed.wait_while(lock(&self.agenda), waiting);
        let mut agenda = agenda.unwrap_or_else(PoisonError::into_inner);
        let node = if agenda.abandoned { None } else { agenda.nodes.pop() }?;
        agenda.busy += 1;
        Some(node)
    }

    /// Ends work on a node, with its children or, if it was left undone, `None`.
    fn finish(&self, children: Option<Vec<Arc<Node>>>) {
        let mut agenda = lock(&self.agenda);
        agenda.busy -= 1;
        agenda.abandoned |= children.is_none();
        agenda.nodes.extend(children.into_iter().flatten());
        if self.best.limits.threads > 1 {
            self.changed.notify_all();
        }
    }
}

#[derive(Clone)]
struct Worker<'a, 's> {
    search: &'s Search<'a>,
    relaxation: Relaxation<'a>,
    /// For each edge, how well branching on it did when last tried, and how often it was tried.
    history: Vec<(f64, u32)>,
    /// The pivot counts at which to look for a route again: by local search, and by breeding a
    /// population of this size. Counting pivots keeps both to a share of the work, with no clock.
    next_rounding: u64,
    next_breeding: (u64, usize),
}

/// What tightening a node came to.
enum Tightened {
    RuledOut,
    Stopped,
    /// With how the last solve ended, and its proof.
    Open(Status, Proof),
}

impl<'a, 's> Worker<'a, 's> {
    fn new(search: &'s Search<'a>, relaxation: Relaxation<'a>) -> Self {
        let next_breeding = (relaxation.lp.pivots + 3000 + 4 * relaxation.stops.len() as u64, 50);
        Self {
            search,
            history: vec![(0.0, 0); search.base.len()],
            next_rounding: 0,
            next_breeding,
            relaxation,
        }
    }

    fn work(&mut self, until_pivots: u64) {
        while self.relaxation.lp.pivots < until_pivots {
            let Some(node) = self.search.take() else { return };
            let children = self.expand(&node);
            self.search.finish(children);
        }
    }

    /// Rules a node out or splits it. `None` if the search is over.
    fn expand(&mut self, node: &Arc<Node>) -> Option<Vec<Arc<Node>>> {
        let search = self.search;
        let mut fixes = search.base.clone();
        for ancestor in std::iter::successors(Some(node), |node| node.parent.as_ref()) {
            ancestor.fixes.iter().for_each(|&(edge, fix)| fixes[edge as usize] = fix);
        }
        fixes.into_iter().enumerate().for_each(|(edge, fix)| self.relaxation.fix(edge, fix));

        let mut implied = Vec::new();
        let (status, proof) = match self.tighten(if node.depth == 0 { 3 } else { 6 }, &mut implied)
        {
            Tightened::RuledOut => return Some(Vec::new()),
            Tightened::Stopped => return None,
            Tightened::Open(status, proof) => (status, proof),
        };
        self.look_for_routes(&proof);
        if proof.slack(search.target()) < 0 {
            return Some(Vec::new());
        }

        let choice = if status == Status::Optimal { self.choose_edge() } else { None };
        // Should the floats ever fail us, branching on any edge at all still ends in the truth.
        let any = || self.relaxation.fixes().iter().position(|&fix| fix == Fix::Free);
        let Some((edge, first)) = choice.or_else(|| Some((any()?, Fix::In))) else {
            self.offer_fixed_edges();
            return Some(Vec::new());
        };
        let shared =
            Arc::new(Node { parent: Some(node.clone()), fixes: implied, depth: node.depth });
        let child = |fix| {
            let fixes = vec![(edge as u32, fix)];
            Arc::new(Node { parent: Some(shared.clone()), fixes, depth: node.depth + 1 })
        };
        Some(vec![child(if first == Fix::In { Fix::Out } else { Fix::In }), child(first)])
    }

    /// Solves and adds inequalities by turns until that stalls. The edges that the proofs fix on
    /// the way go into `implied`.
    fn tighten(&mut self, patience: usize, implied: &mut Vec<(u32, Fix)>) -> Tightened {
        let (relaxation, best) = (&mut self.relaxation, self.search.best);
        let (mut tailing, mut exhausted) = (Tailing::new(patience), false);
        loop {
            let target = self.search.target();
            let status = relaxation.solve(target, best.limits);
            let proof = Proof::of(relaxation);
            if proof.slack(target) < 0 {
                return Tightened::RuledOut;
            }
            if best.is_over() {
                return Tightened::Stopped;
            }
            if status != Status::Optimal {
                return Tightened::Open(status, proof);
            }
            for (edge, fix) in proof.implied_fixes(relaxation.fixes(), target) {
                relaxation.fix(edge as usize, fix);
                implied.push((edge, fix));
            }
            let is_on_target = proof.slack(target) < 1 << (SHIFT - 1);
            if is_on_target
                && !std::mem::replace(&mut exhausted, true)
                && (exhaust::search(relaxation, &proof, target, best)
                    || proof.slack(self.search.target()) < 0)
            {
                return Tightened::RuledOut;
            }
            let support = relaxation.support();
            let stalled = tailing.stalled(relaxation.lp.objective(), target);
            if (stalled && !support.is_whole()) || relaxation.separate(&support, best.limits) == 0 {
                return Tightened::Open(status, proof);
            }
        }
    }

    /// Offers the solution if it is a cycle, and otherwise now and then a cycle that is like it.
    fn look_for_routes(&mut self, proof: &Proof) {
        let (relaxation, best) = (&self.relaxation, self.search.best);
        let (pivots, stops, (due, population)) =
            (relaxation.lp.pivots, relaxation.stops.len(), self.next_breeding);
        if relaxation.support().is_whole() {
            Rounding::new(relaxation, proof).search(0, best);
        } else if pivots >= due {
            Rounding::new(relaxation, proof).breed(population, best);
            self.next_breeding = (
                pivots + (population * population * stops) as u64 / 200,
                (2 * population).min(400),
            );
        } else if pivots >= self.next_rounding {
            Rounding::new(relaxation, proof).search(stops.saturating_sub(64) / 2, best);
            self.next_rounding = pivots + 10 * stops as u64;
        }
    }

    /// With every edge fixed, the only cycle that a node can hold is that of the edges fixed in.
    fn offer_fixed_edges(&self) {
        let relaxation = &self.relaxation;
        let edges = relaxation.graph.edges.iter().zip(relaxation.fixes());
        let taken = edges.filter(|edge| *edge.1 == Fix::In).map(|edge| *edge.0);
        let cycle = greedy_cycle(relaxation.stops, taken);
        self.search.best.offer(&cycle);
    }

    /// Strong branching: tries a few pivots on both sides of the likeliest fractional edges, and
    /// takes the edge that lifts both most. Also returns the side that is to be searched first.
    fn choose_edge(&mut self) -> Option<(usize, Fix)> {
        let cut_off = cut_off(self.search.target());
        let pivots = 6 + self.relaxation.stops.len().min(1000) / 30;
        let is_free = |&edge: &usize| self.relaxation.fixes()[edge] == Fix::Free;
        let (mut known, mut unknown) = (Vec::new(), Vec::new());
        for edge in (0..self.history.len()).filter(is_free) {
            let value = self.relaxation.lp.value(edge);
            let cost = f64::from(self.relaxation.cost(self.relaxation.graph.edges[edge]));
            let balance = value.min(1.0 - value);
            match self.history[edge] {
                _ if balance <= WHOLE => {}
                (_, 0) => unknown.push((balance * (cost + 4.0), edge)),
                (score, _) => known.push((balance * score, edge)),
            }
        }
        known.sort_by(|a, b| b.0.total_cmp(&a.0));
        unknown.sort_by(|a, b| b.0.total_cmp(&a.0));

        known.truncate((TRIES / 2).max(TRIES.saturating_sub(unknown.len())));
        let edges = known.into_iter().chain(unknown).take(TRIES).map(|entry| entry.1);

        let lp = &mut self.relaxation.lp;
        lp.prepare_probes();
        let (base, mut choice) = (lp.objective(), (-1.0, None));
        for edge in edges.take_while(|_| !self.search.best.limits.expired()) {
            let [out, taken] =
                [0.0, 1.0].map(|value| lp.probe(edge, value, pivots, cut_off).min(cut_off));
            let score = ((out - base).max(0.002) * (taken - base).max(0.002)).sqrt();
            let (mean, count) = &mut self.history[edge];
            *count += 1;
            *mean += (score - *mean) / f64::from((*count).min(3));
            let branch = Some((edge, if out < taken { Fix::Out } else { Fix::In }));
            if out.max(taken) >= cut_off {
                return branch;
            }
            if score > choice.0 {
                choice = (score, branch);
            }
        }
        choice.1
    }
}
