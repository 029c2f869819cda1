//! The puzzles of a workbook: which to make, and making them.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::Workbook;
use crate::base::rng::Rng;
use crate::draw::page::{Paper, checked_title};
use crate::draw::sheet::Entry;
use crate::error::errors;
use crate::generate::{Generated, Generator, Lesson};
use crate::message::{Quoted, quoted};
use crate::{Error, Limits, Result};

errors! {
    enum CourseError {
        Empty => Invalid("a workbook needs at least one lesson and one level"),
        NoSuchLevel { text: Quoted, most: u64 }
            => Invalid("{text} is not a level", "give a number from 1 to {most}"),
        Backwards { text: Quoted } => Invalid("the range {text} runs backwards"),
        Puzzles { puzzles: usize, most: usize }
            => Invalid("a workbook can't have {puzzles} puzzles a level", "ask for 1 to {most}"),
    }
}

const MAX_PUZZLES: usize = 12;

/// What a [`Workbook`] is to hold. Start from the default, which is the whole course.
///
/// ```
/// use exchequer::draw::Course;
/// use exchequer::{English, Limits};
///
/// let mut course = Course::default();
/// course.lessons = Course::read_lessons("rook-queen")?;
/// course.levels = Course::read_levels("1,2")?;
/// let pages = course.workbook(&Limits::default())?.pages_in(&English);
/// assert!(pages[1].contains("The bishop"));
/// # Ok::<(), exchequer::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Course {
    /// The lessons. They are printed in the order of teaching, each once.
    pub lessons: Vec<Lesson>,
    /// The levels of each, from 1 to 5.
    pub levels: Vec<u64>,
    /// The puzzles at each level, from 1 to 12; by default 2.
    pub puzzles: usize,
    /// A level's puzzles depend on this and on their number alone, whatever else the book holds.
    pub seed: u64,
    /// The cover's title; by default "My chess workbook", in the language of the pages.
    pub title: Option<String>,
    /// The size of the pages.
    pub paper: Paper,
    /// Whether moves show a piece as its figure, in place of its letter.
    pub figurines: bool,
}

impl Default for Course {
    fn default() -> Self {
        Self {
            lessons: Lesson::ALL.into(),
            levels: (1..=Lesson::LEVELS).collect(),
            puzzles: 2,
            seed: 0,
            title: None,
            paper: Paper::default(),
            figurines: false,
        }
    }
}

/// A lesson's part of the book.
#[derive(Clone, Debug)]
pub(super) struct Chapter {
    pub(super) lesson: Lesson,
    pub(super) example: Entry,
    /// Its places among the book's puzzles.
    pub(super) puzzles: std::ops::Range<usize>,
}

impl Course {
    /// Lessons by name, and ranges of them, between commas: `rook-knight,fork`.
    ///
    /// # Errors
    /// If one is unknown, or a range runs backwards.
    pub fn read_lessons(text: &str) -> Result<Vec<Lesson>> {
        chosen(text, &Lesson::ALL, str::parse)
    }

    /// Levels and ranges of them, between commas: `1-3,5`.
    ///
    /// # Errors
    /// If one is not from 1 to 5, or a range runs backwards.
    pub fn read_levels(text: &str) -> Result<Vec<u64>> {
        chosen(text, &Self::default().levels, level)
    }

    /// Makes the puzzles and proves their answers. The limits are for the whole book.
    ///
    /// # Errors
    /// If a field is out of its range, or the limits expire.
    pub fn workbook(&self, limits: &Limits) -> Result<Workbook> {
        let course = self.checked()?;
        let each_level = |&lesson| course.levels.iter().map(move |&level| (lesson, level));
        let steps: Vec<(Lesson, u64)> = course.lessons.iter().flat_map(each_level).collect();
        let made: Vec<_> = steps.iter().map(|_| OnceLock::new()).collect();
        // The later lessons take longest, so they are begun first.
        let begun = AtomicUsize::new(0);
        limits.on_each_thread(|_| {
            while let Some(at) = steps.len().checked_sub(begun.fetch_add(1, Ordering::Relaxed) + 1)
            {
                let (lesson, level) = steps[at];
                made[at].get_or_init(|| course.step(lesson, level, &limits.threads(1)));
            }
        });

        let mut book =
            Workbook { course: course.clone(), chapters: Vec::new(), entries: Vec::new() };
        for ((lesson, _), step) in steps.into_iter().zip(made) {
            let (puzzles, example) = step.into_inner().ok_or_else(Error::stopped)??;
            let first = book.entries.len();
            let all = first..first + course.levels.len() * course.puzzles;
            book.chapters.extend(example.map(|example| Chapter { lesson, example, puzzles: all }));
            book.entries.extend(puzzles);
        }
        Ok(book)
    }

    /// The same course in order, with nothing twice.
    fn checked(&self) -> Result<Self> {
        let mut course = self.clone();
        course.title = self.title.as_deref().map(checked_title).transpose()?;
        course.lessons = Lesson::ALL.into_iter().filter(|one| self.lessons.contains(one)).collect();
        self.levels.iter().try_for_each(|number| level(&number.to_string()).map(drop))?;
        course.levels = (1..=Lesson::LEVELS).filter(|one| self.levels.contains(one)).collect();
        if course.lessons.is_empty() || course.levels.is_empty() {
            return Err(CourseError::Empty.into());
        } else if !(1..=MAX_PUZZLES).contains(&self.puzzles) {
            return Err(CourseError::Puzzles { puzzles: self.puzzles, most: MAX_PUZZLES }.into());
        }
        Ok(course)
    }

    /// A level's puzzles, the shortest first; and at the lesson's first level, one more as its example.
    fn step(
        &self,
        lesson: Lesson,
        level: u64,
        limits: &Limits,
    ) -> Result<(Vec<Entry>, Option<Entry>)> {
        let seed = Rng::new(self.seed).next() ^ (lesson as u64) << 8 ^ level;
        let mut generator = Generator::new(&lesson.wish(level), seed)?;
        let mut made = Vec::new();
        for _ in 0..self.puzzles {
            made.push(generator.next(limits)?);
        }
        made.sort_by_key(|made| (made.par, made.grade));
        let has_example = self.levels.first() == Some(&level);
        let mut example = has_example.then(|| generator.next(limits)).transpose()?;
        // Two moves teach more than one, and where a level has both, they take turns.
        if example.as_ref().is_some_and(|made| made.par == 1) {
            example = generator.next(limits).ok().or(example);
        }

        let entry = |made: Generated| -> Result<Entry> {
            Ok(Entry {
                lesson: made.lesson,
                level: made.level,
                ..Entry::new(made.problem, limits)?
            })
        };
        Ok((made.into_iter().map(entry).collect::<Result<_>>()?, example.map(entry).transpose()?))
    }
}

fn level(text: &str) -> Result<u64> {
    let level = text.trim().parse().ok().filter(|level| (1..=Lesson::LEVELS).contains(level));
    Ok(level.ok_or(CourseError::NoSuchLevel { text: quoted(text), most: Lesson::LEVELS })?)
}

/// Those of `all` that a list names, singly or in ranges. A name may itself have hyphens.
fn chosen<T: Copy + Ord>(text: &str, all: &[T], read: fn(&str) -> Result<T>) -> Result<Vec<T>> {
    let mut chosen = Vec::new();
    for part in text.split(',') {
        let ends = |(at, dash): (usize, &str)| {
            Some((read(&part[..at]).ok()?, read(&part[at + dash.len()..]).ok()?))
        };
        let (first, last) = match part.match_indices(['-', '–']).find_map(ends) {
            Some(ends) => ends,
            None => read(part).map(|one| (one, one))?,
        };
        if first > last {
            return Err(CourseError::Backwards { text: quoted(part) }.into());
        }
        chosen.extend(all.iter().filter(|one| (first..=last).contains(one)));
    }
    Ok(chosen)
}
