//! Reading a route, however its moves are written.

use std::borrow::Cow;

use super::json::MovesOnly;
use super::marks::{is_punctuation, is_space, numbered_lines, opens_with_key};
use super::move_words::{in_single_marks, man_of, split_last_square, without_capture};
use super::movetext::{Dialect, Gap, Turn, read_main_line};
use super::notation::read_moves;
use super::object::read_object;
use super::tokens::opens_with_tag;
use crate::board::army::Man;
use crate::board::problem::View;
use crate::error::errors;
use crate::message::{Quoted, quoted};
use crate::{Attempt, Error, Language, Naming, Piece, Puzzle, Result, Solvable, Square};

errors! {
    enum RouteError {
        NoMovesInJson
            => Invalid(r#"the JSON has no "route" or "uci""#, "give an answer that has one"),
        MovesLeftOut => Invalid("this answer leaves out its moves", "give the answer as JSON"),
        NotAMove { text: Quoted } => Invalid(
            "{text} is not a move",
            "write the squares that the piece lands on, such as c7 e6, or 1. Nc7 2. Nxe6",
        ),
        NoStart { text: Quoted } => Invalid(
            "the start is free, and {text} doesn't say where the piece comes from",
            "begin with the start's square, as in a3 b5 d4, or 1. Na3b5 2. Nd4",
        ),
        OtherPiece { text: Quoted, named: Piece, piece: Piece } => Invalid(
            "{text} moves a {named}, but the piece is a {piece}",
            "correct the letter | set `piece={named}`",
        ),
    }
}

/// Reads a route: `a8 c7 e6*`, `a8, c7`, `a8->c7`, `a8c7 c7e6`, our own text or JSON, or the main
/// line of PGN movetext such as `1. Nc7 {best} (1. Nb6) 2. Nxe6`. Piece letters and `x` are read only
/// on boards of up to 26 files, where they can't be part of a square's name.
///
/// # Errors
/// At the first word that is no move, a number with no move, a move of Black's, a bracket with no
/// partner, or text after the result. Whether the moves are legal is for [`check`](crate::check).
pub fn read_route(text: &str, problem: &impl Solvable) -> Result<Attempt> {
    Naming::default().read_route(text, problem)
}

impl Naming {
    /// As [`read_route`], where squares may be pairs.
    ///
    /// # Errors
    /// As for that, or for [`square`](Self::square).
    pub fn read_route(self, text: &str, problem: &impl Solvable) -> Result<Attempt> {
        self.read_route_in(text, problem, Language::English)
    }

    /// The same with a language's letters for the pieces, so that `Rd1` is the king's move in
    /// Spanish. A text that can't be read so, but can in English, is English throughout; and so, if
    /// they can be, are our own output and PGN with tags.
    ///
    /// # Errors
    /// As for [`read_route`](Self::read_route).
    pub fn read_route_in(
        self,
        text: &str,
        problem: &impl Solvable,
        language: Language,
    ) -> Result<Attempt> {
        let listed = listed_moves(text)?;
        let is_from_program = listed != text || text.lines().any(opens_with_tag);
        // The Russian knight may be typed as a Latin K, which in a Latin text is rather the king.
        let seems_english = is_from_program || language == Language::Russian && text.is_ascii();
        let named = self.named(&listed)?;
        let read = |language| read_listed(&named, problem.view(), language);
        match language {
            Language::English => read(language),
            _ if seems_english => read(Language::English).or_else(|_| read(language)),
            _ => read(language).or_else(|error| read(Language::English).map_err(|_| error)),
        }
    }

    /// A text with names in place of its pairs.
    fn named(self, listed: &str) -> Result<Cow<'_, str>> {
        if !self.uses_pairs() {
            return Ok(listed.into());
        }
        let mut named = String::new();
        for (number, line) in numbered_lines(listed) {
            named += &self.with_names(line).map_err(|error| error.on_line(number))?;
            named.push('\n');
        }
        Ok(named.into())
    }
}

/// The part of our own text or JSON that lists the moves; or any other text, whole.
fn listed_moves(text: &str) -> Result<Cow<'_, str>> {
    if opens_with_key(text.trim_start_matches(is_punctuation)) {
        let mut answer = MovesOnly::default();
        read_object(text, &mut answer)?;
        let list = answer.0.filter(|list| !list.contains('{'));
        return Ok(list.ok_or(RouteError::NoMovesInJson)?.into());
    }
    let Some((summary, _)) = numbered_lines(text).find(|line| is_summary(line.1)) else {
        return Ok(text.into());
    };
    // Other lines are left empty, which keeps the numbers of these.
    let mut listed = String::new();
    for (number, line) in numbered_lines(text) {
        if number > summary && line.contains("too long to list") {
            return Err(RouteError::MovesLeftOut.into());
        }
        // The variations of a forced exercise follow.
        if line.starts_with("The only key is ") || line.starts_with("The exercise is cooked: ") {
            break;
        }
        if lists_moves(line) || number > summary && !is_count_or_order(line) {
            listed += line;
        }
        listed.push('\n');
    }
    Ok(listed.into())
}

/// Whether a line is the summary of a route, which marks a text as our own.
fn is_summary(line: &str) -> bool {
    let Some((length, proof)) = line.split_once(", ") else { return false };
    let is_length = length.split_whitespace().count() == 2 && !length.contains(['{', '"', ';']);
    is_length && (proof.starts_with("proven shortest") || proof.starts_with("not proven:"))
}

/// Whether a line of our own text has moves on it.
fn lists_moves(line: &str) -> bool {
    let is_numbered = line.split_whitespace().next().is_some_and(|word| word.ends_with('.'));
    (line.contains("->") || is_numbered) && !line.starts_with("Title: ")
}

/// Whether a line is one that our own text has between the summary and the moves.
fn is_count_or_order(line: &str) -> bool {
    let line = line.trim_matches(is_space);
    let openings = ["Not counted: ", "Order: ", "=> ", "```"];
    line.ends_with(" of that length") || openings.iter().any(|opening| line.starts_with(opening))
}

fn read_listed(text: &str, problem: View, language: Language) -> Result<Attempt> {
    match problem {
        View::Puzzle(puzzle) => read_landings(text, puzzle, language).map(Attempt::from_iter),
        View::Exercise(exercise) => read_moves(text, exercise, language),
    }
}

/// The squares of a puzzle's route.
fn read_landings(text: &str, puzzle: &Puzzle, language: Language) -> Result<Vec<Square>> {
    let mut route: Vec<Square> = Vec::new();
    let mut last: Option<Step> = None;
    let dialect = Dialect { is_puzzle: true, language, ..Dialect::default() };
    read_main_line(text, dialect, |word| {
        let step =
            read_step(word.text, puzzle, language).map_err(|error| word.place.refuse(error))?;
        if puzzle.has_free_start() && route.is_empty() && step.names_piece && step.from.is_none() {
            return Err(word.place.refuse(RouteError::NoStart { text: quoted(word.text) }));
        }
        let is_led_to = matches!(word.gap, Gap::Arrow | Gap::NullMove);
        // Plain squares may share a number, but in chess notation the second move is Black's.
        let is_chess = step.names_piece || last.is_some_and(|last| last.names_piece);
        if word.turn == Turn::Black || word.turn == Turn::Reply && is_chess && !is_led_to {
            return Err(word.refuse_as_blacks());
        }
        // A move written as "from -> to" repeats the square that the last one ended on.
        if is_led_to && matches!(route[..], [.., ended, from] if ended == from) {
            route.truncate(route.len() - usize::from(last.is_some_and(|last| last.from.is_none())));
        }
        route.extend(step.from.filter(|from| route.last() != Some(from)));
        route.push(step.to);
        last = Some(step);
        Ok(())
    })?;
    Ok(route)
}

/// One word of a puzzle's route.
#[derive(Clone, Copy)]
struct Step {
    names_piece: bool,
    from: Option<Square>,
    to: Square,
}

fn read_step(word: &str, puzzle: &Puzzle, language: Language) -> Result<Step> {
    let refusal = || Error::from(RouteError::NotAMove { text: quoted(word) });
    if puzzle.board().files() > 26 {
        let to = word.parse().map_err(|_| refusal())?;
        return Ok(Step { names_piece: false, from: None, to });
    }

    let marks = in_single_marks(word, language);
    let (rest, to) = split_last_square(&marks).ok_or_else(refusal)?;
    let rest = without_capture(rest);
    let (letter, from) =
        split_last_square(rest).map_or((rest, None), |(rest, from)| (rest, Some(from)));
    if !letter.is_empty() {
        let man = letter.parse().ok().and_then(|mark| man_of(mark, language));
        let named = man.and_then(Man::piece).ok_or_else(refusal)?;
        let piece = puzzle.piece();
        if named != piece && piece.letter().is_some() {
            return Err(RouteError::OtherPiece { text: quoted(word), named, piece }.into());
        }
    }
    Ok(Step { names_piece: !letter.is_empty(), from, to })
}
