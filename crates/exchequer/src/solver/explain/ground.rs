//! What an argument may appeal to: the stops, their colours, and the moves between them.

use std::ops::Range;

use crate::engine::tsp::{Finish, Stops};
use crate::{Piece, Puzzle, Square};

pub(super) struct Ground<'a> {
    pub(super) piece: Piece,
    /// The start, the treasures, and a fixed end if there is one.
    pub(super) squares: &'a [Square],
    pub(super) stops: &'a Stops,
    /// Whether every move goes from a light square to a dark one, or back.
    pub(super) changes_colour: bool,
    /// Whether the start and the end are both free. Stop 0 is then a dummy that joins them, at no
    /// distance from any treasure, and is never spoken of.
    pub(super) is_loose: bool,
}

impl<'a> Ground<'a> {
    pub(super) fn new(puzzle: &Puzzle, squares: &'a [Square], stops: &'a Stops) -> Self {
        let (piece, is_loose) = (puzzle.piece(), puzzle.is_loose());
        let is_odd = piece.steps().iter().all(|step| (step.0 + step.1) % 2 != 0);
        Self { piece, squares, stops, changes_colour: is_odd && !piece.slides(), is_loose }
    }

    pub(super) fn finish(&self) -> Finish {
        self.stops.shape.finish
    }

    pub(super) fn treasures(&self) -> Range<usize> {
        self.stops.treasures()
    }

    /// The stop that every route ends on, if there is one.
    pub(super) fn end(&self) -> Option<usize> {
        (self.finish() != Finish::Anywhere).then(|| self.stops.end())
    }

    /// The number of legs in a route.
    pub(super) fn legs(&self) -> usize {
        match self.is_loose {
            true => self.treasures().len() - 1,
            false => self.treasures().len() + usize::from(self.end().is_some()),
        }
    }

    /// The legs that begin or end at a stop, unless it is the last treasure.
    pub(super) fn legs_at(&self, stop: usize) -> i64 {
        if self.treasures().contains(&stop) || self.finish() == Finish::Start { 2 } else { 1 }
    }

    pub(super) fn moves(&self, a: usize, b: usize) -> i64 {
        self.stops.distance(a, b).into()
    }

    /// The fewest moves between a stop and a treasure other than itself.
    pub(super) fn nearest(&self, stop: usize) -> i64 {
        let others = self.treasures().filter(|&other| other != stop);
        others.map(|other| self.moves(stop, other)).min().unwrap_or(0)
    }

    /// The parity of the moves from the start to a stop, if the start is fixed and every move changes
    /// colour.
    pub(super) fn parity_at(&self, stop: usize) -> Option<u64> {
        let differs = is_dark(self.squares[stop]) != is_dark(self.squares[0]);
        (self.changes_colour && !self.is_loose).then_some(differs.into())
    }

    /// The parity that the length of every route has, if there is one.
    pub(super) fn parity(&self) -> Option<u64> {
        if let Some(end) = self.end() {
            return self.parity_at(end);
        }
        let first = self.parity_at(1)?;
        self.treasures().all(|stop| self.parity_at(stop) == Some(first)).then_some(first)
    }

    /// Whether a route of this parity ends on a dark square.
    pub(super) fn ends_on_dark(&self, parity: u64) -> bool {
        is_dark(self.squares[0]) != (parity == 1)
    }

    pub(super) fn named(&self, stops: &[usize]) -> Vec<Square> {
        stops.iter().map(|&stop| self.squares[stop]).collect()
    }
}

pub(super) fn is_dark(square: Square) -> bool {
    square.file() % 2 == square.rank() % 2
}
