//! Edges between stops, and the support graph of a solution.

/// Edges as (lower stop, higher stop).
#[derive(Clone, Debug, Default)]
pub(super) struct Graph {
    pub(super) edges: Vec<(u32, u32)>,
    starts: Vec<u32>,
    /// (other stop, edge), grouped by stop.
    around: Vec<(u32, u32)>,
}

impl Graph {
    pub(super) fn new(stops: usize, edges: Vec<(u32, u32)>) -> Self {
        let mut starts = vec![0u32; stops + 2];
        for &(a, b) in &edges {
            starts[a as usize + 2] += 1;
            starts[b as usize + 2] += 1;
        }
        (2..starts.len()).for_each(|stop| starts[stop] += starts[stop - 1]);
        let mut around = vec![(0, 0); 2 * edges.len()];
        for (edge, &(a, b)) in edges.iter().enumerate() {
            for (stop, other) in [(a, b), (b, a)] {
                let next = &mut starts[stop as usize + 1];
                around[*next as usize] = (other, edge as u32);
                *next += 1;
            }
        }
        starts.pop();
        Self { edges, starts, around }
    }

    pub(super) fn stops(&self) -> usize {
        self.starts.len() - 1
    }

    /// The edges at a stop, as (other stop, edge).
    #[inline]
    pub(super) fn around(&self, stop: usize) -> &[(u32, u32)] {
        &self.around[self.starts[stop] as usize..self.starts[stop + 1] as usize]
    }

    pub(super) fn find(&self, (a, b): (u32, u32)) -> Option<usize> {
        self.around(a as usize).iter().find(|entry| entry.0 == b).map(|entry| entry.1 as usize)
    }
}

/// A solution of the relaxation: the edges that it uses, and how much of each.
#[derive(Clone)]
pub(super) struct Support {
    pub(super) graph: Graph,
    pub(super) values: Vec<f64>,
}

/// Values this close to a whole number count as integral.
pub(super) const INTEGRALITY: f64 = 1e-6;

impl Support {
    /// The mean of one or more solutions.
    pub(super) fn mean(solutions: &[Self]) -> Self {
        let share = 1.0 / solutions.len() as f64;
        let mut edges = Vec::new();
        let mut values = Vec::new();
        let stops = solutions[0].graph.stops();
        for a in 0..stops as u32 {
            let first = edges.len();
            for solution in solutions {
                for &(b, edge) in solution.graph.around(a as usize).iter().filter(|e| e.0 > a) {
                    let known = edges[first..].iter().position(|&pair| pair == (a, b));
                    let place = known.map_or(edges.len(), |place| first + place);
                    if known.is_none() {
                        edges.push((a, b));
                        values.push(0.0);
                    }
                    values[place] += share * solution.values[edge as usize];
                }
            }
        }
        Self { graph: Graph::new(stops, edges), values }
    }

    pub(super) fn is_integral(&self) -> bool {
        self.values.iter().all(|&value| value > 1.0 - INTEGRALITY)
    }
}
