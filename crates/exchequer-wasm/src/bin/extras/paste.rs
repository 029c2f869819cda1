//! Reading any text that the program reads.

use exchequer::format;
use exchequer_wasm::host::Result;
use exchequer_wasm::setup::opened;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn open(text: &str, legend: &str) -> Result<String> {
    opened(format::read_puzzle(text, &legend.parse()?)?)
}
