//! Any text is refused, or is a board that prints as itself and on which the strategy works.
#![no_main]

use exchequer::format::{read_coin, read_coin_query, read_coins};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(query) = read_coin_query(text) {
        query.push_answer(&mut Vec::new()).unwrap();
    }
    let (coins, key) = text.split_once('\0').unwrap_or((text, "0"));
    let Ok(mut board) = read_coins(coins) else { return };
    assert_eq!(read_coins(&board.to_string()).as_ref(), Ok(&board));
    if let Ok(key) = read_coin(key, board.size()) {
        board.flip(board.choose(key).unwrap()).unwrap();
        assert_eq!(board.read(), key);
    }
});
