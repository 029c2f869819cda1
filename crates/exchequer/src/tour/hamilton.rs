//! A Hamiltonian path or cycle: one through every vertex of a graph.
//!
//! [Warnsdorff's rule](super::warnsdorff) is the quickest way to one on an easy board. Where holes
//! or long leaps leave few choices, [patching](super::patching) a 2-factor nearly always finds one
//! if there is one. The two take turns. If both fail, the TSP solver settles the question: a tour
//! is a route through all vertices that wastes no move.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::factor::Factor;
use super::warnsdorff::Walk;
use super::{closure, patching, usable};
use crate::base::rng::Rng;
use crate::engine::tsp::{self, Finish, Shape, Stops};
use crate::graph::adjacency::Adjacency;
use crate::limits::MAX_TREASURES;
use crate::{Error, Limits, Progress, Result};

/// The turns that the walks and patching each get before the exact search.
const TURNS: u64 = 8;
/// The most walks in a turn.
const WALKS: u64 = 4;
/// The work that a turn's walks may spend on rotations, for each vertex. It takes about as long as
/// patching does.
const WORK_PER_VERTEX: u64 = 512;
/// Patching starts afresh after as many fruitless rounds as there are vertices, or this many.
const MAX_PATIENCE: usize = 4096;
/// The searches for one augmenting path in a graph with odd cycles, where a search may miss it.
const TRIES: usize = 20;

/// What a search that may give up came to.
#[derive(Debug)]
pub(super) enum Attempt {
    Found(Vec<u32>),
    Impossible,
    GaveUp,
}

/// The 2-factor that a turn of patching begins with, and its seed.
#[derive(Clone, Copy)]
pub(super) enum Turn {
    Greedy(u64),
    Stirred(u64),
}

impl Turn {
    fn seed(self) -> u64 {
        let (Self::Greedy(seed) | Self::Stirred(seed)) = self;
        seed
    }
}

/// A tour of a graph, from `start` if there is one; `None` if there is none. The graph must be
/// free of the [obstacles](super::obstacles::in_graph) that a look shows.
///
/// Warnsdorff's walks are much alike, so a `seed` first gets turns of patching a stirred 2-factor.
pub(super) fn find(
    graph: &Adjacency,
    start: Option<usize>,
    closed: bool,
    seed: Option<u64>,
    limits: &Limits,
) -> Result<Option<Vec<u32>>> {
    if let Some(mut rng) = seed.map(Rng::new) {
        for _ in 0..TURNS {
            match patched(graph, start, closed, Turn::Stirred(rng.next()), limits)? {
                Attempt::Found(path) => return Ok(Some(from_start(path, start))),
                Attempt::Impossible => return Ok(None),
                Attempt::GaveUp => {}
            }
        }
    }
    // A graph too large for the exact search gets turns for as long as there is time.
    for turn in (0..).take_while(|&turn| turn < TURNS || graph.len() > MAX_TREASURES) {
        let attempt = match walked(graph, start, closed, turn, limits)? {
            Some(path) => Attempt::Found(path),
            None => patched(graph, start, closed, Turn::Greedy(turn), limits)?,
        };
        match attempt {
            Attempt::Found(path) => return Ok(Some(from_start(path, start))),
            Attempt::Impossible => return Ok(None),
            Attempt::GaveUp => {}
        }
    }
    Ok(exact(graph, start, closed, limits)?.map(|path| from_start(path, start)))
}

/// A tour of a connected graph from `start` to one of `lasts`, which are in order; `None` if there
/// is none.
pub(super) fn between(
    graph: &Adjacency,
    start: usize,
    lasts: &[usize],
    seed: Option<u64>,
    limits: &Limits,
) -> Result<Option<Vec<u32>>> {
    let is_last =
        |vertex| (vertex != start || graph.len() == 1) && lasts.binary_search(&vertex).is_ok();
    let closure = closure::close(graph, Some(start), is_last, limits)?;
    if (0..closure.len()).any(|vertex| closure.around(vertex).len() < 2) {
        return Ok(None);
    }
    let cycle = find(&closure, None, true, seed, limits)?;
    Ok(cycle.map(|cycle| closure::open(cycle, graph.len())))
}

/// One turn of walks.
fn walked(
    graph: &Adjacency,
    start: Option<usize>,
    closed: bool,
    turn: u64,
    limits: &Limits,
) -> Result<Option<Vec<u32>>> {
    let mut budget = WORK_PER_VERTEX * graph.len() as u64;
    for seed in turn * WALKS..(turn + 1) * WALKS {
        let path = Walk::new(graph, start, closed, seed, limits)?.complete(&mut budget)?;
        if path.is_some() || budget == 0 {
            return Ok(path);
        }
    }
    Ok(None)
}

/// One turn of patching. A cycle may begin anywhere.
pub(super) fn patched(
    graph: &Adjacency,
    start: Option<usize>,
    closed: bool,
    turn: Turn,
    limits: &Limits,
) -> Result<Attempt> {
    if closed {
        return patched_cycle(graph, turn, limits);
    }
    // A cycle is a path from any start, and is the easier to patch, so every other turn looks for
    // one. Most pieces have none on an odd number of squares.
    if turn.seed().is_multiple_of(2) && graph.len().is_multiple_of(2) {
        match patched_cycle(graph, turn, limits)? {
            Attempt::Impossible => {}
            attempt => return Ok(attempt),
        }
    }
    let closure = closure::close(graph, start, |_| true, limits)?;
    Ok(match patched_cycle(&closure, turn, limits)? {
        Attempt::Found(cycle) => Attempt::Found(closure::open(cycle, graph.len())),
        attempt => attempt,
    })
}

fn patched_cycle(graph: &Adjacency, turn: Turn, limits: &Limits) -> Result<Attempt> {
    let mut factor = Factor::greedy(graph, turn.seed(), limits)?;
    // A Hamiltonian cycle is a connected 2-factor. Only in a bipartite graph is the search exact.
    if let Some(colours) = graph.components(limits)?.1 {
        if !factor.complete(1)? || !usable::connect_all(&mut factor, &colours)? {
            return Ok(Attempt::Impossible);
        }
    } else if !factor.complete(TRIES)? {
        return Ok(Attempt::GaveUp);
    }
    if matches!(turn, Turn::Stirred(_)) {
        factor.stir()?;
    }
    let cycle = patching::patch(factor, graph.len().min(MAX_PATIENCE))?;
    Ok(cycle.map_or(Attempt::GaveUp, Attempt::Found))
}

/// Turns a cycle to begin at `start`. A path begins there already.
pub(super) fn from_start(mut path: Vec<u32>, start: Option<usize>) -> Vec<u32> {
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
    let colours = graph.components(limits)?.1.filter(|_| first.is_some());
    let finish = if closed { Finish::Start } else { Finish::Anywhere };
    let shape = Shape { treasures: vertices.len() - 1, finish, alternates: colours.is_some() };
    let mut stops = Stops::zeroed(shape);
    for (row, from) in stops.rows_mut().zip(&vertices) {
        limits.check()?;
        let mut is_near = vec![from.is_none(); graph.len()];
        if let Some(from) = *from {
            for &to in graph.around(from as usize) {
                is_near[to as usize] = true;
            }
        }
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

    let moves = shape.treasures as u64 + u64::from(closed);
    let ruled_out = AtomicBool::new(false);
    let hear = |progress: Progress| _ = ruled_out.fetch_or(progress.lower_bound > moves, Relaxed);
    let stop = || ruled_out.load(Relaxed) || limits.expired();
    let solution = tsp::solve(&stops, &limits.stop_when(&stop).on_progress(&hear), &|_| {});
    if solution.length == moves {
        let stops = [0].into_iter().chain(solution.order);
        return Ok(Some(stops.filter_map(|stop| vertices[stop as usize]).collect()));
    }
    if solution.lower_bound > moves { Ok(None) } else { Err(Error::stopped()) }
}
