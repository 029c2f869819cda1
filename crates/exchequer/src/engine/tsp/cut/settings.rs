//! How branch and cut spends its effort. None of it can change the optimum that is proven.
//!
//! The numbers were tuned for speed, but the trials are not on record, so each comment says what
//! its number trades. `bench/run routes` and `bench/run large` show the effect of a change. Work
//! is counted in simplex pivots, so that no choice depends on a clock.

#[derive(Clone, Copy)]
pub(crate) struct Settings {
    /// With at most this many stops, a root gets only `few_rounds` of cuts: more are cheaper once
    /// the gap has ruled most edges out. The incumbent is nearly always the shortest already, too.
    pub(super) few_stops: usize,
    pub(super) few_rounds: usize,
    /// On more stops than this the end's colour matters little, so one root bounds both classes
    /// and gives theirs a start.
    pub(super) shared_root_stops: usize,
    /// With more stops than this, EAX finds the shortest route sooner than branching does. It then
    /// runs on the first root, with this population.
    pub(super) eax_stops: usize,
    pub(super) root_population: usize,
    /// With more stops than this a root takes seconds, so the incumbent is improved along the way.
    pub(super) many_stops: usize,
    /// A root prices the edges outside it once in this many rounds. Pricing is dear, but waiting
    /// longer finds cuts for the wrong edges.
    pub(super) pricing_period: usize,

    /// The rounds of cuts by which tailing off is judged: at the first node of a search (which
    /// follows a root), and at the others. More give stronger bounds, and slower nodes.
    pub(super) first_node_patience: usize,
    pub(super) node_patience: usize,

    /// Other threads join once one has taken this many pivots, which outweighs starting them.
    pub(super) pivots_alone: u64,
    /// EAX during a search starts with this population, and doubles it each time up to the most.
    /// A larger one finds shorter routes, more slowly.
    pub(super) first_population: usize,
    pub(super) max_population: usize,
}

impl Settings {
    pub(crate) const TUNED: Self = Self {
        few_stops: 64,
        few_rounds: 4,
        shared_root_stops: 400,
        eax_stops: 400,
        root_population: 30,
        many_stops: 2000,
        pricing_period: 8,
        first_node_patience: 3,
        node_patience: 6,
        pivots_alone: 1000,
        first_population: 50,
        max_population: 400,
    };
}

/// Added to an edge's cost when edges that were never probed are ranked, so that how fractional
/// they are counts for more than their cost.
pub(super) const UNPROBED_COST_OFFSET: f64 = 4.0;
/// The least gain that a probe is credited with, so that a side with none doesn't hide the other.
pub(super) const MIN_PROBE_GAIN: f64 = 0.002;
/// A pseudocost is a mean over about this many of the latest probes, as cuts make old ones stale.
pub(super) const PSEUDOCOST_MEMORY: u32 = 3;

/// Past this many stops a tree is so dear that it pays to work harder on each of its nodes.
const DEAR_TREE_STOPS: usize = 400;

/// The rounds of cuts by which tailing off is judged at a root.
pub(super) fn root_patience(stops: usize) -> usize {
    if stops > DEAR_TREE_STOPS { 15 } else { 5 }
}

/// The solutions whose mean is separated too. More give deeper cuts, and slower rounds.
pub(super) fn averaged_solutions(stops: usize) -> usize {
    if stops > DEAR_TREE_STOPS / 2 { 4 } else { 1 }
}

/// How many branches of each kind strong branching probes. More give a smaller tree.
pub(super) struct Probes {
    pub(super) known: usize,
    pub(super) new_sets: usize,
    pub(super) new_edges: usize,
}

pub(super) fn probes(stops: usize) -> Probes {
    if stops > DEAR_TREE_STOPS {
        Probes { known: 8, new_sets: 8, new_edges: 8 }
    } else {
        Probes { known: 2, new_sets: 4, new_edges: 2 }
    }
}

/// The pivots in one probe of strong branching. More judge an edge better, and slow each node.
pub(super) fn probe_pivots(stops: usize) -> usize {
    6 + stops.min(1000) / 30
}

/// The most cuts that are added in a round. More lift the bound in fewer, slower solves.
pub(super) fn cuts_per_round(stops: usize) -> usize {
    (16 + stops / 12).min(400)
}

/// The size of the cut pool. Each of its cuts is checked in every round.
pub(super) fn pool_size(stops: usize) -> usize {
    100 + stops / 4
}

// The primal heuristics. A shorter incumbent prunes the tree, but they prove nothing, so each is
// kept to a share of the work.

/// The kicks after rounding a root's solution.
pub(super) fn root_kicks(stops: usize) -> usize {
    stops / 2
}

/// The kicks after rounding a node's solution.
pub(super) fn node_kicks(stops: usize) -> usize {
    stops.saturating_sub(64) / 2
}

pub(super) fn pivots_between_roundings(stops: usize) -> u64 {
    10 * stops as u64
}

pub(super) fn pivots_before_eax(stops: usize) -> u64 {
    3000 + 4 * stops as u64
}

pub(super) fn pivots_after_eax(stops: usize, population: usize) -> u64 {
    (population * population * stops) as u64 / 200
}
