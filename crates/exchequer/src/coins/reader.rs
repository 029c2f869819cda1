//! Boards too large to hold, read as their bytes go by.

use super::size::{MAX_COINS, SizeError};
use super::{Reading, Rule, kernels};
use crate::Result;
use crate::base::simd;

/// Reads a board of bytes that arrive in pieces of any length, and keeps none of them.
/// The first coin is the lowest bit of the first byte, and the ninth that of the second.
///
/// ```
/// let mut reader = exchequer::coins::Reader::default();
/// reader.feed(&[0b0000_0100])?;
/// reader.feed(&[0b0000_0001])?;
/// assert_eq!(reader.finish()?.number, 2 ^ 8);
/// # Ok::<(), exchequer::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Reader {
    rule: Rule,
    bytes: u64,
    /// The XOR of the numbers of all the heads so far.
    running: u64,
    /// The same when `bytes` was last a power of two. Later coins are unused, unless it doubles.
    settled: u64,
    /// The last byte taken.
    previous: u8,
}

/// Coins numbered from 1 are moved up a bit, so many bytes at a time, within the nearest cache.
const SHIFTED: usize = 1 << 13;

impl Reader {
    /// A reader under this rule. The default is for exactly one flip.
    pub fn new(rule: Rule) -> Self {
        Self { rule, ..Self::default() }
    }

    /// Takes the next bytes.
    ///
    /// # Errors
    /// Once there are more than 2^32 coins.
    pub fn feed(&mut self, bytes: &[u8]) -> Result<()> {
        if self.bytes + bytes.len() as u64 > MAX_COINS / 8 {
            return Err(SizeError::TooMany.into());
        }
        match self.rule {
            Rule::ExactlyOne => {
                self.take(bytes);
                self.settled = self.running;
            }
            Rule::AtMostOne => self.take_from_one(bytes),
        }
        Ok(())
    }

    /// Takes bytes in which each coin's place is its number.
    fn take(&mut self, bytes: &[u8]) {
        self.running ^= kernels::read_bytes(simd::best(), self.bytes, bytes);
        self.bytes += bytes.len() as u64;
    }

    fn take_from_one(&mut self, mut bytes: &[u8]) {
        let mut shifted = [0; SHIFTED];
        while !bytes.is_empty() {
            // A piece never passes a power of two, nor a multiple of `SHIFTED`.
            let span = (self.bytes + 1).next_power_of_two().min(SHIFTED as u64);
            let len = bytes.len().min((span - self.bytes % span) as usize);
            let (piece, rest) = bytes.split_at(len);
            kernels::shift_up(simd::best(), self.previous, piece, &mut shifted[..len]);
            self.take(&shifted[..len]);
            if self.bytes.is_power_of_two() {
                self.settled = self.running;
            }
            self.previous = piece[len - 1];
            bytes = rest;
        }
    }

    /// Takes the next bytes as [`feed`](Self::feed) does, and then flips the coin if it is among
    /// them, for a caller that copies the board.
    ///
    /// ```
    /// let mut reader = exchequer::coins::Reader::default();
    /// let mut pieces = [[0], [0]];
    /// pieces.iter_mut().try_for_each(|piece| reader.feed_and_flip(piece, 10))?;
    /// assert_eq!(pieces, [[0], [0b100]]);
    /// # Ok::<(), exchequer::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for `feed`.
    pub fn feed_and_flip(&mut self, bytes: &mut [u8], coin: u32) -> Result<()> {
        let start = self.bytes;
        self.feed(bytes)?;
        let Some(bit) = coin.checked_sub(self.rule.first_coin()) else { return Ok(()) };
        let place = u64::from(bit / 8).checked_sub(start);
        if let Some(byte) = place.and_then(|place| bytes.get_mut(place as usize)) {
            *byte ^= 1 << (bit % 8);
        }
        Ok(())
    }

    /// What the whole board names.
    ///
    /// # Errors
    /// As for [`Rule::size`].
    pub fn finish(self) -> Result<Reading> {
        Ok(Reading { size: self.rule.size_of_raw(self.bytes)?, number: self.settled as u32 })
    }
}
