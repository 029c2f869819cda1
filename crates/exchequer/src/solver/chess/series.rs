//! An exercise move by move: which moves its rules allow.

use std::hash::{Hash, Hasher};

use super::bound;
use crate::base::bits::ones;
use crate::board::army::{Army, Man};
use crate::board::legal::{Kind, Ply};
use crate::board::scene::{DoubleStep, Scene, Side};
use crate::engine::search::{Estimate, Glance, Space};
use crate::{Exercise, Goal, Result, Route, Safety};

/// A position of a series. A search keeps millions, so what is rare has no field of its own.
///
/// Black's right to take en passant lapses with White's next move. So it only decides whether the
/// double step itself is allowed, or gives stalemate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct State {
    /// White's men. A rook that may castle is in all three planes, as no man is.
    white: Army,
    /// The squares that still hold a black man or a star; and White's, if the state is
    /// [set apart](Self::set_apart).
    prey: u64,
}

impl State {
    #[inline(always)]
    fn of(scene: &Scene) -> Self {
        let rooks = scene.castling & scene.white.all();
        Self { white: Army(scene.white.0.map(|plane| plane | rooks)), prey: scene.prey() }
    }

    /// Tells a state from the one that other moves lead to: en passant is open, to White at the start
    /// or to Black; or it is the start, which is no stalemate since White is to move.
    fn set_apart(self) -> Self {
        Self { prey: self.prey | self.white.all(), ..self }
    }

    #[inline(always)]
    fn is_set_apart(self) -> bool {
        self.prey & self.white.all() != 0
    }

    #[inline(always)]
    fn prey(self) -> u64 {
        self.prey & !self.white.all()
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
    /// A check, where the goal is stalemate.
    NotStalemate,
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
            Goal::Capture if !is_won(exercise, scene) => return Some(Objection::EarlyCheck),
            Goal::Stalemate => return Some(Objection::NotStalemate),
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

/// Whether the goal is met, in a scene that allowed moves have led to. For a stalemate, one of them
/// must have just been made, and have left Black no capture en passant.
#[inline(always)]
pub(super) fn is_won(exercise: &Exercise, scene: &Scene) -> bool {
    match exercise.goal() {
        Goal::Collect => exercise.targets() & scene.prey() == 0,
        // Where the goal is mate, no other check is allowed.
        Goal::Check | Goal::Mate => scene.checkers(Side::Black) != 0,
        Goal::Stalemate => !scene.can_move(Side::Black, 0),
        Goal::Capture => exercise.is_met || scene.prey() != exercise.scene.prey(),
        Goal::Escape => scene.checkers(Side::White) == 0,
    }
}

/// White's move that turns one scene into another.
fn ply_between(before: &Scene, after: &Scene) -> Option<Ply> {
    let left = before.white.within(!after.white.all());
    let arrived = after.white.within(!before.white.all());
    // Of the two men that castle, the move is the king's.
    let castles = left.all().count_ones() == 2;
    let mover = |army: Army| army.men().find(|&(_, man)| !castles || man == Man::King);
    let ((from, man), (to, becomes)) = (mover(left)?, mover(arrived)?);
    let kind = if castles {
        Kind::Castling
    } else if becomes != man {
        Kind::Promotion
    } else if before.prey() & !after.prey() & !(1 << to) != 0 {
        Kind::EnPassant
    } else {
        Kind::Plain
    };
    Some(Ply::new(from, to, becomes, kind))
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
        let Exercise { scene, passed, is_met, .. } = self.exercise;
        let awaits_stalemate = self.exercise.goal() == Goal::Stalemate && !is_met;
        let start = State::of(&scene);
        if passed != 0 || awaits_stalemate { start.set_apart() } else { start }
    }

    #[inline(always)]
    pub(crate) fn scene(&self, state: State) -> Scene {
        let first = &self.exercise.scene;
        let prey = state.prey();
        let [low, middle, high] = state.white.0;
        let rooks = low & middle & high;
        Scene {
            white: Army([low ^ rooks, middle, high ^ rooks]),
            black: first.black.within(prey),
            stars: first.stars & prey,
            castling: rooks | first.castling & prey,
        }
    }

    #[inline(always)]
    pub(super) fn targets(&self, state: State) -> u64 {
        self.exercise.targets() & state.prey()
    }

    /// Where White may capture en passant, as a bitboard.
    #[inline(always)]
    fn passed(&self, state: State) -> u64 {
        if state.is_set_apart() && state == self.start() { self.exercise.passed } else { 0 }
    }

    /// Whether White has a move that no one man makes on an empty board.
    pub(super) fn has_special_moves(&self) -> bool {
        let Exercise { scene, passed, .. } = self.exercise;
        scene.castling & scene.white.all() | passed != 0
    }

    #[inline(always)]
    fn bound(&self, state: State, to_collect: impl Fn(Army, u64) -> u32) -> u32 {
        let scene = self.scene(state);
        let moves = match self.exercise.goal() {
            // With no man, White has no move that could give it.
            Goal::Stalemate if scene.white.all() == 0 => return bound::NEVER,
            Goal::Stalemate if state.is_set_apart() => 1,
            _ if is_won(&self.exercise, &scene) => return 0,
            _ if self.passed(state) != 0 => 1,
            Goal::Collect => to_collect(scene.white, self.targets(state)),
            Goal::Check => bound::to_attack(&scene, false),
            Goal::Mate => bound::to_attack(&scene, true),
            Goal::Stalemate => bound::to_stalemate(&scene),
            Goal::Capture => bound::to_capture(&scene),
            Goal::Escape => 1,
        };
        bound::with_castling(&scene, moves)
    }

    /// Visits the scene after each allowed move, or only after those that might give check, and says
    /// if the move is a double step.
    #[inline(always)]
    fn each_move(
        &self,
        state: State,
        only_checks: bool,
        mut visit: impl FnMut(&Scene, Option<DoubleStep>),
    ) {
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
                        visit(&after, double_step);
                    }
                }
            }
        }
        let passed = self.passed(state);
        if scene.castling | passed != 0 {
            let captures = scene.captures_en_passant(Side::White, passed);
            for (_, after) in scene.castlings(Side::White).chain(captures) {
                if objection(&self.exercise, &after, None).is_none() {
                    visit(&after, None);
                }
            }
        }
    }

    /// The move that leads from one state to the next.
    pub(super) fn ply(&self, before: State, after: State) -> Option<Ply> {
        ply_between(&self.scene(before), &self.scene(after))
    }

    pub(crate) fn route(&self, path: &[State]) -> Route {
        let step = |pair: &[State]| {
            Some(self.exercise.name(&self.scene(pair[0]), Side::White, self.ply(pair[0], pair[1])?))
        };
        let mut takes = path.windows(2).map(|pair| self.targets(pair[0]) != self.targets(pair[1]));
        Route::of_line(path.windows(2).filter_map(step).collect(), |_| takes.next() == Some(true))
    }
}

impl Space for Series {
    type State = State;

    fn moves(&self, state: State, next: &mut Vec<State>) {
        let seeks_stalemate = self.exercise.goal() == Goal::Stalemate;
        self.each_move(state, false, |after, double_step| {
            let can_be_taken = |step| after.en_passant(step).next().is_some();
            let state = State::of(after);
            let is_apart = seeks_stalemate && double_step.is_some_and(can_be_taken);
            next.push(if is_apart { state.set_apart() } else { state });
        });
    }

    fn estimate(&self, state: State, _: u32) -> Result<Estimate> {
        let mut at_least = self.bound(state, bound::to_collect);
        // The bound on a mate is weak, and a look at the few checks spares a whole layer of moves.
        if at_least == 1 && self.exercise.goal() == Goal::Mate {
            at_least = 2;
            self.each_move(state, true, |after, _| {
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
