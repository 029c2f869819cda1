//! Primal heuristics: routes from the relaxation's solutions, which hold most edges of a shortest
//! one.

use super::proof::{self, Proof};
use super::relaxation::{Fix, Relaxation};
use crate::base::rng::Rng;
use crate::base::sort::Arrange;
use crate::engine::tsp::incumbent::Incumbent;
use crate::engine::tsp::large::candidates::{self, Candidates, Costs};
use crate::engine::tsp::large::construct::greedy_cycle;
use crate::engine::tsp::large::eax::evolve;
use crate::engine::tsp::large::lin_kernighan::{LinKernighan, WIDTH};

/// The most that is added to a rank for a member of a population. More makes them less alike.
const BLUR: usize = 6 << proof::SHIFT;

/// What a solution suggests to a local search.
pub(super) struct Rounding {
    /// The edges, best first: by their share of the solution, and then by reduced cost.
    ranked: Vec<(i64, (u32, u32))>,
    near: Candidates,
    penalties: Vec<i64>,
    seed: u64,
}

impl Rounding {
    pub(super) fn new(relaxation: &Relaxation, proof: &Proof) -> Self {
        let stops = relaxation.stops;
        let edges = &relaxation.graph.edges;
        let rank = |edge: usize| {
            let share = (relaxation.lp.value(edge) * f64::from(1 << proof::SHIFT)) as i64;
            let barred = i64::from(relaxation.fixes()[edge] == Fix::Out) << (proof::SHIFT + 1);
            if share > 8 { -share } else { proof.reduced[edge].max(0) + barred }
        };
        let mut ranked: Vec<_> = (0..edges.len()).map(|edge| (rank(edge), edges[edge])).collect();
        ranked.retain(|&(_, (a, b))| !stops.is_closing(a as usize, b as usize));
        ranked.arrange();
        let mut near = Candidates::new(stops.len(), WIDTH);
        for &(rank, (a, b)) in &ranked {
            near.offer(a as usize, b as usize, rank);
            near.offer(b as usize, a as usize, rank);
        }

        // Half the mean cost of a stop's edges in the solution stands in for its penalty.
        let mut penalties = vec![0; stops.len()];
        for (edge, &(a, b)) in edges.iter().enumerate() {
            let cost = f64::from(relaxation.cost((a, b))) * relaxation.lp.value(edge);
            let part = (cost * f64::from(1 << candidates::SHIFT) / 4.0) as i64;
            penalties[a as usize] -= part;
            penalties[b as usize] -= part;
        }
        Self { ranked, near, penalties, seed: relaxation.lp.pivots }
    }

    /// Builds a cycle from the best edges, and improves it with so many kicks.
    pub(super) fn search(&self, kicks: usize, incumbent: &Incumbent) {
        self.improved(greedy(&self.ranked, incumbent), kicks, incumbent);
    }

    /// Improves the incumbent with so many kicks.
    pub(super) fn polish(&self, kicks: usize, incumbent: &Incumbent) {
        self.improved(incumbent.cycle(), kicks, incumbent);
    }

    /// Builds so many different cycles, by blurring the ranks, and evolves them by EAX.
    pub(super) fn eax(&self, population: usize, incumbent: &Incumbent) {
        let mut rng = Rng::new(self.seed);
        let member = |_| {
            let mut blurred = self.ranked.clone();
            blurred.iter_mut().for_each(|edge| edge.0 += rng.below(BLUR) as i64);
            blurred.arrange();
            self.improved(greedy(&blurred, incumbent), 0, incumbent)
        };
        let cycles: Vec<_> =
            (0..population).take_while(|_| !incumbent.is_proven_or_stopped()).map(member).collect();
        evolve(&cycles, &self.near, self.seed, incumbent);
    }

    fn improved(&self, cycle: Vec<u32>, kicks: usize, incumbent: &Incumbent) -> Vec<u32> {
        let costs = Costs { stops: incumbent.stops, penalties: &self.penalties };
        LinKernighan::new(costs, &self.near, cycle, self.seed).run(kicks, incumbent)
    }
}

fn greedy(ranked: &[(i64, (u32, u32))], incumbent: &Incumbent) -> Vec<u32> {
    greedy_cycle(incumbent.stops, ranked.iter().map(|edge| edge.1))
}
