//! A game played by hand. The page's own thread calls this, so nothing here searches.

use exchequer::{Exercise, Game, Goal, Problem};
use exchequer_wasm::host::{Result, pack, unpack};
use exchequer_wasm::moves::{ShownMove, Tried, answered, both_sides, reason, replay};
use exchequer_wasm::setup::{Setup, problem};
use serde::Serialize;
use wasm_bindgen::prelude::*;

/// More moves than a page can mark, which only a slider on a huge board has.
const MAX_OPTIONS: usize = 5000;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct ShownGame {
    rest: Setup,
    played: Vec<ShownMove>,
    options: Vec<ShownMove>,
    is_won: bool,
    refusal: Option<String>,
}

impl ShownGame {
    fn new(game: &Game, refusal: Option<String>) -> Self {
        let shown = |(number, &made)| ShownMove::new(made, game.collected(number));
        Self {
            rest: Setup::of(&game.rest()),
            played: (1..).zip(game.played()).map(shown).collect(),
            options: game.options().take(MAX_OPTIONS).map(ShownMove::plain).collect(),
            is_won: game.is_won(),
            refusal,
        }
    }
}

#[wasm_bindgen]
pub fn play(setup: &str, moves: &str) -> Result<String> {
    let moves: Vec<Tried> = unpack(moves)?;
    pack(&match problem(setup)? {
        Problem::Exercise(exercise) if exercise.is_forced() => in_turns(&exercise, &moves)?,
        problem => {
            let mut game = Game::new(&problem);
            let refusal = replay(&mut game, &moves)?;
            ShownGame::new(&game, refusal)
        }
    })
}

/// Both sides' moves, of which the last may still wait for its answer.
fn in_turns(exercise: &Exercise, moves: &[Tried]) -> Result<ShownGame> {
    let (pairs, last) = answered(moves);
    let mut game = Game::new(exercise);
    let refusal = reason(game.play_all(&both_sides(exercise, pairs)?));
    let mut shown = ShownGame::new(&game, refusal);
    let Problem::Exercise(rest) = game.rest() else { return Ok(shown) };
    if last.is_empty() || shown.refusal.is_some() {
        return Ok(shown);
    }

    // A forced game would search for its answer at once. A series to check allows the same moves.
    let mut series = Game::new(&rest.with_forced(false).with_goal(Goal::Check));
    shown.refusal = replay(&mut series, last)?;
    if let (Some(&made), Problem::Exercise(after)) = (series.played().first(), series.rest()) {
        let after = after.with_goal(rest.goal()).with_forced(true);
        let takes = after.treasures().len() < rest.treasures().len();
        shown.played.push(ShownMove::new(made, takes));
        shown.rest = Setup::of(&Problem::Exercise(after));
        shown.options.clear();
        shown.is_won = Game::new(&after).is_won();
    }
    Ok(shown)
}
