//! A board to draw on, with its labels and captions.

use std::fmt::Write;

use rustc_hash::FxHashMap;

use super::svg::{BLUE, Font, GOLD, INK, PAPER, Point, SOFT_INK, Svg};
use crate::board::square::{file_name, rank_name};
use crate::{Board, Square};

const LIGHT: &str = "#f3ecdc";
const DARK: &str = "#d3c3a0";
const WALL: &str = "#4a5560";
const MARGIN: f64 = 36.0;
/// Up to this side, squares are drawn and numbered. Larger boards become a map.
const MAX_DETAILED_SIDE: u32 = 40;
const MAP_SIDE: f64 = 1200.0;
/// The radius of a move's number, in squares.
const DISC: f64 = 0.18;

pub(super) struct Canvas<'a> {
    pub(super) svg: Svg,
    board: &'a Board,
    /// The side of a square.
    pub(super) cell: f64,
    pub(super) is_detailed: bool,
    /// The board's top left.
    corner: Point,
}

impl<'a> Canvas<'a> {
    /// A blank board, over a headline and a line of description.
    pub(super) fn new(board: &'a Board, captions: [String; 2]) -> Self {
        let longest = board.files().max(board.ranks());
        let (is_detailed, longest) = (longest <= MAX_DETAILED_SIDE, f64::from(longest));
        let cell = if is_detailed {
            (900.0 / longest).clamp(40.0, 64.0).floor()
        } else {
            MAP_SIDE / longest
        };
        let size = (cell * f64::from(board.files()), cell * f64::from(board.ranks()));
        let width = (size.0 + 2.0 * MARGIN)
            .max(8.5 * captions[0].len().max(captions[1].len()) as f64 + MARGIN);
        let (corner, below) =
            ((((width - size.0) / 2.0).floor(), MARGIN - 12.0), size.1 + 2.0 * MARGIN);
        let mut svg = Svg::new(width, below + 44.0, &captions.join(". "));
        svg.frame(corner, size, (SOFT_INK, 3.0));
        svg.rectangle(corner, size, LIGHT);
        svg.text((width / 2.0, below), Font::new(16.0, INK).bold(), &captions[0]);
        svg.text((width / 2.0, below + 22.0), Font::new(14.0, SOFT_INK), &captions[1]);
        Self { svg, board, cell, is_detailed, corner }
    }

    /// The same with its dark squares, labels and blocked squares.
    pub(super) fn chessboard(board: &'a Board, captions: [String; 2]) -> Self {
        let mut canvas = Self::new(board, captions);
        if canvas.is_detailed {
            let dark = board.squares().filter(|square| (square.file() + square.rank()) % 2 == 0);
            dark.for_each(|square| canvas.fill(square, (1, 1), DARK));
            canvas.label(file_name, rank_name);
        }
        canvas.walls();
        canvas
    }

    pub(super) fn centre(&self, square: Square) -> Point {
        let (column, row) =
            (f64::from(square.file()), f64::from(self.board.ranks() - 1 - square.rank()));
        (self.corner.0 + self.cell * (column + 0.5), self.corner.1 + self.cell * (row + 0.5))
    }

    /// Paints so many files and ranks, from a square at their bottom left.
    pub(super) fn fill(&mut self, square: Square, (files, ranks): (u32, u32), colour: &str) {
        let ((x, y), size) =
            (self.centre(square), (self.cell * f64::from(files), self.cell * f64::from(ranks)));
        // Patches on a map overlap a little, or rounding would leave seams between them.
        let lap = if self.is_detailed { 0.0 } else { 0.2 };
        self.svg.rectangle(
            (x - self.cell / 2.0, y + self.cell / 2.0 - size.1),
            (size.0 + lap, size.1 + lap),
            colour,
        );
    }

    pub(super) fn label(
        &mut self,
        file_label: impl Fn(u32) -> String,
        rank_label: impl Fn(u32) -> String,
    ) {
        let (font, gap) = (Font::new(14.0, SOFT_INK), self.cell / 2.0 + 15.0);
        for file in 0..self.board.files() {
            let (x, y) = self.centre(Square::new(file, 0));
            self.svg.text((x, y + gap), font, &file_label(file));
        }
        for rank in 0..self.board.ranks() {
            let (x, y) = self.centre(Square::new(0, rank));
            self.svg.text((x - gap, y), font, &rank_label(rank));
        }
    }

    /// The blocked squares as one path. Where they are smaller than a pixel, a sample of them.
    pub(super) fn walls(&mut self) {
        let blocked = self.board.blocked();
        let (mut path, side) = (String::new(), self.cell.max(0.5));
        for &square in blocked.iter().step_by(1 + blocked.len() / 100_000) {
            let (x, y) = self.centre(square);
            let _ = write!(
                path,
                "M{:.1} {:.1}h{side:.1}v{side:.1}h-{side:.1}z",
                x - side / 2.0,
                y - side / 2.0
            );
        }
        if !path.is_empty() {
            self.svg.element(format_args!(r#"<path d="{path}" fill="{WALL}"/>"#));
        }
    }

    /// An arrow for each move, to a disc with what `disc` gives for that place on the route: its
    /// number, if it has one, and whether it is gold. Visits to one square share it in a ring.
    pub(super) fn moves(
        &mut self,
        squares: &[Square],
        disc: impl Fn(usize) -> Option<(usize, bool)>,
    ) {
        let (cell, mut visits) = (self.cell, FxHashMap::<Square, (f64, f64)>::default());
        squares.iter().for_each(|&square| visits.entry(square).or_default().1 += 1.0);
        let place = |(at, &square): (usize, &Square)| {
            let ((x, y), (seen, all)) = (self.centre(square), visits.entry(square).or_default());
            let angle = std::f64::consts::TAU * (*seen / *all + 0.375);
            let offset = if *all > 1.0 && at > 0 && disc(at).is_some() { 0.26 * cell } else { 0.0 };
            *seen += 1.0;
            (x + offset * angle.cos(), y + offset * angle.sin())
        };
        let points: Vec<Point> = squares.iter().enumerate().map(place).collect();
        points.windows(2).for_each(|ends| arrow(&mut self.svg, ends[0], ends[1], cell));
        for (point, (number, is_gold)) in
            points.iter().enumerate().filter_map(|(at, &point)| Some((point, disc(at)?)))
        {
            let (fill, rim, ink) = if is_gold { (GOLD, GOLD, INK) } else { (PAPER, BLUE, BLUE) };
            let size = cell * (0.5 / number.to_string().len() as f64).min(0.23);
            self.svg.circle(point, DISC * cell, fill, (rim, cell / 40.0));
            self.svg.text(point, Font::new(size, ink).bold(), &number.to_string());
        }
    }

    /// A route as one line of this width, without the bends that are too small to see.
    pub(super) fn trail(&mut self, squares: &[Square], width: f64) {
        let mut points: Vec<Point> = Vec::new();
        for point in squares.iter().map(|&square| self.centre(square)) {
            if points.last().is_none_or(|last| (last.0 - point.0).hypot(last.1 - point.1) >= 2.0) {
                points.push(point);
            }
        }
        self.svg.lines(points, "none", (BLUE, width));
    }
}

/// An arrow from the rim of one disc to the rim of another.
fn arrow(svg: &mut Svg, from: Point, to: Point, cell: f64) {
    let length = (to.0 - from.0).hypot(to.1 - from.1);
    let (dx, dy) = (cell * (to.0 - from.0) / length, cell * (to.1 - from.1) / length);
    let moved = |(x, y): Point, along: f64, aside: f64| {
        (x + along * dx - aside * dy, y + along * dy + aside * dx)
    };
    let tip = moved(to, -DISC - 0.03, 0.0);
    svg.lines([moved(from, DISC + 0.02, 0.0), moved(tip, -0.15, 0.0)], "none", (BLUE, cell / 28.0));
    svg.lines([tip, moved(tip, -0.2, 0.075), moved(tip, -0.2, -0.075)], BLUE, (BLUE, 1.0));
}
