//! A board to draw on, with its labels and captions.

use std::fmt::Write;

use super::look::{Look, SCREEN};
use super::svg::{Font, INK, Point, SOFT_INK, Svg};
use crate::board::problem::View;
use crate::board::square::{file_name, rank_name};
use crate::{Board, Square};

const MARGIN: f64 = 36.0;
/// Up to this side, squares are drawn and numbered. Larger boards become a map.
const MAX_DETAILED_SIDE: u32 = 40;
const MAP_SIDE: f64 = 1200.0;
/// A longer trail is drawn in parts, since libxml2 refuses an attribute of 10 MB.
const MAX_TRAIL_STEPS: usize = 1000;
/// The side of a square in a bare diagram, and the room for its labels.
const DIAGRAM_CELL: f64 = 64.0;
const DIAGRAM_INSET: f64 = 38.0;

pub(super) struct Canvas<'a> {
    pub(super) svg: Svg,
    pub(super) board: &'a Board,
    pub(super) look: &'static Look,
    /// The side of a square.
    pub(super) cell: f64,
    pub(super) is_detailed: bool,
    /// Whether the board is seen from Black's side.
    is_turned: bool,
    /// The board's top left.
    corner: Point,
}

impl<'a> Canvas<'a> {
    /// A blank board, over a headline and a line of description.
    pub(super) fn new(board: &'a Board, captions: [String; 2]) -> Self {
        let longest = board.files().max(board.ranks());
        let is_detailed = longest <= MAX_DETAILED_SIDE;
        let longest = f64::from(longest);
        let cell = if is_detailed {
            (900.0 / longest).clamp(40.0, 64.0).floor()
        } else {
            MAP_SIDE / longest
        };
        let size = (cell * f64::from(board.files()), cell * f64::from(board.ranks()));
        let letters = captions[0].chars().count().max(captions[1].chars().count());
        let width = (size.0 + 2.0 * MARGIN).max(8.5 * letters as f64 + MARGIN);
        let corner = (((width - size.0) / 2.0).floor(), MARGIN - 12.0);
        let below = size.1 + 2.0 * MARGIN;
        let mut svg = Svg::new(width, below + 44.0, &captions.join(". "));

        svg.text((width / 2.0, below), Font::new(16.0, INK).bold(), &captions[0]);
        svg.text((width / 2.0, below + 22.0), Font::new(14.0, SOFT_INK), &captions[1]);
        Self { svg, board, look: &SCREEN, cell, is_detailed, is_turned: false, corner }.framed()
    }

    /// The same with its dark squares, labels and blocked squares.
    pub(super) fn chessboard(board: &'a Board, captions: [String; 2]) -> Self {
        Self::new(board, captions).chequered()
    }

    /// The same for a problem, seen from the side that moves.
    pub(super) fn picture(problem: View<'a>, captions: [String; 2]) -> Self {
        Self { is_turned: is_blacks(problem), ..Self::new(problem.board(), captions) }.chequered()
    }

    /// The same with no captions, to be placed on a page.
    pub(super) fn diagram(problem: View<'a>, look: &'static Look) -> Self {
        let (board, is_turned) = (problem.board(), is_blacks(problem));
        let svg = Svg::default();
        let cell = DIAGRAM_CELL;
        let corner = (DIAGRAM_INSET, 0.0);
        Self { svg, board, look, cell, is_detailed: true, is_turned, corner }.framed().chequered()
    }

    /// The size of a [diagram](Self::diagram), and how far in from its left the board begins.
    pub(super) fn extent(board: &Board) -> (Point, f64) {
        let side = |squares| DIAGRAM_CELL * f64::from(squares) + DIAGRAM_INSET;
        ((side(board.files()), side(board.ranks())), DIAGRAM_INSET)
    }

    fn size(&self) -> Point {
        (self.cell * f64::from(self.board.files()), self.cell * f64::from(self.board.ranks()))
    }

    fn framed(mut self) -> Self {
        self.svg.frame(self.corner, self.size(), (self.look.edge, self.look.label_size / 3.3));
        self.svg.rectangle(self.corner, self.size(), self.look.light);
        self
    }

    fn chequered(mut self) -> Self {
        if self.is_detailed {
            let dark =
                self.board.squares().filter(|square| (square.file() + square.rank()) % 2 == 0);
            dark.for_each(|square| self.fill(square, (1, 1), self.look.dark));
            self.label(file_name, rank_name);
        }
        self.walls();
        self
    }

    pub(super) fn centre(&self, square: Square) -> Point {
        let (column, row) = match self.is_turned {
            true => (self.board.files() - 1 - square.file(), square.rank()),
            false => (square.file(), self.board.ranks() - 1 - square.rank()),
        };
        let (column, row) = (f64::from(column), f64::from(row));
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
        let Look { label_size, edge, .. } = *self.look;
        let font = Font::new(label_size, edge);
        let gap = label_size / 2.0 + 8.0;
        let (left, below) = (self.corner.0 - gap, self.corner.1 + self.size().1 + gap);
        for file in 0..self.board.files() {
            let (x, _) = self.centre(Square::new(file, 0));
            self.svg.text((x, below), font, &file_label(file));
        }
        for rank in 0..self.board.ranks() {
            let (_, y) = self.centre(Square::new(0, rank));
            self.svg.text((left, y), font, &rank_label(rank));
        }
    }

    /// The blocked squares as one path. Where they are smaller than a pixel, a sample of them.
    pub(super) fn walls(&mut self) {
        let blocked = self.board.blocked();
        let mut path = String::new();
        let side = self.cell.max(0.5);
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
            self.svg.element(format_args!(r#"<path d="{path}" fill="{}"/>"#, self.look.wall));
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
        for first in (0..points.len()).step_by(MAX_TRAIL_STEPS) {
            let part = points[first..].iter().copied().take(MAX_TRAIL_STEPS + 1);
            self.svg.lines(part, "none", (self.look.arrow, width));
        }
    }
}

fn is_blacks(problem: View) -> bool {
    matches!(problem, View::Exercise(exercise) if exercise.is_mirrored())
}
