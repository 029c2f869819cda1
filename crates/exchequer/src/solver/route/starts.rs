//! The squares that a round trip with a free start may begin on.
//!
//! Any other shortest route with a free start begins on a treasure, which one search can cover. But a
//! round trip must remember where it began, and may begin between two treasures.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use crate::base::sort::Arrange;
use crate::engine::distance::{Field, Metric};
use crate::{End, Limits, Puzzle, Result, Square};

type Cases = Box<dyn Iterator<Item = Puzzle> + Send>;

/// Puzzles, the best of which is as short as this one. None is a round trip with a free start.
pub(crate) fn best_cases(puzzle: &Puzzle) -> Vec<Puzzle> {
    if !puzzle.is_free_round_trip() {
        return vec![puzzle.clone()];
    }
    let mut starts = puzzle.treasures().to_vec();
    if puzzle.is_ordered() || starts.is_empty() {
        starts = vec![puzzle.start()];
    }
    starts.arrange();
    starts.into_iter().map(|start| puzzle.fixed_at(start)).collect()
}

/// The same, such that each shortest route of this puzzle, which must have one, solves exactly one.
pub(crate) fn all_cases(puzzle: &Puzzle, limits: &Limits) -> Result<Cases> {
    let puzzle = puzzle.clone();
    let starts: Box<dyn Iterator<Item = Square> + Send> = if asks_nothing(&puzzle) {
        let board = puzzle.board().clone();
        Box::new(board.squares().filter(move |&square| board.is_free(square)))
    } else if puzzle.is_free_round_trip() {
        Box::new(Between::new(&puzzle, limits)?)
    } else {
        return Ok(Box::new([puzzle].into_iter()));
    };
    Ok(Box::new(starts.map(move |start| puzzle.fixed_at(start))))
}

/// Whether standing on any free square solves it.
pub(crate) fn asks_nothing(puzzle: &Puzzle) -> bool {
    puzzle.has_free_start() && puzzle.treasures().is_empty() && !matches!(puzzle.end(), End::At(_))
}

/// The squares on a shortest path from a treasure that may be the last to one that may be the first.
/// They are found as they are asked for, since a large board has very many.
struct Between {
    metric: Metric,
    treasures: Vec<Square>,
    fields: Vec<Field>,
    waiting: VecDeque<Square>,
    seen: FxHashSet<Square>,
}

impl Between {
    fn new(puzzle: &Puzzle, limits: &Limits) -> Result<Self> {
        let mut treasures = match puzzle.treasures() {
            [first, .., last] if puzzle.is_ordered() => vec![*first, *last],
            all => all.to_vec(),
        };
        treasures.arrange();
        treasures.dedup();
        let metric = Metric::new(puzzle.board(), puzzle.piece())?;
        let fields = metric.fields(&treasures, limits)?;
        let seen = treasures.iter().copied().collect();
        Ok(Self { metric, fields, waiting: treasures.clone().into(), treasures, seen })
    }

    fn holds(&self, square: Square) -> bool {
        let away: Vec<u32> = self.fields.iter().map(|field| field.at(square)).collect();
        let is_between = |a: usize, b: usize| {
            away[a].saturating_add(away[b]) == self.fields[a].at(self.treasures[b])
        };
        (0..away.len()).any(|b| (0..b).any(|a| is_between(a, b)))
    }
}

impl Iterator for Between {
    type Item = Square;

    fn next(&mut self) -> Option<Square> {
        let square = self.waiting.pop_front()?;
        let mut onward = Vec::new();
        self.metric.moves(square, |_| false, |to| onward.push(to));
        onward.retain(|to| !self.seen.contains(to) && self.holds(*to));
        self.seen.extend(&onward);
        self.waiting.extend(onward);
        Some(square)
    }
}
