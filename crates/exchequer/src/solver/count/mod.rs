//! How many shortest routes there are, and one of them at random.

mod bundle;
mod dense;
mod layer;
mod legs;
mod queue;
mod round_trip;
mod screen;
mod solid;
mod sweep;
pub(crate) mod tally;
#[cfg(test)]
mod tests;
mod weights;

use std::fmt;

use fearless_simd::Level;
use num_bigint::BigUint;

use crate::base::rng::Rng;
use crate::base::simd;
use crate::base::sort::Arrange;
use crate::engine::distance::{Field, Metric};
use crate::engine::tsp::{self, Stops};
use crate::error::errors;
use crate::solver::route::itinerary::Itinerary;
use crate::solver::route::optimum;
use crate::solver::route::starts::asks_nothing;
use crate::solver::route::states;
use crate::{Answer, Limits, Puzzle, Result, Route, Square};
use layer::MAX_TREASURES;
use legs::{Leg, Legs};
use screen::Screen;
use sweep::{Crowding, Sweep};
use tally::Ways;

errors! {
    enum CountError {
        ManyTreasures { most: usize } => TooLarge("counting takes at most {most} treasures"),
    }
}

/// An exact count of any size. It prints in decimal.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[doc(alias = "BigUint", alias = "bignum")]
pub struct Count(pub(crate) BigUint);

impl Count {
    /// The count as a machine number, if it fits.
    pub fn to_u128(&self) -> Option<u128> {
        (&self.0).try_into().ok()
    }

    /// Its bytes from the lowest, from which any type of big integer can be made.
    pub fn to_le_bytes(&self) -> Vec<u8> {
        self.0.to_bytes_le()
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// How many ways there are to solve a puzzle in the fewest moves.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counts {
    /// The distinct sequences of moves. With a free start, those from every square are added up.
    pub routes: Count,
    /// The orders of the treasures whose shortest legs add up to the optimum. A treasure on a
    /// fixed start is no part of them, but one on the end is. `None` for solid treasures and exercises.
    pub orders: Option<Count>,
}

/// Here and below, `proven` is the puzzle's answer if that is known.
pub(crate) fn count(puzzle: &Puzzle, proven: Option<&Answer>, limits: &Limits) -> Result<Counts> {
    let mut routes = BigUint::ZERO;
    let mut orders = BigUint::ZERO;
    if let Some((route, metric)) = prepare(puzzle, proven, limits)? {
        if asks_nothing(puzzle) {
            routes = puzzle.board().free_area().into();
            orders = 1u8.into();
        } else if puzzle.treasures_block() {
            routes = solid::count(puzzle, route.moves(), limits)?;
        } else if route.moves() == 0 {
            routes = 1u8.into();
            orders = 1u8.into();
        } else if puzzle.is_free_round_trip() {
            Ways { orders, routes } = round_trip::count(puzzle, &metric, &route, limits)?;
        } else if puzzle.is_ordered() {
            routes = 1u8.into();
            orders = 1u8.into();
            for ends in route.legs().map(|leg| [leg[0], leg[leg.len() - 1]]) {
                let field = &metric.fields(&ends[1..], limits)?[0];
                routes *= Leg { metric: &metric, field, avoided: &[] }.count(ends[0], limits)?;
            }
        } else {
            let counter = Counter::of(puzzle, &metric, &route, limits)?;
            Ways { orders, routes } = counter.total(Some(&mut counter.legs()))?;
            // A treasure on the end has a place in an order, though routes collect it anyway.
            if !puzzle.is_solid() && puzzle.wanted().count() > counter.stops.shape.treasures {
                let counter = Counter::through(puzzle, puzzle.wanted(), &metric, &route, limits)?;
                orders = counter.total(None)?.orders;
            }
        }
    }
    Ok(Counts { routes: Count(routes), orders: (!puzzle.is_solid()).then_some(Count(orders)) })
}

pub(crate) fn random_route(
    puzzle: &Puzzle,
    proven: Option<&Answer>,
    seed: u64,
    limits: &Limits,
) -> Result<Option<Route>> {
    draw(puzzle, proven, &mut Rng::new(seed), limits)
}

fn draw(
    puzzle: &Puzzle,
    proven: Option<&Answer>,
    rng: &mut Rng,
    limits: &Limits,
) -> Result<Option<Route>> {
    let Some((route, metric)) = prepare(puzzle, proven, limits)? else { return Ok(None) };
    if asks_nothing(puzzle) {
        return Ok(Some(Route::new(puzzle, vec![puzzle.board().random_square(rng)])));
    } else if puzzle.treasures_block() {
        return solid::draw(puzzle, route.moves(), rng, limits);
    } else if puzzle.is_free_round_trip() && route.moves() > 0 {
        return round_trip::draw(puzzle, &metric, rng, limits);
    }

    let mut squares = Vec::from_iter(puzzle.fixed_start());
    let mut draw_leg = |to: Square, avoided: &[Square], rng: &mut Rng| {
        if squares.is_empty() {
            squares.push(to);
        }
        let field = &metric.fields(&[to], limits)?[0];
        Leg { metric: &metric, field, avoided }.draw(&mut squares, rng, limits)
    };
    if puzzle.is_ordered() {
        puzzle.wanted().try_for_each(|to| draw_leg(to, &[], rng))?;
    } else {
        // Draw the next treasure by the number of routes through it, and then the way there.
        let mut left: Vec<Square> =
            puzzle.wanted().filter(|&t| Some(t) != puzzle.last_square()).collect();
        left.arrange();
        let mut rest = puzzle.with_treasures(left.clone());
        let mut known = Some(route);
        while !left.is_empty() {
            let shortest = if known.is_some() { known.take() } else { optimum(&rest, limits)? };
            let Some(route) = shortest else { break };
            let counter = Counter::of(&rest, &metric, &route, limits)?;
            let ways = counter.by_first_treasure(Some(&mut counter.legs()))?;
            let weights: Vec<_> = ways.into_iter().map(|ways| ways.routes).collect();
            let Some(next) = rng.weighted(&weights).map(|first| left.remove(first)) else { break };
            draw_leg(next, &left, rng)?;
            rest = rest.resumed(next, left.clone());
        }
    }
    if let Some(last) = puzzle.last_square() {
        draw_leg(last, &[], rng)?;
    }
    Ok(Some(Route::new(puzzle, squares)))
}

/// Checks the limits, and returns a shortest route and the distances if there is a route.
fn prepare(
    puzzle: &Puzzle,
    proven: Option<&Answer>,
    limits: &Limits,
) -> Result<Option<(Route, Metric)>> {
    if !puzzle.is_ordered() && puzzle.wanted().count() > MAX_TREASURES {
        return Err(CountError::ManyTreasures { most: MAX_TREASURES }.into());
    }
    states::check_size(puzzle)?;
    let route = match proven {
        Some(answer) => answer.route().cloned(),
        None => optimum(puzzle, limits)?,
    };
    let Some(route) = route else { return Ok(None) };
    Ok(Some((route, Metric::new(puzzle.board(), puzzle.piece())?)))
}

/// An itinerary with all that a [`Sweep`] over it needs.
struct Counter<'a> {
    metric: &'a Metric,
    itinerary: Itinerary,
    fields: Vec<Field>,
    stops: Stops,
    moves: u32,
    penalties: Vec<i64>,
    level: Level,
    crowding: Crowding,
    limits: &'a Limits<'a>,
}

impl<'a> Counter<'a> {
    /// Leaves out a treasure on the end, which every route collects anyway.
    fn of(
        puzzle: &Puzzle,
        metric: &'a Metric,
        shortest: &Route,
        limits: &'a Limits<'a>,
    ) -> Result<Self> {
        let treasures = puzzle.wanted().filter(|&square| Some(square) != puzzle.last_square());
        Self::through(puzzle, treasures, metric, shortest, limits)
    }

    /// The puzzle is no round trip with a free start.
    fn through(
        puzzle: &Puzzle,
        treasures: impl Iterator<Item = Square>,
        metric: &'a Metric,
        shortest: &Route,
        limits: &'a Limits<'a>,
    ) -> Result<Self> {
        let itinerary = match puzzle.fixed_start() {
            Some(start) => Itinerary::through(puzzle, start, treasures),
            None => Itinerary::from_anywhere(puzzle, treasures),
        };
        let squares = &itinerary.squares;
        let fields = metric.fields(squares, limits)?;
        let stops = Stops::from_fn(itinerary.shape, |from, to| match from.min(to) {
            0 if puzzle.has_free_start() => 0,
            _ => fields[to].at(squares[from]),
        });
        let stop = |square| stops.treasures().find(|&stop| squares[stop] == square);
        let order: Vec<u32> = shortest.order().filter_map(stop).map(|stop| stop as u32).collect();
        let penalties = tsp::penalties(&stops, &order, limits);
        let (moves, level) = (shortest.moves() as u32, simd::best());
        Ok(Self {
            metric,
            itinerary,
            fields,
            stops,
            moves,
            penalties,
            level,
            crowding: Crowding::TUNED,
            limits,
        })
    }

    fn legs(&self) -> Legs<'_> {
        Legs::new(self.metric, &self.itinerary.squares, &self.fields, &self.stops, self.limits)
    }

    fn by_first_treasure(&self, legs: Option<&mut Legs>) -> Result<Vec<Ways<BigUint>>> {
        let Self { ref stops, moves, level, crowding, limits, .. } = *self;
        let screen = Screen::new(stops, moves, &self.penalties);
        Sweep { stops, moves, screen, legs, level, crowding: Some(crowding), limits }
            .by_first_treasure()
    }

    /// Without `legs`, routes are counted as orders.
    fn total(&self, legs: Option<&mut Legs>) -> Result<Ways<BigUint>> {
        if self.stops.shape.treasures == 0 {
            let last = self.itinerary.last_stop().unwrap_or(0);
            let routes = legs.map_or(Ok(1u8.into()), |legs| legs.ways(0, last, 0).cloned())?;
            return Ok(Ways { orders: 1u8.into(), routes });
        }
        let mut total = Ways::<BigUint>::default();
        for ways in self.by_first_treasure(legs)? {
            total.orders += ways.orders;
            total.routes += ways.routes;
        }
        Ok(total)
    }
}
