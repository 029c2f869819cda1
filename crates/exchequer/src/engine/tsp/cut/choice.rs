//! Choosing what to branch on, by strong branching with pseudocosts.
//!
//! An edge is in or out. Where edges tie, that changes little, as another takes its place. So a
//! branch may also be on a set that a solution leaves about three times: a cycle leaves it twice, or
//! at least four times.
//!
//! Source: Clochard and Naddef, "Using path inequalities in a branch and cut code for the symmetric
//! traveling salesman problem" (1993), for branching on sets.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::graph::INTEGRALITY;
use super::inequality::Inequality;
use super::relaxation::{Fix, Relaxation, cut_off};
use super::row::{Range, UNBOUNDED};
use super::settings::{self, MIN_PROBE_GAIN, PSEUDOCOST_MEMORY, UNPROBED_COST_OFFSET};
use crate::Limits;
use crate::base::sort::Arrange;

/// The two sides of a branch on a set.
const CROSSINGS: [Range; 2] = [(2, 2), (4, UNBOUNDED)];
/// A set is worth a probe if its [balance](Candidate::balance) is at least this.
const MIN_SET_BALANCE: f64 = 0.05;

/// One side of a branch.
#[derive(Clone)]
pub(super) enum Decision {
    Edge(u32, Fix),
    /// How many edges leave a set, which is given as its subtour inequality.
    Crossings(Arc<Inequality>, Range),
}

impl Decision {
    /// Should the floats ever fail us, branching on any edge at all still ends in the truth.
    pub(super) fn on_any_edge(relaxation: &Relaxation) -> Option<[Self; 2]> {
        let edge = relaxation.fixes().iter().position(|&fix| fix == Fix::Free)?;
        Some([Fix::In, Fix::Out].map(|fix| Self::Edge(edge as u32, fix)))
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Subject {
    Edge(u32),
    Set(Arc<Inequality>),
}

/// A decision, and the bounds that it gives its subject's variable.
type Side = (Decision, (f64, f64));

impl Subject {
    /// Its variable in the programme, and its two sides.
    fn sides(&self, relaxation: &mut Relaxation) -> (usize, [Side; 2]) {
        match self {
            Self::Edge(edge) => {
                let sides = [(Fix::Out, (0.0, 0.0)), (Fix::In, (1.0, 1.0))];
                (*edge as usize, sides.map(|(fix, bounds)| (Decision::Edge(*edge, fix), bounds)))
            }
            Self::Set(set) => {
                let at = relaxation.row_of(set);
                let side = |range| {
                    (Decision::Crossings(set.clone(), range), relaxation.rows[at].bounds(range))
                };
                (relaxation.lp.slack_of(relaxation.stops.len() + at), CROSSINGS.map(side))
            }
        }
    }
}

struct Candidate {
    subject: Subject,
    /// How far the solution is from the nearer side, where the two are 1 apart.
    balance: f64,
    /// How promising it looks, if it was never probed.
    weight: f64,
}

#[derive(Clone, Default)]
pub(super) struct Chooser {
    /// How well branching on a subject did when last tried, and how often it was tried.
    pseudocosts: FxHashMap<Subject, (f64, u32)>,
}

impl Chooser {
    /// Tries a few pivots on both sides of the likeliest branches, and takes the one that lifts both
    /// most. The side that is to be searched first comes first.
    pub(super) fn choose(
        &mut self,
        relaxation: &mut Relaxation,
        target: i64,
        limits: &Limits,
    ) -> Option<[Decision; 2]> {
        let rows = relaxation.rows.len();
        let subjects = self.shortlist(relaxation);
        let branches: Vec<_> = subjects.iter().map(|subject| subject.sides(relaxation)).collect();
        let has_new_rows = relaxation.rows.len() > rows;
        if has_new_rows {
            relaxation.solve(target, limits);
        }

        let cut_off = cut_off(target);
        let pivots = settings::probe_pivots(relaxation.stops.len());
        let lp = &mut relaxation.lp;
        lp.prepare_probes();
        let base = lp.objective();
        let mut best_score = -1.0;
        let mut choice = None;
        let trials = subjects.into_iter().zip(branches).take_while(|_| !limits.expired());
        for (subject, (variable, sides)) in trials {
            let [low, high] = sides
                .each_ref()
                .map(|side| lp.probe(variable, side.1, pivots, cut_off).min(cut_off));
            let score =
                ((low - base).max(MIN_PROBE_GAIN) * (high - base).max(MIN_PROBE_GAIN)).sqrt();
            let (mean, count) = self.pseudocosts.entry(subject).or_default();
            *count += 1;
            *mean += (score - *mean) / f64::from((*count).min(PSEUDOCOST_MEMORY));
            let has_dead_side = low.max(high) >= cut_off;
            if has_dead_side || score > best_score {
                best_score = score;
                let [one, other] = sides.map(|side| side.0);
                choice = Some(if low < high { [one, other] } else { [other, one] });
            }
            if has_dead_side {
                break;
            }
        }
        if has_new_rows {
            relaxation.drop_rows_from(rows);
        }
        choice
    }

    /// The best of the subjects that were probed before, then of the new sets and the new edges.
    fn shortlist(&self, relaxation: &mut Relaxation) -> Vec<Subject> {
        let [mut probed, mut sets, mut edges] = [const { Vec::new() }; 3];
        for candidate in self.loose_sets(relaxation).into_iter().chain(loose_edges(relaxation)) {
            let (list, weight) =
                match (self.pseudocosts.get(&candidate.subject), &candidate.subject) {
                    (Some(&(score, _)), _) => (&mut probed, score),
                    (None, Subject::Set(_)) => (&mut sets, candidate.weight),
                    (None, Subject::Edge(_)) => (&mut edges, candidate.weight),
                };
            list.push((candidate.balance * weight, candidate.subject));
        }
        for list in [&mut probed, &mut sets, &mut edges] {
            list.arrange_by(|a, b| b.0.total_cmp(&a.0));
        }
        let probes = settings::probes(relaxation.stops.len());
        edges.truncate(probes.new_edges);
        sets.truncate(probes.new_sets);
        probed.truncate(probes.known + probes.new_edges - edges.len());
        probed.into_iter().chain(sets).chain(edges).map(|entry| entry.1).collect()
    }

    /// The sets of the rows, and those probed before, that the solution leaves two to four times.
    fn loose_sets(&self, relaxation: &mut Relaxation) -> Vec<Candidate> {
        let sizes = 3..relaxation.stops.len().saturating_sub(2);
        let sets = relaxation.rows.iter().flat_map(|row| row.inequality.sets());
        let sets = sets.filter(|set| sizes.contains(&set.len()));
        let mut sets: FxHashSet<_> = sets.map(|set| Arc::new(Inequality::subtour(&set))).collect();
        for subject in self.pseudocosts.keys() {
            if let Subject::Set(set) = subject {
                sets.insert(set.clone());
            }
        }
        let support = relaxation.support();
        let candidate = |set: Arc<Inequality>| {
            let balance = (1.0 - (relaxation.activity(&set, &support) - 3.0).abs()) / 2.0;
            Candidate { subject: Subject::Set(set), balance, weight: 1.0 }
        };
        sets.into_iter().map(candidate).filter(|set| set.balance >= MIN_SET_BALANCE).collect()
    }
}

fn loose_edges(relaxation: &Relaxation) -> impl Iterator<Item = Candidate> {
    let free = (0..relaxation.fixes().len()).filter(|&edge| relaxation.fixes()[edge] == Fix::Free);
    let candidate = |edge: usize| {
        let value = relaxation.lp.value(edge);
        let weight =
            f64::from(relaxation.cost(relaxation.graph.edges[edge])) + UNPROBED_COST_OFFSET;
        Candidate { subject: Subject::Edge(edge as u32), balance: value.min(1.0 - value), weight }
    };
    free.map(candidate).filter(|edge| edge.balance > INTEGRALITY)
}
