//! A sparse dual simplex method for programmes whose variables all lie between two bounds.
//!
//! It works in floating point and proves nothing: its duals only suggest a bound, which
//! [`cut::proof`](super::cut) then works out in integers.
//!
//! Row `i` reads `a·x - s = 0`, where the *slack* `s` carries the row's bounds. Because columns
//! have two bounds, any basis can be made dual feasible by moving them to the right one. So rows,
//! columns and bounds may change freely between solves, and there is no first phase.

mod lu;
mod pivot;
#[cfg(test)]
mod tests;

use lu::{Factors, Packed};

use crate::Limits;

/// How far a variable may be outside its bounds.
const FEASIBLE: f64 = 1e-7;
/// How far a reduced cost may be on the wrong side of zero.
const OPTIMAL: f64 = 1e-8;

/// Why a solve ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Status {
    Optimal,
    /// The objective passed the cut-off. An infeasible programme passes any.
    CutOff,
    /// The pivots or the time ran out.
    Unfinished,
}

/// A variable that is a column or a slack.
#[derive(Clone, Copy, Debug)]
struct Variable {
    lower: f64,
    upper: f64,
    value: f64,
    reduced_cost: f64,
}

/// All that a pivot changes, apart from the factors.
#[derive(Clone, Debug, Default)]
struct State {
    /// The columns, then the slacks.
    variables: Vec<Variable>,
    /// The way that a variable can leave its bound: 1 or -1, or 0 if it is basic or fixed.
    freedom: Vec<f64>,
    /// The basic variables. Their values and bounds are kept beside them while they are basic.
    basis: Vec<u32>,
    basic: Vec<Basic>,
    objective: f64,
}

#[derive(Clone, Copy, Debug)]
struct Basic {
    value: f64,
    lower: f64,
    upper: f64,
    /// The squared length of this row of the basis's inverse, for steepest-edge pricing.
    weight: f64,
}

const NEW_BASIC: Basic = Basic { value: 0.0, lower: 0.0, upper: 0.0, weight: 1.0 };

/// A linear programme to minimise, and a basis of it.
#[derive(Clone, Debug, Default)]
pub(super) struct Simplex {
    costs: Vec<f64>,
    /// The rows without their slacks, and the columns of all variables.
    rows: Packed,
    columns: Packed,
    state: State,
    factors: Factors,
    /// Whether `columns` and `factors` match the rows.
    factored: bool,
    duals: Vec<f64>,
    scratch: pivot::Scratch,
    /// All pivots so far, as a measure of work that does not depend on a clock.
    pub(super) pivots: u64,
}

impl Simplex {
    fn width(&self) -> usize {
        self.costs.len()
    }

    /// Adds the row `lower <= entries·x <= upper`.
    pub(super) fn add_row(&mut self, entries: &[(u32, i32)], lower: f64, upper: f64) {
        self.rows.push(entries.iter().map(|&(column, value)| (column, value.into())));
        let state = &mut self.state;
        state.basis.push(state.variables.len() as u32);
        state.basic.push(NEW_BASIC);
        state.variables.push(Variable { lower, upper, value: lower, reduced_cost: 0.0 });
        self.factored = false;
    }

    /// Whether a row has no say in the present solution, so that it can be dropped.
    pub(super) fn loose_rows(&self) -> Vec<bool> {
        let mut loose = vec![false; self.rows.len()];
        for slack in self.state.basis.iter().filter_map(|&v| (v as usize).checked_sub(self.width()))
        {
            loose[slack] = true;
        }
        loose
    }

    /// Drops the [loose](Self::loose_rows) rows that are marked.
    pub(super) fn drop_rows(&mut self, dropped: &[bool]) {
        let (width, old) = (self.width(), std::mem::take(&mut self.rows));
        let mut origins: Vec<Option<usize>> = (0..width).map(Some).collect();
        for row in (0..old.len()).filter(|&row| !dropped[row]) {
            self.rows.push(old.get(row).iter().copied());
            origins.push(Some(width + row));
        }
        self.renumber(&origins);
    }

    /// Replaces the columns by ones between 0 and 1, each with a cost and the old column that it
    /// continues, if any. `rows` gives every row again, in terms of the new columns.
    pub(super) fn set_columns<'a>(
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
            old.inspect(|&old| successors[old] = Some(new as u32));
        }
        state.variables = origins.iter().map(|o| o.map_or(fresh, |o| state.variables[o])).collect();
        let basis = state.basis.iter().zip(&state.basic);
        (state.basis, state.basic) =
            basis.filter_map(|(&v, &basic)| Some((successors[v as usize]?, basic))).unzip();
        self.factored = false;
    }

    /// Whether each column is basic.
    pub(super) fn basic_columns(&self) -> Vec<bool> {
        let mut basic = vec![false; self.state.variables.len()];
        self.state.basis.iter().for_each(|&v| basic[v as usize] = true);
        basic.truncate(self.width());
        basic
    }

    pub(super) fn set_bounds(&mut self, column: usize, lower: f64, upper: f64) {
        let variable = &mut self.state.variables[column];
        (variable.lower, variable.upper) = (lower, upper);
    }

    /// A column's value after a solve.
    pub(super) fn value(&self, column: usize) -> f64 {
        self.state.variables[column].value
    }

    /// How far a row is above its lower bound after a solve.
    pub(super) fn surplus(&self, row: usize) -> f64 {
        let slack = &self.state.variables[self.width() + row];
        slack.value - slack.lower
    }

    pub(super) fn objective(&self) -> f64 {
        self.state.objective
    }

    /// The rows' duals after a solve. They are worth its objective, or more than its cut-off.
    pub(super) fn duals(&self) -> &[f64] {
        &self.duals
    }

    pub(super) fn row(&self, row: usize) -> &[(u32, f64)] {
        self.rows.get(row)
    }

    /// Pivots until the solution is optimal or the objective is above `cut_off`.
    pub(super) fn solve(&mut self, cut_off: f64, limits: &Limits) -> Status {
        if !self.factored {
            self.columns.transpose_of(&self.rows, self.width());
            (0..self.rows.len()).for_each(|row| self.columns.push([(row as u32, -1.0)]));
        }
        // Far more pivots than any solve needs: only cycling gets here.
        let give_up = self.pivots + 1000 + 50 * self.rows.len() as u64;
        let mut ray = 0.0;
        let status = 'solve: loop {
            if !self.factored || self.factors.is_stale() {
                self.factor();
            }
            self.recompute();
            while self.factored && !self.factors.is_stale() {
                if self.state.objective > cut_off {
                    break 'solve Status::CutOff;
                }
                if self.pivots >= give_up || (self.pivots % 8 == 7 && limits.expired()) {
                    break 'solve Status::Unfinished;
                }
                match self.pivot(cut_off) {
                    pivot::Step::Taken => {}
                    pivot::Step::Optimal => break 'solve Status::Optimal,
                    pivot::Step::Unstable => self.factored = false,
                    pivot::Step::Ray(length) => {
                        ray = length;
                        break 'solve Status::CutOff;
                    }
                }
            }
        };
        self.compute_duals();
        if ray != 0.0 {
            self.duals.iter_mut().zip(self.scratch.ray()).for_each(|(y, r)| *y += ray * r);
        }
        for (&v, basic) in self.state.basis.iter().zip(&self.state.basic) {
            self.state.variables[v as usize].value = basic.value;
        }
        status
    }

    /// The objective after fixing a basic column and pivoting at most `pivots` times. The optimal
    /// solution that it starts from is left as it was.
    pub(super) fn probe(&mut self, column: usize, value: f64, pivots: usize, cut_off: f64) -> f64 {
        let (saved, swaps) = (self.state.clone(), self.factors.swaps());
        self.set_bounds(column, value, value);
        if let Some(row) = self.state.basis.iter().position(|&v| v as usize == column) {
            (self.state.basic[row].lower, self.state.basic[row].upper) = (value, value);
        }
        for _ in 0..pivots {
            if self.state.objective > cut_off || self.pivot(cut_off) != pivot::Step::Taken {
                break;
            }
        }
        self.factors.forget_swaps(swaps);
        std::mem::replace(&mut self.state, saved).objective
    }

    /// Factors afresh, so that the [probes](Self::probe) to come are quick.
    pub(super) fn prepare_probes(&mut self) {
        if self.factors.swaps() > 4 {
            self.factor();
        }
    }

    /// Factors the basis. Slacks take the place of columns that are missing or dependent.
    fn factor(&mut self) {
        let (width, height) = (self.width(), self.rows.len());
        let state = &mut self.state;
        let column = |at: usize| state.basis.get(at).map_or(&[][..], |&v| self.columns.get(v as _));
        let rows = self.factors.factor((0..height).map(column));
        let mut basis: Vec<u32> = (width as u32..(width + height) as u32).collect();
        let mut basic = vec![NEW_BASIC; height];
        for (at, row) in rows.into_iter().enumerate() {
            if let Some(row) = row {
                (basis[row as usize], basic[row as usize]) = (state.basis[at], state.basic[at]);
            }
        }
        (state.basis, state.basic) = (basis, basic);
        self.factored = true;
    }

    fn compute_duals(&mut self) {
        let cost = |&v: &u32| self.costs.get(v as usize).copied().unwrap_or(0.0);
        self.duals.clear();
        self.duals.extend(self.state.basis.iter().map(cost));
        self.factors.solve_transposed(&mut self.duals);
    }

    /// Works out the solution of the basis from scratch, with every other variable on the bound
    /// that its reduced cost favours.
    fn recompute(&mut self) {
        self.compute_duals();
        let state = &mut self.state;
        state.freedom.clear();
        state.freedom.resize(state.variables.len(), 1.0);
        state.basis.iter().for_each(|&v| state.freedom[v as usize] = 0.0);
        let mut values = vec![0.0; self.rows.len()];
        state.objective = 0.0;
        for (v, variable) in state.variables.iter_mut().enumerate() {
            variable.reduced_cost = 0.0;
            if state.freedom[v] == 0.0 {
                continue;
            }
            let cost = self.costs.get(v).copied().unwrap_or(0.0);
            if variable.upper == 0.0 && variable.lower == 0.0 {
                (variable.value, state.freedom[v]) = (0.0, 0.0);
                continue;
            }
            let reduced = cost - lu::dot(&self.duals, self.columns.get(v));
            let was_high = variable.value > variable.lower && reduced < OPTIMAL;
            let high = (reduced < -OPTIMAL || was_high) && variable.upper.is_finite();
            variable.value = if high { variable.upper } else { variable.lower };
            variable.reduced_cost = if high { reduced.min(0.0) } else { reduced.max(0.0) };
            state.freedom[v] = variable.freedom();
            if variable.value != 0.0 {
                state.objective += cost * variable.value;
                for &(row, entry) in self.columns.get(v) {
                    values[row as usize] -= entry * variable.value;
                }
            }
        }
        self.factors.solve(&mut values);
        for ((basic, &v), value) in state.basic.iter_mut().zip(&state.basis).zip(values) {
            let Variable { lower, upper, .. } = state.variables[v as usize];
            *basic = Basic { value, lower, upper, weight: basic.weight };
            state.objective += self.costs.get(v as usize).map_or(0.0, |cost| cost * value);
        }
    }
}

impl Variable {
    /// See [`State::freedom`]; for a variable on one of its bounds.
    fn freedom(&self) -> f64 {
        match (self.lower == self.upper, self.value == self.lower) {
            (true, _) => 0.0,
            (false, true) => 1.0,
            (false, false) => -1.0,
        }
    }
}
