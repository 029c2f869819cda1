//! The last slow solve, which a count, a draw or a listing of the same puzzle need not repeat.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use exchequer::{Limits, Problem, Solved};

/// A quicker solve is not worth a copy.
const SLOW: Duration = Duration::from_micros(200);

static LAST: Mutex<Option<Arc<Solved>>> = Mutex::new(None);

/// Solves a problem afresh, for a call that `began` just now.
pub(crate) fn solve(
    problem: &Problem,
    limits: &Limits,
    began: Instant,
) -> exchequer::Result<Solved> {
    let solved = Solved::new(problem.clone(), limits)?;
    if began.elapsed() > SLOW {
        *LAST.lock().unwrap_or_else(PoisonError::into_inner) = Some(Arc::new(solved.clone()));
    }
    Ok(solved)
}

/// The last slow solve, if it was of this problem.
pub(crate) fn recall(problem: &Problem) -> Option<Arc<Solved>> {
    let last = LAST.lock().unwrap_or_else(PoisonError::into_inner).clone();
    last.filter(|solved| solved.problem() == problem)
}
