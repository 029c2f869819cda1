//! A problem's rules, as told to a pupil who has its diagram.

use std::fmt;

use crate::board::army::Man;
use crate::board::piece::Kind;
use crate::board::problem::View;
use crate::message::messages;
use crate::{End, Exercise, Goal, Message, Piece, Puzzle, Safety, Solvable, Square};

messages! {
    /// What is to be done.
    enum Task {
        Collect { piece: Piece } => "Land on every star with the {piece}",
        CollectInOrder { piece: Piece } => "Land on the stars in order with the {piece}",
        AndReturn { task: Message } => "{task} and return to its square",
        AndEnd { task: Message } => "{task} and end in the frame",
        Check => "Give check",
        Mate => "Give checkmate",
        CaptureAllButKing => "Capture every black piece but the king",
        CaptureAll => "Capture every black piece",
        CaptureAllWhiteButKing => "Capture every white piece but the king",
        CaptureAllWhite => "Capture every white piece",
        Stalemate => "Give stalemate",
        CaptureAny => "Make a capture",
        Escape => "Get out of check",
        TakeStars => "Take every star",
        CaptureRinged => "Capture every ringed piece",
        TakeStarsAndRinged => "Take every star and every ringed piece",
        Quickly { task: Message } => "{task} in as few moves as you can",
    }
}

messages! {
    /// What holds on the way.
    enum Condition {
        Leaps { long: u32, short: u32 } => "it leaps {long} one way and {short} the other",
        HolesStop => "it can't enter or cross a blocked square",
        HolesAreJumped => "it can't land on a blocked square",
        StarsStopIt => "it can't slide past a star",
        StarsStopAll => "no piece slides past a star",
        WhiteMoves => "only White moves",
        WhiteMovesQuietly => "only White moves, and only the last move may give check",
        Strict => "never leave a piece where Black could capture it",
        Protected => "never leave an unprotected piece where Black could capture it",
        BlackMoves => "only Black moves",
        BlackMovesQuietly => "only Black moves, and only the last move may give check",
        BlackStrict => "never leave a piece where White could capture it",
        BlackProtected => "never leave an unprotected piece where White could capture it",
        WhiteNeverChecks => "only White moves, and no move may give check",
        BlackNeverChecks => "only Black moves, and no move may give check",
        MayCastle => "castling is allowed",
        EnPassant { square: Square } => "the first move may capture en passant on {square}",
        BlackDefends => "White moves first, and Black defends as well as it can",
        WhiteDefends => "Black moves first, and White defends as well as it can",
    }
}

/// The rules in one sentence.
///
/// ```
/// use exchequer::format::{read_json, rules_text};
/// let problem = read_json(r#"{"treasures": ["e6"]}"#)?.build()?;
/// let rules = "Land on every star with the knight in as few moves as you can.";
/// assert_eq!(rules_text(&problem), rules);
/// # Ok::<(), exchequer::Error>(())
/// ```
pub fn rules_text(problem: &impl Solvable) -> String {
    let rules = Rules::of(problem.view());
    match rules.task {
        // It is done in one move or not at all.
        Task::Escape => rules.to_string(),
        task => Rules { task: Task::Quickly { task: task.into() }, ..rules }.to_string(),
    }
}

/// A task and its conditions. They print as one sentence.
pub(crate) struct Rules {
    task: Task,
    conditions: [Option<Condition>; 5],
}

impl Rules {
    pub(crate) fn of(problem: View) -> Self {
        match problem {
            View::Puzzle(puzzle) => Self::of_puzzle(puzzle),
            View::Exercise(exercise) => Self::of_exercise(exercise),
        }
    }

    fn of_puzzle(puzzle: &Puzzle) -> Self {
        let piece = puzzle.piece();
        let collect = if puzzle.is_ordered() {
            Task::CollectInOrder { piece }
        } else {
            Task::Collect { piece }
        };
        let task = match puzzle.end() {
            End::Any => collect,
            End::Start => Task::AndReturn { task: collect.into() },
            End::At(_) => Task::AndEnd { task: collect.into() },
        };
        let leap = match piece.0 {
            Kind::Leaper(short, long) if piece.letter().is_none() => {
                Some(Condition::Leaps { long, short })
            }
            _ => None,
        };
        let holes = match puzzle.board().blocked() {
            [] => None,
            _ if piece.slides() => Some(Condition::HolesStop),
            _ => Some(Condition::HolesAreJumped),
        };
        let solid = puzzle.treasures_block().then_some(Condition::StarsStopIt);
        Self { task, conditions: [leap, holes, solid, None, None] }
    }

    fn of_exercise(exercise: &Exercise) -> Self {
        let scene = exercise.scene;
        let marked = exercise.marked();
        let has_king = scene.black.of(Man::King) != 0;
        let is_black = exercise.is_mirrored();
        let by_side = |white, black| Some(if is_black { black } else { white });
        let task = match exercise.goal() {
            Goal::Check => Task::Check,
            Goal::Mate => Task::Mate,
            Goal::Stalemate => Task::Stalemate,
            Goal::Capture => Task::CaptureAny,
            Goal::Escape => Task::Escape,
            Goal::Collect if marked == 0 && is_black && has_king => Task::CaptureAllWhiteButKing,
            Goal::Collect if marked == 0 && is_black => Task::CaptureAllWhite,
            Goal::Collect if marked == 0 && has_king => Task::CaptureAllButKing,
            Goal::Collect if marked == 0 => Task::CaptureAll,
            Goal::Collect if marked == scene.stars => Task::TakeStars,
            Goal::Collect if scene.stars == 0 => Task::CaptureRinged,
            Goal::Collect => Task::TakeStarsAndRinged,
        };
        if exercise.is_forced() {
            let turns = by_side(Condition::BlackDefends, Condition::WhiteDefends);
            return Self { task, conditions: [turns, None, None, None, None] };
        }
        let turns = match exercise.goal() {
            _ if scene.black.all() == 0 => None,
            Goal::Stalemate => by_side(Condition::WhiteNeverChecks, Condition::BlackNeverChecks),
            goal if has_king && goal != Goal::Escape => {
                by_side(Condition::WhiteMovesQuietly, Condition::BlackMovesQuietly)
            }
            _ => by_side(Condition::WhiteMoves, Condition::BlackMoves),
        };
        let safety = match exercise.safety() {
            Safety::None => None,
            Safety::Strict => by_side(Condition::Strict, Condition::BlackStrict),
            Safety::Protected => by_side(Condition::Protected, Condition::BlackProtected),
        };
        let solid = (scene.stars != 0).then_some(Condition::StarsStopAll);
        let castling = (scene.castling & scene.white.all() != 0).then_some(Condition::MayCastle);
        let passed = exercise.rights().and_then(|rights| rights.en_passant());
        let en_passant = passed.map(|square| Condition::EnPassant { square });
        Self { task, conditions: [turns, safety, solid, castling, en_passant] }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Message::from(self.task.clone()).fmt(f)?;
        for condition in self.conditions.iter().flatten() {
            write!(f, "; {}", Message::from(condition.clone()))?;
        }
        f.write_str(".")
    }
}
