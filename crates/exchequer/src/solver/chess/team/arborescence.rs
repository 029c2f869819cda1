//! The cheapest way to reach every target, each by one arc from a man or from another target, with no
//! cycle: a minimum spanning arborescence.
//!
//! Source: Edmonds, "Optimum branchings" (1967), with Tarjan's growing path and a row for each set.

use super::legs::Role;
use crate::base::bits::ones;

/// An arc in one word, with its cost in the high bits, so that the least word is the cheapest arc.
#[derive(Clone, Copy)]
pub(super) struct Arc(pub(super) i32);

impl Arc {
    pub(super) const COST_SHIFT: u32 = 15;
    /// Added to an arc, this keeps it from being chosen. Costs must be between -2^12 and 3 * 2^12.
    pub(super) const ABSENT: i32 = 1 << 30;

    #[inline(always)]
    pub(super) fn new(cost: i32, role: Role, tail: usize, head: usize) -> Self {
        Self(cost << Self::COST_SHIFT | (role as i32) << 12 | (tail << 6 | head) as i32)
    }

    #[inline(always)]
    fn cost(self) -> i32 {
        self.0 >> Self::COST_SHIFT
    }

    #[inline(always)]
    pub(super) fn role(self) -> usize {
        self.0 as usize >> 12 & 7
    }

    #[inline(always)]
    pub(super) fn tail(self) -> usize {
        self.0 as usize >> 6 & 63
    }

    #[inline(always)]
    pub(super) fn head(self) -> usize {
        self.0 as usize & 63
    }
}

/// One target, or those of a cycle that has been contracted.
#[derive(Clone, Copy)]
pub(super) struct Set {
    /// The cheapest arc into it from each square, and from any man.
    pub(super) arcs: [i32; 64],
    pub(super) from_man: i32,
    members: u64,
    chosen: Arc,
    /// The set that it was contracted into; 0 if none.
    parent: usize,
    /// The dual values of this set and of all that hold it.
    paid: i32,
}

/// The sets are numbered by their square, and the contracted ones from 64.
pub(super) struct Arborescence {
    pub(super) sets: Vec<Set>,
    pub(super) arcs: Vec<Arc>,
    path: Vec<usize>,
}

impl Arborescence {
    pub(super) fn new() -> Self {
        let set =
            Set { arcs: [0; 64], from_man: 0, members: 0, chosen: Arc(0), parent: 0, paid: 0 };
        Self { sets: vec![set; 128], arcs: Vec::new(), path: Vec::new() }
    }

    /// With an arc from a man to this target, the cost rises by at least that arc's, less this.
    pub(super) fn paid(&self, target: usize) -> i32 {
        self.sets[target].paid
    }

    /// Chooses the `arcs`, once the targets' sets have been given theirs, and returns their cost.
    #[inline(always)]
    pub(super) fn solve(&mut self, targets: u64) -> i32 {
        let mut count = 64;
        let mut total = 0;
        let mut rooted = 0;
        let mut on_path = 0;
        let mut at = 0;
        while rooted != targets {
            if on_path == 0 {
                at = (targets & !rooted).trailing_zeros() as usize;
            }
            let set = &mut self.sets[at];
            if at < 64 {
                set.members = 1 << at;
            }
            set.chosen = Arc(set.arcs.iter().fold(set.from_man, |least, &arc| least.min(arc)));
            set.parent = 0;
            total += set.chosen.cost();
            on_path |= set.members;
            self.path.push(at);
            at = set.chosen.tail();
            if set.chosen.0 == set.from_man || rooted >> at & 1 == 1 {
                rooted |= std::mem::take(&mut on_path);
                self.path.clear();
            } else if on_path >> at & 1 == 1 {
                self.contract(at, count);
                at = count;
                count += 1;
            }
        }
        self.expand(targets, count);
        total
    }

    /// Joins the sets at the end of the path, back to the one that holds `tail`, into a new one.
    #[inline(always)]
    fn contract(&mut self, tail: usize, new: usize) {
        let mut arcs = [i32::MAX; 64];
        let mut from_man = i32::MAX;
        let mut members = 0;
        while members >> tail & 1 == 0
            && let Some(at) = self.path.pop()
        {
            let set = &mut self.sets[at];
            let dual = set.chosen.cost() << Arc::COST_SHIFT;
            for (least, arc) in arcs.iter_mut().zip(&set.arcs) {
                *least = (*least).min(arc - dual);
            }
            from_man = from_man.min(set.from_man - dual);
            members |= set.members;
            set.parent = new;
        }
        ones(members).for_each(|member| arcs[member] = Arc::ABSENT);
        self.sets[new] = Set { arcs, from_man, members, chosen: Arc(0), parent: 0, paid: 0 };
    }

    /// Keeps the arc of each set that no larger set's arc enters.
    #[inline(always)]
    fn expand(&mut self, targets: u64, count: usize) {
        self.arcs.clear();
        let mut entered = 0;
        for at in (64..count).rev().chain(ones(targets)) {
            let Set { members, chosen, parent, .. } = self.sets[at];
            self.sets[at].paid =
                chosen.cost() + if parent == 0 { 0 } else { self.sets[parent].paid };
            if members & entered == 0 {
                entered |= 1 << chosen.head();
                self.arcs.push(chosen);
            }
        }
    }
}
