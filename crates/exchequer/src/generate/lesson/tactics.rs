//! A lesson's puzzles in which the other side defends, and the themes of their keys.

use std::ops::RangeInclusive;

use super::setter::men;
use crate::Exercise;
use crate::base::bits::ones;
use crate::board::army::Man;
use crate::board::legal::Ply;
use crate::board::scene::{Scene, Side};
use crate::generate::forced::Brief;
use crate::generate::{Grade, Turn};

/// One kind of forced puzzle. Its fields are those of a [`Brief`].
#[derive(Clone, Debug)]
pub(super) struct Tactic {
    /// The choices for the solver's men besides the king, with spaces between.
    pub(super) teams: &'static str,
    pub(super) moves: u64,
    pub(super) quarry: Option<Man>,
    pub(super) guards: RangeInclusive<usize>,
    pub(super) is_all_checks: bool,
    pub(super) grade: Option<Grade>,
    pub(super) onlookers: fn(&Scene) -> u64,
    pub(super) theme: fn(&Exercise, Ply) -> bool,
}

impl Tactic {
    pub(super) fn brief(&self, turn: Turn) -> Brief {
        Brief {
            quarry: self.quarry,
            teams: self.teams.split(' ').map(men).collect(),
            spare_pawns: if self.quarry.is_some() { 0 } else { 1 },
            guards: self.guards.clone(),
            is_all_checks: Some(self.is_all_checks),
            allows_duals: false,
            onlookers: self.onlookers,
            theme: self.theme,
            grade: self.grade,
            turn,
            ..Brief::mate(self.moves)
        }
    }
}

fn after(exercise: &Exercise, key: Ply) -> Scene {
    exercise.scene.play(Side::White, key)
}

fn defences(exercise: &Exercise, key: Ply) -> Vec<Ply> {
    after(exercise, key).legal_moves(Side::Black, key.passed())
}

fn checks(exercise: &Exercise) -> usize {
    let moves = exercise.scene.legal_moves(Side::White, 0);
    moves.into_iter().filter(|&ply| is_check(exercise, ply)).count()
}

fn is_check(exercise: &Exercise, key: Ply) -> bool {
    after(exercise, key).checkers(Side::Black) != 0
}

/// Whether the man that moves gives check alone, and is no pawn that has just promoted.
fn is_direct(exercise: &Exercise, key: Ply) -> bool {
    after(exercise, key).checkers(Side::Black) == 1 << key.to()
        && exercise.scene.white.at(key.from()) == Some(key.man)
}

/// A queen or a rook gives the check.
pub(super) fn by_heavy_piece(exercise: &Exercise, key: Ply) -> bool {
    matches!(key.man, Man::Queen | Man::Rook) && is_direct(exercise, key)
}

/// A bishop, a knight or a pawn gives the check.
pub(super) fn by_light_man(exercise: &Exercise, key: Ply) -> bool {
    matches!(key.man, Man::Bishop | Man::Knight | Man::Pawn) && is_direct(exercise, key)
}

/// A queen or a rook checks a king that has only pawns for company.
pub(super) fn against_pawns(exercise: &Exercise, key: Ply) -> bool {
    let black = exercise.scene.black;
    by_heavy_piece(exercise, key) && black.all() == black.of(Man::King) | black.of(Man::Pawn)
}

/// The key is one of at least four checks.
pub(super) fn among_checks(exercise: &Exercise, _: Ply) -> bool {
    checks(exercise) >= 4
}

/// The key checks, gives nothing away, and leaves one defence.
pub(super) fn one_defence(exercise: &Exercise, key: Ply) -> bool {
    is_check(exercise, key) && !sacrifice(exercise, key) && defences(exercise, key).len() == 1
}

/// The same, but it leaves several.
pub(super) fn several_defences(exercise: &Exercise, key: Ply) -> bool {
    is_check(exercise, key) && !sacrifice(exercise, key) && defences(exercise, key).len() > 1
}

/// The key checks, and Black can capture its man, which is worth more than any that it took.
pub(super) fn sacrifice(exercise: &Exercise, key: Ply) -> bool {
    let gain = exercise.scene.black.at(key.to()).map_or(1, Man::value);
    is_check(exercise, key)
        && key.man.value() > gain
        && defences(exercise, key).iter().any(|defence| defence.to() == key.to())
}

/// The key neither checks nor captures.
pub(super) fn quiet(exercise: &Exercise, key: Ply) -> bool {
    !is_check(exercise, key) && exercise.scene.black.at(key.to()).is_none()
}

/// One man attacks both the king and the quarry, and can't be captured; the quarry can't step in the
/// way; and no piece is attacked at the start.
pub(super) fn fork(exercise: &Exercise, key: Ply) -> bool {
    let Scene { black, .. } = exercise.scene;
    let forked = after(exercise, key);
    let is_attacked = |on| exercise.scene.attackers(on, Side::White) != 0;
    is_direct(exercise, key)
        && ones(exercise.targets()).all(|on| forked.attackers(on, Side::White) == 1 << key.to())
        && forked.attackers(key.to(), Side::Black) == 0
        && defences(exercise, key).iter().all(|defence| exercise.targets() != 1 << defence.from())
        && !ones(black.all() & !black.of(Man::Pawn)).any(is_attacked)
}

/// The fork is one of at least three checks.
pub(super) fn hidden_fork(exercise: &Exercise, key: Ply) -> bool {
    fork(exercise, key) && checks(exercise) >= 3
}
