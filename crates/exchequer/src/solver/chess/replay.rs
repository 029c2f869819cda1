//! Playing someone's moves in an exercise, with the reason when one is refused.

use super::series::{Objection, Series, is_won, objection};
use crate::board::army::{Man, squares_of};
use crate::board::legal::{Kind, Ply};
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
        let is_white = self.rest.scene.white.all() >> self.rest.bit(written.to) & 1 == 1;
        written == Written::landing(written.to) && Board::STANDARD.contains(written.to) && is_white
    }

    pub(crate) fn options(&self) -> Vec<Move> {
        let series = Series::new(&self.rest);
        let mut next = Vec::new();
        if self.ending().is_none() {
            series.moves(series.start(), &mut next);
        }
        let plies = next.into_iter().filter_map(|state| series.ply(series.start(), state));
        plies.map(|ply| self.rest.name(&self.rest.scene, Side::White, ply)).collect()
    }

    /// Why no move may follow, if none may.
    fn ending(&self) -> Option<Refusal> {
        let side = self.rest.colour(Side::Black);
        if self.rest.scene.checkers(Side::Black) != 0 {
            return Some(Refusal::AfterCheck { side });
        }
        let is_stalemate = self.rest.goal() == Goal::Stalemate && self.rest.is_met;
        is_stalemate.then_some(Refusal::AfterStalemate { side })
    }

    /// Makes a move, or says why not.
    pub(crate) fn play(&mut self, written: Written) -> Result<Move, Refusal> {
        self.ending().map_or(Ok(()), Err)?;
        let ply = match self.rest.meant(written) {
            Err(refusal @ Refusal::MustPromote { .. }) => {
                return Err(self.unpromoted(written).unwrap_or(refusal));
            }
            ply => ply?,
        };
        self.refusal(ply).map_or(Ok(()), Err)?;
        let made = self.rest.name(&self.rest.scene, Side::White, ply);
        self.rest = self.rest.after(Side::White, ply);
        Ok(made)
    }

    /// The rule of the exercise that a move breaks, if any.
    fn refusal(&self, ply: Ply) -> Option<Refusal> {
        let after = self.rest.scene.play(Side::White, ply);
        let double_step = DoubleStep::of(ply.man, ply.from(), ply.to());
        Some(self.explain(objection(&self.rest, &after, double_step)?, &after))
    }

    /// Why a pawn can't go to the last rank as a queen, if it can't as any other piece either.
    fn unpromoted(&self, written: Written) -> Option<Refusal> {
        let ply = self.rest.meant(Written { promotion: Some(Man::Queen), ..written }).ok()?;
        let refusal = |piece| self.refusal(Ply::new(ply.from(), ply.to(), piece, Kind::Promotion));
        match Man::PROMOTIONS.map(refusal) {
            [as_queen, Some(_), Some(_), Some(_)] => as_queen,
            _ => None,
        }
    }

    /// What is still to be done, if anything.
    pub(crate) fn unfinished(&self) -> Option<Fault> {
        let rest = &self.rest;
        let is_won = match rest.goal() {
            Goal::Stalemate => rest.is_met,
            _ => is_won(rest, &rest.scene),
        };
        (!is_won).then(|| match rest.goal() {
            Goal::Collect => Fault::Missed(squares_of(rest.turned(rest.targets())).collect()),
            goal => Fault::ShortOf(goal),
        })
    }

    fn explain(&self, objection: Objection, scene: &Scene) -> Refusal {
        let named = |bit| -> Occupant { self.rest.occupant(scene, bit) };
        let side = self.rest.colour(Side::White);
        match objection {
            Objection::KingAttacked(by) => Refusal::KingAttacked { side, by: named(by) },
            Objection::EarlyCheck => Refusal::EarlyCheck,
            Objection::NotStalemate => Refusal::NotStalemate,
            Objection::NotMate(from, to) => {
                Refusal::NotMate { defender: named(from), square: self.rest.square(to) }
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
                side,
                attacker: named(from),
                victim: named(step.to),
                square: self.rest.square(step.passed()),
            },
        }
    }
}
