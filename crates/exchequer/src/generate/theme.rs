//! Whether a problem needs what it is meant to teach. Most tests take the theme away, and ask the
//! solver whether the answer changes.

use super::nearest::is_tricky;
use super::study::{Study, par_within};
use crate::base::bits::ones;
use crate::board::army::{Army, Man, squares_of};
use crate::board::attacks::{attacks, between};
use crate::board::scene::{Scene, Side};
use crate::solver::route::states::States;
use crate::{Board, Exercise, Limits, Piece, Position, Problem, Puzzle, Result, Safety};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Theme {
    /// Without the walls or the guards, the one route would have a rival.
    Obstacles,
    /// Without them, the par would fall.
    Detour,
    /// Without the rule of safety, the one route would have a rival.
    Danger,
    /// If protection didn't count, the par would rise.
    Protection,
    /// Neither a rook nor a bishop could make the queen's par.
    BothWays,
    /// Always going to a nearest treasure misses the par.
    Tricky,
    /// The first move could take either of two things.
    Choice,
    /// No shortest route captures a black man.
    Sneaking,
    /// No shortest route promotes a pawn.
    NoPromotion,
    /// Every shortest route makes a queen.
    Queening,
    /// The first move is a pawn's double step.
    DoubleStep,
    /// It is not.
    NoDoubleStep,
    /// No white man is attacked at the start.
    Calm,
    /// Nor is one at the end.
    Unpunished,
    /// One white man is attacked and unprotected, and stays where it is for another to protect it.
    Rescue,
    /// A protected man is attacked only by one that is worth as much, so that a player would feel safe.
    FairTrades,
    /// Each wrong capture is of a protected man that is worth no more than its taker.
    Bait,
    /// The check is not mate, and the man that gives it can't be captured.
    PlainCheck,
    /// The king steps out of check, onto an empty square.
    Flight,
    /// The man that gives check is captured.
    CheckerFalls,
    /// A man steps in the way of the check.
    Block,
    /// A man seems able to capture a checker or step in its way, but is pinned or faces two.
    FalseParry,
}

impl Theme {
    /// Whether the start leaves the theme possible, which is far quicker to tell than the par.
    pub(super) fn may_hold(self, start: &Scene) -> bool {
        match self {
            Self::Choice => (attacked_by_white(start) & start.prey()).count_ones() > 1,
            Self::Calm => threatened(start) == 0,
            Self::Rescue => {
                let men = threatened(start);
                men.is_power_of_two() && ones(men).all(|at| start.attackers(at, Side::White) == 0)
            }
            Self::FalseParry => has_false_parry(start),
            _ => true,
        }
    }

    pub(super) fn holds(self, study: &Study, limits: &Limits) -> Result<bool> {
        let Study { problem, par, start, line, ends, .. } = study;
        let makes = |other: Problem, par| par_within(&other, par, limits).map(|it| it.is_some());
        let has_rival = |looser: Problem| match par_within(&looser, *par, limits)? {
            Some(same) if same == *par => Study::new(&looser, same, limits).map(|it| !it.is_unique),
            other => Ok(other.is_some()),
        };
        let first = line.first().unwrap_or(start);
        let pawns = |scene: &Scene| scene.white.of(Man::Pawn);
        let has_stepped_twice = (pawns(start) & !pawns(first)) << 16 & pawns(first) != 0;
        let has_king_moved = first.white.of(Man::King) != start.white.of(Man::King);
        Ok(match self {
            _ if !self.may_hold(start) => false,
            Self::Choice | Self::Calm | Self::FalseParry => true,
            Self::Obstacles => has_rival(cleared(problem)?)?,
            Self::Detour => makes(cleared(problem)?, par.saturating_sub(1))?,
            Self::Danger => has_rival(with_safety(problem, Safety::None))?,
            Self::Protection => !makes(with_safety(problem, Safety::Strict), *par)?,
            Self::BothWays => {
                !makes(with_piece(problem, Piece::ROOK)?, *par)?
                    && !makes(with_piece(problem, Piece::BISHOP)?, *par)?
            }
            Self::Tricky => {
                let Some(puzzle) = problem.puzzle() else { return Ok(false) };
                let states = States::new(puzzle, *limits)?;
                is_tricky(&states, &states.starts(), *par as u32, &mut 0)?
            }
            Self::Sneaking => ends.iter().all(|end| end.black == start.black),
            Self::NoPromotion => {
                ends.iter().all(|end| pawns(end).count_ones() == pawns(start).count_ones())
            }
            Self::Queening => ends.iter().all(|end| end.white.of(Man::Queen) != 0),
            Self::DoubleStep => has_stepped_twice,
            Self::NoDoubleStep => !has_stepped_twice,
            Self::Unpunished => ends.iter().all(|end| threatened(end) == 0),
            Self::Rescue => threatened(first) == threatened(start),
            Self::FairTrades => line.iter().all(trades_are_fair),
            Self::Bait => others_are_bait(start, first),
            Self::PlainCheck => ends.iter().all(is_plain_check),
            Self::Flight => has_king_moved && first.black == start.black,
            Self::CheckerFalls => first.black.all() & start.checkers(Side::White) == 0,
            Self::Block => !has_king_moved && first.black == start.black,
        })
    }
}

/// The puzzle without its walls, or the exercise with its stars and no black man.
fn cleared(problem: &Problem) -> Result<Problem> {
    Ok(match problem {
        Problem::Puzzle(puzzle) => rebuilt(puzzle, Board::STANDARD, puzzle.piece())?,
        Problem::Exercise(Exercise { scene, .. }) => {
            let position = Position { white: scene.white, black: Army::default() };
            Problem::Exercise(Exercise::with_treasures(position, squares_of(scene.stars))?)
        }
    })
}

fn with_safety(problem: &Problem, safety: Safety) -> Problem {
    let changed = |exercise: &Exercise| Problem::Exercise(exercise.with_safety(safety));
    problem.exercise().map_or_else(|| problem.clone(), changed)
}

fn with_piece(problem: &Problem, piece: Piece) -> Result<Problem> {
    let changed = |puzzle: &Puzzle| rebuilt(puzzle, puzzle.board().clone(), piece);
    problem.puzzle().map_or_else(|| Ok(problem.clone()), changed)
}

fn rebuilt(puzzle: &Puzzle, board: Board, piece: Piece) -> Result<Problem> {
    let builder = Puzzle::builder(board).piece(piece).start(puzzle.start());
    let builder = builder.treasures(puzzle.treasures().iter().copied()).solid(puzzle.is_solid());
    builder.build().map(Problem::Puzzle)
}

pub(super) fn attacked_by_white(scene: &Scene) -> u64 {
    scene.white.men().fold(0, |all, (at, man)| all | attacks(man, true, at, scene.occupied()))
}

/// The white men that Black attacks.
fn threatened(scene: &Scene) -> u64 {
    let attacked = ones(scene.white.all()).filter(|&at| scene.attackers(at, Side::Black) != 0);
    attacked.fold(0, |all, at| all | 1 << at)
}

fn trades_are_fair(scene: &Scene) -> bool {
    scene.white.men().all(|(at, man)| {
        let attackers = scene.black.within(scene.attackers(at, Side::Black));
        attackers.all().count_ones() <= 1
            && attackers.men().all(|(_, attacker)| attacker.value() >= man.value())
    })
}

fn others_are_bait(start: &Scene, first: &Scene) -> bool {
    start.black.within(first.black.all()).men().all(|(on, victim)| {
        start.captures(Side::White, on).all(|(_, then)| {
            then.attackers(on, Side::Black) != 0
                && then.white.at(on).is_some_and(|taker| taker.value() >= victim.value())
        })
    })
}

fn is_plain_check(end: &Scene) -> bool {
    end.black_reply().is_some() && end.checkers(Side::Black) & threatened(end) == 0
}

fn has_false_parry(scene: &Scene) -> bool {
    let crown = scene.white.of(Man::King);
    let king = crown.trailing_zeros() as usize;
    let lines = ones(scene.checkers(Side::White)).map(|at| between(king, at) | 1 << at);
    let parries = lines.fold(0, |all, line| all | line);
    scene.white.within(!crown).men().any(|(from, man)| {
        ones(scene.destinations(Side::White, from, man) & parries)
            .any(|to| scene.try_move(Side::White, from, to).is_none())
    })
}
