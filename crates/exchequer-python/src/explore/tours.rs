//! Finding, counting and checking tours.

use exchequer::format::{Style, read_tour};
use exchequer::tour::{Outcome, Verdict};
use exchequer::{End, draw};
use pyo3::prelude::*;
use pyo3::types::PyString;

use super::ground::{Ground, Keywords};
use crate::convert::{Any, OrRaise, Reduced, Whole, by_calling, integer};
use crate::squares::{Shown, shown, squares};
use crate::watch::watched;

/// What the search for a tour came to.
#[pyclass(frozen, module = "exchequer")]
pub(crate) struct Tour {
    ground: Ground,
    closed: bool,
    symmetric: bool,
    outcome: Outcome,
}

impl Tour {
    fn wanted(&self) -> exchequer::tour::Tour {
        self.ground.setup.tour(self.closed).symmetric(self.symmetric)
    }

    fn squares(&self) -> Option<&[exchequer::Square]> {
        if let Outcome::Found(squares) = &self.outcome { Some(squares) } else { None }
    }
}

#[pymethods]
impl Tour {
    /// "found", "impossible", or "unknown" at the time limit.
    #[getter]
    fn status(&self) -> &'static str {
        self.outcome.status()
    }

    /// Each free square once.
    #[getter]
    fn route(&self) -> Option<Vec<Shown>> {
        Some(shown(self.squares()?.iter().copied(), self.ground.naming))
    }

    /// Why there is none.
    #[getter]
    fn reason(&self) -> Option<String> {
        if let Outcome::Impossible(reason) = &self.outcome {
            Some(self.ground.naming.renamed(reason))
        } else {
            None
        }
    }

    /// The squares' numbers in rows from the top, with nothing for a blocked one; None with no tour.
    fn csv(&self) -> Option<String> {
        Some(self.wanted().csv(self.squares()?))
    }

    /// The board, numbered in the order of the tour.
    fn svg(&self) -> String {
        draw::tour_svg(&self.wanted(), &self.outcome)
    }

    fn _repr_svg_(&self) -> String {
        self.svg()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py> {
        let keywords = self.ground.keywords(py)?;
        let setup = &self.ground.setup;
        let end = if let End::At(end) = setup.end { Some(end.to_string()) } else { None };
        keywords.set_item("start", setup.start.map(|start| start.to_string()))?;
        keywords.set_item("end", end)?;
        keywords.set_item("closed", self.closed || setup.end == End::Start)?;
        keywords.set_item("symmetric", self.symmetric)?;
        keywords.set_item("outcome", (self.route(), self.reason()))?;
        by_calling(&["Tour", "_restore"], &keywords)
    }

    /// The outcome is the route and the reason.
    #[staticmethod]
    #[pyo3(signature = (board, piece, blocked, coords, start, closed, outcome, end=None, symmetric=false))]
    #[expect(clippy::too_many_arguments, reason = "each is a keyword")]
    fn _restore<'py>(
        board: &str,
        piece: Option<&str>,
        blocked: &Any<'py>,
        coords: Option<&str>,
        start: Option<&Any<'py>>,
        closed: bool,
        outcome: (Option<Any>, Option<String>),
        end: Option<&Any<'py>>,
        symmetric: bool,
    ) -> PyResult<Self> {
        let py = blocked.py();
        let (board, blocked) = (Some(board), Some(blocked));
        let keywords = Keywords { board, legend: None, piece, coords, blocked, start, end };
        let ground = Ground::of(py, keywords.draft()?)?;
        let outcome = match outcome {
            (Some(route), _) => Outcome::Found(squares(&route, ground.naming)?),
            (_, Some(reason)) => Outcome::Impossible(reason),
            _ => Outcome::Unknown,
        };
        Ok(Self { ground, closed, symmetric, outcome })
    }

    fn __repr__(&self) -> String {
        self.ground.naming.tour_text(&self.wanted(), &self.outcome, Style::Plain).trim_end().into()
    }
}

/// Finds a route that lands on every free square once. A closed one ends a move from its start.
///
/// The board is a size or a drawing, whose piece and start count unless keywords give them. A
/// symmetric tour looks the same after a half turn. Each seed gives another tour.
#[pyfunction]
#[pyo3(
    signature = (board="8x8", *, piece=None, blocked=None, coords=None, legend=None, start=None, end=None, closed=false, symmetric=false, seed=None, time_limit=60.0),
    text_signature = "(board='8x8', *, piece='knight', blocked=None, coords=None, legend=None, start=None, end=None, closed=False, symmetric=False, seed=None, time_limit=60.0)"
)]
#[expect(clippy::too_many_arguments, reason = "each is a keyword")]
pub(crate) fn tour<'py>(
    py: Python<'py>,
    board: &str,
    piece: Option<&str>,
    blocked: Option<&Any<'py>>,
    coords: Option<&str>,
    legend: Option<&str>,
    start: Option<&Any<'py>>,
    end: Option<&Any<'py>>,
    closed: bool,
    symmetric: bool,
    seed: Option<Whole<u64>>,
    time_limit: Option<f64>,
) -> PyResult<Tour> {
    let keywords = Keywords { board: Some(board), legend, piece, coords, blocked, start, end };
    let ground = Ground::of(py, keywords.draft()?)?;
    let mut wanted = ground.setup.tour(closed).symmetric(symmetric);
    if let Some(Whole(seed)) = seed {
        wanted = wanted.seed(seed);
    }
    let outcome = watched(py, time_limit, |limits| wanted.find(limits))?;
    Ok(Tour { ground, closed, symmetric, outcome })
}

/// Counts tours: closed ones once each, and open ones in each direction, unless an end is set.
#[pyfunction]
#[pyo3(
    signature = (board, *, piece=None, blocked=None, coords=None, legend=None, start=None, end=None, closed=false, time_limit=600.0),
    text_signature = "(board, *, piece='knight', blocked=None, coords=None, legend=None, start=None, end=None, closed=False, time_limit=600.0)"
)]
#[expect(clippy::too_many_arguments, reason = "each is a keyword")]
pub(crate) fn count_tours<'py>(
    py: Python<'py>,
    board: &str,
    piece: Option<&str>,
    blocked: Option<&Any<'py>>,
    coords: Option<&str>,
    legend: Option<&str>,
    start: Option<&Any<'py>>,
    end: Option<&Any<'py>>,
    closed: bool,
    time_limit: Option<f64>,
) -> PyResult<Any<'py>> {
    let keywords = Keywords { board: Some(board), legend, piece, coords, blocked, start, end };
    let tour = Ground::of(py, keywords.draft()?)?.setup.tour(closed);
    integer(py, &watched(py, time_limit, |limits| tour.count(limits))?)
}

/// What check_tour found. It is true if the tour is valid.
#[pyclass(frozen, module = "exchequer")]
pub(crate) struct TourVerdict {
    /// Whether its last square is a move away from its first.
    #[pyo3(get)]
    closed: bool,
    /// Whether it looks the same after a half turn.
    #[pyo3(get)]
    symmetric: bool,
    /// Where it first breaks.
    #[pyo3(get)]
    error: Option<String>,
    text: String,
}

#[pymethods]
impl TourVerdict {
    /// Whether it is a tour of the kind that was asked for.
    #[getter]
    fn valid(&self) -> bool {
        self.error.is_none()
    }

    fn __bool__(&self) -> bool {
        self.valid()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py> {
        let keywords = pyo3::types::PyDict::new(py);
        keywords.set_item("parts", (self.closed, self.symmetric, &self.error, &self.text))?;
        by_calling(&["TourVerdict", "_restore"], &keywords)
    }

    #[staticmethod]
    fn _restore(parts: (bool, bool, Option<String>, String)) -> Self {
        let (closed, symmetric, error, text) = parts;
        Self { closed, symmetric, error, text }
    }

    fn __repr__(&self) -> &str {
        self.text.trim_end()
    }
}

/// Says whether something is a tour, whether it closes, and where it first breaks.
///
/// It may be a list of squares, rows of numbers from 0 or 1 (with None on a blocked square), either
/// of those as text, or a Tour. With no board, it gives its own size. start, end, closed and
/// symmetric are what it must be.
#[pyfunction]
#[pyo3(signature = (tour, /, *, board=None, piece=None, blocked=None, coords=None, legend=None, start=None, end=None, closed=false, symmetric=false))]
#[expect(clippy::too_many_arguments, reason = "each is a keyword")]
pub(crate) fn check_tour<'py>(
    tour: &Any<'py>,
    board: Option<&str>,
    piece: Option<&str>,
    blocked: Option<&Any<'py>>,
    coords: Option<&str>,
    legend: Option<&str>,
    start: Option<&Any<'py>>,
    end: Option<&Any<'py>>,
    closed: bool,
    symmetric: bool,
) -> PyResult<TourVerdict> {
    let mut draft = Keywords { board, legend, piece, coords, blocked, start, end }.draft()?;
    let attempt = read_tour(&written(tour)?, &mut draft).or_raise()?;
    let Ground { setup, naming, .. } = Ground::of(tour.py(), draft)?;
    let wanted = setup.tour(closed).symmetric(symmetric);
    let verdict = wanted.check(&attempt).or_raise()?;
    let text = naming.tour_verdict_text(&wanted, &verdict, Style::Plain);
    let Verdict { error, closed, symmetric, .. } = verdict;
    let error = error.map(|error| naming.renamed(&error.to_string()));
    Ok(TourVerdict { closed, symmetric, error, text })
}

/// A tour as text that the library reads.
fn written(tour: &Any) -> PyResult<String> {
    if let Ok(text) = tour.cast::<PyString>() {
        return Ok(text.to_str()?.into());
    }
    if let Ok(found) = tour.cast::<Tour>() {
        let found = found.get();
        return Ok(found.wanted().json(&found.outcome, found.ground.coords));
    }
    let mut lines = Vec::new();
    for item in tour.try_iter()? {
        let item = item?;
        let is_row = !item.is_instance_of::<PyString>() && item.try_iter().is_ok();
        lines.push(if is_row {
            let cells = item.try_iter()?.map(|cell| Ok(cell?.str()?.to_string()));
            cells.collect::<PyResult<Vec<_>>>()?.join(",")
        } else {
            crate::squares::Given::one(&item)?.value.to_string()
        });
    }
    Ok(lines.join("\n"))
}
