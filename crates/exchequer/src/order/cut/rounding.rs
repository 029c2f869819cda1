//! Routes from the relaxation's solutions, which hold most edges of a shortest one.

use super::proof::{self, Proof};
use super::relaxation::{Fix, Relaxation};
use crate::order::best::Best;
use crate::order::large::candidates::{self, Candidates, Costs};
use crate::order::large::construct::greedy_cycle;
use crate::order::large::lin_kernighan::{LocalSearch, WIDTH};

/// Builds a cycle from the edges that the solution uses most, and improves it by local search on
/// those that it likes best.
pub(super) fn search(relaxation: &Relaxation, proof: &Proof, kicks: usize, best: &Best) {
    let (stops, edges) = (relaxation.stops, &relaxation.graph.edges);
    let rank = |edge: usize| {
        let share = (relaxation.lp.value(edge) * f64::from(1 << proof::SHIFT)) as i64;
        let barred = i64::from(relaxation.fixes()[edge] == Fix::Out) << (proof::SHIFT + 1);
        if share > 8 { -share } else { proof.reduced[edge].max(0) + barred }
    };
    let mut ranked: Vec<_> = (0..edges.len()).map(|edge| (rank(edge), edges[edge])).collect();
    ranked.retain(|&(_, (a, b))| !stops.is_closing(a as usize, b as usize));
    ranked.sort_unstable();
    let mut near = Candidates::new(stops.len(), WIDTH);
    for &(rank, (a, b)) in &ranked {
        near.offer(a as usize, b as usize, rank);
        near.offer(b as usize, a as usize, rank);
    }
    let cycle = greedy_cycle(stops, ranked.iter().map(|entry| entry.1));

    // Half the cost of each stop's edges in the solution stands in for the tree bound's penalty.
    let mut penalties = vec![0; stops.len()];
    for (edge, &(a, b)) in edges.iter().enumerate() {
        let cost = f64::from(relaxation.cost((a, b))) * relaxation.lp.value(edge);
        let part = (cost * f64::from(1 << candidates::SHIFT) * super::knob(5) as f64 / 16.0) as i64;
        penalties[a as usize] -= part;
        penalties[b as usize] -= part;
    }
    let costs = Costs { stops, penalties: &penalties };
    LocalSearch::new(costs, &near, cycle, relaxation.lp.pivots).run(kicks, best);
}
