//! Reading any text that the program reads.

use exchequer::format;
use exchequer_wasm::host::Result;
use exchequer_wasm::setup::opened;
use wasm_bindgen::prelude::*;

/// A FEN is taken at its word. A link or a puzzle file has its own keys to say what counts.
#[wasm_bindgen]
pub fn open(text: &str, legend: &str) -> Result<String> {
    let mut draft = format::read_puzzle(text, &legend.parse()?)?;
    let has_keys = ["v=1", "v=2", "\"fen\""].iter().any(|key| text.to_lowercase().contains(key));
    draft.orthodox |= draft.position.is_some() && !has_keys;
    opened(draft, has_keys)
}
