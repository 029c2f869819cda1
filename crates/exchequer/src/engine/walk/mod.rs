//! The shortest walk through required vertices of a narrow graph: graphic Steiner TSP, by dynamic
//! programming over a tree decomposition.
//!
//! A walk is a connected multigraph that uses each edge at most twice, touches every required vertex,
//! and has odd degree only at its ends; any Euler trail of it is the walk. Vertices are eliminated one
//! at a time, which reduces dead ends, corridors and bridges first and at almost no cost. The work is
//! linear in the graph and exponential only in its treewidth.
//!
//! Source: Bodlaender and van Rooij's lecture "Steiner Tree on Graphs of Small Treewidth" (2014), for
//! the tables and the rank-based approach, which it credits to Bodlaender, Cygan, Kratsch and Nederlof.

mod elimination;
mod partition;
mod table;
mod task;

use crate::base::sort::Arrange;
use crate::{Limits, Result};
pub(crate) use elimination::Elimination;
use table::{Forget, Table};
pub(crate) use task::Task;

/// The vertices of a shortest walk, from the start; `None` if the tables outgrow the memory allowed.
pub(crate) fn solve(task: &Task, order: &Elimination, limits: &Limits) -> Result<Option<Vec<u32>>> {
    let mut tables = vec![Table::unit()];
    // A table waits in the bucket of its first vertex to be eliminated.
    let mut buckets = vec![Vec::new(); task.len()];
    for (a, b) in task.edges() {
        let scope = order.sorted([a, b]);
        buckets[scope[1] as usize].push(tables.len());
        tables.push(Table::of_edge(task, scope));
    }
    let mut bytes = 0;
    for &vertex in &order.vertices {
        let mut bucket = std::mem::take(&mut buckets[vertex as usize]);
        bucket.arrange_by_key(|&table| tables[table].len());
        let is_root = order.vertices.last() == Some(&vertex);
        let forget = Forget { is_odd: task.is_odd(vertex), is_root };
        let mut joined = if bucket.len() > 1 { bucket.remove(0) } else { 0 };
        for (place, &next) in bucket.iter().enumerate() {
            let scope =
                order.sorted(tables[joined].scope.iter().chain(&tables[next].scope).copied());
            let forget = (place + 1 == bucket.len()).then_some(forget);
            let table =
                Table::join(&tables, [joined, next], scope, forget, task.free_ends(), limits)?;
            bytes += table.bytes();
            if bytes > limits.memory {
                return Ok(None);
            }
            joined = tables.len();
            tables.push(table);
        }
        if let Some(&first) = tables[joined].scope.last() {
            buckets[first as usize].push(joined);
        }
    }
    Ok(Some(euler_trail(task, &table::cheapest_edges(&tables))))
}

/// Hierholzer's algorithm.
fn euler_trail(task: &Task, edges: &[(u32, u32)]) -> Vec<u32> {
    let mut unused = vec![Vec::new(); task.len()];
    for &(a, b) in edges {
        unused[a as usize].push(b);
        unused[b as usize].push(a);
    }
    let mut trail = Vec::with_capacity(edges.len() + 1);
    let odd = || unused.iter().position(|edges| edges.len() % 2 == 1);
    let required = || task.is_required.iter().position(|&is_required| is_required);
    let mut stack = Vec::from_iter(task.start.or_else(|| Some(odd().or_else(required)? as u32)));
    while let Some(&at) = stack.last() {
        let Some(to) = unused[at as usize].pop() else {
            trail.extend(stack.pop());
            continue;
        };
        if let Some(back) = unused[to as usize].iter().position(|&other| other == at) {
            unused[to as usize].swap_remove(back);
        }
        stack.push(to);
    }
    trail.reverse();
    debug_assert_eq!(trail.len(), edges.len() + 1, "the multigraph is connected");
    trail
}
