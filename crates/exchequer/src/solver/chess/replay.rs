//! Playing someone's moves in an exercise, with the reason when one is refused.

use super::series::{Objection, Series, is_won, move_between, objection};
use crate::board::army::{Man, bit_of, square_of, squares_of};
use crate::board::attacks::attacks;
use crate::board::moves::Written;
use crate::board::scene::{Scene, Side};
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
        let (series, scene, mut next) = (Series::new(&self.rest), &self.rest.scene, Vec::new());
        if scene.checkers(Side::Black) == 0 {
            series.moves(series.start(), &mut next);
        }
        next.into_iter().filter_map(|state| move_between(scene, &series.scene(state))).collect()
    }

    /// Makes a move, or says why not.
    pub(crate) fn play(&mut self, written: Written) -> Result<Move, String> {
        let scene = self.rest.scene;
        if scene.checkers(Side::Black) != 0 {
            return Err("Black is in check, and only the last move may give check".into());
        }
        if !Board::STANDARD.contains(written.to) {
            return Err(format!("{} is off the board", written.to));
        }
        let (to, (from, man)) = (bit_of(written.to), mover(&scene, written)?);
        let becomes = match (man == Man::Pawn && to >= 56, written.promotion) {
            (true, Some(piece)) if Man::PROMOTIONS.contains(&piece) => piece,
            (true, _) => {
                return Err(format!("the pawn must be promoted, as in {}=Q", written.to));
            }
            (false, Some(_)) => return Err("only a pawn on the last rank is promoted".into()),
            (false, None) => man,
        };
        let after = scene.after(Side::White, from, to, becomes);
        if let Some(objection) = objection(&self.rest, &after) {
            return Err(self.explain(objection, &after));
        }
        self.rest = self.rest.resumed(after);
        move_between(&scene, &after).ok_or_else(|| "it goes nowhere".into())
    }

    /// What is still to be done, if anything.
    pub(crate) fn unfinished(&self) -> Option<Fault> {
        (!is_won(&self.rest, &self.rest.scene)).then(|| match self.rest.goal() {
            Goal::Collect => Fault::Missed(squares_of(self.rest.targets()).collect()),
            goal => Fault::ShortOf(goal),
        })
    }

    fn explain(&self, objection: Objection, scene: &Scene) -> String {
        let named = |bit| named(scene, bit);
        match objection {
            Objection::KingAttacked(by) => {
                format!("White's king would be in check from {}", named(by))
            }
            Objection::EarlyCheck => "it gives check, which only the last move may do".into(),
            Objection::NotMate(from, to) => {
                format!("it gives check but not mate: {} can go to {}", named(from), square_of(to))
            }
            Objection::Unsafe(from, on) if self.rest.safety() == Safety::Strict => {
                format!("{} could capture {}", named(from), named(on))
            }
            Objection::Unsafe(from, on) => {
                format!("{} could capture {}, which is not protected", named(from), named(on))
            }
        }
    }
}

/// "the rook on d4".
fn named(scene: &Scene, bit: usize) -> String {
    let man = scene.white.at(bit).or(scene.black.at(bit));
    format!("the {} on {}", man.map_or("treasure", Man::name), square_of(bit))
}

/// The one white man that a written move can mean.
fn mover(scene: &Scene, written: Written) -> Result<(usize, Man), String> {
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
            Err(format!("it could mean {} or {}", named(scene, first.0), named(scene, second.0)))
        }
        // A small b is a file, but people write it for the bishop too.
        _ if written == Written { file: Some(1), ..Written::landing(written.to) }
            && scene.white.of(Man::Bishop) != 0 =>
        {
            mover(scene, Written { man: Some(Man::Bishop), file: None, ..written })
        }
        (_, &[(from, man)]) => Err(hindrance(scene, from, man, to)),
        (_, []) => Err(match written.origin() {
            Some(from) => format!("White has no {kind} on {from}"),
            None => format!("White has no such {kind}"),
        }),
        _ => Err(format!("no white {kind} can move to {}", written.to)),
    }
}

/// Why a man can't go to a square.
fn hindrance(scene: &Scene, from: usize, man: Man, to: usize) -> String {
    let alone = Scene { white: scene.white.within(1 << from), black: Default::default(), stars: 0 };
    let can_go = |scene: &Scene| scene.destinations(Side::White, from, man) >> to & 1 == 1;
    let is_attacked = attacks(man, true, from, 0) >> to & 1 == 1;
    if !can_go(&alone) && !is_attacked {
        return format!("a {} doesn't move that way", man.name());
    }
    if scene.black.at(to) == Some(Man::King) {
        return "the king can't be captured".into();
    }
    let blocks = |&bit: &usize| {
        let between = from.min(to) <= bit && bit <= from.max(to);
        let with_it = Scene { stars: 1 << bit, ..alone };
        between && can_go(&alone) && !can_go(&with_it)
    };
    let in_the_way = crate::base::bits::ones(scene.occupied() & !(1 << from)).filter(blocks);
    match in_the_way.min_by_key(|bit| bit.abs_diff(from)).or(scene.white.at(to).map(|_| to)) {
        Some(bit) => format!("{} is in the way", named(scene, bit)),
        None => "a pawn moves diagonally only to capture".into(),
    }
}
