//! Reading the moves of an exercise: standard or long algebraic notation, or UCI.

use super::move_words::{
    in_single_marks, man_of, promotion_of, split_last_square, without_capture,
};
use super::movetext::{Dialect, Gap, MovetextError, Turn, Word, read_main_line};
use crate::board::army::Man;
use crate::board::moves::{Sides, Written};
use crate::error::errors;
use crate::message::{Quoted, quoted};
use crate::{Attempt, Exercise, Language, Result};

const LAST_RANK: u32 = 7;

errors! {
    enum NotationError {
        NotAMove { text: Quoted } => Invalid(
            "{text} is not a move",
            "write moves such as Rxe4, e8=Q or b4e4, with the English letters K Q R B N, and small \
             ones for files",
        ),
    }
}

/// The moves in a text. Only a forced exercise has those of both sides.
pub(super) fn read_moves(text: &str, exercise: &Exercise, language: Language) -> Result<Attempt> {
    let dialect = Dialect {
        is_puzzle: false,
        has_castling: exercise.rights().is_some(),
        is_blacks: exercise.is_mirrored(),
        has_replies: exercise.is_forced(),
        language,
    };
    let mut series = Series { dialect, ..Series::default() };
    read_main_line(text, dialect, |word| series.push(word))?;
    let sides = match series.turns[..] {
        [Some(first), Some(second), ..] if first == second && first != Turn::Reply => Sides::Own,
        [Some(_), Some(_), ..] => Sides::Both,
        _ => Sides::Unsaid,
    };
    Ok(Attempt { moves: series.moves, sides })
}

#[derive(Default)]
struct Series {
    dialect: Dialect,
    moves: Vec<Written>,
    /// In a forced exercise, whose turn each move is written as, where the moves are numbered.
    turns: Vec<Option<Turn>>,
    /// Whether an arrow led to the last move's square.
    was_led_to: bool,
}

impl Series {
    fn push(&mut self, word: Word) -> Result<()> {
        let language = self.dialect.language;
        let last = self.moves.last_mut();
        if let Some(promotion) =
            word.text.parse().ok().and_then(|mark| promotion_of(mark, language))
            && let Some(last) = last.filter(|last| awaits_promotion(last, self.dialect))
        {
            last.promotion = Some(promotion);
            return Ok(());
        }
        let refusal = || word.place.refuse(NotationError::NotAMove { text: quoted(word.text) });
        let castling = word.castles.map(Written::castling);
        let mut written =
            castling.or_else(|| read_move(word.text, language)).ok_or_else(refusal)?;
        let goes_on = word.gap == Gap::Arrow && written.man.is_none() && is_landing(&written);
        let origin = self.moves.last().filter(|last| self.was_led_to || is_landing(last));
        let origin = origin.filter(|_| goes_on).map(|last| last.to);
        if let Some(origin) = origin {
            // In "a8 -> c7 -> e6", c7 is both a landing and a start, but a8 is only a start.
            let start = if self.was_led_to { None } else { self.moves.pop() };
            written.man = start.and_then(|start| start.man);
            written = written.starting(origin);
        } else if self.dialect.has_replies {
            self.turns.push(word.alternates.then_some(word.turn));
        } else {
            require_own_turn(&word, self.dialect)?;
        }
        self.was_led_to = origin.is_some();
        self.moves.push(written);
        Ok(())
    }
}

/// In Black's series a move may have a number of its own, as in White's, or follow an ellipsis.
fn require_own_turn(word: &Word, dialect: Dialect) -> Result<()> {
    match (word.turn, dialect.is_blacks) {
        (Turn::White, _) | (Turn::Black, true) => Ok(()),
        (_, true) => Err(word.place.refuse(MovetextError::WhiteMoves { text: quoted(word.text) })),
        (_, false) => Err(word.refuse_as_blacks()),
    }
}

fn is_landing(written: &Written) -> bool {
    written.file.is_none() && written.rank.is_none()
}

fn awaits_promotion(written: &Written, dialect: Dialect) -> bool {
    let is_last_rank = match written.to.rank() {
        0 => dialect.is_blacks || dialect.has_replies,
        rank => rank == LAST_RANK,
    };
    let may_be_pawn = written.man.is_none_or(|man| man == Man::Pawn);
    may_be_pawn && is_last_rank && written.promotion.is_none()
}

pub(super) fn read_move(word: &str, language: Language) -> Option<Written> {
    let word = &*in_single_marks(word, language);
    let lowered = word.to_ascii_lowercase();
    let word = if word.contains(|c: char| c.is_ascii_lowercase()) { word } else { &lowered };
    let promotion = word.chars().next_back().and_then(|mark| promotion_of(mark, language));
    let word = word.strip_suffix(|_| promotion.is_some()).unwrap_or(word);
    let (before, to) = split_last_square(word.trim_end_matches(['=', '/']))?;
    let has_capital_files = word[before.len()..].starts_with(char::is_uppercase);

    let mut rest: Vec<char> = without_capture(before).chars().collect();
    let rank = rest.pop_if(|c| matches!(c, '1'..='8')).map(|c| c as u32 - '1' as u32);
    // A capital that comes first is a piece: the bishop, or one in another language, as in Cxf3.
    let is_first = rest.len() == 1;
    let file = rest.pop_if(|&mut c| match c {
        'a'..='h' => true,
        'A'..='H' => !is_first || has_capital_files && c != 'B',
        _ => false,
    });
    let file = file.map(|c| c.to_ascii_lowercase() as u32 - 'a' as u32);
    let man = match rest[..] {
        [] => None,
        [letter] => Some(man_of(letter, language)?),
        _ => return None,
    };
    let is_readable = match (man, file, rank) {
        // A file alone is a pawn's, which captures on the next one. A small b may be the bishop.
        (None, Some(file), None) => file == 1 || file.abs_diff(to.file()) == 1,
        (None, None, Some(_)) => false,
        _ => true,
    };
    is_readable.then_some(Written { man, file, rank, to, promotion, castles: None })
}
