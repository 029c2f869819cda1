//! The slow, obvious twin of the exercise solver: a breadth-first search on an array of letters.

use std::collections::{HashMap, HashSet};

use crate::base::rng::Rng;
use crate::{Board, Exercise, Goal, Position, Safety, Square};

/// FEN letters, with `*` for a star, `T` for a white rook that may castle, and `.` for nothing.
type Grid = [u8; 64];

fn is_white(letter: u8) -> bool {
    letter.is_ascii_uppercase()
}

fn attacks(grid: &Grid, from: usize, to: usize) -> bool {
    let (dx, dy) = (to as i32 % 8 - from as i32 % 8, to as i32 / 8 - from as i32 / 8);
    let length = dx.abs().max(dy.abs());
    let stride = dx.signum() + 8 * dy.signum();
    let is_clear = || (1..length).all(|step| grid[(from as i32 + step * stride) as usize] == b'.');
    let straight = (dx == 0) != (dy == 0);
    let diagonal = dx != 0 && dx.abs() == dy.abs();
    match grid[from] {
        b'P' => dx.abs() == 1 && dy == 1,
        b'p' => dx.abs() == 1 && dy == -1,
        b'N' | b'n' => (dx * dy).abs() == 2,
        b'K' | b'k' => length == 1,
        b'R' | b'T' | b'r' => straight && is_clear(),
        b'B' | b'b' => diagonal && is_clear(),
        b'Q' | b'q' => (straight || diagonal) && is_clear(),
        _ => false,
    }
}

fn in_check(grid: &Grid, king: u8) -> bool {
    grid.iter().position(|&letter| letter == king).is_some_and(|at| {
        (0..64).any(|from| is_white(grid[from]) != is_white(king) && attacks(grid, from, at))
    })
}

/// One side's legal moves: where each lands, and the grid after it.
fn moves(grid: &Grid, white: bool) -> Vec<(usize, Grid)> {
    let mut found = Vec::new();
    let is_own = |letter: u8| letter.is_ascii_alphabetic() && is_white(letter) == white;
    for (from, to) in
        (0..64).filter(|&at| is_own(grid[at])).flat_map(|at| (0..64).map(move |to| (at, to)))
    {
        let man = grid[from];
        let is_empty = grid[to] == b'.';
        let is_prey = !is_empty && is_white(grid[to]) != white && !b"Kk".contains(&grid[to]);
        let ahead = if white { to as i32 - from as i32 } else { from as i32 - to as i32 };
        let home = if white { 1 } else { 6 };
        let is_double = ahead == 16 && from / 8 == home && grid[(from + to) / 2] == b'.';
        let can_go = match man {
            b'P' | b'p' if is_empty => ahead == 8 || is_double,
            _ => (is_empty || is_prey) && attacks(grid, from, to),
        };
        let becomes = match man {
            b'P' if to >= 56 => b"QRBN".to_vec(),
            b'T' => vec![b'R'],
            _ => vec![man],
        };
        for man in becomes.into_iter().filter(|_| can_go) {
            let mut next = if man == b'K' { without_rights(grid) } else { *grid };
            next[from] = b'.';
            next[to] = man;
            if !in_check(&next, if white { b'K' } else { b'k' }) {
                found.push((to, next));
            }
        }
    }
    found
}

fn without_rights(grid: &Grid) -> Grid {
    grid.map(|letter| if letter == b'T' { b'R' } else { letter })
}

/// White's legal moves, with castling, and with en passant on a square if one is given.
fn white_moves(grid: &Grid, passed: Option<usize>) -> Vec<(usize, Grid)> {
    let mut found = moves(grid, true);
    for (rook, between, crossed, to) in [(7, 5..7, 5, 6), (0, 1..4, 3, 2)] {
        if grid[rook] != b'T' || grid[between].iter().any(|&letter| letter != b'.') {
            continue;
        }
        let with_king_on = |at: usize| {
            let mut next = without_rights(grid);
            next[4] = b'.';
            next[at] = b'K';
            next
        };
        if [4, crossed, to].into_iter().all(|at| !in_check(&with_king_on(at), b'K')) {
            let mut next = with_king_on(to);
            next[rook] = b'.';
            next[crossed] = b'R';
            found.push((to, next));
        }
    }
    let Some(to) = passed else { return found };
    for from in (32..40usize).filter(|&at| at.abs_diff(to - 8) == 1 && grid[at] == b'P') {
        let mut next = *grid;
        next[from] = b'.';
        next[to - 8] = b'.';
        next[to] = b'P';
        found.extend((!in_check(&next, b'K')).then_some((to, next)));
    }
    found
}

/// Black's legal moves once White's last move has turned one grid into another.
fn replies(before: &Grid, grid: &Grid) -> Vec<(usize, Grid)> {
    let mut found = moves(grid, false);
    for file in 0..8 {
        let (second, third, fourth) = (8 + file, 16 + file, 24 + file);
        if [before[second], grid[second], grid[fourth]] != *b"P.P" || before[fourth] != b'.' {
            continue;
        }
        for from in (24..32usize).filter(|&at| at.abs_diff(fourth) == 1 && grid[at] == b'p') {
            let mut next = *grid;
            next[from] = b'.';
            next[fourth] = b'.';
            next[third] = b'p';
            if !in_check(&next, b'k') {
                found.push((third, next));
            }
        }
    }
    found
}

/// Whether the exercise lets White move to a grid, to which Black has these replies.
fn is_allowed(exercise: &Exercise, grid: &Grid, replies: impl Fn() -> Vec<(usize, Grid)>) -> bool {
    if exercise.goal() == Goal::Mate && in_check(grid, b'k') {
        return replies().is_empty();
    }
    if exercise.goal() == Goal::Stalemate && in_check(grid, b'k') {
        return false;
    }
    let whites = |grid: &Grid| grid.iter().filter(|&&letter| is_white(letter)).count();
    let is_avenged = |on: usize, then: &Grid| {
        exercise.safety() == Safety::Protected && moves(then, true).iter().any(|back| back.0 == on)
    };
    exercise.safety() == Safety::None
        || replies().iter().all(|(on, then)| whites(then) == whites(grid) || is_avenged(*on, then))
}

/// The fewest moves and the number of series that take so many. The outer `None` is for giving up
/// after `most` positions.
pub(crate) fn search(exercise: &Exercise, most: usize) -> Option<Option<(u64, u128)>> {
    search_with(exercise, most, replies)
}

/// What [`search`] would say if there were no en passant, to show that a test meets that rule.
pub(crate) fn search_without_en_passant(
    exercise: &Exercise,
    most: usize,
) -> Option<Option<(u64, u128)>> {
    search_with(exercise, most, |_, grid| moves(grid, false))
}

fn search_with(
    exercise: &Exercise,
    most: usize,
    replies: fn(&Grid, &Grid) -> Vec<(usize, Grid)>,
) -> Option<Option<(u64, u128)>> {
    // Where Black moves, the board is turned over and the colours are swapped.
    let rights = exercise.rights().unwrap_or_default();
    let rank = |rank: u32| if rights.black_moves() { 7 - rank } else { rank };
    let own = |letter: char| letter as u8 ^ if rights.black_moves() { b'a' - b'A' } else { 0 };
    let index = |square: Square| (8 * rank(square.rank()) + square.file()) as usize;
    let mut start = [b'.'; 64];
    let mut targets: Vec<usize> = exercise.treasures().into_iter().map(index).collect();
    targets.iter().for_each(|&at| start[at] = b'*');
    exercise.position().men().for_each(|(square, letter)| start[index(square)] = own(letter));
    for (letter, corner) in [('K', 7), ('Q', 0)] {
        if rights.to_string().contains(char::from(own(letter))) {
            start[corner] = b'T';
        }
    }
    let prey =
        |grid: &Grid| grid.iter().filter(|&&letter| letter != b'.' && !is_white(letter)).count();
    if targets.is_empty() {
        targets.extend((0..64).filter(|&at| b"pnbrq".contains(&start[at])));
    }
    let is_won = |grid: &Grid| match exercise.goal() {
        Goal::Collect => targets.iter().all(|&at| grid[at] == b'.' || is_white(grid[at])),
        // Where the goal is mate, a check with a reply is not allowed.
        Goal::Check | Goal::Mate => in_check(grid, b'k'),
        Goal::Capture => prey(grid) < prey(&start),
        Goal::Escape => !in_check(grid, b'K'),
        // That depends on the move, so it is judged below.
        Goal::Stalemate => false,
    };

    let mut layer = HashMap::from([(start, 1)]);
    let mut seen = HashSet::from([start]);
    for length in 0.. {
        let series: u128 = layer.iter().filter(|entry| is_won(entry.0)).map(|entry| entry.1).sum();
        if series > 0 || layer.is_empty() {
            return Some((series > 0).then_some((length, series)));
        } else if seen.len() > most {
            break;
        }
        let mut next = HashMap::new();
        // Only a pawn's move can leave Black a reply that the same grid otherwise lacks.
        let mut verdicts = HashMap::new();
        let mut stalemates = 0;
        let passed = rights.en_passant().filter(|_| length == 0).map(index);
        for (grid, ways) in layer.into_iter().filter(|entry| !in_check(&entry.0, b'k')) {
            for (to, after) in white_moves(&grid, passed) {
                if exercise.goal() == Goal::Stalemate
                    && !in_check(&after, b'k')
                    && replies(&grid, &after).is_empty()
                {
                    stalemates += ways;
                }
                let judge = || is_allowed(exercise, &after, || replies(&grid, &after));
                let origin = (after[to] == b'P').then_some(grid);
                if !seen.contains(&after) && *verdicts.entry((after, origin)).or_insert_with(judge)
                {
                    *next.entry(after).or_default() += ways;
                }
            }
        }
        if stalemates > 0 {
            return Some(Some((length + 1, stalemates)));
        }
        seen.extend(next.keys());
        layer = next;
    }
    None
}

/// Small exercises with every man, goal and rule. Many are crowded, so that men get in the way.
pub(crate) fn mixed_exercises(seed: u64) -> impl Iterator<Item = Exercise> {
    let mut rng = Rng::new(seed);
    let draw = move || {
        let goal = [Goal::Collect, Goal::Collect, Goal::Check, Goal::Mate][rng.below(4)];
        let safety = [Safety::None, Safety::Strict, Safety::Protected][rng.below(3)];
        let reach = [4, 5, 8][rng.below(3)];
        let top = rng.below(2) == 0;
        let mut squares: Vec<usize> =
            (0..64).filter(|at| at % 8 < reach && at / 8 < reach).collect();
        squares.iter_mut().filter(|_| top).for_each(|at| *at = 63 - *at);
        rng.shuffle(&mut squares);
        let mut men: Vec<char> = Vec::new();
        for (letters, most) in [("KQRBNPP", 2 + usize::from(goal == Goal::Mate)), ("qrbnppp", 4)] {
            for _ in usize::from(!men.is_empty())..=rng.below(most) {
                men.push(letters.as_bytes()[rng.below(7)].into());
            }
        }
        men.extend((goal != Goal::Collect || rng.below(4) == 0).then_some('k'));
        let mut grid = ['1'; 64];
        squares.iter().zip(&men).for_each(|(&at, &man)| grid[at] = man);
        let ranks: Vec<String> = grid.chunks(8).rev().map(String::from_iter).collect();
        let treasures =
            squares[men.len() - rng.below(2)..].iter().take(rng.below(2) * rng.below(4));
        let treasures = treasures.map(|&at| Square::new(at as u32 % 8, at as u32 / 8));
        let exercise = Exercise::with_treasures(ranks.join("/").parse().ok()?, treasures).ok()?;
        Some(exercise.with_goal(goal).with_safety(safety))
    };
    std::iter::repeat_with(draw).flatten()
}

/// Exercises in which a white pawn can step twice to stand beside a black one. Black's king is near,
/// and often so hemmed in by stars that the step is all but mate.
pub(crate) fn passing_exercises(seed: u64) -> impl Iterator<Item = Exercise> {
    let mut rng = Rng::new(seed);
    let draw = move || {
        let goal = [Goal::Collect, Goal::Check, Goal::Mate][rng.below(3)];
        let safety = [Safety::None, Safety::Strict, Safety::Protected][rng.below(3)];
        let file = 1 + rng.below(6) as u32;
        let beside = |rng: &mut Rng, rank| Square::new(file - 1 + 2 * rng.below(2) as u32, rank);
        let anywhere = |rng: &mut Rng| Square::new(rng.below(8) as u32, rng.below(6) as u32);
        let king = match goal == Goal::Collect || rng.below(4) == 0 {
            true => Square::new(rng.below(8) as u32, 3 + rng.below(2) as u32),
            false => beside(&mut rng, 4),
        };
        let mut men = Vec::new();
        for letters in ["KRRBBNP", "nbppp"] {
            for _ in 0..rng.below(2) {
                men.push((anywhere(&mut rng), letters.as_bytes()[rng.below(letters.len())].into()));
            }
        }
        men.extend([(king, 'k'), (beside(&mut rng, 3), 'p'), (Square::new(file, 1), 'P')]);
        let is_flight = |square: &Square| {
            let (files, ranks) = square.gap(king);
            goal == Goal::Mate && files.max(ranks) == 1 && *square != Square::new(file, 3)
        };
        let mut stars: Vec<Square> = Board::STANDARD.squares().filter(is_flight).collect();
        stars.extend((goal == Goal::Collect).then(|| beside(&mut rng, 4)));
        let exercise = Exercise::with_treasures(Position::with_men(men).ok()?, stars).ok()?;
        Some(exercise.with_goal(goal).with_safety(safety))
    };
    std::iter::repeat_with(draw).flatten()
}

/// Orthodox exercises with every goal and either side to move. In each, that side has a right to
/// castle, or a pawn beside one that has just stepped twice, or one that can step beside another.
pub(crate) fn orthodox_exercises(seed: u64) -> impl Iterator<Item = Exercise> {
    use Goal::*;
    let mut rng = Rng::new(seed);
    let draw = move || {
        let goal = [Collect, Check, Mate, Stalemate, Capture, Escape][rng.below(6)];
        let safety = [Safety::Strict, Safety::Protected].get(rng.below(6)).copied();
        let is_black = rng.below(2) == 0;
        let file = 1 + rng.below(6) as u32;
        let beside = file - 1 + 2 * rng.below(2) as u32;
        let (ranks, fixed) = match rng.below(5) {
            0 => (8, vec![(file, 4, 'p'), (beside, 4, 'P')]),
            1 => (5, vec![(file, 1, 'P'), (beside, 3, 'p'), (beside, 2, 'P')]),
            _ => (3, vec![(4, 0, 'K'), (7 * rng.below(2) as u32, 0, 'R')]),
        };
        let mut men = Vec::new();
        for (letters, count) in
            [("QRBNP", rng.below(2)), ("rbnpp", rng.below(3)), ("k", rng.below(4).min(1))]
        {
            for _ in 0..count {
                let letter = letters.as_bytes()[rng.below(letters.len())].into();
                men.push((rng.below(8) as u32, rng.below(ranks) as u32, letter));
            }
        }
        let square = |file, rank| Square::new(file, if is_black { 7 - rank } else { rank });
        let case = if is_black { b'a' - b'A' } else { 0 };
        let placed = |(file, rank, letter): (u32, u32, char)| {
            (square(file, rank), char::from(letter as u8 ^ case))
        };
        let position = Position::with_men(men.into_iter().chain(fixed).map(placed)).ok()?;
        let rights = format!("{} KQkq {}", if is_black { 'b' } else { 'w' }, square(file, 5));
        let star = (rng.below(4) == 0).then(|| square(rng.below(8) as u32, rng.below(3) as u32));
        let exercise = Exercise::orthodox(position, rights.parse().ok()?, star).ok()?;
        Some(exercise.with_goal(goal).with_safety(safety.unwrap_or_default()))
    };
    std::iter::repeat_with(draw).flatten()
}
