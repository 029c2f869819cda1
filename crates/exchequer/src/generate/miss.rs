//! Which part of a wish was not met.

use super::recipe::Recipe;
use super::{Grade, Wish};
use crate::Error;
use crate::error::errors;
use crate::message::messages;

messages! {
    /// How the news begins. Where several things were wished for, the one named may not be to blame.
    enum NoneFound {
        Puzzle => "found no puzzle",
        Exercise => "found no exercise",
        PuzzleBesides => "given the rest of the wish, found no puzzle",
        ExerciseBesides => "given the rest of the wish, found no exercise",
    }
}

errors! {
    enum Unmet {
        NoRoute { none: NoneFound } => Stopped(
            "{none} that could be solved",
            "try other pieces, or fewer treasures, holes or guards",
        ),
        Length { none: NoneFound, moves: u64, nearest: u64 } => Stopped(
            "{none} of {moves#move}; the nearest took {nearest}",
            "ask for another length, or another number of treasures",
        ),
        ManyRoutes { none: NoneFound } => Stopped(
            "{none} with exactly one shortest route",
            "drop `unique` | ask for a shorter one",
        ),
        Backwards { none: NoneFound } => Stopped(
            "{none} with exactly one shortest route: a round trip can also be played backwards, \
             unless it comes home the way it went",
            "drop `unique` | set `ordered` | ask for fewer treasures",
        ),
        NotTricky { none: NoneFound }
            => Stopped("{none} that is tricky", "drop `tricky` | ask for more treasures"),
        Grade { none: NoneFound, nearest: Grade } => Stopped(
            "{none} of that difficulty; the nearest was {nearest}",
            "ask for another difficulty, length or number of treasures",
        ),
        Repeat { none: NoneFound } => Stopped(
            "{none} that is new: the rest were repeats or mirror images",
            "ask for fewer, or allow more treasures or a larger board",
        ),
    }
}

/// The first part of the wish that a layout misses.
#[derive(Clone, Copy, Debug)]
pub(super) enum Miss {
    NoRoute,
    Length(u64),
    ManyRoutes,
    NotTricky,
    Grade(Grade),
    Repeat,
}

impl Miss {
    /// What was not found, and what to try.
    pub(super) fn error(self, recipe: &Recipe) -> Error {
        let wish = &recipe.wish;
        let Wish { unique, tricky, difficulty, .. } = *wish;
        let parts = [recipe.moves.is_some(), unique, tricky, difficulty.is_some()];
        let is_alone = parts.into_iter().filter(|&is_wished| is_wished).count() < 2;
        let none = match (recipe.chess, is_alone) {
            (None, true) => NoneFound::Puzzle,
            (None, false) => NoneFound::PuzzleBesides,
            (Some(_), true) => NoneFound::Exercise,
            (Some(_), false) => NoneFound::ExerciseBesides,
        };
        Error::from(match self {
            Self::NoRoute => Unmet::NoRoute { none },
            Self::Length(nearest) => {
                Unmet::Length { none, moves: recipe.moves.unwrap_or(2), nearest }
            }
            Self::ManyRoutes if wish.is_round_trip() && !wish.has_direction(recipe.piece) => {
                Unmet::Backwards { none }
            }
            Self::ManyRoutes => Unmet::ManyRoutes { none },
            Self::NotTricky => Unmet::NotTricky { none },
            Self::Grade(nearest) => Unmet::Grade { none, nearest },
            Self::Repeat => Unmet::Repeat { none },
        })
    }
}
