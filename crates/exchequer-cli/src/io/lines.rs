//! Cutting a stream into jobs of whole lines, in bounded memory.

use std::io::{self, BufRead, BufReader};

use super::input::{MAX_TEXT, Stream};

/// A line of this many bytes may be a slow puzzle, so it ends its job.
const LONG_LINE: usize = 500;

/// Some lines in a row.
#[derive(Default)]
pub(crate) struct Job {
    text: Vec<u8>,
    /// Each line's number and its end in `text`; `None` for one over the limit, which is not kept.
    lines: Vec<(usize, Option<usize>)>,
}

impl Job {
    pub(crate) fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    pub(crate) fn lines(&self) -> impl Iterator<Item = (usize, Option<&[u8]>)> {
        let mut start = 0;
        let text = move |end: usize| &self.text[std::mem::replace(&mut start, end)..end];
        self.lines.iter().scan(text, |text, &(number, end)| Some((number, end.map(text))))
    }
}

pub(crate) struct Lines {
    reader: BufReader<Stream>,
    number: usize,
    /// Whether the last line ended in CR, so that an LF now is part of that ending.
    after_cr: bool,
}

impl Lines {
    pub(crate) fn new(stream: Stream) -> Self {
        Self { reader: BufReader::with_capacity(1 << 16, stream), number: 0, after_cr: false }
    }

    /// Fills `job` with up to `most` lines that are not blank. It waits for the first but for no
    /// more, so that a program which sends a line at a time gets each answer. Empty at the end.
    pub(crate) fn fill(&mut self, job: &mut Job, most: usize) -> io::Result<()> {
        job.text.clear();
        job.text.shrink_to(1 << 20);
        job.lines.clear();
        while job.is_empty() || (job.lines.len() < most && self.has_line()) {
            let start = job.text.len();
            let Some(len) = self.read_line(&mut job.text)? else { break };
            let line = job.text[start..].trim_ascii();
            if len > MAX_TEXT {
                job.text.truncate(start);
                job.lines.push((self.number, None));
            } else if matches!(line, b"" | b"\xef\xbb\xbf" | b"\x1a") {
                job.text.truncate(start);
            } else {
                job.lines.push((self.number, Some(job.text.len())));
            }
            if len > LONG_LINE && !job.is_empty() {
                break;
            }
        }
        Ok(())
    }

    fn has_line(&self) -> bool {
        let buffer = self.reader.buffer();
        let rest =
            if self.after_cr { buffer.strip_prefix(b"\n").unwrap_or(buffer) } else { buffer };
        memchr::memchr2(b'\n', b'\r', rest).is_some()
    }

    /// Appends a line, or as much as the limit allows, and returns its full length.
    fn read_line(&mut self, text: &mut Vec<u8>) -> io::Result<Option<usize>> {
        let mut len = 0;
        loop {
            let buffer = match self.reader.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                buffer => buffer?,
            };
            if std::mem::take(&mut self.after_cr) && buffer.first() == Some(&b'\n') {
                self.reader.consume(1);
                continue;
            }
            let ending = memchr::memchr2(b'\n', b'\r', buffer);
            let part = ending.unwrap_or(buffer.len());
            len += part;
            if len <= MAX_TEXT {
                text.extend_from_slice(&buffer[..part]);
            }
            self.after_cr = buffer.get(part) == Some(&b'\r');
            self.reader.consume(part + usize::from(ending.is_some()));
            if ending.is_some() || part == 0 {
                self.number += 1;
                return Ok((ending.is_some() || len > 0).then_some(len));
            }
        }
    }
}
