//! Solving and counting puzzles. The library is handed a `Puzzle`, never a `Problem`, so that the
//! solvers of chess exercises are not linked into this module.

use exchequer_wasm::answers::{Listener, counted, solution};
use exchequer_wasm::host::{Result, within};
use exchequer_wasm::setup::puzzle;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn solve(setup: &str, ms: f64, listener: &Listener) -> Result<String> {
    let puzzle = puzzle(setup)?;
    solution(ms, listener, |limits| exchequer::solve(&puzzle, limits))
}

#[wasm_bindgen]
pub fn count(setup: &str, ms: f64) -> Result<String> {
    let puzzle = puzzle(setup)?;
    counted(&within(ms, |limits| exchequer::count(&puzzle, &limits))?)
}
