//! One module for each command, and what they share.

pub(crate) mod batch;
pub(crate) mod census;
pub(crate) mod check;
pub(crate) mod coins;
pub(crate) mod course;
pub(crate) mod distance;
pub(crate) mod export;
pub(crate) mod generate;
pub(crate) mod graph;
mod ground;
pub(crate) mod manual;
mod puzzle;
pub(crate) mod route;
pub(crate) mod sheet;
pub(crate) mod tour;
pub(crate) mod unique;
pub(crate) mod verify;

use std::hash::{BuildHasher, RandomState};
use std::io::IsTerminal;

use crate::io::messages::tell;

/// The user's seed, or a fresh one that is short enough to type.
fn seed(given: Option<u64>) -> u64 {
    given.unwrap_or_else(|| RandomState::new().hash_one(0) % 1_000_000_000)
}

/// Tells someone at a terminal the seed that was used, unless they gave it.
fn note_seed(given: Option<u64>, seed: u64) {
    if given.is_none() && std::io::stderr().is_terminal() {
        tell("note", &format!("--seed {seed} makes these again"));
    }
}
