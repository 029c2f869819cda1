use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::arborescence::{Arborescence, Arc};
use super::lagrange::{Lagrange, Task, UNIT};
use super::*;
use crate::base::bits::ones;
use crate::base::rng::Rng;
use crate::base::simd;
use crate::board::army::square_of;
use crate::engine::search::{AStar, Outcome};
use crate::reference::chess::{mixed_exercises, search};
use crate::{Answer, Exercise, Goal, Position};

/// These men and so many stars, at random on the last ranks of the first files.
fn exercise(rng: &mut Rng, men: &str, stars: usize, side: usize) -> Exercise {
    let mut squares: Vec<usize> =
        (0..64).filter(|at| at % 8 < side && at / 8 >= 8 - side).collect();
    rng.shuffle(&mut squares);
    let mut squares = squares.into_iter().map(square_of);
    let position = Position::with_men(men.chars().zip(&mut squares).map(|(man, at)| (at, man)));
    Exercise::with_treasures(position.unwrap(), squares.take(stars)).unwrap()
}

/// Holds the search, with and without splits, and its bound at each vector level to a known optimum.
fn assert_needs(exercise: &Exercise, moves: u32) {
    let series = Series::new(exercise);
    let legs = Legs::new(exercise.scene.prey() & !exercise.targets());
    for splits in [false, true] {
        let mut search = Team::new(&series, Limits::default());
        search.planner.allowance = u64::MAX;
        search.planner.splits = splits;
        assert_eq!(search.within(moves - 1), Ok(None), "{exercise:?}");
        let path = search.within(moves).unwrap().unwrap_or_else(|| panic!("{exercise:?}"));
        let route = series.route(&path);
        let mut game = crate::Game::new(exercise);
        assert_eq!(game.play_all(&route.steps().collect()), Ok(()));
        assert!(game.is_won() && route.moves() == u64::from(moves));
    }
    let task = Task::new(&legs, members(exercise.scene.white), exercise.targets(), [0; ROLES]);
    let bound = |level| {
        Lagrange::new(&legs, level).ascend(&legs, &task, moves, 20, &mut [[0; 64]; ROLES]).value
    };
    let plain = bound(simd::levels()[0]);
    assert!(plain <= moves as i32 * UNIT && plain == bound(simd::best()), "{exercise:?}");
}

#[test]
fn every_man_and_rule_matches_the_plain_search() {
    let mut compared = 0;
    for exercise in mixed_exercises(2).filter(|exercise| exercise.goal() == Goal::Collect).take(150)
    {
        if let Some(Some((moves @ 1.., _))) = search(&exercise, 500) {
            assert_needs(&exercise, moves as u32);
            compared += 1;
        }
    }
    assert!(compared > 40, "{compared}");
}

#[test]
fn teams_among_stars_match_a_star() {
    let mut rng = Rng::new(1);
    let teams = ["NN", "RR", "BB", "KN", "NB", "KB", "QN", "RNB", "RP", "NPP", "BP", "KPp", "PPP"];
    let mut compared = 0;
    for men in teams.into_iter().cycle().take(8 * teams.len()) {
        let (stars, side) = (4 + rng.below(5), 4 + rng.below(5));
        let exercise = exercise(&mut rng, men, stars, side);
        let series = Series::new(&exercise);
        let mut plain = AStar::new(&series, series.start(), 1).unwrap();
        if let Ok(Outcome::Found(path)) = plain.run(20_000, u32::MAX, &Limits::default()) {
            assert_needs(&exercise, path.len() as u32 - 1);
            compared += 1;
        }
    }
    assert!(compared > 60, "{compared}");
}

#[test]
fn the_arborescence_is_the_cheapest_of_all() {
    let mut rng = Rng::new(2);
    let mut tree = Arborescence::new();
    for count in (1..=5usize).cycle().take(100) {
        // An arc from a target to itself stands for the one from a man.
        let costs: Vec<i32> = (0..count * count).map(|_| rng.below(30) as i32 - 10).collect();
        let cost = |tails: &[usize]| {
            let reaches_man = |head| (0..count).fold(head, |at, _| tails[at]);
            let is_tree = (0..count).map(reaches_man).all(|last| tails[last] == last);
            is_tree.then(|| (0..count).map(|head| costs[head * count + tails[head]]).sum::<i32>())
        };
        for (head, set) in tree.sets.iter_mut().enumerate().take(count) {
            set.arcs = [Arc::ABSENT; 64];
            for tail in 0..count {
                set.arcs[tail] = Arc::new(costs[head * count + tail], Role::King, tail, head).0;
            }
            set.from_man = std::mem::replace(&mut set.arcs[head], Arc::ABSENT);
        }
        let targets = (1 << count) - 1;
        let least = tree.solve(targets);
        let mut chosen = vec![0; count];
        tree.arcs.iter().for_each(|arc| chosen[arc.head()] = arc.tail());
        assert_eq!((tree.arcs.len(), cost(&chosen)), (count, Some(least)));

        for code in 0..count.pow(count as u32) {
            let tails: Vec<_> = (0..count).map(|at| code / count.pow(at as u32) % count).collect();
            let rises = ones(targets).filter(|&head| tails[head] == head);
            let rise = rises.map(|head| costs[head * count + head] - tree.paid(head)).max();
            assert!(cost(&tails).is_none_or(|cost| rise >= Some(0) && Some(cost - least) >= rise));
        }
    }
}

#[test]
fn a_team_that_is_cut_short_gives_a_true_bound() {
    let exercise = exercise(&mut Rng::new(3), "KN", 18, 8);
    let asked = AtomicUsize::new(0);
    let solve = |asks: usize| {
        asked.store(0, Relaxed);
        let stop = || asked.fetch_add(1, Relaxed) >= asks;
        crate::solve(&exercise, &Limits::default().stop_when(&stop)).unwrap()
    };
    let Answer::Optimal(best) = solve(usize::MAX) else { panic!() };
    let answer = solve(asked.load(Relaxed) / 2);
    assert!(answer.lower_bound() <= Some(best.moves()) && Some(best.moves()) <= answer.moves());
    assert!(answer.lower_bound() < answer.moves());
}
