//! Implicit enumeration with constraint propagation: trying every cycle that a proof leaves room
//! for, with the graph in 64 words.
//!
//! The hardest small puzzles have a bound exactly on the target and a great many ties, so that
//! inequalities and branches barely move it. But then a cycle may only use edges with no reduced
//! cost, and few are left. Deciding those one by one, and propagating what each decision forces,
//! often settles it sooner than one more round of inequalities would.

use super::proof::Proof;
use super::relaxation::{Fix, Relaxation};
use crate::base::bits::{low_bits, ones};
use crate::engine::tsp::incumbent::Incumbent;

/// The most subtour rows that are kept track of.
const MAX_SETS: usize = 16;
/// Past this many decisions, the simplex method is the better bet.
const MAX_DECISIONS: usize = 400;
/// A row with a smaller multiplier than this, a 256th of a move, is not worth keeping track of.
const MIN_MULTIPLIER: i64 = 1 << 12;
/// How urgent a stop is, by the choices that it has left: the fewest first, to fail early.
const URGENCY: [u32; 8] = [0, 0, 64, 24, 12, 8, 6, 4];

/// The edges decided so far.
#[derive(Clone, Copy)]
struct State {
    /// Each stop's undecided edges.
    open: [u64; 64],
    /// The stops that each is joined to.
    taken: [[u8; 2]; 64],
    /// How many more edges each stop needs, and the stops that need some.
    needs: [u8; 64],
    unfinished: u64,
    /// For a stop that ends a path of taken edges, the other end.
    far_end: [u8; 64],
    /// How many taken edges leave each set.
    crossings: [u8; MAX_SETS],
    /// How much of the proof's slack is not yet spent.
    slack: i64,
    /// The stops that have lost an edge since they were last looked at.
    changed: u64,
}

struct Enumeration<'a> {
    incumbent: &'a Incumbent<'a>,
    stops: usize,
    reduced: Vec<[i64; 64]>,
    /// The sets of the subtour rows that the proof uses, with their multipliers.
    sets: Vec<(u64, i64)>,
    /// How often each stop has been where a dead end showed. Deciding those first shows them
    /// sooner.
    conflicts: [u32; 64],
    budget: usize,
    target: i64,
}

/// Offers every cycle of the relaxation that could cost at most `target`. Returns false if
/// it gave up: on over 64 stops, after too many decisions, or because it found such a cycle.
pub(super) fn search(
    relaxation: &Relaxation,
    proof: &Proof,
    target: i64,
    incumbent: &Incumbent,
) -> bool {
    let stops = relaxation.stops.len();
    if stops > 64 {
        return false;
    }
    let rows = relaxation.rows.iter().zip(proof.row_multipliers(relaxation));
    let sets = rows
        .filter(|(row, y)| row.inequality.is_subtour() && !row.is_narrowed && **y > MIN_MULTIPLIER)
        .take(MAX_SETS);
    let sets =
        sets.map(|(row, &y)| (row.inequality.members.iter().fold(0, |set, m| set | 1 << m.0), y));
    let mut search = Enumeration {
        incumbent,
        stops,
        reduced: vec![[0; 64]; stops],
        sets: sets.collect(),
        conflicts: [1; 64],
        budget: MAX_DECISIONS,
        target,
    };
    let mut state = State {
        open: [0; 64],
        taken: [[0; 2]; 64],
        needs: [2; 64],
        unfinished: low_bits(stops),
        far_end: std::array::from_fn(|stop| stop as u8),
        crossings: [0; MAX_SETS],
        slack: proof.slack(target),
        changed: low_bits(stops),
    };
    let edges = || relaxation.graph.edges.iter().zip(relaxation.fixes()).zip(&proof.reduced);
    for ((&(a, b), &fix), &reduced) in edges().filter(|edge| *edge.0.1 != Fix::Out) {
        let (a, b) = (a as usize, b as usize);
        state.open[a] |= 1 << b;
        state.open[b] |= 1 << a;
        // The proof may have paid for a fixed edge already.
        let reduced = if fix == Fix::Free { reduced } else { 0 };
        search.reduced[a][b] = reduced;
        search.reduced[b][a] = reduced;
    }
    let mut fixed = edges().filter(|edge| *edge.0.1 == Fix::In).map(|edge| *edge.0.0);
    !fixed.all(|(a, b)| search.take(&mut state, a as usize, b as usize))
        || search.decide(&mut state)
}

impl Enumeration<'_> {
    /// Goes through all ways to complete a state. Returns false if the budget ran out.
    fn decide(&mut self, state: &mut State) -> bool {
        while self.propagate(state) {
            if state.unfinished == 0 {
                self.offer(state);
                break;
            }
            let Some(left) = self.budget.checked_sub(1) else { return false };
            self.budget = left;

            let urgency = |stop: &usize| {
                let choices = state.open[*stop].count_ones() + 1 - u32::from(state.needs[*stop]);
                self.conflicts[*stop] * URGENCY[choices.min(7) as usize]
            };
            let a = ones(state.unfinished).max_by_key(urgency).unwrap_or(0);
            let b = ones(state.open[a]).max_by_key(urgency).unwrap_or(0);
            let mut with_edge = *state;
            if self.take(&mut with_edge, a, b) && !self.decide(&mut with_edge) {
                return false;
            }
            self.leave_out(state, a, 1 << b);
        }
        true
    }

    /// Takes the edges of each stop that has no more than it needs. Returns false at a dead end.
    fn propagate(&mut self, state: &mut State) -> bool {
        while let Some(stop) = ones(state.changed & state.unfinished).next() {
            state.changed ^= 1 << stop;
            let open = state.open[stop];
            let needs = u32::from(state.needs[stop]);
            if open.count_ones() < needs
                || open.count_ones() == needs
                    && !ones(open).all(|other| self.take(state, stop, other))
            {
                self.conflicts[stop] += 1;
                return false;
            }
        }
        state.slack >= 0
    }

    /// Takes an edge, and leaves out those that it rules out. Returns false if it is not open.
    fn take(&self, state: &mut State, a: usize, b: usize) -> bool {
        if state.open[a] >> b & 1 == 0 {
            return false;
        }
        state.slack -= self.reduced[a][b].max(0);
        state.open[a] ^= 1 << b;
        state.open[b] ^= 1 << a;
        for (stop, other) in [(a, b), (b, a)] {
            state.needs[stop] -= 1;
            state.taken[stop][usize::from(state.needs[stop] % 2)] = other as u8;
            if state.needs[stop] == 0 {
                state.unfinished ^= 1 << stop;
                self.leave_out(state, stop, u64::MAX);
            }
        }
        // Only the last edge of all may close a path.
        let (one, other) = (state.far_end[a], state.far_end[b]);
        state.far_end[usize::from(one)] = other;
        state.far_end[usize::from(other)] = one;
        if state.unfinished.count_ones() > 2 {
            self.leave_out(state, one.into(), 1 << other);
        }
        // A cycle leaves a set an even number of times, and pays for each time after the second.
        for (at, &(set, y)) in
            self.sets.iter().enumerate().filter(|(_, s)| (s.0 >> a ^ s.0 >> b) & 1 == 1)
        {
            state.crossings[at] += 1;
            if state.crossings[at] % 2 == 1 && state.crossings[at] > 2 {
                state.slack -= 2 * y;
            } else if state.crossings[at] == 2 && 2 * y > state.slack {
                ones(set & state.unfinished).for_each(|stop| self.leave_out(state, stop, !set));
            }
        }
        true
    }

    fn leave_out(&self, state: &mut State, stop: usize, others: u64) {
        let others = state.open[stop] & others;
        state.open[stop] ^= others;
        state.changed |= others | u64::from(others != 0) << stop;
        for other in ones(others) {
            state.open[other] ^= 1 << stop;
            state.slack += self.reduced[stop][other].min(0);
        }
    }

    /// A cycle within the target ends the search: the caller lowers the target, and asks again.
    fn offer(&mut self, state: &State) {
        let mut cycle = vec![0];
        let mut at = state.taken[0][0];
        while cycle.len() < self.stops {
            let [one, other] = state.taken[usize::from(at)];
            let next = if u32::from(one) == cycle[cycle.len() - 1] { other } else { one };
            cycle.push(std::mem::replace(&mut at, next).into());
        }
        self.incumbent.offer(&cycle);
        if self.incumbent.length() as i64 <= self.target {
            self.budget = 0;
        }
    }
}
