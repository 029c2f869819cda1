//! A game played by hand.

use exchequer::{Fault, Game, Move, check};
use exchequer_wasm::host::{Result, pack, parsed, unpack, within};
use exchequer_wasm::setup::{Setup, problem};
use serde::Deserialize;
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::routes::ShownMove;

/// More moves than a page can mark, which only a slider on a huge board has.
const MAX_OPTIONS: usize = 5000;

#[derive(Deserialize)]
struct Tried {
    from: String,
    to: String,
    promotion: Option<String>,
}

/// Plays moves up to the first that is illegal, and gives the reason for that one.
fn replay(game: &mut Game, moves: &str) -> Result<Option<String>> {
    for tried in unpack::<Vec<Tried>>(moves)? {
        let promotion = parsed(tried.promotion.as_deref())?;
        if let Err(Fault::Illegal { reason, .. }) =
            game.play(tried.from.parse()?, tried.to.parse()?, promotion)
        {
            return Ok(Some(reason));
        }
    }
    Ok(None)
}

fn plain(made: Move) -> ShownMove {
    ShownMove::new(made, false)
}

#[wasm_bindgen]
pub fn play(setup: &str, moves: &str) -> Result<String> {
    let mut game = Game::new(&problem(setup)?);
    let refusal = replay(&mut game, moves)?;
    let played = (1..)
        .zip(game.played())
        .map(|(number, &made)| ShownMove::new(made, game.collected(number)));
    pack(&json!({
        "rest": Setup::of(&game.rest()),
        "played": played.collect::<Vec<_>>(),
        "options": game.options().take(MAX_OPTIONS).map(plain).collect::<Vec<_>>(),
        "isWon": game.is_won(),
        "refusal": refusal,
    }))
}

#[wasm_bindgen]
pub fn review(setup: &str, moves: &str, ms: f64) -> Result<String> {
    let problem = problem(setup)?;
    let mut game = Game::new(&problem);
    replay(&mut game, moves)?;
    let attempt = game.played().iter().copied().collect();
    let slip = within(ms, |limits| check(&problem, &attempt, &limits))?.slip;
    pack(&slip.map(|slip| {
        json!({"number": slip.number, "played": plain(slip.played), "better": slip.better.map(plain)})
    }))
}
