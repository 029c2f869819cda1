//! Branch and cut, for the puzzles that the tree bound leaves open.
//!
//! Routes are split into *classes* by the parity of their length. Each class has a *root*: the
//! [relaxation] on a few edges to a stop, tightened by [inequalities](inequality), with every other
//! edge [priced](Proof::price) so that its bound holds for all routes. The class with the lowest
//! bound is then asked whether it has a route of about that length. Only edges whose reduced cost
//! fits the gap can be on one, and [branching](branch) on those gives the answer.

mod branch;
mod graph;
mod inequality;
mod parity;
mod proof;
mod relaxation;
mod rounding;
mod subtours;
#[cfg(test)]
mod tests;

use super::best::Best;
use super::large::candidates::{Candidates, edges_of};
use super::lp::Status;
use super::stops::{Finish, Parity};
use proof::{Proof, SHIFT};
use relaxation::{Fix, Relaxation};

pub(crate) static NODES: std::sync::atomic::AtomicU64 = std::sync::atomic::AtomicU64::new(0);
pub(crate) fn knob(i: usize) -> usize {
    static K: std::sync::OnceLock<[usize; 24]> = std::sync::OnceLock::new();
    K.get_or_init(|| {
        let mut t = [8, 12, 4, 3, 2, 4, 8, 3, 8, 10, 8, 25, 8, 16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
        if let Ok(s) = std::env::var("KNOB") {
            for kv in s.split(',').filter(|s| !s.is_empty()) {
                let (k, v) = kv.split_once('=').unwrap();
                t[k.parse::<usize>().unwrap()] = v.parse().unwrap();
            }
        }
        t
    })[i]
}
fn trace(f: impl Fn() -> String) {
    static T: std::sync::OnceLock<std::time::Instant> = std::sync::OnceLock::new();
    if knob(23) > 0 {
        eprintln!("{:.4} {}", T.get_or_init(std::time::Instant::now).elapsed().as_secs_f64(), f());
    }
}

/// Proves `best` optimal, improving it on the way, or stops when its limits expire.
pub(super) fn prove<'a>(best: &'a Best<'a>, candidates: &Candidates) {
    let stops = best.stops;
    let bound = |parity: Parity| parity.round_up(best.lower_bound() as i64, 0);
    let class = |parity| Class { parity, bound: bound(parity), root: None };
    let mut classes: Vec<Class> = stops.parities().into_iter().map(class).collect();
    while !best.is_over() {
        let Some(lowest) = (0..classes.len()).min_by_key(|&class| classes[class].bound) else {
            return;
        };
        if classes[lowest].root.is_some() {
            classes[lowest].deepen(best);
        } else {
            let known = classes.iter().find_map(|class| Some(class.root.as_ref()?.0.clone()));
            let fresh = || Relaxation::new(stops, &candidates.edges(edges_of(&best.cycle())));
            let others =
                (0..classes.len()).filter(|&c| c != lowest).map(|c| classes[c].bound).min();
            classes[lowest].solve_root(
                known.unwrap_or_else(fresh),
                others.unwrap_or(u64::MAX),
                best,
            );
        }
        best.raise(classes.iter().map(|class| class.bound).min().unwrap_or(0));
    }
}

/// The routes whose lengths share a parity.
struct Class<'a> {
    parity: Parity,
    /// No route of the class that beats the best one is shorter.
    bound: u64,
    /// The relaxation, and its proof for all edges.
    root: Option<(Relaxation<'a>, Proof)>,
}

impl<'a> Class<'a> {
    /// Whether a route of the class can use this edge, which it can't if it ends on the wrong colour.
    fn allows(&self, best: &Best, (a, b): (u32, u32)) -> bool {
        let stops = best.stops;
        let is_last = stops.shape.finish == Finish::Anywhere && b as usize == stops.end() && a != 0;
        !is_last || stops.parity(a as usize) == self.parity
    }

    fn bar_other_ends(&self, relaxation: &mut Relaxation, best: &Best) {
        for edge in 0..relaxation.graph.edges.len() {
            if relaxation.fixes()[edge] != Fix::In {
                let allowed = self.allows(best, relaxation.graph.edges[edge]);
                relaxation.fix(edge, if allowed { Fix::Free } else { Fix::Out });
            }
        }
    }

    /// Adds inequalities and edges until neither helps. `others` bounds the other class.
    fn solve_root(&mut self, mut relaxation: Relaxation<'a>, others: u64, best: &Best) {
        self.bar_other_ends(&mut relaxation, best);
        let stops = best.stops.len();
        let mut tailing = Tailing::new(knob(12));
        let mut rounded = false;
        for round in 1usize.. {
            let target = self.parity.below(best.length());
            let status = relaxation.solve(relaxation.cut_off(target), best.limits);
            let mut proof = Proof::of(&relaxation);
            let stalled =
                status != Status::Optimal || tailing.stalled(relaxation.lp.objective(), target);
            // Pricing is dear, so it waits for the inequalities, but not so long that they are
            // found for the wrong edges.
            let is_due = round % 8 == 2 && stops > 100;
            if !stalled && !is_due && relaxation.separate(&relaxation.support()) > 0 {
                continue;
            }

            let mut missing = Vec::new();
            let priced = proof.price(&relaxation, -1, best.limits, |pair, cost| {
                if self.allows(best, pair) {
                    missing.push((cost, pair));
                }
            });
            let Some(()) = priced else { return };
            let shortfall = missing.iter().fold(0i64, |sum, entry| sum.saturating_add(entry.0));
            proof.bound = proof.bound.saturating_add(shortfall).max(-1 << 61);
            self.bound = self.bound.max(self.parity.round_up(proof.bound, SHIFT));
            best.raise(self.bound.min(others));
            trace(|| {
                format!(
                    "root {:?} round {round} obj {:.3} bound {:.3} U {} missing {} rows {} cols {} pivots {}",
                    self.parity,
                    relaxation.lp.objective(),
                    proof.bound as f64 / 1048576.0,
                    best.length(),
                    missing.len(),
                    relaxation.rows.len(),
                    relaxation.graph.edges.len(),
                    relaxation.lp.pivots
                )
            });
            if self.bound >= best.length() || best.is_over() {
                return;
            }

            if shortfall < -(1 << SHIFT) / 50 {
                missing.sort_unstable();
                let added: Vec<_> = missing.iter().take(stops).map(|entry| entry.1).collect();
                relaxation.change_edges(|_| true, &added);
            } else if is_due && !stalled && relaxation.separate(&relaxation.support()) > 0 {
                continue;
            } else {
                if !std::mem::replace(&mut rounded, true) {
                    rounding::search(&relaxation, &proof, stops * knob(13) / 16, best);
                    trace(|| format!("rounded {}", best.length()));
                }
                self.root = Some((relaxation, proof));
                return;
            }
        }
    }

    /// Settles whether the class has a route a little longer than its bound.
    fn deepen(&mut self, best: &'a Best<'a>) {
        let Some((root, proof)) = &self.root else { return };
        // The edges that fit a gap multiply with each leg's length that it grows by.
        let stride = (best.length() / best.stops.len() as u64).saturating_sub(1).max(1);
        let target = self.parity.below(best.length().min(self.bound + stride));
        let slack = proof.slack(target);
        let mut added = Vec::new();
        let priced = proof.price(root, slack, best.limits, |pair, _| {
            if self.allows(best, pair) {
                added.push(pair);
            }
        });
        let Some(()) = priced else { return };

        let mut relaxation = root.clone();
        for (edge, fix) in proof.implied_fixes(root.fixes(), target) {
            relaxation.fix(edge as usize, fix);
        }
        // A basic edge stays, fixed, so that the basis does.
        let (fixes, basic) = (relaxation.fixes().to_vec(), root.lp.basic_columns());
        relaxation.change_edges(|edge| fixes[edge] != Fix::Out || basic[edge], &added);
        trace(|| {
            format!(
                "deepen {:?} target {target} cols {}",
                self.parity,
                relaxation.graph.edges.len()
            )
        });
        if branch::search(&mut relaxation, self.parity, target, best) {
            self.bound = self.parity.round_up(target + 1, 0);
        }
        trace(|| {
            format!(
                "done U {} nodes {:?} pivots {} rows {}",
                best.length(),
                NODES,
                relaxation.lp.pivots,
                relaxation.rows.len()
            )
        });
        if let Some((root, _)) = &mut self.root {
            root.learn_from(&relaxation);
        }
    }
}

/// Notices when rounds of inequalities have stopped lifting the objective.
struct Tailing {
    objectives: Vec<f64>,
    patience: usize,
}

impl Tailing {
    fn new(patience: usize) -> Self {
        Self { objectives: Vec::new(), patience }
    }

    /// Whether the last rounds together closed little of the gap to `target`.
    fn stalled(&mut self, objective: f64, target: i64) -> bool {
        self.objectives.push(objective);
        let Some(before) = self.objectives.iter().rev().nth(self.patience) else { return false };
        objective - before
            < (target as f64 - objective).clamp(0.2, 4.0) * knob(14).max(5) as f64 / 100.0
    }
}
