//! A problem in the form that another program reads.

use std::fmt;
use std::str::FromStr;

use super::pgn;
use crate::board::army::{Man, bit_of};
use crate::board::problem::{View, Viewed};
use crate::error::{errors, one_of};
use crate::format::Draft;
use crate::message::messages;
use crate::{Board, End, Error, Exercise, Goal, Limits, Position, Puzzle, Result, Safety};

errors! {
    enum ExportError {
        NotChess => Invalid(
            "only a chess piece on the 8x8 board can be written as a FEN or a game",
            "export it as json or link",
        ),
        FreeStart => Invalid(
            "a FEN or a game can't leave the piece's start free",
            "export it as json or link",
        ),
        BeyondFen => Invalid(
            "a FEN can't hold this puzzle's treasures and rules",
            "export it as pgn, json or link",
        ),
    }
}

messages! {
    enum ExportWord {
        Format => "a format to export",
    }
}

/// A form to [export](Draft::export) a problem in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ExportFormat {
    /// A game with the solution and, for a forced goal, its variations.
    Pgn,
    /// The position, without its goal. Stars become black pawns, if that changes nothing.
    Fen,
    /// One line of JSON.
    Json,
    /// A link to the web page, from its own folder.
    Link,
}

impl FromStr for ExportFormat {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        one_of(text, ExportWord::Format, [Self::Pgn, Self::Fen, Self::Json, Self::Link])
    }
}

impl fmt::Display for ExportFormat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["pgn", "fen", "json", "link"][*self as usize])
    }
}

impl Draft {
    /// The problem as a line, or as a game and a blank line. Only a game needs it solved.
    ///
    /// ```
    /// use exchequer::format::{ExportFormat, read_json};
    /// let draft = read_json(r#"{"fen": "8/8/4p3/8/1R6/8/8/8"}"#)?;
    /// let fen = draft.export(ExportFormat::Fen, &Default::default())?;
    /// assert_eq!(fen, "8/8/4p3/8/1R6/8/8/8 w - - 0 1\n");
    /// # Ok::<(), exchequer::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`build`](Self::build), or if the format can't hold the problem. For a game, also if no
    /// solution is proven within the limits.
    pub fn export(&self, format: ExportFormat, limits: &Limits) -> Result<String> {
        let problem = self.clone().build()?;
        let Self { id, title, par, grade, lesson, level, coords, .. } = self.clone();
        let plain = Self { id, title, par, grade, lesson, level, coords, ..Self::from(&problem) };
        let text = match format {
            ExportFormat::Pgn => pgn::game(&problem, plain.name(), limits)?,
            ExportFormat::Fen => fen(problem.view())?,
            ExportFormat::Json => plain.json(),
            ExportFormat::Link => format!("index.html#{}", plain.link()),
        };
        Ok(text + "\n")
    }

    /// Its title, or else its id.
    fn name(self) -> Option<String> {
        self.title.or(self.id.map(|id| serde_json::from_str(&id.0).unwrap_or(id.0)))
    }
}

/// A puzzle's piece as White's only man.
pub(super) fn lone_man(puzzle: &Puzzle) -> Result<Position> {
    let size = |board: &Board| (board.files(), board.ranks());
    let man = Man::of(puzzle.piece()).filter(|_| size(puzzle.board()) == size(&Board::STANDARD));
    let mut position = Position::default();
    let man = man.ok_or(ExportError::NotChess)?;
    let start = puzzle.fixed_start().ok_or(ExportError::FreeStart)?;
    position.white = position.white.with(bit_of(start), man);
    Ok(position)
}

fn fen(problem: View) -> Result<String> {
    let exercise = match problem {
        View::Exercise(&exercise) => exercise,
        View::Puzzle(puzzle) => {
            let position = lone_man(puzzle)?;
            let is_free = puzzle.end() == End::Any && !puzzle.is_ordered();
            let is_solid = puzzle.is_solid() || !puzzle.piece().slides();
            if !is_free || !is_solid || !puzzle.board().blocked().is_empty() {
                return Err(ExportError::BeyondFen.into());
            }
            Exercise::with_treasures(position, puzzle.treasures().iter().copied())?
        }
    };
    let scene = exercise.scene;
    // A pawn in a star's place attacks, which only a king or a rule of safety would feel.
    let is_harmless = scene.white.of(Man::King) == 0 && exercise.safety() == Safety::None;
    let takes_all = exercise.goal() == Goal::Collect && exercise.targets() == scene.prey();
    if scene.stars != 0 && !(is_harmless && takes_all) {
        return Err(ExportError::BeyondFen.into());
    }
    let pawn = if exercise.is_mirrored() { 'P' } else { 'p' };
    let pawns = crate::base::bits::ones(scene.stars).map(|bit| (exercise.square(bit), pawn));
    let position = Position::with_men(exercise.position().men().chain(pawns))?;
    Ok(exercise.rights().unwrap_or_default().fen(position))
}
