//! What to say of a count that does not fit: before it starts, from counts that were measured, or
//! when it is stopped, from how its tables grew.
//!
//! A [sweep](super::sweep) takes the same memory on every machine. A board that holds a measured one
//! needs at least as much, since its frontier is as wide and has as long to grow. So does a count with
//! more ends that are free, since each may lie anywhere behind the frontier.

use super::Tour;
use crate::error::errors;
use crate::message::messages;
use crate::{Board, Error, Limits, Message, Result};

errors! {
    enum ReachError {
        Needs { board: Board, mib: usize, allowed: usize } => TooLarge(
            "counting these tours of {board} needs {mib} MiB of memory, and the limit is {allowed}",
        ),
        NeedsOver { board: Board, mib: usize, allowed: usize } => TooLarge(
            "counting these tours of {board} needs over {mib} MiB of memory, and the limit is \
             {allowed}",
        ),
        RanOut { allowed: usize, done: usize, squares: usize } => TooLarge(
            "counting these tours needs over {allowed} MiB of memory, which ran out after {done} of \
             the {squares} squares",
            "allow more with `memory` | make the board's shorter side shorter, since each line \
             multiplies the memory",
        ),
    }
}

messages! {
    enum Advice {
        Allow { mib: usize, fits: Board }
            => "allow that with `memory={mib}` | count on a board such as {fits}, which fits",
        Shrink { fits: Board } => "count on a board such as {fits}, which fits",
        ShrinkOrAllow { fits: Board, larger: Board, mib: usize }
            => "count on a board such as {fits}, which fits | on {larger} with `memory={mib}`",
        NoTime { cause: Message, advice: Message } => "more time would not do: {cause}; {advice}",
        StillGrowing { mib: usize, allowed: usize, done: usize, squares: usize }
            => "after {done} of the {squares} squares its tables take {mib} MiB and are still \
                growing, so more time will do only if they stay within {allowed} MiB",
    }
}

/// Two set ends leave fewer choices near them than a closed tour has, so their count is credited with
/// only this share of its memory.
const SET_ENDS_DIVISOR: usize = 4;
/// Tables below this share of the limit are too small to tell whether they will fit.
const TELLING_DIVISOR: usize = 64;

/// A count of the knight's tours of a plain board: the closed ones, or all open ones.
pub(super) struct Measured {
    pub(super) width: u32,
    pub(super) length: u32,
    pub(super) closed: bool,
    /// The whole MiB that its tables passed.
    pub(super) over: usize,
    /// Whether it was run to its end, and so fits in one more.
    is_finished: bool,
}

const fn measured(size: [u32; 2], closed: bool, over: usize, is_finished: bool) -> Measured {
    Measured { width: size[0], length: size[1], closed, over, is_finished }
}

/// Of each kind, in order of memory.
pub(super) const MEASURED: &[Measured] = &[
    measured([6, 6], true, 2, true),
    measured([6, 7], true, 35, true),
    measured([6, 8], true, 60, true),
    measured([6, 12], true, 73, true),
    measured([7, 8], true, 1123, true),
    measured([8, 8], true, 4096, false),
    measured([5, 8], false, 23, true),
    measured([6, 6], false, 60, true),
    measured([6, 7], false, 323, true),
    measured([6, 8], false, 598, true),
    measured([7, 7], false, 2500, false),
];

impl Measured {
    fn board(&self) -> Result<Board> {
        Board::new(self.width, self.length)
    }
}

/// An error if the count of a tour that is free of obstacles is known to need more memory than it has.
pub(super) fn require_fit(tour: &Tour, limits: &Limits) -> Result<()> {
    let (files, ranks) = (tour.board.files(), tour.board.ranks());
    let (width, length) = (files.min(ranks), files.max(ranks));
    let is_cycle = tour.closed && tour.end.is_none();
    let is_free = !tour.closed && tour.start.is_none();
    let is_held = |row: &&Measured| {
        tour.is_plain() && row.width <= width && row.length <= length && (row.closed || is_free)
    };
    let Some(floor) = MEASURED.iter().filter(is_held).max_by_key(|row| row.over) else {
        return Ok(());
    };
    let over = floor.over / if tour.ends().is_some() { SET_ENDS_DIVISOR } else { 1 };
    if (over as u64) << 20 < limits.memory as u64 || over == 0 {
        return Ok(());
    }

    let allowed = limits.memory >> 20;
    // With an end set, a count takes less than that of all open tours.
    let finished = || MEASURED.iter().filter(|row| row.is_finished && row.closed == is_cycle);
    let fits = finished().rfind(|row| row.over < allowed);
    let fits = fits.map_or_else(|| Board::new(3, 10), Measured::board)?;
    let is_same = (floor.width, floor.length) == (width, length)
        && if floor.closed { is_cycle } else { is_free };
    let board = tour.board.clone();
    let (cause, advice) = if is_same && floor.is_finished {
        let mib = over + 1;
        (ReachError::Needs { board, mib, allowed }, Advice::Allow { mib, fits })
    } else {
        let advice = match finished().next_back().filter(|row| row.over >= allowed) {
            Some(row) => Advice::ShrinkOrAllow { fits, larger: row.board()?, mib: row.over + 1 },
            None => Advice::Shrink { fits },
        };
        (ReachError::NeedsOver { board, mib: over, allowed }, advice)
    };
    Err(match limits.check() {
        Ok(()) => Error::from(cause).with_remedy(advice),
        Err(stop) => {
            stop.with_remedy(Advice::NoTime { cause: cause.into(), advice: advice.into() })
        }
    })
}

/// How far a sweep has come.
#[derive(Clone, Copy)]
pub(super) struct Stage {
    pub(super) done: usize,
    pub(super) squares: usize,
    /// Whether it has lately had more frontiers than ever before.
    pub(super) is_growing: bool,
}

impl Stage {
    /// An error if tables of this size are too large, or the time is up.
    pub(super) fn check(self, bytes: usize, limits: &Limits) -> Result<()> {
        let Self { done, squares, is_growing } = self;
        let (mib, allowed) = (bytes >> 20, limits.memory >> 20);
        if bytes > limits.memory {
            return Err(ReachError::RanOut { allowed, done, squares }.into());
        }
        limits.check().map_err(|stop| match is_growing && mib > allowed / TELLING_DIVISOR {
            true => stop.with_remedy(Advice::StillGrowing { mib, allowed, done, squares }),
            false => stop,
        })
    }
}
