//! Gaussian elimination with Markowitz pivoting: pivots in short rows and columns make little
//! fill-in. Only the shortest column is searched, for the shortest row that passes a threshold.
//!
//! Source: OR-Tools, `ortools/glop/markowitz.h`.

use super::sparse::{Packed, TINY};

/// A pivot is at least this share of the largest entry in its column. A larger share is more
/// stable, and makes more fill-in.
const THRESHOLD: f64 = 0.1;
/// A row singleton skips that test, so it must be at least this large.
const MIN_SINGLETON: f64 = 0.01;
/// A column with no entry above this depends on those before it.
const SINGULAR: f64 = 1e-8;

/// The part of the matrix that is not yet eliminated.
#[derive(Clone, Debug, Default)]
pub(super) struct ActiveSubmatrix {
    pub(super) rows: Vec<Vec<(u32, f64)>>,
    /// The rows that each column has had an entry in, some of which may be done.
    columns: Vec<Vec<u32>>,
    /// How many entries each column has left, or `DONE`.
    counts: Vec<u32>,
    pub(super) row_done: Vec<bool>,
    /// Columns and rows that had one entry when last seen; pivoting on them makes no fill.
    single_columns: Vec<u32>,
    single_rows: Vec<u32>,
    /// The columns that were not done when last seen.
    waiting: Vec<u32>,
    /// Those of them that had the fewest entries, and how many.
    shortest: Vec<u32>,
    least_count: u32,
    /// For each column, 1 + its place in the row being updated, or 0.
    places: Vec<u32>,
}

const DONE: u32 = u32::MAX;

impl ActiveSubmatrix {
    pub(super) fn load<'a>(&mut self, columns: impl ExactSizeIterator<Item = &'a [(u32, f64)]>) {
        let size = columns.len();
        self.rows.resize_with(size.max(self.rows.len()), Vec::new);
        self.columns.resize_with(size.max(self.columns.len()), Vec::new);
        self.rows.iter_mut().for_each(Vec::clear);
        self.counts.clear();
        for (column, entries) in columns.enumerate() {
            self.columns[column].clear();
            self.columns[column].extend(entries.iter().map(|&(row, _)| row));
            self.counts.push(entries.len() as u32);
            for &(row, value) in entries {
                self.rows[row as usize].push((column as u32, value));
            }
        }
        let all = 0..size as u32;
        self.row_done = vec![false; size];
        self.places = vec![0; size];
        self.single_columns = all.clone().filter(|&c| self.counts[c as usize] == 1).collect();
        self.single_rows = all.clone().filter(|&r| self.rows[r as usize].len() == 1).collect();
        self.waiting = all.collect();
        self.shortest.clear();
    }

    fn entries(&self, column: usize) -> impl Iterator<Item = (usize, f64)> {
        let live = self.columns[column].iter().filter(|&&row| !self.row_done[row as usize]);
        live.filter_map(move |&row| {
            let entry = self.rows[row as usize].iter().find(|entry| entry.0 as usize == column)?;
            Some((row as usize, entry.1))
        })
    }

    /// A singleton if there is one, or else the shortest stable row of the shortest column.
    pub(super) fn choose_pivot(&mut self) -> Option<(usize, usize)> {
        loop {
            let column = if let Some(column) = self.single_columns.pop() {
                if self.counts[column as usize] != 1 {
                    continue;
                }
                column as usize
            } else if let Some(row) = self.single_rows.pop() {
                match self.rows[row as usize][..] {
                    [(column, value)]
                        if !self.row_done[row as usize] && value.abs() > MIN_SINGLETON =>
                    {
                        return Some((row as usize, column as usize));
                    }
                    _ => continue,
                }
            } else {
                self.shortest_column()?
            };
            let largest = self.entries(column).map(|(_, value)| value.abs()).fold(0.0, f64::max);
            let stable = self.entries(column).filter(|(_, v)| v.abs() >= THRESHOLD * largest);
            match stable.min_by_key(|&(row, _)| self.rows[row].len()) {
                Some((row, _)) if largest > SINGULAR => return Some((row, column)),
                _ => self.discard(column),
            }
        }
    }

    /// A column with the fewest entries, or nearly. One pass lists all that tie, and those serve
    /// for as long as they have not grown.
    fn shortest_column(&mut self) -> Option<usize> {
        loop {
            while let Some(column) = self.shortest.pop() {
                if self.counts[column as usize] <= self.least_count {
                    return Some(column as usize);
                }
            }
            let count = |column: &u32| self.counts[*column as usize];
            self.waiting.retain(|column| count(column) != DONE);
            self.least_count = self.waiting.iter().map(count).min()?;
            self.shortest.extend(self.waiting.iter().filter(|c| count(c) == self.least_count));
        }
    }

    /// Drops a column that depends on those before it.
    fn discard(&mut self, column: usize) {
        self.counts[column] = DONE;
        for &row in &self.columns[column] {
            self.rows[row as usize].retain(|entry| entry.0 as usize != column);
        }
    }

    fn take(row: &mut Vec<(u32, f64)>, column: usize) -> f64 {
        let place = row.iter().position(|entry| entry.0 as usize == column);
        place.map_or(0.0, |place| row.swap_remove(place).1)
    }

    /// Clears the column with this row, adds any multipliers to `lower`, and returns the pivot.
    pub(super) fn eliminate(&mut self, row: usize, column: usize, lower: &mut Packed) -> f64 {
        let mut pivot_row = std::mem::take(&mut self.rows[row]);
        let pivot = Self::take(&mut pivot_row, column);
        self.row_done[row] = true;
        self.counts[column] = DONE;
        let before = lower.entries.len();
        for k in 0..self.columns[column].len() {
            let other = self.columns[column][k];
            if self.row_done[other as usize] {
                continue;
            }
            let target = &mut self.rows[other as usize];
            let times = Self::take(target, column) / pivot;
            if times.abs() > TINY {
                lower.entries.push((other, times));
                if !pivot_row.is_empty() {
                    self.update(other, times, &pivot_row);
                }
            }
            if self.rows[other as usize].len() == 1 {
                self.single_rows.push(other);
            }
        }
        if lower.entries.len() > before {
            lower.push([]);
        }
        for &(column, _) in &pivot_row {
            self.counts[column as usize] -= 1;
            if self.counts[column as usize] == 1 {
                self.single_columns.push(column);
            }
        }
        self.rows[row] = pivot_row;
        pivot
    }

    /// Takes a multiple of the pivot's row from another.
    fn update(&mut self, row: u32, times: f64, pivot_row: &[(u32, f64)]) {
        let target = &mut self.rows[row as usize];
        for (place, &(column, _)) in target.iter().enumerate() {
            self.places[column as usize] = place as u32 + 1;
        }
        for &(column, value) in pivot_row {
            if let Some(place) = self.places[column as usize].checked_sub(1) {
                target[place as usize].1 -= times * value;
            } else {
                target.push((column, -times * value));
                self.columns[column as usize].push(row);
                self.counts[column as usize] += 1;
            }
        }
        target.retain(|&(column, value)| {
            self.places[column as usize] = 0;
            let cancelled = value.abs() <= TINY;
            if cancelled {
                self.columns[column as usize].retain(|&other| other != row);
                self.counts[column as usize] -= 1;
            }
            !cancelled
        });
    }
}
