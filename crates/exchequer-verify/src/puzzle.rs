//! The rules of the puzzle, and playing a route by them.

use std::collections::BTreeSet;

use crate::fault::{Checked, Fault, Work, require};
use crate::format::{Keys, Square, number};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Piece {
    /// The short side of the leap, then the long one.
    Leaper(i64, i64),
    King,
    Rook,
    Bishop,
    Queen,
}

impl Piece {
    fn named(name: &str) -> Option<Self> {
        Some(match name {
            "king" => Self::King,
            "rook" => Self::Rook,
            "bishop" => Self::Bishop,
            "queen" => Self::Queen,
            "wazir" => Self::Leaper(0, 1),
            "ferz" => Self::Leaper(1, 1),
            "knight" => Self::Leaper(1, 2),
            "camel" => Self::Leaper(1, 3),
            "giraffe" => Self::Leaper(1, 4),
            "zebra" => Self::Leaper(2, 3),
            _ => two_numbers(name, ',')
                .filter(|&leap| leap != (0, 0))
                .map(|(p, q)| Self::Leaper(p.min(q), p.max(q)))?,
        })
    }

    pub(crate) fn slides(self) -> bool {
        matches!(self, Self::Rook | Self::Bishop | Self::Queen)
    }

    /// Whether one move takes it from `a` to `b`, if nothing is in the way.
    pub(crate) fn joins(self, a: Square, b: Square) -> bool {
        let (short, long) = gap(a, b);
        match self {
            Self::Leaper(p, q) => (short, long) == (p, q),
            Self::King => long == 1,
            Self::Rook => long > 0 && short == 0,
            Self::Bishop => long > 0 && short == long,
            Self::Queen => long > 0 && (short == 0 || short == long),
        }
    }
}

fn two_numbers(text: &str, between: char) -> Option<(i64, i64)> {
    text.split_once(between).and_then(|(a, b)| number(a).zip(number(b)))
}

/// How many files and ranks apart two squares are, the smaller number first.
pub(crate) fn gap(a: Square, b: Square) -> (i64, i64) {
    let (files, ranks) = ((a.0 - b.0).abs(), (a.1 - b.1).abs());
    (files.min(ranks), files.max(ranks))
}

/// The part of a sorted list from `low` to `high`, both included.
pub(crate) fn span(sorted: &[Square], low: Square, high: Square) -> std::ops::Range<usize> {
    sorted.partition_point(|&it| it < low)..sorted.partition_point(|&it| it <= high)
}

#[derive(Clone)]
pub(crate) struct Puzzle {
    pub(crate) files: i64,
    pub(crate) ranks: i64,
    /// Sorted.
    pub(crate) holes: Vec<Square>,
    pub(crate) piece: Piece,
    /// If the start is free, the first treasure, the end or `a1` stands in for it.
    pub(crate) start: Square,
    pub(crate) has_free_start: bool,
    /// Whether it ends wherever it starts.
    returns: bool,
    pub(crate) treasures: Vec<Square>,
    /// The square to end on, which may be the start.
    pub(crate) end: Option<Square>,
    pub(crate) ordered: bool,
    solid: bool,
}

impl Puzzle {
    pub(crate) fn new(keys: Keys) -> Result<Self, Fault> {
        let Keys { treasures, blocked: mut holes, ordered, solid, .. } = keys;
        holes.sort_unstable();
        let (files, ranks) = two_numbers(keys.board.as_deref().unwrap_or("8x8"), 'x')
            .filter(|&(files, ranks)| files > 0 && ranks > 0)
            .ok_or_else(|| Fault::unreadable("`board` is not a size such as 8x8"))?;
        let piece = Piece::named(keys.piece.as_deref().unwrap_or("knight"))
            .ok_or_else(|| Fault::unreadable("`piece` is not a piece"))?;
        let square = |name: &str| Square::try_from(name.to_owned()).map_err(Fault::unreadable);
        let fixed_start = match keys.start.as_deref() {
            None => Some(Square(0, ranks - 1)),
            Some("any") => None,
            Some(name) => Some(square(name)?),
        };
        let (fixed_end, returns) = match keys.end.as_deref() {
            None | Some("any") => (None, false),
            Some("start") => (None, true),
            Some(name) => (Some(square(name)?), false),
        };
        let visited = fixed_start.or(treasures.first().copied()).or(fixed_end);
        let (start, has_free_start) = (visited.unwrap_or(Square(0, 0)), fixed_start.is_none());
        let end = if returns { visited } else { fixed_end };
        let puzzle = Self {
            files,
            ranks,
            holes,
            piece,
            start,
            has_free_start,
            returns,
            treasures,
            end,
            ordered,
            solid,
        };
        let mut named = puzzle.treasures.iter().copied().chain(fixed_start).chain(fixed_end);
        match named.find(|&square| !puzzle.is_free(square)) {
            Some(square) => Err(Fault::unreadable(format!("{square} is blocked or off the board"))),
            None if ordered && solid => Err(Fault::unreadable("it is both `ordered` and `solid`")),
            None => Ok(puzzle),
        }
    }

    /// The puzzle that a proof speaks of. Its start is still free only if its end and its order are.
    pub(crate) fn anchored(self) -> Self {
        match self.end {
            None if !self.ordered => self,
            Some(end) if self.has_free_start && !self.ordered && !self.returns => {
                Self { start: end, has_free_start: false, end: None, ..self }
            }
            _ => Self { has_free_start: false, ..self },
        }
    }

    fn is_free(&self, square: Square) -> bool {
        square.0 < self.files && square.1 < self.ranks && self.holes.binary_search(&square).is_err()
    }

    /// The treasures as listed, without repeats, the start or the end.
    pub(crate) fn treasure_stops(&self) -> Vec<Square> {
        let mut seen = BTreeSet::new();
        let is_new = |&it: &Square| it != self.start && Some(it) != self.end && seen.insert(it);
        self.treasures.iter().copied().filter(is_new).collect()
    }

    pub(crate) fn replay(&self, route: &[Square], moves: u64, work: &mut Work) -> Checked {
        if self.has_free_start {
            require!("start", !route.is_empty(), "the route has no start");
            let start = route[0];
            require!(
                "free",
                self.is_free(start),
                "the start, {start}, is blocked or off the board"
            );
            let end = if self.returns { Some(start) } else { self.end };
            let begun = Self { start, has_free_start: false, end, ..self.clone() };
            return begun.replay(route, moves, work);
        }
        let start = self.start;
        require!("start", route.first() == Some(&start), "the route doesn't start on {start}");
        let made = route.len() as u64 - 1;
        require!("moves", made == moves, "the route has {made} moves, not {moves}");
        let mut treasures = self.treasure_stops();
        treasures.extend(self.end.filter(|end| *end != start && self.treasures.contains(end)));
        treasures.sort_unstable();
        let mut is_left = vec![true; treasures.len()];
        for (number, (&from, &to)) in (1..).zip(route.iter().zip(&route[1..])) {
            require!("move", self.piece.joins(from, to), "move {number} can't go {from} to {to}");
            require!("free", self.is_free(to), "move {number}: {to} is blocked or off the board");
            if self.piece.slides() {
                // In sorted order, the squares of a line between its ends are those on the move.
                let is_passed = |it: Square| {
                    let is_in_line =
                        (it.0 - from.0) * (to.1 - from.1) == (it.1 - from.1) * (to.0 - from.0);
                    is_in_line && it != to
                };
                let holes = &self.holes[span(&self.holes, from.min(to), from.max(to))];
                let mut near = span(&treasures, from.min(to), from.max(to));
                work.spend(holes.len() + if self.solid { near.len() } else { 0 })?;
                let is_clear = !holes.iter().any(|&it| is_passed(it));
                require!("hole", is_clear, "move {number} crosses a hole");
                let is_stopped =
                    self.solid && near.any(|at| is_left[at] && is_passed(treasures[at]));
                require!("solid", !is_stopped, "move {number} passes through a treasure");
            }
            is_left[span(&treasures, to, to)].fill(false);
        }
        let missed = is_left.iter().filter(|&&is_left| is_left).count();
        require!("collect", missed == 0, "the route misses {missed} of the treasures");
        let mut rest = route.iter().peekable();
        let is_next = |treasure| {
            while rest.next_if(|&square| square != treasure).is_some() {}
            rest.peek().is_some()
        };
        let is_in_turn = !self.ordered || self.treasures.iter().all(is_next);
        require!("order", is_in_turn, "the route doesn't take the treasures in their order");
        let last = route[route.len() - 1];
        require!("end", self.end.is_none_or(|end| end == last), "the route can't end on {last}");
        Ok(())
    }
}
