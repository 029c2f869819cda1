//! Generating, drawing and printing.

use exchequer::draw::{self, Sheet};
use exchequer::generate::{Generator, Wish};
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use crate::host::{Result, pack, parsed, unpack, within};
use crate::setup::{Setup, problem};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Order {
    piece: Option<String>,
    board: Option<String>,
    treasures: Option<usize>,
    holes: usize,
    moves: Option<u64>,
    unique: bool,
    chain: bool,
    tricky: bool,
    solid: bool,
    difficulty: Option<String>,
    goal: Option<String>,
    white: Option<String>,
    guards: Option<usize>,
    safety: Option<String>,
}

impl Order {
    fn wish(self) -> Result<Wish> {
        let mut wish = Wish::default();
        (wish.piece, wish.board) = (parsed(self.piece.as_deref())?, parsed(self.board.as_deref())?);
        (wish.goal, wish.safety) = (parsed(self.goal.as_deref())?, parsed(self.safety.as_deref())?);
        (wish.moves, wish.difficulty) = (self.moves, parsed(self.difficulty.as_deref())?);
        (wish.treasures, wish.holes, wish.solid) = (self.treasures, self.holes, self.solid);
        (wish.unique, wish.chain, wish.tricky) = (self.unique, self.chain, self.tricky);
        (wish.white, wish.guards) = (self.white, self.guards);
        Ok(wish)
    }
}

/// As many as are found, each within the time; an error if that is none.
#[wasm_bindgen]
pub fn generate(wish: &str, seed: u32, number: usize, ms: f64) -> Result<String> {
    let mut generator = Generator::new(&unpack::<Order>(wish)?.wish()?, seed.into())?;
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

#[wasm_bindgen]
pub fn figure(name: &str) -> Result<String> {
    Ok(draw::figure_svg(name)?)
}
