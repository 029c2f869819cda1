//! Watching over a search: Ctrl-C, and the progress line.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use exchequer::{Limits, Progress};
use signal_hook::consts::SIGINT;

use crate::io::lock;
use crate::io::messages::tell;
use crate::io::terminal::{can_redraw, styled};

/// What the user allows one puzzle.
#[derive(Clone, Copy)]
pub(crate) struct Effort {
    pub(crate) time: Duration,
    pub(crate) threads: usize,
}

impl Effort {
    /// The limits for a search that begins now.
    pub(crate) fn limits(self) -> Limits<'static> {
        Limits::default().time(self.time).threads(self.threads)
    }
}

/// Ctrl-C asks a search for its best so far. With no search under way, it ends the program.
pub(crate) struct Interrupt {
    pressed: Arc<AtomicBool>,
    idle: Arc<AtomicBool>,
    searches: Mutex<usize>,
}

impl Interrupt {
    pub(crate) fn catch() -> Self {
        let pressed = Arc::new(AtomicBool::new(false));
        let idle = Arc::new(AtomicBool::new(true));
        // Where a handler can't be set, Ctrl-C simply keeps its usual meaning.
        let _ = signal_hook::flag::register_conditional_default(SIGINT, idle.clone())
            .and_then(|_| signal_hook::flag::register(SIGINT, pressed.clone()));
        Self { pressed, idle, searches: Mutex::new(0) }
    }

    pub(crate) fn is_pressed(&self) -> bool {
        self.pressed.load(Relaxed)
    }

    /// Runs work that looks at [`is_pressed`](Self::is_pressed).
    pub(crate) fn during<T>(&self, work: impl FnOnce() -> T) -> T {
        let count = |change: isize| {
            let mut searches = lock(&self.searches);
            *searches = searches.saturating_add_signed(change);
            self.idle.store(*searches == 0, Relaxed);
        };
        count(1);
        let result = work();
        count(-1);
        result
    }
}

/// Runs a search under the user's limits, with a live line on a terminal if it takes a while.
pub(crate) fn watched<T>(effort: Effort, search: impl FnOnce(&Limits) -> T) -> T {
    let interrupt = Interrupt::catch();
    let line = can_redraw().then(|| Mutex::new(ProgressLine::new()));
    let with_line = |act: &dyn Fn(&mut ProgressLine)| {
        if let Some(line) = &line {
            act(&mut lock(line));
        }
    };
    let stop = || {
        with_line(&ProgressLine::redraw);
        interrupt.is_pressed()
    };
    let hear = |p: Progress| {
        with_line(&|line| line.state = format!("route {}, bound {}", p.moves, p.lower_bound))
    };
    let sweep = |done, total| with_line(&|line| line.state = format!("square {done} of {total}"));
    let census = |done, total| with_line(&|line| line.sets = Some((done, total)));
    let limits = effort.limits().stop_when(&stop);
    let limits = limits.on_progress(&hear).on_sweep(&sweep).on_census(&census);
    let result = interrupt.during(|| search(&limits));
    with_line(&|line| line.erase());
    result
}

/// Says how to ask for more, if a search that began then ran into its time limit.
pub(crate) fn note_time_limit(effort: Effort, began: Instant) {
    if began.elapsed() >= effort.time {
        let seconds = effort.time.as_secs_f64();
        tell(
            "note",
            &format!(
                "stopped at the limit of {seconds} s; allow more with --time-limit SECONDS, or none"
            ),
        );
    }
}

struct ProgressLine {
    began: Instant,
    /// When the line is next due, counted from `began`.
    due: Duration,
    state: String,
    /// The sets of a census that are done, and their total. They take the place of the state.
    sets: Option<(u64, u64)>,
}

impl ProgressLine {
    const DELAY: Duration = Duration::from_millis(300);
    const PERIOD: Duration = Duration::from_millis(100);
    const BAR_WIDTH: usize = 24;

    fn new() -> Self {
        Self { began: Instant::now(), due: Self::DELAY, state: "working".into(), sets: None }
    }

    fn redraw(&mut self) {
        let elapsed = self.began.elapsed();
        if elapsed < self.due {
            return;
        }
        self.due = elapsed + Self::PERIOD;
        if let Some((done, total)) = self.sets {
            self.state = Self::bar(done as f64 / total as f64);
        }
        Self::show(&format!("{}, {:.1} s (Ctrl-C stops)", self.state, elapsed.as_secs_f64()));
    }

    fn bar(share: f64) -> String {
        let filled = "█".repeat((share * Self::BAR_WIDTH as f64) as usize);
        format!("{filled:░<width$} {:.1}%", 100.0 * share, width = Self::BAR_WIDTH)
    }

    fn erase(&self) {
        if self.due > Self::DELAY {
            Self::show("");
        }
    }

    /// Goes back to the start of the line, writes the text, and clears what is left of the line.
    fn show(text: &str) {
        let _ = styled(io::stderr()).write_all(format!("\r{text}\x1b[K").as_bytes());
    }
}
