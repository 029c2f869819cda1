//! Explanations: why no route is shorter, in sentences that a person can check.

use std::fmt;

use crate::board::problem::View;
use crate::solver::certify::CertifyError;
use crate::solver::explain::telling::Marks;
use crate::solver::explain::{self, ExplainError};
use crate::{Answer, Certificate, Limits, Message, Puzzle, Result, Solvable};

/// A short argument for a lower bound, or for there being no route. It displays as a sentence to a
/// line, and [`argument_svg`](crate::draw::argument_svg) draws it.
#[derive(Clone, Debug)]
pub struct Explanation {
    pub(crate) puzzle: Puzzle,
    pub(crate) marks: Marks,
    lines: Vec<Message>,
    certificate: Certificate,
}

impl Explanation {
    /// Its sentences. If it is not complete, the last one says so.
    pub fn lines(&self) -> &[Message] {
        &self.lines
    }

    /// The moves that it shows a route needs, unless it shows that there is none.
    pub fn lower_bound(&self) -> Option<u64> {
        self.certificate.lower_bound()
    }

    /// Whether it shows that the route is shortest, or that there is none.
    pub fn is_complete(&self) -> bool {
        self.certificate.moves() == self.lower_bound()
    }

    /// The proof of its bound, as the checker accepted it.
    pub fn certificate(&self) -> &Certificate {
        &self.certificate
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Vec::from_iter(self.lines.iter().map(Message::to_string)).join("\n"))
    }
}

/// The simplest argument found that no route is shorter than the answer's. Where no short one
/// reaches that far, it is the one that gets nearest.
///
/// ```
/// use exchequer::{Board, Limits, Puzzle, explain, format::read_squares, solve};
/// let treasures = read_squares("a2 b1 b2 b3 c4 e6")?;
/// let puzzle = Puzzle::builder(Board::STANDARD).treasures(treasures).build()?;
/// let limits = Limits::default();
/// let why = explain(&puzzle, &solve(&puzzle, &limits)?, &limits)?;
/// assert!(why.is_complete());
/// assert!(why.to_string().ends_with("at least 1 + 5 × 2 = 11 moves."));
/// # Ok::<(), exchequer::Error>(())
/// ```
///
/// # Errors
/// For an exercise; if `limits` expire; and past the sizes
/// that [`certify`](crate::certify) takes.
#[doc(alias = "why")]
pub fn explain(problem: &impl Solvable, answer: &Answer, limits: &Limits) -> Result<Explanation> {
    let View::Puzzle(puzzle) = problem.view() else { return Err(ExplainError::Exercise.into()) };
    if answer.route().is_some_and(|route| !crate::solver::replays(puzzle, route)) {
        return Err(CertifyError::NotTheAnswer.into());
    }
    let (telling, argument) = explain::argue(puzzle, answer, limits)?;
    let certificate = Certificate::new(puzzle, answer.route(), &argument)?;
    let (lines, marks) = (telling.lines, telling.marks);
    Ok(Explanation { puzzle: puzzle.clone(), marks, lines, certificate })
}
