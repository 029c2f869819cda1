//! A puzzle or an exercise, for all that works on both.

use crate::{Answer, Board, Exercise, Puzzle};

/// A treasure puzzle or a chess exercise: what a text may turn out to hold.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Problem {
    /// One piece and its treasures, on any board.
    Puzzle(Puzzle),
    /// A chess position and a goal.
    Exercise(Exercise),
}

impl Problem {
    /// The board, which for an exercise is the open 8x8.
    pub fn board(&self) -> &Board {
        self.view().board()
    }

    /// The puzzle, unless this is an exercise.
    pub fn puzzle(&self) -> Option<&Puzzle> {
        if let Self::Puzzle(puzzle) = self { Some(puzzle) } else { None }
    }

    /// The exercise, unless this is a puzzle.
    pub fn exercise(&self) -> Option<&Exercise> {
        if let Self::Exercise(exercise) = self { Some(exercise) } else { None }
    }

    /// Whether it is an exercise in which the other side answers.
    pub fn is_forced(&self) -> bool {
        self.exercise().is_some_and(Exercise::is_forced)
    }
}

/// What [`solve`](crate::solve) and its kin take: a [`Puzzle`], an [`Exercise`], a [`Problem`] or
/// one that is [`Solved`](crate::Solved). No other type can implement it.
pub trait Solvable: Viewed {}

impl<T: Viewed> Solvable for T {}

/// This can't be named outside the crate, which seals [`Solvable`].
pub trait Viewed {
    #[doc(hidden)]
    fn view(&self) -> View<'_>;

    /// The answer, if it has been proven already.
    #[doc(hidden)]
    fn proven(&self) -> Option<&Answer> {
        None
    }
}

/// A borrowed [`Problem`].
#[derive(Clone, Copy, Debug)]
pub enum View<'a> {
    Puzzle(&'a Puzzle),
    Exercise(&'a Exercise),
}

impl<'a> View<'a> {
    pub(crate) fn board(self) -> &'a Board {
        static STANDARD: Board = Board::STANDARD;
        if let Self::Puzzle(puzzle) = self { puzzle.board() } else { &STANDARD }
    }

    pub(crate) fn description(self) -> String {
        match self {
            Self::Puzzle(puzzle) => puzzle.description(),
            Self::Exercise(exercise) => exercise.description(),
        }
    }
}

impl Viewed for View<'_> {
    fn view(&self) -> View<'_> {
        *self
    }
}

impl Viewed for Puzzle {
    fn view(&self) -> View<'_> {
        View::Puzzle(self)
    }
}

impl Viewed for Exercise {
    fn view(&self) -> View<'_> {
        View::Exercise(self)
    }
}

impl Viewed for Problem {
    fn view(&self) -> View<'_> {
        match self {
            Self::Puzzle(puzzle) => View::Puzzle(puzzle),
            Self::Exercise(exercise) => View::Exercise(exercise),
        }
    }
}
