//! The boards of a few coins as a square, cube or hypercube, on a 16:9 slide.

use std::f64::consts::TAU;

use super::page::{Area, Style};
use super::svg::{Font, INK, PAPER, Point, Svg};
use crate::coins::{Cube, Rule};

const WIDTH: f64 = 1600.0;
const HEIGHT: f64 = 900.0;
const MARGIN: f64 = 60.0;
/// The middle of the figure.
const CENTRE: Point = (555.0, 495.0);
/// The words beside it.
const NOTES: Area = Area { x: 1110.0, y: 120.0, width: 440.0, height: 740.0 };
const NOTE: Style = Style::new(25.0);
const EDGE: &str = "#7b8794";
const STUCK: &str = "#c2255c";

/// How the corners that name one key look. Shape, lightness and the digit each tell them apart
/// without colour.
struct Look {
    fill: &'static str,
    ink: &'static str,
    /// A regular polygon's sides; 0 for a circle.
    sides: u32,
    /// The distance to its vertices, in radii.
    reach: f64,
    /// The angle of one of those, in turns.
    turn: f64,
}

const LOOKS: [Look; 4] = [
    Look { fill: "#fff3b0", ink: INK, sides: 0, reach: 1.0, turn: 0.0 },
    Look { fill: "#12407a", ink: PAPER, sides: 4, reach: 1.27, turn: 0.125 },
    Look { fill: "#f08c2e", ink: INK, sides: 4, reach: 1.33, turn: 0.0 },
    Look { fill: "#a5d8f3", ink: INK, sides: 6, reach: 1.12, turn: 0.0 },
];

/// A slide: each board as a corner, in the colour and shape of the key that it names, and each
/// flip as an edge. Beside it is the count that shows how many keys there is room for. Where there
/// is no strategy, the boards that can't reach a key are marked.
///
/// ```
/// use exchequer::coins::{Cube, Rule};
/// let svg = exchequer::draw::cube_svg(Cube::new(3, Rule::ExactlyOne)?);
/// assert!(svg.contains("can't reach 2"));
/// # Ok::<(), exchequer::Error>(())
/// ```
pub fn cube_svg(cube: Cube) -> String {
    let title = cube.title();
    let mut svg = Svg::new(WIDTH, HEIGHT, &title);
    svg.text((MARGIN, 55.0), Font::new(38.0, INK).bold().left(), &title);
    let figure = Figure::new(cube);
    figure.edges(&mut svg);
    figure.corners(&mut svg);
    figure.notes(&mut svg);
    svg.finish()
}

struct Figure {
    cube: Cube,
    colouring: Vec<u32>,
    radius: f64,
    /// The corner whose flips are picked out: one that is stuck, if any is.
    example: usize,
}

impl Figure {
    fn new(cube: Cube) -> Self {
        let radius = match cube.coins() {
            2 => 76.0,
            3 => 58.0,
            _ => 45.0,
        };
        let example = cube.gaps().first().map_or(0, |gap| gap.corner);
        Self { cube, colouring: cube.colouring(), radius, example }
    }

    /// The coins lead right, up, back and, in a hypercube, over to a second cube. The lengths keep
    /// each corner clear of the edges that pass it.
    fn place(&self, corner: usize) -> Point {
        let steps: &[Point] = match self.cube.coins() {
            2 => &[(520.0, 0.0), (0.0, -520.0)],
            3 => &[(480.0, 0.0), (0.0, -380.0), (300.0, -170.0)],
            _ => &[(260.0, 0.0), (0.0, -340.0), (100.0, -130.0), (540.0, 190.0)],
        };
        steps.iter().enumerate().fold(CENTRE, |(x, y), (place, step)| {
            let share = if corner >> place & 1 == 1 { 0.5 } else { -0.5 };
            (x + share * step.0, y + share * step.1)
        })
    }

    fn edges(&self, svg: &mut Svg) {
        let (picked, others): (Vec<_>, Vec<_>) =
            self.cube.edges().partition(|edge| [edge.from, edge.to].contains(&self.example));
        for (edges, (colour, width)) in [(&others, (EDGE, 3.5)), (&picked, (INK, 8.0))] {
            for edge in edges {
                // The edges between a hypercube's two cubes are dashed, so that those stand out.
                let dashes = if edge.from ^ edge.to == 8 { "14 9" } else { "none" };
                let ((x1, y1), (x2, y2)) = (self.place(edge.from), self.place(edge.to));
                svg.element(format_args!(
                    r#"<path d="M{x1:.1} {y1:.1}L{x2:.1} {y2:.1}" fill="none" stroke="{colour}" stroke-width="{width}" stroke-dasharray="{dashes}"/>"#
                ));
            }
        }
        for edge in picked {
            let (from, to) = (self.place(edge.from), self.place(edge.to));
            let middle = (from.0.midpoint(to.0), from.1.midpoint(to.1));
            let size = if self.cube.coins() == 4 { 19.0 } else { 25.0 };
            tag(svg, middle, size, INK, &format!("coin {}", edge.coin));
        }
    }

    fn corners(&self, svg: &mut Svg) {
        let radius = self.radius;
        for (corner, &key) in self.colouring.iter().enumerate() {
            let (x, y) = self.place(corner);
            let ink = shape(svg, (x, y), radius, key);
            let board = self.cube.board(corner);
            svg.text((x, y - 0.34 * radius), Font::new(0.7 * radius, ink).bold(), &key.to_string());
            svg.text((x, y + 0.27 * radius), Font::new(0.46 * radius, ink).bold(), &board);
            for key in self.cube.misses(corner) {
                let side = if y < CENTRE.1 { -1.0 } else { 1.0 };
                let at = (x, y + side * (LOOKS[2].reach * radius + 17.0));
                tag(svg, at, 23.0, STUCK, &format!("can't reach {key}"));
            }
        }
    }

    fn notes(&self, svg: &mut Svg) {
        let first = self.cube.rule().first_coin();
        let last = first + self.cube.coins() - 1;
        let mut area = NOTES;
        let legend = format!(
            "Each corner is a board, with coins {first} to {last} from the left. Each edge is a \
             flip. The colour, shape and number show the key that a board names:"
        );
        paragraph(svg, &mut area, NOTE.grey(), &legend);
        let row = area.take_top(100.0);
        for key in 0..self.cube.colours() {
            let at = (row.x + 34.0 + 92.0 * f64::from(key), row.y + 34.0);
            let ink = shape(svg, at, 28.0, key);
            svg.text(at, Font::new(30.0, ink).bold(), &key.to_string());
        }
        paragraph(svg, &mut area, NOTE, &self.example_words());
        for sentence in self.cube.argument() {
            paragraph(svg, &mut area, NOTE, &sentence);
        }
    }

    fn example_words(&self) -> String {
        let board = self.cube.board(self.example);
        let neighbours = self.cube.seen_from(self.example).filter(|&seen| seen != self.example);
        let mut keys = Vec::from_iter(neighbours.map(|seen| self.colouring[seen].to_string()));
        let last = keys.pop().unwrap_or_default();
        let ending = match (self.cube.rule(), self.cube.misses(self.example).first()) {
            (_, Some(key)) => format!(", but not to {key}"),
            (Rule::AtMostOne, _) => {
                format!("; with no flip, it names {}", self.colouring[self.example])
            }
            (Rule::ExactlyOne, _) => String::new(),
        };
        format!(
            "From {board}, the thick edges lead to keys {} and {last}{ending}.",
            keys.join(", ")
        )
    }
}

/// Draws a key's shape, and gives the ink to write on it with.
fn shape(svg: &mut Svg, (x, y): Point, radius: f64, key: u32) -> &'static str {
    let look = &LOOKS[key as usize];
    let vertex = |vertex: u32| {
        let (sin, cos) = (TAU * (look.turn + f64::from(vertex) / f64::from(look.sides))).sin_cos();
        (x + look.reach * radius * cos, y + look.reach * radius * sin)
    };
    match look.sides {
        0 => svg.circle((x, y), radius, look.fill, (INK, 2.5)),
        sides => svg.lines((0..sides).map(vertex), look.fill, (INK, 2.5)),
    }
    look.ink
}

/// A few words in a box, over whatever is there.
fn tag(svg: &mut Svg, (x, y): Point, size: f64, colour: &'static str, text: &str) {
    let (width, height) = (Style::new(size).bold().width(text) + 0.7 * size, 1.45 * size);
    let corner = (x - width / 2.0, y - height / 2.0);
    svg.rectangle(corner, (width, height), PAPER);
    svg.frame(corner, (width, height), (colour, 2.0));
    svg.text((x, y), Font::new(size, colour).bold(), text);
}

/// Writes a paragraph at the top of an area, and takes that much of it.
fn paragraph(svg: &mut Svg, area: &mut Area, style: Style, text: &str) {
    let block = style.wrap(text, area.width);
    block.write(svg, area.take_top(block.height()));
    area.take_top(20.0);
}
