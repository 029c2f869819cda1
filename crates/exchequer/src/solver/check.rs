//! Judging a route that someone else made.

use super::forced;
use crate::board::problem::View;
use crate::{Answer, Attempt, Error, Fault, Game, Limits, Move, Result, Route, Solvable, solve};

/// The first move after which the optimum was out of reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[doc(alias("mistake"))]
pub struct Slip {
    /// Its number, from 1.
    pub number: u64,
    /// The move.
    pub played: Move,
    /// A move in its place that keeps the optimum; `None` if the goal was already met. It is from
    /// another square if a free start was badly chosen.
    pub better: Option<Move>,
}

/// The judgement on a route.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// The number of moves that were given; in a forced exercise, of the solver's legal ones.
    pub moves: u64,
    /// `None` if the route is legal and complete.
    pub fault: Option<Fault>,
    /// The problem's own answer.
    pub best: Answer,
    /// Where a route that is too long, or is refuted, went wrong, if there was time to prove it.
    pub slip: Option<Slip>,
}

/// Replays someone's moves, and compares them with the best.
///
/// ```
/// use exchequer::{Board, Limits, Puzzle, check, format::read_route};
/// let puzzle = Puzzle::builder(Board::STANDARD).treasures(["e6".parse()?]).build()?;
/// let attempt = read_route("1. Nb6 2. Nd7 3. Nc5 4. Nxe6", &puzzle)?;
/// let verdict = check(&puzzle, &attempt, &Limits::default())?;
/// assert_eq!((verdict.fault, verdict.moves, verdict.best.moves()), (None, 4, Some(2)));
/// assert_eq!(verdict.slip.map(|slip| slip.number), Some(1));
/// # Ok::<(), exchequer::Error>(())
/// ```
///
/// In a forced exercise the moves may be both sides' or the solver's alone, and may stop short, as
/// the key alone does. Each must keep the par, unless the line is whole and forced at its own length.
///
/// # Errors
/// As for [`solve`], or if the limits expire on a forced exercise. A bad route is a verdict, not an
/// error.
#[doc(alias("validate"))]
pub fn check(problem: &impl Solvable, attempt: &Attempt, limits: &Limits) -> Result<Verdict> {
    if let View::Exercise(exercise) = problem.view()
        && exercise.is_forced()
    {
        return forced::judge::check(exercise, attempt, limits);
    }
    let start = Game::new(problem);
    let mut game = start.clone();
    let moves = game.moves_of(attempt).len() as u64;
    let fault = game.play_all(attempt).err().or_else(|| game.unfinished());
    let best = solve(problem, limits)?;
    let slip = match (&fault, &best) {
        (None, Answer::Optimal(best)) if best.moves() < moves => {
            find_slip(&start, game.played(), best, &limits.silent()).ok().flatten()
        }
        _ => None,
    };
    Ok(Verdict { moves, fault, best, slip })
}

/// The slip in legal moves, which need not be finished. Once lost, the optimum stays lost, so
/// bisection finds the move that lost it.
pub(crate) fn find_slip(
    start: &Game,
    played: &[Move],
    best: &Route,
    limits: &Limits,
) -> Result<Option<Slip>> {
    // Whoever starts away from the only square that is wanted has no better move to be shown.
    if start.awaits_start() && best.moves() == 0 {
        return Ok(None);
    }
    let mut kept = 0;
    let mut lost = played.len().min(best.moves() as usize) + 1;
    let mut better = best.steps().next();
    // A better first move from the player's own start teaches more than one from another.
    let mut placed = start.clone();
    if played.first().is_some_and(|first| placed.place(first.from).is_ok())
        && let Answer::Optimal(rest) = solve(&placed.rest(), limits)?
        && rest.moves() == best.moves()
    {
        better = rest.steps().next();
    }
    while lost - kept > 1 {
        let middle = kept.midpoint(lost);
        let mut game = start.clone();
        let replayed = game.play_all(&played[..middle].iter().copied().collect());
        debug_assert!(replayed.is_ok());
        match solve(&game.rest(), limits)? {
            Answer::Optimal(rest) if middle as u64 + rest.moves() == best.moves() => {
                kept = middle;
                better = rest.steps().next();
            }
            Answer::Optimal(_) | Answer::Unreachable(_) => lost = middle,
            _ => return Err(Error::stopped()),
        }
    }
    Ok(played.get(kept).map(|&played| Slip { number: lost as u64, played, better }))
}
