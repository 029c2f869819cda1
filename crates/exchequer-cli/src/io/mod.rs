//! Files, pipes and the terminal.

pub(crate) mod input;
pub(crate) mod lines;
pub(crate) mod messages;
pub(crate) mod objects;
pub(crate) mod output;
pub(crate) mod pipeline;
pub(crate) mod render;
pub(crate) mod terminal;

use std::sync::{Mutex, MutexGuard, PoisonError};

/// Locks a mutex. A panic in another thread is a bug, which its scope reports.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
