//! Reading boards of coins, and the numbers or squares of single coins.

use serde::de::MapAccess;
use serde_json::value::RawValue;

use super::grid::lines::FileLabels;
use super::json::read::{Fields, read_object, string, unknown_key_warnings};
use super::json::write::Object;
use super::{Id, is_fence, is_punctuation, numbered_lines, without_point, words};
use crate::coins::{Coins, Coins64, Size};
use crate::error::{counted, quoted};
use crate::{Error, Result, Square};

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
        let wrong = || {
            Error::invalid(format!(
                "the board has {}, not 64",
                counted(board.size().coins(), "coin")
            ))
        };
        board.to_coins64().ok_or_else(wrong)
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
        return Err(Error::invalid("the coins are drawn from Black's side")
            .on_line(*line)
            .with_help("turn the board so that coin 0, on a8, is at the top left"));
    }

    // A rank label is the number of rows from the bottom. Only a first row of several has one
    // that can't be taken for a coin.
    let label = |y: usize| (rows.len() - y).to_string();
    let ends = |line| (words(line, is_filler).next(), words(line, is_filler).last());
    let (left, right) =
        rows.first().filter(|_| rows.len() > 1).map_or((None, None), |row| ends(row.1));
    let [left, right] = [left, right].map(|word| word.is_some_and(|word| word.1 == label(0)));
    let (mut bytes, mut count, mut widths) = (Vec::new(), 0u64, Vec::new());
    for (y, &(line, text)) in rows.iter().enumerate() {
        let (before, label) = (count, label(y));
        let mut words = words(text, is_filler).peekable();
        words.next_if(|word| left && word.1 == label);
        while let Some((column, word)) = words.next() {
            if right && word == label && words.peek().is_none() {
                break;
            }
            for (column, c) in (column..).zip(without_point(word).chars()) {
                let heads = face(c).ok_or_else(|| stray(c, count).at(line, column))?;
                bytes.resize(count as usize / 8 + 1, 0);
                bytes[count as usize / 8] |= u8::from(heads) << (count % 8);
                count += 1;
            }
        }
        widths.push(count - before);
    }

    // A long line may be wrapped, which leaves the last row short; that shows in the total.
    let mut sorted = widths.clone();
    sorted.sort_unstable();
    let width = sorted.get(sorted.len() / 2).copied().unwrap_or(0);
    let is_ragged =
        |&y: &usize| widths[y] != width && (y + 1 < widths.len() || !count.is_power_of_two());
    if let Some(y) = (0..widths.len()).find(is_ragged) {
        let message =
            format!("this row has {}, but the others have {width}", counted(widths[y], "coin"));
        return Err(Error::invalid(message)
            .on_line(rows[y].0)
            .with_help("give every row the same number"));
    }
    Ok(Coins::from_bytes(Size::new(count)?, bytes))
}

fn stray(c: char, coin: u64) -> Error {
    Error::invalid(format!("found {c:?} where coin {coin} should be"))
        .with_help("write 1 or H for heads and 0 or T for tails")
}

/// Reads a coin or a key: its number or, on a square board, a name such as `e4`.
///
/// # Errors
/// If it is neither, or is not on the board.
pub fn read_coin(text: &str, size: Size) -> Result<u32> {
    let word = without_point(text.trim());
    let digits = word.strip_prefix('-').unwrap_or(word);
    if !digits.is_empty() && digits.bytes().all(|b| b.is_ascii_digit()) {
        return word
            .parse()
            .map_or_else(|_| Err(size.out_of_range(quoted(word))), |number| size.coin(number));
    }
    match (word.parse::<Square>(), size.side()) {
        (Ok(square), Some(side)) if square.file().max(square.rank()) < side => {
            Ok((side - 1 - square.rank()) * side + square.file())
        }
        (Ok(square), Some(_)) => Err(size.out_of_range(square)),
        (Ok(square), None) => {
            let message =
                format!("{} coins make no square board, so {square} names nothing", size.coins());
            Err(Error::invalid(message)
                .with_help(format!("give a number from 0 to {}", size.coins() - 1)))
        }
        (Err(_), _) => Err(Error::invalid(format!("{} is not a number or a square", quoted(text)))
            .with_help("write a number from 0, or a name such as e4")),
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
    unknown_keys: Vec<String>,
}

impl CoinQuery {
    /// What the line has that is ignored, a sentence for each.
    pub fn warnings(&self) -> impl Iterator<Item = String> {
        unknown_key_warnings(&self.unknown_keys)
    }

    /// Appends the answer as a JSON object: `reads` and, if there is a key, `flip`.
    ///
    /// # Errors
    /// If the key is not on the board. Nothing is appended then.
    pub fn push_answer(&self, out: &mut Vec<u8>) -> Result<()> {
        let reading = crate::coins::Reading::from(&self.coins);
        let flip = self.key.map(|key| reading.choose(key)).transpose()?;
        let mut object = Object::begin(out, self.id.as_ref());
        object.number("reads", reading.number.into());
        flip.into_iter().for_each(|flip| object.number("flip", flip.into()));
        object.end();
        Ok(())
    }
}

#[derive(Default)]
struct Query {
    id: Option<Id>,
    coins: Option<Coins>,
    key: Option<String>,
    unknown_keys: Vec<String>,
}

impl Fields for Query {
    fn set<'de, M: MapAccess<'de>>(
        &mut self,
        key: &str,
        map: &mut M,
    ) -> Result<Result<()>, M::Error> {
        let value: &RawValue = map.next_value()?;
        let text = string(value).unwrap_or(value.get().into());
        Ok(match key {
            "id" => Id::new(value).map(|id| self.id = Some(id)),
            _ if value.get() == "null" => Ok(()),
            "coins" => read_coins(&text).map(|coins| self.coins = Some(coins)),
            _ => {
                self.key = Some(text.into_owned());
                Ok(())
            }
        })
    }

    fn unknown_keys(&mut self) -> Option<&mut Vec<String>> {
        Some(&mut self.unknown_keys)
    }
}

/// Reads an object such as `{"coins":"0110","key":3}`.
///
/// # Errors
/// If the JSON is broken, or as for [`read_coins`] and [`read_coin`].
pub fn read_coin_query(text: &str) -> Result<CoinQuery> {
    let mut query = Query::default();
    read_object(text, &["id", "coins", "key"], &mut query)?;
    let missing =
        || Error::invalid("there are no \"coins\"").with_help(r#"write {"coins":"0110","key":3}"#);
    let coins = query.coins.ok_or_else(missing)?;
    let key =
        query.key.map(|key| read_coin(&key, coins.size()).map_err(|error| error.about("\"key\"")));
    Ok(CoinQuery { id: query.id, coins, key: key.transpose()?, unknown_keys: query.unknown_keys })
}
