//! Tours.

use exchequer::tour::Outcome;
use exchequer::{End, Square};
use exchequer_wasm::catalogue;
use exchequer_wasm::host::{Result, pack, unpack, within};
use exchequer_wasm::setup::Setup;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

/// Without a tour, it says why, and whether another square has one.
#[wasm_bindgen]
pub fn tour(setup: &str, ms: f64) -> Result<String> {
    let setup = unpack::<Setup>(setup)?.draft()?.setup()?;
    let is_closed = setup.end == End::Start;
    let tour = setup.tour(is_closed);
    pack(&within(ms, |limits| -> Result<Value> {
        Ok(match tour.find_in(catalogue(), &limits)? {
            Outcome::Found(squares) => {
                json!({"status": "found", "steps": steps(&squares, is_closed)})
            }
            // A closed tour passes through every start.
            Outcome::Impossible(reason) if is_closed => {
                json!({"status": "nowhere", "reason": reason})
            }
            Outcome::Impossible(reason) if setup.end != End::Any => {
                json!({"status": "notThere", "reason": reason})
            }
            Outcome::Impossible(reason) => {
                not_from_here(&reason, tour.find_anywhere_in(catalogue(), &limits))
            }
            _ => json!({"status": "stopped"}),
        })
    })?)
}

fn not_from_here(reason: &str, anywhere: exchequer::Result<Outcome>) -> Value {
    let other = match anywhere {
        Ok(Outcome::Impossible(reason)) => return json!({"status": "nowhere", "reason": reason}),
        Ok(Outcome::Found(squares)) => squares.first().map(Square::to_string),
        // What is proven of this square holds even if the wider search ran out of time or memory.
        _ => None,
    };
    json!({"status": "notHere", "reason": reason, "other": other})
}

fn steps(squares: &[Square], is_closed: bool) -> Vec<Value> {
    let onward = squares.iter().skip(1).chain(squares.first().filter(|_| is_closed));
    let step = |(from, to): (&Square, &Square)| json!({"from": from.to_string(), "to": to.to_string(), "promotion": null});
    squares.iter().zip(onward).map(step).collect()
}
