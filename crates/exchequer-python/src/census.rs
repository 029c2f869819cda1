//! The census of every set of treasures.

use std::collections::BTreeMap;

use exchequer::format::{Draft, Style};
use exchequer::{Problem, draw};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList};

use crate::convert::{self, Any, OrRaise, Reduced, Whole};
use crate::keys::Keys;
use crate::puzzle::Puzzle;
use crate::watch::{Effort, shared};

/// Solves every set of so many treasures, on so many threads or else on every core.
///
/// The first argument, or treasures, is their number; the rules are given as for Puzzle. Given a
/// whole puzzle, it takes sets of that size. With sample, it solves only so many, drawn at random.
#[pyfunction]
#[pyo3(signature = (
    puzzle=None, /, *, sample=None, seed=None, examples=Whole(10), time_limit=600.0, threads=None,
    **keys
))]
#[pyo3(text_signature = "(puzzle=None, /, *, sample=None, seed=None, examples=10, \
                         time_limit=600.0, threads=None, **keys)")]
#[expect(clippy::too_many_arguments, reason = "they are Python's keywords")]
pub(crate) fn census(
    py: Python,
    puzzle: Option<&Any>,
    sample: Option<Whole<u64>>,
    seed: Option<Whole<u64>>,
    examples: Whole<usize>,
    time_limit: Option<f64>,
    threads: Option<Whole<usize>>,
    keys: Option<&Keys>,
) -> PyResult<Census> {
    let (model, size) = model_and_size(py, puzzle, keys)?;
    let mut census = exchequer::census::Census::new(model.of_one_piece()?).examples(examples.0);
    if let Some(size) = size {
        census = census.treasures(size);
    }
    if let Some(size) = sample {
        census = census.sample(size.0, convert::seed(py, seed)?);
    }
    let effort = Effort::on_every_core(time_limit, threads)?;
    let histogram = shared(py, |stop, _| census.take(&effort.limits(stop)))?.or_raise()?;

    let example = |puzzle| {
        let mut draft = Draft::from(&Problem::Puzzle(puzzle));
        draft.coords = model.naming().coords();
        draft.par = histogram.hardest();
        Py::new(py, Puzzle::drafted(draft)?)
    };
    Ok(Census {
        sets: histogram.sets(),
        sample: histogram.sample(),
        counts: histogram.counts().clone(),
        impossible: histogram.impossible(),
        par: histogram.par(),
        examples: histogram.puzzles().map(example).collect::<PyResult<_>>()?,
        text: model.naming().census_text(&histogram, Style::Plain),
        picture: draw::histogram_svg(&histogram),
    })
}

/// A number in place of the treasures is the size of a set.
fn model_and_size(
    py: Python,
    puzzle: Option<&Any>,
    keys: Option<&Keys>,
) -> PyResult<(Puzzle, Option<usize>)> {
    let keys = keys.map_or(Ok(PyDict::new(py)), Keys::copy)?;
    let is_number =
        |given: &Any| given.hasattr("__index__").is_ok_and(|has| has) && given.len().is_err();
    let (source, size) = match puzzle {
        Some(size) if is_number(size) => (None, Some(size.clone())),
        source => (source, keys.get_item("treasures")?.filter(is_number)),
    };
    if size.is_some() {
        keys.set_item("treasures", PyList::empty(py))?;
    }
    let size = size.map(|size| size.extract::<Whole<usize>>()).transpose()?;
    Ok((Puzzle::new(py, source, Some(&keys))?, size.map(|size| size.0)))
}

/// How many sets of treasures need each number of moves, and the hardest of them.
#[pyclass(frozen, module = "exchequer")]
pub(crate) struct Census {
    /// How many sets there are, whether or not all were solved.
    #[pyo3(get)]
    sets: u64,
    /// How many were drawn, if this is a sample. All else is then of those alone.
    #[pyo3(get)]
    sample: Option<u64>,
    /// From a number of moves to the sets that need so many.
    #[pyo3(get)]
    counts: BTreeMap<u64, u64>,
    /// The sets that have no route.
    #[pyo3(get)]
    impossible: u64,
    /// The moves that the given puzzle needs, if there was one.
    #[pyo3(get)]
    par: Option<u64>,
    /// Puzzles that need the most moves.
    #[pyo3(get)]
    examples: Vec<Py<Puzzle>>,
    text: String,
    picture: String,
}

type Figures = (u64, Option<u64>, BTreeMap<u64, u64>, u64, Option<u64>);

#[pymethods]
impl Census {
    /// The most moves that a set needs, unless none has a route.
    #[getter]
    fn hardest(&self) -> Option<u64> {
        self.counts.keys().next_back().copied()
    }

    /// The histogram.
    fn svg(&self) -> &str {
        &self.picture
    }

    fn _repr_svg_(&self) -> &str {
        &self.picture
    }

    #[staticmethod]
    fn _restore(
        figures: Figures,
        examples: Vec<Py<Puzzle>>,
        text: String,
        picture: String,
    ) -> Self {
        let (sets, sample, counts, impossible, par) = figures;
        Self { sets, sample, counts, impossible, par, examples, text, picture }
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py> {
        let figures = (self.sets, self.sample, &self.counts, self.impossible, self.par);
        let parts = (figures, &self.examples, &self.text, &self.picture);
        Ok((py.get_type::<Self>().getattr("_restore")?, parts.into_pyobject(py)?))
    }

    fn __repr__(&self) -> String {
        format!("<Census: {}>", self.text.lines().next().unwrap_or_default())
    }

    fn __str__(&self) -> &str {
        &self.text
    }
}
