//! A problem to and from the page's address.

use exchequer::format;
use exchequer_wasm::catalogue;
use exchequer_wasm::host::{Result, pack};
use exchequer_wasm::setup::{opened, problem};
use serde_json::json;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn open_link(fragment: &str) -> Result<String> {
    opened(format::read_link(fragment)?, true)
}

#[wasm_bindgen]
pub fn describe(setup: &str, title: &str) -> Result<String> {
    let problem = problem(setup)?;
    pack(&json!({
        "link": format::link(&problem, title),
        "json": format::problem_json(&problem),
        "rules": format::rules_text_in(&problem, None, catalogue()),
    }))
}
