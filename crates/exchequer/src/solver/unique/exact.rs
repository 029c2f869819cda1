//! Whether so many holes can leave one route: a search over the routes, and for each an implicit
//! hitting set problem (Moreno-Centeno and Karp, 2013) whose sets are its detours.
//!
//! A detour round the beginning of a route is one round the whole, and the rest of the route can
//! only spare more sites. So a beginning that needs too many holes rules out all that share it.

use super::graph::RouteGraph;
use super::plan::Plan;
use crate::{Limits, Result};

/// Leaves the plan on a whole route that has no twin, if there is one.
pub(super) fn find_route_without_twin(plan: &mut Plan, limits: &Limits) -> Result<bool> {
    find_route(plan, &mut |plan| {
        limits.check()?;
        Ok(plan.detour().is_none_or(|detour| !detour.sites.is_empty()))
    })
}

/// Leaves the plan on a whole route, with at most `budget` holes that close all of its detours, if
/// there is one.
pub(super) fn find_within(plan: &mut Plan, budget: usize, limits: &Limits) -> Result<bool> {
    find_route(plan, &mut |plan| {
        plan.fill_after(0);
        close_detours(plan, budget, limits)
    })
}

/// A depth-first search for a route that passes a test, as do its beginnings.
fn find_route(plan: &mut Plan, passes: &mut dyn FnMut(&mut Plan) -> Result<bool>) -> Result<bool> {
    let nodes = &plan.graph.nodes;
    plan.follow(&[]);
    let mut untried = vec![nodes[RouteGraph::SOURCE].outgoing.iter()];
    while let Some(edges) = untried.last_mut() {
        let Some(&edge) = edges.next() else {
            untried.pop();
            plan.retreat();
            continue;
        };
        plan.advance(edge);
        let head = plan.head();
        let is_whole = head == RouteGraph::SINK;
        let has_new_detours = nodes[head].incoming.len() > 1;
        if (is_whole || has_new_detours) && !passes(plan)? {
            plan.retreat();
        } else if is_whole {
            return Ok(true);
        } else {
            untried.push(nodes[head].outgoing.iter());
        }
    }
    Ok(false)
}

/// Digs at most `budget` more holes so that no detour is open, or none if that can't be done.
fn close_detours(plan: &mut Plan, budget: usize, limits: &Limits) -> Result<bool> {
    limits.check()?;
    let dug = plan.holes().len();
    let Some(sites) = dig_forced(plan, dug + budget) else { return Ok(true) };
    let forced = plan.holes().len();
    let left = dug + budget - forced;
    let mut is_closed = false;
    if !sites.is_empty() && !has_more_disjoint_detours(plan, left) {
        let mut tried = 0;
        for &site in &sites {
            plan.dig(site);
            is_closed = close_detours(plan, left - 1, limits)?;
            if is_closed {
                break;
            }
            plan.fill_after(forced);
            // Every choice with this hole has now been tried.
            plan.spare(&[site]);
            tried += 1;
        }
        plan.release(&sites[..tried]);
    }
    if !is_closed {
        plan.fill_after(dug);
    }
    Ok(is_closed)
}

/// Closes the detours that have one site, up to `most` holes in all. Returns the sites of the next
/// detour, if one is open.
fn dig_forced(plan: &mut Plan, most: usize) -> Option<Vec<usize>> {
    loop {
        match plan.detour()?.sites {
            sites if sites.len() == 1 && plan.holes().len() < most => plan.dig(sites[0]),
            sites => return Some(sites),
        }
    }
}

/// Whether more than `budget` open detours share no site, so that each needs a hole of its own.
fn has_more_disjoint_detours(plan: &mut Plan, budget: usize) -> bool {
    let dug = plan.holes().len();
    let has_more = (0..=budget).all(|_| {
        let detour = plan.detour();
        detour.map(|detour| detour.sites.into_iter().for_each(|site| plan.dig(site))).is_some()
    });
    plan.fill_after(dug);
    has_more
}
