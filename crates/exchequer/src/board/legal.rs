//! The legal moves of either side, castling and en passant among them.
//!
//! Kings are optional, and pawns may stand on any rank. Wherever a function takes `passed`, that is
//! the square that a pawn has just passed in a double step, as a bitboard, or else 0.

use super::army::Man;
use super::attacks::{BISHOP, ROOK, attacks, between, ray};
use super::scene::{Scene, Side};
use crate::base::bits::ones;

/// What a move does besides taking a man from one square to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Kind {
    Plain,
    Promotion,
    EnPassant,
    Castling,
}

/// A move of one side. Castling is a move of the king.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(align(4))]
pub(crate) struct Ply {
    from: u8,
    to: u8,
    /// The man that then stands on `to`.
    pub(crate) man: Man,
    pub(crate) kind: Kind,
}

impl Ply {
    #[inline(always)]
    pub(crate) const fn new(from: usize, to: usize, man: Man, kind: Kind) -> Self {
        Self { from: from as u8, to: to as u8, man, kind }
    }

    #[inline(always)]
    pub(crate) fn from(self) -> usize {
        usize::from(self.from % 64)
    }

    #[inline(always)]
    pub(crate) fn to(self) -> usize {
        usize::from(self.to % 64)
    }

    /// The square that it passes if it is a double step, as a bitboard.
    #[inline(always)]
    pub(crate) fn passed(self) -> u64 {
        let is_double_step = self.man == Man::Pawn && self.from.abs_diff(self.to) == 16;
        u64::from(is_double_step) << self.from().midpoint(self.to())
    }

    /// The square on which it takes whatever stands there.
    #[inline(always)]
    pub(crate) fn takes_on(self) -> usize {
        if self.kind == Kind::EnPassant { self.from() & 56 | self.to() & 7 } else { self.to() }
    }

    /// Where the rook starts and lands, if it is castling.
    #[inline(always)]
    pub(crate) fn rook(self) -> Option<(usize, usize)> {
        (self.kind == Kind::Castling).then(|| {
            let corner = if self.to > self.from { self.from() | 7 } else { self.from() & 56 };
            (corner, self.from().midpoint(self.to()))
        })
    }
}

impl Scene {
    /// The scene after a legal move.
    #[inline(always)]
    pub(crate) fn play(&self, side: Side, ply: Ply) -> Self {
        let mut next = self.after(side, ply.from(), ply.to(), ply.man);
        if ply.kind == Kind::EnPassant {
            let kept = !(1 << ply.takes_on());
            next.white = next.white.within(kept);
            next.black = next.black.within(kept);
        } else if let Some((from, to)) = ply.rook() {
            next = next.after(side, from, to, Man::Rook);
        }
        next
    }

    /// Each legal way to castle, with the scene after it.
    #[inline(always)]
    pub(crate) fn castlings(&self, side: Side) -> impl Iterator<Item = (Ply, Self)> {
        ones(self.castling & side.home_rank()).filter_map(move |rook| {
            let king = rook & 56 | 4;
            if between(king, rook) & self.occupied() != 0 {
                return None;
            }
            let to = if rook > king { king + 2 } else { king - 2 };
            let mut path = king.min(to)..=king.max(to);
            let is_safe = path.all(|square| self.attackers(square, side.other()) == 0);
            let ply = Ply::new(king, to, Man::King, Kind::Castling);
            is_safe.then(|| (ply, self.play(side, ply)))
        })
    }

    /// Each legal capture en passant, with the scene after it.
    #[inline(always)]
    pub(crate) fn captures_en_passant(
        &self,
        side: Side,
        passed: u64,
    ) -> impl Iterator<Item = (Ply, Self)> {
        let to = passed.trailing_zeros() as usize;
        let beside = if passed == 0 { 0 } else { attacks(Man::Pawn, side != Side::White, to, 0) };
        ones(beside & self.army(side).of(Man::Pawn)).filter_map(move |from| {
            let ply = Ply::new(from, to, Man::Pawn, Kind::EnPassant);
            // Both pawns leave the rank, which may uncover the king.
            let next = self.play(side, ply);
            (next.checkers(side) == 0).then_some((ply, next))
        })
    }

    /// The men, of either side, that each stand alone between a square and a slider of this side.
    #[inline(always)]
    pub(crate) fn screens(&self, square: usize, side: Side) -> u64 {
        let army = self.army(side);
        let sliders = ROOK[square] & army.straight() | BISHOP[square] & army.diagonal();
        let in_the_way = ones(sliders).map(|slider| between(square, slider) & self.occupied());
        in_the_way.filter(|men| men & men.wrapping_sub(1) == 0).fold(0, |all, man| all | man)
    }

    /// Whether a move that was legal elsewhere is a plain legal move here.
    #[inline(always)]
    pub(crate) fn allows_plain(&self, side: Side, ply: Ply) -> bool {
        ply.kind == Kind::Plain
            && self.army(side).of(ply.man) >> ply.from() & 1 == 1
            && self.destinations(side, ply.from(), ply.man) >> ply.to() & 1 == 1
            && self.after(side, ply.from(), ply.to(), ply.man).checkers(side) == 0
    }

    /// The first legal move that `accepts` takes. The king's steps are offered first.
    ///
    /// `wanted` gives, for a man and its square, the destinations worth a look. Castling and en
    /// passant are offered whatever it says.
    #[inline(always)]
    pub(crate) fn find_legal(
        &self,
        side: Side,
        passed: u64,
        wanted: impl Fn(usize, Man) -> u64,
        mut accepts: impl FnMut(Ply) -> bool,
    ) -> Option<Ply> {
        let army = self.army(side);
        let crown = army.of(Man::King);
        let king = crown.trailing_zeros() as usize % 64;
        let mut pinned = 0;
        let mut parries = u64::MAX;
        if crown != 0 {
            let without_king = self.occupied() & !crown;
            for to in ones(self.destinations(side, king, Man::King) & wanted(king, Man::King)) {
                let ply = Ply::new(king, to, Man::King, Kind::Plain);
                if self.attackers_among(to, side.other(), without_king) == 0 && accepts(ply) {
                    return Some(ply);
                }
            }
            for checker in ones(self.attackers(king, side.other())) {
                parries &= between(king, checker) | 1 << checker;
            }
            pinned = self.screens(king, side.other());
        }
        let mut find_among = |man: Man| {
            for from in ones(army.of(man)) {
                let mut open = self.destinations(side, from, man) & parries & wanted(from, man);
                if pinned >> from & 1 == 1 {
                    open &= ray(king, from);
                }
                for to in ones(open) {
                    let promotes = man == Man::Pawn && side.other().home_rank() >> to & 1 == 1;
                    let (kind, men) = match promotes {
                        true => (Kind::Promotion, &Man::PROMOTIONS[..]),
                        false => (Kind::Plain, std::slice::from_ref(&man)),
                    };
                    for &becomes in men {
                        let ply = Ply::new(from, to, becomes, kind);
                        if accepts(ply) {
                            return Some(ply);
                        }
                    }
                }
            }
            None
        };
        for man in [Man::Queen, Man::Rook, Man::Bishop, Man::Knight, Man::Pawn] {
            if let Some(ply) = find_among(man) {
                return Some(ply);
            }
        }
        if passed | self.castling == 0 {
            return None;
        }
        let special = self.captures_en_passant(side, passed).chain(self.castlings(side));
        special.map(|(ply, _)| ply).find(|&ply| accepts(ply))
    }

    /// Every legal move.
    pub(crate) fn legal_moves(&self, side: Side, passed: u64) -> Vec<Ply> {
        let mut moves = Vec::new();
        let list = |ply| {
            moves.push(ply);
            false
        };
        self.find_legal(side, passed, |_, _| u64::MAX, list);
        moves
    }

    /// Whether a side has a legal move.
    #[inline(always)]
    pub(crate) fn can_move(&self, side: Side, passed: u64) -> bool {
        self.find_legal(side, passed, |_, _| u64::MAX, |_| true).is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Position;

    fn perft(scene: &Scene, side: Side, passed: u64, depth: u32) -> usize {
        let moves = scene.legal_moves(side, passed);
        if depth == 1 {
            return moves.len();
        }
        let below = |&ply| perft(&scene.play(side, ply), side.other(), ply.passed(), depth - 1);
        moves.iter().map(below).sum()
    }

    /// The six positions and their counts are from the Chess Programming Wiki's "Perft Results".
    #[test]
    fn the_published_perft_counts_hold_for_both_colours() {
        let (white, black) = (0x81, 0x81 << 56);
        for (men, castling, depth, count) in [
            ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR", white | black, 5, 4_865_609),
            (
                "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R",
                white | black,
                4,
                4_085_603,
            ),
            ("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8", 0, 5, 674_624),
            ("r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1", black, 4, 422_333),
            ("rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R", white, 4, 2_103_487),
            ("r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1", 0, 4, 3_894_594),
        ] {
            let Position { white, black, .. } = men.parse().unwrap();
            let scene = Scene { white, black, stars: 0, castling };
            assert_eq!(perft(&scene, Side::White, 0, depth), count, "{men}");
            assert_eq!(perft(&scene.mirrored(), Side::Black, 0, depth), count, "{men}, mirrored");
        }
    }
}
