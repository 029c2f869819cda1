//! Whether always going to the nearest treasure can make the par.

use rustc_hash::FxHashSet;

use crate::Result;
use crate::engine::search::Glance;

/// Past this many states it is left open, and so the problem is not called tricky.
const MAX_STATES: usize = 2_000_000;

/// Whether every way of always taking a treasure as soon as possible is over the par.
pub(super) fn is_tricky<S: Glance>(
    space: &S,
    starts: &[S::State],
    par: u32,
    work: &mut u64,
) -> Result<bool> {
    // Where such play stands just after a treasure, with the moves made.
    let mut open = Vec::from_iter(starts.iter().map(|&start| (start, 0)));
    let mut known = FxHashSet::default();
    let mut seen = FxHashSet::default();
    let mut next = Vec::new();
    let mut states = 0;
    while let Some((from, mut moves)) = open.pop() {
        // Only states that can still make the par are kept, so the way to an end is no trap.
        if space.glance(from) == 0 || space.treasures_left(from) == 0 {
            return Ok(false);
        }
        seen.clear();
        let left = space.treasures_left(from);
        let mut layer = vec![from];
        let takes = |state: &S::State| space.treasures_left(*state) < left;
        while moves < par && !layer.is_empty() && !layer.iter().any(takes) {
            layer.drain(..).for_each(|state| space.moves(state, &mut next));
            states += next.len();
            *work += next.len() as u64 / 16;
            if states > MAX_STATES {
                return Ok(false);
            }
            layer.extend(next.drain(..).filter(|&state| seen.insert(state)));
            moves += 1;
        }
        for state in layer.into_iter().filter(|state| takes(state) && known.insert((*state, moves)))
        {
            *work += 4;
            if space.estimate(state, par - moves)?.at_least <= par - moves {
                open.push((state, moves));
            }
        }
    }
    Ok(true)
}
