use std::collections::HashSet;

use super::*;
use crate::base::rng::Rng;
use crate::board::scene::Side;
use crate::engine::search::{AStar, Layers};
use crate::reference::chess::search;
use crate::{Answer, Exercise, Position, Safety, Square, solve};

/// Men crowded round Black's king, so that pins, batteries, promotions and blockers abound.
fn crowded_mates(seed: u64) -> impl Iterator<Item = Exercise> {
    let mut rng = Rng::new(seed);
    let draw = move || {
        let (files, ranks) = (4 + rng.below(5) as u32, 3 + rng.below(3) as u32);
        let lowest = [0, 2, 8 - ranks, 8 - ranks][rng.below(4)];
        let mut squares: Vec<Square> =
            (0..files * ranks).map(|at| Square::new(at % files, lowest + at / files)).collect();
        rng.shuffle(&mut squares);
        let mut letters = vec!['k'];
        for (choice, count) in [(b"KQRRBBNNPP", 1 + rng.below(4)), (b"qrrbbnnppp", rng.below(6))] {
            letters.extend((0..count).map(|_| char::from(choice[rng.below(10)])));
        }
        let stars = squares.split_off(letters.len()).into_iter().take(rng.below(2) * rng.below(3));
        let position = Position::with_men(squares.into_iter().zip(letters)).ok()?;
        let safety = [Safety::Strict, Safety::Protected].get(rng.below(10)).copied();
        let exercise = Exercise::with_treasures(position, stars).ok()?;
        Some(exercise.with_goal(Goal::Mate).with_safety(safety.unwrap_or_default()))
    };
    std::iter::repeat_with(draw).flatten()
}

/// White may castle, and Black's king is near enough for that to help.
fn castling_mates(seed: u64) -> impl Iterator<Item = Exercise> {
    let mut rng = Rng::new(seed);
    let draw = move || {
        let letters = ['k', ['Q', 'R', 'B', 'N'][rng.below(4)], 'p', 'p'];
        let mut men = letters
            .map(|man| (Square::new(rng.below(8) as u32, rng.below(3) as u32), man))
            .to_vec();
        men.extend([(Square::new(4, 0), 'K'), (Square::new(7 * rng.below(2) as u32, 0), 'R')]);
        let exercise = Exercise::orthodox(Position::with_men(men).ok()?, "w KQ".parse().ok()?, []);
        Some(exercise.ok()?.with_goal(Goal::Mate))
            .filter(|made| made.scene.black.of(Man::King) != 0)
    };
    std::iter::repeat_with(draw).flatten()
}

/// The mates that go by way of the nets alone.
fn count_by_nets(series: Series, moves: u32) -> Option<u128> {
    let limits = Limits::default();
    let space = Shortest { series, marks: Some(Shortest::mark(&series, moves, &limits)?) };
    Layers::new(&space, series.start(), moves, &limits).ok()?.count().try_into().ok()
}

#[test]
fn the_nets_lose_no_mate_of_the_plain_search() {
    let mut mates = 0;
    for exercise in crowded_mates(1).take(150) {
        let Some(Some((moves, routes))) = search(&exercise, 300) else { continue };
        assert_eq!(
            count_by_nets(Series::new(&exercise), moves as u32),
            Some(routes),
            "{exercise:?}"
        );
        mates += 1;
    }
    assert!(mates > 15, "{mates}");
}

#[test]
fn the_nets_lose_no_mate_by_castling() {
    let mut castlings = 0;
    let limits = Limits::default();
    for exercise in castling_mates(1).take(150) {
        let series = Series::new(&exercise);
        let outcome = AStar::new(&series, series.start(), 1).unwrap().run(5000, u32::MAX, &limits);
        let Outcome::Found(path) = outcome.unwrap() else { continue };
        let moves = path.len() as u32 - 1;
        let routes = Layers::new(&series, series.start(), moves, &limits).unwrap().count();
        let routes = routes.try_into().ok();
        assert_eq!(count_by_nets(series, moves), routes, "{exercise:?}");
        let without = Exercise::new(exercise.position()).unwrap().with_goal(Goal::Mate);
        castlings += usize::from(count_by_nets(Series::new(&without), moves) != routes);
    }
    assert!(castlings >= 5, "{castlings}");
}

#[test]
fn longer_mates_and_their_absence_match_a_star() {
    let limits = Limits::default();
    let (mut lengths, mut endings, mut refuted) = (HashSet::new(), HashSet::new(), 0);
    for exercise in crowded_mates(2).take(500) {
        let series = Series::new(&exercise);
        let outcome =
            AStar::new(&series, series.start(), 1).unwrap().run(10_000, u32::MAX, &limits);
        let by_nets = |work| MateSearch::new(&series, &limits).unwrap().turn(1, work);
        match outcome.unwrap() {
            Outcome::Found(path) => {
                let moves = path.len() as u32 - 1;
                let Outcome::Found(found) = by_nets(u64::MAX) else { panic!("{exercise:?}") };
                assert_eq!(found.len(), path.len(), "{exercise:?}");
                let all = Layers::new(&series, series.start(), moves, &limits).unwrap().count();
                assert_eq!(count_by_nets(series, moves), all.try_into().ok(), "{exercise:?}");
                lengths.insert(moves);
                endings
                    .insert(series.scene(found[moves as usize]).checkers(Side::Black).count_ones());
            }
            Outcome::Exhausted => match by_nets(10_000) {
                Outcome::Found(_) => panic!("{exercise:?}"),
                turn => refuted += usize::from(matches!(turn, Outcome::Exhausted)),
            },
            _ => {}
        }
    }
    assert!(lengths.len() >= 8 && endings.len() == 2 && refuted > 60, "{lengths:?} {refuted}");
}

#[test]
fn a_long_mate_or_none_is_proven_in_little_memory() {
    let limits = Limits::default().memory(64 << 20);
    let answer = |fen: &str| {
        solve(&Exercise::new(fen.parse().unwrap()).unwrap().with_goal(Goal::Mate), &limits).unwrap()
    };
    assert_eq!(answer("6k1/2N5/2K4p/8/8/1p4P1/8/3r3B").lower_bound(), Some(10));
    assert!(matches!(answer("8/8/8/3k4/8/8/p6p/1N1KB3"), Answer::Unreachable(_)));
}
