//! Moves on a board, as arrows to numbered discs.

use rustc_hash::FxHashMap;

use super::canvas::Canvas;
use super::look::Look;
use super::svg::{Font, PAPER, Point};
use crate::Square;

/// How far a castling rook's arrow runs above the king's, in squares.
const ROOK_LANE: f64 = 0.36;

/// A move to draw.
pub(super) struct Step {
    pub(super) from: Square,
    pub(super) to: Square,
    /// Without one, it has no disc.
    pub(super) number: Option<usize>,
    pub(super) role: Role,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Plain,
    /// It takes a treasure, and its disc is filled.
    Prize,
    /// The other side's answer, with a dashed arrow and a square for its disc.
    Defence,
}

impl Canvas<'_> {
    /// An arrow for each step. Visits to one square share it in a ring, as does a visit to a square
    /// whose figure it would hide.
    pub(super) fn moves(&mut self, steps: &[Step], hides: impl Fn(Square) -> bool) {
        // For each square: the visits so far, all of them, and where the last one was drawn.
        let mut visits = FxHashMap::<Square, (f64, f64, Option<Point>)>::default();
        steps.iter().for_each(|step| visits.entry(step.to).or_default().1 += 1.0);
        let mut discs = Vec::new();
        for &Step { from, to, number, role } in steps {
            let start = visits.get(&from).and_then(|visit| visit.2).unwrap_or(self.centre(from));
            let ((x, y), (seen, all, last)) = (self.centre(to), visits.entry(to).or_default());
            let angle = std::f64::consts::TAU * (*seen / *all + 0.375);
            let offset = match (hides(to), *all > 1.0) {
                (true, _) => 0.42 * self.cell,
                (_, true) => 0.27 * self.cell,
                _ => 0.0,
            };
            let end = (x + offset * angle.cos(), y - offset * angle.sin());
            *seen += 1.0;
            *last = Some(end);
            self.arrow(start, end, role);
            discs.extend(number.map(|number| (end, number, role)));
        }
        discs.into_iter().for_each(|(at, number, role)| self.disc(at, number, role));
    }

    /// The rook's part in a king's castling.
    pub(super) fn castling_rook(&mut self, king: &Step) {
        let corner = if king.to.file() > king.from.file() { 7 } else { 0 };
        let [from, to] = [corner, king.from.file().midpoint(king.to.file())].map(|file| {
            let (x, y) = self.centre(Square::new(file, king.from.rank()));
            (x, y - ROOK_LANE * self.cell)
        });
        self.arrow(from, to, king.role);
    }

    pub(super) fn disc(&mut self, centre: Point, number: usize, role: Role) {
        let (Look { arrow, prize, disc, .. }, text) = (*self.look, number.to_string());
        let (fill, rim, ink) =
            if role == Role::Prize { (prize.0, prize.0, prize.1) } else { (PAPER, arrow, arrow) };
        let (radius, outline) = (disc * self.cell, (rim, self.cell / 40.0));
        if role == Role::Defence {
            let corners = [(-0.85, -0.85), (0.85, -0.85), (0.85, 0.85), (-0.85, 0.85)];
            let corners = corners.map(|(x, y)| (centre.0 + x * radius, centre.1 + y * radius));
            self.svg.lines(corners, fill, outline);
        } else {
            self.svg.circle(centre, radius, fill, outline);
        }
        let size = radius * (2.8 / text.len() as f64).min(1.35);
        self.svg.text(centre, Font::new(size, ink).bold(), &text);
    }

    /// An arrow from the rim of one disc to the rim of another.
    fn arrow(&mut self, from: Point, to: Point, role: Role) {
        let (Look { arrow, disc, .. }, cell) = (*self.look, self.cell);
        let length = (to.0 - from.0).hypot(to.1 - from.1);
        let (dx, dy) = (cell * (to.0 - from.0) / length, cell * (to.1 - from.1) / length);
        let moved = |(x, y): Point, along: f64, aside: f64| {
            (x + along * dx - aside * dy, y + along * dy + aside * dx)
        };
        let tip = moved(to, -disc - 0.03, 0.0);
        let [tail, neck] = [moved(from, disc + 0.02, 0.0), moved(tip, -0.15, 0.0)];
        let width = cell / 28.0;
        if role == Role::Defence {
            self.svg.element(format_args!(
                r#"<path d="M{:.1} {:.1}L{:.1} {:.1}" stroke="{arrow}" stroke-width="{width:.1}" stroke-dasharray="6 5"/>"#,
                tail.0, tail.1, neck.0, neck.1,
            ));
        } else {
            self.svg.lines([tail, neck], "none", (arrow, width));
        }
        self.svg.lines(
            [tip, moved(tip, -0.2, 0.075), moved(tip, -0.2, -0.075)],
            arrow,
            (arrow, 1.0),
        );
    }
}
