//! Finding a FEN on a line, as chess programs and sites give it out.

use super::epd;
use super::marks::{is_invisible, is_punctuation, is_sentence_mark, percent_decoded};
use crate::error::errors;
use crate::message::{Quoted, messages, quoted};
use crate::{Message, Position, Result, Rights};

/// How far to look for a FEN's first slash, with room for a damaged rank.
const MAX_RANK: usize = 20;
/// What stands before a FEN in a web address.
const ADDRESS_MARKS: [&str; 6] =
    ["?fen=", "&fen=", "/editor/", "/analysis/", "/standard/", "/fromposition/"];
/// The variants, in small letters alone, whose men move and capture as in chess.
const ORTHODOX_VARIANTS: [&str; 7] =
    ["", "standard", "chess", "normal", "fromposition", "chess960", "fischerandom"];
/// The other variants that a Lichess address may name.
const OTHER_VARIANTS: [&str; 7] =
    ["antichess", "atomic", "crazyhouse", "horde", "kingofthehill", "racingkings", "threecheck"];

errors! {
    enum FenError {
        TwoAddresses => Invalid("the line has two positions", "give one to a line"),
    }
}

messages! {
    enum FenWarning {
        ShuffledCastling => "ignoring the FEN's castling rights of Chess960",
        Variant { name: Quoted } => "ignoring the variant {name}: the rules are those of chess",
    }
}

/// A position, and what came with it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(in crate::format) struct Record {
    pub(in crate::format) position: Position,
    pub(in crate::format) rights: Rights,
    /// The name that EPD gave it.
    pub(in crate::format) id: Option<String>,
    /// What the text says that has no effect.
    pub(in crate::format) warnings: Vec<Message>,
}

impl Record {
    /// Reads a FEN and nothing else.
    pub(super) fn from_fen(fen: &str) -> Result<Self> {
        let position = fen.parse()?;
        let later = fen.trim_start().split_once(char::is_whitespace).unwrap_or_default().1;
        // In Chess960 a right names the rook's file.
        let castling = later.split_whitespace().nth(1).unwrap_or_default();
        let is_shuffled =
            castling.contains(|c: char| ('b'..='g').contains(&c.to_ascii_lowercase()));
        let warnings = Vec::from_iter(is_shuffled.then(|| FenWarning::ShuffledCastling.into()));
        Ok(Self { position, rights: later.parse()?, id: None, warnings })
    }

    /// Reads a FEN or a record of EPD, perhaps in quotes or at the end of a sentence.
    fn from_epd(text: &str) -> Result<Self> {
        let (fen, operations) = epd::split(text);
        let fen = fen.trim_end_matches(|c| is_wrapping(c) || is_sentence_mark(c));
        let record = Self::from_fen(&fen.replace('_', " "))?;
        let operations = operations.trim_end_matches(|c| is_wrapping(c) && c != '"');
        Ok(Self { id: epd::read_id(operations)?, ..record })
    }

    pub(super) fn in_variant(mut self, name: &str) -> Self {
        let plain = name.to_ascii_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
        if !ORTHODOX_VARIANTS.contains(&&*plain) {
            self.warnings.push(FenWarning::Variant { name: quoted(name) }.into());
        }
        self
    }
}

/// The position on a line that has something meant as a FEN.
pub(super) fn on_line(line: &str) -> Option<Result<Record>> {
    if line.bytes().filter(|byte| b"/%".contains(byte)).count() < 4 {
        return None;
    }
    let line: String = line.chars().filter(|&c| !is_invisible(c)).collect();
    let bare = line.trim_start_matches(is_wrapping);
    if opens_with_board(bare) {
        return Some(Record::from_epd(bare));
    }
    if let Some(address) = after_address_mark(&line) {
        return Some(in_address(&line, address));
    }
    after_label(&line).map(Record::from_epd)
}

fn is_wrapping(c: char) -> bool {
    is_punctuation(c) || c == '`'
}

/// Whether the first word is meant as a FEN's first field. Dates and addresses have slashes too.
fn opens_with_board(text: &str) -> bool {
    let word = text.split(|c: char| c.is_whitespace() || c == '_').next().unwrap_or_default();
    let board = word.trim_end_matches(|c| is_wrapping(c) || is_sentence_mark(c));
    let slashes = board.matches('/').count();
    let is_plain = board.chars().all(|c| c == '/' || c.is_alphanumeric());
    slashes >= 4 && is_plain || slashes == 7 && !board.contains([':', '.'])
}

/// What follows the word FEN, if its first word has ranks.
fn after_label(line: &str) -> Option<&str> {
    let lower = line.to_ascii_lowercase();
    let mut labels = lower.match_indices("fen").map(|label| label.0);
    labels.find_map(|at| {
        let after = &line[at + "fen".len()..];
        let fen = after.trim_start_matches(|c| is_wrapping(c) || c == ':');
        let is_word = !line[..at].ends_with(char::is_alphanumeric) && fen.len() < after.len();
        // A quote just after it makes it a key in some JSON, whose other keys would be lost.
        let is_key = after.starts_with(['"', '\'']);
        let has_ranks = || fen.chars().take(MAX_RANK).take_while(|&c| c != ' ').any(|c| c == '/');
        (is_word && !is_key && has_ranks()).then_some(fen)
    })
}

/// The part of a web address that holds a FEN, perhaps after a variant, and the rest of the line.
fn after_address_mark(line: &str) -> Option<&str> {
    let lower = line.to_ascii_lowercase();
    ADDRESS_MARKS.into_iter().find_map(|mark| {
        let rest = &line[lower.find(mark)? + mark.len()..];
        let word = rest.split_whitespace().next()?;
        let has_ranks = word.bytes().filter(|byte| b"/%".contains(byte)).count() >= 4;
        (has_ranks || mark.ends_with('=')).then_some(rest)
    })
}

fn in_address(line: &str, address: &str) -> Result<Record> {
    let is_variant = |name: &str| {
        let mut variants = ORTHODOX_VARIANTS.iter().chain(&OTHER_VARIANTS);
        variants.any(|variant| variant.eq_ignore_ascii_case(name))
    };
    let in_path = address.split_once('/').filter(|parts| is_variant(parts.0));
    let in_query = line.split(['?', '&', '#', ' ']).find_map(|pair| pair.strip_prefix("variant="));
    let (variant, address) = in_path.unwrap_or((in_query.unwrap_or_default(), address));

    let (word, later) = address.split_once(char::is_whitespace).unwrap_or((address, ""));
    if after_address_mark(later).is_some() {
        return Err(FenError::TwoAddresses.into());
    }
    // A space ends the address, unless the FEN's later fields are set apart by spaces.
    let has_loose_fields = matches!(later.split_whitespace().next(), Some("w" | "b"));
    let address = if has_loose_fields { address } else { word };
    let fen = address.split(['?', '&', '#', ')', '>', '"']).next().unwrap_or_default();
    // Crazyhouse adds its empty pockets, and three-check its count of no checks.
    let fen = fen.replace("[]", "").replace("%5B%5D", "");
    let fen = fen.trim_end_matches(|c| is_wrapping(c) || is_sentence_mark(c));
    let fen = fen.strip_suffix("_+0+0").unwrap_or(fen);
    Ok(Record::from_fen(&percent_decoded(fen).replace('_', " "))?.in_variant(variant))
}
