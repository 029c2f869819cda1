//! A 2-factor: two edges at every vertex, which makes cycles that cover the graph between them.
//!
//! It is grown like a matching, along *augmenting paths*, whose edges are in turn outside it and in
//! it. The search shrinks no blossoms, so it is sure to find a path only in a bipartite graph.

use crate::base::rng::Rng;
use crate::graph::adjacency::{Adjacency, WORK_BETWEEN_CHECKS};
use crate::{Limits, Result};

const NONE: u32 = u32::MAX;
/// The vertices that each exchange of a stirring may search. Short cycles are enough for that.
const STIR_REACH: usize = 32;

/// The two neighbours of each vertex in the factor. Where one is missing, the second is `NONE`.
pub(super) type Links = Vec<[u32; 2]>;

/// At most two edges at each vertex.
pub(super) struct Factor<'a> {
    pub(super) graph: &'a Adjacency,
    pub(super) links: Links,
    pub(super) rng: Rng,
    /// The tree of the search for a path. All `NONE` between uses.
    parents: Vec<u32>,
    /// The vertices in that tree.
    reached: Vec<u32>,
    /// The work since the last look at the limits.
    work: usize,
    limits: &'a Limits<'a>,
}

impl<'a> Factor<'a> {
    /// A greedy start: each vertex takes the neighbours that have the fewest chances left for each
    /// edge that they lack. Vertices with no choice go first.
    pub(super) fn greedy(graph: &'a Adjacency, seed: u64, limits: &'a Limits<'a>) -> Result<Self> {
        let mut factor = Self {
            graph,
            links: vec![[NONE; 2]; graph.len()],
            rng: Rng::new(seed),
            parents: vec![NONE; graph.len()],
            reached: Vec::new(),
            work: 0,
            limits,
        };
        let mut chances: Vec<_> = (0..graph.len()).map(|v| graph.around(v).len() as u32).collect();
        let is_forced = |&vertex: &u32| graph.around(vertex as usize).len() == 2;
        let vertices = 0..graph.len() as u32;
        for vertex in vertices.clone().filter(is_forced).chain(vertices.filter(|v| !is_forced(v))) {
            let around = factor.scan(vertex)?;
            let (early, late) = around.split_at(factor.rng.below(around.len()));
            while factor.has_room(vertex) {
                let is_open = |&next: &u32| factor.has_room(next) && !factor.joins(vertex, next);
                let open = late.iter().chain(early).copied().filter(is_open);
                let spare = |&next: &u32| {
                    chances[next as usize] << u32::from(factor.links[next as usize][0] != NONE)
                };
                let Some(next) = open.min_by_key(spare) else { break };
                factor.link(vertex, next);
            }
            around.iter().for_each(|&next| chances[next as usize] -= 1);
        }
        Ok(factor)
    }

    /// Gives every vertex its two edges, unless so many `tries` fail for one of them.
    ///
    /// In a bipartite graph, one failure proves that there is no 2-factor: the edges in which one
    /// differed from this would hold an augmenting path from every vertex that has room.
    pub(super) fn complete(&mut self, tries: usize) -> Result<bool> {
        for vertex in 0..self.graph.len() as u32 {
            let mut failures = 0;
            while self.has_room(vertex) {
                // Among odd cycles, a search may pass through the very vertex that it should end on.
                // So every other one that follows a failure keeps off those with room.
                let passes_room = failures % 2 == 0;
                failures += usize::from(!self.augment(vertex, &[], usize::MAX, passes_room)?);
                if failures == tries {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    /// Brings the edge from `a` to `b` into a whole factor, along an alternating cycle, if a search
    /// of `reach` vertices finds one.
    pub(super) fn exchange(&mut self, a: u32, b: u32, reach: usize) -> Result<()> {
        let after_a = self.links[a as usize][self.rng.below(2)];
        let after_b = self.links[b as usize][self.rng.below(2)];
        if self.joins(a, b) || after_a == after_b {
            return Ok(());
        }
        self.unlink(a, after_a);
        self.unlink(b, after_b);
        self.link(a, b);
        if !self.augment(after_a, &[a, b], reach, true)? {
            self.unlink(a, b);
            self.link(a, after_a);
            self.link(b, after_b);
        }
        Ok(())
    }

    /// Changes a whole factor all over, by a random exchange at each vertex.
    pub(super) fn stir(&mut self) -> Result<()> {
        for vertex in 0..self.graph.len() as u32 {
            let around = self.scan(vertex)?;
            let next = around[self.rng.below(around.len())];
            self.exchange(vertex, next, STIR_REACH)?;
        }
        Ok(())
    }

    /// Counts work, and looks at the limits when enough is done.
    pub(super) fn spend(&mut self, work: usize) -> Result<()> {
        self.work += work;
        if self.work < WORK_BETWEEN_CHECKS {
            return Ok(());
        }
        self.work = 0;
        self.limits.check()
    }

    /// The neighbours in the graph, counted as work.
    pub(super) fn scan(&mut self, vertex: u32) -> Result<&'a [u32]> {
        let around = self.graph.around(vertex as usize);
        self.spend(around.len())?;
        Ok(around)
    }

    /// Goes once round a cycle of a whole factor, from `first` on, and returns its length.
    pub(super) fn go_round(&mut self, first: u32, mut visit: impl FnMut(u32)) -> Result<usize> {
        let (mut before, mut at) = (NONE, first);
        let mut length = 0;
        while length == 0 || at != first {
            visit(at);
            self.spend(1)?;
            let [one, other] = self.links[at as usize];
            (before, at) = (at, if one == before { other } else { one });
            length += 1;
        }
        Ok(length)
    }

    pub(super) fn link(&mut self, a: u32, b: u32) {
        for (from, to) in [(a, b), (b, a)] {
            debug_assert!(self.has_room(from), "a vertex has two edges at most");
            let links = &mut self.links[from as usize];
            *links = [to, links[0]];
        }
    }

    pub(super) fn unlink(&mut self, a: u32, b: u32) {
        for (from, to) in [(a, b), (b, a)] {
            let links = &mut self.links[from as usize];
            *links = [links[usize::from(links[0] == to)], NONE];
        }
    }

    pub(super) fn joins(&self, a: u32, b: u32) -> bool {
        self.links[a as usize].contains(&b)
    }

    fn has_room(&self, vertex: u32) -> bool {
        self.links[vertex as usize][1] == NONE
    }

    /// Gives `root` one more edge, along an augmenting path that keeps off `avoided`.
    fn augment(
        &mut self,
        root: u32,
        avoided: &[u32],
        reach: usize,
        passes_room: bool,
    ) -> Result<bool> {
        avoided.iter().chain([&root]).for_each(|&vertex| self.visit(vertex, vertex));
        let end = self.search(root, reach, passes_room)?;
        if let Some(mut inner) = end {
            loop {
                let outer = self.parents[inner as usize];
                if outer == root {
                    self.link(inner, root);
                    break;
                }
                let before = self.parents[outer as usize];
                self.unlink(outer, before);
                self.link(inner, outer);
                inner = before;
            }
        }
        self.reached.drain(..).for_each(|vertex| self.parents[vertex as usize] = NONE);
        Ok(end.is_some())
    }

    /// Grows an alternating tree, breadth first, up to a vertex with room. An *outer* vertex would
    /// gain an edge to an *inner* one, which would give up one of its own.
    fn search(&mut self, root: u32, reach: usize, passes_room: bool) -> Result<Option<u32>> {
        let mut outers = vec![root];
        let mut done = 0;
        while let Some(&outer) = outers.get(done).filter(|_| self.reached.len() < reach) {
            done += 1;
            let around = self.scan(outer)?;
            let (early, late) = around.split_at(self.rng.below(around.len()));
            for &inner in late.iter().chain(early) {
                if self.parents[inner as usize] != NONE || self.joins(outer, inner) {
                    continue;
                }
                self.visit(inner, outer);
                if self.has_room(inner) {
                    return Ok(Some(inner));
                }
                for next in self.links[inner as usize] {
                    if self.parents[next as usize] == NONE && (passes_room || !self.has_room(next))
                    {
                        self.visit(next, inner);
                        outers.push(next);
                    }
                }
            }
        }
        Ok(None)
    }

    fn visit(&mut self, vertex: u32, parent: u32) {
        self.parents[vertex as usize] = parent;
        self.reached.push(vertex);
    }
}
