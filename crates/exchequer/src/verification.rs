//! Putting a certificate to the independent checker, and telling what it found.

use std::fmt;

use exchequer_verify::Verdict;

use crate::Error;
use crate::format::{Id, Wrapped, unwrap_certificate};
use crate::message::counted;

/// What the checker made of a certificate. It displays as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verification {
    pub(crate) id: Option<Id>,
    outcome: Result<Verdict, String>,
    is_false: bool,
}

/// Checks a [certificate](crate::certify) from anyone, or the one in a batch's answer, with the
/// `exchequer-verify` crate.
///
/// ```
/// let text = r#"{"version":1,"puzzle":{"treasures":["e6"]},"lower_bound":2,"proof":{}}"#;
/// assert_eq!(exchequer::verify(text).lower_bound(), Some(2));
/// assert!(exchequer::verify(&text.replace(":2", ":3")).is_false());
/// ```
pub fn verify(text: &str) -> Verification {
    let Wrapped { id, certificate } = unwrap_certificate(text);
    let checked = certificate.map(exchequer_verify::verify);
    let is_false = matches!(&checked, Ok(Err(fault)) if fault.is_false());
    let outcome = checked.and_then(|checked| checked.map_err(|fault| fault.to_string()));
    Verification { id, outcome, is_false }
}

impl Verification {
    /// Whether the certificate holds.
    pub fn is_valid(&self) -> bool {
        self.outcome.is_ok()
    }

    /// Whether it breaks a rule. One that can't be read, or is past a limit, is neither valid nor
    /// false.
    pub fn is_false(&self) -> bool {
        self.is_false
    }

    /// The length of a valid certificate's route.
    pub fn moves(&self) -> Option<u64> {
        self.outcome.as_ref().ok()?.moves
    }

    /// The moves that every route needs. A valid certificate without it shows that there is no
    /// route.
    pub fn lower_bound(&self) -> Option<u64> {
        self.outcome.as_ref().ok()?.lower_bound
    }

    /// Why it is not valid.
    pub fn error(&self) -> Option<&str> {
        self.outcome.as_ref().err().map(String::as_str)
    }
}

/// For a certificate that could not be fetched.
impl From<Error> for Verification {
    fn from(error: Error) -> Self {
        Self { id: None, outcome: Err(error.to_string()), is_false: false }
    }
}

impl fmt::Display for Verification {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let moves = self.moves().map(|moves| counted(moves, "move"));
        match (self.error(), moves, self.lower_bound()) {
            (Some(error), ..) if self.is_false => write!(f, "False: {error}"),
            (Some(error), ..) => write!(f, "Not checked: {error}"),
            (_, _, None) => f.write_str("Valid: there is no route"),
            (_, None, Some(bound)) => {
                write!(f, "Valid: any route takes at least {}", counted(bound, "move"))
            }
            (_, Some(moves), bound) if bound == self.moves() => {
                write!(f, "Valid: {moves}, and no route is shorter")
            }
            (_, Some(moves), Some(bound)) => {
                write!(f, "Valid: {moves}, and the shortest takes at least {bound}")
            }
        }
    }
}
