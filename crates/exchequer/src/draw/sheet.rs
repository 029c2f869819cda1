//! A worksheet: pages of diagrams, and then their answer key.

use std::fmt;
use std::str::FromStr;

use super::canvas::Canvas;
use super::look::{KEY, PRINT};
use super::svg::{Font, PAPER, Point, Svg};
use super::words::{Words, demand, other_keys, stipulation, unseen_rights};
use super::wrap::{width, wrapped};
use crate::board::problem::Viewed;
use crate::error::{errors, one_of};
use crate::format::{Rules, move_words, rules_text};
use crate::{Answer, Error, Exercise, Limits, Message, Problem, Result, Route, solve};

errors! {
    enum SheetError {
        PerPage { diagrams: usize }
            => Invalid("a page can't have {diagrams} diagrams", "choose from 1, 4, 6, 12"),
        ControlInTitle { mark: char }
            => Invalid("the title has the control character {mark}", "give it as one line"),
        LongTitle { most: usize } => TooLarge("the title is over {most} characters"),
        LongSide { most: u32 } => TooLarge("a sheet takes at most {most} squares a side"),
        ManyPuzzles { most: usize } => TooLarge("a sheet takes at most {most} puzzles"),
        LongRoute { most: u64 } => TooLarge("a sheet takes at most {most} moves to a puzzle"),
        NoRoute { reason: Message } => Invalid("there is no route: {reason}"),
    }
}

const MAX_SIDE: u32 = 26;
const MAX_PAR: u64 = 100;
const MAX_PROBLEMS: usize = 1200;
const MAX_TITLE: usize = 200;

const BLACK: &str = "#000000";
const GREY: &str = "#555555";
// All lengths are in points.
const MARGIN: f64 = 42.0;
const GUTTER: f64 = 18.0;

/// A size of paper.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 millimetres.
    #[default]
    A4,
    /// 8.5 by 11 inches.
    Letter,
}

impl Paper {
    pub(crate) fn size(self) -> Point {
        if self == Self::A4 { (595.28, 841.89) } else { (612.0, 792.0) }
    }
}

impl FromStr for Paper {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        one_of(text, "a size of paper", [Self::A4, Self::Letter])
    }
}

impl fmt::Display for Paper {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["A4", "Letter"][*self as usize])
    }
}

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
    pub(crate) title: String,
    pub(crate) paper: Paper,
    per_page: usize,
    entries: Vec<Entry>,
}

#[derive(Clone, Debug)]
struct Entry {
    problem: Problem,
    route: Route,
}

impl Entry {
    fn forced(&self) -> Option<&Exercise> {
        self.problem.exercise().filter(|exercise| exercise.is_forced())
    }

    fn task(&self) -> String {
        Rules::of(self.problem.view()).to_string()
    }

    /// The lines for the answer. One holds two moves of a forced line, with their defences.
    fn blanks(&self) -> u32 {
        self.forced().map_or(1, |_| self.route.moves().div_ceil(2).clamp(1, 3) as u32)
    }
}

/// One diagram on a page, with the words to go under it.
struct Panel<'a> {
    number: usize,
    entry: &'a Entry,
    paragraphs: Vec<Vec<String>>,
}

impl Sheet {
    /// An empty sheet with so many diagrams to a page.
    ///
    /// # Errors
    /// Unless that is 1, 4, 6 or 12, and the title is one line of up to 200 characters.
    pub fn new(title: &str, paper: Paper, per_page: usize) -> Result<Self> {
        if ![1, 4, 6, 12].contains(&per_page) {
            return Err(SheetError::PerPage { diagrams: per_page }.into());
        }
        if let Some(mark) =
            title.chars().find(|&c| c.is_control() || "\u{fffe}\u{ffff}".contains(c))
        {
            return Err(SheetError::ControlInTitle { mark }.into());
        }
        if title.chars().count() > MAX_TITLE {
            return Err(SheetError::LongTitle { most: MAX_TITLE }.into());
        }
        Ok(Self { title: title.trim().into(), paper, per_page, entries: Vec::new() })
    }

    /// Proves a problem's par, adds it, and returns the par.
    ///
    /// # Errors
    /// If it has no route, or none is proven within the limits; or past what fits on paper: 26
    /// squares a side, 100 moves, and 1,200 problems. The sheet is then as it was.
    pub fn add(&mut self, problem: Problem, limits: &Limits) -> Result<u64> {
        if problem.board().files().max(problem.board().ranks()) > MAX_SIDE {
            return Err(SheetError::LongSide { most: MAX_SIDE }.into());
        } else if self.entries.len() == MAX_PROBLEMS {
            return Err(SheetError::ManyPuzzles { most: MAX_PROBLEMS }.into());
        }
        let answer = solve(&problem, limits)?;
        if let Answer::Unreachable(obstruction) = &answer {
            return Err(SheetError::NoRoute { reason: obstruction.reason().clone() }.into());
        } else if answer.lower_bound() > Some(MAX_PAR) {
            return Err(SheetError::LongRoute { most: MAX_PAR }.into());
        }
        let route = answer.proven(limits)?.ok_or_else(Error::stopped)?;
        let par = route.moves();
        self.entries.push(Entry { problem, route });
        Ok(par)
    }

    /// Whether no problem has been added.
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// Each page as SVG, with a unit of one point: the problems, and then the key.
    pub fn pages(&self) -> Vec<String> {
        let mut pages = Vec::new();
        for (page, entries) in self.entries.chunks(self.per_page).enumerate() {
            let shared = shared_rules(entries);
            let panels = (page * self.per_page + 1..).zip(entries).map(|(number, entry)| {
                let mut sentences = Vec::new();
                match entry.forced() {
                    Some(exercise) => {
                        sentences.push(stipulation(exercise, entry.route.moves()));
                        sentences.extend(unseen_rights(exercise));
                    }
                    None => sentences.extend(shared.is_none().then(|| entry.task())),
                }
                Panel { number, entry, paragraphs: sentences.into_iter().map(split).collect() }
            });
            let rules = shared.clone().unwrap_or_else(|| Words::MixedRules.text());
            pages.push(self.page(Some(&rules), panels.collect(), self.per_page));
        }
        let is_short = self.entries.iter().all(|entry| entry.route.steps().count() <= 20);
        let per_page = if self.per_page == 12 && is_short { 12 } else { 6 };
        for (page, entries) in self.entries.chunks(per_page).enumerate() {
            let panels = (page * per_page + 1..).zip(entries).map(|(number, entry)| {
                let mut paragraphs = vec![move_words(&entry.route)];
                paragraphs.extend(other_keys(&entry.route).map(split));
                Panel { number, entry, paragraphs }
            });
            pages.push(self.page(None, panels.collect(), per_page));
        }
        pages
    }

    /// A page of problems under their `rules`, or without any, a page of the key.
    fn page(&self, rules: Option<&str>, panels: Vec<Panel>, per_page: usize) -> String {
        let (page_width, page_height) = self.paper.size();
        let mut svg = Svg::new(page_width, page_height, &self.title);
        let top = self.heading(&mut svg, rules, &panels);
        let (columns, rows) = match per_page {
            1 => (1, 1),
            4 => (2, 2),
            6 => (2, 3),
            _ => (3, 4),
        };
        let step = (
            (page_width - 2.0 * MARGIN + GUTTER) / f64::from(columns),
            (page_height - 0.75 * MARGIN - top) / f64::from(rows),
        );
        let room = step.0 - GUTTER;
        let size = [12.0, 9.5, 8.0][columns as usize - 1];
        let wrap = |words| wrapped(words, size, room - 10.0);
        let lines: Vec<Vec<_>> =
            panels.iter().map(|panel| panel.paragraphs.iter().flat_map(wrap).collect()).collect();
        let most_lines = lines.iter().map(Vec::len).max().unwrap_or(0) as f64;
        // Under a problem there are lines to write on, where the page has room for them.
        let has_room = rules.is_some() && per_page < 12;
        let blanks = |entry: &Entry| if has_room { entry.blanks() } else { 0 };
        let spacing = 2.2 * size;
        let most_blanks = panels.iter().map(|panel| blanks(panel.entry)).max().unwrap_or(0);
        let writing = spacing * f64::from(most_blanks);
        let heading = 2.0 * size;
        let height = step.1 - heading - 1.25 * size * most_lines - writing - 0.5 * GUTTER;

        for ((place, panel), lines) in (0..).zip(&panels).zip(lines) {
            let Entry { problem, route } = panel.entry;
            let mut canvas =
                Canvas::diagram(problem.view(), if rules.is_some() { &PRINT } else { &KEY });
            canvas.problem(problem.view(), rules.is_none().then_some(route));
            let (whole, inset) = canvas.extent();
            let scale = (room / whole.0).min(height / whole.1).min(1.2);
            let x = MARGIN + step.0 * f64::from(place % columns);
            let y = top + step.1 * f64::from(place / columns);
            let corner = (x + (room - scale * whole.0) / 2.0, y + heading);
            svg.place(canvas.svg, corner, scale);

            let (left, right) = (corner.0 + scale * inset, corner.0 + scale * whole.0);
            let font = Font::new(1.15 * size, BLACK);
            let above = y + 0.5 * heading;
            let gap = (7.0 * size - (right - left)).max(0.0) / 2.0;
            svg.text((left - gap, above), font.bold().left(), &panel.number.to_string());
            let moves = route.moves();
            let mut label = |text: String| svg.text((right + gap, above), font.right(), &text);
            match (panel.entry.forced(), rules) {
                (None, Some(_)) => label(Words::Par { moves }.text()),
                (None, None) => label(Words::Moves { moves }.text()),
                (Some(exercise), None) => label(demand(exercise, moves)),
                // As in books, a disc has the colour of the side to move.
                (Some(exercise), Some(_)) => {
                    let fill = if exercise.is_mirrored() { BLACK } else { PAPER };
                    svg.circle((right - 0.5 * size, above), 0.5 * size, fill, (BLACK, 0.8));
                }
            }
            let mut below = corner.1 + scale * whole.1;
            for line in lines {
                svg.text(((left + right) / 2.0, below + 0.7 * size), Font::new(size, BLACK), &line);
                below += 1.25 * size;
            }
            // Both sides' moves take more room than a small diagram is wide.
            let spare = (left - x).min(x + room - right);
            let gap = if panel.entry.forced().is_some() { gap.max(spare) } else { gap };
            for blank in 1..=blanks(panel.entry) {
                rule(&mut svg, left - gap, right + gap, below + spacing * f64::from(blank) - 2.0);
            }
        }
        svg.finish()
    }

    /// Writes the top of a page, and returns how far down it reaches.
    fn heading(&self, svg: &mut Svg, rules: Option<&str>, panels: &[Panel]) -> f64 {
        let right = self.paper.size().0 - MARGIN;
        let mut y = MARGIN;
        let room = right - MARGIN;
        // A long title shrinks to two lines, as far as it can be read.
        let size = (1.7 * room / width(&self.title, 1.1).max(1.0)).clamp(12.0, 20.0);
        for line in wrapped(self.title.split(' '), 1.1 * size, room) {
            svg.text((MARGIN, y + 0.5 * size), Font::new(size, BLACK).bold().left(), &line);
            y += 1.25 * size;
        }
        let font = Font::new(10.5, BLACK).left();
        let Some(rules) = rules else {
            svg.text((MARGIN, y + 8.0), font.bold(), &Words::AnswerKey.text());
            for legend in legends(panels) {
                svg.text((MARGIN + 68.0, y + 8.0), Font::new(10.5, GREY).left(), &legend.text());
                y += 14.0;
            }
            return y + 8.0;
        };
        y += 16.0;
        svg.text((MARGIN, y), font, &Words::Name.text());
        rule(svg, MARGIN + 32.0, right - 170.0, y + 5.0);
        svg.text((right - 155.0, y), font, &Words::Date.text());
        rule(svg, right - 128.0, right, y + 5.0);
        y += 8.0;
        for line in wrapped(rules.split(' '), 10.5, room) {
            y += 14.0;
            svg.text((MARGIN, y), font, &line);
        }
        y + 14.0
    }
}

/// What can be said once for a whole page, if its problems are of one kind.
fn shared_rules(entries: &[Entry]) -> Option<String> {
    if entries.iter().all(|entry| entry.forced().is_some()) {
        let has_defence = entries.iter().any(|entry| entry.route.moves() > 1);
        return Some(if has_defence { Words::ForcedRules } else { Words::OneMoveRules }.text());
    }
    let first = entries.first()?;
    entries.iter().all(|entry| entry.task() == first.task()).then(|| rules_text(&first.problem))
}

/// How to read a page of the key.
fn legends(panels: &[Panel]) -> impl Iterator<Item = Words> {
    let (forced, series): (Vec<_>, Vec<_>) =
        panels.iter().map(|panel| panel.entry).partition(|entry| entry.forced().is_some());
    let forced = match forced.iter().map(|entry| entry.route.moves()).max() {
        Some(2..) => Some(Words::ForcedLegend),
        _ => series.is_empty().then_some(Words::OneMoveLegend),
    };
    (!series.is_empty()).then_some(Words::SeriesLegend).into_iter().chain(forced)
}

fn split(text: String) -> Vec<String> {
    text.split(' ').map(String::from).collect()
}

fn rule(svg: &mut Svg, left: f64, right: f64, y: f64) {
    svg.lines([(left, y), (right, y)], "none", (GREY, 0.5));
}
