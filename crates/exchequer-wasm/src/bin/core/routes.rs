//! Solving and counting puzzles. The library is handed a `Puzzle`, never a `Problem`, so that the
//! solvers of chess exercises are not linked into this module.

use exchequer::{Problem, Puzzle};
use exchequer_wasm::answers::{Listener, counted, solution};
use exchequer_wasm::host::{Refusal, Result, within};
use exchequer_wasm::setup::problem;
use wasm_bindgen::prelude::*;

fn puzzle(setup: &str) -> Result<Puzzle> {
    match problem(setup)? {
        Problem::Puzzle(puzzle) => Ok(puzzle),
        _ => Err(Refusal("A chess exercise is solved by the extras.".into())),
    }
}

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
