//! The rows of a numbered board, among the other lines of a text.

use crate::board::square::file_from_name;
use crate::error::errors;
use crate::format::read::marks::{is_fence, is_quote, is_space, numbered_lines, words};
use crate::message::{Quoted, quoted};
use crate::{Error, Result};

errors! {
    enum RowError {
        NotANumber { text: Quoted } => Invalid(
            "{text} is not a square's number",
            "give one board, with a whole number on each square, and # on any that is blocked",
        ),
    }
}

/// What may part the cells of a row, besides spaces. The first that a row has is the one that does.
const DELIMITERS: [&[char]; 4] = [BARS, &['\t'], &[';'], &[',']];
const BARS: &[char] = &['|', '│', '┃', '║'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cell {
    Number(u64),
    Blocked,
    /// A mark that says only that there is no number.
    Dot,
    /// Nothing at all.
    Empty,
}

impl Cell {
    fn read(word: &str) -> Option<Self> {
        let is_made_of = |marks: &str| word.len() < 16 && word.chars().all(|c| marks.contains(c));
        let is_null =
            || ["-1", "none", "null", "nan", "na", "n/a"].contains(&&*word.to_lowercase());
        // NumPy saves 12 as 1.2e+01.
        let is_whole = |number: &f64| *number >= 0.0 && number.fract() == 0.0;
        let as_float = || word.parse().ok().filter(is_whole).map(|number| number as u64);
        match word.parse().ok().or_else(as_float) {
            Some(number) => Some(Self::Number(number)),
            _ if is_made_of("#xX■█") => Some(Self::Blocked),
            _ if is_made_of(".·-–—_*") || is_null() => Some(Self::Dot),
            _ => None,
        }
    }

    pub(super) fn number(self) -> Option<u64> {
        if let Self::Number(number) = self { Some(number) } else { None }
    }
}

pub(super) struct Row {
    pub(super) line: usize,
    pub(super) cells: Vec<Cell>,
    /// If only spaces part the cells, the first and last column of each.
    pub(super) spans: Option<Vec<[usize; 2]>>,
}

pub(super) struct Rows {
    pub(super) rows: Vec<Row>,
    /// The files that a line of letters names, from the left.
    pub(super) letters: Option<Vec<u32>>,
}

/// The rows, or `None` if none has a number. Lines of words before and after them are skipped.
pub(super) fn read(text: &str) -> Result<Option<Rows>> {
    let is_nested = text.trim_start_matches(is_space).starts_with(['[', '{'])
        && text.chars().filter(|&c| !is_space(c)).nth(1).is_some_and(|c| "[{".contains(c));
    let lines = numbered_lines(text).flat_map(|(number, line)| {
        line.split(move |c| is_nested && "]}".contains(c)).map(move |part| (number, part))
    });
    let mut found = Rows { rows: Vec::new(), letters: None };
    // A line of words after a row, and one that can't be skipped.
    let (mut after_rows, mut refusal) = (None, None);
    for (line, text) in lines.filter(|(_, text)| !is_fence(text) && !is_rule(text)) {
        let (words, is_spaced) = split(text, is_nested);
        let cells = Vec::from_iter(words.iter().map_while(|word| match word.1 {
            "" => Some(Cell::Empty),
            word => Cell::read(word),
        }));
        let Some(&(column, word)) = words.get(cells.len()) else {
            if !cells.is_empty() {
                let is_filled = cells.iter().any(|cell| cell.number().is_some());
                refusal = refusal.or(after_rows.take_if(|_| is_filled));
                let span = |&(first, word): &(usize, &str)| [first, first + word.chars().count()];
                let spans = is_spaced.then(|| words.iter().map(span).collect());
                found.rows.push(Row { line, cells, spans });
            }
            continue;
        };
        let filled = Vec::from_iter(words.iter().map(|word| word.1).filter(|w| !w.is_empty()));
        let error = || Error::from(RowError::NotANumber { text: quoted(word) }).at(line, column);
        if let Some(letters) = letters(&filled) {
            found.letters = Some(letters);
        } else if 2 * filled.iter().filter(|word| word.parse::<u64>().is_ok()).count()
            > filled.len()
        {
            refusal.get_or_insert_with(error);
        } else if found.has_number() {
            after_rows.get_or_insert_with(error);
        }
    }
    match refusal {
        _ if !found.has_number() => Ok(None),
        Some(refusal) => Err(refusal),
        None => Ok(Some(found)),
    }
}

impl Rows {
    fn has_number(&self) -> bool {
        self.rows.iter().flat_map(|row| &row.cells).any(|cell| cell.number().is_some())
    }
}

/// Whether a line only rules a table.
fn is_rule(line: &str) -> bool {
    let has_stroke =
        ["--", "==", "─", "━", "═", "-+", ":-", "|-|"].iter().any(|s| line.contains(s));
    has_stroke && !line.contains(char::is_alphanumeric)
}

/// The words of a line, each with its column, and whether only spaces part them. Two delimiters with
/// nothing between them have an empty word there.
fn split(line: &str, is_nested: bool) -> (Vec<(usize, &str)>, bool) {
    let is_gap =
        |c: char| is_space(c) || is_quote(c) || "[]{}".contains(c) || is_nested && c == ',';
    let delimiter = DELIMITERS.into_iter().find(|&marks| !is_nested && line.contains(marks));
    let Some(delimiter) = delimiter else { return (words(line, is_gap).collect(), true) };
    let mut cells = Vec::new();
    let mut start = 0;
    for field in line.split(delimiter) {
        let before = cells.len();
        let is_gap = |c: char| is_gap(c) || c == ',' && delimiter == ['\t'];
        cells.extend(words(field, is_gap).map(|(column, word)| (start + column, word)));
        if cells.len() == before {
            cells.push((start + 1, ""));
        }
        start += field.chars().count() + 1;
    }
    // Bars at the ends of a row frame it.
    if delimiter == BARS {
        cells.pop_if(|last| last.1.is_empty());
        if cells.first().is_some_and(|first| first.1.is_empty()) {
            cells.remove(0);
        }
    }
    (cells, false)
}

/// The files that some words name, if they run from `a` on, or back to it.
fn letters(words: &[&str]) -> Option<Vec<u32>> {
    let files: Vec<u32> =
        words.iter().map(|word| file_from_name(word.as_bytes())).collect::<Option<_>>()?;
    let all = 0..files.len() as u32;
    (files.iter().copied().eq(all.clone()) || files.iter().copied().eq(all.rev())).then_some(files)
}
