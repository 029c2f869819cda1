//! What to generate.

use std::fmt;
use std::mem::take;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::{Grade, Lesson};
use crate::error::{errors, one_of};
use crate::format::Draft;
use crate::keys::{Key, Keyed, Kind, Value, key, word_field};
use crate::message::{Quoted, quoted};
use crate::{Board, Coords, End, Error, Goal, Piece, Result, Safety, Square};

errors! {
    enum RangeError {
        NotARange { text: Quoted } => Invalid("{text} is not a whole number, or a range such as 2-4"),
        Backwards { fewest: u64, most: u64 }
            => Invalid("the range {fewest}-{most} runs backwards", "write `moves={most}-{fewest}`"),
    }
}

/// What to generate. Start from the default, which is a knight and six treasures on 8x8.
///
/// Any of `goal`, `white`, `guards`, `safety` and `forced` asks for a chess exercise.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[doc(alias("parameters"))]
pub struct Wish {
    /// The board, with sides of up to 1,000. Its blocked squares stay where they are.
    pub board: Option<Board>,
    /// The piece.
    pub piece: Option<Piece>,
    /// The start, which holds no treasure. By default each puzzle has one of its own.
    pub start: Option<Square>,
    /// Whether the piece starts where it likes, if there is no `start`.
    pub free_start: bool,
    /// Where a route must end. That square holds no treasure.
    pub end: End,
    /// Whether each treasure counts only in its turn.
    pub ordered: bool,
    /// How pairs of numbers name squares: in the keys `start` and `end`, and in each puzzle's
    /// [JSON](super::Generated::json).
    pub coords: Option<Coords>,
    /// The number of treasures, up to 1,000. By default it suits the length or the difficulty; in
    /// an exercise with guards there are none, and the guards are to be captured.
    pub treasures: Option<usize>,
    /// The number of squares to block.
    pub holes: usize,
    /// Whether an uncollected treasure stops a slider.
    pub solid: bool,
    /// The length of the shortest route or, with `most_moves`, the least length.
    pub moves: Option<u64>,
    /// The greatest length, which makes a range. The key `moves` sets both, as in `2-4`.
    pub most_moves: Option<u64>,
    /// Whether there must be exactly one shortest route.
    pub unique: bool,
    /// Whether every move must take a treasure, but for a last one to a set end.
    pub chain: bool,
    /// Whether always going to a nearest treasure must miss the par, however ties are broken.
    pub tricky: bool,
    /// The grade.
    pub difficulty: Option<Grade>,
    /// An exercise's goal.
    pub goal: Option<Goal>,
    /// White's men, by their letters, as in `RN`. By default a rook, or two for a mate.
    pub white: Option<String>,
    /// The number of black men besides the king. By default 2 for a check or a mate, and 4 to
    /// capture if there are no treasures.
    pub guards: Option<usize>,
    /// An exercise's rule of safety. By default it is strict if there are guards.
    pub safety: Option<Safety>,
    /// Whether the other side defends. The goal is then mate, in 1 to 3 moves and by default in 2, or
    /// to collect the queen in 2. Such a puzzle always has one key, and no idle man.
    pub forced: bool,
    /// Who moves in a forced puzzle. `white` and `guards` then speak of that side and the other.
    pub turn: Option<Turn>,
    /// A lesson, which settles all the rest but the `turn` of its forced puzzles.
    pub lesson: Option<Lesson>,
    /// The lesson's level, from 1, which is the default, to 5.
    pub level: Option<u64>,
    /// Holds a start or an end that was given as a pair, until the board and `coords` are settled.
    pub(crate) pairs: Draft,
}

impl Wish {
    /// Its start and end as those of a puzzle, whose keys read and write them.
    fn ends(&self) -> Draft {
        let mut draft = self.pairs.clone();
        (draft.start, draft.free_start, draft.end) = (self.start, self.free_start, self.end);
        draft
    }

    fn end_value(&self, key: &str) -> Option<Value<'static>> {
        Draft::key(key)?.get(&self.ends())
    }

    fn set_end_value(&mut self, key: &str, value: Value) -> Result<()> {
        let mut draft = self.ends();
        Draft::key(key).map_or(Ok(()), |key| key.set(&mut draft, value))?;
        self.start = take(&mut draft.start);
        self.free_start = take(&mut draft.free_start);
        self.end = take(&mut draft.end);
        self.pairs = draft;
        Ok(())
    }

    /// The same with its pairs as squares.
    pub(super) fn placed(&self) -> Result<Self> {
        let mut draft = self.ends();
        (draft.board, draft.coords) = (self.board.clone(), self.coords);
        draft.place()?;
        Ok(Self { start: draft.start, end: draft.end, pairs: Draft::default(), ..self.clone() })
    }

    /// The lengths that are wished for, if any are.
    pub(super) fn lengths(&self) -> Result<Option<RangeInclusive<u64>>> {
        let Some(most) = self.most_moves.or(self.moves) else { return Ok(None) };
        match self.moves.unwrap_or(most.min(1)) {
            fewest if fewest > most => Err(RangeError::Backwards { fewest, most }.into()),
            fewest => Ok(Some(fewest..=most)),
        }
    }

    fn moves_value(&self) -> Option<Value<'static>> {
        match self.most_moves {
            Some(most) => Some(Value::Text(format!("{}-{most}", self.moves.unwrap_or(1)).into())),
            None => self.moves.map(Value::Number),
        }
    }

    fn set_moves(&mut self, value: Value) -> Result<()> {
        let text = value.into_text();
        let number = |part: &str| {
            part.trim().parse::<u64>().map_err(|_| RangeError::NotARange { text: quoted(&text) })
        };
        let (fewest, most) = match text.split_once(['-', '–']) {
            Some((fewest, most)) => (number(fewest)?, Some(number(most)?)),
            None => (number(&text)?, None),
        };
        self.moves = Some(fewest);
        self.most_moves = most;
        Ok(())
    }
}

/// The side that is to move in forced puzzles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Turn {
    /// White.
    #[default]
    White,
    /// Black.
    Black,
    /// One or the other, by chance.
    Either,
}

impl Turn {
    const NAMES: &[&str] = &["white", "black", "either"];
}

word_field!(Turn, Kind::Choice(Turn::NAMES));

impl FromStr for Turn {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        one_of(text, "a side to move", [Self::White, Self::Black, Self::Either])
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(Self::NAMES[*self as usize])
    }
}

impl Keyed for Wish {
    const KEYS: &[Key<Self>] = &[
        key!(
            "lesson",
            lesson,
            "rook, bishop, queen, king, knight, pawn, capture, safe-capture, protect, check, escape, \
             mate-in-1, fork, mate-in-2 or planning"
        ),
        key!("level", level, "The lesson's level, from 1 to 5").or("1"),
        key!("treasures", treasures, "The number of treasures").or("6, or what suits the rest"),
        Key {
            kind: Kind::Range,
            get: Self::moves_value,
            set: Self::set_moves,
            ..key!("moves", moves, "The length of the shortest route, or a range such as 2-4")
        },
        key!("difficulty", difficulty, "easy, medium or hard"),
        key!("unique", unique, "Exactly one shortest route"),
        key!("chain", chain, "Every move takes a treasure"),
        key!("tricky", tricky, "Always going to the nearest treasure fails"),
        key!("piece", piece, "Any piece that a puzzle may have").or("knight"),
        key!("board", board, "The board's size").or("8x8"),
        Key {
            get: |wish| wish.end_value("start"),
            set: |wish, value| wish.set_end_value("start", value),
            ..key!("start", start, "Where the piece stands: a square, or any").or("at random")
        },
        Key {
            get: |wish| wish.end_value("end"),
            set: |wish, value| wish.set_end_value("end", value),
            ..key!("end", end, "Where the route ends: any, start, or a square").or("any")
        },
        key!("ordered", ordered, "Count each treasure only in its turn"),
        key!(
            "coords",
            coords,
            "Squares as pairs: xy0, xy1 (from the bottom left), rc0 or rc1 (the top left)"
        ),
        key!("holes", holes, "The number of blocked squares").or("0"),
        key!("solid", solid, "Let an uncollected treasure stop a rook, bishop or queen"),
        key!("goal", goal, "Make chess exercises: collect, check or mate"),
        key!("white", white, "White's men in an exercise, as in RN").or("R, or RR for a mate"),
        key!("guards", guards, "The number of black men besides the king"),
        key!("safety", safety, "none, strict or protected").or("strict if there are guards"),
        key!("forced", forced, "The other side defends: mate in 1 to 3, or win the queen in 2"),
        key!("turn", turn, "Who moves in a forced puzzle: white, black or either").or("white"),
    ];
}
