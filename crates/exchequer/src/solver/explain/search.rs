//! The search for tolls that prove the most, and then are the easiest to follow.
//!
//! Given the treasures' tolls, the best shortcuts are a heaviest forest of the legs that are shorter
//! than their tolls, so this is the bound of Held and Karp, "The traveling-salesman problem and
//! minimum spanning trees" (1970), in half moves. The tolls are found by threshold accepting, in
//! integers and from a fixed seed, so every machine gives the same ones.

use std::cmp::Reverse;

use super::ground::Ground;
use super::tariff::{Group, Tariff};
use crate::base::bits::ones;
use crate::base::rng::Rng;
use crate::base::sort::Arrange;
use crate::engine::tsp::Finish;
use crate::{Limits, Result};

/// With more treasures the tolls don't fit a sentence.
pub(super) const MAX_TREASURES: usize = 16;
/// The lines that are left for shortcuts.
const MAX_SHORTCUT_LINES: i64 = 4;
/// Each run starts afresh. More are made only while the goal is out of reach.
const RUNS: std::ops::Range<usize> = 3..10;
const STEPS_PER_TREASURE: usize = 200;

/// What each thing costs a reader, on one scale.
mod effort {
    pub(super) const LINE: i64 = 10;
    /// A group of three or more, and each of its members.
    pub(super) const GROUP: i64 = 6;
    pub(super) const MEMBER: i64 = 2;
    pub(super) const NESTING: i64 = 8;
    /// Having halves at all, and each one.
    pub(super) const HALVES: i64 = 8;
    pub(super) const HALF: i64 = 1;
    /// Each different toll.
    pub(super) const TOLL: i64 = 2;
    /// Each half move by which a toll is more than a move dearer than the treasure's shortest leg.
    pub(super) const INFLATION: i64 = 1;
    pub(super) const PARITY: i64 = 14;
    /// Falling half a move short of the goal.
    pub(super) const SHORTFALL: i64 = 40;
    /// The most that a step may add, at the start of a run.
    pub(super) const THRESHOLD: i64 = 50;
}

/// The simplest tariff found among those with the best bound, up to `goal`.
pub(super) fn simplest(ground: &Ground, goal: u64, limits: &Limits) -> Result<Option<Tariff>> {
    let mut rng = Rng::new(0);
    let mut best: Option<((u64, i64), Tariff)> = None;
    let steps = STEPS_PER_TREASURE * ground.treasures().len();
    for run in 0..RUNS.end {
        if run >= RUNS.start && best.as_ref().is_some_and(|best| best.0.0 == 0) {
            break;
        }
        let mut tolls: Vec<_> = (0..ground.squares.len()).map(|s| ground.nearest(s)).collect();
        let mut energy = i64::MAX;
        for step in 0..steps {
            if step % 256 == 0 {
                limits.check()?;
            }
            let tariff = completed(ground, nudged(ground, &tolls, &mut rng));
            let (effort, lines) = effort(ground, &tariff);
            let excess = (lines - MAX_SHORTCUT_LINES).max(0);
            let rank = (goal.saturating_sub(tariff.bound(ground)), effort);
            if excess == 0 && best.as_ref().is_none_or(|best| rank < best.0) {
                best = Some((rank, tariff.clone()));
            }
            let tried = effort + effort::SHORTFALL * (shortfall(ground, &tariff, goal) + excess);
            let threshold = effort::THRESHOLD as usize * (steps - step) / steps;
            if tried - rng.below(threshold + 1) as i64 <= energy {
                (tolls, energy) = (tariff.tolls, tried);
            }
        }
    }
    Ok(best.map(|best| best.1))
}

/// The tolls with one step up or down: for a treasure, its neighbours, a colour or all of them.
fn nudged(ground: &Ground, tolls: &[i64], rng: &mut Rng) -> Vec<i64> {
    let mut tolls = tolls.to_vec();
    let count = ground.treasures().len();
    let (one, other) = (1 + rng.below(count), 1 + rng.below(count));
    let stride = 1 + rng.below(2.max(ground.nearest(one) as usize / 2)) as i64;
    let step = if rng.below(2) == 0 { stride } else { -stride };
    let kind = rng.below(10);
    for stop in ground.treasures() {
        let is_alike = ground.moves(one, stop) % 2 == 0;
        let change = match kind {
            0 => 1,
            1 => i64::from(is_alike),
            2 => 2 * i64::from(is_alike) - 1,
            3 => i64::from(ground.moves(one, stop) <= ground.moves(one, other)),
            4 => i64::from(stop == one) - i64::from(stop == other),
            5 => i64::from(stop == one || stop == other),
            _ => i64::from(stop == one),
        };
        tolls[stop] = (tolls[stop] + change * step).max(0);
    }
    tolls
}

/// The best tariff in which the treasures have these tolls.
fn completed(ground: &Ground, mut tolls: Vec<i64>) -> Tariff {
    let mut groups = shortcuts(ground, &tolls);
    for end in [0].into_iter().chain(ground.end().filter(|&end| end != 0)) {
        let room = |stop| (2 * ground.moves(end, stop) - tolls[stop], stop);
        let (mut toll, tightest) = ground.treasures().map(room).min().unwrap_or_default();
        // A round trip leaves by one treasure and comes back by another.
        if ground.finish() == Finish::Start {
            let others = ground.treasures().filter(|&stop| stop != tightest);
            let next = others.map(room).min().map_or(toll, |next| next.0);
            if next > toll && (next >= 0 || ground.is_loose) {
                groups.push(Group { stops: vec![0, tightest], saving: next - toll });
                toll = next;
            }
        }
        tolls[end] = toll;
    }
    Tariff { tolls, groups }
}

/// The groups that cover each leg between treasures that is shorter than its tolls. A leg that is in
/// no ring of such legs stands alone, and the rest are joined as in Kruskal's algorithm.
fn shortcuts(ground: &Ground, tolls: &[i64]) -> Vec<Group> {
    let mut legs = Vec::new();
    let mut links = [0u64; MAX_TREASURES + 1];
    for b in ground.treasures() {
        for a in 1..b {
            let saving = tolls[a] + tolls[b] - 2 * ground.moves(a, b);
            if saving > 0 {
                legs.push((saving, a, b));
                links[a] |= 1 << b;
                links[b] |= 1 << a;
            }
        }
    }
    legs.arrange_by_key(|leg| Reverse(leg.0));
    let mut groups = Vec::new();
    // Each stop's component, and the saving of the leg that completed it.
    let mut parts: [(u64, i64); MAX_TREASURES + 1] = std::array::from_fn(|stop| (1 << stop, 0));
    let mut close = |members: u64, saving: i64| {
        if members.count_ones() > 1 && saving > 0 {
            groups.push(Group { stops: ones(members).collect(), saving });
        }
    };
    for (saving, a, b) in legs {
        if parts[a].0 == parts[b].0 {
            continue;
        }
        if is_bridge(&links, a, b) {
            close(1 << a | 1 << b, saving);
            continue;
        }
        let joined = parts[a].0 | parts[b].0;
        for (members, level) in [parts[a], parts[b]] {
            close(members, level - saving);
        }
        ones(joined).for_each(|stop| parts[stop] = (joined, saving));
    }
    for (stop, (members, level)) in parts.into_iter().enumerate() {
        if members.trailing_zeros() as usize == stop {
            close(members, level);
        }
    }
    groups
}

/// Whether the link between two stops is the only way from one to the other.
fn is_bridge(links: &[u64], a: usize, b: usize) -> bool {
    let mut seen = 1 << a;
    let mut front = links[a] & !(1 << b);
    while front != 0 && front & 1 << b == 0 {
        seen |= front;
        front = ones(front).fold(0, |next, stop| next | links[stop]) & !seen;
    }
    front == 0
}

/// The half moves that are missing from a proof of `goal`.
fn shortfall(ground: &Ground, tariff: &Tariff, goal: u64) -> i64 {
    let missing = tariff.endings(ground).map(|ending| {
        let longest_below = goal as i64 - 1 - i64::from(ending.parity == Some(goal % 2));
        2 * longest_below + 1 - ending.halves
    });
    missing.fold(0, i64::max)
}

/// How hard a tariff is to follow, and the lines that its shortcuts take.
fn effort(ground: &Ground, tariff: &Tariff) -> (i64, i64) {
    let Tariff { tolls, groups } = tariff;
    let mut effort = 0;
    let named = usize::from(ground.is_loose)..tolls.len();
    let mut lines: i64 = named.filter(|&s| tolls[s] < 0).map(|s| ground.legs_at(s)).sum();
    for (at, group) in groups.iter().enumerate().filter(|it| it.1.is_told(ground)) {
        let is_pair = group.stops.len() == 2;
        let is_nested = tariff.is_nested(group);
        let shares_line = |other: &Group| {
            other.stops.len() == 2
                && other.saving == group.saving
                && tariff.is_nested(other) == is_nested
        };
        lines += i64::from(!is_pair || !groups[..at].iter().any(shares_line));
        effort += effort::MEMBER * group.stops.len() as i64;
        effort += effort::GROUP * i64::from(!is_pair) + effort::NESTING * i64::from(is_nested);
    }
    let amounts = tolls.iter().copied().chain(groups.iter().map(|group| group.saving));
    let halves: i64 = amounts.map(|amount| amount & 1).sum();
    let kinds = (0..tolls.len()).filter(|&s| tolls[s] > 0 && !tolls[..s].contains(&tolls[s]));
    let inflation = |stop: usize| (tolls[stop] - 2 * (ground.nearest(stop) + 1)).max(0);
    effort += effort::INFLATION * ground.treasures().map(inflation).sum::<i64>();
    effort += effort::HALVES * halves.min(1) + effort::HALF * halves;
    effort += effort::TOLL * kinds.count() as i64 + effort::LINE * lines;
    (effort + effort::PARITY * i64::from(tariff.needs_parity(ground)), lines)
}
