//! Telling which form a text is in, and reading it.

use std::borrow::Cow;

use memchr::{memchr, memchr_iter, memchr3};

use super::entry::{is_chess_or_link, read_entry};
use super::fen::{self, Record};
use super::grid::legend::Legend;
use super::json::read_json;
use super::marks::{is_fence, is_punctuation, is_space, numbered_lines};
use super::pairs::is_list_of_pairs;
use super::splitter::{for_each_entry, is_game};
use super::squares::read_squares;
use super::{grid, lichess, link, position};
use crate::error::errors;
use crate::format::Draft;
use crate::format::pending::Pending;
use crate::{Error, Result, Square};

errors! {
    enum FormError {
        Empty => Invalid(
            "there is no puzzle in the input",
            "give a grid, a FEN, a JSON object or a list of squares",
        ),
        TwoLinks => Invalid("this is a second link", "give one, or solve them as a batch"),
        ManyLines { most: usize } => TooLarge(
            "the input has more than {most} lines",
            "give a board this tall by its size, with a list of squares",
        ),
    }
}

/// The most lines in a grid or a list: the ranks of the tallest board that can have blocked squares.
const MAX_LINES: usize = 1 << 23;

fn check_lines(text: &str) -> Result<()> {
    let is_over = |ending: u8| memchr_iter(ending, text.as_bytes()).count() > MAX_LINES;
    let is_json = text.trim_start_matches(is_space).starts_with('{');
    if text.len() > MAX_LINES && !is_json && (is_over(b'\n') || is_over(b'\r')) {
        return Err(FormError::ManyLines { most: MAX_LINES }.into());
    }
    Ok(())
}

/// Reads a problem in any form: a JSON object, a [chess position](crate::format::read_position), a
/// [link](crate::format::link()), a grid, or a list of the treasures' squares.
///
/// # Errors
/// If the text is none of those. The error has the line and, where it can, the column.
pub fn read_puzzle(text: &str, legend: &Legend) -> Result<Draft> {
    check_lines(text)?;
    // A Markdown fence becomes an empty line, which keeps the others' numbers.
    let unfenced = || {
        numbered_lines(text)
            .map(|(_, line)| if is_fence(line) { "" } else { line })
            .collect::<Vec<_>>()
            .join("\n")
    };
    let text = &*if memchr(b'`', text.as_bytes()).is_some() {
        Cow::Owned(unfenced())
    } else {
        Cow::Borrowed(text)
    };
    let body = text.trim_matches(is_space);
    if body.is_empty() {
        return Err(FormError::Empty.into());
    }
    if link::is_link(body) && !is_game(body) {
        return link::read_link(body);
    }
    // A huge grid is spared the passes that could find nothing in it.
    let may_have_fen = !legend.claims('/') && memchr3(b'/', b'%', b'[', text.as_bytes()).is_some();
    let may_have_object = !legend.claims('{') && memchr(b'{', text.as_bytes()).is_some();
    if let Some(row) = may_have_fen.then(|| lichess::find(text)).flatten() {
        return row;
    }
    let position = may_have_fen.then(|| position::find(text)).flatten();
    if may_have_object && has_object(text, position.is_some()) {
        return read_json(text);
    }
    if let Some(record) = position {
        return with_position(text, record?);
    }
    if !legend.claims_digits() && is_list_of_pairs(body) {
        return Ok(Draft {
            pending: Pending(vec![("treasures", body.into())]),
            ..Draft::default()
        });
    }
    let is_square = |word: &str| word.parse::<Square>().is_ok();
    let mut words = body.split(is_punctuation).filter(|word| !word.is_empty());
    let is_line = !body.contains(['\n', '\r']);
    let mut first = words.clone().take(1);
    // One line that begins with a square is a list, even if it goes wrong later.
    if first.any(is_square) && (is_line || words.all(is_square)) {
        return Ok(Draft { treasures: Some(read_squares(text)?), ..Draft::default() });
    }
    grid::read(text, legend)
}

/// Whether a line opens a JSON object. In a game, one that begins with a brace is a comment.
fn has_object(text: &str, may_have_games: bool) -> bool {
    let opens_object = |line: &str| line.trim_start_matches(is_punctuation).starts_with('{');
    if !may_have_games {
        return text.lines().any(opens_object);
    }
    let mut has_object = false;
    for_each_entry(text, |_, entry| has_object |= opens_object(entry));
    has_object
}

/// The draft of a text with one position. If that is in one of our links, so are its rules.
fn with_position(text: &str, record: Record) -> Result<Draft> {
    let mut links = Vec::new();
    for_each_entry(text, |line, entry| {
        if link::is_link(entry) && fen::on_line(entry).is_some() && links.len() < 2 {
            links.push((line, link::read_link(entry).map_err(|error| error.on_line(line))));
        }
    });
    if let [(_, first), (line, second)] = &links[..]
        && first != second
    {
        return Err(Error::from(FormError::TwoLinks).on_line(*line));
    }
    let mut draft = links.pop().map_or(Ok(Draft::default()), |link| link.1)?;
    draft.set_record(record);
    Ok(draft)
}

/// Reads each [entry](read_entry) of a text that has several; or else the whole text as
/// [one](read_puzzle). Each comes with the number of its first line, and a bad one costs no other.
pub fn read_puzzles(text: &str) -> Vec<(usize, Result<Draft>)> {
    let mut entries = Vec::new();
    for_each_entry(text, |line, entry| entries.push((line, entry.to_owned())));
    let texts = || entries.iter().map(|entry| entry.1.trim_matches(is_space));
    let has_objects = texts().any(|entry| entry.starts_with('{') && entry.ends_with('}'));
    let has_rows = texts()
        .any(|entry| lichess::Row::of(entry).is_some() || lichess::refuse_header(entry).is_err());
    let is_list =
        has_objects || has_rows || texts().filter(|entry| is_chess_or_link(entry)).count() > 1;
    let whole = || read_puzzle(text, &Legend::default());
    let is_spread_object = || texts().next() == Some("{") && whole().is_ok();
    if let Some((line, _)) = entries.first()
        && (!is_list || is_spread_object())
    {
        return vec![(*line, whole())];
    }
    let defaults = Draft::default();
    let read = |(first_line, entry): (usize, String)| {
        let in_text = |error: Error| {
            let line = first_line + error.line().unwrap_or(1) - 1;
            error.on_line(line)
        };
        (first_line, read_entry(&entry, &defaults).map_err(in_text))
    };
    entries.into_iter().map(read).collect()
}
