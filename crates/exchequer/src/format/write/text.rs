//! Answers and verdicts as text for a person.

use super::forced::{self, ForcedWords, said};
use super::report::Report;
use super::style::{Ink, Style};
use super::text_board;
use crate::board::problem::View;
use crate::message::counted;
use crate::{Answer, Explanation, Naming, Route, Solvable, Square};

/// Boards with a longer side are summed up, not drawn.
const MAX_DRAWN_SIDE: u32 = 30;
/// Longer routes are summed up, not listed.
pub(super) const MAX_LISTED_MOVES: u64 = 1000;
const LINE_WIDTH: usize = 96;
pub(super) const LEGS_LEFT_OUT: &str =
    "The route is too long to list here; its JSON has every move.";

impl Report<'_> {
    /// The puzzle as it was understood with the moves numbered on its board, the length and what is
    /// proven of it, the order, and each leg.
    pub fn text(&self, problem: &impl Solvable, style: Style) -> String {
        let problem = problem.view();
        let route = self.answer.route();
        let naming =
            if matches!(problem, View::Puzzle(_)) { self.naming } else { Naming::default() };
        // A title is the user's text, which must not reach a terminal as escape codes.
        let title =
            self.title.map(|title| format!("Title: {}\n", title.replace(char::is_control, " ")));
        let mut parts = vec![title.unwrap_or_default() + &naming.renamed(&problem.description())];
        match problem {
            View::Exercise(exercise) => parts.push(text_board::exercise(exercise, style)),
            _ if problem.board().files().max(problem.board().ranks()) > MAX_DRAWN_SIDE => {}
            View::Puzzle(puzzle) => parts.push(text_board::puzzle(puzzle, route, style, naming)),
        }
        let mut result = style.paint(Ink::STRONG, &naming.renamed(&self.answer.summary()));
        match (self.counts, route) {
            (Some(Ok(counts)), Some(_)) => {
                let orders = counts.orders.iter().map(|orders| counted(orders, "order"));
                let numbers: Vec<_> = orders.chain([counted(&counts.routes, "route")]).collect();
                result += &format!("\n{} of that length", numbers.join(" and "));
            }
            (Some(Err(error)), Some(_)) => result += &format!("\nNot counted: {}", error.message()),
            _ => {}
        }
        parts.push(result);
        match route {
            Some(route) if route.moves() > MAX_LISTED_MOVES => parts.push(LEGS_LEFT_OUT.into()),
            Some(route) if route.moves() > 0 && route.is_line() => {
                let moves = move_words(route);
                let lines: Vec<_> =
                    moves.chunks(8).map(|moves| format!("  {}", moves.join(" "))).collect();
                parts.push(lines.join("\n"));
                parts.extend(route.forced.iter().map(|it| forced::keys_and_defences(route, it)));
            }
            Some(route) if route.moves() > 0 => {
                let name = |square: Square| naming.renamed(&square.to_string());
                let order: Vec<_> = route.order().map(name).collect();
                parts.extend(
                    (!order.is_empty()).then(|| format!("Order: {}", chain(&order, "=>", 7))),
                );
                let legs: Vec<_> = route
                    .legs()
                    .map(|leg| {
                        format!(
                            "  {}",
                            chain(&Vec::from_iter(leg.iter().copied().map(name)), "->", 4)
                        )
                    })
                    .collect();
                parts.push(legs.join("\n"));
            }
            Some(route) if matches!(problem, View::Puzzle(puzzle) if puzzle.has_free_start()) => {
                parts.push(format!("  {}", naming.renamed(&route_line(route))));
            }
            _ => {}
        }
        parts.extend(self.explanation.map(|explanation| match explanation {
            Ok(explanation) => reasons(explanation, naming, style),
            Err(error) => format!("Not explained: {}", error.message()),
        }));
        parts.join("\n\n") + "\n"
    }
}

/// A question, and under it a sentence to a line.
fn reasons(explanation: &Explanation, naming: Naming, style: Style) -> String {
    let question = if explanation.lower_bound().is_some() { "Why no fewer?" } else { "Why not?" };
    let lines = naming.renamed(&explanation.to_string()).replace('\n', "\n  ");
    format!("{}\n  {lines}", style.paint(Ink::STRONG, question))
}

impl Answer {
    /// The length and what is proven of it, in a line.
    pub(crate) fn summary(&self) -> String {
        match self {
            Self::Optimal(route) => format!("{}, proven shortest", counted(route.moves(), "move")),
            Self::Feasible { route, lower_bound } => {
                format!(
                    "{}, not proven: the shortest takes at least {lower_bound}",
                    counted(route.moves(), "move")
                )
            }
            Self::Unreachable(obstruction) => format!("No route: {obstruction}"),
            Self::Unknown => "Stopped before any route was found".into(),
            &Self::Undecided { lower_bound } => said(ForcedWords::Undecided { lower_bound }),
        }
    }
}

/// A route's squares, with a `*` where it takes a treasure; or an exercise's numbered moves.
fn move_words(route: &Route) -> Vec<String> {
    if let Some(forced) = &route.forced {
        return forced::line_words(route, forced);
    }
    if route.is_line() {
        return (1..)
            .zip(route.steps())
            .map(|(number, step): (u64, _)| format!("{number}. {step}"))
            .collect();
    }
    let visits = route.squares().iter().enumerate();
    visits
        .map(|(at, square)| format!("{square}{}", if route.collects(at) { "*" } else { "" }))
        .collect()
}

/// Squares with arrows between them, wrapped before an arrow.
pub(super) fn chain(squares: &[impl ToString], arrow: &str, indent: usize) -> String {
    let mut text = String::new();
    let mut column = indent;
    for square in squares {
        let mut item = square.to_string();
        if !text.is_empty() {
            item = format!(" {arrow} {item}");
        }
        if column + item.len() > LINE_WIDTH {
            column = indent - 1;
            text += &format!("\n{:column$}", "");
        }
        column += item.len();
        text += &item;
    }
    text
}

/// A route on one line, with a `*` where it takes a treasure: `a8 c7 e6*`; or for an exercise,
/// `1. Rb6 2. Rxe6`.
pub fn route_line(route: &Route) -> String {
    move_words(route).join(" ")
}
