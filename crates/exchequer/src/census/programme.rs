//! The Held-Karp dynamic programme, unrolled into a list of min-plus steps on numbered slots.
//!
//! The treasures are placed one at a time, and each has a stage with just the steps that depend on
//! it, so sets that begin alike share their early stages. A *head* is the shortest route from the
//! start through a subset to one of its members, and a *tail* the same from the end. Once all but
//! one treasure are placed, a head and a tail that share them out make a route with a *gap*, and
//! only the best route for each gap matters. The last treasure then tries each gap: K² steps where
//! a whole programme has K² 2^K.
//!
//! Source: Held and Karp, "A dynamic programming approach to sequencing problems" (1962).

use super::sets::above;
use crate::base::bits::{low_bits, ones};

/// The most treasures whose heads and tails have a [`Slot`] each.
pub(super) const MAX_TREASURES: usize = 13;

/// Where a length is kept.
pub(super) type Slot = u16;

/// Stops are numbered by the treasures' places, and then these two.
pub(super) const START: usize = MAX_TREASURES;
pub(super) const END: usize = MAX_TREASURES + 1;
const STOPS: usize = MAX_TREASURES + 2;

/// The slot for the moves between two stops, which the caller fills. That from a stop to itself
/// stays zero.
#[inline(always)]
pub(super) fn leg(a: usize, b: usize) -> Slot {
    (a.max(b) * STOPS + a.min(b)) as Slot
}

/// Sets a slot to the least of some sums.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub(super) target: Slot,
    /// How many of the stage's sums are this step's.
    pub(super) sums: u16,
}

#[derive(Default)]
pub(super) struct Stage {
    pub(super) steps: Vec<Step>,
    /// The pairs of slots to add, step after step.
    pub(super) sums: Vec<[Slot; 2]>,
}

pub(super) struct Programme {
    /// One for each treasure.
    pub(super) stages: Vec<Stage>,
    /// The length of the shortest route, after the last stage.
    pub(super) length: Slot,
}

impl Programme {
    /// In a loop the first treasure is both the start and the end.
    pub(super) fn new(treasures: usize, is_loop: bool) -> Self {
        debug_assert!((1..=MAX_TREASURES).contains(&treasures));
        let last = treasures - 1;
        let placed = low_bits(last) & !u64::from(is_loop);
        let mut heads = Paths::new(if is_loop { 0 } else { START }, last);
        let mut tails = Paths::new(if is_loop { 0 } else { END }, last);
        let mut writer = Writer { stage: Stage::default(), next: (STOPS * STOPS) as Slot };
        let mut stages = Vec::new();
        let mut gaps = Vec::new();
        for place in 0..last {
            let mut sets: Vec<u64> = subsets_of(placed).filter(|set| set >> place == 1).collect();
            // Steps of equal length then come together, which the processor predicts.
            sets.sort_by_key(|set| set.count_ones());
            heads.extend(&sets, &mut writer);
            tails.extend(&sets, &mut writer);
            if place + 1 == last {
                gaps = writer.gaps(placed, &heads, &tails);
            }
            stages.push(std::mem::take(&mut writer.stage));
        }

        let (start, end) = (leg(heads.origin, last), leg(tails.origin, last));
        let mut routes = if placed == 0 { vec![[start, end]] } else { Vec::new() };
        for a in ones(placed) {
            let outer = [[tails.slot(placed, a), start], [heads.slot(placed, a), end]];
            let inner =
                gaps.iter().filter(|gap| gap.a == a).map(|gap| [gap.slot, leg(gap.b, last)]);
            routes.push([writer.least(inner.chain(outer)), leg(a, last)]);
        }
        let length = writer.least(routes);
        stages.push(writer.stage);
        Self { stages, length }
    }
}

/// The subsets of a set of low bits, in rising order.
fn subsets_of(all: u64) -> impl Iterator<Item = u64> {
    (0..=all).filter(move |set| set & !all == 0)
}

/// The slots of the heads, or of the tails.
struct Paths {
    origin: usize,
    slots: Vec<[Slot; MAX_TREASURES]>,
}

impl Paths {
    fn new(origin: usize, places: usize) -> Self {
        Self { origin, slots: vec![[0; MAX_TREASURES]; 1 << places] }
    }

    /// The shortest path from the origin through `set` that stops on its member `last`.
    fn slot(&self, set: u64, last: usize) -> Slot {
        self.slots[set as usize][last]
    }

    /// Works out the paths through these sets, each of which comes after its subsets.
    fn extend(&mut self, sets: &[u64], writer: &mut Writer) {
        for &set in sets {
            for last in ones(set) {
                let rest = set ^ 1 << last;
                let sums = ones(rest).map(|before| [self.slot(rest, before), leg(before, last)]);
                self.slots[set as usize][last] =
                    if rest == 0 { leg(self.origin, last) } else { writer.least(sums) };
            }
        }
    }
}

/// The shortest route on which `a` and `b` are neighbours, less the leg between them.
struct Gap {
    a: usize,
    b: usize,
    slot: Slot,
}

struct Writer {
    stage: Stage,
    next: Slot,
}

impl Writer {
    /// Adds a step, and gives its slot.
    fn least(&mut self, sums: impl IntoIterator<Item = [Slot; 2]>) -> Slot {
        let before = self.stage.sums.len();
        self.stage.sums.extend(sums);
        let target = self.next;
        self.next += 1;
        self.stage.steps.push(Step { target, sums: (self.stage.sums.len() - before) as u16 });
        target
    }

    fn gaps(&mut self, placed: u64, heads: &Paths, tails: &Paths) -> Vec<Gap> {
        let mut gaps = Vec::new();
        for a in ones(placed) {
            for b in ones(above(placed, a)) {
                let sums = subsets_of(placed ^ 1 << a ^ 1 << b).flat_map(|others| {
                    let with_a = others | 1 << a;
                    let with_b = placed ^ with_a;
                    [
                        [heads.slot(with_a, a), tails.slot(with_b, b)],
                        [tails.slot(with_a, a), heads.slot(with_b, b)],
                    ]
                });
                gaps.push(Gap { a, b, slot: self.least(sums) });
            }
        }
        gaps
    }
}
