//! Depth-first branch and cut on a fixed set of edges: is there a cycle that costs at most a
//! target?

use std::sync::{Arc, Condvar, Mutex, PoisonError};

use super::choice::{Chooser, Decision};
use super::enumerate;
use super::frontier::Frontier;
use super::proof::{Proof, SHIFT};
use super::relaxation::{Fix, Relaxation};
use super::rounding::Rounding;
use super::settings::{self, Settings};
use super::tailing_off::TailingOff;
use crate::engine::tsp::incumbent::Incumbent;
use crate::engine::tsp::large::construct::greedy_cycle;
use crate::engine::tsp::lp::Status;
use crate::engine::tsp::stops::Parity;
use crate::limits::lock;

/// With less slack than this, a little over a move, few enough edges are left to try them all.
const NEAR_TARGET: i64 = (11 << SHIFT) / 10;

/// A part of the search: its parent's decisions, and these.
#[derive(Default)]
struct Node {
    parent: Option<Arc<Node>>,
    decisions: Vec<Decision>,
    depth: usize,
}

/// The nodes still to do.
#[derive(Default)]
struct OpenNodes {
    nodes: Vec<Arc<Node>>,
    busy: usize,
    abandoned: bool,
}

struct Search<'a> {
    settings: &'a Settings,
    incumbent: &'a Incumbent<'a>,
    parity: Parity,
    target: i64,
    /// The fixes that hold everywhere.
    base: Vec<Fix>,
    open: Mutex<OpenNodes>,
    changed: Condvar,
}

/// Offers a shortest cycle among those of this parity that cost at most `target`, if there is one.
/// Returns false if the limits expired before that was settled.
pub(super) fn search<'a>(
    relaxation: &mut Relaxation<'a>,
    parity: Parity,
    target: i64,
    incumbent: &'a Incumbent<'a>,
    settings: &'a Settings,
) -> bool {
    let open = Mutex::new(OpenNodes { nodes: vec![Arc::default()], ..OpenNodes::default() });
    let base = relaxation.fixes().to_vec();
    let search =
        Search { settings, incumbent, parity, target, base, open, changed: Condvar::new() };
    let mut first = Worker::new(&search, relaxation.clone());
    let alone = if incumbent.limits.threads > 1 {
        relaxation.lp.pivots + settings.pivots_alone
    } else {
        u64::MAX
    };
    first.work(alone);
    if !lock(&search.open).nodes.is_empty() && !incumbent.is_proven_or_stopped() {
        incumbent.limits.on_each_thread(|_| first.clone().work(u64::MAX));
    }
    *relaxation = first.relaxation;
    let open = lock(&search.open);
    open.nodes.is_empty() && !open.abandoned
}

impl Search<'_> {
    /// The cost that a cycle must not exceed to be of interest.
    fn target(&self) -> i64 {
        self.target.min(self.parity.below(self.incumbent.length()))
    }

    /// The next node, once there is one. `None` when there will be no more.
    fn take(&self) -> Option<Arc<Node>> {
        let waiting = |open: &mut OpenNodes| open.nodes.is_empty() && open.busy > 0;
        let open = self.changed.wait_while(lock(&self.open), waiting);
        let mut open = open.unwrap_or_else(PoisonError::into_inner);
        let node = if open.abandoned { None } else { open.nodes.pop() }?;
        open.busy += 1;
        Some(node)
    }

    /// Ends work on a node, with its children or, if it was left undone, `None`.
    fn finish(&self, children: Option<Vec<Arc<Node>>>) {
        let mut open = lock(&self.open);
        open.busy -= 1;
        open.abandoned |= children.is_none();
        open.nodes.extend(children.into_iter().flatten());
        if self.incumbent.limits.threads > 1 {
            self.changed.notify_all();
        }
    }
}

#[derive(Clone)]
struct Worker<'a, 's> {
    search: &'s Search<'a>,
    relaxation: Relaxation<'a>,
    chooser: Chooser,
    frontier: Frontier,
    /// The pivot counts at which the primal heuristics are due again.
    next_rounding: u64,
    next_eax: u64,
    /// The population of the next run of EAX.
    population: usize,
}

/// What tightening a node came to.
enum NodeStatus {
    Pruned,
    Stopped,
    /// With how the last solve ended, and its proof.
    Open(Status, Proof),
}

impl<'a, 's> Worker<'a, 's> {
    fn new(search: &'s Search<'a>, relaxation: Relaxation<'a>) -> Self {
        Self {
            search,
            chooser: Chooser::default(),
            frontier: Frontier::new(),
            next_rounding: 0,
            next_eax: relaxation.lp.pivots + settings::pivots_before_eax(relaxation.stops.len()),
            population: search.settings.first_population,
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

    /// Prunes a node or branches on it. `None` if the search is over.
    fn expand(&mut self, node: &Arc<Node>) -> Option<Vec<Arc<Node>>> {
        let search = self.search;
        let mut fixes = search.base.clone();
        let mut crossings = Vec::new();
        let ancestors = std::iter::successors(Some(node), |node| node.parent.as_ref());
        for decision in ancestors.flat_map(|ancestor| &ancestor.decisions) {
            match decision {
                Decision::Edge(edge, fix) => fixes[*edge as usize] = *fix,
                Decision::Crossings(set, range) => crossings.push((set, *range)),
            }
        }
        self.relaxation.limit_crossings(&crossings);
        fixes.into_iter().enumerate().for_each(|(edge, fix)| self.relaxation.fix(edge, fix));

        let mut implied = Vec::new();
        let patience = match node.depth {
            0 => search.settings.first_node_patience,
            _ => search.settings.node_patience,
        };
        let (status, proof) = match self.tighten(patience, &mut implied) {
            NodeStatus::Pruned => return Some(Vec::new()),
            NodeStatus::Stopped => return None,
            NodeStatus::Open(status, proof) => (status, proof),
        };
        self.run_heuristics(&proof);
        if proof.slack(search.target()) < 0 {
            return Some(Vec::new());
        }

        let limits = search.incumbent.limits;
        let choice = (status == Status::Optimal)
            .then(|| self.chooser.choose(&mut self.relaxation, search.target(), limits));
        let any = || Decision::on_any_edge(&self.relaxation);
        let Some([first, second]) = choice.flatten().or_else(any) else {
            self.offer_fixed_edges();
            return Some(Vec::new());
        };
        let shared =
            Arc::new(Node { parent: Some(node.clone()), decisions: implied, depth: node.depth });
        let child = |decision| {
            let parent = Some(shared.clone());
            Arc::new(Node { parent, decisions: vec![decision], depth: node.depth + 1 })
        };
        Some(vec![child(second), child(first)])
    }

    /// The cutting-plane loop: solves and separates by turns until that tails off. The edges that
    /// reduced costs fix on the way go into `implied`.
    fn tighten(&mut self, patience: usize, implied: &mut Vec<Decision>) -> NodeStatus {
        let relaxation = &mut self.relaxation;
        let incumbent = self.search.incumbent;
        let mut tailing_off = TailingOff::new(patience);
        let mut has_enumerated = false;
        loop {
            let target = self.search.target();
            let status = relaxation.solve(target, incumbent.limits);
            let proof = Proof::of(relaxation);
            if proof.slack(target) < 0 {
                return NodeStatus::Pruned;
            }
            if incumbent.is_proven_or_stopped() {
                return NodeStatus::Stopped;
            }
            if status != Status::Optimal {
                return NodeStatus::Open(status, proof);
            }
            for (edge, fix) in proof.implied_fixes(relaxation.fixes(), target) {
                relaxation.fix(edge as usize, fix);
                implied.push(Decision::Edge(edge, fix));
            }
            if proof.slack(target) < NEAR_TARGET && !std::mem::replace(&mut has_enumerated, true) {
                let is_exhausted = enumerate::search(relaxation, &proof, target, incumbent);
                // A cycle that it found has lowered the target.
                let target = self.search.target();
                if is_exhausted
                    || proof.slack(target) < 0
                    || self.frontier.refutes(relaxation, &proof, target)
                {
                    return NodeStatus::Pruned;
                }
            }
            let support = relaxation.support();
            let stalled = tailing_off.stalled(relaxation.lp.objective(), target);
            if (stalled && !support.is_integral())
                || relaxation.separate(&support, incumbent.limits) == 0
            {
                return NodeStatus::Open(status, proof);
            }
        }
    }

    /// Offers the solution if it is a cycle, and otherwise now and then a cycle that is like it.
    fn run_heuristics(&mut self, proof: &Proof) {
        let relaxation = &self.relaxation;
        let incumbent = self.search.incumbent;
        let pivots = relaxation.lp.pivots;
        let stops = relaxation.stops.len();
        if relaxation.support().is_integral() {
            Rounding::new(relaxation, proof).search(0, incumbent);
        } else if pivots >= self.next_eax {
            Rounding::new(relaxation, proof).eax(self.population, incumbent);
            self.next_eax = pivots + settings::pivots_after_eax(stops, self.population);
            self.population = (2 * self.population).min(self.search.settings.max_population);
        } else if pivots >= self.next_rounding {
            Rounding::new(relaxation, proof).search(settings::node_kicks(stops), incumbent);
            self.next_rounding = pivots + settings::pivots_between_roundings(stops);
        }
    }

    /// With every edge fixed, the only cycle that a node can hold is that of the edges fixed in.
    fn offer_fixed_edges(&self) {
        let relaxation = &self.relaxation;
        let edges = relaxation.graph.edges.iter().zip(relaxation.fixes());
        let taken = edges.filter(|edge| *edge.1 == Fix::In).map(|edge| *edge.0);
        let cycle = greedy_cycle(relaxation.stops, taken);
        self.search.incumbent.offer(&cycle);
    }
}
