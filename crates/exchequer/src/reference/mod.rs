//! The slow, obvious twin of every solver, and random puzzles to compare them on.
//!
//! It is a breadth-first search over (square, collected set), with its own idea of a legal move.

pub(crate) mod chess;
pub(crate) mod forced;

use std::collections::BTreeMap;

use crate::base::rng::Rng;
use crate::{Board, End, Fault, Game, Piece, Puzzle, Square};

pub(crate) const PIECES: [&str; 14] = [
    "knight", "king", "rook", "bishop", "queen", "camel", "zebra", "giraffe", "wazir", "ferz",
    "0,2", "2,2", "2,5", "3,9",
];

pub(crate) fn squares(board: &Board) -> Vec<Square> {
    let all = (0..board.files())
        .flat_map(|file| (0..board.ranks()).map(move |rank| Square::new(file, rank)));
    all.filter(|&square| board.is_free(square)).collect()
}

/// The squares one move away, for a slider that also stops on those in `solid`.
pub(crate) fn moves(board: &Board, piece: Piece, from: Square, solid: &[Square]) -> Vec<Square> {
    let (shapes, slides): (Vec<(i64, i64)>, bool) = match &*piece.to_string() {
        "king" => (vec![(0, 1), (1, 1)], false),
        "queen" => (vec![(0, 1), (1, 1)], true),
        "rook" => (vec![(0, 1)], true),
        "bishop" => (vec![(1, 1)], true),
        _ => (vec![piece.steps()[0]], false),
    };
    let mut found = Vec::new();
    for (a, b) in shapes.into_iter().flat_map(|(a, b)| [(a, b), (b, a)]) {
        for (dx, dy) in [(a, b), (a, -b), (-a, b), (-a, -b)] {
            for times in 1.. {
                let (x, y) =
                    (i64::from(from.file()) + times * dx, i64::from(from.rank()) + times * dy);
                let to = Square::new(x as u32, y as u32);
                if x < 0 || y < 0 || !board.is_free(to) {
                    break;
                }
                found.push(to);
                if !slides || solid.contains(&to) {
                    break;
                }
            }
        }
    }
    found.sort();
    found.dedup();
    found
}

pub(crate) fn distances(board: &Board, piece: Piece, from: Square) -> BTreeMap<Square, u32> {
    let mut known = BTreeMap::from([(from, 0)]);
    let mut queue = std::collections::VecDeque::from([from]);
    while let Some(at) = queue.pop_front() {
        let further = known[&at] + 1;
        for to in moves(board, piece, at, &[]) {
            known.entry(to).or_insert_with(|| {
                queue.push_back(to);
                further
            });
        }
    }
    known
}

/// The fewest moves and the number of routes that take so many.
pub(crate) fn search(puzzle: &Puzzle) -> Option<(u64, u128)> {
    let board = puzzle.board();
    if puzzle.has_free_start() {
        let from = |start| search(&puzzle.fixed_at(start));
        let found: Vec<_> = squares(board).into_iter().filter_map(from).collect();
        let fewest = found.iter().map(|found| found.0).min()?;
        return Some((fewest, found.iter().filter(|it| it.0 == fewest).map(|it| it.1).sum()));
    }
    let treasures = puzzle.treasures();
    let squares = squares(board);
    let index = |square: &Square| squares.binary_search(square).unwrap();
    let open = |&from: &Square| moves(board, puzzle.piece(), from, &[]).iter().map(index).collect();
    let open: Vec<Vec<usize>> = squares.iter().map(open).collect();
    let bits: Vec<usize> = squares
        .iter()
        .map(|square| {
            (0..treasures.len()).filter(|&t| treasures[t] == *square).map(|t| 1 << t).sum()
        })
        .collect();
    let land = |mut taken: usize, at: usize| {
        // In turn, the treasures taken are the low bits, so the next is `taken + 1`.
        while puzzle.is_ordered() && bits[at] & (taken + 1) != 0 {
            taken = 2 * taken + 1;
        }
        (if puzzle.is_ordered() { taken } else { taken | bits[at] }) * squares.len() + at
    };

    let all = (1 << treasures.len()) - 1;
    // For each state, the layer that it is in and the ways to it.
    let mut states = vec![(u64::MAX, 0u128); (all + 1) * squares.len()];
    let mut layer = vec![land(0, index(&puzzle.start()))];
    states[layer[0]] = (0, 1);
    for length in 0.. {
        let is_goal = |&&state: &&usize| {
            state / squares.len() == all
                && puzzle.last_square().is_none_or(|last| last == squares[state % squares.len()])
        };
        let routes: u128 = layer.iter().filter(is_goal).map(|&state| states[state].1).sum();
        if routes > 0 || layer.is_empty() {
            return (routes > 0).then_some((length, routes));
        }
        for state in std::mem::take(&mut layer) {
            let taken = state / squares.len();
            let at = state % squares.len();
            let solid = puzzle.is_solid().then(|| {
                let left: Vec<_> = (0..treasures.len())
                    .filter(|t| taken >> t & 1 == 0)
                    .map(|t| treasures[t])
                    .collect();
                moves(board, puzzle.piece(), squares[at], &left).iter().map(index).collect()
            });
            for next in solid.as_ref().unwrap_or(&open[at]).iter().map(|&to| land(taken, to)) {
                if states[next].0 > length + 1 {
                    states[next].0 = length + 1;
                    layer.push(next);
                }
                if states[next].0 == length + 1 {
                    states[next].1 += states[state].1;
                }
            }
        }
    }
    None
}

/// Judges a route, given with its start.
pub(crate) fn replay(puzzle: &Puzzle, squares: &[Square]) -> Result<(), Fault> {
    let mut game = Game::new(puzzle);
    assert!(puzzle.fixed_start().is_none_or(|start| start == squares[0]));
    game.play_all(&squares.iter().copied().collect())?;
    game.unfinished().map_or(Ok(()), Err)
}

/// A board with sides in a range, which has holes half of the time.
pub(crate) fn random_board(rng: &mut Rng, sides: std::ops::Range<usize>) -> Board {
    let mut side = || (sides.start + rng.below(sides.len())) as u32;
    let board = Board::new(side(), side()).unwrap();
    let mut squares = squares(&board);
    rng.shuffle(&mut squares);
    squares.truncate(rng.below(2) * rng.below(squares.len() / 3 + 1));
    board.with_blocked(squares).unwrap()
}

/// A puzzle with any kind of end, and up to so many treasures in reach of the start.
pub(crate) fn random_puzzle(
    rng: &mut Rng,
    board: Board,
    piece: Piece,
    treasures: usize,
) -> crate::PuzzleBuilder {
    let free = squares(&board);
    let start = free[rng.below(free.len())];
    let mut squares: Vec<Square> = distances(&board, piece, start).into_keys().collect();
    let end = [End::Any, End::Start, End::At(squares[rng.below(squares.len())])][rng.below(3)];
    rng.shuffle(&mut squares);
    squares.truncate(treasures);
    Puzzle::builder(board).piece(piece).start(start).end(end).treasures(squares)
}

/// Small puzzles with every piece and option. Some have repeats, and some have no route.
pub(crate) fn mixed_puzzles(
    seed: u64,
    count: usize,
    most_treasures: usize,
) -> impl Iterator<Item = Puzzle> {
    let mut rng = Rng::new(seed);
    (0..count).map(move |at| {
        let piece =
            PIECES.get(at % (PIECES.len() + 4)).map_or(Piece::KNIGHT, |name| name.parse().unwrap());
        let board = if rng.below(5) == 0 { Board::STANDARD } else { random_board(&mut rng, 1..10) };
        let free = squares(&board);
        let kind = rng.below(5);
        let size = rng.below(if kind == 0 { most_treasures.min(7) } else { most_treasures } + 1);
        let mut builder =
            random_puzzle(&mut rng, board, piece, size).solid(kind == 0).ordered(kind == 1);
        if rng.below(4) == 0 {
            builder = builder.treasures((0..size).map(|_| free[rng.below(free.len())]));
        }
        builder.build().unwrap()
    })
}

/// Puzzles with a free start and every other option, on boards small enough to search from each square.
pub(crate) fn free_puzzles(
    seed: u64,
    count: usize,
    most_treasures: usize,
) -> impl Iterator<Item = Puzzle> {
    let mut rng = Rng::new(seed);
    (0..count).map(move |at| {
        let kind = rng.below(4);
        let names = if kind == 0 { &PIECES[..5] } else { &PIECES[..11] };
        let piece = names[at % names.len()].parse().unwrap();
        let board = random_board(&mut rng, 2..7);
        let free = squares(&board);
        let size = rng.below(most_treasures + 1);
        let mut builder = random_puzzle(&mut rng, board, piece, size);
        if rng.below(5) == 0 {
            builder = builder.treasures((0..size).map(|_| free[rng.below(free.len())]));
        }
        builder.free_start().solid(kind == 0).ordered(kind == 1).build().unwrap()
    })
}
