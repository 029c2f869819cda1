//! What the caller allows a search, and the fixed limits on input.

use std::fmt;
use std::time::{Duration, Instant};

use crate::error::errors;
use crate::message::messages;
use crate::{Error, Result};

/// The most files or ranks that a board may have.
pub(crate) const MAX_SIDE: u32 = 1_000_000_000;
/// The most squares of a board whose distances have to be searched (8192x8192).
pub(crate) const MAX_SEARCHED_SQUARES: u64 = 1 << 26;
/// The most treasures. Their distance matrix then takes 550 MiB.
pub(crate) const MAX_TREASURES: usize = 12_000;
/// The most moves in a route. Every length fits 24 bits, which the counting relies on.
pub(crate) const MAX_MOVES: u64 = 16_000_000;

messages! {
    /// What needs memory.
    #[derive(Copy)]
    pub(crate) enum Work {
        Counting => "counting",
        HoldingDistances => "holding the distances",
    }
}

errors! {
    enum LimitError {
        OutOfMemory { work: Work, mib: usize } => TooLarge("{work} needs over {mib} MiB of memory"),
    }
}

/// How far a search has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The length of the best route so far.
    pub moves: u64,
    /// No route is shorter than this.
    pub lower_bound: u64,
}

/// The time, threads and memory that a search may use, and who hears of its progress.
///
/// The default is one thread and no time limit. It reads no clock and starts no thread, so it
/// also runs on WebAssembly, where [`stop_when`](Self::stop_when) takes the place of a time limit.
///
/// ```
/// use std::time::Duration;
/// let limits = exchequer::Limits::default().time(Duration::from_secs(5)).threads(2);
/// ```
#[derive(Clone, Copy)]
#[doc(alias("timeout", "budget"))]
pub struct Limits<'a> {
    deadline: Option<Instant>,
    stop: Option<&'a (dyn Fn() -> bool + Sync)>,
    progress: Option<&'a (dyn Fn(Progress) + Sync)>,
    sweep: Option<&'a (dyn Fn(u64, u64) + Sync)>,
    census: Option<&'a (dyn Fn(u64, u64) + Sync)>,
    pub(crate) threads: usize,
    pub(crate) memory: usize,
}

impl Default for Limits<'_> {
    fn default() -> Self {
        Self {
            deadline: None,
            stop: None,
            progress: None,
            sweep: None,
            census: None,
            threads: 1,
            memory: Self::DEFAULT_MEMORY,
        }
    }
}

impl<'a> Limits<'a> {
    /// The bytes for the tables of a count or a state search, which keeps a process under 1 GiB.
    pub const DEFAULT_MEMORY: usize = 900 << 20;

    /// Stops when this much time has passed, counted from now.
    #[must_use]
    pub fn time(self, allowed: Duration) -> Self {
        Self { deadline: Instant::now().checked_add(allowed), ..self }
    }

    /// Stops soon after `stop` returns true. It is asked often, so keep it cheap.
    #[must_use]
    pub fn stop_when(self, stop: &'a (dyn Fn() -> bool + Sync)) -> Self {
        Self { stop: Some(stop), ..self }
    }

    /// Calls `listener` when a long search improves its route or its bound.
    #[must_use]
    pub fn on_progress(self, listener: &'a (dyn Fn(Progress) + Sync)) -> Self {
        Self { progress: Some(listener), ..self }
    }

    /// Calls `listener` with the squares done, and their total, as tours are counted.
    #[must_use]
    pub fn on_sweep(self, listener: &'a (dyn Fn(u64, u64) + Sync)) -> Self {
        Self { sweep: Some(listener), ..self }
    }

    /// Calls `listener` with the sets done, and their total, as a census is taken. Any of the
    /// threads may call it, and often.
    #[must_use]
    pub fn on_census(self, listener: &'a (dyn Fn(u64, u64) + Sync)) -> Self {
        Self { census: Some(listener), ..self }
    }

    /// Lets one puzzle use this many threads (1 to 256). Easy puzzles start none.
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: threads.clamp(1, 256), ..self }
    }

    /// Caps the tables of a count or of the search for solid treasures or an exercise. The
    /// default is 900 MiB.
    #[must_use]
    pub fn memory(self, bytes: usize) -> Self {
        Self { memory: bytes, ..self }
    }

    /// The same limits for a side calculation, whose progress is not the puzzle's.
    pub(crate) fn silent(self) -> Self {
        Self { progress: None, ..self }
    }

    pub(crate) fn expired(&self) -> bool {
        self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
            || self.stop.is_some_and(|stop| stop())
    }

    /// The time until the deadline, if there is one.
    pub(crate) fn time_left(&self) -> Option<Duration> {
        self.deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()))
    }

    /// An error once the limits have expired, for work that has no partial result.
    pub(crate) fn check(&self) -> Result<()> {
        if self.expired() { Err(Error::stopped()) } else { Ok(()) }
    }

    /// An error if tables of this size are more than `work` may use.
    pub(crate) fn check_memory(&self, bytes: usize, work: Work) -> Result<()> {
        if bytes <= self.memory { Ok(()) } else { Err(self.out_of_memory(work)) }
    }

    pub(crate) fn out_of_memory(&self, work: Work) -> Error {
        LimitError::OutOfMemory { work, mib: self.memory >> 20 }.into()
    }

    pub(crate) fn report(&self, moves: u64, lower_bound: u64) {
        if let Some(listener) = self.progress {
            listener(Progress { moves, lower_bound });
        }
    }

    pub(crate) fn report_sweep(&self, done: u64, total: u64) {
        if let Some(listener) = self.sweep {
            listener(done, total);
        }
    }

    pub(crate) fn report_census(&self, done: u64, total: u64) {
        if let Some(listener) = self.census {
            listener(done, total);
        }
    }

    /// Runs `work(0)` here and `work(1..)` on the other threads allowed, and waits for all.
    /// Worker 0 must be able to finish alone: a thread that the system refuses is done without.
    pub(crate) fn on_each_thread(&self, work: impl Fn(usize) + Sync) {
        if self.threads == 1 {
            return work(0);
        }
        std::thread::scope(|scope| {
            let work = &work;
            for worker in 1..self.threads {
                let _ = std::thread::Builder::new().spawn_scoped(scope, move || work(worker));
            }
            work(0);
        });
    }
}

impl fmt::Debug for Limits<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Limits")
            .field("deadline", &self.deadline)
            .field("threads", &self.threads)
            .field("memory", &self.memory)
            .finish_non_exhaustive()
    }
}

/// Locks a mutex of our own. A panic in another worker is a bug, which its scope reports.
pub(crate) fn lock<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}
