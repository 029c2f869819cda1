//! The slow, obvious twin of the proof search: minimax on an array of letters, with its own rules.

use crate::base::rng::Rng;

/// A position. Either side may be to move, and the one that moves first is the attacker.
#[derive(Clone)]
pub(crate) struct Plain {
    /// FEN letters, with `.` for nothing.
    grid: [u8; 64],
    is_whites_turn: bool,
    /// The rooks that may castle.
    rights: Vec<usize>,
    passed: Option<usize>,
    pub(crate) mark: Option<usize>,
    /// Whether any check will do.
    pub(crate) wants_check: bool,
}

pub(crate) fn name(square: usize) -> String {
    format!("{}{}", (b'a' + square as u8 % 8) as char, square / 8 + 1)
}

impl Plain {
    fn is_side(&self, square: usize, white: bool) -> bool {
        self.grid[square] != b'.' && self.grid[square].is_ascii_uppercase() == white
    }

    fn is_clear(&self, from: usize, to: usize) -> bool {
        let (dx, dy) = (to as i32 % 8 - from as i32 % 8, to as i32 / 8 - from as i32 / 8);
        let stride = dx.signum() + 8 * dy.signum();
        (1..dx.abs().max(dy.abs())).all(|n| self.grid[(from as i32 + n * stride) as usize] == b'.')
    }

    fn attacks(&self, from: usize, to: usize) -> bool {
        let (dx, dy) = (to as i32 % 8 - from as i32 % 8, to as i32 / 8 - from as i32 / 8);
        let straight = (dx == 0) != (dy == 0);
        let diagonal = dx != 0 && dx.abs() == dy.abs();
        match self.grid[from] {
            b'P' => dx.abs() == 1 && dy == 1,
            b'p' => dx.abs() == 1 && dy == -1,
            b'N' | b'n' => (dx * dy).abs() == 2,
            b'K' | b'k' => dx.abs().max(dy.abs()) == 1,
            b'R' | b'r' => straight && self.is_clear(from, to),
            b'B' | b'b' => diagonal && self.is_clear(from, to),
            _ => (straight || diagonal) && self.is_clear(from, to),
        }
    }

    fn is_attacked(&self, square: usize, by_white: bool) -> bool {
        (0..64).any(|from| self.is_side(from, by_white) && self.attacks(from, square))
    }

    fn in_check(&self, white: bool) -> bool {
        let king = self.grid.iter().position(|&man| man == if white { b'K' } else { b'k' });
        king.is_some_and(|king| self.is_attacked(king, !white))
    }

    fn remove(&mut self, square: usize) {
        self.grid[square] = b'.';
        self.rights.retain(|&rook| rook != square);
        self.mark = self.mark.filter(|&mark| mark != square);
    }

    fn shift(&mut self, from: usize, to: usize) {
        let (man, is_marked) = (self.grid[from], self.mark == Some(from));
        self.remove(from);
        self.remove(to);
        self.grid[to] = man;
        if is_marked {
            self.mark = Some(to);
        }
    }

    /// The position after a man's move, if it moves that way, with a pawn left unpromoted.
    fn moved(&self, from: usize, to: usize) -> Option<Self> {
        let white = self.is_whites_turn;
        let man = self.grid[from].to_ascii_uppercase();
        let ahead = if white { to as i32 - from as i32 } else { from as i32 - to as i32 };
        let is_empty = self.grid[to] == b'.';
        let is_double = man == b'P' && ahead == 16 && from / 8 == if white { 1 } else { 6 };
        let is_en_passant = man == b'P' && self.passed == Some(to) && self.attacks(from, to);
        let corner = if to > from { from / 8 * 8 + 7 } else { from / 8 * 8 };
        let is_castling = man == b'K'
            && from.abs_diff(to) == 2
            && self.rights.contains(&corner)
            && self.is_side(corner, white)
            && self.is_clear(from, corner)
            && [from, (from + to) / 2].iter().all(|&square| !self.is_attacked(square, !white));
        let can_go = match man {
            _ if self.is_side(to, white) || b"Kk".contains(&self.grid[to]) => false,
            b'P' if is_empty => ahead == 8 || is_double && self.is_clear(from, to) || is_en_passant,
            _ => self.attacks(from, to) || is_castling,
        };
        let mut next = can_go.then(|| self.clone())?;
        next.shift(from, to);
        if is_en_passant {
            next.remove(from / 8 * 8 + to % 8);
        }
        if is_castling {
            next.shift(corner, (from + to) / 2);
        }
        if man == b'K' {
            next.rights.retain(|&rook| (rook < 8) != white);
        }
        next.passed = is_double.then_some((from + to) / 2);
        next.is_whites_turn = !white;
        Some(next)
    }

    /// Each legal move: its start, its end, any promotion, and the position after it.
    fn each_move(&self) -> impl Iterator<Item = (usize, usize, &'static str, Self)> {
        let white = self.is_whites_turn;
        let men = (0..64).filter(move |&from| self.is_side(from, white));
        let tried = men.flat_map(|from| (0..64).map(move |to| (from, to)));
        let made = tried.filter_map(|(from, to)| Some((from, to, self.moved(from, to)?)));
        made.filter(move |made| !made.2.in_check(white)).flat_map(move |(from, to, next)| {
            let promotes = next.grid[to] == b'P' && to >= 56 || next.grid[to] == b'p' && to < 8;
            let letters: &[&str] = if promotes { &["q", "r", "b", "n"] } else { &[""] };
            letters.iter().map(move |&letter| {
                let mut next = next.clone();
                for man in letter.bytes() {
                    next.grid[to] = if white { man.to_ascii_uppercase() } else { man };
                }
                (from, to, letter, next)
            })
        })
    }

    /// Each legal move in UCI, with the position after it.
    pub(crate) fn moves(&self) -> Vec<(String, Self)> {
        let named = |(from, to, letter, next)| (name(from) + &name(to) + letter, next);
        self.each_move().map(named).collect()
    }

    /// Whether the attacker's move from here to `next` reaches the goal.
    pub(crate) fn is_finish(&self, next: &Self) -> bool {
        let is_check = next.in_check(next.is_whites_turn);
        let is_stuck = || next.each_move().next().is_none();
        let has_king = next.grid.contains(if next.is_whites_turn { &b'K' } else { &b'k' });
        let is_stalemate = || has_king && !is_check && is_stuck();
        self.mark.is_some() && next.mark.is_none() && !is_stalemate()
            || is_check && (self.wants_check || is_stuck())
    }

    fn forces(&self, next: &Self, within: u64) -> bool {
        self.is_finish(next)
            || within > 1
                && next.each_move().next().is_some()
                && next.each_move().all(|reply| reply.3.wins(within - 1))
    }

    fn wins(&self, within: u64) -> bool {
        self.each_move().any(|made| self.forces(&made.3, within))
    }

    /// The fewest moves that force the goal, and the keys, sorted.
    pub(crate) fn solve(&self, within: u64) -> Option<(u64, Vec<String>)> {
        let par = (1..=within).find(|&moves| self.wins(moves))?;
        let keys = self.moves().into_iter().filter(|made| self.forces(&made.1, par));
        let mut keys: Vec<_> = keys.map(|made| made.0).collect();
        keys.sort();
        Some((par, keys))
    }

    pub(crate) fn fen(&self) -> String {
        let rank = |row: &[u8]| {
            let letters = String::from_utf8_lossy(row).into_owned();
            (1..=8)
                .rev()
                .fold(letters, |text, run| text.replace(&".".repeat(run), &run.to_string()))
        };
        let ranks: Vec<_> = self.grid.chunks(8).rev().map(rank).collect();
        let rights = [(7, 'K'), (0, 'Q'), (63, 'k'), (56, 'q')].into_iter();
        let rights: String = rights.filter(|r| self.rights.contains(&r.0)).map(|r| r.1).collect();
        format!(
            "{} {} {} {}",
            ranks.join("/"),
            if self.is_whites_turn { 'w' } else { 'b' },
            if rights.is_empty() { "-" } else { &rights },
            self.passed.map_or("-".into(), name),
        )
    }

    /// A few men, mostly the attacker's, and often with castling, en passant or promotion near.
    pub(crate) fn random(rng: &mut Rng) -> Self {
        loop {
            let mut plain = Self::scattered(rng);
            if plain.in_check(!plain.is_whites_turn) {
                continue;
            }
            // The defender moves into the position, with a double step if it can.
            let mut moves = plain.moves();
            rng.shuffle(&mut moves);
            let Some((_, next)) = moves.into_iter().max_by_key(|made| made.1.passed.is_some())
            else {
                continue;
            };
            plain = next;
            let is_prey = |&at: &usize| {
                plain.is_side(at, !plain.is_whites_turn) && !b"Kk".contains(&plain.grid[at])
            };
            let prey: Vec<usize> = (0..64).filter(is_prey).collect();
            match rng.below(4) {
                0 => plain.wants_check = true,
                1 if !prey.is_empty() => plain.mark = Some(prey[rng.below(prey.len())]),
                _ => {}
            }
            return plain;
        }
    }

    /// Men at random, with the defender to move.
    fn scattered(rng: &mut Rng) -> Self {
        let mut grid = [b'.'; 64];
        let mut rights = Vec::new();
        for _ in 0..2 + rng.below(4) {
            grid[rng.below(64)] = b"QQRRBNP"[rng.below(7)];
        }
        for _ in 0..rng.below(3) {
            grid[rng.below(64)] = b"qrbnpp"[rng.below(6)];
        }
        let file = rng.below(7);
        for (square, pawn) in [(48 + file, b'p'), (33 + file, b'P'), (49 + file, b'P')] {
            if rng.below(3) == 0 {
                grid[square] = pawn;
            }
        }
        for (home, king, rook) in [(0, b'K', b'R'), (56, b'k', b'r')] {
            match rng.below(12) {
                0 => {}
                1..4 => {
                    let corner = home + 7 * rng.below(2);
                    (grid[home + 4], grid[corner]) = (king, rook);
                    rights.push(corner);
                }
                _ if home == 0 => grid[rng.below(56)] = king,
                _ => grid[56 + rng.below(8)] = king,
            }
        }
        let is_whites_turn = rng.below(2) == 0;
        if is_whites_turn {
            let swapped = |man: u8| if man == b'.' { man } else { man ^ b' ' };
            grid = std::array::from_fn(|square| swapped(grid[square ^ 56]));
            rights.iter_mut().for_each(|rook| *rook ^= 56);
        }
        Self { grid, is_whites_turn, rights, passed: None, mark: None, wants_check: false }
    }
}
