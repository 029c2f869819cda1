//! Moves on a board, as arrows to numbered discs.

use rustc_hash::FxHashMap;

use super::canvas::Canvas;
use super::curve::{Curve, towards};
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
        let mut arrows = Vec::new();
        for &Step { from, to, number, role } in steps {
            let start = visits.get(&from).and_then(|visit| visit.2).unwrap_or(self.centre(from));
            let ((x, y), (seen, all, last)) = (self.centre(to), visits.entry(to).or_default());
            let angle = std::f64::consts::TAU * (*seen / *all + 0.375);
            let offset = match (hides(to), *all > 1.0) {
                (true, _) => 0.42 * self.cell,
                // So far out, the discs of a ring just touch.
                (_, true) => {
                    let radius = self.look.disc / (std::f64::consts::PI / *all).sin();
                    (radius + 0.02).clamp(0.27, 0.42) * self.cell
                }
                _ => 0.0,
            };
            let end = (x + offset * angle.cos(), y - offset * angle.sin());
            *seen += 1.0;
            *last = Some(end);
            arrows.push((Curve::straight(start, end), role));
            discs.extend(number.map(|number| (end, number, role)));
        }
        if self.look.untangles {
            let figures = self.board.squares().filter(|&square| hides(square));
            let mut obstacles: Vec<_> = figures.map(|square| self.centre(square)).collect();
            obstacles.extend(discs.iter().map(|disc| disc.0));
            let mut drawn = Vec::new();
            for (curve, _) in &mut arrows {
                *curve = curve.clear_of(&obstacles, &drawn, self.cell);
                drawn.push(*curve);
            }
        }
        arrows.into_iter().for_each(|(curve, role)| self.arrow(curve, role));
        discs.into_iter().for_each(|(at, number, role)| self.disc(at, number, role));
    }

    /// The rook's part in a king's castling.
    pub(super) fn castling_rook(&mut self, king: &Step) {
        let corner = if king.to.file() > king.from.file() { 7 } else { 0 };
        let [from, to] = [corner, king.from.file().midpoint(king.to.file())].map(|file| {
            let (x, y) = self.centre(Square::new(file, king.from.rank()));
            (x, y - ROOK_LANE * self.cell)
        });
        self.arrow(Curve::straight(from, to), king.role);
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
    fn arrow(&mut self, curve: Curve, role: Role) {
        let (Look { arrow, disc, untangles, .. }, cell) = (*self.look, self.cell);
        let (width, head) = if untangles { (cell / 20.0, 1.3) } else { (cell / 28.0, 1.0) };
        let tail = towards(curve.from, curve.control, (disc + 0.02) * cell);
        let tip = towards(curve.to, curve.control, (disc + 0.03) * cell);
        let (dx, dy) = towards((0.0, 0.0), (tip.0 - curve.to.0, tip.1 - curve.to.1), head * cell);
        let behind_tip = |back: f64, aside: f64| {
            (tip.0 + back * dx - aside * dy, tip.1 + back * dy + aside * dx)
        };
        let neck = behind_tip(0.15, 0.0);
        let mut path = format!("M{:.1} {:.1}", tail.0, tail.1);
        path += &match curve.is_straight() {
            true => format!("L{:.1} {:.1}", neck.0, neck.1),
            false => {
                format!(
                    "Q{:.1} {:.1} {:.1} {:.1}",
                    curve.control.0, curve.control.1, neck.0, neck.1
                )
            }
        };
        let mut stroke = |colour: &str, width: f64, dashes: &str| {
            self.svg.element(format_args!(
                r#"<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width:.1}"{dashes}/>"#
            ));
        };
        if untangles {
            stroke(PAPER, 3.0 * width, "");
        }
        stroke(arrow, width, if role == Role::Defence { r#" stroke-dasharray="6 5""# } else { "" });
        let corners = [tip, behind_tip(0.2, 0.075), behind_tip(0.2, -0.075)];
        self.svg.lines(corners, arrow, (arrow, 1.0));
    }
}
