//! Judging a route that someone else made. The replay shares no code with the solvers.

use std::fmt;

use rustc_hash::FxHashSet;

use super::answer::listed;
use crate::{Answer, Limits, Puzzle, Result, Route, Square};

/// What is wrong with a route.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// The first move that breaks the rules.
    #[non_exhaustive]
    Illegal {
        /// Its number, from 1.
        number: u64,
        /// Where it starts.
        from: Square,
        /// Where it would land.
        to: Square,
        /// The rule that it breaks.
        reason: String,
    },
    /// The moves are legal, but leave these treasures.
    Missed(Vec<Square>),
    /// The route takes every treasure, but ends in the wrong place.
    #[non_exhaustive]
    WrongEnd {
        /// Where it ends.
        ends: Square,
        /// Where it should.
        wanted: Square,
    },
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Illegal { number, from, to, reason } => {
                write!(f, "move {number}, {from} -> {to}, is illegal: {reason}")
            }
            Self::Missed(left) if left.len() == 1 => {
                write!(f, "the route misses the treasure on {}", left[0])
            }
            Self::Missed(left) => write!(f, "the route misses the treasures on {}", listed(left)),
            Self::WrongEnd { ends, wanted } => {
                write!(f, "the route ends on {ends}, not on {wanted}")
            }
        }
    }
}

/// The first move after which the optimum was out of reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Slip {
    /// Its number, from 1.
    pub number: u64,
    /// Where it starts.
    pub from: Square,
    /// Where it lands.
    pub to: Square,
    /// A square to move to that keeps the optimum; `None` if the puzzle was already solved.
    pub better: Option<Square>,
}

/// The judgement on a route.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// The number of moves that were given.
    pub moves: u64,
    /// `None` if the route is legal and complete.
    pub fault: Option<Fault>,
    /// The puzzle's own answer.
    pub best: Answer,
    /// Where a legal, complete route that is too long went wrong, if there was time to prove it.
    pub slip: Option<Slip>,
}

/// Replays a route, given as its squares with or without the start, and compares it with the best.
///
/// ```
/// use exchequer::{Board, Limits, Puzzle, check, format::read_route};
/// let puzzle = Puzzle::builder(Board::STANDARD).treasures(["e6".parse()?]).build()?;
/// let squares = read_route("1. Nb6 2. Nd7 3. Nc5 4. Nxe6", &puzzle)?;
/// let verdict = check(&puzzle, &squares, &Limits::default())?;
/// assert_eq!((verdict.fault, verdict.moves, verdict.best.moves()), (None, 4, Some(2)));
/// assert_eq!(verdict.slip.map(|slip| slip.number), Some(1));
/// # Ok::<(), exchequer::Error>(())
/// ```
///
/// # Errors
/// As for [`solve`](crate::solve). A bad route is a verdict, not an error.
pub fn check(puzzle: &Puzzle, squares: &[Square], limits: &Limits) -> Result<Verdict> {
    let landings = squares.strip_prefix(&[puzzle.start()]).unwrap_or(squares);
    let squares = [&[puzzle.start()], landings].concat();
    let (moves, fault) = (landings.len() as u64, replay(puzzle, &squares).err());
    let best = crate::solve(puzzle, limits)?;
    let slip = match (&fault, &best) {
        (None, Answer::Optimal(best)) if best.moves() < moves => {
            find_slip(puzzle, &squares, best, limits)
        }
        _ => None,
    };
    Ok(Verdict { moves, fault, best, slip })
}

/// Whether `middle` is strictly between the ends of a slide.
pub(super) fn between(from: Square, middle: Square, to: Square) -> bool {
    let offset = |a: Square, b: Square| {
        (i64::from(b.file()) - i64::from(a.file()), i64::from(b.rank()) - i64::from(a.rank()))
    };
    let (out, on) = (offset(from, middle), offset(middle, to));
    out.0 * on.1 == out.1 * on.0 && out.0 * on.0 + out.1 * on.1 > 0
}

/// The treasures not yet collected.
struct Left<'a> {
    puzzle: &'a Puzzle,
    /// In an ordered puzzle, the treasures from this one on; otherwise those in the set.
    next: usize,
    set: FxHashSet<Square>,
}

impl<'a> Left<'a> {
    fn after(puzzle: &'a Puzzle, squares: &[Square]) -> Self {
        let mut left = Self { puzzle, next: 0, set: puzzle.treasures().iter().copied().collect() };
        squares.iter().for_each(|&square| left.land(square));
        left
    }

    fn land(&mut self, square: Square) {
        if self.puzzle.is_ordered() {
            self.next +=
                self.puzzle.treasures()[self.next..].iter().take_while(|&&t| t == square).count();
        } else {
            self.set.remove(&square);
        }
    }

    fn list(&self) -> Vec<Square> {
        self.puzzle.treasures()[self.next..]
            .iter()
            .copied()
            .filter(|t| self.set.contains(t))
            .collect()
    }

    /// The rule that a move breaks, if any.
    fn objection(&self, from: Square, to: Square) -> Option<String> {
        let (board, piece) = (self.puzzle.board(), self.puzzle.piece());
        if !board.contains(to) {
            return Some(format!("{to} is off the {board} board"));
        }
        if !piece.covers(from.gap(to)) {
            return Some(format!("a {} doesn't move that way", piece.noun()));
        }
        if !board.is_free(to) {
            return Some(format!("{to} is blocked"));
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
            return Some(format!("the blocked square {wall} is in the way"));
        }
        let treasure = self.puzzle.is_solid().then(|| first(&mut self.set.iter()))??;
        Some(format!("the treasure on {treasure} is in the way"))
    }
}

/// Checks a route that begins with the start.
pub(crate) fn replay(puzzle: &Puzzle, squares: &[Square]) -> Result<(), Fault> {
    let (mut left, mut from) = (Left::after(puzzle, &[puzzle.start()]), puzzle.start());
    for (number, &to) in (0..).zip(squares).skip(1) {
        if let Some(reason) = left.objection(from, to) {
            return Err(Fault::Illegal { number, from, to, reason });
        }
        left.land(to);
        from = to;
    }
    match (left.list(), puzzle.last_square()) {
        (missed, _) if !missed.is_empty() => Err(Fault::Missed(missed)),
        (_, Some(wanted)) if wanted != from => Err(Fault::WrongEnd { ends: from, wanted }),
        _ => Ok(()),
    }
}

/// Once lost, the optimum stays lost, so bisection finds the move that lost it.
fn find_slip(puzzle: &Puzzle, squares: &[Square], best: &Route, limits: &Limits) -> Option<Slip> {
    let (mut kept, mut lost) = (0, best.moves() as usize + 1);
    let mut better = best.squares().get(1).copied();
    while lost - kept > 1 {
        let middle = kept.midpoint(lost);
        let rest = puzzle.resumed(squares[middle], Left::after(puzzle, &squares[..=middle]).list());
        let Ok(Answer::Optimal(rest)) = crate::solve(&rest, &limits.silent()) else { return None };
        if middle as u64 + rest.moves() == best.moves() {
            (kept, better) = (middle, rest.squares().get(1).copied());
        } else {
            lost = middle;
        }
    }
    Some(Slip { number: lost as u64, from: squares[kept], to: squares[lost], better })
}
