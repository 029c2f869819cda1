//! Finding the links in whatever a coach has pasted, and sorting them by their sets.

use std::cmp::Reverse;

use percent_encoding::percent_decode_str;

use super::{Homework, HomeworkError, RESULT_PREFIX, SET_PREFIX, Submission, code, line};
use crate::{Error, Result};

/// A result link that is cut off after this is still known for one.
const RESULT_OPENING: &str = "view=res";

/// The homework and result links of a text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Inbox {
    /// One for each set: those whose homework link is there, and then by the number of results.
    pub classes: Vec<Class>,
    /// The links that can't be read.
    pub broken: Vec<BrokenLink>,
}

/// The results of one set, to be [marked](Self::mark). Sets that differ at all are kept apart.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Class {
    /// The set.
    pub homework: Homework,
    /// Whether the text has the set's own homework link.
    pub is_assigned: bool,
    pub(super) submissions: Vec<Submission>,
}

/// A link that can't be read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BrokenLink {
    /// Its line, from 1.
    pub line: usize,
    /// The pupil's name, if that much of it is left.
    pub name: Option<String>,
    /// What is wrong with it.
    pub error: Error,
}

impl Inbox {
    /// Finds the links amid any other text. One that is there twice counts once.
    pub fn read(text: &str) -> Self {
        let mut inbox = Self::default();
        for (number, text) in (1..).zip(text.lines()) {
            // Mail programs wrap a link in one of their own, or write it as HTML.
            let text = percent_decode_str(text).decode_utf8_lossy().replace("&amp;", "&");
            for (at, _) in text.match_indices("view=") {
                let link = &text[at..];
                if let Err(error) = inbox.take(link) {
                    inbox.broken.push(BrokenLink { line: number, name: name_in(link), error });
                }
            }
        }
        for class in &mut inbox.classes {
            class.submissions.sort_by_cached_key(|submission| submission.name.to_lowercase());
        }
        inbox.classes.sort_by_key(|class| Reverse((class.is_assigned, class.submissions.len())));
        inbox
    }

    /// Takes the link that a text begins with, if it is one of ours.
    fn take(&mut self, link: &str) -> Result<()> {
        if link.starts_with(SET_PREFIX) {
            self.class_of(Homework::read(link)?).is_assigned = true;
        } else if link.starts_with(RESULT_OPENING) {
            let code = link.strip_prefix(RESULT_PREFIX).ok_or(HomeworkError::CutOff)?;
            let (homework, submission) = Homework::read_result(code)?;
            let submissions = &mut self.class_of(homework).submissions;
            if !submissions.contains(&submission) {
                submissions.push(submission);
            }
        }
        Ok(())
    }

    fn class_of(&mut self, homework: Homework) -> &mut Class {
        let known = self.classes.iter().position(|class| class.homework == homework);
        let at = known.unwrap_or(self.classes.len());
        if known.is_none() {
            self.classes.push(Class { homework, is_assigned: false, submissions: Vec::new() });
        }
        &mut self.classes[at]
    }
}

fn name_in(link: &str) -> Option<String> {
    let name = code::first_string(link.strip_prefix(RESULT_PREFIX)?)?;
    line(&name).ok().filter(|name| !name.is_empty())
}
