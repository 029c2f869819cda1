//! Boards of coins, and the slide that shows the strategy at work on one.

mod legend;
mod lines;
mod marks;
#[cfg(all(test, feature = "render"))]
pub(super) mod printed;
mod script;
mod slide;
#[cfg(all(test, feature = "render"))]
mod tests;
mod tray;

pub(super) use lines::{Lines, used_rows};
pub(super) use marks::Mark;
pub use slide::explanation_svg;
pub(super) use tray::{PRINT, Tray};

use crate::coins::explain::sum_of_worths;

/// A sum of worths for a paragraph, in which it stays on one line.
pub(super) fn unbroken_sum(number: u32) -> String {
    sum_of_worths(number).replace(' ', "\u{a0}")
}
