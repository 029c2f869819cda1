//! Long series mates, searched from the goal.
//!
//! For each length in turn, we list the mating [nets] that White's men could form in so many moves,
//! each as a set of [errands]. Then we [chase] them move by move. If there is no net of any length,
//! there is no mate.
//!
//! The idea is that of the "intelligent" mode of Popeye, the problemists' solver.

mod chase;
mod errands;
mod nets;
mod purse;
#[cfg(test)]
mod tests;

use super::bound::castling_saving;
use super::series::{Series, State};
use crate::board::army::Man;
use crate::engine::search::{Estimate, Outcome, Space};
use crate::{Goal, Limits, Result};
use chase::{Chase, Memo};
use errands::{Errands, Place};
use nets::Weaver;
use purse::{Purse, Spent};

const MAX_MEN: usize = 16;
/// Longer series are left to A*, so that every length is below [`errands::NEVER`].
const MAX_MOVES: u32 = 100;
/// With fewer moves, marking the way to every mate costs more than it saves.
const MARKED_MOVES: u64 = 4;
/// A* runs beside this search, and has the rest of the memory.
const MEMORY_SHARE: usize = 10;

type Places = [Place; MAX_MEN];

pub(super) struct MateSearch<'a> {
    series: &'a Series,
    limits: Limits<'a>,
    men: Vec<Man>,
    starts: Places,
    errands: Errands,
    memo: Memo,
    has_a_net: bool,
    /// No mate takes fewer moves.
    pub(super) lower_bound: u32,
}

impl<'a> MateSearch<'a> {
    /// `None` unless the goal is mate, Black has a king, and White has no more men than a game starts
    /// with, and no capture en passant.
    pub(super) fn new(series: &'a Series, limits: &Limits<'a>) -> Option<Self> {
        let scene = series.scene(series.start());
        let (king, _) = scene.black.men().find(|&(_, man)| man == Man::King)?;
        let men: Vec<Man> = scene.white.men().map(|(_, man)| man).collect();
        if series.exercise.goal() != Goal::Mate
            || men.len() > MAX_MEN
            || series.exercise.passed != 0
        {
            return None;
        }
        let mut starts = Places::default();
        for (start, (square, _)) in starts.iter_mut().zip(scene.white.men()) {
            *start = Place::new(0, square);
        }
        Some(Self {
            series,
            limits: limits.memory(limits.memory / MEMORY_SHARE),
            men,
            starts,
            errands: Errands::new(king, scene.prey()),
            memo: Memo::default(),
            has_a_net: false,
            lower_bound: 1,
        })
    }

    /// Tries each length from a lower bound up, for about so much work.
    pub(super) fn turn(&mut self, lower_bound: u32, work: u64) -> Outcome<State> {
        self.lower_bound = self.lower_bound.max(lower_bound);
        self.deepen(&mut Purse::new(self.limits, work)).unwrap_or(Outcome::Paused)
    }

    /// Goes on to the end, once A* has given up its memory.
    pub(super) fn alone(&mut self, lower_bound: u32, limits: &Limits<'a>) -> Outcome<State> {
        self.limits = *limits;
        self.turn(lower_bound, u64::MAX)
    }

    fn deepen(&mut self, purse: &mut Purse) -> Result<Outcome<State>, Spent> {
        if !self.has_a_net && self.nets(None, purse)?.is_empty() {
            return Ok(Outcome::Exhausted);
        }
        self.has_a_net = true;
        while self.lower_bound <= MAX_MOVES {
            if self.chase(self.lower_bound, false, purse)? {
                return Ok(Outcome::Found(self.path()));
            }
            self.lower_bound += 1;
        }
        Ok(Outcome::Paused)
    }

    fn nets(&mut self, moves: Option<u32>, purse: &mut Purse) -> Result<Vec<nets::Net>, Spent> {
        let scene = self.series.scene(self.series.start());
        let budget = moves.map(|moves| moves + castling_saving(&scene));
        Weaver::nets(&scene, (&self.men, &self.starts), budget, &mut self.errands, purse)
    }

    fn chase(&mut self, moves: u32, wants_all: bool, purse: &mut Purse) -> Result<bool, Spent> {
        let nets = self.nets(Some(moves), purse)?;
        let count = nets.len();
        let Self { series, men, errands, memo, starts, .. } = self;
        let mut chase = Chase { series, men, errands, purse, memo, nets, wants_all };
        chase.mates(series.start(), starts, 0..count, moves)
    }

    /// The mate that the memo marks.
    fn path(&self) -> Vec<State> {
        let on_the_way = |&state: &State| {
            let left = self.memo.get(&state)?.moves.checked_sub(1)?;
            let mut next = Vec::new();
            self.series.moves(state, &mut next);
            next.into_iter().find(|&child| self.moves_to_mate(child) == Some(left))
        };
        std::iter::successors(Some(self.series.start()), on_the_way).collect()
    }

    fn moves_to_mate(&self, state: State) -> Option<u32> {
        self.memo.get(&state).filter(|known| known.mates).map(|known| known.moves)
    }
}

/// An exercise's positions, for counting or listing its shortest series. For a long mate, those on the
/// way to it are marked first, which makes the estimate exact.
pub(crate) struct Shortest {
    series: Series,
    marks: Option<Memo>,
}

impl Shortest {
    /// For an exercise whose shortest series has so many moves.
    pub(crate) fn new(series: Series, moves: u64, limits: &Limits) -> Self {
        let is_long = (MARKED_MOVES..=MAX_MOVES.into()).contains(&moves);
        Self { series, marks: is_long.then(|| Self::mark(&series, moves as u32, limits)).flatten() }
    }

    fn mark(series: &Series, moves: u32, limits: &Limits) -> Option<Memo> {
        let mut search = MateSearch::new(series, limits)?;
        search.chase(moves, true, &mut Purse::new(search.limits, u64::MAX)).ok()?;
        search.memo.retain(|_, known| known.mates);
        search.memo.shrink_to_fit();
        Some(search.memo)
    }
}

impl Space for Shortest {
    type State = State;

    fn moves(&self, state: State, next: &mut Vec<State>) {
        self.series.moves(state, next);
    }

    fn estimate(&self, state: State, budget: u32) -> Result<Estimate> {
        let Some(marks) = &self.marks else { return self.series.estimate(state, budget) };
        let moves = marks.get(&state).map_or(u32::MAX, |known| known.moves);
        Ok(Estimate { at_least: moves, at_most: moves })
    }
}
