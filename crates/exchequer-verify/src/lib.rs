#![doc = include_str!("../README.md")]

mod distance;
mod fault;
mod format;
mod puzzle;
mod tree;

use fault::{Checked, Work, require, within};
pub use fault::{Fault, MAX_BYTES};
use format::{Certificate, Proof, Square};
use puzzle::Puzzle;

/// What a certificate has proven. With neither number, the puzzle has no route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// The length of its route, if it has one.
    pub moves: Option<u64>,
    /// No route has fewer moves than this.
    pub lower_bound: Option<u64>,
}

/// Checks one certificate, which may come from anyone.
///
/// # Errors
/// If it can't be read, is past a limit on size or work, or is false.
pub fn verify(text: &str) -> Result<Verdict, Fault> {
    within(text.len() as u64, MAX_BYTES as u64, "bytes")?;
    let Certificate { puzzle, route, moves, lower_bound, proof, .. } =
        serde_json::from_str(text).map_err(Fault::unreadable)?;
    let puzzle = Puzzle::new(puzzle)?;
    let work = &mut Work::default();
    match (route, moves) {
        (Some(route), Some(moves)) => puzzle.replay(&route, moves, work)?,
        (None, None) => {}
        _ => return Err(Fault::unreadable("`route` and `moves` go together")),
    }
    let puzzle = puzzle.anchored();
    match (lower_bound, proof.unreachable, &proof.tree) {
        (Some(bound), None, Some(root)) => tree::check(&puzzle, &proof, root, bound, work)?,
        (Some(bound), None, None) => check_legs(&puzzle, &proof, bound, work)?,
        (None, Some(square), _) if moves.is_none() => check_cut_off(&puzzle, &proof, square, work)?,
        _ => return Err(Fault::unreadable("it needs `lower_bound`, or else `unreachable` alone")),
    }
    Ok(Verdict { moves, lower_bound })
}

/// With only one order to take the treasures in, a route is at least as long as its legs.
fn check_legs(puzzle: &Puzzle, proof: &Proof, bound: u64, work: &mut Work) -> Checked {
    let treasures = if puzzle.ordered { puzzle.treasures.clone() } else { puzzle.treasure_stops() };
    require!("one-order", puzzle.ordered || treasures.len() <= 1, "the proof needs a tree");
    let mut from = puzzle.start;
    let mut total = 0u64;
    for to in treasures.into_iter().chain(puzzle.end) {
        let leg = puzzle.distances(from, &[to], proof.radius, work)?[0];
        total = total.saturating_add(leg.map_or(u64::MAX, i64::unsigned_abs));
        from = to;
    }
    require!("legs", total >= bound, "the legs add up to {total}, not {bound}");
    Ok(())
}

/// A square that every route must visit can't be reached.
fn check_cut_off(puzzle: &Puzzle, proof: &Proof, it: Square, work: &mut Work) -> Checked {
    let is_wanted = puzzle.treasures.contains(&it) || puzzle.end == Some(it);
    require!("wanted", is_wanted, "{it} is neither a treasure nor the end");
    let is_cut_off = puzzle.distances(it, &[puzzle.start], proof.radius, work)? == [None]
        || puzzle.distances(puzzle.start, &[it], proof.radius, work)? == [None];
    require!("cut-off", is_cut_off, "{it} is not shown to be out of reach");
    Ok(())
}
