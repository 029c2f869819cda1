//! Reading a route, however its moves are written.

use super::{is_punctuation, numbered_lines, text, words};
use crate::error::quoted;
use crate::{Error, Piece, Puzzle, Result, Square};

/// Reads the squares of a route: `a8 c7 e6*`, `a8, c7`, `a8->c7`, `1. Nc7 2. Nxe6`, `a8c7 c7e6`, or
/// our own text or JSON. Piece letters and `x` are read only on boards of up to 26 files, where
/// they can't be part of a square's name.
///
/// # Errors
/// At the first word that is no move. Whether the moves are legal is for [`check`](crate::check).
pub fn read_route(text: &str, puzzle: &Puzzle) -> Result<Vec<Square>> {
    if text.trim_start_matches(is_punctuation).starts_with('{') {
        return read_answer(text);
    }
    let is_ours = text.lines().any(text::is_summary);
    if is_ours && text.contains(text::LEGS_LEFT_OUT) {
        return Err(
            Error::invalid("this answer leaves out its moves").with_help("get them with --json")
        );
    }
    let mut route = Vec::new();
    for (line, text) in numbered_lines(text).filter(|line| !is_ours || line.1.contains("->")) {
        let mut words = words(text, |c| is_punctuation(c) || is_arrow(c)).peekable();
        let marks: Vec<char> = text.chars().collect();
        while let Some((column, word)) = words.next() {
            let mut gap =
                words.peek().map_or(&[][..], |next| &marks[column - 1..next.0 - 1]).iter();
            let (from, to) = read_move(word, puzzle).map_err(|error| error.at(line, column))?;
            // A move written as "from -> to" repeats the square that the last one ended on.
            route.extend(from.filter(|from| route.last() != Some(from)));
            let leads_on = gap.any(|&c| is_arrow(c)) && from.is_none();
            route.extend(to.filter(|to| !leads_on || route.last() != Some(to)));
        }
    }
    Ok(route)
}

fn is_arrow(c: char) -> bool {
    "-=>→⇒–—".contains(c)
}

/// The squares in one word: where the move starts, if it says, and where it ends, unless the word
/// is only a move's number.
fn read_move(word: &str, puzzle: &Puzzle) -> Result<(Option<Square>, Option<Square>)> {
    let bare = word.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
    let is_numbered = bare.is_empty() || word[..word.len() - bare.len()].ends_with('.');
    let bare =
        if is_numbered { bare } else { word }.trim_end_matches(['*', '+', '#', '!', '?', '.', '★']);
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
fn split_last_square(word: &str) -> Option<(&str, Square)> {
    let letter = word.trim_end_matches(|c: char| c.is_ascii_digit()).len().checked_sub(1)?;
    let (rest, name) = word.split_at_checked(letter)?;
    Some((rest, Square::from_name(name.as_bytes())?))
}

fn read_answer(text: &str) -> Result<Vec<Square>> {
    let mut answer = super::json::RouteOnly::default();
    super::json::read_object(text, &["route"], &mut answer)?;
    answer.0.ok_or_else(|| {
        Error::invalid("the JSON has no \"route\"").with_help("give an answer that has one")
    })
}
