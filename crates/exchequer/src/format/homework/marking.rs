//! Marking a class's results. A link is believed in nothing but which moves were tried.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt;

use super::{Class, Effort};
use crate::board::army::Man;
use crate::board::moves::{Sides, Written};
use crate::solver::check::find_slip;
use crate::{Answer, Attempt, Fault, Game, Limits, Problem, Route, Slip, check, solve};

/// How a puzzle went. It prints as the CSV has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Outcome {
    /// No move was made.
    Skipped,
    /// The moves are legal, but don't reach the goal, or don't force it.
    Unsolved,
    /// Solved, in more moves than the par.
    OverPar,
    /// Solved in the par.
    Par,
    /// The puzzle has no solution, or the limits expired.
    Unmarked,
    /// A move breaks the rules. The page allows none, so the link has been altered.
    Illegal,
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = ["skipped", "unsolved", "over-par", "par", "unmarked", "illegal"];
        f.write_str(names[*self as usize])
    }
}

/// One pupil's mark at one puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mark {
    /// That of the best try, unless any is illegal or unmarked.
    pub outcome: Outcome,
    /// The pupil's own moves in that try.
    pub moves: u64,
    /// The number of tries.
    pub tries: usize,
    /// Whether the link owns up to a hint.
    pub is_hinted: bool,
    /// The first move that lost the par, in the first try that has one.
    pub slip: Option<Slip>,
}

/// One pupil's marks.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Row {
    /// The name that the pupil typed.
    pub name: String,
    /// One for each puzzle.
    pub marks: Vec<Mark>,
}

/// A class's marks, by pupil and puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Table {
    /// The set's title.
    pub title: String,
    /// Each puzzle's par, if one was proven.
    pub pars: Vec<Option<u64>>,
    /// In the order of their names.
    pub rows: Vec<Row>,
}

impl Class {
    /// Proves each par, and replays each try. What the limits leave no time for is
    /// [`Unmarked`](Outcome::Unmarked).
    pub fn mark(&self, limits: &Limits) -> Table {
        let problems = self.homework.problems.iter();
        let mut markers: Vec<_> = problems.map(|problem| Marker::new(problem, limits)).collect();
        let pars = markers.iter().map(|marker| marker.best.as_ref().map(Route::moves)).collect();
        let rows = self.submissions.iter().map(|submission| {
            let efforts = markers.iter_mut().zip(&submission.efforts);
            let marks = efforts.map(|(marker, effort)| marker.mark(effort, limits)).collect();
            Row { name: submission.name.clone(), marks }
        });
        Table { title: self.homework.title.clone(), pars, rows: rows.collect() }
    }
}

/// What one try comes to.
#[derive(Clone, Copy)]
struct Judgement {
    outcome: Outcome,
    moves: u64,
    slip: Option<Slip>,
}

impl From<Outcome> for Judgement {
    fn from(outcome: Outcome) -> Self {
        Self { outcome, moves: 0, slip: None }
    }
}

/// Marks one puzzle. Most of a class try the same few lines, and each is judged once.
struct Marker<'a> {
    problem: &'a Problem,
    best: Option<Route>,
    judged: BTreeMap<&'a str, Judgement>,
}

impl<'a> Marker<'a> {
    fn new(problem: &'a Problem, limits: &Limits) -> Self {
        let best = match solve(problem, limits) {
            Ok(Answer::Optimal(route)) => Some(route),
            _ => None,
        };
        Self { problem, best, judged: BTreeMap::new() }
    }

    fn mark(&mut self, effort: &'a Effort, limits: &Limits) -> Mark {
        let tries: Vec<_> = effort.tries.iter().map(|line| self.judgement(line, limits)).collect();
        let slip = tries.iter().find_map(|tried| tried.slip);
        let best = tries.iter().max_by_key(|tried| (tried.outcome, Reverse(tried.moves)));
        let Judgement { outcome, moves, .. } = best.copied().unwrap_or(Outcome::Skipped.into());
        Mark { outcome, moves, tries: tries.len(), is_hinted: effort.is_hinted, slip }
    }

    fn judgement(&mut self, line: &'a str, limits: &Limits) -> Judgement {
        if let Some(&known) = self.judged.get(line) {
            return known;
        }
        let judgement = self.judge(line, limits);
        self.judged.insert(line, judgement);
        judgement
    }

    fn judge(&self, line: &str, limits: &Limits) -> Judgement {
        let Some(moves) = line.split(',').map(written).collect() else {
            return Outcome::Illegal.into();
        };
        let Some(best) = &self.best else { return Outcome::Unmarked.into() };
        let attempt = Attempt { moves, sides: Sides::Both };
        let start = Game::new(self.problem);
        let mut game = start.clone();
        if game.play_all(&attempt).is_err() {
            return Outcome::Illegal.into();
        }

        let (moves, is_sound, slip) = if self.problem.is_forced() {
            // The defences come from the link too, so a win counts only if it was forced.
            let Ok(verdict) = check(self.problem, &attempt, limits) else {
                return Outcome::Unmarked.into();
            };
            let is_refuted = matches!(verdict.fault, Some(Fault::Refuted { .. }));
            (verdict.moves, !is_refuted && verdict.moves >= best.moves(), verdict.slip)
        } else {
            let Ok(slip) = find_slip(&start, game.played(), best, limits) else {
                return Outcome::Unmarked.into();
            };
            (game.played().len() as u64, true, slip)
        };
        let outcome = match game.is_won() && is_sound {
            true if moves == best.moves() => Outcome::Par,
            true => Outcome::OverPar,
            false => Outcome::Unsolved,
        };
        Judgement { outcome, moves, slip }
    }
}

/// Reads `a8-c7` or `c7-c8-n`.
fn written(word: &str) -> Option<Written> {
    let mut parts = word.splitn(3, '-');
    let from = parts.next()?.parse().ok()?;
    let to = parts.next()?.parse().ok()?;
    let promotion = match parts.next() {
        Some(letter) => Some(Man::from_symbol(letter.parse().ok()?)?),
        None => None,
    };
    Some(Written { promotion, ..Written::landing(to).starting(from) })
}
