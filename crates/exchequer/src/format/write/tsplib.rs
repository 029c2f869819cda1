//! A puzzle as a travelling salesman problem, for any other solver to confirm our optimum.

use std::fmt::Write;

use crate::engine::distance::{Metric, Targets, UNREACHED};
use crate::engine::tsp::Finish;
use crate::error::errors;
use crate::message::messages;
use crate::solver::route::itinerary::Itinerary;
use crate::{Limits, Message, Obstruction, Puzzle, Result};

errors! {
    enum TsplibError {
        NoTsp => Invalid(
            "ordered or solid treasures make no travelling salesman problem",
            "drop that rule",
        ),
        ManyTreasures { most: usize }
            => TooLarge("TSPLIB is written only for up to {most} treasures"),
    }
}

messages! {
    enum TsplibWarning {
        FewCities => "the file has fewer than 3 cities, which solvers such as LKH refuse",
        HeavyWeight { weight: u64, most: u64 } => "the file has a weight of {weight}, and LKH \
            overflows above {most} unless its PRECISION is set below 100",
    }
}

const MIN_CITIES: usize = 3;
/// LKH multiplies each weight by its `PRECISION`, 100 by default, and adds two in a 32-bit integer.
const MAX_LKH_WEIGHT: u64 = i32::MAX as u64 / 2 / 100;

/// The most treasures, whose matrix takes about 100 MB as text.
const MAX_TREASURES: usize = 5000;

/// The puzzle's distances as a symmetric TSPLIB file, whose comment says how to read the optimum
/// from a shortest tour. The inner error is a treasure out of reach.
///
/// # Errors
/// If the treasures are ordered, stop a slider or number over 5,000; or as for
/// [`solve`](crate::solve).
pub fn tsplib(puzzle: &Puzzle, limits: &Limits) -> Result<Result<String, Obstruction>> {
    Ok(tsplib_with_warnings(puzzle, limits)?.map(|(text, _)| text))
}

/// The same as [`tsplib`], with the reasons why a solver may refuse the file, though it is right.
///
/// # Errors
/// As for [`tsplib`].
pub fn tsplib_with_warnings(
    puzzle: &Puzzle,
    limits: &Limits,
) -> Result<Result<(String, Vec<Message>), Obstruction>> {
    if puzzle.is_ordered() || puzzle.treasures_block() {
        return Err(TsplibError::NoTsp.into());
    }
    let Itinerary { squares, shape } = Itinerary::of(&puzzle.anchored());
    if shape.treasures > MAX_TREASURES {
        return Err(TsplibError::ManyTreasures { most: MAX_TREASURES }.into());
    }
    let metric = Metric::new(puzzle.board(), puzzle.piece())?;
    let targets = Targets::new(&metric, squares);
    let mut surveyor = metric.surveyor();
    let mut rows = vec![vec![0; targets.squares.len()]; targets.squares.len()];
    for (row, &from) in rows.iter_mut().zip(&targets.squares) {
        surveyor.measure(from, &targets, usize::MAX, row, limits)?;
        if row.contains(&UNREACHED) {
            let lost = targets.squares.iter().zip(row).filter(|stop| *stop.1 == UNREACHED);
            return Ok(Err(Obstruction::new(puzzle, lost.map(|stop| *stop.0).collect())));
        }
    }

    // A route that is not closed gets one more city to join its ends. Moving a route's end to where
    // it belongs costs at most the longest distance, so a toll above that keeps the city there.
    let toll = 1 + u64::from(rows.iter().flatten().copied().max().unwrap_or(0));
    let is_end = |stop: usize| stop == 0 || stop > shape.treasures || puzzle.is_loose();
    let links: Vec<u64> = (0..rows.len()).map(|stop| if is_end(stop) { 0 } else { toll }).collect();
    let mut cities: Vec<String> = targets.squares.iter().map(ToString::to_string).collect();
    let is_open = shape.finish != Finish::Start;
    cities.extend(is_open.then(|| "a link between the route's ends".into()));
    let pays_toll = shape.finish == Finish::Anywhere && shape.treasures > 0 && !puzzle.is_loose();
    let less = if pays_toll { toll } else { 0 };
    let mut text = format!(
        "NAME: exchequer\nTYPE: TSP\nCOMMENT: the fewest moves are the shortest tour's length minus {less}; the cities are {}\n\
         DIMENSION: {}\nEDGE_WEIGHT_TYPE: EXPLICIT\nEDGE_WEIGHT_FORMAT: FULL_MATRIX\nEDGE_WEIGHT_SECTION\n",
        // Some readers keep a line in a small buffer.
        if cities.len() <= 20 {
            cities.join(", ")
        } else if puzzle.runs_backwards() {
            "the end, the other treasures as given, and a link".into()
        } else if puzzle.has_free_start() {
            "the treasures as given, and any link".into()
        } else {
            "the start, the treasures as given, any end and any link".into()
        },
        cities.len(),
    );
    let heaviest = links.iter().copied().filter(|_| is_open).fold(toll - 1, u64::max);
    let mut warnings = Vec::new();
    if cities.len() < MIN_CITIES {
        warnings.push(TsplibWarning::FewCities.into());
    }
    if heaviest > MAX_LKH_WEIGHT {
        warnings.push(TsplibWarning::HeavyWeight { weight: heaviest, most: MAX_LKH_WEIGHT }.into());
    }
    let mut write_row = |row: &mut dyn Iterator<Item = u64>| {
        row.for_each(|weight| _ = write!(text, " {weight}"));
        text.push('\n');
    };
    for (row, &link) in rows.iter().zip(&links) {
        write_row(&mut row.iter().map(|&moves| moves.into()).chain(is_open.then_some(link)));
    }
    if is_open {
        write_row(&mut links.into_iter().chain([0]));
    }
    Ok(Ok((text + "EOF\n", warnings)))
}
