//! Positions in which White has just been given check, and has one legal move.

use super::setter::Setting;
use crate::base::rng::Rng;
use crate::board::army::Man;
use crate::board::legal::{Kind, Ply};
use crate::board::scene::{Scene, Side};
use crate::generate::forced::{self, Material, is_natural};

/// It plays a check in a position that looks like a game, and then swaps the colours.
pub(super) fn scatter(setting: &Setting, attackers: &[Man], rng: &mut Rng) -> Option<Scene> {
    let material = Material {
        white: attackers.to_vec(),
        spare_pawns: setting.guards.min(2),
        quarry: None,
        defenders: setting.guards,
        is_ending: setting.guards == 0 && rng.below(2) == 0,
    };
    let (scene, _) = forced::scatter(&material, rng)?;
    let leaves_one_move = |ply: Ply| {
        let next = scene.play(Side::White, ply);
        // After a double step, a diagram wouldn't show whether en passant is open.
        ply.kind == Kind::Plain
            && ply.passed() == 0
            && next.checkers(Side::Black) != 0
            && next.legal_moves(Side::Black, 0).len() == 1
    };
    let may_check = |from, man| scene.may_check(from, man);
    let check = scene.find_legal(Side::White, 0, may_check, leaves_one_move)?;
    is_natural(&scene).then(|| scene.play(Side::White, check).mirrored())
}
