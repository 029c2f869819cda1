//! The table that a board is worked out in, with a column for each region.

use super::words::CoinWords;
use crate::coins::Explanation;
use crate::draw::coins::{PRINT, Tray, used_rows};
use crate::draw::page::{Area, GREY, Page, Style};
use crate::draw::sheet::Voice;
use crate::draw::svg::Svg;

/// The width of the labels, and the most for a region.
const LABELS: f64 = 58.0;
const COLUMN: f64 = 32.0;
/// The side of the small picture over a region's worth, and the heights of those two rows.
const EMBLEM: f64 = 15.0;
const HEAD: (f64, f64) = (EMBLEM + 2.0, 14.0);

pub(super) struct Table<'a> {
    pub(super) working: &'a Explanation,
    /// The height of a row to write in.
    pub(super) row: f64,
    pub(super) is_solved: bool,
}

impl Table<'_> {
    pub(super) fn height(&self) -> f64 {
        HEAD.0 + HEAD.1 + self.row * self.rows().len() as f64
    }

    /// The label of each row to write in, and what belongs there, from bit 0 up.
    fn rows(&self) -> Vec<(CoinWords, Vec<u32>)> {
        let heads = self.working.heads();
        let digits = |number: u32| (0..heads.len()).map(|bit| number >> bit & 1).collect();
        let mut rows = vec![
            (CoinWords::HeadCount, heads.to_vec()),
            (CoinWords::Odd, digits(self.working.board().read())),
        ];
        if let Some((key, flip)) = self.working.key().zip(self.working.flip()) {
            rows.extend([(CoinWords::Key { key }, digits(key)), (CoinWords::Differ, digits(flip))]);
        }
        rows
    }

    pub(super) fn draw(&self, page: &mut Page, mut area: Area, voice: Voice) {
        let size = self.working.board().size();
        let column = ((area.width - LABELS) / f64::from(size.bits())).min(COLUMN);
        // Each region's cell in a row, the greatest worth first.
        let cells = |mut row: Area| {
            row.take_left(LABELS);
            (0..size.bits()).rev().map(move |bit| (bit, row.take_left(column)))
        };
        let label = |page: &mut Page, words: CoinWords, row: Area| {
            let area = Area { width: LABELS - 4.0, ..row };
            page.label(&voice.say(words), Style::new(9.0).right(), area);
        };

        for (bit, cell) in cells(area.take_top(HEAD.0)) {
            let square = EMBLEM / f64::from(size.columns());
            let top = cell.y + EMBLEM - square * f64::from(used_rows(size));
            let mut svg = Svg::default();
            Tray { size, palette: &PRINT, corner: (0.0, 0.0), cell: square }.emblem(&mut svg, bit);
            page.place(svg, (cell.x + 0.5 * (column - EMBLEM), top), 1.0);
        }
        let row = area.take_top(HEAD.1);
        label(page, CoinWords::Worth, row);
        for (bit, cell) in cells(row) {
            page.label(&(1 << bit).to_string(), Style::new(10.0).bold().centred(), cell);
        }
        for (words, numbers) in self.rows() {
            let row = area.take_top(self.row);
            label(page, words, row);
            for (bit, cell) in cells(row) {
                page.svg.frame((cell.x, cell.y), (cell.width, cell.height), (GREY, 0.5));
                if self.is_solved {
                    let number = numbers[bit as usize].to_string();
                    page.label(&number, Style::new(10.0).centred(), cell);
                }
            }
        }
    }
}
