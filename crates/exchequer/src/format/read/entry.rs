//! Reading one entry of a batch or a sheet.

use super::fen;
use super::json::read_json_over;
use super::lichess::{Row, refuse_header};
use super::link::{is_link, read_link_over};
use super::marks::is_space;
use super::pgn::read_game;
use super::splitter::is_game;
use crate::error::errors;
use crate::format::Draft;
use crate::message::{Quoted, quoted};
use crate::{Goal, Result, Safety};

errors! {
    enum EntryError {
        NotAPuzzle { text: Quoted } => Invalid(
            "{text} is not a puzzle",
            "give a JSON object, a FEN, a record of EPD, a link or a row of Lichess's CSV on each line, \
             or games in PGN",
        ),
    }
}

/// Reads one of the entries that a [`Splitter`](crate::format::Splitter) finds: a game in PGN, or a
/// line with a JSON object, a link, a FEN, a record of EPD, or a row of Lichess's puzzles. Such a row
/// is a forced mate whatever `defaults` says, or else [`Skipped`](crate::ErrorKind::Skipped).
///
/// An entry that doesn't give its own `coords` takes those of `defaults`; and one with a position,
/// its `goal`, `safety`, `orthodox`, `forced` and `within` too.
///
/// ```
/// use exchequer::{Goal, format::{Draft, read_entry}};
/// let mut defaults = Draft::default();
/// defaults.goal = Goal::Check;
/// assert_eq!(read_entry("7k/8/8/8/8/8/8/R7", &defaults)?.goal, Goal::Check);
/// assert_eq!(read_entry(r#"{"treasures": ["e6"]}"#, &defaults)?.goal, Goal::Collect);
/// # Ok::<(), exchequer::Error>(())
/// ```
///
/// # Errors
/// If it is none of those. The error's line is counted from the entry's first.
#[inline]
pub fn read_entry(text: &str, defaults: &Draft) -> Result<Draft> {
    let mut draft = read_over(text, Draft::default())?;
    let Draft { goal, safety, orthodox, forced, within, coords, .. } = *defaults;
    let has_rules = (goal, safety) != (Goal::Collect, Safety::None) || orthodox || forced;
    // Only a first reading shows whether the rules apply, and only a second keeps the entry's own.
    if draft.position.is_some() && has_rules {
        draft = read_over(text, Draft { goal, safety, orthodox, forced, ..Draft::default() })?;
    }
    draft.within = draft.within.or(within.filter(|_| draft.forced));
    draft.coords = draft.coords.or(coords);
    Ok(draft)
}

/// Whether an entry is meant as a game, a link or a position.
pub(super) fn is_chess_or_link(text: &str) -> bool {
    !is_json(text) && (is_game(text) || is_link(text) || fen::on_line(text).is_some())
}

fn is_json(text: &str) -> bool {
    text.trim_start_matches(is_space).starts_with('{') || text.contains("{\"") && !is_game(text)
}

fn read_over(text: &str, mut draft: Draft) -> Result<Draft> {
    if is_json(text) {
        return read_json_over(text, draft);
    }
    if let Some(row) = Row::of(text) {
        return row.read();
    }
    refuse_header(text)?;
    let record = if is_game(text) {
        read_game(text, 1)
    } else if is_link(text) {
        return read_link_over(text, draft);
    } else {
        let refusal = || Err(EntryError::NotAPuzzle { text: quoted(text.trim()) }.into());
        fen::on_line(text).unwrap_or_else(refusal)
    };
    draft.set_record(record?);
    Ok(draft)
}
