//! Generating, grading, printing and exporting.

use exchequer::draw::{Course, Sheet};
use exchequer::format::{Draft, homework_link, read_entry};
use exchequer::generate::{Generator, Wish};
use exchequer::keys::{Keyed, Kind};
use exchequer::{ErrorKind, Language};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::convert::{self, Any, OrRaise, Stopped, Whole, text, word};
use crate::keys::{Keys, unexpected, value_of};
use crate::puzzle::{Puzzle, warn};
use crate::routes::each_puzzle;
use crate::squares::{Given, numbers_among_pairs};
use crate::watch::watched;

/// The default, which each language has its own words for.
const SHEET_TITLE: &str = "Chess puzzles";

fn wish(keys: Option<&Keys>) -> PyResult<Wish> {
    let mut wish = Wish::default();
    let mut has_numbers = false;
    for (keyword, given) in keys.into_iter().flatten().filter(|key| !key.1.is_none()) {
        let keyword = text(&keyword)?;
        let key = Wish::KEYS.iter().find(|key| key.name() == keyword);
        let key = key.ok_or_else(|| unexpected(keyword))?;
        let value = if key.kind() == Kind::Square {
            let square = Given::one(&given)?;
            has_numbers |= square.has_numbers;
            square.value
        } else {
            value_of(key.kind(), &given)?
        };
        key.set(&mut wish, value).or_raise()?;
    }
    if has_numbers && wish.coords.is_some() {
        return Err(numbers_among_pairs());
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
/// diagrams a page, in "en", "es", "de", "fr" or "ru". With the address of the web page as
/// `homework`, it has a QR code that opens the puzzles there. The time limit is for each puzzle.
#[pyfunction]
#[pyo3(signature = (puzzles, /, *, title=SHEET_TITLE, paper="A4", per_page=Whole(6), language="en", figurines=false, homework=None, time_limit=60.0))]
#[pyo3(
    text_signature = "(puzzles, /, *, title='Chess puzzles', paper='A4', per_page=6, language='en', figurines=False, homework=None, time_limit=60.0)"
)]
#[expect(clippy::too_many_arguments, reason = "they are Python's keywords")]
pub(crate) fn sheet(
    puzzles: &Any,
    title: &str,
    paper: &str,
    per_page: Whole<usize>,
    language: &str,
    figurines: bool,
    homework: Option<&str>,
    time_limit: Option<f64>,
) -> PyResult<Vec<u8>> {
    let py = puzzles.py();
    let language: Language = word(language)?;
    let title = Some(title).filter(|&title| title != SHEET_TITLE);
    let mut sheet = match title {
        Some(title) => Sheet::new(title, word(paper)?, per_page.0).or_raise()?,
        None => Sheet::untitled(word(paper)?, per_page.0).or_raise()?,
    };
    sheet.set_figurines(figurines);
    let mut drafts = Vec::new();
    for_each_puzzle(puzzles, |puzzle| {
        let draft = puzzle.draft()?;
        watched(py, time_limit, |limits| sheet.add_draft(&draft, limits))?;
        drafts.push(draft);
        Ok(())
    })?;
    if let Some(page) = homework {
        let link = homework_link(page, title.unwrap_or_default(), &drafts).or_raise()?;
        sheet.set_link(&link).or_raise()?;
    }
    sheet.pdf_warnings().try_for_each(|warning| warn(py, &warning.to_string()))?;
    py.detach(|| sheet.pdf_in(&language)).or_raise()
}

/// The bytes of a PDF workbook for beginners, with so many puzzles at each level.
///
/// `lesson` and `level` cut it to some: each is one, a list, or a text such as "rook-knight,fork"
/// or "1-3". The time limit is for the whole book.
#[pyfunction]
#[pyo3(signature = (*, lesson=None, level=None, puzzles=Whole(2), seed=None, title=None, paper="A4", language="en", figurines=false, time_limit=60.0))]
#[pyo3(
    text_signature = "(*, lesson=None, level=None, puzzles=2, seed=None, title=None, paper='A4', language='en', figurines=False, time_limit=60.0)"
)]
#[expect(clippy::too_many_arguments, reason = "they are Python's keywords")]
pub(crate) fn course(
    py: Python,
    lesson: Option<&Any>,
    level: Option<&Any>,
    puzzles: Whole<usize>,
    seed: Option<Whole<u64>>,
    title: Option<String>,
    paper: &str,
    language: &str,
    figurines: bool,
    time_limit: Option<f64>,
) -> PyResult<Vec<u8>> {
    let language: Language = word(language)?;
    let mut course = Course::default();
    if let Some(lessons) = lesson {
        course.lessons = Course::read_lessons(&listed(lessons)?).or_raise()?;
    }
    if let Some(levels) = level {
        course.levels = Course::read_levels(&listed(levels)?).or_raise()?;
    }
    course.puzzles = puzzles.0;
    course.seed = convert::seed(py, seed)?;
    course.title = title;
    course.paper = word(paper)?;
    course.figurines = figurines;
    let workbook = watched(py, time_limit, |limits| course.workbook(limits))?;
    py.detach(|| workbook.pdf_in(&language)).or_raise()
}

/// One thing or several, as a text with commas.
fn listed(given: &Any) -> PyResult<String> {
    let spelled = |item: &Any| Ok(item.str()?.to_string());
    match given.try_iter() {
        Ok(items) if text(given).is_err() => {
            Ok(items.map(|item| spelled(&item?)).collect::<PyResult<Vec<_>>>()?.join(","))
        }
        _ => spelled(given),
    }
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
