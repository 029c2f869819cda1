//! What can be wrong with someone's route.

use std::fmt;

use super::answer::listed;
use crate::{Goal, Square};

/// What is wrong with a route.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// The first move that breaks the rules.
    #[non_exhaustive]
    Illegal {
        /// Its number, from 1.
        number: u64,
        /// The move, in writing.
        tried: String,
        /// The rule that it breaks.
        reason: String,
    },
    /// The moves are legal, but leave these treasures.
    Missed(Vec<Square>),
    /// The route takes every treasure, but ends in the wrong place.
    #[non_exhaustive]
    WrongEnd {
        /// Where it ends.
        ends: Square,
        /// Where it should.
        wanted: Square,
    },
    /// The moves are legal, but don't give the check or mate that is asked for.
    ShortOf(Goal),
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Illegal { number, tried, reason } => {
                write!(f, "move {number}, {tried}, is illegal: {reason}")
            }
            Self::Missed(left) if left.len() == 1 => {
                write!(f, "the route misses the treasure on {}", left[0])
            }
            Self::Missed(left) => write!(f, "the route misses the treasures on {}", listed(left)),
            Self::WrongEnd { ends, wanted } => {
                write!(f, "the route ends on {ends}, not on {wanted}")
            }
            Self::ShortOf(goal) => write!(f, "the route doesn't give {goal}"),
        }
    }
}
