//! Why a certificate is refused, and the limits that keep a hostile one cheap.

use std::fmt;

/// The longest certificate that is read.
pub const MAX_BYTES: usize = 64 << 20;
/// Squares searched, holes passed and pairs priced, in all.
const MAX_WORK: u64 = 1 << 32;

pub(crate) type Checked = Result<(), Fault>;

/// Why a certificate was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub(crate) rule: Option<&'static str>,
    pub(crate) message: String,
}

impl Fault {
    /// Whether it breaks a rule. Otherwise it can't be read or is past a limit, and was not judged.
    pub fn is_false(&self) -> bool {
        self.rule.is_some()
    }

    /// The name of the rule that it breaks.
    pub fn rule(&self) -> Option<&'static str> {
        self.rule
    }

    pub(crate) fn at(self, place: &str) -> Self {
        Self { message: format!("{place}: {}", self.message), ..self }
    }

    pub(crate) fn unreadable(why: impl fmt::Display) -> Self {
        // The reason may quote the input, so its middle is cut and its controls are hidden.
        let why = why.to_string();
        let tail = why.floor_char_boundary(why.len().saturating_sub(120));
        let head = why.floor_char_boundary(tail.min(120));
        let gap = if head < tail { "…" } else { "" };
        let message =
            format!("the certificate can't be read: {}{gap}{}", &why[..head], &why[tail..]);
        Self { rule: None, message: message.replace(char::is_control, " ") }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)?;
        self.rule.map_or(Ok(()), |rule| write!(f, " (rule \"{rule}\")"))
    }
}

impl std::error::Error for Fault {}

/// Returns a fault unless a rule holds.
macro_rules! require {
    ($rule:literal, $holds:expr, $($message:tt)+) => {
        if !$holds {
            return Err(Fault { rule: Some($rule), message: format!($($message)+) });
        }
    };
}
pub(crate) use require;

pub(crate) fn within(amount: u64, most: u64, what: &str) -> Checked {
    if amount <= most {
        return Ok(());
    }
    let message = format!("the certificate is past the checker's limit of {most} {what}");
    Err(Fault { rule: None, message })
}

/// The work done so far. Every loop that the text's length doesn't bound is paid for first.
#[derive(Default)]
pub(crate) struct Work(u64);

impl Work {
    pub(crate) fn spend(&mut self, amount: usize) -> Checked {
        self.0 += amount as u64;
        within(self.0, MAX_WORK, "units of work")
    }
}
