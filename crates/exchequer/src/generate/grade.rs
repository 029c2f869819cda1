//! How hard a problem is, by its length, its choices, and the moves that a model of a careful player
//! tries.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use rustc_hash::FxHashMap;

use super::forced;
use crate::base::rng::Rng;
use crate::base::sort::Arrange;
use crate::board::problem::View;
use crate::board::scene::Side;
use crate::engine::search::Glance;
use crate::error::one_of;
use crate::keys::{Kind, word_field};
use crate::message::Argument;
use crate::solver::chess::series::Series;
use crate::solver::par;
use crate::solver::route::starts::best_cases;
use crate::solver::route::states::{self, States};
use crate::{Error, Exercise, Limits, Puzzle, Result, Solvable};

/// The number of players, who differ in how they break ties.
const PLAYERS: usize = 5;
/// A move that is tried scores a point, and each move of the par scores so many more.
const POINTS_PER_MOVE: u64 = 3;
/// And so many more again if the other side defends.
const POINTS_PER_DEFENDED_MOVE: u64 = 7;
/// So many moves on offer along the way score a point.
const CHOICES_PER_POINT: u64 = 8;
const MOST_FOR_EASY: u64 = 44;
const MOST_FOR_MEDIUM: u64 = 200;
/// Nothing longer is easy, however plain its moves.
const LONGEST_EASY: u64 = 6;
/// A longer problem with at most so many points a move is plain for its length.
const PLAIN_POINTS_PER_MOVE: u64 = 8;
/// No player goes on past so many tries.
const ENOUGH: u64 = 2 * MOST_FOR_MEDIUM;

/// How hard a problem is for a person: see [`grade`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Grade {
    /// Up to 44 points, and at most 6 moves.
    Easy,
    /// Up to 200 points.
    Medium,
    /// More.
    Hard,
}

impl Grade {
    const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];
    const NAMES: &[&str] = &["easy", "medium", "hard"];

    pub(super) fn points(self) -> RangeInclusive<u64> {
        match self {
            Self::Easy => 0..=MOST_FOR_EASY,
            Self::Medium => MOST_FOR_EASY + 1..=MOST_FOR_MEDIUM,
            Self::Hard => MOST_FOR_MEDIUM + 1..=u64::MAX,
        }
    }

    /// The points that meet a wish for this grade. A wish for an easy problem that can't be short gets
    /// one that is plain for its length.
    pub(super) fn wished_points(self, fewest_moves: u64, par: u64) -> RangeInclusive<u64> {
        if self == Self::Easy && fewest_moves > LONGEST_EASY {
            return 0..=(PLAIN_POINTS_PER_MOVE * par).min(MOST_FOR_MEDIUM);
        }
        self.points()
    }

    /// No problem with a longer par meets a wish for this grade.
    pub(super) fn most_moves(self) -> u64 {
        self.max(Self::Medium).points().end() / (POINTS_PER_MOVE + 1)
    }

    pub(super) fn of(points: u64) -> Self {
        Self::ALL.into_iter().find(|grade| grade.points().contains(&points)).unwrap_or(Self::Hard)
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
/// it is from attacking the king and its flight squares. It tries free starts as it does moves.
///
/// A problem scores 3 points for each move of its par, 1 for each move that the player tries, and 1
/// for every 8 moves on offer along the route, as the median of five players who break ties
/// differently.
///
/// For a forced goal, one player tries checks, then captures, then the rest, and the defences to
/// each. Both sides' tries count, a move of the par scores 10, and each step is taken to offer as
/// many moves as the first.
///
/// # Errors
/// As for [`solve`](crate::solve), or if the limits expire.
pub fn grade(problem: &impl Solvable, limits: &Limits) -> Result<Option<Grade>> {
    par(problem, limits)?.map(|par| points(problem, par, limits).map(Grade::of)).transpose()
}

fn score(par: u64, tries: u64, choices: u64) -> u64 {
    let points = POINTS_PER_MOVE * par + tries + choices / CHOICES_PER_POINT;
    if par > LONGEST_EASY { points.max(MOST_FOR_EASY + 1) } else { points }
}

pub(super) fn forced_points(exercise: &Exercise, par: u64) -> u64 {
    let choices = exercise.scene.legal_moves(Side::White, exercise.passed).len() as u64;
    let tries = forced::Player::effort(exercise, par, ENOUGH);
    score(par, tries, par * choices) + POINTS_PER_DEFENDED_MOVE * par
}

/// The measure, which is not followed far into the hard grade.
pub(super) fn points(problem: &impl Solvable, par: u64, limits: &Limits) -> Result<u64> {
    fn median<S: Glance>(space: &S, starts: &[S::State], par: u64) -> u64 {
        let mut points: [u64; PLAYERS] = std::array::from_fn(|seed| {
            let rng = Rng::new(seed as u64);
            let dead_ends = FxHashMap::default();
            let mut player = Player { space, rng, dead_ends, tries: 0, choices: 0 };
            match *starts {
                [start] => player.finishes(start, par as u32),
                _ => player.chooses(starts.to_vec(), par as u32),
            };
            score(par, player.tries, player.choices)
        });
        points.arrange();
        points[PLAYERS / 2]
    }
    Ok(match problem.view() {
        _ if par > Grade::Medium.most_moves() => score(par.min(ENOUGH), par.min(ENOUGH), 0),
        View::Puzzle(puzzle) if states::check_size(puzzle).is_err() => ENOUGH,
        View::Puzzle(puzzle) => {
            let states = States::new(&graded_case(puzzle, par, limits)?, *limits)?;
            median(&states, &states.starts(), par)
        }
        View::Exercise(exercise) if exercise.is_forced() => forced_points(exercise, par),
        View::Exercise(exercise) => {
            let series = Series::new(exercise);
            median(&series, &[series.start()], par)
        }
    })
}

/// The puzzle itself, unless it is a round trip with a free start: then the first that is as short
/// among those that start on a treasure.
fn graded_case(puzzle: &Puzzle, moves: u64, limits: &Limits) -> Result<Puzzle> {
    let mut cases = best_cases(puzzle);
    while puzzle.treasures_block() && cases.len() > 1 && par(&cases[0], limits)? != Some(moves) {
        cases.remove(0);
    }
    Ok(cases.swap_remove(0))
}

struct Player<'a, S: Glance> {
    space: &'a S,
    rng: Rng,
    /// The most moves with which each state has failed.
    dead_ends: FxHashMap<S::State, u32>,
    tries: u64,
    /// The moves on offer at each step of the route that it found.
    choices: u64,
}

impl<S: Glance> Player<'_, S> {
    /// Whether the player stops, at the goal or for having tried its most.
    fn finishes(&mut self, state: S::State, moves: u32) -> bool {
        if moves == 0 || self.tries >= ENOUGH {
            return true;
        }
        let mut next = Vec::new();
        self.space.moves(state, &mut next);
        let has_stopped = self.chooses(next, moves - 1);
        if !has_stopped {
            self.dead_ends.insert(state, moves);
        }
        has_stopped
    }

    /// The same from any of these states.
    fn chooses(&mut self, mut next: Vec<S::State>, moves: u32) -> bool {
        let choices = next.len() as u64;
        next.arrange();
        self.rng.shuffle(&mut next);
        let look = |state| (self.space.glance(state), self.space.treasures_left(state), state);
        let mut next: Vec<_> = next.into_iter().map(look).filter(|look| look.0 <= moves).collect();
        next.arrange_by_key(|look| (look.0, look.1));
        for (.., state) in next {
            if self.dead_ends.get(&state).is_none_or(|&failed| failed < moves) {
                self.tries += 1;
                if self.finishes(state, moves) {
                    self.choices += choices;
                    return true;
                }
            }
        }
        false
    }
}
