//! What comes back from a search. Each part is turned into Python's values only when it is read.

use std::time::{Duration, Instant};

use exchequer::format::{Report, Style, read_answer};
use exchequer::{Limits, Naming, Route, Variation, draw};
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict};

use crate::convert::{Any, OrRaise, Reduced, by_calling, from_json, integer, message};
use crate::puzzle::Puzzle;
use crate::recent;
use crate::squares::{Shown, shown};

pub(crate) struct Solved {
    pub(crate) answer: exchequer::Answer,
    pub(crate) counts: Option<exchequer::Result<exchequer::Counts>>,
    pub(crate) time: Duration,
}

impl Solved {
    pub(crate) fn new(
        puzzle: &Puzzle,
        count: bool,
        limits: &Limits,
        began: Instant,
    ) -> exchequer::Result<Self> {
        let solved = recent::solve(&puzzle.problem, limits, began)?;
        let counts =
            (count && !puzzle.problem.is_forced()).then(|| exchequer::count(&solved, limits));
        Ok(Self { answer: solved.into_answer(), counts, time: began.elapsed() })
    }

    pub(crate) fn with_route(route: Route, began: Instant) -> Self {
        Self { answer: exchequer::Answer::Optimal(route), counts: None, time: began.elapsed() }
    }

    fn report(&self, naming: Naming) -> Report<'_> {
        Report::new(&self.answer).naming(naming).counts(self.counts.as_ref()).time(self.time)
    }
}

/// A bad puzzle in a batch.
pub(crate) struct Invalid {
    pub(crate) error: String,
    pub(crate) id: Option<Py<PyAny>>,
}

/// A route, and what is proven of it. A part that its status doesn't have is None.
#[pyclass(frozen, module = "exchequer")]
pub(crate) struct Answer(pub(crate) Result<(Puzzle, Solved), Invalid>);

impl Answer {
    fn solved(&self) -> Option<&Solved> {
        self.0.as_ref().ok().map(|parts| &parts.1)
    }

    fn naming(&self) -> Naming {
        self.0.as_ref().map_or(Naming::default(), |parts| parts.0.naming())
    }

    fn counts(&self) -> Option<&exchequer::Counts> {
        self.solved()?.counts.as_ref()?.as_ref().ok()
    }

    /// The route, if there is one and the puzzle is of that kind.
    fn route_in(&self, is_exercise: bool) -> Option<&Route> {
        let (puzzle, solved) = self.0.as_ref().ok()?;
        solved.answer.route().filter(|_| puzzle.problem.exercise().is_some() == is_exercise)
    }

    fn forced_route(&self) -> Option<&Route> {
        self.route_in(true).filter(|route| !route.keys().is_empty())
    }
}

#[pymethods]
impl Answer {
    /// "optimal" (proven), "feasible" (stopped early), "unreachable", "unknown" (stopped before any
    /// route was found) or, in a batch, "invalid".
    #[getter]
    fn status(&self) -> &'static str {
        self.solved().map_or("invalid", |solved| solved.answer.status())
    }

    #[getter]
    fn moves(&self) -> Option<u64> {
        self.solved()?.answer.moves()
    }

    /// No route has fewer moves.
    #[getter]
    fn lower_bound(&self) -> Option<u64> {
        self.solved()?.answer.lower_bound()
    }

    /// The treasures as they are collected.
    #[getter]
    fn order(&self) -> Option<Vec<Shown>> {
        Some(shown(self.solved()?.answer.route()?.order(), self.naming()))
    }

    /// A puzzle's squares, beginning with the start.
    #[getter]
    fn route(&self) -> Option<Vec<Shown>> {
        Some(shown(self.route_in(false)?.squares().iter().copied(), self.naming()))
    }

    /// An exercise's moves, such as "e7e8n".
    #[getter]
    fn uci(&self) -> Option<Vec<String>> {
        Some(self.route_in(true)?.steps().map(|step| step.uci()).collect())
    }

    /// An exercise's moves, such as "e8=N".
    #[getter]
    fn san(&self) -> Option<Vec<String>> {
        Some(self.route_in(true)?.steps().map(|step| step.to_string()).collect())
    }

    /// In a forced exercise, every first move that keeps the par, such as "a1a6".
    #[getter]
    fn keys(&self) -> Option<Vec<String>> {
        Some(self.forced_route()?.keys().iter().map(|key| key.uci()).collect())
    }

    /// In a forced exercise, each defence to the key with its answer, such as {"bxa6": "b7#"}.
    #[getter]
    fn variations<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyDict>>> {
        let pair = |line: &Variation| (line.defence.to_string(), line.answer.to_string());
        self.forced_route()
            .map(|route| route.variations().iter().map(pair).into_py_dict(py))
            .transpose()
    }

    /// Why there is no route.
    #[getter]
    fn reason(&self) -> Option<String> {
        let exchequer::Answer::Unreachable(why) = &self.solved()?.answer else { return None };
        Some(self.naming().renamed(&why.to_string()))
    }

    /// With count=True, the number of shortest routes.
    #[getter]
    fn routes<'py>(&self, py: Python<'py>) -> PyResult<Option<Any<'py>>> {
        self.counts().map(|counts| integer(py, &counts.routes)).transpose()
    }

    /// With count=True, the number of orders of the treasures that give a shortest route.
    #[getter]
    fn orders<'py>(&self, py: Python<'py>) -> PyResult<Option<Any<'py>>> {
        self.counts().and_then(|counts| Some(integer(py, counts.orders.as_ref()?))).transpose()
    }

    /// The limit that was in the way of counting.
    #[getter]
    fn count_error(&self) -> Option<String> {
        self.solved()?.counts.as_ref()?.as_ref().err().map(message)
    }

    /// Why a batch's puzzle is invalid.
    #[getter]
    fn error(&self) -> Option<&str> {
        self.0.as_ref().err().map(|fault| &*fault.error)
    }

    #[getter]
    fn id(&self) -> Option<&Py<PyAny>> {
        self.0.as_ref().map_or_else(|fault| fault.id.as_ref(), |parts| parts.0.id.as_ref())
    }

    /// The time of the library's own work.
    #[getter]
    fn seconds(&self) -> f64 {
        self.solved().map_or(0.0, |solved| solved.time.as_secs_f64())
    }

    #[getter]
    fn puzzle(&self, py: Python) -> Option<Puzzle> {
        self.0.as_ref().ok().map(|parts| parts.0.duplicate(py))
    }

    /// The answer as the command line's JSON has it, where the counts are strings.
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        let json = self.solved().map(|solved| from_json(py, &solved.report(self.naming()).json()));
        let keys = json.unwrap_or_else(|| Ok(PyDict::new(py).into_any()))?;
        keys.set_item("status", self.status())?;
        if let Some(error) = self.error() {
            keys.set_item("error", error)?;
        }
        if let Some(id) = self.id() {
            keys.set_item("id", id)?;
        }
        Ok(keys)
    }

    /// The diagram with the route.
    fn svg(&self) -> Option<String> {
        self.0
            .as_ref()
            .ok()
            .map(|(puzzle, solved)| draw::route_svg(&puzzle.problem, &solved.answer))
    }

    fn _repr_svg_(&self) -> Option<String> {
        self.svg()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py> {
        let parts = PyDict::new(py);
        let json = self.solved().map(|solved| solved.report(Naming::default()).json());
        parts.set_item("text", json.as_deref().or(self.error()))?;
        parts.set_item("puzzle", self.puzzle(py))?;
        parts.set_item("id", self.id())?;
        parts.set_item("nanoseconds", self.solved().map_or(0, |solved| solved.time.as_nanos()))?;
        by_calling(&["Answer", "_restore"], &parts)
    }

    /// The text is the answer's JSON or, with no puzzle, its error.
    #[staticmethod]
    fn _restore(
        py: Python,
        text: String,
        puzzle: Option<&Puzzle>,
        id: Option<Py<PyAny>>,
        nanoseconds: u64,
    ) -> PyResult<Self> {
        let Some(puzzle) = puzzle else { return Ok(Self(Err(Invalid { error: text, id }))) };
        let (answer, counts) = read_answer(&text, &puzzle.problem).or_raise()?;
        let solved = Solved { answer, counts, time: Duration::from_nanos(nanoseconds) };
        Ok(Self(Ok((puzzle.duplicate(py), solved))))
    }

    fn __str__(&self) -> String {
        match &self.0 {
            Ok((puzzle, solved)) => {
                let title = puzzle.title();
                solved
                    .report(self.naming())
                    .title(title.as_deref())
                    .text(&puzzle.problem, Style::Plain)
                    .trim_end()
                    .into()
            }
            Err(Invalid { error, .. }) => format!("Invalid: {error}"),
        }
    }

    fn __repr__(&self) -> String {
        let moves = self.moves().map(|moves| format!("moves={moves}"));
        let detail = moves.or_else(|| self.reason()).or_else(|| self.error().map(String::from));
        format!(
            "<Answer {}{}>",
            self.status(),
            detail.map_or(String::new(), |text| format!(": {text}"))
        )
    }
}
