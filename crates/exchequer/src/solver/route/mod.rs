//! Solving a treasure puzzle.

pub(crate) mod itinerary;
mod maze;
mod plan;
pub(crate) mod replay;
mod settings;
mod solid;
pub(crate) mod starts;
pub(crate) mod states;
#[cfg(test)]
mod tests;
mod tracer;

use crate::engine::distance::Metric;
use crate::{Answer, Board, ErrorKind, Limits, Obstruction, Piece, Puzzle, Result, Route};
use maze::Maze;
use settings::Settings;

pub(crate) fn solve(puzzle: &Puzzle, limits: &Limits) -> Result<Answer> {
    solve_with(puzzle, limits, &Settings::TUNED)
}

fn solve_with(puzzle: &Puzzle, limits: &Limits, settings: &Settings) -> Result<Answer> {
    if puzzle.has_free_start() && !puzzle.is_loose() && !puzzle.treasures_block() {
        return solve_anchored(puzzle, limits, settings);
    }
    let is_standard = puzzle.piece() == Piece::KNIGHT && *puzzle.board() == Board::STANDARD;
    if is_standard && !puzzle.is_ordered() && !puzzle.has_free_start() {
        return plan::standard_knight(puzzle, limits);
    }
    let metric = Metric::new(puzzle.board(), puzzle.piece())?;
    let answer = if puzzle.is_ordered() {
        plan::ordered(puzzle, &metric, limits)
    } else if puzzle.treasures_block() {
        solid::solve(puzzle, &metric, limits, settings)
    } else if let Some(maze) = Maze::of(puzzle, settings) {
        maze.solve(limits, |limits| plan::unordered(puzzle, &metric, limits, settings))
    } else {
        plan::unordered(puzzle, &metric, limits, settings)
    };
    answer.or_else(|error| {
        if error.kind() == ErrorKind::Stopped { Ok(Answer::Unknown) } else { Err(error) }
    })
}

/// A puzzle with a free start, by way of one with a fixed start that is as short.
fn solve_anchored(puzzle: &Puzzle, limits: &Limits, settings: &Settings) -> Result<Answer> {
    let answer = solve_with(&puzzle.anchored(), limits, settings)?;
    if let Answer::Unreachable(obstruction) = &answer {
        return Ok(Answer::Unreachable(Obstruction::new(puzzle, obstruction.squares().into())));
    }
    let Some((route, lower_bound)) = answer.route().zip(answer.lower_bound()) else {
        return Ok(answer);
    };
    let mut squares = route.squares().to_vec();
    if puzzle.runs_backwards() {
        squares.reverse();
    }
    Answer::bounded(Route::new(puzzle, squares), lower_bound)
}

/// A proven shortest route, or `None` if there is no route; for work that needs the optimum.
pub(crate) fn optimum(puzzle: &Puzzle, limits: &Limits) -> Result<Option<Route>> {
    solve(puzzle, &limits.silent())?.proven(limits)
}
