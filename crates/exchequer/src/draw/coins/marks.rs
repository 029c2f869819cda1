//! What points a coin out. Each mark has a shape of its own, so that colour is not needed to tell
//! them apart, and all three can be on one coin.

use std::f64::consts::FRAC_1_SQRT_2;

use crate::draw::svg::{PAPER, Point, Svg};

/// The corners of an arrowhead on the ring, across it and along it, in squares.
const ARROWHEAD: [Point; 3] = [(0.24, -0.12), (-0.02, 0.24), (-0.16, -0.12)];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::draw) enum Mark {
    /// A frame, round what the board names.
    Named,
    /// A ring with arrowheads, round the coin to flip.
    Flip,
    /// A small key, on a shaded square.
    Key,
}

impl Mark {
    /// Draws it over a square of side `cell`.
    pub(super) fn draw(self, svg: &mut Svg, (x, y): Point, cell: f64, colour: &str) {
        let line = (0.07 * cell + 0.8).min(7.0);
        match self {
            Self::Named => {
                let half = 0.5 * (cell + line);
                svg.frame((x - half, y - half), (2.0 * half, 2.0 * half), (colour, line));
            }
            Self::Flip => {
                svg.circle((x, y), 0.42 * cell, "none", (PAPER, 0.06 * cell));
                let radius = 0.44 * cell + 0.5 * line;
                svg.circle((x, y), radius, "none", (colour, line));
                for side in [-FRAC_1_SQRT_2, FRAC_1_SQRT_2] {
                    // Outwards along a diagonal, where the square has room, and then clockwise.
                    let at = |(out, on): Point| {
                        let (out, on) = (radius + out * cell, on * cell);
                        (x + side * (out + on), y + side * (on - out))
                    };
                    svg.lines(ARROWHEAD.map(at), colour, (colour, 0.0));
                }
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
