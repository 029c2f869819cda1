//! Breadth-first search for a slider over [runs](super::runs), from up to 64 squares at once.
//!
//! The first move is along a run through the start, and each further one is along a run that crosses
//! the last. A small level walks its runs. A large one is a plane sweep, which costs the logarithm of
//! the board's side for each run, however long that is.
//!
//! Source: Then and others, "The more the merrier: efficient multi-source graph traversal" (2014).

use super::row::Row;
use super::runs::{Meeting, Runs};
use super::segment_tree::SegmentTree;
use super::unreached::UNREACHED;
use crate::base::bits::ones;
use crate::{Board, Limits, Result, Square};

/// The squares that one search can start from: a bit of a word for each.
pub(super) const SOURCES: usize = 64;
/// A sweep takes about as long, for each run, as walking so many squares.
const SQUARES_PER_RUN: usize = 2;
const RUNS_BETWEEN_CHECKS: usize = 64;

/// A search in progress. It can be started again at a cost that depends on what it covered.
pub(super) struct Slides<'a> {
    runs: &'a Runs,
    /// For each run, the sources that have reached it, and those that do in the level being built.
    seen: Vec<u64>,
    arriving: Vec<u64>,
    /// The level at which each run was first reached.
    levels: Vec<u32>,
    touched: Vec<u32>,
    /// The runs that gained a source in the newest level, and in the one being built.
    frontier: Vec<u32>,
    next: Vec<u32>,
    /// Those that are still spreading.
    sources: u64,
    level: u32,
    origin: Square,
}

impl<'a> Slides<'a> {
    pub(super) fn new(runs: &'a Runs) -> Self {
        let count = runs.all.len();
        Self {
            runs,
            seen: vec![0; count],
            arriving: vec![0; count],
            levels: vec![UNREACHED; count],
            touched: Vec::new(),
            frontier: Vec::new(),
            next: Vec::new(),
            sources: 0,
            level: 0,
            origin: Square::new(0, 0),
        }
    }

    /// See [`Surveyor::measure_rows`](super::Surveyor::measure_rows).
    pub(super) fn measure(
        &mut self,
        rows: &mut [Row],
        targets: &[Square],
        enough: usize,
        limits: &Limits,
    ) -> Result<()> {
        for row in rows.iter_mut() {
            row.moves.fill(UNREACHED);
            *row.radius = UNREACHED;
        }
        self.start(&rows.iter().map(|row| row.from).collect::<Vec<_>>());
        let through: Vec<usize> = targets.iter().flat_map(|&to| self.runs.through(to)).collect();
        let mut missing = vec![self.sources; targets.len()];
        let mut counts = [0; SOURCES];
        loop {
            for (target, runs) in through.chunks(self.runs.families.len()).enumerate() {
                let found = runs.iter().fold(0, |all, &run| all | self.seen[run]) & missing[target];
                missing[target] ^= found;
                for source in ones(found) {
                    let is_there = rows[source].from == targets[target];
                    rows[source].moves[target] = if is_there { 0 } else { self.level };
                    counts[source] += 1;
                }
            }
            for source in ones(self.sources).filter(|&at| counts[at] >= enough.min(targets.len())) {
                self.sources ^= 1 << source;
                if counts[source] < targets.len() {
                    *rows[source].radius = self.level;
                }
            }
            if self.sources == 0 || !self.advance(limits)? {
                return Ok(());
            }
        }
    }

    /// Spreads from a square until it has found a nearest of the targets, and returns its place.
    pub(super) fn nearest(
        &mut self,
        from: Square,
        targets: &[Square],
        limits: &Limits,
    ) -> Result<Option<usize>> {
        self.start(&[from]);
        loop {
            let found = targets.iter().position(|&to| self.distance(to) != UNREACHED);
            if found.is_some() {
                return Ok(found);
            }
            // The second level is the first that is costly, and a short route seldom needs more.
            if self.level == 1
                && let Some((at, corner)) = (targets.iter().enumerate())
                    .find_map(|(at, &to)| Some((at, self.runs.corner(from, to)?)))
            {
                self.runs.through(corner).for_each(|run| self.reach(run, 1));
                self.settle();
                return Ok(Some(at));
            }
            if !self.advance(limits)? {
                return Ok(None);
            }
        }
    }

    /// See [`Surveyor::nearest_first`](super::Surveyor::nearest_first).
    pub(super) fn nearest_first(
        &mut self,
        mut from: Square,
        targets: &[Square],
        limits: &Limits,
    ) -> Result<Vec<Square>> {
        let mut order = targets.to_vec();
        for done in 0..order.len() {
            limits.check()?;
            let nearest = self.nearest(from, &order[done..], limits)?.unwrap_or(0);
            order.swap(done, done + nearest);
            from = order[done];
        }
        Ok(order)
    }

    /// The distance from a square to every other, rank by rank.
    pub(super) fn table(
        &mut self,
        board: &Board,
        from: Square,
        limits: &Limits,
    ) -> Result<Vec<u32>> {
        self.start(&[from]);
        while self.advance(limits)? {}
        let mut table = vec![UNREACHED; board.area() as usize];
        for family in &self.runs.families {
            for run in family.runs() {
                if run % RUNS_BETWEEN_CHECKS == 0 {
                    limits.check()?;
                }
                for index in self.runs.squares(family, run).map(|square| board.index(square)) {
                    table[index] = table[index].min(self.levels[run]);
                }
            }
        }
        table[board.index(from)] = 0;
        Ok(table)
    }

    /// After a search from one square, the moves to a free square that it reached.
    pub(super) fn distance(&self, to: Square) -> u32 {
        let levels = self.runs.through(to).map(|run| self.levels[run]);
        if to == self.origin { 0 } else { levels.min().unwrap_or(UNREACHED) }
    }

    /// After a search from one square, the next square on a shortest path back to it.
    pub(super) fn step_back(&self, from: Square) -> Option<Square> {
        let run = self.runs.through(from).min_by_key(|&run| self.levels[run])?;
        let is_nearer = |&(other, _): &(usize, Square)| self.levels[other] < self.levels[run];
        match self.levels[run] {
            1 => Some(self.origin),
            2 => self.runs.corner(from, self.origin),
            _ => self.runs.crossings(run).find(is_nearer).map(|crossing| crossing.1),
        }
    }

    fn start(&mut self, sources: &[Square]) {
        // A search that was stopped may have left a level half built.
        self.next.drain(..).for_each(|run| self.arriving[run as usize] = 0);
        for run in self.touched.drain(..) {
            self.seen[run as usize] = 0;
            self.levels[run as usize] = UNREACHED;
        }
        self.sources = 0;
        self.level = 0;
        for (source, &square) in sources.iter().enumerate() {
            self.origin = square;
            self.sources |= 1 << source;
            self.runs.through(square).for_each(|run| self.reach(run, 1 << source));
        }
        self.settle();
    }

    /// Finds the runs one move further. Returns false if there are none.
    fn advance(&mut self, limits: &Limits) -> Result<bool> {
        let runs = self.runs;
        let lengths = self.frontier.iter().map(|&run| runs.all[run as usize].length() as usize);
        if lengths.sum::<usize>() > SQUARES_PER_RUN * runs.all.len() {
            for meeting in &runs.meetings {
                limits.check()?;
                self.sweep(meeting);
            }
        } else {
            for at in 0..self.frontier.len() {
                if at % RUNS_BETWEEN_CHECKS == 0 {
                    limits.check()?;
                }
                let run = self.frontier[at] as usize;
                let sources = self.seen[run] & self.sources;
                if sources != 0 {
                    runs.crossings(run).for_each(|(other, _)| self.reach(other, sources));
                }
            }
        }
        self.settle();
        Ok(!self.frontier.is_empty())
    }

    /// Gives each run of one family the sources of the other's runs that cross it. Those are, on each
    /// line that it crosses, the last to have begun.
    fn sweep(&mut self, meeting: &Meeting) {
        let runs = self.runs;
        let [family, other] = meeting.families.map(|family| &runs.families[family]);
        // A diagonal crosses only every second one of the other slant, so those are put together.
        let is_sparse = other.pace(family).abs() == 2;
        let half = other.lines().div_ceil(2);
        let leaf = |line: usize| if is_sparse { line / 2 + line % 2 * half } else { line };
        let mut tree = SegmentTree::new(other.lines(), family.mean_length());
        let mut met = 0;
        for line in 0..family.lines() {
            for &(run, own_line) in meeting.begun_on(line) {
                met |= self.seen[run as usize];
                tree.set(leaf(own_line as usize), self.seen[run as usize]);
            }
            for run in family.runs_on(line) {
                if met & self.sources & !(self.seen[run] | self.arriving[run]) != 0 {
                    self.reach(run, tree.union(runs.lines_across(other, run).map(leaf)));
                }
            }
        }
    }

    #[inline]
    fn reach(&mut self, run: usize, sources: u64) {
        let fresh = sources & self.sources & !self.seen[run];
        if fresh != 0 {
            if self.arriving[run] == 0 {
                self.next.push(run as u32);
            }
            self.arriving[run] |= fresh;
        }
    }

    /// Makes the level that was being built the newest.
    fn settle(&mut self) {
        self.level += 1;
        for run in self.next.iter().map(|&run| run as usize) {
            if self.seen[run] == 0 {
                self.touched.push(run as u32);
                self.levels[run] = self.level;
            }
            self.seen[run] |= std::mem::take(&mut self.arriving[run]);
        }
        std::mem::swap(&mut self.frontier, &mut self.next);
        self.next.clear();
    }
}
