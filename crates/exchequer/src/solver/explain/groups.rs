//! Groups of treasures that lie near each other.
//!
//! The legs between treasures link them all, so they are no shorter than a minimum spanning tree.
//! That is told level by level: the legs below each length lie within groups, which have room for
//! only so many.

use super::ground::Ground;
use super::tariff::{Group, Tariff};
use super::telling::{Link, Telling};
use super::words::{All, Key, Leg, Line, Word, by_value};
use crate::base::sort::Arrange;
use crate::engine::tsp::Finish;
use crate::{Limits, Result};

/// The lengths that are told apart. With the other lines, this makes twelve at most.
const MAX_LENGTHS: usize = 5;
/// The most legs, or squares in groups, that one line lists.
const MAX_LISTED_LEGS: usize = 7;
const MAX_LISTED_SQUARES: usize = 12;

#[derive(Clone)]
pub(super) struct Forest<'a> {
    ground: &'a Ground<'a>,
    /// The tree's legs, as their moves and their stops, the shortest first.
    legs: Vec<(i64, usize, usize)>,
    /// The lengths that count, rising from the shortest. A leg counts as the last that it reaches.
    lengths: Vec<i64>,
}

impl<'a> Forest<'a> {
    /// By Prim's algorithm.
    pub(super) fn new(ground: &'a Ground<'a>, limits: &Limits) -> Result<Self> {
        let mut waiting: Vec<_> =
            ground.treasures().skip(1).map(|stop| (ground.moves(1, stop), 1, stop)).collect();
        let mut legs = Vec::new();
        while let Some(next) = (0..waiting.len()).min_by_key(|&at| waiting[at]) {
            limits.check()?;
            let (moves, from, joined) = waiting.swap_remove(next);
            legs.push((moves, from.min(joined), from.max(joined)));
            for leg in &mut waiting {
                *leg = (*leg).min((ground.moves(joined, leg.2), joined, leg.2));
            }
        }
        legs.arrange();
        let mut lengths: Vec<_> = legs.iter().map(|leg| leg.0).collect();
        lengths.dedup();
        Ok(Self { ground, legs, lengths })
    }

    /// Gives up the lengths that prove least, until the rest can be told.
    pub(super) fn shortened(mut self) -> Self {
        while self.lengths.len() > MAX_LENGTHS {
            let loss =
                |&at: &usize| self.count(at) as i64 * (self.lengths[at] - self.lengths[at - 1]);
            let least = (1..self.lengths.len()).min_by_key(loss).unwrap_or(1);
            self.lengths.remove(least);
        }
        self
    }

    /// The tree's legs that are shorter than this.
    fn below(&self, moves: i64) -> &[(i64, usize, usize)] {
        &self.legs[..self.legs.partition_point(|leg| leg.0 < moves)]
    }

    /// The tree's legs that count as one of the lengths.
    fn count(&self, at: usize) -> usize {
        let next = self.lengths.get(at + 1).copied().unwrap_or(i64::MAX);
        self.below(next).len() - self.below(self.lengths[at]).len()
    }

    fn longest(&self) -> i64 {
        self.lengths.last().copied().unwrap_or(0)
    }

    /// The groups of two or more that legs shorter than this make.
    fn groups(&self, moves: i64) -> Vec<Vec<usize>> {
        let mut leaders: Vec<_> = (0..self.ground.squares.len()).collect();
        for &(_, a, b) in self.below(moves) {
            let (kept, merged) = (leaders[a].min(leaders[b]), leaders[a].max(leaders[b]));
            leaders.iter_mut().filter(|leader| **leader == merged).for_each(|l| *l = kept);
        }
        let groups = by_value(self.ground.treasures().map(|stop| (stop, leaders[stop] as i64)));
        groups.into_iter().map(|group| group.0).filter(|group| group.len() > 1).collect()
    }

    /// Every treasure has half the longest length as its toll, and each level's groups save the step
    /// down to the level below.
    pub(super) fn tariff(&self) -> Tariff {
        let ground = self.ground;
        let toll = |stop| match ground.treasures().contains(&stop) {
            true => self.longest(),
            false => 2 * ground.nearest(stop) - self.longest(),
        };
        let groups = self.lengths.windows(2).flat_map(|step| {
            let saving = 2 * (step[1] - step[0]);
            self.groups(step[1]).into_iter().map(move |stops| Group { stops, saving })
        });
        Tariff { tolls: (0..ground.squares.len()).map(toll).collect(), groups: groups.collect() }
    }

    pub(super) fn telling(&self) -> Telling {
        let ground = self.ground;
        let mut telling = Telling::of_legs(ground);
        let mut legs: Vec<_> =
            (0..self.lengths.len()).map(|at| (self.count(at), self.lengths[at])).collect();
        let moves = self.longest() as u64;
        let is_first_plain = ground.end().is_none() && ground.nearest(0) == self.longest();
        if !is_first_plain && !ground.is_loose {
            legs.splice(0..0, self.tell_ends(&mut telling));
        }
        if let [shortest @ (2..), _, ..] = self.lengths[..] {
            telling.say(Line::NoneNearer { moves: shortest as u64 });
        }
        let mut is_rule_told = false;
        for step in self.lengths.windows(2) {
            let line = self.pairs_line(step[0], step[1]).unwrap_or_else(|| {
                if !std::mem::replace(&mut is_rule_told, true) {
                    telling.say(Line::WithinGroup);
                }
                self.groups_line(step[1])
            });
            telling.say(line);
        }
        match legs.last_mut() {
            Some(others) if is_first_plain => {
                others.0 += 1;
                telling.say(Line::OtherLegsAndFirst { moves });
            }
            _ if ground.is_loose && self.lengths.len() == 1 => {
                telling.say(Line::EveryLeg { moves })
            }
            _ => telling.say(Line::OtherLegs { moves }),
        }
        telling.add_up(ground, &legs);
        for &(moves, a, b) in self.below(self.longest()) {
            telling.marks.links.push(self.link(a, b, moves > self.lengths[0]));
        }
        telling.marks.key = Some(Key::Groups.into());
        telling
    }

    fn link(&self, a: usize, b: usize, is_dashed: bool) -> Link {
        let ends = (self.ground.squares[a], self.ground.squares[b]);
        Link { ends, label: self.ground.moves(a, b).to_string(), is_dashed }
    }

    /// Tells of the first leg, and of the last if the end is given. Returns their lengths.
    fn tell_ends(&self, telling: &mut Telling) -> Vec<(usize, i64)> {
        let ground = self.ground;
        let (start, moves) = (ground.squares[0], ground.nearest(0) as u64);
        telling.say(match ground.finish() {
            Finish::Start => Line::OuterLegs { start, moves },
            _ => Line::FirstLeg { start, moves },
        });
        let mut ends = vec![0];
        if let Some(end @ 1..) = ground.end() {
            ends.push(end);
            telling
                .say(Line::LastLeg { end: ground.squares[end], moves: ground.nearest(end) as u64 });
        }
        for &end in &ends {
            let nearest = ground.treasures().min_by_key(|&stop| ground.moves(end, stop));
            telling.marks.links.extend(nearest.map(|stop| self.link(end, stop, true)));
        }
        ends.into_iter().map(|end| (ground.legs_at(end) as usize, ground.nearest(end))).collect()
    }

    /// Lists the legs from one length up to the next, if they are few and a route could use them all.
    fn pairs_line(&self, from: i64, next: i64) -> Option<Line> {
        let ground = self.ground;
        let shorter = self.below(next);
        let pairs = ground.treasures().flat_map(|b| (1..b).map(move |a| (a, b)));
        if shorter.len() > MAX_LISTED_LEGS
            || pairs.filter(|&(a, b)| ground.moves(a, b) < next).count() > shorter.len()
        {
            return None;
        }
        let known = self.below(from).len();
        let leg = |&(_, a, b): &(i64, usize, usize)| Leg(ground.squares[a], ground.squares[b]);
        let legs: Vec<_> = shorter[known..].iter().map(leg).collect();
        let length = length(from, next);
        Some(match (known, &legs[..]) {
            (0, &[Leg(a, b)]) => Line::OnlyPair { a, b, length },
            (0, _) => Line::OnlyPairs { legs: All::of(legs), length },
            (_, &[Leg(a, b)]) => Line::OtherPair { a, b, length },
            _ => Line::OtherPairs { legs: All::of(legs), length },
        })
    }

    /// Says how many legs can be shorter than `next`.
    fn groups_line(&self, next: i64) -> Line {
        let (groups, most) = (self.groups(next), self.below(next).len());
        let length = length(self.lengths[0], next);
        if most + groups.len() > MAX_LISTED_SQUARES {
            let treasures = self.ground.treasures().len();
            return Line::ManyGroups { treasures, groups: treasures - most, length, most };
        }
        if let [group] = &groups[..] {
            return Line::OnlyGroup { group: All::of(self.ground.named(group)), length, most };
        }
        let bracketed = |group: &Vec<usize>| {
            let names: Vec<_> = self.ground.named(group).iter().map(ToString::to_string).collect();
            format!("[{}]", names.join(" "))
        };
        let rooms: Vec<_> = groups.iter().map(|group| (group.len() - 1).to_string()).collect();
        let groups = All::of(groups.iter().map(bracketed));
        Line::OnlyGroups { groups, length, sum: rooms.join(" + "), most }
    }
}

/// The lengths from one up to the next, which is left out.
fn length(from: i64, next: i64) -> Word {
    let moves = next as u64 - 1;
    if from + 1 == next { Word::Moves { moves } } else { Word::AtMost { moves } }
}
