//! The strategy's working on one board, step by step, for the text and the picture to show.

use super::{Coins, Rule};
use crate::Result;
use crate::error::errors;

errors! {
    enum ExplanationError {
        TooMany { most: u64 } => TooLarge(
            "only boards of up to {most} coins are explained",
            "a board of any size can be read, and its flip chosen",
        ),
    }
}

/// The most coins that can be shown one by one.
const MAX_COINS: u64 = 256;

/// How a board is read and, given a key, how the flip is chosen. Show it with
/// [`explanation_text`](crate::format::explanation_text) or
/// [`explanation_svg`](crate::draw::explanation_svg).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    pub(crate) board: Coins,
    /// The heads in each region, from bit 0 up.
    heads: Vec<u32>,
    pub(crate) turn: Option<Turn>,
}

/// The first prisoner's part.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Turn {
    pub(crate) key: u32,
    pub(crate) flip: u32,
    pub(crate) after: Coins,
}

impl Explanation {
    /// # Errors
    /// If there are more than 256 coins, or the key is not on the board.
    pub fn new(board: Coins, key: Option<u32>) -> Result<Self> {
        if board.size().coins() > MAX_COINS {
            return Err(ExplanationError::TooMany { most: MAX_COINS }.into());
        }
        let turn = key.map(|key| {
            let flip = board.choose(key)?;
            let mut after = board.clone();
            after.flip(flip).map(|()| Turn { key, flip, after })
        });
        Ok(Self { heads: heads_by_region(&board), turn: turn.transpose()?, board })
    }

    /// The board as the first prisoner finds it.
    pub fn board(&self) -> &Coins {
        &self.board
    }

    /// The key, if there is one.
    pub fn key(&self) -> Option<u32> {
        self.turn.as_ref().map(|turn| turn.key)
    }

    /// The coin to flip, if there is a key. With at most one flip, 0 is none.
    pub fn flip(&self) -> Option<u32> {
        self.turn.as_ref().map(|turn| turn.flip)
    }

    /// The number of heads in each parity region, from bit 0 up. Region `b` holds the coins whose
    /// number has bit `b`, and gives that bit of the reading: 1 if its heads are odd.
    pub fn heads(&self) -> &[u32] {
        &self.heads
    }

    /// Whether this is Hamming's decoder: at most one flip, and key 0. If the board named 0 until
    /// one coin in use was turned over, the flip is that coin.
    pub(crate) fn is_decoding(&self) -> bool {
        self.board.size().rule() == Rule::AtMostOne && self.key() == Some(0)
    }
}

pub(crate) fn heads_by_region(board: &Coins) -> Vec<u32> {
    let heads = |bit| board.size().region(bit).filter(|&coin| board.is_heads(coin)).count() as u32;
    (0..board.size().bits()).map(heads).collect()
}

/// A number as a sum of worths, the greatest first: "8 + 2 = 10". With no sum to do, it is just
/// the number.
pub(crate) fn sum_of_worths(number: u32) -> String {
    let worths = (0..u32::BITS).rev().map(|bit| 1 << bit).filter(|worth| number & worth != 0);
    let worths: Vec<String> = worths.map(|worth: u32| worth.to_string()).collect();
    match worths.len() {
        0 | 1 => number.to_string(),
        _ => format!("{} = {number}", worths.join(" + ")),
    }
}
