use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::{Unique, Uniqueness, make_unique};
use crate::base::rng::Rng;
use crate::format::{read_json, read_squares};
use crate::reference::{self, PIECES};
use crate::{Board, Limits, Puzzle, Square};

fn puzzle(json: &str) -> Puzzle {
    read_json(json).unwrap().build().unwrap().puzzle().unwrap().clone()
}

fn found(puzzle: &Puzzle, limits: &Limits) -> Unique {
    match make_unique(puzzle, limits).unwrap() {
        Uniqueness::Found(unique) => unique,
        other => panic!("{puzzle:?}: {other:?}"),
    }
}

/// Tries every set of holes, the small ones first. A set that spoils the par is not enlarged.
fn plain_fewest(puzzle: &Puzzle) -> Option<usize> {
    let (par, _) = reference::search(puzzle)?;
    let squares = reference::squares(puzzle.board());
    let mut sets: Vec<Vec<Square>> = vec![Vec::new()];
    while !sets.is_empty() {
        for holes in std::mem::take(&mut sets) {
            let Ok(holed) = puzzle.with_holes(&holes) else { continue };
            match reference::search(&holed) {
                Some((moves, 1)) if moves == par => return Some(holes.len()),
                Some((moves, _)) if moves == par => {
                    let later = squares.iter().filter(|&square| Some(square) > holes.last());
                    sets.extend(later.map(|&square| [&holes[..], &[square]].concat()));
                }
                _ => {}
            }
        }
    }
    None
}

fn assert_is_unique(puzzle: &Puzzle, unique: &Unique) {
    let (par, _) = reference::search(puzzle).unwrap();
    assert_eq!(unique.puzzle, puzzle.with_holes(&unique.added).unwrap());
    assert_eq!(reference::search(&unique.puzzle), Some((par, 1)), "{puzzle:?}");
    assert_eq!(unique.route.moves(), par);
    reference::replay(&unique.puzzle, unique.route.squares()).unwrap();
}

#[test]
fn the_holes_are_as_few_as_any_set_that_will_do() {
    let mut rng = Rng::new(1);
    let mut answers = std::collections::BTreeSet::new();
    for round in 0..1500 {
        let piece = PIECES.get(round % 12).filter(|_| round % 12 < 5).unwrap_or(&"wazir");
        let piece = if round % 12 > 8 { "king" } else { piece }.parse().unwrap();
        let board = reference::random_board(&mut rng, 2..5);
        let treasures = 1 + rng.below(4);
        let kind = rng.below(4);
        let builder = reference::random_puzzle(&mut rng, board, piece, treasures);
        let builder = if rng.below(4) == 0 { builder.free_start() } else { builder };
        let puzzle = builder.ordered(kind == 0).solid(kind == 1).build().unwrap();
        let fewest = match make_unique(&puzzle, &Limits::default()).unwrap() {
            Uniqueness::Found(unique) => {
                assert_is_unique(&puzzle, &unique);
                assert!(unique.is_fewest());
                Some(unique.added.len())
            }
            Uniqueness::Impossible(_) => None,
        };
        assert_eq!(fewest, plain_fewest(&puzzle), "{puzzle:?}");
        answers.insert(fewest);
    }
    assert!([None, Some(0), Some(1), Some(2), Some(3)].iter().all(|seen| answers.contains(seen)));
}

#[test]
fn every_piece_is_left_one_route_on_larger_boards() {
    let mut holes = 0;
    for puzzle in reference::mixed_puzzles(2, 300, 5) {
        if let Uniqueness::Found(unique) = make_unique(&puzzle, &Limits::default()).unwrap() {
            assert_is_unique(&puzzle, &unique);
            holes += unique.added.len();
        }
    }
    assert!(holes > 100, "{holes}");
}

#[test]
fn the_classic_puzzle_takes_two_holes() {
    let treasures = read_squares("a2 b1 b2 b3 c4 e6").unwrap();
    let puzzle = Puzzle::builder(Board::STANDARD).treasures(treasures).build().unwrap();
    let unique = found(&puzzle, &Limits::default());
    assert_is_unique(&puzzle, &unique);
    assert_eq!((unique.added.len(), plain_fewest(&puzzle)), (2, Some(2)));
}

#[test]
fn a_search_that_is_stopped_says_that_it_is_not_proven() {
    let puzzle = puzzle(r#"{"piece":"king","board":"12x12","treasures":["a1","l1","l12"]}"#);
    let asked = AtomicUsize::new(0);
    let stop = || asked.fetch_add(1, Relaxed) > 2000;
    let unique = found(&puzzle, &Limits::default().stop_when(&stop));
    assert_is_unique(&puzzle, &unique);
    assert!((1..unique.added.len()).contains(&unique.lower_bound));
    let stopped = Uniqueness::Found(unique);
    assert_eq!((stopped.status(), stopped.summary().id()), ("feasible", "Holes::Unproven"));
}

#[test]
fn each_impossible_puzzle_has_its_reason() {
    let reason = |json| make_unique(&puzzle(json), &Limits::default()).unwrap().summary();
    assert_eq!(reason(r#"{"treasures":["b6","d5","c7"],"end":"start"}"#).id(), "Holes::Backwards");
    assert_eq!(reason(r#"{"piece":"bishop","treasures":["a1"]}"#).id(), "NoRoute::Treasure");
    let twins = reason(r#"{"piece":"king","treasures":["a7","b8"]}"#);
    let mut routes = ["route", "twin"].map(|name| twins.argument(name).unwrap());
    routes.sort();
    assert_eq!(routes, ["a8 a7 b8", "a8 b8 a7"]);
}
