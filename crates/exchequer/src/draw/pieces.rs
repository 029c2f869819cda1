//! Our own drawings of the pieces, each in a square of side 100.

use super::svg::{DARK_GOLD, Font, GOLD, INK, PAPER, Point, Svg};
use crate::Piece;
use crate::board::piece::Kind;

const BASE: &str = "M24 88v-5q0-5 6-5h40q6 0 6 5v5z";
const KNIGHT: &str = "M32 78c0-14 12-19 16-31-5 4-10 4-14 7-3 3-5 7-9 5-5-2-9-5-7-10 5-8 9-13 12-21l3-4-1-12 9 8 \
    4-8 4 9c19 3 26 26 23 57zM35 34a1.5 1.5 0 1 0 .1 0M54 29c8 6 11 18 11 34";
const ROOK: &str = "M32 78l4-36-7-7v-19h9v7h7v-7h10v7h7v-7h9v19l-7 7 4 36zM36 42h28M33 69h34";
const BISHOP: &str = "M35 78l5-14c-14-10-7-28 10-41 17 13 24 31 10 41l5 14zM40 64h20M58 36l-9 13M50 12a5 5 0 1 0 .1 0";
const QUEEN: &str = "M31 78l-13-48 16 23 2-32 10 29 4-34 4 34 10-29 2 32 16-23-13 48zM29 69h42M18 22a4 4 0 1 0 .1 0M36 \
    13a4 4 0 1 0 .1 0M50 8a4 4 0 1 0 .1 0M64 13a4 4 0 1 0 .1 0M82 22a4 4 0 1 0 .1 0";
const KING: &str = "M32 78c-2-14-15-18-13-32 3-12 18-12 25-4-3-9 1-14 6-14s9 5 6 14c7-8 22-8 25 4 2 14-11 18-13 32zM44 \
    42l6 16 6-16M30 69h40M50 28v-19M43 16h14";
/// A token for the leapers that have no figure.
const TOKEN: &str = "M50 14a32 32 0 1 0 .1 0z";

/// Draws a piece to fill a square of this `side`.
pub(super) fn piece(svg: &mut Svg, piece: Piece, (x, y): Point, side: f64) {
    let outline = match piece.0 {
        Kind::Leaper(1, 2) => KNIGHT,
        Kind::Leaper(..) => TOKEN,
        Kind::King => KING,
        Kind::Rook => ROOK,
        Kind::Bishop => BISHOP,
        Kind::Queen => QUEEN,
    };
    svg.element(format_args!(
        r#"<g transform="translate({:.1} {:.1}) scale({:.3})" fill="{PAPER}" stroke="{INK}" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round"><path d="{outline}"/><path d="{BASE}"/></g>"#,
        x - side / 2.0,
        y - side / 2.0,
        side / 100.0,
    ));
    if let (Kind::Leaper(short, long), None) = (piece.0, piece.letter()) {
        let leap = format!("{short},{long}");
        svg.text(
            (x, y - 0.04 * side),
            Font::new(0.9 * side / leap.len() as f64, INK).bold(),
            &leap,
        );
    }
}

/// Draws a treasure, a star, to fill a square of this `side`.
pub(super) fn treasure(svg: &mut Svg, (x, y): Point, side: f64) {
    let corner = |at: i32| {
        let (radius, angle) = (
            side * if at % 2 == 0 { 0.46 } else { 0.235 },
            f64::from(at) * std::f64::consts::PI / 5.0,
        );
        (x + radius * angle.sin(), y - radius * angle.cos())
    };
    svg.lines((0..10).map(corner), GOLD, (DARK_GOLD, side / 36.0));
}
