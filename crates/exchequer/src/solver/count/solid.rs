//! Counting and drawing routes move by move, where treasures are in the way.

use num_bigint::BigUint;

use crate::base::rng::Rng;
use crate::engine::search::Layers;
use crate::solver::route::starts::all_cases;
use crate::solver::route::states::States;
use crate::{Limits, Puzzle, Result, Route};

/// The routes of `moves`, given that there is one and none is shorter.
pub(super) fn count(puzzle: &Puzzle, moves: u64, limits: &Limits) -> Result<BigUint> {
    all_cases(puzzle, limits)?.map(|case| Ok(search(&case, moves, limits)?.1.count())).sum()
}

/// One of those, each as likely as any other.
pub(super) fn draw(
    puzzle: &Puzzle,
    moves: u64,
    rng: &mut Rng,
    limits: &Limits,
) -> Result<Option<Route>> {
    let cases: Vec<Puzzle> = all_cases(puzzle, limits)?.collect();
    let chosen = match cases.len() {
        1 => Some(0),
        _ => {
            let counts = cases.iter().map(|case| count(case, moves, limits));
            rng.weighted(&counts.collect::<Result<Vec<_>>>()?)
        }
    };
    let Some(chosen) = chosen else { return Ok(None) };
    let (states, layers) = search(&cases[chosen], moves, limits)?;
    Ok(Some(States::route(puzzle, &layers.draw(&states, rng))))
}

fn search<'a>(
    case: &Puzzle,
    moves: u64,
    limits: &Limits<'a>,
) -> Result<(States<'a>, Layers<States<'a>>)> {
    limits.check()?;
    let states = States::new(case, *limits)?;
    let layers = Layers::from_any(&states, &states.starts(), moves as u32, limits)?;
    Ok((states, layers))
}
