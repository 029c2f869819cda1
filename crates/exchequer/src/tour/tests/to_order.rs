//! Tours with a set end, symmetric ones, and seeds.

use super::*;
use crate::{End, Puzzle};

/// Calls `visit` with every open tour that goes on from `path`, by trying every move.
pub(super) fn each_tour(tour: &Tour, path: &mut Vec<Square>, visit: &mut impl FnMut(&[Square])) {
    if path.len() as u64 == tour.board.free_area() {
        return visit(path);
    }
    let moves = match path.last() {
        Some(&last) => reference::moves(&tour.board, tour.piece, last, &[]),
        None => reference::squares(&tour.board),
    };
    for next in moves {
        if !path.contains(&next) {
            path.push(next);
            each_tour(tour, path, visit);
            path.pop();
        }
    }
}

/// Whether a path through every square is the kind of tour that is wanted.
pub(super) fn fits(tour: &Tour, path: &[Square]) -> bool {
    let (first, last) = (path[0], path[path.len() - 1]);
    let closes = || reference::moves(&tour.board, tour.piece, last, &[]).contains(&first);
    tour.start.is_none_or(|start| start == first)
        && tour.end.is_none_or(|end| end == last)
        && (!tour.closed || path.len() > 2 && closes())
        && (!tour.symmetric || is_symmetric(tour, path))
}

/// A piece on a board that backtracking can exhaust. Most boards have their holes in opposite pairs.
pub(super) fn small_tour(rng: &mut Rng) -> Tour {
    loop {
        let names = ["knight", "knight", "wazir", "wazir", "king", "rook", "queen"];
        let piece: Piece = names[rng.below(names.len())].parse().unwrap();
        let board = Board::new(1 + rng.below(5) as u32, 1 + rng.below(5) as u32).unwrap();
        let squares = reference::squares(&board);
        let mut holes =
            Vec::from_iter((0..rng.below(3)).map(|_| squares[rng.below(squares.len())]));
        if rng.below(5) > 0 {
            holes.extend(holes.clone().into_iter().map(|hole| symmetry::opposite(&board, hole)));
        }
        let board = board.with_blocked(holes).unwrap();
        let most = if piece.alternates() { 16 } else { 6 + usize::from(!piece.slides()) };
        if (1..=most).contains(&reference::squares(&board).len()) {
            return Tour::new(board).piece(piece);
        }
    }
}

#[test]
fn ends_and_symmetry_match_backtracking() {
    let mut rng = Rng::new(5);
    let mut outcomes = [[0; 2]; 2];
    for _ in 0..400 {
        let plain = small_tour(&mut rng);
        let squares = reference::squares(&plain.board);
        let mut all = Vec::new();
        each_tour(&plain, &mut Vec::new(), &mut |path| all.push(path.to_vec()));
        for _ in 0..12 {
            let mut square = || (rng.below(3) > 0).then(|| squares[rng.below(squares.len())]);
            let (start, end) = (square(), square());
            let (closed, symmetric) = (rng.below(2) == 0, rng.below(2) == 0);
            let end = end.filter(|_| !symmetric || start.is_none() || !closed && rng.below(3) == 0);
            let seed = (rng.below(2) == 0).then(|| rng.next());
            let tour = Tour { start, end, closed, symmetric, seed, ..plain.clone() };
            let fitting = all.iter().filter(|path| fits(&tour, path)).count();
            assert_eq!(exists(&tour), fitting > 0, "{tour:?}");
            outcomes[usize::from(symmetric)][usize::from(fitting > 0)] += 1;
            if !symmetric && (!closed || tour.ends().is_some()) {
                let count = tour.count(&Limits::default()).unwrap().to_u128();
                assert_eq!(count, Some(fitting as u128), "{tour:?}");
            }
        }
    }
    assert!(outcomes.as_flattened().iter().all(|&count| count > 300), "{outcomes:?}");
}

/// The pairs of squares, but for those that a reflection or a reversal makes of an earlier one.
fn unlike_pairs(board: &Board) -> Vec<(Square, Square)> {
    let (files, ranks) = (board.files(), board.ranks());
    let image = |square: Square, flips: u32| {
        let file = if flips & 1 == 0 { square.file() } else { files - 1 - square.file() };
        let rank = if flips & 2 == 0 { square.rank() } else { ranks - 1 - square.rank() };
        if flips & 4 == 0 { Square::new(file, rank) } else { Square::new(rank, file) }
    };
    let is_first = |&(a, b): &(Square, Square)| {
        let images = (0..if files == ranks { 8 } else { 4 }).map(|n| (image(a, n), image(b, n)));
        a != b && images.flat_map(|(a, b)| [(a, b), (b, a)]).min() == Some((a, b))
    };
    board.squares().flat_map(|a| board.squares().map(move |b| (a, b))).filter(is_first).collect()
}

#[test]
fn tours_between_every_two_squares_agree_with_the_route_solver() {
    for tour in (1..=7).flat_map(|files| (1..=files).map(move |ranks| on(files, ranks))) {
        let squares = reference::squares(&tour.board);
        for (start, end) in unlike_pairs(&tour.board) {
            let puzzle = Puzzle::builder(tour.board.clone()).start(start).end(End::At(end));
            let puzzle = puzzle.treasures(squares.clone()).build().unwrap();
            let moves = crate::solve(&puzzle, &Limits::default()).unwrap().moves();
            let tour = tour.clone().start(start).end(end);
            assert_eq!(exists(&tour), moves == Some(squares.len() as u64 - 1), "{tour:?}");
        }
    }
}

/// Asserts that the construction gives a tour unless there is none, and says whether it did.
#[track_caller]
fn is_built(tour: &Tour) -> bool {
    if tour.known_obstacle().is_some() {
        return false;
    }
    let built = blocks::build(tour);
    match &built {
        Some(squares) => assert_tour(tour, squares),
        None => assert!(tour.search(None, &Limits::default()).unwrap().is_err(), "{tour:?}"),
    }
    built.is_some()
}

/// Boards of every width that has its own blocks, and of every length that leaves its own base.
fn random_rectangle(rng: &mut Rng) -> Tour {
    let width = [3, 3, 4, 4, 5, 6, 7 + rng.below(24)][rng.below(7)];
    let length = width + rng.below(if width < 7 { 50 } else { 12 });
    let mut sides = [width as u32, length as u32];
    rng.shuffle(&mut sides);
    on(sides[0], sides[1])
}

/// A square, as often as not near an edge, where tours are scarce.
fn random_square(rng: &mut Rng, board: &Board) -> Square {
    let mut place = |side: u32| match rng.below(4) {
        0 => rng.below(3) as u32,
        1 => side - 1 - rng.below(3) as u32,
        _ => rng.below(side as usize) as u32,
    };
    Square::new(place(board.files()), place(board.ranks()))
}

#[test]
fn the_construction_joins_any_two_squares_that_have_a_tour() {
    let mut rng = Rng::new(6);
    let mut built = 0;
    for round in 0..2000 {
        let tour = random_rectangle(&mut rng);
        let [start, end] = [(); 2].map(|()| random_square(&mut rng, &tour.board));
        let seed = (round % 8 == 0).then_some(round);
        built += usize::from(is_built(&Tour { seed, ..tour.start(start).end(end) }));
    }
    assert!(built > 500, "{built}");
}

#[test]
fn the_construction_makes_symmetric_tours_wherever_there_are_any() {
    let mut rng = Rng::new(7);
    let mut built = [0; 2];
    for round in 0..600 {
        let closed = rng.below(2) == 0;
        let tour = random_rectangle(&mut rng).symmetric(true).closed(closed);
        let start = random_square(&mut rng, &tour.board);
        let seed = (round % 8 == 0).then_some(round);
        built[usize::from(closed)] += usize::from(is_built(&Tour { seed, ..tour.start(start) }));
    }
    assert!(built.iter().all(|&built| built > 80), "{built:?}");
}

#[test]
fn seeds_give_tours_that_differ_all_over() {
    let wazir = on(20, 20).piece("wazir".parse().unwrap());
    let between = on(40, 41).start(Square::new(3, 3)).end(Square::new(30, 31));
    let symmetric = on(30, 30).closed(true).symmetric(true);
    for tour in [on(8, 8), on(60, 60), on(200, 3), on(4, 200), between, symmetric, wazir] {
        let find = |seed: u64| tour.clone().seed(seed).find(&Limits::default()).unwrap();
        assert_eq!(find(1), find(1));
        let [one, other] = [1, 2].map(|seed| {
            let Outcome::Found(squares) = find(seed) else { panic!("{tour:?}") };
            assert_tour(&tour, &squares);
            let line = |pair: &[Square]| (pair[0].min(pair[1]), pair[0].max(pair[1]));
            squares.windows(2).map(line).collect::<std::collections::BTreeSet<_>>()
        });
        let changed = one.difference(&other).count();
        assert!(changed * 6 > one.len(), "{changed} of {} moves in {tour:?}", one.len());
    }
}

#[test]
fn reasons_name_what_the_ends_and_the_symmetry_lack() {
    let to = |tour: Tour, end: &str| tour.end(end.parse().unwrap());
    let knight = |files, ranks, start| from(files, ranks, "knight", start, "");
    for (tour, words) in [
        (to(knight(8, 8, "a1"), "h8"), "a1 and h8 are of one colour"),
        (to(knight(4, 1_000_000_000, "b2"), "c3"), "b2 and c3 are of one colour"),
        (to(from(8, 8, "wazir", "a1", "d4 d5"), "h8"), "a1 and h8 are of one colour"),
        (to(knight(5, 5, "a1"), "b1"), "b1 is light"),
        (to(on(4, 9), "b2"), "a tour to b2 is a tour from there backwards; but on a board 4"),
        (to(knight(8, 8, "a1"), "a1"), "lands on a1 only once"),
        (to(knight(8, 8, "a1"), "a2").closed(true), "can't move from a2 to a1"),
        (to(knight(5, 1000, "c2"), "c501"), "a1 and e1 have only two moves each"),
        (on(8, 8).symmetric(true), "no move of the knight is centred on it"),
        (knight(5, 5, "c3").symmetric(true), "c3 is the centre"),
        (to(knight(5, 5, "a1"), "a5").symmetric(true), "opposite square, e5"),
        (from(5, 5, "king", "a1", "b1").symmetric(true), "takes d5, which is free, to b1"),
    ] {
        let reason = reason(tour.find(&Limits::default()));
        assert!(reason.contains(words), "{reason}");
    }
    assert!(on(6, 6).symmetric(true).count(&Limits::default()).is_err());
    assert!(to(on(6, 6), "h8").find(&Limits::default()).is_err());
}
