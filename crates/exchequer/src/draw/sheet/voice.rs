//! The language of a page, and its one notation for moves.

use super::Entry;
use crate::board::army::Man;
use crate::board::moves::Notation;
use crate::board::problem::Viewed;
use crate::draw::page::{BODY, Page};
use crate::draw::words::{Words, stipulation, unseen_rights};
use crate::format::Rules;
use crate::{Catalogue, Letters, Message, Move, Route};

#[derive(Clone, Copy)]
pub(in crate::draw) struct Voice<'a> {
    pub(in crate::draw) catalogue: &'a dyn Catalogue,
    pub(in crate::draw) figurines: bool,
}

impl Voice<'_> {
    pub(in crate::draw) fn say(self, message: impl Into<Message>) -> String {
        message.into().translated(self.catalogue)
    }

    /// The same with a capital, for a message that may begin with a noun.
    pub(in crate::draw) fn sentence(self, message: impl Into<Message>) -> String {
        let text = self.say(message);
        let mut letters = text.chars();
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
    }

    /// Adds the lines for a pupil's name and the date to a page.
    pub(in crate::draw) fn ask_name_and_date(self, page: &mut Page) {
        let fields = [(self.say(Words::Name), 0.64), (self.say(Words::Date), 0.36)];
        page.skip(2.0);
        let row = page.free.take_top(24.0);
        page.fields(&fields, BODY, row);
    }

    pub(in crate::draw) fn letters(self) -> Letters {
        if self.figurines { Letters::Figurines } else { self.catalogue.letters() }
    }

    /// What an entry asks, which others may ask too. A forced one has only its stipulation, unless
    /// it is of a lesson.
    pub(super) fn rule(self, entry: &Entry) -> Option<String> {
        let lesson = entry.lesson_rule().map(|rule| self.say(rule));
        lesson.or_else(|| entry.forced().is_none().then(|| rules(entry).translated(self.catalogue)))
    }

    /// The same as the head of a page has it.
    pub(super) fn full_rule(self, entry: &Entry) -> String {
        let lesson = entry.lesson_rule().map(|rule| self.say(rule));
        lesson.unwrap_or_else(|| rules(entry).with_length().translated(self.catalogue))
    }

    /// All that goes under an entry's diagram, on a page that has `said` some rule already.
    pub(in crate::draw) fn task(self, entry: &Entry, said: Option<&str>) -> String {
        let mut sentences = Vec::new();
        if let Some(exercise) = entry.forced() {
            let facts = stipulation(exercise, entry.route.moves()).into_iter();
            sentences.extend(facts.chain(unseen_rights(exercise)).map(|fact| self.sentence(fact)));
        }
        sentences.extend(self.rule(entry).filter(|rule| Some(rule.as_str()) != said));
        sentences.join(" ")
    }

    pub(super) fn written(self, made: Move) -> String {
        made.written(self.letters())
    }

    /// A move after its number: `2. Nc7`.
    pub(super) fn numbered(self, entry: &Entry, ply: usize, made: Move) -> String {
        format!("{} {}", move_number(entry, ply), self.written(made))
    }

    /// The same for a step of a route. A treasure puzzle's is written as an exercise's is, with an
    /// `x` for a star; a piece that chess lacks has only its square.
    pub(in crate::draw) fn step(
        self,
        entry: &Entry,
        route: &Route,
        ply: usize,
        made: Move,
    ) -> String {
        let Some(puzzle) = entry.problem.puzzle() else { return self.numbered(entry, ply, made) };
        let man = Man::of(puzzle.piece());
        let names_start = ply == 0 && puzzle.has_free_start();
        let notation = Notation {
            man: man.unwrap_or(Man::Pawn),
            names_file: names_start,
            names_rank: names_start,
            captures: man.is_some() && route.collects(ply + 1),
            castles: false,
            promotion: None,
            check: None,
        };
        self.numbered(entry, ply, Move { chess: Some(notation), ..made })
    }

    /// Each move of a route, where Black's answer needs no number of its own.
    pub(in crate::draw) fn line(self, entry: &Entry, route: &Route) -> Vec<String> {
        let word = |(ply, made)| match ply > 0 && is_blacks(entry, ply) {
            true => self.written(made),
            false => self.step(entry, route, ply, made),
        };
        route.steps().enumerate().map(word).collect()
    }
}

fn rules(entry: &Entry) -> Rules {
    Rules::at_par(entry.problem.view(), Some(entry.route.moves()))
}

/// The place in a game of a forced line's ply, from 0 for White's first move.
fn game_ply(entry: &Entry, ply: usize) -> Option<usize> {
    entry.forced().map(|exercise| ply + usize::from(exercise.is_mirrored()))
}

fn is_blacks(entry: &Entry, ply: usize) -> bool {
    game_ply(entry, ply).is_some_and(|ply| ply % 2 == 1)
}

/// `2.` or, for Black in a forced line, `2...`.
pub(super) fn move_number(entry: &Entry, ply: usize) -> String {
    let number = 1 + game_ply(entry, ply).map_or(ply, |ply| ply / 2);
    format!("{number}{}", if is_blacks(entry, ply) { "..." } else { "." })
}
