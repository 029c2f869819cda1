//! What every call needs of JavaScript: a clock, JSON, and errors.

use std::str::FromStr;

use exchequer::{Limits, Setting, Variable};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use crate::language::{catalogue, page_message};

/// What a phone can spare.
const MEMORY: usize = 300 << 20;
/// The keys that the page has a control for, which the message `wasm-control` names.
const CONTROLS: [&str; 7] = ["board", "piece", "goal", "within", "legend", "unique", "difficulty"];

#[wasm_bindgen]
extern "C" {
    /// Milliseconds.
    #[wasm_bindgen(js_namespace = performance)]
    pub fn now() -> f64;
}

/// An error, in sentences. It is thrown as a JavaScript `Error`.
pub struct Refusal(pub String);

/// What a call gives.
pub type Result<T> = std::result::Result<T, Refusal>;

/// A setting as the control that the page has for it, if any.
fn as_control(Setting { key, value, .. }: Setting) -> Option<String> {
    if !CONTROLS.contains(&key) {
        return None;
    }
    let control = page_message("wasm-control", [("key", Variable::Text(key.into()))]);
    let Some(value) = value else { return Some(control) };
    let [control, value] = [control, value.into()].map(Variable::Text);
    Some(page_message("wasm-control-set", [("control", control), ("value", value)]))
}

/// A clause with a capital and a full stop.
fn sentence(clause: &str) -> String {
    let mut letters = clause.chars();
    let capital = letters.next().into_iter().flat_map(char::to_uppercase);
    capital.chain(letters).chain(['.']).collect()
}

impl From<exchequer::Error> for Refusal {
    fn from(error: exchequer::Error) -> Self {
        let error = error.spelled_in(catalogue(), as_control);
        let help = error.help().map(sentence);
        Self([sentence(&error.to_string())].into_iter().chain(help).collect::<Vec<_>>().join(" "))
    }
}

impl From<serde_json::Error> for Refusal {
    fn from(error: serde_json::Error) -> Self {
        Self(error.to_string())
    }
}

impl From<Refusal> for JsValue {
    fn from(refusal: Refusal) -> Self {
        JsError::new(&refusal.0).into()
    }
}

/// Reads JSON.
pub fn unpack<T: DeserializeOwned>(json: &str) -> Result<T> {
    Ok(serde_json::from_str(json)?)
}

/// Writes JSON.
pub fn pack(value: &impl Serialize) -> Result<String> {
    Ok(serde_json::to_string(value)?)
}

/// Reads a word, if there is one.
pub fn parsed<T: FromStr<Err = exchequer::Error>>(word: Option<&str>) -> Result<Option<T>> {
    Ok(word.map(str::parse).transpose()?)
}

/// Runs work under limits that expire so many milliseconds from now.
pub fn within<T>(ms: f64, work: impl FnOnce(Limits) -> T) -> T {
    let deadline = now() + ms;
    work(Limits::default().memory(MEMORY).stop_when(&|| now() >= deadline))
}
