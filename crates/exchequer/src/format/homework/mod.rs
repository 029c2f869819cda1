//! Homework with no server: a link that holds a set of puzzles, a link that holds a pupil's moves,
//! and a class's marks, for which every move is replayed.
//!
//! ```
//! use exchequer::format::homework::{Effort, Homework, Inbox, Outcome};
//! use exchequer::{Limits, format};
//!
//! let page = "https://example.org/chess/";
//! let puzzles = [format::read_json(r#"{"treasures": ["e6"]}"#)?];
//! let link = format::homework_link(page, "Week 1", &puzzles)?;
//!
//! let effort = Effort::new(vec!["a8-c7,c7-e6".into()], false);
//! let result = Homework::read(&link)?.result_link(page, "Ana", &[effort])?;
//!
//! let inbox = Inbox::read(&format!("Done! {result}"));
//! let table = inbox.classes[0].mark(&Limits::default());
//! assert_eq!(table.rows[0].marks[0].outcome, Outcome::Par);
//! # Ok::<(), exchequer::Error>(())
//! ```

mod code;
mod csv;
mod inbox;
mod marking;
#[cfg(test)]
mod tests;

pub use inbox::{BrokenLink, Class, Inbox};
pub use marking::{Mark, Outcome, Row, Table};
use serde_json::json;

use super::{Draft, read_link};
use crate::error::errors;
use crate::keys::Keyed;
use crate::{Problem, Result};

errors! {
    enum HomeworkError {
        CutOff => Invalid("the link is cut off", "ask for the whole link again"),
        Damaged => Invalid("the link is damaged", "ask for the link again"),
        Later => Invalid("the link is of a later version", "open it in a later exchequer"),
        NoPuzzles => Invalid("homework needs at least one puzzle"),
        ManyPuzzles { most: usize } => TooLarge("homework takes at most {most} puzzles"),
        LongSide { most: u32 } => TooLarge("homework takes at most {most} squares a side"),
        TooMuch { kib: usize } => TooLarge("a link holds at most {kib} KiB"),
        NoName => Invalid("the pupil has no name"),
        LongText { most: usize } => TooLarge("a title or a name is over {most} characters"),
        Control { mark: char } => Invalid(
            "a title or a name has the control character {mark}",
            "give it as one line",
        ),
        Efforts { efforts: usize, puzzles: usize }
            => Invalid("there are moves for {efforts#puzzle}, but the set has {puzzles}"),
    }
}

const MAX_PUZZLES: usize = 120;
const MAX_SIDE: u32 = 26;
const MAX_TEXT: usize = 200;

/// What comes before the code in each kind of link.
const SET_PREFIX: &str = "view=play&homework=";
const RESULT_PREFIX: &str = "view=results&result=";

/// The keys that a pupil sees besides the problem. A claimed par or grade is left behind.
const SHOWN_NOTES: [&str; 3] = ["title", "lesson", "level"];

/// The address at which the web page at `page` sets these puzzles as homework.
///
/// # Errors
/// If a draft doesn't build; unless there are 1 to 120, of at most 26 squares a side; or unless the
/// title, which may be empty, is one line of up to 200 characters.
pub fn homework_link(page: &str, title: &str, drafts: &[Draft]) -> Result<String> {
    let homework = Homework::new(title, drafts)?;
    let code = code::encode(&json!([homework.title, homework.links()]))?;
    Ok(address(page, SET_PREFIX, &code))
}

/// A set of puzzles, as a [link](homework_link) holds it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Homework {
    title: String,
    puzzles: Vec<Draft>,
    problems: Vec<Problem>,
}

/// What a pupil says that they did at one puzzle.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Effort {
    /// Each line that was tried, in order, as `a8-c7,c7-c8-n`. A forced line has both sides' moves.
    pub tries: Vec<String>,
    /// Whether a hint was taken.
    pub is_hinted: bool,
}

impl Effort {
    /// An effort with these fields.
    pub fn new(tries: Vec<String>, is_hinted: bool) -> Self {
        Self { tries, is_hinted }
    }
}

/// One pupil's work on a set: an effort for each puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Submission {
    name: String,
    efforts: Vec<Effort>,
}

impl Homework {
    fn new(title: &str, drafts: &[Draft]) -> Result<Self> {
        if drafts.is_empty() {
            return Err(HomeworkError::NoPuzzles.into());
        }
        if drafts.len() > MAX_PUZZLES {
            return Err(HomeworkError::ManyPuzzles { most: MAX_PUZZLES }.into());
        }
        let mut homework = Self { title: line(title)?, puzzles: Vec::new(), problems: Vec::new() };
        for (number, draft) in (1..).zip(drafts) {
            homework.add(draft).map_err(|error| error.about(format!("puzzle {number}")))?;
        }
        Ok(homework)
    }

    fn add(&mut self, given: &Draft) -> Result<()> {
        let problem = given.clone().build()?;
        if problem.board().files().max(problem.board().ranks()) > MAX_SIDE {
            return Err(HomeworkError::LongSide { most: MAX_SIDE }.into());
        }
        let mut draft = Draft::from(&problem);
        for key in SHOWN_NOTES.into_iter().filter_map(Draft::key) {
            if let Some(value) = key.get(given) {
                key.set(&mut draft, value)?;
            }
        }
        self.puzzles.push(draft);
        self.problems.push(problem);
        Ok(())
    }

    /// Reads a homework link, with or without the address before it.
    ///
    /// # Errors
    /// If it is cut off, damaged, or of a later version.
    pub fn read(link: &str) -> Result<Self> {
        let (_, code) = link.split_once("homework=").ok_or(HomeworkError::CutOff)?;
        let (title, links): (String, Vec<String>) = code::decode(code)?;
        Self::from_links(&title, &links)
    }

    /// A whole link with a puzzle that can't be read, or has an unknown key, is from a later version.
    fn from_links(title: &str, links: &[String]) -> Result<Self> {
        let read = |link: &String| {
            let draft = read_link(link).ok().filter(|draft| draft.warnings.iter().next().is_none());
            draft.ok_or(HomeworkError::Later)
        };
        let drafts = links.iter().take(MAX_PUZZLES + 1).map(read);
        Self::new(title, &drafts.collect::<Result<Vec<_>, _>>()?)
    }

    fn links(&self) -> Vec<String> {
        self.puzzles.iter().map(Draft::link).collect()
    }

    /// Its title, which may be empty.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// Its puzzles, each with any title, lesson and level. They all build.
    pub fn puzzles(&self) -> &[Draft] {
        &self.puzzles
    }

    /// The address that holds this set with a pupil's moves, for an [`Inbox`].
    ///
    /// # Errors
    /// Unless the name is one line of 1 to 200 characters, and each puzzle has an effort.
    pub fn result_link(&self, page: &str, name: &str, efforts: &[Effort]) -> Result<String> {
        let Submission { name, efforts } = self.submission(name, efforts.to_vec())?;
        let efforts = efforts.iter().map(|effort| json!([effort.tries, effort.is_hinted]));
        let contents = json!([name, self.title, self.links(), efforts.collect::<Vec<_>>()]);
        Ok(address(page, RESULT_PREFIX, &code::encode(&contents)?))
    }

    fn read_result(code: &str) -> Result<(Self, Submission)> {
        type Efforts = Vec<(Vec<String>, bool)>;
        let (name, title, links, efforts): (String, String, Vec<String>, Efforts) =
            code::decode(code)?;
        let homework = Self::from_links(&title, &links)?;
        let efforts = efforts.into_iter().map(|(tries, is_hinted)| Effort { tries, is_hinted });
        let submission = homework.submission(&name, efforts.collect())?;
        Ok((homework, submission))
    }

    fn submission(&self, name: &str, efforts: Vec<Effort>) -> Result<Submission> {
        let name = line(name)?;
        if name.is_empty() {
            return Err(HomeworkError::NoName.into());
        }
        let puzzles = self.puzzles.len();
        if efforts.len() != puzzles {
            return Err(HomeworkError::Efforts { efforts: efforts.len(), puzzles }.into());
        }
        Ok(Submission { name, efforts })
    }
}

/// A title or a name, trimmed.
fn line(text: &str) -> Result<String> {
    let text = text.trim();
    if let Some(mark) = text.chars().find(|mark| mark.is_control()) {
        return Err(HomeworkError::Control { mark }.into());
    }
    if text.chars().count() > MAX_TEXT {
        return Err(HomeworkError::LongText { most: MAX_TEXT }.into());
    }
    Ok(text.into())
}

fn address(page: &str, prefix: &str, code: &str) -> String {
    let page = page.split_once('#').map_or(page, |parts| parts.0);
    format!("{page}#{prefix}{code}")
}
