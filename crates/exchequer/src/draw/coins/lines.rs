//! Where a region lies: each is a set of whole columns, or of whole rows.

use crate::coins::Size;

/// The rows that hold coins in use.
pub(in crate::draw) fn used_rows(size: Size) -> u32 {
    (size.keys() / u64::from(size.columns())) as u32
}

/// The columns or rows of one region.
#[derive(Clone, Copy)]
pub(in crate::draw) struct Lines {
    pub(super) are_rows: bool,
    /// The bit that the numbers of these lines have.
    pub(super) level: u32,
    /// How many lines the board has, in the region or not.
    all: u32,
}

impl Lines {
    pub(super) fn of(size: Size, bit: u32) -> Self {
        match bit.checked_sub(size.columns().ilog2()) {
            None => Self { are_rows: false, level: bit, all: size.columns() },
            Some(level) => Self { are_rows: true, level, all: used_rows(size) },
        }
    }

    pub(super) fn contains(self, line: u32) -> bool {
        line >> self.level & 1 == 1
    }

    /// As "columns 1 3 5 7" or "row 1".
    pub(super) fn name(self) -> String {
        let lines = (0..self.all).filter(|&line| self.contains(line));
        let numbers = Vec::from_iter(lines.map(|line| line.to_string()));
        let kind = if self.are_rows { "row" } else { "column" };
        let plural = if numbers.len() > 1 { "s" } else { "" };
        format!("{kind}{plural} {}", numbers.join(" "))
    }

    /// How many lie side by side.
    pub(super) fn run(self) -> u32 {
        1 << self.level
    }

    /// The first line of each such run.
    pub(super) fn runs(self) -> impl Iterator<Item = u32> {
        (self.run()..self.all).step_by(2 * self.run() as usize)
    }
}
