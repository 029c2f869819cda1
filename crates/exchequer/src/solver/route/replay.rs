//! Playing someone's moves in a puzzle. It shares no code with the solvers, so it can judge them.

use rustc_hash::FxHashSet;

use crate::board::refusal::{Occupant, Refusal};
use crate::{Fault, Move, Puzzle, Square};

/// Whether `middle` is strictly between the ends of a slide.
fn between(from: Square, middle: Square, to: Square) -> bool {
    let offset = |a: Square, b: Square| {
        (i64::from(b.file()) - i64::from(a.file()), i64::from(b.rank()) - i64::from(a.rank()))
    };
    let (out, on) = (offset(from, middle), offset(middle, to));
    out.0 * on.1 == out.1 * on.0 && out.0 * on.0 + out.1 * on.1 > 0
}

/// A puzzle under way.
#[derive(Clone, Debug)]
pub(crate) struct Replay {
    /// Its start is free only until one is chosen, and till then `at` means nothing.
    puzzle: Puzzle,
    at: Square,
    /// The treasures left: if ordered, those from this one on; otherwise those in the set.
    next: usize,
    set: FxHashSet<Square>,
}

impl Replay {
    pub(crate) fn new(puzzle: &Puzzle) -> Self {
        let set = puzzle.treasures().iter().copied().collect();
        let mut replay = Self { puzzle: puzzle.clone(), at: puzzle.start(), next: 0, set };
        puzzle.fixed_start().into_iter().for_each(|start| replay.land(start));
        replay
    }

    /// Where the piece began, unless that is still to be chosen.
    pub(crate) fn start(&self) -> Option<Square> {
        self.puzzle.fixed_start()
    }

    /// Where it is, likewise.
    pub(crate) fn at(&self) -> Option<Square> {
        self.start().map(|_| self.at)
    }

    /// Chooses a free start, or says why the piece can't be on this square.
    pub(crate) fn place(&mut self, square: Square) -> Result<(), Refusal> {
        let board = self.puzzle.board();
        match self.at() {
            Some(at) if at == square => Ok(()),
            Some(at) => Err(Refusal::Elsewhere { piece: self.puzzle.piece(), at }),
            None if !board.contains(square) => {
                Err(Refusal::OffBoard { square, board: board.clone() })
            }
            None if !board.is_free(square) => Err(Refusal::Blocked { square }),
            None => {
                self.puzzle = self.puzzle.fixed_at(square);
                self.land(square);
                Ok(())
            }
        }
    }

    pub(crate) fn options(&self) -> impl Iterator<Item = Move> {
        let board = self.puzzle.board();
        let piece = self.puzzle.piece();
        let anywhere = self.at().is_none().then(|| board.free_squares()).into_iter().flatten();
        self.at().into_iter().chain(anywhere).flat_map(move |from| {
            let rays = piece.steps().into_iter().flat_map(move |step| {
                board
                    .ray(piece, from, step)
                    .take_while(move |&to| self.objection(from, to).is_none())
            });
            rays.map(move |to| Move::plain(from, to))
        })
    }

    /// Makes a move and says whether it took a treasure, or says why not. A first move chooses a free start.
    pub(crate) fn play(&mut self, tried: Move) -> Result<bool, Refusal> {
        if self.at().is_none() {
            let mut placed = self.clone();
            placed.place(tried.from)?;
            let takes = placed.play(tried)?;
            *self = placed;
            return Ok(takes);
        }
        self.place(tried.from)?;
        self.objection(self.at, tried.to).map_or(Ok(()), Err)?;
        let before = self.treasures_left();
        self.land(tried.to);
        Ok(self.treasures_left() < before)
    }

    /// What is still to be done, if anything.
    pub(crate) fn unfinished(&self) -> Option<Fault> {
        match (self.left(), self.puzzle.last_square()) {
            _ if self.at().is_none() => Some(Fault::NoStart),
            (missed, _) if !missed.is_empty() => Some(Fault::Missed(missed)),
            (_, Some(wanted)) if wanted != self.at => {
                Some(Fault::WrongEnd { ends: self.at, wanted })
            }
            _ => None,
        }
    }

    fn treasures_left(&self) -> usize {
        if self.puzzle.is_ordered() {
            self.puzzle.treasures().len() - self.next
        } else {
            self.set.len()
        }
    }

    pub(crate) fn rest(&self) -> Puzzle {
        self.at().map_or_else(|| self.puzzle.clone(), |at| self.puzzle.resumed(at, self.left()))
    }

    fn land(&mut self, square: Square) {
        self.at = square;
        if self.puzzle.is_ordered() {
            self.next +=
                self.puzzle.treasures()[self.next..].iter().take_while(|&&t| t == square).count();
        } else {
            self.set.remove(&square);
        }
    }

    fn left(&self) -> Vec<Square> {
        self.puzzle.treasures()[self.next..]
            .iter()
            .copied()
            .filter(|t| self.set.contains(t))
            .collect()
    }

    /// The rule that a move breaks, if any.
    fn objection(&self, from: Square, to: Square) -> Option<Refusal> {
        let board = self.puzzle.board();
        let piece = self.puzzle.piece();
        if !board.contains(to) {
            return Some(Refusal::OffBoard { square: to, board: board.clone() });
        }
        if !piece.covers(from.gap(to)) {
            return Some(Refusal::NotItsMove { piece });
        }
        if !board.is_free(to) {
            return Some(Refusal::Blocked { square: to });
        }
        if !piece.slides() {
            return None;
        }
        let first = |squares: &mut dyn Iterator<Item = &Square>| {
            squares.filter(|&&s| between(from, s, to)).min_by_key(|&&s| from.gap(s)).copied()
        };
        // The blocked squares are sorted by file, so only some need a look.
        let blocked = board.blocked();
        let (low, high) = (
            blocked.partition_point(|&s| s < from.min(to)),
            blocked.partition_point(|&s| s < from.max(to)),
        );
        if let Some(wall) = first(&mut blocked[low..high].iter()) {
            return Some(Refusal::InTheWay { occupant: Occupant::Hole { square: wall } });
        }
        let treasure = self.puzzle.is_solid().then(|| first(&mut self.set.iter()))??;
        Some(Refusal::InTheWay { occupant: Occupant::Treasure { square: treasure } })
    }
}
