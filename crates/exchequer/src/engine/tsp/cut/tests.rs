use std::sync::Arc;

use super::frontier::Frontier;
use super::graph::{Graph, Support};
use super::handle::Skeleton;
use super::inequality::Inequality;
use super::proof::{Proof, SHIFT};
use super::relaxation::Relaxation;
use super::row::{Row, UNBOUNDED, Workspace};
use super::*;
use crate::Limits;
use crate::base::rng::Rng;
use crate::engine::tsp::Stops;
use crate::engine::tsp::large::candidates::edges_of;
use crate::engine::tsp::lp::Status;
use crate::engine::tsp::samples::{assert_sound, puzzles, solved, unsorted};

/// Starts the other threads at once, so that small puzzles use them.
const EAGER: Settings = Settings { pivots_alone: 5, ..Settings::TUNED };

fn all_edges(stops: usize) -> Vec<(u32, u32)> {
    (0..stops as u32).flat_map(|b| (0..b).map(move |a| (a, b))).collect()
}

/// The average of some sets of cycles, each of which covers every stop once.
fn blend(stops: usize, covers: &[Vec<Vec<u32>>]) -> Support {
    let mut shares = std::collections::BTreeMap::new();
    for (a, b) in covers.iter().flatten().flat_map(|cycle| edges_of(cycle)) {
        *shares.entry((a.min(b), a.max(b))).or_insert(0.0) += 1.0 / covers.len() as f64;
    }
    let (edges, values) = shares.into_iter().unzip();
    Support { graph: Graph::new(stops, edges), values }
}

fn shuffled(rng: &mut Rng, stops: usize) -> Vec<u32> {
    let mut cycle: Vec<u32> = (0..stops as u32).collect();
    rng.shuffle(&mut cycle);
    cycle
}

#[test]
fn no_cycle_violates_any_inequality_that_can_be_made() {
    let mut rng = Rng::new(1);
    let mut tight = 0;
    for stops in (4..9).cycle().take(3000) {
        let teeth = rng.below(4);
        let sets: Vec<u64> = (0..stops).map(|_| rng.below(2 << teeth) as u64).collect();
        let flips = all_edges(stops).into_iter().filter(|_| rng.below(3) == 0);
        let Some(cut) = Inequality::zero_half(&sets, flips) else { continue };
        let mut space = Workspace::new(stops);
        let some_edges = all_edges(stops).into_iter().filter(|_| rng.below(3) > 0).collect();
        let (row, _) = Row::new(Arc::new(cut.clone()), &Graph::new(stops, some_edges), &mut space);
        for _ in 0..30 {
            let cycle = blend(stops, &[vec![shuffled(&mut rng, stops)]]);
            let (violation, _) = cut.violation(&cycle, &mut [0; 9]);
            let by_row: i32 = row.entries(&cycle.graph, &mut space).iter().map(|e| e.1).sum();
            let by_row = by_row - row.offset();
            assert!(violation <= 0.0 && violation == f64::from(cut.floor - by_row), "{cut:?}");
            tight += usize::from(violation == 0.0);
        }
    }
    assert!(tight > 1000);
}

#[test]
fn a_violated_set_is_found_just_when_there_is_one() {
    let mut rng = Rng::new(2);
    let mut outcomes = [0, 0];
    for stops in (6..12).cycle().take(600) {
        let mut order = shuffled(&mut rng, stops);
        let mut cover = || {
            order.swap(rng.below(stops), rng.below(stops));
            let (one, other) = order.split_at(3 + rng.below(stops - 5));
            if rng.below(2) == 0 { vec![order.clone()] } else { vec![one.to_vec(), other.to_vec()] }
        };
        let support = blend(stops, &[cover(), cover(), cover()]);
        let is_violated =
            |set: &[u32]| Inequality::subtour(set).violation(&support, &mut [0; 12]).0 > 1e-3;
        let members =
            |bits: u64| crate::base::bits::ones(bits).map(|stop| stop as u32).collect::<Vec<_>>();
        let exists = (1..1 << (stops - 1)).any(|bits| is_violated(&members(bits)));
        let found = subtours::separate(&support, &Limits::default()).violated;
        assert!(found.iter().all(|set| is_violated(set)));
        assert_eq!(!found.is_empty(), exists);
        outcomes[usize::from(exists)] += 1;
    }
    assert!(outcomes.iter().all(|&count| count > 100), "{outcomes:?}");
}

#[test]
fn the_classic_blossom_is_found() {
    // Two triangles of halves, joined by three whole edges.
    let edges = vec![(0, 1), (0, 2), (1, 2), (3, 4), (3, 5), (4, 5), (0, 3), (1, 4), (2, 5)];
    let support =
        Support { graph: Graph::new(6, edges), values: [&[0.5; 6][..], &[1.0; 3]].concat() };
    assert!(subtours::separate(&support, &Limits::default()).violated.is_empty());
    let skeleton = Skeleton::of(&support);
    let cuts =
        zero_half::separate(&support, &skeleton, &[], 10, &mut Rng::new(0), &Limits::default());
    assert!(
        !cuts.is_empty() && cuts.iter().all(|cut| cut.violation(&support, &mut [0; 6]).0 == 2.0)
    );
}

#[test]
fn pricing_an_edge_gives_the_reduced_cost_that_it_would_have_in_the_programme() {
    let limits = Limits::default();
    let mut zero_half_rows = 0;
    for (_, stops) in puzzles(12, 20, 60) {
        let costs =
            crate::engine::tsp::large::candidates::Costs { stops: &stops, penalties: &[0; 64] };
        let cycle = stops.cycle_of(&unsorted(&stops).order);
        let mut relaxation = Relaxation::new(
            &stops,
            &Candidates::nearest(costs, 5, || false).edges(edges_of(&cycle)),
        );
        for round in 0..10 {
            assert_eq!(relaxation.solve(1 << 30, &limits), Status::Optimal);
            if round == 9 || relaxation.separate(&relaxation.support(), &limits) == 0 {
                break;
            }
        }
        zero_half_rows += relaxation.rows.iter().filter(|row| !row.inequality.is_subtour()).count();
        let proof = Proof::of(&relaxation);
        let mut priced = Vec::new();
        assert!(
            (proof.bound as f64 / f64::from(1 << SHIFT) - relaxation.lp.objective()).abs() < 0.02
        );
        proof.price(&relaxation, i64::MAX - 1, &limits, |pair, cost| priced.push((pair, cost)));
        let (added, costs): (Vec<_>, Vec<_>) = priced.into_iter().unzip();
        relaxation.change_edges(|_| true, &added);
        assert_eq!(relaxation.graph.edges.len(), all_edges(stops.len()).len());
        assert!(Proof::of(&relaxation).reduced.ends_with(&costs));
    }
    assert!(zero_half_rows > 10);
}

#[test]
fn the_enumeration_gives_up_rather_than_miss_a_cycle() {
    let limits = Limits::default();
    let mut ruled_out = 0;
    for (stops, optimum) in solved(90, 8, 11) {
        let mut relaxation = Relaxation::new(&stops, &all_edges(stops.len()));
        // With no parity and few rows, the proof is weak enough to leave it work.
        for round in 0..2 {
            if round > 0 {
                relaxation.separate(&relaxation.support(), &limits);
            }
            relaxation.solve(1 << 30, &limits);
            let proof = Proof::of(&relaxation);
            let incumbent = Incumbent::new(&stops, unsorted(&stops), &limits, &|_| {});
            let below = optimum as i64 - 1;
            ruled_out += usize::from(
                proof.slack(below) >= 0
                    && enumerate::search(&relaxation, &proof, below, &incumbent),
            );
            let is_done = enumerate::search(&relaxation, &proof, optimum as i64, &incumbent);
            assert!(!is_done || incumbent.length() == optimum);
            assert_sound(&stops, &incumbent.into_solution());
        }
    }
    assert!(ruled_out > 10, "{ruled_out}");
}

#[test]
fn the_frontier_programme_refutes_just_the_targets_below_the_optimum() {
    let mut refuted = 0;
    for (stops, optimum) in solved(60, 8, 9) {
        let mut relaxation = Relaxation::new(&stops, &all_edges(stops.len()));
        relaxation.solve(1 << 30, &Limits::default());
        let proof = Proof::of(&relaxation);
        let refutes = |target| Frontier::new().refutes(&relaxation, &proof, target);
        assert!(!refutes(optimum as i64));
        if proof.slack(optimum as i64 - 1) >= 0 {
            assert!(refutes(optimum as i64 - 1));
            refuted += 1;
        }
    }
    assert!(refuted > 10, "{refuted}");
}

#[test]
fn a_tightened_handle_is_violated_as_much_with_no_more_flips() {
    let mut rng = Rng::new(3);
    let mut tightened = 0;
    for stops in (10..30).cycle().take(2000) {
        let mut order = shuffled(&mut rng, stops);
        let first = vec![order.clone()];
        for _ in 0..2 {
            let at = rng.below(stops - 2);
            order.swap(at, at + 1);
        }
        let support = blend(stops, &[first, vec![order]]);
        let cut = |sets: &[u64]| {
            let edges = support.graph.edges.iter().zip(&support.values);
            Inequality::zero_half(sets, edges.filter(|edge| *edge.1 > 0.5).map(|edge| *edge.0))
        };
        let mut sets: Vec<u64> = (0..stops).map(|_| rng.below(4) as u64).collect();
        let Some(before) = cut(&sets) else { continue };
        Skeleton::of(&support).tighten(&mut sets);
        let after = cut(&sets).expect("the parity is kept");
        let violation = |cut: &Inequality| cut.violation(&support, &mut [0; 30]).0;
        assert_eq!(violation(&before), violation(&after));
        assert!(after.floor >= before.floor, "each flip lowers the floor");
        tightened += usize::from(after.floor > before.floor);
    }
    assert!(tightened > 500, "{tightened}");
}

#[test]
fn a_branch_on_a_set_bounds_the_cycles_on_its_side() {
    let mut rng = Rng::new(4);
    let mut raised = 0;
    for (_, stops) in puzzles(40, 8, 7) {
        let len = stops.len();
        let mut relaxation = Relaxation::new(&stops, &all_edges(len));
        let members = &shuffled(&mut rng, len)[..3.min(len - 1)];
        let set = Arc::new(Inequality::subtour(members));
        let mut bounds = Vec::new();
        for range in [(2, 2), (4, UNBOUNDED), (2, UNBOUNDED)] {
            relaxation.limit_crossings(&[(&set, range)]);
            relaxation.solve(1 << 30, &Limits::default());
            let bound = Proof::of(&relaxation).bound;
            bounds.push(bound);
            for _ in 0..300 {
                let order: Vec<u32> =
                    shuffled(&mut rng, stops.shape.treasures).iter().map(|stop| stop + 1).collect();
                let leaves = |(a, b): &(u32, u32)| members.contains(a) != members.contains(b);
                let crossings = edges_of(&stops.cycle_of(&order)).filter(leaves).count() as i32;
                if (range.0..=range.1).contains(&crossings) {
                    assert!(bound <= (stops.length(&order) as i64) << SHIFT);
                }
            }
        }
        raised += usize::from(bounds[0].max(bounds[1]) > bounds[2] + (1 << SHIFT) / 2);
    }
    assert!(raised > 10, "{raised}");
}

/// Branch and cut with no help: a shuffled route, no bound and no candidate edges.
fn unaided(stops: &Stops, threads: usize) -> u64 {
    let limits = Limits::default().threads(threads);
    let incumbent = Incumbent::new(stops, unsorted(stops), &limits, &|_| {});
    prove(&incumbent, &Candidates::new(stops.len(), 1), &EAGER);
    let solution = incumbent.into_solution();
    assert_sound(stops, &solution);
    assert_eq!(solution.lower_bound, solution.length);
    solution.length
}

#[test]
fn branch_and_cut_alone_matches_the_plain_search() {
    for (stops, optimum) in solved(60, 8, 12).chain(solved(30, 16, 10)) {
        assert_eq!(unaided(&stops, 1), optimum);
    }
}

#[test]
fn branching_alone_finds_the_optimum_and_nothing_below_it() {
    for (threads, (stops, optimum)) in (1..=3).cycle().zip(solved(60, 12, 10)) {
        for target in [optimum - 1, optimum] {
            let limits = Limits::default().threads(threads);
            let incumbent = Incumbent::new(&stops, unsorted(&stops), &limits, &|_| {});
            let mut relaxation = Relaxation::new(&stops, &all_edges(stops.len()));
            assert!(branch::search(
                &mut relaxation,
                Parity::Any,
                target as i64,
                &incumbent,
                &EAGER
            ));
            assert!(
                incumbent.length() >= optimum
                    && (target < optimum || incumbent.length() == optimum)
            );
        }
    }
}

#[test]
fn threads_and_starting_points_do_not_change_the_optimum() {
    for (_, stops) in puzzles(6, 40, 130) {
        let aided = crate::engine::tsp::solve(&stops, &Limits::default(), &|_| {});
        assert_eq!([unaided(&stops, 1), unaided(&stops, 3), aided.lower_bound], [aided.length; 3]);
    }
}
