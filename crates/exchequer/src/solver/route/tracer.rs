//! Turning orders of stops into routes, square by square.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use crate::engine::distance::{Surveyor, check_length};
use crate::{ErrorKind, Limits, Puzzle, Result, Route, Square};

/// Traces routes, and keeps the shortest.
pub(super) struct Tracer<'a> {
    puzzle: &'a Puzzle,
    pub(super) surveyor: Surveyor<'a>,
    /// The legs traced so far, where that is slow: each from its lower end, both ends included.
    legs: Option<FxHashMap<(Square, Square), Vec<Square>>>,
    pub(super) incumbent: Option<Route>,
}

impl<'a> Tracer<'a> {
    pub(super) fn new(puzzle: &'a Puzzle, surveyor: Surveyor<'a>, is_slow: bool) -> Self {
        Self { puzzle, surveyor, legs: is_slow.then(FxHashMap::default), incumbent: None }
    }

    /// Offers the route from the first of these stops through the rest, unless it is longer than we give: that
    /// says nothing of other orders.
    pub(super) fn trace(
        &mut self,
        mut stops: impl Iterator<Item = Square>,
        limits: &Limits,
    ) -> Result<()> {
        let Some(mut from) = stops.next() else { return Ok(()) };
        let mut squares = vec![from];
        for to in stops {
            let pushed = self.push_leg(from, to, &mut squares, limits);
            match pushed.and_then(|()| check_length(squares.len() as u64 - 1)) {
                Err(error) if error.kind() == ErrorKind::TooLarge => return Ok(()),
                pushed => pushed?,
            }
            from = to;
        }
        self.offer(squares);
        Ok(())
    }

    /// Keeps this route if it is the shortest yet.
    pub(super) fn offer(&mut self, squares: Vec<Square>) {
        let route = Route::trimmed(self.puzzle, squares);
        if self.incumbent.as_ref().is_none_or(|incumbent| route.moves() < incumbent.moves()) {
            self.incumbent = Some(route);
        }
    }

    fn push_leg(
        &mut self,
        from: Square,
        to: Square,
        route: &mut Vec<Square>,
        limits: &Limits,
    ) -> Result<()> {
        let Some(legs) = &mut self.legs else {
            return self.surveyor.push_leg(from, to, route, limits).map(drop);
        };
        let ends = (from.min(to), from.max(to));
        if let Entry::Vacant(missing) = legs.entry(ends) {
            limits.check()?;
            let mut leg = vec![ends.0];
            self.surveyor.push_leg(ends.0, ends.1, &mut leg, limits)?;
            missing.insert(leg);
        }
        let leg = legs[&ends].iter();
        if from < to {
            route.extend(leg.skip(1))
        } else {
            route.extend(leg.rev().skip(1))
        }
        Ok(())
    }
}
