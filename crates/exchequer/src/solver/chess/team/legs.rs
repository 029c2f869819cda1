//! The moves that a man needs from one capture to the next, with no other man in its way.

use crate::base::bits::ones;
use crate::board::army::Man;
use crate::board::attacks::{ahead, attacks, between};

/// The length of a leg that can't be made. Every other is far shorter.
pub(super) const FAR: u32 = 32;
const LAST_RANK: u64 = 0xff << 56;

/// How a man may move for the rest of a series. The last is planned first: the fewer choices a man
/// has, the sooner they are made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Role {
    Queen,
    Rook,
    Knight,
    Bishop,
    King,
    /// A pawn that takes nothing once it is promoted.
    Walker,
    Pawn,
}

pub(super) const ROLES: usize = 7;

impl Role {
    pub(super) const ALL: [Self; ROLES] =
        [Self::Queen, Self::Rook, Self::Knight, Self::Bishop, Self::King, Self::Walker, Self::Pawn];
    /// With nothing in its way, a rook or a bishop can do no more than a queen.
    pub(super) const PROMOTIONS: [Self; 2] = [Self::Queen, Self::Knight];

    pub(super) fn of(man: Man) -> Self {
        [Self::Bishop, Self::Rook, Self::Queen, Self::Pawn, Self::Knight, Self::King][man.index()]
    }

    fn man(self) -> Man {
        [Man::Queen, Man::Rook, Man::Knight, Man::Bishop, Man::King, Man::Pawn, Man::Pawn]
            [self as usize]
    }

    pub(super) fn slides(self) -> bool {
        matches!(self, Self::Queen | Self::Rook | Self::Bishop)
    }

    pub(super) fn attacks(self, from: usize, occupied: u64) -> u64 {
        attacks(self.man(), true, from, occupied)
    }
}

/// From each square to each other.
type Table = [[u8; 64]; 64];

pub(super) struct Legs {
    /// For each role, the moves up to and including a capture.
    captures: Vec<Table>,
    /// A pawn's moves that take no target.
    pushes: Table,
    /// For each role, the squares that it can ever capture on from each.
    reach: Vec<u64>,
}

impl Legs {
    /// The `bystanders` are the black men and stars that are no targets, but that a pawn may take.
    pub(super) fn new(bystanders: u64) -> Self {
        let pushes = table(&|from| {
            let double = if from / 8 == 1 { 1 << (from + 16) } else { 0 };
            ahead(1 << from, true) | double | Role::Pawn.attacks(from, 0) & bystanders
        });
        let mut legs = Self { captures: Vec::new(), pushes, reach: Vec::new() };
        for role in &Role::ALL[..Role::Walker as usize] {
            legs.captures.push(table(&|from| role.attacks(from, 0)));
        }
        let mut walker = [[FAR as u8; 64]; 64];
        for (from, via) in (0..64 * 64).map(|pair| (pair / 64, pair % 64)) {
            for to in ones(Role::Pawn.attacks(via, 0)) {
                walker[from][to] = walker[from][to].min(pushes[from][via] + 1);
            }
        }
        let mut pawn = walker;
        for (from, row) in pawn.iter_mut().enumerate() {
            for (role, via, moves) in legs.promotions(from) {
                for (to, least) in row.iter_mut().enumerate() {
                    *least = (*least).min((moves + legs.length(role, via, to)) as u8);
                }
            }
        }
        legs.captures.extend([walker, pawn]);
        let near =
            |row: &[u8; 64]| (0..64).fold(0, |all, to| all | u64::from(row[to] < FAR as u8) << to);
        legs.reach = legs.captures.iter().flatten().map(near).collect();
        legs
    }

    pub(super) fn reach(&self, role: Role, from: usize) -> u64 {
        self.reach[role as usize * 64 + from]
    }

    #[inline]
    pub(super) fn length(&self, role: Role, from: usize, to: usize) -> u32 {
        self.captures[role as usize][from % 64][to % 64].into()
    }

    /// What a pawn can become, where, and in how many moves that take no target.
    pub(super) fn promotions(&self, from: usize) -> impl Iterator<Item = (Role, usize, u32)> {
        let ends = ones(LAST_RANK).map(move |to| (to, u32::from(self.pushes[from][to])));
        let ends = ends.filter(|&(_, moves)| moves < FAR);
        ends.flat_map(|(to, moves)| Role::PROMOTIONS.map(|role| (role, to, moves)))
    }

    /// The ways to make a leg, as moves and the `targets` that must be gone by then. Any legal way
    /// takes at least the moves of one of these, and crosses at least its targets.
    pub(super) fn ways(&self, role: Role, from: usize, to: usize, targets: u64) -> Vec<(u32, u64)> {
        let moves = self.length(role, from, to);
        let mut ways = Vec::new();
        if role.slides() && moves == 1 {
            ways.push((1, between(from, to) & targets));
        } else if role.slides() && moves == 2 {
            for corner in ones(role.attacks(from, 0) & role.attacks(to, 0)) {
                let crossed = between(from, corner) | 1 << corner | between(corner, to);
                ways.push((2, crossed & targets));
            }
        }
        if ways.is_empty() || ways.iter().any(|way| way.1 == 0) {
            return vec![(moves, 0)];
        }
        // Only a queen can leave a line and come back to it in two moves.
        ways.push((if role == Role::Queen { moves + 1 } else { 3 }, 0));
        ways
    }

    /// The moves to take these targets in turn, with the later ones in the way.
    pub(super) fn tour(&self, role: Role, from: usize, tour: &[u8]) -> u32 {
        let Some((&next, rest)) = tour.split_first() else { return 0 };
        let next = usize::from(next);
        if role == Role::Pawn {
            let walk = self.length(Role::Walker, from, next);
            let walked = if walk < FAR { walk + self.tour(role, next, rest) } else { 2 * FAR * 64 };
            let promoted = |(role, via, moves)| moves + self.tour(role, via, tour);
            return self.promotions(from).map(promoted).fold(walked, u32::min);
        }
        let mut standing = tour.iter().fold(0, |all, target| all | 1 << target);
        let mut at = from;
        let mut moves = 0;
        for to in tour.iter().map(|&to| usize::from(to)) {
            moves += if role.slides() {
                slides(role, at, to, standing)
            } else {
                self.length(role, at, to)
            };
            standing ^= 1 << to;
            at = to;
        }
        moves
    }
}

/// A slider's moves to one of the `standing` targets, around the others.
fn slides(role: Role, from: usize, to: usize, standing: u64) -> u32 {
    let mut seen = 1 << from;
    let mut frontier = seen;
    let mut moves = 1;
    let last = role.attacks(to, standing);
    while frontier & last == 0 {
        frontier = ones(frontier).fold(0, |next, at| next | role.attacks(at, standing));
        frontier &= !(seen | standing);
        if frontier == 0 {
            return FAR;
        }
        seen |= frontier;
        moves += 1;
    }
    moves
}

/// Breadth-first distances, given the squares one move from each.
fn table(steps: &dyn Fn(usize) -> u64) -> Table {
    std::array::from_fn(|from| {
        let mut row = [FAR as u8; 64];
        let mut seen = 0;
        let mut frontier = 1 << from;
        let mut moves = 0;
        while frontier != 0 {
            ones(frontier).for_each(|to| row[to] = moves);
            seen |= frontier;
            frontier = ones(frontier).fold(0, |next, at| next | steps(at)) & !seen;
            moves += 1;
        }
        row
    })
}
