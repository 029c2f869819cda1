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

/// The user's seed, or a fresh one that is short enough to type.
fn seed(given: Option<u64>) -> u64 {
    given.unwrap_or_else(|| RandomState::new().hash_one(0) % 1_000_000_000)
}
