//! The answer key: each route on its board, and every right answer in words.

use std::ops::Range;

use super::entry::Others;
use super::parts::{Caption, Diagram};
use super::{Entry, Voice};
use crate::draw::look::KEY;
use crate::draw::page::{Area, Block, Cell, Grid, Page, Paper, Squeeze, Style};
use crate::draw::words::Words;

/// What a title and the legend take.
const HEADER: f64 = 64.0;
/// A key with a longer route than this has six diagrams to a page.
const MAX_SMALL_STEPS: usize = 20;
/// More defences than this are counted, and not listed.
const MAX_DEFENCES: usize = 8;

/// The key to entries that are numbered from 1.
pub(in crate::draw) struct Key<'a> {
    pub(in crate::draw) entries: &'a [Entry],
    pub(in crate::draw) paper: Paper,
    /// Whether it may have twelve diagrams to a page.
    pub(in crate::draw) is_dense: bool,
    pub(in crate::draw) voice: Voice<'a>,
}

impl Key<'_> {
    /// Its pages, each with the entries that it holds. `begin` heads one.
    pub(in crate::draw) fn pages(&self, begin: impl Fn() -> Page) -> Vec<(Page, Range<usize>)> {
        let Self { entries, voice, .. } = *self;
        let is_short = entries.iter().all(|entry| entry.route.steps().count() <= MAX_SMALL_STEPS);
        let (grid, text, kept) = match self.is_dense && is_short {
            true => (Grid { columns: 3, rows: 4 }, 8.5, 36.0),
            false => (Grid { columns: 2, rows: 3 }, 9.5, 46.0),
        };
        let board = (Page::body(self.paper).height - HEADER) / grid.rows as f64 - kept;
        grid.pages(entries.len(), |range| {
            let held = &entries[range.clone()];
            let mut page = begin();
            let mut legend = voice.say(Words::DiscLegend);
            if held.iter().any(Entry::has_defence) {
                legend += &format!(" {}", voice.say(Words::DefenceLegend));
            }
            page.paragraph(&legend, Style::new(9.5).grey());
            page.skip(6.0);
            let cell = |(number, entry)| KeyCell::new(number, entry, (board, text), voice);
            (page, (range.start + 1..).zip(held).map(cell).collect())
        })
    }
}

struct KeyCell<'a> {
    entry: &'a Entry,
    caption: Caption,
    /// The moves that are drawn.
    answer: Vec<String>,
    /// Each further paragraph, in words that must not be broken.
    notes: Vec<Vec<String>>,
    board: f64,
    text: f64,
}

impl<'a> KeyCell<'a> {
    fn new(number: usize, entry: &'a Entry, (board, text): (f64, f64), voice: Voice) -> Self {
        let lesson = entry.lesson.map(|lesson| voice.say(lesson.title()));
        let caption = Caption {
            number,
            name: entry.title.clone().or(lesson),
            length: voice.say(Words::Moves { moves: entry.route.moves() }),
            size: 1.1 * text,
        };
        let answer = voice.line(entry, &entry.route);
        Self { entry, caption, answer, notes: notes(entry, voice), board, text }
    }

    /// The diagram, the width of its caption, and the words under it.
    fn layout(&self, width: f64, squeeze: Squeeze) -> (Diagram<'_>, f64, Vec<Block>) {
        let board = self.board * squeeze.between(1.08, 0.84).min(1.0);
        let diagram = Diagram::within(self.entry, (width, board));
        let caption = diagram.width.max(0.7 * width) - diagram.inset;
        let width = width - diagram.inset;
        let style = Style::new(self.text * squeeze.between(1.0, 0.85));
        let name = self.caption.displaced_name(caption).unwrap_or_default();
        let wrap = |style: Style, words: &[String]| {
            style.wrap_words(words.iter().map(String::as_str), width)
        };
        let mut words = vec![style.grey().wrap(name, width), wrap(style.bold(), &self.answer)];
        words.extend(self.notes.iter().map(|note| wrap(style, note)));
        (diagram, caption, words)
    }
}

impl Cell for KeyCell<'_> {
    fn height(&self, width: f64, squeeze: Squeeze) -> f64 {
        let (diagram, _, words) = self.layout(width, squeeze);
        self.caption.height() + diagram.height + words.iter().map(Block::height).sum::<f64>()
    }

    fn draw(&self, page: &mut Page, mut area: Area, squeeze: Squeeze) {
        let (diagram, width, words) = self.layout(area.width, squeeze);
        let caption = area.take_top(self.caption.height());
        self.caption.draw(page, Area { x: caption.x + diagram.inset, width, ..caption });
        diagram.draw(page, area.take_top(diagram.height), &KEY, Some(&self.entry.route));
        area.take_left(diagram.inset);
        for block in &words {
            page.write(block, &mut area);
        }
    }
}

/// What else is right.
fn notes(entry: &Entry, voice: Voice) -> Vec<Vec<String>> {
    let sentence = |words| voice.say(words).split(' ').map(String::from).collect();
    let or = |words: Vec<String>| [vec![voice.say(Words::Or)], words].concat();
    let mut notes = match &entry.others {
        Others::Listed(routes) => routes.iter().map(|route| or(voice.line(entry, route))).collect(),
        Others::Counted(count) => vec![sentence(Words::Answers { count: *count })],
        Others::Unknown => vec![sentence(Words::Uncounted)],
    };

    let route = &entry.route;
    let count = route.variations().len();
    if route.moves() == 2 && count <= MAX_DEFENCES {
        notes.extend(defences(entry, voice).into_iter().map(or));
    } else if count > 1 {
        notes.push(sentence(Words::Defences { count }));
    }
    let keys = route.keys().iter().filter(|&&key| Some(key) != route.steps().next());
    let keys: Vec<_> = keys.map(|&key| voice.written(key)).collect();
    if !keys.is_empty() {
        notes.push(sentence(Words::OtherKeys { keys: keys.join(" / ") }));
    }
    notes
}

/// The defences that are not drawn, in a paragraph for each answer: `1... Kf8 / Kh8 2. Qg7#`.
fn defences(entry: &Entry, voice: Voice) -> Vec<Vec<String>> {
    let drawn = entry.route.steps().nth(1);
    let mut by_answer = indexmap::IndexMap::<String, Vec<String>>::new();
    for variation in entry.route.variations().iter().filter(|one| Some(one.defence) != drawn) {
        let words = by_answer.entry(voice.numbered(entry, 2, variation.answer)).or_default();
        words.push(match words.is_empty() {
            true => voice.numbered(entry, 1, variation.defence),
            false => format!("/ {}", voice.written(variation.defence)),
        });
    }
    by_answer.into_iter().map(|(answer, defences)| [defences, vec![answer]].concat()).collect()
}
