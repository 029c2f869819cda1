//! Coins on their squares. Each bears its number, and heads are dark, so no letter is needed.

use super::{Lines, Mark, used_rows};
use crate::coins::{Coins, Size};
use crate::draw::svg::{BLUE, Font, INK, PAPER, Point, Svg};

/// The colours of a board.
pub(in crate::draw) struct Palette {
    heads: &'static str,
    /// The rim and the number of a coin that shows tails.
    ink: &'static str,
    /// The same for a coin that is not counted.
    faint: &'static str,
    /// Such a coin, if it shows heads.
    faint_heads: &'static str,
    pub(super) grid: &'static str,
    region: &'static str,
    pub(super) under_key: &'static str,
    named: &'static str,
    flip: &'static str,
    key: &'static str,
}

pub(super) const SCREEN: Palette = Palette {
    heads: "#7a5200",
    ink: INK,
    faint: "#8793a0",
    faint_heads: "#e6e2d8",
    grid: "#b8c0c9",
    region: "#a9cdf3",
    under_key: "#8fd19e",
    named: BLUE,
    flip: "#c2255c",
    key: "#17652a",
};

/// For a photocopier.
pub(in crate::draw) const PRINT: Palette = Palette {
    heads: "#000000",
    ink: "#000000",
    faint: "#666666",
    faint_heads: "#d9d9d9",
    grid: "#8c8c8c",
    region: "#d9d9d9",
    under_key: "#bfbfbf",
    named: "#000000",
    flip: "#000000",
    key: "#000000",
};

impl Palette {
    pub(super) fn of(&self, mark: Mark) -> &'static str {
        match mark {
            Mark::Named => self.named,
            Mark::Flip => self.flip,
            Mark::Key => self.key,
        }
    }
}

/// How a coin is shown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Standing {
    Counted,
    /// Not in the region that is shaded.
    Outside,
    /// Past the last number that the strategy uses.
    Unused,
}

/// A place for a board.
#[derive(Clone, Copy)]
pub(in crate::draw) struct Tray {
    pub(in crate::draw) size: Size,
    pub(in crate::draw) palette: &'static Palette,
    /// The top left of square 0.
    pub(in crate::draw) corner: Point,
    /// The side of a square.
    pub(in crate::draw) cell: f64,
}

impl Tray {
    /// The share of a square's side that is a coin's radius.
    const RADIUS: f64 = 0.39;
    /// The least side of a square, in a region's picture, whose coin's number could be read.
    const MIN_NUMBERED: f64 = 27.0;

    fn keys(self) -> u32 {
        self.size.keys() as u32
    }

    pub(super) fn centre(self, number: u32) -> Point {
        let (column, row) = (number % self.size.columns(), number / self.size.columns());
        let offset = |line| self.cell * (f64::from(line) + 0.5);
        (self.corner.0 + offset(column), self.corner.1 + offset(row))
    }

    /// The whole board, with a mark on each of some numbers.
    pub(in crate::draw) fn board(self, svg: &mut Svg, board: &Coins, marks: &[(Mark, u32)]) {
        for number in 0..self.keys() {
            let is_key = marks.contains(&(Mark::Key, number));
            self.square(svg, number, if is_key { self.palette.under_key } else { PAPER });
        }
        if !self.size.numbers().contains(&0) {
            self.number(svg, 0, self.palette.faint);
        }
        for number in self.size.numbers() {
            let is_used = number < self.keys();
            let standing = if is_used { Standing::Counted } else { Standing::Unused };
            let ink = self.coin(svg, number, board.is_heads(number), standing);
            self.number(svg, number, ink);
        }
        for &(mark, number) in marks {
            mark.draw(svg, self.centre(number), self.cell, self.palette.of(mark));
        }
    }

    /// The coins in use, with one region shaded.
    pub(super) fn region(self, svg: &mut Svg, board: &Coins, bit: u32) {
        for number in 0..self.keys() {
            let (fill, standing) = match number >> bit & 1 {
                1 => (self.palette.region, Standing::Counted),
                _ => (PAPER, Standing::Outside),
            };
            self.square(svg, number, fill);
            if self.size.numbers().contains(&number) {
                let ink = self.coin(svg, number, board.is_heads(number), standing);
                if self.cell >= Self::MIN_NUMBERED {
                    self.number(svg, number, ink);
                }
            }
        }
    }

    pub(super) fn square(self, svg: &mut Svg, number: u32, fill: &str) {
        let (x, y) = self.centre(number);
        let (corner, size) = ((x - 0.5 * self.cell, y - 0.5 * self.cell), (self.cell, self.cell));
        if fill != PAPER {
            svg.rectangle(corner, size, fill);
        }
        svg.frame(corner, size, (self.palette.grid, (self.cell / 40.0).min(1.0)));
    }

    /// Draws a blank coin, and returns the colour that shows on it.
    pub(super) fn coin(
        self,
        svg: &mut Svg,
        number: u32,
        is_heads: bool,
        standing: Standing,
    ) -> &'static str {
        let Palette { heads, ink, faint, faint_heads, grid, .. } = *self.palette;
        let (fill, rim, text) = match (standing, is_heads) {
            (Standing::Counted, true) => (heads, heads, PAPER),
            (Standing::Counted, false) => (PAPER, ink, ink),
            (Standing::Outside, true) => (faint_heads, grid, faint),
            (Standing::Outside, false) => (PAPER, grid, faint),
            (Standing::Unused, true) => (faint_heads, faint, faint),
            (Standing::Unused, false) => (PAPER, faint, faint),
        };
        let (centre, radius) = (self.centre(number), Self::RADIUS * self.cell);
        let line = (self.cell / 30.0).min(2.0);
        match standing {
            Standing::Unused => svg.dashed_circle(centre, radius, fill, (rim, line)),
            _ => svg.circle(centre, radius, fill, (rim, line)),
        }
        text
    }

    fn number(self, svg: &mut Svg, number: u32, colour: &'static str) {
        let share = if number < 100 { 0.47 } else { 0.4 };
        svg.text(
            self.centre(number),
            Font::new(share * self.cell, colour).bold(),
            &number.to_string(),
        );
    }

    /// Bars that mark each region's columns, above the board, or its rows, at the left. Each bears
    /// the region's worth. `room` is what one takes across, at the left and above.
    pub(in crate::draw) fn bars(self, svg: &mut Svg, room: Point) {
        let (left, top) = self.corner;
        let font = Font::new(0.75 * room.1, self.palette.ink).bold();
        for bit in 0..self.size.bits() {
            let lines = Lines::of(self.size, bit);
            let room = if lines.are_rows { room.0 } else { room.1 };
            let away = room * f64::from(lines.level + 1) + 0.1 * room;
            let (length, across) = (self.cell * f64::from(lines.run()) - 1.0, 0.85 * room);
            for first in lines.runs() {
                let along = self.cell * f64::from(first) + 0.5;
                let ((x, y), size) = match lines.are_rows {
                    true => ((left - away, top + along), (across, length)),
                    false => ((left + along, top - away), (length, across)),
                };
                svg.rectangle((x, y), size, self.palette.region);

                svg.text((x + 0.5 * size.0, y + 0.5 * size.1), font, &(1 << bit).to_string());
            }
        }
    }

    /// A region's shape alone, for a place too small for coins.
    pub(in crate::draw) fn emblem(self, svg: &mut Svg, bit: u32) {
        let (left, top) = self.corner;
        let width = self.cell * f64::from(self.size.columns());
        let height = self.cell * f64::from(used_rows(self.size));
        let lines = Lines::of(self.size, bit);
        let length = self.cell * f64::from(lines.run());
        for first in lines.runs() {
            let along = self.cell * f64::from(first);
            match lines.are_rows {
                true => svg.rectangle((left, top + along), (width, length), self.palette.grid),
                false => svg.rectangle((left + along, top), (length, height), self.palette.grid),
            }
        }
        svg.frame(self.corner, (width, height), (self.palette.ink, 0.5));
    }
}
