//! The coin puzzle, on strings of 0 and 1.

use exchequer::coins::{Coins, Explanation, Size};
use exchequer_wasm::host::{Result, pack};
use serde_json::json;
use wasm_bindgen::prelude::*;

fn board_of(coins: &str) -> Result<Coins> {
    let heads = (0..).zip(coins.bytes()).filter(|&(_, face)| face == b'1').map(|(coin, _)| coin);
    Ok(Coins::with_heads(Size::new(coins.len() as u64)?, heads)?)
}

#[wasm_bindgen]
pub fn coin_working(coins: &str, key: u32) -> Result<String> {
    let board = board_of(coins)?;
    let reads = board.read();
    let flip = board.choose(key)?;
    let size = board.size();
    let explanation = Explanation::new(board, None)?;
    let region =
        |(bit, heads)| json!({"coins": size.region(bit).collect::<Vec<_>>(), "heads": heads});
    let regions: Vec<_> = (0..).zip(explanation.heads()).map(region).collect();
    pack(&json!({"reads": reads, "flip": flip, "regions": regions}))
}

#[wasm_bindgen]
pub fn flip_coin(coins: &str, coin: u32) -> Result<String> {
    let mut board = board_of(coins)?;
    board.flip(coin)?;
    Ok(board.to_string())
}

#[wasm_bindgen]
pub fn deal_coins(coins: u32, seed: u32) -> Result<String> {
    Ok(Coins::random(Size::new(coins.into())?, seed.into()).to_string())
}
