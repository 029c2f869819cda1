//! What a game needs a search for: the other side's answers, and the move that lost the par.

use exchequer::{Answer, Exercise, Fault, Game, Limits, Move, Problem, Slip, check, solve};
use exchequer_wasm::catalogue;
use exchequer_wasm::host::{Refusal, Result, pack, unpack, within};
use exchequer_wasm::moves::{ShownMove, Tried, both_sides, replay};
use exchequer_wasm::setup::problem;
use serde_json::json;
use wasm_bindgen::prelude::*;

/// The longest defence to the last move, which has none if it gives stalemate.
#[wasm_bindgen]
pub fn defend(setup: &str, moves: &str) -> Result<String> {
    let Problem::Exercise(exercise) = problem(setup)? else {
        return Err(Refusal("Only a chess position has a side that answers.".into()));
    };
    let moves: Vec<Tried> = unpack(moves)?;
    let Some((last, earlier)) = moves.split_last() else { return pack(&()) };
    let mut game = game_after(&exercise, earlier)?;
    let (from, to, promotion) = last.parts()?;
    game.play(from, to, promotion)
        .map_err(|fault| Refusal(fault.message().translated(catalogue())))?;
    pack(&game.played().get(moves.len()).copied().map(ShownMove::plain))
}

#[wasm_bindgen]
pub fn review(setup: &str, moves: &str, ms: f64) -> Result<String> {
    let moves: Vec<Tried> = unpack(moves)?;
    let problem = problem(setup)?;
    let (slip, refutation) = within(ms, |limits| match &problem {
        Problem::Exercise(exercise) if exercise.is_forced() => refuted(exercise, &moves, &limits),
        _ => {
            let mut game = Game::new(&problem);
            replay(&mut game, &moves)?;
            let attempt = game.played().iter().copied().collect();
            Ok((check(&problem, &attempt, &limits)?.slip, None))
        }
    })?;
    pack(&slip.map(|slip| {
        json!({
            "number": slip.number,
            "played": ShownMove::plain(slip.played),
            "better": slip.better.map(ShownMove::plain),
            "refutation": refutation.map(ShownMove::plain),
        })
    }))
}

fn game_after(exercise: &Exercise, moves: &[Tried]) -> Result<Game> {
    let mut game = Game::new(exercise);
    match replay(&mut game, moves)? {
        Some(reason) => Err(Refusal(reason)),
        None => Ok(game),
    }
}

/// The move that lost the par, and a defence that refutes it: the one on the board, if that does.
fn refuted(
    exercise: &Exercise,
    moves: &[Tried],
    limits: &Limits,
) -> Result<(Option<Slip>, Option<Move>)> {
    let verdict = check(exercise, &both_sides(exercise, moves)?, limits)?;
    let (Some(Fault::Refuted { number, defence, .. }), Some(par)) =
        (verdict.fault, verdict.best.moves())
    else {
        return Ok((verdict.slip, None));
    };
    // The move may still be waiting for its answer.
    let Some(answered) = moves.get(..2 * number as usize) else {
        return Ok((verdict.slip, defence));
    };
    let game = game_after(exercise, answered)?;
    let holds = match game.rest() {
        Problem::Exercise(rest) if number < par => {
            matches!(solve(&rest.with_within(par - number), limits)?, Answer::Unreachable(_))
        }
        _ => true,
    };
    let played = game.played().last().copied().filter(|_| holds);
    Ok((verdict.slip, defence.and(played).or(defence)))
}
