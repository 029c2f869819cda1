//! Distances and tours.

use exchequer::graph::DistanceTable;
use exchequer::tour::{Outcome, Tour};
use exchequer::{Limits, Square};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::host::{Result, pack, unpack, within};
use crate::setup::Setup;

#[wasm_bindgen]
pub fn distances(setup: &str) -> Result<String> {
    let (board, piece, start) = unpack::<Setup>(setup)?.ground()?;
    let table = DistanceTable::new(&board, piece, start, &Limits::default())?;
    pack(&Value::from_iter(table.iter().map(|(square, moves)| (square.to_string(), moves))))
}

#[wasm_bindgen]
pub fn tour(setup: &str, ms: f64) -> Result<String> {
    let setup = unpack::<Setup>(setup)?;
    let (board, piece, start) = setup.ground()?;
    let tour = Tour::new(board).piece(piece).start(start).closed(setup.is_closed());
    let (squares, reason) = match within(ms, |limits| tour.find(&limits))? {
        Outcome::Found(squares) => (squares, None),
        Outcome::Impossible(reason) => (Vec::new(), Some(reason)),
        _ => return Err(exchequer::Error::stopped().into()),
    };
    let onward = squares.iter().skip(1).chain(setup.is_closed().then_some(&start));
    let step = |(from, to): (&Square, &Square)| json!({"from": from.to_string(), "to": to.to_string(), "promotion": null});
    pack(
        &json!({"steps": squares.iter().zip(onward).map(step).collect::<Vec<_>>(), "reason": reason}),
    )
}
