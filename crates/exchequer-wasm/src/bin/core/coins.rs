//! The coin puzzle, on strings of 0 and 1. The shapes of its JSON are in `web/src/engine/coins.ts`.

use exchequer::coins::{Coins, Cube, Explanation, Rule, Size};
use exchequer_wasm::host::{Result, pack};
use serde_json::json;
use wasm_bindgen::prelude::*;

/// Where exactly one flip has no strategy, the first prisoner may also flip none.
fn size_of(coins: usize) -> Result<Size> {
    Ok(Rule::new(!coins.is_power_of_two()).size(coins as u64)?)
}

fn board_of(coins: &str) -> Result<Coins> {
    let size = size_of(coins.len())?;
    let faces = size.numbers().zip(coins.bytes());
    Ok(Coins::with_heads(size, faces.filter(|&(_, face)| face == b'1').map(|(coin, _)| coin))?)
}

#[wasm_bindgen]
pub fn coin_working(coins: &str, key: u32) -> Result<String> {
    let board = board_of(coins)?;
    let (size, reads, flip) = (board.size(), board.read(), board.choose(key)?);
    let face = |place: u32| match size.numbers().contains(&place) {
        true if board.is_heads(place) => "heads",
        true => "tails",
        false => "none",
    };
    let faces: Vec<_> = (0..size.columns() * size.rows()).map(face).collect();
    let explanation = Explanation::new(board, None)?;
    let region = |(bit, heads): (u32, &u32)| json!({"worth": 1_u32 << bit, "coins": size.region(bit).collect::<Vec<_>>(), "heads": heads});
    let mut regions: Vec<_> = (0..).zip(explanation.heads()).map(region).collect();
    regions.reverse();
    let columns = size.columns();
    pack(&json!({
        "reads": reads, "flip": flip, "columns": columns, "faces": faces, "regions": regions,
    }))
}

#[wasm_bindgen]
pub fn flip_coin(coins: &str, coin: u32) -> Result<String> {
    let mut board = board_of(coins)?;
    board.flip(coin)?;
    Ok(board.to_string())
}

#[wasm_bindgen]
pub fn deal_coins(coins: usize, seed: u32) -> Result<String> {
    Ok(Coins::random(size_of(coins)?, seed.into()).to_string())
}

/// `colours` has a digit for each corner, or anything else where it is blank.
#[wasm_bindgen]
pub fn judge_cube(coins: u32, colours: &str) -> Result<String> {
    let cube = Cube::new(coins.into(), Rule::ExactlyOne)?;
    let colouring: Vec<_> = colours.chars().map(|colour| colour.to_digit(10)).collect();
    let gaps = cube.judge(&colouring)?;
    let corner = |corner: usize| {
        let own = || gaps.iter().filter(|gap| gap.corner == corner);
        json!({
            "board": cube.board(corner),
            "colour": colouring[corner],
            "neighbours": cube.seen_from(corner).collect::<Vec<_>>(),
            "lacks": own().map(|gap| gap.colour).collect::<Vec<_>>(),
            "isLost": own().any(|gap| gap.is_certain),
        })
    };
    pack(&(0..cube.corners()).map(corner).collect::<Vec<_>>())
}
