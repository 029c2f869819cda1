//! A puzzle as it was written down, before flags are laid over it and it is validated.

use std::borrow::Cow;

use super::{
    Id, Legend, grid, is_fence, is_invisible, is_punctuation, numbered_lines, read_json, words,
};
use crate::{Board, End, Error, Piece, Puzzle, Result, Square};

/// The parts of a puzzle that a text gave. Change any, and then [`build`](Self::build) it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Draft {
    /// The name to echo in the answer.
    pub id: Option<Id>,
    /// The board; 8x8 if there is none.
    pub board: Option<Board>,
    /// The piece; a knight if there is none.
    pub piece: Option<Piece>,
    /// The start. Without one it is the top left, except on a grid, where nothing is guessed.
    pub start: Option<Square>,
    /// The treasures, which are required.
    pub treasures: Option<Vec<Square>>,
    /// The blocked squares.
    pub blocked: Vec<Square>,
    /// Where the route must end.
    pub end: End,
    /// Whether each treasure counts only in its turn.
    pub ordered: bool,
    /// Whether an uncollected treasure stops a slider.
    pub solid: bool,
    /// The JSON keys that mean nothing to us, which deserve a warning.
    pub unknown_keys: Vec<String>,
    pub(super) is_grid: bool,
}

impl Draft {
    /// Fills in the defaults and validates the puzzle.
    ///
    /// # Errors
    /// If a required part is missing, or as for
    /// [`PuzzleBuilder::build`](crate::PuzzleBuilder::build).
    pub fn build(self) -> Result<Puzzle> {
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

/// Reads a puzzle in any form: a JSON object, a grid, or a list of the treasures' squares.
///
/// # Errors
/// If the text is none of those. The error has the line and, where it can, the column.
pub fn read_puzzle(text: &str, legend: &Legend) -> Result<Draft> {
    // A Markdown fence becomes an empty line, which keeps the others' numbers.
    let unfenced = || {
        numbered_lines(text)
            .map(|(_, line)| if is_fence(line) { "" } else { line })
            .collect::<Vec<_>>()
            .join("\n")
    };
    let text = &*if text.contains("```") { Cow::Owned(unfenced()) } else { Cow::Borrowed(text) };
    let body = text.trim_matches(|c: char| c.is_whitespace() || is_invisible(c));
    if body.is_empty() {
        return Err(Error::invalid("there is no puzzle in the input")
            .with_help("give a grid, a JSON object or a list of squares"));
    }
    if !legend.claims('{')
        && body.lines().any(|line| line.trim_start_matches(is_punctuation).starts_with('{'))
    {
        return read_json(text);
    }
    let is_square = |word: &str| word.parse::<Square>().is_ok();
    let mut words = body.split(is_punctuation).filter(|word| !word.is_empty());
    let (is_line, mut first) = (!body.contains(['\n', '\r']), words.clone().take(1));
    // One line that begins with a square is a list, even if it goes wrong later.
    if first.any(is_square) && (is_line || words.all(is_square)) {
        return Ok(Draft { treasures: Some(read_squares(text)?), ..Draft::default() });
    }
    grid::read(text, legend)
}

/// Reads squares in either case, split by spaces, commas or semicolons.
///
/// # Errors
/// At the first word that is not a square.
pub fn read_squares(text: &str) -> Result<Vec<Square>> {
    let places = numbered_lines(text).flat_map(|(line, text)| {
        words(text, is_punctuation).map(move |(column, word)| (line, column, word))
    });
    places.map(|(line, column, word)| word.parse().map_err(|e: Error| e.at(line, column))).collect()
}
