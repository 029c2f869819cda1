//! What the cells of puzzles and of the key share: a diagram, and the caption above it.

use super::Entry;
use crate::Route;
use crate::board::problem::Viewed;
use crate::draw::canvas::Canvas;
use crate::draw::look::Look;
use crate::draw::page::{Area, Page, Style};
use crate::draw::svg::Point;

/// A small board is not blown up past this.
const MAX_SCALE: f64 = 1.2;

/// An entry's board with its labels, at the size that it is printed.
pub(in crate::draw) struct Diagram<'a> {
    entry: &'a Entry,
    scale: f64,
    pub(in crate::draw) width: f64,
    pub(in crate::draw) height: f64,
    /// The room that the labels take, at the left and at the bottom.
    pub(in crate::draw) inset: f64,
}

impl<'a> Diagram<'a> {
    pub(in crate::draw) fn within(entry: &'a Entry, (width, height): Point) -> Self {
        let (whole, inset) = Canvas::extent(entry.problem.board());
        let scale = (width / whole.0).min(height / whole.1).min(MAX_SCALE);
        let (width, height) = (scale * whole.0, scale * whole.1);
        Self { entry, scale, width, height, inset: scale * inset }
    }

    pub(in crate::draw) fn draw(
        &self,
        page: &mut Page,
        area: Area,
        look: &'static Look,
        route: Option<&Route>,
    ) {
        let problem = self.entry.problem.view();
        let mut canvas = Canvas::diagram(problem, look);
        canvas.problem(problem, route);
        page.place(canvas.svg, (area.x, area.y), self.scale);
    }
}

/// The line above a diagram.
pub(super) struct Caption {
    pub(super) number: usize,
    /// Beside the number, if there is room for it.
    pub(super) name: Option<String>,
    /// At the right.
    pub(super) length: String,
    pub(super) size: f64,
}

impl Caption {
    pub(super) fn height(&self) -> f64 {
        1.25 * self.size + 4.0
    }

    /// The widths of the number and of the length, with the gaps beside them.
    fn ends(&self) -> (f64, f64) {
        let style = Style::new(self.size);
        let number = style.bold().width(&self.number.to_string());
        (number + 0.6 * self.size, style.width(&self.length).max(self.size) + 0.4 * self.size)
    }

    fn name_style(&self) -> Style {
        Style::new(0.85 * self.size).grey()
    }

    /// The name, if a caption of this width has no room for it.
    pub(super) fn displaced_name(&self, width: f64) -> Option<&str> {
        let (number, length) = self.ends();
        self.name.as_deref().filter(|name| number + self.name_style().width(name) + length > width)
    }

    pub(super) fn draw(&self, page: &mut Page, mut area: Area) {
        let has_room = self.displaced_name(area.width).is_none();
        let (number, length) = self.ends();
        let style = Style::new(self.size);
        area.height -= 2.0;
        page.label(&self.number.to_string(), style.bold(), area.take_left(number));
        let right = area.take_right(length);
        if let Some(name) = self.name.as_ref().filter(|_| has_room) {
            page.label(name, self.name_style(), area);
        }
        page.label(&self.length, style.right(), right);
    }
}
