//! Reading coins at the speed of memory. Coin `i` of a run of bytes is bit `i % 8` of byte `i / 8`.

use fearless_simd::{Level, dispatch, prelude::*, u8x16, u8x64};

use super::size::MAX_COINS;
use super::standard::{Coins64, prisoner2};

/// Bytes are read in blocks of `2^BLOCK_LEVELS` vectors of 64.
const BLOCK_LEVELS: usize = 4;
const BLOCK: usize = 64 << BLOCK_LEVELS;
/// The bits of a block's number, on the largest board.
const NUMBER_BITS: usize = (MAX_COINS / 8 / BLOCK as u64).ilog2() as usize;

/// The XOR of the numbers of the heads in `bytes`, which begin `offset` bytes into a board.
pub(super) fn read_bytes(level: Level, offset: u64, bytes: &[u8]) -> u64 {
    let to_boundary = (offset.wrapping_neg() % BLOCK as u64) as usize;
    let (head, rest) = bytes.split_at(to_boundary.min(bytes.len()));
    let (blocks, tail) = rest.as_chunks::<BLOCK>();
    let edges = read_unaligned(offset, head)
        ^ read_unaligned(offset + (bytes.len() - tail.len()) as u64, tail);
    let first = offset.div_ceil(BLOCK as u64);
    if blocks.is_empty() {
        edges
    } else {
        edges ^ dispatch!(level, simd => read_blocks(simd, first, blocks))
    }
}

/// The same for a few bytes, one word of the board at a time.
fn read_unaligned(offset: u64, mut bytes: &[u8]) -> u64 {
    let mut reading = 0;
    let mut index = offset / 8;
    let mut skip = offset as usize % 8;
    while !bytes.is_empty() {
        let (part, rest) = bytes.split_at(bytes.len().min(8 - skip));
        let mut word = [0; 8];
        word[skip..skip + part.len()].copy_from_slice(part);
        let word = u64::from_le_bytes(word);
        reading ^= u64::from(prisoner2(Coins64::from_bits(word)).number());
        reading ^= u64::from(word.count_ones() % 2) * (index << 6);
        bytes = rest;
        index += 1;
        skip = 0;
    }
    reading
}

/// A coin's number is its place in a vector, its vector's place in a block, and its block's number.
/// Reading is linear, so each part can be found from a XOR of many vectors: all of them for the
/// first, and those whose place has a given bit for the second.
///
/// For the third, a step from one block to the next changes the low bits of the number, up to its
/// lowest 1. Every block is counted as if it had the last one's number, and each step undoes its
/// change for all the blocks before it. So the loop needs no parity, and stays in vectors.
#[inline(always)]
fn read_blocks<S: Simd>(simd: S, first: u64, blocks: &[[u8; BLOCK]]) -> u64 {
    let zero = u8x64::splat(simd, 0);
    let mut all = zero;
    let mut with_bit = [zero; BLOCK_LEVELS];
    // By the highest bit that a step changes: the XOR of all that came before such steps.
    let mut before_steps = [zero; NUMBER_BITS];
    for (number, block) in (first..).zip(blocks) {
        let mut quarters = [zero; 4];
        for (quarter, bytes) in quarters.iter_mut().zip(block.as_chunks::<256>().0) {
            let load = |at: usize| u8x64::from_slice(simd, &bytes[64 * at..][..64]);
            *quarter = fold([load(0), load(1), load(2), load(3)], &mut with_bit[..2]);
        }
        // Block 0 has no lowest 1, but nothing comes before it.
        before_steps[(number.trailing_zeros() as usize).min(NUMBER_BITS - 1)] ^= all;
        all ^= fold(quarters, &mut with_bit[2..]);
    }
    let last = first + blocks.len() as u64 - 1;
    let mut numbers = last * parity(all);
    for (bit, before) in before_steps.into_iter().enumerate() {
        numbers ^= ((2 << bit) - 1) * parity(before);
    }
    let places =
        (0..).zip(with_bit).fold(0, |places, (bit, vector)| places | parity(vector) << bit);
    read_unaligned(0, all.as_slice()) | places << 9 | numbers << (9 + BLOCK_LEVELS)
}

/// The XOR of four vectors. Those whose place has bit 0 or bit 1 also go into `with_bit`.
#[inline(always)]
fn fold<S: Simd>([a, b, c, d]: [u8x64<S>; 4], with_bit: &mut [u8x64<S>]) -> u8x64<S> {
    with_bit[0] ^= b ^ d;
    with_bit[1] ^= c ^ d;
    (a ^ b) ^ (c ^ d)
}

#[inline(always)]
fn parity<S: Simd>(vector: u8x64<S>) -> u64 {
    let words: fearless_simd::u64x8<S> = vector.bitcast();
    (words.to_array().into_iter().fold(0, |all, word| all ^ word).count_ones() % 2).into()
}

/// Copies `bytes` to `shifted`, of the same length, with each coin one place further on. The last
/// coin of `previous` comes first.
pub(super) fn shift_up(level: Level, previous: u8, bytes: &[u8], shifted: &mut [u8]) {
    let Some((first, rest)) = shifted.split_first_mut() else { return };
    *first = bytes[0] << 1 | previous >> 7;
    dispatch!(level, _ => {
        for ((out, byte), before) in rest.iter_mut().zip(&bytes[1..]).zip(bytes) {
            *out = byte << 1 | before >> 7;
        }
    });
}

/// For each value of half a byte: the XOR of its heads' places, and bits 3 to 5 set if they are
/// odd.
const fn half_byte_table(first_place: u8) -> [u8; 16] {
    let mut table = [0; 16];
    let mut value = 1usize;
    while value < 16 {
        table[value] =
            table[value & (value - 1)] ^ (first_place + value.trailing_zeros() as u8) ^ 0x38;
        value += 1;
    }
    table
}

/// Reads boards of 64 coins. The slices have one length.
pub(super) fn read_boards(level: Level, boards: &[u64], readings: &mut [u8]) {
    debug_assert_eq!(boards.len(), readings.len());
    dispatch!(level, simd => read_boards_with(simd, boards, readings));
}

/// Two table look-ups give each byte's share of its board's reading; three rounds of pairing off
/// neighbours then XOR each board's eight bytes, and leave the readings packed in order.
#[inline(always)]
fn read_boards_with<S: Simd>(simd: S, boards: &[u64], readings: &mut [u8]) {
    let low = S::u8s::block_splat(u8x16::load_array(simd, const { half_byte_table(0) }));
    let high = S::u8s::block_splat(u8x16::load_array(simd, const { half_byte_table(4) }));
    // Of bits 3 to 5, each byte keeps those of its own row's number.
    let rows: S::u8s = S::u64s::splat(simd, 0x3f37_2f27_1f17_0f07).to_bytes();
    let mut boards = boards.chunks_exact(S::u8s::LEN);
    let mut readings = readings.chunks_exact_mut(S::u8s::LEN);
    for (boards, readings) in (&mut boards).zip(&mut readings) {
        let mut shares = [rows; 8];
        for (share, words) in shares.iter_mut().zip(boards.chunks_exact(S::u64s::LEN)) {
            let bytes: S::u8s = S::u64s::from_slice(simd, words).to_bytes();
            *share &= low.swizzle_dyn_within_blocks(bytes & 15)
                ^ high.swizzle_dyn_within_blocks(bytes >> 4);
        }
        for pairs in [4, 2, 1] {
            for pair in 0..pairs {
                let (even, odd) = shares[2 * pair].deinterleave(shares[2 * pair + 1]);
                shares[pair] = even ^ odd;
            }
        }
        shares[0].store_slice(readings);
    }
    for (&board, reading) in boards.remainder().iter().zip(readings.into_remainder()) {
        *reading = prisoner2(Coins64::from_bits(board)).number();
    }
}
