//! How hard a problem is, by the moves that a model of a careful player tries.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use rustc_hash::FxHashMap;

use super::forced;
use crate::base::rng::Rng;
use crate::base::sort::Arrange;
use crate::board::problem::View;
use crate::engine::search::Glance;
use crate::error::one_of;
use crate::keys::{Kind, word_field};
use crate::message::Argument;
use crate::solver::chess::series::Series;
use crate::solver::par;
use crate::solver::route::states::{self, States};
use crate::{Error, Limits, Result, Solvable};

/// The number of players, who differ in how they break ties.
const PLAYERS: usize = 5;
const MOST_FOR_EASY: u64 = 20;
const MOST_FOR_MEDIUM: u64 = 200;
/// No player goes on past so many tries.
pub(super) const ENOUGH: u64 = 2 * MOST_FOR_MEDIUM;

/// How much search a problem takes a person: see [`grade`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Grade {
    /// Up to 20 moves are tried.
    Easy,
    /// 21 to 200.
    Medium,
    /// More.
    Hard,
}

impl Grade {
    const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];
    const NAMES: &[&str] = &["easy", "medium", "hard"];

    pub(super) fn tries(self) -> RangeInclusive<u64> {
        match self {
            Self::Easy => 0..=MOST_FOR_EASY,
            Self::Medium => MOST_FOR_EASY + 1..=MOST_FOR_MEDIUM,
            Self::Hard => MOST_FOR_MEDIUM + 1..=u64::MAX,
        }
    }

    pub(super) fn of(tries: u64) -> Self {
        Self::ALL.into_iter().find(|grade| grade.tries().contains(&tries)).unwrap_or(Self::Hard)
    }
}

word_field!(Grade, Kind::Choice(Grade::NAMES));

impl From<Grade> for Argument {
    fn from(grade: Grade) -> Self {
        Self::Text(grade.to_string())
    }
}

impl FromStr for Grade {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        one_of(text, "a difficulty", Self::ALL)
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(Self::NAMES[*self as usize])
    }
}

/// Grades a problem, if it has a route.
///
/// A model player knows the par, and sees how far the nearest treasure is but no further. It tries
/// first the moves that get nearest, takes a move back once too few remain to get there and spend
/// one on each other treasure, and remembers its dead ends. For a check or a mate, it sees how far
/// it is from attacking the king and its flight squares. The measure is the number of moves that it
/// tries, as the median of five players who break ties differently.
///
/// For a forced goal, one player tries checks, then captures, then the rest, and the defences to
/// each. The measure counts both sides' moves.
///
/// # Errors
/// As for [`solve`](crate::solve), or if the limits expire.
pub fn grade(problem: &impl Solvable, limits: &Limits) -> Result<Option<Grade>> {
    par(problem, limits)?.map(|par| tries(problem, par, limits).map(Grade::of)).transpose()
}

/// The measure, which is not followed far into the hard grade.
pub(super) fn tries(problem: &impl Solvable, par: u64, limits: &Limits) -> Result<u64> {
    fn median<S: Glance>(space: &S, start: S::State, par: u64) -> u64 {
        let mut tries: [u64; PLAYERS] = std::array::from_fn(|seed| {
            let rng = Rng::new(seed as u64);
            let dead_ends = FxHashMap::default();
            let mut player = Player { space, rng, dead_ends, tries: 0, most: ENOUGH };
            player.finishes(start, par as u32);
            player.tries
        });
        tries.arrange();
        tries[PLAYERS / 2]
    }
    Ok(match problem.view() {
        _ if par > MOST_FOR_MEDIUM => par.min(ENOUGH),
        View::Puzzle(puzzle) if states::check_size(puzzle).is_err() => ENOUGH,
        View::Puzzle(puzzle) => {
            let states = States::new(puzzle, *limits)?;
            median(&states, states.start(), par)
        }
        View::Exercise(exercise) if exercise.is_forced() => {
            forced::Player::effort(exercise, par, ENOUGH)
        }
        View::Exercise(exercise) => {
            let series = Series::new(exercise);
            median(&series, series.start(), par)
        }
    })
}

struct Player<'a, S: Glance> {
    space: &'a S,
    rng: Rng,
    /// The most moves with which each state has failed.
    dead_ends: FxHashMap<S::State, u32>,
    tries: u64,
    most: u64,
}

impl<S: Glance> Player<'_, S> {
    /// Whether the player stops, at the goal or for having tried its most.
    fn finishes(&mut self, state: S::State, moves: u32) -> bool {
        if moves == 0 || self.tries >= self.most {
            return true;
        }
        let mut next = Vec::new();
        self.space.moves(state, &mut next);
        next.arrange();
        self.rng.shuffle(&mut next);
        let look = |state| (self.space.glance(state), self.space.treasures_left(state), state);
        let mut next: Vec<_> = next.into_iter().map(look).filter(|look| look.0 < moves).collect();
        next.arrange_by_key(|look| (look.0, look.1));
        for (.., state) in next {
            if self.dead_ends.get(&state).is_none_or(|&failed| failed < moves - 1) {
                self.tries += 1;
                if self.finishes(state, moves - 1) {
                    return true;
                }
            }
        }
        self.dead_ends.insert(state, moves);
        false
    }
}
