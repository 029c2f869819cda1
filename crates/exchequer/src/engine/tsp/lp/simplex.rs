//! A linear programme with a basis, and the changes that may be made to it between solves.

use super::lu::Factors;
use super::sparse::{Packed, Pair};

/// How far a variable may be outside its bounds.
pub(super) const FEASIBLE: f64 = 1e-7;
/// How far a reduced cost may be on the wrong side of zero.
pub(super) const OPTIMAL: f64 = 1e-8;

/// A variable that is a column or a slack.
#[derive(Clone, Copy, Debug)]
pub(super) struct Variable {
    pub(super) lower: f64,
    pub(super) upper: f64,
    pub(super) value: f64,
    pub(super) reduced_cost: f64,
}

/// All that a pivot changes, apart from the factors.
#[derive(Clone, Debug, Default)]
pub(super) struct State {
    /// The columns, then the slacks.
    pub(super) variables: Vec<Variable>,
    /// The way that a variable can leave its bound: 1 or -1, or 0 if it is basic or fixed.
    pub(super) freedom: Vec<f64>,
    /// The basic variables. Their values and bounds are kept beside them while they are basic.
    pub(super) basis: Vec<u32>,
    pub(super) basic: Vec<Basic>,
    pub(super) objective: f64,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Basic {
    pub(super) value: f64,
    pub(super) lower: f64,
    pub(super) upper: f64,
    /// The squared length of this row of the basis's inverse, for steepest-edge pricing.
    pub(super) weight: f64,
}

pub(super) const NEW_BASIC: Basic = Basic { value: 0.0, lower: 0.0, upper: 0.0, weight: 1.0 };

/// Working vectors, kept between steps to spare their allocation.
#[derive(Clone, Debug, Default)]
pub(super) struct Scratch {
    /// The leaving variable's row of the basis's inverse.
    pub(super) inverse_row: Vec<f64>,
    pub(super) inverse_entries: Vec<(u32, f64)>,
    /// Its row of the tableau: spread by variable (all zero between steps), and as a list.
    pub(super) spread: Vec<f64>,
    pub(super) touched: Vec<u32>,
    pub(super) tableau_row: Vec<(u32, f64)>,
    /// The variables that could enter, as (variable, size of its entry, dual step that it allows).
    pub(super) candidates: Vec<(u32, f64, f64)>,
    pub(super) flipped: Vec<u32>,
    pub(super) dense: Vec<f64>,
    /// The FTRANs of the entering column and of the row of the inverse.
    pub(super) solved: Vec<Pair>,
    pub(super) entering_column: Vec<(u32, f64)>,
}

/// A linear programme to minimise, and a basis of it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Simplex {
    pub(super) costs: Vec<f64>,
    /// The rows without their slacks, and the columns of all variables.
    pub(super) rows: Packed,
    pub(super) columns: Packed,
    pub(super) state: State,
    pub(super) factors: Factors,
    /// Whether `columns` and `factors` match the rows.
    pub(super) factored: bool,
    pub(super) duals: Vec<f64>,
    pub(super) scratch: Scratch,
    /// All pivots so far, as a measure of work that does not depend on a clock.
    pub(crate) pivots: u64,
}

impl Simplex {
    pub(super) fn width(&self) -> usize {
        self.costs.len()
    }

    /// Adds the row `lower <= entries·x <= upper`.
    pub(crate) fn add_row(&mut self, entries: &[(u32, i32)], lower: f64, upper: f64) {
        self.rows.push(entries.iter().map(|&(column, value)| (column, value.into())));
        let state = &mut self.state;
        state.basis.push(state.variables.len() as u32);
        state.basic.push(NEW_BASIC);
        state.variables.push(Variable { lower, upper, value: lower, reduced_cost: 0.0 });
        self.factored = false;
    }

    /// Whether a row has no say in the present solution, so that it can be dropped.
    pub(crate) fn loose_rows(&self) -> Vec<bool> {
        let mut loose = vec![false; self.rows.len()];
        for slack in self.state.basis.iter().filter_map(|&v| (v as usize).checked_sub(self.width()))
        {
            loose[slack] = true;
        }
        loose
    }

    /// Drops the [loose](Self::loose_rows) rows that are marked.
    pub(crate) fn drop_rows(&mut self, dropped: &[bool]) {
        debug_assert!(self.loose_rows().iter().zip(dropped).all(|(&loose, &gone)| loose || !gone));
        let width = self.width();
        let old = std::mem::take(&mut self.rows);
        let mut origins: Vec<Option<usize>> = (0..width).map(Some).collect();
        for row in (0..old.len()).filter(|&row| !dropped[row]) {
            self.rows.push(old.get(row).iter().copied());
            origins.push(Some(width + row));
        }
        self.renumber(&origins);
    }

    /// Replaces the columns by ones between 0 and 1, each with a cost and the old column that it
    /// continues, if any. `rows` gives every row again, in terms of the new columns.
    pub(crate) fn set_columns<'a>(
        &mut self,
        columns: &[(f64, Option<usize>)],
        rows: impl Iterator<Item = &'a [(u32, i32)]>,
    ) {
        let slacks = (self.width()..self.state.variables.len()).map(Some);
        let origins: Vec<_> = columns.iter().map(|column| column.1).chain(slacks).collect();
        self.costs = columns.iter().map(|column| column.0).collect();
        self.rows.truncate(0);
        for row in rows {
            self.rows.push(row.iter().map(|&(column, value)| (column, value.into())));
        }
        self.renumber(&origins);
    }

    /// Makes variable `v` continue variable `origins[v]`, and keeps as much of the basis as fits.
    fn renumber(&mut self, origins: &[Option<usize>]) {
        let state = &mut self.state;
        let fresh = Variable { lower: 0.0, upper: 1.0, value: 0.0, reduced_cost: 0.0 };
        let mut successors = vec![None; state.variables.len()];
        for (new, old) in origins.iter().enumerate() {
            if let Some(old) = *old {
                successors[old] = Some(new as u32);
            }
        }
        state.variables = origins.iter().map(|o| o.map_or(fresh, |o| state.variables[o])).collect();
        let basis = state.basis.iter().zip(&state.basic);
        (state.basis, state.basic) =
            basis.filter_map(|(&v, &basic)| Some((successors[v as usize]?, basic))).unzip();
        self.factored = false;
    }

    /// Whether each column is basic.
    pub(crate) fn basic_columns(&self) -> Vec<bool> {
        let mut basic = vec![false; self.state.variables.len()];
        self.state.basis.iter().for_each(|&v| basic[v as usize] = true);
        basic.truncate(self.width());
        basic
    }

    /// The variable that is a row's left-hand side. The columns are the variables before these.
    pub(crate) fn slack_of(&self, row: usize) -> usize {
        self.width() + row
    }

    pub(crate) fn set_bounds(&mut self, variable: usize, lower: f64, upper: f64) {
        let variable = &mut self.state.variables[variable];
        variable.lower = lower;
        variable.upper = upper;
    }

    /// A column's value after a solve.
    pub(crate) fn value(&self, column: usize) -> f64 {
        self.state.variables[column].value
    }

    /// How far a row is above its lower bound after a solve.
    pub(crate) fn surplus(&self, row: usize) -> f64 {
        let slack = &self.state.variables[self.width() + row];
        slack.value - slack.lower
    }

    pub(crate) fn objective(&self) -> f64 {
        self.state.objective
    }

    /// The rows' duals after a solve. They are worth its objective, or more than its cut-off.
    pub(crate) fn duals(&self) -> &[f64] {
        &self.duals
    }

    pub(crate) fn row(&self, row: usize) -> &[(u32, f64)] {
        self.rows.get(row)
    }
}

impl Variable {
    /// See [`State::freedom`]; for a variable on one of its bounds.
    pub(super) fn freedom(&self) -> f64 {
        match (self.lower == self.upper, self.value == self.lower) {
            (true, _) => 0.0,
            (false, true) => 1.0,
            (false, false) => -1.0,
        }
    }
}
