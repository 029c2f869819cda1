//! Finding the main line of a route: its moves, without numbers, comments or variations.
//!
//! The text is PGN movetext, or a plain list. The two disagree about semicolons, round brackets and
//! stars, so those mean what they do in PGN once a tag or a move's number has been seen.

use super::marks::{is_space, numbered_lines};
use super::move_words::{in_single_marks, is_like_a_move};
use super::tokens::{Numbering, Token, Tokens};
use crate::board::moves::Wing;
use crate::error::errors;
use crate::message::{Quoted, quoted};
use crate::{Error, Language, Result};

errors! {
    pub(super) enum MovetextError {
        StrayNumber { number: u64 } => Invalid(
            "{number} is not a square, or the number of a move that follows it",
            "list the squares by name, such as c7 e6 | say how pairs of numbers count, as in \
             `coords=xy0`",
        ),
        RepeatedNumber { number: u64 } => Invalid(
            "move {number} comes twice, so an earlier semicolon may begin a comment",
            "put comments in braces",
        ),
        Unclosed { bracket: char } => Invalid("this {bracket} is never closed", "close it"),
        Unopened { bracket: char } => Invalid("this {bracket} closes nothing", "remove it"),
        BrokenTag => Invalid("this tag is never closed", r#"write it as [Name "value"]"#),
        UnclearBracket => Invalid(
            "these brackets may hold a variation, or more of the route",
            "number the moves if it is a variation, or else remove the brackets",
        ),
        UnclearSemicolon => Invalid(
            "this semicolon may begin a comment, or come before more moves",
            "put comments in braces, and only spaces between moves",
        ),
        NotInVariation { text: Quoted }
            => Invalid("{text}, in a variation, is not a move", "put comments in braces"),
        AfterResult => Invalid("the text goes on after the result", "give one game"),
        LateTag => Invalid("a tag after the moves begins another game", "give one game"),
        Castling => Invalid(
            "there is no castling here",
            "move one piece at a time | in a chess position, set `orthodox`",
        ),
        WhitePasses => Invalid("White can't pass", "write -- only for Black's turns"),
        WhiteMoves { text: Quoted } => Invalid(
            "{text} shares its number with another move, and White never moves",
            "write -- for White's turns, as in 1... Rd8 2. -- Rd1",
        ),
        BlackMoves { text: Quoted } => Invalid(
            "{text} is written as Black's move, and Black never moves",
            "give each of White's moves its own number, as in 1. Rd1 2. Rd8",
        ),
        NoMoves => Invalid(
            "the text has no moves outside its comments and marks",
            "list them, such as c7 e6, with no braces around them",
        ),
    }
}

/// Where a token begins.
#[derive(Clone, Copy)]
pub(super) struct Place<'a> {
    line: usize,
    before: &'a str,
}

impl<'a> Place<'a> {
    pub(super) fn new(line: usize, before: &'a str) -> Self {
        Self { line, before }
    }

    pub(super) fn refuse(self, error: impl Into<Error>) -> Error {
        error.into().at(self.line, self.before.chars().count() + 1)
    }
}

/// Whose move a word is, to judge by the numbers and null moves before it.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Turn {
    #[default]
    White,
    /// It follows White's word under the same number: the rest of that move, or Black's reply.
    Reply,
    /// It follows an ellipsis.
    Black,
}

/// What stands between a word and the one before it.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Gap {
    #[default]
    Space,
    Comma,
    Arrow,
    NullMove,
}

/// A word of the main line.
#[derive(Clone, Copy)]
pub(super) struct Word<'a> {
    pub(super) text: &'a str,
    pub(super) place: Place<'a>,
    pub(super) turn: Turn,
    /// Whether numbers or null moves have come before it, so that `turn` says something.
    pub(super) alternates: bool,
    pub(super) gap: Gap,
    /// Where the king goes, if the word is `O-O` or `O-O-O`.
    pub(super) castles: Option<Wing>,
}

/// What a text may hold, given its problem.
#[derive(Clone, Copy, Default)]
pub(super) struct Dialect {
    pub(super) is_puzzle: bool,
    pub(super) has_castling: bool,
    /// Whether Black is the side to move, so that White's turns are the empty ones.
    pub(super) is_blacks: bool,
    pub(super) has_replies: bool,
    /// Whose letters stand for the pieces.
    pub(super) language: Language,
}

impl Word<'_> {
    pub(super) fn refuse_as_blacks(&self) -> Error {
        self.place.refuse(MovetextError::BlackMoves { text: quoted(self.text) })
    }
}

/// Gives `visit` each word of the main line. A puzzle's route is less likely to be PGN than an
/// exercise's: a star in a plain list marks a treasure, and a semicolon may stand between spaces.
pub(super) fn read_main_line<'a>(
    text: &'a str,
    dialect: Dialect,
    mut visit: impl FnMut(Word<'a>) -> Result<()>,
) -> Result<()> {
    let mut reader = Reader { dialect, ..Reader::default() };
    let mut in_comment = false;
    for (number, line) in numbered_lines(text) {
        let mut tokens = Tokens::new(line, in_comment);
        while let Some((at, token)) = tokens.next() {
            let place = Place::new(number, &line[..at]);
            reader.read(token, place, &mut tokens)?.map_or(Ok(()), &mut visit)?;
        }
        in_comment = tokens.in_comment;
    }
    match reader.last_comment {
        Some(place) if in_comment => Err(place.refuse(MovetextError::Unclosed { bracket: '{' })),
        _ => reader.finish(text),
    }
}

struct Bracket<'a> {
    sign: char,
    place: Place<'a>,
    /// Whether the text around it had a move before it.
    follows_move: bool,
}

#[derive(Default)]
struct Reader<'a> {
    dialect: Dialect,
    has_tags: bool,
    has_moves: bool,
    is_over: bool,
    /// Whether the sides take turns, as numbers or a null move show.
    alternates: bool,
    semicolons_separate: bool,
    turn: Turn,
    gap: Gap,
    last_number: Option<u64>,
    /// A number that still lacks its move.
    waiting: Option<(u64, Place<'a>)>,
    last_comment: Option<Place<'a>>,
    brackets: Vec<Bracket<'a>>,
    /// How many of those, the innermost, are a variation or inside one.
    skipped: usize,
    /// Whether a move stands directly in the innermost bracket, or outside all if none is open.
    follows_move: bool,
}

impl<'a> Reader<'a> {
    fn is_pgn(&self) -> bool {
        self.has_tags || self.last_number.is_some()
    }

    fn is_like_a_move(&self, word: &str) -> bool {
        is_like_a_move(&in_single_marks(word, self.dialect.language))
    }

    fn read(
        &mut self,
        token: Token<'a>,
        place: Place<'a>,
        rest: &mut Tokens<'a>,
    ) -> Result<Option<Word<'a>>> {
        match token {
            Token::Comment => self.last_comment = Some(place),
            Token::Semicolon if self.begins_comment(place, rest) => rest.skip_line(),
            Token::Close(sign) => self.close(sign, place)?,
            Token::Annotation => {}
            _ if self.is_over => return Err(place.refuse(MovetextError::AfterResult)),
            Token::BrokenTag => return Err(place.refuse(MovetextError::BrokenTag)),
            Token::Tag { .. } if self.has_moves => return Err(place.refuse(MovetextError::LateTag)),
            Token::Tag { .. } => self.has_tags = true,
            Token::Open(sign) => self.open(sign, place, rest)?,
            _ if self.skipped > 0 => self.skip(token, place, rest)?,
            Token::Semicolon => self.separate(place)?,
            Token::Comma if self.gap == Gap::Space => self.gap = Gap::Comma,
            Token::Comma => {}
            Token::Arrow => self.gap = Gap::Arrow,
            Token::Number(number, numbering) => self.number(number, numbering, place)?,
            Token::Ellipsis => self.blacks_turn(),
            Token::NullMove => self.null_move(place)?,
            Token::Castling(wing) if self.dialect.has_castling => {
                let text = if wing == Wing::Kings { "O-O" } else { "O-O-O" };
                return Ok(Some(Word { castles: Some(wing), ..self.word(text, place) }));
            }
            Token::Castling(_) => return Err(place.refuse(MovetextError::Castling)),
            Token::Star if self.dialect.is_puzzle && !self.is_pgn() => {}
            Token::Star | Token::Score => self.is_over = true,
            Token::Word(text) => return Ok(Some(self.word(text, place))),
        }
        Ok(None)
    }

    fn word(&mut self, text: &'a str, place: Place<'a>) -> Word<'a> {
        let word = Word {
            text,
            place,
            turn: self.turn,
            alternates: self.alternates,
            gap: std::mem::take(&mut self.gap),
            castles: None,
        };
        self.turn = if self.alternates { Turn::Reply } else { Turn::White };
        self.waiting = None;
        self.has_moves = true;
        self.follows_move = true;
        word
    }

    fn number(&mut self, number: u64, numbering: Numbering, place: Place<'a>) -> Result<()> {
        self.require_no_waiting_number()?;
        let is_due = match self.last_number {
            Some(last) => last.checked_add(1) == Some(number),
            None => !self.has_moves && (number <= 1 || self.has_tags),
        };
        if numbering == Numbering::Bare && !is_due {
            return Err(place.refuse(MovetextError::StrayNumber { number }));
        }
        let is_repeated = numbering == Numbering::White && self.last_number == Some(number);
        if is_repeated && self.semicolons_separate {
            return Err(place.refuse(MovetextError::RepeatedNumber { number }));
        }
        self.last_number = Some(number);
        self.alternates = true;
        self.gap = Gap::Space;
        self.turn = Turn::White;
        self.waiting = Some((number, place));
        if numbering == Numbering::Black {
            self.blacks_turn();
        }
        Ok(())
    }

    /// Black's turn may be left empty, so its number needs no move.
    fn blacks_turn(&mut self) {
        self.turn = Turn::Black;
        self.waiting = None;
    }

    fn null_move(&mut self, place: Place) -> Result<()> {
        if self.waiting.take().is_some() && !self.dialect.is_blacks {
            return Err(place.refuse(MovetextError::WhitePasses));
        }
        self.alternates = true;
        self.turn = Turn::White;
        self.gap = Gap::NullMove;
        Ok(())
    }

    fn require_no_waiting_number(&self) -> Result<()> {
        let stray = |(number, place): (u64, Place)| {
            Err(place.refuse(MovetextError::StrayNumber { number }))
        };
        self.waiting.map_or(Ok(()), stray)
    }

    /// Whether a semicolon begins a comment, rather than separating moves.
    fn begins_comment(&self, place: Place, rest: &Tokens) -> bool {
        if self.has_tags || self.is_over || self.skipped > 0 {
            return true;
        }
        if self.semicolons_separate {
            return false;
        }
        let is_spaced = place.before.ends_with(is_space);
        if !self.is_pgn() {
            return is_spaced && !rest.rest().contains(|c: char| c.is_ascii_digit());
        }
        let is_prose = |token| matches!(token, Token::Word(word) if !self.is_like_a_move(word));
        let mut tokens = rest.clone().map(|token| token.1);
        match tokens.next() {
            Some(Token::Number(..)) => is_spaced && tokens.any(is_prose),
            Some(first @ Token::Word(_)) => is_spaced || is_prose(first),
            _ => true,
        }
    }

    /// Takes a semicolon as a separator, unless it stands just as a comment in a game does.
    fn separate(&mut self, place: Place) -> Result<()> {
        let is_like_comment = self.is_pgn() && place.before.ends_with(is_space);
        if is_like_comment && !self.dialect.is_puzzle && !self.semicolons_separate {
            return Err(place.refuse(MovetextError::UnclearSemicolon));
        }
        self.semicolons_separate = true;
        self.gap = Gap::Comma;
        Ok(())
    }

    /// A round bracket just after a move opens a variation. Any other wraps a list or a promotion.
    fn open(&mut self, sign: char, place: Place<'a>, rest: &Tokens) -> Result<()> {
        let first_word = match rest.clone().next() {
            Some((_, Token::Word(word))) => Some(word),
            _ => None,
        };
        let is_promotion = first_word.is_some_and(|word| word.chars().count() == 1);
        let stands_apart = matches!(self.gap, Gap::Space | Gap::NullMove) && self.waiting.is_none();
        let is_variation = sign == '(' && self.follows_move && stands_apart && !is_promotion;
        if is_variation && !self.is_pgn() && first_word.is_some_and(|word| !names_piece(word)) {
            return Err(place.refuse(MovetextError::UnclearBracket));
        }
        self.skipped += usize::from(is_variation || self.skipped > 0);
        let follows_move = std::mem::take(&mut self.follows_move);
        self.brackets.push(Bracket { sign, place, follows_move });
        Ok(())
    }

    fn close(&mut self, bracket: char, place: Place) -> Result<()> {
        let open = self.brackets.pop();
        let open = open.filter(|open| matches!((open.sign, bracket), ('(', ')') | ('[', ']')));
        let open = open.ok_or_else(|| place.refuse(MovetextError::Unopened { bracket }))?;
        self.follows_move = open.follows_move;
        self.skipped = self.skipped.saturating_sub(1);
        Ok(())
    }

    /// A variation's moves are not played, but prose and pairs of numbers don't pass for them.
    fn skip(&self, token: Token, place: Place, rest: &Tokens) -> Result<()> {
        match token {
            Token::Word(word) if !self.is_like_a_move(word) && word.chars().count() > 1 => {
                Err(place.refuse(MovetextError::NotInVariation { text: quoted(word) }))
            }
            Token::Number(number, Numbering::Bare) => match rest.clone().next() {
                Some((_, Token::Comma | Token::Number(..) | Token::Close(_))) => {
                    Err(place.refuse(MovetextError::StrayNumber { number }))
                }
                _ => Ok(()),
            },
            _ => Ok(()),
        }
    }

    fn finish(self, text: &str) -> Result<()> {
        self.require_no_waiting_number()?;
        if let Some(open) = self.brackets.last() {
            return Err(open.place.refuse(MovetextError::Unclosed { bracket: open.sign }));
        }
        let is_empty_list = || text.chars().all(|c| is_space(c) || "[]()*\"'".contains(c));
        if self.has_moves || self.has_tags || is_empty_list() {
            return Ok(());
        }
        Err(MovetextError::NoMoves.into())
    }
}

/// Whether a move begins with a piece, as `Nc7` does and `C7` doesn't.
fn names_piece(word: &str) -> bool {
    let mut chars = word.chars();
    let is_piece = chars.next().is_some_and(|c| !c.is_ascii_lowercase());
    is_piece && chars.next().is_some_and(|c| !c.is_ascii_digit())
}
