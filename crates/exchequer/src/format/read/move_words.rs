//! The parts of a written move, in a puzzle or an exercise.

use std::borrow::Cow;

use crate::board::army::Man;
use crate::{Language, Letters, Square};

/// The man that a language's letter or a chess symbol stands for.
pub(super) fn man_of(symbol: char, language: Language) -> Option<Man> {
    let english = match (language, symbol) {
        // Problemists write S for the knight.
        (Language::English, 'S' | 's') => 'N',
        (_, '♔'..='♟') => symbol,
        // These Latin letters look just like the Russian ones.
        (Language::Russian, 'K') => 'N',
        (Language::Russian, 'C') => 'B',
        _ => Letters::Of(language).in_english(symbol)?,
    };
    Man::from_symbol(english)
}

/// The same for what a pawn becomes. UCI has small English letters in every language, and its `r` is
/// never the king of Spanish or French.
pub(super) fn promotion_of(symbol: char, language: Language) -> Option<Man> {
    let is_uci = "qrbn".contains(symbol);
    let man = man_of(symbol, if is_uci { Language::English } else { language })?;
    (language == Language::English || man != Man::King).then_some(man)
}

/// A word with one mark for each piece, and Latin letters for files. The Russian king has two letters,
/// and a Russian keyboard has its own а, с, е and х.
pub(super) fn in_single_marks(word: &str, language: Language) -> Cow<'_, str> {
    if language != Language::Russian {
        return word.into();
    }
    let latin = |mark| match mark {
        'а' => 'a',
        'с' => 'c',
        'е' => 'e',
        'х' => 'x',
        _ => mark,
    };
    let after_king =
        word.strip_prefix(['К', 'к', 'K']).and_then(|rest| rest.strip_prefix(['р', 'Р', 'p']));
    let king = after_king.map(|_| '♔');
    king.into_iter().chain(after_king.unwrap_or(word).chars().map(latin)).collect()
}

/// What comes before a move's last square, without the sign of a capture.
pub(super) fn without_capture(text: &str) -> &str {
    text.strip_suffix(['x', 'X', '×', ':', '*']).unwrap_or(text)
}

/// What comes before a final square whose file is one letter, and that square.
pub(super) fn split_last_square(word: &str) -> Option<(&str, Square)> {
    let letter = word.trim_end_matches(|c: char| c.is_ascii_digit()).len().checked_sub(1)?;
    let (rest, name) = word.split_at_checked(letter)?;
    Some((rest, Square::from_name(name.as_bytes())?))
}

/// Whether a word ends as a move does in any language: with a square, and perhaps a promotion.
pub(super) fn is_like_a_move(word: &str) -> bool {
    let unpromoted = word.strip_suffix(|c: char| !c.is_ascii_digit()).unwrap_or(word);
    split_last_square(unpromoted.trim_end_matches(['=', '/'])).is_some()
}
