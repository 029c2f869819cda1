//! A problem's rules, as told to a pupil who has its diagram.

use crate::board::army::Man;
use crate::board::piece::Kind;
use crate::board::problem::View;
use crate::{End, Exercise, Goal, Puzzle, Safety, Solvable};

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
    sentence(problem.view(), " in as few moves as you can")
}

/// The rules, with `aim` after the task.
pub(crate) fn sentence(problem: View, aim: &str) -> String {
    let (task, notes) = match problem {
        View::Puzzle(puzzle) => of_puzzle(puzzle),
        View::Exercise(exercise) => of_exercise(exercise),
    };
    let parts: Vec<String> = [task + aim].into_iter().chain(notes.into_iter().flatten()).collect();
    parts.join("; ") + "."
}

fn of_puzzle(puzzle: &Puzzle) -> (String, [Option<String>; 3]) {
    let (piece, noun) = (puzzle.piece(), puzzle.piece().noun());
    let stars = if puzzle.is_ordered() { "the stars in order" } else { "every star" };
    let end = match puzzle.end() {
        End::Any => "",
        End::Start => " and return to its square",
        End::At(_) => " and end in the frame",
    };
    let leap = match piece.0 {
        Kind::Leaper(short, long) if piece.letter().is_none() => {
            Some(format!("it leaps {long} one way and {short} the other"))
        }
        _ => None,
    };
    let holes = (!puzzle.board().blocked().is_empty()).then(|| match piece.slides() {
        true => "it can't enter or cross a blocked square".into(),
        false => "it can't land on a blocked square".into(),
    });
    let solid = puzzle.treasures_block().then(|| "it can't slide past a star".into());
    (format!("Land on {stars} with the {noun}{end}"), [leap, holes, solid])
}

fn of_exercise(exercise: &Exercise) -> (String, [Option<String>; 3]) {
    let (scene, marked) = (exercise.scene, exercise.marked());
    let has_king = scene.black.of(Man::King) != 0;
    let task = match exercise.goal() {
        Goal::Check => "Give check",
        Goal::Mate => "Give checkmate",
        Goal::Collect if marked == 0 && has_king => "Capture every black piece but the king",
        Goal::Collect if marked == 0 => "Capture every black piece",
        Goal::Collect if marked == scene.stars => "Take every star",
        Goal::Collect if scene.stars == 0 => "Capture every ringed piece",
        Goal::Collect => "Take every star and every ringed piece",
    };
    let turns = (scene.black.all() != 0).then(|| match has_king {
        true => "only White moves, and only the last move may give check".into(),
        false => "only White moves".into(),
    });
    let safety = match exercise.safety() {
        Safety::None => None,
        Safety::Strict => Some("never leave a piece where Black could capture it".into()),
        Safety::Protected => {
            Some("never leave an unprotected piece where Black could capture it".into())
        }
    };
    let solid = (scene.stars != 0).then(|| "no piece slides past a star".into());
    (task.into(), [turns, safety, solid])
}
