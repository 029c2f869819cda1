//! Generating, drawing and printing.

use exchequer::draw::{self, Course, Sheet};
use exchequer::generate::{Generator, Wish};
use exchequer_wasm::catalogue;
use exchequer_wasm::host::{Result, pack, unpack, within};
use exchequer_wasm::keys::filled;
use exchequer_wasm::setup::{Setup, problem};
use serde::Deserialize;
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

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct SheetForm {
    title: String,
    paper: String,
    per_page: usize,
    #[serde(default)]
    figurines: bool,
    link: Option<String>,
}

#[wasm_bindgen]
pub fn sheet(setups: &str, form: &str, ms: f64) -> Result<Vec<String>> {
    let form: SheetForm = unpack(form)?;
    let mut sheet = Sheet::new(&form.title, form.paper.parse()?, form.per_page)?;
    sheet.set_figurines(form.figurines);
    if let Some(link) = &form.link {
        sheet.set_link(link)?;
    }
    for setup in unpack::<Vec<Setup>>(setups)? {
        let draft = setup.draft()?;
        within(ms, |limits| sheet.add_draft(&draft, &limits))?;
    }
    Ok(sheet.pages_in(catalogue()))
}

#[derive(Deserialize)]
struct BookForm {
    lessons: Vec<String>,
    levels: Vec<u64>,
    puzzles: usize,
    seed: u64,
    title: Option<String>,
    paper: String,
    figurines: bool,
}

#[wasm_bindgen]
pub fn workbook(form: &str, ms: f64) -> Result<Vec<String>> {
    let form: BookForm = unpack(form)?;
    let mut course = Course::default();
    course.lessons =
        form.lessons.iter().map(|name| name.parse()).collect::<exchequer::Result<_>>()?;
    course.levels = form.levels;
    course.puzzles = form.puzzles;
    course.seed = form.seed;
    course.title = form.title;
    course.paper = form.paper.parse()?;
    course.figurines = form.figurines;
    Ok(within(ms, |limits| course.workbook(&limits))?.pages_in(catalogue()))
}

#[wasm_bindgen]
pub fn picture(setup: &str, ms: Option<f64>) -> Result<String> {
    let problem = problem(setup)?;
    let answer =
        ms.map(|ms| within(ms, |limits| exchequer::solve(&problem, &limits))).transpose()?;
    Ok(answer
        .map_or_else(|| draw::problem_svg(&problem), |answer| draw::route_svg(&problem, &answer)))
}
