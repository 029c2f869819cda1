//! Our own drawings of the pieces, each in a square of side 100.

use super::look::SCREEN;
use super::svg::{Font, INK, PAPER, Point, Svg};
use crate::board::army::Man;
use crate::board::piece::Kind;
use crate::{Piece, Result};

/// A figure's outline, and the lines within it.
type Figure = (&'static str, &'static str);

/// The width of an outline.
const PEN: f64 = 3.5;

const BASE: &str = "M24 88v-5q0-5 6-5h40q6 0 6 5v5z";
const KNIGHT: Figure = (
    "M32 78c0-14 12-19 16-31-5 4-10 4-14 7-3 3-5 7-9 5-5-2-9-5-7-10 5-8 9-13 12-21l3-4-1-12 9 8 \
     4-8 4 9c19 3 26 26 23 57z",
    "M36 34a1 1 0 1 0 .1 0M54 30c7 6 10 18 10 34",
);
const ROOK: Figure =
    ("M32 78l4-36-7-7v-19h9v7h7v-7h10v7h7v-7h9v19l-7 7 4 36z", "M38 42h24M35 69h30");
const BISHOP: Figure = (
    "M35 78l5-14c-14-10-7-28 10-41 17 13 24 31 10 41l5 14zM50 12a5 5 0 1 0 .1 0z",
    "M42 64h16M57 37l-8 12",
);
const QUEEN: Figure = (
    "M31 78l-13-48 16 23 2-32 10 29 4-34 4 34 10-29 2 32 16-23-13 48zM18 22a4 4 0 1 0 .1 0zM36 13a4 \
     4 0 1 0 .1 0zM50 8a4 4 0 1 0 .1 0zM64 13a4 4 0 1 0 .1 0zM82 22a4 4 0 1 0 .1 0z",
    "M31 69h38",
);
const KING: Figure = (
    "M32 78c-2-14-15-18-13-32 3-12 18-12 25-4-3-9 1-14 6-14s9 5 6 14c7-8 22-8 25 4 2 14-11 18-13 \
     32zM50 28v-19zM43 16h14z",
    "M44 44l6 14 6-14M32 69h36",
);
const PAWN: Figure =
    ("M33 78c8-8 11-16 11-25h-7q-1-6 7-8a12 12 0 1 1 12 0q8 2 7 8h-7c0 9 3 17 11 25z", "");
const MEN: [Figure; 6] = [BISHOP, ROOK, QUEEN, PAWN, KNIGHT, KING];
/// A token for the leapers that have no figure.
const TOKEN: Figure = ("M50 14a32 32 0 1 0 .1 0z", "");

/// One figure on nothing, for a board of your own: a FEN letter such as `N` or `p`, a
/// [piece](Piece)'s name, or `treasure`.
///
/// # Errors
/// If the name is none of those.
pub fn figure_svg(name: &str) -> Result<String> {
    let mut svg = Svg::transparent(100.0, 100.0, name);
    let centre = (50.0, 50.0);
    let side = 100.0;
    match name.parse().ok().filter(char::is_ascii).and_then(Man::from_symbol) {
        Some(chessman) => {
            man(&mut svg, chessman, name.starts_with(char::is_uppercase), centre, side)
        }
        None if name == "treasure" => treasure(&mut svg, (50.0, 53.0), side, SCREEN.star),
        None => piece(&mut svg, name.parse()?, centre, side),
    }
    Ok(svg.finish())
}

fn figure(
    svg: &mut Svg,
    (outline, lines): Figure,
    is_white: bool,
    (x, y): Point,
    side: f64,
    pen: f64,
) {
    let (fill, detail) = if is_white { (PAPER, INK) } else { (INK, PAPER) };
    svg.element(format_args!(
        r#"<g transform="translate({:.1} {:.1}) scale({:.3})" fill="{fill}" stroke="{INK}" stroke-width="{pen}" stroke-linejoin="round" stroke-linecap="round"><path d="{outline}"/><path d="{BASE}"/><path d="M33 78h34{lines}" fill="none" stroke="{detail}" stroke-width="2.8"/></g>"#,
        x - side / 2.0,
        y - side / 2.0,
        side / 100.0,
    ));
}

/// Draws a chessman to fill a square of this `side`.
pub(super) fn man(svg: &mut Svg, man: Man, is_white: bool, centre: Point, side: f64) {
    figure(svg, MEN[man.index()], is_white, centre, side, PEN);
}

/// The same as small as a letter, with an outline that is as dark as the letters beside it.
pub(super) fn figurine(svg: &mut Svg, man: Man, is_white: bool, centre: Point, side: f64) {
    figure(svg, MEN[man.index()], is_white, centre, side, 1.3 * PEN);
}

/// The same for any piece, in white.
pub(super) fn piece(svg: &mut Svg, piece: Piece, (x, y): Point, side: f64) {
    match (Man::of(piece), piece.0) {
        (Some(chessman), _) => man(svg, chessman, true, (x, y), side),
        (_, Kind::Leaper(short, long)) => {
            figure(svg, TOKEN, true, (x, y), side, PEN);
            let leap = format!("{short},{long}");
            let font = Font::new(0.9 * side / leap.len() as f64, INK).bold();
            svg.text((x, y - 0.04 * side), font, &leap);
        }
        _ => {}
    }
}

/// Draws a treasure, a star, to fill a square of this `side`.
pub(super) fn treasure(svg: &mut Svg, (x, y): Point, side: f64, (fill, rim): (&str, &str)) {
    let corner = |at: i32| {
        let radius = side * if at % 2 == 0 { 0.46 } else { 0.235 };
        let angle = f64::from(at) * std::f64::consts::PI / 5.0;
        (x + radius * angle.sin(), y - radius * angle.cos())
    };
    svg.lines((0..10).map(corner), fill, (rim, side / 36.0));
}
