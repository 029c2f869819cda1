//! Playing someone's moves in an exercise, with the reason when one is refused.

use super::series::{Objection, Series, is_won, move_between, objection};
use crate::board::army::{Man, bit_of, square_of, squares_of};
use crate::board::attacks::attacks;
use crate::board::moves::Written;
use crate::board::refusal::{Occupant, Refusal};
use crate::board::scene::{DoubleStep, Scene, Side};
use crate::engine::search::Space;
use crate::{Board, Exercise, Fault, Goal, Move, Safety};

/// An exercise under way.
#[derive(Clone, Debug)]
pub(crate) struct Replay {
    pub(crate) rest: Exercise,
}

impl Replay {
    /// Whether a written move only points at one of White's men, as the start of a route does.
    pub(crate) fn is_start(&self, written: Written) -> bool {
        let is_white = self.rest.scene.white.all() >> bit_of(written.to) & 1 == 1;
        written == Written::landing(written.to) && Board::STANDARD.contains(written.to) && is_white
    }

    pub(crate) fn options(&self) -> Vec<Move> {
        let series = Series::new(&self.rest);
        let scene = &self.rest.scene;
        let mut next = Vec::new();
        if scene.checkers(Side::Black) == 0 {
            series.moves(series.start(), &mut next);
        }
        next.into_iter().filter_map(|state| move_between(scene, &series.scene(state))).collect()
    }

    /// Makes a move, or says why not.
    pub(crate) fn play(&mut self, written: Written) -> Result<Move, Refusal> {
        let scene = self.rest.scene;
        if scene.checkers(Side::Black) != 0 {
            return Err(Refusal::AfterCheck);
        }
        if !Board::STANDARD.contains(written.to) {
            return Err(Refusal::OffChessboard { square: written.to });
        }
        let to = bit_of(written.to);
        let (from, man) = mover(&scene, written)?;
        let becomes = match (man == Man::Pawn && to >= 56, written.promotion) {
            (true, Some(piece)) if Man::PROMOTIONS.contains(&piece) => piece,
            (true, _) => return Err(self.unpromoted(from, to)),
            (false, Some(_)) => return Err(Refusal::CannotPromote),
            (false, None) => man,
        };
        let after = scene.after(Side::White, from, to, becomes);
        if let Some(objection) = objection(&self.rest, &after, DoubleStep::of(man, from, to)) {
            return Err(self.explain(objection, &after));
        }
        self.rest = self.rest.resumed(after);
        move_between(&scene, &after).ok_or(Refusal::GoesNowhere)
    }

    /// Why a pawn can't go to the last rank as it is. If no piece would do, that is the better reason.
    fn unpromoted(&self, from: usize, to: usize) -> Refusal {
        let refusal = |piece| {
            let after = self.rest.scene.after(Side::White, from, to, piece);
            let objection = objection(&self.rest, &after, DoubleStep::of(Man::Pawn, from, to))?;
            Some(self.explain(objection, &after))
        };
        match Man::PROMOTIONS.map(refusal) {
            [Some(as_queen), Some(_), Some(_), Some(_)] => as_queen,
            _ => Refusal::MustPromote { square: square_of(to) },
        }
    }

    /// What is still to be done, if anything.
    pub(crate) fn unfinished(&self) -> Option<Fault> {
        (!is_won(&self.rest, &self.rest.scene)).then(|| match self.rest.goal() {
            Goal::Collect => Fault::Missed(squares_of(self.rest.targets()).collect()),
            goal => Fault::ShortOf(goal),
        })
    }

    fn explain(&self, objection: Objection, scene: &Scene) -> Refusal {
        let named = |bit| named(scene, bit);
        match objection {
            Objection::KingAttacked(by) => Refusal::KingAttacked { by: named(by) },
            Objection::EarlyCheck => Refusal::EarlyCheck,
            Objection::NotMate(from, to) => {
                Refusal::NotMate { defender: named(from), square: square_of(to) }
            }
            Objection::Unsafe(from, on) if self.rest.safety() == Safety::Strict => {
                Refusal::Unsafe { attacker: named(from), victim: named(on) }
            }
            Objection::Unsafe(from, on) => {
                Refusal::Unprotected { attacker: named(from), victim: named(on) }
            }
            Objection::NotMateEnPassant(from, step) => {
                Refusal::NotMateEnPassant { defender: named(from), victim: named(step.to) }
            }
            Objection::UnsafeEnPassant(from, step) if self.rest.safety() == Safety::Strict => {
                Refusal::UnsafeEnPassant { attacker: named(from), victim: named(step.to) }
            }
            Objection::UnsafeEnPassant(from, step) => Refusal::UnprotectedEnPassant {
                attacker: named(from),
                victim: named(step.to),
                square: square_of(step.passed()),
            },
        }
    }
}

fn named(scene: &Scene, bit: usize) -> Occupant {
    let square = square_of(bit);
    match scene.white.at(bit).or(scene.black.at(bit)) {
        Some(man) => Occupant::Man { man, square },
        None => Occupant::Treasure { square },
    }
}

/// The one white man that a written move can mean.
fn mover(scene: &Scene, written: Written) -> Result<(usize, Man), Refusal> {
    let to = bit_of(written.to);
    let fits = |&(from, man): &(usize, Man)| {
        written.man.is_none_or(|named| named == man)
            && written.file.is_none_or(|file| file as usize == from % 8)
            && written.rank.is_none_or(|rank| rank as usize == from / 8)
    };
    let meant: Vec<(usize, Man)> = scene.white.men().filter(fits).collect();
    let mut able = meant.clone();
    able.retain(|&(from, man)| scene.destinations(Side::White, from, man) >> to & 1 == 1);
    // With no letter it is a pawn's move if it can be, and a pinned man needs no telling apart.
    let mut prefer = |is_preferred: &dyn Fn(&(usize, Man)) -> bool| {
        if able.iter().any(is_preferred) {
            able.retain(is_preferred);
        }
    };
    prefer(&|one| one.1 == Man::Pawn);
    prefer(&|one| scene.try_move(Side::White, one.0, to).is_some());
    let kind = written.man.map_or("piece", Man::name);
    match (&able[..], &meant[..]) {
        (&[only], _) => Ok(only),
        ([first, second, ..], _) => {
            Err(Refusal::Ambiguous { first: named(scene, first.0), second: named(scene, second.0) })
        }
        // A small b is a file, but people write it for the bishop too.
        _ if written == Written { file: Some(1), ..Written::landing(written.to) }
            && scene.white.of(Man::Bishop) != 0 =>
        {
            mover(scene, Written { man: Some(Man::Bishop), file: None, ..written })
        }
        (_, &[(from, man)]) => Err(hindrance(scene, from, man, to)),
        (_, []) => Err(match written.origin() {
            Some(square) => Refusal::NoManThere { kind, square },
            None => Refusal::NoSuchMan { kind },
        }),
        _ => Err(Refusal::NoneCanGo { kind, square: written.to }),
    }
}

/// Why a man can't go to a square.
fn hindrance(scene: &Scene, from: usize, man: Man, to: usize) -> Refusal {
    let alone = Scene {
        white: scene.white.within(1 << from),
        black: Default::default(),
        stars: 0,
        castling: 0,
    };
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
    let in_the_way = crate::base::bits::ones(scene.occupied() & !(1 << from)).filter(blocks);
    match in_the_way.min_by_key(|bit| bit.abs_diff(from)).or(scene.white.at(to).map(|_| to)) {
        Some(bit) => Refusal::InTheWay { occupant: named(scene, bit) },
        None => Refusal::PawnDiagonal,
    }
}
