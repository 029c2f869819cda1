//! What the web page's two modules, `core` and `extras`, have in common. Structures pass as JSON,
//! whose shapes are in `web/src/engine/types.ts`. A call that may take long is given its
//! milliseconds.

pub mod answers;
pub mod host;
pub mod keys;
pub mod language;
pub mod moves;
pub mod setup;

pub use language::catalogue;
