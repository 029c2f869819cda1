use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use super::*;
use crate::base::bits::ones;
use crate::base::rng::Rng;
use crate::{Board, End, Piece, reference};

/// Each set that has a route, under its length, and how many have none.
fn plain_census(census: &Census) -> (BTreeMap<u64, Vec<Vec<Square>>>, u64) {
    let model = &census.puzzle;
    let free = reference::squares(model.board());
    let starts = model.fixed_start().map_or(free.clone(), |start| vec![start]);
    let mut sets = vec![Vec::new()];
    for &square in free.iter().filter(|&&square| Some(square) != model.fixed_start()) {
        let open = sets.iter().filter(|set| set.len() < census.treasures);
        let grown: Vec<_> = open.map(|set| [&set[..], &[square]].concat()).collect();
        sets.extend(grown);
    }
    sets.retain(|set| set.len() == census.treasures);
    sets.sort();

    let mut by_length = BTreeMap::<_, Vec<_>>::new();
    let mut impossible = 0;
    for set in sets {
        let puzzle = census.puzzle_with(set.clone()).unwrap();
        let lengths = starts.iter().filter_map(|&start| reference::search(&puzzle.fixed_at(start)));
        match lengths.min() {
            Some((moves, _)) => by_length.entry(moves).or_default().push(set),
            None => impossible += 1,
        }
    }
    (by_length, impossible)
}

/// A census of at most so many sets, with any piece, start and end. Holes are often symmetric.
fn random_census(rng: &mut Rng, sides: std::ops::Range<usize>, most_sets: u64) -> Census {
    let mut board = reference::random_board(rng, sides);
    if rng.below(2) == 0 {
        let mirror = |hole: &Square| Square::new(board.files() - 1 - hole.file(), hole.rank());
        let mirrored: Vec<_> = board.blocked().iter().map(mirror).collect();
        board = board.with_blocked(mirrored).unwrap();
    }
    let free = reference::squares(&board);
    if free.len() < 2 {
        return random_census(rng, 3..4, most_sets);
    }
    let kinds = if rng.below(4) == 0 { reference::PIECES.len() } else { 5 };
    let piece: Piece = reference::PIECES[rng.below(kinds)].parse().unwrap();
    let end = [End::Any, End::Start, End::At(free[rng.below(free.len())])][rng.below(3)];
    let builder = Puzzle::builder(board).piece(piece).end(end);
    let builder = match rng.below(3) {
        0 => builder.free_start(),
        1 => builder.start(free[0]),
        _ => builder.start(free[rng.below(free.len())]),
    };
    let fits = |&size: &usize| binomial(free.len(), size) <= most_sets;
    let sizes: Vec<_> = (1..free.len().min(11)).filter(fits).collect();
    let size = sizes[rng.below(sizes.len()).max(rng.below(sizes.len()))];
    Census::new(&builder.build().unwrap()).treasures(size)
}

fn knight_from_a8(treasures: usize) -> Census {
    Census::new(&Puzzle::builder(Board::STANDARD).build().unwrap()).treasures(treasures)
}

#[test]
fn a_census_agrees_with_a_plain_search_of_every_set() {
    let mut rng = Rng::new(1);
    let levels = simd::levels();
    for round in 0..150 {
        let mut census = random_census(&mut rng, 1..5, 250).examples(usize::MAX);
        let is_solid = round % 10 == 0;
        if is_solid {
            let model = &census.puzzle;
            let builder = Puzzle::builder(model.board().clone()).piece(Piece::QUEEN).solid(true);
            census.puzzle = builder.start(model.start()).end(model.end()).build().unwrap();
        }
        let limits = Limits::default().threads(1 + round % 3);
        let histogram = match is_solid {
            true => census.take(&limits).unwrap(),
            false => census.take_by(Some(levels[round % levels.len()]), &limits).unwrap(),
        };
        let (mut by_length, impossible) = plain_census(&census);
        let counts = by_length.iter().map(|(&moves, sets)| (moves, sets.len() as u64)).collect();
        assert_eq!(*histogram.counts(), counts, "{census:?}");
        assert_eq!(histogram.impossible(), impossible, "{census:?}");
        assert_eq!(histogram.examples(), by_length.pop_last().unwrap_or_default().1, "{census:?}");
    }
}

#[test]
fn the_kernel_agrees_with_solving_each_set() {
    let mut rng = Rng::new(2);
    let levels = simd::levels();
    for round in 0..40 {
        let mut census = random_census(&mut rng, 4..7, 9000).examples(usize::MAX);
        if round % 4 == 3 {
            census = census.sample(200, round as u64);
        }
        let limits = Limits::default();
        let histogram = census.take_by(Some(levels[round % levels.len()]), &limits);
        assert_eq!(histogram, census.take_by(None, &limits), "{census:?}");
    }
}

#[test]
fn the_largest_sets_of_the_kernel_and_the_next_agree_with_a_plain_search() {
    let puzzle = Puzzle::builder(Board::new(5, 3).unwrap()).build().unwrap();
    for treasures in [table::MAX_TREASURES, table::MAX_TREASURES + 1] {
        let census = Census::new(&puzzle).treasures(treasures);
        let plain =
            plain_census(&census).0.into_iter().map(|(moves, sets)| (moves, sets.len() as u64));
        assert_eq!(*census.take(&Limits::default()).unwrap().counts(), plain.collect());
    }
}

#[test]
fn the_longest_routes_fit_their_bytes() {
    let corridor = Puzzle::builder(Board::new(64, 1).unwrap()).piece(Piece::KING).end(End::Start);
    for (builder, hardest_sets) in
        [(corridor.clone(), binomial(62, 2)), (corridor.free_start(), 62)]
    {
        let census = Census::new(&builder.build().unwrap()).treasures(3);
        let histogram = census.take(&Limits::default()).unwrap();
        assert_eq!(histogram.counts().last_key_value(), Some((&126, &hardest_sets)));
        assert_eq!(histogram.impossible(), 0);
    }
}

#[test]
fn eight_sets_of_six_take_the_knight_23_moves() {
    let histogram = knight_from_a8(6).take(&Limits::default().threads(2)).unwrap();
    assert_eq!((histogram.sets(), histogram.impossible()), (67_945_521, 0));
    assert_eq!([11, 22, 23].map(|moves| histogram.counts()[&moves]), [10_811_907, 95, 8]);
    let lengths = histogram.puzzles().map(|puzzle| reference::search(&puzzle).unwrap().0);
    assert_eq!(Vec::from_iter(lengths), [23; 8]);
}

#[test]
fn threads_change_nothing_even_where_examples_are_left_out() {
    let rook = Puzzle::builder(Board::STANDARD).piece(Piece::ROOK).build().unwrap();
    let whole = Census::new(&rook).treasures(4);
    for census in [whole.clone(), whole.sample(5000, 7)] {
        let alone = census.take(&Limits::default()).unwrap();
        assert_eq!(alone.examples().len(), DEFAULT_EXAMPLES);
        assert_eq!(alone, census.take(&Limits::default().threads(3)).unwrap());
    }
}

#[test]
fn a_sample_is_fair_to_every_length_and_to_impossible_sets() {
    let bishop = Puzzle::builder(Board::STANDARD).piece(Piece::BISHOP).build().unwrap();
    for census in [knight_from_a8(3), Census::new(&bishop).treasures(2)] {
        let whole = census.take(&Limits::default()).unwrap();
        let sample = census.sample(40_000, 1).take(&Limits::default()).unwrap();
        for moves in 0..16 {
            let share = |of: &Histogram| of.needing(moves..) as f64 / of.total() as f64;
            assert!((share(&whole) - share(&sample)).abs() < 0.01);
        }
    }
}

#[test]
fn progress_reaches_the_total_and_a_stop_is_an_error() {
    let furthest = AtomicU64::new(0);
    let listener = |done, total| {
        assert_eq!(total, 595_665);
        furthest.fetch_max(done, Relaxed);
    };
    knight_from_a8(4).take(&Limits::default().threads(2).on_census(&listener)).unwrap();
    assert_eq!(furthest.load(Relaxed), 595_665);
    let stopped = knight_from_a8(9).take(&Limits::default().threads(2).stop_when(&|| true));
    assert_eq!(stopped.unwrap_err().kind(), ErrorKind::Stopped);
}

#[test]
fn too_many_sets_are_refused_with_the_remedies_that_would_help() {
    let help = |treasures| {
        let limits = Limits::default().time(Duration::from_secs(600));
        let error = knight_from_a8(treasures).take(&limits).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::TooLarge);
        ["sample", "time_limit"].map(|key| error.help().unwrap().contains(key))
    };
    assert_eq!(help(11), [true, true]);
    assert_eq!(help(30), [true, false]);
}

#[test]
fn subsets_reach_the_last_bit_of_a_word() {
    for (n, k) in [(0, 0), (5, 0), (3, 4), (9, 4), (64, 1), (64, 2), (64, 63), (64, 64)] {
        let all: Vec<_> = sets::subsets(n, k).collect();
        assert_eq!(all.len() as u64, binomial(n, k));
        assert!(all.is_sorted_by(|a, b| a < b));
        assert!(all.iter().all(|&set| ones(set).filter(|&bit| bit < n).count() == k));
    }
}
