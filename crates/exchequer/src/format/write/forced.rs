//! The solution of a forced exercise as text: its main line, its keys and its variations.

use crate::board::answer::Forced;
use crate::message::messages;
use crate::{Message, Move, Route};

messages! {
    pub(super) enum ForcedWords {
        OneKey { key: Move } => "The only key is {key}.",
        Cooked { count: usize, keys: String }
            => "The exercise is cooked: it has {count} keys, {keys}.",
        Defences { key: Move } => "Each defence to {key}, with its answer:",
        InAll { moves: u64 } => "({moves#move} in all)",
        Undecided { lower_bound: u64 }
            => "Stopped before the solution was found: it takes at least {lower_bound#move}",
    }
}

/// A move with the number that it has in a game, where `ply` counts from White's first move.
fn numbered(ply: usize, made: Move, opens_line: bool) -> String {
    let number = ply / 2 + 1;
    match (ply.is_multiple_of(2), opens_line) {
        (true, _) => format!("{number}. {made}"),
        (false, true) => format!("{number}... {made}"),
        (false, false) => made.to_string(),
    }
}

/// Both sides' moves, numbered as in a game.
pub(super) fn line_words(route: &Route, forced: &Forced) -> Vec<String> {
    let first = usize::from(forced.is_blacks);
    (first..).zip(route.steps()).map(|(ply, made)| numbered(ply, made, ply == first)).collect()
}

/// Whether the key is the only one, and then each defence to it on a line of its own.
pub(super) fn keys_and_defences(route: &Route, forced: &Forced) -> String {
    let Some(key) = route.steps().next() else { return String::new() };
    let keys: Vec<String> = forced.keys.iter().map(Move::to_string).collect();
    let mut lines = vec![match keys.len() {
        1 => said(ForcedWords::OneKey { key }),
        count => said(ForcedWords::Cooked { count, keys: keys.join(", ") }),
    }];
    if !forced.variations.is_empty() {
        lines.push(said(ForcedWords::Defences { key }));
    }
    let reply = usize::from(forced.is_blacks) + 1;
    for variation in &forced.variations {
        let defence = numbered(reply, variation.defence, true);
        let answer = numbered(reply + 1, variation.answer, true);
        let length = said(ForcedWords::InAll { moves: variation.moves });
        lines.push(match route.moves() {
            2 => format!("  {defence:12} {answer}"),
            _ => format!("  {defence:12} {answer:12} {length}"),
        });
    }
    lines.join("\n")
}

pub(super) fn said(words: ForcedWords) -> String {
    Message::from(words).to_string()
}
