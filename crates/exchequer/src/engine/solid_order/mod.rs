//! A good order for solid treasures, which stop a slider until they are taken: a greedy start by
//! Warnsdorff's rule, and then simulated annealing on 2-opt and Or-opt moves. It proves nothing.

mod floor;

use crate::Limits;
use crate::base::rng::Rng;
use floor::LATER;
pub(crate) use floor::{Floor, Point};

/// A move that costs one more is taken once in so many tries. Fitted on sparse rook puzzles.
const UPHILL_ODDS: usize = 200;
const TRIES_BETWEEN_CHECKS: u64 = 256;

/// The start, each treasure in its turn, and then any fixed end.
#[derive(Clone)]
pub(crate) struct Order {
    floor: Floor,
    stops: Vec<Point>,
    treasures: usize,
    /// Of the leg to each stop.
    costs: Vec<u32>,
}

impl Order {
    /// Always takes a nearest treasure, preferring the one with the fewest captures after it.
    pub(crate) fn greedy(
        mut floor: Floor,
        start: Point,
        treasures: &[Point],
        end: Option<Point>,
        rng: &mut Rng,
        limits: &Limits,
    ) -> Self {
        let mut left = treasures.to_vec();
        rng.shuffle(&mut left);
        left.iter().for_each(|&treasure| floor.set_turn(treasure, LATER));
        let mut stops = vec![start];
        let mut at = start;
        for turn in 1..=treasures.len() as u32 {
            let mut near: Vec<Point> = floor.captures(at).collect();
            if near.is_empty() {
                left.retain(|&treasure| floor.turn(treasure) == LATER);
                let in_two = left.iter().take_while(|_| !limits.expired());
                near.extend(in_two.filter(|&&to| floor.corner(at, to, turn).is_some()).take(16));
            }
            let key = |&to: &Point| match floor.captures(to).count() {
                // A treasure that leads nowhere is better left for the last.
                0 => usize::MAX,
                onward => onward << 16 | rng.below(1 << 16),
            };
            at = near.into_iter().min_by_key(key).unwrap_or_else(|| left[0]);
            floor.set_turn(at, turn);
            stops.push(at);
        }
        stops.extend(end);
        let legs = (1..).zip(stops.windows(2)).map(|(turn, leg)| floor.cost(leg[0], leg[1], turn));
        let costs = [0].into_iter().chain(legs).collect();
        Self { floor, stops, treasures: treasures.len(), costs }
    }

    /// The moves, if no leg takes more than three.
    pub(crate) fn cost(&self) -> u32 {
        self.costs.iter().sum()
    }

    /// The squares to land on after the start: each stop, and the corner of each leg of two moves.
    /// Each comes with whether one move is known to reach it.
    pub(crate) fn waypoints(&self) -> Vec<(Point, bool)> {
        let mut points = Vec::new();
        for (turn, leg) in (1..).zip(self.stops.windows(2)) {
            let cost = self.costs[turn as usize];
            let corner = (cost == 2).then(|| self.floor.corner(leg[0], leg[1], turn)).flatten();
            points.extend(corner.map(|corner| (corner, true)));
            points.push((leg[1], matches!(cost, 1 | 2)));
        }
        points
    }

    /// Makes so many tries, or stops at a cost that is `enough`, and keeps the best order met.
    pub(crate) fn anneal(&mut self, enough: u32, tries: u64, rng: &mut Rng, limits: &Limits) {
        let mut current = self.clone();
        let mut cost = self.cost();
        let mut least = cost;
        let mut scratch = Vec::new();
        for done in 0..tries {
            if least <= enough || done % TRIES_BETWEEN_CHECKS == 0 && limits.expired() {
                return;
            }
            let Some(change) = current.propose(rng) else { continue };
            let slack = u32::from(rng.below(UPHILL_ODDS) == 0);
            cost = cost.saturating_add_signed(current.attempt(change, slack, &mut scratch));
            if cost < least {
                least = cost;
                self.clone_from(&current);
            }
        }
    }

    /// A change that puts a stop beside another in line with it, usually in place of a long leg.
    fn propose(&self, rng: &mut Rng) -> Option<Change> {
        let mut at = rng.below(self.treasures + 1);
        if rng.below(4) != 0 {
            let is_loose = |&at: &usize| self.costs[at] > 1 || self.costs.get(at + 1) != Some(&1);
            at = (at..=self.treasures).find(is_loose).unwrap_or(self.treasures);
            at = self.treasures.min(at + rng.below(2));
        }
        let step = self.floor.steps[rng.below(self.floor.steps.len())];
        let turns = self.floor.ray(self.stops[at], step).map(|point| self.floor.turn(point));
        let in_line = turns.filter(|&turn| turn > 0).nth(rng.below(6).saturating_sub(3));
        let other = in_line.map_or_else(|| 1 + rng.below(self.treasures), |turn| turn as usize);
        let (low, high) = (at.min(other), at.max(other));
        let some =
            |rng: &mut Rng, room: usize| 1 + rng.below(room.max(1)).min(rng.below(room.max(1)));
        let change = match rng.below(4) {
            0 => Change::Reverse(low + 1, high),
            1 => Change::Reverse(low, high.checked_sub(1)?),
            // The stops from `high` on come after `low`, or those up to `low` come before `high`.
            2 => Change::Rotate(low + 1, high, high - 1 + some(rng, self.treasures + 1 - high)),
            _ => Change::Rotate(
                (low + 1).checked_sub(some(rng, low))?,
                low + 1,
                high.checked_sub(1)?,
            ),
        };
        let (first, last) = change.span();
        (low < high && 1 <= first && first < last && last <= self.treasures).then_some(change)
    }

    /// Makes a change unless it adds more than `slack`, and returns what it added.
    fn attempt(&mut self, change: Change, slack: u32, costs: &mut Vec<u32>) -> i32 {
        let (first, last) = change.span();
        // The same treasures have been taken before any other leg, so its cost stays.
        let legs = first..(last + 2).min(self.stops.len());
        let before: u32 = self.costs[legs.clone()].iter().sum();
        self.apply(change);
        // Each leg takes a move, but for one to an end that is the last treasure.
        let mut spare =
            (before + slack + u32::from(legs.end > self.treasures + 1)) as i32 - legs.len() as i32;
        costs.clear();
        for turn in legs.clone() {
            costs.push(self.floor.cost(self.stops[turn - 1], self.stops[turn], turn as u32));
            spare -= costs[costs.len() - 1] as i32 - 1;
            if spare < 0 {
                break;
            }
        }
        let after: u32 = costs.iter().sum();
        if spare < 0 || after > before + slack {
            self.apply(change.undone());
            return 0;
        }
        self.costs[legs].copy_from_slice(costs);
        after as i32 - before as i32
    }

    fn apply(&mut self, change: Change) {
        match change {
            Change::Reverse(first, last) => self.stops[first..=last].reverse(),
            Change::Rotate(first, middle, last) => {
                self.stops[first..=last].rotate_left(middle - first)
            }
        }
        let (first, last) = change.span();
        for turn in first..=last {
            self.floor.set_turn(self.stops[turn], turn as u32);
        }
    }
}

/// Its numbers are turns.
#[derive(Clone, Copy)]
enum Change {
    /// A 2-opt move, from the first to the last.
    Reverse(usize, usize),
    /// An Or-opt move: from the first to the last, so that the middle one comes first.
    Rotate(usize, usize, usize),
}

impl Change {
    fn span(self) -> (usize, usize) {
        let (Self::Reverse(first, last) | Self::Rotate(first, _, last)) = self;
        (first, last)
    }

    fn undone(self) -> Self {
        match self {
            Self::Reverse(..) => self,
            Self::Rotate(first, middle, last) => {
                Self::Rotate(first, first + last + 1 - middle, last)
            }
        }
    }
}
