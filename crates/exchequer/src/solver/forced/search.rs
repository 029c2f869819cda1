//! The proof search: depth-first over an AND/OR tree, with iterative deepening at each of White's
//! turns. The order of the moves is guessed, but no move is left out on a guess.

use super::node::{Aim, Node, flights};
use super::table::{Key, Table};
use crate::Limits;
use crate::base::bits::ones;
use crate::board::army::Man;
use crate::board::legal::{Kind, Ply};
use crate::board::scene::{Scene, Side};

/// The clock is read once in so many positions.
const POSITIONS_PER_LOOK: u64 = 64;
/// Depths beyond this share their killer moves with shallower ones.
const KILLER_DEPTHS: usize = 8;

// What adds to a move's rank, fitted on mates in 4.
/// The capture of each kind of man.
const WORTH: [i32; 6] = [30, 50, 90, 10, 30, 0];
const CHECK: i32 = 200;
const FLIGHT: i32 = 10;
const KILLER: i32 = 20;
/// A move of the marked man. This one is not fitted.
const ESCAPE: i32 = 40;

/// The limits expired.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stopped;

pub(crate) type Proven<T> = Result<T, Stopped>;

pub(crate) struct Search<'a> {
    aim: Aim,
    limits: Limits<'a>,
    table: Table,
    /// The ranked moves of each position on the way to this one.
    stack: Vec<(i32, Ply)>,
    /// By White's moves left, the last attack that won, and the last two defences that held.
    attacks: [Option<Ply>; KILLER_DEPTHS],
    defences: [[Option<Ply>; 2]; KILLER_DEPTHS],
    /// By the man and the landing of White's last move but one, the defence that last held.
    refutations: [[Option<Ply>; 64]; 6],
    /// The positions whose moves have been ranked, and the most that may be.
    positions: u64,
    most_positions: u64,
}

impl<'a> Search<'a> {
    pub(crate) fn new(aim: Aim, limits: &Limits<'a>) -> Self {
        Self {
            aim,
            limits: *limits,
            table: Table::new(limits.memory),
            stack: Vec::new(),
            attacks: [None; KILLER_DEPTHS],
            defences: [[None; 2]; KILLER_DEPTHS],
            refutations: [[None; 64]; 6],
            positions: 0,
            most_positions: u64::MAX,
        }
    }

    /// The same search, which also stops after so many positions. Unlike time, that repeats.
    pub(crate) fn with_budget(self, most_positions: u64) -> Self {
        Self { most_positions, ..self }
    }

    /// The fewest moves in which White, to move, forces the goal, unless that is over `within`.
    pub(crate) fn distance(&mut self, node: &Node, within: u16) -> Proven<Option<u16>> {
        if within <= 1 {
            return Ok((within == 1 && node.finish(self.aim).is_some()).then_some(1));
        }
        let key = Key::new(node, Side::White);
        let mut bounds = self.table.get(&key);
        if bounds.more_than == 0 && node.finish(self.aim).is_some() {
            return Ok(Some(1));
        }
        // An entry for White's turn is deepened a move at a time, so its upper bound is exact.
        while bounds.more_than < within && bounds.at_most == u16::MAX {
            let moves = bounds.more_than.max(1) + 1;
            match self.attack(node, moves)? {
                Some(_) => bounds.at_most = moves,
                None => bounds.more_than = moves,
            }
            self.table.set(key, bounds);
        }
        Ok(Some(bounds.at_most).filter(|&moves| moves <= within))
    }

    /// The fewest moves, as for [`distance`](Self::distance), and every move that begins them. If
    /// it is stopped, the error is the fewest moves that are not ruled out.
    pub(crate) fn keys(
        &mut self,
        node: &Node,
        within: u16,
    ) -> Result<Option<(u16, Vec<Ply>)>, u16> {
        let candidates = node.moves(Side::White);
        for moves in 1..=within {
            let mut keys = Vec::new();
            for &ply in &candidates {
                if self.forces(node, ply, moves).map_err(|Stopped| moves)? {
                    keys.push(ply);
                }
            }
            if !keys.is_empty() {
                return Ok(Some((moves, keys)));
            }
        }
        Ok(None)
    }

    /// Whether a legal move of White's forces the goal within so many moves, itself included.
    pub(crate) fn forces(&mut self, node: &Node, ply: Ply, within: u16) -> Proven<bool> {
        Ok(within > 0 && node.is_finish(self.aim, ply)
            || within > 1 && self.is_lost(&node.after(Side::White, ply), ply, within - 1)?)
    }

    /// The fewest moves, as for [`distance`](Self::distance), and a move that begins them.
    pub(crate) fn quickest(&mut self, node: &Node, within: u16) -> Proven<Option<(u16, Ply)>> {
        let Some(moves) = self.distance(node, within)? else { return Ok(None) };
        Ok(self.attack(node, moves)?.map(|ply| (moves, ply)))
    }

    /// The move of Black's that holds out longest, looking so many of White's moves ahead. A search
    /// that is stopped gives the longest so far.
    pub(crate) fn longest_defence(
        &mut self,
        node: &Node,
        within: u16,
    ) -> (Option<Ply>, Proven<()>) {
        let mut longest =
            node.moves(Side::Black).into_iter().max_by_key(|&ply| defence_rank(node, ply));
        for moves in 1..=within {
            match self.defence(node, moves) {
                Ok(None) => break,
                Ok(defence) => longest = defence,
                Err(stopped) => return (longest, Err(stopped)),
            }
        }
        (longest, Ok(()))
    }

    /// A move that forces the goal in `moves`, where none does in fewer.
    fn attack(&mut self, node: &Node, moves: u16) -> Proven<Option<Ply>> {
        if moves == 1 {
            return Ok(node.finish(self.aim));
        }
        let depth = usize::from(moves) % KILLER_DEPTHS;
        let killer = self.attacks[depth];
        let rank = |ply| match Some(ply) == killer {
            true => i32::MAX,
            false => force(node, Side::White, ply, &node.scene.play(Side::White, ply)),
        };
        let wins =
            |search: &mut Self, ply| search.is_lost(&node.after(Side::White, ply), ply, moves - 1);
        let found = self.first_by_rank(node, Side::White, rank, wins)?;
        self.attacks[depth] = found.or(killer);
        Ok(found)
    }

    /// Whether Black, to move after `last`, has moves, and none that holds for `moves` more.
    fn is_lost(&mut self, node: &Node, last: Ply, moves: u16) -> Proven<bool> {
        let can_move = || node.scene.can_move(Side::Black, node.passed);
        if moves == 1 {
            return Ok(self.last_defence(node, last).is_none() && can_move());
        }
        let key = Key::new(node, Side::Black);
        let mut bounds = self.table.get(&key);
        if bounds.more_than < moves && moves < bounds.at_most {
            match self.defence(node, moves)?.is_none() && can_move() {
                true => bounds.at_most = moves,
                false => bounds.more_than = moves,
            }
            self.table.set(key, bounds);
        }
        Ok(bounds.at_most <= moves)
    }

    /// A move of Black's after which White can't force the goal in so many moves.
    fn defence(&mut self, node: &Node, moves: u16) -> Proven<Option<Ply>> {
        let depth = usize::from(moves) % KILLER_DEPTHS;
        let killers = self.defences[depth];
        let rank = |ply| defence_rank(node, ply) + KILLER * i32::from(killers.contains(&Some(ply)));
        let holds = |search: &mut Self, ply| {
            Ok(search.distance(&node.after(Side::Black, ply), moves)?.is_none())
        };
        let found = self.first_by_rank(node, Side::Black, rank, holds)?;
        if found.is_some() && found != killers[0] {
            self.defences[depth] = [found, killers[0]];
        }
        Ok(found)
    }

    /// The same against one move. That is so quick to try that ranking the defences would not pay.
    fn last_defence(&mut self, node: &Node, last: Ply) -> Option<Ply> {
        let aim = self.aim;
        let holds = |ply| node.after(Side::Black, ply).finish(aim).is_none();
        let refutation = &mut self.refutations[last.man.index()][last.to()];
        let killers = &mut self.defences[1];
        let hints = [*refutation, killers[0], killers[1]];
        let is_new = |at: usize, ply| !hints[..at].contains(&Some(ply));
        let hinted = (0..hints.len()).find_map(|at| {
            let is_open = |&ply: &Ply| is_new(at, ply) && node.scene.allows_plain(Side::Black, ply);
            hints[at].filter(is_open).filter(|&ply| holds(ply))
        });
        let found = hinted.or_else(|| {
            let accepts = |ply: Ply| (ply.kind != Kind::Plain || is_new(3, ply)) && holds(ply);
            node.scene.find_legal(Side::Black, node.passed, |_, _| u64::MAX, accepts)
        })?;
        *refutation = Some(found);
        if killers[0] != Some(found) {
            *killers = [Some(found), killers[0]];
        }
        Some(found)
    }

    /// The legal move of the highest rank that `succeeds`.
    #[inline(always)]
    fn first_by_rank(
        &mut self,
        node: &Node,
        side: Side,
        rank: impl Fn(Ply) -> i32,
        succeeds: impl Fn(&mut Self, Ply) -> Proven<bool>,
    ) -> Proven<Option<Ply>> {
        self.positions += 1;
        let is_late = self.positions.is_multiple_of(POSITIONS_PER_LOOK) && self.limits.expired();
        if is_late || self.positions > self.most_positions {
            return Err(Stopped);
        }
        let base = self.stack.len();
        let list = |ply| {
            self.stack.push((rank(ply), ply));
            false
        };
        node.scene.find_legal(side, node.passed, |_, _| u64::MAX, list);
        self.stack[base..].sort_by_key(|&(rank, _)| rank);
        while self.stack.len() > base {
            let Some((_, ply)) = self.stack.pop() else { break };
            if succeeds(self, ply)? {
                self.stack.truncate(base);
                return Ok(Some(ply));
            }
        }
        Ok(None)
    }
}

/// The rank that a move has for what it captures, promotes to and threatens.
#[inline(always)]
fn force(node: &Node, side: Side, ply: Ply, next: &Scene) -> i32 {
    let worth = |man: Man| WORTH[man.index()];
    let capture = node.scene.army(side.other()).at(ply.to()).map_or(0, worth);
    let promotion = if ply.kind == Kind::Promotion { worth(ply.man) } else { 0 };
    let check = if next.checkers(side.other()) != 0 { CHECK } else { 0 };
    capture + promotion + check
}

/// A check leaves White few moves to try, and a king with flights is hard to mate.
#[inline(always)]
pub(super) fn defence_rank(node: &Node, ply: Ply) -> i32 {
    let next = node.scene.play(Side::Black, ply);
    let flights = ones(next.black.of(Man::King)).map(|king| flights(&next, king).count_ones());
    let saves_mark = node.mark == 1 << ply.from();
    let is_en_prise = next.attackers(ply.to(), Side::White) != 0;
    force(node, Side::Black, ply, &next)
        + FLIGHT * flights.sum::<u32>() as i32
        + if saves_mark { ESCAPE } else { 0 }
        - if is_en_prise { WORTH[ply.man.index()] / 2 } else { 0 }
}
