//! The routes whose lengths share a parity: their root relaxation, and their rising bound.

use super::branch;
use super::proof::{Proof, SHIFT};
use super::relaxation::Relaxation;
use super::rounding::Rounding;
use super::settings::{self, Settings};
use super::tailing_off::TailingOff;
use crate::Limits;
use crate::base::sort::Arrange;
use crate::engine::tsp::incumbent::Incumbent;
use crate::engine::tsp::large::candidates::{Candidates, edges_of};
use crate::engine::tsp::lp::Status;
use crate::engine::tsp::stops::Parity;

/// Edges are added to a root until those left out cost its bound less than this.
pub(super) const NEGLIGIBLE: i64 = (1 << SHIFT) / 50;

/// A class's edges outside the relaxation whose reduced cost is at most `limit`, with it.
pub(super) fn price_outside(
    relaxation: &Relaxation,
    parity: Parity,
    proof: &Proof,
    limit: i64,
    limits: &Limits,
) -> Option<Vec<(i64, (u32, u32))>> {
    let mut edges = Vec::new();
    proof.price(relaxation, limit, limits, |pair, cost| {
        if relaxation.stops.allows(parity, pair) {
            edges.push((cost, pair));
        }
    })?;
    Some(edges)
}

pub(super) struct Class<'a> {
    settings: &'a Settings,
    parity: Parity,
    /// No route of the class that beats the incumbent is shorter.
    pub(super) bound: u64,
    /// The relaxation, and its proof for all edges.
    root: Option<(Relaxation<'a>, Proof)>,
}

impl<'a> Class<'a> {
    pub(super) fn new(parity: Parity, bound: u64, settings: &'a Settings) -> Self {
        Self { settings, parity, bound: parity.round_up(bound as i64, 0), root: None }
    }

    pub(super) fn root(&self) -> Option<&Relaxation<'a>> {
        self.root.as_ref().map(|root| &root.0)
    }

    /// Separates cuts and prices edges until neither helps, starting from another class's root if
    /// one is `known`. `others` bounds the routes outside this class.
    pub(super) fn solve_root(
        &mut self,
        known: Option<&Relaxation<'a>>,
        candidates: &Candidates,
        others: u64,
        incumbent: &'a Incumbent<'a>,
    ) {
        let fresh =
            || Relaxation::new(incumbent.stops, &candidates.edges(edges_of(&incumbent.cycle())));
        let mut relaxation = known.cloned().unwrap_or_else(fresh);
        let stops = incumbent.stops.len();
        relaxation.restrict_to(self.parity);

        let mut tailing_off = TailingOff::new(settings::root_patience(stops));
        for round in 1usize.. {
            let target = self.parity.below(incumbent.length());
            let status = relaxation.solve(target, incumbent.limits);
            let stalled = status != Status::Optimal
                || tailing_off.stalled(relaxation.lp.objective(), target)
                || (stops <= self.settings.few_stops && round > self.settings.few_rounds);
            let tighten = |relaxation: &mut Relaxation| {
                !stalled && relaxation.separate(&relaxation.support(), incumbent.limits) > 0
            };
            let is_pricing_due =
                round % self.settings.pricing_period == 2 && stops > self.settings.few_stops;
            if !is_pricing_due && tighten(&mut relaxation) {
                continue;
            }

            let mut proof = Proof::of(&relaxation);
            let limits = incumbent.limits;
            let Some(mut missing) = price_outside(&relaxation, self.parity, &proof, -1, limits)
            else {
                return;
            };
            let shortfall = missing.iter().fold(0i64, |sum, edge| sum.saturating_add(edge.0));
            proof.lower_by(shortfall);
            self.bound = self.bound.max(self.parity.round_up(proof.bound, SHIFT));
            incumbent.raise_bound_on_shorter(self.bound.min(others));
            if self.bound >= incumbent.length() || incumbent.is_proven_or_stopped() {
                return;
            }
            if stops > self.settings.many_stops
                && is_pricing_due
                && round > self.settings.pricing_period
            {
                Rounding::new(&relaxation, &proof).polish(stops, incumbent);
            }

            if shortfall < -NEGLIGIBLE {
                missing.arrange();
                let added: Vec<_> = missing.iter().take(stops).map(|edge| edge.1).collect();
                relaxation.change_edges(|_| true, &added);
            } else if !(is_pricing_due && tighten(&mut relaxation)) {
                if stops > self.settings.few_stops {
                    let rounding = Rounding::new(&relaxation, &proof);
                    if stops > self.settings.eax_stops && known.is_none() {
                        rounding.eax(self.settings.root_population, incumbent)
                    } else {
                        rounding.search(settings::root_kicks(stops), incumbent)
                    }
                }
                self.root = Some((relaxation, proof));
                return;
            }
        }
    }

    /// Settles whether the class has a route a little longer than its bound.
    pub(super) fn deepen(&mut self, incumbent: &'a Incumbent<'a>) {
        let Some((root, proof)) = &self.root else { return };
        // The edges that fit a gap multiply with each leg's length that it grows by.
        let stride = (incumbent.length() / incumbent.stops.len() as u64).saturating_sub(1).max(1);
        let target = self.parity.below(incumbent.length().min(self.bound + stride));
        let slack = proof.slack(target);
        let Some(added) = price_outside(root, self.parity, proof, slack, incumbent.limits) else {
            return;
        };
        let mut relaxation = root.narrowed(proof, target, &added);
        if branch::search(&mut relaxation, self.parity, target, incumbent, self.settings) {
            self.bound = self.parity.round_up(target + 1, 0);
        }
        if let Some((root, _)) = &mut self.root {
            root.learn_from(&relaxation);
        }
    }
}
