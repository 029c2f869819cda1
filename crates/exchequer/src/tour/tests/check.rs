//! The checker, against backtracking.

use super::to_order::{each_tour, fits, small_tour};
use super::*;

#[test]
fn the_checker_accepts_just_the_tours_that_backtracking_finds() {
    let mut rng = Rng::new(8);
    let mut verdicts = [0; 2];
    for _ in 0..300 {
        let plain = small_tour(&mut rng);
        let mut all = Vec::new();
        each_tour(&plain, &mut Vec::new(), &mut |path| all.push(path.to_vec()));
        for _ in 0..all.len().min(20) {
            let mut path = all[rng.below(all.len())].clone();
            let (one, other) = (rng.below(path.len()), rng.below(path.len()));
            match rng.below(8) {
                0 => path.swap(one, other),
                1 => path[one] = path[other],
                2 => path.truncate(one),
                3 => path[one] = Square::new(rng.below(6) as u32, rng.below(6) as u32),
                _ => {}
            }
            let squares = reference::squares(&plain.board);
            let mut square = || (rng.below(5) == 0).then(|| squares[rng.below(squares.len())]);
            let (start, end) = (square(), square());
            let (closed, symmetric) = (rng.below(3) == 0, rng.below(3) == 0);
            let tour = Tour { start, end, closed, symmetric, ..plain.clone() };
            let verdict = tour.check(&path.iter().copied().collect()).unwrap();
            let is_tour = all.contains(&path);
            let closes = is_tour && fits(&plain.clone().closed(true), &path);
            let is_valid = is_tour && fits(&tour.clone().closed(closed || closes), &path);
            let expected = (is_valid, closes);
            assert_eq!((verdict.error.is_none(), verdict.closed), expected, "{path:?} {tour:?}");
            verdicts[usize::from(is_valid)] += 1;
        }
    }
    assert!(verdicts.iter().all(|&count| count > 400), "{verdicts:?}");
}
