//! Generating, grading, printing and exporting.

use exchequer::ErrorKind;
use exchequer::draw::Sheet;
use exchequer::format::{Draft, read_entry};
use exchequer::generate::{Generator, Wish};
use exchequer::keys::Keyed;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::convert::{self, Any, OrRaise, Stopped, Whole, text, word};
use crate::keys::{Keys, unexpected, value_of};
use crate::puzzle::{Puzzle, warn};
use crate::routes::each_puzzle;
use crate::watch::watched;

fn wish(keys: Option<&Keys>) -> PyResult<Wish> {
    let mut wish = Wish::default();
    for (keyword, given) in keys.into_iter().flatten().filter(|key| !key.1.is_none()) {
        let keyword = text(&keyword)?;
        let key = Wish::KEYS.iter().find(|key| key.name() == keyword);
        let key = key.ok_or_else(|| unexpected(keyword))?;
        key.set(&mut wish, value_of(key.kind(), &given)?).or_raise()?;
    }
    Ok(wish)
}

/// New puzzles, each with its proven par and its grade, and no two alike.
///
/// The wish takes the flags of `exchequer generate` as keywords. If it can't be
/// met, Stopped is raised, with the puzzles made so far as its `found`.
#[pyfunction]
#[pyo3(signature = (number=Whole(1), *, seed=None, time_limit=60.0, **wish))]
#[pyo3(text_signature = "(number=1, *, seed=None, time_limit=60.0, **wish)")]
pub(crate) fn generate(
    py: Python,
    number: Whole<usize>,
    seed: Option<Whole<u64>>,
    time_limit: Option<f64>,
    wish: Option<&Keys>,
) -> PyResult<Vec<Puzzle>> {
    let mut generator = Generator::new(&self::wish(wish)?, convert::seed(py, seed)?).or_raise()?;
    let mut found = Vec::new();
    while found.len() < number.0 {
        py.check_signals()?;
        match watched(py, time_limit, |limits| generator.next(limits)) {
            Ok(made) => found.push(Puzzle::generated(&made)?),
            Err(error) if error.is_instance_of::<Stopped>(py) => {
                return error.value(py).setattr("found", found).and(Err(error));
            }
            Err(error) => return Err(error),
        }
    }
    Ok(found)
}

/// "easy", "medium" or "hard" for a puzzle given as for Puzzle, or None if it has no route.
#[pyfunction]
#[pyo3(signature = (puzzle=None, /, *, time_limit=60.0, **keys))]
pub(crate) fn grade(
    py: Python,
    puzzle: Option<&Any>,
    time_limit: Option<f64>,
    keys: Option<&Keys>,
) -> PyResult<Option<String>> {
    let problem = Puzzle::new(py, puzzle, keys)?.problem;
    let grade = watched(py, time_limit, |limits| exchequer::generate::grade(&problem, limits))?;
    Ok(grade.map(|grade| grade.to_string()))
}

/// The bytes of a PDF worksheet with its answer key, on "A4" or "Letter", with 1, 4, 6 or 12
/// diagrams a page. The time limit is for each puzzle.
#[pyfunction]
#[pyo3(signature = (puzzles, /, *, title="Chess puzzles", paper="A4", per_page=Whole(6), time_limit=60.0))]
#[pyo3(
    text_signature = "(puzzles, /, *, title='Chess puzzles', paper='A4', per_page=6, time_limit=60.0)"
)]
pub(crate) fn sheet(
    puzzles: &Any,
    title: &str,
    paper: &str,
    per_page: Whole<usize>,
    time_limit: Option<f64>,
) -> PyResult<Vec<u8>> {
    let py = puzzles.py();
    let mut sheet = Sheet::new(title, word(paper)?, per_page.0).or_raise()?;
    for_each_puzzle(puzzles, |puzzle| {
        watched(py, time_limit, |limits| sheet.add(puzzle.problem, limits)).map(drop)
    })?;
    py.detach(|| sheet.pdf()).or_raise()
}

/// The text of puzzles as "pgn", with their solutions; or as "fen", "json" or "link", one to a line.
/// The time limit is for each puzzle.
#[pyfunction]
#[pyo3(signature = (puzzles, /, to, *, time_limit=60.0))]
pub(crate) fn export(puzzles: &Any, to: &str, time_limit: Option<f64>) -> PyResult<String> {
    let py = puzzles.py();
    let format = word(to)?;
    let mut text = String::new();
    for_each_puzzle(puzzles, |puzzle| {
        let draft = puzzle.named_draft(py)?;
        text += &watched(py, time_limit, |limits| draft.export(format, limits))?;
        Ok(())
    })?;
    Ok(text)
}

/// Visits each puzzle, and numbers the one that is refused. A row of Lichess's that is no mate gets
/// only a warning.
fn for_each_puzzle(puzzles: &Any, mut visit: impl FnMut(Puzzle) -> PyResult<()>) -> PyResult<()> {
    let py = puzzles.py();
    for (number, item) in (1..).zip(each_puzzle(puzzles)?) {
        let refusal = text(&item).ok().and_then(|line| read_entry(line, &Draft::default()).err());
        if let Some(error) = refusal.filter(|error| error.kind() == ErrorKind::Skipped) {
            warn(py, &format!("{}, so it is skipped", error.message()))?;
            continue;
        }
        Puzzle::new(py, Some(&item), None).and_then(&mut visit).map_err(|error| match error
            .is_instance_of::<PyValueError>(
            py,
        ) {
            true => PyErr::from_type(
                error.get_type(py),
                format!("puzzle {number}: {}", error.value(py)),
            ),
            false => error,
        })?;
    }
    Ok(())
}
