use super::*;
use crate::base::rng::Rng;
use crate::reference::{self, PIECES};

#[test]
fn the_knights_diameters_are_those_of_oeis_a232007() {
    let diameter = |side| {
        let graph = MoveGraph::new(&Board::new(side, side).unwrap(), Piece::KNIGHT).unwrap();
        graph.summary(&Limits::default()).unwrap().diameter.unwrap()
    };
    assert_eq!((4..=12).map(diameter).collect::<Vec<_>>(), [5, 4, 4, 5, 6, 6, 7, 8, 8]);
}

#[test]
fn summaries_and_tables_match_the_plain_search() {
    let (mut rng, limits) = (Rng::new(1), Limits::default());
    for name in PIECES.iter().cycle().take(300) {
        let (board, piece) = (reference::random_board(&mut rng, 1..11), name.parse().unwrap());
        let squares = reference::squares(&board);
        let plain: Vec<_> =
            squares.iter().map(|&from| reference::distances(&board, piece, from)).collect();
        let moves = |from: &Square| reference::moves(&board, piece, *from, &[]);
        let components = plain
            .iter()
            .zip(&squares)
            .filter(|(reach, from)| reach.keys().next() == Some(from))
            .count();
        let expected = Summary {
            vertices: squares.len(),
            edges: squares.iter().map(|from| moves(from).len()).sum::<usize>() / 2,
            components,
            diameter: plain
                .iter()
                .flat_map(|reach| reach.values().copied())
                .max()
                .filter(|_| components == 1),
            bipartite: plain.iter().all(|reach| {
                reach.iter().all(|(from, far)| moves(from).iter().all(|to| reach[to] != *far))
            }),
        };
        assert_eq!(
            MoveGraph::new(&board, piece).unwrap().summary(&limits),
            Ok(expected),
            "{piece} on {board:?}"
        );

        let table = DistanceTable::new(&board, piece, squares[0], &limits).unwrap().within(3);
        assert!(
            board
                .squares()
                .all(|to| table.get(to) == plain[0].get(&to).copied().filter(|&far| far <= 3))
        );
    }
}

#[test]
fn the_infinite_board_is_the_middle_of_a_very_large_one() {
    let (limits, wide, middle) =
        (Limits::default(), Board::new(121, 121).unwrap(), Square::new(60, 60));
    for piece in PIECES[..13].iter().map(|name| name.parse().unwrap()) {
        let large = DistanceTable::new(&wide, piece, middle, &limits).unwrap();
        let table =
            DistanceTable::infinite(&Board::new(5, 4).unwrap(), piece, Square::new(3, 1), &limits)
                .unwrap();
        for square in table.board().squares() {
            let there = Square::new(57 + square.file(), 59 + square.rank());
            let offset = (i64::from(square.file()) - 3, i64::from(square.rank()) - 1);
            let crossing = super::infinite::cross_infinite(piece, offset, &limits).unwrap();
            assert_eq!(table.get(square), large.get(there));
            assert_eq!(
                crossing.as_ref().map(|crossing| crossing.path.len() as u32 - 1),
                large.get(there)
            );
            if let Some(crossing) = crossing {
                let puzzle = crate::Puzzle::builder(wide.clone())
                    .piece(piece)
                    .start(middle)
                    .treasures([there]);
                assert_eq!(
                    crossing.routes,
                    crate::count(&puzzle.build().unwrap(), &limits).map(|counts| counts.routes)
                );
                assert_eq!(crossing.path.last(), Some(&offset));
            }
        }
    }
}
