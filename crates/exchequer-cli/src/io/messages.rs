//! Errors, warnings and notes, on standard error.

use std::collections::BTreeSet;
use std::io::{self, Write};

use anstyle::{AnsiColor, Style};

use exchequer::{Error, ErrorKind};

use super::input::Source;
use super::terminal::{styled, wants_colour};
use crate::failure::Failure;
use crate::spelling::as_line;

/// The most bad lines, and the most warnings, that are told on standard error.
pub(crate) const MAX_TOLD: usize = 20;

/// Writes an error, a warning or a note. If even that fails, there is nobody left to tell.
pub(crate) fn tell(label: &str, message: &str) {
    let colour = if label == "error" { AnsiColor::Red } else { AnsiColor::Yellow };
    let style = if wants_colour(&io::stderr()) { colour.on_default().bold() } else { Style::new() };
    let line = format!("{style}{label}:{style:#} {message}\n");
    let _ = styled(io::stderr()).write_all(line.as_bytes());
}

/// The warnings of a run. Each is told once, and only the first few.
#[derive(Default)]
pub(crate) struct Warnings(BTreeSet<String>);

impl Warnings {
    pub(crate) fn tell(&mut self, warnings: impl IntoIterator<Item = String>) {
        for warning in warnings {
            if self.0.len() < MAX_TOLD && self.0.insert(warning.clone()) {
                tell("warning", &warning);
            }
        }
    }
}

/// The entries of a file that are not used. Only the first few of each kind are told.
#[derive(Default)]
pub(crate) struct LeftOut {
    pub(crate) bad: usize,
    skipped: usize,
}

impl LeftOut {
    /// Tells of the entry that begins on a line.
    pub(crate) fn tell(&mut self, source: Source, line: usize, error: Error) {
        let line = error.line().unwrap_or(line);
        if error.kind() == ErrorKind::Skipped {
            return self.skip(&skipping(source, line, &error));
        }
        self.bad += 1;
        if self.bad <= MAX_TOLD {
            let place =
                error.line().map_or(format!("{source}: line {line}"), |_| source.to_string());
            Failure::spelled(error, as_line).within(place).report();
        }
    }

    pub(crate) fn skip(&mut self, warning: &str) {
        self.skipped += 1;
        if self.skipped <= MAX_TOLD {
            tell("warning", warning);
        }
    }

    /// Says how many entries were skipped, unless each was told.
    pub(crate) fn sum_up(&self) {
        if self.skipped > MAX_TOLD {
            tell("note", &format!("{} rows in all were skipped", self.skipped));
        }
    }
}

/// The warning that a sound entry is skipped.
pub(crate) fn skipping(source: Source, line: usize, error: &Error) -> String {
    format!("{source}: line {line}: {}, so it is skipped", error.message())
}
