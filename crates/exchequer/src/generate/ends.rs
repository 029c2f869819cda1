//! Where a wish has its routes start and end, and whether that makes sense.

use super::Wish;
use crate::board::Thing;
use crate::error::errors;
use crate::solver::certify::chart::floor;
use crate::{Board, End, Piece, Result, Square};

errors! {
    enum EndsError {
        InExercise { key: &'static str } => Invalid(
            "`{key}` is for treasure puzzles, not chess exercises",
            "drop it | drop `goal`, `white`, `guards` and `safety`",
        ),
        OrderedAndSolid
            => Invalid("a puzzle can't be both ordered and solid", "drop `ordered` or `solid`"),
        OrderedAndTricky => Invalid(
            "ordered treasures leave no nearer one to be tempted by",
            "drop `ordered` or `tricky`",
        ),
        Reversible => Invalid(
            "with a free start and a free end, a route is as short backwards, so none is unique",
            "drop `unique` | give `start` or `end` a square | set `ordered`",
        ),
        Turnable => Invalid(
            "a round trip with a free start can begin on any of its squares, so none is unique",
            "drop `unique` | give `start` a square",
        ),
        OutOfReach { piece: Piece, start: Square, end: Square } => Invalid(
            "a {piece} can't go from {start} to {end}",
            "choose another `start` or `end`",
        ),
        TooFar { piece: Piece, start: Square, end: Square, least: u64 } => Invalid(
            "a {piece} needs at least {least#move} from {start} to {end}",
            "raise `moves`",
        ),
        OddRoundTrip { piece: Piece } => Invalid(
            "a {piece}'s round trip has an even number of moves",
            "change `moves` by one or, for a chain, `treasures`",
        ),
        OtherParity { piece: Piece, start: Square, end: Square, parity: &'static str } => Invalid(
            "a {piece} takes an {parity} number of moves from {start} to {end}",
            "change `moves` by one or, for a chain, `treasures`",
        ),
    }
}

impl Wish {
    pub(super) fn has_free_start(&self) -> bool {
        self.free_start && self.start.is_none()
    }

    /// The square to end on, if it is known and is not the start.
    pub(super) fn own_end(&self) -> Option<Square> {
        let End::At(end) = self.end else { return None };
        Some(end).filter(|&end| Some(end) != self.start)
    }

    pub(super) fn is_round_trip(&self) -> bool {
        self.end != End::Any && self.own_end().is_none()
    }

    /// Whether the rules may forbid a route's moves when they are played backwards.
    pub(super) fn has_direction(&self, piece: Piece) -> bool {
        self.ordered || self.solid && piece.slides()
    }

    /// The keys that only a treasure puzzle has, each with whether it is given.
    pub(super) fn puzzle_keys(&self) -> [(&'static str, bool); 4] {
        [
            ("start", self.start.is_some() || self.free_start),
            ("end", self.end != End::Any),
            ("ordered", self.ordered),
            ("coords", self.coords.is_some()),
        ]
    }

    /// The legs of a route through so many treasures, each of which takes a move.
    pub(super) fn legs(&self, treasures: u64) -> u64 {
        match (self.has_free_start(), self.end) {
            (true, End::Start) if treasures == 1 => 0,
            (is_free, end) => {
                (treasures + u64::from(end != End::Any)).saturating_sub(is_free.into())
            }
        }
    }

    /// The most treasures that so many moves can take.
    pub(super) fn most_treasures(&self, moves: u64) -> u64 {
        let saved = u64::from(self.has_free_start());
        moves.saturating_add(saved).saturating_sub((self.end != End::Any).into())
    }
}

/// An error for a key that a chess exercise can't have.
pub(super) fn check_exercise(wish: &Wish) -> Result<()> {
    match wish.puzzle_keys().into_iter().find(|&(_, is_given)| is_given) {
        Some((key, _)) => Err(EndsError::InExercise { key }.into()),
        None => Ok(()),
    }
}

/// An error for a start or an end that the rest of a treasure puzzle rules out.
pub(super) fn check_puzzle(
    wish: &Wish,
    board: &Board,
    piece: Piece,
    moves: Option<u64>,
) -> Result<()> {
    if let Some(start) = wish.start {
        board.require_free(start, Thing::Start)?;
    }
    if let Some(end) = wish.own_end() {
        board.require_free(end, Thing::End)?;
    }
    let wants_unique_start = wish.unique && wish.has_free_start();
    let conflict = match wish.end {
        _ if wish.ordered && wish.solid => Some(EndsError::OrderedAndSolid),
        _ if wish.ordered && wish.tricky => Some(EndsError::OrderedAndTricky),
        End::Start if wants_unique_start => Some(EndsError::Turnable),
        End::Any if wants_unique_start && !wish.has_direction(piece) => Some(EndsError::Reversible),
        _ => wrong_length(wish, piece, moves),
    };
    conflict.map_or(Ok(()), |conflict| Err(conflict.into()))
}

/// What the start and the end alone say against the length.
fn wrong_length(wish: &Wish, piece: Piece, moves: Option<u64>) -> Option<EndsError> {
    let differs =
        |least: u64| piece.alternates() && moves.is_some_and(|moves| moves % 2 != least % 2);
    if wish.is_round_trip() {
        return differs(0).then_some(EndsError::OddRoundTrip { piece });
    }
    let (start, end) = wish.start.zip(wish.own_end())?;
    match floor(piece, start, end) {
        None => Some(EndsError::OutOfReach { piece, start, end }),
        Some(least) if moves.is_some_and(|moves| moves < least) => {
            Some(EndsError::TooFar { piece, start, end, least })
        }
        Some(least) => {
            let parity = if least % 2 == 0 { "even" } else { "odd" };
            differs(least).then_some(EndsError::OtherParity { piece, start, end, parity })
        }
    }
}
