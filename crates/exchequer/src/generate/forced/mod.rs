//! Forced puzzles that are legal and natural, with one key and no idle man.
//!
//! It sets out positions as games leave them until one has the wanted par and a single key, and then
//! takes off every man that the puzzle can do without. The material is chosen first and kept for a
//! while, or nearly every puzzle would be a queen's.

mod brief;
mod natural;
mod player;
mod scatter;
#[cfg(test)]
mod tests;

pub(super) use brief::Brief;
pub(super) use natural::is_natural;
pub(super) use player::Player;
pub(super) use scatter::{Material, Table, ranks, scatter, spread};

use rustc_hash::FxHashSet;

use super::grade::forced_points;
use super::{Generated, Grade, Turn};
use crate::base::bits::ones;
use crate::base::rng::Rng;
use crate::board::army::{Army, Man, squares_of};
use crate::board::legal::Ply;
use crate::board::scene::{Scene, Side};
use crate::error::errors;
use crate::{Error, Exercise, Goal, Limits, Position, Problem, Result, Rights};
use natural::{kings_meet, pays};

/// A step of patience is worth so many tried moves.
const TRIES_PER_STEP: u64 = 10;
/// Setting out a position takes about as long as trying so many moves.
const SETTING_OUT: u64 = 15;
/// The tries for which a plan is kept, for puzzles of 1, 2 and 3 moves.
const STINTS: [u64; 3] = [50_000, 300_000, 1_500_000];
/// So many puzzles in a row are passed over for having the idea of an earlier one.
const FUSSY: u32 = 4;

errors! {
    enum NotComposed {
        Nothing => Stopped(
            "found no forced puzzle with one key, in which every man is needed",
            "drop `white`, `guards` or `difficulty`, or change `moves`",
        ),
        Repeat => Stopped(
            "found no forced puzzle that is new: the rest were repeats or mirror images",
            "ask for fewer, or allow other men",
        ),
    }
}

/// A source of forced puzzles, no two of which are the same or mirrored.
#[derive(Clone, Debug)]
pub(super) struct Composer {
    brief: Brief,
    /// Each position, without a white king that only looks on.
    made: FxHashSet<[Army; 2]>,
    /// Black's king with the man that makes the key, on the square where it lands.
    ideas: FxHashSet<[Army; 2]>,
}

/// One way to meet a brief.
struct Plan {
    material: Material,
    fewest_guards: usize,
    /// Whether checks alone must win, as in most combinations from games.
    is_all_checks: bool,
    /// Whether the key must not check, so that a pin or a trap gets its turn among the forks.
    is_quiet: bool,
}

impl Plan {
    fn random(brief: &Brief, rng: &mut Rng) -> Self {
        let white = brief.teams[rng.below(brief.teams.len())].clone();
        let is_ending =
            brief.quarry.is_none() && white.len() < 3 && rng.below(white.len() * 2 + 1) == 0;
        // A large team against a bare king is no game.
        let guards = match brief.quarry {
            Some(_) => 1 + rng.below(3),
            None if is_ending => rng.below(3),
            None => 2 + rng.below(3),
        };
        let fewest_guards = guards.clamp(*brief.guards.start(), *brief.guards.end());
        let defenders = if is_ending { fewest_guards } else { fewest_guards + 1 };
        let Brief { spare_pawns, quarry, .. } = *brief;
        let usually = || brief.moves > 1 && !is_ending && rng.below(4) != 0;
        let is_all_checks = brief.is_all_checks.unwrap_or_else(usually);
        Self {
            material: Material { white, spare_pawns, quarry, defenders, is_ending },
            fewest_guards,
            is_all_checks,
            is_quiet: quarry.is_some() && !is_all_checks,
        }
    }

    /// Whether a position still has the men that the plan calls for.
    fn is_manned(&self, scene: &Scene) -> bool {
        let team = &self.material.white;
        let wanted = |man| team.iter().filter(|&&other| other == man).count();
        team.iter().all(|&man| ones(scene.white.of(man)).count() >= wanted(man))
            && guards(scene) >= self.fewest_guards
    }
}

impl Composer {
    pub(super) fn new(brief: Brief) -> Self {
        Self { brief, made: FxHashSet::default(), ideas: FxHashSet::default() }
    }

    /// The next puzzle, unless the steps of `patience` or the limits run out.
    pub(super) fn next(
        &mut self,
        rng: &mut Rng,
        patience: u64,
        limits: &Limits,
    ) -> Result<Generated> {
        let stint = STINTS[(self.brief.moves as usize).clamp(1, STINTS.len()) - 1];
        let mut player = Player::default();
        let mut failure = NotComposed::Nothing;
        let mut passed_over = 0;
        while player.tries < TRIES_PER_STEP * patience {
            let plan = Plan::random(&self.brief, rng);
            let end = player.tries + stint;
            while player.tries < end {
                if limits.expired() {
                    return Err(Error::stopped());
                }
                let Some((exercise, key)) = self.attempt(&plan, &mut player, rng) else { continue };
                let grade = Grade::of(forced_points(&exercise, self.brief.moves));
                if self.brief.grade.is_some_and(|wanted| wanted != grade) {
                    continue;
                } else if !self.ideas.insert(idea(&exercise.scene, key)) && passed_over < FUSSY {
                    passed_over += 1;
                } else if self.made.insert(shape(&exercise.scene)) {
                    let problem = Problem::Exercise(for_turn(exercise, self.brief.turn, rng)?);
                    return Ok(Generated::new(problem, self.brief.moves, grade));
                }
                failure = NotComposed::Repeat;
            }
        }
        Err(failure.into())
    }

    /// Sets out one position, and makes a puzzle of it if it can.
    fn attempt(&self, plan: &Plan, player: &mut Player, rng: &mut Rng) -> Option<(Exercise, Ply)> {
        let Brief { moves, theme, allows_duals, .. } = self.brief;
        player.tries += SETTING_OUT;
        let (scene, quarry) = scatter(&plan.material, rng)?;
        if !plan.is_manned(&scene) || !is_natural(&scene) {
            return None;
        }
        let crowded = forced(&scene, quarry)?;
        if plan.is_all_checks && !player.wins_by_checks(&crowded, moves) {
            return None;
        }
        let key = player.only_key(&crowded, moves)?;
        if plan.is_quiet && scene.play(Side::White, key).checkers(Side::Black) != 0 {
            return None;
        }
        let exercise = self.stripped(crowded, key, plan, player)?;
        let is_fit = self.brief.guards.contains(&guards(&exercise.scene))
            && is_natural(&exercise.scene)
            && (quarry == 0 || pays(&exercise, key, player))
            && theme(&exercise, key)
            && (allows_duals || player.has_no_dual(&exercise, key));
        is_fit.then_some((exercise, key))
    }

    /// The puzzle without its idle men, unless that leaves too few for the plan. A man is idle if
    /// the par and the only key are the same without it.
    fn stripped(
        &self,
        mut exercise: Exercise,
        key: Ply,
        plan: &Plan,
        player: &mut Player,
    ) -> Option<Exercise> {
        let quarry = exercise.targets();
        while plan.is_manned(&exercise.scene) {
            let Scene { white, black, .. } = exercise.scene;
            let kings = white.of(Man::King) | black.of(Man::King);
            let fixed = kings | quarry | 1 << key.from() | (self.brief.onlookers)(&exercise.scene);
            let mut lighter = ones(exercise.scene.occupied() & !fixed).filter_map(|square| {
                let kept = !(1 << square);
                let (white, black) = (white.within(kept), black.within(kept));
                forced(&Scene { white, black, ..exercise.scene }, quarry)
            });
            match lighter.find(|lighter| player.is_only_key(lighter, self.brief.moves, key)) {
                Some(lighter) => exercise = lighter,
                None => return Some(exercise),
            }
        }
        None
    }
}

/// The exercise of winning the quarry or, without one, of mating; `None` if Black is in check.
fn forced(scene: &Scene, quarry: u64) -> Option<Exercise> {
    if scene.checkers(Side::Black) != 0 {
        return None;
    }
    let position = Position { white: scene.white, black: scene.black };
    let exercise = Exercise::with_treasures(position, squares_of(quarry)).ok()?;
    Some(exercise.with_goal(if quarry == 0 { Goal::Mate } else { Goal::Collect }).with_forced(true))
}

/// The exercise as it is, or with the colours swapped.
fn for_turn(exercise: Exercise, turn: Turn, rng: &mut Rng) -> Result<Exercise> {
    if turn == Turn::White || turn == Turn::Either && rng.below(2) == 0 {
        return Ok(exercise);
    }
    let Scene { white, black, .. } = exercise.scene.mirrored();
    let rights = Rights { black_moves: true, ..Rights::default() };
    let quarry = squares_of(exercise.targets().swap_bytes());
    let swapped = Exercise::orthodox(Position { white, black }, rights, quarry)?;
    Ok(swapped.with_goal(exercise.goal()).with_forced(true))
}

fn guards(scene: &Scene) -> usize {
    ones(scene.black.all() & !scene.black.of(Man::King)).count()
}

fn shape(scene: &Scene) -> [Army; 2] {
    let onlooker = if kings_meet(scene) { 0 } else { scene.white.of(Man::King) };
    either_wing([scene.white.within(!onlooker), scene.black])
}

fn idea(scene: &Scene, key: Ply) -> [Army; 2] {
    let king = scene.black.within(scene.black.of(Man::King));
    either_wing([Army::default().with(key.to(), key.man), king])
}

/// One and the same value for two armies and their mirror image from left to right.
fn either_wing(armies: [Army; 2]) -> [Army; 2] {
    armies.min(armies.map(|army| Army(army.0.map(|plane| plane.reverse_bits().swap_bytes()))))
}
