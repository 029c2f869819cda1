//! Binary files as boards.

use std::io::{IsTerminal, Read, Write};
use std::path::Path;

use exchequer::coins::{Coins, Reader, Reading, Rule};

use super::read_flip;
use crate::failure::{Failure, Result};
use crate::io::input::Source;

/// A raw board is read in pieces that fit the processor's cache.
const PIECE: usize = 1 << 17;

/// Copies a raw board to standard output with one coin flipped.
pub(super) fn flip(path: &Path, rule: Rule, word: &str, json: bool) -> Result<()> {
    let Some(len) =
        Source::new(Some(path)).len().filter(|_| !json && !std::io::stdout().is_terminal())
    else {
        Source::new(Some(path)).bytes()?;
        return Err(Failure::new(
            "flipping with --raw copies a plain file to standard output, as bytes",
            "name a file, leave out --json, and redirect the output to another file",
        ));
    };
    let coin = read_flip(word, rule.size_of_raw(len)?)?;
    stream(path, rule, Some(coin))?;
    Ok(std::io::stdout().flush()?)
}

/// Reads a raw board. Given a coin, it also copies the board to standard output with that flipped.
pub(super) fn stream(path: &Path, rule: Rule, flip: Option<u32>) -> Result<Reading> {
    let source = Source::new(Some(path));
    let refuse = |error| Failure::from(error).within(source);
    source.len().map(|len| rule.size_of_raw(len)).transpose().map_err(refuse)?;
    let mut bytes = source.bytes()?;
    let mut reader = Reader::new(rule);
    let mut buffer = vec![0; PIECE];
    loop {
        let piece = match bytes.read(&mut buffer) {
            Ok(0) => return reader.finish().map_err(refuse),
            Ok(len) => &mut buffer[..len],
            Err(error) if error.kind() == std::io::ErrorKind::Interrupted => continue,
            Err(error) => return Err(source.failure(&error)),
        };
        if let Some(coin) = flip {
            reader.feed_and_flip(piece, coin).map_err(refuse)?;
            std::io::stdout().write_all(piece)?;
        } else {
            reader.feed(piece).map_err(refuse)?;
        }
    }
}

/// The board to explain. Of one that is too large for that, the start is enough to be refused.
pub(super) fn start(path: &Path, rule: Rule) -> Result<Coins> {
    let source = Source::new(Some(path));
    let mut bytes = Vec::new();
    source
        .bytes()?
        .take(1 << 10)
        .read_to_end(&mut bytes)
        .map_err(|error| source.failure(&error))?;
    Ok(rule.raw_coins(bytes)?)
}
