//! A treasure puzzle move by move: where the piece is, and which treasures are left.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use super::itinerary::Itinerary;
use crate::base::bits::ones_in;
use crate::base::sort::Arrange;
use crate::engine::distance::{Field, Metric};
use crate::engine::search::{Estimate, Glance, Space};
use crate::engine::tsp::{self, Stops};
use crate::error::errors;
use crate::{Limits, Puzzle, Result, Route, Square};

errors! {
    enum ListError {
        ManyTreasures { most: usize }
            => TooLarge("routes are listed only for up to {most} treasures"),
        LongSide { most: u32 }
            => TooLarge("a slider's routes are listed or counted only on sides of up to {most}"),
    }
}

/// The most treasures that a state has room for, unless they are ordered.
const MAX_TREASURES: usize = 128;
/// The longest side along which a slider's moves are listed one by one.
const MAX_SLIDE: u32 = 100_000;
/// The estimates that are remembered before all are forgotten, which bounds their memory.
const MAX_RECENT: usize = 1 << 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct State {
    pub(crate) at: Square,
    /// The treasures left, as bits; in an ordered puzzle, the number taken.
    left: [u64; 2],
}

impl State {
    fn holds(self, treasure: usize) -> bool {
        self.left[treasure / 64] >> (treasure % 64) & 1 == 1
    }
}

pub(crate) struct States<'a> {
    puzzle: Puzzle,
    metric: Metric,
    limits: Limits<'a>,
    /// The treasures, and then the last square if there is one; and the distances to each.
    goals: Vec<Square>,
    fields: Vec<Field>,
    treasures: usize,
    indices: FxHashMap<Square, usize>,
    /// In an ordered puzzle, the moves from each goal through the rest.
    onward: Vec<u32>,
    /// The last estimates, by state; the same few are asked for again and again.
    recent: RefCell<FxHashMap<State, u32>>,
}

/// An error if the puzzle is too large to go through move by move.
pub(crate) fn check_size(puzzle: &Puzzle) -> Result<()> {
    let side = puzzle.board().files().max(puzzle.board().ranks());
    if puzzle.wanted().count() > MAX_TREASURES && !puzzle.is_ordered() {
        return Err(ListError::ManyTreasures { most: MAX_TREASURES }.into());
    }
    if puzzle.piece().slides() && side > MAX_SLIDE {
        return Err(ListError::LongSide { most: MAX_SLIDE }.into());
    }
    Ok(())
}

impl<'a> States<'a> {
    /// The puzzle must have a route, and be no round trip with a free start.
    pub(crate) fn new(puzzle: &Puzzle, limits: Limits<'a>) -> Result<Self> {
        let metric = Metric::new(puzzle.board(), puzzle.piece())?;
        let mut goals: Vec<Square> = puzzle.wanted().collect();
        let treasures = goals.len();
        check_size(puzzle)?;
        let indices = goals.iter().copied().zip(0..).collect();
        goals.extend(puzzle.last_square());
        let fields = metric.fields(&goals, &limits)?;
        let mut onward = vec![0u32; goals.len()];
        for goal in (1..goals.len()).rev() {
            onward[goal - 1] = onward[goal].saturating_add(fields[goal].at(goals[goal - 1]));
        }
        let puzzle = puzzle.clone();
        let limits = limits.silent();
        let recent = RefCell::default();
        Ok(Self { puzzle, metric, limits, goals, fields, treasures, indices, onward, recent })
    }

    /// The states that a shortest route may begin in.
    pub(crate) fn starts(&self) -> Vec<State> {
        let has_choice = self.puzzle.has_free_start() && !self.puzzle.is_ordered();
        let mut squares = match &self.goals[..self.treasures] {
            treasures @ [_, ..] if has_choice => treasures.to_vec(),
            _ => vec![self.puzzle.start()],
        };
        squares.arrange();
        squares.into_iter().map(|square| self.land(self.untouched(), square)).collect()
    }

    /// The state with every treasure left.
    fn untouched(&self) -> State {
        let all = if self.puzzle.is_ordered() {
            0
        } else {
            u128::MAX.unbounded_shr(128 - self.treasures as u32)
        };
        State { at: self.puzzle.start(), left: [all as u64, (all >> 64) as u64] }
    }

    pub(crate) fn route(puzzle: &Puzzle, path: &[State]) -> Route {
        Route::new(puzzle, path.iter().map(|state| state.at).collect())
    }

    fn uncollected(&self, state: State, square: Square) -> Option<usize> {
        self.indices.get(&square).copied().filter(|&treasure| state.holds(treasure))
    }

    fn land(&self, state: State, at: Square) -> State {
        let mut left = state.left;
        if self.puzzle.is_ordered() {
            let waiting = &self.goals[left[0] as usize..self.treasures];
            left[0] += waiting.iter().take_while(|&&goal| goal == at).count() as u64;
        } else if let Some(treasure) = self.uncollected(state, at) {
            left[treasure / 64] ^= 1 << (treasure % 64);
        }
        State { at, left }
    }

    /// The fewest moves from a state if no treasure were in the way.
    fn relaxed(&self, state: State) -> Result<u32> {
        if let Some(&moves) = self.recent.borrow().get(&state) {
            return Ok(moves);
        }
        // Stops must be distinct, and a treasure on the end is collected by ending there.
        let is_stop = |&treasure: &usize| Some(self.goals[treasure]) != self.puzzle.last_square();
        let left: Vec<usize> = ones_in(&state.left).filter(is_stop).collect();
        let itinerary =
            Itinerary::through(&self.puzzle, state.at, left.iter().map(|&t| self.goals[t]));
        let field =
            |stop: usize| &self.fields[left.get(stop - 1).copied().unwrap_or(self.treasures)];
        let stops = Stops::from_fn(itinerary.shape, |a, b| match a.max(b) {
            0 => 0,
            stop => field(stop).at(itinerary.squares[a.min(b)]),
        });
        let solution = tsp::solve(&stops, &self.limits, &|_| {});
        if solution.lower_bound < solution.length {
            self.limits.check()?;
        }
        let mut recent = self.recent.borrow_mut();
        if recent.len() >= MAX_RECENT {
            recent.clear();
        }
        Ok(*recent.entry(state).or_insert(solution.lower_bound as u32))
    }
}

impl Space for States<'_> {
    type State = State;

    fn moves(&self, state: State, next: &mut Vec<State>) {
        let first = next.len();
        let blocks = self.puzzle.treasures_block();
        let stops = |square| blocks && self.uncollected(state, square).is_some();
        self.metric.moves(state.at, stops, |to| next.push(self.land(state, to)));
        next[first..].arrange_by_key(|next| (next.left == state.left, next.at));
    }

    fn estimate(&self, state: State, budget: u32) -> Result<Estimate> {
        let quick = self.glance(state);
        let count = self.treasures_left(state);
        if self.puzzle.is_ordered() {
            return Ok(Estimate { at_least: quick, at_most: quick });
        }
        if quick > budget {
            return Ok(Estimate { at_least: quick, at_most: u32::MAX });
        }
        let moves = self.relaxed(state)?;
        let at_most = if self.puzzle.treasures_block() && count > 0 { u32::MAX } else { moves };
        Ok(Estimate { at_least: moves, at_most })
    }
}

impl Glance for States<'_> {
    fn glance(&self, state: State) -> u32 {
        if self.puzzle.is_ordered() {
            let goal = state.left[0] as usize;
            return self.fields.get(goal).map_or(0, |field| field.at(state.at) + self.onward[goal]);
        }
        let away = |goal: usize| self.fields[goal].at(state.at);
        let Some(nearest) = ones_in(&state.left).map(away).min() else {
            return (self.treasures..self.goals.len()).map(away).sum();
        };
        nearest + self.treasures_left(state) - 1
    }

    fn treasures_left(&self, state: State) -> u32 {
        match self.puzzle.is_ordered() {
            true => self.treasures as u32 - state.left[0] as u32,
            false => state.left[0].count_ones() + state.left[1].count_ones(),
        }
    }
}
