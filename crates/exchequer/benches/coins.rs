//! The coin kernels beside a plain XOR over the same memory, and one board beside the usual method.
//! It prints a Markdown table.

mod timing;

use std::hint::black_box;

use exchequer::coins::{Coins64, Reader, Rule, prisoner2, read_many};
use fearless_simd::{Level, dispatch};
use timing::{median, seconds};

const BYTES: usize = 256 << 20;
const ROUNDS: usize = 15;

/// Prints the median speeds and ratio of `ours` and `plain`, which take turns.
fn race(title: &str, mut ours: impl FnMut() -> u64, plain: impl Fn() -> u64) {
    let rounds: Vec<_> = (0..ROUNDS).map(|_| (seconds(&mut ours), seconds(&plain))).collect();
    let speed = |pick: fn(&(f64, f64)) -> f64| BYTES as f64 / 1e9 / median(rounds.iter().map(pick));
    let ratio = median(rounds.iter().map(|round| round.1 / round.0));
    let ours = speed(|round| round.0);
    let plain = speed(|round| round.1);
    println!("| {title} | {ours:.1} GB/s | plain XOR: {plain:.1} GB/s | {ratio:.2} |");
}

/// The usual program: a pass over the string for each of the six regions.
fn six_passes(board: &str) -> u8 {
    let heads = |bit: usize| {
        board.bytes().enumerate().filter(|&(at, c)| at >> bit & 1 == 1 && c == b'1').count()
    };
    (0..6).map(|bit| (heads(bit) as u8 % 2) << bit).sum()
}

fn main() -> exchequer::Result<()> {
    let scramble = |word: u64| (word ^ word >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let words: Vec<u64> = (0..BYTES as u64 / 8).map(|word| scramble(scramble(word))).collect();
    let bytes: Vec<u8> = words.iter().flat_map(|word| word.to_le_bytes()).collect();
    let level = Level::new();
    let mut readings = vec![1; words.len()];
    println!("| Work | Ours | Peer | Our speed over the peer's |\n| --- | --- | --- | --- |");

    // The plain loops get the same vector instructions as our kernels.
    let one_board = |rule| {
        let mut reader = Reader::new(rule);
        let reading = reader.feed(black_box(&bytes)).and_then(|()| reader.finish());
        reading.map_or(0, |reading| reading.number.into())
    };
    let plain = || {
        let words = black_box(&bytes).as_chunks().0;
        dispatch!(level, _simd => words.iter().fold(0, |all, &word| all ^ u64::from_ne_bytes(word)))
    };
    race("One board of 256 MiB", || one_board(Rule::ExactlyOne), plain);
    race("The same, with at most one flip", || one_board(Rule::AtMostOne), plain);
    read_many(&words, &mut readings)?;
    let many_boards = || read_many(black_box(&words), black_box(&mut readings)).map_or(0, |()| 1);
    race(
        "256 MiB of 64-coin boards",
        many_boards,
        || dispatch!(level, _simd => black_box(&words).iter().fold(0, |all, word| all ^ word)),
    );

    let boards: Vec<Coins64> = words[..4096].iter().map(|&word| Coins64::from_bits(word)).collect();
    let strings: Vec<String> = boards.iter().map(Coins64::to_string).collect();
    assert!(strings.iter().zip(&readings).all(|(string, &reading)| six_passes(string) == reading));
    let each = |all: &dyn Fn()| median((0..100).map(|_| seconds(all))) * 1e9 / boards.len() as f64;
    let ours =
        each(&|| boards.iter().for_each(|&board| _ = black_box(prisoner2(black_box(board)))));
    let usual =
        each(&|| strings.iter().for_each(|board| _ = black_box(six_passes(black_box(board)))));
    println!(
        "| One 64-coin board | {ours:.1} ns | six passes over a string: {usual:.0} ns | {:.0} |",
        usual / ours
    );
    Ok(())
}
