//! Whether a position could come from a game, and whether a coach would call its capture a win.

use super::player::Player;
use super::scatter::{FILE_A, ranks};
use crate::Exercise;
use crate::base::bits::ones;
use crate::board::army::{Army, Man};
use crate::board::attacks::{KING, attacks};
use crate::board::legal::Ply;
use crate::board::scene::{Scene, Side};

/// The least gain, in pawns, that counts as winning a piece: a queen for a rook will do.
const LEAST_GAIN: i32 = 3;

/// Whether a position with White to move is legal, and has nothing that would make a player stare.
pub(crate) fn is_natural(scene: &Scene) -> bool {
    let is_calm = |scene: &Scene| {
        scene.checkers(Side::White) == 0
            && !queen_hangs(scene)
            && !has_walled_bishop(scene)
            && !seems_to_castle(scene.white)
    };
    is_calm(scene)
        && is_calm(&scene.mirrored())
        && !is_huddled(scene)
        && !pawns_cross(scene)
        && has_last_move(scene)
}

/// Whether White's queen is attacked by a lesser man, or is attacked and has no guard.
fn queen_hangs(scene: &Scene) -> bool {
    ones(scene.white.of(Man::Queen)).any(|queen| {
        let attackers = scene.attackers(queen, Side::Black);
        attackers & !scene.black.of(Man::Queen) != 0
            || attackers != 0 && scene.attackers(queen, Side::White) == 0
    })
}

/// Whether a bishop stands behind White's unmoved pawns, where it did not start.
fn has_walled_bishop(scene: &Scene) -> bool {
    const C1_AND_F1: u64 = 0x24;
    let bishops = scene.white.of(Man::Bishop) & !C1_AND_F1 | scene.black.of(Man::Bishop);
    ones(bishops & ranks(1, 1))
        .any(|bishop| attacks(Man::Pawn, true, bishop, 0) & !scene.white.of(Man::Pawn) == 0)
}

/// Whether Black's pieces are packed round their king as no player would have them.
fn is_huddled(scene: &Scene) -> bool {
    const C8_AND_F8: u64 = 0x24 << 56;
    let black = scene.black;
    let beside_king = ones(black.of(Man::King)).fold(0, |_, king| KING[king]);
    let is_buried = |(square, man)| {
        let moves = scene.destinations(Side::Black, square, man).count_ones();
        match man {
            Man::Queen => moves < 4,
            Man::Rook => moves < 2,
            Man::Bishop => moves == 0 && C8_AND_F8 >> square & 1 == 0,
            _ => false,
        }
    };
    (beside_king & black.all() & !black.of(Man::Pawn)).count_ones() > 2
        || black.men().any(is_buried)
}

/// Whether a diagram would leave it in doubt if White may castle.
fn seems_to_castle(white: Army) -> bool {
    const E1: u64 = 0x10;
    const A1_AND_H1: u64 = 0x81;
    white.of(Man::King) == E1 && white.of(Man::Rook) & A1_AND_H1 != 0
}

/// Whether a white pawn has got behind a black one on its file.
fn pawns_cross(scene: &Scene) -> bool {
    ones(scene.black.of(Man::Pawn)).any(|pawn| FILE_A << pawn & scene.white.of(Man::Pawn) != 0)
}

/// Whether Black could just have made a plain move, with at most one piece checking it before.
fn has_last_move(scene: &Scene) -> bool {
    scene.black.men().any(|(to, man)| {
        let origins = match man {
            Man::Pawn => 1 << to << 8 & ranks(2, 7),
            _ => attacks(man, false, to, scene.occupied()),
        };
        ones(origins & !scene.occupied()).any(|from| {
            let before = scene.after(Side::Black, to, from, man);
            let checkers = before.checkers(Side::Black);
            before.checkers(Side::White) == 0
                && checkers.count_ones() <= 1
                && checkers & before.white.of(Man::Pawn) == 0
        })
    })
}

/// Whether White's king is near enough to Black's to guard a flight square.
pub(super) fn kings_meet(scene: &Scene) -> bool {
    let around = |army: Army| ones(army.of(Man::King)).fold(0, |_, king| KING[king]);
    around(scene.white) & around(scene.black) != 0
}

/// Whether every way to finish a capture in two gains material and leaves White with enough to win,
/// even if Black takes back. A trade of queens does not, nor a fork that leaves a lone knight.
pub(super) fn pays(exercise: &Exercise, key: Ply, player: &mut Player) -> bool {
    let least = (lead(&exercise.scene) + LEAST_GAIN).max(2);
    let is_won = |scene: &Scene| lead(scene) >= least && can_mate(scene.white);
    let threat = exercise.after(Side::White, key);
    let defences = threat.scene.legal_moves(Side::Black, key.passed());
    let is_answered = |&defence: &Ply| {
        let next = threat.after(Side::Black, defence);
        let answers = next.scene.legal_moves(Side::White, next.passed);
        answers.into_iter().filter(|&ply| player.wins_with(&next, 1, ply)).all(|ply| {
            let end = next.after(Side::White, ply);
            let replies = end.scene.legal_moves(Side::Black, ply.passed());
            end.targets() == 0
                && !replies.is_empty()
                && replies.iter().all(|&reply| is_won(&end.scene.play(Side::Black, reply)))
        })
    };
    defences.iter().all(is_answered)
}

/// White's lead in material, in pawns.
fn lead(scene: &Scene) -> i32 {
    let worth = |army: Army| army.men().map(|(_, man)| man.value()).sum::<i32>();
    worth(scene.white) - worth(scene.black)
}

fn can_mate(army: Army) -> bool {
    let bishops = army.of(Man::Bishop);
    army.straight() | army.of(Man::Pawn) != 0
        || bishops != 0 && (bishops | army.of(Man::Knight)).count_ones() > 1
}
