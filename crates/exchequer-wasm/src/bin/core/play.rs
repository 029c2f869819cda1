//! A game played by hand. The page's own thread calls this, so nothing here searches.

use exchequer::{Game, Problem};
use exchequer_wasm::host::{Result, pack, unpack};
use exchequer_wasm::moves::{ShownMove, Tried, replay};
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

#[wasm_bindgen]
pub fn play(setup: &str, moves: &str) -> Result<String> {
    let problem = problem(setup)?;
    let mut game = Game::new(&problem);
    let refusal = replay(&mut game, &unpack::<Vec<Tried>>(moves)?)?;
    let is_forced = matches!(problem, Problem::Exercise(exercise) if exercise.is_forced());
    let awaits_answer = is_forced && game.played().len() % 2 == 1;
    let offered = if awaits_answer { 0 } else { MAX_OPTIONS };
    let shown = |(number, &made)| ShownMove::new(made, game.collected(number));
    pack(&ShownGame {
        rest: Setup::of(&game.rest()),
        played: (1..).zip(game.played()).map(shown).collect(),
        options: game.options().take(offered).map(ShownMove::plain).collect(),
        is_won: game.is_won(),
        refusal,
    })
}
