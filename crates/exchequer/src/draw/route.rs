//! A puzzle with its route, and a tour.

use super::canvas::Canvas;
use super::pieces;
use super::svg::{DARK_GOLD, GOLD, INK};
use crate::tour::{Outcome, Tour};
use crate::{Answer, End, Puzzle, Route};

/// The board with its piece and treasures, the route as numbered arrows, and a caption. A board
/// with a side above 40 is drawn as a map, with the route as a line.
pub fn route_svg(puzzle: &Puzzle, answer: &Answer) -> String {
    let mut canvas = Canvas::chessboard(puzzle.board(), [answer.summary(), puzzle.description()]);
    let (start, cell) = (canvas.centre(puzzle.start()), canvas.cell);
    let treasures: Vec<_> = puzzle.wanted().map(|square| canvas.centre(square)).collect();
    if !canvas.is_detailed {
        let radius = (90.0 / (treasures.len() as f64).sqrt()).clamp(1.6, 6.0);
        canvas.trail(answer.route().map_or(&[], Route::squares), radius / 2.5);
        treasures
            .into_iter()
            .for_each(|at| canvas.svg.circle(at, radius, GOLD, (DARK_GOLD, radius / 5.0)));
        pieces::piece(&mut canvas.svg, puzzle.piece(), start, 40.0);
        return canvas.svg.finish();
    }

    if let End::At(square) = puzzle.end() {
        let (x, y) = canvas.centre(square);
        canvas.svg.frame(
            (x - 0.45 * cell, y - 0.45 * cell),
            (0.9 * cell, 0.9 * cell),
            (INK, cell / 24.0),
        );
    }
    treasures.into_iter().for_each(|at| pieces::treasure(&mut canvas.svg, at, cell));
    pieces::piece(&mut canvas.svg, puzzle.piece(), start, cell);
    if let Some(route) = answer.route() {
        canvas.moves(route.squares(), |at| (at > 0).then(|| (at, route.collects(at))));
    }
    canvas.svg.finish()
}

/// The board with its squares numbered in the order of the tour, the first and last in gold. A
/// board with a side above 40 is drawn as a map, with the tour as a line.
pub fn tour_svg(tour: &Tour, outcome: &Outcome) -> String {
    let headline = if matches!(outcome, Outcome::Impossible(_)) {
        "No tour".into()
    } else {
        outcome.summary()
    };
    let mut canvas = Canvas::chessboard(&tour.board, [headline, tour.description()]);
    if let Outcome::Found(squares) = outcome {
        if canvas.is_detailed {
            let back = squares.first().filter(|_| tour.closed);
            let disc = |at: usize| {
                (at < squares.len()).then_some((at + 1, at == 0 || at + 1 == squares.len()))
            };
            canvas.moves(&squares.iter().chain(back).copied().collect::<Vec<_>>(), disc);
        } else {
            canvas.trail(squares, (canvas.cell / 10.0).max(0.2));
        }
    }
    canvas.svg.finish()
}
