//! A route that is to be kept and the holes dug so far, with the detours that they leave open.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::graph::{RouteGraph, Site};
use crate::base::sort::Arrange;

/// A way to leave the route and to join it again.
pub(super) struct Detour {
    pub(super) edges: Vec<usize>,
    /// Its sites that may still become holes, the busiest first. One of them must.
    pub(super) sites: Vec<Site>,
}

/// The cheapest way that is known from a node to the route.
#[derive(Clone, Copy)]
struct Way {
    cost: usize,
    edge: usize,
}

pub(super) struct Plan<'a> {
    pub(super) graph: &'a RouteGraph,
    /// The edges of the route from the source, so far.
    route: Vec<usize>,
    holes: Vec<Site>,
    is_on_route: Vec<bool>,
    is_hole: Vec<bool>,
    /// For each site, the reasons that it must not become a hole.
    spared: Vec<u32>,
    /// For each site, the edges that need it.
    traffic: Vec<usize>,
    ways: Vec<Option<Way>>,
    /// The edges looked at, as a measure of time that is the same on every run.
    pub(super) work: u64,
}

impl<'a> Plan<'a> {
    pub(super) fn new(graph: &'a RouteGraph) -> Self {
        let mut traffic = vec![0; graph.sites.len()];
        for &site in (0..graph.edges.len()).flat_map(|edge| graph.needs(edge)) {
            traffic[site] += 1;
        }
        let mut is_on_route = vec![false; graph.nodes.len()];
        is_on_route[RouteGraph::SOURCE] = true;
        Self {
            graph,
            route: Vec::new(),
            holes: Vec::new(),
            is_on_route,
            is_hole: vec![false; graph.sites.len()],
            spared: vec![0; graph.sites.len()],
            traffic,
            ways: vec![None; graph.nodes.len()],
            work: 0,
        }
    }

    pub(super) fn route(&self) -> &[usize] {
        &self.route
    }

    pub(super) fn holes(&self) -> &[Site] {
        &self.holes
    }

    /// The node that the route has come to.
    pub(super) fn head(&self) -> usize {
        self.route.last().map_or(RouteGraph::SOURCE, |&edge| self.graph.edges[edge].to)
    }

    pub(super) fn advance(&mut self, edge: usize) {
        self.route.push(edge);
        self.is_on_route[self.graph.edges[edge].to] = true;
        self.spare(self.graph.needs(edge));
    }

    pub(super) fn retreat(&mut self) {
        if let Some(edge) = self.route.pop() {
            self.is_on_route[self.graph.edges[edge].to] = false;
            self.release(self.graph.needs(edge));
        }
    }

    /// Starts again with no holes, on another route.
    pub(super) fn follow(&mut self, route: &[usize]) {
        self.fill_after(0);
        while !self.route.is_empty() {
            self.retreat();
        }
        route.iter().for_each(|&edge| self.advance(edge));
    }

    pub(super) fn spare(&mut self, sites: &[Site]) {
        sites.iter().for_each(|&site| self.spared[site] += 1);
    }

    pub(super) fn release(&mut self, sites: &[Site]) {
        sites.iter().for_each(|&site| self.spared[site] -= 1);
    }

    pub(super) fn dig(&mut self, site: Site) {
        self.is_hole[site] = true;
        self.holes.push(site);
    }

    /// Fills every hole but so many of the first.
    pub(super) fn fill_after(&mut self, kept: usize) {
        self.holes.drain(kept..).for_each(|site| self.is_hole[site] = false);
    }

    /// Fills each hole that the others make needless.
    pub(super) fn fill_needless(&mut self, may_go_on: impl Fn() -> bool) {
        for at in (0..self.holes.len()).rev().take_while(|_| may_go_on()) {
            let site = self.holes[at];
            self.is_hole[site] = false;
            if self.detour().is_some() {
                self.is_hole[site] = true;
            } else {
                self.holes.remove(at);
            }
        }
    }

    /// The open detour with the fewest sites that may become holes. This is Dijkstra's search,
    /// backwards from all of the route at once.
    pub(super) fn detour(&mut self) -> Option<Detour> {
        let graph = self.graph;
        let mut queue = BinaryHeap::new();
        let mut reached = Vec::new();
        let mut best: Option<Way> = None;
        for &kept in &self.route {
            let others = graph.nodes[graph.edges[kept].to].incoming.iter();
            let others = others.filter(|&&edge| edge != kept);
            queue.extend(others.filter_map(|&edge| Some(Reverse((self.cost(edge)?, edge)))));
        }
        self.work += (self.route.len() + queue.len()) as u64;
        while let Some(Reverse((cost, edge))) = queue.pop() {
            let node = graph.edges[edge].from;
            if self.is_on_route[node] {
                best = Some(Way { cost, edge });
                break;
            }
            if self.ways[node].is_some() {
                continue;
            }
            self.ways[node] = Some(Way { cost, edge });
            reached.push(node);
            let incoming = &graph.nodes[node].incoming;
            self.work += incoming.len() as u64;
            let onward = |&edge: &usize| Some(Reverse((cost + self.cost(edge)?, edge)));
            queue.extend(incoming.iter().filter_map(onward));
        }
        let detour = best.map(|way| self.traced(way));
        reached.into_iter().for_each(|node| self.ways[node] = None);
        detour
    }

    /// An edge's sites that may become holes, or `None` if one is a hole already.
    fn cost(&self, edge: usize) -> Option<usize> {
        let add = |cost: usize, &site: &Site| {
            (!self.is_hole[site]).then(|| cost + usize::from(self.spared[site] == 0))
        };
        self.graph.needs(edge).iter().try_fold(0, add)
    }

    fn traced(&self, first: Way) -> Detour {
        let onward = |way: &Way| self.ways[self.graph.edges[way.edge].to];
        let edges: Vec<usize> =
            std::iter::successors(Some(first), onward).map(|way| way.edge).collect();
        let mut sites = Vec::with_capacity(first.cost);
        let needs = edges.iter().flat_map(|&edge| self.graph.needs(edge));
        sites.extend(needs.filter(|&&site| self.spared[site] == 0));
        sites.arrange_by_key(|&site: &Site| (Reverse(self.traffic[site]), site));
        sites.dedup();
        Detour { edges, sites }
    }
}
