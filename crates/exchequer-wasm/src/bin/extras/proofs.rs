//! Explanations and certificates.

use exchequer::draw;
use exchequer_wasm::catalogue;
use exchequer_wasm::host::{Refusal, Result, pack, within};
use exchequer_wasm::setup::problem;
use serde_json::json;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn explain(setup: &str, ms: f64) -> Result<String> {
    let problem = problem(setup)?;
    let answer = within(ms, |limits| exchequer::solve(&problem, &limits))?;
    let why = within(ms, |limits| exchequer::explain(&problem, &answer, &limits))?;
    let lines: Vec<_> = why.lines().iter().map(|line| line.translated(catalogue())).collect();
    pack(&json!({"lines": lines, "picture": draw::argument_svg_in(&why, catalogue())}))
}

/// A certificate, and what the checker says of that very text.
#[wasm_bindgen]
pub fn certify(setup: &str, ms: f64) -> Result<String> {
    let problem = problem(setup)?;
    let answer = within(ms, |limits| exchequer::solve(&problem, &limits))?;
    let text = within(ms, |limits| exchequer::certify(&problem, &answer, &limits))?.to_string();
    let found = exchequer::verify(&text);
    if !found.is_valid() {
        return Err(Refusal(found.to_string()));
    }
    pack(&json!({"text": text, "moves": found.moves(), "lowerBound": found.lower_bound()}))
}
