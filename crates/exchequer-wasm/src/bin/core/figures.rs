//! What stands on a board.

use exchequer::draw;
use exchequer_wasm::host::Result;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn figure(name: &str) -> Result<String> {
    Ok(draw::figure_svg(name)?)
}
