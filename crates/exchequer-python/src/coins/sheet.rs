//! Handouts on the coin puzzle.

use exchequer::Language;
use exchequer::draw::Handout;
use pyo3::prelude::*;

use crate::convert::{self, Any, OrRaise, Whole, word};

/// The bytes of a PDF handout, with so many exercises and a key that shows the working.
///
/// `size` is the coins on a board, up to 64, or a list of sizes that share the exercises. By default
/// they are 4, 16 and 64, or 7, 15 and 63 with at_most_one.
#[pyfunction]
#[pyo3(signature = (*, size=None, number=Whole(9), at_most_one=false, seed=None, title=None, paper="A4", language="en"))]
#[pyo3(
    text_signature = "(*, size=None, number=9, at_most_one=False, seed=None, title=None, paper='A4', language='en')"
)]
#[expect(clippy::too_many_arguments, reason = "they are Python's keywords")]
pub(crate) fn handout(
    py: Python,
    size: Option<&Any>,
    number: Whole<usize>,
    at_most_one: bool,
    seed: Option<Whole<u64>>,
    title: Option<String>,
    paper: &str,
    language: &str,
) -> PyResult<Vec<u8>> {
    let language: Language = word(language)?;
    let mut handout = Handout::default();
    if let Some(size) = size {
        handout.sizes = sizes(size)?;
    }
    handout.exercises = number.0;
    handout.at_most_one = at_most_one;
    handout.seed = convert::seed(py, seed)?;
    handout.title = title;
    handout.paper = word(paper)?;
    py.detach(|| handout.pdf_in(&language)).or_raise()
}

/// One size, or several.
fn sizes(given: &Any) -> PyResult<Vec<u64>> {
    let size = |size: &Any| size.extract().map(|Whole(coins)| coins);
    match given.try_iter() {
        Ok(items) => items.map(|item| size(&item?)).collect(),
        Err(_) => Ok(vec![size(given)?]),
    }
}
