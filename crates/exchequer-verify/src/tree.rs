//! Refuting every short route, as a cycle through the stops.
//!
//! No sum can overflow. A toll or weight is below 2^63, a coefficient below 2^8, and the text has
//! room for under 2^24 weights, so a reduced cost is below 2^96; and there are under 2^21 pairs.
//! A floor is below 2^26, and the scale times the target below 2^96.

use crate::fault::{Checked, Fault, Work, require, within};
use crate::format::{Cut, Node, Proof, Square, Step};
use crate::puzzle::{Piece, Puzzle};

const MAX_STOPS: u64 = 2048;
const MAX_TEETH: u64 = 63;
/// The most pairs that are kept for the open branches above a node.
const MAX_KEPT: u64 = 1 << 24;

/// Two stops, `a < b`, that the cycle may join, or must if the pair is taken.
#[derive(Clone, Copy)]
struct Pair {
    a: u16,
    b: u16,
    is_taken: bool,
    cost: i64,
}

/// What is known at a node of any cycle that is short enough.
#[derive(Clone)]
struct State {
    /// The pairs that are not dropped, sorted.
    pairs: Vec<Pair>,
    parity: Option<i64>,
}

impl State {
    fn find(&self, pair: (u16, u16)) -> Option<usize> {
        self.pairs.binary_search_by_key(&pair, |it| (it.a, it.b)).ok()
    }
}

struct Checker<'a> {
    proof: &'a Proof,
    work: &'a mut Work,
    lower_bound: u64,
    stops: usize,
    /// The parity of a route to each stop but the free end. Empty unless it may be branched on.
    colours: Vec<Option<i64>>,
    /// For each set, whether the cycle crosses its border just twice, if a branch has said.
    is_twice: Vec<Option<bool>>,
    /// The branches that lead to this node.
    path: Vec<&'static str>,
}

pub(crate) fn check(
    puzzle: &Puzzle,
    proof: &Proof,
    root: &Node,
    bound: u64,
    work: &mut Work,
) -> Checked {
    let start = puzzle.start;
    let is_closed = puzzle.end == Some(start);
    let mut squares = vec![start];
    squares.extend(puzzle.treasure_stops());
    squares.extend(puzzle.end.filter(|_| !is_closed));
    // The stop with no square is the first if the start is free, and otherwise the last.
    let first = usize::from(puzzle.has_free_start);
    let stops = squares.len() + usize::from(puzzle.end.is_none());
    within(stops as u64, MAX_STOPS, "stops in a tree")?;
    require!("three-stops", stops >= 3, "a tree needs three stops, and there are {stops}");
    for (index, set) in proof.sets.iter().enumerate() {
        let is_sound =
            set.is_sorted_by(|a, b| a < b) && set.iter().all(|&it| usize::from(it) < stops);
        require!("set", is_sound, "set {index} is not a rising list of stops");
    }

    let mut pairs = Vec::new();
    if puzzle.has_free_start {
        pairs.extend((1..stops as u16).map(|b| Pair { a: 0, b, is_taken: false, cost: 0 }));
    }
    for (a, &from) in (first..).zip(&squares) {
        let mut costs = puzzle.distances(from, &squares[a - first + 1..], proof.radius, work)?;
        costs.resize(stops - a - 1, Some(0));
        for (b, cost) in (a + 1..).zip(costs) {
            let is_taken = !is_closed && (a, b) == (0, stops - 1);
            let cost = if is_taken { Some(0) } else { cost };
            pairs.extend(cost.map(|cost| Pair { a: a as u16, b: b as u16, is_taken, cost }));
        }
    }
    let colour = |it: Square| puzzle.piece.colour(start, it);
    let parity = puzzle.end.and_then(colour);
    let is_leaper = matches!(puzzle.piece, Piece::Leaper(..));
    let may_branch = is_leaper && puzzle.end.is_none() && !puzzle.has_free_start;
    let colours = if may_branch { squares.into_iter().map(colour).collect() } else { Vec::new() };
    let is_twice = vec![None; proof.sets.len()];
    let path = vec!["tree"];
    let mut checker = Checker { proof, work, lower_bound: bound, stops, colours, is_twice, path };
    let checked = checker.node(root, State { pairs, parity }, 0);
    checked.map_err(|fault| fault.at(&format!("at {}", checker.path.join("."))))
}

/// A weighted inequality: each stop's sets as bits, with a handle in bit 0 and teeth above it.
struct Row {
    bits: Vec<u64>,
    members: Vec<u16>,
}

impl Row {
    fn add(&mut self, set: &[u16], bit: usize) {
        for &stop in set {
            if self.bits[usize::from(stop)] == 0 {
                self.members.push(stop);
            }
            self.bits[usize::from(stop)] |= 1 << bit;
        }
    }
}

/// Whether a pair of stops with these bits is odd in a cut.
fn is_odd(a: u64, b: u64) -> bool {
    ((a ^ b) & 1 | a & b & !1).count_ones() % 2 == 1
}

impl<'a> Checker<'a> {
    /// Checks that no cycle in `state` is short enough. `kept` pairs are waiting above it.
    fn node(&mut self, node: &Node, mut state: State, kept: u64) -> Checked {
        for (index, step) in node.steps.iter().enumerate() {
            if self.closes(step, &mut state).map_err(|fault| fault.at(&format!("step {index}")))? {
                return Ok(());
            }
        }
        let kept = kept + state.pairs.len() as u64;
        within(kept, MAX_KEPT, "pairs in open branches")?;
        self.work.spend(2 * state.pairs.len())?;
        let children = [&node.twice, &node.more, &node.even, &node.odd].map(Option::as_deref);
        let (is_leaf, bound) = (children.iter().all(Option::is_none), self.lower_bound);
        require!("closed", !is_leaf, "a route of under {bound} moves is not ruled out");
        match (node.set, children) {
            (Some(set), [Some(a), Some(b), None, None]) => self.on_set(set, [a, b], &state, kept),
            (None, [None, None, Some(a), Some(b)]) => self.on_parity([a, b], &state, kept),
            _ => Err(Fault::unreadable("a branch is `set`, `twice`, `more`; or `even`, `odd`")),
        }
    }

    fn child(&mut self, name: &'static str, node: &Node, state: State, kept: u64) -> Checked {
        self.path.push(name);
        self.node(node, state, kept)?;
        self.path.pop();
        Ok(())
    }

    fn on_set(&mut self, index: usize, nodes: [&Node; 2], state: &State, kept: u64) -> Checked {
        let set = self.proper(index)?;
        let before = self.is_twice[index];
        for (is_twice, name, node) in [(true, "twice", nodes[0]), (false, "more", nodes[1])] {
            let mut state = state.clone();
            // Two stops are crossed twice just if their pair is used.
            if let &[a, b] = set {
                match (state.find((a, b)), is_twice) {
                    (Some(at), true) => state.pairs[at].is_taken = true,
                    (Some(at), false) if state.pairs[at].is_taken => continue,
                    (Some(at), false) => drop(state.pairs.remove(at)),
                    (None, true) => continue,
                    (None, false) => {}
                }
            }
            self.is_twice[index] = Some(is_twice);
            self.child(name, node, state, kept)?;
        }
        self.is_twice[index] = before;
        Ok(())
    }

    fn on_parity(&mut self, nodes: [&Node; 2], state: &State, kept: u64) -> Checked {
        require!("parity", !self.colours.is_empty(), "this puzzle has no branch on parity");
        for (parity, name, node) in [(Some(0), "even", nodes[0]), (Some(1), "odd", nodes[1])] {
            let is_last_leg = |it: &Pair| it.a > 0 && usize::from(it.b) == self.stops - 1;
            let mut pairs = state.pairs.clone();
            pairs.retain(|it| !is_last_leg(it) || self.colours[usize::from(it.a)] == parity);
            self.child(name, node, State { pairs, parity }, kept)?;
        }
        Ok(())
    }

    fn set(&self, index: usize) -> Result<&'a [u16], Fault> {
        let set = self.proof.sets.get(index);
        set.map(Vec::as_slice).ok_or_else(|| Fault::unreadable(format!("there is no set {index}")))
    }

    fn proper(&self, index: usize) -> Result<&'a [u16], Fault> {
        let set = self.set(index)?;
        require!("proper", !set.is_empty() && set.len() < self.stops, "set {index} has no border");
        Ok(set)
    }

    /// Puts a cut's sets in `row`, checks that every cycle obeys it, and gives its floor.
    fn cut(&mut self, index: usize, cut: &Cut, row: &mut Row) -> Result<i128, Fault> {
        within(cut.teeth.len() as u64, MAX_TEETH, "teeth in a cut")?;
        row.add(self.set(cut.handle)?, 0);
        let mut count = cut.flipped.len();
        for (bit, &tooth) in (1..).zip(&cut.teeth) {
            let tooth = self.proper(tooth)?;
            row.add(tooth, bit);
            count += tooth.len() + 1;
        }
        self.work.spend(count + 32 * cut.flipped.len())?;
        require!("cut-odd", count % 2 == 1, "cut {index} has an even count of teeth and flips");
        let mut flipped = cut.flipped.clone();
        flipped.sort_unstable();
        let is_once = flipped.is_sorted_by(|a, b| a < b) && flipped.iter().all(|(a, b)| a < b);
        require!("flip-once", is_once, "cut {index} flips a pair twice, or not in rising order");
        let bits = |stop: u16| row.bits.get(usize::from(stop)).copied();
        let is_sound =
            |&(a, b): &(u16, u16)| bits(a).zip(bits(b)).is_some_and(|(a, b)| is_odd(a, b));
        require!("flip-odd", flipped.iter().all(is_sound), "cut {index} flips an even pair");
        Ok(2 + 2 * cut.teeth.len() as i128 - 2 * flipped.len() as i128)
    }

    /// Applies a step, and says whether it closes the node.
    fn closes(&mut self, step: &Step, state: &mut State) -> Result<bool, Fault> {
        let stops = self.stops;
        require!("tolls", step.tolls.len() == stops, "there must be {stops} tolls");
        self.work.spend(state.pairs.len() + stops)?;
        let scale = i128::from(step.scale.unwrap_or(1));
        let mut tolls: Vec<i128> = step.tolls.iter().map(|&toll| toll.into()).collect();
        let mut bound = 2 * tolls.iter().sum::<i128>();
        let mut reduced: Vec<i128> =
            state.pairs.iter().map(|it| scale * i128::from(it.cost)).collect();
        let first = |stop| state.pairs.partition_point(|it| usize::from(it.a) < stop);
        let firsts: Vec<usize> = (0..=stops).map(first).collect();

        let mut row = Row { bits: vec![0; stops], members: Vec::new() };
        let sets = step.sets.iter().map(|&term| (term, false));
        for ((index, weight), is_cut) in sets.chain(step.cuts.iter().map(|&term| (term, true))) {
            let weight = i128::from(weight);
            if is_cut {
                let missing = || Fault::unreadable(format!("there is no cut {index}"));
                let cut = self.proof.cuts.get(index).ok_or_else(missing)?;
                require!("cut-weight", weight >= 0, "cut {index} has a negative weight");
                bound += weight * self.cut(index, cut, &mut row)?;
                // A flipped pair has -2 where the loop below gives it +2.
                for at in cut.flipped.iter().filter_map(|&pair| state.find(pair)) {
                    reduced[at] += 4 * weight;
                }
            } else {
                row.add(self.proper(index)?, 1);
                let is_twice = self.is_twice[index];
                let is_allowed = weight >= 0 || is_twice == Some(true);
                require!("set-weight", is_allowed, "set {index} has a negative weight");
                bound += weight * if is_twice == Some(false) { 4 } else { 2 };
            }
            let coefficient = |a: u64, b: u64| {
                ((a ^ b) >> 1).count_ones() as i32 + 2 * i32::from(is_cut && is_odd(a, b))
            };
            // Each member charges all of its pairs as if the other stop were in no set. That is
            // then put right for the pairs of two members, so the others need no visit.
            for a in row.members.iter().map(|&stop| usize::from(stop)) {
                let own = row.bits[a];
                tolls[a] += weight * i128::from(coefficient(own, 0));
                self.work.spend(1 + firsts[a + 1] - firsts[a])?;
                for at in firsts[a]..firsts[a + 1] {
                    let other = row.bits[usize::from(state.pairs[at].b)];
                    if other != 0 {
                        let charged = coefficient(own, 0) + coefficient(other, 0);
                        reduced[at] -= weight * i128::from(coefficient(own, other) - charged);
                    }
                }
            }
            row.members.drain(..).for_each(|stop| row.bits[usize::from(stop)] = 0);
        }
        for (pair, reduced) in state.pairs.iter().zip(&mut reduced) {
            *reduced -= tolls[usize::from(pair.a)] + tolls[usize::from(pair.b)];
            bound += if pair.is_taken { *reduced } else { 0.min(*reduced) };
        }

        let mut target = i128::from(self.lower_bound) - 1;
        target -= state.parity.map_or(0, |parity| (target - i128::from(parity)) & 1);
        let slack = scale * target - bound;
        let mut reduced = reduced.into_iter();
        state.pairs.retain_mut(|pair| {
            let reduced = reduced.next().unwrap_or_default();
            pair.is_taken |= -reduced > slack;
            pair.is_taken || reduced <= slack
        });
        Ok(slack < 0)
    }
}
