//! The tokens of PGN (sections 5 to 8 of its standard), and of the looser ways to write a route.

use super::marks::is_space;
use crate::board::moves::Wing;

/// The signs that may stand between the two squares of a move.
const ARROWS: [char; 7] = ['-', '=', '>', '→', '⇒', '–', '—'];
const DASHES: [char; 3] = ['-', '–', '—'];
const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];
/// Signs that judge a move or a position.
const GLYPHS: &str = "+#!?†‡‼⁇⁉⁈±∓⩲⩱∞□";
/// Judgements that are written with a slash.
const SLASHED_GLYPHS: [&str; 4] = ["+/-", "-/+", "+/=", "=/+"];
const RESULTS: [&str; 4] = ["1-0", "0-1", "1/2-1/2", "½-½"];
const LONG_CASTLINGS: [&str; 3] = ["o-o-o", "0-0-0", "ooo"];
const SHORT_CASTLINGS: [&str; 3] = ["o-o", "0-0", "oo"];
const NULL_MOVES: [&str; 3] = ["z0", "0000", "@@@@"];
const EN_PASSANT: [&str; 4] = ["e.p.", "e. p.", "e.p", "ep"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    /// `[Name "value"]`, with the escapes still in the value.
    Tag {
        name: &'a str,
        value: &'a str,
    },
    /// A tag that its line doesn't close.
    BrokenTag,
    /// A comment in braces, or as much of it as is on the line where it begins.
    Comment,
    /// A comment to the end of the line, or a separator in a list.
    Semicolon,
    Comma,
    Open(char),
    Close(char),
    Number(u64, Numbering),
    /// The dots that stand before a move of Black's.
    Ellipsis,
    Arrow,
    NullMove,
    Castling(Wing),
    /// A result other than `*`.
    Score,
    /// The result of an unfinished game, or the mark of a treasure.
    Star,
    /// `$1`, `!?`, `+`, `e.p.` and the like.
    Annotation,
    Word(&'a str),
}

/// How a number is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Numbering {
    /// `1`, which may or may not number a move.
    Bare,
    /// `1.`, `1)` or `(1)`.
    White,
    /// `1...`
    Black,
}

/// The tokens of one line, each with the byte at which it starts.
#[derive(Clone)]
pub(super) struct Tokens<'a> {
    line: &'a str,
    rest: &'a str,
    /// Whether a brace is open, from this line or an earlier one.
    pub(super) in_comment: bool,
}

impl<'a> Tokens<'a> {
    pub(super) fn new(line: &'a str, in_comment: bool) -> Self {
        let mut tokens = Self { line, rest: line, in_comment };
        let body = line.trim_start_matches(is_space);
        let is_bullet = body.starts_with("- ");
        if in_comment {
            tokens.rest = tokens.after_comment(line);
        } else if is_remark(line) {
            tokens.skip_line();
        } else if is_bullet {
            tokens.rest = &body[1..];
        }
        tokens
    }

    pub(super) fn skip_line(&mut self) {
        self.rest = "";
    }

    /// The part of the line that is still to be read.
    pub(super) fn rest(&self) -> &'a str {
        self.rest
    }

    fn after_comment(&mut self, text: &'a str) -> &'a str {
        let parts = text.split_once('}');
        self.in_comment = parts.is_none();
        parts.map_or("", |parts| parts.1)
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = (usize, Token<'a>);

    fn next(&mut self) -> Option<Self::Item> {
        let text = self.rest.trim_start_matches(|c| is_space(c) || QUOTES.contains(&c));
        let mut chars = text.chars();
        let first = chars.next()?;
        let after = chars.as_str();
        let (token, rest) = match first {
            '{' => (Token::Comment, self.after_comment(after)),
            ';' => (Token::Semicolon, after),
            ',' => (Token::Comma, after),
            '(' | '[' => {
                tag(text).or_else(|| label(first, after)).unwrap_or((Token::Open(first), after))
            }
            ')' | ']' | '}' => (Token::Close(first), after),
            _ => fixed(text)
                .or_else(|| number(text))
                .or_else(|| signs(text))
                .unwrap_or_else(|| word(text)),
        };
        self.rest = rest;
        Some((self.line.len() - text.len(), token))
    }
}

/// Whether a whole line is a comment, or an escape for some other program.
pub(super) fn is_remark(line: &str) -> bool {
    line.trim_start_matches(is_space).starts_with(['%', ';'])
}

/// Whether a line begins with a tag, sound or not.
pub(super) fn opens_with_tag(line: &str) -> bool {
    tag_name(line.trim_start_matches(is_space)).is_some()
}

/// The name of a tag, its opening quote, and what follows that.
fn tag_name(text: &str) -> Option<(&str, char, &str)> {
    let text = text.strip_prefix('[')?.trim_start_matches(is_space);
    let rest = text.trim_start_matches(|c: char| c.is_alphanumeric() || "_+#=:-".contains(c));
    let name = &text[..text.len() - rest.len()];
    let mut chars = rest.trim_start_matches(is_space).chars();
    let quote = chars.next().filter(|quote| QUOTES.contains(quote))?;
    name.starts_with(char::is_alphabetic).then_some((name, quote, chars.as_str()))
}

/// Many programs escape nothing, so a value ends only at a quote that has the bracket after it. A
/// backslash before that quote is taken as text if no later one will do.
fn tag(text: &str) -> Option<(Token<'_>, &str)> {
    let (name, opening, body) = tag_name(text)?;
    let mut found = (Token::BrokenTag, "");
    let mut is_escaped = false;
    for (at, c) in body.char_indices() {
        let is_quote = if opening == '"' { c == '"' } else { QUOTES.contains(&c) };
        let after = &body[at + c.len_utf8()..];
        if is_quote && let Some(rest) = after.trim_start_matches(is_space).strip_prefix(']') {
            found = (Token::Tag { name, value: &body[..at] }, rest);
            if !is_escaped {
                break;
            }
        }
        is_escaped = c == '\\' && !is_escaped;
    }
    Some(found)
}

/// A number alone in brackets, after the opening one.
fn label(opening: char, text: &str) -> Option<(Token<'_>, &str)> {
    let (number, rest) = digits(text)?;
    let rest = rest.strip_prefix(if opening == '(' { ')' } else { ']' })?;
    Some((Token::Number(number, Numbering::White), rest))
}

fn digits(text: &str) -> Option<(u64, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let digits = &text[..text.len() - rest.len()];
    (!digits.is_empty()).then(|| (digits.parse().unwrap_or(u64::MAX), rest))
}

/// The tokens that have a few set spellings.
fn fixed(text: &str) -> Option<(Token<'_>, &str)> {
    let kinds: [(Token, &[&str]); 6] = [
        (Token::Score, &RESULTS),
        (Token::Castling(Wing::Queens), &LONG_CASTLINGS),
        (Token::Castling(Wing::Kings), &SHORT_CASTLINGS),
        (Token::NullMove, &NULL_MOVES),
        (Token::Annotation, &EN_PASSANT),
        (Token::Annotation, &SLASHED_GLYPHS),
    ];
    kinds.into_iter().find_map(|(token, spellings)| {
        Some((token, spellings.iter().find_map(|spelling| after_spelling(text, spelling))?))
    })
}

/// What follows a whole word, which may be in either case and have any kind of dash.
fn after_spelling<'a>(text: &'a str, spelling: &str) -> Option<&'a str> {
    let plain = |c: char| if DASHES.contains(&c) { '-' } else { c.to_ascii_lowercase() };
    let mut chars = text.chars();
    let matches = spelling.chars().all(|wanted| chars.next().map(plain) == Some(wanted));
    Some(chars.as_str()).filter(|rest| matches && !rest.starts_with(char::is_alphanumeric))
}

fn number(text: &str) -> Option<(Token<'_>, &str)> {
    let (number, after) = digits(text)?;
    let rest = after.trim_start_matches(['.', '…']);
    let (numbering, rest) = match &after[..after.len() - rest.len()] {
        "" if rest.starts_with(')') => (Numbering::White, &rest[1..]),
        "" if rest.starts_with(char::is_alphabetic) => return None,
        "" => (Numbering::Bare, rest),
        "." => (Numbering::White, rest.strip_prefix(')').unwrap_or(rest)),
        _ => (Numbering::Black, rest),
    };
    Some((Token::Number(number, numbering), rest))
}

/// A numeric annotation glyph, or a run of signs of one kind.
fn signs(text: &str) -> Option<(Token<'_>, &str)> {
    if let Some((_, rest)) = text.strip_prefix('$').and_then(digits) {
        return Some((Token::Annotation, rest));
    }
    let run = |is_sign: fn(char) -> bool| {
        let rest = text.trim_start_matches(is_sign);
        (rest.len() < text.len()).then(|| (&text[..text.len() - rest.len()], rest))
    };
    if let Some((arrow, rest)) = run(|c| ARROWS.contains(&c)) {
        return Some((if arrow == "--" { Token::NullMove } else { Token::Arrow }, rest));
    }
    if let Some((dots, rest)) = run(|c| matches!(c, '.' | '…')) {
        return Some((if dots == "." { Token::Annotation } else { Token::Ellipsis }, rest));
    }
    if let Some((_, rest)) = run(|c| GLYPHS.contains(c) || c == '★') {
        return Some((Token::Annotation, rest));
    }
    text.strip_prefix('*').map(|rest| (Token::Star, rest))
}

/// A word, without the marks that cling to its end.
fn word(text: &str) -> (Token<'_>, &str) {
    let ends_word = |c: char| {
        let is_sign = ARROWS.contains(&c) || QUOTES.contains(&c) || GLYPHS.contains(c);
        !c.is_ascii_alphanumeric() && (is_sign || is_space(c) || ",;()[]{}$".contains(c))
    };
    let mut end = text.char_indices().skip(1).find(|c| ends_word(c.1)).map_or(text.len(), |c| c.0);
    // An equals sign is part of a promotion, unless a square follows it.
    let mut after = text[end..].chars();
    if let (Some('='), Some(man)) = (after.next(), after.next())
        && !ends_word(man)
        && !after.as_str().starts_with(char::is_alphanumeric)
    {
        end += 1 + man.len_utf8();
    }
    let (word, rest) = text.split_at(end);
    let word = word.trim_end_matches(['*', '★', '.']);
    let before_suffix = ["e.p", "ep"].into_iter().find_map(|suffix| word.strip_suffix(suffix));
    let capture = before_suffix.filter(|word| word.ends_with(['3', '6']));
    (Token::Word(capture.unwrap_or(word)), rest)
}
