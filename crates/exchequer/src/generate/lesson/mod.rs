//! The lessons of a beginners' course. Each is five levels of data, in [`syllabus`].

mod escape;
mod scatter;
mod setter;
mod syllabus;
mod tactics;
#[cfg(test)]
mod tests;
mod words;

pub(super) use setter::Setter;

use std::fmt;
use std::str::FromStr;

use super::forced::Composer;
use super::{Source, Turn, Wish};
use crate::error::{errors, one_of};
use crate::keys::{Keyed, Kind, word_field};
use crate::{Error, Message, Result};
use syllabus::{Level, Plan};

errors! {
    enum LessonError {
        NoLesson => Invalid("a level needs a lesson", "name one, as in `lesson=rook`"),
        NoSuchLevel { level: u64, most: u64 }
            => Invalid("a lesson has no level {level}", "give `level` a number from 1 to {most}"),
        Foreign { key: &'static str }
            => Invalid("`{key}` does not go with this lesson", "drop `{key}` or `lesson`"),
    }
}

/// One step of a beginners' course. Each of its puzzles needs its theme, and has exactly one answer.
///
/// ```
/// use exchequer::Limits;
/// use exchequer::generate::{Generator, Lesson};
///
/// let made = Generator::new(&Lesson::Fork.wish(1), 7)?.next(&Limits::default())?;
/// assert_eq!((made.lesson, made.level, made.par), (Some(Lesson::Fork), Some(1), 2));
/// assert_eq!(Lesson::Fork.title().to_string(), "The fork");
/// # Ok::<(), exchequer::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Lesson {
    /// How the rook moves.
    Rook,
    /// How the bishop moves.
    Bishop,
    /// How the queen moves.
    Queen,
    /// How the king moves, and where it may not.
    King,
    /// How the knight moves.
    Knight,
    /// How a pawn steps, captures and promotes.
    Pawn,
    /// Seeing a capture.
    Capture,
    /// Capturing only what is not protected.
    SafeCapture,
    /// Protecting one's own men.
    Protect,
    /// Giving check.
    Check,
    /// Getting out of check.
    Escape,
    /// Mate in one move.
    MateIn1,
    /// Attacking two men at once.
    Fork,
    /// Mate in two moves, against every defence.
    MateIn2,
    /// Looking ahead before the first move.
    Planning,
}

impl Lesson {
    /// Every lesson, in the order of teaching.
    pub const ALL: [Self; 15] = [
        Self::Rook,
        Self::Bishop,
        Self::Queen,
        Self::King,
        Self::Knight,
        Self::Pawn,
        Self::Capture,
        Self::SafeCapture,
        Self::Protect,
        Self::Check,
        Self::Escape,
        Self::MateIn1,
        Self::Fork,
        Self::MateIn2,
        Self::Planning,
    ];
    /// The number of levels in a lesson. They are counted from 1.
    pub const LEVELS: u64 = 5;
    const NAMES: &[&str] = &[
        "rook",
        "bishop",
        "queen",
        "king",
        "knight",
        "pawn",
        "capture",
        "safe-capture",
        "protect",
        "check",
        "escape",
        "mate-in-1",
        "fork",
        "mate-in-2",
        "planning",
    ];

    /// Its heading.
    pub fn title(self) -> Message {
        words::title(self).into()
    }

    /// What a child is to do at a level, in one sentence with its full stop. A level that it lacks
    /// counts as the nearest.
    pub fn rule(self, level: u64) -> Message {
        self.level(level).rule.into()
    }

    /// The wish for its puzzles at a level.
    pub fn wish(self, level: u64) -> Wish {
        Wish { lesson: Some(self), level: Some(level), ..Wish::default() }
    }

    fn level(self, level: u64) -> Level {
        syllabus::levels(self)[level.clamp(1, Self::LEVELS) as usize - 1]
    }
}

word_field!(Lesson, Kind::Choice(Lesson::NAMES));

impl FromStr for Lesson {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        one_of(text, "a lesson", Self::ALL)
    }
}

impl fmt::Display for Lesson {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(Self::NAMES[*self as usize])
    }
}

/// The lesson and the level that a wish names, if it names either.
pub(super) fn wished(wish: &Wish) -> Result<Option<(Lesson, u64)>> {
    match (wish.lesson, wish.level.unwrap_or(1)) {
        (None, _) if wish.level.is_some() => Err(LessonError::NoLesson.into()),
        (None, _) => Ok(None),
        (Some(lesson), level @ 1..=Lesson::LEVELS) => Ok(Some((lesson, level))),
        (_, level) => Err(LessonError::NoSuchLevel { level, most: Lesson::LEVELS }.into()),
    }
}

/// A source for each kind of puzzle at a level, the simplest first.
pub(super) fn sources(lesson: Lesson, level: u64, wish: &Wish) -> Result<Vec<Source>> {
    let plan = lesson.level(level).plan;
    let is_allowed = |key| match key {
        "lesson" | "level" | "unique" => true,
        "turn" => matches!(plan, Plan::Forced(_)) || wish.turn == Some(Turn::White),
        _ => false,
    };
    let given = Wish::KEYS.iter().filter(|key| key.get(wish) != key.get(&Wish::default()));
    if let Some(key) = given.map(|key| key.name()).find(|&key| !is_allowed(key)) {
        return Err(LessonError::Foreign { key }.into());
    }
    let turn = wish.turn.unwrap_or_default();
    let setter = |&setting| Source::Lesson(Setter::new(setting));
    let composer = |tactic: &tactics::Tactic| Source::Forced(Composer::new(tactic.brief(turn)));
    Ok(match plan {
        Plan::Series(settings) => settings.iter().map(setter).collect(),
        Plan::Forced(tactics) => tactics.iter().map(composer).collect(),
    })
}
