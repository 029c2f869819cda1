//! An open tour as a closed one: a chain of extra vertices leads from its end back to its start.

use crate::graph::adjacency::{Adjacency, pace};
use crate::{Limits, Result};

/// A graph that has a Hamiltonian cycle just if `graph` has such a path, from `start` if there is
/// one, and to a vertex that `is_last`. It is bipartite if `graph` is.
pub(super) fn close(
    graph: &Adjacency,
    start: Option<usize>,
    is_last: impl Fn(usize) -> bool,
    limits: &Limits,
) -> Result<Adjacency> {
    let colours = graph.components(limits)?.1;
    let vertices = graph.len();
    let is_even = vertices.is_multiple_of(2);
    // A path that alternates begins on the commoner colour or, in one direction, on either of two
    // equal ones. Its length then tells the colour of its end.
    let sides = colours.as_deref().map(|colours| {
        let commoner = 2 * colours.iter().filter(|&&colour| colour).count() > vertices;
        (colours, start.map_or(commoner, |start| colours[start]))
    });
    let may_begin = |vertex: usize| match start {
        Some(start) => vertex == start,
        None => sides.is_none_or(|(colours, first)| colours[vertex] == first),
    };
    let may_end = |vertex: usize| {
        is_last(vertex)
            && sides.is_none_or(|(colours, first)| (colours[vertex] != first) == is_even)
    };

    // The chain's inner vertices force all its edges into a cycle, and make the cycle's length even.
    let head = vertices as u32;
    let tail = head + 2 + u32::from(is_even);
    let mut closed = Adjacency::default();
    for vertex in 0..vertices {
        pace(vertex, limits)?;
        let extra = [may_begin(vertex).then_some(head), may_end(vertex).then_some(tail)];
        closed.push(graph.around(vertex).iter().copied().chain(extra.into_iter().flatten()));
    }
    closed.push((0..head).filter(|&vertex| may_begin(vertex as usize)).chain([head + 1]));
    (head + 1..tail).for_each(|inner| closed.push([inner - 1, inner + 1]));
    closed.push((0..head).filter(|&vertex| may_end(vertex as usize)).chain([tail - 1]));
    Ok(closed)
}

/// The path in a Hamiltonian cycle of what [`close`] made of a graph with so many vertices.
pub(super) fn open(mut cycle: Vec<u32>, vertices: usize) -> Vec<u32> {
    let head = cycle.iter().position(|&vertex| vertex as usize == vertices);
    cycle.rotate_left(head.unwrap_or(0));
    if cycle[1] as usize > vertices {
        cycle.reverse();
    }
    cycle.retain(|&vertex| (vertex as usize) < vertices);
    cycle
}
