//! A beginners' workbook: a cover, contents, a guide to the notation, the lessons, and the key.

mod course;
mod example;
mod front;
mod words;

use std::ops::Range;

pub use course::Course;

use super::page::{BODY, Page};
use super::sheet::{Entry, Format, Key, Voice};
use super::words::Words;
use crate::Catalogue;
use course::Chapter;
use front::Listing;
use words::{BookWords, teaching};

/// The cover, the contents and the guide.
const FRONT_PAGES: usize = 3;
const PER_PAGE: usize = 6;

/// The puzzles of a [`Course`], ready to be printed in any language.
#[derive(Clone, Debug)]
pub struct Workbook {
    pub(super) course: Course,
    chapters: Vec<Chapter>,
    entries: Vec<Entry>,
}

impl Workbook {
    /// Each page as SVG, with a unit of one point, in a catalogue's language.
    pub fn pages_in(&self, catalogue: &dyn Catalogue) -> Vec<String> {
        let voice = Voice { catalogue, figurines: self.course.figurines };
        let title = self.title_in(catalogue);
        let blank = || Page::new(self.course.paper, &title);

        let mut body = Vec::new();
        let mut starts = Vec::new();
        for (number, chapter) in (1..).zip(&self.chapters) {
            starts.push(FRONT_PAGES + body.len() + 1);
            body.extend(self.chapter_pages(number, chapter, &blank, voice));
        }
        let key_start = FRONT_PAGES + body.len() + 1;
        let key = Key { entries: &self.entries, paper: self.course.paper, is_dense: true, voice };
        let (key, held): (Vec<Page>, Vec<Range<usize>>) = key
            .pages(|| {
                let mut page = blank();
                page.heading(&voice.say(Words::AnswerKey));
                page
            })
            .into_iter()
            .unzip();

        let listing = |(chapter, page): (&Chapter, usize)| Listing {
            lesson: chapter.lesson,
            puzzles: chapter.puzzles.clone(),
            page,
            key_page: key_start + held.partition_point(|held| held.end <= chapter.puzzles.start),
        };
        let listings: Vec<_> = self.chapters.iter().zip(starts).map(listing).collect();
        let cover = front::cover(blank(), &title, self, voice);
        let front =
            [front::contents(blank(), &listings, key_start, voice), front::guide(blank(), voice)];
        let numbered = (2..).zip(front.into_iter().chain(body).chain(key));
        let pages = numbered.map(|(number, page)| page.finish(&title, number));
        std::iter::once(cover.svg.finish()).chain(pages).collect()
    }

    pub(super) fn title_in(&self, catalogue: &dyn Catalogue) -> String {
        let voice = Voice { catalogue, figurines: self.course.figurines };
        self.course.title.clone().unwrap_or_else(|| voice.say(BookWords::Title))
    }

    /// A lesson's rule and its example, and then its puzzles.
    fn chapter_pages(
        &self,
        number: usize,
        chapter: &Chapter,
        blank: &dyn Fn() -> Page,
        voice: Voice,
    ) -> Vec<Page> {
        let format = Format::new(self.course.paper, PER_PAGE);
        let entries = &self.entries[chapter.puzzles.clone()];
        let heading = voice.say(BookWords::Heading { number, title: chapter.lesson.title() });
        let pages = format.grid.pages(entries.len(), |range| {
            let mut page = blank();
            page.heading(&heading);
            page.skip(6.0);
            if range.start == 0 {
                page.paragraph(&voice.say(teaching(chapter.lesson)), BODY);
                page.skip(8.0);
                example::draw(&mut page, &chapter.example, voice);
            }
            let first = chapter.puzzles.start + range.start + 1;
            super::sheet::instruct(&mut page, &entries[range.clone()], voice);
            (page, format.cells(&entries[range], first, None, voice))
        });
        pages.into_iter().map(|(page, _)| page).collect()
    }
}
