//! A puzzle as it was written down, before it is validated; and the table of its keys.

use super::Id;
use super::pending::{Pending, square_key};
use super::read::fen::Record;
use super::read::position::read_record;
use super::warnings::Warnings;
use crate::board::exercise::Colour;
use crate::board::problem::{View, Viewed};
use crate::board::scene::Side;
use crate::error::errors;
use crate::generate::{Generated, Grade, Lesson};
use crate::keys::{Key, Keyed, Kind, Value, key};
use crate::message::{AS_JSON, messages};
use crate::{
    Board, Coords, End, Error, Exercise, Goal, Message, Naming, Piece, Position, Problem, Puzzle,
    Result, Rights, Safety, Setting, Square,
};

errors! {
    enum DraftError {
        OrderedExercise => Invalid(
            "a chess exercise can't be ordered",
            "drop that rule, or give a piece and its start in place of the FEN",
        ),
        ExerciseWithEnd => Invalid(
            "a chess exercise can't have a set end",
            "drop that rule, or give a piece and its start in place of the FEN",
        ),
        NoPosition
            => Invalid("a goal or a rule of safety needs a chess position", "give one with `fen`"),
        RulesWithoutPosition
            => Invalid("the rules of chess need a chess position", "give one with `fen`"),
        NoTreasures => Invalid(
            "the puzzle has no treasures",
            "list their squares, as in `treasures=a2,e6`",
        ),
        GridWithoutTreasure => Invalid(
            "the grid has no treasure",
            "mark treasures with x | name your own mark, as in `legend=*=treasure`",
        ),
        GridWithoutPiece => Invalid(
            "the grid has no piece",
            "mark its square with N | name your own mark, as in `legend=S=start` | give `start`",
        ),
    }
}

messages! {
    enum DraftWarning {
        Replaced { key: &'static str } => "ignoring \"{key}\", which the position replaces",
        StarOnWhite { square: Square }
            => "the treasure on {square} is on a white piece, so it counts as already collected",
        StarOnBlack { square: Square }
            => "the treasure on {square} is on a black piece, so it counts as already collected",
        BlackToMove => "the FEN gives Black the move, but White moves unless `orthodox` is set",
        Castling => "ignoring the FEN's castling rights, which count only with `orthodox`",
        EnPassant { square: Square }
            => "ignoring the FEN's en passant square, {square}, which counts only with `orthodox`",
        StaleCastling => "ignoring a castling right of the FEN, whose king or rook is not at home",
        StaleEnPassant { square: Square }
            => "ignoring the FEN's en passant square, {square}, which no pawn has just passed",
        IdleWithin => "ignoring `within`, which counts only with `forced`",
        NoCheck { side: Colour } => "{side} is not in check, so there is nothing to escape",
    }
}

/// The start of a piece that starts where it likes.
const ANY: &str = "any";

/// The parts of a puzzle that a text gave. Change any, and then [`build`](Self::build) it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Draft {
    /// The name to echo in the answer.
    pub id: Option<Id>,
    /// A name for people to read.
    pub title: Option<String>,
    /// The board; 8x8 if there is none.
    pub board: Option<Board>,
    /// The piece; a knight if there is none.
    pub piece: Option<Piece>,
    /// The start. Without one it is the top left, except on a grid, where nothing is guessed.
    pub start: Option<Square>,
    /// Whether the piece starts where it likes, if there is no [`start`](Self::start).
    pub free_start: bool,
    /// The treasures, which are required unless there is a position.
    pub treasures: Option<Vec<Square>>,
    /// The blocked squares.
    pub blocked: Vec<Square>,
    /// Where the route must end.
    pub end: End,
    /// Whether each treasure counts only in its turn.
    pub ordered: bool,
    /// Whether an uncollected treasure stops a slider.
    pub solid: bool,
    /// A chess position, which makes it an exercise and replaces the board, piece and start.
    pub position: Option<Position>,
    /// The side to move, castling and en passant, as the position's FEN gave them.
    pub rights: Rights,
    /// An exercise's goal.
    pub goal: Goal,
    /// An exercise's rule of safety.
    pub safety: Safety,
    /// Whether the [`rights`](Self::rights) count.
    pub orthodox: bool,
    /// Whether the other side answers each move. The rights then count too.
    pub forced: bool,
    /// The most moves in which to force the goal; 5 if there is none.
    pub within: Option<u64>,
    /// How pairs of numbers name squares, here and in the answer. Squares that were given as pairs
    /// reach their fields only with [`place`](Self::place).
    pub coords: Option<Coords>,
    /// The length that the text claims for a shortest route. Nothing relies on it.
    pub par: Option<u64>,
    /// The grade that the text claims. Nothing relies on it.
    pub grade: Option<Grade>,
    /// The lesson that it is for, whose [rule](Lesson::rule) can head it.
    pub lesson: Option<Lesson>,
    /// Its level in that lesson.
    pub level: Option<u64>,
    pub(super) warnings: Warnings,
    pub(super) pending: Pending,
    /// What came with the position, if anything did.
    pub(super) record: Option<Box<Record>>,
    pub(super) is_grid: bool,
    /// Whether a grid with no treasure is surely meant so, if it has an end.
    pub(super) needs_no_treasure: bool,
}

impl Keyed for Draft {
    const KEYS: &[Key<Self>] = &[
        key!("id", id, "A name to echo in the answer").note(),
        key!("title", title, "A name for people to read").note(),
        key!("board", board, "The board's size").or("8x8"),
        key!(
            "piece",
            piece,
            "knight, king, rook, bishop, queen, camel, zebra, giraffe, wazir, ferz, or a leap such \
             as 2,5"
        )
        .or("knight"),
        Key {
            get: Self::start_value,
            set: Self::set_start,
            ..key!("start", start, "Where the piece stands: a square, or any").or("the top left")
        },
        Key {
            get: |draft| Some(Value::Text(draft.fen()?.into())),
            set: Self::set_fen,
            ..key!(
                "fen",
                position,
                "A chess position in place of the piece: a FEN, or the address of a Lichess board"
            )
        },
        square_key!("treasures", treasures, "The squares to land on").adding(),
        square_key!("blocked", blocked, "Squares that can't be entered").adding(),
        square_key!("end", end, "Where the route ends: any, start, or a square").or("any"),
        key!("ordered", ordered, "Count each treasure only in its turn"),
        key!("solid", solid, "Let an uncollected treasure stop a rook, bishop or queen"),
        key!("goal", goal, "With a position: collect, check, mate, stalemate, capture or escape")
            .or("collect"),
        key!(
            "safety",
            safety,
            "With a position: none, strict (Black can never capture) or protected"
        )
        .or("none"),
        key!(
            "orthodox",
            orthodox,
            "With a position: let the FEN's side to move, castling and en passant count"
        ),
        key!("forced", forced, "With a position: reach the goal against every defence"),
        key!("within", within, "The most moves in which to force the goal").or("5"),
        key!(
            "coords",
            coords,
            "Squares as pairs: xy0, xy1 (from the bottom left), rc0 or rc1 (the top left)"
        ),
        key!("par", par, "The length of a shortest route, as generated or claimed").note(),
        key!("grade", grade, "easy, medium or hard, as generated or claimed").note(),
        key!("lesson", lesson, "The lesson that it is for").note(),
        key!("level", level, "Its level in that lesson").note(),
    ];
}

/// A draft that builds the same problem, to be changed.
impl From<&Problem> for Draft {
    fn from(problem: &Problem) -> Self {
        Self::of(problem.view())
    }
}

/// The problem with its par and grade, and any lesson and level.
impl From<&Generated> for Draft {
    fn from(made: &Generated) -> Self {
        Self {
            par: Some(made.par),
            grade: Some(made.grade),
            lesson: made.lesson,
            level: made.level,
            coords: made.coords,
            ..Self::from(&made.problem)
        }
    }
}

impl Draft {
    pub(super) fn of(problem: View) -> Self {
        match problem {
            View::Puzzle(puzzle) => Self {
                board: Board::new(puzzle.board().files(), puzzle.board().ranks()).ok(),
                piece: Some(puzzle.piece()),
                start: puzzle.fixed_start(),
                free_start: puzzle.has_free_start(),
                treasures: Some(puzzle.treasures().into()),
                blocked: puzzle.board().blocked().into(),
                end: puzzle.end(),
                ordered: puzzle.is_ordered(),
                solid: puzzle.is_solid(),
                ..Self::default()
            },
            View::Exercise(exercise) => Self {
                position: Some(exercise.position()),
                treasures: Some(exercise.treasures()),
                goal: exercise.goal(),
                safety: exercise.safety(),
                rights: exercise.rights().unwrap_or_default(),
                orthodox: exercise.rights().is_some() && !exercise.is_forced(),
                forced: exercise.is_forced(),
                within: exercise.is_forced().then(|| exercise.within()),
                ..Self::default()
            },
        }
    }

    /// What [`build`](Self::build) will ignore, a sentence for each.
    pub fn warnings(&self) -> impl Iterator<Item = String> {
        self.warnings_spelled(AS_JSON)
    }

    /// The same, with each key that they name as `spelling` writes it.
    pub fn warnings_spelled(
        &self,
        spelling: impl Fn(Setting) -> Option<String>,
    ) -> impl Iterator<Item = String> {
        self.warnings_spelled_in(&crate::English, spelling)
    }

    /// The same in a catalogue's language.
    pub fn warnings_spelled_in(
        &self,
        catalogue: &dyn crate::Catalogue,
        spelling: impl Fn(Setting) -> Option<String>,
    ) -> impl Iterator<Item = String> {
        let given = [
            ("board", self.board.as_ref().is_some_and(|board| *board != Board::STANDARD)),
            ("piece", self.piece.is_some()),
            ("start", self.start.is_some() || self.free_start),
            ("blocked", !self.blocked.is_empty()),
        ];
        let replaced = given.into_iter().filter(|key| key.1 && self.position.is_some());
        let replaced = replaced.map(|(key, _)| Message::from(DraftWarning::Replaced { key }));
        let of_position = self.position.map(|position| self.position_warnings(position));
        let all = self.warnings.iter().cloned().chain(replaced);
        let idle = (self.within.is_some() && !self.forced).then(|| DraftWarning::IdleWithin.into());
        let all = all.chain(of_position.unwrap_or_default()).chain(idle);
        all.map(move |warning| {
            warning.spelled_in(catalogue, &spelling).unwrap_or_else(|| warning.to_string())
        })
    }

    fn position_warnings(&self, position: Position) -> Vec<Message> {
        let record = self.record.as_ref().filter(|record| record.position == position);
        let mut warnings = record.map(|record| record.warnings.clone()).unwrap_or_default();
        let given = self.rights_with(position);
        let counted = self.counted_rights().unwrap_or_default().in_position(position);
        let is_orthodox = self.counted_rights().is_some();
        let castling =
            if is_orthodox { DraftWarning::StaleCastling } else { DraftWarning::Castling };
        let en_passant = |square| match is_orthodox {
            true => DraftWarning::StaleEnPassant { square },
            false => DraftWarning::EnPassant { square },
        };
        let ignored = [
            (given.black_moves != counted.black_moves).then_some(DraftWarning::BlackToMove),
            (given.castling != counted.castling).then_some(castling),
            given.en_passant().filter(|_| counted.passed == 0).map(en_passant),
        ];
        warnings.extend(ignored.into_iter().flatten().map(Message::from));

        let mut placed = self.clone();
        // A pair that has no place is for `build` to refuse.
        let treasures = placed.place().ok().and(placed.treasures).unwrap_or_default();
        for (square, letter) in position.men().filter(|man| treasures.contains(&man.0)) {
            match (letter.is_ascii_uppercase(), counted.black_moves) {
                (true, false) => warnings.push(DraftWarning::StarOnWhite { square }.into()),
                (false, true) => warnings.push(DraftWarning::StarOnBlack { square }.into()),
                _ => {}
            }
        }
        if self.goal == Goal::Escape
            && let Ok(exercise) = Exercise::orthodox(position, counted, treasures)
            && exercise.scene.checkers(Side::White) == 0
        {
            warnings.push(DraftWarning::NoCheck { side: exercise.colour(Side::White) }.into());
        }
        warnings
    }

    /// The rights, unless they were read with some other position than this.
    fn rights_with(&self, position: Position) -> Rights {
        let is_stale =
            |record: &Record| record.position != position && record.rights == self.rights;
        if self.record.as_deref().is_some_and(is_stale) { Rights::default() } else { self.rights }
    }

    /// The rights, if they count.
    fn counted_rights(&self) -> Option<Rights> {
        Some(self.rights_with(self.position?)).filter(|_| self.orthodox || self.forced)
    }

    /// The position, with as many fields as count.
    fn fen(&self) -> Option<String> {
        let position = self.position?;
        Some(self.counted_rights().map_or(position.to_string(), |rights| rights.fen(position)))
    }

    /// Whether the piece starts where it likes.
    pub(super) fn has_free_start(&self) -> bool {
        self.free_start && self.start.is_none()
    }

    fn start_value(&self) -> Option<Value<'static>> {
        let any = || self.free_start.then(|| Value::Text(ANY.into()));
        self.pending.get("start").or(self.start.map(Value::Square)).or_else(any)
    }

    fn set_start(&mut self, start: Value) -> Result<()> {
        self.free_start =
            matches!(&start, Value::Text(text) if text.trim().eq_ignore_ascii_case(ANY));
        if self.free_start {
            self.pending.forget("start");
            self.start = None;
            return Ok(());
        }
        self.pending.set("start", &mut self.start, start)
    }

    fn set_fen(&mut self, fen: Value) -> Result<()> {
        self.set_record(read_record(&fen.into_text()).map_err(Error::without_place)?);
        Ok(())
    }

    /// Sets the position and, unless there is one already, the id that came with it.
    pub(super) fn set_record(&mut self, mut record: Record) {
        self.position = Some(record.position);
        self.rights = record.rights;
        self.id = self.id.take().or(record.id.take().map(Id::from_text));
        let is_bare = record.warnings.is_empty() && record.rights == Rights::default();
        self.record = (!is_bare).then(|| Box::new(record));
    }

    /// Fills in the defaults and validates the problem.
    ///
    /// # Errors
    /// If a required part is missing, if parts contradict each other, or as for
    /// [`PuzzleBuilder::build`](crate::PuzzleBuilder::build) and [`Exercise::with_treasures`].
    pub fn build(mut self) -> Result<Problem> {
        self.place()?;
        let naming = self.naming();
        let problem = match self.position {
            Some(position) => self.exercise(position).map(Problem::Exercise),
            None => self.puzzle().map(Problem::Puzzle),
        };
        problem.map_err(|error| error.rewritten(&|name| naming.renamed(name)))
    }

    /// How its squares are written.
    #[inline]
    pub fn naming(&self) -> Naming {
        let board = self.board.as_ref().filter(|_| self.position.is_none());
        Naming::new(self.coords, board.unwrap_or(&Board::STANDARD))
    }

    /// Puts the squares that were given as pairs in their fields, once the board and `coords` are
    /// settled. [`build`](Self::build) does so too.
    ///
    /// # Errors
    /// As for [`Naming::square`].
    pub fn place(&mut self) -> Result<()> {
        let naming = self.naming();
        for (name, text) in std::mem::take(&mut self.pending).0 {
            let Some(key) = Self::key(name) else { continue };
            let value = match key.kind() {
                Kind::Square => naming.read_square(&text).map(Value::Square),
                _ => naming.read_squares(&text).map(Value::Squares),
            };
            key.set(self, value.map_err(|error| error.about(name))?)?;
        }
        Ok(())
    }

    /// The board with its blocked squares, and the piece, with their defaults. Call
    /// [`place`](Self::place) first if squares may be pairs.
    ///
    /// # Errors
    /// If a blocked square is off the board.
    #[inline]
    pub fn ground(&self) -> Result<(Board, Piece)> {
        let mut board = self.board.clone().unwrap_or(Board::STANDARD);
        if !self.blocked.is_empty() {
            board = board.with_blocked(self.blocked.iter().copied())?;
        }
        Ok((board, self.piece.unwrap_or(Piece::KNIGHT)))
    }

    /// Sets a key to what was read for it. A wrong value is an error or, for a
    /// [note](Key::is_note), one of the [`warnings`](Self::warnings).
    ///
    /// # Errors
    /// As for [`Key::set`], or the one that was given.
    #[inline]
    pub fn give(&mut self, key: &Key<Self>, value: Result<Value>) -> Result<()> {
        match value.and_then(|value| key.set(self, value)) {
            Err(error) if key.is_note() => self.warnings.wrong_note(key.name(), &error),
            outcome => outcome?,
        }
        Ok(())
    }

    /// The keys to write down, with their values.
    pub(super) fn entries(&self) -> impl Iterator<Item = (&'static str, Value<'static>)> {
        // An exercise needs no list of treasures.
        let is_idle =
            |value: &Value| self.position.is_some() && *value == Value::Squares(Vec::new());
        let entries = Self::KEYS.iter().filter_map(|key| Some((key.name(), key.written(self)?)));
        entries.filter(move |entry| !is_idle(&entry.1))
    }

    fn exercise(self, position: Position) -> Result<Exercise> {
        if self.ordered {
            return Err(DraftError::OrderedExercise.into());
        }
        if self.end != End::Any {
            return Err(DraftError::ExerciseWithEnd.into());
        }
        let rights = self.counted_rights();
        let treasures = self.treasures.unwrap_or_default();
        let mut exercise = match rights {
            Some(rights) => Exercise::orthodox(position, rights, treasures)?,
            None => Exercise::with_treasures(position, treasures)?,
        };
        exercise = exercise.with_goal(self.goal).with_safety(self.safety).with_forced(self.forced);
        if let Some(within) = self.within.filter(|_| self.forced) {
            exercise = exercise.with_within(within);
        }
        exercise.validate().map(|()| exercise)
    }

    fn puzzle(mut self) -> Result<Puzzle> {
        if self.goal != Goal::Collect || self.safety != Safety::None {
            return Err(DraftError::NoPosition.into());
        }
        if self.orthodox || self.forced {
            return Err(DraftError::RulesWithoutPosition.into());
        }
        let treasures = match self.treasures.take() {
            Some(treasures) => treasures,
            None if self.needs_no_treasure && matches!(self.end, End::At(_)) => Vec::new(),
            None if self.is_grid => return Err(DraftError::GridWithoutTreasure.into()),
            None => return Err(DraftError::NoTreasures.into()),
        };
        if self.is_grid && self.start.is_none() && !self.free_start {
            return Err(DraftError::GridWithoutPiece.into());
        }
        let (board, piece) = self.ground()?;
        let start = self.start.unwrap_or(board.top_left());
        let builder = Puzzle::builder(board).piece(piece);
        let builder =
            if self.has_free_start() { builder.free_start() } else { builder.start(start) };
        builder.treasures(treasures).end(self.end).ordered(self.ordered).solid(self.solid).build()
    }
}
