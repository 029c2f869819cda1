//! Why no route is shorter: the groups and tolls of an explanation, on its board.

use super::canvas::Canvas;
use super::page::Style;
use super::svg::{BLUE, Font, INK, PAPER, Point};
use crate::board::problem::View;
use crate::message::messages;
use crate::solver::explain::telling::Link;
use crate::{Catalogue, English, Explanation, Message, Square};

messages! {
    enum Headline {
        NoRoute => "There is no route",
        AtLeast { moves: u64 } => "No route takes fewer than {moves#move}",
    }
}

/// A map's marks are sized as for squares of this side.
const MAP_UNIT: f64 = 40.0;
/// With more lines than this, their numbers would hide the board.
const MAX_LABELLED: usize = 24;
/// How far along its line a number may stand, the best place first.
const PLACES: [f64; 7] = [0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8];

/// The puzzle with what its explanation speaks of: ringed squares, tolls, and the legs that are short.
pub fn argument_svg(explanation: &Explanation) -> String {
    argument_svg_in(explanation, &English)
}

/// The same with its captions in a catalogue's language.
pub fn argument_svg_in(explanation: &Explanation, catalogue: &dyn Catalogue) -> String {
    let Explanation { puzzle, marks, .. } = explanation;
    let bound = explanation.lower_bound();
    let headline = bound.map_or(Headline::NoRoute, |moves| Headline::AtLeast { moves });
    let headline = Message::from(headline).translated(catalogue);
    let key = marks.key.as_ref().map(|key| key.translated(catalogue)).unwrap_or_default();
    let mut canvas = Canvas::chessboard(puzzle.board(), [headline, key]);
    marks.links.iter().for_each(|link| canvas.link(link));
    canvas.problem(View::Puzzle(puzzle), None);

    let unit = canvas.unit();
    for &square in &marks.rings {
        canvas.svg.circle(canvas.centre(square), 0.45 * unit, "none", (BLUE, unit / 18.0));
    }
    let mut taken: Vec<_> =
        puzzle.wanted().chain(puzzle.fixed_start()).map(|square| canvas.centre(square)).collect();
    for (square, text) in &marks.badges {
        taken.push(canvas.badge(*square, text));
    }
    if marks.links.len() <= MAX_LABELLED {
        for link in &marks.links {
            let place = canvas.link_label(link, &taken);
            taken.push(place);
        }
    }
    canvas.svg.finish()
}

impl Canvas<'_> {
    fn unit(&self) -> f64 {
        if self.is_detailed { self.cell } else { MAP_UNIT }
    }

    /// The point so far along a link. It bows a little, so that links in one row stay apart.
    fn along(&self, link: &Link, share: f64) -> Point {
        let (from, to) = (self.centre(link.ends.0), self.centre(link.ends.1));
        let (dx, dy) = (to.0 - from.0, to.1 - from.1);
        let is_adjacent = dx.hypot(dy) < 1.5 * self.unit();
        let bow = if is_adjacent { 1.6 } else { 0.4 } * share * (1.0 - share);
        (from.0 + share * dx - bow * dy, from.1 + share * dy + bow * dx)
    }

    fn link(&mut self, link: &Link) {
        let [from, middle, to] = [0.0, 0.5, 1.0].map(|share| self.along(link, share));
        let pull = (2.0 * middle.0 - (from.0 + to.0) / 2.0, 2.0 * middle.1 - (from.1 + to.1) / 2.0);
        let (width, dashes) = if link.is_dashed { (2.0, "6 5") } else { (3.0, "none") };
        self.svg.element(format_args!(
            r#"<path d="M{:.1} {:.1}Q{:.1} {:.1} {:.1} {:.1}" fill="none" stroke="{BLUE}" stroke-width="{width}" stroke-dasharray="{dashes}"/>"#,
            from.0, from.1, pull.0, pull.1, to.0, to.1,
        ));
    }

    /// Writes a link's number clear of the points that are `taken`, and says where.
    fn link_label(&mut self, link: &Link, taken: &[Point]) -> Point {
        let unit = self.unit();
        let room = |(x, y): Point| {
            taken.iter().map(|other| (other.0 - x).hypot(other.1 - y)).fold(0.55 * unit, f64::min)
        };
        let places = PLACES.map(|share| self.along(link, share));
        let roomier = |best, next| if room(next) > room(best) { next } else { best };
        let place = places.into_iter().fold(places[0], roomier);
        let size = 0.24 * unit;
        let radius = (0.55 * Style::new(size).bold().width(&link.label)).max(0.18 * unit);
        self.svg.circle(place, radius, PAPER, (BLUE, 1.5));
        self.svg.text(place, Font::new(size, BLUE).bold(), &link.label);
        place
    }

    /// Writes a number in a box at a square's top right, and says where.
    fn badge(&mut self, square: Square, text: &str) -> Point {
        let (unit, (x, y)) = (self.unit(), self.centre(square));
        let size = 0.27 * unit;
        let (width, height) = (Style::new(size).bold().width(text) + 0.16 * unit, 0.34 * unit);
        let corner = (x + 0.5 * unit - width, y - 0.5 * unit);
        let centre = (corner.0 + width / 2.0, corner.1 + height / 2.0);
        self.svg.rectangle(corner, (width, height), INK);
        self.svg.text(centre, Font::new(size, PAPER).bold(), text);
        centre
    }
}
