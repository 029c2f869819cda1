//! The main loop of the dual simplex method, and the probes of strong branching.

use super::pivot::Iteration;
use super::simplex::{Basic, NEW_BASIC, OPTIMAL, Simplex, Variable};
use super::sparse::{dot, subtract};
use crate::Limits;
use crate::base::rng::Rng;

/// Before probes, a basis with more updates than this is factored afresh. Every probe's solves go
/// through all of them.
const MAX_UPDATES_BEFORE_PROBES: usize = 4;
/// Fresh factors with a larger residual than this are wrong, and not merely rounded.
const MAX_RESIDUAL: f64 = 1e-6;

/// Why a solve ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Optimal,
    /// The objective passed the cut-off. An infeasible programme passes any.
    CutOff,
    /// The pivots or the time ran out.
    Unfinished,
}

impl Simplex {
    /// Pivots until the solution is optimal or the objective is above `cut_off`.
    pub(crate) fn solve(&mut self, cut_off: f64, limits: &Limits) -> Status {
        if !self.factored {
            self.columns.transpose_of(&self.rows, self.width());
            (0..self.rows.len()).for_each(|row| self.columns.push([(row as u32, -1.0)]));
        }
        // Far more pivots than any solve needs: only cycling gets here.
        let give_up = self.pivots + 1000 + 50 * self.rows.len() as u64;
        let mut ray_length = 0.0;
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
                    Iteration::Pivoted => {}
                    Iteration::Optimal => break 'solve Status::Optimal,
                    Iteration::Unstable => self.factored = false,
                    Iteration::FarkasRay(length) => {
                        ray_length = length;
                        break 'solve Status::CutOff;
                    }
                }
            }
        };
        self.compute_duals();
        if ray_length != 0.0 {
            self.duals
                .iter_mut()
                .zip(self.scratch.farkas_ray())
                .for_each(|(y, r)| *y += ray_length * r);
        }
        for (&v, basic) in self.state.basis.iter().zip(&self.state.basic) {
            self.state.variables[v as usize].value = basic.value;
        }
        status
    }

    /// The objective after giving a basic variable new bounds and pivoting at most `pivots` times.
    /// The optimal solution that it starts from is left as it was.
    pub(crate) fn probe(
        &mut self,
        variable: usize,
        (lower, upper): (f64, f64),
        pivots: usize,
        cut_off: f64,
    ) -> f64 {
        let saved = self.state.clone();
        let updates = self.factors.updates();
        self.set_bounds(variable, lower, upper);
        if let Some(row) = self.state.basis.iter().position(|&v| v as usize == variable) {
            self.state.basic[row].lower = lower;
            self.state.basic[row].upper = upper;
        }
        for _ in 0..pivots {
            if self.state.objective > cut_off || self.pivot(cut_off) != Iteration::Pivoted {
                break;
            }
        }
        self.factors.forget_updates(updates);
        std::mem::replace(&mut self.state, saved).objective
    }

    /// Factors afresh, so that the [probes](Self::probe) to come are quick.
    pub(crate) fn prepare_probes(&mut self) {
        if self.factors.updates() > MAX_UPDATES_BEFORE_PROBES {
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
                basis[row as usize] = state.basis[at];
                basic[row as usize] = state.basic[at];
            }
        }
        state.basis = basis;
        state.basic = basic;
        self.factored = true;
        debug_assert!(self.residual() < MAX_RESIDUAL, "the LU factors do not match the basis");
    }

    /// The backward error of the factors: the largest entry of `B x - b` over that of `x`, where
    /// `x` is the FTRAN of a `b` with no pattern.
    fn residual(&self) -> f64 {
        let mut rng = Rng::new(0);
        let mut residual: Vec<f64> = self.state.basis.iter().map(|_| rng.fraction()).collect();
        let mut x = residual.clone();
        self.factors.ftran(&mut x);
        for (&v, &times) in self.state.basis.iter().zip(&x) {
            subtract(&mut residual, times, self.columns.get(v as usize));
        }
        let largest = |vector: &[f64]| vector.iter().map(|entry| entry.abs()).fold(0.0, f64::max);
        largest(&residual) / largest(&x).max(1.0)
    }

    fn compute_duals(&mut self) {
        let cost = |&v: &u32| self.costs.get(v as usize).copied().unwrap_or(0.0);
        self.duals.clear();
        self.duals.extend(self.state.basis.iter().map(cost));
        self.factors.btran(&mut self.duals);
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
                variable.value = 0.0;
                state.freedom[v] = 0.0;
                continue;
            }
            let reduced = cost - dot(&self.duals, self.columns.get(v));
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
        self.factors.ftran(&mut values);
        for ((basic, &v), value) in state.basic.iter_mut().zip(&state.basis).zip(values) {
            let Variable { lower, upper, .. } = state.variables[v as usize];
            *basic = Basic { value, lower, upper, weight: basic.weight };
            state.objective += self.costs.get(v as usize).map_or(0.0, |cost| cost * value);
        }
    }
}
