//! Reading a board drawn as text: spaced, packed, framed, ruled or saved from a spreadsheet, with
//! or without labels and a title. Where a grid could mean two things, it is refused.

pub(super) mod legend;
pub(super) mod lines;
mod rows;

use super::Draft;
use crate::error::counted;
use crate::{Board, End, Error, Result, Square};
use legend::{Cell, Legend};
use rows::Layout;

pub(super) fn read(text: &str, legend: &Legend) -> Result<Draft> {
    let layout = Layout::find(text, legend)?;
    let Shape { board, files_reversed, ranks_reversed } = Shape::of(&layout, legend)?;
    let mut draft = Draft { is_grid: true, ..Draft::default() };
    for (y, &(line, text)) in (0..).zip(&layout.rows) {
        for (x, (column, mark)) in (0..).zip(layout.row(text).cells) {
            let file = if files_reversed { board.files() - 1 - x } else { x };
            let square = Square::new(file, if ranks_reversed { y } else { board.ranks() - 1 - y });
            let second = |what: &str, first: Square| {
                let message = format!("the grid has two {what}, on {first} and {square}");
                Err(Error::invalid(message)
                    .at(line, column)
                    .with_help("keep one, or say what the other is with --legend"))
            };
            match (legend.meaning(mark).unwrap_or(Cell::Empty), draft.start, draft.end) {
                (Cell::Empty, ..) => {}
                (Cell::Treasure, ..) => draft.treasures.get_or_insert_default().push(square),
                (Cell::Blocked, ..) => draft.blocked.push(square),
                (Cell::Start(Some(piece)), Some(first), _) if draft.piece == Some(piece) => {
                    return second(&format!("{}s", piece.noun()), first);
                }
                (Cell::Start(_), Some(first), _) => return second("pieces", first),
                (Cell::Start(piece), ..) => (draft.start, draft.piece) = (Some(square), piece),
                (Cell::End, _, End::At(first)) => return second("ends", first),
                (Cell::End, ..) => draft.end = End::At(square),
            }
        }
    }
    draft.board = Some(board);
    Ok(draft)
}

/// A grid's size, and which way up it is.
struct Shape {
    board: Board,
    files_reversed: bool,
    ranks_reversed: bool,
}

impl Shape {
    /// Also checks that every mark is known, and that the rows agree with each other and the
    /// labels.
    fn of(layout: &Layout, legend: &Legend) -> Result<Self> {
        let (mut widths, mut labels) = (Vec::new(), Vec::new());
        for (y, &(line, text)) in layout.rows.iter().enumerate() {
            let row = layout.row(text);
            if let Some(&(column, mark)) =
                row.cells.iter().find(|c| c.1 != ' ' && legend.meaning(c.1).is_none())
            {
                return Err(unknown_mark(mark).at(line, column));
            }
            widths.push(row.cells.len());
            labels.extend(row.ranks.into_iter().map(|rank| (y, rank as usize, line)));
        }

        let (width, witness) = match &layout.files {
            Some((files, line)) => (files.columns.len(), format!("the labels on line {line} name")),
            None => {
                let mut sorted = widths.clone();
                sorted.sort_unstable();
                (sorted[sorted.len() / 2], "the other rows have".into())
            }
        };
        if let Some(y) = widths.iter().position(|&cells| cells != width) {
            let message =
                format!("this row has {}, but {witness} {width}", counted(widths[y], "square"));
            return Err(Error::invalid(message)
                .on_line(layout.rows[y].0)
                .with_help("give every row the same number of squares, with . for an empty one"));
        }

        // One side's labels alone say whether the board is seen from Black's side.
        let height = layout.rows.len();
        let files_reversed =
            layout.files.as_ref().filter(|_| width > 1).map(|files| files.0.reversed);
        let rises = labels
            .first()
            .filter(|_| height > 1)
            .map(|first| first.1 == first.0 && first.1 != height - 1 - first.0);
        let ranks_reversed = rises.or(files_reversed).unwrap_or(false);
        let rank_at = |y: usize| if ranks_reversed { y } else { height - 1 - y };
        if labels.iter().any(|label| label.1 != rank_at(label.0)) {
            let skips = labels
                .windows(2)
                .find(|pair| pair[0].1.abs_diff(pair[1].1) != pair[1].0 - pair[0].0);
            let (_, rank, line) = skips.map_or(labels[labels.len() - 1], |pair| pair[1]);
            let message = format!(
                "the rank label {} doesn't fit a grid of {}",
                rank + 1,
                counted(height, "row")
            );
            return Err(Error::invalid(message)
                .on_line(line)
                .with_help("look for a missing or repeated row; the ranks run in order from 1"));
        }
        let side = |cells: usize| u32::try_from(cells).unwrap_or(u32::MAX);
        let board = Board::new(side(width), side(height))
            .map_err(|error| error.on_line(layout.rows[0].0))?;
        Ok(Self { board, files_reversed: files_reversed.unwrap_or(ranks_reversed), ranks_reversed })
    }
}

fn unknown_mark(mark: char) -> Error {
    if mark == char::REPLACEMENT_CHARACTER {
        return Error::invalid("the grid has a character in an unknown encoding")
            .with_help("save the file as UTF-8");
    }
    Error::invalid(format!("the grid has an unknown character, {mark:?}")).with_help(format!(
        "say what it is, as in --legend '{}=treasure' (or blocked, empty, start, end); known marks \
         are N K Q R B for the piece, x for a treasure, # for a blocked square and . for an empty one",
        mark.escape_debug()
    ))
}
