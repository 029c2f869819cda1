//! A path or cycle through every vertex of a graph.
//!
//! Warnsdorff's rule, with Pósa's rotations to get out of dead ends, nearly always finds one if
//! there is one. If it doesn't, the route solver settles the question: a tour is a route through
//! all the vertices that wastes no move.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::distance::UNREACHED;
use crate::graph::adjacency::Adjacency;
use crate::limits::MAX_TREASURES;
use crate::order::{self, Finish, Shape, Stops};
use crate::rng::Rng;
use crate::{Error, Limits, Progress, Result};

/// The walks that are tried before the exact search.
const WALKS: u64 = 30;

/// A tour of a connected graph, from `start` if there is one; `None` if there is none.
pub(super) fn find(
    graph: &Adjacency,
    start: Option<usize>,
    closed: bool,
    limits: &Limits,
) -> Result<Option<Vec<u32>>> {
    // A graph too large for the exact search gets walks for as long as there is time.
    for seed in (0..).take_while(|&seed| seed < WALKS || graph.len() > MAX_TREASURES) {
        if let Some(path) = Walk::new(graph, start, closed, seed).complete(limits)? {
            return Ok(Some(from_start(path, start)));
        }
    }
    Ok(exact(graph, start, closed, limits)?.map(|path| from_start(path, start)))
}

/// Turns a cycle to begin at `start`. A path begins there already.
fn from_start(mut path: Vec<u32>, start: Option<usize>) -> Vec<u32> {
    let first = path.iter().position(|&vertex| Some(vertex as usize) == start);
    path.rotate_left(first.unwrap_or(0));
    path
}

pub(super) fn exact(
    graph: &Adjacency,
    start: Option<usize>,
    closed: bool,
    limits: &Limits,
) -> Result<Option<Vec<u32>>> {
    // Stop 0 is the start or, if any will do, an extra stop that is a move from every vertex.
    let first = start.or(closed.then_some(0)).map(|vertex| vertex as u32);
    let others = (0..graph.len() as u32).filter(|&vertex| Some(vertex) != first);
    let vertices: Vec<Option<u32>> = [first].into_iter().chain(others.map(Some)).collect();
    let colours = graph.components().1.filter(|_| first.is_some());
    let finish = if closed { Finish::Start } else { Finish::Anywhere };
    let shape = Shape { treasures: vertices.len() - 1, finish, alternates: colours.is_some() };
    let mut stops = Stops::zeroed(shape);
    for (row, from) in stops.rows_mut().zip(&vertices) {
        limits.check()?;
        let mut is_near = vec![from.is_none(); graph.len()];
        from.iter()
            .flat_map(|&from| graph.around(from as usize))
            .for_each(|&to| is_near[to as usize] = true);
        for (cell, to) in row.iter_mut().zip(&vertices) {
            // Of a longer distance, only its parity matters.
            *cell = match (from, to, &colours) {
                _ if from == to => 0,
                _ if to.is_none_or(|to| is_near[to as usize]) => 1,
                (Some(from), Some(to), Some(colours)) => {
                    2 + u32::from(colours[*from as usize] != colours[*to as usize])
                }
                _ => 2,
            };
        }
    }

    let (moves, ruled_out) = (shape.treasures as u64 + u64::from(closed), AtomicBool::new(false));
    let hear = |progress: Progress| _ = ruled_out.fetch_or(progress.lower_bound > moves, Relaxed);
    let stop = || ruled_out.load(Relaxed) || limits.expired();
    let solution = order::solve(&stops, &limits.stop_when(&stop).on_progress(&hear), &|_| {});
    if solution.length == moves {
        let stops = [0].into_iter().chain(solution.order);
        return Ok(Some(stops.filter_map(|stop| vertices[stop as usize]).collect()));
    }
    if solution.lower_bound > moves { Ok(None) } else { Err(Error::stopped()) }
}

/// A path that grows at its last vertex.
struct Walk<'a> {
    graph: &'a Adjacency,
    closed: bool,
    /// Whether the first vertex must stay first.
    is_anchored: bool,
    path: Vec<u32>,
    places: Vec<u32>,
    /// How many neighbours of each vertex are not on the path.
    exits: Vec<u32>,
    rng: Rng,
}

impl<'a> Walk<'a> {
    fn new(graph: &'a Adjacency, start: Option<usize>, closed: bool, seed: u64) -> Self {
        let exits: Vec<u32> =
            (0..graph.len()).map(|vertex| graph.around(vertex).len() as u32).collect();
        let (mut rng, is_anchored) = (Rng::new(seed), start.is_some() && !closed);
        let tightest = (0..graph.len()).min_by_key(|&vertex| (exits[vertex], rng.next()));
        let first = start.filter(|_| is_anchored).or(tightest).unwrap_or(0);
        let mut walk = Self {
            graph,
            closed,
            is_anchored,
            path: Vec::new(),
            places: vec![UNREACHED; graph.len()],
            exits,
            rng,
        };
        walk.push(first as u32);
        walk
    }

    fn push(&mut self, vertex: u32) {
        self.places[vertex as usize] = self.path.len() as u32;
        self.path.push(vertex);
        self.graph.around(vertex as usize).iter().for_each(|&next| self.exits[next as usize] -= 1);
    }

    fn last(&self) -> usize {
        self.path[self.path.len() - 1] as usize
    }

    fn reverse_from(&mut self, first: usize) {
        self.path[first..].reverse();
        (first..self.path.len())
            .for_each(|place| self.places[self.path[place] as usize] = place as u32);
    }

    /// The tour, unless the rotations run out first.
    fn complete(mut self, limits: &Limits) -> Result<Option<Vec<u32>>> {
        let (graph, mut rotations) = (self.graph, 200 + 4 * self.graph.len());
        loop {
            // Go on to the neighbour with the fewest exits, which is the likeliest to be stranded.
            while self.exits[self.last()] > 0 {
                let free = graph
                    .around(self.last())
                    .iter()
                    .filter(|&&next| self.places[next as usize] == UNREACHED);
                let next = free.min_by_key(|&&next| (self.exits[next as usize], next));
                self.push(next.copied().unwrap_or(0));
            }
            // The last vertex has to get next to a vertex that is left, or else to the first.
            let mut goals: Vec<u32> =
                (0..graph.len() as u32).filter(|&v| self.places[v as usize] == UNREACHED).collect();
            let is_closing = goals.is_empty();
            if is_closing && (!self.closed || graph.around(self.last()).contains(&self.path[0])) {
                return Ok(Some(self.path));
            }
            goals.extend(is_closing.then_some(self.path[0]));
            let mut distances = vec![UNREACHED; graph.len()];
            graph.spread(goals, &mut distances);
            for turn in 1.. {
                limits.check()?;
                let Some(left) = rotations.checked_sub(1) else { return Ok(None) };
                rotations = left;
                if !self.rotate(&distances) || turn % 64 == 0 {
                    // This end is stuck, or slow; try the other one if it may move.
                    if !self.is_anchored {
                        self.reverse_from(0);
                        break;
                    }
                } else if distances[self.last()] == 1 {
                    break;
                }
            }
        }
    }

    /// Links the last vertex to an earlier one and reverses all after that, which makes another
    /// vertex the last: by preference one near a goal. Returns false if there is no such link.
    fn rotate(&mut self, distances: &[u32]) -> bool {
        let after = self
            .graph
            .around(self.last())
            .iter()
            .map(|&pivot| self.places[pivot as usize] as usize + 1);
        let choices = after.filter(|&place| place + 1 < self.path.len());
        let chosen = choices.min_by_key(|&place| match distances[self.path[place] as usize] {
            1 => 0,
            distance => 4 * distance as usize + self.rng.below(12),
        });
        chosen.map(|place| self.reverse_from(place)).is_some()
    }
}
