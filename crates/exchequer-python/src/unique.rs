//! Making a puzzle's solution unique.

use exchequer::Uniqueness;
use pyo3::prelude::*;

use crate::convert::{Any, Reduced};
use crate::keys::Keys;
use crate::puzzle::Puzzle;
use crate::squares::shown;
use crate::watch::watched;

/// Adds the fewest holes so that a puzzle keeps its par and has exactly one shortest route.
///
/// The puzzle is given as for Puzzle. At the time limit it gives the fewest holes found so far.
#[pyfunction]
#[pyo3(signature = (puzzle=None, /, *, time_limit=60.0, **keys))]
pub(crate) fn unique(
    py: Python,
    puzzle: Option<&Any>,
    time_limit: Option<f64>,
    keys: Option<&Keys>,
) -> PyResult<Unique> {
    let given = Puzzle::new(py, puzzle, keys)?;
    let puzzle = given.of_one_piece()?;
    let found = watched(py, time_limit, |limits| exchequer::make_unique(puzzle, limits))?;
    let status = found.status().into();
    let text = given.naming().renamed(&found.summary().to_string());
    let Uniqueness::Found(unique) = found else {
        return Ok(Unique::_restore(status, (None, None, None), text));
    };
    let holed = Py::new(py, given.redrafted(py, unique.draft(&given.draft()?))?)?;
    let added = shown(unique.added, given.naming()).into_pyobject(py)?.unbind();
    Ok(Unique::_restore(status, (Some(holed), Some(added), Some(unique.lower_bound)), text))
}

/// The holes that leave a puzzle one shortest route, or why none will. It is true if they were found.
#[pyclass(frozen, module = "exchequer")]
pub(crate) struct Unique {
    /// "optimal" if the holes are proven fewest, "feasible" if they are not, or "impossible".
    #[pyo3(get)]
    status: String,
    /// The puzzle, with its old holes and the new.
    #[pyo3(get)]
    puzzle: Option<Py<Puzzle>>,
    /// The new holes.
    #[pyo3(get)]
    added: Option<Py<PyAny>>,
    /// Fewer holes than this won't do.
    #[pyo3(get)]
    lower_bound: Option<usize>,
    text: String,
}

type Finding = (Option<Py<Puzzle>>, Option<Py<PyAny>>, Option<usize>);

#[pymethods]
impl Unique {
    /// Why no holes will do.
    #[getter]
    fn reason(&self) -> Option<&str> {
        self.puzzle.is_none().then_some(&self.text)
    }

    #[staticmethod]
    fn _restore(status: String, finding: Finding, text: String) -> Self {
        let (puzzle, added, lower_bound) = finding;
        Self { status, puzzle, added, lower_bound, text }
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py> {
        let parts = (&self.status, (&self.puzzle, &self.added, self.lower_bound), &self.text);
        Ok((py.get_type::<Self>().getattr("_restore")?, parts.into_pyobject(py)?))
    }

    fn __bool__(&self) -> bool {
        self.puzzle.is_some()
    }

    fn __repr__(&self) -> String {
        format!("<{}>", self.text)
    }

    fn __str__(&self) -> &str {
        &self.text
    }
}
