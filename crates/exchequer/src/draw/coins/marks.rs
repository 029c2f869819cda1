//! What points a coin out. Each mark has a shape of its own, so that colour is not needed to tell
//! them apart, and all three can be on one coin.

use crate::draw::svg::{PAPER, Point, Svg};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::draw) enum Mark {
    /// A frame, round what the board names.
    Named,
    /// A ring, round the coin to flip.
    Flip,
    /// A small key, on a shaded square.
    Key,
}

impl Mark {
    /// Draws it over a square of side `cell`.
    pub(super) fn draw(self, svg: &mut Svg, (x, y): Point, cell: f64, colour: &str) {
        let line = (0.09 * cell).min(7.0);
        match self {
            Self::Named => {
                let half = 0.5 * (cell + line);
                svg.frame((x - half, y - half), (2.0 * half, 2.0 * half), (colour, line));
            }
            Self::Flip => {
                svg.circle((x, y), 0.42 * cell, "none", (PAPER, 0.06 * cell));
                svg.circle((x, y), 0.44 * cell + 0.5 * line, "none", (colour, line));
            }
            Self::Key => {
                let centre = (x, y + 0.37 * cell);
                key(svg, centre, cell, (PAPER, 0.15 * cell));
                key(svg, centre, cell, (colour, 0.065 * cell));
            }
        }
    }
}

/// A key on its side, with its bow at the left.
fn key(svg: &mut Svg, (x, y): Point, cell: f64, stroke: (&str, f64)) {
    let at = |across: f64, down: f64| (x + across * cell, y + down * cell);
    svg.lines([at(-0.18, 0.0), at(0.36, 0.0), at(0.36, 0.12)], "none", stroke);
    svg.lines([at(0.22, 0.0), at(0.22, 0.1)], "none", stroke);
    svg.circle(at(-0.28, 0.0), 0.1 * cell, PAPER, stroke);
}
