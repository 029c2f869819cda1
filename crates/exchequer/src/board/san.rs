//! Naming a move of either side in standard algebraic notation, on the squares that a user sees.

use super::army::Man;
use super::legal::{Kind, Ply};
use super::moves::Notation;
use super::scene::{Scene, Side};
use crate::base::bits::ones;
use crate::{Exercise, Move};

impl Exercise {
    /// Names a legal move from a scene that this exercise leads to.
    pub(crate) fn name(&self, before: &Scene, side: Side, ply: Ply) -> Move {
        let (from, to) = (ply.from(), ply.to());
        let promotion = (ply.kind == Kind::Promotion).then_some(ply.man);
        let man = promotion.map_or(ply.man, |_| Man::Pawn);
        let can_go_too = |&other: &usize| {
            before.destinations(side, other, man) >> to & 1 == 1
                && before.try_move(side, other, to).is_some()
        };
        let rivals = || ones(before.army(side).of(man) & !(1 << from)).filter(can_go_too);
        let captures = before.occupied() >> ply.takes_on() & 1 == 1;
        // The file tells a man from its rivals if it can, then the rank, and then both.
        let shares_file = rivals().any(|other| other % 8 == from % 8);
        let shares_rank = rivals().any(|other| other / 8 == from / 8);
        let (names_file, names_rank) = match man {
            Man::Pawn => (captures, false),
            _ => (rivals().next().is_some() && (!shares_file || shares_rank), shares_file),
        };
        let after = before.play(side, ply);
        let sign = || if after.can_move(side.other(), ply.passed()) { '+' } else { '#' };
        let check = (after.checkers(side.other()) != 0).then(sign);
        let castles = ply.kind == Kind::Castling;
        let notation =
            Notation { man, names_file, names_rank, captures, castles, promotion, check };
        Move { from: self.square(from), to: self.square(to), chess: Some(notation) }
    }
}
