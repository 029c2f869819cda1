//! One step of the dual simplex method: steepest-edge pricing and a bound-flipping ratio test.

use super::lu::TINY;
use super::{Basic, FEASIBLE, OPTIMAL, Simplex};

/// The smallest entry that may be pivoted on.
const MIN_PIVOT: f64 = 1e-7;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Step {
    Taken,
    Optimal,
    /// The factors have drifted, and nothing was changed.
    Unstable,
    /// The programme is infeasible: this multiple of [`Scratch::ray`] lifts the duals' worth past
    /// the cut-off.
    Ray(f64),
}

/// Working vectors, kept between steps to spare their allocation.
#[derive(Clone, Debug, Default)]
pub(super) struct Scratch {
    /// The leaving variable's row of the basis's inverse.
    inverse_row: Vec<f64>,
    /// Its row of the tableau: spread by variable (all zero between steps), and as a list.
    spread: Vec<f64>,
    touched: Vec<u32>,
    tableau_row: Vec<(u32, f64)>,
    /// The variables that could enter, as (variable, size of its entry, dual step that it allows).
    candidates: Vec<(u32, f64, f64)>,
    flipped: Vec<u32>,
    dense: Vec<f64>,
    entering_column: Vec<(u32, f64)>,
}

impl Scratch {
    pub(super) fn ray(&self) -> &[f64] {
        &self.inverse_row
    }
}

fn zeros(vector: &mut Vec<f64>, len: usize) -> &mut [f64] {
    vector.clear();
    vector.resize(len, 0.0);
    vector
}

impl Simplex {
    pub(super) fn pivot(&mut self, cut_off: f64) -> Step {
        let Some(row) = self.leaving_row() else { return Step::Optimal };
        self.pivots += 1;
        let Basic { value, lower, upper, .. } = self.state.basic[row];
        let (bound, sign) = if value < lower { (lower, -1.0) } else { (upper, 1.0) };
        self.compute_tableau_row(row);

        let (entering, slope) = self.ratio_test(sign, (value - bound).abs());
        let Some(entering) = entering else {
            let widest = self.scratch.flipped.iter().map(|&v| self.ratio(v)).fold(0.0, f64::max);
            let lack = (cut_off - self.state.objective).clamp(0.0, 1e6) + 1.0;
            self.state.objective = f64::INFINITY;
            return Step::Ray(sign * (widest + lack / slope));
        };

        let entry = self.entry(entering as u32);
        let pivot = self.compute_entering_column(entering, row);
        if (pivot - entry).abs() > 1e-6 * entry.abs() && self.factors.swaps() > 0 {
            return Step::Unstable;
        }
        self.update_weights(row, pivot);
        self.apply_flips();

        let (state, scratch) = (&mut self.state, &self.scratch);
        let reduced_cost = state.variables[entering].reduced_cost;
        let primal_step = (state.basic[row].value - bound) / pivot;
        for &(at, value) in &scratch.entering_column {
            state.basic[at as usize].value -= primal_step * value;
        }
        state.objective += primal_step * reduced_cost;
        let dual_step = reduced_cost / entry;
        for &(v, value) in &scratch.tableau_row {
            state.variables[v as usize].reduced_cost -= dual_step * value;
        }

        let leaving = std::mem::replace(&mut state.basis[row], entering as u32) as usize;
        let variable = &mut state.variables[leaving];
        (variable.value, variable.reduced_cost) = (bound, -dual_step);
        state.freedom[leaving] = variable.freedom();
        let variable = &state.variables[entering];
        let basic = &mut state.basic[row];
        basic.value = variable.value + primal_step;
        (basic.lower, basic.upper) = (variable.lower, variable.upper);
        state.freedom[entering] = 0.0;
        self.factors.swap(row, pivot, &scratch.entering_column);
        Step::Taken
    }

    /// The basic variable that is furthest out of bounds, for the length of its edge.
    fn leaving_row(&self) -> Option<usize> {
        let (mut best, mut best_score) = (None, 0.0);
        for (row, basic) in self.state.basic.iter().enumerate() {
            let (below, above) = (basic.lower - basic.value, basic.value - basic.upper);
            let excess = if below > above { below } else { above };
            if excess > FEASIBLE && excess * excess > best_score * basic.weight {
                (best, best_score) = (Some(row), excess * excess / basic.weight);
            }
        }
        best
    }

    fn compute_tableau_row(&mut self, row: usize) {
        let (width, scratch, freedom) = (self.costs.len(), &mut self.scratch, &self.state.freedom);
        let inverse_row = zeros(&mut scratch.inverse_row, self.rows.len());
        inverse_row[row] = 1.0;
        self.factors.solve_transposed(inverse_row);
        scratch.spread.resize(width, 0.0);
        scratch.touched.resize(width + 1, 0);
        scratch.tableau_row.clear();
        let mut touched = 0;
        for (row, &times) in inverse_row.iter().enumerate().filter(|(_, t)| t.abs() > TINY) {
            for &(column, value) in self.rows.get(row) {
                let sum = &mut scratch.spread[column as usize];
                scratch.touched[touched] = column;
                touched += usize::from(*sum == 0.0);
                // The addend keeps a sum that cancels from looking untouched.
                *sum = (*sum + times * value) + 1e-100;
            }
            if freedom[width + row] != 0.0 {
                scratch.tableau_row.push(((width + row) as u32, -times));
            }
        }
        for &column in &scratch.touched[..touched] {
            let value = std::mem::take(&mut scratch.spread[column as usize]);
            if (value * freedom[column as usize]).abs() > TINY {
                scratch.tableau_row.push((column, value));
            }
        }
    }

    fn entry(&self, v: u32) -> f64 {
        self.scratch.tableau_row.iter().find(|entry| entry.0 == v).map_or(0.0, |entry| entry.1)
    }

    fn ratio(&self, v: u32) -> f64 {
        (self.state.variables[v as usize].reduced_cost / self.entry(v)).abs()
    }

    /// Chooses the entering variable. The dual step passes, and flips to their other bound, as many
    /// variables as it can while the objective still rises at a positive `slope`. Among variables
    /// that tie within the tolerance it takes the largest pivot. Also returns the last slope.
    fn ratio_test(&mut self, sign: f64, mut slope: f64) -> (Option<usize>, f64) {
        let Scratch { tableau_row, candidates, flipped, .. } = &mut self.scratch;
        let variables = &self.state.variables;
        candidates.clear();
        flipped.clear();
        for &(v, entry) in tableau_row.iter() {
            let freedom = self.state.freedom[v as usize];
            let size = sign * entry * freedom;
            if size > MIN_PIVOT {
                candidates.push((v, size, variables[v as usize].reduced_cost * freedom / size));
            }
        }
        while !candidates.is_empty() {
            let reach = candidates.iter().map(|c| c.2 + OPTIMAL / c.1).fold(f64::MAX, f64::min);
            let (mut drop, mut best) = (0.0, (0, 0.0));
            for &(v, size, _) in candidates.iter().filter(|c| c.2 <= reach) {
                drop += size * (variables[v as usize].upper - variables[v as usize].lower);
                best = if size > best.1 { (v, size) } else { best };
            }
            if best.1 == 0.0 {
                break;
            }
            if slope - drop <= FEASIBLE {
                return (Some(best.0 as usize), slope);
            }
            slope -= drop;
            flipped.extend(candidates.extract_if(.., |c| c.2 <= reach).map(|c| c.0));
        }
        (None, slope)
    }

    /// Solves for the entering variable's column, and returns its entry in `row`.
    fn compute_entering_column(&mut self, entering: usize, row: usize) -> f64 {
        let dense = zeros(&mut self.scratch.dense, self.rows.len());
        self.columns.get(entering).iter().for_each(|&(at, value)| dense[at as usize] = value);
        self.factors.solve(dense);
        let entries = dense.iter().enumerate().filter(|(_, value)| value.abs() > TINY);
        self.scratch.entering_column.clear();
        self.scratch.entering_column.extend(entries.map(|(at, &value)| (at as u32, value)));
        dense[row]
    }

    /// Forrest and Goldfarb's update of the steepest-edge weights.
    fn update_weights(&mut self, row: usize, pivot: f64) {
        let Scratch { inverse_row, entering_column, .. } = &mut self.scratch;
        let weight: f64 = inverse_row.iter().map(|value| value * value).sum();
        self.factors.solve(inverse_row);
        for &(at, value) in entering_column.iter() {
            let (ratio, basic) = (value / pivot, &mut self.state.basic[at as usize]);
            let updated = basic.weight + ratio * (ratio * weight - 2.0 * inverse_row[at as usize]);
            basic.weight = updated.max(1e-3);
        }
        self.state.basic[row].weight = (weight / (pivot * pivot)).max(1e-3);
    }

    fn apply_flips(&mut self) {
        if self.scratch.flipped.is_empty() {
            return;
        }
        let (state, shift) = (&mut self.state, zeros(&mut self.scratch.dense, self.rows.len()));
        for v in self.scratch.flipped.iter().map(|&v| v as usize) {
            let variable = &mut state.variables[v];
            let other = if state.freedom[v] > 0.0 { variable.upper } else { variable.lower };
            let change = other - std::mem::replace(&mut variable.value, other);
            state.freedom[v] = -state.freedom[v];
            state.objective += change * variable.reduced_cost;
            self.columns
                .get(v)
                .iter()
                .for_each(|&(at, value)| shift[at as usize] += value * change);
        }
        self.factors.solve(shift);
        state.basic.iter_mut().zip(shift).for_each(|(basic, shift)| basic.value -= *shift);
    }
}
