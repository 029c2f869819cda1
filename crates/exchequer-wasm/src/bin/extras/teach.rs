//! Generating, drawing and printing.

use exchequer::draw::{self, Sheet};
use exchequer::generate::{Generator, Wish};
use exchequer_wasm::host::{Result, pack, unpack, within};
use exchequer_wasm::keys::filled;
use exchequer_wasm::setup::{Setup, problem};
use wasm_bindgen::prelude::*;

/// As many as are found, each within the time; an error if that is none.
#[wasm_bindgen]
pub fn generate(wish: &str, seed: u32, number: usize, ms: f64) -> Result<String> {
    let mut generator = Generator::new(&filled::<Wish>(&unpack(wish)?)?, seed.into())?;
    let mut setups = Vec::new();
    while setups.len() < number {
        match within(ms, |limits| generator.next(&limits)) {
            Ok(made) => setups.push(Setup::of(&made.problem)),
            Err(error) if setups.is_empty() => return Err(error.into()),
            Err(_) => break,
        }
    }
    pack(&setups)
}

#[wasm_bindgen]
pub fn sheet(
    setups: &str,
    title: &str,
    paper: &str,
    per_page: usize,
    ms: f64,
) -> Result<Vec<String>> {
    let mut sheet = Sheet::new(title, paper.parse()?, per_page)?;
    for setup in unpack::<Vec<Setup>>(setups)? {
        let problem = setup.problem()?;
        within(ms, |limits| sheet.add(problem, &limits))?;
    }
    Ok(sheet.pages())
}

#[wasm_bindgen]
pub fn picture(setup: &str, ms: Option<f64>) -> Result<String> {
    let problem = problem(setup)?;
    let answer =
        ms.map(|ms| within(ms, |limits| exchequer::solve(&problem, &limits))).transpose()?;
    Ok(answer
        .map_or_else(|| draw::problem_svg(&problem), |answer| draw::route_svg(&problem, &answer)))
}
