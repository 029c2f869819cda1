//! Why no route is shorter.

use exchequer::draw;
use pyo3::prelude::*;

use crate::certificates::answered;
use crate::convert::{Any, Reduced};
use crate::keys::Keys;
use crate::watch::watched;

/// The simplest argument found that no route is shorter, checked as a certificate is.
///
/// It takes what certify takes. Where there is none, as for an exercise, it raises ValueError.
#[pyfunction]
#[pyo3(signature = (puzzle=None, /, *, time_limit=60.0, **keys))]
pub(crate) fn explain_route(
    py: Python,
    puzzle: Option<&Any>,
    time_limit: Option<f64>,
    keys: Option<&Keys>,
) -> PyResult<RouteExplanation> {
    let (puzzle, answer) = answered(py, puzzle, time_limit, keys)?;
    let why =
        watched(py, time_limit, |limits| exchequer::explain(&puzzle.problem, &answer, limits))?;
    Ok(RouteExplanation {
        lines: why.lines().iter().map(ToString::to_string).collect(),
        lower_bound: why.lower_bound(),
        complete: why.is_complete(),
        certificate: why.certificate().to_string(),
        picture: draw::argument_svg(&why),
    })
}

/// Why no route is shorter. It prints as sentences, and a notebook shows them with their picture.
#[pyclass(frozen, module = "exchequer")]
pub(crate) struct RouteExplanation {
    /// Its sentences.
    #[pyo3(get)]
    lines: Vec<String>,
    /// The moves that it shows a route needs, or None if it shows that there is no route.
    #[pyo3(get)]
    lower_bound: Option<u64>,
    /// Whether it shows that the route is shortest, or that there is none.
    #[pyo3(get)]
    complete: bool,
    /// The proof of its bound, for verify.
    #[pyo3(get)]
    certificate: String,
    picture: String,
}

#[pymethods]
impl RouteExplanation {
    /// The groups and tolls on the board, as SVG.
    fn svg(&self) -> &str {
        &self.picture
    }

    fn _repr_html_(&self, py: Python) -> PyResult<String> {
        let html = py.import("html")?;
        let item = |line| Ok(format!("<li>{}</li>", html.call_method1("escape", (line,))?));
        let items: String = self.lines.iter().map(item).collect::<PyResult<_>>()?;
        Ok(format!("<div>{}<ol>{items}</ol></div>", self.picture))
    }

    #[staticmethod]
    fn _restore(parts: (Vec<String>, Option<u64>, bool, String), picture: String) -> Self {
        let (lines, lower_bound, complete, certificate) = parts;
        Self { lines, lower_bound, complete, certificate, picture }
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py> {
        let parts = (&self.lines, self.lower_bound, self.complete, &self.certificate);
        Ok((py.get_type::<Self>().getattr("_restore")?, (parts, &self.picture).into_pyobject(py)?))
    }

    fn __repr__(&self) -> String {
        self.lines.join("\n")
    }
}
