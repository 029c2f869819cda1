//! Tolls and shortcuts: the one form in which every short argument is checked.
//!
//! Each stop has a toll, and no leg is shorter than the tolls at its two ends, less the saving of
//! each group that holds them both. A route pays a toll once for each leg that it has at that stop,
//! and has fewer legs within a group than the group has stops. All amounts are in half moves.

use super::ground::Ground;
use crate::engine::tsp::Finish;
use crate::engine::tsp::evidence::{Branch, Node, Step};

/// Stops between which a leg may be shorter than its tolls.
#[derive(Clone, Debug)]
pub(super) struct Group {
    /// In rising order.
    pub(super) stops: Vec<usize>,
    pub(super) saving: i64,
}

impl Group {
    /// The most that a route can save here.
    pub(super) fn worth(&self) -> i64 {
        self.saving * (self.stops.len() as i64 - 1)
    }

    /// Whether it is told as a shortcut, which one that holds a dummy is not.
    pub(super) fn is_told(&self, ground: &Ground) -> bool {
        !ground.is_loose || self.stops[0] != 0
    }

    pub(super) fn holds(&self, stops: &[usize]) -> bool {
        stops.iter().all(|stop| self.stops.contains(stop))
    }
}

#[derive(Clone, Debug)]
pub(super) struct Tariff {
    /// One for each stop that is a square.
    pub(super) tolls: Vec<i64>,
    pub(super) groups: Vec<Group>,
}

/// The routes whose lengths have one parity, or all routes if it is not known.
#[derive(Clone, Copy)]
pub(super) struct Ending {
    pub(super) parity: Option<u64>,
    /// The dearest toll of a last treasure, which a route with a free end never leaves.
    pub(super) spared: i64,
    /// No such route is shorter.
    pub(super) halves: i64,
}

impl Ending {
    /// The bound in whole moves, without regard to parity.
    pub(super) fn whole(self) -> u64 {
        (self.halves.max(0) as u64).div_ceil(2)
    }

    pub(super) fn bound(self) -> u64 {
        with_parity(self.whole(), self.parity)
    }
}

/// The least length from `moves` up that has this parity.
pub(super) fn with_parity(moves: u64, parity: Option<u64>) -> u64 {
    moves + parity.map_or(0, |parity| (moves + parity) % 2)
}

impl Tariff {
    /// What is left of the tolls after every saving, if the last treasure is paid for twice too.
    pub(super) fn net(&self, ground: &Ground) -> i64 {
        let tolls = self.tolls.iter().enumerate();
        let paid: i64 = tolls.map(|(stop, toll)| toll * ground.legs_at(stop)).sum();
        paid - self.groups.iter().map(Group::worth).sum::<i64>()
    }

    /// The one or two ways that a route can end.
    pub(super) fn endings(&self, ground: &Ground) -> impl Iterator<Item = Ending> {
        let net = self.net(ground);
        let ending = |parity, spared| Ending { parity, spared, halves: net - spared };
        let mut endings = [None; 2];
        if ground.finish() == Finish::Anywhere {
            for stop in ground.treasures() {
                let parity = ground.parity_at(stop);
                let known: &mut Option<Ending> = &mut endings[parity.unwrap_or(0) as usize];
                if known.is_none_or(|known| known.spared < self.tolls[stop]) {
                    *known = Some(ending(parity, self.tolls[stop]));
                }
            }
        } else {
            endings[0] = Some(ending(ground.parity(), 0));
        }
        endings.into_iter().flatten()
    }

    /// Whether a group lies within a larger one.
    pub(super) fn is_nested(&self, group: &Group) -> bool {
        let is_around = |other: &Group| other.stops.len() > group.stops.len();
        self.groups.iter().any(|other| is_around(other) && other.holds(&group.stops))
    }

    /// No route has fewer moves.
    pub(super) fn bound(&self, ground: &Ground) -> u64 {
        self.endings(ground).map(Ending::bound).min().unwrap_or(0)
    }

    /// The proof for a certificate that no route is shorter than `bound`.
    pub(super) fn proof(&self, ground: &Ground, bound: u64) -> Node {
        let case = |parity| {
            let ending = self.endings(ground).find(|ending| ending.parity == parity);
            // No route ends on a colour that has no treasure, so that end may have any toll.
            let ample = self.net(ground).abs() + 2 * bound as i64;
            Node::from(self.step(ground, ending.map_or(-ample, |ending| ending.spared)))
        };
        match ground.finish() {
            Finish::Anywhere if ground.changes_colour => {
                Branch::Parity { even: case(Some(0)), odd: case(Some(1)) }.into()
            }
            _ => case(ground.parity()),
        }
    }

    /// A certificate charges for crossing a group's border, where a tariff pays back for staying
    /// within it. So half of each saving moves from the members' tolls to the border, in quarter moves.
    fn step(&self, ground: &Ground, spared: i64) -> Step {
        let free_end = (ground.finish() == Finish::Anywhere).then_some(-spared);
        let mut tolls: Vec<_> = self.tolls.iter().chain(&free_end).map(|toll| 2 * toll).collect();
        let mut sets = Vec::new();
        for Group { stops, saving } in &self.groups {
            stops.iter().for_each(|&stop| tolls[stop] -= saving);
            sets.push((stops.iter().map(|&stop| stop as u32).collect(), *saving));
        }
        Step { scale: 4, tolls, sets, cuts: Vec::new() }
    }

    /// Whether the bound rests on the colour of the last square.
    pub(super) fn needs_parity(&self, ground: &Ground) -> bool {
        let bound = self.bound(ground);
        self.endings(ground).any(|ending| ending.whole() < bound)
    }
}
