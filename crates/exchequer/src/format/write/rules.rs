//! A problem's rules, as told to a pupil who has its diagram.

use std::fmt;

use crate::board::army::Man;
use crate::board::exercise::Colour;
use crate::board::piece::Kind;
use crate::board::problem::View;
use crate::board::scene::Side;
use crate::message::messages;
use crate::{
    Catalogue, End, English, Exercise, Goal, Message, Piece, Puzzle, Safety, Solvable, Square,
};

messages! {
    /// What is to be done.
    enum Task {
        Reach { piece: Piece } => "Take the star with the {piece}.",
        Collect { piece: Piece } => "Land on every star with the {piece}.",
        CollectInOrder { piece: Piece } => "Land on the stars in order with the {piece}.",
        Check => "Give check.",
        Mate => "Give checkmate.",
        Stalemate => "Give stalemate.",
        CaptureAll { colour: &'static str } => "Capture every {colour} piece.",
        CaptureAllButKing { colour: &'static str } => "Capture every {colour} piece but the king.",
        CaptureAny => "Make a capture.",
        Escape => "Get out of check.",
        TakeStars => "Take every star.",
        CaptureRinged => "Capture every ringed piece.",
        TakeStarsAndRinged => "Take every star and every ringed piece.",
    }
}

messages! {
    /// What holds on the way.
    enum Condition {
        StartAnywhere => "Start on any square; a star there counts as taken.",
        Return => "Then go back to the start.",
        EndInFrame => "End in the frame.",
        Quickly => "Use as few moves as you can.",
        OneMove => "You have one move.",
        Leaps { long: u32, short: u32 } => "It leaps {long} one way and {short} the other.",
        HolesStop => "You can't enter or cross a blocked square.",
        HolesAreJumped => "You can't land on a blocked square.",
        StarsStop => "You can't slide past a star.",
        ToMove { side: Colour } => "{side} moves.",
        OnlyMover { side: Colour } => "Only {side} moves.",
        Defends { side: Colour, other: Colour } => "{side} moves first, and {other} fights back.",
        CheckLast => "Only your last move may give check.",
        NeverCheck => "Never give check.",
        Strict => "Never leave a piece where it can be captured.",
        Protected => "Protect any piece of yours that can be captured.",
        MayCastle => "You may castle.",
        EnPassant { square: Square } => "Your first move may capture en passant on {square}.",
    }
}

/// The rules in a few short sentences.
///
/// ```
/// use exchequer::format::{read_json, rules_text};
/// let problem = read_json(r#"{"treasures": ["e6", "b3"]}"#)?.build()?;
/// let rules = "Land on every star with the knight. Use as few moves as you can.";
/// assert_eq!(rules_text(&problem), rules);
/// # Ok::<(), exchequer::Error>(())
/// ```
pub fn rules_text(problem: &impl Solvable) -> String {
    rules_text_in(problem, None, &English)
}

/// The same in a catalogue's language. Given the `par`, it leaves out what can't matter in a solution
/// of that length.
///
/// ```
/// use exchequer::format::{read_json, rules_text_in};
/// let json = r#"{"fen": "6k1/5ppp/8/8/8/8/8/R7", "goal": "mate", "safety": "strict"}"#;
/// let rules = rules_text_in(&read_json(json)?.build()?, Some(1), &exchequer::English);
/// assert_eq!(rules, "Give checkmate. You have one move. White moves.");
/// # Ok::<(), exchequer::Error>(())
/// ```
pub fn rules_text_in(
    problem: &impl Solvable,
    par: Option<u64>,
    catalogue: &dyn Catalogue,
) -> String {
    Rules::at_par(problem.view(), par).with_length().translated(catalogue)
}

/// A task and its conditions. They print in English.
pub(crate) struct Rules {
    task: Task,
    /// Where the route may start, and where it must end.
    ends: Vec<Condition>,
    /// How long it may be, which a sheet may leave to the par beside the diagram.
    length: Option<Condition>,
    conditions: Vec<Condition>,
    is_one_move: bool,
}

impl Rules {
    /// Without what can't matter at this par.
    pub(crate) fn at_par(problem: View, par: Option<u64>) -> Self {
        match problem {
            View::Puzzle(puzzle) => Self::of_puzzle(puzzle, par == Some(1)),
            View::Exercise(exercise) => {
                // An escape is made in one move or not at all.
                let is_one_move = par == Some(1) || exercise.goal() == Goal::Escape;
                let conditions = conditions(exercise, is_one_move);
                Self {
                    task: task(exercise),
                    ends: Vec::new(),
                    length: None,
                    conditions,
                    is_one_move,
                }
            }
        }
    }

    /// With a sentence on how many moves to take.
    pub(crate) fn with_length(self) -> Self {
        let length = if self.is_one_move { Condition::OneMove } else { Condition::Quickly };
        Self { length: Some(length), ..self }
    }

    pub(crate) fn translated(&self, catalogue: &dyn Catalogue) -> String {
        let conditions = self.ends.iter().chain(&self.length).chain(&self.conditions);
        let mut text = Message::from(self.task.clone()).translated(catalogue);
        for condition in conditions {
            text.push(' ');
            text += &Message::from(condition.clone()).translated(catalogue);
        }
        text
    }

    fn of_puzzle(puzzle: &Puzzle, is_one_move: bool) -> Self {
        let piece = puzzle.piece();
        let task = match puzzle.treasures() {
            [_] => Task::Reach { piece },
            _ if puzzle.is_ordered() => Task::CollectInOrder { piece },
            _ => Task::Collect { piece },
        };
        let end = match puzzle.end() {
            End::Any => None,
            End::Start => Some(Condition::Return),
            End::At(_) => Some(Condition::EndInFrame),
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
        let has_star_to_pass = puzzle.treasures_block() && puzzle.treasures().len() > 1;
        let solid = has_star_to_pass.then_some(Condition::StarsStop);
        let conditions = [leap, holes, solid].into_iter().flatten().collect();
        let start = puzzle.has_free_start().then_some(Condition::StartAnywhere);
        let ends = start.into_iter().chain(end).collect();
        Self { task, ends, length: None, conditions, is_one_move }
    }
}

fn task(exercise: &Exercise) -> Task {
    let scene = exercise.scene;
    let marked = exercise.marked();
    let has_king = scene.black.of(Man::King) != 0;
    let colour = if exercise.is_mirrored() { "white" } else { "black" };
    match exercise.goal() {
        Goal::Check => Task::Check,
        Goal::Mate => Task::Mate,
        Goal::Stalemate => Task::Stalemate,
        Goal::Capture => Task::CaptureAny,
        Goal::Escape => Task::Escape,
        Goal::Collect if marked == 0 && has_king => Task::CaptureAllButKing { colour },
        Goal::Collect if marked == 0 => Task::CaptureAll { colour },
        Goal::Collect if marked == scene.stars => Task::TakeStars,
        Goal::Collect if scene.stars == 0 => Task::CaptureRinged,
        Goal::Collect => Task::TakeStarsAndRinged,
    }
}

fn conditions(exercise: &Exercise, is_one_move: bool) -> Vec<Condition> {
    let scene = exercise.scene;
    let goal = exercise.goal();
    let side = exercise.colour(Side::White);
    let turns = match exercise.is_forced() {
        _ if scene.black.all() == 0 => None,
        _ if is_one_move => Some(Condition::ToMove { side }),
        true => Some(Condition::Defends { side, other: exercise.colour(Side::Black) }),
        false => Some(Condition::OnlyMover { side }),
    };
    if exercise.is_forced() {
        return Vec::from_iter(turns);
    }
    let checks = match goal {
        _ if is_one_move || scene.black.of(Man::King) == 0 => None,
        // The first check ends the exercise.
        Goal::Check => None,
        Goal::Stalemate => Some(Condition::NeverCheck),
        _ => Some(Condition::CheckLast),
    };
    // After mate or stalemate the other side has no move, and so no capture.
    let ends_game = is_one_move && matches!(goal, Goal::Mate | Goal::Stalemate);
    let safety = match exercise.safety() {
        _ if ends_game || scene.black.all() == 0 => None,
        Safety::None => None,
        Safety::Strict => Some(Condition::Strict),
        Safety::Protected => Some(Condition::Protected),
    };
    let has_one_target = goal == Goal::Collect && exercise.targets().count_ones() == 1;
    let solid = (scene.stars != 0 && !has_one_target).then_some(Condition::StarsStop);
    let castling = (scene.castling & scene.white.all() != 0).then_some(Condition::MayCastle);
    let passed = exercise.rights().and_then(|rights| rights.en_passant());
    let en_passant = passed.map(|square| Condition::EnPassant { square });
    [turns, checks, safety, solid, castling, en_passant].into_iter().flatten().collect()
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.translated(&English))
    }
}
