//! How many coins there are, how they are numbered, and which keys they can name.

use std::ops::RangeInclusive;

use crate::error::errors;
use crate::message::{Argument, messages};
use crate::{Error, Result, Square};

errors! {
    pub(super) enum SizeError {
        NoStrategy { coins: u64, below: u64, above: u64 } => Invalid(
            "found {coins#coin}: with exactly one flip, no strategy exists unless the count is a \
             power of two",
            "use {below} or {above} coins | let the first prisoner flip none, with `at_most_one`",
        ),
        Empty => Invalid(
            "found 0 coins",
            "a board has at least one coin, written 1 or H for heads and 0 or T for tails",
        ),
        TooMany => TooLarge("there are more than 2^32 coins", "a board takes at most 512 MiB"),
        OutOfRange { coin: Argument, coins: u64, first: u32, last: u32 } => Invalid(
            "{coin} is out of range for {coins#coin}",
            "the numbers run from {first} to {last}",
        ),
    }
}

messages! {
    enum RangeRemedy {
        Squares { last: u32, top_left: Square, bottom_right: Square }
            => "the numbers run from 0 to {last}, and the squares from {top_left} to {bottom_right}",
        Keys { last: u32 } => "with at most one flip, the keys run from 0 to {last}",
        Flips { last: u32 } => "the coins run from 1 to {last}, and 0 is no flip",
    }
}

pub(super) const MAX_COINS: u64 = 1 << 32;

/// What the first prisoner may do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// Flip exactly one coin. The coins are numbered from 0, and their count is a power of two.
    #[default]
    ExactlyOne,
    /// Flip one coin or none. The coins are numbered from 1, flip 0 is no flip, and any count
    /// will do. Of 3, 7, 15, … coins, the boards that name 0 are a Hamming code.
    AtMostOne,
}

impl Rule {
    /// [`AtMostOne`](Self::AtMostOne) if `at_most_one`, and otherwise the puzzle as it is told.
    pub const fn new(at_most_one: bool) -> Self {
        if at_most_one { Self::AtMostOne } else { Self::ExactlyOne }
    }

    /// The number of the first coin.
    pub(crate) const fn first_coin(self) -> u32 {
        match self {
            Self::ExactlyOne => 0,
            Self::AtMostOne => 1,
        }
    }

    /// The size of a board of so many coins.
    ///
    /// ```
    /// let size = exchequer::coins::Rule::AtMostOne.size(9)?;
    /// assert_eq!((size.numbers(), size.keys()), (1..=9, 8));
    /// # Ok::<(), exchequer::Error>(())
    /// ```
    ///
    /// # Errors
    /// If there are no coins, or more than 2^32, or the rule has no strategy for so many.
    pub fn size(self, coins: u64) -> Result<Size> {
        if coins > MAX_COINS {
            return Err(SizeError::TooMany.into());
        }
        let below = 1 << coins.checked_ilog2().ok_or(SizeError::Empty)?;
        if self == Self::ExactlyOne && coins != below {
            return Err(SizeError::NoStrategy { coins, below, above: 2 * below }.into());
        }
        Ok(Size { coins, rule: self })
    }

    /// The size of a raw board of so many bytes.
    ///
    /// # Errors
    /// As for [`size`](Self::size).
    pub fn size_of_raw(self, bytes: u64) -> Result<Size> {
        self.size(bytes.saturating_mul(8))
    }
}

/// A number of coins, up to 2^32, and a [`Rule`] that has a strategy for so many.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size {
    coins: u64,
    rule: Rule,
}

impl Size {
    /// The chessboard's 64, with exactly one flip.
    pub const STANDARD: Self = Self { coins: 64, rule: Rule::ExactlyOne };

    /// So many coins, with exactly one flip. For another rule, use [`Rule::size`].
    ///
    /// # Errors
    /// If `coins` is not a power of two, with the reason why no strategy exists, or is above 2^32.
    pub fn new(coins: u64) -> Result<Self> {
        Rule::ExactlyOne.size(coins)
    }

    /// The size of a raw board of so many bytes, with exactly one flip.
    ///
    /// # Errors
    /// As for [`new`](Self::new).
    pub fn of_raw(bytes: u64) -> Result<Self> {
        Rule::ExactlyOne.size_of_raw(bytes)
    }

    /// The number of coins.
    pub const fn coins(self) -> u64 {
        self.coins
    }

    /// What the first prisoner may do.
    pub const fn rule(self) -> Rule {
        self.rule
    }

    /// The bits in a key, which is also the number of parity regions.
    pub const fn bits(self) -> u32 {
        self.slots().ilog2()
    }

    /// The number of keys, which run from 0. A coin whose number is not a key is unused: it is in
    /// no region, and is never the one to flip.
    pub const fn keys(self) -> u64 {
        1 << self.bits()
    }

    /// The coins' numbers, in order. Of 2^32 coins numbered from 1, the last is unused and has none.
    pub fn numbers(self) -> RangeInclusive<u32> {
        self.rule.first_coin()..=u32::try_from(self.slots() - 1).unwrap_or(u32::MAX)
    }

    /// The coins of a parity region, which are those in use whose numbers have that bit.
    pub fn region(self, bit: u32) -> impl Iterator<Item = u32> {
        (0..self.keys())
            .filter(move |coin| coin.unbounded_shr(bit) & 1 == 1)
            .map(|coin| coin as u32)
    }

    /// The name of the square under a coin, if the board is square, is numbered from 0 and has
    /// that coin.
    pub fn square(self, coin: u32) -> Option<Square> {
        let side = self.side()?;
        let is_on_board = u64::from(coin) < self.coins;
        is_on_board.then(|| Square::new(coin % side, side - 1 - coin / side))
    }

    /// The coin with this number.
    ///
    /// # Errors
    /// If there is none.
    pub fn coin(self, number: u64) -> Result<u32> {
        self.checked(Role::Coin, number)
    }

    pub(crate) fn checked(self, role: Role, number: u64) -> Result<u32> {
        u32::try_from(number)
            .ok()
            .filter(|number| self.range(role).contains(number))
            .ok_or_else(|| self.out_of_range(role, number))
    }

    fn range(self, role: Role) -> RangeInclusive<u32> {
        match role {
            Role::Coin => self.numbers(),
            Role::Flip => 0..=*self.numbers().end(),
            Role::Key => 0..=(self.keys() - 1) as u32,
        }
    }

    pub(crate) fn out_of_range(self, role: Role, coin: impl Into<Argument>) -> Error {
        let (first, last) = self.range(role).into_inner();
        let error = SizeError::OutOfRange { coin: coin.into(), coins: self.coins, first, last };
        let remedy = match (self.rule, role, self.square(0).zip(self.square(last))) {
            (_, _, Some((top_left, bottom_right))) => {
                RangeRemedy::Squares { last, top_left, bottom_right }
            }
            (Rule::AtMostOne, Role::Key, _) => RangeRemedy::Keys { last },
            (Rule::AtMostOne, Role::Flip, _) => RangeRemedy::Flips { last },
            _ => return error.into(),
        };
        Error::from(error).with_remedy(remedy)
    }

    /// The places from 0 to the last coin's number. With at most one flip, place 0 is empty.
    pub(crate) const fn slots(self) -> u64 {
        self.coins + self.rule.first_coin() as u64
    }

    pub(crate) fn side(self) -> Option<u32> {
        let has_squares = self.rule == Rule::ExactlyOne && self.bits().is_multiple_of(2);
        has_squares.then_some(self.columns())
    }

    /// The places in a row when the board is laid out, so that the keys make a square, or one
    /// twice as wide as it is high. Coin `c` is in column `c % columns` of row `c / columns`, and
    /// each region is then a set of whole columns or rows. Unused coins follow in further rows.
    pub fn columns(self) -> u32 {
        1 << self.bits().div_ceil(2)
    }

    /// The rows of that layout, with those of unused coins.
    pub fn rows(self) -> u32 {
        self.slots().div_ceil(self.columns().into()) as u32
    }
}

/// What a number stands for. With exactly one flip, all three have the same range.
#[derive(Clone, Copy)]
pub(crate) enum Role {
    Coin,
    Flip,
    Key,
}
