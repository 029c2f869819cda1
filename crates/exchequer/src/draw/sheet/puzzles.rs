//! The pupil's pages: diagrams, each with a line to write on for every move.

use super::parts::{Caption, Diagram};
use super::{Entry, Voice};
use crate::draw::look::PRINT;
use crate::draw::page::{Area, BLACK, BODY, Block, Cell, Grid, Page, Paper, Squeeze, Style};
use crate::draw::svg::PAPER;
use crate::draw::words::Words;

/// What a title, a name and a date, and two lines of rules take.
const HEADER: f64 = 84.0;
/// The narrowest column of lines beside a board, and the widest.
const SIDE_COLUMN: (f64, f64) = (56.0, 120.0);
/// The height of a line to write on, loose and tight, and its width under a board.
const LINE_HEIGHT: (f64, f64) = (24.0, 14.5);
const LINE_WIDTH: (f64, f64) = (60.0, 40.0);

/// The sizes on a page. They follow from the paper alone, so a board's size is the same whatever
/// is said under it.
#[derive(Clone, Copy)]
pub(in crate::draw) struct Format {
    pub(in crate::draw) grid: Grid,
    pub(in crate::draw) board: f64,
    text: f64,
    /// Whether boards may shrink a little, as they may under a QR code.
    pub(super) yields: bool,
}

impl Format {
    pub(in crate::draw) fn new(paper: Paper, per_page: usize) -> Self {
        // The last is what a row keeps for its caption, words and lines.
        let (columns, rows, text, kept) = match per_page {
            1 => (1, 1, 13.0, 200.0),
            4 => (2, 2, 10.0, 100.0),
            6 => (2, 3, 9.5, 50.0),
            _ => (4, 3, 8.0, 80.0),
        };
        let grid = Grid { columns, rows };
        let body = Page::body(paper);
        let board = ((body.height - HEADER) / rows as f64 - kept).min(grid.cell_width(body.width));
        Self { grid, board, text, yields: false }
    }

    /// The cells of entries that are numbered from `first`, under a rule that they don't repeat.
    pub(in crate::draw) fn cells<'a>(
        self,
        entries: &'a [Entry],
        first: usize,
        said: Option<&str>,
        voice: Voice,
    ) -> Vec<PuzzleCell<'a>> {
        let cell = |(number, entry): (usize, &'a Entry)| {
            let level = entry.level.map(|level| voice.say(Words::Level { level }));
            let par = voice.say(Words::Par { moves: entry.route.moves() });
            let caption = Caption {
                number,
                name: entry.title.clone().or(level),
                length: if entry.forced().is_some() { String::new() } else { par },
                size: 1.15 * self.text,
            };
            PuzzleCell { entry, caption, task: voice.task(entry, said), format: self }
        };
        (first..).zip(entries).map(cell).collect()
    }
}

/// Says how to write the answers to these entries.
pub(in crate::draw) fn instruct(page: &mut Page, entries: &[Entry], voice: Voice) {
    let has_par = entries.iter().any(|entry| entry.forced().is_none());
    let has_defence = entries.iter().any(Entry::has_defence);
    let advice = match (has_par, has_defence) {
        (true, _) => voice.say(Words::ParMeans),
        (false, true) => voice.say(Words::BothSides),
        (false, false) => String::new(),
    };
    page.paragraph(&advice, Style::new(9.5).grey());
    page.skip(6.0);
}

/// Writes the rule of a page, and returns it if it is that of every entry.
pub(super) fn state_rule(page: &mut Page, entries: &[Entry], voice: Voice) -> Option<String> {
    let rules: Vec<_> = entries.iter().map(|entry| voice.rule(entry)).collect();
    let shared = rules.first().filter(|&first| rules.iter().all(|rule| rule == first));
    let rule = match (shared, entries) {
        (Some(Some(_)), [first, ..]) => voice.full_rule(first),
        (Some(None), _) if entries.iter().any(Entry::has_defence) => voice.say(Words::ForcedRules),
        (Some(None), _) => voice.say(Words::OneMoveRules),
        _ => voice.say(Words::MixedRules),
    };
    page.paragraph(&rule, BODY);
    shared.cloned().flatten()
}

pub(in crate::draw) struct PuzzleCell<'a> {
    entry: &'a Entry,
    caption: Caption,
    task: String,
    format: Format,
}

/// Where the parts of a cell go.
struct Layout<'a> {
    diagram: Diagram<'a>,
    /// The width of the diagram with any lines beside it.
    width: f64,
    words: [Block; 2],
    /// The lines beside the board, and their height.
    beside: (usize, f64),
    /// The lines to a row under the board, and their height.
    under: (usize, f64),
}

impl PuzzleCell<'_> {
    fn lines(&self) -> usize {
        self.entry.route.steps().count()
    }

    fn layout(&self, width: f64, squeeze: Squeeze) -> Layout<'_> {
        let Format { board, text, yields, .. } = self.format;
        let share = if yields { squeeze.between(1.2, 0.78).min(1.0) } else { 1.0 };
        let diagram = Diagram::within(self.entry, (width, share * board));
        let column = (width - diagram.width).min(SIDE_COLUMN.1);
        let has_column = column >= SIDE_COLUMN.0;
        let frame = diagram.height - diagram.inset;
        let room = if has_column { (diagram.height / LINE_HEIGHT.1) as usize } else { 0 };
        let beside = self.lines().min(room);
        let spacing = (frame / beside.max(1) as f64).clamp(LINE_HEIGHT.1, LINE_HEIGHT.0);

        let used =
            if has_column { (diagram.width + column).max(0.6 * width) } else { diagram.width };
        let name = self.caption.displaced_name(used - diagram.inset).unwrap_or_default();
        let style = Style::new(squeeze.between(text, (0.78 * text).max(6.8)));
        let line_width = squeeze.between(LINE_WIDTH.0 * (text / 8.0), LINE_WIDTH.1);
        let to_a_row = ((width / line_width) as usize).max(2);
        Layout {
            width: used,
            words: [style.bold().wrap(name, width), style.wrap(&self.task, width)],
            beside: (beside, spacing),
            under: (to_a_row, squeeze.between(LINE_HEIGHT.0, LINE_HEIGHT.1)),
            diagram,
        }
    }

    /// A line to write on, with the number of its move.
    fn line(&self, page: &mut Page, ply: usize, mut area: Area) {
        let style = Style::new(0.8 * self.format.text.min(11.0)).grey();
        page.rule(area.x, area.right(), area.bottom());
        area.take_top(area.height - 11.5);
        page.label(&super::voice::move_number(self.entry, ply), style, area);
    }
}

impl Cell for PuzzleCell<'_> {
    fn height(&self, width: f64, squeeze: Squeeze) -> f64 {
        let Layout { diagram, words, beside, under, .. } = self.layout(width, squeeze);
        let rows = (self.lines() - beside.0).div_ceil(under.0);
        let words: f64 = words.iter().map(Block::height).sum();
        self.caption.height() + diagram.height + words + under.1 * rows as f64
    }

    fn draw(&self, page: &mut Page, mut area: Area, squeeze: Squeeze) {
        let Layout { diagram, width, words, beside, under } = self.layout(area.width, squeeze);
        let mut caption = Area { width, ..area.take_top(self.caption.height()) };
        caption.take_left(diagram.inset);
        self.caption.draw(page, caption);
        // As in books, a disc has the colour of the side to move.
        if let Some(exercise) = self.entry.forced() {
            let radius = 0.42 * self.caption.size;
            let centre = (caption.right() - radius, caption.y + 0.5 * caption.height - 1.0);
            let fill = if exercise.is_mirrored() { BLACK } else { PAPER };
            page.svg.circle(centre, radius, fill, (BLACK, 0.8));
        }

        let mut column = Area { width, ..area.take_top(diagram.height) };
        diagram.draw(page, column.take_left(diagram.width + 8.0), &PRINT, None);
        for ply in 0..beside.0 {
            self.line(page, ply, column.take_top(beside.1));
        }
        for block in &words {
            page.write(block, &mut area);
        }

        let gap = 4.0;
        let step = (area.width + gap) / under.0 as f64;
        for first in (beside.0..self.lines()).step_by(under.0) {
            let mut row = area.take_top(under.1);
            for ply in first..self.lines().min(first + under.0) {
                self.line(page, ply, Area { width: step - gap, ..row.take_left(step) });
            }
        }
    }
}
