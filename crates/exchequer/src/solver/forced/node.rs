//! A position of the proof search, and the moves that reach the goal at once.

use crate::base::bits::ones;
use crate::board::army::Man;
use crate::board::attacks::{BISHOP, KING, KNIGHT, ROOK, diagonal, pawn_attacks, straight};
use crate::board::legal::Ply;
use crate::board::scene::{Scene, Side};

/// All that decides the play from here, but for whose move it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Node {
    pub(crate) scene: Scene,
    /// The square that a pawn has just passed, as a bitboard, or 0.
    pub(crate) passed: u64,
    /// The square of the man that White is to take, as a bitboard, or 0.
    pub(crate) mark: u64,
}

/// What White needs, unless it takes the marked man.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    Check,
    Mate,
}

impl Node {
    #[inline(always)]
    pub(crate) fn after(&self, side: Side, ply: Ply) -> Self {
        let mark = match ply.rook() {
            _ if side == Side::White => self.mark & !(1 << ply.takes_on()),
            _ if self.mark == 1 << ply.from() => 1 << ply.to(),
            Some((from, to)) if self.mark == 1 << from => 1 << to,
            _ => self.mark,
        };
        Self { scene: self.scene.play(side, ply), passed: ply.passed(), mark }
    }

    pub(crate) fn moves(&self, side: Side) -> Vec<Ply> {
        self.scene.legal_moves(side, self.passed)
    }

    /// Whether a legal move of White's reaches the goal.
    #[inline(never)]
    pub(crate) fn is_finish(&self, aim: Aim, ply: Ply) -> bool {
        let next = self.scene.play(Side::White, ply);
        let is_check = next.checkers(Side::Black) != 0;
        let can_move = || next.can_move(Side::Black, ply.passed());
        if self.mark == 1 << ply.takes_on() {
            // Stalemate fails even so, but it takes a king to be stalemated.
            return is_check || next.black.of(Man::King) == 0 || can_move();
        }
        is_check && (aim == Aim::Check || !can_move())
    }

    /// A move of White's that reaches the goal. Most of a search's time is spent here.
    #[inline(never)]
    pub(crate) fn finish(&self, aim: Aim) -> Option<Ply> {
        let checks = Checks::new(&self.scene, aim);
        let wanted = |from, man| checks.destinations(from, man) | self.mark;
        self.scene.find_legal(Side::White, self.passed, wanted, |ply| self.is_finish(aim, ply))
    }
}

/// Where White's men would have to go to give check, or to give mate. It rules out only moves that
/// surely don't.
#[derive(Default)]
struct Checks {
    /// For each kind of man, the squares from which it attacks the black king.
    direct: [u64; 6],
    /// Those of them from which it might also attack every flight.
    covering: [u64; 6],
    /// The men that uncover a check by moving.
    discoverers: u64,
    /// The men that uncover an attack on a flight.
    unveilers: u64,
}

impl Checks {
    #[inline(always)]
    fn new(scene: &Scene, aim: Aim) -> Self {
        let Some(king) = ones(scene.black.of(Man::King)).next() else { return Self::default() };
        let occupied = scene.occupied();
        let direct = by_man(king, diagonal(king, occupied), straight(king, occupied));
        let mut covering = direct;
        let mut unveilers = 0;
        // A flight is still one after the move, unless the man that moves attacks it, or a slider
        // behind that man does.
        for flight in ones(if aim == Aim::Mate { flights(scene, king) } else { 0 }) {
            let sees = by_man(flight, BISHOP[flight], ROOK[flight]);
            covering = std::array::from_fn(|man| covering[man] & sees[man]);
            unveilers |= scene.screens(flight, Side::White);
        }
        Self { direct, covering, discoverers: scene.screens(king, Side::White), unveilers }
    }

    #[inline(always)]
    fn destinations(&self, from: usize, man: Man) -> u64 {
        let may_promote = man == Man::Pawn && from >= 48;
        if may_promote || self.discoverers >> from & 1 == 1 {
            u64::MAX
        } else if self.unveilers >> from & 1 == 1 {
            self.direct[man.index()]
        } else {
            self.covering[man.index()]
        }
    }
}

/// For each kind of man in turn, the squares from which a white one that gives check attacks this
/// square. A king gives none.
#[inline(always)]
fn by_man(square: usize, diagonal: u64, straight: u64) -> [u64; 6] {
    [diagonal, straight, diagonal | straight, pawn_attacks(1 << square, false), KNIGHT[square], 0]
}

/// The squares that the black king could step to, where it is not in check.
#[inline(always)]
pub(super) fn flights(scene: &Scene, king: usize) -> u64 {
    let white = scene.white;
    let mut free = KING[king] & !scene.prey() & !pawn_attacks(white.of(Man::Pawn), true);
    for from in ones(white.of(Man::King)) {
        free &= !KING[from];
    }
    for from in ones(white.of(Man::Knight)) {
        free &= !KNIGHT[from];
    }
    for from in ones(white.diagonal()) {
        free &= !diagonal(from, scene.occupied());
    }
    for from in ones(white.straight()) {
        free &= !straight(from, scene.occupied());
    }
    free
}
