//! Exit statuses, and how a failure is told.

use std::fmt::Display;
use std::io::{self, ErrorKind};

use exchequer::{Answer, Catalogue, Setting};

use crate::io::messages::tell;
use crate::spelling::as_flag;

pub(crate) type Result<T> = std::result::Result<T, Failure>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Status {
    Answered = 0,
    No = 1,
    BadInput = 2,
    Unknown = 3,
    /// One of the library's own checks failed: `EX_SOFTWARE`.
    Bug = 70,
    /// A batch was cut short by Ctrl-C.
    Interrupted = 130,
}

impl From<&Answer> for Status {
    fn from(answer: &Answer) -> Self {
        match answer {
            Answer::Unreachable(_) => Self::No,
            _ if answer.route().is_some() => Self::Answered,
            _ => Self::Unknown,
        }
    }
}

#[derive(Debug)]
pub(crate) enum Failure {
    Error {
        message: String,
        help: Option<String>,
        status: Status,
    },
    /// Whoever read our output has all they want.
    ClosedPipe,
}

impl Failure {
    pub(crate) fn new(message: impl Into<String>, help: impl Into<String>) -> Self {
        Self::Error { message: message.into(), help: Some(help.into()), status: Status::BadInput }
    }

    pub(crate) fn spelled(
        error: exchequer::Error,
        spelling: fn(Setting) -> Option<String>,
    ) -> Self {
        Self::worded(&error.spelled(spelling))
    }

    pub(crate) fn translated(error: exchequer::Error, catalogue: &dyn Catalogue) -> Self {
        Self::worded(&error.spelled_in(catalogue, as_flag))
    }

    fn worded(error: &exchequer::Error) -> Self {
        let status = match error.kind() {
            exchequer::ErrorKind::Stopped => Status::Unknown,
            exchequer::ErrorKind::Internal => Status::Bug,
            _ => Status::BadInput,
        };
        Self::Error { message: error.to_string(), help: error.help().map(String::from), status }
    }

    /// Names the file or flag that the failure is in.
    pub(crate) fn within(mut self, source: impl Display) -> Self {
        if let Self::Error { message, .. } = &mut self {
            *message = format!("{source}: {message}");
        }
        self
    }

    pub(crate) fn report(self) -> Status {
        let Self::Error { message, help, status } = self else { return Status::Answered };
        tell("error", &message);
        if let Some(help) = help {
            tell("help", &help);
        }
        status
    }
}

impl From<exchequer::Error> for Failure {
    fn from(error: exchequer::Error) -> Self {
        Self::spelled(error, as_flag)
    }
}

/// A failure to write to standard output. Reading and files have their own messages.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::new(format!("can't write the output: {error}"), "check where it is going"),
        }
    }
}
