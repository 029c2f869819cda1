//! Solving, counting, listing and checking.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock, PoisonError, mpsc};
use std::time::Instant;

use exchequer::Language;
use exchequer::format::{Splitter, is_blank};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyMapping, PyString};

use crate::answer::{Answer, Invalid, Solved};
use crate::convert::{self, Any, OrRaise, Whole, message, text, wrong_type};
use crate::keys::Keys;
use crate::puzzle::Puzzle;
use crate::recent::recall;
use crate::results::{Counts, Verdict};
use crate::squares::Given;
use crate::watch::{Effort, PERIOD, detached, is_interrupted, shared, watched};

/// Finds a shortest route, and proves it.
///
/// The puzzle is given as for Puzzle. At the time limit, in seconds or None, the answer is the best
/// route so far with its lower bound.
#[pyfunction]
#[pyo3(signature = (puzzle=None, /, *, count=false, time_limit=60.0, threads=Whole(1), **keys))]
#[pyo3(text_signature = "(puzzle=None, /, *, count=False, time_limit=60.0, threads=1, **keys)")]
pub(crate) fn route(
    py: Python,
    puzzle: Option<&Any>,
    count: bool,
    time_limit: Option<f64>,
    threads: Whole<usize>,
    keys: Option<&Keys>,
) -> PyResult<Answer> {
    let puzzle = Puzzle::new(py, puzzle, keys)?;
    let effort = Effort::new(time_limit, threads.0)?;
    let solved =
        shared(py, |stop, began| Solved::new(&puzzle, count, &effort.limits(stop), began))?;
    Ok(Answer(Ok((puzzle, solved.or_raise()?))))
}

/// Answers each puzzle, in order, on so many threads or else on every core.
///
/// A bad puzzle gets the status "invalid", and costs no other. Blank strings are skipped, so the
/// puzzles may be an open file: lines of JSON, FEN, EPD or links, or games in PGN. The time limit is
/// for each.
#[pyfunction]
#[pyo3(signature = (puzzles, /, *, count=false, time_limit=60.0, threads=None))]
pub(crate) fn batch(
    py: Python,
    puzzles: &Any,
    count: bool,
    time_limit: Option<f64>,
    threads: Option<Whole<usize>>,
) -> PyResult<Vec<Answer>> {
    let threads = Effort::on_every_core(None, threads)?.threads;
    let effort = Effort::new(time_limit, 1)?;
    let read = |item: Any| match Puzzle::new(py, Some(&item), None) {
        Err(error)
            if error.is_instance_of::<PyValueError>(py)
                || error.is_instance_of::<PyTypeError>(py) =>
        {
            Ok(Err(Invalid { error: error.value(py).to_string(), id: id_of(&item) }))
        }
        puzzle => puzzle.map(Ok),
    };
    let puzzles = each_puzzle(puzzles)?.into_iter().map(read).collect::<PyResult<Vec<_>>>()?;

    let solved: Vec<_> = puzzles.iter().map(|_| OnceLock::new()).collect();
    let next = AtomicUsize::new(0);
    shared(py, |stop, _| {
        let work = || {
            let places = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
            for at in places.take_while(|&at| at < puzzles.len() && !stop()) {
                if let Ok(puzzle) = &puzzles[at] {
                    _ = solved[at].set(Solved::new(
                        puzzle,
                        count,
                        &effort.limits(stop),
                        Instant::now(),
                    ));
                }
            }
        };
        std::thread::scope(|scope| {
            let (alive, all_done) = mpsc::channel::<()>();
            for alive in std::iter::repeat_n(alive, threads.min(puzzles.len()).clamp(1, 256) - 1) {
                // A thread that the system refuses is done without.
                _ = std::thread::Builder::new().spawn_scoped(scope, || {
                    work();
                    drop(alive);
                });
            }
            work();
            // Only this thread can hear Ctrl-C, so it listens until the others have finished.
            while all_done.recv_timeout(PERIOD) == Err(mpsc::RecvTimeoutError::Timeout) {
                stop();
            }
        });
    })?;
    let answer = |(puzzle, solved): (Result<Puzzle, _>, OnceLock<_>)| {
        Answer(puzzle.and_then(|puzzle| {
            match solved.into_inner().unwrap_or_else(|| Err(exchequer::Error::stopped())) {
                Ok(solved) => Ok((puzzle, solved)),
                Err(error) => Err(Invalid { error: message(&error), id: puzzle.id }),
            }
        }))
    };
    Ok(puzzles.into_iter().zip(solved).map(answer).collect())
}

/// The items of an iterable, without blank lines, and with the lines of each game in PGN joined.
pub(crate) fn each_puzzle<'py>(puzzles: &Any<'py>) -> PyResult<Vec<Any<'py>>> {
    if puzzles.is_instance_of::<PyString>() || puzzles.cast::<PyMapping>().is_ok() {
        return Err(wrong_type(puzzles, "an iterable of puzzles"));
    }
    let py = puzzles.py();
    let string = |entry: &str| PyString::new(py, entry).into_any();
    let mut splitter = Splitter::default();
    let mut entries = Vec::new();
    for (number, item) in (1..).zip(puzzles.try_iter()?) {
        py.check_signals()?;
        let item = item?;
        let line = text(&item).ok().map(str::trim_end);
        match line.filter(|line| is_blank(line) || !line.contains(['\n', '\r'])) {
            Some(line) => splitter.push(number, line, |_, entry| entries.push(string(entry))),
            None => {
                splitter.finish(|_, entry| entries.push(string(entry)));
                entries.push(item);
            }
        }
    }
    splitter.finish(|_, entry| entries.push(string(entry)));
    Ok(entries)
}

/// The id of a puzzle that was refused, if it can be made out.
fn id_of(item: &Any) -> Option<Py<PyAny>> {
    let keys = text(item).and_then(|json| convert::from_json(item.py(), json));
    keys.as_ref().unwrap_or(item).get_item("id").ok().map(Bound::unbind)
}

/// Counts the shortest routes and orders of a puzzle, which is given as for Puzzle.
#[pyfunction]
#[pyo3(signature = (puzzle=None, /, *, time_limit=600.0, **keys))]
pub(crate) fn count(
    py: Python,
    puzzle: Option<&Any>,
    time_limit: Option<f64>,
    keys: Option<&Keys>,
) -> PyResult<Counts> {
    let problem = Puzzle::new(py, puzzle, keys)?.problem;
    let counts = watched(py, time_limit, |limits| match recall(&problem) {
        Some(solved) => exchequer::count(&*solved, limits),
        None => exchequer::count(&problem, limits),
    })?;
    Counts::of(py, &counts)
}

/// One of the shortest routes, each as likely as any other. A seed picks the same one anywhere.
#[pyfunction]
#[pyo3(signature = (puzzle=None, /, *, seed=None, time_limit=600.0, **keys))]
pub(crate) fn random_route(
    py: Python,
    puzzle: Option<&Any>,
    seed: Option<Whole<u64>>,
    time_limit: Option<f64>,
    keys: Option<&Keys>,
) -> PyResult<Answer> {
    let puzzle = Puzzle::new(py, puzzle, keys)?;
    let seed = convert::seed(py, seed)?;
    let began = Instant::now();
    let solved = watched(py, time_limit, |limits| {
        let drawn = match recall(&puzzle.problem) {
            Some(solved) => exchequer::random_route(&*solved, seed, limits),
            None => exchequer::random_route(&puzzle.problem, seed, limits),
        };
        match drawn? {
            Some(route) => Ok(Solved::with_route(route, began)),
            None => Solved::new(&puzzle, false, limits, began),
        }
    })?;
    Ok(Answer(Ok((puzzle, solved))))
}

/// The iterator of all_routes.
#[pyclass(frozen, module = "exchequer")]
pub(crate) struct Routes(Puzzle, Mutex<exchequer::Routes<'static>>);

#[pymethods]
impl Routes {
    fn __iter__(this: PyRef<Self>) -> PyRef<Self> {
        this
    }

    fn __next__(&self, py: Python) -> PyResult<Option<Answer>> {
        py.check_signals()?;
        let next = |began| {
            let route = self.1.lock().unwrap_or_else(PoisonError::into_inner).next();
            route.map(|route| route.map(|route| Solved::with_route(route, began)))
        };
        let solved = detached(py, next)?.transpose().or_raise()?;
        Ok(solved.map(|solved| Answer(Ok((self.0.duplicate(py), solved)))))
    }
}

/// Every shortest route, one at a time. The first comes at once, however many there are.
#[pyfunction]
#[pyo3(signature = (puzzle=None, /, **keys))]
pub(crate) fn all_routes(
    py: Python,
    puzzle: Option<&Any>,
    keys: Option<&Keys>,
) -> PyResult<Routes> {
    let puzzle = Puzzle::new(py, puzzle, keys)?;
    let limits = Effort::new(None, 1)?.limits(&is_interrupted);
    let routes = detached(py, |_| match recall(&puzzle.problem) {
        Some(solved) => exchequer::all_routes(&*solved, &limits),
        None => exchequer::all_routes(&puzzle.problem, &limits),
    });
    let routes = routes?.or_raise()?;
    Ok(Routes(puzzle, Mutex::new(routes)))
}

/// Replays moves on a puzzle, and compares them with the best.
///
/// The moves are a text such as "1. Nc7 2. Nxe6", or a list of squares, SAN, UCI or python-chess
/// moves. The puzzle is given as for Puzzle. The language, which is en, es, de, fr or ru, is that of
/// the verdict and of the pieces' letters in the moves.
#[pyfunction]
#[pyo3(signature = (moves, puzzle=None, /, *, language="en", time_limit=60.0, **keys))]
pub(crate) fn check(
    py: Python,
    moves: &Any,
    puzzle: Option<&Any>,
    language: &str,
    time_limit: Option<f64>,
    keys: Option<&Keys>,
) -> PyResult<Verdict> {
    let language: Language = convert::word(language)?;
    let puzzle = Puzzle::new(py, puzzle, keys)?;
    let problem = &puzzle.problem;
    let word = |item: Any| {
        Given::one(&item).map_or_else(|_| item.to_string(), |given| given.value.to_string())
    };
    let written = match text(moves) {
        Ok(written) => written.to_owned(),
        Err(_) => {
            moves.try_iter()?.map(|item| item.map(word)).collect::<PyResult<Vec<_>>>()?.join(" ")
        }
    };
    let attempt = puzzle.naming().read_route_in(&written, problem, language);
    let attempt = attempt.map_err(|error| convert::raised(&error, &language))?;
    let verdict = watched(py, time_limit, |limits| exchequer::check(problem, &attempt, limits))?;
    Ok(Verdict::of(&verdict, puzzle.naming(), language))
}
