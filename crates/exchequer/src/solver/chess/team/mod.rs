//! Several men that collect many targets.
//!
//! A search over positions meets every way to interleave the men's moves. So a [planner] first shares
//! out the targets as if no man were in another's way, which bounds the series. A depth-first search
//! over positions then follows that plan, and asks for a new one wherever it has to leave it.

mod arborescence;
mod lagrange;
mod legs;
mod planner;
#[cfg(test)]
mod tests;

use rustc_hash::FxHashMap;

use super::series::{Series, State};
use crate::base::sort::Arrange;
use crate::board::army::{Army, Man};
use crate::engine::search::Space;
use crate::{Limits, Result};
use lagrange::{Member, Penalties};
use legs::{Legs, ROLES, Role};
use planner::{Planner, Tours};

/// The work allowed for the first attempts, in trees. It grows by half in each round, and the fresh
/// start lets a search out of a barren corner.
const FIRST_ALLOWANCE: u64 = 2000;

pub(super) struct Team<'a> {
    series: &'a Series,
    planner: Planner<'a>,
    limits: Limits<'a>,
    /// For each attempt of the next round.
    allowance: u64,
    /// Those of the first position, which each search improves.
    penalties: Penalties,
    /// For each position that has failed, the moves that it is known to need.
    needs: FxHashMap<State, u32>,
}

/// A position, with tours that may or may not be possible from it.
#[derive(Clone)]
struct Stage {
    state: State,
    men: Vec<Member>,
    tours: Tours,
    /// Of those tours.
    moves: u32,
}

impl<'a> Team<'a> {
    pub(super) fn new(series: &'a Series, limits: Limits<'a>) -> Self {
        let legs = Legs::new(series.exercise.scene.prey() & !series.exercise.targets());
        Self {
            series,
            planner: Planner::new(legs, limits),
            limits,
            allowance: FIRST_ALLOWANCE,
            penalties: [[0; 64]; ROLES],
            needs: FxHashMap::default(),
        }
    }

    /// Tries to raise the bound to a series, and then to shorten that. Returns the work that each
    /// attempt was allowed.
    pub(super) fn round(&mut self, best: &mut Vec<State>, lower_bound: &mut u32) -> u64 {
        let length = |path: &Vec<State>| path.len() as u32 - 1;
        let allowance = self.allowance;
        self.allowance = allowance.saturating_add(allowance / 2);
        for (is_proving, splits) in [(true, true), (true, false), (false, false)] {
            self.planner.splits = splits;
            self.planner.allowance = allowance;
            while *lower_bound + u32::from(!is_proving) < length(best) {
                self.limits.report(length(best).into(), (*lower_bound).into());
                let budget = if is_proving { *lower_bound } else { length(best) - 1 };
                match self.within(budget) {
                    Ok(Some(path)) => *best = path,
                    Ok(None) => *lower_bound = budget + 1,
                    Err(_) => break,
                }
            }
        }
        allowance
    }

    /// A series of at most so many moves, with the start first. An error if the planner is stopped.
    fn within(&mut self, budget: u32) -> Result<Option<Vec<State>>> {
        let state = self.series.start();
        let men = members(self.series.scene(state).white);
        let targets = self.series.targets(state);
        let Some(tours) = self.planner.plan(&men, targets, budget, &mut self.penalties)? else {
            return Ok(None);
        };
        let stage = Stage { state, men, tours, moves: budget };
        let mut path = self.follow(stage, budget, &{ self.penalties })?;
        path.iter_mut().for_each(|path| path.reverse());
        Ok(path)
    }

    /// A series from this stage within `budget`, with the end first.
    fn follow(
        &mut self,
        mut stage: Stage,
        budget: u32,
        penalties: &Penalties,
    ) -> Result<Option<Vec<State>>> {
        let state = stage.state;
        let targets = self.series.targets(state);
        if targets == 0 {
            return Ok(Some(vec![state]));
        }
        if self.needs.get(&state).is_some_and(|&moves| moves > budget)
            || self.series.estimate(state, budget)?.at_least > budget
        {
            return Ok(None);
        }
        let mut penalties = *penalties;
        if stage.moves > budget {
            let Some(tours) = self.planner.plan(&stage.men, targets, budget, &mut penalties)?
            else {
                return Ok(None);
            };
            stage.tours = tours;
        }
        let mut states = Vec::new();
        self.series.moves(state, &mut states);
        self.planner.spend(states.len() as u64 / 4)?;
        let mut stages: Vec<Stage> =
            states.into_iter().map(|next| self.after(&stage, next)).collect();
        stages.arrange_by_key(|next| (next.moves, self.series.targets(next.state).count_ones()));
        for next in stages {
            if let Some(mut path) = self.follow(next, budget - 1, &penalties)? {
                path.push(state);
                return Ok(Some(path));
            }
        }
        // The table only saves time, so when it outgrows its half of the memory it starts afresh.
        if 4 * self.needs.len() * size_of::<(State, u32)>() > self.limits.memory / 2 {
            self.needs.clear();
        }
        self.needs.insert(state, budget + 1);
        Ok(None)
    }

    /// The stage one move on, with what is left of the same tours.
    fn after(&self, stage: &Stage, state: State) -> Stage {
        let [before, white] = [stage.state, state].map(|state| self.series.scene(state).white);
        let mut next = Stage { state, moves: 0, ..stage.clone() };
        for (to, becomes) in white.within(!before.all()).men() {
            for (man, tour) in next.men.iter_mut().zip(&mut next.tours) {
                if white.all() >> man.at & 1 == 0 {
                    *man = Member { role: Role::of(becomes), at: to, ..*man };
                }
                tour.retain(|&target| usize::from(target) != to);
                next.moves += self.planner.legs.tour(man.role, man.at, tour);
            }
        }
        next
    }
}

/// The men, but for any pawn on the last rank, which can never move.
fn members(army: Army) -> Vec<Member> {
    let member = |(number, (at, man))| Member { role: Role::of(man), at, number };
    army.men().filter(|&(at, man)| man != Man::Pawn || at < 56).enumerate().map(member).collect()
}
