//! The colours and sizes of a diagram, on a screen and on paper.

use super::svg::{BLUE, DARK_GOLD, GOLD, INK, PAPER, SOFT_INK};

#[derive(Clone, Copy)]
pub(super) struct Look {
    pub(super) light: &'static str,
    pub(super) dark: &'static str,
    pub(super) wall: &'static str,
    /// The frame and the labels.
    pub(super) edge: &'static str,
    /// A star's fill and outline.
    pub(super) star: (&'static str, &'static str),
    /// Behind a marked man.
    pub(super) halo: &'static str,
    pub(super) arrow: &'static str,
    /// The disc of a move that takes a treasure, and its number.
    pub(super) prize: (&'static str, &'static str),
    /// The radius of a move's disc, in squares.
    pub(super) disc: f64,
    pub(super) label_size: f64,
    /// Whether arrows bend round discs and each other, and pass over one another with a gap.
    pub(super) untangles: bool,
}

pub(super) const SCREEN: Look = Look {
    light: "#f3ecdc",
    dark: "#d3c3a0",
    wall: "#4a5560",
    edge: SOFT_INK,
    star: (GOLD, DARK_GOLD),
    halo: GOLD,
    arrow: BLUE,
    prize: (GOLD, INK),
    disc: 0.18,
    label_size: 14.0,
    untangles: false,
};

/// For a photocopier, and for diagrams a few centimetres wide.
pub(super) const PRINT: Look = Look {
    light: PAPER,
    dark: "#d9d9d9",
    wall: "#000000",
    edge: "#000000",
    star: ("#8c8c8c", "#000000"),
    halo: PAPER,
    arrow: "#000000",
    prize: ("#000000", PAPER),
    disc: 0.27,
    label_size: 27.0,
    untangles: true,
};

/// The same under a route, whose discs need the stars to be pale.
pub(super) const KEY: Look = Look { star: (PAPER, "#444444"), arrow: "#333333", ..PRINT };

/// A worked example, whose stars must still look like those of the puzzles.
pub(super) const EXAMPLE: Look = Look { disc: 0.21, ..PRINT };
