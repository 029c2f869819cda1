//! The one error type: what went wrong, where, and what to do about it.

use std::fmt;

use crate::language::translate::Translator;
use crate::message::{AS_JSON, Argument, Message, Quoted, Setting, Spelling, messages, quoted};
use crate::{Catalogue, English};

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
    /// One of the library's own checks failed. This is a bug, and no answer is given.
    Internal,
    /// The entry is sound, but no problem of ours, as a Lichess puzzle that ends in no mate is. A
    /// reader of many reports it and goes on.
    Skipped,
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
    /// The keys or parts of the input that the cause is about, outermost first.
    subjects: Vec<Argument>,
    cause: Message,
    remedy: Option<Message>,
    /// Those in words.
    message: String,
    help: Option<String>,
    line: Option<usize>,
    column: Option<usize>,
    /// Those in words, with a colon.
    place: String,
}

/// Declares an enum of [`messages!`](crate::message::messages) that turn into an [`Error`]. Each has
/// its [`ErrorKind`], its cause and perhaps a remedy.
macro_rules! errors {
    (
        $(#[$meta:meta])*
        $visibility:vis enum $name:ident {$(
            $(#[$doc:meta])*
            $variant:ident $({ $($field:ident: $type:ty),+ $(,)? })?
                => $kind:ident($english:literal $(, $remedy:literal)? $(,)?),
        )+}
    ) => {
        $crate::message::messages! {
            $(#[$meta])*
            $visibility enum $name {$(
                $(#[$doc])*
                $variant $({ $($field: $type),+ })? => $english,
            )+}
        }

        $(const _: () = assert!(
            $crate::message::uses_only(concat!($($remedy)?), &[$($(stringify!($field)),+)?]),
            "a remedy names an argument that its message lacks",
        );)+

        $(#[cfg(all(test, feature = "languages"))]
        inventory::submit! {
            $crate::language::audit::Declared {
                id: concat!(stringify!($name), "::", stringify!($variant)),
                english: concat!($($remedy)?),
                is_remedy: true,
                is_noun: false,
                arguments: &[$($((stringify!($field), stringify!($type))),+)?],
            }
        })+

        impl From<$name> for $crate::error::Error {
            #[cold]
            fn from(cause: $name) -> Self {
                let (kind, remedy) = match cause {$(
                    $name::$variant { .. } => ($crate::error::ErrorKind::$kind, concat!($($remedy)?)),
                )+};
                Self::new(kind, cause.into(), remedy)
            }
        }
    };
}
pub(crate) use errors;

errors! {
    enum GeneralError {
        Stopped => Stopped("stopped before the work was done", "allow more time with `time_limit`"),
        LongLine { mib: usize } => TooLarge("the line is over {mib} MiB"),
        NotAChoice { text: Quoted, what: Argument, choices: String }
            => Invalid("{text} is not {what}", "choose from {choices}"),
    }
}

messages! {
    enum Whereabouts {
        Line { line: usize } => "line {line}",
        Column { line: usize, column: usize } => "line {line}, column {column}",
    }
}

impl Error {
    /// The remedy is a template for the cause's arguments, and may be empty.
    pub(crate) fn new(kind: ErrorKind, cause: Message, remedy: &'static str) -> Self {
        let details = Details {
            kind,
            subjects: Vec::new(),
            remedy: (!remedy.is_empty()).then(|| cause.remedy(remedy)),
            cause,
            message: String::new(),
            help: None,
            line: None,
            column: None,
            place: String::new(),
        };
        Self(Box::new(details)).worded(AS_JSON)
    }

    /// The error for work that the limits ended, for a caller that can do nothing with
    /// [`Answer::Unknown`](crate::Answer::Unknown) or its like.
    pub fn stopped() -> Self {
        GeneralError::Stopped.into()
    }

    /// The error for a line of more than so many bytes, for a caller that reads a stream of them.
    pub fn long_line(limit: usize) -> Self {
        GeneralError::LongLine { mib: limit >> 20 }.into()
    }

    /// The error with each setting in its [`message`](Self::message) and [`help`](Self::help) as
    /// `spelling` writes it. A remedy that needs a setting for which that gives `None` is left out.
    ///
    /// ```
    /// let error = exchequer::format::read_json(r#"{"treasures": ["j4"]}"#)?.build().unwrap_err();
    /// assert!(error.help().unwrap().ends_with(r#"enlarge the board with "board": "10x8""#));
    /// let error = error.spelled(|setting| Some(format!("/{}:{}", setting.key, setting.value?)));
    /// assert!(error.help().unwrap().ends_with("enlarge the board with /board:10x8"));
    /// # Ok::<(), exchequer::Error>(())
    /// ```
    #[must_use]
    pub fn spelled(self, spelling: impl Fn(Setting) -> Option<String>) -> Self {
        self.worded(&spelling)
    }

    /// As [`spelled`](Self::spelled), in a catalogue's language if that has the cause.
    #[must_use]
    pub fn spelled_in(
        self,
        catalogue: &dyn Catalogue,
        spelling: impl Fn(Setting) -> Option<String>,
    ) -> Self {
        let translator = Translator { catalogue, spelling: &spelling };
        self.worded_by(&|said| translator.argument(said)).placed(catalogue)
    }

    fn worded(self, spelling: Spelling) -> Self {
        self.worded_by(&|said| match said {
            Argument::Message(message) => message.render(spelling),
            _ => None,
        })
    }

    fn worded_by(mut self, words: &dyn Fn(&Argument) -> Option<String>) -> Self {
        let details = &mut *self.0;
        let cause = details.cause.clone().into();
        let parts = details.subjects.iter().chain([&cause]);
        let parts = parts.map(|part| words(part).unwrap_or_else(|| part.to_string()));
        details.message = Vec::from_iter(parts).join(": ");
        details.help = details.remedy.clone().and_then(|remedy| words(&remedy.into()));
        self
    }

    fn placed(mut self, catalogue: &dyn Catalogue) -> Self {
        let place = self.0.line.map(|line| match self.0.column {
            Some(column) => Whereabouts::Column { line, column },
            None => Whereabouts::Line { line },
        });
        let words = |place| Message::from(place).translated(catalogue) + ": ";
        self.0.place = place.map(words).unwrap_or_default();
        self
    }

    /// For a remedy that the cause alone does not settle.
    pub(crate) fn with_remedy(mut self, remedy: impl Into<Message>) -> Self {
        self.0.remedy = Some(remedy.into());
        self.worded(AS_JSON)
    }

    /// The error with its arguments [rewritten](Message::rewrite).
    pub(crate) fn rewritten(mut self, rewritten: &dyn Fn(&str) -> String) -> Self {
        self.0.cause.rewrite(rewritten);
        if let Some(remedy) = &mut self.0.remedy {
            remedy.rewrite(rewritten);
        }
        self.worded(AS_JSON)
    }

    pub(crate) fn on_line(mut self, line: usize) -> Self {
        self.0.line = Some(line);
        self.placed(&English)
    }

    pub(crate) fn at(mut self, line: usize, column: usize) -> Self {
        self.0.column = Some(column);
        self.on_line(line)
    }

    /// For an error in a value, whose own lines and columns would mislead.
    pub(crate) fn without_place(mut self) -> Self {
        self.0.line = None;
        self.0.column = None;
        self.placed(&English)
    }

    /// Names the key or part of the input that the message is about.
    pub(crate) fn about(mut self, subject: impl Into<Argument>) -> Self {
        self.0.subjects.insert(0, subject.into());
        self.worded(AS_JSON)
    }

    /// The broad cause.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The cause as data.
    pub fn cause(&self) -> &Message {
        &self.0.cause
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
        write!(f, "{}{}", self.0.place, self.message())
    }
}

impl std::error::Error for Error {}

/// The choice that a word names, in any letter case. `what` is for the error: "a goal".
pub(crate) fn one_of<T: fmt::Display + Copy, const N: usize>(
    word: &str,
    what: impl Into<Argument>,
    choices: [T; N],
) -> Result<T> {
    let names = choices.map(|choice| choice.to_string());
    let found = names.iter().position(|name| name.eq_ignore_ascii_case(word.trim()));
    found.map(|at| choices[at]).ok_or_else(|| {
        let choices = names.join(", ");
        GeneralError::NotAChoice { text: quoted(word), what: what.into(), choices }.into()
    })
}
