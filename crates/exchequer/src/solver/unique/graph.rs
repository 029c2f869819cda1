//! All the shortest routes of a puzzle, as the paths of one acyclic graph.

use std::ops::Range;

use indexmap::{IndexMap, IndexSet};
use rustc_hash::{FxBuildHasher, FxHashSet};

use crate::engine::search::{Layers, Space};
use crate::limits::Work;
use crate::solver::route::starts::all_cases;
use crate::solver::route::states::States;
use crate::{End, Limits, Puzzle, Result, Square};

/// A square that may become a hole, by its place in [`RouteGraph::sites`].
pub(super) type Site = usize;

/// A move, or the placing of the piece, or the end of a route.
pub(super) struct Edge {
    pub(super) from: usize,
    pub(super) to: usize,
    needs: Range<usize>,
}

#[derive(Default)]
pub(super) struct Node {
    /// Where the piece stands. The source and the sink have no square.
    pub(super) square: Option<Square>,
    pub(super) incoming: Vec<usize>,
    pub(super) outgoing: Vec<usize>,
}

/// Each path from the source to the sink is a shortest route, and each edge is on such a path.
pub(super) struct RouteGraph {
    pub(super) nodes: Vec<Node>,
    pub(super) edges: Vec<Edge>,
    pub(super) sites: IndexSet<Square, FxBuildHasher>,
    needs: Vec<Site>,
}

impl RouteGraph {
    pub(super) const SOURCE: usize = 0;
    pub(super) const SINK: usize = 1;

    /// The puzzle's shortest routes must take `par` moves.
    pub(super) fn new(puzzle: &Puzzle, par: u64, limits: &Limits) -> Result<Self> {
        let taken = puzzle.treasures().iter().copied().chain(puzzle.fixed_start());
        let end = if let End::At(end) = puzzle.end() { Some(end) } else { None };
        let taken: FxHashSet<Square> = taken.chain(end).collect();
        let mut graph = Self {
            nodes: vec![Node::default(), Node::default()],
            edges: Vec::new(),
            sites: IndexSet::default(),
            needs: Vec::new(),
        };
        for case in all_cases(puzzle, limits)? {
            graph.add_routes(&case, par, &taken, limits)?;
        }
        Ok(graph)
    }

    /// Adds the routes of `par` moves. The squares that are `taken` can't become holes.
    fn add_routes(
        &mut self,
        puzzle: &Puzzle,
        par: u64,
        taken: &FxHashSet<Square>,
        limits: &Limits,
    ) -> Result<()> {
        self.check(limits)?;
        let states = States::new(puzzle, *limits)?;
        let layers = Layers::from_any(&states, &states.starts(), par as u32, limits)?;
        let is_site = |square: &Square| !taken.contains(square);
        // Going backwards leaves out the states that lead nowhere.
        let mut later = IndexMap::<_, _, FxBuildHasher>::default();
        for state in layers.ends() {
            let node = self.add_node(state.at);
            self.add_edge(node, Self::SINK, std::iter::empty());
            later.insert(state, node);
        }
        let mut next = Vec::new();
        for layer in layers.states().rev().skip(1) {
            let mut nodes = IndexMap::default();
            for state in layer {
                self.check(limits)?;
                states.moves(state, &mut next);
                for after in next.drain(..) {
                    let Some(&to) = later.get(&after) else { continue };
                    let from = *nodes.entry(state).or_insert_with(|| self.add_node(state.at));
                    self.add_edge(from, to, crossed(puzzle, state.at, after.at).filter(is_site));
                }
            }
            later = nodes;
        }
        for (state, node) in later {
            self.add_edge(Self::SOURCE, node, std::iter::once(state.at).filter(is_site));
        }
        Ok(())
    }

    /// The sites that an edge lands on or slides over. A hole on any of them removes it.
    pub(super) fn needs(&self, edge: usize) -> &[Site] {
        &self.needs[self.edges[edge].needs.clone()]
    }

    /// The squares that the piece stands on along these edges, the first included.
    pub(super) fn squares(&self, path: &[usize]) -> Vec<Square> {
        let first = path.first().map(|&edge| self.edges[edge].from);
        let nodes = first.into_iter().chain(path.iter().map(|&edge| self.edges[edge].to));
        nodes.filter_map(|node| self.nodes[node].square).collect()
    }

    fn add_node(&mut self, square: Square) -> usize {
        self.nodes.push(Node { square: Some(square), ..Node::default() });
        self.nodes.len() - 1
    }

    fn add_edge(&mut self, from: usize, to: usize, needs: impl Iterator<Item = Square>) {
        let first = self.needs.len();
        self.needs.extend(needs.map(|square| self.sites.insert_full(square).0));
        self.nodes[from].outgoing.push(self.edges.len());
        self.nodes[to].incoming.push(self.edges.len());
        self.edges.push(Edge { from, to, needs: first..self.needs.len() });
    }

    fn check(&self, limits: &Limits) -> Result<()> {
        let edges = self.edges.len() * (size_of::<Edge>() + 2 * size_of::<usize>());
        let sites = (self.needs.len() + 4 * self.sites.len()) * size_of::<Site>();
        // The vectors need room to grow, and the searches have tables of their own.
        let bytes = 3 * (self.nodes.len() * size_of::<Node>() + edges + sites);
        limits.check_memory(bytes, Work::Counting)?;
        limits.check()
    }
}

/// The square that a move lands on, and those that it slides over.
fn crossed(puzzle: &Puzzle, from: Square, to: Square) -> impl Iterator<Item = Square> {
    let back = |to: u32, from: u32| (i64::from(from) - i64::from(to)).signum();
    let step = (back(to.file(), from.file()), back(to.rank(), from.rank()));
    let slid = puzzle.piece().slides().then(|| puzzle.board().ray(puzzle.piece(), to, step));
    std::iter::once(to).chain(slid.into_iter().flatten().take_while(move |&at| at != from))
}
