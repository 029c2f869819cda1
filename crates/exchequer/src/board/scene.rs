//! How each man moves, on a board that may also hold stars. `legal` lists the moves of a side.
//!
//! A scene does not remember the last move, so the caller says when en passant is open.

use super::army::{Army, Man};
use super::attacks::{BISHOP, KING, KNIGHT, RANK_1, ROOK, ahead, attacks, diagonal, straight};
use crate::base::bits::ones;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    White,
    Black,
}

impl Side {
    #[inline(always)]
    pub(crate) fn other(self) -> Self {
        if self == Self::White { Self::Black } else { Self::White }
    }

    /// The rank on which its pieces start, and on which the other side's pawns promote.
    #[inline(always)]
    pub(crate) fn home_rank(self) -> u64 {
        if self == Self::White { RANK_1 } else { RANK_1 << 56 }
    }
}

/// A white pawn's step from rank 2 to rank 4.
#[derive(Clone, Copy, Debug)]
pub(crate) struct DoubleStep {
    /// Where the pawn now stands.
    pub(crate) to: usize,
}

impl DoubleStep {
    /// The double step that a legal move is, if it is one.
    #[inline(always)]
    pub(crate) fn of(man: Man, from: usize, to: usize) -> Option<Self> {
        (man == Man::Pawn && to == from + 16).then_some(Self { to })
    }

    /// Where a pawn lands that takes it en passant.
    pub(crate) fn passed(self) -> usize {
        self.to - 8
    }
}

/// All that stands on the board. A star is like a black man that attacks nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Scene {
    pub(crate) white: Army,
    pub(crate) black: Army,
    pub(crate) stars: u64,
    /// The rooks, of both sides, that may yet castle. Each is in its corner, with its king at home.
    pub(crate) castling: u64,
}

impl Scene {
    /// The scene with the ranks flipped and the colours swapped. Stars are still White's to take.
    pub(crate) fn mirrored(&self) -> Self {
        let flipped = |army: Army| Army(army.0.map(u64::swap_bytes));
        Self {
            white: flipped(self.black),
            black: flipped(self.white),
            stars: self.stars.swap_bytes(),
            castling: self.castling.swap_bytes(),
        }
    }

    #[inline(always)]
    pub(crate) fn army(&self, side: Side) -> Army {
        if side == Side::White { self.white } else { self.black }
    }

    /// Black's men and the stars.
    #[inline(always)]
    pub(crate) fn prey(&self) -> u64 {
        self.black.all() | self.stars
    }

    #[inline(always)]
    pub(crate) fn occupied(&self) -> u64 {
        self.white.all() | self.prey()
    }

    /// The men of a side that attack a square.
    #[inline(always)]
    pub(crate) fn attackers(&self, square: usize, side: Side) -> u64 {
        self.attackers_among(square, side, self.occupied())
    }

    /// The same, were these the squares that stop a slider.
    #[inline(always)]
    pub(crate) fn attackers_among(&self, square: usize, side: Side, occupied: u64) -> u64 {
        let army = self.army(side);
        let mut found = KNIGHT[square] & army.of(Man::Knight)
            | KING[square] & army.of(Man::King)
            | attacks(Man::Pawn, side != Side::White, square, 0) & army.of(Man::Pawn);
        if army.diagonal() & BISHOP[square] != 0 {
            found |= diagonal(square, occupied) & army.diagonal();
        }
        if army.straight() & ROOK[square] != 0 {
            found |= straight(square, occupied) & army.straight();
        }
        found
    }

    /// The men that give check to a side's king, if it has one.
    #[inline(always)]
    pub(crate) fn checkers(&self, side: Side) -> u64 {
        let king = ones(self.army(side).of(Man::King)).next();
        king.map_or(0, |king| self.attackers(king, side.other()))
    }

    /// Where a man can go, whatever that does to its own king. No king is ever captured.
    #[inline(always)]
    pub(crate) fn destinations(&self, side: Side, from: usize, man: Man) -> u64 {
        let is_white = side == Side::White;
        let empty = !self.occupied();
        let enemies = if is_white { self.prey() } else { self.white.all() };
        let captures = enemies & !self.army(side.other()).of(Man::King);
        let attacked = attacks(man, is_white, from, !empty);
        if man != Man::Pawn {
            return attacked & (empty | captures);
        }
        let step = ahead(1 << from, is_white) & empty;
        let third_rank = RANK_1 << if is_white { 16 } else { 40 };
        attacked & captures | step | ahead(step & third_rank, is_white) & empty
    }

    /// Squares among which are all those where a white man could move to give check.
    #[inline(always)]
    pub(crate) fn may_check(&self, from: usize, man: Man) -> u64 {
        let Some(king) = ones(self.black.of(Man::King)).next() else { return 0 };
        let sees = |man| attacks(man, false, king, self.occupied());
        // A man in the king's sight may uncover a check, and a promoted pawn may give any.
        let is_open = sees(Man::Queen) >> from & 1 == 1 || man == Man::Pawn && from >= 48;
        if is_open { u64::MAX } else { sees(man) }
    }

    /// The scene once a man has left `from`, and `man` stands on `to`.
    #[inline(always)]
    pub(crate) fn after(&self, side: Side, from: usize, to: usize, man: Man) -> Self {
        let kept = !(1 << from | 1 << to);
        let (white, black) = (self.white.within(kept), self.black.within(kept));
        let forfeited = if man == Man::King { side.home_rank() } else { 0 };
        let castling = self.castling & kept & !forfeited;
        match side {
            Side::White => {
                Self { white: white.with(to, man), black, stars: self.stars & kept, castling }
            }
            Side::Black => Self { white, black: black.with(to, man), stars: self.stars, castling },
        }
    }

    /// The scene after a move to one of a man's destinations, unless it leaves its own king in
    /// check. A pawn stays a pawn, which makes no difference to that, nor to taking it back.
    #[inline(always)]
    pub(crate) fn try_move(&self, side: Side, from: usize, to: usize) -> Option<Self> {
        let next = self.after(side, from, to, self.army(side).at(from)?);
        (next.checkers(side) == 0).then_some(next)
    }

    /// Each legal capture on a square: where it comes from, and the scene after it.
    #[inline(always)]
    pub(crate) fn captures(&self, side: Side, on: usize) -> impl Iterator<Item = (usize, Self)> {
        ones(self.attackers(on, side))
            .filter_map(move |from| Some((from, self.try_move(side, from, on)?)))
    }

    /// Each of Black's legal captures en passant, straight after a double step: where it comes from,
    /// and the scene after it.
    pub(crate) fn en_passant(&self, step: DoubleStep) -> impl Iterator<Item = (usize, Self)> {
        let captures = self.captures_en_passant(Side::Black, 1 << step.passed());
        captures.map(|(ply, then)| (ply.from(), then))
    }

    /// One of Black's legal moves other than en passant, if there is any.
    pub(crate) fn black_reply(&self) -> Option<(usize, usize)> {
        // The king is the likeliest to have one.
        let king = self.black.of(Man::King);
        let mut men = self.black.within(king).men().chain(self.black.within(!king).men());
        men.find_map(|(from, man)| {
            let mut destinations = ones(self.destinations(Side::Black, from, man));
            Some((from, destinations.find(|&to| self.try_move(Side::Black, from, to).is_some())?))
        })
    }
}
