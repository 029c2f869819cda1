//! From a puzzle to its stops, from the stops to an order, and from the order to a route.

use std::sync::Mutex;

use super::itinerary::{Itinerary, Survey};
use super::settings::Settings;
use super::tracer::Tracer;
use crate::base::simd;
use crate::engine::distance::{Metric, check_length, standard};
use crate::engine::tsp::{self, Listener, SmallStops, Solution};
use crate::limits::{MAX_MOVES, lock};
use crate::{Answer, ErrorKind, Limits, Obstruction, Puzzle, Result, Route};

/// The knight on the open 8x8 board, straight from the tables.
pub(super) fn standard_knight(puzzle: &Puzzle, limits: &Limits) -> Result<Answer> {
    let itinerary = Itinerary::of(puzzle);
    let mut indices = [0; 64];
    for (index, &square) in indices.iter_mut().zip(&itinerary.squares) {
        *index = standard::index(square);
    }
    let mut stops = SmallStops::zeroed(itinerary.shape);
    stops.gather(simd::best(), &standard::KNIGHT.distance, &indices);
    let solution = tsp::solve_small(&stops, limits);

    let mut squares = Vec::with_capacity(solution.length as usize + 1);
    squares.push(puzzle.start());
    let mut from = indices[0];
    for to in itinerary.stops_after_start(&solution.order).map(|stop| indices[stop]) {
        standard::push_leg(from, to, &mut squares);
        from = to;
    }
    Answer::bounded(Route::trimmed(puzzle, squares), solution.lower_bound)
}

/// Treasures in their turn: there is nothing to choose, so each leg is simply a shortest one.
pub(super) fn ordered(puzzle: &Puzzle, metric: &Metric, limits: &Limits) -> Result<Answer> {
    let mut surveyor = metric.surveyor();
    let mut from = puzzle.start();
    let mut squares = vec![from];
    for to in puzzle.wanted().chain(puzzle.last_square()) {
        if !surveyor.push_leg(from, to, &mut squares, limits)? {
            return Ok(Answer::Unreachable(Obstruction::new(puzzle, vec![to])));
        }
        from = to;
    }
    Ok(Answer::Optimal(Route::new(puzzle, squares)))
}

/// Treasures in any order, none of which is in the way. A start may be free only if the end is.
pub(super) fn unordered(
    puzzle: &Puzzle,
    metric: &Metric,
    limits: &Limits,
    settings: &Settings,
) -> Result<Answer> {
    let itinerary = Itinerary::of(puzzle);
    let survey = match Survey::begin(metric, &itinerary, limits, settings)? {
        Ok(survey) => survey,
        Err(lost) => return Ok(Answer::Unreachable(Obstruction::new(puzzle, lost))),
    };
    let tracer = Mutex::new(Tracer::new(puzzle, metric.surveyor(), survey.is_slow()));
    let lower_bound = survey.lower_bound();
    let mut planner = Planner { puzzle, limits, itinerary, survey, tracer, lower_bound };

    // Being stopped is no failure: the route and the bound so far still stand.
    if let Err(error) = planner.run()
        && error.kind() != ErrorKind::Stopped
    {
        return Err(error);
    }
    let Some(route) = lock(&planner.tracer).incumbent.take() else {
        return Ok(Answer::Unknown);
    };
    Answer::bounded(route, planner.lower_bound)
}

/// The search for an unordered puzzle's route. It may be stopped at any point.
struct Planner<'a> {
    puzzle: &'a Puzzle,
    limits: &'a Limits<'a>,
    itinerary: Itinerary,
    survey: Survey<'a>,
    /// The TSP solver's threads share it.
    tracer: Mutex<Tracer<'a>>,
    lower_bound: u64,
}

impl Planner<'_> {
    fn run(&mut self) -> Result<()> {
        if self.survey.is_slow() {
            self.trace_first_routes()?;
        }
        self.survey.measure_all(self.limits)?;
        if self.survey.is_partial() {
            self.measure_tempting_legs()?;
        }
        self.prove()
    }

    /// Two routes that need no matrix: one from a single search, then a better one from many small
    /// ones.
    fn trace_first_routes(&self) -> Result<()> {
        let Self { puzzle, limits, itinerary, survey, .. } = self;
        let mut tracer = lock(&self.tracer);
        let trip = tracer.surveyor.round_trip(&survey.targets, itinerary.last_stop(), limits)?;
        if let Some(squares) = trip {
            tracer.offer(squares);
        }

        let treasures = &itinerary.squares[survey.stops.treasures()];
        let order = tracer.surveyor.nearest_first(puzzle.start(), treasures, limits)?;
        let stops = [puzzle.start()].into_iter().chain(order).chain(puzzle.last_square());
        tracer.trace(stops, limits)?;
        if let Some(route) = &tracer.incumbent {
            limits.report(route.moves(), self.lower_bound);
        }
        Ok(())
    }

    /// Quick routes show which long legs are tempting, before a long search relies on them.
    fn measure_tempting_legs(&mut self) -> Result<()> {
        loop {
            let sketch =
                if self.puzzle.has_free_start() { tsp::free_start::sketch } else { tsp::sketch };
            let order = sketch(&self.survey.stops, self.limits);
            self.trace(&order, self.limits)?;
            if !self.refine(&order)? {
                return Ok(());
            }
        }
    }

    /// Solves the TSP, until its order has no leg whose distance is only a bound.
    fn prove(&mut self) -> Result<()> {
        let is_slow = self.survey.is_slow();
        // Where tracing is quick, the last order is traced even if the time is up.
        let tracing_limits = if is_slow { *self.limits } else { Limits::default() };
        loop {
            let solution = self.best_order(&|order| {
                if is_slow {
                    // A failure here is met again below.
                    let _ = self.trace(order, self.limits);
                }
            });
            self.lower_bound = self.lower_bound.max(solution.lower_bound);
            check_length(self.lower_bound)?;
            if solution.length > MAX_MOVES {
                // The search was stopped, and a better order may be short enough.
                return Ok(());
            }
            self.trace(&solution.order, &tracing_limits)?;
            if !self.refine(&solution.order)? {
                return Ok(());
            }
        }
    }

    fn best_order(&self, listener: Listener) -> Solution {
        let stops = &self.survey.stops;
        if !self.puzzle.has_free_start() {
            return tsp::solve(stops, self.limits, listener);
        }
        // A slider's problem is split where legs take two moves, and a nearer dummy would join the parts.
        let detour = if self.puzzle.piece().slides() { 2 } else { 1 };
        tsp::free_start::solve(stops, detour, self.limits, listener)
    }

    /// Every stop of the route with this order.
    fn stops(&self, order: &[u32]) -> impl Iterator<Item = usize> {
        let start = self.puzzle.fixed_start().map(|_| 0);
        start.into_iter().chain(self.itinerary.stops_after_start(order))
    }

    fn trace(&self, order: &[u32], limits: &Limits) -> Result<()> {
        let stops = self.stops(order);
        lock(&self.tracer).trace(stops.map(|stop| self.itinerary.squares[stop]), limits)
    }

    /// Makes an order's legs exact. Returns false if they were already.
    fn refine(&mut self, order: &[u32]) -> Result<bool> {
        let route: Vec<usize> = self.stops(order).collect();
        self.survey.refine(&route, self.limits)
    }
}
