//! Telling a numbered board from the labels and margins around it.
//!
//! Labels count from 0 or 1, as a king's tour may along an edge. But the numbers of labels are also
//! on the board, and those of a tour are not repeated.

use super::rows::{Cell, Row, Rows};
use crate::error::errors;
use crate::{Board, Error, Result, Square};

errors! {
    enum TableError {
        Ragged { cells: usize, most: usize } => Invalid(
            "this row has {cells#cell}, and another has {most}",
            "give each row the same number, with # on a blocked square",
        ),
    }
}

/// The cells of a board, in rows of one length from the top.
pub(super) struct Table {
    rows: Vec<Row>,
}

impl Table {
    /// Our own text always has labels. Empty lines of cells at an edge are a margin, unless the board
    /// that is `wanted` has room for them.
    pub(super) fn new(
        Rows { rows, letters }: Rows,
        is_ours: bool,
        wanted: Option<&Board>,
    ) -> Result<Self> {
        let mut table = Self { rows };
        if wanted.is_none_or(|board| board.ranks() as usize != table.rows.len()) {
            table.trim_rows();
        }
        table.drop_size();
        let files = letters.as_ref().map(Vec::len).or_else(|| table.drop_file_numbers(is_ours));
        table.even_out()?;
        if wanted.is_none_or(|board| board.files() as usize != table.width()) {
            table.trim_columns();
        }
        let ranks = table.drop_rank_numbers(files);
        // A chessboard's labels also say which way round it is.
        if let Some(letters) = letters {
            if letters.is_sorted_by(|left, right| left > right) {
                table.rows.iter_mut().for_each(|row| row.cells.reverse());
            }
            if ranks.is_some_and(|ranks| ranks.is_sorted()) {
                table.rows.reverse();
            }
        }
        Ok(table)
    }

    pub(super) fn board(&self) -> Result<Board> {
        Board::new(self.width() as u32, self.rows.len() as u32)
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = (Square, Cell)> {
        (0..).zip(self.rows.iter().rev()).flat_map(|(rank, row)| {
            (0..).zip(&row.cells).map(move |(file, &cell)| (Square::new(file, rank), cell))
        })
    }

    fn width(&self) -> usize {
        self.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)
    }

    /// Whether each of these numbers, but for 0, is in the table twice.
    fn repeats(&self, numbers: &[u64]) -> bool {
        let most = numbers.iter().copied().max().unwrap_or(0);
        let mut counts = vec![0u32; most as usize + 1];
        let all = self.rows.iter().flat_map(|row| &row.cells).filter_map(|cell| cell.number());
        all.filter(|&number| number <= most).for_each(|number| counts[number as usize] += 1);
        numbers.iter().all(|&number| number == 0 || counts[number as usize] > 1)
    }

    fn trim_rows(&mut self) {
        let is_empty = |row: &Row| row.cells.iter().all(|&cell| cell == Cell::Empty);
        while self.rows.pop_if(|row| is_empty(row)).is_some() {}
        self.rows.drain(..self.rows.iter().take_while(|row| is_empty(row)).count());
    }

    fn trim_columns(&mut self) {
        let is_filled =
            |&column: &usize| self.rows.iter().any(|row| row.cells[column] != Cell::Empty);
        let first = (0..self.width()).find(is_filled).unwrap_or(0);
        let end = (0..self.width()).rfind(is_filled).map_or(0, |last| last + 1);
        for row in &mut self.rows {
            row.cells.truncate(end);
            row.cells.drain(..first);
        }
    }

    /// Drops a first line that gives the size, as in a contest's format.
    fn drop_size(&mut self) {
        let (width, height) = (self.width() as u64, self.rows.len() as u64 - 1);
        let sizes = [vec![height], vec![width, height], vec![height, width]];
        let is_size = |first: Vec<u64>| {
            sizes.contains(&first) && (first.len() as u64) < width && self.repeats(&first)
        };
        if numbers(self.rows[0].cells.iter().copied()).is_some_and(is_size) {
            self.rows.remove(0);
        }
    }

    /// Drops the rows that number the files, and says how many files there are.
    fn drop_file_numbers(&mut self, has_footer: bool) -> Option<usize> {
        let mut files = None;
        for is_last in [true, false] {
            let place = if is_last { self.rows.len() - 1 } else { 0 };
            let cells = self.rows[place].cells.iter().copied();
            let labels = numbers(cells.filter(|&cell| cell != Cell::Empty));
            if let Some(labels) = labels.filter(|labels| self.rows.len() > 1 && counts(labels))
                && files.is_none_or(|files| files == labels.len())
                && (has_footer && is_last || labels.len() > 1 && self.repeats(&labels))
            {
                files = Some(labels.len());
                self.rows.remove(place);
            }
        }
        files
    }

    /// Drops the columns that number the ranks, and gives their numbers from the top.
    fn drop_rank_numbers(&mut self, files: Option<usize>) -> Option<Vec<u64>> {
        let mut ranks = None;
        for is_last in [false, true] {
            let width = self.width();
            if width <= files.unwrap_or(1) {
                break;
            }
            let place = if is_last { width - 1 } else { 0 };
            let labels = numbers(self.rows.iter().map(|row| row.cells[place]));
            if let Some(labels) = labels.filter(|labels| counts(labels))
                && (files.is_some() && !is_last || labels.len() > 1 && self.repeats(&labels))
            {
                self.rows.iter_mut().for_each(|row| _ = row.cells.remove(place));
                ranks = Some(labels);
            }
        }
        ranks
    }

    /// Gives short rows their empty cells: at the end if delimiters part them, and otherwise where
    /// their columns line up with those of the others.
    fn even_out(&mut self) -> Result<()> {
        let most = self.width();
        let is_short = |row: &&Row| row.cells.len() < most && row.spans.is_some();
        if let Some(short) = self.rows.iter().find(is_short) {
            let (line, cells) = (short.line, short.cells.len());
            if !self.align(1) && !self.align(0) {
                return Err(Error::from(TableError::Ragged { cells, most }).on_line(line));
            }
        }
        let most = self.width();
        self.rows.iter_mut().for_each(|row| row.cells.resize(most, Cell::Empty));
        Ok(())
    }

    /// Puts the cells in columns by their left (0) or right (1) edges, if no two columns overlap.
    fn align(&mut self, edge: usize) -> bool {
        let all = self.rows.iter().filter_map(|row| row.spans.as_ref()).flatten();
        let mut columns = Vec::from_iter(all.copied());
        // Of the cells with one edge, the widest is kept.
        columns.sort_unstable_by_key(|span| (span[edge], std::cmp::Reverse(span[1] - span[0])));
        columns.dedup_by_key(|span| span[edge]);
        if columns.windows(2).any(|pair| pair[0][1] >= pair[1][0]) {
            return false;
        }
        for row in &mut self.rows {
            let Some(spans) = &row.spans else { continue };
            let mut cells = Vec::new();
            for (span, &cell) in spans.iter().zip(&row.cells) {
                cells.resize(
                    columns.partition_point(|column| column[edge] < span[edge]),
                    Cell::Empty,
                );
                cells.push(cell);
            }
            row.cells = cells;
        }
        true
    }
}

/// The numbers of some cells, if each has one.
fn numbers(cells: impl Iterator<Item = Cell>) -> Option<Vec<u64>> {
    cells.map(Cell::number).collect()
}

/// Whether numbers count up from 0 or 1, or down to it.
fn counts(numbers: &[u64]) -> bool {
    let Some(&least) = numbers.iter().min().filter(|&&least| least <= 1) else { return false };
    let all = least..least + numbers.len() as u64;
    numbers.iter().copied().eq(all.clone()) || numbers.iter().copied().eq(all.rev())
}
