//! Rows of cells, and their flow from page to page.

use std::ops::Range;

use super::{Area, Page};

/// The least room under a row, and the most.
const ROW_GAP: (f64, f64) = (6.0, 30.0);

/// How tightly a cell is set, from 0 to 1.
#[derive(Clone, Copy)]
pub(in crate::draw) struct Squeeze(f64);

impl Squeeze {
    const STEPS: [Self; 5] = [Self(0.0), Self(0.25), Self(0.5), Self(0.75), Self(1.0)];

    pub(in crate::draw) fn between(self, loose: f64, tight: f64) -> f64 {
        loose + self.0 * (tight - loose)
    }
}

/// What fills one place of a grid.
pub(in crate::draw) trait Cell {
    fn height(&self, width: f64, squeeze: Squeeze) -> f64;

    fn draw(&self, page: &mut Page, area: Area, squeeze: Squeeze);
}

#[derive(Clone, Copy)]
pub(in crate::draw) struct Grid {
    pub(in crate::draw) columns: usize,
    /// The most on a page.
    pub(in crate::draw) rows: usize,
}

impl Grid {
    fn gutter(self) -> f64 {
        if self.columns > 2 { 12.0 } else { 20.0 }
    }

    pub(in crate::draw) fn cell_width(self, width: f64) -> f64 {
        (width + self.gutter()) / self.columns as f64 - self.gutter()
    }

    /// Pages for so many cells, each with the range that it holds. `begin` heads a page for a
    /// range, and makes its cells. Rows that don't fit, even squeezed, go on to the next page.
    pub(in crate::draw) fn pages<C: Cell>(
        self,
        cells: usize,
        begin: impl Fn(Range<usize>) -> (Page, Vec<C>),
    ) -> Vec<(Page, Range<usize>)> {
        let mut pages = Vec::new();
        let mut first = 0;
        let mut rows = self.rows;
        while first < cells {
            let range = first..cells.min(first + rows * self.columns);
            let (mut page, held) = begin(range.clone());
            let fits = |&squeeze: &Squeeze| self.spare(page.free, &held, squeeze) >= 0.0;
            match Squeeze::STEPS.into_iter().find(fits) {
                None if rows > 1 => rows -= 1,
                squeeze => {
                    self.draw(&mut page, &held, squeeze.unwrap_or(Squeeze(1.0)));
                    first = range.end;
                    rows = self.rows;
                    pages.push((page, range));
                }
            }
        }
        pages
    }

    fn row_height(self, area: Area, row: &[impl Cell], squeeze: Squeeze) -> f64 {
        let width = self.cell_width(area.width);
        row.iter().map(|cell| cell.height(width, squeeze)).fold(0.0, f64::max)
    }

    /// The height that the cells leave over.
    fn spare(self, area: Area, cells: &[impl Cell], squeeze: Squeeze) -> f64 {
        let rows = cells.chunks(self.columns);
        let needed = rows.map(|row| self.row_height(area, row, squeeze) + ROW_GAP.0);
        area.height + ROW_GAP.0 - needed.sum::<f64>()
    }

    fn draw(self, page: &mut Page, cells: &[impl Cell], squeeze: Squeeze) {
        let rows = cells.len().div_ceil(self.columns) as f64;
        let spare = self.spare(page.free, cells, squeeze);
        let gap = (ROW_GAP.0 + spare / rows).clamp(ROW_GAP.0, ROW_GAP.1);
        let width = self.cell_width(page.free.width);
        for row in cells.chunks(self.columns) {
            let mut strip = page.free.take_top(self.row_height(page.free, row, squeeze));
            for cell in row {
                cell.draw(page, strip.take_left(width), squeeze);
                strip.take_left(self.gutter());
            }
            page.skip(gap);
        }
    }
}
