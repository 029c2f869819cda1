//! Branch and cut that keeps its proof: a pass of its own, for a bound that is known already.
//!
//! It looks for no routes, and leaves out the enumerations, which would have nothing to show.

use std::sync::Arc;

use super::choice::{Chooser, Decision};
use super::class::{NEGLIGIBLE, price_outside};
use super::inequality::Inequality;
use super::multipliers::{coarsest, step};
use super::proof::{Proof, SHIFT};
use super::relaxation::{Fix, Relaxation};
use super::row::Range;
use super::settings::{self, Settings};
use super::tailing_off::TailingOff;
use crate::Limits;
use crate::base::sort::Arrange;
use crate::engine::tsp::evidence::{Branch, Node, Step};
use crate::engine::tsp::lp::Status;
use crate::engine::tsp::stops::{Finish, Parity, Stops};

/// The most steps in a proof, the most numbers and edges in them all, and the most branches on a
/// path.
const MAX_STEPS: usize = 20_000;
const MAX_SIZE: usize = 8_000_000;
const MAX_DEPTH: usize = 100;
/// The rounds of cuts in which a small puzzle may be proven for both parities at once.
const SHARED_ROUNDS: usize = 2;

/// Why a bound was not proven.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unproven {
    Stopped,
    TooLong,
    /// A cycle beats it.
    False,
}

pub(crate) struct Witness<'a> {
    stops: &'a Stops,
    limits: &'a Limits<'a>,
    /// The length that no route is to be below.
    goal: u64,
    /// For each parity, the highest bound that one step has given, with that step.
    roots: [Option<(u64, Step)>; 3],
    steps: usize,
    size: usize,
}

/// The search below one root.
struct Tree<'a> {
    relaxation: Relaxation<'a>,
    target: i64,
    chooser: Chooser,
    /// The sets that were branched on, on the way to this node.
    crossings: Vec<(Arc<Inequality>, Range)>,
}

impl<'a> Witness<'a> {
    pub(crate) fn new(stops: &'a Stops, goal: u64, limits: &'a Limits<'a>) -> Self {
        Self { stops, limits, goal, roots: [None, None, None], steps: 0, size: 0 }
    }

    /// Proves the goal, starting from some edges that hold a cycle.
    pub(crate) fn prove(&mut self, edges: &[(u32, u32)]) -> Result<Node, Unproven> {
        let mut relaxation = Relaxation::new(self.stops, edges);
        if let [parity] = self.stops.parities()[..] {
            let node = self.class(&mut relaxation, parity)?;
            return Ok(with_only_parity(self.stops, parity, self.goal, node));
        }
        let is_small = self.stops.len() <= Settings::TUNED.shared_root_stops;
        let rounds = if is_small { SHARED_ROUNDS } else { usize::MAX };
        let shared = self.root(&mut relaxation, Parity::Any, rounds)?;
        if shared.slack(Parity::Any.below(self.goal)) < 0 {
            return Ok(step(&relaxation, &shared).into());
        }
        let even = self.class(&mut relaxation, Parity::Even)?;
        let odd = self.class(&mut relaxation, Parity::Odd)?;
        Ok(Branch::Parity { even, odd }.into())
    }

    /// The best that the roots proved, for when the goal was not reached.
    pub(crate) fn consolation(self) -> Option<(u64, Node)> {
        let [any, even, odd] = self.roots;
        let node = |(bound, step): (u64, Step)| (bound, Node::from(step));
        if let [parity] = self.stops.parities()[..] {
            let (bound, step) = any.or(even).or(odd)?;
            return Some((bound, with_only_parity(self.stops, parity, bound, step.into())));
        }
        let split = even.zip(odd).map(|(even, odd)| {
            (even.0.min(odd.0), Branch::Parity { even: even.1.into(), odd: odd.1.into() }.into())
        });
        any.map(node).into_iter().chain(split).max_by_key(|proof| proof.0)
    }

    fn class(&mut self, root: &mut Relaxation<'a>, parity: Parity) -> Result<Node, Unproven> {
        let is_small = self.stops.len() <= Settings::TUNED.few_stops;
        let rounds = if is_small { 3 * Settings::TUNED.few_rounds } else { usize::MAX };
        let proof = self.root(root, parity, rounds)?;
        let first = self.record(root, &proof)?;
        let target = parity.below(self.goal);
        if proof.slack(target) < 0 {
            return Ok(first.into());
        }
        let added = price_outside(root, parity, &proof, proof.slack(target), self.limits);
        let relaxation = root.narrowed(&proof, target, &added.ok_or(Unproven::Stopped)?);
        let mut tree =
            Tree { relaxation, target, chooser: Chooser::default(), crossings: Vec::new() };
        let mut node = self.node(&mut tree, 0)?;
        node.steps.insert(0, first);
        Ok(node)
    }

    /// Separates cuts, for at most so many rounds, and prices edges. The proof holds for all edges.
    fn root(
        &mut self,
        relaxation: &mut Relaxation,
        parity: Parity,
        rounds: usize,
    ) -> Result<Proof, Unproven> {
        let stops = self.stops.len();
        let limits = self.limits;
        let target = parity.below(self.goal);
        relaxation.restrict_to(parity);
        let mut tailing_off = TailingOff::new(settings::root_patience(stops));
        let mut round = 0;
        let mut is_done = false;
        loop {
            round += 1;
            // Past the target, so that there is room to round.
            let status = relaxation.solve(target + 1, limits);
            let stalled = status != Status::Optimal
                || relaxation.is_past(target)
                || round > rounds
                || tailing_off.stalled(relaxation.lp.objective(), target);
            let is_pricing_due = round % Settings::TUNED.pricing_period == 2;
            if !stalled && !is_pricing_due && !is_done {
                is_done = relaxation.separate(&relaxation.support(), limits) == 0;
                continue;
            }

            let price = |proof: &mut Proof| {
                let missing = price_outside(relaxation, parity, proof, -1, limits)?;
                proof.lower_by(missing.iter().fold(0, |sum, edge| sum.saturating_add(edge.0)));
                Some(missing)
            };
            let mut proof = Proof::of(relaxation);
            let own_bound = proof.bound;
            let mut missing = price(&mut proof).ok_or(Unproven::Stopped)?;
            let is_complete = own_bound - proof.bound < NEGLIGIBLE && !relaxation.is_past(target);
            if proof.slack(target) < 0
                || ((stalled || is_done) && (is_complete || missing.is_empty()))
            {
                let proof = coarsest(relaxation, proof, target, |proof| price(proof).map(drop));
                self.remember(relaxation, &proof, parity);
                return Ok(proof);
            }
            self.remember(relaxation, &proof, parity);
            if limits.expired() {
                return Err(Unproven::Stopped);
            }
            if is_complete || missing.is_empty() {
                is_done = relaxation.separate(&relaxation.support(), limits) == 0;
            } else {
                missing.arrange();
                let added: Vec<_> = missing.iter().take(stops).map(|edge| edge.1).collect();
                relaxation.change_edges(|_| true, &added);
                is_done = false;
            }
        }
    }

    fn remember(&mut self, relaxation: &Relaxation, proof: &Proof, parity: Parity) {
        let bound = parity.round_up(proof.bound, SHIFT).min(self.goal);
        let best = &mut self.roots[parity as usize];
        if best.as_ref().is_none_or(|best| bound > best.0) {
            *best = Some((bound, step(relaxation, proof)));
        }
    }

    fn record(&mut self, relaxation: &Relaxation, proof: &Proof) -> Result<Step, Unproven> {
        let step = step(relaxation, proof);
        self.steps += 1;
        self.size += step.size() + relaxation.graph.edges.len();
        (self.steps <= MAX_STEPS && self.size <= MAX_SIZE).then_some(step).ok_or(Unproven::TooLong)
    }

    fn node(&mut self, tree: &mut Tree, depth: usize) -> Result<Node, Unproven> {
        let Tree { relaxation, target, chooser, crossings } = tree;
        let target = *target;
        let limited: Vec<_> = crossings.iter().map(|(set, range)| (set, *range)).collect();
        relaxation.limit_crossings(&limited);
        let status = self.tighten(relaxation, target)?;
        let proof = coarsest(relaxation, Proof::of(relaxation), target, |_| Some(()));
        if proof.slack(target) < 0 {
            return Ok(self.record(relaxation, &proof)?.into());
        }
        if depth == MAX_DEPTH {
            return Err(Unproven::TooLong);
        }
        let implied = proof.implied_fixes(relaxation.fixes(), target);
        let steps =
            if implied.is_empty() { vec![] } else { vec![self.record(relaxation, &proof)?] };
        implied.into_iter().for_each(|(edge, fix)| relaxation.fix(edge as usize, fix));

        let choice =
            (status == Status::Optimal).then(|| chooser.choose(relaxation, target, self.limits));
        let sides = choice.flatten().or_else(|| Decision::on_any_edge(relaxation));
        let sides = sides.ok_or(Unproven::False)?;
        let set = match &sides[0] {
            Decision::Edge(edge, _) => {
                <[u32; 2]>::from(relaxation.graph.edges[*edge as usize]).into()
            }
            Decision::Crossings(set, _) => set.stops(),
        };
        let fixes = relaxation.fixes().to_vec();
        let mut children = [Node::default(), Node::default()];
        for decision in sides {
            fixes.iter().enumerate().for_each(|(edge, &fix)| tree.relaxation.fix(edge, fix));
            let sets = tree.crossings.len();
            let is_twice = match decision {
                Decision::Edge(edge, fix) => {
                    tree.relaxation.fix(edge as usize, fix);
                    fix == Fix::In
                }
                Decision::Crossings(set, range) => {
                    tree.crossings.push((set, range));
                    range.1 == 2
                }
            };
            children[usize::from(is_twice)] = self.node(tree, depth + 1)?;
            tree.crossings.truncate(sets);
        }
        let [more, twice] = children;
        Ok(Node { steps, branch: Some(Box::new(Branch::Set { set, twice, more })) })
    }

    /// Solves and separates by turns, until the objective is past the target or that tails off.
    fn tighten(&self, relaxation: &mut Relaxation, target: i64) -> Result<Status, Unproven> {
        let mut tailing_off = TailingOff::new(Settings::TUNED.node_patience);
        loop {
            let status = relaxation.solve(target + 1, self.limits);
            if self.limits.expired() {
                return Err(Unproven::Stopped);
            }
            if status != Status::Optimal || relaxation.is_past(target) {
                return Ok(status);
            }
            let support = relaxation.support();
            let stalled = tailing_off.stalled(relaxation.lp.objective(), target);
            if (stalled && !support.is_integral())
                || relaxation.separate(&support, self.limits) == 0
            {
                let is_cycle = support.is_integral() && !self.limits.expired();
                return if is_cycle { Err(Unproven::False) } else { Ok(status) };
            }
        }
    }
}

/// A proof of `bound` from one that assumes the only parity that a route can have. With a free end,
/// a checker learns that from a branch. The other side has no last leg, so a toll there closes it.
fn with_only_parity(stops: &Stops, parity: Parity, bound: u64, node: Node) -> Node {
    if stops.shape.finish != Finish::Anywhere || parity.below(bound) == Parity::Any.below(bound) {
        return node;
    }
    let mut tolls = vec![0; stops.len()];
    tolls[stops.len() - 1] = bound as i64;
    let other = Step { scale: 1, tolls, sets: Vec::new(), cuts: Vec::new() }.into();
    let (even, odd) = if parity == Parity::Even { (node, other) } else { (other, node) };
    Branch::Parity { even, odd }.into()
}
