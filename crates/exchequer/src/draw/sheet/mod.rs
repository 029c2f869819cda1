//! A worksheet: pages of diagrams, and then their answer key.

mod entry;
mod key;
mod parts;
mod puzzles;
mod voice;

pub(super) use entry::Entry;
pub(super) use key::Key;
pub(super) use parts::Diagram;
pub(super) use puzzles::{Format, instruct};
pub(super) use voice::Voice;

use super::page::{Area, BODY, Code, Page, Paper, Style, checked_title};
use super::words::Words;
use crate::error::errors;
use crate::format::Draft;
use crate::{Catalogue, English, Limits, Problem, Result};

errors! {
    enum SheetError {
        PerPage { diagrams: usize }
            => Invalid("a page can't have {diagrams} diagrams", "choose from 1, 4, 6, 12"),
        ManyPuzzles { most: usize } => TooLarge("a sheet takes at most {most} puzzles"),
    }
}

const MAX_PROBLEMS: usize = 1200;
/// The sides, in points, of a QR code beside the heading. A larger one gets a page of its own.
const CODE_IN_HEADER: (f64, f64) = (84.0, 150.0);
const CODE_ALONE: f64 = 400.0;

/// A worksheet in black and white, with its answer key on pages of its own.
///
/// ```
/// use exchequer::draw::{Paper, Sheet};
/// use exchequer::{Limits, format::read_json};
///
/// let mut sheet = Sheet::new("Knight moves", Paper::A4, 6)?;
/// let problem = read_json(r#"{"treasures": ["e6", "b3"]}"#)?.build()?;
/// assert_eq!(sheet.add(problem, &Limits::default())?, 4);
/// assert_eq!(sheet.pages().len(), 2);
/// # Ok::<(), exchequer::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Sheet {
    title: Option<String>,
    pub(super) paper: Paper,
    per_page: usize,
    figurines: bool,
    code: Option<Code>,
    pub(super) entries: Vec<Entry>,
}

impl Sheet {
    /// An empty sheet with so many diagrams to a page. Where long rules or routes leave no room for
    /// a row of them, it goes on to the next page.
    ///
    /// # Errors
    /// Unless that is 1, 4, 6 or 12, and the title is one line of up to 200 characters.
    pub fn new(title: &str, paper: Paper, per_page: usize) -> Result<Self> {
        let sheet = Self::untitled(paper, per_page)?;
        Ok(Self { title: Some(checked_title(title)?), ..sheet })
    }

    /// The same, headed "Chess puzzles" in the language of its pages.
    ///
    /// # Errors
    /// Unless there are 1, 4, 6 or 12 diagrams to a page.
    pub fn untitled(paper: Paper, per_page: usize) -> Result<Self> {
        if ![1, 4, 6, 12].contains(&per_page) {
            return Err(SheetError::PerPage { diagrams: per_page }.into());
        }
        Ok(Self { title: None, paper, per_page, figurines: false, code: None, entries: Vec::new() })
    }

    /// Whether moves show a piece as its figure, in place of its letter.
    pub fn set_figurines(&mut self, figurines: bool) {
        self.figurines = figurines;
    }

    /// Prints a link as a QR code: on the first page or, if it is long, on a page of its own.
    ///
    /// # Errors
    /// If it lacks a scheme such as `https://`; or has over 1,732 bytes, which is too dense a code to scan.
    pub fn set_link(&mut self, link: &str) -> Result<()> {
        self.code = Some(Code::new(link)?);
        Ok(())
    }

    /// Proves a problem's par, adds it, and returns the par.
    ///
    /// # Errors
    /// If it has no route, or none is proven within the limits; or past what fits on paper: 26
    /// squares a side, 100 moves, and 1,200 problems. The sheet is then as it was.
    pub fn add(&mut self, problem: Problem, limits: &Limits) -> Result<u64> {
        let entry = self.entry(problem, limits)?;
        Ok(self.push(entry))
    }

    /// The same for a draft, whose title is printed too. If it has a lesson, that lesson's sentence
    /// stands in place of its rules.
    ///
    /// # Errors
    /// As for [`add`](Self::add) and [`Draft::build`].
    pub fn add_draft(&mut self, draft: &Draft, limits: &Limits) -> Result<u64> {
        let mut entry = self.entry(draft.clone().build()?, limits)?;
        entry.set_title(draft.title.as_deref().unwrap_or_default());
        entry.lesson = draft.lesson;
        entry.level = draft.level;
        Ok(self.push(entry))
    }

    fn entry(&self, problem: Problem, limits: &Limits) -> Result<Entry> {
        if self.entries.len() == MAX_PROBLEMS {
            return Err(SheetError::ManyPuzzles { most: MAX_PROBLEMS }.into());
        }
        Entry::new(problem, limits)
    }

    fn push(&mut self, entry: Entry) -> u64 {
        let par = entry.route.moves();
        self.entries.push(entry);
        par
    }

    /// Whether no problem has been added.
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// Each page as SVG, with a unit of one point: the problems, and then the key.
    pub fn pages(&self) -> Vec<String> {
        self.pages_in(&English)
    }

    /// The same in a catalogue's language, with its letters for the pieces.
    pub fn pages_in(&self, catalogue: &dyn Catalogue) -> Vec<String> {
        let voice = Voice { catalogue, figurines: self.figurines };
        let title = self.title_in(catalogue);
        let mut pages = self.puzzle_pages(&title, voice);
        let alone = self.code.as_ref().filter(|code| code.least_side() > CODE_IN_HEADER.1);
        pages.extend(alone.map(|code| self.code_page(code, &title, voice)));

        let Self { entries, paper, per_page, .. } = self;
        let key = Key { entries, paper: *paper, is_dense: *per_page == 12, voice }.pages(|| {
            let mut page = Page::new(self.paper, &title);
            page.heading(&title);
            page.paragraph(&voice.say(Words::AnswerKey), BODY.bold());
            page
        });
        pages.extend(key.into_iter().map(|(page, _)| page));
        (1..).zip(pages).map(|(number, page): (usize, _)| page.finish("", number)).collect()
    }

    pub(super) fn title_in(&self, catalogue: &dyn Catalogue) -> String {
        let voice = Voice { catalogue, figurines: self.figurines };
        self.title.clone().unwrap_or_else(|| voice.say(Words::Title))
    }

    fn puzzle_pages(&self, title: &str, voice: Voice) -> Vec<Page> {
        let mut format = Format::new(self.paper, self.per_page);
        let code = self.code.as_ref().filter(|code| code.least_side() <= CODE_IN_HEADER.1);
        format.yields = code.is_some();
        let pages = format.grid.pages(self.entries.len(), |range| {
            let entries = &self.entries[range.clone()];
            let mut page = Page::new(self.paper, title);
            let code = code.filter(|_| range.start == 0);
            let corner = code.map(|code| code.draw_in_corner(&mut page, CODE_IN_HEADER.0));

            page.heading(title);
            voice.ask_name_and_date(&mut page);
            let said = puzzles::state_rule(&mut page, entries, voice);
            instruct(&mut page, entries, voice);
            if let Some(corner) = corner {
                page.paragraph(&voice.say(Words::Scan), Style::new(9.5).bold());
                page.skip((corner.bottom() - page.free.y).max(6.0));
                page.free.width += corner.width;
            }
            (page, format.cells(entries, range.start + 1, said.as_deref(), voice))
        });
        pages.into_iter().map(|(page, _)| page).collect()
    }

    fn code_page(&self, code: &Code, title: &str, voice: Voice) -> Page {
        let mut page = Page::new(self.paper, title);
        page.heading(title);
        page.paragraph(&voice.say(Words::Scan), BODY);
        let Area { x, y, width, .. } = page.free;
        code.draw(&mut page, (x + (width - CODE_ALONE) / 2.0, y + 60.0), CODE_ALONE);
        page
    }
}
