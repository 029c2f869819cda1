//! A genetic algorithm with edge assembly crossover (EAX).
//!
//! Where two parents A and B differ, their edges form *AB-cycles*: closed walks that alternate
//! between the two. Swapping one AB-cycle's edges into A keeps two edges at each stop, but may
//! split it into subtours, which are then merged as cheaply as possible. Local search gets stuck a
//! few moves short on a thousand stops, in different places each time; this combines the good
//! parts.
//!
//! Source: Nagata's `GA-EAX` (github.com/nagata-yuichi/GA-EAX), the code of Nagata and Kobayashi,
//! "A Powerful Genetic Algorithm Using Edge Assembly Crossover for the Traveling Salesman Problem"
//! (2013).

use rustc_hash::FxHashMap;

use super::candidates::{Candidates, edges_of};
use super::member::{Change, Links, Member, relink};
use crate::base::rng::Rng;
use crate::engine::tsp::incumbent::Incumbent;
use crate::engine::tsp::stops::Stops;

/// The children tried for each pair of parents. More give better generations, and slower ones.
const CHILDREN: usize = 20;
/// The run ends after this many generations with no shorter cycle. More may find one, but delay the
/// proof.
const PATIENCE: usize = 40;
/// In place of a neighbour: the parents share this edge, or it is in an AB-cycle already.
const USED: u32 = u32::MAX;

struct Eax<'a> {
    stops: &'a Stops,
    near: &'a Candidates,
    rng: Rng,
    /// How many of the population have each edge.
    frequencies: FxHashMap<(u32, u32), i32>,
    /// The edges of each parent that the other lacks. All are `USED` between crossings.
    unused: [Links; 2],
    /// Where each stop last was on a trail, among the even and among the odd places.
    places: Vec<[usize; 2]>,
}

/// Evolves `cycles` until they stop improving, and offers the results to the incumbent.
pub(crate) fn evolve(cycles: &[Vec<u32>], near: &Candidates, seed: u64, incumbent: &Incumbent) {
    let stops = incumbent.stops;
    let mut eax = Eax {
        stops,
        near,
        rng: Rng::new(seed),
        frequencies: FxHashMap::default(),
        unused: [vec![[USED; 2]; stops.len()], vec![[USED; 2]; stops.len()]],
        places: vec![[usize::MAX; 2]; stops.len()],
    };
    for (a, b) in cycles.iter().flat_map(|cycle| edges_of(cycle)) {
        *eax.frequencies.entry((a.min(b), a.max(b))).or_default() += 1;
    }
    let mut population: Vec<Member> =
        cycles.iter().map(|cycle| Member::new(stops, cycle)).collect();

    let mut record = i64::MAX;
    let mut idle = 0;
    while idle < PATIENCE {
        idle += 1;
        eax.rng.shuffle(&mut population);
        for at in 0..population.len() {
            if incumbent.is_proven_or_stopped() {
                return;
            }
            let other = &population[(at + 1) % population.len()];
            let ab_cycles = eax.ab_cycles(&population[at].links, &other.links);
            let parent = &mut population[at];
            eax.replace_by_best_child(parent, ab_cycles);
            if parent.length < record {
                record = parent.length;
                idle = 0;
                incumbent.offer(parent.cycle());
            }
        }
    }
}

impl Eax<'_> {
    /// The best child is the one that gains most for the entropy that it costs the population.
    fn replace_by_best_child(&mut self, parent: &mut Member, mut ab_cycles: Vec<Vec<u32>>) {
        self.rng.shuffle(&mut ab_cycles);
        let mut best: Option<(f64, Vec<Change>)> = None;
        for ab_cycle in ab_cycles.iter().take(CHILDREN) {
            let Some(changes) = parent.child(ab_cycle, self.stops, self.near) else { continue };
            let gain = -changes.iter().map(|change| change.cost(self.stops)).sum::<i64>();
            if gain > 0 {
                let score = gain as f64 / self.entropy_loss(&changes).max(1e-6);
                if score > best.as_ref().map_or(0.0, |best| best.0) {
                    best = Some((score, changes));
                }
            }
        }
        let Some((_, changes)) = best else { return };
        for change in &changes {
            for (edge, sign) in change.halves() {
                *self.frequencies.entry(edge).or_default() += sign;
            }
        }
        parent.adopt(&changes, self.stops);
    }

    /// The entropy of the edges' frequencies falls as the population grows alike.
    fn entropy_loss(&self, changes: &[Change]) -> f64 {
        let spread = |frequency: i32| f64::from(frequency) * f64::from(frequency.max(1)).ln();
        let loss = |(edge, sign): ((u32, u32), i32)| {
            let frequency = self.frequencies.get(&edge).copied().unwrap_or(0);
            spread(frequency + sign) - spread(frequency)
        };
        changes.iter().flat_map(Change::halves).map(loss).sum()
    }

    /// Splits the edges that only one of two cycles has into AB-cycles, each of which starts
    /// with an edge of `parent_a`.
    fn ab_cycles(&mut self, parent_a: &Links, parent_b: &Links) -> Vec<Vec<u32>> {
        let own =
            |a: &[u32; 2], b: &[u32; 2]| a.map(|stop| if b.contains(&stop) { USED } else { stop });
        let mut differing = Vec::new();
        for (stop, (a, b)) in parent_a.iter().zip(parent_b).enumerate() {
            if (a[0].min(a[1]) != b[0].min(b[1])) | (a[0].max(a[1]) != b[0].max(b[1])) {
                self.unused[0][stop] = own(a, b);
                self.unused[1][stop] = own(b, a);
                differing.push(stop);
            }
        }
        let Self { unused, places, rng, .. } = self;
        let mut ab_cycles = Vec::new();
        let mut trail = Vec::new();
        for first in differing {
            trail.clear();
            trail.push(first as u32);
            places[first][0] = 0;
            loop {
                let at = trail[trail.len() - 1];
                let turn = (trail.len() - 1) % 2;
                let next = match unused[turn][at as usize] {
                    [USED, USED] => break,
                    [USED, only] | [only, USED] => only,
                    both => both[rng.below(2)],
                };
                relink(&mut unused[turn], at, next, USED);
                relink(&mut unused[turn], next, at, USED);
                let place = places[next as usize][1 - turn];
                if trail.get(place) == Some(&next) {
                    let mut ab_cycle = trail[place..].to_vec();
                    ab_cycle.rotate_left(place % 2);
                    ab_cycles.push(ab_cycle);
                    trail.truncate(place + 1);
                } else {
                    places[next as usize][1 - turn] = trail.len();
                    trail.push(next);
                }
            }
        }
        ab_cycles
    }
}
