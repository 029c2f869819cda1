//! The basis `B` as sparse LU factors, with product-form updates. FTRAN solves `B y = x`, and BTRAN
//! solves `Bᵀ y = x`.
//!
//! Source: HiGHS, `HFactor.h`.

use super::markowitz::ActiveSubmatrix;
use super::sparse::{Packed, Pair, TINY, dot, subtract, subtract_pair};

/// The basis is factored afresh after this many updates, or once they hold so many times the
/// entries of the factors. Sooner costs more factoring, and later makes every solve slower.
const MAX_UPDATES: usize = 100;
const MAX_ETA_GROWTH: usize = 4;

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
    /// The eta file, of the updates since: (row, 1 / pivot), and the rest of the solved column.
    eta_pivots: Vec<(u32, f64)>,
    eta_columns: Packed,
    active: ActiveSubmatrix,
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
        self.forget_updates(0);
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

    /// FTRAN: replaces `x` by the solution of `B y = x`.
    pub(super) fn ftran(&self, x: &mut [f64]) {
        for (k, &row) in self.lower_rows.iter().enumerate() {
            let value = x[row as usize];
            if value.abs() > TINY {
                subtract(x, value, self.lower.get(k));
            }
        }
        for &(row, inverse) in self.pivots.iter().rev() {
            Self::substitute(x, row, inverse, || self.upper_columns.get(row as usize));
        }
        for (k, &(row, inverse)) in self.eta_pivots.iter().enumerate() {
            Self::substitute(x, row, inverse, || self.eta_columns.get(k));
        }
    }

    /// [FTRAN](Self::ftran) for two vectors at once, which costs little more than for one.
    pub(super) fn ftran_pair(&self, x: &mut [Pair]) {
        #[inline(always)]
        fn substitute(x: &mut [Pair], row: u32, inverse: f64, rest: &Packed, at: usize) {
            let [one, other] = x[row as usize];
            if one.abs() + other.abs() > TINY {
                x[row as usize] = [one * inverse, other * inverse];
                subtract_pair(x, x[row as usize], rest.get(at));
            }
        }
        for (k, &row) in self.lower_rows.iter().enumerate() {
            substitute(x, row, 1.0, &self.lower, k);
        }
        for &(row, inverse) in self.pivots.iter().rev() {
            substitute(x, row, inverse, &self.upper_columns, row as usize);
        }
        for (k, &(row, inverse)) in self.eta_pivots.iter().enumerate() {
            substitute(x, row, inverse, &self.eta_columns, k);
        }
    }

    /// BTRAN: replaces `x` by the solution of `Bᵀ y = x`.
    pub(super) fn btran(&self, x: &mut [f64]) {
        for (k, &(row, inverse)) in self.eta_pivots.iter().enumerate().rev() {
            x[row as usize] = (x[row as usize] - dot(x, self.eta_columns.get(k))) * inverse;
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

    /// Swaps the column at `row` for one whose [FTRAN](Self::ftran) has these entries.
    pub(super) fn update(&mut self, row: usize, pivot: f64, solved: &[(u32, f64)]) {
        debug_assert!(pivot != 0.0, "the new basis would be singular");
        self.eta_pivots.push((row as u32, 1.0 / pivot));
        self.eta_columns.push(solved.iter().copied().filter(|&(at, _)| at as usize != row));
    }

    pub(super) fn updates(&self) -> usize {
        self.eta_pivots.len()
    }

    /// Goes back to the matrix as it was after this many updates.
    pub(super) fn forget_updates(&mut self, keep: usize) {
        self.eta_pivots.truncate(keep);
        self.eta_columns.truncate(keep);
    }

    /// Whether the eta file has grown so long that factoring afresh would pay.
    pub(super) fn is_stale(&self) -> bool {
        let factors = self.pivots.len() + self.lower.entries.len() + self.upper_rows.entries.len();
        self.eta_pivots.len() >= MAX_UPDATES
            || self.eta_columns.entries.len() > MAX_ETA_GROWTH * factors
    }
}
