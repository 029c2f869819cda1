//! Writing a problem down, as one JSON object.

use super::json::write::Object;
use crate::board::problem::View;
use crate::generate::Generated;
use crate::{Board, End, Goal, Piece, Safety, Solvable, Square};

/// The value of one of a problem's keys.
pub(super) enum Value {
    Word(String),
    Squares(Vec<Square>),
    True,
}

/// The keys that set a problem, without those that are at their defaults, except for the start.
pub(super) fn keys(problem: View) -> impl Iterator<Item = (&'static str, Value)> {
    let word = |word: &dyn ToString| Value::Word(word.to_string());
    let all = match problem {
        View::Puzzle(puzzle) => {
            let board = puzzle.board();
            let is_standard = board.to_string() == Board::STANDARD.to_string();
            vec![
                ("board", word(board), !is_standard),
                ("piece", word(&puzzle.piece()), puzzle.piece() != Piece::KNIGHT),
                ("start", word(&puzzle.start()), true),
                ("treasures", Value::Squares(puzzle.treasures().into()), true),
                ("blocked", Value::Squares(board.blocked().into()), !board.blocked().is_empty()),
                ("end", word(&puzzle.end()), puzzle.end() != End::Any),
                ("ordered", Value::True, puzzle.is_ordered()),
                ("solid", Value::True, puzzle.is_solid()),
            ]
        }
        View::Exercise(exercise) => vec![
            ("fen", word(&exercise.position()), true),
            ("treasures", Value::Squares(exercise.treasures()), !exercise.treasures().is_empty()),
            ("goal", word(&exercise.goal()), exercise.goal() != Goal::Collect),
            ("safety", word(&exercise.safety()), exercise.safety() != Safety::None),
        ],
    };
    all.into_iter().filter(|key| key.2).map(|(key, value, _)| (key, value))
}

/// A problem as one line of JSON, which [`read_json`](super::read_json) reads back.
///
/// ```
/// use exchequer::format::{problem_json, read_json};
/// let line = r#"{"piece":"rook","start":"a1","treasures":["h8"],"end":"start"}"#;
/// assert_eq!(problem_json(&read_json(line)?.build()?), line);
/// # Ok::<(), exchequer::Error>(())
/// ```
pub fn problem_json(problem: &impl Solvable) -> String {
    json_with(problem.view(), |_| {})
}

impl Generated {
    /// The problem as one line of JSON, with its `par` and `grade`.
    pub fn json(&self) -> String {
        json_with(crate::board::problem::Viewed::view(&self.problem), |object| {
            object.number("par", self.par);
            object.string("grade", &self.grade.to_string());
        })
    }
}

fn json_with(problem: View, more: impl FnOnce(&mut Object)) -> String {
    Object::to_string(|out| {
        let mut object = Object::begin(out, None);
        for (key, value) in keys(problem) {
            match value {
                Value::Word(word) => object.string(key, &word),
                Value::Squares(squares) => object.squares(key, squares.into_iter()),
                Value::True => object.raw(key, "true"),
            }
        }
        more(&mut object);
        object.end();
    })
}
