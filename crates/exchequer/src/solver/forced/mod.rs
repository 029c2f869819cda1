//! Forced goals: a [proof search](search) against every defence, and [play](duel) against the
//! longest one.

pub(crate) mod duel;
pub(crate) mod judge;
pub(crate) mod node;
pub(crate) mod search;
mod table;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use crate::base::rng::Rng;
use crate::board::answer::{Forced, NoRoute};
use crate::board::legal::Ply;
use crate::board::scene::Side;
use crate::{Answer, Error, Exercise, Goal, Limits, Move, Obstruction, Result, Route, Variation};
use node::{Aim, Node};
use search::{Proven, Search, Stopped, defence_rank};

impl From<Stopped> for Error {
    fn from(_: Stopped) -> Self {
        Self::stopped()
    }
}

impl Exercise {
    fn node(&self) -> Node {
        Node { scene: self.scene, passed: self.passed, mark: self.targets() }
    }

    fn aim(&self) -> Aim {
        if self.goal() == Goal::Check { Aim::Check } else { Aim::Mate }
    }

    /// `within`, as the search counts moves.
    fn horizon(&self) -> u16 {
        u16::try_from(self.within()).unwrap_or(u16::MAX)
    }

    /// Whether this is what is left of a forced exercise once its goal is reached.
    fn is_reached(&self) -> bool {
        let is_check = self.scene.checkers(Side::Black) != 0;
        self.goal() == Goal::Collect && self.targets() == 0
            || is_check && (self.aim() == Aim::Check || !self.scene.can_move(Side::Black, 0))
    }
}

/// A move that forces the goal, and the play after it.
#[derive(Clone, Debug)]
pub(crate) struct Tree {
    pub(crate) made: Move,
    /// The moves that it takes against the longest defence, itself included.
    pub(crate) moves: u16,
    /// The defences, longest first, each with its quickest answer. None follows the goal.
    pub(crate) defences: Vec<(Move, Tree)>,
    takes_mark: bool,
}

/// The keys of an exercise, with the search that proved them.
pub(crate) struct Solution<'a> {
    exercise: Exercise,
    search: Search<'a>,
    par: u16,
    /// In the order of their UCI.
    keys: Vec<(Move, Ply)>,
}

impl<'a> Solution<'a> {
    /// The solution, or else the answer to an exercise that has no key to show.
    pub(crate) fn find(exercise: &Exercise, limits: &Limits<'a>) -> Result<Result<Self, Answer>> {
        exercise.validate()?;
        if exercise.is_reached() {
            return Ok(Err(Answer::Optimal(Route::of_line(Vec::new(), |_| false))));
        }
        let mut search = Search::new(exercise.aim(), limits);
        Ok(match search.keys(&exercise.node(), exercise.horizon()) {
            Ok(Some((par, keys))) => {
                let named = |ply| (exercise.name(&exercise.scene, Side::White, ply), ply);
                let mut keys: Vec<_> = keys.into_iter().map(named).collect();
                keys.sort_by_key(|key| key.0.uci());
                Ok(Self { exercise: *exercise, search, par, keys })
            }
            Ok(None) => Err(Answer::Unreachable(obstruction(exercise))),
            Err(lower_bound) => Err(Answer::Undecided { lower_bound: lower_bound.into() }),
        })
    }

    pub(crate) fn keys(&self) -> impl ExactSizeIterator<Item = Move> {
        self.keys.iter().map(|key| key.0)
    }

    /// The play after one of the [`keys`](Self::keys). Each of the first `branching` moves is met by
    /// every defence, and each later one by the longest alone.
    pub(crate) fn tree(&mut self, key: usize, branching: u16) -> Proven<Tree> {
        self.grow(&self.exercise.node(), self.keys[key].1, self.par, branching)
    }

    /// The tree of a move that forces the goal in exactly `moves`.
    fn grow(&mut self, node: &Node, ply: Ply, moves: u16, branching: u16) -> Proven<Tree> {
        let next = node.after(Side::White, ply);
        let mut replies = match (moves, branching) {
            (1, _) => Vec::new(),
            (_, 0) => {
                let (longest, proven) = self.search.longest_defence(&next, moves - 2);
                proven.map(|()| Vec::from_iter(longest))?
            }
            _ => next.moves(Side::Black),
        };
        replies.sort_by_cached_key(|&reply| Reverse(defence_rank(&next, reply)));
        let mut defences = Vec::with_capacity(replies.len());
        for reply in replies {
            let then = next.after(Side::Black, reply);
            let quickest = self.search.quickest(&then, moves - 1)?;
            debug_assert!(quickest.is_some(), "a proven move has an answer to every defence");
            if let Some((left, answer)) = quickest {
                let defence = self.exercise.name(&next.scene, Side::Black, reply);
                defences
                    .push((defence, self.grow(&then, answer, left, branching.saturating_sub(1))?));
            }
        }
        defences.sort_by_key(|defence| Reverse(defence.1.moves));
        let made = self.exercise.name(&node.scene, Side::White, ply);
        Ok(Tree { made, moves, defences, takes_mark: node.mark != next.mark })
    }

    /// The main line that begins with one of the keys.
    pub(crate) fn route(&mut self, key: usize) -> Proven<Route> {
        let tree = self.tree(key, 1)?;
        let mut line = vec![tree.made];
        let mut last = &tree;
        while let Some((defence, answer)) = last.defences.first() {
            line.extend([*defence, answer.made]);
            last = answer;
        }
        let variation = |(defence, answer): &(Move, Tree)| Variation {
            defence: *defence,
            answer: answer.made,
            moves: u64::from(answer.moves) + 1,
        };
        let forced = Forced {
            is_blacks: self.exercise.is_mirrored(),
            keys: self.keys().collect(),
            variations: tree.defences.iter().map(variation).collect(),
        };
        Ok(Route::forced(line, last.takes_mark, forced))
    }

    fn answer(&mut self) -> Answer {
        self.route(0).map_or(Answer::Undecided { lower_bound: self.par.into() }, Answer::Optimal)
    }
}

pub(crate) fn solve(exercise: &Exercise, limits: &Limits) -> Result<Answer> {
    Ok(Solution::find(exercise, limits)?.map_or_else(|answer| answer, |mut found| found.answer()))
}

/// The main line of each key.
pub(crate) fn routes<'a>(
    exercise: &Exercise,
    limits: &Limits<'a>,
) -> Result<Box<dyn Iterator<Item = Result<Route>> + Send + 'a>> {
    Ok(match Solution::find(exercise, limits)? {
        Ok(mut found) => Box::new((0..found.keys.len()).map(move |key| Ok(found.route(key)?))),
        Err(answer) => Box::new(answer.proven(limits)?.into_iter().map(Ok)),
    })
}

/// The main line of one key, each as likely as any other.
pub(crate) fn random_route(
    exercise: &Exercise,
    seed: u64,
    limits: &Limits,
) -> Result<Option<Route>> {
    match Solution::find(exercise, limits)? {
        Ok(mut found) => Ok(Some(found.route(Rng::new(seed).below(found.keys.len()))?)),
        Err(answer) => answer.proven(limits),
    }
}

fn obstruction(exercise: &Exercise) -> Obstruction {
    let side = exercise.colour(Side::White);
    let within = exercise.within();
    let quarry = exercise.scene.black.within(exercise.targets()).men().next();
    let reason = match (quarry, exercise.aim()) {
        (Some((at, man)), _) => {
            NoRoute::NoForcedWin { side, man, square: exercise.square(at), within }
        }
        (None, Aim::Check) => NoRoute::NoForcedCheck { side, within },
        (None, Aim::Mate) => NoRoute::NoForcedMate { side, within },
    };
    Obstruction::because(Vec::new(), reason)
}
