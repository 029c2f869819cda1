//! How far each square is.

use exchequer::Limits;
use exchequer::graph::DistanceTable;
use exchequer_wasm::host::{Result, pack, unpack};
use exchequer_wasm::setup::Setup;
use serde_json::Value;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn distances(setup: &str) -> Result<String> {
    let (board, piece, start) = unpack::<Setup>(setup)?.ground()?;
    let table = DistanceTable::new(&board, piece, start, &Limits::default())?;
    pack(&Value::from_iter(table.iter().map(|(square, moves)| (square.to_string(), moves))))
}
