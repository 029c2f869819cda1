//! New puzzles and exercises, made to a [`Wish`] or for a [`Lesson`], and [graded](grade).
//!
//! ```
//! use exchequer::generate::{Generator, Wish};
//! use exchequer::{Limits, count};
//!
//! let mut wish = Wish::default();
//! wish.treasures = Some(6);
//! wish.moves = Some(9);
//! wish.unique = true;
//! let made = Generator::new(&wish, 1)?.next(&Limits::default())?;
//! assert_eq!(made.par, 9);
//! assert_eq!(count(&made.problem, &Limits::default())?.routes.to_u128(), Some(1));
//! # Ok::<(), exchequer::Error>(())
//! ```
//!
//! The generator counts its work in steps, not seconds, and looks only at what is true of a problem,
//! never at which of its routes a solver chose. So a seed means the same everywhere.

mod climb;
mod ends;
mod forced;
mod grade;
mod layout;
mod lesson;
mod miss;
mod nearest;
mod recipe;
mod score;
mod study;
#[cfg(test)]
mod tests;
mod theme;
mod wish;

pub use grade::{Grade, grade};
pub use lesson::Lesson;
pub use wish::{Turn, Wish};

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use crate::base::rng::Rng;
use crate::{Board, Coords, Error, Goal, Limits, Naming, Problem, Result};
use climb::Climber;
use forced::{Brief, Composer};
use lesson::Setter;
use recipe::Recipe;

/// The work to spend on one problem before giving up, which comes to a few seconds.
const PATIENCE: u64 = 4_000_000;
const EASY_LENGTHS: RangeInclusive<u64> = 2..=4;
/// So many lengths of a range are looked at, and at most so many of those are used.
const WIDEST_RANGE: usize = 100;
const MOST_LENGTHS: usize = 12;

/// A problem that meets a wish.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Generated {
    /// The puzzle or the exercise.
    pub problem: Problem,
    /// The proven length of its shortest route.
    pub par: u64,
    /// How hard it is.
    pub grade: Grade,
    /// The lesson that was wished for.
    pub lesson: Option<Lesson>,
    /// Its level in that lesson.
    pub level: Option<u64>,
    /// How its squares are to be written as pairs, if they are.
    pub coords: Option<Coords>,
}

impl Generated {
    fn new(problem: Problem, par: u64, grade: Grade) -> Self {
        Self { problem, par, grade, lesson: None, level: None, coords: None }
    }
}

/// A source of problems, no two of which are the same, mirrored or turned.
#[derive(Clone, Debug)]
pub struct Generator {
    /// One for each length of a range, or each kind of puzzle in a lesson's level. They take turns.
    sources: VecDeque<Source>,
    lesson: Option<(Lesson, u64)>,
    coords: Option<Coords>,
    rng: Rng,
    patience: u64,
}

#[derive(Clone, Debug)]
enum Source {
    Series(Box<Climber>),
    Forced(Composer),
    Lesson(Setter),
}

impl Generator {
    /// The problems depend on the wish and the seed alone.
    ///
    /// # Errors
    /// If the wish contradicts itself, or is past a limit.
    pub fn new(wish: &Wish, seed: u64) -> Result<Self> {
        let wish = &wish.placed().map_err(Error::without_place)?;
        let lesson = lesson::wished(wish)?;
        let naming = Naming::new(wish.coords, wish.board.as_ref().unwrap_or(&Board::STANDARD));
        let sources = Source::all(wish, lesson, seed);
        let sources =
            sources.map_err(|error| error.rewritten(&|name| naming.renamed(name)))?.into();
        Ok(Self { sources, lesson, coords: wish.coords, rng: Rng::new(seed), patience: PATIENCE })
    }

    /// The next problem.
    ///
    /// # Errors
    /// [`Stopped`](crate::ErrorKind::Stopped), naming the part of the wish that was not met, if a
    /// few seconds' work finds none or the limits expire.
    pub fn next(&mut self, limits: &Limits) -> Result<Generated> {
        loop {
            let sources = self.sources.len() as u64;
            match self.sources[0].next(&mut self.rng, self.patience / sources, limits) {
                // One that has run dry leaves its turns to the others.
                Err(_) if sources > 1 && !limits.expired() => self.sources.pop_front(),
                outcome => {
                    self.sources.rotate_left(1);
                    let (lesson, level) = self.lesson.unzip();
                    return outcome.map(|made| Generated {
                        lesson,
                        level,
                        coords: self.coords,
                        ..made
                    });
                }
            };
        }
    }
}

impl Source {
    /// In the order of their first turns.
    fn all(wish: &Wish, lesson: Option<(Lesson, u64)>, seed: u64) -> Result<Vec<Self>> {
        Ok(match (lesson, wish.lengths()?.or_else(|| easy_lengths(wish))) {
            (Some((lesson, level)), _) => lesson::sources(lesson, level, wish)?,
            (_, Some(lengths)) => {
                let mut sources = Self::for_lengths(wish, lengths)?;
                let first = seed % sources.len() as u64;
                sources.rotate_left(first as usize);
                sources
            }
            _ => vec![Self::new(wish)?],
        })
    }

    fn new(wish: &Wish) -> Result<Self> {
        Ok(match wish.forced {
            true => Self::Forced(Composer::new(Brief::new(wish)?)),
            false => Self::Series(Box::new(Climber::new(Recipe::new(wish)?))),
        })
    }

    /// At least one, spread over those of the lengths that the rest of the wish allows.
    fn for_lengths(wish: &Wish, lengths: RangeInclusive<u64>) -> Result<Vec<Self>> {
        let of_length =
            |moves| Self::new(&Wish { moves: Some(moves), most_moves: None, ..wish.clone() });
        let last = *lengths.end();
        let sound: Vec<_> = lengths.take(WIDEST_RANGE).flat_map(of_length).collect();
        if sound.is_empty() {
            return Ok(vec![of_length(last)?]);
        }
        let step = sound.len().div_ceil(MOST_LENGTHS);
        Ok(sound.into_iter().step_by(step).collect())
    }

    fn next(&mut self, rng: &mut Rng, patience: u64, limits: &Limits) -> Result<Generated> {
        match self {
            Self::Series(climber) => climber.next(rng, patience, limits),
            Self::Forced(composer) => composer.next(rng, patience, limits),
            Self::Lesson(setter) => setter.next(rng, patience, limits),
        }
    }
}

/// The lengths for an easy wish in which nothing else bears on the length.
fn easy_lengths(wish: &Wish) -> Option<RangeInclusive<u64>> {
    let is_open = wish.treasures.is_none() && wish.guards.is_none() && !wish.tricky && !wish.forced;
    let collects = wish.goal.unwrap_or_default() == Goal::Collect;
    (is_open && collects && wish.difficulty == Some(Grade::Easy)).then_some(EASY_LENGTHS)
}
