//! A forced exercise under way: both sides' moves, as someone wrote them or as the search replies.

use std::convert::Infallible;

use super::node::Node;
use super::search::{Proven, Search};
use crate::base::bits::ones;
use crate::board::army::squares_of;
use crate::board::legal::Ply;
use crate::board::moves::{Sides, Written};
use crate::board::refusal::Refusal;
use crate::board::scene::Side;
use crate::{Exercise, Fault, Goal, Limits, Move, Rights};

/// The positions that a game may search for one reply, and the bytes of its table. That is about
/// half a second, and enough for the longest defence to a mate in 5.
const REPLY_POSITIONS: u64 = 50_000;
const REPLY_MEMORY: usize = 16 << 20;

/// A move, with the position that it was made in.
#[derive(Clone, Copy, Debug)]
pub(super) struct Step {
    pub(super) before: Node,
    pub(super) ply: Ply,
    pub(super) made: Move,
}

#[derive(Clone, Debug)]
pub(crate) struct Duel {
    pub(crate) rest: Exercise,
    node: Node,
    /// White's moves and Black's, in turn.
    pub(super) line: Vec<Step>,
    is_won: bool,
}

/// Written moves, played as far as they are legal.
pub(super) struct Reading {
    pub(super) duel: Duel,
    /// The index of the first that is not, and why.
    pub(super) refusal: Option<(usize, Refusal)>,
}

impl Duel {
    pub(crate) fn new(exercise: &Exercise) -> Self {
        let is_won = exercise.is_reached();
        Self { rest: *exercise, node: exercise.node(), line: Vec::new(), is_won }
    }

    fn turn(&self) -> Side {
        if self.line.len().is_multiple_of(2) { Side::White } else { Side::Black }
    }

    /// Each move so far, and whether it took the marked man.
    pub(crate) fn played(&self) -> impl Iterator<Item = (Move, bool)> {
        self.line.iter().map(|step| (step.made, step.before.mark == 1 << step.ply.takes_on()))
    }

    pub(crate) fn options(&self) -> Vec<Move> {
        let moves = if self.is_won { Vec::new() } else { self.node.moves(self.turn()) };
        moves.into_iter().map(|ply| self.rest.name(&self.node.scene, self.turn(), ply)).collect()
    }

    /// What is still to be done, if anything.
    pub(crate) fn unfinished(&self) -> Option<Fault> {
        let is_stalemate =
            self.turn() == Side::Black && !self.node.scene.can_move(Side::Black, self.node.passed);
        let number = self.line.len().div_ceil(2) as u64;
        (!self.is_won).then(|| match (self.line.last(), self.rest.goal()) {
            (Some(last), _) if is_stalemate => {
                Fault::Refuted { number, played: last.made, defence: None }
            }
            (_, Goal::Collect) => {
                Fault::Missed(squares_of(self.rest.turned(self.node.mark)).collect())
            }
            (_, goal) => Fault::ShortOf(goal),
        })
    }

    /// Makes one move, of the side whose turn it is.
    pub(crate) fn step(&mut self, written: Written) -> Result<(), Fault> {
        let ply = self.meant(written).map_err(|refusal| self.illegal(written, refusal))?;
        self.push(ply);
        Ok(())
    }

    /// The fault of a move that is refused now. A reply shares its move's number.
    fn illegal(&self, written: Written, refusal: Refusal) -> Fault {
        Fault::illegal(self.line.len() as u64 / 2 + 1, written.to_string(), refusal)
    }

    /// Makes these moves, up to the first that is illegal, and then any reply that is due.
    pub(crate) fn play_all(&mut self, moves: &[Written], sides: Sides) -> Result<(), Fault> {
        let limits = Limits::default().memory(REPLY_MEMORY);
        let aim = self.rest.aim();
        let reply = |duel: &mut Self, next| {
            // A search that runs out of positions has still made its reply.
            _ = duel.reply(&mut Search::new(aim, &limits).with_budget(REPLY_POSITIONS), next);
            Ok::<(), Infallible>(())
        };
        let Ok(reading) = self.read(moves, sides, reply);
        let fault = reading.fault(moves);
        *self = reading.duel;
        _ = reply(self, None);
        fault.map_or(Ok(()), Err)
    }

    /// Plays written moves as both sides', or as White's alone, for which `reply` fills in Black's.
    /// Where the writing doesn't say which they are, it is whichever makes more sense of them.
    pub(super) fn read<E>(
        &self,
        moves: &[Written],
        sides: Sides,
        mut reply: impl FnMut(&mut Self, Option<Written>) -> Result<(), E>,
    ) -> Result<Reading, E> {
        let both = self.follow(moves, |_, _| Ok(()))?;
        if sides == Sides::Both || sides == Sides::Unsaid && both.sense() == Reading::FULL_SENSE {
            return Ok(both);
        }
        let own = self.follow(moves, |duel, next| reply(duel, Some(next)))?;
        Ok(if sides == Sides::Own || own.sense() > both.sense() { own } else { both })
    }

    fn follow<E>(
        &self,
        moves: &[Written],
        mut before_each: impl FnMut(&mut Self, Written) -> Result<(), E>,
    ) -> Result<Reading, E> {
        let mut duel = self.clone();
        for (at, &written) in moves.iter().enumerate() {
            before_each(&mut duel, written)?;
            match duel.meant(written) {
                Ok(ply) => duel.push(ply),
                Err(refusal) => return Ok(Reading { duel, refusal: Some((at, refusal)) }),
            }
        }
        Ok(Reading { duel, refusal: None })
    }

    /// Makes Black's move, if one is due: the longest defence, unless White's `next` move is the
    /// answer to another. A search that is stopped makes the longest so far.
    pub(super) fn reply(&mut self, search: &mut Search, next: Option<Written>) -> Proven<()> {
        if self.is_won || self.turn() == Side::White {
            return Ok(());
        }
        let horizon = self.rest.horizon().saturating_sub(1).max(1);
        let (Some(longest), proven) = search.longest_defence(&self.node, horizon) else {
            return Ok(());
        };
        let answered = proven.and_then(|()| match next {
            Some(next) => self.defence_answered_by(next, longest, search, horizon),
            None => Ok(None),
        });
        self.push(answered.ok().flatten().unwrap_or(longest));
        answered.map(|_| ())
    }

    /// A defence after which this move wins as soon as the best does after the longest.
    fn defence_answered_by(
        &self,
        answer: Written,
        longest: Ply,
        search: &mut Search,
        horizon: u16,
    ) -> Proven<Option<Ply>> {
        let Some(moves) = search.distance(&self.node.after(Side::Black, longest), horizon)? else {
            return Ok(None);
        };
        for defence in [longest].into_iter().chain(self.node.moves(Side::Black)) {
            let mut then = self.clone();
            then.push(defence);
            if let Ok(ply) = then.meant(answer)
                && search.forces(&then.node, ply, moves)?
            {
                return Ok(Some(defence));
            }
        }
        Ok(None)
    }

    fn push(&mut self, ply: Ply) {
        let side = self.turn();
        let made = self.rest.name(&self.node.scene, side, ply);
        self.line.push(Step { before: self.node, ply, made });
        self.is_won = side == Side::White && self.node.is_finish(self.rest.aim(), ply);
        self.node = self.node.after(side, ply);
        self.rest = self.rest.after(side, ply);
    }

    /// The legal move that a written one means, for the side whose turn it is.
    fn meant(&self, written: Written) -> Result<Ply, Refusal> {
        let turn = self.turn();
        let side = self.rest.colour(turn);
        if self.is_won {
            return Err(Refusal::AfterGoal);
        }
        if !self.node.scene.can_move(turn, self.node.passed) {
            return Err(Refusal::NoLegalMove { side });
        }
        let ply = match turn {
            Side::White => self.rest.meant(written)?,
            Side::Black => {
                let defenders = self.defenders_view().ok_or(Refusal::NoLegalMove { side })?;
                let ply = defenders.meant(written)?;
                Ply::new(ply.from() ^ 56, ply.to() ^ 56, ply.man, ply.kind)
            }
        };
        let after = self.node.scene.play(turn, ply);
        match ones(after.checkers(turn)).next() {
            Some(by) => Err(Refusal::KingAttacked { side, by: self.rest.occupant(&after, by) }),
            None => Ok(ply),
        }
    }

    /// The position as an exercise for the defender, whose turn it is.
    fn defenders_view(&self) -> Option<Exercise> {
        let rights = Rights {
            black_moves: !self.rest.is_mirrored(),
            castling: self.rest.turned(self.node.scene.castling),
            passed: self.rest.turned(self.node.passed),
        };
        Exercise::orthodox(self.rest.position(), rights, []).ok()
    }
}

impl Reading {
    const FULL_SENSE: (usize, bool) = (usize::MAX, true);

    /// How many moves are legal; and whether they then win, or at least name a man of that side.
    fn sense(&self) -> (usize, bool) {
        match &self.refusal {
            None => (usize::MAX, self.duel.is_won),
            Some((at, Refusal::NoManThere { .. } | Refusal::NoSuchMan { .. })) => (*at, false),
            Some((at, _)) => (*at, true),
        }
    }

    /// The illegal move among those that were read, if any.
    pub(super) fn fault(&self, moves: &[Written]) -> Option<Fault> {
        let (at, refusal) = self.refusal.clone()?;
        Some(self.duel.illegal(moves[at], refusal))
    }
}
