//! Judging someone's moves in a forced exercise. They may stop short: the key alone is a solution.

use super::duel::{Duel, Step};
use super::search::{Proven, Search};
use super::{Solution, Stopped};
use crate::board::scene::Side;
use crate::{Answer, Attempt, Exercise, Fault, Limits, Result, Slip, Verdict};

pub(crate) fn check(exercise: &Exercise, attempt: &Attempt, limits: &Limits) -> Result<Verdict> {
    let (best, mut search) = match Solution::find(exercise, limits)? {
        Ok(mut found) => (found.answer(), found.search),
        Err(answer) => (answer, Search::new(exercise.aim(), limits)),
    };
    if matches!(best, Answer::Undecided { .. }) {
        return Err(Stopped.into());
    }
    let par = best.moves().map_or(exercise.horizon(), |par| par as u16);
    // A reply that is filled in need not hold out for longer than the attempt or the par.
    let within = (attempt.moves.len() as u64).clamp(par.into(), exercise.within());
    let start = Duel::new(&exercise.with_within(within));
    let reply = |duel: &mut Duel, next| duel.reply(&mut search, next);
    let reading = start.read(&attempt.moves, attempt.sides, reply)?;
    let own: Vec<Step> = reading.duel.line.iter().copied().step_by(2).collect();
    let mut fault = reading.fault(&attempt.moves);
    let moves = own.len() as u64;

    let Some(lost) = first_slack(&own, par, &mut search)? else {
        let fault = fault.or_else(|| reading.duel.unfinished().filter(|_| own.is_empty()));
        return Ok(Verdict { moves, fault, best, slip: None });
    };
    let Step { before, ply, made: played } = own[lost];
    let number = lost as u64 + 1;
    let left = par - lost as u16;
    let better = search.quickest(&before, left)?;
    let better = better.map(|(_, ply)| exercise.name(&before.scene, Side::White, ply));

    // A whole line that is forced, only more slowly, is a solution.
    let is_whole = fault.is_none() && reading.duel.unfinished().is_none();
    let is_only_slow = is_whole
        && moves <= exercise.within()
        && first_slack(&own, moves as u16, &mut search)?.is_none();
    if !is_only_slow {
        let next = before.after(Side::White, ply);
        let (defence, proven) = search.longest_defence(&next, (left - 1).max(1));
        proven?;
        let defence = defence.map(|defence| exercise.name(&next.scene, Side::Black, defence));
        fault = Some(Fault::Refuted { number, played, defence });
    }
    let slip = better.map(|_| Slip { number, played, better });
    Ok(Verdict { moves, fault, best, slip })
}

/// The first of White's moves after which the goal is not forced within so many moves in all.
fn first_slack(own: &[Step], within: u16, search: &mut Search) -> Proven<Option<usize>> {
    for (at, (step, left)) in own.iter().zip((1..=within).rev()).enumerate() {
        if !search.forces(&step.before, step.ply, left)? {
            return Ok(Some(at));
        }
    }
    Ok(None)
}
