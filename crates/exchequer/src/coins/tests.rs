use super::verify::{OURS, Strategy, at_most_one, coin_by_coin};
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
fn the_byte_kernel_numbers_blocks_across_every_power_of_two() {
    let bytes = random_bytes(11_111);
    for offset in (13..29).flat_map(|bits| [(1 << bits) - 5000, 1 << bits]) {
        let plain = plain_bytes(offset, &bytes);
        for level in simd::levels() {
            assert_eq!(kernels::read_bytes(level, offset, &bytes), plain, "at {offset}");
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
    assert_eq!((found.passed.len(), found.failure), (9, None));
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

/// What a board of 0 and 1 names with at most one flip, and how many keys there are.
fn plain_from_one(text: &str) -> (u32, u32) {
    let mut keys = 1;
    while 2 * keys <= text.len() as u32 + 1 {
        keys *= 2;
    }
    let heads = (1..keys).zip(text.bytes()).filter(|&(_, face)| face == b'1');
    (heads.fold(0, |reading, (coin, _)| reading ^ coin), keys)
}

#[test]
fn at_most_one_flip_names_every_key_on_every_small_board() {
    for coins in 1..=15 {
        let size = Rule::AtMostOne.size(coins as u64).unwrap();
        let texts = Vec::from_iter((0..1 << coins).map(|bits| format!("{bits:0coins$b}")));
        let plain = Vec::from_iter(texts.iter().map(|text| plain_from_one(text)));
        for (bits, text) in texts.iter().enumerate() {
            let heads = size.numbers().filter(|&coin| text.as_bytes()[coin as usize - 1] == b'1');
            let board = Coins::with_heads(size, heads).unwrap();
            let reading = Reading::from(&board);
            assert_eq!((reading.number, size.keys() as u32), plain[bits], "{text}");
            assert_eq!(&board.to_string(), text);
            for key in 0..plain[bits].1 {
                let after = match reading.choose(key).unwrap() as usize {
                    0 => bits,
                    coin => bits ^ 1 << (coins - coin),
                };
                assert_eq!(plain[after].0, key, "{text}");
            }
        }
    }
}

#[test]
fn key_0_finds_every_single_error() {
    for coins in [7, 15] {
        let texts = (0..1 << coins).map(|bits| format!("{bits:0coins$b}"));
        let codewords = Vec::from_iter(texts.filter(|text| plain_from_one(text).0 == 0));
        assert_eq!(codewords.len(), (1 << coins) / (coins + 1));
        for codeword in codewords.iter().map(|text| Rule::AtMostOne.read_coins(text).unwrap()) {
            for coin in 0..=coins as u32 {
                let mut board = codeword.clone();
                board.flip(coin).unwrap();
                assert_eq!((board.choose(0), board == codeword), (Ok(coin), coin == 0));
            }
        }
    }
}

#[test]
fn odd_sizes_are_read_alike_at_every_level() {
    for coins in (1..140).chain([8191, 8192, 16_383, 16_385, 65_535, 100_003, 300_001]) {
        let size = Rule::AtMostOne.size(coins).unwrap();
        let mut board = Coins::random(size, coins);
        let text = board.to_string();
        assert_eq!(Rule::AtMostOne.read_coins(&text).as_ref(), Ok(&board));
        let (plain, keys) = plain_from_one(&text);
        for level in simd::levels() {
            assert_eq!(board.read_at(level), plain, "{coins}");
        }
        assert!(board.choose(keys).is_err() && board.flip(coins as u32 + 1).is_err());
        assert!(size.coin(0).is_err() && board.to_coins64().is_none());
    }
}

#[test]
fn shifting_moves_each_coin_one_place_at_every_level() {
    let bytes = random_bytes(300);
    let bit = |bytes: &[u8], at: usize| bytes[at / 8] >> (at % 8) & 1;
    for len in 0..299 {
        for level in simd::levels() {
            let mut shifted = vec![0; len];
            kernels::shift_up(level, bytes[0], &bytes[1..=len], &mut shifted);
            assert!((0..8 * len).all(|at| bit(&shifted, at) == bit(&bytes, at + 7)), "{len}");
        }
    }
}

#[test]
fn a_stream_numbered_from_one_reads_the_same_however_it_is_cut() {
    let mut rng = Rng::new(4);
    for len in (1..40).chain([1023, 1024, 8192, 16_383, 16_384, 24_576, 40_001]) {
        let bytes = random_bytes(len);
        let text =
            String::from_iter(bytes.iter().map(|byte| format!("{:08b}", byte.reverse_bits())));
        let mut board = Rule::AtMostOne.raw_coins(bytes.clone()).unwrap();
        assert_eq!(board.to_string(), text);
        for longest in [1, 9, 20_000] {
            let coin = rng.below(8 * len + 1) as u32;
            let mut copy = bytes.clone();
            let mut reader = Reader::new(Rule::AtMostOne);
            for piece in copy.chunks_mut(1 + rng.below(longest)) {
                reader.feed_and_flip(piece, coin).unwrap();
            }
            assert_eq!(reader.finish().unwrap().number, plain_from_one(&text).0, "{len}");
            board.flip(coin).unwrap();
            assert_eq!(Rule::AtMostOne.raw_coins(copy).as_ref(), Ok(&board));
            board.flip(coin).unwrap();
        }
    }
}

#[test]
fn a_grid_numbered_from_one_may_be_short_only_at_its_ends() {
    let read = |text| Rule::AtMostOne.read_coins(text).map(|board| board.to_string());
    assert_eq!(read("  H T H\nT H H T").as_deref(), Ok("1010110"));
    assert_eq!(read("HTHT\nHHT").as_deref(), Ok("1010110"));
    for ragged in ["HTH\nHHTT\nHHTT", "HTHT\nHHT\nHHTT", "HTH\nHHT\nHHTT"] {
        assert!(read(ragged).unwrap_err().to_string().contains("this row has"), "{ragged}");
    }
    assert!(read("HTx").unwrap_err().to_string().contains("where coin 3 should be"));
}

#[test]
fn verifying_at_most_one_flip_fails_broken_strategies() {
    use at_most_one::{OURS, Strategy};
    let broken = [
        (Strategy { choose: |_, key| Ok(key), ..OURS }, "on 1 with key 0"),
        (Strategy { read: |board| board.read() % 4, ..OURS }, "on 0000000 with key 4"),
        (Strategy { read_bytes: |_| Ok(0), ..OURS }, "a kernel misreads"),
    ];
    for (strategy, complaint) in broken {
        let failure = strategy.verify(100, 0).failure.unwrap();
        assert!(failure.contains(complaint), "{failure}");
    }
}

#[test]
fn a_cube_is_coloured_by_what_its_boards_name() {
    for (coins, rule) in (2..=4).flat_map(|coins| [false, true].map(|at| (coins, Rule::new(at)))) {
        let cube = Cube::new(coins, rule).unwrap();
        assert_eq!(cube.edges().count() as u64, coins << (coins - 1));
        assert_eq!(cube.has_strategy(), (coins, rule) != (3, Rule::ExactlyOne));
        assert_eq!(cube.gaps().is_empty(), cube.has_strategy());
        let board = |corner| rule.read_coins(&cube.board(corner)).unwrap();
        for edge in cube.edges().filter(|_| cube.has_strategy()) {
            let mut from = board(edge.from);
            assert_eq!(cube.colouring()[edge.from], from.read());
            from.flip(edge.coin).unwrap();
            assert_eq!((cube.colouring()[edge.to], &from), (from.read(), &board(edge.to)));
        }
    }
    assert!([1, 5].iter().all(|&coins| Cube::new(coins, Rule::AtMostOne).is_err()));
}

#[test]
fn the_judge_says_which_corner_misses_which_colour() {
    let cube = Cube::new(3, Rule::ExactlyOne).unwrap();
    // Corner 0 sees corners 1, 2 and 4.
    let at_first_corner = |[one, two, four]: [Option<u32>; 3]| {
        let gaps = cube.judge(&[Some(2), one, two, None, four, None, None, None]).unwrap();
        let gaps = gaps.into_iter().filter(|gap| gap.corner == 0);
        Vec::from_iter(gaps.map(|gap| (gap.colour, gap.is_certain)))
    };
    assert_eq!(at_first_corner([Some(0), Some(1), Some(2)]), []);
    assert_eq!(at_first_corner([Some(0), Some(1), None]), [(2, false)]);
    assert_eq!(at_first_corner([Some(0), Some(0), None]), [(1, true), (2, true)]);
    assert!(cube.judge(&[None; 7]).is_err() && cube.judge(&[Some(3); 8]).is_err());
}
