//! Safe dual bounds: exact lower bounds from the simplex method's inexact duals.
//!
//! Take any multipliers `y` for the rows, not negative on the inequalities. An edge's *reduced
//! cost* is its cost less `y` times its coefficients. Every cycle costs at least `y` times the
//! rows' floors plus the reduced costs of its own edges, and those add up to no less than the
//! negative ones of all edges. That holds for any `y`, so rounding the duals to integers loses no
//! rigour: a bad `y` only gives a weak bound.
//!
//! Source: the SANKHYA solver's safe node bound, which credits Neumaier and Shcherbina, "Safe
//! bounds in linear and mixed-integer linear programming" (2004). It rounds outward, where we use
//! integers.

use super::inequality::Sets;
use super::relaxation::{Fix, Relaxation};
use super::row::Row;
use crate::Limits;

/// Bounds and reduced costs are in units of `2^-SHIFT` moves.
pub(super) const SHIFT: u32 = 20;
/// Bounds are kept within this. Below it they rule nothing out, since no reduced cost is so large.
const FAR: i64 = 1 << 62;

/// A lower bound on the cycles that use only the relaxation's edges and respect its fixes.
#[derive(Clone)]
pub(super) struct Proof {
    pub(super) bound: i64,
    /// For each edge. A cycle that takes an edge with a positive one, or leaves out an edge with a
    /// negative one, costs that much more than the bound.
    pub(super) reduced: Vec<i64>,
    multipliers: Vec<i64>,
}

impl Proof {
    pub(super) fn of(relaxation: &Relaxation) -> Self {
        Self::rounded(relaxation, SHIFT)
    }

    /// With each multiplier rounded to a multiple of `2^-bits` moves.
    pub(super) fn rounded(relaxation: &Relaxation, bits: u32) -> Self {
        let stops = relaxation.stops.len();
        let lp = &relaxation.lp;
        let nearest = |y: &f64| (y * f64::from(1 << bits) + 0.5f64.copysign(*y)) as i64;
        let mut multipliers: Vec<i64> =
            lp.duals().iter().map(|y| nearest(y).saturating_mul(1 << (SHIFT - bits))).collect();
        for (y, row) in multipliers[stops..].iter_mut().zip(&relaxation.rows) {
            if row.range != (2, 2) {
                *y = (*y).max(0);
            }
        }
        // No coefficient reaches 2^8, so this keeps every reduced cost far from overflow.
        if multipliers.iter().map(|y| u128::from(y.unsigned_abs())).sum::<u128>() >= 1 << 53 {
            multipliers.fill(0);
        }

        let costs = relaxation.graph.edges.iter().map(|&pair| relaxation.cost(pair));
        let mut reduced: Vec<i64> = costs.map(|cost| i64::from(cost) << SHIFT).collect();
        let mut bound = 0i128;
        for (row, &y) in multipliers.iter().enumerate().filter(|entry| *entry.1 != 0) {
            let side = |row: &Row| row.offset() + row.range.0;
            let side = row.checked_sub(stops).map_or(2, |at| side(&relaxation.rows[at]));
            bound += i128::from(y) * i128::from(side);
            // The programme stores its small whole coefficients exactly.
            debug_assert!(lp.row(row).iter().all(|&(_, a)| a.fract() == 0.0 && a.abs() < 256.0));
            lp.row(row).iter().for_each(|&(edge, a)| reduced[edge as usize] -= y * a as i64);
        }
        for (&reduced, fix) in reduced.iter().zip(relaxation.fixes()) {
            bound += i128::from(match fix {
                Fix::Free => reduced.min(0),
                Fix::In => reduced,
                Fix::Out => 0,
            });
        }
        Self { bound: bound.clamp((-FAR).into(), FAR.into()) as i64, reduced, multipliers }
    }

    /// Takes in the negative reduced costs of edges outside the relaxation, given their sum.
    pub(super) fn lower_by(&mut self, shortfall: i64) {
        self.bound = self.bound.saturating_add(shortfall).max(-FAR);
    }

    /// The multipliers of the stops' equations.
    pub(super) fn stop_multipliers(&self, relaxation: &Relaxation) -> &[i64] {
        &self.multipliers[..relaxation.stops.len()]
    }

    /// The multipliers of the relaxation's inequalities.
    pub(super) fn row_multipliers(&self, relaxation: &Relaxation) -> &[i64] {
        &self.multipliers[relaxation.stops.len()..]
    }

    /// How much dearer than the bound a cycle may be and still cost at most `target`.
    pub(super) fn slack(&self, target: i64) -> i64 {
        (target << SHIFT) - self.bound
    }

    /// Reduced-cost fixing: the free edges that every cycle of cost at most `target` must take or
    /// leave out.
    pub(super) fn implied_fixes(&self, fixes: &[Fix], target: i64) -> Vec<(u32, Fix)> {
        let slack = self.slack(target);
        let edges = (0..).zip(self.reduced.iter().zip(fixes));
        let settled = edges.filter(|(_, (cost, fix))| **fix == Fix::Free && cost.abs() > slack);
        settled
            .map(|(edge, (&cost, _))| (edge, if cost > 0 { Fix::Out } else { Fix::In }))
            .collect()
    }

    /// Calls `visit` with each edge that is *not* in the relaxation and has a reduced cost of at
    /// most `limit`. `None` if the limits expired first.
    ///
    /// A coefficient is the sum of a part for each of the edge's stops, unless both are members of
    /// the inequality. So each stop gets one total, and only pairs of members need correcting.
    /// Flips are ignored, which can only understate a reduced cost and so is safe.
    pub(super) fn price(
        &self,
        relaxation: &Relaxation,
        limit: i64,
        limits: &Limits,
        mut visit: impl FnMut((u32, u32), i64),
    ) -> Option<()> {
        let stops = relaxation.stops;
        let mut totals = self.multipliers[..stops.len()].to_vec();
        // For each stop, its rows and its place among their members.
        let mut memberships = vec![Vec::new(); stops.len()];
        let rows = relaxation.rows.iter().zip(self.row_multipliers(relaxation));
        for (row, &y) in rows.filter(|row| *row.1 != 0) {
            let cut = &*row.inequality;
            for &(stop, times) in &row.shifts {
                totals[stop as usize] += y * i64::from(times);
            }
            for (place, &(stop, sets)) in cut.members.iter().enumerate() {
                totals[stop as usize] += y * i64::from(cut.unflipped(sets, 0));
                memberships[stop as usize].push((cut, y, place));
            }
        }

        let mut reduced = vec![0; stops.len()];
        for a in 0..stops.len() {
            if a % 64 == 63 && limits.expired() {
                return None;
            }
            for ((cost, &distance), total) in
                reduced.iter_mut().zip(stops.row(a)).zip(&totals).skip(a)
            {
                *cost = (i64::from(distance) << SHIFT) - totals[a] - total;
            }
            for &(cut, y, place) in &memberships[a] {
                let sets = cut.members[place].1;
                // Members in the same sets tend to come in runs.
                let mut last: (Sets, i64) = (0, 0);
                for &(b, other) in &cut.members[place + 1..] {
                    if other != last.0 {
                        let counted = cut.unflipped(sets, 0) + cut.unflipped(other, 0);
                        last = (other, y * i64::from(counted - cut.unflipped(sets, other)));
                    }
                    reduced[b as usize] += last.1;
                }
            }
            relaxation.graph.around(a).iter().for_each(|&(b, _)| reduced[b as usize] = i64::MAX);
            for b in (a + 1..stops.len()).filter(|&b| reduced[b] <= limit) {
                visit((a as u32, b as u32), reduced[b]);
            }
        }
        Some(())
    }
}

impl Relaxation<'_> {
    /// A copy with only the edges that a proof leaves to a cycle of cost at most `target`: some of
    /// its own, and the `added` ones that were priced.
    pub(super) fn narrowed(&self, proof: &Proof, target: i64, added: &[(i64, (u32, u32))]) -> Self {
        let mut narrowed = self.clone();
        for (edge, fix) in proof.implied_fixes(self.fixes(), target) {
            narrowed.fix(edge as usize, fix);
        }
        // A basic edge stays, fixed, so that the basis does.
        let fixes = narrowed.fixes().to_vec();
        let basic = self.lp.basic_columns();
        let added: Vec<_> = added.iter().map(|edge| edge.1).collect();
        narrowed.change_edges(|edge| fixes[edge] != Fix::Out || basic[edge], &added);
        narrowed
    }
}
