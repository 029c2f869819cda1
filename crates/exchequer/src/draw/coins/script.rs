//! What a slide says.

use super::unbroken_sum;
use crate::coins::explain::Turn;
use crate::coins::{Explanation, Rule};
use crate::message::counted;

#[derive(Clone, Copy)]
pub(super) struct Script<'a>(pub(super) &'a Explanation);

impl Script<'_> {
    fn is_at_most_one(self) -> bool {
        self.0.board.size().rule() == Rule::AtMostOne
    }

    /// Whether a coin is turned over.
    pub(super) fn has_flip(self) -> bool {
        self.0.flip().is_some_and(|flip| flip > 0 || !self.is_at_most_one())
    }

    pub(super) fn title(self) -> String {
        let size = self.0.board.size();
        let last = size.keys() - 1;
        let claim = match self.0.key() {
            None => format!("the board names a number from 0 to {last}"),
            Some(_) if self.0.is_decoding() && !self.has_flip() => "no error is found".into(),
            Some(_) if self.0.is_decoding() => "finding the coin that was flipped".into(),
            Some(_) if self.is_at_most_one() => {
                format!("at most one flip names any key from 0 to {last}")
            }
            Some(_) => "one flip names any square".into(),
        };
        format!("{}: {claim}", counted(size.coins(), "coin"))
    }

    pub(super) fn counting(self) -> &'static str {
        match self.0.board.size().bits() {
            0 => "With only one square there are no regions, and nothing to count.",
            _ => {
                "Count the heads in each shaded region. Add the worths of the regions with an odd count."
            }
        }
    }

    pub(super) fn reading(self) -> String {
        format!("The board names {}", self.0.board.read())
    }

    pub(super) fn comparing(self) -> String {
        match self.0.key() {
            None => "The same sum in binary".into(),
            Some(_) if self.0.is_decoding() && !self.has_flip() => "No region is odd".into(),
            Some(_) if self.0.is_decoding() => "The odd regions give the coin away".into(),
            Some(key) => format!("Compare it with the key, {key}"),
        }
    }

    pub(super) fn outcome(self, turn: &Turn) -> String {
        let named = turn.after.read();
        match (self.has_flip(), self.0.is_decoding()) {
            (false, _) => format!("No flip: it still names {named}"),
            (true, true) => format!("Flip coin {} back to name {named}", turn.flip),
            (true, false) => format!("Flip coin {} to name {named}", turn.flip),
        }
    }

    /// The paragraphs under the table.
    pub(super) fn remarks(self) -> Vec<String> {
        let reading = self.0.board.read();
        match &self.0.turn {
            None => vec![
                "A 1 stands for a region with an odd number of heads, and a 0 for an even one."
                    .into(),
                "A coin's number is the sum of the worths of the regions that it lies in.".into(),
                match reading {
                    0 => "No region is odd, so the board names 0.".into(),
                    _ => only_coin(reading, "the odd regions"),
                },
            ],
            Some(_) if self.0.is_decoding() => vec![
                "Suppose that the board named 0, with every region even, and then at most one coin \
                 was flipped. That made just its own regions odd."
                    .into(),
                match reading {
                    0 => "Every region is still even, so no coin in a region was flipped.".into(),
                    _ => only_coin(reading, "the odd regions") + " It is the one that was flipped.",
                },
            ],
            Some(Turn { flip: 0, .. }) => vec![
                "No digit differs: the board names the key already.".into(),
                match self.is_at_most_one() {
                    true => "So no coin is flipped.".into(),
                    false => "One coin must still be flipped. Coin 0 lies in no region, so \
                              flipping it changes no count."
                        .into(),
                },
            ],
            Some(turn) => vec![
                "Where the digits differ (their XOR), a region must change between odd and even."
                    .into(),
                only_coin(turn.flip, "those regions"),
                match turn.key {
                    0 => "After the flip every region is even.".into(),
                    key => format!("Then the odd regions give {}.", unbroken_sum(key)),
                },
            ],
        }
    }
}

fn only_coin(coin: u32, regions: &str) -> String {
    format!("One coin lies in just {regions}: coin\u{a0}{}.", unbroken_sum(coin))
}
