//! A problem and its solution as a game in PGN.

use std::iter::once;

use super::export::lone_man;
use super::rules::rules_text;
use super::text::route_line;
use crate::board::army::squares_of;
use crate::board::problem::{View, Viewed};
use crate::board::scene::Side;
use crate::error::errors;
use crate::solver::forced::{Solution, Tree};
use crate::{
    Answer, End, Error, Exercise, Limits, Message, Move, Problem, Result, Route, Square, solve,
};

/// The standard asks for lines of fewer than 80 characters.
const LINE_WIDTH: usize = 79;
/// So many moves of a forced line are met by every defence, and later ones by the longest alone. One
/// more would make thousands of lines.
const BRANCHING: u16 = 2;
const NULL_MOVE: &str = "--";

errors! {
    enum PgnError {
        NoSolution { reason: Message } => Invalid("there is no solution to write: {reason}"),
    }
}

/// A half-move, and the lines that could be played in its place.
struct Turn {
    san: String,
    variations: Vec<Vec<Turn>>,
}

impl Turn {
    fn of(san: impl ToString) -> Self {
        Self { san: san.to_string(), variations: Vec::new() }
    }
}

/// The game, with a line break after its result.
pub(super) fn game(problem: &Problem, name: Option<String>, limits: &Limits) -> Result<String> {
    let plain = without_stars(problem.view())?;
    let mut comment = rules_text(problem);
    let turns = if plain.is_forced() {
        forced_turns(&plain, limits)?
    } else {
        let route = proven(solve(problem, limits)?, limits)?;
        comment += &format!(" Solution: {}", route_line(&route));
        series_turns(plain, &route).unwrap_or_default()
    };

    let rights = plain.rights().unwrap_or_default();
    let tags = [
        ("Event", &*name.unwrap_or_else(|| problem.view().description())),
        ("Site", "?"),
        ("Date", "????.??.??"),
        ("Round", "-"),
        ("White", "?"),
        ("Black", "?"),
        ("Result", "*"),
        ("SetUp", "1"),
        ("FEN", &rights.fen(plain.position())),
    ]
    .map(|(tag, value)| format!("[{tag} \"{}\"]\n", escaped(value)));

    let mut words: Vec<String> = format!("{{ {comment}").split(' ').map(String::from).collect();
    words.extend(circles(problem.view()));
    words.push("}".into());
    push_line(&mut words, &turns, usize::from(rights.black_moves()));
    words.push("*".into());
    Ok(format!("{}\n{}\n", tags.concat(), wrapped(&words)))
}

fn proven(answer: Answer, limits: &Limits) -> Result<Route> {
    if let Answer::Unreachable(obstruction) = &answer {
        return Err(PgnError::NoSolution { reason: obstruction.reason().clone() }.into());
    }
    answer.proven(limits)?.ok_or_else(Error::stopped)
}

/// The problem on the board that another program sees.
fn without_stars(problem: View) -> Result<Exercise> {
    let mut exercise = match problem {
        View::Puzzle(puzzle) => Exercise::new(lone_man(puzzle)?)?,
        View::Exercise(&exercise) => exercise,
    };
    exercise.scene.stars = 0;
    Ok(exercise)
}

/// A series with null moves between its own, unless one of those is illegal without the stars.
fn series_turns(mut rest: Exercise, route: &Route) -> Option<Vec<Turn>> {
    let mut turns = Vec::new();
    for made in route.steps() {
        let named = |ply| (ply, rest.name(&rest.scene, Side::White, ply));
        let plies = rest.scene.legal_moves(Side::White, rest.passed);
        let (ply, name) =
            plies.into_iter().map(named).find(|(_, name)| name.uci() == made.uci())?;
        if rest.scene.checkers(Side::Black) != 0 {
            return None;
        }
        turns.extend([Turn::of(name), Turn::of(NULL_MOVE)]);
        rest = rest.after(Side::White, ply);
    }
    turns.pop();
    Some(turns)
}

/// The first key's line, with each other key's as a variation.
fn forced_turns(exercise: &Exercise, limits: &Limits) -> Result<Vec<Turn>> {
    let mut found = match Solution::find(exercise, limits)? {
        Ok(found) => found,
        Err(answer) => return proven(answer, limits).map(|_| Vec::new()),
    };
    let mut lines = Vec::new();
    let keys = found.keys().len();
    for key in 0..keys {
        let branching = if key == 0 { BRANCHING } else { 0 };
        lines.push(line_of(&found.tree(key, branching)?));
    }
    Ok(with_variations(lines))
}

fn line_of(tree: &Tree) -> Vec<Turn> {
    let defended =
        |(defence, answer): &(Move, Tree)| once(Turn::of(defence)).chain(line_of(answer)).collect();
    let defences = with_variations(tree.defences.iter().map(defended).collect());
    once(Turn::of(tree.made)).chain(defences).collect()
}

/// The first of some lines, with the others in place of its first move.
fn with_variations(lines: Vec<Vec<Turn>>) -> Vec<Turn> {
    let mut lines = lines.into_iter();
    let mut main = lines.next().unwrap_or_default();
    if let Some(first) = main.first_mut() {
        first.variations.extend(lines);
    }
    main
}

/// Adds a line's words. Its first half-move has this number, counted from White's first as 0.
fn push_line(words: &mut Vec<String>, turns: &[Turn], first: usize) {
    let mut is_interrupted = true;
    for (ply, Turn { san, variations }) in (first..).zip(turns) {
        let number = ply / 2 + 1;
        words.push(match (ply % 2, is_interrupted) {
            (0, _) => format!("{number}. {san}"),
            (_, true) => format!("{number}... {san}"),
            (_, false) => san.clone(),
        });
        for variation in variations {
            words.push("(".into());
            push_line(words, variation, ply);
            words.push(")".into());
        }
        is_interrupted = !variations.is_empty();
    }
}

/// The command that rings the treasures in green, the blocked squares in red and a set end in blue.
fn circles(problem: View) -> Option<String> {
    let mut rings: Vec<(char, Square)> = Vec::new();
    match problem {
        View::Exercise(exercise) => {
            rings
                .extend(squares_of(exercise.turned(exercise.marked())).map(|square| ('G', square)));
        }
        View::Puzzle(puzzle) => {
            rings.extend(puzzle.treasures().iter().map(|&square| ('G', square)));
            rings.extend(puzzle.board().blocked().iter().map(|&square| ('R', square)));
            if let End::At(square) = puzzle.end() {
                rings.push(('B', square));
            }
        }
    }
    let names: Vec<_> = rings.iter().map(|(colour, square)| format!("{colour}{square}")).collect();
    (!names.is_empty()).then(|| format!("[%csl {}]", names.join(",")))
}

/// A tag's value, which must stay on its line and within its quotes.
fn escaped(value: &str) -> String {
    value.replace('\\', r"\\").replace('"', "\\\"").replace(char::is_control, " ")
}

fn wrapped(words: &[String]) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in words {
        match lines.last_mut() {
            // A line that began with a bracket could be taken for a tag.
            Some(line) if line.len() + word.len() < LINE_WIDTH || word.starts_with('[') => {
                *line += &format!(" {word}");
            }
            _ => lines.push(word.clone()),
        }
    }
    lines.join("\n")
}
