//! Solving, counting and exporting chess exercises.

use std::cell::Cell;

use exchequer::Solved;
use exchequer::format::{Draft, ExportFormat};
use exchequer_wasm::answers::{Listener, counted, solution};
use exchequer_wasm::host::{Result, within};
use exchequer_wasm::setup::problem;
use wasm_bindgen::prelude::*;

thread_local! {
    /// The last solve, which a count of the same problem need not repeat.
    static LAST: Cell<Option<Solved>> = const { Cell::new(None) };
}

#[wasm_bindgen]
pub fn solve_exercise(setup: &str, ms: f64, listener: &Listener) -> Result<String> {
    let problem = problem(setup)?;
    solution(ms, listener, |limits| {
        let solved = Solved::new(problem, limits)?;
        let answer = solved.answer().clone();
        LAST.set(Some(solved));
        Ok(answer)
    })
}

#[wasm_bindgen]
pub fn count_exercise(setup: &str, ms: f64) -> Result<String> {
    let problem = problem(setup)?;
    counted(&within(ms, |limits| match LAST.take() {
        Some(solved) if *solved.problem() == problem => exchequer::count(&solved, &limits),
        _ => exchequer::count(&problem, &limits),
    })?)
}

#[wasm_bindgen]
pub fn pgn(setup: &str, title: &str, ms: f64) -> Result<String> {
    let mut draft = Draft::from(&problem(setup)?);
    draft.title = (!title.is_empty()).then(|| title.into());
    Ok(within(ms, |limits| draft.export(ExportFormat::Pgn, &limits))?)
}
