//! Over every set of so many treasures: how many need each number of moves, and which are hardest.
//!
//! ```
//! use exchequer::{Board, Limits, Puzzle, census::Census};
//!
//! let knight_on_a8 = Puzzle::builder(Board::STANDARD).build()?;
//! let histogram = Census::new(&knight_on_a8).treasures(3).take(&Limits::default())?;
//! assert_eq!(histogram.sets(), 39_711);
//! assert_eq!(histogram.hardest(), Some(15));
//! assert_eq!(histogram.counts()[&15], 1);
//! # Ok::<(), exchequer::Error>(())
//! ```

mod batch;
mod histogram;
mod lanes;
mod sets;
mod table;
mod tally;
mod terrain;
#[cfg(test)]
mod tests;
pub(crate) mod words;

use std::sync::Mutex;

use fearless_simd::Level;
pub use histogram::Histogram;

use crate::base::simd;
use crate::error::errors;
use crate::limits::lock;
use crate::message::messages;
use crate::{Answer, Error, ErrorKind, Limits, Puzzle, Result, Square, solve};
use batch::Batch;
use lanes::Machine;
use sets::binomial;
use tally::{Meter, Tally};
use terrain::Terrain;
use words::grouped;

errors! {
    enum CensusError {
        NoTreasures => Invalid("a census needs a number of treasures, 1 or more"),
        ManyTreasures { treasures: usize, room: usize } => Invalid(
            "the board has room for {room#treasure}, not {treasures}",
            "ask for fewer, or use a larger board",
        ),
        ManySquares { squares: u64, most: usize } => TooLarge(
            "the board has {squares} free squares, and a census takes at most {most}",
            "use a smaller board, or block more squares",
        ),
        Ordered => Invalid("a census counts sets of treasures, which have no order", "drop `ordered`"),
        EmptySample => Invalid("a sample needs 1 set or more"),
        ManySets { sets: String, time: String } => TooLarge(
            "{sets} sets are too many: they would take {time} or more",
            "draw some at random with `sample=100000`",
        ),
        LargeSample { sets: String, time: String } => TooLarge(
            "a sample of {sets} sets is too large: it would take {time} or more",
            "draw fewer",
        ),
    }
}

messages! {
    enum CensusRemedy {
        SampleOrWait
            => "draw some at random with `sample=100000` | allow more time with `time_limit`",
    }
}

/// The hardest sets that are kept unless more are asked for.
const DEFAULT_EXAMPLES: usize = 10;
/// A census that may end within this many seconds is always begun.
const ALWAYS_TRIED: f64 = 600.0;
/// One that can't end within this many, a week, never is.
const NEVER_TRIED: f64 = 7.0 * 86_400.0;
/// About the least time for a puzzle that [`solve`] takes by itself, on a fast core.
const SECONDS_PER_SOLVE: f64 = 2e-6;

/// Which sets of treasures to solve, and by what rules.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Census {
    pub(crate) puzzle: Puzzle,
    pub(crate) treasures: usize,
    pub(crate) sample: Option<Sample>,
    examples: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sample {
    pub(crate) size: u64,
    pub(crate) seed: u64,
}

impl Census {
    /// Every puzzle like this one: with its board, piece, start, end and number of treasures. A
    /// treasure may be on any free square but a fixed start.
    pub fn new(puzzle: &Puzzle) -> Self {
        let treasures = own_treasures(puzzle);
        Self { puzzle: puzzle.clone(), treasures, sample: None, examples: DEFAULT_EXAMPLES }
    }

    /// Sets the number of treasures in a set.
    pub fn treasures(self, treasures: usize) -> Self {
        Self { treasures, ..self }
    }

    /// Solves only so many sets, each drawn at random from all of them, so that one may come twice.
    pub fn sample(self, size: u64, seed: u64) -> Self {
        Self { sample: Some(Sample { size, seed }), ..self }
    }

    /// Sets how many of the hardest sets to keep. The default is 10.
    pub fn examples(self, examples: usize) -> Self {
        Self { examples, ..self }
    }

    /// Whether the puzzle's own treasures are one of the sets, so that the histogram can
    /// [place it](Histogram::par) among the others.
    pub fn includes_puzzle(&self) -> bool {
        own_treasures(&self.puzzle) == self.treasures
    }

    /// Solves the sets. The result is the same on any number of threads.
    ///
    /// # Errors
    /// At once if the puzzle is ordered, if the board has more than 64 free squares or no room for
    /// the treasures, or if the work can't be done within a week, or within a time limit and ten
    /// minutes. Later if the limits expire: a part of a census would be a biased sample.
    pub fn take(&self, limits: &Limits) -> Result<Histogram> {
        let shares_work = self.treasures <= table::MAX_TREASURES && !self.puzzle.treasures_block();
        self.take_by(shares_work.then(simd::best), limits).map_err(|error| match error.kind() {
            ErrorKind::Stopped if self.sample.is_none() => {
                error.with_remedy(CensusRemedy::SampleOrWait)
            }
            _ => error,
        })
    }

    /// With the vector kernel at some level, or else one set at a time.
    fn take_by(&self, level: Option<Level>, limits: &Limits) -> Result<Histogram> {
        let terrain = Terrain::new(&self.puzzle)?;
        self.validate(&terrain)?;
        self.check_time(&terrain, level.is_some(), limits)?;

        // The lanes differ in the first half of a set, and share the rest.
        let part_size = level.map_or(self.treasures, |_| self.treasures.div_ceil(2));
        let batches: Box<dyn Iterator<Item = Batch> + Send> = match self.sample {
            Some(sample) => Box::new(batch::drawn(&terrain, self.treasures, sample)),
            None => Box::new(batch::every(&terrain, self.treasures, part_size)),
        };
        let batches = Mutex::new(batches);
        let meter = Meter::new(self.sets_to_solve(&terrain), limits);
        let work = || {
            let mut tally = Tally::new(self.examples, &meter);
            let mut machine = level.map(|level| Machine::new(level, &terrain, self.treasures));
            let next = || lock(&batches).next();
            while let Some(batch) = next() {
                match &mut machine {
                    Some(machine) => machine.run(&batch, &mut tally)?,
                    None => self.solve_each(&terrain, &batch, &mut tally, limits)?,
                }
            }
            Ok(tally)
        };
        let tallies = Mutex::new(Vec::<Result<Tally>>::new());
        limits.on_each_thread(|_| {
            let tally = work();
            lock(&tallies).push(tally);
        });

        let mut total = Tally::new(self.examples, &meter);
        for tally in lock(&tallies).drain(..) {
            total.merge(tally?);
        }
        let par = match self.includes_puzzle() {
            true => fewest_moves(&self.puzzle, limits)?,
            false => None,
        };
        Ok(Histogram::new(self, &terrain, &total, par))
    }

    fn validate(&self, terrain: &Terrain) -> Result<()> {
        let room = terrain.squares.len();
        let error = if self.puzzle.is_ordered() {
            CensusError::Ordered
        } else if self.treasures == 0 {
            CensusError::NoTreasures
        } else if self.treasures > room {
            CensusError::ManyTreasures { treasures: self.treasures, room }
        } else if self.sample.is_some_and(|sample| sample.size == 0) {
            CensusError::EmptySample
        } else {
            return Ok(());
        };
        Err(error.into())
    }

    /// A whole census need not look at a set with a treasure out of reach.
    fn sets_to_solve(&self, terrain: &Terrain) -> u64 {
        self.sample.map_or(binomial(terrain.in_reach, self.treasures), |sample| sample.size)
    }

    /// Refuses work that even a fast processor could not finish.
    fn check_time(&self, terrain: &Terrain, shares_work: bool, limits: &Limits) -> Result<()> {
        let sets = self.sets_to_solve(terrain);
        let each = match self.sample {
            _ if !shares_work => SECONDS_PER_SOLVE,
            Some(_) => lanes::seconds_alone(self.treasures),
            None => lanes::seconds_shared(self.treasures, terrain.in_reach),
        };
        let alike = if self.sample.is_some() { 1 } else { terrain.symmetries() };
        let seconds = sets as f64 * each / (alike * limits.threads) as f64;
        let allowed = limits.time_left().map_or(NEVER_TRIED, |time| time.as_secs_f64());
        if seconds <= allowed.clamp(ALWAYS_TRIED, NEVER_TRIED) {
            return Ok(());
        }
        let sets = grouped(sets);
        let time = words::rough_time(seconds);
        if self.sample.is_some() {
            return Err(CensusError::LargeSample { sets, time }.into());
        }
        let error = Error::from(CensusError::ManySets { sets, time });
        Err(if seconds > NEVER_TRIED {
            error
        } else {
            error.with_remedy(CensusRemedy::SampleOrWait)
        })
    }

    /// The plain twin of [`Machine::run`], for a batch of whole sets.
    fn solve_each(
        &self,
        terrain: &Terrain,
        batch: &Batch,
        tally: &mut Tally,
        limits: &Limits,
    ) -> Result<()> {
        debug_assert_eq!(batch.size, self.treasures);
        let limits = limits.threads(1).silent();
        for part in &batch.parts {
            let puzzle = self.puzzle_with(terrain.squares_of(part.set))?;
            if let Some(moves) = fewest_moves(&puzzle, &limits)? {
                tally.count(moves as usize, part.weight);
                tally.offer(moves as usize, part.set);
            }
            tally.meter.advance(part.weight)?;
        }
        Ok(())
    }

    fn puzzle_with(&self, treasures: Vec<Square>) -> Result<Puzzle> {
        let model = &self.puzzle;
        let builder = Puzzle::builder(model.board().clone()).piece(model.piece());
        let builder = match model.fixed_start() {
            Some(start) => builder.start(start),
            None => builder.free_start(),
        };
        builder.end(model.end()).solid(model.is_solid()).treasures(treasures).build()
    }
}

fn own_treasures(puzzle: &Puzzle) -> usize {
    puzzle.treasures().iter().filter(|&&square| Some(square) != puzzle.fixed_start()).count()
}

/// The proven length, or `None` if there is no route.
fn fewest_moves(puzzle: &Puzzle, limits: &Limits) -> Result<Option<u64>> {
    match solve(puzzle, limits)? {
        answer @ (Answer::Optimal(_) | Answer::Unreachable(_)) => Ok(answer.moves()),
        _ => Err(Error::stopped()),
    }
}
