//! Counts and verdicts. They hold Python's own values, so that pickle can carry them.

use exchequer::format::verdict_text_in;
use exchequer::{Fault, Language, Naming};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::convert::{Reduced, integer};

/// How many ways there are to solve a puzzle in the fewest moves.
#[pyclass(frozen, get_all, module = "exchequer")]
pub(crate) struct Counts {
    /// The distinct sequences of moves.
    routes: Py<PyAny>,
    /// The orders of the treasures; None for solid treasures and exercises.
    orders: Py<PyAny>,
}

impl Counts {
    pub(crate) fn of(py: Python, counts: &exchequer::Counts) -> PyResult<Self> {
        let orders = counts.orders.as_ref().map(|orders| integer(py, orders)).transpose()?;
        let orders = orders.map_or_else(|| py.None(), Bound::unbind);
        Ok(Self { routes: integer(py, &counts.routes)?.unbind(), orders })
    }
}

#[pymethods]
impl Counts {
    #[staticmethod]
    fn _restore(routes: Py<PyAny>, orders: Py<PyAny>) -> Self {
        Self { routes, orders }
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py> {
        let parts = PyTuple::new(py, [&self.routes, &self.orders])?;
        Ok((py.get_type::<Self>().getattr("_restore")?, parts))
    }

    fn __repr__(&self, py: Python) -> PyResult<String> {
        // Python refuses to print a very long integer, but not a Decimal.
        let decimal = py.import("decimal")?.getattr("Decimal")?;
        let digits = |count: &Py<PyAny>| match count.is_none(py) {
            true => Ok("None".into()),
            false => decimal.call1((count,)).map(|count| count.to_string()),
        };
        Ok(format!("<Counts: routes={}, orders={}>", digits(&self.routes)?, digits(&self.orders)?))
    }
}

/// The judgement on someone's route. It is true if the route is valid.
#[pyclass(frozen, module = "exchequer")]
pub(crate) struct Verdict {
    #[pyo3(get)]
    moves: u64,
    /// The length of a shortest route, if that is proven.
    #[pyo3(get)]
    best: Option<u64>,
    /// Why the route is not valid.
    #[pyo3(get)]
    error: Option<String>,
    /// The first move, from 1, that gave the optimum away.
    #[pyo3(get)]
    lost_at: Option<u64>,
    text: String,
}

impl Verdict {
    pub(crate) fn of(verdict: &exchequer::Verdict, naming: Naming, language: Language) -> Self {
        let error = |fault: &Fault| naming.renamed(&fault.message().translated(&language));
        let is_proven = matches!(verdict.best, exchequer::Answer::Optimal(_));
        Self {
            moves: verdict.moves,
            best: verdict.best.moves().filter(|_| is_proven),
            error: verdict.fault.as_ref().map(error),
            lost_at: verdict.slip.map(|slip| slip.number),
            text: naming.renamed(verdict_text_in(verdict, &language).trim_end()),
        }
    }
}

#[pymethods]
impl Verdict {
    /// Whether the route is legal and complete.
    #[getter]
    fn valid(&self) -> bool {
        self.error.is_none()
    }

    #[staticmethod]
    fn _restore(
        moves: u64,
        best: Option<u64>,
        error: Option<String>,
        lost_at: Option<u64>,
        text: String,
    ) -> Self {
        Self { moves, best, error, lost_at, text }
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py> {
        let parts = (self.moves, self.best, &self.error, self.lost_at, &self.text);
        Ok((py.get_type::<Self>().getattr("_restore")?, parts.into_pyobject(py)?))
    }

    fn __bool__(&self) -> bool {
        self.valid()
    }

    fn __str__(&self) -> &str {
        &self.text
    }

    fn __repr__(&self) -> String {
        format!("<Verdict: {}>", self.text.replace('\n', " "))
    }
}
