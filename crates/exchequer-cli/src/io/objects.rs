//! Joining the lines of JSON objects that are printed over several.

use super::input::MAX_TEXT;

/// Gives each object as soon as it is whole. A line that is in no object is given alone.
#[derive(Default)]
pub(crate) struct Joiner {
    text: String,
    first_line: usize,
    open_brackets: isize,
}

impl Joiner {
    /// Takes a line that is not blank. `emit` is given each entry, with its first line's number.
    pub(crate) fn push(&mut self, number: usize, line: &str, mut emit: impl FnMut(usize, &str)) {
        let line = line.trim_start_matches('\u{feff}');
        let is_fence = line.starts_with("```");
        // An object that was cut short must not cost the next one.
        let is_inner =
            self.text.trim_end().ends_with(['[', ',', ':']) && !line.contains("\"puzzle\"");
        if is_fence || line.starts_with('{') && !is_inner || self.text.len() > MAX_TEXT {
            self.finish(&mut emit);
        }
        if is_fence {
            return;
        }
        if self.text.is_empty() {
            self.first_line = number;
        }
        self.text += line;
        self.text.push('\n');
        self.open_brackets += opened_brackets(line);
        if self.open_brackets <= 0 || !self.text.trim_start().starts_with(['{', '[']) {
            self.finish(emit);
        }
    }

    /// Gives `emit` what is still open, if anything is.
    pub(crate) fn finish(&mut self, mut emit: impl FnMut(usize, &str)) {
        if !self.text.is_empty() {
            emit(self.first_line, &self.text);
        }
        *self = Self::default();
    }
}

/// How many more brackets a line opens than it closes, outside its strings.
fn opened_brackets(line: &str) -> isize {
    let (mut opened, mut in_string) = (0, false);
    let mut bytes = line.bytes();
    while let Some(byte) = bytes.next() {
        match byte {
            b'\\' => _ = bytes.next(),
            b'"' => in_string = !in_string,
            b'{' | b'[' if !in_string => opened += 1,
            b'}' | b']' if !in_string => opened -= 1,
            _ => {}
        }
    }
    opened
}
