//! A tour as a list of its squares, alone or in our own JSON.

use rustc_hash::FxHashSet;
use serde::de::MapAccess;
use serde_json::value::RawValue;

use super::TourTextError;
use crate::format::Draft;
use crate::format::read::marks::{is_fence, numbered_lines};
use crate::format::read::object::{Fields, read_object};
use crate::format::read::pairs::is_list_of_pairs;
use crate::keys::{Keyed, Value};
use crate::limits::MAX_SIDE;
use crate::tour::Attempt;
use crate::{Board, Naming, Piece, Puzzle, Result, Square};

/// The files that have one letter. Only on a board that narrow may a move begin with a piece's letter.
const LETTERS: u32 = 26;

/// Squares by name, in any form that a route may have.
pub(super) fn read_names(text: &str, draft: &mut Draft) -> Result<Attempt> {
    let text = without_title(text);
    let is_wide = match &draft.board {
        Some(board) => board.files() > LETTERS,
        None => alphanumeric_words(&text).any(|word| word.to_lowercase().starts_with("aa")),
    };
    let room = Board::new(if is_wide { MAX_SIDE } else { LETTERS }, 1)?;
    let puzzle = Puzzle::builder(room).piece(draft.piece.unwrap_or(Piece::KNIGHT)).build()?;
    listed(draft, |naming| {
        Ok(naming.read_route(&text, &puzzle)?.moves.iter().map(|written| written.to).collect())
    })
}

/// Squares as pairs, or `None` if the text is not that. A numbered board may look like pairs, but
/// they use each number many times.
pub(super) fn read_pairs(text: &str, draft: &mut Draft) -> Result<Option<Attempt>> {
    let text = without_title(text).replace("->", "  ").replace('→', " ");
    if !is_list_of_pairs(&text) {
        return Ok(None);
    }
    let distinct = FxHashSet::from_iter(alphanumeric_words(&text)).len();
    let numbers = alphanumeric_words(&text).count();
    let is_one_row = numbers == 2 && draft.coords.is_none();
    if !text.contains('(') && (2 * distinct > numbers || is_one_row) {
        return Ok(None);
    }
    listed(draft, |naming| naming.read_squares(&text)).map(Some)
}

pub(super) fn read_json(text: &str, draft: &mut Draft) -> Result<Attempt> {
    let mut answer = Answer::default();
    read_object(text, &mut answer)?;
    let Answer { draft: mut own, route } = answer;
    let route = route.ok_or(TourTextError::LeftOut)?;
    own.coords = own.coords.or(draft.coords);
    own.board = own.board.or(draft.board.clone());
    let attempt = listed(&mut own, |naming| naming.read_squares(&route))?;
    own.place()?;
    draft.board = draft.board.take().or(own.board);
    draft.piece = draft.piece.or(own.piece);
    draft.coords = draft.coords.or(own.coords);
    if let Some(key) = Draft::key("blocked") {
        key.merge(draft, Value::Squares(own.blocked))?;
    }
    Ok(attempt)
}

/// Reads the squares. If the draft has no board, it gets the smallest that holds them.
fn listed(draft: &mut Draft, read: impl Fn(Naming) -> Result<Vec<Square>>) -> Result<Attempt> {
    if draft.board.is_none() {
        let squares = read(Naming::new(draft.coords, &Board::new(MAX_SIDE, MAX_SIDE)?))?;
        // Rows count from the top of that board, and ranks from its bottom.
        let lines = |place: u32| (place + 1).min(MAX_SIDE.saturating_sub(place));
        let files = squares.iter().map(|square| lines(square.file())).max();
        let ranks = squares.iter().map(|square| lines(square.rank())).max();
        let (files, ranks) = files.zip(ranks).ok_or(TourTextError::NoTour)?;
        draft.board = Some(Board::new(files, ranks)?);
    }
    let squares = read(draft.naming())?;
    if squares.is_empty() {
        return Err(TourTextError::NoTour.into());
    }
    Ok(squares.into_iter().collect())
}

fn alphanumeric_words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}

/// The text with its fences left empty, and any first lines whose words mostly have no digit.
fn without_title(text: &str) -> String {
    let is_title = |line: &str| {
        let has_digit = |word: &&str| word.contains(|c: char| c.is_ascii_digit());
        let words = alphanumeric_words(line).count();
        2 * alphanumeric_words(line).filter(has_digit).count() < words.max(1)
    };
    let mut has_begun = false;
    let mut kept = String::new();
    for (_, line) in numbered_lines(text) {
        has_begun = has_begun || !is_title(line);
        if has_begun && !is_fence(line) {
            kept += line;
        }
        kept.push('\n');
    }
    kept
}

/// What a tour's JSON says.
#[derive(Default)]
struct Answer {
    draft: Draft,
    /// The list, on one line.
    route: Option<String>,
}

impl Fields for Answer {
    fn names() -> impl Iterator<Item = &'static str> {
        Draft::names().chain(["route"])
    }

    fn set<'de, M: MapAccess<'de>>(
        &mut self,
        key: usize,
        map: &mut M,
    ) -> Result<Result<()>, M::Error> {
        if key < Draft::KEYS.len() {
            return self.draft.set(key, map);
        }
        let list = map.next_value::<&RawValue>()?.get();
        self.route = (list != "null").then(|| list.replace(['\n', '\r'], " "));
        Ok(Ok(()))
    }
}
