//! One iteration of the dual simplex method: dual steepest-edge pricing, and a bound-flipping ratio
//! test with Harris's tolerance.
//!
//! Source: OR-Tools, `ortools/glop/dual_edge_norms.h`, which credits Forrest and Goldfarb,
//! "Steepest-edge simplex algorithms for linear programming" (1992).

use super::simplex::{Basic, FEASIBLE, OPTIMAL, Scratch, Simplex};
use super::sparse::{TINY, gather};

/// The smallest entry that may be pivoted on.
const MIN_PIVOT: f64 = 1e-7;
/// The most by which a pivot from FTRAN may differ from the same one from BTRAN, as a share of it.
const MAX_DRIFT: f64 = 1e-6;
/// The least steepest-edge weight, which keeps rounding from making one zero or negative.
const MIN_WEIGHT: f64 = 1e-3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Iteration {
    Pivoted,
    Optimal,
    /// The factors have drifted, and nothing was changed.
    Unstable,
    /// The programme is infeasible: this multiple of the [Farkas ray](Scratch::farkas_ray) lifts
    /// the duals' worth past the cut-off.
    FarkasRay(f64),
}

impl Scratch {
    pub(super) fn farkas_ray(&self) -> &[f64] {
        &self.inverse_row
    }
}

fn zeros(vector: &mut Vec<f64>, len: usize) -> &mut [f64] {
    vector.clear();
    vector.resize(len, 0.0);
    vector
}

impl Simplex {
    pub(super) fn pivot(&mut self, cut_off: f64) -> Iteration {
        let Some(row) = self.leaving_row() else { return Iteration::Optimal };
        self.pivots += 1;
        let Basic { value, lower, upper, .. } = self.state.basic[row];
        let (bound, sign) = if value < lower { (lower, -1.0) } else { (upper, 1.0) };
        self.compute_tableau_row(row);

        let (entering, slope) = self.ratio_test(sign, (value - bound).abs());
        let Some(entering) = entering else {
            let widest = self.scratch.flipped.iter().map(|&v| self.ratio(v)).fold(0.0, f64::max);
            let lack = (cut_off - self.state.objective).clamp(0.0, 1e6) + 1.0;
            self.state.objective = f64::INFINITY;
            return Iteration::FarkasRay(sign * (widest + lack / slope));
        };

        let entry = self.entry(entering as u32);
        let pivot = self.compute_entering_column(entering, row);
        if (pivot - entry).abs() > MAX_DRIFT * entry.abs() && self.factors.updates() > 0 {
            return Iteration::Unstable;
        }
        self.update_weights(row, pivot);
        self.apply_flips();

        let state = &mut self.state;
        let scratch = &self.scratch;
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
        variable.value = bound;
        variable.reduced_cost = -dual_step;
        state.freedom[leaving] = variable.freedom();
        let variable = &state.variables[entering];
        let basic = &mut state.basic[row];
        basic.value = variable.value + primal_step;
        basic.lower = variable.lower;
        basic.upper = variable.upper;
        state.freedom[entering] = 0.0;
        self.factors.update(row, pivot, &scratch.entering_column);
        Iteration::Pivoted
    }

    /// The basic variable that is furthest out of bounds, for the length of its edge.
    fn leaving_row(&self) -> Option<usize> {
        let mut best = None;
        let mut best_score = 0.0;
        for (row, basic) in self.state.basic.iter().enumerate() {
            let below = basic.lower - basic.value;
            let above = basic.value - basic.upper;
            let excess = if below > above { below } else { above };
            // One test, which is seldom true, is far quicker than two of which the first often is.
            if (excess > FEASIBLE) & (excess * excess > best_score * basic.weight) {
                best = Some(row);
                best_score = excess * excess / basic.weight;
            }
        }
        best
    }

    fn compute_tableau_row(&mut self, row: usize) {
        let width = self.costs.len();
        let scratch = &mut self.scratch;
        let freedom = &self.state.freedom;
        let inverse_row = zeros(&mut scratch.inverse_row, self.rows.len());
        inverse_row[row] = 1.0;
        self.factors.btran(inverse_row);
        scratch.spread.resize(width, 0.0);
        scratch.touched.resize(width + 1, 0);
        scratch.tableau_row.clear();
        let mut touched = 0;
        gather(inverse_row.iter().copied(), &mut scratch.inverse_entries);
        for &(row, times) in &scratch.inverse_entries {
            let row = row as usize;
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
        let mut count = scratch.tableau_row.len();
        scratch.tableau_row.resize(count + touched + 1, (0, 0.0));
        for &column in &scratch.touched[..touched] {
            let value = std::mem::take(&mut scratch.spread[column as usize]);
            scratch.tableau_row[count] = (column, value);
            count += usize::from((value * freedom[column as usize]).abs() > TINY);
        }
        scratch.tableau_row.truncate(count);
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
            let mut drop = 0.0;
            let mut entering = 0;
            let mut largest = 0.0;
            for &(v, size, _) in candidates.iter().filter(|c| c.2 <= reach) {
                drop += size * (variables[v as usize].upper - variables[v as usize].lower);
                if size > largest {
                    entering = v;
                    largest = size;
                }
            }
            if largest == 0.0 {
                break;
            }
            if slope - drop <= FEASIBLE {
                return (Some(entering as usize), slope);
            }
            slope -= drop;
            flipped.extend(candidates.extract_if(.., |c| c.2 <= reach).map(|c| c.0));
        }
        (None, slope)
    }

    /// Solves for the entering variable's column, and beside it for the row of the inverse, which
    /// the weights need. Returns the column's entry in `row`.
    fn compute_entering_column(&mut self, entering: usize, row: usize) -> f64 {
        let Scratch { solved, inverse_row, entering_column, .. } = &mut self.scratch;
        solved.clear();
        solved.extend(inverse_row.iter().map(|&value| [0.0, value]));
        self.columns.get(entering).iter().for_each(|&(at, value)| solved[at as usize][0] = value);
        self.factors.ftran_pair(solved);
        gather(solved.iter().map(|pair| pair[0]), entering_column);
        solved[row][0]
    }

    /// Forrest and Goldfarb's update of the steepest-edge weights.
    fn update_weights(&mut self, row: usize, pivot: f64) {
        let Scratch { inverse_entries, solved, entering_column, .. } = &self.scratch;
        let weight: f64 = inverse_entries.iter().map(|(_, value)| value * value).sum();
        for &(at, value) in entering_column {
            let ratio = value / pivot;
            let basic = &mut self.state.basic[at as usize];
            let updated = basic.weight + ratio * (ratio * weight - 2.0 * solved[at as usize][1]);
            basic.weight = updated.max(MIN_WEIGHT);
        }
        self.state.basic[row].weight = (weight / (pivot * pivot)).max(MIN_WEIGHT);
    }

    fn apply_flips(&mut self) {
        if self.scratch.flipped.is_empty() {
            return;
        }
        let state = &mut self.state;
        let shift = zeros(&mut self.scratch.dense, self.rows.len());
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
        self.factors.ftran(shift);
        state.basic.iter_mut().zip(shift).for_each(|(basic, shift)| basic.value -= *shift);
    }
}
