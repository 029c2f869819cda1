//! Finding the simplest argument that a route is shortest, in sentences and as a proof to check.
//!
//! The arguments are tried from the simplest on: colours, the least that each leg takes, groups of
//! near treasures, and tolls. Each is also a [`Tariff`], which is what the checker is given.

mod counting;
mod fixed;
mod ground;
mod groups;
mod search;
mod tariff;
pub(crate) mod telling;
#[cfg(test)]
mod tests;
mod tolls;
mod words;

use super::certify::chart::Chart;
use super::certify::{Argument, CertifyError, Reason, has_one_order, relaxed, relaxed_route};
use crate::error::errors;
use crate::{Answer, End, Error, Limits, Puzzle, Result, Route};
use ground::Ground;
use groups::Forest;
use tariff::Tariff;
use telling::Telling;
use words::{Leg, Line};

errors! {
    pub(crate) enum ExplainError {
        Exercise => Invalid("there are no explanations for chess exercises, whose proof is a search"),
    }
}

/// The simplest of the arguments that prove the most: as it is told, and as it is checked.
pub(crate) fn argue(
    puzzle: &Puzzle,
    answer: &Answer,
    limits: &Limits,
) -> Result<(Telling, Argument)> {
    if let Answer::Unreachable(obstruction) = answer {
        let &square = obstruction.squares().first().ok_or(CertifyError::NotTheAnswer)?;
        return Ok((fixed::out_of_reach(puzzle, square), Argument::unreachable(puzzle, square)));
    }
    let route = answer.route().ok_or_else(Error::stopped)?;
    let moves = route.moves();
    let open = relaxed(puzzle);
    let (mut telling, argument) = match (has_one_order(&open), relaxed_route(puzzle, route)) {
        (true, Some(route)) => by_legs(&open, &route),
        (true, None) => {
            let answer = super::solve(&open, &limits.silent())?;
            by_legs(&open, answer.route().ok_or_else(Error::stopped)?)
        }
        (false, _) => by_tariff(&open, moves, limits)?,
    };
    if puzzle.has_free_start() && moves == 0 {
        telling.lines = vec![Line::NoMoveNeeded.into()];
    } else if let Some(line) = anchoring(puzzle) {
        telling.lines.insert(0, line.into());
    }
    if puzzle.treasures_block() && moves > 0 {
        telling.lines.insert(0, Line::Solid.into());
    }
    let bound = telling.bound;
    match answer {
        _ if bound == moves => {}
        Answer::Optimal(_) if puzzle.treasures_block() => {
            telling.say(Line::SolidSearch { bound, moves });
        }
        Answer::Optimal(_) => telling.say(Line::LongProof { bound, moves }),
        _ => telling.say(Line::Unproven { bound, moves }),
    }
    Ok((telling, argument))
}

/// Why the argument may speak of a fixed start, if it does so in place of a free one.
fn anchoring(puzzle: &Puzzle) -> Option<Line> {
    let start = puzzle.anchored().start();
    Some(match puzzle.end() {
        _ if !puzzle.has_free_start() || puzzle.is_loose() => return None,
        End::Start => Line::Turned { start },
        _ if puzzle.runs_backwards() => Line::Backwards { end: start },
        _ if puzzle.is_ordered() => Line::FromFirst { start },
        _ => Line::EitherWay { start },
    })
}

fn by_legs(puzzle: &Puzzle, route: &Route) -> (Telling, Argument) {
    let legs = route.legs().map(|leg| (Leg(leg[0], leg[leg.len() - 1]), leg.len() as u64 - 1));
    (fixed::legs_add_up(&Vec::from_iter(legs)), Argument::legs(puzzle, route))
}

fn by_tariff(puzzle: &Puzzle, goal: u64, limits: &Limits) -> Result<(Telling, Argument)> {
    let Chart { squares, stops, radius } = Chart::of(puzzle, limits)?;
    let ground = Ground::new(puzzle, &squares, &stops);
    let (telling, tariff) = simplest(&ground, goal, limits)?;
    let lower_bound = telling.bound;
    let reason = Reason::Tree { lower_bound, tree: tariff.proof(&ground, lower_bound) };
    Ok((telling, Argument { radius, reason }))
}

fn simplest(ground: &Ground, goal: u64, limits: &Limits) -> Result<(Telling, Tariff)> {
    let forest = Forest::new(ground, limits)?;
    let short = forest.clone().shortened();
    // The whole forest proves whatever the least legs do, and the short one too if they are alike.
    let covering = if ground.legs() > counting::MAX_SQUARES { &short } else { &forest };
    let simpler = [
        counting::colours(ground, 0),
        counting::colours(ground, 1),
        counting::colours_from_anywhere(ground),
        counting::reach(ground).map(|telling| (telling, covering.tariff())),
    ];
    let mut best = (short.telling(), short.tariff());
    for told in simpler.into_iter().flatten().rev() {
        if told.0.bound >= best.0.bound {
            best = told;
        }
    }
    if best.0.bound < goal
        && ground.treasures().len() <= search::MAX_TREASURES
        && let Some(tariff) = search::simplest(ground, goal, limits)?
        && tariff.bound(ground) > best.0.bound
    {
        best = (tolls::telling(ground, &tariff), tariff);
    }
    Ok(best)
}
