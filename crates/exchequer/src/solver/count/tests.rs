use std::collections::HashMap;

use super::*;
use crate::format::read_squares;
use crate::reference;
use crate::{
    Board, End, ErrorKind, Piece, Problem, Solved, all_routes, count, random_route, solve,
};

/// The permutations whose legs add up to `moves`, one by one.
fn plain_orders(puzzle: &Puzzle, moves: u64) -> u128 {
    fn count(
        from: Square,
        left: &[Square],
        moves: u64,
        last: Option<Square>,
        distance: &dyn Fn(Square, Square) -> u64,
    ) -> u128 {
        let through = |&next: &Square| {
            let rest: Vec<_> = left.iter().copied().filter(|&other| other != next).collect();
            moves
                .checked_sub(distance(from, next))
                .map_or(0, |moves| count(next, &rest, moves, last, distance))
        };
        match left {
            [] => (last.map_or(0, |last| distance(from, last)) == moves).into(),
            _ => left.iter().map(through).sum(),
        }
    }
    let left: Vec<_> = puzzle.wanted().collect();
    let table = |&from: &Square| (from, reference::distances(puzzle.board(), puzzle.piece(), from));
    let tables: HashMap<_, _> = left.iter().chain([&puzzle.start()]).map(table).collect();
    count(puzzle.start(), &left, moves, puzzle.last_square(), &|from, to| tables[&from][&to].into())
}

#[test]
fn counts_match_the_plain_search_for_every_piece_and_option() {
    for puzzle in reference::mixed_puzzles(1, 1200, 11) {
        let counts = count(&puzzle, &Limits::default()).unwrap();
        let plain = reference::search(&puzzle);
        assert_eq!(counts.routes.to_u128(), Some(plain.map_or(0, |found| found.1)), "{puzzle:?}");
        assert_eq!(counts.orders.is_none(), puzzle.is_solid());
        if let (Some(orders), Some((moves, _)), 0..8) =
            (counts.orders, plain, puzzle.treasures().len())
        {
            let plain = if puzzle.is_ordered() { 1 } else { plain_orders(&puzzle, moves) };
            assert_eq!(orders.to_u128(), Some(plain), "{puzzle:?}");
        }
    }
}

/// The dense sweep takes over as soon as it can, and never.
const AT_ONCE: Crowding = Crowding { treasures: dense::MINORS + 1, size: 1, share: 0.0 };
const NEVER: Crowding = Crowding { treasures: usize::MAX, ..AT_ONCE };

/// The orders and routes for each first treasure, if there is a route.
fn swept(puzzle: &Puzzle, level: Level, crowding: Crowding) -> Option<Vec<[BigUint; 2]>> {
    let limits = Limits::default();
    let (route, metric) = prepare(puzzle, None, &limits).unwrap()?;
    let counter = Counter::of(puzzle, &metric, &route, &limits).unwrap();
    let counter = Counter { level, crowding, ..counter };
    let ways = counter.by_first_treasure(Some(&mut counter.legs())).unwrap();
    Some(ways.into_iter().map(|ways| [ways.orders, ways.routes]).collect())
}

/// The routes of a puzzle, on which both sweeps must agree at each vector level.
fn routes_by_every_sweep(puzzle: &Puzzle) -> BigUint {
    let first = swept(puzzle, simd::best(), NEVER);
    for level in simd::levels() {
        for crowding in [AT_ONCE, NEVER] {
            assert_eq!(swept(puzzle, level, crowding), first, "{puzzle:?}");
        }
    }
    first.into_iter().flatten().map(|[_, routes]| routes).sum()
}

#[test]
fn both_sweeps_match_the_plain_search_at_every_vector_level() {
    let is_swept = |puzzle: &Puzzle| {
        let treasures = Itinerary::of(puzzle).shape.treasures;
        treasures > dense::MINORS && !puzzle.is_ordered() && !puzzle.treasures_block()
    };
    let mut tried = 0;
    for puzzle in reference::mixed_puzzles(3, 500, 11).filter(is_swept) {
        let plain = reference::search(&puzzle).map_or(0, |found| found.1);
        assert_eq!(routes_by_every_sweep(&puzzle), plain.into(), "{puzzle:?}");
        tried += usize::from(plain > 0);
    }
    assert!(tried > 50, "{tried}");
}

#[test]
fn both_sweeps_agree_on_tallies_of_many_words() {
    let rng = &mut Rng::new(4);
    let mut widths = Vec::new();
    for side in (20..80).step_by(4) {
        let mut square = || Square::new(rng.below(side) as u32, rng.below(side) as u32);
        let puzzle = Puzzle::builder(Board::new(side as u32, side as u32).unwrap());
        let puzzle = puzzle.piece("wazir".parse().unwrap()).start(square()).end(End::Start);
        let puzzle = puzzle.treasures([(); 12].map(|()| square())).build().unwrap();
        widths.push(routes_by_every_sweep(&puzzle).bits().div_ceil(64));
    }
    assert!([1, 2, 3].iter().all(|words| widths.contains(words)), "{widths:?}");
}

#[test]
fn the_dense_sweep_carries_between_limbs() {
    // A wazir goes 9 up and 9 across to each treasure, in C(18, 9) ways.
    let puzzle = Puzzle::builder(Board::new(91, 91).unwrap()).piece("wazir".parse().unwrap());
    let treasures = [5, 1, 9, 2, 10, 3, 7, 4, 8, 6].map(|at| Square::new(9 * at, 9 * at));
    let puzzle = puzzle.start(Square::new(0, 0)).treasures(treasures).build().unwrap();
    let limits = Limits::default();
    let (route, metric) = prepare(&puzzle, None, &limits).unwrap().unwrap();
    let counter = Counter::of(&puzzle, &metric, &route, &limits).unwrap();
    let mut legs = counter.legs();
    let sweep = dense::Dense::new(&counter.stops, counter.moves, Some(&mut legs)).unwrap().unwrap();
    let onward = sweep.run(simd::best(), &limits).unwrap().unwrap();
    let routes: BigUint = onward.into_iter().map(|ways| ways.routes).sum();
    assert_eq!(routes, BigUint::from(48_620u32).pow(9));
}

#[test]
fn treasures_in_every_lane_are_counted() {
    // On a board of two ranks, a king takes one square from each file, and has a choice on each of
    // the 19 with no treasure.
    let puzzle = Puzzle::builder(Board::new(58, 2).unwrap()).piece(Piece::KING);
    let treasures = (1..58).filter(|file| file % 3 != 2).map(|file| Square::new(file, file % 2));
    let puzzle = puzzle.start(Square::new(0, 0)).treasures(treasures).build().unwrap();
    assert_eq!(puzzle.treasures().len(), 38);
    assert_eq!(routes_by_every_sweep(&puzzle), (1u32 << 19).into());
}

#[test]
fn a_solved_problem_gives_the_same_counts_draws_and_lists() {
    let limits = Limits::default();
    let puzzles = reference::mixed_puzzles(5, 100, 6).map(Problem::Puzzle);
    let is_quick = |exercise: &_| reference::chess::search(exercise, 300).is_some();
    let exercises = reference::chess::mixed_exercises(5).take(60).filter(is_quick);
    for problem in puzzles.chain(exercises.map(Problem::Exercise)) {
        let solved = Solved::new(problem.clone(), &limits).unwrap();
        assert_eq!(count(&solved, &limits), count(&problem, &limits), "{problem:?}");
        assert_eq!(random_route(&solved, 1, &limits), random_route(&problem, 1, &limits));
        let lists = [all_routes(&solved, &limits), all_routes(&problem, &limits)];
        let [again, afresh] = lists.map(|list| list.unwrap().take(3).collect::<Vec<_>>());
        assert_eq!(again, afresh, "{problem:?}");
    }
}

#[test]
fn only_a_proven_answer_is_reused() {
    let treasures = (1..60).map(|at| Square::new(at * 7 % 61, at * at % 59));
    let puzzle = Puzzle::builder(Board::new(61, 61).unwrap()).treasures(treasures);
    let problem = Problem::Puzzle(puzzle.build().unwrap());
    let (free, stopped) = (Limits::default(), Limits::default().stop_when(&|| true));
    let proven = Solved::new(problem.clone(), &free).unwrap();
    assert_eq!(solve(&proven, &stopped).unwrap().status(), "optimal");
    let unproven = Solved::new(problem, &stopped).unwrap();
    assert_ne!(unproven.answer().status(), "optimal");
    assert_eq!(solve(&unproven, &free).unwrap(), *proven.answer());
}

#[test]
fn counts_past_128_bits_are_exact() {
    // A wazir goes 60 up and 60 across to each treasure, in C(120, 60) ways.
    let puzzle = Puzzle::builder(Board::new(200, 200).unwrap()).piece("wazir".parse().unwrap());
    let treasures = [60, 120, 180].map(|at| Square::new(at, at));
    let puzzle = puzzle.start(Square::new(0, 0)).treasures(treasures).build().unwrap();
    let leg = (1..=60u32).fold(BigUint::from(1u8), |ways, step| ways * (60 + step) / step);
    assert_eq!(count(&puzzle, &Limits::default()).unwrap().routes.0, leg.pow(3));
}

#[test]
fn a_sweep_that_can_drop_nothing_is_exact_or_refused_for_memory() {
    // A rook has two ways between any two squares of a diagonal, so every order is shortest.
    let puzzle =
        Puzzle::builder(Board::new(15, 15).unwrap()).piece(Piece::ROOK).start(Square::new(0, 0));
    let puzzle = puzzle.treasures((1..15).map(|at| Square::new(at, at))).build().unwrap();
    let counts = count(&puzzle, &Limits::default()).unwrap();
    let orders = (1..=14).product::<u128>();
    assert_eq!(
        [counts.orders.unwrap(), counts.routes].map(|count| count.to_u128()),
        [Some(orders), Some(orders << 14)]
    );
    assert_eq!(
        count(&puzzle, &Limits::default().memory(1 << 18)).unwrap_err().kind(),
        ErrorKind::TooLarge
    );
}

#[test]
fn random_routes_are_uniform_over_the_shortest() {
    let limits = Limits::default();
    let mut tried = 0;
    for puzzle in reference::mixed_puzzles(2, 250, 4) {
        let routes: Vec<Route> =
            all_routes(&puzzle, &limits).unwrap().take(13).map(Result::unwrap).collect();
        if !(3..13).contains(&routes.len()) {
            continue;
        }
        let mut drawn = vec![0.0; routes.len()];
        for seed in 0..40 * routes.len() as u64 {
            let route = random_route(&puzzle, seed, &limits).unwrap().unwrap();
            drawn[routes.iter().position(|known| *known == route).unwrap()] += 1.0;
        }
        // With at most 11 degrees of freedom, chance exceeds 45 once in 200,000 times.
        let chi_squared: f64 =
            drawn.iter().map(|count| (count - 40.0) * (count - 40.0) / 40.0).sum();
        assert!(chi_squared < 45.0, "{drawn:?} for {puzzle:?}");
        tried += 1;
    }
    assert!(tried > 20, "{tried}");
}

#[test]
fn a_seed_picks_the_same_route_everywhere() {
    let puzzle = Puzzle::builder(Board::STANDARD)
        .treasures(read_squares("h1 a1 h8").unwrap())
        .build()
        .unwrap();
    let route = random_route(&puzzle, 7, &Limits::default()).unwrap().unwrap();
    assert_eq!(
        crate::format::route_line(&route),
        "a8 c7 a6 b4 c2 a1* b3 d2 e4 f2 h1* g3 e2 f4 g6 h8*"
    );
}
