//! The cost per square of a closed tour and of one between two squares, each at two sizes, and counting
//! tours beside backtracking. It prints a Markdown table.

mod timing;

use exchequer::tour::Tour;
use exchequer::{Board, Limits, Square};
use timing::{median, seconds};

/// The closed tours of 6x6, by trying every move on bitboards. Each passes through the corner, so
/// it counts the ways from one of the corner's two neighbours to the other.
fn backtrack(moves: &[u64; 36], at: usize, free: u64) -> u64 {
    const LAST: usize = 13;
    if free == 0 {
        return moves[at] >> LAST & 1;
    }
    let mut choices = moves[at] & free;
    let mut tours = 0;
    while choices != 0 {
        let next = choices.trailing_zeros() as usize;
        tours += backtrack(moves, next, free ^ (1 << next));
        choices &= choices - 1;
    }
    tours
}

/// Prints a row with the cost per square of a kind of tour on a small square board and a large one.
fn per_square(title: &str, kind: impl Fn(u32) -> exchequer::Result<Tour>) -> exchequer::Result<()> {
    let (small, large) = (kind(400)?, kind(4000)?);
    let each =
        |tour: &Tour, squares: f64| seconds(|| tour.find(&Limits::default())) * 1e9 / squares;
    let rounds: Vec<_> = (0..9).map(|_| (each(&small, 16e4), each(&large, 16e6))).collect();
    let [small, large] = [median(rounds.iter().map(|r| r.0)), median(rounds.iter().map(|r| r.1))];
    let ratio = median(rounds.iter().map(|round| round.1 / round.0));
    println!(
        "| {title}, per square | {small:.1} ns on 400x400 and {large:.1} ns on 4000x4000: {ratio:.2} times |"
    );
    Ok(())
}

fn main() -> exchequer::Result<()> {
    let limits = Limits::default();
    let open = |side: u32| Board::new(side, side).map(Tour::new);
    let closed = |side: u32| Ok(open(side)?.closed(true));
    let between =
        |side: u32| Ok(open(side)?.start(Square::new(0, 0)).end(Square::new(side - 1, side - 2)));
    println!("| Measure | Result |\n| --- | --- |");
    per_square("A closed tour", closed)?;
    per_square("A tour between two far squares", between)?;

    let six = closed(6)?;
    let is_move = |a: usize, b: usize| (a % 6).abs_diff(b % 6) * (a / 6).abs_diff(b / 6) == 2;
    let moves = std::array::from_fn(|a| (0..36).filter(|&b| is_move(a, b)).map(|b| 1 << b).sum());
    let mut tours = 0;
    let free = (1 << 36) - 1 - (1 << 0 | 1 << 8 | 1 << 13);
    let plain = seconds(|| tours = backtrack(&moves, 8, free));
    assert_eq!(six.count(&limits)?.to_u128(), Some(tours.into()));
    let ours = median((0..9).map(|_| seconds(|| six.count(&limits))));
    let ratio = plain / ours;
    let ours = ours * 1e3;
    println!(
        "| Counting the closed tours of 6x6 | {ours:.1} ms, against {plain:.1} s by backtracking: {ratio:.0} times as fast |"
    );
    Ok(())
}
