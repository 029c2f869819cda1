//! Which move a written one means in a position, or why it can mean none.

use super::army::{Man, bit_of};
use super::attacks::{attacks, between};
use super::legal::{Kind, Ply};
use super::moves::{Wing, Written};
use super::noun::Noun;
use super::refusal::{Occupant, Refusal};
use super::scene::{Scene, Side};
use crate::base::bits::ones;
use crate::{Board, Exercise};

/// Where White's king starts a game.
const HOME: usize = 4;

impl Exercise {
    /// White's move that was written on the real board. It may yet leave White's king in check.
    pub(crate) fn meant(&self, written: Written) -> Result<Ply, Refusal> {
        if !Board::STANDARD.contains(written.to) {
            return Err(Refusal::OffChessboard { square: written.to });
        }
        let written = if self.is_mirrored() { written.mirrored() } else { written };
        if let Some(wing) = written.castles.or_else(|| self.castles_by_squares(written)) {
            return self.castling(wing);
        }
        let to = bit_of(written.to);
        let (from, man) = self.mover(written)?;
        let is_en_passant = man == Man::Pawn && self.passed >> to & 1 == 1;
        match (man == Man::Pawn && to >= 56, written.promotion) {
            (true, Some(piece)) if Man::PROMOTIONS.contains(&piece) => {
                Ok(Ply::new(from, to, piece, Kind::Promotion))
            }
            (true, _) => {
                let landing = Written::landing(self.square(to));
                Err(Refusal::MustPromote {
                    example: Written { promotion: Some(Man::Queen), ..landing },
                })
            }
            (false, Some(_)) => Err(Refusal::CannotPromote),
            (false, None) if is_en_passant => Ok(Ply::new(from, to, man, Kind::EnPassant)),
            (false, None) => Ok(Ply::new(from, to, man, Kind::Plain)),
        }
    }

    /// What stands on a bit of a scene that this exercise leads to.
    pub(crate) fn occupant(&self, scene: &Scene, bit: usize) -> Occupant {
        let square = self.square(bit);
        match scene.white.at(bit).or(scene.black.at(bit)) {
            Some(man) => Occupant::Man { man, square },
            None => Occupant::Treasure { square },
        }
    }

    /// The wing, if the king goes two squares from home or onto its rook, as engines write castling.
    fn castles_by_squares(&self, written: Written) -> Option<Wing> {
        let is_kings = match written.origin() {
            Some(from) => {
                (from.file(), from.rank()) == (4, 0)
                    && written.man.is_none_or(|man| man == Man::King)
            }
            None => written.man == Some(Man::King),
        };
        let is_home = self.rights().is_some() && self.scene.white.at(HOME) == Some(Man::King);
        let to = bit_of(written.to);
        let is_landing = to.abs_diff(HOME) == 2 || to < 8 && self.scene.castling >> to & 1 == 1;
        (is_kings && is_home && is_landing && written.promotion.is_none())
            .then(|| Wing::of_file(written.to.file()))
    }

    fn castling(&self, wing: Wing) -> Result<Ply, Refusal> {
        let scene = &self.scene;
        let (rook, to) = if wing == Wing::Kings { (7, 6) } else { (0, 2) };
        if scene.castling >> rook & 1 == 0 {
            return Err(Refusal::NoRightToCastle { side: self.colour(Side::White) });
        }
        let first = |bits: u64| ones(bits).next().map(|bit| self.occupant(scene, bit));
        let crossed = HOME.midpoint(to);
        if let Some(occupant) = first(between(HOME, rook) & scene.occupied()) {
            Err(Refusal::InTheWay { occupant })
        } else if let Some(by) = first(scene.attackers(HOME, Side::Black)) {
            Err(Refusal::CastlesInCheck { by })
        } else if let Some(by) = first(scene.attackers(crossed, Side::Black)) {
            Err(Refusal::CastlesPastAttack { square: self.square(crossed), by })
        } else {
            Ok(Ply::new(HOME, to, Man::King, Kind::Castling))
        }
    }

    /// The one white man that a move, written on the scene's squares, can mean.
    fn mover(&self, written: Written) -> Result<(usize, Man), Refusal> {
        let scene = &self.scene;
        let to = bit_of(written.to);
        let fits = |&(from, man): &(usize, Man)| {
            written.man.is_none_or(|named| named == man)
                && written.file.is_none_or(|file| file as usize == from % 8)
                && written.rank.is_none_or(|rank| rank as usize == from / 8)
        };
        let meant: Vec<(usize, Man)> = scene.white.men().filter(fits).collect();
        let mut able = meant.clone();
        able.retain(|&(from, man)| {
            let passed =
                if man == Man::Pawn { self.passed & attacks(man, true, from, 0) } else { 0 };
            (scene.destinations(Side::White, from, man) | passed) >> to & 1 == 1
        });
        // With no letter it is a pawn's move if it can be, and a pinned man needs no telling apart.
        let mut prefer = |is_preferred: &dyn Fn(&(usize, Man)) -> bool| {
            if able.iter().any(is_preferred) {
                able.retain(is_preferred);
            }
        };
        prefer(&|one| one.1 == Man::Pawn);
        prefer(&|one| scene.try_move(Side::White, one.0, to).is_some());
        let side = self.colour(Side::White);
        let kind = written.man.map_or(Noun::Piece, Noun::from);
        match (&able[..], &meant[..]) {
            (&[only], _) => Ok(only),
            ([first, second, ..], _) => Err(Refusal::Ambiguous {
                first: self.occupant(scene, first.0),
                second: self.occupant(scene, second.0),
            }),
            // A small b is a file, but people write it for the bishop too.
            _ if written == Written { file: Some(1), ..Written::landing(written.to) }
                && scene.white.of(Man::Bishop) != 0 =>
            {
                self.mover(Written { man: Some(Man::Bishop), file: None, ..written })
            }
            (_, &[(from, man)]) => Err(self.hindrance(from, man, to)),
            (_, []) => {
                let seen = if self.is_mirrored() { written.mirrored() } else { written };
                Err(match seen.origin() {
                    Some(square) => Refusal::NoManThere { side, kind, square },
                    None => Refusal::NoSuchMan { side, kind },
                })
            }
            _ => Err(Refusal::NoneCanGo { side, kind, square: self.square(to) }),
        }
    }

    /// Why a man can't go to a square.
    fn hindrance(&self, from: usize, man: Man, to: usize) -> Refusal {
        let scene = &self.scene;
        let white = scene.white.within(1 << from);
        let alone = Scene { white, black: Default::default(), stars: 0, castling: 0 };
        let can_go = |scene: &Scene| scene.destinations(Side::White, from, man) >> to & 1 == 1;
        let is_attacked = attacks(man, true, from, 0) >> to & 1 == 1;
        if !can_go(&alone) && !is_attacked {
            return Refusal::NotHisMove { man };
        }
        if scene.black.at(to) == Some(Man::King) {
            return Refusal::TakesKing;
        }
        let blocks = |&bit: &usize| {
            let between = from.min(to) <= bit && bit <= from.max(to);
            let with_it = Scene { stars: 1 << bit, ..alone };
            between && can_go(&alone) && !can_go(&with_it)
        };
        let in_the_way = ones(scene.occupied() & !(1 << from)).filter(blocks);
        match in_the_way.min_by_key(|bit| bit.abs_diff(from)).or(scene.white.at(to).map(|_| to)) {
            Some(bit) => Refusal::InTheWay { occupant: self.occupant(scene, bit) },
            None => Refusal::PawnDiagonal,
        }
    }
}
