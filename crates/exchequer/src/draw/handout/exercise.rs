//! Making a handout's exercises. Nothing here draws.

use crate::Result;
use crate::base::rng::Rng;
use crate::coins::{Coins, Explanation, Size};
use crate::error::errors;

errors! {
    enum DealError {
        Exhausted { coins: u64 } => Invalid(
            "there are too few different exercises with {coins#coin}",
            "ask for fewer exercises, or add a larger size",
        ),
    }
}

/// The proposals that each exercise is picked from. The smallest boards have a handful of good
/// exercises, and the chance that so many proposals miss one of them is under one in a million.
const PROPOSALS: usize = 2000;
/// With fewer regions than this, answers can't be both varied and sums.
const MANY_REGIONS: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Task {
    /// The second prisoner's.
    Read,
    /// The first prisoner's.
    Flip,
    /// Hamming's: the board named 0, and then one coin was flipped.
    Error,
}

impl Task {
    /// In the order that they take turns.
    pub(super) const ALL: [Self; 3] = [Self::Read, Self::Flip, Self::Error];
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Exercise {
    pub(super) task: Task,
    /// It has a key only if the task is to flip.
    pub(super) working: Explanation,
}

impl Exercise {
    pub(super) fn size(&self) -> Size {
        self.working.board().size()
    }

    /// Flipping the coin that a board names makes it name 0, so that coin is also the error.
    pub(super) fn answer(&self) -> u32 {
        self.working.flip().unwrap_or_else(|| self.working.board().read())
    }

    fn random(task: Task, size: Size, rng: &mut Rng) -> Result<Self> {
        let board = Coins::random(size, rng.next());
        let key = (task == Task::Flip).then(|| rng.below(size.keys() as usize) as u32);
        Ok(Self { task, working: Explanation::new(board, key)? })
    }

    /// Whether it takes the whole method to answer.
    fn is_worth_setting(&self) -> bool {
        let board = self.working.board();
        let (reading, size) = (board.read(), self.size());
        let keys = size.keys() as u32;
        let heads = (1..keys).filter(|&coin| board.is_heads(coin)).count() as u32;
        if heads < 2 || reading == 0 || self.answer() == 0 || self.working.key() == Some(0) {
            return false;
        }
        if size.bits() < MANY_REGIONS {
            return true;
        }
        // If the key is mixed with the reading, the flip is neither the sum nor the difference of the two.
        let is_mixed = |key: u32| key & reading != 0 && key & !reading != 0 && reading & !key != 0;
        (keys / 4..=5 * keys / 8).contains(&heads)
            && self.working.heads().iter().any(|&count| count > 2)
            && self.answer().count_ones() > 1
            && self.working.key().is_none_or(is_mixed)
    }
}

/// Deals exercises that depend on the seed alone, and never the same one twice.
pub(super) struct Dealer {
    rng: Rng,
    dealt: Vec<Exercise>,
}

impl Dealer {
    pub(super) fn new(seed: u64) -> Self {
        Self { rng: Rng::new(seed), dealt: Vec::new() }
    }

    pub(super) fn deal(&mut self, task: Task, size: Size) -> Result<Exercise> {
        let mut freshest: Option<(Staleness, Exercise)> = None;
        for _ in 0..PROPOSALS {
            let exercise = Exercise::random(task, size, &mut self.rng)?;
            if !exercise.is_worth_setting() || self.dealt.contains(&exercise) {
                continue;
            }
            let staleness = self.staleness(&exercise);
            if freshest.as_ref().is_none_or(|(least, _)| staleness < *least) {
                freshest = Some((staleness, exercise));
            }
            if staleness == Staleness::default() {
                break;
            }
        }
        let (_, exercise) = freshest.ok_or(DealError::Exhausted { coins: size.coins() })?;
        self.dealt.push(exercise.clone());
        Ok(exercise)
    }

    fn staleness(&self, exercise: &Exercise) -> Staleness {
        let alike = || self.dealt.iter().filter(|other| other.size() == exercise.size());
        let has_answer = |other: &Exercise| other.answer() == exercise.answer();
        Staleness {
            boards: alike()
                .filter(|other| other.working.heads() == exercise.working.heads())
                .count(),
            echoes: self.dealt.last().is_some_and(has_answer),
            answers: alike().filter(|other| has_answer(other)).count(),
        }
    }
}

/// How much an exercise is like those before it, the worst likeness first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Staleness {
    /// Those of its size with the same heads in each region.
    boards: usize,
    /// Whether the last one had its answer.
    echoes: bool,
    /// Those of its size with its answer.
    answers: usize,
}
