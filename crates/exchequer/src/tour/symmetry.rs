//! Tours that a half turn of the board leaves the same.
//!
//! Vertices go rank by rank, so the turn reverses their order. Half of a symmetric tour is a tour of
//! the *quotient graph*, which has one vertex for each opposite pair. There are three kinds:
//!
//! - An open tour is turned into its own reverse, so its middle is a *pivot*: the centre square, or a
//!   move between two opposite squares.
//! - A closed tour may be reversed too (Bergholtian symmetry). It then has two pivots.
//! - Or it keeps its direction (Eulerian symmetry): each square is half the tour from its opposite.

use super::hamilton;
use crate::base::rng::Rng;
use crate::graph::adjacency::{Adjacency, pace};
use crate::{Board, Limits, Result, Square};

/// A cycle of the quotient may stand for two cycles, each of half the squares, as about every other
/// one does. So many are tried before the exhaustive search.
const TRIES: usize = 32;

/// Where a half turn takes a square of the board.
pub(super) fn opposite(board: &Board, square: Square) -> Square {
    Square::new(board.files() - 1 - square.file(), board.ranks() - 1 - square.rank())
}

/// The pivots, each by the lower vertex of its pair. A centre square is the last.
pub(super) fn pivots(graph: &Adjacency) -> Vec<usize> {
    let is_pivot = |&vertex: &usize| {
        let opposite = graph.len() - 1 - vertex;
        vertex == opposite || graph.around(vertex).contains(&(opposite as u32))
    };
    (0..graph.len().div_ceil(2)).filter(is_pivot).collect()
}

/// A symmetric tour of a connected, symmetric graph, from `start` if there is one; `None` if there
/// is none.
pub(super) fn find(
    graph: &Adjacency,
    start: Option<usize>,
    closed: bool,
    seed: Option<u64>,
    limits: &Limits,
) -> Result<Option<Vec<u32>>> {
    let fold = Fold::new(graph, limits)?;
    if !closed {
        return fold.open(start, seed);
    }
    Ok(fold.closed(seed)?.map(|cycle| hamilton::from_start(cycle, start)))
}

struct Fold<'a> {
    graph: &'a Adjacency,
    quotient: Adjacency,
    pivots: Vec<usize>,
    limits: &'a Limits<'a>,
}

impl<'a> Fold<'a> {
    fn new(graph: &'a Adjacency, limits: &'a Limits<'a>) -> Result<Self> {
        let last = graph.len() as u32 - 1;
        let mut quotient = Adjacency::default();
        for vertex in 0..graph.len().div_ceil(2) {
            pace(vertex, limits)?;
            let mut pairs = Vec::from_iter(graph.around(vertex).iter().map(|&v| v.min(last - v)));
            pairs.sort_unstable();
            pairs.dedup();
            quotient.push(pairs.into_iter().filter(|&pair| pair as usize != vertex));
        }
        Ok(Self { graph, quotient, pivots: pivots(graph), limits })
    }

    fn opposite(&self, vertex: u32) -> u32 {
        self.graph.len() as u32 - 1 - vertex
    }

    fn are_joined(&self, one: u32, other: u32) -> bool {
        self.graph.around(one as usize).contains(&other)
    }

    /// The centre square, which a tour can only pass as a pivot.
    fn centre(&self) -> Option<usize> {
        (self.graph.len() % 2 == 1).then_some(self.graph.len() / 2)
    }

    /// The path of the graph that a path of the quotient stands for.
    fn lifted(&self, mut half: Vec<u32>) -> Vec<u32> {
        for place in 1..half.len() {
            if !self.are_joined(half[place - 1], half[place]) {
                half[place] = self.opposite(half[place]);
            }
        }
        half
    }

    /// A half that ends on a pivot, and then its image backwards.
    fn reflected(&self, half: Vec<u32>) -> Vec<u32> {
        let mut path = self.lifted(half);
        let before_centre = &path[..self.graph.len() / 2];
        let image = Vec::from_iter(before_centre.iter().rev().map(|&v| self.opposite(v)));
        path.extend(image);
        path
    }

    /// A half that ends a move from its start's opposite, and then its image.
    fn repeated(&self, half: Vec<u32>) -> Vec<u32> {
        let image = Vec::from_iter(half.iter().map(|&vertex| self.opposite(vertex)));
        [half, image].concat()
    }

    fn open(&self, start: Option<usize>, seed: Option<u64>) -> Result<Option<Vec<u32>>> {
        let middles = self.centre().map_or(self.pivots.clone(), |centre| vec![centre]);
        let Some(start) = start else {
            let all = Vec::from_iter(0..self.quotient.len());
            for middle in middles {
                let half = hamilton::between(&self.quotient, middle, &all, seed, self.limits)?;
                if let Some(mut half) = half {
                    half.reverse();
                    return Ok(Some(self.reflected(half)));
                }
            }
            return Ok(None);
        };
        let first = start.min(self.graph.len() - 1 - start);
        let half = hamilton::between(&self.quotient, first, &middles, seed, self.limits)?;
        Ok(half.map(|mut half| {
            half[0] = start as u32;
            self.reflected(half)
        }))
    }

    fn closed(&self, seed: Option<u64>) -> Result<Option<Vec<u32>>> {
        let mut may_repeat = self.centre().is_none() && self.colours_allow_repeat()?;
        let mut rng = Rng::new(seed.unwrap_or(0));
        // Two vertices make no cycle of the quotient, but their four squares may make one.
        for attempt in (0..TRIES).take_while(|_| self.quotient.len() > 2) {
            if !may_repeat {
                break;
            }
            let seed = if attempt == 0 { seed } else { Some(rng.next()) };
            match hamilton::find(&self.quotient, None, true, seed, self.limits)? {
                Some(cycle) => {
                    let half = self.lifted(cycle);
                    if self.are_joined(half[half.len() - 1], self.opposite(half[0])) {
                        return Ok(Some(self.repeated(half)));
                    }
                }
                None => may_repeat = false,
            }
        }
        match self.between_pivots(seed)? {
            None if may_repeat => Ok(self.backtracked()?.map(|half| self.repeated(half))),
            cycle => Ok(cycle),
        }
    }

    /// Where moves alternate in colour, the length of half a tour fixes the colour of its end.
    fn colours_allow_repeat(&self) -> Result<bool> {
        let colours = self.graph.components(self.limits)?.1;
        let is_half_odd = self.graph.len() / 2 % 2 == 1;
        Ok(colours.is_none_or(|colours| (colours[0] != colours[colours.len() - 1]) == is_half_odd))
    }

    fn between_pivots(&self, seed: Option<u64>) -> Result<Option<Vec<u32>>> {
        for (place, &pivot) in self.pivots.iter().enumerate().rev() {
            let others = &self.pivots[..place];
            let half = hamilton::between(&self.quotient, pivot, others, seed, self.limits)?;
            if let Some(mut half) = half {
                half.reverse();
                return Ok(Some(self.reflected(half)));
            }
            if self.centre().is_some() {
                break;
            }
        }
        Ok(None)
    }

    /// A path from vertex 0 through one of each pair, that ends a move from the last vertex. It
    /// tries every move that leaves each other pair its two neighbours.
    fn backtracked(&self) -> Result<Option<Vec<u32>>> {
        let pair = |vertex: u32| vertex.min(self.opposite(vertex)) as usize;
        let mut is_taken = vec![false; self.quotient.len()];
        is_taken[0] = true;
        // Each vertex of the path, and how many of its neighbours have been tried.
        let mut path: Vec<(u32, usize)> = vec![(0, 0)];
        let mut work = 0;
        while let Some((at, tried)) = path.pop() {
            pace(work, self.limits)?;
            work += 1;
            if path.len() + 1 == is_taken.len() && self.are_joined(at, self.opposite(0)) {
                return Ok(Some(path.iter().map(|step| step.0).chain([at]).collect()));
            }
            let Some(&next) = self.graph.around(at as usize).get(tried) else {
                is_taken[pair(at)] = false;
                continue;
            };
            path.push((at, tried + 1));
            let is_stranded = |&other: &u32| {
                let other = other as usize;
                let is_open = |&&v: &&u32| v == 0 || !is_taken[v as usize];
                !is_taken[other]
                    && other != pair(next)
                    && self.quotient.around(other).iter().filter(is_open).count() < 2
            };
            if !is_taken[pair(next)] && !self.quotient.around(pair(at)).iter().any(is_stranded) {
                is_taken[pair(next)] = true;
                path.push((next, 0));
            }
        }
        Ok(None)
    }
}
