//! Boards of any size, held in memory.

use std::fmt;

use super::size::Role;
use super::{Coins64, Rule, Size, kernels};
use crate::Result;
use crate::base::rng::Rng;
use crate::base::simd;
use crate::error::errors;

errors! {
    enum CoinError {
        NoRoom { boards: usize, room: usize }
            => Invalid("there are {boards#board}, but room for {room} readings"),
    }
}

/// A board of any [`Size`]. It prints as one character to a coin, with `1` for heads.
///
/// ```
/// use exchequer::coins::{Coins, Size};
/// let mut board = Coins::with_heads(Size::new(16)?, [3, 7, 12])?;
/// assert_eq!(board.read(), 3 ^ 7 ^ 12);
/// board.flip(board.choose(5)?)?;
/// assert_eq!(board.read(), 5);
/// # Ok::<(), exchequer::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Coins {
    size: Size,
    /// Coin `c` is bit `c % 8` of byte `c / 8`, under either rule. A bit that is no coin is clear.
    bytes: Vec<u8>,
}

impl Coins {
    /// The board on which these coins show heads, and the others tails.
    ///
    /// # Errors
    /// If a coin is not on the board.
    pub fn with_heads(size: Size, heads: impl IntoIterator<Item = u32>) -> Result<Self> {
        let mut bytes = vec![0; size.slots().div_ceil(8) as usize];
        for coin in heads {
            bytes[size.coin(coin.into())? as usize / 8] |= 1 << (coin % 8);
        }
        Ok(Self { size, bytes })
    }

    /// A board dealt at random. It depends on the size and the seed alone.
    pub fn random(size: Size, seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        let mut bytes = vec![0; size.coins().div_ceil(8) as usize];
        bytes
            .chunks_mut(8)
            .for_each(|word| word.copy_from_slice(&rng.next().to_le_bytes()[..word.len()]));
        Self::from_bytes(size, bytes)
    }

    /// The board whose coin `i` is bit `i % 8` of byte `i / 8`, counting from the lowest bit.
    ///
    /// # Errors
    /// As for [`Size::new`].
    pub fn from_raw(bytes: Vec<u8>) -> Result<Self> {
        Rule::ExactlyOne.raw_coins(bytes)
    }

    /// The board whose first coin is the lowest bit of `bytes`. Bits past the last are dropped.
    pub(crate) fn from_bytes(size: Size, mut bytes: Vec<u8>) -> Self {
        bytes.resize(size.slots().div_ceil(8) as usize, 0);
        if size.rule() == Rule::AtMostOne {
            let mut carry = 0;
            for byte in &mut bytes {
                (*byte, carry) = (*byte << 1 | carry, *byte >> 7);
            }
        }
        if let Some(last) = bytes.last_mut() {
            *last &= u8::MAX >> (size.slots().wrapping_neg() % 8);
        }
        Self { size, bytes }
    }

    /// The number of coins.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Whether a coin shows heads. One that is not on the board doesn't.
    pub fn is_heads(&self, coin: u32) -> bool {
        self.bytes.get(coin as usize / 8).is_some_and(|byte| byte >> (coin % 8) & 1 == 1)
    }

    /// The second prisoner: the number that the board names.
    pub fn read(&self) -> u32 {
        self.read_at(simd::best())
    }

    pub(super) fn read_at(&self, level: fearless_simd::Level) -> u32 {
        // The coins in use fill whole bytes, or part of the first.
        let reading = match self.size.keys() {
            keys @ ..8 => kernels::read_bytes(level, 0, &[self.bytes[0] & ((1 << keys) - 1)]),
            keys => kernels::read_bytes(level, 0, &self.bytes[..(keys / 8) as usize]),
        };
        reading as u32
    }

    /// The first prisoner: the coin to flip so that the board names `key`. With at most one flip, 0
    /// is none, and key 0 asks for Hamming's decoder: the coin that spoils a board which named 0.
    ///
    /// # Errors
    /// If the key is not on the board.
    pub fn choose(&self, key: u32) -> Result<u32> {
        Reading { size: self.size, number: self.read() }.choose(key)
    }

    /// Turns a coin over. With at most one flip, 0 leaves the board as it is.
    ///
    /// # Errors
    /// If it is not on the board.
    pub fn flip(&mut self, coin: u32) -> Result<()> {
        if self.size.checked(Role::Flip, coin.into())? >= self.size.rule().first_coin() {
            self.bytes[coin as usize / 8] ^= 1 << (coin % 8);
        }
        Ok(())
    }

    /// The board as one word, if its size is [`Size::STANDARD`].
    pub fn to_coins64(&self) -> Option<Coins64> {
        let bytes = self.bytes[..].try_into().ok().filter(|_| self.size == Size::STANDARD)?;
        Some(Coins64::from_bits(u64::from_le_bytes(bytes)))
    }
}

impl Rule {
    /// As [`Coins::from_raw`], under this rule: the first coin is the lowest bit of the first byte.
    ///
    /// # Errors
    /// As for [`size`](Self::size).
    pub fn raw_coins(self, bytes: Vec<u8>) -> Result<Coins> {
        Ok(Coins::from_bytes(self.size_of_raw(bytes.len() as u64)?, bytes))
    }
}

impl From<Coins64> for Coins {
    fn from(board: Coins64) -> Self {
        Self { size: Size::STANDARD, bytes: board.bits().to_le_bytes().into() }
    }
}

impl fmt::Display for Coins {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut skipped = self.size.rule().first_coin();
        for (start, byte) in (0..).step_by(8).zip(&self.bytes) {
            let end = (self.size.slots() - start).min(8) as u32;
            let width = (end - skipped) as usize;
            write!(f, "{:0width$b}", byte.reverse_bits() >> (8 - end))?;
            skipped = 0;
        }
        Ok(())
    }
}

/// What a board names, which is all that either prisoner needs to know of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The board's size.
    pub size: Size,
    /// The number that it names.
    pub number: u32,
}

impl Reading {
    /// The coin to flip so that the board names `key`.
    ///
    /// # Errors
    /// If the key is not on the board.
    pub fn choose(self, key: u32) -> Result<u32> {
        Ok(self.number ^ self.size.checked(Role::Key, key.into())?)
    }
}

impl From<&Coins> for Reading {
    fn from(board: &Coins) -> Self {
        Self { size: board.size, number: board.read() }
    }
}

/// Reads many boards of 64 coins, each given as for [`Coins64::from_bits`].
///
/// ```
/// let mut readings = [0; 2];
/// exchequer::coins::read_many(&[1 << 5, 0b110], &mut readings)?;
/// assert_eq!(readings, [5, 3]);
/// # Ok::<(), exchequer::Error>(())
/// ```
///
/// # Errors
/// If the slices differ in length.
pub fn read_many(boards: &[u64], readings: &mut [u8]) -> Result<()> {
    if boards.len() != readings.len() {
        return Err(CoinError::NoRoom { boards: boards.len(), room: readings.len() }.into());
    }
    kernels::read_boards(simd::best(), boards, readings);
    Ok(())
}
