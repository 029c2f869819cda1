use super::verify::{OURS, Strategy, coin_by_coin};
use super::*;
use crate::base::rng::Rng;
use crate::base::simd;

fn plain_bytes(offset: u64, bytes: &[u8]) -> u64 {
    let heads = (0..8 * bytes.len()).filter(|coin| bytes[coin / 8] >> (coin % 8) & 1 == 1);
    heads.fold(0, |reading, coin| reading ^ (8 * offset + coin as u64))
}

fn random_bytes(len: usize) -> Vec<u8> {
    let mut rng = Rng::new(len as u64);
    (0..len).map(|_| rng.next() as u8).collect()
}

#[test]
fn the_byte_kernel_matches_a_plain_loop_at_every_length_and_alignment() {
    let bytes = random_bytes(3200);
    for len in 0..3100 {
        // Both the address and the place on the board take every alignment in turn.
        let (piece, offset) =
            (&bytes[len % 67..][..len], [0, len as u64 * 7, (1 << 29) - 4096][len % 3]);
        let plain = plain_bytes(offset, piece);
        for level in simd::levels() {
            assert_eq!(kernels::read_bytes(level, offset, piece), plain, "{len} at {offset}");
        }
    }
}

#[test]
fn the_board_kernel_matches_a_plain_loop_at_every_length_and_alignment() {
    let mut rng = Rng::new(1);
    let boards: Vec<u64> =
        (0..64).map(|coin| 1 << coin).chain((0..150).map(|_| rng.next())).collect();
    let plain: Vec<u8> =
        boards.iter().map(|board| plain_bytes(0, &board.to_le_bytes()) as u8).collect();
    for (start, len) in (0..9).flat_map(|start| (0..200).map(move |len| (start, len))) {
        for level in simd::levels() {
            let mut readings = vec![0xff; start + len];
            kernels::read_boards(level, &boards[start..][..len], &mut readings[start..]);
            assert_eq!(readings[start..], plain[start..][..len]);
        }
    }
    assert!(read_many(&boards, &mut [0; 3]).is_err());
}

/// A reversed bit order changes the reading only when the number of heads is odd.
#[test]
fn odd_numbers_of_heads_pin_the_bit_order() {
    let board = crate::format::read_coins(&format!("0100001000001{}", "0".repeat(51))).unwrap();
    let word = board.to_coins64().unwrap();
    assert_eq!((board.read(), word.bits()), (1 ^ 6 ^ 12, 1 << 1 | 1 << 6 | 1 << 12));
    assert_eq!(check_board(word), [false, false, true, false, true, true]);
    assert_eq!(word.to_string(), board.to_string());
    const READING: Position = prisoner2(Coins64::from_bits(1 << 62));
    assert_eq!(READING.number(), 62);
}

#[test]
fn one_flip_names_any_key_at_every_size() {
    let mut rng = Rng::new(2);
    for bits in (0..=16).cycle().take(170) {
        let mut board = Coins::random(Size::new(1 << bits).unwrap(), rng.next());
        assert_eq!(crate::format::read_coins(&board.to_string()).as_ref(), Ok(&board));
        let key = rng.below(1 << bits) as u32;
        board.flip(board.choose(key).unwrap()).unwrap();
        assert_eq!([board.read(), coin_by_coin(&board)], [key; 2]);
        assert!(board.choose(1 << bits).is_err() && board.flip(1 << bits).is_err());
    }
}

#[test]
fn a_stream_reads_the_same_however_it_is_cut() {
    let (mut rng, bytes) = (Rng::new(3), random_bytes(1 << 14));
    for _ in 0..30 {
        let (mut reader, mut rest) = (Reader::default(), &bytes[..]);
        while !rest.is_empty() {
            reader.feed(rest.split_off(..rng.below(5000).min(rest.len())).unwrap()).unwrap();
        }
        assert_eq!(u64::from(reader.finish().unwrap().number), plain_bytes(0, &bytes));
    }
}

#[test]
fn the_largest_board_names_its_last_coin_and_a_larger_one_is_refused() {
    let (mut reader, mut piece) = (Reader::default(), vec![0; 1 << 20]);
    (0..511).for_each(|_| reader.feed(&piece).unwrap());
    piece[(1 << 20) - 1] = 0x80;
    reader.feed(&piece).unwrap();
    assert!(reader.feed(&[0]).is_err());
    assert_eq!(reader.finish().unwrap().number, u32::MAX);
}

#[test]
fn verifying_passes_our_strategy_and_fails_broken_ones() {
    let found = OURS.verify(2000, 0);
    assert_eq!((found.passed.len(), found.failure), (8, None));
    let broken = [
        (Strategy { choose: |_, key| key, ..OURS }, "on 01 with key 0"),
        (
            Strategy { read: |b| prisoner2(Coins64::from_bits(b.bits() << 1 >> 1)), ..OURS },
            "only coin 63",
        ),
        (Strategy { read_many: |_, _| Ok(()), ..OURS }, "a kernel reads otherwise"),
        (
            Strategy { read_bytes: |bytes| Ok((OURS.read_bytes)(bytes)? % (1 << 13)), ..OURS },
            "streaming kernel",
        ),
    ];
    for (strategy, complaint) in broken {
        let failure = strategy.verify(2000, 0).failure.unwrap();
        assert!(failure.contains(complaint), "{failure}");
    }
}
