//! A problem with its route, a trip, and a tour.

use super::arrows::{Role, Step};
use super::canvas::Canvas;
use super::words::stipulation;
use crate::board::problem::View;
use crate::format::route_line;
use crate::graph::Trip;
use crate::tour::{Outcome, Tour};
use crate::{Answer, Solvable};

/// The board with its pieces and treasures, the route as numbered arrows, and a caption. A board
/// with a side above 40 is drawn as a map, with the route as a line. It is turned for Black, and a
/// defender's moves are dashed.
pub fn route_svg(problem: &impl Solvable, answer: &Answer) -> String {
    let problem = problem.view();
    let captions = match (problem, answer) {
        (View::Exercise(exercise), Answer::Optimal(route)) if exercise.is_forced() => {
            let [turn, demand] = stipulation(exercise, route.moves());
            [format!("{turn} {demand}"), route_line(route)]
        }
        _ => [answer.summary(), problem.description()],
    };
    let mut canvas = Canvas::picture(problem, captions);
    canvas.problem(problem, answer.route());
    canvas.svg.finish()
}

/// The same without the answer.
pub fn problem_svg(problem: &impl Solvable) -> String {
    let problem = problem.view();
    let mut canvas = Canvas::picture(problem, [String::new(), problem.description()]);
    canvas.problem(problem, None);
    canvas.svg.finish()
}

/// A trip as its route; `None` on the infinite board, or if the path is too long to list.
pub fn trip_svg(trip: &Trip) -> Option<String> {
    trip.solved.as_ref().map(|(puzzle, answer)| route_svg(puzzle, answer))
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
            let onward = squares.iter().skip(1).chain(squares.first().filter(|_| tour.closed));
            let step = |(number, (&from, &to))| {
                let role = if number == squares.len() { Role::Prize } else { Role::Plain };
                Step { from, to, number: (number <= squares.len()).then_some(number), role }
            };
            let steps: Vec<_> = (2..).zip(squares.iter().zip(onward)).map(step).collect();
            canvas.moves(&steps, |_| false);
            if let Some(&first) = squares.first() {
                canvas.disc(canvas.centre(first), 1, Role::Prize);
            }
        } else {
            canvas.trail(squares, (canvas.cell / 10.0).max(0.2));
        }
    }
    canvas.svg.finish()
}
