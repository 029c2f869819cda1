//! What sheets and pictures say.

use crate::board::army::Man;
use crate::board::exercise::Colour;
use crate::board::scene::Side;
use crate::message::messages;
use crate::{Exercise, Goal, Message, Move, Route, Square};

messages! {
    pub(super) enum Words {
        Name => "Name",
        Date => "Date",
        Par { moves: u64 } => "Par {moves}",
        Moves { moves: u64 } => "{moves#move}",
        MixedRules => "Solve each puzzle in as few moves as you can, by the rules under it.",
        ForcedRules => "Find the move that wins against every defence, and write down how the game goes on.",
        OneMoveRules => "Find the move, and write it down.",
        AnswerKey => "Answer key",
        SeriesLegend => "One shortest route each. A black disc is a move that takes something.",
        ForcedLegend => "The key, and then the longest defence. Dashed arrows are the defender's moves.",
        OneMoveLegend => "The arrow shows the move.",
        OtherKey { key: Move } => "The first move may also be {key}.",
        OtherKeys { keys: Vec<Move> } => "The other keys are {keys}.",
        ToMove { side: Colour } => "{side} to move.",
        MateIn { moves: u64 } => "Mate in {moves}.",
        CheckIn { moves: u64 } => "Check in {moves}.",
        WinIn { man: Man, moves: u64 } => "Win the {man} in {moves}.",
        MayCastle { side: Colour } => "{side} may castle.",
        EnPassant { square: Square } => "A pawn may be taken en passant on {square}.",
    }
}

impl Words {
    pub(super) fn text(self) -> String {
        Message::from(self).to_string()
    }
}

/// What a forced exercise asks: "Mate in 2."
pub(super) fn demand(exercise: &Exercise, moves: u64) -> String {
    let quarry = exercise.scene.black.within(exercise.targets()).men().next();
    Words::text(match (quarry, exercise.goal()) {
        (Some((_, man)), _) => Words::WinIn { man, moves },
        (None, Goal::Check) => Words::CheckIn { moves },
        (None, _) => Words::MateIn { moves },
    })
}

/// The same after whose move it is: "White to move. Mate in 2."
pub(super) fn stipulation(exercise: &Exercise, moves: u64) -> String {
    let turn = Words::ToMove { side: exercise.colour(Side::White) }.text();
    format!("{turn} {}", demand(exercise, moves))
}

/// The rights that a diagram does not show, a sentence each.
pub(super) fn unseen_rights(exercise: &Exercise) -> impl Iterator<Item = String> {
    let castlers = [Side::White, Side::Black]
        .into_iter()
        .filter(|side| exercise.scene.castling & side.home_rank() != 0)
        .map(|side| Words::MayCastle { side: exercise.colour(side) });
    let passed = exercise.rights().and_then(|rights| rights.en_passant());
    castlers.chain(passed.map(|square| Words::EnPassant { square })).map(Words::text)
}

/// The keys with which a route does not begin, if there are any.
pub(super) fn other_keys(route: &Route) -> Option<String> {
    let first = route.steps().next();
    let keys: Vec<_> = route.keys().iter().copied().filter(|&key| Some(key) != first).collect();
    match keys[..] {
        [] => None,
        [key] => Some(Words::OtherKey { key }.text()),
        _ => Some(Words::OtherKeys { keys }.text()),
    }
}
