//! Puzzles, routes and coins as people write them, and answers as text and JSON.
//!
//! ```
//! use exchequer::{Limits, format, solve};
//!
//! let grid = "N . . .\n. . . .\n. x . .\n. . . x";
//! let puzzle = format::read_puzzle(grid, &format::Legend::default())?.build()?;
//! let answer = solve(&puzzle, &Limits::default())?;
//! assert!(format::Report::new(&answer).json().starts_with(r#"{"status":"optimal","moves":2,"#));
//! # Ok::<(), exchequer::Error>(())
//! ```

mod coin_input;
mod coin_text;
mod distances;
mod draft;
mod fen;
mod graphs;
mod grid;
mod json;
mod link;
mod moves;
mod notation;
mod problem;
mod read;
mod report;
pub(crate) mod rules;
mod text;
mod text_board;
mod tours;
mod tsplib;

pub use coin_input::{CoinQuery, read_coin, read_coin_query, read_coins};
pub use coin_text::{coin_label, explanation_text};
pub use draft::Draft;
pub use fen::read_position;
pub use graphs::GraphFormat;
pub use grid::legend::Legend;
pub use json::{Id, read_json};
pub use link::{link, read_link};
pub use moves::read_route;
pub use problem::problem_json;
pub use read::{read_puzzle, read_puzzles, read_squares};
pub use report::{Report, refusal_json, verdict_json};
pub use rules::rules_text;
pub(crate) use text::move_words;
pub use text::{Style, route_line, verdict_text};
pub use tsplib::tsplib;

/// Whether a line has nothing but space and invisible marks, such as a byte-order mark.
pub fn is_blank(line: &str) -> bool {
    line.chars().all(is_space)
}

/// The lines of a text with any kind of line ending, numbered from 1.
fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().flat_map(|line| line.split('\r')))
}

/// Whether a line opens or closes a block of code in Markdown.
fn is_fence(line: &str) -> bool {
    line.trim_start().starts_with("```")
}

/// A word without the `.0` that spreadsheets and Python put on whole numbers.
fn without_point(word: &str) -> &str {
    word.strip_suffix(".0").unwrap_or(word)
}

/// Whether a character is there only for the benefit of a renderer or a decoder.
fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}' | '\u{1a}'
    )
}

/// Whether a character shows as nothing.
fn is_space(c: char) -> bool {
    c.is_whitespace() || is_invisible(c)
}

/// Whether a character only separates or wraps the items of a list.
fn is_punctuation(c: char) -> bool {
    is_space(c) || ",;[]()\"'“”‘’".contains(c)
}

/// A part of a web address with its `%2F`s and `+`s as the characters that they stand for.
fn percent_decoded(text: &str) -> String {
    let text = text.replace('+', " ");
    percent_encoding::percent_decode_str(&text).decode_utf8_lossy().into()
}

/// The words of a line between `separators`, each with its column from 1.
fn words(line: &str, separator: impl Fn(char) -> bool) -> impl Iterator<Item = (usize, &str)> {
    let mut column = 1;
    line.split(separator).filter_map(move |word| {
        let start = column;
        column += word.chars().count() + 1;
        (!word.is_empty()).then_some((start, word))
    })
}
