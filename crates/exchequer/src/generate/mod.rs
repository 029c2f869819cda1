//! New puzzles and exercises, made to a [`Wish`] and [graded](grade).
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
mod forced;
mod grade;
mod layout;
mod miss;
mod nearest;
mod recipe;
mod score;
#[cfg(test)]
mod tests;
mod wish;

pub use grade::{Grade, grade};
pub use wish::{Turn, Wish};

use crate::base::rng::Rng;
use crate::{Limits, Problem, Result};
use climb::Climber;
use forced::{Brief, Composer};
use recipe::Recipe;

/// The work to spend on one problem before giving up, which comes to a few seconds.
const PATIENCE: u64 = 4_000_000;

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
}

/// A source of problems, no two of which are the same, mirrored or turned.
#[derive(Clone, Debug)]
pub struct Generator {
    source: Source,
    rng: Rng,
    patience: u64,
}

#[derive(Clone, Debug)]
enum Source {
    Series(Box<Climber>),
    Forced(Composer),
}

impl Generator {
    /// The problems depend on the wish and the seed alone.
    ///
    /// # Errors
    /// If the wish contradicts itself, or is past a limit.
    pub fn new(wish: &Wish, seed: u64) -> Result<Self> {
        let source = match wish.forced {
            true => Source::Forced(Composer::new(Brief::new(wish)?)),
            false => Source::Series(Box::new(Climber::new(Recipe::new(wish)?))),
        };
        Ok(Self { source, rng: Rng::new(seed), patience: PATIENCE })
    }

    /// The next problem.
    ///
    /// # Errors
    /// [`Stopped`](crate::ErrorKind::Stopped), naming the part of the wish that was not met, if a
    /// few seconds' work finds none or the limits expire.
    pub fn next(&mut self, limits: &Limits) -> Result<Generated> {
        match &mut self.source {
            Source::Series(climber) => climber.next(&mut self.rng, self.patience, limits),
            Source::Forced(composer) => composer.next(&mut self.rng, self.patience, limits),
        }
    }
}
