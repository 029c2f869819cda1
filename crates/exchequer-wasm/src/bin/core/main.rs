//! The calls that the page loads at once. All that they reach counts against its first view.

#![expect(unreachable_pub, reason = "wasm-bindgen exports only what is pub")]

mod coins;
mod distances;
mod figures;
mod lessons;
mod links;
mod play;
mod routes;

fn main() {}
