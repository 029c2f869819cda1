//! The board that a command is about, from wherever its arguments say.

use std::io::IsTerminal;

use exchequer::coins::{Coins, Size};
use exchequer::format::read_coin;

use crate::args::CoinArgs;
use crate::failure::{Failure, Result};
use crate::io::input::Source;

impl CoinArgs {
    /// How many of the words are the board.
    fn board_words(&self) -> usize {
        usize::from(
            self.file.is_none() && self.heads.is_none() && self.raw.is_none() && !self.random,
        )
    }

    /// The key or coin after the board.
    pub(super) fn last_word(&self, what: &str) -> Result<&str> {
        let word = self.words.last().filter(|_| self.words.len() > self.board_words());
        let square = if self.rule.at_most_one { "" } else { " or a square such as e4" };
        let help = format!("give the coins and then {what}, as a number{square}");
        word.map(String::as_str).ok_or_else(|| Failure::new(format!("{what} is missing"), help))
    }

    /// The words before `last`, which must be none if a flag gives the board. A grid typed without
    /// quotes arrives as many.
    pub(super) fn words_before(&self, last: Option<&str>) -> Result<&[String]> {
        match &self.words[..self.words.len() - usize::from(last.is_some())] {
            [extra, ..] if self.board_words() == 0 => Err(Failure::new(
                format!("unexpected argument {extra:?}"),
                "a flag gives the coins already",
            )),
            words => Ok(words),
        }
    }

    pub(super) fn load(&self, last: Option<&str>) -> Result<Coins> {
        let words = self.words_before(last)?;
        let rule = self.rule.get();
        let size = rule.size(self.size.unwrap_or(Size::STANDARD.coins()));
        let size = size.map_err(|error| Failure::from(error).within("--size"))?;
        if let Some(list) = &self.heads {
            let heads = list.split([',', ' ', ';', '[', ']']).filter(|word| !word.is_empty());
            let heads: exchequer::Result<Vec<u32>> =
                heads.map(|word| read_coin(word, size)).collect();
            return Ok(Coins::with_heads(
                size,
                heads.map_err(|error| Failure::from(error).within("--heads"))?,
            )?);
        }
        if self.random {
            return Ok(Coins::random(size, crate::commands::seed(self.seed)));
        }
        if self.file.is_none() && words.is_empty() && std::io::stdin().is_terminal() {
            return Err(Failure::new(
                "the coins are missing",
                "give them as in HTTH, or with --heads, --random or --file",
            ));
        }
        if words.is_empty() || words == ["-"] {
            let source = Source::new(self.file.as_deref());
            return rule
                .read_coins(&source.text()?)
                .map_err(|error| Failure::from(error).within(source));
        }
        Ok(rule.read_coins(&words.join(" "))?)
    }
}
