//! The one error type: what went wrong, where, and what to do about it.

use std::fmt;

/// A result whose error is this crate's [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// The broad cause of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input is malformed or contradicts itself.
    Invalid,
    /// The input is sound, but past a stated limit.
    TooLarge,
    /// Work that has no partial result was ended by the caller's [`Limits`](crate::Limits), or the
    /// generator gave up.
    Stopped,
}

/// Why a request was refused.
///
/// ```
/// let error = "8 by 8".parse::<exchequer::Board>().unwrap_err();
/// assert_eq!(error.to_string(), "\"8 by 8\" is not a board size");
/// assert_eq!(error.help(), Some("write files by ranks, such as 8x8 or 10x12"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    message: String,
    help: Option<String>,
    line: Option<usize>,
    column: Option<usize>,
}

impl Error {
    #[cold]
    fn new(kind: ErrorKind, message: String) -> Self {
        Self(Box::new(Details { kind, message, help: None, line: None, column: None }))
    }

    pub(crate) fn invalid(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Invalid, message.into())
    }

    pub(crate) fn too_large(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::TooLarge, message.into())
    }

    /// The error for work that the limits ended, for a caller that can do nothing with
    /// [`Answer::Unknown`](crate::Answer::Unknown) or its like.
    pub fn stopped() -> Self {
        Self::new(ErrorKind::Stopped, "stopped before the work was done".into())
            .with_help("allow more time with --time-limit")
    }

    /// A search has used up the work that it allows itself.
    pub(crate) fn gave_up(message: String) -> Self {
        Self::new(ErrorKind::Stopped, message)
    }

    pub(crate) fn with_help(mut self, help: impl Into<String>) -> Self {
        self.0.help = Some(help.into());
        self
    }

    pub(crate) fn on_line(mut self, line: usize) -> Self {
        self.0.line = Some(line);
        self
    }

    pub(crate) fn at(mut self, line: usize, column: usize) -> Self {
        self.0.column = Some(column);
        self.on_line(line)
    }

    /// For an error in a value, whose own lines and columns would mislead.
    pub(crate) fn without_place(mut self) -> Self {
        (self.0.line, self.0.column) = (None, None);
        self
    }

    /// Names the key or part of the input that the message is about.
    pub(crate) fn about(mut self, subject: &str) -> Self {
        self.0.message = format!("{subject}: {}", self.0.message);
        self
    }

    /// The broad cause.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The cause in words, without the place.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// The remedy, where there is one to suggest.
    pub fn help(&self) -> Option<&str> {
        self.0.help.as_deref()
    }

    /// The line of the input text, from 1.
    pub fn line(&self) -> Option<usize> {
        self.0.line
    }

    /// The column of the input text, from 1.
    pub fn column(&self) -> Option<usize> {
        self.0.column
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.line(), self.column()) {
            (Some(line), Some(column)) => write!(f, "line {line}, column {column}: ")?,
            (Some(line), None) => write!(f, "line {line}: ")?,
            _ => {}
        }
        f.write_str(self.message())
    }
}

impl std::error::Error for Error {}

/// A piece of the user's input, safe to show: in quotes, escaped, and cut short if it is long.
pub(crate) fn quoted(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((cut, _)) => format!("{:?}", format!("{}…", &text[..cut])),
        None => format!("{text:?}"),
    }
}

/// "1 move" or "2 moves".
pub(crate) fn counted(number: impl fmt::Display, noun: &str) -> String {
    let number = number.to_string();
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}

/// The choice that a word names, in any letter case. `what` is for the error: "a goal".
pub(crate) fn one_of<T: fmt::Display + Copy, const N: usize>(
    word: &str,
    what: &str,
    choices: [T; N],
) -> Result<T> {
    let names = choices.map(|choice| choice.to_string());
    let found = names.iter().position(|name| name.eq_ignore_ascii_case(word.trim()));
    found.map(|at| choices[at]).ok_or_else(|| {
        Error::invalid(format!("{} is not {what}", quoted(word)))
            .with_help(format!("choose from {}", names.join(", ")))
    })
}
