//! Holes that leave a puzzle one shortest route.

use exchequer::{Square, Uniqueness};
use exchequer_wasm::catalogue;
use exchequer_wasm::host::{Result, pack, within};
use exchequer_wasm::setup::puzzle;
use serde_json::json;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn make_unique(setup: &str, ms: f64) -> Result<String> {
    let puzzle = puzzle(setup)?;
    let found = within(ms, |limits| exchequer::make_unique(&puzzle, &limits))?;
    let added: Vec<String> = match &found {
        Uniqueness::Found(unique) => unique.added.iter().map(Square::to_string).collect(),
        _ => Vec::new(),
    };
    pack(&json!({"added": added, "summary": found.summary().translated(catalogue())}))
}
