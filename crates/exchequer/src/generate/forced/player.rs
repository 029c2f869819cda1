//! A model of a player who looks for a forced win, and counts the moves that it tries.
//!
//! It tries checks, then captures, then the rest, and meets each with captures first. It misses
//! nothing, so it both grades a puzzle and sifts positions, in steps that are the same everywhere.

use crate::board::legal::Ply;
use crate::board::scene::Side;
use crate::{Exercise, Goal};

#[derive(Debug, Default)]
pub(crate) struct Player {
    /// The moves tried, of both sides. As a last move, only a check or the wanted capture counts.
    pub(crate) tries: u64,
    /// After so many tries it gives up, and claims a win.
    most: Option<u64>,
    /// Whether it overlooks each quiet move but the last.
    is_hasty: bool,
}

impl Player {
    /// The moves that it tries, or about `most`, to solve an exercise whose par it knows.
    pub(crate) fn effort(exercise: &Exercise, par: u64, most: u64) -> u64 {
        let mut player = Self { most: Some(most), ..Self::default() };
        player.wins(exercise, par);
        player.tries
    }

    /// Whether checks alone force the goal in so many moves or fewer.
    pub(super) fn wins_by_checks(&mut self, exercise: &Exercise, moves: u64) -> bool {
        let mut hasty = Self { is_hasty: true, ..Self::default() };
        let wins = hasty.wins(exercise, moves);
        self.tries += hasty.tries;
        wins
    }

    /// The key, if the par is `moves` and no other first move keeps it.
    pub(super) fn only_key(&mut self, exercise: &Exercise, moves: u64) -> Option<Ply> {
        if (1..moves).any(|fewer| self.wins(exercise, fewer)) {
            return None;
        }
        let key = self.find(exercise, moves, None)?;
        self.find(exercise, moves, Some(key)).is_none().then_some(key)
    }

    /// Whether each defence to the key of a puzzle in two leaves exactly one way to finish.
    pub(super) fn has_no_dual(&mut self, exercise: &Exercise, key: Ply) -> bool {
        let threat = exercise.after(Side::White, key);
        let mut defences = threat.scene.legal_moves(Side::Black, key.passed()).into_iter();
        defences.all(|defence| self.only_key(&threat.after(Side::Black, defence), 1).is_some())
    }

    /// As [`only_key`](Self::only_key), for a key that is known, which is quicker to refute.
    pub(super) fn is_only_key(&mut self, exercise: &Exercise, moves: u64, key: Ply) -> bool {
        exercise.scene.legal_moves(Side::White, exercise.passed).contains(&key)
            && self.wins_with(exercise, moves, key)
            && self.only_key(exercise, moves) == Some(key)
    }

    fn wins(&mut self, exercise: &Exercise, moves: u64) -> bool {
        moves == 0 || self.find(exercise, moves, None).is_some()
    }

    /// A move, other than `known`, that forces the goal in so many moves or fewer.
    fn find(&mut self, exercise: &Exercise, moves: u64, known: Option<Ply>) -> Option<Ply> {
        let Exercise { scene, passed, .. } = exercise;
        let quarry = exercise.targets();
        let is_sharp = |ply: Ply| {
            quarry >> ply.takes_on() & 1 == 1
                || scene.play(Side::White, ply).checkers(Side::Black) != 0
        };
        let is_done = moves == 1 || self.is_hasty;
        let mut wins = |ply| Some(ply) != known && self.wins_with(exercise, moves, ply);
        let may_be_sharp = |from, man| scene.may_check(from, man) | quarry;
        let sharp =
            scene.find_legal(Side::White, *passed, may_be_sharp, |ply| is_sharp(ply) && wins(ply));
        if sharp.is_some() || is_done {
            return sharp;
        }
        [scene.prey(), !scene.prey()].into_iter().find_map(|squares| {
            scene.find_legal(
                Side::White,
                *passed,
                |_, _| squares,
                |ply| !is_sharp(ply) && wins(ply),
            )
        })
    }

    /// Whether a legal move forces the goal in so many moves or fewer.
    pub(super) fn wins_with(&mut self, exercise: &Exercise, moves: u64, ply: Ply) -> bool {
        self.tries += 1;
        let next = exercise.after(Side::White, ply);
        let checks = next.scene.checkers(Side::Black) != 0;
        let is_reached = match exercise.goal() {
            Goal::Check => checks,
            Goal::Collect => next.targets() == 0,
            _ => false,
        };
        if is_reached || self.most.is_some_and(|most| self.tries >= most) {
            return true;
        } else if !next.scene.can_move(Side::Black, ply.passed()) {
            return checks;
        } else if moves == 1 {
            return false;
        }
        let mut refutes = |defence| {
            self.tries += 1;
            !self.wins(&next.after(Side::Black, defence), moves - 1)
        };
        let men = next.scene.white.all();
        [men, !men].into_iter().all(|squares| {
            next.scene.find_legal(Side::Black, ply.passed(), |_, _| squares, &mut refutes).is_none()
        })
    }
}
