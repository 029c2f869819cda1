//! A problem with its answer, so that later questions need not solve it again.

use crate::board::problem::{View, Viewed};
use crate::{Answer, Limits, Problem, Result, random_route, solve};

/// A problem that remembers its answer. It stands for the problem in [`count`](crate::count),
/// [`random_route`](crate::random_route), [`all_routes`](crate::all_routes) and their kin, which
/// then don't repeat the proof. An answer that is not proven saves them nothing.
///
/// ```
/// use exchequer::{Board, Limits, Problem, Puzzle, Solved, count};
/// let puzzle = Puzzle::builder(Board::STANDARD).treasures(["h1".parse()?]).build()?;
/// let solved = Solved::new(Problem::Puzzle(puzzle), &Limits::default())?;
/// assert_eq!(solved.answer().moves(), Some(6));
/// assert_eq!(count(&solved, &Limits::default())?.routes.to_u128(), Some(108));
/// # Ok::<(), exchequer::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Solved {
    problem: Problem,
    answer: Answer,
}

impl Solved {
    /// Solves the problem.
    ///
    /// # Errors
    /// As for [`solve`].
    pub fn new(problem: Problem, limits: &Limits) -> Result<Self> {
        Ok(Self { answer: solve(&problem, limits)?, problem })
    }

    /// Solves the problem with the route that [`random_route`] picks.
    ///
    /// # Errors
    /// As for [`random_route`].
    pub fn at_random(problem: Problem, seed: u64, limits: &Limits) -> Result<Self> {
        match random_route(&problem, seed, limits)? {
            Some(route) => Ok(Self { problem, answer: Answer::Optimal(route) }),
            None => Self::new(problem, limits),
        }
    }

    /// The problem.
    pub fn problem(&self) -> &Problem {
        &self.problem
    }

    /// Its answer.
    pub fn answer(&self) -> &Answer {
        &self.answer
    }

    /// The answer alone.
    pub fn into_answer(self) -> Answer {
        self.answer
    }
}

impl Viewed for Solved {
    fn view(&self) -> View<'_> {
        self.problem.view()
    }

    fn proven(&self) -> Option<&Answer> {
        matches!(self.answer, Answer::Optimal(_) | Answer::Unreachable(_)).then_some(&self.answer)
    }
}
