mod check;
mod to_order;

use super::hamilton::{Attempt, Turn};
use super::*;
use crate::base::rng::Rng;
use crate::reference::{self, PIECES};

fn on(files: u32, ranks: u32) -> Tour {
    Tour::new(Board::new(files, ranks).unwrap())
}

#[track_caller]
fn assert_tour(tour: &Tour, squares: &[Square]) {
    let mut sorted = squares.to_vec();
    sorted.sort();
    assert_eq!(sorted, reference::squares(&tour.board), "{tour:?}");
    assert!(tour.start.is_none_or(|start| start == squares[0]));
    assert!(tour.end.is_none_or(|end| end == squares[squares.len() - 1]), "{tour:?}");
    assert!(!tour.symmetric || is_symmetric(tour, squares), "{tour:?}");
    let steps = squares
        .iter()
        .zip(squares.iter().cycle().skip(1))
        .take(squares.len() - usize::from(!tour.closed));
    for (&from, to) in steps {
        assert!(
            reference::moves(&tour.board, tour.piece, from, &[]).contains(to),
            "{from} to {to} in {tour:?}"
        );
    }
}

/// Whether a half turn takes the lines of a tour onto themselves.
fn is_symmetric(tour: &Tour, squares: &[Square]) -> bool {
    let (files, ranks) = (tour.board.files(), tour.board.ranks());
    let turn = |square: &Square| Square::new(files - 1 - square.file(), ranks - 1 - square.rank());
    let lines = |squares: &[Square]| {
        let onward = squares.iter().skip(1).chain(squares.first().filter(|_| tour.closed));
        let mut lines =
            Vec::from_iter(squares.iter().zip(onward).map(|(&a, &b)| (a.min(b), a.max(b))));
        lines.sort();
        lines
    };
    squares.iter().all(|square| tour.board.is_free(turn(square)))
        && lines(squares) == lines(&Vec::from_iter(squares.iter().map(turn)))
}

/// Whether there is a tour, which must be valid and, for a plain board, come from the construction.
fn exists(tour: &Tour) -> bool {
    match tour.find(&Limits::default()).unwrap() {
        Outcome::Found(squares) => {
            assert_tour(tour, &squares);
            assert!(
                !tour.is_plain()
                    || tour.board.area() < 50
                    || tour.start.is_none()
                    || blocks::build(tour).is_some(),
                "{tour:?}"
            );
            true
        }
        Outcome::Impossible(_) => false,
        Outcome::Unknown => panic!("{tour:?}"),
    }
}

#[test]
fn closed_tours_exist_just_where_schwenk_says() {
    for (files, ranks) in (1..=40).flat_map(|files| (1..=40).map(move |ranks| (files, ranks))) {
        let m = u32::min(files, ranks);
        let n = u32::max(files, ranks);
        let none = m * n % 2 == 1 || [1, 2, 4].contains(&m) || (m == 3 && [4, 6, 8].contains(&n));
        assert_eq!(
            exists(&on(files, ranks).closed(true).start(Square::new(files / 3, ranks / 2))),
            !none,
            "{m}x{n}"
        );
    }
}

#[test]
fn open_tours_from_every_start_agree_with_the_route_solver() {
    for tour in (1..=12).flat_map(|files| (1..=files).map(move |ranks| on(files, ranks))) {
        let squares = reference::squares(&tour.board);
        for &start in &squares {
            let puzzle =
                crate::Puzzle::builder(tour.board.clone()).start(start).treasures(squares.clone());
            let moves = crate::solve(&puzzle.build().unwrap(), &Limits::default()).unwrap().moves();
            assert_eq!(
                exists(&tour.clone().start(start)),
                moves == Some(squares.len() as u64 - 1),
                "{start} {tour:?}"
            );
        }
    }
    let starts = |tour: Tour| {
        tour.board.squares().filter(|&start| exists(&tour.clone().start(start))).count()
    };
    assert_eq!([on(5, 5), on(4, 3), on(6, 6)].map(starts), [13, 6, 36]);
}

/// Past these sizes, the base and the kinds of block repeat.
#[test]
fn the_construction_works_for_every_kind_of_base() {
    let narrow = (9..=34).flat_map(|length| [on(length, 3), on(4, length)]);
    let odd = (13..=31).step_by(2).flat_map(|length| [on(length, 5), on(7, length)]);
    for tour in narrow.chain(odd).chain([on(19, 21), on(27, 23)]) {
        for start in tour.board.squares() {
            let tour = tour.clone().start(start);
            if obstacles::on_rectangle(&tour).is_none() {
                assert_tour(&tour, &blocks::build(&tour).unwrap_or_else(|| panic!("{tour:?}")));
            }
        }
    }
}

/// The tours from a path's last square on, by trying every move.
fn backtrack(tour: &Tour, path: &mut Vec<Square>, squares: usize) -> u128 {
    let moves = reference::moves(&tour.board, tour.piece, path[path.len() - 1], &[]);
    if path.len() == squares {
        return (!tour.closed || (squares > 2 && moves.contains(&path[0]))).into();
    }
    let mut tours = 0;
    for next in moves {
        if !path.contains(&next) {
            path.push(next);
            tours += backtrack(tour, path, squares);
            path.pop();
        }
    }
    tours
}

#[test]
fn counts_and_searches_match_backtracking_for_every_piece_around_holes() {
    let mut rng = Rng::new(1);
    let mut outcomes = [0, 0];
    for name in PIECES[..5].iter().chain(&["wazir", "knight", "wazir"]).cycle().take(1200) {
        let board = reference::random_board(&mut rng, 1..6);
        let piece = name.parse::<Piece>().unwrap();
        let squares = reference::squares(&board);
        if squares.len() > if piece.alternates() { 20 } else { 9 } {
            continue;
        }
        let closed = rng.below(3) == 0;
        let start = (rng.below(2) == 0).then(|| squares[rng.below(squares.len())]);
        let tour = Tour { piece, start, closed, ..Tour::new(board) };
        let starts = if closed {
            vec![squares[0]]
        } else {
            start.map_or(squares.clone(), |start| vec![start])
        };
        let directed: u128 =
            starts.into_iter().map(|start| backtrack(&tour, &mut vec![start], squares.len())).sum();
        assert_eq!(
            tour.count(&Limits::default()).unwrap().to_u128(),
            Some(directed >> u8::from(closed)),
            "{tour:?}"
        );
        assert_eq!(exists(&tour), directed > 0, "{tour:?}");
        outcomes[usize::from(directed > 0)] += 1;

        let graph = MoveGraph::new(&tour.board, piece).unwrap();
        if obstacles::in_graph(&tour, &graph, &Limits::default()).unwrap().is_none() {
            let start = start.and_then(|start| graph.vertex(start));
            let exact =
                hamilton::exact(&graph.adjacency, start, closed, &Limits::default()).unwrap();
            assert_eq!(exact.is_some(), directed > 0, "{tour:?}");
            if let Some(path) = exact {
                let squares: Vec<_> = path.iter().map(|&v| graph.squares()[v as usize]).collect();
                assert_tour(&tour, &squares);
            }
        }
    }
    assert!(outcomes.iter().all(|&count| count > 200), "{outcomes:?}");
}

#[test]
fn the_published_counts_come_out() {
    let count = |tour: Tour| tour.count(&Limits::default()).unwrap().to_u128().unwrap();
    // OEIS A118067 and A165134, then A070030 and A001230.
    assert_eq!([on(3, 4), on(10, 3), on(5, 5), on(6, 6)].map(count), [16, 6096, 1728, 6_637_920]);
    assert_eq!([on(3, 12), on(6, 6)].map(|tour| count(tour.closed(true))), [176, 9862]);
}

#[test]
fn counts_past_128_bits_are_exact_and_memory_is_respected() {
    // A wazir's open tours of a 2 x n strip number 2(n² - n + 2); its closed ones of 3 x 2k,
    // 2^(k-1).
    let wazir = |files, ranks| on(files, ranks).piece("wazir".parse().unwrap());
    assert_eq!(wazir(2, 50).count(&Limits::default()).unwrap().to_u128(), Some(2 * 2452));
    assert_eq!(
        wazir(400, 3).closed(true).count(&Limits::default()).unwrap().0,
        num_bigint::BigUint::from(1u8) << 199
    );
    let refusal = on(8, 8).closed(true).count(&Limits::default().memory(1 << 20)).unwrap_err();
    assert_eq!(refusal.kind(), ErrorKind::TooLarge);
}

#[test]
fn searches_find_tours_of_large_boards_with_holes_and_other_pieces() {
    let holes = crate::format::read_squares("j10 j11 ax50 ay50").unwrap();
    assert!(exists(
        &Tour::new(Board::new(120, 120).unwrap().with_blocked(holes).unwrap()).closed(true)
    ));
    assert!(exists(&on(150, 151).piece(Piece::KING).start(Square::new(70, 80))));
    assert!(exists(&on(10, 10).piece("zebra".parse().unwrap()).closed(true)));
    assert!(!exists(&on(8, 8).piece("zebra".parse().unwrap())));
}

/// A board with so many pairs of holes, one on each shade.
fn holed(rng: &mut Rng, files: usize, ranks: usize, pairs: usize) -> Board {
    let board = Board::new(files as u32, ranks as u32).unwrap();
    let mut squares = reference::squares(&board);
    rng.shuffle(&mut squares);
    let shade = |shade: u32| {
        squares
            .iter()
            .filter(move |square| (square.file() + square.rank()) % 2 == shade)
            .take(pairs)
    };
    board.with_blocked(shade(0).chain(shade(1)).copied()).unwrap()
}

#[test]
fn patching_agrees_with_the_exact_search_on_small_boards_with_holes() {
    let limits = Limits::default();
    let mut rng = Rng::new(2);
    let (mut found, mut ruled_out, mut missed) = (0, 0, 0);
    for name in ["knight", "wazir", "knight", "king", "wazir", "rook"].iter().cycle().take(900) {
        let (files, ranks, pairs) = (3 + rng.below(5), 3 + rng.below(5), rng.below(4));
        let board = holed(&mut rng, files, ranks, pairs);
        let squares = reference::squares(&board);
        let closed = rng.below(3) == 0;
        let start = (!closed && rng.below(2) == 0).then(|| squares[rng.below(squares.len())]);
        let tour = Tour { piece: name.parse().unwrap(), start, closed, ..Tour::new(board) };
        let graph = MoveGraph::new(&tour.board, tour.piece).unwrap();
        if obstacles::in_graph(&tour, &graph, &limits).unwrap().is_some() {
            continue;
        }
        let start = start.and_then(|start| graph.vertex(start));
        let exact = hamilton::exact(&graph.adjacency, start, closed, &limits).unwrap();
        match hamilton::patched(&graph.adjacency, start, closed, Turn::Greedy(rng.next()), &limits)
            .unwrap()
        {
            Attempt::Found(path) => {
                let path = hamilton::from_start(path, start);
                let squares: Vec<_> = path.iter().map(|&v| graph.squares()[v as usize]).collect();
                assert_tour(&tour, &squares);
                assert!(exact.is_some(), "{tour:?}");
                found += 1;
            }
            Attempt::Impossible => {
                assert_eq!(exact, None, "{tour:?}");
                ruled_out += 1;
            }
            Attempt::GaveUp => missed += usize::from(exact.is_some()),
        }
    }
    assert!(found > 300 && ruled_out > 20 && missed < found / 20, "{found} {ruled_out} {missed}");
}

#[test]
fn boards_with_many_holes_have_their_tours_found() {
    let on_100 = "a100 a25 ab41 ab69 ab92 ac36 ac73 ae44 ae55 af53 af90 ag53 ai36 ai68 aj23 am98 \
        an35 ao32 ap42 ar35 ar50 ar63 as10 au95 av54 aw11 az40 az84 b68 ba72 bc42 bc79 \
        bf36 bg15 bj43 bj46 bj91 bk28 bl51 bn56 bn96 bo53 bo65 bq20 bq90 bu26 bu5 bv68 \
        bv96 bw75 c16 c40 ca90 cd96 ce11 ce23 ce98 cg40 cg97 cj81 ck18 ck58 ck83 cm37 \
        cn14 cp4 cq16 cq85 cr96 cs94 cu21 cu49 g28 g71 g84 h65 h69 i81 j28 j52 k96 l12 \
        l93 m30 n39 n95 o78 p17 p20 q27 q65 r15 s3 s88 t30 t53 t62 w78 w88 z2";
    let on_80 = "a3 aa33 aa67 ab19 ab50 ad73 ae49 ae62 af69 ag31 ag4 ah7 aj20 aj68 ak22 am54 ao51 \
        ao67 ap4 ap76 aq61 as58 at70 au64 av70 aw27 ax66 ay13 ay47 b23 ba19 ba49 bb52 \
        be78 bi30 bk13 bl79 bm23 bo43 bq66 br49 bt21 bu44 bv30 bv31 bw73 bw9 bx11 bx46 \
        by43 bz4 bz5 bz66 c17 ca16 ca4 ca51 cb44 cb46 d27 h55 h57 i80 k44 n1 n27 n50 n59 \
        o77 r16 r27 r69 s20 t61 v67 w32 x70 y24 y26 y62";
    for (side, holes) in [(100, on_100), (80, on_80)] {
        let tour = from(side, side, "knight", "e4", holes);
        assert!(exists(&tour));
        assert!(exists(&Tour { start: None, ..tour }.closed(true)));
    }
}

#[test]
fn long_leapers_tour_boards_that_leave_them_few_moves() {
    for (side, piece) in [(34, "7,10"), (26, "5,8"), (42, "8,13")] {
        let tour = on(side, side).piece(piece.parse().unwrap());
        assert!(exists(&tour));
        assert!(exists(&tour.clone().start(Square::new(3, 11))));
        assert!(exists(&tour.closed(true)));
    }
}

#[test]
fn a_board_too_large_for_the_exact_search_is_ruled_out_by_its_2_factors() {
    // a1, b2 and c1 are left with two moves each, and all of them need b1.
    let tour = from(120, 120, "wazir", "e4", "b3 c2 j10 t20").closed(true);
    assert!(reason(tour.find(&Limits::default())).contains("exact search"));
    // Here a1 and b2 need both a2 and b1, so every 2-factor has those four as a cycle.
    let tour = from(120, 120, "wazir", "e4", "b3 c2 c1 t20").closed(true);
    assert!(reason(tour.find(&Limits::default())).contains("exact search"));
}

#[test]
fn patching_stops_in_whichever_phase_it_is() {
    use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
    let graph = MoveGraph::new(&holed(&mut Rng::new(3), 60, 60, 20), Piece::KNIGHT).unwrap();
    let patch = |patience: usize| {
        let asked = AtomicUsize::new(0);
        let stop = || asked.fetch_add(1, Relaxed) >= patience;
        let limits = Limits::default().stop_when(&stop);
        (
            hamilton::patched(&graph.adjacency, None, false, Turn::Greedy(1), &limits).is_ok(),
            asked.load(Relaxed),
        )
    };
    let (is_done, asks) = patch(usize::MAX);
    assert!(is_done && asks > 4, "{asks}");
    for patience in 0..asks {
        assert_eq!(patch(patience), (false, patience + 1));
    }
}

/// The limits are asked often in every phase, and the first "stop" is the last thing that they say.
#[test]
fn a_search_stops_in_whichever_phase_it_is() {
    use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
    let holes = crate::format::read_squares("c3 c4").unwrap();
    let tour = Tour::new(Board::new(200, 200).unwrap().with_blocked(holes).unwrap());
    let find = |patience: usize| {
        let asked = AtomicUsize::new(0);
        let stop = || asked.fetch_add(1, Relaxed) >= patience;
        let status = tour.find(&Limits::default().stop_when(&stop)).unwrap().status();
        (status, asked.into_inner())
    };
    let (status, asks) = find(usize::MAX);
    assert!(status == "found" && asks > 16, "{status} after {asks}");
    for patience in 0..asks {
        assert_eq!(find(patience), ("unknown", patience + 1));
    }
    let stopped = Limits::default().stop_when(&|| true);
    assert!(MoveGraph::with_limits(&tour.board, tour.piece, &stopped).is_err());
    let graph = MoveGraph::new(&tour.board, tour.piece).unwrap();
    assert!(obstacles::in_graph(&tour, &graph, &stopped).is_err());
    assert!(warnsdorff::Walk::new(&graph.adjacency, None, false, 0, &stopped).is_err());
}

#[track_caller]
fn reason(outcome: Result<Outcome>) -> String {
    match outcome.unwrap() {
        Outcome::Impossible(reason) => reason,
        other => panic!("{other:?}"),
    }
}

fn from(files: u32, ranks: u32, piece: &str, start: &str, holes: &str) -> Tour {
    let holes = holes.split_whitespace().map(|hole| hole.parse::<Square>().unwrap());
    let board = Board::new(files, ranks).unwrap().with_blocked(holes).unwrap();
    Tour::new(board).piece(piece.parse().unwrap()).start(start.parse().unwrap())
}

#[test]
fn a_bad_start_is_told_from_a_board_without_tours() {
    let limits = Limits::default();
    let tour = from(7, 3, "knight", "d2", "");
    assert!(reason(tour.find(&limits)).contains("from d2"));
    let Outcome::Found(squares) = tour.find_anywhere(&limits).unwrap() else { panic!() };
    assert_tour(&on(7, 3), &squares);

    let tour = from(3, 3, "knight", "b1", "");
    assert_eq!(reason(tour.find_anywhere(&limits)), "the knight can't get from b1 to b2");
}

#[test]
fn reasons_name_the_start_and_the_shades_of_squares() {
    for (tour, words) in [
        (from(8, 8, "bishop", "e4", "a1"), "the bishop can't get from e4 to c1"),
        (from(8, 8, "knight", "d4", "a1 h8"), "there are 32 light squares and 30 dark"),
        (from(8, 8, "knight", "d4", "a1"), "d4 is dark, and there are 31 dark squares to 32 light"),
        (from(3, 3, "wazir", "b1", ""), "b1 is light, and there are 4 light squares to 5 dark"),
        (from(4, 1, "wazir", "b1", ""), "each of a1 and d1, and a tour from b1 can end on only"),
        // A ferz keeps to one shade, so its two sets are others.
        (from(5, 3, "ferz", "b2", "b1 d1 a2 c2 e2 b3 d3 a1 a3 e1"), "two sets of squares"),
    ] {
        let reason = reason(tour.find(&Limits::default()));
        assert!(reason.contains(words), "{reason}");
    }
}

#[test]
fn the_measured_memory_is_what_a_sweep_takes() {
    let row = &advice::MEASURED[0];
    let graph = MoveGraph::new(&on(row.width, row.length).board, Piece::KNIGHT).unwrap();
    let fits = |mib: usize| {
        let limits = Limits::default().memory(mib << 20);
        sweep::count(&graph.adjacency, row.closed, &[], &limits).is_ok()
    };
    assert_eq!([fits(row.over), fits(row.over + 1)], [false, true]);
}
