//! A puzzle that is ready for paper: proven, and with its other right answers.

use crate::draw::page::{MAX_TITLE, is_control};
use crate::error::errors;
use crate::generate::Lesson;
use crate::{
    Answer, Error, Exercise, Limits, Message, Problem, Result, Route, Solved, all_routes, count,
};

errors! {
    enum EntryError {
        LongSide { most: u32 } => TooLarge("a sheet takes at most {most} squares a side"),
        LongRoute { most: u64 } => TooLarge("a sheet takes at most {most} moves to a puzzle"),
        NoRoute { reason: Message } => Invalid("there is no route: {reason}"),
    }
}

const MAX_SIDE: u32 = 26;
const MAX_PAR: u64 = 100;
/// Other answers are listed while they have this many moves in all: a few lines of the key.
const MAX_LISTED_MOVES: u64 = 20;
/// The memory for counting answers, which also keeps a count to a fraction of a second.
const COUNT_MEMORY: usize = 16 << 20;

#[derive(Clone, Debug)]
pub(in crate::draw) struct Entry {
    pub(in crate::draw) problem: Problem,
    pub(in crate::draw) route: Route,
    pub(in crate::draw) others: Others,
    pub(in crate::draw) title: Option<String>,
    pub(in crate::draw) lesson: Option<Lesson>,
    pub(in crate::draw) level: Option<u64>,
}

/// The answers that are as short as the one that the key draws.
#[derive(Clone, Debug)]
pub(in crate::draw) enum Others {
    Listed(Vec<Route>),
    /// How many there are, with that one.
    Counted(u64),
    Unknown,
}

impl Entry {
    pub(in crate::draw) fn new(problem: Problem, limits: &Limits) -> Result<Self> {
        if problem.board().files().max(problem.board().ranks()) > MAX_SIDE {
            return Err(EntryError::LongSide { most: MAX_SIDE }.into());
        }
        let solved = Solved::new(problem.clone(), limits)?;
        let answer = solved.answer().clone();
        if let Answer::Unreachable(obstruction) = &answer {
            return Err(EntryError::NoRoute { reason: obstruction.reason().clone() }.into());
        } else if answer.lower_bound() > Some(MAX_PAR) {
            return Err(EntryError::LongRoute { most: MAX_PAR }.into());
        }
        let route = answer.proven(limits)?.ok_or_else(Error::stopped)?;
        // A forced route has its own keys and defences.
        let others = match problem.is_forced() {
            true => Others::Listed(Vec::new()),
            false => others(&solved, &route, limits).unwrap_or(Others::Unknown),
        };
        Ok(Self { problem, route, others, title: None, lesson: None, level: None })
    }

    /// Takes a user's title as one line, with an ellipsis for what is past the limit.
    pub(super) fn set_title(&mut self, title: &str) {
        let words = title.split(|mark| mark == ' ' || is_control(mark));
        let mut title = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
        if let Some((cut, _)) = title.char_indices().nth(MAX_TITLE) {
            title.replace_range(cut.., "…");
        }
        self.title = Some(title).filter(|title| !title.is_empty());
    }

    pub(in crate::draw) fn forced(&self) -> Option<&Exercise> {
        self.problem.exercise().filter(|exercise| exercise.is_forced())
    }

    /// Whether the other side answers a move.
    pub(super) fn has_defence(&self) -> bool {
        self.forced().is_some() && self.route.moves() > 1
    }

    /// Its lesson's sentence.
    pub(in crate::draw) fn lesson_rule(&self) -> Option<Message> {
        Some(self.lesson?.rule(self.level.unwrap_or(1)))
    }
}

/// `None` if they can't be counted within the limits.
fn others(solved: &Solved, route: &Route, limits: &Limits) -> Option<Others> {
    let limits = limits.memory(limits.memory.min(COUNT_MEMORY));
    let answers = u64::try_from(count(solved, &limits).ok()?.routes.to_u128()?).ok()?;
    if answers <= 1 {
        return Some(Others::Listed(Vec::new()));
    } else if (answers - 1).saturating_mul(route.moves()) > MAX_LISTED_MOVES {
        return Some(Others::Counted(answers));
    }
    let routes = all_routes(solved, &limits).and_then(Iterator::collect::<Result<Vec<_>>>);
    Some(routes.map_or(Others::Counted(answers), |mut routes| {
        routes.retain(|other| !other.steps().eq(route.steps()));
        Others::Listed(routes)
    }))
}
