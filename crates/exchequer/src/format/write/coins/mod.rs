//! Answers about coins, as text and JSON.

mod cube;
mod explanation;

use std::fmt;

use super::object::Object;
use crate::Result;
use crate::coins::{Coins, Explanation, Reading, Size, Verification};
use crate::format::CoinQuery;
pub use explanation::explanation_text;

/// A coin's number and, on a square board, its square: `36 (e4)`.
pub fn coin_label(coin: u32, size: Size) -> String {
    size.square(coin).map_or(coin.to_string(), |square| format!("{coin} ({square})"))
}

/// An answer about coins. It prints as a JSON object with the parts that are set, and a huge board
/// is never held as text.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct CoinReport<'a> {
    /// The number that the board names.
    pub reads: Option<u32>,
    /// The coin to flip.
    pub flip: Option<u32>,
    /// The board.
    pub coins: Option<&'a Coins>,
    /// The heads in each parity region.
    pub heads: Option<&'a [u32]>,
}

impl<'a> From<&'a Explanation> for CoinReport<'a> {
    fn from(explanation: &'a Explanation) -> Self {
        Self {
            reads: Some(explanation.board.read()),
            flip: explanation.turn.as_ref().map(|turn| turn.flip),
            coins: Some(&explanation.board),
            heads: Some(explanation.heads()),
        }
    }
}

impl fmt::Display for CoinReport<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("{")?;
        let mut comma = "";
        let mut entry = |key: &str, value: fmt::Arguments| {
            write!(f, "{}\"{key}\":{value}", std::mem::replace(&mut comma, ","))
        };
        if let Some(reads) = self.reads {
            entry("reads", format_args!("{reads}"))?;
        }
        if let Some(flip) = self.flip {
            entry("flip", format_args!("{flip}"))?;
        }
        if let Some(coins) = self.coins {
            entry("coins", format_args!("\"{coins}\""))?;
        }
        if let Some(heads) = self.heads {
            entry("heads", format_args!("{}", serde_json::Value::from(heads)))?;
        }
        f.write_str("}")
    }
}

impl CoinQuery {
    /// Appends the answer as a JSON object: `reads` and, if there is a key, `flip`.
    ///
    /// # Errors
    /// If the key is not on the board. Nothing is appended then.
    pub fn push_answer(&self, out: &mut Vec<u8>) -> Result<()> {
        let reading = Reading::from(&self.coins);
        let flip = self.key.map(|key| reading.choose(key)).transpose()?;
        let mut object = Object::begin(out, self.id.as_ref());
        object.number("reads", reading.number.into());
        if let Some(flip) = flip {
            object.number("flip", flip.into());
        }
        object.end();
        Ok(())
    }
}

impl Verification {
    /// An object with `checked`, `error` and `valid`.
    pub fn json(&self) -> String {
        let valid = self.failure.is_none();
        serde_json::json!({"valid": valid, "checked": self.passed, "error": self.failure})
            .to_string()
    }
}
