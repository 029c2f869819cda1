use std::collections::HashSet;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::{Maze, Settings, solve_with};
use crate::base::rng::Rng;
use crate::engine::tsp;
use crate::format::read_squares;
use crate::reference::{self, PIECES, random_board, random_puzzle, replay};
use crate::*;

/// Makes boards of a few thousand squares count as huge.
const CRAMPED: Settings =
    Settings { slow_survey: 1 << 14, full_survey: 1 << 16, ..Settings::TUNED };

fn solved(puzzle: &Puzzle) -> Option<Route> {
    let limits = Limits::default();
    let route = solve_with(puzzle, &limits, &CRAMPED).unwrap().proven(&limits).unwrap()?;
    assert_eq!(replay(puzzle, route.squares()), Ok(()), "{puzzle:?}");
    assert_eq!(route.order().len(), puzzle.wanted().count());
    Some(route)
}

#[test]
fn every_piece_and_option_matches_the_plain_search() {
    let mut unreachable = 0;
    for puzzle in reference::mixed_puzzles(1, 1500, 10) {
        let moves = solved(&puzzle).map(|route| route.moves());
        assert_eq!(moves, reference::search(&puzzle).map(|found| found.0), "{puzzle:?}");
        unreachable += usize::from(moves.is_none());
    }
    assert!((50..500).contains(&unreachable), "{unreachable}");
}

#[test]
fn solid_treasures_that_cost_moves_match_the_plain_search() {
    let mut rng = Rng::new(2);
    let mut dearer = 0;
    for piece in [Piece::ROOK, Piece::BISHOP, Piece::QUEEN].into_iter().cycle().take(400) {
        let board = random_board(&mut rng, 1..7);
        let builder = random_puzzle(&mut rng, board, piece, 10);
        let [solid, relaxed] =
            [true, false].map(|solid| builder.clone().solid(solid).build().unwrap());
        let moves = solved(&solid).unwrap().moves();
        assert_eq!(moves, reference::search(&solid).unwrap().0, "{solid:?}");
        dearer += usize::from(moves > solved(&relaxed).unwrap().moves());
    }
    assert!(dearer > 30, "{dearer}");
}

/// Takes any board with a hole for a maze.
const ALL_MAZES: Settings = Settings {
    maze_treasures: 0,
    maze_squares: usize::MAX,
    maze_degree: [8.0; 2],
    maze_work: [u64::MAX, 300_000],
    ..Settings::TUNED
};

fn swept(puzzle: &Puzzle, settings: &Settings) -> Option<Route> {
    Maze::of(puzzle, settings)?.sweep(&Limits::default())
}

#[test]
fn the_maze_solver_matches_the_plain_search() {
    let mut mazes = 0;
    for puzzle in reference::mixed_puzzles(11, 2500, 8).filter(|puzzle| !puzzle.is_ordered()) {
        let Some(route) = swept(&puzzle, &ALL_MAZES) else { continue };
        assert_eq!(replay(&puzzle, route.squares()), Ok(()), "{puzzle:?}");
        assert_eq!(route.moves(), reference::search(&puzzle).unwrap().0, "{puzzle:?}");
        mazes += 1;
    }
    assert!(mazes > 200, "{mazes}");
}

#[test]
fn the_maze_solver_matches_branch_and_cut() {
    let mut rng = Rng::new(12);
    let limits = Limits::default();
    let no_mazes = Settings { maze_treasures: usize::MAX, ..Settings::TUNED };
    let wide_mazes = Settings { maze_work: [u64::MAX, 5_000_000], ..ALL_MAZES };
    let in_turns = Settings { maze_degree: [0.0, 8.0], maze_patience: 0, ..wide_mazes };
    let mut mazes = 0;
    for name in ["wazir", "king", "wazir", "knight"].iter().cycle().take(160) {
        let board = Board::new(7 + rng.below(5) as u32, 6 + rng.below(4) as u32).unwrap();
        let mut holes = reference::squares(&board);
        holes.retain(|_| rng.below(20) < if *name == "wazir" { 4 } else { 9 });
        let board = board.with_blocked(holes).unwrap();
        let treasures = 8 + rng.below(16);
        let puzzle =
            random_puzzle(&mut rng, board, name.parse().unwrap(), treasures).build().unwrap();
        let Some(route) = swept(&puzzle, &wide_mazes) else { continue };
        assert_eq!(replay(&puzzle, route.squares()), Ok(()), "{puzzle:?}");
        assert_eq!(
            Some(route.moves()),
            solve_with(&puzzle, &limits, &no_mazes).unwrap().moves(),
            "{puzzle:?}"
        );
        let in_turns = solve_with(&puzzle, &limits, &in_turns).unwrap();
        assert!(
            matches!(in_turns, Answer::Optimal(it) if it.moves() == route.moves()),
            "{puzzle:?}"
        );
        mazes += 1;
    }
    assert!(mazes > 100, "{mazes}");
}

#[test]
fn annealing_solid_treasures_leaves_the_optimum_as_it_is() {
    let settings = Settings { annealed_treasures: 1, annealing_tries: 50, ..Settings::TUNED };
    let mut rng = Rng::new(13);
    for piece in [Piece::ROOK, Piece::BISHOP, Piece::QUEEN].into_iter().cycle().take(600) {
        let board = random_board(&mut rng, 1..7);
        let puzzle = random_puzzle(&mut rng, board, piece, 9).solid(true).build().unwrap();
        let answer = solve_with(&puzzle, &Limits::default(), &settings).unwrap();
        assert_eq!(replay(&puzzle, answer.route().unwrap().squares()), Ok(()), "{puzzle:?}");
        assert_eq!(
            answer.lower_bound(),
            reference::search(&puzzle).map(|found| found.0),
            "{puzzle:?}"
        );
        assert_eq!(answer.moves(), answer.lower_bound());
    }
}

#[test]
fn the_optimum_is_the_same_under_the_eight_symmetries() {
    let mut rng = Rng::new(3);
    for treasures in (0..=64).cycle().take(650) {
        let puzzle =
            random_puzzle(&mut rng, Board::STANDARD, Piece::KNIGHT, treasures).build().unwrap();
        let optimum = |way: u32| {
            let turn = |square: Square| {
                let (x, y) =
                    (square.file() ^ (7 * (way & 1)), square.rank() ^ (7 * (way >> 1 & 1)));
                if way & 4 == 0 { Square::new(x, y) } else { Square::new(y, x) }
            };
            let mut treasures: Vec<_> = puzzle.treasures().iter().copied().map(turn).collect();
            treasures.sort();
            let end = puzzle.last_square().map_or(End::Any, |last| End::At(turn(last)));
            let view = Puzzle::builder(Board::STANDARD).start(turn(puzzle.start())).end(end);
            solved(&view.treasures(treasures).build().unwrap()).unwrap().moves()
        };
        assert_eq!((0..8).map(optimum).collect::<HashSet<_>>().len(), 1, "{puzzle:?}");
    }
}

#[test]
fn all_routes_lists_each_shortest_route_once() {
    for puzzle in reference::mixed_puzzles(4, 500, 5) {
        let (moves, count) = reference::search(&puzzle).unwrap_or((0, 0));
        let routes = all_routes(&puzzle, &Limits::default()).unwrap().take(300);
        let routes: Vec<Route> = routes.map(Result::unwrap).collect();
        assert!(
            routes
                .iter()
                .all(|route| route.moves() == moves && replay(&puzzle, route.squares()).is_ok())
        );
        assert_eq!(
            [routes.len(), routes.iter().collect::<HashSet<_>>().len()],
            [count.min(300) as usize; 2]
        );
    }
}

#[test]
fn all_routes_streams_where_counting_could_not() {
    let tours = Puzzle::builder(Board::STANDARD)
        .treasures(reference::squares(&Board::STANDARD))
        .build()
        .unwrap();
    let routes = all_routes(&tours, &Limits::default()).unwrap().take(200);
    assert_eq!(routes.map(|route| route.unwrap().moves()).collect::<Vec<_>>(), [63; 200]);
}

/// These boards count as huge, so searches stop at the nearest stops and are refined.
#[test]
fn partial_surveys_prove_the_same_optimum_as_whole_ones() {
    let mut rng = Rng::new(5);
    for name in PIECES[..10].iter().chain(&["knight"; 6]) {
        let piece = name.parse().unwrap();
        let board = Board::new(90, 16).unwrap();
        let mut holes = reference::squares(&board);
        holes.retain(|square| rng.below(12) == 0 || (square.file() % 30 < 4 && square.rank() > 4));
        let board = board.with_blocked(holes).unwrap();
        let mut puzzle = random_puzzle(&mut rng, board.clone(), piece, 70).build().unwrap();
        if *name == "knight" {
            // Two far clusters force a leg that no short search has measured.
            let mut ends: Vec<_> =
                reference::distances(&board, piece, puzzle.start()).into_keys().collect();
            ends.retain(|square| !(14..76).contains(&square.file()) && rng.below(3) == 0);
            puzzle = puzzle.resumed(puzzle.start(), ends);
        }
        let super::itinerary::Itinerary { squares, shape } =
            super::itinerary::Itinerary::of(&puzzle);
        let rows: Vec<_> =
            squares.iter().map(|&from| reference::distances(&board, piece, from)).collect();
        let stops = tsp::Stops::from_fn(shape, |from, to| rows[from][&squares[to]]);
        assert_eq!(
            solved(&puzzle).unwrap().moves(),
            tsp::solve(&stops, &Limits::default(), &|_| {}).length
        );
    }
}

#[test]
fn a_search_stopped_at_any_point_tells_the_truth() {
    let mut rng = Rng::new(6);
    let holed = Board::new(50, 50).unwrap().with_blocked(read_squares("c3 t20").unwrap()).unwrap();
    let mut unproven = 0;
    for board in [Board::new(50, 50).unwrap(), holed] {
        let puzzle = random_puzzle(&mut rng, board, Piece::KNIGHT, 150).build().unwrap();
        let optimum = solved(&puzzle).unwrap().moves();
        for patience in (0..24).map(|step| step * step * 2) {
            let asked = AtomicUsize::new(0);
            let stop = || asked.fetch_add(1, Relaxed) >= patience;
            let hear = |progress: Progress| assert!(progress.lower_bound <= optimum);
            let limits = Limits::default().stop_when(&stop).on_progress(&hear);
            let answer = solve_with(&puzzle, &limits, &CRAMPED).unwrap();
            if let (Some(route), Some(bound)) = (answer.route(), answer.lower_bound()) {
                assert_eq!(replay(&puzzle, route.squares()), Ok(()));
                assert!(bound <= optimum && optimum <= route.moves());
                unproven += usize::from(bound < route.moves());
            }
        }
    }
    assert!(unproven > 10, "{unproven}");
}

#[test]
fn a_slip_is_the_first_move_after_which_the_plain_search_needs_more() {
    let mut rng = Rng::new(7);
    let mut slips = 0;
    for puzzle in reference::mixed_puzzles(7, 400, 4)
        .filter(|puzzle| !puzzle.is_solid() && !puzzle.is_ordered())
    {
        let Some(best) = solved(&puzzle) else { continue };
        let rest = |walk: &[Square]| {
            let left =
                puzzle.treasures().iter().copied().filter(|treasure| !walk.contains(treasure));
            puzzle.resumed(walk[walk.len() - 1], left.collect())
        };
        let mut walk = best.squares()[..=rng.below(best.squares().len())].to_vec();
        let next = reference::moves(puzzle.board(), puzzle.piece(), walk[walk.len() - 1], &[]);
        walk.extend(next.get(rng.below(next.len())));
        walk.extend(&solved(&rest(&walk)).unwrap().squares()[1..]);

        let keeps = |walk: &[Square]| {
            walk.len() as u64 - 1 + reference::search(&rest(walk)).unwrap().0 == best.moves()
        };
        let verdict = check(&puzzle, &walk.iter().copied().collect(), &Limits::default()).unwrap();
        assert_eq!(verdict.fault, None);
        assert_eq!(
            verdict.slip.map(|slip| slip.number as usize),
            (1..walk.len()).find(|&at| !keeps(&walk[..=at]))
        );
        if let Some(Slip { number, better: Some(better), .. }) = verdict.slip {
            assert!(keeps(&[&walk[..number as usize], &[better.to()]].concat()));
            slips += 1;
        }
    }
    assert!(slips > 30, "{slips}");
}

#[test]
fn the_replay_allows_just_the_moves_that_the_plain_search_makes() {
    for puzzle in reference::mixed_puzzles(8, 300, 6) {
        let solid: Vec<_> = puzzle.wanted().filter(|_| puzzle.is_solid()).collect();
        let legal = reference::moves(puzzle.board(), puzzle.piece(), puzzle.start(), &solid);
        for to in reference::squares(&Board::new(10, 10).unwrap()) {
            let is_illegal =
                matches!(replay(&puzzle, &[puzzle.start(), to]), Err(Fault::Illegal { .. }));
            assert_eq!(is_illegal, !legal.contains(&to), "{to} in {puzzle:?}");
        }
    }
}

#[test]
fn huge_open_boards_cost_nothing_per_square_and_limits_are_refused() {
    let corners = |size: &str, piece: &str| {
        let board: Board = size.parse().unwrap();
        let far = Square::new(board.files() - 1, 0);
        let puzzle = Puzzle::builder(board).piece(piece.parse().unwrap()).treasures([far]);
        solve(&puzzle.build().unwrap(), &Limits::default())
            .map(|answer| answer.moves())
            .map_err(|error| error.kind())
    };
    assert_eq!(corners("1000000x1000000", "knight"), Ok(Some(666_666)));
    assert_eq!(corners("1000000000x1000000000", "rook"), Ok(Some(2)));
    assert_eq!(corners("1000000000x1000000000", "knight"), Err(ErrorKind::TooLarge));
    assert_eq!(corners("100000x100000", "camel"), Err(ErrorKind::TooLarge));
}

#[test]
fn only_a_bound_past_the_longest_route_is_an_error() {
    // The treasures stand on a line, at distances that double on alternate sides. Going to the
    // nearest each time zigzags for over 16,000,000 moves, where 15,000,000 are enough.
    let middle = 10_000_000;
    let mut files: Vec<u32> = (0..40).map(|nearby| middle + nearby).collect();
    files.extend((0..8).map(|half| middle.wrapping_add((7_500_000 / (-2i32).pow(half)) as u32)));
    let on = |files: &[u32]| {
        let builder = Puzzle::builder(Board::new(40_000_000, 1).unwrap()).piece(Piece::KING);
        let treasures = files.iter().map(|&file| Square::new(file, 0));
        builder.start(Square::new(middle, 0)).treasures(treasures).build().unwrap()
    };
    let stopped = Limits::default().stop_when(&|| true);
    assert_eq!(solve(&on(&files), &stopped), Ok(Answer::Unknown));
    files.push(30_000_000);
    assert_eq!(solve(&on(&files), &stopped).unwrap_err().kind(), ErrorKind::TooLarge);
}

#[test]
fn a_maze_with_both_ends_free_matches_the_plain_search() {
    let mut mazes = 0;
    for puzzle in reference::free_puzzles(21, 1500, 7).filter(Puzzle::is_loose) {
        let Some(route) = swept(&puzzle, &ALL_MAZES) else { continue };
        assert_eq!(replay(&puzzle, route.squares()), Ok(()), "{puzzle:?}");
        assert_eq!(route.moves(), reference::search(&puzzle).unwrap().0, "{puzzle:?}");
        mazes += 1;
    }
    assert!(mazes > 25, "{mazes}");
}

/// These go through partial surveys, split components, mazes, annealing, and branch and cut.
#[test]
fn a_free_start_on_a_larger_board_is_the_best_of_the_starts_on_a_treasure() {
    let mut rng = Rng::new(22);
    let annealing = Settings { annealed_treasures: 1, annealing_tries: 50, ..CRAMPED };
    for (name, side, treasures, solid) in [
        ("knight", 8, 20, false),
        ("knight", 70, 28, false),
        ("camel", 60, 14, false),
        ("rook", 90, 66, false),
        ("queen", 12, 16, false),
        ("wazir", 9, 33, false),
        ("rook", 6, 12, true),
    ] {
        for _ in 0..3 {
            let board = random_board(&mut rng, side..side + 1);
            let builder = random_puzzle(&mut rng, board, name.parse().unwrap(), treasures);
            let loose = builder.clone().end(End::Any);
            let puzzle = if solid { builder } else { loose }.solid(solid).free_start();
            let puzzle = puzzle.build().unwrap();
            let from = |&start: &Square| solved(&puzzle.fixed_at(start)).unwrap().moves();
            let fewest = puzzle.treasures().iter().map(from).min();
            let answer = solve_with(&puzzle, &Limits::default(), &annealing).unwrap();
            assert_eq!((answer.moves(), answer.lower_bound()), (fewest, fewest), "{puzzle:?}");
            assert_eq!(replay(&puzzle, answer.route().unwrap().squares()), Ok(()));
        }
    }
}
