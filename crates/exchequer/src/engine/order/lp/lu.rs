//! The basis of the simplex method as sparse triangular factors, with product-form updates.

/// Smaller numbers are rounding noise.
pub(super) const TINY: f64 = 1e-11;
/// A pivot is at least this share of the largest entry in its column.
const THRESHOLD: f64 = 0.1;

/// Sparse vectors laid end to end.
#[derive(Clone, Debug, Default)]
pub(super) struct Packed {
    ends: Vec<u32>,
    entries: Vec<(u32, f64)>,
}

impl Packed {
    pub(super) fn len(&self) -> usize {
        self.ends.len()
    }

    #[inline(always)]
    pub(super) fn get(&self, at: usize) -> &[(u32, f64)] {
        let start = if at == 0 { 0 } else { self.ends[at - 1] };
        &self.entries[start as usize..self.ends[at] as usize]
    }

    pub(super) fn push(&mut self, entries: impl IntoIterator<Item = (u32, f64)>) {
        self.entries.extend(entries);
        self.ends.push(self.entries.len() as u32);
    }

    pub(super) fn truncate(&mut self, len: usize) {
        self.ends.truncate(len);
        self.entries.truncate(self.ends.last().map_or(0, |&end| end as usize));
    }

    /// Becomes the transpose of `other`, whose indices are below `len`.
    pub(super) fn transpose_of(&mut self, other: &Self, len: usize) {
        self.ends.clear();
        self.ends.resize(len, 0);
        for &(index, _) in &other.entries {
            self.ends[index as usize] += 1;
        }
        let mut start = 0;
        for end in &mut self.ends {
            start += std::mem::replace(end, start);
        }
        self.entries.resize(other.entries.len(), (0, 0.0));
        for at in 0..other.len() {
            for &(index, value) in other.get(at) {
                let end = &mut self.ends[index as usize];
                self.entries[*end as usize] = (at as u32, value);
                *end += 1;
            }
        }
    }
}

/// Subtracts a multiple of a sparse vector from a dense one.
#[inline(always)]
fn subtract(dense: &mut [f64], times: f64, sparse: &[(u32, f64)]) {
    for &(at, value) in sparse {
        dense[at as usize] -= times * value;
    }
}

#[inline(always)]
pub(super) fn dot(dense: &[f64], sparse: &[(u32, f64)]) -> f64 {
    sparse.iter().map(|&(at, value)| dense[at as usize] * value).sum()
}

/// Factors of a square matrix. Factoring numbers each column by the row that it pivots on, so one
/// index serves both sides of a solve, which runs in place.
#[derive(Clone, Debug, Default)]
pub(super) struct Factors {
    /// The eliminations: multiples of row `lower_rows[k]` to take from other rows.
    lower: Packed,
    lower_rows: Vec<u32>,
    /// The pivots in order, as (row, 1 / pivot), and the rest of their rows and columns.
    pivots: Vec<(u32, f64)>,
    upper_rows: Packed,
    upper_columns: Packed,
    /// Columns swapped in since: (row, 1 / pivot), and the rest of the solved column.
    swaps: Vec<(u32, f64)>,
    swap_columns: Packed,
    active: Active,
}

impl Factors {
    /// Factors the matrix with these columns, and returns the row that each pivots on. Where the
    /// matrix is singular, a column gets `None`, and each spare row gets a unit column of -1.
    pub(super) fn factor<'a>(
        &mut self,
        columns: impl ExactSizeIterator<Item = &'a [(u32, f64)]>,
    ) -> Vec<Option<u32>> {
        let size = columns.len();
        self.lower.truncate(0);
        self.lower_rows.clear();
        self.pivots.clear();
        self.upper_rows.truncate(0);
        self.forget_swaps(0);
        self.active.load(columns);

        let mut row_of = vec![None; size];
        while let Some((row, column)) = self.active.choose_pivot() {
            let pivot = self.active.eliminate(row, column, &mut self.lower);
            if self.lower.len() > self.lower_rows.len() {
                self.lower_rows.push(row as u32);
            }
            self.upper_rows.push(self.active.rows[row].iter().copied());
            self.pivots.push((row as u32, 1.0 / pivot));
            row_of[column] = Some(row as u32);
        }
        for row in (0..size).filter(|&row| !self.active.row_done[row]) {
            self.pivots.push((row as u32, -1.0));
            self.upper_rows.push([]);
        }
        for (column, value) in &mut self.upper_rows.entries {
            (*column, *value) = row_of[*column as usize].map_or((0, 0.0), |row| (row, *value));
        }
        self.upper_columns.transpose_of(&self.upper_rows, size);
        for (step, _) in &mut self.upper_columns.entries {
            *step = self.pivots[*step as usize].0;
        }
        row_of
    }

    /// Replaces `x` by the solution of `B y = x`.
    pub(super) fn solve(&self, x: &mut [f64]) {
        for (k, &row) in self.lower_rows.iter().enumerate() {
            let value = x[row as usize];
            if value.abs() > TINY {
                subtract(x, value, self.lower.get(k));
            }
        }
        for &(row, inverse) in self.pivots.iter().rev() {
            Self::substitute(x, row, inverse, || self.upper_columns.get(row as usize));
        }
        for (k, &(row, inverse)) in self.swaps.iter().enumerate() {
            Self::substitute(x, row, inverse, || self.swap_columns.get(k));
        }
    }

    /// Replaces `x` by the solution of `Bᵀ y = x`.
    pub(super) fn solve_transposed(&self, x: &mut [f64]) {
        for (k, &(row, inverse)) in self.swaps.iter().enumerate().rev() {
            x[row as usize] = (x[row as usize] - dot(x, self.swap_columns.get(k))) * inverse;
        }
        for (k, &(row, inverse)) in self.pivots.iter().enumerate() {
            Self::substitute(x, row, inverse, || self.upper_rows.get(k));
        }
        for (k, &row) in self.lower_rows.iter().enumerate().rev() {
            x[row as usize] -= dot(x, self.lower.get(k));
        }
    }

    #[inline(always)]
    fn substitute<'a>(x: &mut [f64], row: u32, inverse: f64, rest: impl Fn() -> &'a [(u32, f64)]) {
        let value = x[row as usize];
        if value.abs() > TINY {
            x[row as usize] = value * inverse;
            subtract(x, value * inverse, rest());
        }
    }

    /// Swaps the column at `row` for one whose [solution](Self::solve) has these entries.
    pub(super) fn swap(&mut self, row: usize, pivot: f64, solved: &[(u32, f64)]) {
        self.swaps.push((row as u32, 1.0 / pivot));
        self.swap_columns.push(solved.iter().copied().filter(|&(at, _)| at as usize != row));
    }

    pub(super) fn swaps(&self) -> usize {
        self.swaps.len()
    }

    /// Goes back to the matrix as it was after this many swaps.
    pub(super) fn forget_swaps(&mut self, keep: usize) {
        self.swaps.truncate(keep);
        self.swap_columns.truncate(keep);
    }

    /// Whether the swaps have grown so long that factoring afresh would pay.
    pub(super) fn is_stale(&self) -> bool {
        let factors = self.pivots.len() + self.lower.entries.len() + self.upper_rows.entries.len();
        self.swaps.len() >= 100 || self.swap_columns.entries.len() > 3 * factors
    }
}

/// The part of the matrix that is not yet eliminated.
#[derive(Clone, Debug, Default)]
struct Active {
    rows: Vec<Vec<(u32, f64)>>,
    /// The rows that each column has had an entry in, some of which may be done.
    columns: Vec<Vec<u32>>,
    /// How many entries each column has left, or `DONE`.
    counts: Vec<u32>,
    row_done: Vec<bool>,
    /// Columns and rows that had one entry when last seen; pivoting on them makes no fill.
    single_columns: Vec<u32>,
    single_rows: Vec<u32>,
    /// The columns that were not done when last seen.
    waiting: Vec<u32>,
    /// For each column, 1 + its place in the row being updated, or 0.
    places: Vec<u32>,
}

const DONE: u32 = u32::MAX;

impl Active {
    fn load<'a>(&mut self, columns: impl ExactSizeIterator<Item = &'a [(u32, f64)]>) {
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
    }

    fn entries(&self, column: usize) -> impl Iterator<Item = (usize, f64)> {
        let live = self.columns[column].iter().filter(|&&row| !self.row_done[row as usize]);
        live.filter_map(move |&row| {
            let entry = self.rows[row as usize].iter().find(|entry| entry.0 as usize == column)?;
            Some((row as usize, entry.1))
        })
    }

    /// A singleton if there is one, or else the shortest stable row of the shortest column.
    fn choose_pivot(&mut self) -> Option<(usize, usize)> {
        loop {
            let column = if let Some(column) = self.single_columns.pop() {
                if self.counts[column as usize] != 1 {
                    continue;
                }
                column as usize
            } else if let Some(row) = self.single_rows.pop() {
                match self.rows[row as usize][..] {
                    [(column, value)] if !self.row_done[row as usize] && value.abs() > 0.01 => {
                        return Some((row as usize, column as usize));
                    }
                    _ => continue,
                }
            } else {
                self.waiting.retain(|&column| self.counts[column as usize] != DONE);
                *self.waiting.iter().min_by_key(|&&column| self.counts[column as usize])? as usize
            };
            let largest = self.entries(column).map(|(_, value)| value.abs()).fold(0.0, f64::max);
            let stable = self.entries(column).filter(|(_, v)| v.abs() >= THRESHOLD * largest);
            match stable.min_by_key(|&(row, _)| self.rows[row].len()) {
                Some((row, _)) if largest > 1e-8 => return Some((row, column)),
                _ => self.discard(column),
            }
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
    fn eliminate(&mut self, row: usize, column: usize, lower: &mut Packed) -> f64 {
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
