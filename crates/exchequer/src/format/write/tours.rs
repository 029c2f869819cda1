//! Tours, their counts and their checks, as text, JSON and CSV.

use super::object::Object;
use super::style::{Ink, Style};
use super::text_board::even_grid;
use crate::board::square::push_number;
use crate::message::counted;
use crate::tour::{Outcome, Tour, Verdict};
use crate::{Coords, Count, Naming, Square};

/// Boards with a longer side are summed up, not drawn.
const MAX_DRAWN_SIDE: u32 = 40;

impl Tour {
    /// The board with the squares numbered from 1 in the order of the tour, or why there is none.
    pub fn text(&self, outcome: &Outcome, style: Style) -> String {
        Naming::default().tour_text(self, outcome, style)
    }

    /// As [`Outcome::json`], with squares as `coords` has them. A tour that was found also has the
    /// `board`, the `piece`, and any `blocked` and `coords`, so that it can be checked as it stands.
    pub fn json(&self, outcome: &Outcome, coords: Option<Coords>) -> String {
        let naming = Naming::new(coords, &self.board);
        Object::to_string(|out| {
            let mut object = Object::begin(out, None);
            naming.outcome_keys(&mut object, outcome);
            if matches!(outcome, Outcome::Found(_)) {
                object.string("board", &self.board.to_string());
                object.string("piece", &self.piece.to_string());
                if !self.board.blocked().is_empty() {
                    object.squares("blocked", self.board.blocked().iter().copied(), naming);
                }
                if let Some(coords) = coords {
                    object.string("coords", &coords.to_string());
                }
            }
            object.end();
        })
    }

    /// The rows from the top, with no labels: each square's number from 1 in the order of a tour, or
    /// nothing if it is blocked. It is empty for a board of more squares than a tour can have.
    pub fn csv(&self, squares: &[Square]) -> String {
        if self.require_few_squares().is_err() {
            return String::new();
        }
        let mut out = Vec::new();
        for row in self.numbers(squares).chunks(self.board.files() as usize).rev() {
            for &number in row {
                if number > 0 {
                    push_number(number.into(), &mut out);
                }
                out.push(b',');
            }
            out.pop();
            out.push(b'\n');
        }
        String::from_utf8(out).unwrap_or_default()
    }

    /// For each square of the board, its number in a tour, or 0.
    fn numbers(&self, squares: &[Square]) -> Vec<u32> {
        let mut numbers = vec![0; self.board.area() as usize];
        for (number, &square) in (1..).zip(squares).filter(|step| self.board.contains(*step.1)) {
            numbers[self.board.index(square)] = number;
        }
        numbers
    }

    /// The count, and just what was counted.
    pub fn count_text(&self, count: &Count) -> String {
        let (kind, how) = match (self.closed, self.start, self.end) {
            (true, Some(_), Some(_)) => ("closed tour", self.ends_text()),
            (true, ..) => ("closed tour", " whatever the start and direction".into()),
            (false, None, None) => ("open tour", " counting each start and direction".into()),
            (false, ..) => ("open tour", self.ends_text()),
        };
        format!(
            "{},{how} ({}, {})\n",
            counted(count, kind),
            self.piece.noun(),
            self.board.description()
        )
    }

    /// The count as an object with `tours`.
    pub fn count_json(&self, count: &Count) -> String {
        Object::to_string(|out| {
            let mut object = Object::begin(out, None);
            object.string("tours", &count.to_string());
            object.end();
        })
    }

    pub(crate) fn description(&self) -> String {
        let symmetric = if self.symmetric { "symmetric " } else { "" };
        let kind = if self.closed { "closed tour" } else { "tour" };
        let (piece, board) = (self.piece.title(), self.board.description());
        format!("{piece}'s {symmetric}{kind}{}, {board}", self.ends_text())
    }

    /// The start and the end, where they are set, each after a space.
    fn ends_text(&self) -> String {
        let from = self.start.map_or(String::new(), |start| format!(" from {start}"));
        let to = self.end.map_or(String::new(), |end| format!(" to {end}"));
        from + &to
    }
}

impl Outcome {
    /// An object with `status`, and `route` or `reason`.
    pub fn json(&self) -> String {
        Naming::default().tour_json(self)
    }

    pub(crate) fn summary(&self) -> String {
        match self {
            Self::Found(squares) => match (squares.first(), squares.last()) {
                (Some(first), Some(last)) => {
                    format!("{}, from {first} to {last}", counted(squares.len(), "square"))
                }
                _ => "No squares".into(),
            },
            Self::Impossible(reason) => format!("No tour: {reason}"),
            Self::Unknown => "Stopped before a tour was found or ruled out".into(),
        }
    }
}

impl Naming {
    /// As [`Tour::text`], with squares written this way.
    pub fn tour_text(self, tour: &Tour, outcome: &Outcome, style: Style) -> String {
        let mut parts = vec![self.renamed(&tour.description())];
        if let Outcome::Found(squares) = outcome {
            parts.push(match tour.board.files().max(tour.board.ranks()) {
                0..=MAX_DRAWN_SIDE => self.numbered(tour, squares, style),
                _ => "The board is too large to draw here; the CSV, JSON and picture have the whole tour."
                    .into(),
            });
        }
        parts.push(style.paint(Ink::STRONG, &self.renamed(&outcome.summary())));
        parts.join("\n\n") + "\n"
    }

    fn numbered(self, tour: &Tour, squares: &[Square], style: Style) -> String {
        let numbers = tour.numbers(squares);
        let cell = |square: Square| match numbers[tour.board.index(square)] as usize {
            0 => (Ink::FAINT, "#".into()),
            number if number == 1 || number == squares.len() => (Ink::PIECE, number.to_string()),
            number => (Ink::PLAIN, number.to_string()),
        };
        even_grid(
            &tour.board,
            style,
            (|file| self.file_label(file), |rank| self.rank_label(rank)),
            cell,
        )
    }

    /// As [`Outcome::json`], with squares written this way.
    pub fn tour_json(self, outcome: &Outcome) -> String {
        Object::to_string(|out| {
            let mut object = Object::begin(out, None);
            self.outcome_keys(&mut object, outcome);
            object.end();
        })
    }

    fn outcome_keys(self, object: &mut Object, outcome: &Outcome) {
        object.string("status", outcome.status());
        match outcome {
            Outcome::Found(squares) => object.squares("route", squares.iter().copied(), self),
            Outcome::Impossible(reason) => object.string("reason", &self.renamed(reason)),
            Outcome::Unknown => {}
        }
    }

    /// What a tour was checked as, and what it is or where it breaks.
    pub fn tour_verdict_text(self, tour: &Tour, verdict: &Verdict, style: Style) -> String {
        let finding = match (&verdict.error, verdict.ends) {
            (Some(error), None) => format!("Not a tour: {error}"),
            (Some(error), Some(_)) => format!("A tour, but {error}"),
            (None, ends) => {
                let kind = if verdict.closed { "A closed" } else { "An open" };
                let ends = ends.map(|(first, last)| format!(", from {first} to {last}"));
                let symmetric = if verdict.symmetric { ", the same after a half turn" } else { "" };
                format!("{kind} tour{}{symmetric}", ends.unwrap_or_default())
            }
        };
        let finding = style.paint(Ink::STRONG, &self.renamed(&finding));
        format!("{}\n\n{finding}\n", self.renamed(&tour.description()))
    }

    /// An object with `valid`, `closed`, `symmetric`, and any `error`.
    pub fn tour_verdict_json(self, verdict: &Verdict) -> String {
        Object::to_string(|out| {
            let mut object = Object::begin(out, None);
            object.raw("valid", &verdict.error.is_none().to_string());
            object.raw("closed", &verdict.closed.to_string());
            object.raw("symmetric", &verdict.symmetric.to_string());
            if let Some(error) = &verdict.error {
                object.string("error", &self.renamed(&error.to_string()));
            }
            object.end();
        })
    }
}
