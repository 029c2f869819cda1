//! Cutting a stream of lines into entries: one for each game in PGN, and one for each other line.

use super::fen;
use super::lichess::is_frame;
use super::link::is_link;
use super::marks::{is_blank, is_fence, is_space, numbered_lines, opens_with_key};
use super::tokens::{Numbering, Token, Tokens, is_remark, opens_with_tag};

/// Finds the entries of a batch, line by line, for [`read_entry`](crate::format::read_entry). It
/// keeps no more than one game, and gives each entry as soon as it is whole.
///
/// Between games it skips blank lines, Markdown's fences, lines that begin with `%` or `;`, and the
/// header and empty rows of a table of Lichess's puzzles.
///
/// ```
/// let mut splitter = exchequer::format::Splitter::default();
/// let mut starts = Vec::new();
/// let lines = [r#"[FEN "8/8/8/8/8/8/p7/R7"]"#, "", "1. Rxa2 *", r#"{"treasures": ["e6"]}"#];
/// for (number, line) in (1..).zip(lines) {
///     splitter.push(number, line, |start, _entry| starts.push(start));
/// }
/// splitter.finish(|start, _entry| starts.push(start));
/// assert_eq!(starts, [1, 4]);
/// ```
#[derive(Debug, Default)]
pub struct Splitter {
    game: Option<Game>,
}

/// A game whose end has not been seen.
#[derive(Debug, Default)]
struct Game {
    first_line: usize,
    text: String,
    has_event: bool,
    has_fen: bool,
    has_moves: bool,
    has_result: bool,
    in_comment: bool,
    open_variations: usize,
}

impl Splitter {
    /// Takes the line of this number, without its ending. `emit` is given each entry that is now
    /// whole, with the number of its first line.
    #[inline]
    pub fn push(&mut self, number: usize, line: &str, mut emit: impl FnMut(usize, &str)) {
        if self.game.is_none() && line.starts_with('{') {
            emit(number, line);
        } else {
            self.push_other(number, line, &mut emit);
        }
    }

    /// Gives `emit` the game that is still open, if there is one.
    pub fn finish(&mut self, mut emit: impl FnMut(usize, &str)) {
        if let Some(game) = self.game.take() {
            emit(game.first_line, &game.text);
        }
    }

    /// How many bytes of an open game it holds, for a caller that limits them.
    pub fn held(&self) -> usize {
        self.game.as_ref().map_or(0, |game| game.text.len())
    }

    fn push_other(&mut self, number: usize, line: &str, emit: &mut dyn FnMut(usize, &str)) {
        if self.game.as_ref().is_some_and(|game| game.is_cut_off_by(line)) {
            self.finish(&mut *emit);
        }
        if self.game.is_some() || is_game(line) {
            self.push_pgn(number, line, emit);
        } else if !is_blank(line) && !is_fence(line) && !is_remark(line) && !is_frame(line) {
            emit(number, line);
        }
    }

    fn push_pgn(&mut self, number: usize, line: &str, emit: &mut dyn FnMut(usize, &str)) {
        let new_game = || Game { first_line: number, ..Game::default() };
        let game = self.game.get_or_insert_with(new_game);
        let mut tokens = Tokens::new(line, game.in_comment);
        let mut start = 0;
        while let Some((at, token)) = tokens.next() {
            if game.ends_before(token) {
                game.text += &line[start..at];
                emit(game.first_line, &game.text);
                *game = new_game();
                start = at;
            }
            match token {
                Token::Semicolon => tokens.skip_line(),
                _ => game.note(token),
            }
        }
        game.in_comment = tokens.in_comment;
        game.text += &line[start..];
        game.text.push('\n');
        if game.has_result && !game.in_comment {
            self.finish(emit);
        }
    }
}

impl Game {
    /// Whether a line is surely another entry, though this game has had no result.
    fn is_cut_off_by(&self, line: &str) -> bool {
        if self.in_comment {
            // A brace that is never closed must not cost the games after it.
            return opens_with_tag(line) && self.text.ends_with("\n\n");
        }
        let body = line.trim_start_matches(is_space);
        let may_be_comment = is_remark(line) || body.contains(['{', ';']) && !opens_like_fen(body);
        let is_entry = || is_link(body) || fen::on_line(body).is_some();
        opens_with_key(body) || !is_game(line) && !may_be_comment && is_entry()
    }

    fn ends_before(&self, token: Token) -> bool {
        match token {
            Token::Tag { name, .. } => {
                let repeats = |tag: &str, has_it: bool| has_it && name.eq_ignore_ascii_case(tag);
                self.has_moves || repeats("Event", self.has_event) || repeats("FEN", self.has_fen)
            }
            Token::BrokenTag => self.has_moves,
            Token::Comment | Token::Semicolon | Token::Annotation => false,
            _ => self.has_result,
        }
    }

    fn note(&mut self, token: Token) {
        match token {
            Token::Tag { name, .. } => {
                self.has_event |= name.eq_ignore_ascii_case("Event");
                self.has_fen |= name.eq_ignore_ascii_case("FEN");
            }
            Token::Open('(') => self.open_variations += 1,
            Token::Close(')') => self.open_variations = self.open_variations.saturating_sub(1),
            Token::Score | Token::Star => {
                self.has_moves = true;
                self.has_result |= self.open_variations == 0;
            }
            Token::Number(..) | Token::Word(_) => self.has_moves = true,
            _ => {}
        }
    }
}

/// Whether the first word has a FEN's slashes, which no move or comment begins with.
fn opens_like_fen(line: &str) -> bool {
    let word = line.split([' ', '{', ';']).next().unwrap_or_default();
    word.matches('/').count() >= 4
}

/// Whether a text begins as a game does: with a tag, or with its first move.
pub(super) fn is_game(text: &str) -> bool {
    let body = text.trim_start_matches(is_space);
    let opens_with_move = || {
        let mut tokens = Tokens::new(body, false).map(|token| token.1);
        tokens.next() == Some(Token::Number(1, Numbering::White))
            && matches!(tokens.next(), Some(Token::Word(word)) if !word.contains(['/', ':', '.']))
    };
    opens_with_tag(body) || body.starts_with("1.") && opens_with_move() && !is_numbered_entry(body)
}

/// Whether a line is a position or a link in a numbered list.
fn is_numbered_entry(text: &str) -> bool {
    let line = text.split(['{', '\n']).next().unwrap_or_default();
    is_link(line) || fen::on_line(line).is_some()
}

/// Gives `emit` each entry of a whole text.
pub(super) fn for_each_entry(text: &str, mut emit: impl FnMut(usize, &str)) {
    let mut splitter = Splitter::default();
    numbered_lines(text).for_each(|(number, line)| splitter.push(number, line, &mut emit));
    splitter.finish(emit);
}
