//! Checking a tour that someone has written down.

use super::Tour;
use super::symmetry::opposite;
use crate::message::messages;
use crate::{Board, Message, Piece, Result, Square};

messages! {
    /// Where a written tour goes wrong. Its squares have the numbers that they were given.
    enum Break {
        Repeated { number: u64, one: Square, other: Square }
            => "the number {number} is on both {one} and {other}",
        Missing { number: u64 } => "the number {number} is missing",
        OffBoard { number: u64, square: Square, board: Board }
            => "number {number}, {square}, is off the {board} board",
        Blocked { number: u64, square: Square } => "number {number}, {square}, is blocked",
        Revisited { number: u64, square: Square, earlier: u64 }
            => "number {number} comes back to {square}, which was number {earlier}",
        NoMove { piece: Piece, number: u64, from: Square, next: u64, to: Square }
            => "the {piece} can't move from {from} (number {number}) to {to} (number {next})",
        Short { visited: usize, missed: Vec<Square> }
            => "it stops after {visited#square}, and never lands on {missed}",
        Empty => "it has no squares",
        OtherStart { first: Square, start: Square } => "it starts on {first}, not on {start}",
        OtherEnd { last: Square, end: Square } => "it ends on {last}, not on {end}",
        Open { piece: Piece, last: Square, first: Square }
            => "it doesn't close: the {piece} can't move from {last} to {first}",
        TooShortToClose => "it doesn't close, which takes three squares or more",
        Asymmetric { from: Square, to: Square, one: Square, other: Square }
            => "it isn't symmetric: it moves from {from} to {to}, but never between {one} and {other}",
    }
}

const UNVISITED: u32 = u32::MAX;

/// What may be a tour. Collect one from squares, or [read](crate::format::read_tour) it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    /// Each square with its number, in order.
    steps: Vec<(u64, Square)>,
    /// Whether the start may be given again at the end.
    is_list: bool,
}

impl Attempt {
    /// The numbers on a board, which should run from 0 or 1.
    pub(crate) fn numbered(mut steps: Vec<(u64, Square)>) -> Self {
        steps.sort_unstable();
        Self { steps, is_list: false }
    }
}

/// The squares in order. A closed tour may end with its start again.
impl FromIterator<Square> for Attempt {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        Self { steps: (1..).zip(squares).collect(), is_list: true }
    }
}

/// What [`Tour::check`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// The first thing that is wrong; `None` for a tour of the kind that is wanted.
    pub error: Option<Message>,
    /// Whether it is a tour whose last square is a move away from its first.
    pub closed: bool,
    /// Whether it is a tour that a half turn leaves the same, with its closing move if it has one.
    pub symmetric: bool,
    /// The first and last squares, if it is a tour.
    pub ends: Option<(Square, Square)>,
}

impl Tour {
    /// Says whether an attempt is a tour of this kind, and if not, where it first breaks.
    ///
    /// ```
    /// use exchequer::{Board, Piece, format, tour::Tour};
    /// let tour = Tour::new(Board::new(2, 2)?).piece(Piece::ROOK);
    /// let verdict = tour.check(&format::read_squares("a1 a2 b2 b1")?.into_iter().collect())?;
    /// assert!(verdict.error.is_none() && verdict.closed);
    /// # Ok::<(), exchequer::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the start or end that is wanted is not a free square, or there are more squares than
    /// 4096x4096.
    pub fn check(&self, attempt: &Attempt) -> Result<Verdict> {
        self.require_free_ends()?;
        self.require_few_squares()?;
        Ok(match Replay::of(self, attempt) {
            Ok(replay) => Verdict {
                error: replay.shortfall().map(Message::from),
                closed: replay.closes(),
                symmetric: replay.asymmetry().is_none(),
                ends: Some(replay.ends()),
            },
            Err(error) => {
                Verdict { error: Some(error.into()), closed: false, symmetric: false, ends: None }
            }
        })
    }
}

/// A path that has landed on every free square once.
struct Replay<'a> {
    tour: &'a Tour,
    squares: Vec<Square>,
    /// For each square of the board, its place in the path.
    places: Vec<u32>,
}

impl<'a> Replay<'a> {
    fn of(tour: &'a Tour, attempt: &Attempt) -> std::result::Result<Self, Break> {
        let board = &tour.board;
        let places = vec![UNVISITED; board.area() as usize];
        let mut replay = Self { tour, squares: Vec::new(), places };
        let &(lowest, start) = attempt.steps.first().ok_or(Break::Empty)?;
        for (place, &(given, square)) in attempt.steps.iter().enumerate() {
            let number = lowest.min(1) + place as u64;
            if given != number {
                return Err(Break::Missing { number });
            }
            let next = attempt.steps.get(place + 1);
            if let Some(&(_, other)) = next.filter(|next| next.0 == number) {
                return Err(Break::Repeated { number, one: square, other });
            }
            let is_home = attempt.is_list && next.is_none() && square == start;
            if !(is_home && place as u64 == board.free_area() && replay.closes()) {
                replay.land(number, square)?;
            }
        }
        let is_missed = |&square: &Square| replay.places[board.index(square)] == UNVISITED;
        let missed = Vec::from_iter(board.free_squares().filter(is_missed));
        match missed.is_empty() {
            true => Ok(replay),
            false => Err(Break::Short { visited: replay.squares.len(), missed }),
        }
    }

    fn land(&mut self, number: u64, square: Square) -> std::result::Result<(), Break> {
        let Tour { board, piece, .. } = self.tour;
        if !board.contains(square) {
            return Err(Break::OffBoard { number, square, board: board.clone() });
        }
        if !board.is_free(square) {
            return Err(Break::Blocked { number, square });
        }
        if let Some(&from) = self.squares.last()
            && from != square
            && !self.tour.is_move(from, square)
        {
            let (next, number) = (number, number - 1);
            return Err(Break::NoMove { piece: *piece, number, from, next, to: square });
        }
        let done = self.squares.len() as u32;
        let place = std::mem::replace(&mut self.places[board.index(square)], done);
        if place != UNVISITED {
            let earlier = number - u64::from(done - place);
            return Err(Break::Revisited { number, square, earlier });
        }
        self.squares.push(square);
        Ok(())
    }

    fn ends(&self) -> (Square, Square) {
        (self.squares[0], self.squares[self.squares.len() - 1])
    }

    fn closes(&self) -> bool {
        self.squares.len() > 2 && self.tour.is_move(self.ends().1, self.ends().0)
    }

    /// The first move whose image under a half turn is not in the tour. An open tour that is
    /// symmetric stays so with its closing move, since that joins opposite squares.
    fn asymmetry(&self) -> Option<Break> {
        let board = &self.tour.board;
        let around = self.closes().then_some(self.squares.len() as u32 - 1);
        let are_joined = |one: Square, other: Square| {
            let [one, other] = [one, other].map(|square| self.places[board.index(square)]);
            let gap = one.abs_diff(other);
            one.max(other) != UNVISITED && (gap == 1 || Some(gap) == around)
        };
        self.squares.windows(2).find_map(|pair| {
            let (from, to) = (pair[0], pair[1]);
            let (one, other) = (opposite(board, from), opposite(board, to));
            (!are_joined(one, other)).then_some(Break::Asymmetric { from, to, one, other })
        })
    }

    /// How this tour is not of the kind that is wanted.
    fn shortfall(&self) -> Option<Break> {
        let Tour { piece, start, end, closed, symmetric, .. } = *self.tour;
        let (first, last) = self.ends();
        match (start, end) {
            (Some(start), _) if start != first => Some(Break::OtherStart { first, start }),
            (_, Some(end)) if end != last => Some(Break::OtherEnd { last, end }),
            _ if closed && self.squares.len() < 3 => Some(Break::TooShortToClose),
            _ if closed && !self.closes() => Some(Break::Open { piece, last, first }),
            _ if symmetric => self.asymmetry(),
            _ => None,
        }
    }
}
