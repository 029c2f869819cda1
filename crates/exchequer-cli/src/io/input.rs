//! Opening a file or standard input, in whatever encoding it was saved.

use std::fmt;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::failure::{Failure, Result};

/// The longest file, or line of a batch, in bytes.
pub(crate) const MAX_TEXT: usize = 128 << 20;

pub(crate) type Stream = Box<dyn Read + Send>;

/// A file, or standard input if its name is `-`.
#[derive(Clone, Copy)]
pub(crate) struct Source<'a>(Option<&'a Path>);

impl<'a> Source<'a> {
    pub(crate) const STDIN: Self = Self(None);

    pub(crate) fn new(path: Option<&'a Path>) -> Self {
        Self(path.filter(|path| path.as_os_str() != "-"))
    }

    pub(crate) fn is_stdin(self) -> bool {
        self.0.is_none()
    }

    /// The length of a plain file.
    pub(crate) fn len(self) -> Option<u64> {
        self.0?.metadata().ok().filter(|file| file.is_file()).map(|file| file.len())
    }

    pub(crate) fn failure(self, error: &io::Error) -> Failure {
        Failure::new(
            format!("can't read {self}: {error}"),
            "check the file's name, or give - to read a pipe",
        )
    }

    pub(crate) fn bytes(self) -> Result<Stream> {
        match self.0 {
            None => Ok(Box::new(io::stdin())),
            Some(path) => Ok(Box::new(File::open(path).map_err(|error| self.failure(&error))?)),
        }
    }

    /// The contents as UTF-8, from UTF-16 if that is what they are.
    pub(crate) fn utf8(self) -> Result<Stream> {
        let mut reader = BufReader::new(self.bytes()?);
        // Without a byte-order mark, UTF-16 gives itself away by the zeros in its Latin letters.
        let start = reader.fill_buf().map_err(|error| self.failure(&error))?;
        let encoding = match (start, start.iter().take(16).position(|&byte| byte == 0)) {
            ([0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..], _) => {
                return Err(Failure::new(format!("{self} is in UTF-32"), "save it as UTF-8"));
            }
            ([0xff, 0xfe, ..], _) => encoding_rs::UTF_16LE,
            ([0xfe, 0xff, ..], _) => encoding_rs::UTF_16BE,
            (_, Some(zero)) if start.get(zero + 2) == Some(&0) && start[zero + 1] != 0 => {
                if zero % 2 == 1 { encoding_rs::UTF_16LE } else { encoding_rs::UTF_16BE }
            }
            _ => return Ok(Box::new(reader)),
        };
        Ok(Box::new(DecodeReaderBytesBuilder::new().encoding(Some(encoding)).build(reader)))
    }

    /// The whole contents. Bytes in an unknown encoding, as in an accented title, become U+FFFD.
    pub(crate) fn text(self) -> Result<String> {
        let too_long = || {
            Failure::new(format!("{self} is over {} MiB", MAX_TEXT >> 20), "give a smaller file")
        };
        if self.len().is_some_and(|len| len > 2 * MAX_TEXT as u64) {
            return Err(too_long());
        }
        let mut bytes = Vec::new();
        self.utf8()?
            .take(MAX_TEXT as u64 + 1)
            .read_to_end(&mut bytes)
            .map_err(|error| self.failure(&error))?;
        if bytes.len() > MAX_TEXT {
            return Err(too_long());
        }
        Ok(String::from_utf8(bytes)
            .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into()))
    }
}

impl fmt::Display for Source<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(path) => path.display().fmt(f),
            None => f.write_str("standard input"),
        }
    }
}
