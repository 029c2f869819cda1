use microlp::{ComparisonOp, OptimizationDirection, Problem};

use super::lu::Factors;
use super::sparse::dot;
use super::*;
use crate::Limits;
use crate::base::rng::Rng;

fn random_entries(rng: &mut Rng, len: usize) -> Vec<(u32, i32)> {
    let entries = (0..len as u32).map(|at| (at, [0, 0, 0, 0, 0, 1, 1, 2, -1, -2][rng.below(10)]));
    entries.filter(|entry| entry.1 != 0).collect()
}

fn real(entries: Vec<(u32, i32)>) -> Vec<(u32, f64)> {
    entries.into_iter().map(|(at, value)| (at, value.into())).collect()
}

#[test]
fn factors_solve_both_ways_through_repairs_and_updates() {
    let mut rng = Rng::new(1);
    for size in (1..25).cycle().take(300) {
        let given: Vec<_> = (0..size).map(|_| real(random_entries(&mut rng, size))).collect();
        let mut factors = Factors::default();
        let mut columns: Vec<_> = (0..size as u32).map(|row| vec![(row, -1.0)]).collect();
        for (row, column) in factors.factor(given.iter().map(Vec::as_slice)).into_iter().zip(&given)
        {
            if let Some(row) = row {
                columns[row as usize] = column.clone();
            }
        }
        for _ in 0..5 {
            let wanted: Vec<f64> = (0..size).map(|_| rng.fraction()).collect();
            let mut product = vec![0.0; size];
            let mut transposed = Vec::new();
            for (column, times) in columns.iter().zip(&wanted) {
                column.iter().for_each(|&(row, value)| product[row as usize] += value * times);
                transposed.push(dot(&wanted, column));
            }
            factors.ftran(&mut product);
            factors.btran(&mut transposed);
            assert!(
                (0..size).all(|at| (product[at] - wanted[at]).abs()
                    + (transposed[at] - wanted[at]).abs()
                    < 1e-6)
            );

            let column = real(random_entries(&mut rng, size));
            let mut solved = vec![0.0; size];
            column.iter().for_each(|&(row, value)| solved[row as usize] = value);
            factors.ftran(&mut solved);
            if let Some(row) = solved.iter().position(|value| value.abs() > 0.3) {
                factors.update(row, solved[row], &(0..).zip(solved).collect::<Vec<_>>());
                columns[row] = column;
            }
        }
    }
}

/// A programme written out plainly, beside our own copy of it.
struct Model {
    costs: Vec<f64>,
    bounds: Vec<(f64, f64)>,
    rows: Vec<(Vec<(u32, i32)>, f64)>,
}

impl Model {
    fn optimum(&self) -> Option<f64> {
        let mut problem = Problem::new(OptimizationDirection::Minimize);
        let columns: Vec<_> = self
            .costs
            .iter()
            .zip(&self.bounds)
            .map(|(&cost, &bounds)| problem.add_var(cost, bounds))
            .collect();
        for (entries, floor) in &self.rows {
            let terms: Vec<_> = entries
                .iter()
                .map(|&(at, value)| (columns[at as usize], f64::from(value)))
                .collect();
            problem.add_constraint(&terms[..], ComparisonOp::Ge, *floor);
        }
        problem.solve().ok().map(|outcome| outcome.into_solution().unwrap().objective())
    }

    /// The bound that some duals prove.
    fn worth(&self, duals: &[f64]) -> f64 {
        let mut reduced = self.costs.clone();
        let mut worth = 0.0;
        for ((entries, floor), dual) in self.rows.iter().zip(duals) {
            worth += dual.max(0.0) * floor;
            entries
                .iter()
                .for_each(|&(at, value)| reduced[at as usize] -= dual.max(0.0) * f64::from(value));
        }
        worth
            + reduced
                .iter()
                .zip(&self.bounds)
                .map(|(cost, b)| (cost * b.0).min(cost * b.1))
                .sum::<f64>()
    }
}

#[test]
fn warm_solves_match_another_solver_as_rows_and_bounds_change() {
    let mut rng = Rng::new(2);
    let mut outcomes = [0, 0];
    for width in (8..30).cycle().take(100) {
        let costs: Vec<f64> = (0..width).map(|_| rng.below(9) as f64 - 2.0).collect();
        let mut lp = Simplex::default();
        lp.set_columns(
            &costs.iter().map(|&cost| (cost, None)).collect::<Vec<_>>(),
            std::iter::empty(),
        );
        let mut model = Model { costs, bounds: vec![(0.0, 1.0); width], rows: Vec::new() };
        for _ in 0..12 {
            for _ in 0..3 {
                let row = (random_entries(&mut rng, width), rng.below(3) as f64 - 0.5);
                lp.add_row(&row.0, row.1, f64::INFINITY);
                model.rows.push(row);
            }
            let column = rng.below(width);
            let bounds = [(0.0, 0.0), (1.0, 1.0), (0.0, 1.0)][rng.below(3)];
            lp.set_bounds(column, bounds.0, bounds.1);
            model.bounds[column] = bounds;

            let status = lp.solve(1000.0, &Limits::default());
            let Some(optimum) = model.optimum() else {
                assert!(status == Status::CutOff && model.worth(lp.duals()) > 1000.0);
                outcomes[0] += 1;
                break;
            };
            assert_eq!(status, Status::Optimal);
            assert!(
                (lp.objective() - optimum).abs() + (model.worth(lp.duals()) - optimum).abs() < 1e-6
            );
            outcomes[1] += 1;

            if let Some(column) = lp.basic_columns().iter().position(|&basic| basic) {
                let before = std::mem::replace(&mut model.bounds[column], (1.0, 1.0));
                let probed = lp.probe(column, (1.0, 1.0), 500, 1000.0);
                let truth = model.optimum();
                assert!(truth.map_or(probed > 1000.0, |truth| (probed - truth).abs() < 1e-6));
                model.bounds[column] = before;
            }
            let dropped: Vec<bool> =
                lp.loose_rows().into_iter().map(|loose| loose && rng.below(3) == 0).collect();
            lp.drop_rows(&dropped);
            let mut dropped = dropped.into_iter();
            model.rows.retain(|_| dropped.next() == Some(false));
        }
    }
    assert!(outcomes.iter().all(|&count| count > 30), "{outcomes:?}");
}
