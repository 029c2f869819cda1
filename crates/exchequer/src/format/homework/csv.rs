//! A class's marks for a spreadsheet.

use super::{Mark, Outcome, Table};
use crate::Move;

/// The byte-order mark tells Excel that the names are UTF-8.
const HEADER: &str =
    "\u{feff}set,pupil,puzzle,par,outcome,moves,tries,hinted,slip_number,slip_move,better_move\r\n";

impl Table {
    /// A line for each pupil and puzzle. No title or name can be taken for a formula or a number.
    pub fn csv(&self) -> String {
        let mut csv = String::from(HEADER);
        for row in &self.rows {
            for (number, (mark, par)) in (1_usize..).zip(row.marks.iter().zip(&self.pars)) {
                let place = [as_text(&self.title), as_text(&row.name), number.to_string()];
                let cells = [&place[..], &[or_empty(*par)], &cells_of(mark)].concat();
                csv += &cells.join(",");
                csv += "\r\n";
            }
        }
        csv
    }
}

fn cells_of(mark: &Mark) -> [String; 7] {
    let has_moves = matches!(mark.outcome, Outcome::Unsolved | Outcome::OverPar | Outcome::Par);
    [
        mark.outcome.to_string(),
        or_empty(has_moves.then_some(mark.moves)),
        mark.tries.to_string(),
        mark.is_hinted.to_string(),
        or_empty(mark.slip.map(|slip| slip.number)),
        or_empty(mark.slip.map(|slip| move_text(slip.played))),
        or_empty(mark.slip.and_then(|slip| slip.better).map(move_text)),
    ]
}

fn or_empty(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

fn move_text(made: Move) -> String {
    made.san().unwrap_or_else(|| format!("{}-{}", made.from(), made.to()))
}

/// In quotes, and with an apostrophe unless it begins with a letter. In much of Europe a spreadsheet
/// starts a new cell at a semicolon, so what follows one is guarded too.
fn as_text(text: &str) -> String {
    let guarded = |part: &str| match part.trim_start().chars().next() {
        Some(first) if !first.is_alphabetic() => format!("'{part}"),
        _ => part.into(),
    };
    let parts: Vec<_> = text.split(';').map(guarded).collect();
    format!("\"{}\"", parts.join(";").replace('"', "\"\""))
}
