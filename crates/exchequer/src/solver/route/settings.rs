//! Which solver a puzzle gets, and when its board counts as huge. A survey's *size* is the squares
//! that searches from all its stops may cover.
//!
//! These numbers are not fitted, so each comment says what its number trades. None can change the
//! optimum that is proven.

#[derive(Clone, Copy)]
pub(super) struct Settings {
    /// Past this size, tracing a route takes long enough to notice. Each better order is then
    /// traced at once, so that stopping is prompt.
    pub(super) slow_survey: u64,
    /// Past this size, each search stops at its `nearest` stops. That saves most of the searching,
    /// but each long leg that the TSP solver then chooses costs another try.
    pub(super) full_survey: u64,
    pub(super) nearest: usize,
    /// A slider's searches stop early only if some stop is so many moves from the start.
    pub(super) far_slides: u32,
    /// With fewer treasures, the TSP solver is quicker than finding a tree decomposition.
    pub(super) maze_treasures: usize,
    /// A maze has at most so many squares in reach for each treasure. The TSP solver's work does not
    /// grow with the empty ones.
    pub(super) maze_squares: usize,
    /// The most moves a square, on average, for a maze to be swept first; and to be swept at all. With
    /// more, the graph is seldom narrow, and the TSP's bound is seldom weak.
    pub(super) maze_degree: [f64; 2],
    /// The most work, in pairs of table entries, for a maze to be swept first, for each cube of its
    /// treasures; and to be swept at all, which comes to a few seconds.
    pub(super) maze_work: [u64; 2],
    /// Where the TSP solver goes first, it does at least this much work before a sweep is planned.
    pub(super) maze_patience: u64,
    /// With fewer solid treasures, IDA* closes a gap sooner than annealing does.
    pub(super) annealed_treasures: usize,
    /// The changes that annealing tries for each treasure, before IDA* takes over.
    pub(super) annealing_tries: u64,
}

impl Settings {
    pub(super) const TUNED: Self = Self {
        slow_survey: 1 << 23,
        full_survey: 1 << 25,
        nearest: 24,
        far_slides: 8,
        maze_treasures: 32,
        maze_squares: 16,
        maze_degree: [3.5, 6.0],
        maze_work: [8, 100_000_000],
        maze_patience: 400_000,
        annealed_treasures: 40,
        annealing_tries: 4000,
    };
}
