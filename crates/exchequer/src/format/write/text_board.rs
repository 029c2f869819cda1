//! Boards drawn in text.

use super::style::{Ink, Style};
use crate::board::army::bit_of;
use crate::board::square::{file_name, rank_name};
use crate::{Board, Exercise, Naming, Puzzle, Route, Square};

/// The board, with each move's number on its square and a `*` on the move that takes a treasure.
pub(super) fn puzzle(
    puzzle: &Puzzle,
    route: Option<&Route>,
    style: Style,
    naming: Naming,
) -> String {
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
    if let Some(start) = puzzle.start_of(route) {
        let mut label = String::from(puzzle.piece().letter().unwrap_or('S'));
        label.extend(route.is_some_and(|route| route.collects(0)).then_some('*'));
        cells[index(start)] = (Ink::PIECE, label);
    }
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
    let row = |rank: u32| {
        line(&naming.rank_label(rank), &|file| cells[index(Square::new(file, rank))].clone())
    };
    let lines: Vec<String> = (0..ranks)
        .rev()
        .map(row)
        .chain([line("", &|file| (Ink::FAINT, naming.file_label(file)))])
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

/// The position, with White's men in capitals, `x` for a star, and `*` after a marked man.
pub(super) fn exercise(exercise: &Exercise, style: Style) -> String {
    let position = exercise.position();
    let marked = exercise.turned(exercise.marked());
    even_grid(&Board::STANDARD, style, (file_name, rank_name), |square| {
        let letter = position.men().find(|man| man.0 == square).map(|man| man.1);
        match (letter, marked >> bit_of(square) & 1 == 1) {
            (Some(letter), true) => (Ink::TREASURE, format!("{letter}*")),
            (Some(letter), _) if letter.is_uppercase() => (Ink::PIECE, format!(" {letter}")),
            (Some(letter), _) => (Ink::STRONG, format!(" {letter}")),
            (None, true) => (Ink::TREASURE, " x".into()),
            (None, _) => (Ink::FAINT, " .".into()),
        }
    })
}
