//! Answers and verdicts as text for a person.

use super::{Report, text_board};
use crate::board::problem::View;
use crate::error::counted;
use crate::{Answer, Route, Solvable, Square, Verdict};

/// Boards with a longer side are summed up, not drawn.
const MAX_DRAWN_SIDE: u32 = 30;
/// Longer routes are summed up, not listed.
pub(super) const MAX_LISTED_MOVES: u64 = 1000;
const LINE_WIDTH: usize = 96;
pub(super) const LEGS_LEFT_OUT: &str =
    "The route is too long to list here; --json gives every move.";

/// Whether text may use a terminal's colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Style {
    /// No escape codes.
    #[default]
    Plain,
    /// ANSI colours.
    Colour,
}

/// What a piece of text is for, as its ANSI code.
#[derive(Clone, Copy)]
pub(super) struct Ink(&'static str);

impl Ink {
    pub(super) const PLAIN: Self = Self("0");
    pub(super) const FAINT: Self = Self("2");
    pub(super) const STRONG: Self = Self("1");
    pub(super) const PIECE: Self = Self("1;36");
    pub(super) const TREASURE: Self = Self("1;33");
    /// For distances, in turn.
    pub(super) const RAINBOW: [Self; 6] =
        [Self("1;36"), Self("32"), Self("33"), Self("31"), Self("35"), Self("34")];
}

impl Style {
    pub(super) fn paint(self, ink: Ink, text: &str) -> String {
        match self {
            Self::Plain => text.into(),
            Self::Colour => format!("\x1b[{}m{text}\x1b[0m", ink.0),
        }
    }
}

impl Report<'_> {
    /// The puzzle as it was understood with the moves numbered on its board, the length and what is
    /// proven of it, the order, and each leg.
    pub fn text(&self, problem: &impl Solvable, style: Style) -> String {
        let (problem, route) = (problem.view(), self.answer.route());
        let mut parts = vec![problem.description()];
        match problem {
            View::Exercise(exercise) => parts.push(text_board::exercise(exercise, style)),
            _ if problem.board().files().max(problem.board().ranks()) > MAX_DRAWN_SIDE => {}
            View::Puzzle(puzzle) => parts.push(text_board::puzzle(puzzle, route, style)),
        }
        let mut result = style.paint(Ink::STRONG, &self.answer.summary());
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
            }
            Some(route) if route.moves() > 0 => {
                let order: Vec<Square> = route.order().collect();
                parts.extend(
                    (!order.is_empty()).then(|| format!("Order: {}", chain(&order, "=>", 7))),
                );
                let legs: Vec<_> =
                    route.legs().map(|leg| format!("  {}", chain(leg, "->", 4))).collect();
                parts.push(legs.join("\n"));
            }
            _ => {}
        }
        parts.join("\n\n") + "\n"
    }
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
        }
    }
}

/// Whether a line is the [summary](Answer::summary) of a route, which marks a text as our own.
pub(super) fn is_summary(line: &str) -> bool {
    line.contains(", proven shortest") || line.contains(", not proven:")
}

/// Whether a line of our own text has moves on it.
pub(super) fn lists_moves(line: &str) -> bool {
    line.contains("->") || line.split_whitespace().next().is_some_and(|word| word.ends_with('.'))
}

/// A route's squares, with a `*` where it takes a treasure; or an exercise's numbered moves.
pub(crate) fn move_words(route: &Route) -> Vec<String> {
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
    let (mut text, mut column) = (String::new(), indent);
    for square in squares {
        let mut item = square.to_string();
        if !text.is_empty() {
            item = format!(" {arrow} {item}");
        }
        if column + item.len() > LINE_WIDTH {
            (text, column) = (format!("{text}\n{:1$}", "", indent - 1), indent - 1);
        }
        column += item.len();
        text.extend(item.drain(..));
    }
    text
}

/// A route on one line, with a `*` where it takes a treasure: `a8 c7 e6*`; or for an exercise,
/// `1. Rb6 2. Rxe6`.
pub fn route_line(route: &Route) -> String {
    move_words(route).join(" ")
}

/// A verdict in a few sentences.
pub fn verdict_text(verdict: &Verdict) -> String {
    let moves = counted(verdict.moves, "move");
    let mut text = match (&verdict.fault, &verdict.best) {
        (Some(fault), Answer::Optimal(best)) => {
            format!(
                "Not a solution: {fault}.\nThe shortest route takes {}.",
                counted(best.moves(), "move")
            )
        }
        (Some(fault), Answer::Unreachable(why)) => {
            format!("Not a solution: {fault}.\nThere is none: {why}.")
        }
        (Some(fault), _) => format!("Not a solution: {fault}."),
        (None, best) if best.lower_bound() == Some(verdict.moves) => {
            format!("Correct: {moves}, and no route is shorter.")
        }
        (None, Answer::Optimal(best)) => {
            format!("Legal and complete in {moves}, but the shortest takes {}.", best.moves())
        }
        (None, Answer::Feasible { route, lower_bound }) => format!(
            "Legal and complete in {moves}. The optimum is not proven: it is between {lower_bound} and {}.",
            route.moves().min(verdict.moves)
        ),
        (None, _) => {
            format!("Legal and complete in {moves}. The time ran out before the optimum was found.")
        }
    };
    if let Some(slip) = verdict.slip {
        text += &format!("\nMove {}, {}, gave away the optimum: ", slip.number, slip.played);
        text += &slip.better.map_or("the puzzle was already solved.".into(), |better| {
            format!("{better} keeps it.")
        });
    }
    text + "\n"
}
