//! A puzzle as it was written down, before flags are laid over it and it is validated.

use super::json::read::{MAX_UNKNOWN_KEYS, unknown_key_warnings};
use super::{Id, read_position};
use crate::{
    Board, End, Error, Exercise, Goal, Piece, Position, Problem, Puzzle, Result, Safety, Square,
};

/// The parts of a puzzle that a text gave. Change any, and then [`build`](Self::build) it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Draft {
    /// The name to echo in the answer.
    pub id: Option<Id>,
    /// The title of a link.
    pub title: Option<String>,
    /// The board; 8x8 if there is none.
    pub board: Option<Board>,
    /// The piece; a knight if there is none.
    pub piece: Option<Piece>,
    /// The start. Without one it is the top left, except on a grid, where nothing is guessed.
    pub start: Option<Square>,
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
    /// An exercise's goal.
    pub goal: Goal,
    /// An exercise's rule of safety.
    pub safety: Safety,
    /// The length that the text claims for a shortest route. Nothing relies on it.
    pub par: Option<u64>,
    pub(super) unknown_keys: Vec<String>,
    pub(super) is_grid: bool,
}

/// A draft that builds the same problem, to be changed.
impl From<&Problem> for Draft {
    fn from(problem: &Problem) -> Self {
        match problem {
            Problem::Puzzle(puzzle) => Self {
                board: Board::new(puzzle.board().files(), puzzle.board().ranks()).ok(),
                piece: Some(puzzle.piece()),
                start: Some(puzzle.start()),
                treasures: Some(puzzle.treasures().into()),
                blocked: puzzle.board().blocked().into(),
                end: puzzle.end(),
                ordered: puzzle.is_ordered(),
                solid: puzzle.is_solid(),
                ..Self::default()
            },
            Problem::Exercise(exercise) => Self {
                position: Some(exercise.position()),
                treasures: Some(exercise.treasures()),
                goal: exercise.goal(),
                safety: exercise.safety(),
                ..Self::default()
            },
        }
    }
}

impl Draft {
    /// What [`build`](Self::build) will ignore, a sentence for each.
    pub fn warnings(&self) -> impl Iterator<Item = String> {
        let given = [
            ("board", self.board.as_ref().is_some_and(|board| *board != Board::STANDARD)),
            ("piece", self.piece.is_some()),
            ("start", self.start.is_some()),
            ("blocked", !self.blocked.is_empty()),
        ];
        let replaced = given.into_iter().filter(|key| key.1 && self.position.is_some());
        unknown_key_warnings(&self.unknown_keys).chain(
            replaced.map(|(key, _)| format!("ignoring \"{key}\", which the position replaces")),
        )
    }

    /// Fills in the defaults and validates the problem.
    ///
    /// # Errors
    /// If a required part is missing, if parts contradict each other, or as for
    /// [`PuzzleBuilder::build`](crate::PuzzleBuilder::build) and [`Exercise::with_treasures`].
    pub fn build(self) -> Result<Problem> {
        match self.position {
            Some(position) => self.exercise(position).map(Problem::Exercise),
            None => self.puzzle().map(Problem::Puzzle),
        }
    }

    /// Sets a key whose value is one word, or notes it as unknown.
    pub(super) fn set_word(&mut self, key: &str, word: &str) -> Result<()> {
        match key {
            "start" => self.start = Some(word.parse()?),
            "end" => self.end = word.parse()?,
            "board" => self.board = Some(word.parse()?),
            "piece" => self.piece = Some(word.parse()?),
            "fen" => self.position = Some(read_position(word).map_err(Error::without_place)?),
            "goal" => self.goal = word.parse()?,
            "safety" => self.safety = word.parse()?,
            "id" | "par" | "grade" => {}
            _ if self.unknown_keys.len() < MAX_UNKNOWN_KEYS => self.unknown_keys.push(key.into()),
            _ => {}
        }
        Ok(())
    }

    fn exercise(self, position: Position) -> Result<Exercise> {
        if self.ordered || self.end != End::Any {
            let what = if self.ordered { "be ordered" } else { "have a set end" };
            return Err(Error::invalid(format!("a chess exercise can't {what}"))
                .with_help("drop that rule, or give a piece and its start in place of the FEN"));
        }
        let exercise = Exercise::with_treasures(position, self.treasures.unwrap_or_default())?;
        Ok(exercise.with_goal(self.goal).with_safety(self.safety))
    }

    fn puzzle(self) -> Result<Puzzle> {
        if self.goal != Goal::Collect || self.safety != Safety::None {
            return Err(Error::invalid("a goal or a rule of safety needs a chess position")
                .with_help(r#"give one with --fen, or as "fen" in JSON"#));
        }
        let Some(treasures) = self.treasures else {
            return Err(match self.is_grid {
                true => Error::invalid("the grid has no treasure").with_help(
                    "mark treasures with x, or name your own mark, as in --legend '*=treasure'",
                ),
                false => Error::invalid("the puzzle has no treasures")
                    .with_help(r#"list their squares, as in "treasures": ["a2", "e6"]"#),
            });
        };
        if self.is_grid && self.start.is_none() {
            return Err(Error::invalid("the grid has no piece").with_help(
                "mark its square with N, name your own mark, as in --legend 'S=start', or give --from",
            ));
        }
        let mut board = self.board.unwrap_or(Board::STANDARD);
        if !self.blocked.is_empty() {
            board = board.with_blocked(self.blocked)?;
        }
        let start = self.start.unwrap_or(board.top_left());
        let builder =
            Puzzle::builder(board).piece(self.piece.unwrap_or(Piece::KNIGHT)).start(start);
        builder.treasures(treasures).end(self.end).ordered(self.ordered).solid(self.solid).build()
    }
}
