//! What can be wrong with someone's route.

use std::fmt;

use super::refusal::Refusal;
use crate::message::{Argument, messages};
use crate::{Goal, Message, Move, Square};

messages! {
    enum RouteFault {
        Illegal { number: u64, tried: Argument, rule: Message }
            => "move {number}, {tried}, is illegal: {rule}",
        BadStart { rule: Message } => "the route can't start there: {rule}",
        NoStart => "the route doesn't name its start",
        MissesOne { square: Square } => "the route misses the treasure on {square}",
        Misses { squares: Vec<Square> } => "the route misses the treasures on {squares}",
        WrongEnd { ends: Square, wanted: Square } => "the route ends on {ends}, not on {wanted}",
        ShortOf { goal: Goal } => "the route doesn't give {goal}",
        Refuted { number: u64, played: Move, defence: Move }
            => "move {number}, {played}, is refuted by {defence}",
        Stalemates { number: u64, played: Move } => "move {number}, {played}, gives stalemate",
        NoCapture => "the route captures nothing",
        NoEscape => "the route doesn't get out of check",
    }
}

/// What is wrong with a route.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// The first move that breaks the rules.
    #[non_exhaustive]
    Illegal {
        /// Its number, from 1; or 0 for the choice of a free start.
        number: u64,
        /// The move, in writing.
        tried: String,
        /// The rule that it breaks.
        reason: String,
        /// The same as data.
        rule: Message,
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
    /// The moves are legal, but don't reach this goal.
    ShortOf(Goal),
    /// In a forced exercise, the first move after which the goal can't be forced in time.
    #[non_exhaustive]
    Refuted {
        /// Its number, from 1.
        number: u64,
        /// The move.
        played: Move,
        /// A defence that holds; `None` if the move gives stalemate.
        defence: Option<Move>,
    },
    /// The start is free, and none has been chosen.
    NoStart,
}

impl Fault {
    pub(crate) fn illegal(number: u64, tried: String, rule: Refusal) -> Self {
        let rule = Message::from(rule);
        Self::Illegal { number, tried, reason: rule.to_string(), rule }
    }

    /// The fault as data.
    pub fn message(&self) -> Message {
        let fault = match self.clone() {
            Self::Illegal { number: 0, rule, .. } => RouteFault::BadStart { rule },
            Self::NoStart => RouteFault::NoStart,
            Self::Illegal { number, tried, rule, .. } => {
                RouteFault::Illegal { number, tried: Argument::Moves(tried), rule }
            }
            Self::Missed(left) if left.len() == 1 => RouteFault::MissesOne { square: left[0] },
            Self::Missed(squares) => RouteFault::Misses { squares },
            Self::WrongEnd { ends, wanted } => RouteFault::WrongEnd { ends, wanted },
            Self::Refuted { number, played, defence: Some(defence) } => {
                RouteFault::Refuted { number, played, defence }
            }
            Self::Refuted { number, played, .. } => RouteFault::Stalemates { number, played },
            Self::ShortOf(Goal::Capture) => RouteFault::NoCapture,
            Self::ShortOf(Goal::Escape) => RouteFault::NoEscape,
            Self::ShortOf(goal) => RouteFault::ShortOf { goal },
        };
        fault.into()
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}
