//! From a puzzle to its stops, from the stops to an order, and from the order to a route.

use std::collections::hash_map::Entry;
use std::sync::Mutex;

use rustc_hash::FxHashMap;

use super::itinerary::{Itinerary, Survey};
use crate::base::simd;
use crate::engine::distance::{Metric, Surveyor, check_length, standard};
use crate::engine::order::{self, SmallStops};
use crate::limits::lock;
use crate::{Answer, ErrorKind, Limits, Obstruction, Puzzle, Result, Route, Square};

/// Where searches from all stops cover more squares than this, laying out a route takes long
/// enough to notice. Each better order is then laid out at once, so that stopping is prompt.
const SLOW_SURVEY: u64 = if cfg!(test) { 1 << 14 } else { 1 << 23 };

/// The knight on the open 8x8 board, straight from the tables.
pub(super) fn standard_knight(puzzle: &Puzzle, limits: &Limits) -> Answer {
    let itinerary = Itinerary::of(puzzle);
    let mut indices = [0; 64];
    indices.iter_mut().zip(&itinerary.squares).for_each(|(index, &s)| *index = standard::index(s));
    let mut stops = SmallStops::zeroed(itinerary.shape);
    stops.gather(simd::best(), &standard::KNIGHT.distance, &indices);
    let solution = order::solve_small(&stops, limits);

    let mut squares = Vec::with_capacity(solution.length as usize + 1);
    squares.push(puzzle.start());
    let mut from = indices[0];
    for to in itinerary.stops_after_start(&solution.order).map(|stop| indices[stop]) {
        standard::push_leg(std::mem::replace(&mut from, to), to, &mut squares);
    }
    Answer::bounded(Route::trimmed(puzzle, squares), solution.lower_bound)
}

/// Treasures in their turn: there is nothing to choose, so each leg is simply a shortest one.
pub(super) fn ordered(puzzle: &Puzzle, metric: &Metric, limits: &Limits) -> Result<Answer> {
    let (mut surveyor, mut squares, mut from) =
        (metric.surveyor(), vec![puzzle.start()], puzzle.start());
    for to in puzzle.wanted().chain(puzzle.last_square()) {
        if !surveyor.push_leg(std::mem::replace(&mut from, to), to, &mut squares, limits)? {
            return Ok(Answer::Unreachable(Obstruction::new(puzzle, vec![to])));
        }
    }
    Ok(Answer::Optimal(Route::new(puzzle, squares)))
}

/// Treasures in any order, none of which is in the way.
pub(super) fn unordered(puzzle: &Puzzle, metric: &Metric, limits: &Limits) -> Result<Answer> {
    let itinerary = Itinerary::of(puzzle);
    let mut survey = match Survey::begin(metric, &itinerary, limits)? {
        Ok(survey) => survey,
        Err(lost) => return Ok(Answer::Unreachable(Obstruction::new(puzzle, lost))),
    };
    let is_slow = survey.size() > SLOW_SURVEY;
    let surveyor = metric.surveyor();
    let legs = is_slow.then(FxHashMap::default);
    let layout = Mutex::new(Layout { puzzle, surveyor, legs, best: None });
    let lay_out = |order: &[u32], limits: &Limits| {
        let stops = itinerary.stops_after_start(order).map(|stop| itinerary.squares[stop]);
        lock(&layout).offer(stops, limits)
    };

    let mut lower_bound = survey.lower_bound();
    let mut search = || {
        if is_slow {
            let (mut layout, treasures) =
                (lock(&layout), &itinerary.squares[survey.stops.treasures()]);
            // Two routes that need no matrix: one from a single search, then a better one from many
            // small ones.
            let trip =
                layout.surveyor.round_trip(&survey.targets, itinerary.last_stop(), limits)?;
            trip.into_iter().for_each(|squares| layout.keep(squares));
            let order = layout.surveyor.nearest_first(puzzle.start(), treasures, limits)?;
            layout.offer(order.into_iter().chain(puzzle.last_square()), limits)?;
            layout.best.iter().for_each(|route| limits.report(route.moves(), lower_bound));
        }
        survey.measure_all(limits)?;
        // Quick routes show which long legs are tempting, before a long search relies on them.
        while survey.is_partial() {
            let order = order::sketch(&survey.stops, limits);
            lay_out(&order, limits)?;
            if !survey.refine(itinerary.stops_after_start(&order), limits)? {
                break;
            }
        }
        loop {
            // A failure here is met again below.
            let solution = order::solve(&survey.stops, limits, &|order| {
                let _ = is_slow.then(|| lay_out(order, limits));
            });
            lower_bound = lower_bound.max(solution.lower_bound);
            check_length(solution.length)?;
            lay_out(&solution.order, &if is_slow { *limits } else { Limits::default() })?;
            if !survey.refine(itinerary.stops_after_start(&solution.order), limits)? {
                return Ok(());
            }
        }
    };
    let outcome: Result<()> = search();
    match (lock(&layout).best.take(), outcome) {
        (_, Err(error)) if error.kind() != ErrorKind::Stopped => Err(error),
        (Some(route), _) => Ok(Answer::bounded(route, lower_bound)),
        (None, _) => Ok(Answer::Unknown),
    }
}

/// Turns orders into routes, and keeps the shortest.
struct Layout<'a> {
    puzzle: &'a Puzzle,
    surveyor: Surveyor<'a>,
    /// The legs laid out so far, where that is slow: each from its lower end, both ends included.
    legs: Option<FxHashMap<(Square, Square), Vec<Square>>>,
    best: Option<Route>,
}

impl Layout<'_> {
    fn offer(&mut self, stops: impl Iterator<Item = Square>, limits: &Limits) -> Result<()> {
        let (mut squares, mut from) = (vec![self.puzzle.start()], self.puzzle.start());
        for to in stops {
            self.push_leg(std::mem::replace(&mut from, to), to, &mut squares, limits)?;
        }
        check_length(squares.len() as u64 - 1)?;
        self.keep(squares);
        Ok(())
    }

    fn keep(&mut self, squares: Vec<Square>) {
        let route = Route::trimmed(self.puzzle, squares);
        if self.best.as_ref().is_none_or(|best| route.moves() < best.moves()) {
            self.best = Some(route);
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
