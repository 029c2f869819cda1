//! What sheets and pictures say.

use crate::board::army::Man;
use crate::board::exercise::Colour;
use crate::board::scene::Side;
use crate::message::messages;
use crate::{Exercise, Goal, Message, Square};

messages! {
    pub(super) enum Words {
        Title => "Chess puzzles",
        Name => "Name",
        Date => "Date",
        Par { moves: u64 } => "Par {moves}",
        Level { level: u64 } => "Level {level}",
        Moves { moves: u64 } => "{moves#move}",
        MixedRules => "Solve each puzzle by the rule under its board.",
        ForcedRules => "Find the move that wins against every defence, and write down how the game goes on.",
        OneMoveRules => "Find the move, and write it down.",
        ParMeans => "The par is the fewest moves that solve a puzzle. Write one move on each line.",
        BothSides => "Write one move on each line: yours, and also the other side's answer.",
        Scan => "Scan the code to play these puzzles on a phone.",
        AnswerKey => "Answer key",
        DiscLegend => "The discs number the moves. A black disc is a move that takes something.",
        DefenceLegend => "Dashed arrows are the moves of the longest defence.",
        Or => "or",
        Answers { count: u64 } => "There are {count} right answers of this length.",
        Uncounted => "Other answers may be as short.",
        OtherKeys { keys: String } => "The first move may also be {keys}.",
        Defences { count: usize } => "This is one of {count} defences.",
        ToMove { side: Colour } => "{side} to move.",
        MateIn { moves: u64 } => "Mate in {moves}.",
        CheckIn { moves: u64 } => "Check in {moves}.",
        WinIn { man: Man, moves: u64 } => "Win the {man} in {moves}.",
        MayCastle { side: Colour } => "{side} may castle.",
        EnPassant { square: Square } => "A pawn may be taken en passant on {square}.",
    }
}

/// Whose move it is in a forced exercise, and what it asks: "White to move.", "Mate in 2."
pub(super) fn stipulation(exercise: &Exercise, moves: u64) -> [Message; 2] {
    let quarry = exercise.scene.black.within(exercise.targets()).men().next();
    let demand = match (quarry, exercise.goal()) {
        (Some((_, man)), _) => Words::WinIn { man, moves },
        (None, Goal::Check) => Words::CheckIn { moves },
        (None, _) => Words::MateIn { moves },
    };
    [Words::ToMove { side: exercise.colour(Side::White) }.into(), demand.into()]
}

/// The rights that a diagram does not show, a sentence each.
pub(super) fn unseen_rights(exercise: &Exercise) -> impl Iterator<Item = Message> {
    let castlers = [Side::White, Side::Black]
        .into_iter()
        .filter(|side| exercise.scene.castling & side.home_rank() != 0)
        .map(|side| Words::MayCastle { side: exercise.colour(side) });
    let passed = exercise.rights().and_then(|rights| rights.en_passant());
    castlers.chain(passed.map(|square| Words::EnPassant { square })).map(Message::from)
}
