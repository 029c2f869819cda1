//! Making and checking certificates.

use std::time::Instant;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyMapping};

use crate::answer::{Answer, Solved};
use crate::convert::{Any, Reduced, text, wrong_type};
use crate::keys::Keys;
use crate::puzzle::Puzzle;
use crate::watch::{detached, watched};

/// A certificate, as one line of JSON: a route, and the proof that none is shorter.
///
/// It takes an Answer, or a puzzle given as for Puzzle. The time limit is for solving, and then
/// afresh for the certificate. Where none can be made, it raises ValueError.
#[pyfunction]
#[pyo3(signature = (puzzle=None, /, *, time_limit=60.0, **keys))]
pub(crate) fn certify(
    py: Python,
    puzzle: Option<&Any>,
    time_limit: Option<f64>,
    keys: Option<&Keys>,
) -> PyResult<String> {
    let (puzzle, answer) = answered(py, puzzle, time_limit, keys)?;
    watched(py, time_limit, |limits| exchequer::certify(&puzzle.problem, &answer, limits))
        .map(|certificate| certificate.to_string())
}

/// An Answer's puzzle and route, or else a puzzle and its solution.
pub(crate) fn answered(
    py: Python,
    puzzle: Option<&Any>,
    time_limit: Option<f64>,
    keys: Option<&Keys>,
) -> PyResult<(Puzzle, exchequer::Answer)> {
    let given = puzzle.and_then(|given| given.cast::<Answer>().ok());
    let (puzzle, known) = match given.map(|answer| &answer.get().0) {
        None => (Puzzle::new(py, puzzle, keys)?, None),
        Some(_) if keys.is_some() => {
            return Err(PyValueError::new_err("an answer's puzzle can't be changed"));
        }
        Some(Err(invalid)) => return Err(PyValueError::new_err(invalid.error.clone())),
        // Without a route there is nothing to keep, and a pickle has lost what is out of reach.
        Some(Ok((puzzle, Solved { answer, .. }))) => {
            (puzzle.duplicate(py), answer.route().map(|_| answer.clone()))
        }
    };
    let solve = |limits: &exchequer::Limits| Solved::new(&puzzle, false, limits, Instant::now());
    let answer = match known {
        Some(answer) => answer,
        None => watched(py, time_limit, solve)?.answer,
    };
    Ok((puzzle, answer))
}

/// Checks a certificate, as text or a dict, with a checker that shares no code with the solver.
///
/// A false one gives a false Verification. One that can't be read raises ValueError.
#[pyfunction]
#[pyo3(signature = (certificate, /))]
pub(crate) fn verify(py: Python, certificate: &Any) -> PyResult<Verification> {
    let json = match certificate.cast::<PyMapping>() {
        Ok(keys) => {
            let keys = py.get_type::<PyDict>().call1((keys,))?;
            py.import("json")?.call_method1("dumps", (keys,))?
        }
        Err(_) => certificate.clone(),
    };
    let json = text(&json).map_err(|_| wrong_type(certificate, "a string or a dict"))?;
    let found = detached(py, |_| exchequer::verify(json))?;
    match found.error() {
        Some(error) if !found.is_false() => Err(PyValueError::new_err(error.to_owned())),
        error => Ok(Verification {
            moves: found.moves(),
            lower_bound: found.lower_bound(),
            error: error.map(String::from),
            text: found.to_string(),
        }),
    }
}

/// What a certificate proves. It is true if the certificate is valid.
#[pyclass(frozen, module = "exchequer")]
pub(crate) struct Verification {
    /// The length of its route.
    #[pyo3(get)]
    moves: Option<u64>,
    /// No route has fewer moves. If a valid certificate has None, there is no route.
    #[pyo3(get)]
    lower_bound: Option<u64>,
    /// The rule that it breaks, and where.
    #[pyo3(get)]
    error: Option<String>,
    text: String,
}

#[pymethods]
impl Verification {
    #[getter]
    fn valid(&self) -> bool {
        self.error.is_none()
    }

    #[staticmethod]
    fn _restore(parts: (Option<u64>, Option<u64>, Option<String>), text: String) -> Self {
        Self { moves: parts.0, lower_bound: parts.1, error: parts.2, text }
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py> {
        let parts = ((self.moves, self.lower_bound, &self.error), &self.text);
        Ok((py.get_type::<Self>().getattr("_restore")?, parts.into_pyobject(py)?))
    }

    fn __bool__(&self) -> bool {
        self.valid()
    }

    fn __repr__(&self) -> String {
        format!("<{}>", self.text)
    }

    fn __str__(&self) -> &str {
        &self.text
    }
}
