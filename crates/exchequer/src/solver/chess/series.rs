//! An exercise move by move: which moves its rules allow, and what they are called.

use std::hash::{Hash, Hasher};

use super::bound;
use crate::base::bits::ones;
use crate::board::army::{Army, Man, bit_of, square_of};
use crate::board::moves::Notation;
use crate::board::scene::{DoubleStep, Scene, Side};
use crate::engine::search::{Estimate, Glance, Space};
use crate::{Exercise, Goal, Move, Result, Route, Safety};

/// White's men, and the squares that still hold a black man or a star.
///
/// Black's right to take en passant lapses with White's next move. So it only decides whether the
/// double step itself is allowed, and is no part of the state that the step leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct State {
    white: Army,
    prey: u64,
}

impl State {
    #[inline(always)]
    fn of(scene: &Scene) -> Self {
        Self { white: scene.white, prey: scene.prey() }
    }

    pub(super) fn with_lone_man(self, at: usize, man: Man) -> Self {
        Self { white: Army::default().with(at, man), prey: self.prey & !(1 << at) }
    }
}

/// Bitboards often differ only in their high bits, which a plain multiplying hash all but loses.
impl Hash for State {
    #[inline(always)]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let words = self.white.0.into_iter().chain([self.prey]);
        hasher.write_u64(words.fold(0x243f_6a88_85a3_08d3, |hash: u64, word| {
            let mixed = (hash ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            mixed ^ mixed >> 32
        }));
    }
}

/// The rule of an exercise that a move breaks. Squares are bits.
#[derive(Clone, Copy, Debug)]
pub(super) enum Objection {
    /// White's king is in check from this square.
    KingAttacked(usize),
    EarlyCheck,
    /// Black could get out of check, from one square to another.
    NotMate(usize, usize),
    /// Black could capture, from one square on another.
    Unsafe(usize, usize),
    /// Black could get out of check by taking en passant, from this square.
    NotMateEnPassant(usize, DoubleStep),
    /// Black could take en passant, from this square.
    UnsafeEnPassant(usize, DoubleStep),
}

/// The rule that White breaks by moving to this scene, if any.
#[inline(always)]
pub(super) fn objection(
    exercise: &Exercise,
    scene: &Scene,
    double_step: Option<DoubleStep>,
) -> Option<Objection> {
    objection_to_scene(exercise, scene)
        .or_else(|| objection_en_passant(exercise, scene, double_step?))
}

/// The rule that a scene breaks, whichever move led to it.
#[inline(always)]
fn objection_to_scene(exercise: &Exercise, scene: &Scene) -> Option<Objection> {
    if let Some(attacker) = ones(scene.checkers(Side::White)).next() {
        return Some(Objection::KingAttacked(attacker));
    }
    if scene.checkers(Side::Black) != 0 {
        match exercise.goal() {
            Goal::Collect if exercise.targets() & scene.prey() != 0 => {
                return Some(Objection::EarlyCheck);
            }
            Goal::Mate => {
                return scene.black_reply().map(|(from, to)| Objection::NotMate(from, to));
            }
            _ => {}
        }
    }
    if exercise.safety() == Safety::None {
        return None;
    }
    ones(scene.white.all()).find_map(|on| {
        let mut captures = scene.captures(Side::Black, on);
        let (from, _) = captures.find(|(_, then)| is_unsafe(exercise.safety(), then, on))?;
        Some(Objection::Unsafe(from, on))
    })
}

/// The rule that a double step breaks only because Black could take en passant.
#[inline(never)]
fn objection_en_passant(exercise: &Exercise, scene: &Scene, step: DoubleStep) -> Option<Objection> {
    scene.en_passant(step).find_map(|(from, then)| {
        if exercise.goal() == Goal::Mate && scene.checkers(Side::Black) != 0 {
            return Some(Objection::NotMateEnPassant(from, step));
        }
        is_unsafe(exercise.safety(), &then, step.passed())
            .then_some(Objection::UnsafeEnPassant(from, step))
    })
}

/// Whether the rule forbids a black capture that lands `on` a square, and leaves this scene.
#[inline(always)]
fn is_unsafe(safety: Safety, then: &Scene, on: usize) -> bool {
    match safety {
        Safety::None => false,
        Safety::Strict => true,
        Safety::Protected => then.captures(Side::White, on).next().is_none(),
    }
}

/// Whether the goal is met, in a scene that allowed moves have led to.
#[inline(always)]
pub(super) fn is_won(exercise: &Exercise, scene: &Scene) -> bool {
    match exercise.goal() {
        Goal::Collect => exercise.targets() & scene.prey() == 0,
        // Where the goal is mate, no other check is allowed.
        Goal::Check | Goal::Mate => scene.checkers(Side::Black) != 0,
    }
}

/// The move that turns one scene into another.
pub(super) fn move_between(before: &Scene, after: &Scene) -> Option<Move> {
    let (from, man) = before.white.within(!after.white.all()).men().next()?;
    let (to, becomes) = after.white.within(!before.white.all()).men().next()?;
    let can_go_too = |&other: &usize| {
        before.destinations(Side::White, other, man) >> to & 1 == 1
            && before.try_move(Side::White, other, to).is_some()
    };
    let rivals = || ones(before.white.of(man) & !(1 << from)).filter(can_go_too);
    let captures = before.prey() >> to & 1 == 1;
    // The file tells a man from its rivals if it can, then the rank, and then both.
    let shares_file = rivals().any(|other| other % 8 == from % 8);
    let shares_rank = rivals().any(|other| other / 8 == from / 8);
    let (names_file, names_rank) = match man {
        Man::Pawn => (captures, false),
        _ => (rivals().next().is_some() && (!shares_file || shares_rank), shares_file),
    };
    let can_reply = || {
        let can_be_taken = |step| after.en_passant(step).next().is_some();
        after.black_reply().is_some() || DoubleStep::of(man, from, to).is_some_and(can_be_taken)
    };
    let check = (after.checkers(Side::Black) != 0).then(|| if can_reply() { '+' } else { '#' });
    let promotion = (becomes != man).then_some(becomes);
    let chess = Some(Notation { man, names_file, names_rank, captures, promotion, check });
    Some(Move { from: square_of(from), to: square_of(to), chess })
}

/// The positions of an exercise.
#[derive(Clone, Copy)]
pub(crate) struct Series {
    pub(super) exercise: Exercise,
}

impl Series {
    pub(crate) fn new(exercise: &Exercise) -> Self {
        Self { exercise: *exercise }
    }

    pub(crate) fn start(&self) -> State {
        State::of(&self.exercise.scene)
    }

    #[inline(always)]
    pub(super) fn scene(&self, State { white, prey }: State) -> Scene {
        let first = &self.exercise.scene;
        Scene { white, black: first.black.within(prey), stars: first.stars & prey, castling: 0 }
    }

    #[inline(always)]
    pub(super) fn targets(&self, state: State) -> u64 {
        self.exercise.targets() & state.prey
    }

    #[inline(always)]
    fn bound(&self, state: State, to_collect: impl Fn(Army, u64) -> u32) -> u32 {
        let scene = self.scene(state);
        match self.exercise.goal() {
            _ if is_won(&self.exercise, &scene) => 0,
            Goal::Collect => to_collect(scene.white, self.targets(state)),
            goal => bound::to_attack(&scene, goal == Goal::Mate),
        }
    }

    /// Visits the scene after each allowed move, or only after those that might give check.
    #[inline(always)]
    fn each_move(&self, state: State, only_checks: bool, mut visit: impl FnMut(&Scene)) {
        let scene = self.scene(state);
        let is_fearless = self.exercise.safety() == Safety::None && scene.white.of(Man::King) == 0;
        for (from, man) in scene.white.men() {
            let checks = scene.may_check(from, man);
            let wanted = if only_checks { checks } else { u64::MAX };
            for to in ones(scene.destinations(Side::White, from, man) & wanted) {
                let is_plain = is_fearless && checks >> to & 1 == 0;
                let promotes = man == Man::Pawn && to >= 56;
                for &becomes in
                    if promotes { &Man::PROMOTIONS[..] } else { std::slice::from_ref(&man) }
                {
                    let after = scene.after(Side::White, from, to, becomes);
                    let double_step = DoubleStep::of(man, from, to);
                    if is_plain || objection(&self.exercise, &after, double_step).is_none() {
                        visit(&after);
                    }
                }
            }
        }
    }

    pub(crate) fn route(&self, path: &[State]) -> Route {
        let step = |pair: &[State]| move_between(&self.scene(pair[0]), &self.scene(pair[1]));
        let mut left = self.exercise.targets();
        Route::of_line(path.windows(2).filter_map(step).collect(), |to| {
            let before = left;
            left &= !(1 << bit_of(to));
            left != before
        })
    }
}

impl Space for Series {
    type State = State;

    fn moves(&self, state: State, next: &mut Vec<State>) {
        self.each_move(state, false, |after| next.push(State::of(after)));
    }

    fn estimate(&self, state: State, _: u32) -> Result<Estimate> {
        let mut at_least = self.bound(state, bound::to_collect);
        // The bound on a mate is weak, and a look at the few checks spares a whole layer of moves.
        if at_least == 1 && self.exercise.goal() == Goal::Mate {
            at_least = 2;
            self.each_move(state, true, |after| {
                at_least = at_least.min(1 + u32::from(!is_won(&self.exercise, after)))
            });
        }
        Ok(Estimate { at_least, at_most: if at_least == 0 { 0 } else { u32::MAX } })
    }
}

impl Glance for Series {
    fn glance(&self, state: State) -> u32 {
        self.bound(state, bound::at_a_glance)
    }

    fn treasures_left(&self, state: State) -> u32 {
        self.targets(state).count_ones()
    }
}
