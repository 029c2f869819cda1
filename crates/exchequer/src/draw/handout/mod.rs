//! A handout on the coin puzzle: the rules with an example, exercises, and then their key.

mod exercise;
mod figure;
mod row;
mod rules;

mod table;
#[cfg(all(test, feature = "render"))]
mod tests;
mod words;

use super::page::{Grid, Page, Paper, Style, checked_title};
use super::sheet::Voice;
use super::words::Words;
use crate::coins::{Rule, Size};
use crate::error::errors;
use crate::{Catalogue, English, Result};
use exercise::{Dealer, Exercise, Task};
use row::Row;
use words::CoinWords;

errors! {
    enum HandoutError {
        Exercises { exercises: usize, most: usize }
            => Invalid("a handout can't have {exercises#exercise}", "ask for 1 to {most}"),
        Coins { coins: u64, least: u64, most: u64 } => Invalid(
            "a handout can't have a board of {coins#coin}",
            "its boards have from {least} to {most} coins",
        ),
        ManySizes { sizes: usize, exercises: usize } => Invalid(
            "there are {sizes} sizes, but only {exercises#exercise}",
            "ask for more exercises, or fewer sizes",
        ),
    }
}

const MAX_EXERCISES: usize = 60;
const MAX_COINS: u64 = 64;
const GRID: Grid = Grid { columns: 1, rows: 9 };

/// Exercises on the coin puzzle, in black and white. The rules and a worked example come first, and
/// a key that shows the working has pages of its own. Start from the default.
///
/// Three tasks take turns: read the board, choose the flip, and find the coin that was flipped on a
/// board that named 0.
///
/// ```
/// let mut handout = exchequer::draw::Handout::default();
/// handout.sizes = vec![7];
/// handout.at_most_one = true;
/// handout.exercises = 3;
/// let pages = handout.pages()?;
/// assert!(pages[0].contains("Find the error") && pages[1].contains("Answer key"));
/// # Ok::<(), exchequer::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Handout {
    /// The coins on a board: 4, 8, 16, 32 or 64; or with at most one flip, any number from 3 to 64.
    /// The exercises are shared evenly among them, in this order. If there are none, as by default,
    /// they are 4, 16 and 64; or with at most one flip, 7, 15 and 63.
    pub sizes: Vec<u64>,
    /// How many there are, from 1 to 60; by default 9.
    pub exercises: usize,
    /// Whether the first prisoner may flip no coin, as in [`Rule::AtMostOne`].
    pub at_most_one: bool,
    /// The exercises depend on this and on the fields above, and not on the paper or the language.
    pub seed: u64,
    /// By default "The prisoners' coins", in the language of the pages.
    pub title: Option<String>,
    /// The size of the pages.
    pub paper: Paper,
}

impl Default for Handout {
    fn default() -> Self {
        Self {
            sizes: Vec::new(),
            exercises: 9,
            at_most_one: false,
            seed: 0,
            title: None,
            paper: Paper::default(),
        }
    }
}

impl Handout {
    /// Each page as SVG, with a unit of one point: the exercises, and then the key.
    ///
    /// # Errors
    /// If a field is out of its range; if the title is not one line of up to 200 characters; or if
    /// a size has too few different exercises, as the smallest have.
    pub fn pages(&self) -> Result<Vec<String>> {
        self.pages_in(&English)
    }

    /// The same in a catalogue's language.
    ///
    /// # Errors
    /// As for [`pages`](Self::pages).
    pub fn pages_in(&self, catalogue: &dyn Catalogue) -> Result<Vec<String>> {
        let voice = Voice { catalogue, figurines: false };
        let title = self.title_in(catalogue)?;
        let (example, exercises) = self.deal()?;
        let rows = |range: std::ops::Range<usize>, is_solved| {
            let row = |at| Row { number: at + 1, exercise: &exercises[at], is_solved, voice };
            Vec::from_iter(range.map(row))
        };

        // Only the first page has a heading, so that the usual handout fits two sides of any paper.
        let mut pages = GRID.pages(exercises.len(), |range| {
            let mut page = Page::new(self.paper, &title);
            if range.start == 0 {
                page.heading(&title);
                voice.ask_name_and_date(&mut page);
                let has_unused = |one: &Exercise| one.size().slots() > one.size().keys();
                rules::draw(&mut page, &example, exercises.iter().any(has_unused), voice);
                page.skip(4.0);
            }
            (page, rows(range, false))
        });
        pages.extend(GRID.pages(exercises.len(), |range| {
            let mut page = Page::new(self.paper, &title);
            page.heading(&voice.say(Words::AnswerKey));
            page.paragraph(&voice.say(CoinWords::Legend), Style::new(9.5).grey());
            page.skip(6.0);
            (page, rows(range, true))
        }));
        Ok((1..).zip(pages).map(|(number, (page, _))| page.finish(&title, number)).collect())
    }

    pub(super) fn title_in(&self, catalogue: &dyn Catalogue) -> Result<String> {
        let voice = Voice { catalogue, figurines: false };
        self.title.as_deref().map_or_else(|| Ok(voice.say(CoinWords::Title)), checked_title)
    }

    /// The worked example, and the exercises.
    fn deal(&self) -> Result<(Exercise, Vec<Exercise>)> {
        let sizes = self.checked_sizes()?;
        let mut dealer = Dealer::new(self.seed);
        // The least board with regions of both columns and rows, and one that is in two parts.
        let example = self.rule().size(if self.at_most_one { 7 } else { 8 })?;
        let example = dealer.deal(Task::Flip, example)?;
        let exercises = (0..self.exercises).zip(Task::ALL.into_iter().cycle());
        let exercises =
            exercises.map(|(at, task)| dealer.deal(task, sizes[at * sizes.len() / self.exercises]));
        Ok((example, exercises.collect::<Result<_>>()?))
    }

    fn rule(&self) -> Rule {
        Rule::new(self.at_most_one)
    }

    fn checked_sizes(&self) -> Result<Vec<Size>> {
        let exercises = self.exercises;
        if !(1..=MAX_EXERCISES).contains(&exercises) {
            return Err(HandoutError::Exercises { exercises, most: MAX_EXERCISES }.into());
        }
        if self.sizes.len() > exercises {
            return Err(HandoutError::ManySizes { sizes: self.sizes.len(), exercises }.into());
        }
        let (least, usual) = if self.at_most_one { (3, [7, 15, 63]) } else { (4, [4, 16, 64]) };
        let size = |&coins: &u64| match (least..=MAX_COINS).contains(&coins) {
            true => self.rule().size(coins),
            false => Err(HandoutError::Coins { coins, least, most: MAX_COINS }.into()),
        };
        let sizes = if self.sizes.is_empty() { &usual } else { &self.sizes[..] };
        sizes.iter().map(size).collect()
    }
}
