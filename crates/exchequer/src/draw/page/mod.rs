//! The furniture of a printed page: its paper, heading, footer, boxes of text and grid of cells.
//! Nothing here knows what a cell shows. All lengths are in points.

mod grid;
mod metrics;
mod paper;
mod qr;
mod text;

pub(super) use grid::{Cell, Grid, Squeeze};
pub use paper::Paper;
pub(super) use qr::Code;
#[cfg(feature = "render")]
pub(super) use text::figurine;
pub(super) use text::{BLACK, Block, GREY, Style};

use super::svg::{Point, Svg};
use crate::Result;
use crate::error::errors;

errors! {
    enum TitleError {
        Control { mark: char }
            => Invalid("the title has the control character {mark}", "give it as one line"),
        Long { most: usize } => TooLarge("the title is over {most} characters"),
    }
}

pub(super) const MAX_TITLE: usize = 200;
const MARGIN: f64 = 36.0;
/// The footer's height, above a margin that is as much narrower.
const FOOTER: f64 = 14.0;

pub(super) const BODY: Style = Style::new(11.0);
const SMALL: Style = Style::new(8.0).grey();

/// Whether SVG can't hold this character in a line of text.
pub(super) fn is_control(mark: char) -> bool {
    mark.is_control() || "\u{fffe}\u{ffff}".contains(mark)
}

/// A user's title, if it can head a page.
pub(super) fn checked_title(title: &str) -> Result<String> {
    if let Some(mark) = title.chars().find(|&mark| is_control(mark)) {
        return Err(TitleError::Control { mark }.into());
    }
    if title.chars().count() > MAX_TITLE {
        return Err(TitleError::Long { most: MAX_TITLE }.into());
    }
    Ok(title.trim().into())
}

/// A rectangle, from its top left.
#[derive(Clone, Copy, Debug)]
pub(super) struct Area {
    pub(super) x: f64,
    pub(super) y: f64,
    pub(super) width: f64,
    pub(super) height: f64,
}

impl Area {
    /// Cuts a strip off the top.
    pub(super) fn take_top(&mut self, height: f64) -> Self {
        let strip = Self { height, ..*self };
        self.y += height;
        self.height -= height;
        strip
    }

    pub(super) fn take_left(&mut self, width: f64) -> Self {
        let strip = Self { width, ..*self };
        self.x += width;
        self.width -= width;
        strip
    }

    pub(super) fn take_right(&mut self, width: f64) -> Self {
        self.width -= width;
        Self { x: self.right(), width, ..*self }
    }

    pub(super) fn right(self) -> f64 {
        self.x + self.width
    }

    pub(super) fn bottom(self) -> f64 {
        self.y + self.height
    }
}

/// A page that is filled from the top.
pub(super) struct Page {
    pub(super) svg: Svg,
    /// What is still blank, within the margins.
    pub(super) free: Area,
    footer: Area,
}

impl Page {
    /// What lies within the margins.
    pub(super) fn body(paper: Paper) -> Area {
        let (width, height) = paper.size();
        Area { x: MARGIN, y: MARGIN, width: width - 2.0 * MARGIN, height: height - 2.0 * MARGIN }
    }

    pub(super) fn new(paper: Paper, title: &str) -> Self {
        let (width, height) = paper.size();
        let free = Self::body(paper);
        let footer = Area { y: free.bottom() + 3.0, height: FOOTER, ..free };
        Self { svg: Svg::new(width, height, title), free, footer }
    }

    pub(super) fn skip(&mut self, height: f64) {
        self.free.take_top(height);
    }

    /// Writes at the top of an area, and cuts off what that took.
    pub(super) fn write(&mut self, block: &Block, area: &mut Area) {
        block.write(&mut self.svg, Area { height: block.height().min(area.height), ..*area });
        area.take_top(block.height());
    }

    /// Writes one line, halfway down its box.
    pub(super) fn label(&mut self, text: &str, style: Style, mut area: Area) {
        let block = style.fit(text, area.width, 1);
        area.take_top((area.height - block.height()).max(0.0) / 2.0);
        self.write(&block, &mut area);
    }

    /// Writes under what is there already.
    pub(super) fn append(&mut self, block: &Block) {
        let mut free = self.free;
        self.write(block, &mut free);
        self.free = free;
    }

    pub(super) fn paragraph(&mut self, text: &str, style: Style) {
        self.append(&style.wrap(text, self.free.width));
    }

    /// A long title shrinks, and then takes more lines.
    pub(super) fn heading(&mut self, title: &str) {
        let one_line = self.free.width / Style::new(1.0).bold().width(title).max(1.0);
        self.paragraph(title, Style::new(one_line.floor().clamp(12.0, 20.0)).bold());
    }

    /// A row of lines to fill in, each with its label and its share of the width.
    pub(super) fn fields(&mut self, fields: &[(String, f64)], style: Style, mut row: Area) {
        let gap = 12.0;
        let width = row.width + gap;
        for (label, share) in fields {
            let mut field = row.take_left(share * width);
            field.take_right(gap);
            self.label(label, style, field.take_left(style.width(label) + 5.0));
            self.rule(field.x, field.right(), field.y + 0.5 * field.height + 5.0);
        }
    }

    /// A line to write on.
    pub(super) fn rule(&mut self, left: f64, right: f64, y: f64) {
        self.svg.lines([(left, y), (right, y)], "none", (GREY, 0.5));
    }

    pub(super) fn place(&mut self, part: Svg, corner: Point, scale: f64) {
        self.svg.place(part, corner, scale);
    }

    /// The SVG, with a note and the page's number at its foot.
    pub(super) fn finish(mut self, note: &str, number: usize) -> String {
        let mut footer = self.footer;
        let corner = footer.take_right(60.0);
        self.label(note, SMALL, footer);
        self.label(&number.to_string(), Style::new(9.0).right(), corner);
        self.svg.finish()
    }
}
