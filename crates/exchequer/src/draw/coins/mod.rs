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

/// A number as a sum of worths, the greatest first: "8 + 2 = 10". With no sum to do, it is just
/// the number.
pub(super) fn sum_of_worths(number: u32) -> String {
    let worths = (0..u32::BITS).rev().map(|bit| 1 << bit).filter(|worth| number & worth != 0);
    let worths: Vec<String> = worths.map(|worth: u32| worth.to_string()).collect();
    match worths.len() {
        0 | 1 => number.to_string(),
        _ => format!("{} = {number}", worths.join(" + ")),
    }
}

/// The same for a paragraph, in which it stays on one line.
pub(super) fn unbroken_sum(number: u32) -> String {
    sum_of_worths(number).replace(' ', "\u{a0}")
}
