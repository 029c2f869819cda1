//! Running a search without the GIL, under a time limit, and with an ear for Ctrl-C.

use std::cell::{Cell, RefCell};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use exchequer::Limits;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::convert::{OrRaise, Whole};

/// How often a search takes the GIL back, to run Python's signal handlers.
pub(crate) const PERIOD: Duration = Duration::from_millis(50);

thread_local! {
    /// When this thread is next due to look for signals, if Python is waiting on it.
    static DUE: Cell<Option<Instant>> = const { Cell::new(None) };
    /// What a signal handler raised.
    static RAISED: RefCell<Option<PyErr>> = const { RefCell::new(None) };
}

/// Whether a signal handler has raised an exception, which only the calling thread can learn.
pub(crate) fn is_interrupted() -> bool {
    if DUE.get().is_some_and(|due| Instant::now() >= due) {
        RAISED.set(Python::attach(|py| py.check_signals()).err());
        DUE.set(RAISED.with_borrow(Option::is_none).then(|| Instant::now() + PERIOD));
    }
    RAISED.with_borrow(Option::is_some)
}

/// Runs work that asks [`is_interrupted`] now and then. It is told when it began.
pub(crate) fn detached<T: Send>(py: Python, work: impl FnOnce(Instant) -> T + Send) -> PyResult<T> {
    let began = Instant::now();
    // A signal handler may itself call us.
    let outer = DUE.replace(Some(began + PERIOD));
    let result = py.detach(|| work(began));
    DUE.set(outer);
    RAISED.take().map_or(Ok(result), Err)
}

/// What the caller allows one puzzle.
#[derive(Clone, Copy)]
pub(crate) struct Effort {
    time: Option<Duration>,
    pub(crate) threads: usize,
}

impl Effort {
    pub(crate) fn new(seconds: Option<f64>, threads: usize) -> PyResult<Self> {
        if seconds.is_some_and(|seconds| seconds.is_nan() || seconds < 0.0) || threads == 0 {
            return Err(PyValueError::new_err(
                "time_limit must be 0 or more, and threads 1 or more",
            ));
        }
        let time = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        Ok(Self { time, threads })
    }

    /// On so many threads, or else one for each core.
    pub(crate) fn on_every_core(
        seconds: Option<f64>,
        threads: Option<Whole<usize>>,
    ) -> PyResult<Self> {
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        Self::new(seconds, threads.map_or_else(cores, |threads| threads.0))
    }

    /// The limits for a search that begins now.
    pub(crate) fn limits<'a>(self, stop: &'a (dyn Fn() -> bool + Sync)) -> Limits<'a> {
        let limits = Limits::default().threads(self.threads).stop_when(stop);
        self.time.map_or(limits, |time| limits.time(time))
    }
}

/// Runs work on any number of threads. It is given the test that they all should stop by.
pub(crate) fn shared<T: Send>(
    py: Python,
    work: impl FnOnce(&(dyn Fn() -> bool + Sync), Instant) -> T + Send,
) -> PyResult<T> {
    let flag = AtomicBool::new(false);
    let stop = || {
        if is_interrupted() {
            flag.store(true, Relaxed);
        }
        flag.load(Relaxed)
    };
    detached(py, |began| work(&stop, began))
}

/// Runs one search on one thread.
pub(crate) fn watched<T: Send>(
    py: Python,
    seconds: Option<f64>,
    search: impl FnOnce(&Limits) -> exchequer::Result<T> + Send,
) -> PyResult<T> {
    let effort = Effort::new(seconds, 1)?;
    detached(py, |_| search(&effort.limits(&is_interrupted)))?.or_raise()
}
