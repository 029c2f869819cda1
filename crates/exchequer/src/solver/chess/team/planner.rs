//! The exercise with no man in another's way. The order of the men's moves then makes no difference, so
//! a branch and bound can lay out one man's whole tour after another's.

use rustc_hash::FxHashMap;

use super::lagrange::{Bound, Lagrange, Member, Penalties, Task, UNIT};
use super::legs::{FAR, Legs, ROLES, Role};
use crate::base::bits::ones;
use crate::base::rng::Rng;
use crate::base::sort::Arrange;
use crate::{Error, Limits, Result};

/// The steps of the ascent at the root of a search, and at each node below it.
const STEPS: [u8; 2] = [60, 24];
/// A target is worth a split if more than one tree in so many disagrees on which role takes it.
const DISSENT: u8 = 5;
/// Choices whose bounds are this close are tried in a random order.
const NOISE: usize = UNIT as usize / 8;

/// For each man, the targets that it takes in turn.
pub(super) type Tours = Vec<Vec<u8>>;

/// What is left to plan.
#[derive(Clone)]
struct Node {
    /// The last man's tour is being laid out.
    task: Task,
    /// The targets that the last man has slid over, and so must leave to the others.
    barred: u64,
}

impl Node {
    fn key(&self) -> Vec<u8> {
        let men = self.task.men.iter().flat_map(|man| [man.role as u8, man.at as u8]);
        let open = ones(self.task.roles()).map(|role| self.task.open_to(role));
        let sets = open.chain([self.task.targets, self.barred]).flat_map(u64::to_le_bytes);
        [self.task.men.len() as u8].into_iter().chain(men).chain(sets).collect()
    }

    /// The two cases of whether a role takes a target, for the pair that the bound's trees disagree on
    /// most, if they do enough. The likelier is first.
    fn split(&self, bound: &Bound) -> Option<[Self; 2]> {
        let pairs = ones(self.task.roles())
            .flat_map(|role| ones(self.task.open_to(role)).map(move |target| (role, target)));
        let doubt = |&(role, target): &(usize, usize)| {
            let share = bound.shares[role][target];
            let is_shared = ones(self.task.roles() ^ 1 << role)
                .any(|other| self.task.open_to(other) >> target & 1 == 1);
            if is_shared { share.min(bound.trees - share) } else { 0 }
        };
        let (role, target) =
            pairs.max_by_key(doubt).filter(|pair| doubt(pair) > bound.trees / DISSENT)?;
        let mut cases = [self.clone(), self.clone()];
        cases[0].task.denied.iter_mut().for_each(|denied| *denied |= 1 << target);
        cases[0].task.denied[role] ^= 1 << target;
        cases[1].task.denied[role] |= 1 << target;
        if bound.shares[role][target] < bound.trees / 2 {
            cases.reverse();
        }
        Some(cases)
    }
}

/// A way to go on with the last man's tour.
#[derive(Clone, Copy)]
struct Choice {
    /// The least is tried first.
    rank: i32,
    moves: u32,
    /// More than one only for a pawn, which takes them from the lowest up.
    taken: u64,
    barred: u64,
    /// The man afterwards, unless its tour is over.
    man: Option<Member>,
}

pub(super) struct Planner<'a> {
    pub(super) legs: Legs,
    lagrange: Lagrange,
    limits: Limits<'a>,
    /// For each node that has failed, the moves that it is known to need.
    needs: FxHashMap<Vec<u8>, u32>,
    rng: Rng,
    /// Whether to settle which role takes each doubtful target, before going on with a tour. That is
    /// usually quicker to prove, and slower to find a plan with moves to spare.
    pub(super) splits: bool,
    /// The work that may yet be done, in trees.
    pub(super) allowance: u64,
}

impl<'a> Planner<'a> {
    pub(super) fn new(legs: Legs, limits: Limits<'a>) -> Self {
        let lagrange = Lagrange::new(&legs, crate::base::simd::best());
        Self {
            legs,
            lagrange,
            limits,
            needs: FxHashMap::default(),
            rng: Rng::new(0),
            allowance: 0,
            splits: false,
        }
    }

    /// An error once the allowance is spent, or the limits have expired.
    pub(super) fn spend(&mut self, work: u64) -> Result<()> {
        self.allowance = self.allowance.checked_sub(work).ok_or_else(Error::stopped)?;
        self.limits.check()
    }

    /// Tours that take every target within `budget` moves, if there are any.
    pub(super) fn plan(
        &mut self,
        men: &[Member],
        targets: u64,
        budget: u32,
        penalties: &mut Penalties,
    ) -> Result<Option<Tours>> {
        let mut tours = vec![Vec::new(); men.len()];
        let mut men = men.to_vec();
        men.arrange();
        let root = Node { task: Task::new(&self.legs, men, targets, [0; ROLES]), barred: 0 };
        let is_found = self.search(&root, budget, STEPS[0], penalties, &mut tours)?;
        tours.iter_mut().for_each(|tour| tour.reverse());
        Ok(is_found.then_some(tours))
    }

    /// On success, the node's targets have been added to the tours, from the last back.
    fn search(
        &mut self,
        node: &Node,
        budget: u32,
        steps: u8,
        penalties: &mut Penalties,
        tours: &mut Tours,
    ) -> Result<bool> {
        let Node { task, .. } = node;
        if task.targets == 0 {
            return Ok(true);
        }
        if task.men.is_empty() || task.targets.count_ones() > budget {
            return Ok(false);
        }
        let key = node.key();
        if self.needs.get(&key).is_some_and(|&moves| moves > budget) {
            return Ok(false);
        }
        let bound = self.lagrange.ascend(&self.legs, task, budget, steps, penalties);
        self.spend(bound.trees.into())?;
        if bound.value <= budget as i32 * UNIT
            && self.branch(node, budget, &bound, penalties, tours)?
        {
            return Ok(true);
        }
        // The table only saves time, so when it outgrows its half of the memory it starts afresh.
        if self.needs.len() * (220 + 4 * tours.len()) > self.limits.memory / 2 {
            self.needs.clear();
        }
        self.needs.insert(key, budget + 1);
        Ok(false)
    }

    /// Searches a node's children, until one succeeds.
    fn branch(
        &mut self,
        node: &Node,
        budget: u32,
        bound: &Bound,
        penalties: &Penalties,
        tours: &mut Tours,
    ) -> Result<bool> {
        let Node { task, .. } = node;
        let Some((&man, others)) = task.men.split_last() else { return Ok(false) };
        let is_pawn = man.role == Role::Pawn;
        if self.splits
            && !is_pawn
            && let Some([first, second]) = node.split(bound)
        {
            let mut search = |case| self.search(case, budget, STEPS[1], &mut { *penalties }, tours);
            return Ok(search(&first)? || search(&second)?);
        }
        for choice in self.choices(node, man, budget, bound, penalties) {
            let mut men: Vec<Member> = others.iter().copied().chain(choice.man).collect();
            let mut denied = task.denied;
            // Pawns come first, before any split. The role that one takes up may reach further now.
            if is_pawn {
                men.arrange();
                denied = [0; ROLES];
            }
            let task = Task::new(&self.legs, men, task.targets & !choice.taken, denied);
            let child = Node { task, barred: choice.barred };
            if self.search(&child, budget - choice.moves, STEPS[1], &mut { *penalties }, tours)? {
                let taken = (0..64).rev().filter(|target| choice.taken >> target & 1 == 1);
                tours[man.number].extend(taken);
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The choices that the bound allows, the most promising first.
    fn choices(
        &mut self,
        node: &Node,
        man: Member,
        budget: u32,
        bound: &Bound,
        penalties: &Penalties,
    ) -> Vec<Choice> {
        let Node { task: Task { men, targets, .. }, barred } = node;
        let spare = budget - targets.count_ones();
        let most = budget as i32 * UNIT;
        let mut choices = Vec::new();
        let stay = Choice { rank: 0, moves: 0, taken: 0, barred: 0, man: Some(man) };
        if man.role == Role::Pawn {
            choices.push(Choice { man: Some(Member { role: Role::Walker, ..man }), ..stay });
            self.promote(man, stay, *targets, spare, &mut choices);
        } else {
            choices.push(Choice { rank: bound.without(man, penalties), man: None, ..stay });
            for to in ones(node.task.open_to(man.role as usize) & !barred) {
                let moves = self.legs.length(man.role, man.at, to);
                if moves == 0 || moves == FAR || bound.with_leg(man, to, moves, penalties) > most {
                    continue;
                }
                for (moves, crossed) in self.legs.ways(man.role, man.at, to, *targets) {
                    if moves <= spare + 1 && (crossed == 0 || men.len() > 1) {
                        let rank = bound.with_leg(man, to, moves, penalties);
                        let man = Some(Member { at: to, ..man });
                        choices.push(Choice {
                            rank,
                            moves,
                            taken: 1 << to,
                            barred: barred | crossed,
                            man,
                        });
                    }
                }
            }
            choices.retain(|choice| choice.rank <= most);
        }
        for choice in &mut choices {
            // Sliding over a target makes one man wait for another, which may not be possible.
            let doubt = if choice.barred & !barred == 0 { 0 } else { UNIT / 2 };
            choice.rank += doubt + self.rng.below(NOISE) as i32;
        }
        choices.arrange_by_key(|choice| choice.rank);
        choices
    }

    /// Adds each way to promote a pawn that has come so far, if at most `spare` of its further moves take
    /// no target.
    fn promote(
        &self,
        pawn: Member,
        so_far: Choice,
        targets: u64,
        spare: u32,
        choices: &mut Vec<Choice>,
    ) {
        for (role, at, moves) in self.legs.promotions(pawn.at).filter(|way| way.2 <= spare) {
            let moves = so_far.moves + moves;
            let rank = (moves - so_far.taken.count_ones()) as i32 * UNIT;
            choices.push(Choice { rank, moves, man: Some(Member { role, at, ..pawn }), ..so_far });
        }
        for at in ones(targets) {
            let moves = self.legs.length(Role::Walker, pawn.at, at);
            if moves < FAR && moves <= spare + 1 {
                let further =
                    Choice { moves: so_far.moves + moves, taken: so_far.taken | 1 << at, ..so_far };
                self.promote(Member { at, ..pawn }, further, targets, spare + 1 - moves, choices);
            }
        }
    }
}
