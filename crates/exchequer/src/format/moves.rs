//! Reading a route, however its moves are written.

use super::json::MovesOnly;
use super::json::read::read_object;
use super::{is_punctuation, notation, numbered_lines, text, words};
use crate::board::problem::View;
use crate::error::quoted;
use crate::{Attempt, Error, Piece, Puzzle, Result, Solvable, Square};

/// Reads a route: `a8 c7 e6*`, `a8, c7`, `a8->c7`, `1. Nc7 2. Nxe6`, `a8c7 c7e6`, or our own text
/// or JSON. Piece letters and `x` are read only on boards of up to 26 files, where they can't be
/// part of a square's name.
///
/// # Errors
/// At the first word that is no move. Whether the moves are legal is for [`check`](crate::check).
pub fn read_route(text: &str, problem: &impl Solvable) -> Result<Attempt> {
    if text.trim_start_matches(is_punctuation).starts_with('{') {
        let mut answer = MovesOnly::default();
        read_object(text, &["route", "uci", "san"], &mut answer)?;
        let list = answer.0.filter(|list| !list.contains('{')).ok_or_else(|| {
            Error::invalid(r#"the JSON has no "route" or "uci""#)
                .with_help("give an answer that has one")
        })?;
        return read_route(&list, problem);
    }
    let is_ours = text.lines().any(text::is_summary);
    if is_ours && text.contains(text::LEGS_LEFT_OUT) {
        return Err(
            Error::invalid("this answer leaves out its moves").with_help("get them with --json")
        );
    }
    let mut lines = numbered_lines(text).filter(|line| !is_ours || text::lists_moves(line.1));
    match problem.view() {
        View::Puzzle(puzzle) => {
            let mut route = Vec::new();
            lines.try_for_each(|(line, text)| read_line(line, text, puzzle, &mut route))?;
            Ok(route.into_iter().collect())
        }
        View::Exercise(_) => {
            let mut moves = Vec::new();
            lines.try_for_each(|(line, text)| notation::read_line(line, text, &mut moves))?;
            Ok(Attempt(moves))
        }
    }
}

/// Appends the squares on one line of a puzzle's route.
fn read_line(line: usize, text: &str, puzzle: &Puzzle, route: &mut Vec<Square>) -> Result<()> {
    let mut words = words(text, |c| is_punctuation(c) || is_arrow(c)).peekable();
    let marks: Vec<char> = text.chars().collect();
    while let Some((column, word)) = words.next() {
        let mut gap = words.peek().map_or(&[][..], |next| &marks[column - 1..next.0 - 1]).iter();
        let (from, to) = read_move(word, puzzle).map_err(|error| error.at(line, column))?;
        // A move written as "from -> to" repeats the square that the last one ended on.
        route.extend(from.filter(|from| route.last() != Some(from)));
        let leads_on = gap.any(|&c| is_arrow(c)) && from.is_none();
        route.extend(to.filter(|to| !leads_on || route.last() != Some(to)));
    }
    Ok(())
}

pub(super) fn is_arrow(c: char) -> bool {
    "-=>→⇒–—".contains(c)
}

/// A word without a move's number before it, or marks such as `+` and `!` after it.
pub(super) fn without_marks(word: &str) -> &str {
    let bare = word.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
    let is_numbered = bare.is_empty() || word[..word.len() - bare.len()].ends_with('.');
    if is_numbered { bare } else { word }.trim_end_matches(['*', '+', '#', '!', '?', '.', '★'])
}

/// The squares in one word: where the move starts, if it says, and where it ends, unless the word
/// is only a move's number.
fn read_move(word: &str, puzzle: &Puzzle) -> Result<(Option<Square>, Option<Square>)> {
    let bare = without_marks(word);
    let refusal = || {
        Error::invalid(format!("{} is not a move", quoted(word))).with_help(
            "write the squares that the piece lands on, such as c7 e6, or 1. Nc7 2. Nxe6",
        )
    };
    if bare.is_empty() {
        return Ok((None, None));
    }
    if puzzle.board().files() > 26 {
        return bare.parse().map(|to| (None, Some(to))).map_err(|_| refusal());
    }

    let (rest, to) = split_last_square(bare).ok_or_else(refusal)?;
    let rest = rest.strip_suffix(['x', 'X', '×', ':']).unwrap_or(rest);
    let (letter, from) =
        split_last_square(rest).map_or((rest, None), |(rest, from)| (rest, Some(from)));
    if !letter.is_empty() {
        let piece =
            letter.parse::<char>().ok().and_then(|c| Piece::from_symbol(c.to_ascii_uppercase()));
        let piece = piece.ok_or_else(refusal)?;
        if piece != puzzle.piece() && puzzle.piece().letter().is_some() {
            let message =
                format!("{} moves a {piece}, but the piece is a {}", quoted(word), puzzle.piece());
            return Err(Error::invalid(message)
                .with_help("correct the letter, or set the piece with --piece"));
        }
    }
    Ok((from, Some(to)))
}

/// What comes before a final square whose file is one letter, and that square.
pub(super) fn split_last_square(word: &str) -> Option<(&str, Square)> {
    let letter = word.trim_end_matches(|c: char| c.is_ascii_digit()).len().checked_sub(1)?;
    let (rest, name) = word.split_at_checked(letter)?;
    Some((rest, Square::from_name(name.as_bytes())?))
}
