//! One exercise, across the page: its question, its board, and the table for the working.

use super::exercise::{Exercise, Task};
use super::figure::Figure;
use super::table::Table;
use super::words::CoinWords;
use crate::coins::Rule;
use crate::coins::explain::sum_of_worths;
use crate::draw::page::{Area, Block, Cell, Page, Squeeze, Style};
use crate::draw::sheet::Voice;

/// The widths of the board and of the table. The question has the rest.
const FIGURE: f64 = 188.0;
const TABLE: f64 = 190.0;
/// The room under the line that parts it from the exercise above.
const TOP: f64 = 6.0;
/// The height of the line for the answer.
const ANSWER: f64 = 26.0;

pub(super) struct Row<'a> {
    pub(super) number: usize,
    pub(super) exercise: &'a Exercise,
    /// Whether it is in the key.
    pub(super) is_solved: bool,
    pub(super) voice: Voice<'a>,
}

impl Task {
    pub(super) fn name(self) -> CoinWords {
        match self {
            Self::Read => CoinWords::Read,
            Self::Flip => CoinWords::Flip,
            Self::Error => CoinWords::Error,
        }
    }
}

impl Row<'_> {
    /// The heading and the question, in a row of this width.
    fn words(&self, width: f64) -> [Block; 2] {
        let Exercise { task, working } = self.exercise;
        let question = match (task, working.key(), self.exercise.size().rule()) {
            (Task::Error, ..) => CoinWords::ErrorTask,
            (_, None, _) => CoinWords::ReadTask,
            (_, Some(key), Rule::ExactlyOne) => CoinWords::FlipTask { key },
            (_, Some(key), Rule::AtMostOne) => CoinWords::FlipTaskAtMostOne { key },
        };
        let heading = format!("{}. {}", self.number, self.voice.say(task.name()));
        let width = width - FIGURE - TABLE;
        [
            Style::new(11.0).bold().fit(&heading, width, 1),
            Style::new(10.0).wrap(&self.voice.say(question), width),
        ]
    }

    fn figure(&self, squeeze: Squeeze) -> Figure {
        let size = self.exercise.size();
        let height = match size.rows() {
            ..=2 => 76.0,
            3 | 4 => 102.0,
            rows => 34.0 + 17.0 * f64::from(rows),
        };
        Figure::within(size, (FIGURE - 8.0, height * squeeze.between(1.0, 0.88)))
    }

    fn table(&self, squeeze: Squeeze) -> Table<'_> {
        let row = if self.is_solved { 14.0 } else { squeeze.between(19.0, 16.0) };
        Table { working: &self.exercise.working, row, is_solved: self.is_solved }
    }
}

impl Cell for Row<'_> {
    fn height(&self, width: f64, squeeze: Squeeze) -> f64 {
        let words = self.words(width).iter().map(Block::height).sum::<f64>() + ANSWER;
        TOP + words.max(self.figure(squeeze).extent().1).max(self.table(squeeze).height())
    }

    fn draw(&self, page: &mut Page, mut area: Area, squeeze: Squeeze) {
        page.rule(area.x, area.right(), area.y);
        area.take_top(TOP);
        let words = self.words(area.width);
        let table = area.take_right(TABLE);
        let board = area.take_right(FIGURE);

        for block in &words {
            page.write(block, &mut area);
        }
        let mut line = area.take_top(ANSWER);
        line.take_top(8.0);
        page.rule(line.x, line.right(), line.bottom());

        if self.is_solved {
            page.label(&sum_of_worths(self.exercise.answer()), Style::new(11.0).bold(), line);
        }

        let figure = self.figure(squeeze);
        let left = board.x + 0.5 * (board.width - figure.extent().0) + 4.0;
        figure.draw(page, (left, board.y), &self.exercise.working, self.is_solved);
        self.table(squeeze).draw(page, table, self.voice);
    }
}
