//! A board as a handout prints it, with a bar along each region's columns or rows.

use crate::coins::{Explanation, Size};
use crate::draw::coins::{Mark, PRINT, Tray, used_rows};
use crate::draw::page::Page;
use crate::draw::svg::{Point, Svg};

/// The room that a bar takes across, at the left and above.
const BAR: Point = (12.5, 10.0);
/// What a mark may stand out by.
const RIM: f64 = 2.0;

#[derive(Clone, Copy)]
pub(super) struct Figure(Tray);

impl Figure {
    /// The largest within this width and height.
    pub(super) fn within(size: Size, (width, height): Point) -> Self {
        let bars = |room: f64, lines: u32| room * f64::from(lines.ilog2()) + RIM;
        let corner = (bars(BAR.0, used_rows(size)), bars(BAR.1, size.columns()));
        let across = (width - corner.0 - RIM) / f64::from(size.columns());
        let down = (height - corner.1 - RIM) / f64::from(size.rows());
        Self(Tray { size, palette: &PRINT, corner, cell: across.min(down) })
    }

    pub(super) fn extent(self) -> Point {
        let Tray { size, corner, cell, .. } = self.0;
        let span = |lines| cell * f64::from(lines) + RIM;
        (corner.0 + span(size.columns()), corner.1 + span(size.rows()))
    }

    /// If it is solved, what the board names is marked, and so is any flip.
    pub(super) fn draw(self, page: &mut Page, at: Point, working: &Explanation, is_solved: bool) {
        let mut marks = Vec::new();
        if is_solved {
            marks.push((Mark::Named, working.board().read()));
            marks.extend(working.flip().map(|flip| (Mark::Flip, flip)));
        }
        let mut svg = Svg::default();
        self.0.bars(&mut svg, BAR);
        self.0.board(&mut svg, working.board(), &marks);
        page.place(svg, at, 1.0);
    }
}
