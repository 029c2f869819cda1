//! Reading boards of coins, and the numbers or squares of single coins.

use serde::de::MapAccess;
use serde_json::value::RawValue;

use super::grid::lines::FileLabels;
use super::marks::{is_fence, is_punctuation, numbered_lines, without_point, words};
use super::object::{Fields, id, read_object, string};
use crate::base::sort::Arrange;
use crate::coins::size::Role;
use crate::coins::{Coins, Coins64, Rule, Size};
use crate::error::errors;
use crate::format::Id;
use crate::format::warnings::Warnings;
use crate::message::{Quoted, quoted};
use crate::{Error, Result, Square};

errors! {
    enum CoinTextError {
        Not64 { coins: u64 } => Invalid("the board has {coins#coin}, not 64"),
        BlackSide => Invalid(
            "the coins are drawn from Black's side",
            "turn the board so that coin 0, on a8, is at the top left",
        ),
        Ragged { coins: u64, width: u64 } => Invalid(
            "this row has {coins#coin}, but the others have {width}",
            "give every row the same number",
        ),
        Stray { mark: char, coin: u64 } => Invalid(
            "found {mark} where coin {coin} should be",
            "write 1 or H for heads and 0 or T for tails",
        ),
        EmptyCell => Invalid(
            "this row has an empty cell between two coins",
            "write 1 or H for heads and 0 or T for tails",
        ),
        NotSquare { coins: u64, square: Square, last: u64 } => Invalid(
            "{coins} coins make no square board, so {square} names nothing",
            "give a number from 0 to {last}",
        ),
        NoSquares { text: Quoted } => Invalid(
            "{text} is not a number",
            "with at most one flip, the coins and keys have numbers, not squares",
        ),
        NotACoin { text: Quoted } => Invalid(
            "{text} is not a number or a square",
            "write a number from 0, or a name such as e4",
        ),
        NoCoins => Invalid(r#"there are no "coins""#, r#"write {"coins":"0110","key":3}"#),
    }
}

fn is_filler(c: char) -> bool {
    is_punctuation(c) || c == '|'
}

fn face(c: char) -> Option<bool> {
    match c {
        '1' | 'H' | 'h' => Some(true),
        '0' | 'T' | 't' => Some(false),
        _ => None,
    }
}

/// As [`read_coins`], for exactly 64.
impl std::str::FromStr for Coins64 {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let board = read_coins(text)?;
        board
            .to_coins64()
            .ok_or_else(|| CoinTextError::Not64 { coins: board.size().coins() }.into())
    }
}

/// Reads 0 and 1, or T and H in either case: in one line, a grid or a bracketed list. A grid may
/// have a title, borders, and labels as seen from White's side.
///
/// ```
/// use exchequer::format::read_coins;
/// assert_eq!(read_coins("[[H, T], [t, h]]")?, read_coins("1001")?);
/// # Ok::<(), exchequer::Error>(())
/// ```
///
/// # Errors
/// At a stray character or a ragged row, or if the number of coins is not a power of two.
pub fn read_coins(text: &str) -> Result<Coins> {
    read_board(text, Rule::ExactlyOne)
}

impl Rule {
    /// As [`read_coins`], under this rule.
    ///
    /// ```
    /// let board = exchequer::coins::Rule::AtMostOne.read_coins("THHTHHH")?;
    /// assert_eq!(board.read(), 2 ^ 3 ^ 5 ^ 6 ^ 7);
    /// # Ok::<(), exchequer::Error>(())
    /// ```
    ///
    /// # Errors
    /// At a stray character, an empty cell or a ragged row, or as for [`size`](Self::size).
    pub fn read_coins(self, text: &str) -> Result<Coins> {
        read_board(text, self)
    }
}

fn read_board(text: &str, rule: Rule) -> Result<Coins> {
    let labels = |line: &str| FileLabels::read(line).filter(|labels| labels.columns.len() > 1);
    let is_border =
        |line: &str| is_fence(line) || line.chars().all(|c| is_filler(c) || "+-=".contains(c));
    let is_title = |line: &str| {
        let letters = line.chars().filter(|&c| c.is_alphabetic() && face(c).is_none()).count();
        let coins = words(line, is_filler).filter(|word| word.1.chars().all(|c| face(c).is_some()));
        letters >= 3
            && coins.count() < 2
            && 2 * letters > line.chars().filter(|&c| face(c).is_some()).count()
    };
    let files = numbered_lines(text).find_map(|(number, line)| Some((number, labels(line)?)));
    let mut rows: Vec<_> =
        numbered_lines(text).filter(|row| !is_border(row.1) && labels(row.1).is_none()).collect();
    rows.drain(..rows.iter().position(|row| !is_title(row.1)).unwrap_or(0));
    if let Some((line, _)) = files.as_ref().filter(|files| files.1.reversed) {
        return Err(Error::from(CoinTextError::BlackSide).on_line(*line));
    }

    // A rank label is the number of rows from the bottom. Only a first row of several has one
    // that can't be taken for a coin.
    let label = |y: usize| (rows.len() - y).to_string();
    let ends = |line| (words(line, is_filler).next(), words(line, is_filler).last());
    let (left, right) =
        rows.first().filter(|_| rows.len() > 1).map_or((None, None), |row| ends(row.1));
    let [left, right] = [left, right].map(|word| word.is_some_and(|word| word.1 == label(0)));
    let mut bytes = Vec::new();
    let mut count = 0u64;
    let mut widths = Vec::new();
    for (y, &(line, text)) in rows.iter().enumerate() {
        let before = count;
        let label = label(y);
        let mut words = words(text, is_filler).peekable();
        words.next_if(|word| left && word.1 == label);
        while let Some((column, word)) = words.next() {
            if right && word == label && words.peek().is_none() {
                break;
            }
            for (column, c) in (column..).zip(without_point(word).chars()) {
                let coin = count + u64::from(rule.first_coin());
                let heads = face(c).ok_or_else(|| stray(c, coin).at(line, column))?;
                bytes.resize(count as usize / 8 + 1, 0);
                bytes[count as usize / 8] |= u8::from(heads) << (count % 8);
                count += 1;
            }
        }
        widths.push(count - before);
    }

    let mut sorted = widths.clone();
    sorted.arrange();
    let width = sorted.get(sorted.len() / 2).copied().unwrap_or(0);
    let is_excused = |y: usize| match rule {
        // A long line may be wrapped, which leaves the last row short; that shows in the total.
        Rule::ExactlyOne => y + 1 == widths.len() && count.is_power_of_two(),
        Rule::AtMostOne if y > 0 => y + 1 == widths.len() && widths[y] < width,
        // A full grid may leave out coin 0, as our pictures do.
        Rule::AtMostOne => widths[y] + 1 == width && (count + 1).is_power_of_two(),
    };
    if let Some(y) = (0..widths.len()).find(|&y| widths[y] != width && !is_excused(y)) {
        let ragged = CoinTextError::Ragged { coins: widths[y], width };
        return Err(Error::from(ragged).on_line(rows[y].0));
    }
    // Where any count will do, nothing else shows that a lone or short last row has lost a coin.
    let is_unchecked = rule == Rule::AtMostOne && (rows.len() == 1 || widths.last() < Some(&width));
    if let Some(&(line, _)) = rows.last().filter(|row| is_unchecked && has_empty_cell(row.1)) {
        return Err(Error::from(CoinTextError::EmptyCell).on_line(line));
    }
    Ok(Coins::from_bytes(rule.size(count)?, bytes))
}

fn has_empty_cell(row: &str) -> bool {
    let cells = row.trim_matches(|c| face(c).is_none());
    let has_gap = |mark| cells.split(mark).skip(1).any(|cell| cell.trim().is_empty());
    [',', ';', '\t'].into_iter().any(has_gap)
}

fn stray(c: char, coin: u64) -> Error {
    CoinTextError::Stray { mark: c, coin }.into()
}

/// Reads a coin or, with exactly one flip, a key: its number or, on a square board, a name such as `e4`.
///
/// # Errors
/// If it is neither, or is not on the board.
pub fn read_coin(text: &str, size: Size) -> Result<u32> {
    read_number(text, size, Role::Coin)
}

impl Size {
    /// Reads a key, as [`read_coin`] does a coin.
    ///
    /// # Errors
    /// If it is not one of this size's [keys](Self::keys).
    pub fn read_key(self, text: &str) -> Result<u32> {
        read_number(text, self, Role::Key)
    }

    /// Reads a coin to flip, as [`read_coin`] does. With at most one flip, 0 is none.
    ///
    /// # Errors
    /// If it is not on the board.
    pub fn read_flip(self, text: &str) -> Result<u32> {
        read_number(text, self, Role::Flip)
    }
}

fn read_number(text: &str, size: Size, role: Role) -> Result<u32> {
    let word = without_point(text.trim());
    let digits = word.strip_prefix('-').unwrap_or(word);
    if !digits.is_empty() && digits.bytes().all(|b| b.is_ascii_digit()) {
        let number = word.parse().map_err(|_| size.out_of_range(role, quoted(word)))?;
        return size.checked(role, number);
    }
    if size.rule() == Rule::AtMostOne {
        return Err(CoinTextError::NoSquares { text: quoted(text) }.into());
    }
    match (word.parse::<Square>(), size.side()) {
        (Ok(square), Some(side)) if square.file().max(square.rank()) < side => {
            Ok((side - 1 - square.rank()) * side + square.file())
        }
        (Ok(square), Some(_)) => Err(size.out_of_range(role, square)),
        (Ok(square), None) => {
            let coins = size.coins();
            Err(CoinTextError::NotSquare { coins, square, last: coins - 1 }.into())
        }
        (Err(_), _) => Err(CoinTextError::NotACoin { text: quoted(text) }.into()),
    }
}

/// One line of a batch of coins.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CoinQuery {
    /// The name to echo in the answer.
    pub id: Option<Id>,
    /// The board.
    pub coins: Coins,
    /// Where the key is, if the flip is wanted too.
    pub key: Option<u32>,
    warnings: Warnings,
}

impl CoinQuery {
    /// What the line has that is ignored, a sentence for each.
    pub fn warnings(&self) -> impl Iterator<Item = String> {
        self.warnings.iter().map(ToString::to_string)
    }
}

#[derive(Default)]
struct Query {
    rule: Rule,
    id: Option<Id>,
    coins: Option<Coins>,
    key: Option<String>,
    warnings: Warnings,
}

const QUERY_KEYS: [&str; 3] = ["id", "coins", "key"];

impl Fields for Query {
    fn names() -> impl Iterator<Item = &'static str> {
        QUERY_KEYS.into_iter()
    }

    fn set<'de, M: MapAccess<'de>>(
        &mut self,
        key: usize,
        map: &mut M,
    ) -> Result<Result<()>, M::Error> {
        let value: &RawValue = map.next_value()?;
        let text = string(value).unwrap_or(value.get().into());
        Ok(match QUERY_KEYS[key] {
            "id" => id(value).map(|id| self.id = Some(id)),
            _ if value.get() == "null" => Ok(()),
            "coins" => self.rule.read_coins(&text).map(|coins| self.coins = Some(coins)),
            _ => {
                self.key = Some(text.into_owned());
                Ok(())
            }
        })
    }

    fn unknown(&mut self, key: &str) {
        self.warnings.unknown_key(key);
    }
}

/// Reads an object such as `{"coins":"0110","key":3}`.
///
/// # Errors
/// If the JSON is broken, or as for [`read_coins`] and [`read_coin`].
pub fn read_coin_query(text: &str) -> Result<CoinQuery> {
    Rule::ExactlyOne.read_query(text)
}

impl Rule {
    /// As [`read_coin_query`], under this rule.
    ///
    /// # Errors
    /// If the JSON is broken, or as for [`read_coins`](Self::read_coins) and [`Size::read_key`].
    pub fn read_query(self, text: &str) -> Result<CoinQuery> {
        let mut query = Query { rule: self, ..Query::default() };
        read_object(text, &mut query)?;
        let coins = query.coins.ok_or(CoinTextError::NoCoins)?;
        let key = query.key.map(|key| coins.size().read_key(&key)).transpose();
        let key = key.map_err(|error| error.about("\"key\""))?;
        Ok(CoinQuery { id: query.id, coins, key, warnings: query.warnings })
    }
}
