//! A puzzle's stops, and the distances between them.

use std::sync::Mutex;

use super::settings::Settings;
use crate::engine::distance::{Metric, Row, Targets, UNREACHED, check_length};
use crate::engine::tsp::{Finish, Shape, Stops};
use crate::limits::lock;
use crate::{Limits, Puzzle, Result, Square};

/// The start, the treasures to collect, and a fixed end if there is one.
pub(crate) struct Itinerary {
    pub(crate) squares: Vec<Square>,
    pub(crate) shape: Shape,
}

impl Itinerary {
    /// Leaves out a treasure on the end, which every route collects anyway. If the start is free,
    /// the first treasure stands in for it.
    #[inline]
    pub(crate) fn of(puzzle: &Puzzle) -> Self {
        let (start, last) = (puzzle.start(), puzzle.last_square());
        let is_stop = |&square: &Square| square != start && Some(square) != last;
        Self::through(puzzle, start, puzzle.treasures().iter().copied().filter(is_stop))
    }

    /// From a free start through `treasures` to the puzzle's end, which is not that start. Stop 0 is
    /// to be no distance from any other, and its square means nothing.
    pub(crate) fn from_anywhere(puzzle: &Puzzle, treasures: impl Iterator<Item = Square>) -> Self {
        let mut squares = Vec::from_iter([puzzle.start()].into_iter().chain(treasures));
        let treasures = squares.len() - 1;
        let last = puzzle.last_square();
        squares.extend(last);
        let finish = if last.is_some() { Finish::Fixed } else { Finish::Anywhere };
        Self { squares, shape: Shape { treasures, finish, alternates: false } }
    }

    /// From `start` through `treasures` to the puzzle's end.
    #[inline]
    pub(crate) fn through(
        puzzle: &Puzzle,
        start: Square,
        treasures: impl Iterator<Item = Square>,
    ) -> Self {
        let mut squares = Vec::with_capacity(puzzle.treasures().len() + 2);
        squares.push(start);
        squares.extend(treasures);
        let treasures = squares.len() - 1;
        let finish = match puzzle.last_square() {
            None => Finish::Anywhere,
            Some(last) if last == start => Finish::Start,
            Some(last) => {
                squares.push(last);
                Finish::Fixed
            }
        };
        Self {
            squares,
            shape: Shape { treasures, finish, alternates: puzzle.piece().alternates() },
        }
    }

    /// The stop that routes end on, unless they may end anywhere.
    pub(crate) fn last_stop(&self) -> Option<usize> {
        match self.shape.finish {
            Finish::Anywhere => None,
            Finish::Start => Some(0),
            Finish::Fixed => Some(self.squares.len() - 1),
        }
    }

    /// The stops after the start of the route that takes the treasures in this order.
    pub(crate) fn stops_after_start(&self, order: &[u32]) -> impl Iterator<Item = usize> {
        order.iter().map(|&stop| stop as usize).chain(self.last_stop())
    }
}

/// The exact distances between an itinerary's stops, which must all be in reach.
pub(crate) fn distances(metric: &Metric, itinerary: &Itinerary, limits: &Limits) -> Result<Stops> {
    let settings = Settings { full_survey: u64::MAX, ..Settings::TUNED };
    let mut survey = Survey {
        metric,
        settings: &settings,
        targets: Targets::new(metric, itinerary.squares.clone()),
        from_start: Vec::new(),
        radii: vec![0; itinerary.squares.len()],
        stops: Stops::zeroed(itinerary.shape),
    };
    survey.measure_all(limits)?;
    Ok(survey.stops)
}

/// The distances between an itinerary's stops, some of which may only be lower bounds.
///
/// Searching a huge board from each of thousands of stops takes minutes, and a good route only ever
/// joins near ones. So each search may stop at its nearest stops. The order found is a proof if all
/// its legs are exact, and otherwise [`refine`](Self::refine) makes them so for another try.
pub(super) struct Survey<'a> {
    metric: &'a Metric,
    settings: &'a Settings,
    pub(super) targets: Targets,
    /// Each stop's distance from the start, which also gives its colour.
    from_start: Vec<u32>,
    /// How far each stop's search went.
    radii: Vec<u32>,
    pub(super) stops: Stops,
}

/// A measurement with less work than this, in about the cost of a matrix entry, would not earn back
/// the start of its threads.
const THREADED_WORK: u64 = 1 << 17;

impl<'a> Survey<'a> {
    /// Measures from the start alone. The inner error lists the stops that are out of reach.
    pub(super) fn begin(
        metric: &'a Metric,
        itinerary: &Itinerary,
        limits: &Limits,
        settings: &'a Settings,
    ) -> Result<Result<Self, Vec<Square>>> {
        let targets = Targets::new(metric, itinerary.squares.clone());
        let mut from_start = vec![0; targets.squares.len()];
        metric.surveyor().measure(
            targets.squares[0],
            &targets,
            usize::MAX,
            &mut from_start,
            limits,
        )?;
        let stops = targets.squares.iter().zip(&from_start);
        let lost: Vec<Square> =
            stops.filter(|stop| *stop.1 == UNREACHED).map(|stop| *stop.0).collect();
        if !lost.is_empty() {
            return Ok(Err(lost));
        }
        let radii = vec![0; from_start.len()];
        let survey = Self {
            metric,
            settings,
            targets,
            from_start,
            radii,
            stops: Stops::zeroed(itinerary.shape),
        };
        check_length(survey.lower_bound())?;
        Ok(Ok(survey))
    }

    /// A move for each stop, or the way to the furthest.
    pub(super) fn lower_bound(&self) -> u64 {
        let furthest = self.from_start.iter().copied().max().unwrap_or(0);
        u64::from(furthest).max(self.from_start.len() as u64 - 1)
    }

    /// The squares that searches from all stops may cover.
    fn size(&self) -> u64 {
        self.metric.search_size() * self.radii.len() as u64
    }

    /// Whether tracing a route takes long enough to notice.
    pub(super) fn is_slow(&self) -> bool {
        self.size() > self.settings.slow_survey
    }

    /// Whether searches stop early. A slider's can't unless it has many holes to go round: it is
    /// near everything.
    pub(super) fn is_partial(&self) -> bool {
        let is_far = || self.from_start.iter().any(|&moves| moves >= self.settings.far_slides);
        self.size() > self.settings.full_survey && (!self.metric.piece.slides() || is_far())
    }

    pub(super) fn measure_all(&mut self, limits: &Limits) -> Result<()> {
        let enough = if self.is_partial() { self.settings.nearest } else { usize::MAX };
        self.measure(enough, |_| true, limits)
    }

    /// Makes the legs between a route's stops exact. Returns false if they were already.
    pub(super) fn refine(&mut self, route: &[usize], limits: &Limits) -> Result<bool> {
        let mut doubtful = vec![false; self.radii.len()];
        for (&from, &to) in route.iter().zip(&route[1..]) {
            if self.stops.distance(from, to) > self.radii[from].max(self.radii[to]) {
                doubtful[from] = true;
                doubtful[to] = true;
            }
        }
        if !doubtful.contains(&true) {
            return Ok(false);
        }
        self.measure(usize::MAX, |stop| doubtful[stop], limits).map(|()| true)
    }

    fn measure(
        &mut self,
        enough: usize,
        is_wanted: impl Fn(usize) -> bool + Sync,
        limits: &Limits,
    ) -> Result<()> {
        let work = self.size() / 16 + (self.radii.len() as u64).pow(2);
        let limits = if work > THREADED_WORK { *limits } else { limits.threads(1) };
        let rows = Mutex::new(self.stops.rows_mut().zip(&mut self.radii).enumerate());
        let metric = self.metric;
        let targets = &self.targets;
        let outcome = Mutex::new(Ok(()));
        limits.on_each_thread(|_| {
            let mut surveyor = metric.surveyor();
            let next = || {
                let mut rows = lock(&rows);
                let wanted = rows.by_ref().filter(|row| is_wanted(row.0)).take(metric.batch());
                let row =
                    |(stop, (moves, radius))| Row { from: targets.squares[stop], moves, radius };
                Some(wanted.map(row).collect::<Vec<_>>()).filter(|batch| !batch.is_empty())
            };
            let done = std::iter::from_fn(next).enumerate().try_for_each(|(turn, mut batch)| {
                if ((turn + 1) * metric.batch()).is_multiple_of(64) {
                    limits.check()?;
                }
                surveyor.measure_rows(&mut batch, targets, enough, &limits)?;
                batch.iter().try_for_each(|row| {
                    let known = row.moves.iter().map(|&moves| moves.wrapping_add(1)).max();
                    check_length((known.unwrap_or(1) - 1).into())
                })
            });
            if done.is_err() {
                *lock(&outcome) = done;
            }
        });
        drop(rows);
        lock(&outcome).clone()?;
        if self.is_partial() {
            self.fill_gaps(&limits)?;
        }
        Ok(())
    }

    /// Gives each pair the distance that either stop's search found, or else a lower bound.
    fn fill_gaps(&mut self, limits: &Limits) -> Result<()> {
        let squares = &self.targets.squares;
        let radii = &self.radii;
        let colours = &self.from_start;
        let at_least = self.metric.leaps_at_least();
        let alternates = self.stops.shape.alternates;
        self.stops.mirror(limits, |(a, from_a), (b, from_b)| {
            if from_a <= radii[a] {
                return from_a;
            }
            if from_b <= radii[b] {
                return from_b;
            }
            let bound = at_least(squares[a], squares[b]).max(radii[a].max(radii[b]) + 1);
            bound + u32::from(alternates) * ((bound + colours[a] + colours[b]) % 2)
        })
    }
}
