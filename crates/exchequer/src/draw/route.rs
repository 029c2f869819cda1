//! A puzzle and its route.

use std::fmt::Write;

use rustc_hash::FxHashMap;

use super::pieces;
use super::svg::{BLUE, DARK_GOLD, Font, GOLD, INK, PAPER, Point, SOFT_INK, Svg};
use crate::board::square::file_name;
use crate::{Answer, End, Puzzle, Route, Square};

const LIGHT: &str = "#f3ecdc";
const DARK: &str = "#d3c3a0";
const WALL: &str = "#4a5560";
const MARGIN: f64 = 36.0;
/// Up to this side, squares are drawn and moves are numbered. Larger boards become a map.
const MAX_DETAILED_SIDE: u32 = 40;
/// The radius of a move's number, in squares.
const DISC: f64 = 0.18;
const MAP_SIDE: f64 = 1200.0;

/// The board with its piece and treasures, the route as numbered arrows, and a caption. A board
/// with a side above 40 is drawn as a map, with the route as a line.
pub fn route_svg(puzzle: &Puzzle, answer: &Answer) -> String {
    let (files, ranks) = (puzzle.board().files(), puzzle.board().ranks());
    let is_detailed = files.max(ranks) <= MAX_DETAILED_SIDE;
    let longest = f64::from(files.max(ranks));
    let cell =
        if is_detailed { (900.0 / longest).clamp(40.0, 64.0).floor() } else { MAP_SIDE / longest };
    let size = (cell * f64::from(files), cell * f64::from(ranks));
    let captions = [answer.summary(), puzzle.description()];
    let width =
        (size.0 + 2.0 * MARGIN).max(8.5 * captions[0].len().max(captions[1].len()) as f64 + MARGIN);
    let svg = Svg::new(width, size.1 + 2.0 * MARGIN + 44.0, &captions.join(". "));
    let mut picture =
        Picture { svg, puzzle, cell, corner: (((width - size.0) / 2.0).floor(), MARGIN - 12.0) };

    picture.svg.rectangle(picture.corner, size, LIGHT);
    if is_detailed {
        picture.squares();
    }
    picture.walls();
    picture.svg.frame(picture.corner, size, (SOFT_INK, 1.5));
    if is_detailed {
        picture.diagram(answer.route())
    } else {
        picture.map(answer.route())
    }
    let below = size.1 + 2.0 * MARGIN;
    picture.svg.text((width / 2.0, below), Font::new(16.0, INK).bold(), &captions[0]);
    picture.svg.text((width / 2.0, below + 22.0), Font::new(14.0, SOFT_INK), &captions[1]);
    picture.svg.finish()
}

struct Picture<'a> {
    svg: Svg,
    puzzle: &'a Puzzle,
    cell: f64,
    /// The board's top left.
    corner: Point,
}

impl Picture<'_> {
    fn centre(&self, square: Square) -> Point {
        let row = self.puzzle.board().ranks() - 1 - square.rank();
        (
            self.corner.0 + self.cell * (f64::from(square.file()) + 0.5),
            self.corner.1 + self.cell * (f64::from(row) + 0.5),
        )
    }

    fn squares(&mut self) {
        let (board, cell, label) = (self.puzzle.board(), self.cell, Font::new(14.0, SOFT_INK));
        for (file, rank) in
            (0..board.files()).flat_map(|file| (0..board.ranks()).map(move |rank| (file, rank)))
        {
            let (x, y) = self.centre(Square::new(file, rank));
            if (file + rank) % 2 == 0 {
                self.svg.rectangle((x - cell / 2.0, y - cell / 2.0), (cell, cell), DARK);
            }
            if file == 0 {
                self.svg.text((x - cell / 2.0 - 15.0, y), label, &(rank + 1).to_string());
            }
            if rank == 0 {
                self.svg.text((x, y + cell / 2.0 + 14.0), label, &file_name(file));
            }
        }
    }

    /// The blocked squares as one path. Where they are smaller than a pixel, a sample of them.
    fn walls(&mut self) {
        let blocked = self.puzzle.board().blocked();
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

    fn diagram(&mut self, route: Option<&Route>) {
        let (puzzle, cell) = (self.puzzle, self.cell);
        if let End::At(square) = puzzle.end() {
            let (x, y) = self.centre(square);
            self.svg.frame(
                (x - 0.45 * cell, y - 0.45 * cell),
                (0.9 * cell, 0.9 * cell),
                (INK, cell / 24.0),
            );
        }
        for centre in puzzle.wanted().map(|square| self.centre(square)).collect::<Vec<_>>() {
            pieces::treasure(&mut self.svg, centre, cell);
        }
        let start = self.centre(puzzle.start());
        pieces::piece(&mut self.svg, puzzle.piece(), start, cell);

        route.into_iter().for_each(|route| self.moves(route));
    }

    /// An arrow for each move, to a disc with its number. Visits to one square share it in a ring.
    fn moves(&mut self, route: &Route) {
        let (squares, cell) = (route.squares(), self.cell);
        let mut visits: FxHashMap<Square, (f64, f64)> = FxHashMap::default();
        squares.iter().for_each(|&square| visits.entry(square).or_default().1 += 1.0);
        let place = |(number, &square): (usize, &Square)| {
            let ((x, y), (seen, all)) = (self.centre(square), visits.entry(square).or_default());
            let angle = std::f64::consts::TAU * (*seen / *all + 0.375);
            let offset = if *all > 1.0 && number > 0 { 0.26 * cell } else { 0.0 };
            *seen += 1.0;
            (x + offset * angle.cos(), y + offset * angle.sin())
        };
        let points: Vec<Point> = squares.iter().enumerate().map(place).collect();
        points.windows(2).for_each(|ends| arrow(&mut self.svg, ends[0], ends[1], cell));
        for (number, &point) in points.iter().enumerate().skip(1) {
            let (fill, ink) = if route.collects(number) { (GOLD, INK) } else { (PAPER, BLUE) };
            let (size, rim) = (
                cell * if number < 100 { 0.23 } else { 0.17 },
                if fill == GOLD { fill } else { ink },
            );
            self.svg.circle(point, DISC * cell, fill, (rim, cell / 40.0));
            self.svg.text(point, Font::new(size, ink).bold(), &number.to_string());
        }
    }

    fn map(&mut self, route: Option<&Route>) {
        let radius = (90.0 / (self.puzzle.treasures().len() as f64).sqrt()).clamp(1.6, 6.0);
        let mut points: Vec<Point> = Vec::new();
        for point in
            route.iter().flat_map(|route| route.squares()).map(|&square| self.centre(square))
        {
            if points.last().is_none_or(|last| (last.0 - point.0).hypot(last.1 - point.1) >= 1.0) {
                points.push(point);
            }
        }
        self.svg.lines(points, "none", (BLUE, radius / 2.5));
        for &square in self.puzzle.treasures() {
            self.svg.circle(self.centre(square), radius, GOLD, (DARK_GOLD, radius / 5.0));
        }
        let start = self.centre(self.puzzle.start());
        pieces::piece(&mut self.svg, self.puzzle.piece(), start, 40.0);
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
