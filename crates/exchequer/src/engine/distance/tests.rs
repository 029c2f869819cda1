use super::*;
use crate::base::rng::Rng;
use crate::reference::{self, PIECES};

/// Holds every distance and leg from each of `sources` to the plain search.
fn compare(board: &Board, piece: Piece, sources: impl Iterator<Item = Square>) {
    compare_with(&Metric::new(board, piece).unwrap(), sources);
}

fn compare_with(metric: &Metric, sources: impl Iterator<Item = Square>) {
    let (board, piece) = (&metric.board, metric.piece);
    let limits = Limits::default();
    let targets = Targets::new(metric, reference::squares(board));
    let mut surveyor = metric.surveyor();
    for from in sources {
        let plain = reference::distances(board, piece, from);
        let mut row = vec![0; targets.squares.len()];
        surveyor.measure(from, &targets, usize::MAX, &mut row, &limits).unwrap();
        let field = metric.fields(&[from], &limits).unwrap().remove(0);
        for (at, (&to, &measured)) in targets.squares.iter().zip(&row).enumerate() {
            let moves = plain.get(&to).copied().unwrap_or(UNREACHED);
            assert_eq!([measured, field.at(to)], [moves; 2], "{piece} on {board}, {from} to {to}");
            assert!(metric.leaps_at_least()(from, to) <= moves);
            if at % 5 == from.rank() as usize % 5 {
                let mut leg = vec![from];
                assert_eq!(surveyor.push_leg(from, to, &mut leg, &limits), Ok(moves != UNREACHED));
                assert!(
                    moves == UNREACHED
                        || (leg.len() as u32 == moves + 1 && leg[leg.len() - 1] == to)
                );
                assert!(leg.windows(2).all(|step| reference::moves(board, piece, step[0], &[]).contains(&step[1])));
            }
        }
    }
}

fn compare_all(files: u32, ranks: u32, piece: Piece) {
    let board = Board::new(files, ranks).unwrap();
    compare(&board, piece, reference::squares(&board).into_iter());
}

#[test]
fn the_knight_formula_holds_on_all_small_rectangles() {
    (1..=12).for_each(|files| (1..=12).for_each(|ranks| compare_all(files, ranks, Piece::KNIGHT)));
}

#[test]
fn the_knight_formula_holds_on_all_narrow_rectangles() {
    for (width, length) in (1..=5).flat_map(|width| (13..=34).map(move |length| (width, length))) {
        compare_all(width, length, Piece::KNIGHT);
        compare_all(length, width, Piece::KNIGHT);
    }
}

#[test]
fn the_other_formulas_hold() {
    for name in ["king", "rook", "bishop", "queen", "wazir", "ferz"] {
        for (files, ranks) in [1, 2, 3, 4, 7]
            .into_iter()
            .flat_map(|files| [1, 2, 3, 5, 7, 19].map(|ranks| (files, ranks)))
        {
            compare_all(files, ranks, name.parse().unwrap());
            compare_all(ranks, files, name.parse().unwrap());
        }
    }
}

#[test]
fn searches_match_the_plain_one_for_every_piece_around_holes() {
    let mut rng = Rng::new(1);
    for name in PIECES.iter().cycle().take(20 * PIECES.len()) {
        let board = reference::random_board(&mut rng, 1..28);
        let free = reference::squares(&board);
        compare(&board, name.parse().unwrap(), (0..3).map(|_| free[rng.below(free.len())]));
    }
}

/// A board with long runs: it has a few holes, some of them in a wall or around a corner.
fn airy_board(rng: &mut Rng) -> Board {
    let [files, ranks] = [(); 2].map(|()| 24 + rng.below(12));
    let mut holes = vec![(0, 1), (1, 1), (1, 0)];
    holes.truncate(rng.below(4));
    let wall = rng.below(ranks);
    holes.extend((rng.below(2 * files)..files).map(|file| (file, wall)).take(20));
    while holes.is_empty() || holes.len() < files * ranks / 8 - files - ranks && rng.below(30) > 0 {
        holes.push((rng.below(files), rng.below(ranks)));
    }
    let holes = holes.into_iter().map(|(file, rank)| Square::new(file as u32, rank as u32));
    Board::new(files as u32, ranks as u32).unwrap().with_blocked(holes).unwrap()
}

#[test]
fn runs_match_the_plain_search_from_one_square_and_from_many() {
    let mut rng = Rng::new(3);
    for piece in [Piece::ROOK, Piece::BISHOP, Piece::QUEEN].into_iter().cycle().take(45) {
        // Runs are right on any board, though they pay only on an airy one.
        let is_airy = rng.below(5) == 0;
        let board =
            if is_airy { airy_board(&mut rng) } else { reference::random_board(&mut rng, 1..14) };
        let method = Method::Runs(Runs::new(&board, piece));
        let metric = Metric { method, ..Metric::new(&board, piece).unwrap() };
        let mut free = reference::squares(&board);
        rng.shuffle(&mut free);
        compare_with(&metric, free.iter().copied().take(2));

        let from = &free[..free.len().min(if is_airy { 6 } else { metric.batch() })];
        let targets = Targets::new(&metric, free.clone());
        let mut cells = vec![0; from.len() * free.len()];
        let mut radii = vec![0; from.len()];
        let rows = from.iter().zip(cells.chunks_mut(free.len())).zip(&mut radii);
        let mut rows: Vec<_> =
            rows.map(|((&from, moves), radius)| Row { from, moves, radius }).collect();
        let enough = 1 + rng.below(2 * free.len());
        metric.surveyor().measure_rows(&mut rows, &targets, enough, &Limits::default()).unwrap();
        for Row { from, moves, radius } in rows {
            let mut plain = reference::distances(&board, piece, from);
            plain.retain(|_, moves| *moves <= *radius);
            assert!(*radius == UNREACHED || plain.len() >= enough);
            let plain = free.iter().map(|to| plain.get(to).copied().unwrap_or(UNREACHED));
            assert!(plain.eq(moves.iter().copied()), "{piece} on {board:?} from {from}");
        }
    }
}

#[test]
fn routes_over_runs_match_the_plain_search_with_any_end() {
    let mut rng = Rng::new(4);
    let limits = Limits::default();
    for piece in [Piece::ROOK, Piece::BISHOP, Piece::QUEEN].into_iter().cycle().take(9) {
        let board = airy_board(&mut rng);
        let metric = Metric::new(&board, piece).unwrap();
        assert!(matches!(metric.method, Method::Runs(_)));
        let puzzle = reference::random_puzzle(&mut rng, board, piece, 3).build().unwrap();
        let answer = crate::solve(&puzzle, &limits).unwrap();
        assert_eq!(answer.moves(), reference::search(&puzzle).map(|found| found.0), "{puzzle:?}");

        let itinerary = crate::solver::route::itinerary::Itinerary::of(&puzzle);
        let targets = Targets::new(&metric, itinerary.squares.clone());
        let trip = metric.surveyor().round_trip(&targets, itinerary.last_stop(), &limits);
        assert_eq!(reference::replay(&puzzle, &trip.unwrap().unwrap()), Ok(()));

        let (mut from, treasures) = (puzzle.start(), &itinerary.squares[1..]);
        let order = metric.surveyor().nearest_first(from, treasures, &limits).unwrap();
        for (at, &next) in order.iter().enumerate() {
            let plain = reference::distances(puzzle.board(), piece, from);
            assert!(order[at..].iter().all(|later| plain[later] >= plain[&next]));
            from = next;
        }
    }
}

#[test]
fn a_round_trip_is_a_legal_route_with_any_end() {
    let mut rng = Rng::new(2);
    for name in PIECES.iter().cycle().take(100) {
        let board = reference::random_board(&mut rng, 3..16);
        let piece = name.parse().unwrap();
        let puzzle = reference::random_puzzle(&mut rng, board.clone(), piece, 12).build().unwrap();
        let metric = Metric::new(&board, piece).unwrap();
        let itinerary = crate::solver::route::itinerary::Itinerary::of(&puzzle);
        let targets = Targets::new(&metric, itinerary.squares.clone());
        let route =
            metric.surveyor().round_trip(&targets, itinerary.last_stop(), &Limits::default());
        assert_eq!(crate::reference::replay(&puzzle, &route.unwrap().unwrap()), Ok(()));
    }
}

#[test]
fn the_standard_table_is_the_plain_search() {
    for from in reference::squares(&Board::STANDARD) {
        for (to, moves) in reference::distances(&Board::STANDARD, Piece::KNIGHT, from) {
            let mut leg = vec![from];
            let [a, b] = [from, to].map(standard::index);
            standard::push_leg(a, b, &mut leg);
            assert_eq!(
                [standard::KNIGHT.distance[a as usize][b as usize].into(), leg.len() as u32 - 1],
                [moves; 2]
            );
            assert!(leg.windows(2).all(|step| Piece::KNIGHT.covers(step[0].gap(step[1]))));
        }
    }
}
