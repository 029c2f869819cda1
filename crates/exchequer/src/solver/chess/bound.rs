//! Admissible heuristics: lower bounds on the moves that an exercise still needs.
//!
//! They all use distances on an empty board, where a pawn may step diagonally at will. Every legal
//! move is a move there too, so no bound is above the truth; [`with_castling`] allows for the exception.

use std::sync::LazyLock;

use crate::Exercise;
use crate::base::bits::ones;
use crate::board::army::{Army, Man};
use crate::board::attacks::{KING, ahead, attacks};
use crate::board::scene::Scene;

/// No man is more than 8 moves from a square that it can reach: a pawn on the first rank takes 6 to
/// promote, and a queen 2.
const LEVELS: usize = 9;
pub(super) const NEVER: u32 = u32::MAX;

/// The squares that are at most 0, 1, 2… moves away.
type Rings = [u64; LEVELS];

/// For each man, on each square.
static RINGS: LazyLock<[[Rings; 64]; 6]> = LazyLock::new(|| {
    let mut rings = [std::array::from_fn(|square| [1 << square; LEVELS]); 6];
    for level in 1..LEVELS {
        for (man, from) in Man::ALL.into_iter().flat_map(|man| (0..64).map(move |at| (man, at))) {
            let mut steps = attacks(man, true, from, 0);
            if man == Man::Pawn {
                steps |= ahead(1 << from, true) | if from / 8 == 1 { 1 << (from + 16) } else { 0 };
            }
            for to in ones(steps) {
                let promotes = man == Man::Pawn && to >= 56;
                for becomes in if promotes { [Man::Queen, Man::Knight] } else { [man; 2] } {
                    rings[man.index()][from][level] |= rings[becomes.index()][to][level - 1];
                }
            }
        }
    }
    rings
});

/// The rings around the nearest man of an army.
#[inline(always)]
fn reach(army: Army) -> Rings {
    let rings = &*RINGS;
    army.men().fold([0; LEVELS], |all, (at, man)| {
        std::array::from_fn(|level| all[level] | rings[man.index()][at][level])
    })
}

/// The squares that a man may reach within so many moves.
#[inline]
pub(super) fn within(man: Man, from: usize, moves: u32) -> u64 {
    RINGS[man.index()][from][(moves as usize).min(LEVELS - 1)]
}

/// Castling is one move, where the king takes two on an empty board and the rook one.
#[inline(always)]
pub(super) fn castling_saving(scene: &Scene) -> u32 {
    if scene.castling & scene.white.all() == 0 { 0 } else { 2 }
}

/// A bound of at least one move, less what castling could save.
#[inline(always)]
pub(super) fn with_castling(scene: &Scene, moves: u32) -> u32 {
    if moves == NEVER { NEVER } else { moves.saturating_sub(castling_saving(scene)).max(1) }
}

/// The targets that White could never take, even with nothing in the way.
pub(super) fn out_of_reach(exercise: &Exercise) -> u64 {
    let Scene { white, black, .. } = exercise.scene;
    exercise.targets() & (!reach(white)[LEVELS - 1] | black.of(Man::King))
}

/// The moves to the nearest target, and one for each of the others.
pub(super) fn at_a_glance(white: Army, targets: u64) -> u32 {
    let army = reach(white);
    let nearest = army.iter().position(|ring| ring & targets != 0);
    let nearest = nearest.filter(|_| targets & !army[LEVELS - 1] == 0);
    nearest.map_or(NEVER, |moves| moves as u32 + targets.count_ones() - 1)
}

/// A bound on the moves to land on every target, of which there is at least one.
///
/// Each target is reached from a man's present square or from another target, so the moves form a
/// tree that spans the targets and the army, and the minimum spanning tree is a bound. A tree's
/// weight is the sum, over each length from 0, of its edges that are longer; and the minimum has
/// one such edge for each further group that the edges up to that length leave apart.
pub(super) fn to_collect(white: Army, targets: u64) -> u32 {
    let rings = &*RINGS;
    let army = reach(white);
    if targets & !army[LEVELS - 1] != 0 {
        return NEVER;
    }
    // From one target to the next, a pawn is no faster than the better of a queen and a knight.
    let kinds = white.men().fold(0u64, |kinds, (_, man)| match man {
        Man::Pawn => kinds | 1 << Man::Queen.index() | 1 << Man::Knight.index(),
        _ => kinds | 1 << man.index(),
    });
    let is_alone = white.all().is_power_of_two();
    let mut moves = targets.count_ones();
    for level in 1..LEVELS {
        let near = |at: usize| ones(kinds).fold(0, |near, kind| near | rings[kind][at][level]);
        let mut apart = targets;
        let mut groups = 0;
        // A lone man sets out only once, so it joins no groups together.
        let first = army[level] & targets;
        let mut frontier = if is_alone { first & first.wrapping_neg() } else { first };
        while apart != 0 {
            if frontier == 0 {
                frontier = apart & apart.wrapping_neg();
                groups += 1;
            }
            apart &= !frontier;
            frontier = ones(frontier).fold(0, |next, at| next | near(at)) & apart;
        }
        if groups == 0 {
            break;
        }
        moves += groups;
    }
    moves
}

/// A bound on the moves to give check, and for mate also to attack each square that the king could
/// flee to. A man attacks a square one move before it could land there.
pub(super) fn to_attack(scene: &Scene, is_mate: bool) -> u32 {
    let Some(king) = ones(scene.black.of(Man::King)).next() else { return NEVER };
    let flights = if is_mate { KING[king] & !scene.prey() } else { 0 };
    let kings = scene.white.of(Man::King);
    let checkers = reach(scene.white.within(!kings));
    let helper = reach(scene.white.within(kings));
    let covers = |&level: &usize| {
        checkers[level] >> king & 1 == 1 && flights & !(checkers[level] | helper[level]) == 0
    };
    (2..LEVELS).find(covers).map_or(NEVER, |level| level as u32 - 1)
}

/// The moves to the nearest star or black man, other than the king.
pub(super) fn to_capture(scene: &Scene) -> u32 {
    let prey = scene.prey() & !scene.black.of(Man::King);
    reach(scene.white).iter().position(|ring| ring & prey != 0).map_or(NEVER, |moves| moves as u32)
}

/// A bound on the moves to stalemate: each square that the king could step to must be attacked.
pub(super) fn to_stalemate(scene: &Scene) -> u32 {
    let king = ones(scene.black.of(Man::King)).next();
    let flights = king.map_or(0, |king| KING[king] & !scene.prey());
    let army = reach(scene.white);
    (2..LEVELS).find(|&level| flights & !army[level] == 0).map_or(NEVER, |level| level as u32 - 1)
}
