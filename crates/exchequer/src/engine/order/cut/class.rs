//! The routes whose lengths share a parity: their root relaxation, and their rising bound.

use super::branch;
use super::proof::{Proof, SHIFT};
use super::relaxation::{Fix, Relaxation};
use super::rounding::Rounding;
use super::tailing::Tailing;
use crate::engine::order::best::Best;
use crate::engine::order::large::candidates::{Candidates, edges_of};
use crate::engine::order::lp::Status;
use crate::engine::order::stops::{Finish, Parity, Stops};

/// With at most this many stops, a root gets only a few rounds: more are cheaper once the gap has
/// ruled most edges out. The route is nearly always the shortest already, too.
const FEW_STOPS: usize = 64;
const FEW_ROUNDS: usize = 4;
/// With more stops than this, breeding finds the shortest route sooner than branching does.
const BRED_STOPS: usize = 400;
/// With more stops than this a root takes seconds, so the route is improved along the way.
const MANY_STOPS: usize = 2000;
/// Edges are added to a root until those left out cost its bound less than this.
const NEGLIGIBLE: i64 = (1 << SHIFT) / 50;

pub(super) struct Class<'a> {
    parity: Parity,
    /// No route of the class that beats the best one is shorter.
    pub(super) bound: u64,
    /// The relaxation, and its proof for all edges.
    root: Option<(Relaxation<'a>, Proof)>,
}

impl<'a> Class<'a> {
    pub(super) fn new(parity: Parity, bound: u64) -> Self {
        Self { parity, bound: parity.round_up(bound as i64, 0), root: None }
    }

    pub(super) fn root(&self) -> Option<&Relaxation<'a>> {
        self.root.as_ref().map(|root| &root.0)
    }

    /// Whether a route of the class can use this edge, which it can't if it ends on the wrong
    /// colour.
    fn allows(&self, stops: &Stops, (a, b): (u32, u32)) -> bool {
        let is_last = stops.shape.finish == Finish::Anywhere && b as usize == stops.end() && a != 0;
        !is_last || self.parity == Parity::Any || stops.parity(a as usize) == self.parity
    }

    /// The class's edges outside the relaxation whose reduced cost is at most `limit`, with it.
    fn outside(
        &self,
        relaxation: &Relaxation,
        proof: &Proof,
        limit: i64,
        best: &Best,
    ) -> Option<Vec<(i64, (u32, u32))>> {
        let mut edges = Vec::new();
        proof.price(relaxation, limit, best.limits, |pair, cost| {
            if self.allows(best.stops, pair) {
                edges.push((cost, pair));
            }
        })?;
        Some(edges)
    }

    /// Adds inequalities and edges until neither helps, starting from another class's root if one
    /// is `known`. `others` bounds the routes outside this class.
    pub(super) fn solve_root(
        &mut self,
        known: Option<&Relaxation<'a>>,
        candidates: &Candidates,
        others: u64,
        best: &'a Best<'a>,
    ) {
        let fresh = || Relaxation::new(best.stops, &candidates.edges(edges_of(&best.cycle())));
        let (mut relaxation, stops) = (known.cloned().unwrap_or_else(fresh), best.stops.len());
        for edge in 0..relaxation.graph.edges.len() {
            if relaxation.fixes()[edge] != Fix::In {
                let allowed = self.allows(best.stops, relaxation.graph.edges[edge]);
                relaxation.fix(edge, if allowed { Fix::Free } else { Fix::Out });
            }
        }

        let mut tailing = Tailing::new(5);
        for round in 1usize.. {
            let target = self.parity.below(best.length());
            let status = relaxation.solve(target, best.limits);
            let stalled = status != Status::Optimal
                || tailing.stalled(relaxation.lp.objective(), target)
                || (stops <= FEW_STOPS && round > FEW_ROUNDS);
            let tighten = |relaxation: &mut Relaxation| {
                !stalled && relaxation.separate(&relaxation.support(), best.limits) > 0
            };
            // Pricing is dear, so it waits for the inequalities, but not so long that they are
            // found for the wrong edges.
            let is_due = round % 8 == 2 && stops > FEW_STOPS;
            if !is_due && tighten(&mut relaxation) {
                continue;
            }

            let mut proof = Proof::of(&relaxation);
            let Some(mut missing) = self.outside(&relaxation, &proof, -1, best) else { return };
            let shortfall = missing.iter().fold(0i64, |sum, edge| sum.saturating_add(edge.0));
            proof.lower_by(shortfall);
            self.bound = self.bound.max(self.parity.round_up(proof.bound, SHIFT));
            best.raise(self.bound.min(others));
            if self.bound >= best.length() || best.is_over() {
                return;
            }
            if stops > MANY_STOPS && is_due && round > 8 {
                Rounding::new(&relaxation, &proof).polish(stops, best);
            }

            if shortfall < -NEGLIGIBLE {
                missing.sort_unstable();
                let added: Vec<_> = missing.iter().take(stops).map(|edge| edge.1).collect();
                relaxation.change_edges(|_| true, &added);
            } else if !(is_due && tighten(&mut relaxation)) {
                if stops > FEW_STOPS {
                    let rounding = Rounding::new(&relaxation, &proof);
                    if stops > BRED_STOPS && known.is_none() {
                        rounding.breed(30, best)
                    } else {
                        rounding.search(stops / 2, best)
                    }
                }
                self.root = Some((relaxation, proof));
                return;
            }
        }
    }

    /// Settles whether the class has a route a little longer than its bound.
    pub(super) fn deepen(&mut self, best: &'a Best<'a>) {
        let Some((root, proof)) = &self.root else { return };
        // The edges that fit a gap multiply with each leg's length that it grows by.
        let stride = (best.length() / best.stops.len() as u64).saturating_sub(1).max(1);
        let target = self.parity.below(best.length().min(self.bound + stride));
        let Some(added) = self.outside(root, proof, proof.slack(target), best) else { return };

        let mut relaxation = root.clone();
        for (edge, fix) in proof.implied_fixes(root.fixes(), target) {
            relaxation.fix(edge as usize, fix);
        }
        // A basic edge stays, fixed, so that the basis does.
        let (fixes, basic) = (relaxation.fixes().to_vec(), root.lp.basic_columns());
        let added: Vec<_> = added.into_iter().map(|edge| edge.1).collect();
        relaxation.change_edges(|edge| fixes[edge] != Fix::Out || basic[edge], &added);
        if branch::search(&mut relaxation, self.parity, target, best) {
            self.bound = self.parity.round_up(target + 1, 0);
        }
        if let Some((root, _)) = &mut self.root {
            root.learn_from(&relaxation);
        }
    }
}
