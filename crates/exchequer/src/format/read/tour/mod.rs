//! Reading a tour: a numbered board, a list of squares, or our own JSON.

mod labels;
mod list;
mod rows;
#[cfg(test)]
mod tests;

use super::marks::{is_space, numbered_lines, opens_with_key};
use crate::error::errors;
use crate::format::Draft;
use crate::tour::Attempt;
use crate::{Board, Piece, Result, Square};
use labels::Table;
use rows::Cell;

errors! {
    enum TourTextError {
        NoTour => Invalid(
            "there is no tour in the input",
            "give a board with its squares numbered, or a list of squares",
        ),
        LeftOut => Invalid("this answer has no tour in it", "give a tour's JSON or CSV"),
        OtherSize { drawn: Board, given: Board } => Invalid(
            "the numbered board is {drawn}, not {given}",
            "look for a missing row or column | leave out `board`",
        ),
    }
}

/// Reads a tour to be [checked](crate::tour::Tour::check): a board that is numbered from 0 or 1, a
/// list of squares, or our own text, CSV or JSON. What the text says of the board, its blocked squares
/// and the piece goes into `draft`, where that does not say already. A list with no board is on the
/// smallest one that holds it.
///
/// ```
/// use exchequer::format::{Draft, read_tour};
/// let mut draft = Draft::default();
/// let attempt = read_tour("1 4 7\n6 # 2\n3 8 5", &mut draft)?;
/// let verdict = draft.setup()?.tour(false).check(&attempt)?;
/// assert!(verdict.error.is_none() && verdict.closed);
/// # Ok::<(), exchequer::Error>(())
/// ```
///
/// # Errors
/// If the text is none of those, or is a numbered board of another size than the draft's. A number
/// that is repeated or missing is for the check to find.
pub fn read_tour(text: &str, draft: &mut Draft) -> Result<Attempt> {
    if opens_with_key(text.trim_start_matches(is_space)) {
        return list::read_json(text, draft);
    }
    let headline = numbered_lines(text).find_map(|line| piece_in_headline(line.1));
    draft.piece = draft.piece.or(headline);
    if let Some(attempt) = list::read_pairs(text, draft)? {
        return Ok(attempt);
    }
    match rows::read(text)? {
        Some(rows) => numbered(&Table::new(rows, headline.is_some(), draft.board.as_ref())?, draft),
        None if headline.is_some() => Err(TourTextError::LeftOut.into()),
        None => list::read_names(text, draft),
    }
}

/// The piece, if this is the first line of our own text.
fn piece_in_headline(line: &str) -> Option<Piece> {
    let (name, rest) = line.trim_matches(is_space).split_once("'s ")?;
    let (kind, board) = rest.rsplit_once(", ")?;
    let is_headline = kind.contains("tour")
        && board.split_once(" board").is_some_and(|(size, _)| size.parse::<Board>().is_ok());
    name.trim_end_matches(" leaper").parse().ok().filter(|_| is_headline)
}

fn numbered(table: &Table, draft: &mut Draft) -> Result<Attempt> {
    let drawn = table.board()?;
    let size = |board: &Board| (board.files(), board.ranks());
    if let Some(given) = draft.board.clone().filter(|given| size(given) != size(&drawn)) {
        return Err(TourTextError::OtherSize { drawn, given }.into());
    }
    draft.board.get_or_insert(drawn);
    draft.place()?;
    let given = draft.ground()?.0;
    // Where the holes are known, a square with no number was missed.
    let knows_holes = draft.is_grid || !given.blocked().is_empty();
    let mut steps: Vec<(u64, Square)> = Vec::new();
    for (square, cell) in table.cells() {
        match cell {
            Cell::Number(0) if !given.is_free(square) => {}
            Cell::Number(number) => steps.push((number, square)),
            Cell::Empty | Cell::Dot if knows_holes => {}
            _ => draft.blocked.push(square),
        }
    }
    Ok(Attempt::numbered(steps))
}
