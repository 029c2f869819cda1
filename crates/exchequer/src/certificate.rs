//! Certificates: an answer with its proof, in a form that an independent program can check.

use std::fmt;

use crate::board::problem::View;
use crate::error::errors;
use crate::format::certificate_json;
use crate::solver::certify::{self, Argument, CertifyError};
use crate::{Answer, Limits, Puzzle, Result, Route, Solvable};

errors! {
    enum CheckError {
        PastLimit { fault: String } => TooLarge("the certificate can't be checked: {fault}"),
        Rejected { fault: String } => Internal(
            "internal error: the checker rejects our certificate: {fault}",
            "this is a bug in exchequer; please report it, with the puzzle",
        ),
    }
}

/// A puzzle, a route, and the proof of a lower bound. It displays as one line of JSON, which the
/// `exchequer-verify` crate has accepted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Certificate {
    json: String,
    moves: Option<u64>,
    lower_bound: Option<u64>,
}

impl Certificate {
    /// Writes an argument down, and has it checked.
    pub(crate) fn new(puzzle: &Puzzle, route: Option<&Route>, argument: &Argument) -> Result<Self> {
        let json = certificate_json(puzzle, route, argument);
        match exchequer_verify::verify(&json) {
            Ok(verdict) => {
                Ok(Self { json, moves: verdict.moves, lower_bound: verdict.lower_bound })
            }
            Err(fault) if fault.is_false() => {
                Err(CheckError::Rejected { fault: fault.to_string() }.into())
            }
            Err(fault) => Err(CheckError::PastLimit { fault: fault.to_string() }.into()),
        }
    }

    /// The length of its route, unless it proves that there is none.
    pub fn moves(&self) -> Option<u64> {
        self.moves
    }

    /// The moves that it proves a route needs, unless it proves that there is none.
    pub fn lower_bound(&self) -> Option<u64> {
        self.lower_bound
    }
}

impl fmt::Display for Certificate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.json)
    }
}

/// Proves an answer again, this time keeping the proof.
///
/// ```
/// use exchequer::{Board, Limits, Puzzle, certify, format::read_squares, solve};
/// let treasures = read_squares("a2 b1 b2 b3 c4 e6")?;
/// let puzzle = Puzzle::builder(Board::STANDARD).treasures(treasures).build()?;
/// let limits = Limits::default();
/// let certificate = certify(&puzzle, &solve(&puzzle, &limits)?, &limits)?;
/// assert_eq!(certificate.lower_bound(), Some(11));
/// assert!(certificate.to_string().starts_with(r#"{"version":1,"#));
/// # Ok::<(), exchequer::Error>(())
/// ```
///
/// An optimal answer gets its whole proof or an error. One that was stopped early gets as much of
/// its lower bound as `limits` allow.
///
/// # Errors
/// For an exercise; for solid treasures that make the route longer; if `limits` expire; and
/// [`TooLarge`](crate::ErrorKind::TooLarge) past about 2,000 treasures, or the limits of a checker.
#[doc(alias = "prove", alias = "proof")]
pub fn certify(problem: &impl Solvable, answer: &Answer, limits: &Limits) -> Result<Certificate> {
    let View::Puzzle(puzzle) = problem.view() else { return Err(CertifyError::Exercise.into()) };
    if answer.route().is_some_and(|route| !crate::solver::replays(puzzle, route)) {
        return Err(CertifyError::NotTheAnswer.into());
    }
    Certificate::new(puzzle, answer.route(), &certify::argue(puzzle, answer, limits)?)
}
