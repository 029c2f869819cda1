//! An argument as it is told: its sentences, and what it marks on the board.

use super::ground::Ground;
use super::tariff::with_parity;
use super::words::{Line, Shade, sum};
use crate::engine::tsp::Finish;
use crate::{Message, Square};

/// What a picture of an argument shows.
#[derive(Clone, Debug, Default)]
pub(crate) struct Marks {
    /// Squares in a ring.
    pub(crate) rings: Vec<Square>,
    /// Squares with a number.
    pub(crate) badges: Vec<(Square, String)>,
    pub(crate) links: Vec<Link>,
    /// What they mean, in a line.
    pub(crate) key: Option<Message>,
}

/// A leg with a number.
#[derive(Clone, Debug)]
pub(crate) struct Link {
    pub(crate) ends: (Square, Square),
    pub(crate) label: String,
    pub(crate) is_dashed: bool,
}

#[derive(Default)]
pub(crate) struct Telling {
    pub(crate) lines: Vec<Message>,
    pub(crate) marks: Marks,
    /// The moves that the lines prove.
    pub(super) bound: u64,
}

impl Telling {
    /// One that begins by cutting a route into legs.
    pub(super) fn of_legs(ground: &Ground) -> Self {
        let legs = ground.legs();
        let mut telling = Self::default();
        telling.say(match ground.finish() {
            _ if ground.is_loose => Line::LooseRoute { legs },
            Finish::Anywhere => Line::OpenRoute { legs },
            Finish::Start => Line::RoundTrip { legs, start: ground.squares[0] },
            Finish::Fixed => Line::RouteTo { legs, end: ground.squares[legs] },
        });
        telling
    }

    pub(super) fn say(&mut self, line: Line) {
        self.lines.push(line.into());
    }

    /// Ends with the sum of the legs: so many of each length.
    pub(super) fn add_up(&mut self, ground: &Ground, legs: &[(usize, i64)]) {
        let terms: Vec<_> = legs.iter().map(|&(count, moves)| (count, 2 * moves)).collect();
        self.bound = legs.iter().map(|&(count, moves)| count as u64 * moves as u64).sum();
        self.say(Line::Total { legs: ground.legs(), sum: sum(&terms), moves: self.bound });
        self.round_up(ground, ground.parity());
    }

    /// Adds a move if routes of this parity can't have the length that is proven so far.
    pub(super) fn round_up(&mut self, ground: &Ground, parity: Option<u64>) {
        let moves = with_parity(self.bound, parity);
        if moves > self.bound {
            self.bound = moves;
            self.say(Line::Parity {
                piece: ground.piece,
                colour: Shade::new(ground.ends_on_dark(moves % 2)),
                parity: if moves % 2 == 1 { "odd" } else { "even" },
                moves,
            });
        }
    }
}
