//! Answers and verdicts as text for a person.

use super::Report;
use crate::board::square::{file_name, rank_name};
use crate::error::counted;
use crate::{Answer, Board, End, Puzzle, Route, Square, Verdict};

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
    pub fn text(&self, puzzle: &Puzzle, style: Style) -> String {
        let route = self.answer.route();
        let mut parts = vec![puzzle.description()];
        if puzzle.board().files().max(puzzle.board().ranks()) <= MAX_DRAWN_SIDE {
            parts.push(board(puzzle, route, style));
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

impl Puzzle {
    /// The puzzle in a sentence.
    pub(crate) fn description(&self) -> String {
        let kind = match (self.is_ordered(), self.is_solid()) {
            (true, _) => "ordered treasure",
            (_, true) => "solid treasure",
            _ => "treasure",
        };
        let (piece, start, board) =
            (self.piece().title(), self.start(), self.board().description());
        let text =
            format!("{piece} from {start}, {}, {board}", counted(self.treasures().len(), kind));
        match self.end() {
            End::Any => text,
            End::Start => format!("{text}, returning to {start}"),
            End::At(square) => format!("{text}, ending on {square}"),
        }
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

/// The board, with each move's number on its square and a `*` on the move that takes a treasure.
fn board(puzzle: &Puzzle, route: Option<&Route>, style: Style) -> String {
    let (files, ranks) = (puzzle.board().files(), puzzle.board().ranks());
    let index = |square: Square| puzzle.board().index(square);
    let mut cells = vec![(Ink::FAINT, ".".to_owned()); (files * ranks) as usize];
    puzzle
        .board()
        .blocked()
        .iter()
        .for_each(|&square| cells[index(square)] = (Ink::PLAIN, "#".into()));
    puzzle
        .treasures()
        .iter()
        .for_each(|&square| cells[index(square)] = (Ink::TREASURE, "x".into()));
    cells[index(puzzle.start())] = (Ink::PIECE, puzzle.piece().letter().unwrap_or('S').into());
    for (route, (number, &square)) in
        route.iter().flat_map(|r| r.squares().iter().enumerate().skip(1).map(move |m| (r, m)))
    {
        let (ink, text) = &mut cells[index(square)];
        let label = format!("{number}{}", if route.collects(number) { "*" } else { "" });
        match text.as_str() {
            "." => (*ink, *text) = (Ink::PLAIN, label),
            "x" => *text = label,
            // A square may be visited dozens of times; the legs list them all.
            full if full.len() + label.len() > 8 => {
                *text = format!("{}+", full.trim_end_matches('+'))
            }
            _ => *text += &format!(",{label}"),
        }
    }

    // A column is as wide as its own cells need, and a `*` hangs into the gap after its number.
    let body = |text: &str| text.strip_suffix('*').unwrap_or(text).len();
    let width = |file: u32| {
        (0..ranks).map(|rank| body(&cells[index(Square::new(file, rank))].1)).fold(2, usize::max)
    };
    let widths: Vec<usize> = (0..files).map(width).collect();
    let line = |label: &str, cell: &dyn Fn(u32) -> (Ink, String)| {
        let mut line = style.paint(Ink::FAINT, &format!("{label:>2} "));
        for (file, width) in (0..files).zip(&widths) {
            let (ink, text) = cell(file);
            let hang = if text.ends_with('*') { "" } else { " " };
            line +=
                &format!("{:1$}{2}{hang}", "", 1 + width - body(&text), style.paint(ink, &text));
        }
        line.trim_end().to_owned()
    };
    let row =
        |rank: u32| line(&rank_name(rank), &|file| cells[index(Square::new(file, rank))].clone());
    let lines: Vec<String> = (0..ranks)
        .rev()
        .map(row)
        .chain([line("", &|file| (Ink::FAINT, file_name(file)))])
        .collect();
    lines.join("\n")
}

/// A board of cells of one width, with its ranks and files named by `names`.
pub(super) fn even_grid(
    board: &Board,
    style: Style,
    names: (impl Fn(u32) -> String, impl Fn(u32) -> String),
    cell: impl Fn(Square) -> (Ink, String),
) -> String {
    let (files, ranks): (Vec<_>, Vec<_>) =
        ((0..board.files()).map(names.0).collect(), (0..board.ranks()).map(names.1).collect());
    let cells: Vec<_> = board.squares().map(cell).collect();
    let width = cells.iter().map(|cell| &cell.1).chain(&files).map(String::len).max().unwrap_or(1);
    let margin = ranks.iter().map(String::len).max().unwrap_or(1) + 1;
    let line = |label: &str, cells: &[(Ink, String)]| {
        let cells = cells.iter().map(|(ink, text)| style.paint(*ink, &format!(" {text:>width$}")));
        style.paint(Ink::FAINT, &format!("{label:>margin$} ")) + &cells.collect::<String>()
    };
    let rows = cells.chunks(files.len()).zip(&ranks).rev().map(|(cells, rank)| line(rank, cells));
    let footer: Vec<_> = files.iter().map(|file| (Ink::FAINT, file.clone())).collect();
    rows.chain([line("", &footer)]).collect::<Vec<_>>().join("\n")
}

/// A route on one line, with a `*` where it takes a treasure: `a8 c7 e6*`.
pub fn route_line(route: &Route) -> String {
    let visits = route.squares().iter().enumerate();
    let names: Vec<_> = visits
        .map(|(at, square)| format!("{square}{}", if route.collects(at) { "*" } else { "" }))
        .collect();
    names.join(" ")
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
        text += &format!(
            "\nMove {}, {} -> {}, gave away the optimum: ",
            slip.number, slip.from, slip.to
        );
        text += &slip.better.map_or("the puzzle was already solved.".into(), |to| {
            format!("{} -> {to} keeps it.", slip.from)
        });
    }
    text + "\n"
}
