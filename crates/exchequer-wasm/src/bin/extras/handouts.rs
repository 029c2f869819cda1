//! Handouts on the coin puzzle.

use exchequer::draw::Handout;
use exchequer_wasm::catalogue;
use exchequer_wasm::host::{Result, unpack};
use serde::Deserialize;
use wasm_bindgen::prelude::*;

#[derive(Deserialize)]
struct HandoutForm {
    sizes: Vec<u64>,
    exercises: usize,
    seed: u64,
    paper: String,
}

/// As on the page's boards, a size that is no power of two has at most one flip.
#[wasm_bindgen]
pub fn handout(form: &str) -> Result<Vec<String>> {
    let form: HandoutForm = unpack(form)?;
    let mut handout = Handout::default();
    handout.at_most_one = form.sizes.iter().any(|size| !size.is_power_of_two());
    handout.sizes = form.sizes;
    handout.exercises = form.exercises;
    handout.seed = form.seed;
    handout.paper = form.paper.parse()?;
    Ok(handout.pages_in(catalogue())?)
}
