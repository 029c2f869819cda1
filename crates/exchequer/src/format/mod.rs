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

mod draft;
pub mod homework;
mod id;
mod pending;
mod read;
mod warnings;
mod write;

pub use draft::Draft;
pub use homework::homework_link;
pub use id::Id;
pub use read::answer::read_answer;
pub(crate) use read::certificate::{Wrapped, unwrap_certificate};
pub use read::coins::{CoinQuery, read_coin, read_coin_query, read_coins};
pub use read::entry::read_entry;
pub use read::forms::{read_puzzle, read_puzzles};
pub use read::grid::legend::Legend;
pub use read::json::read_json;
pub use read::link::read_link;
pub use read::marks::is_blank;
pub use read::position::read_position;
pub use read::route::read_route;
pub use read::setup::Setup;
pub use read::splitter::Splitter;
pub use read::squares::{read_offset, read_squares};
pub use read::tour::read_tour;
pub(crate) use write::certificate::certificate_json;
pub use write::coins::{CoinReport, coin_label, explanation_text};
pub use write::export::ExportFormat;
pub use write::graphs::GraphFormat;
pub use write::problem::{link, problem_json};
pub use write::report::{Report, refusal_json, verdict_json};
pub(crate) use write::rules::Rules;
pub use write::rules::{rules_text, rules_text_in};
pub use write::style::Style;
pub use write::text::route_line;
pub use write::tsplib::{tsplib, tsplib_with_warnings};
pub use write::verdict::{verdict_text, verdict_text_in};
