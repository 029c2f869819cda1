//! A board as a handout prints it, with a bar along each region's columns or rows.

use crate::coins::{Explanation, Size};
use crate::draw::coins::{Mark, PRINT, Tray, used_rows};
use crate::draw::page::Page;
use crate::draw::svg::{Point, Svg};

/// The room that a bar takes, across.
const BAR: f64 = 11.0;
/// What a mark may stand out by.
const RIM: f64 = 2.0;

#[derive(Clone, Copy)]
pub(super) struct Figure(Tray);

impl Figure {
    /// The largest within this width and height.
    pub(super) fn within(size: Size, (width, height): Point) -> Self {
        let bars = |lines: u32| BAR * f64::from(lines.ilog2()) + RIM;
        let corner = (bars(used_rows(size)), bars(size.columns()));
        let across = (width - corner.0 - RIM) / f64::from(size.columns());
        let down = (height - corner.1 - RIM) / f64::from(size.rows());
        Self(Tray { size, palette: &PRINT, corner, cell: across.min(down) })
    }

    pub(super) fn extent(self) -> Point {
        let Tray { size, corner, cell, .. } = self.0;
        let span = |lines| cell * f64::from(lines) + RIM;
        (corner.0 + span(size.columns()), corner.1 + span(size.rows()))
    }

    /// Draws the board and its key, with these further marks.
    pub(super) fn draw(
        self,
        page: &mut Page,
        at: Point,
        working: &Explanation,
        marks: &[(Mark, u32)],
    ) {
        let key = working.key().map(|key| (Mark::Key, key));
        let marks: Vec<_> = marks.iter().copied().chain(key).collect();
        let mut svg = Svg::default();
        self.0.bars(&mut svg, BAR);
        self.0.board(&mut svg, working.board(), &marks);
        page.place(svg, at, 1.0);
    }
}

/// The marks of a board that has been worked out.
pub(super) fn solution(working: &Explanation) -> Vec<(Mark, u32)> {
    let flip = working.flip().map(|flip| (Mark::Flip, flip));
    std::iter::once((Mark::Named, working.board().read())).chain(flip).collect()
}
