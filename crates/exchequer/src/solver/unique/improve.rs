//! Few holes, soon: a local search over the route to keep, with its holes dug greedily.

use super::graph::{RouteGraph, Site};
use super::plan::Plan;
use crate::base::rng::Rng;
use crate::{Limits, Result};

/// The most edges that a new stretch of route wanders before it heads back.
const WANDER: usize = 6;

/// A route, and holes that close all of its detours.
pub(super) struct Solution {
    pub(super) route: Vec<usize>,
    pub(super) holes: Vec<Site>,
}

impl Solution {
    pub(super) fn of(plan: &Plan) -> Self {
        Self { route: plan.route().into(), holes: plan.holes().into() }
    }
}

/// Holes for the plan's route, unless it has a twin.
pub(super) fn greedy(plan: &mut Plan, limits: &Limits) -> Result<Option<Solution>> {
    while let Some(detour) = plan.detour() {
        limits.check()?;
        let Some(&busiest) = detour.sites.first() else { return Ok(None) };
        plan.dig(busiest);
    }
    plan.fill_needless(|| !limits.expired());
    Ok(Some(Solution::of(plan)))
}

/// Tries nearby routes for so much work, and moves to any that is no worse.
pub(super) fn improve(
    plan: &mut Plan,
    best: &mut Solution,
    work: u64,
    rng: &mut Rng,
    limits: &Limits,
) -> Result<()> {
    let end = plan.work + work;
    while plan.work < end {
        plan.follow(&rerouted(plan.graph, &best.route, rng));
        if let Some(next) = greedy(plan, limits)?
            && next.holes.len() <= best.holes.len()
        {
            *best = next;
        }
    }
    Ok(())
}

/// The route with one stretch drawn afresh.
fn rerouted(graph: &RouteGraph, route: &[usize], rng: &mut Rng) -> Vec<usize> {
    let leaves = rng.below(route.len());
    let heads_back = leaves + 1 + rng.below(WANDER);
    let mut new = route[..leaves].to_vec();
    let mut node = graph.edges[route[leaves]].from;
    while node != RouteGraph::SINK {
        let choices = &graph.nodes[node].outgoing;
        let old = graph.edges[route[new.len()]].to;
        let back = choices.iter().find(|&&edge| graph.edges[edge].to == old);
        let back = back.filter(|_| new.len() >= heads_back);
        let edge = *back.unwrap_or(&choices[rng.below(choices.len())]);
        new.push(edge);
        node = graph.edges[edge].to;
    }
    new
}
