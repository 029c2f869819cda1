//! The calls that the page loads when a job first needs one.

#![expect(unreachable_pub, reason = "wasm-bindgen exports only what is pub")]

mod exercises;
mod handouts;
mod homework;
mod opponent;
mod paste;
mod proofs;
mod teach;
mod tours;
mod unique;

fn main() {}
