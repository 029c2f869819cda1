//! A chess exercise: a position, a goal, and how safe White must stay.

use std::fmt;
use std::str::FromStr;

use super::army::{Man, bit_of, square_of, squares_of};
use super::scene::{Scene, Side};
use crate::base::bits::ones;
use crate::error::{errors, one_of};
use crate::message::{Argument, counted, messages};
use crate::{Board, Error, Position, Result, Square};

errors! {
    enum ExerciseError {
        OffBoard { square: Square } => Invalid(
            "treasure {square} is off the 8x8 board",
            "a chess position has files a to h and ranks 1 to 8",
        ),
        AlreadyCheck { man: Man, from: Square } => Invalid(
            "Black is already in check, from the {man} on {from}",
            "only White's last move may give check; move one of the two",
        ),
    }
}

messages! {
    enum RuleKind {
        Goal => "a goal",
        Safety => "a safety rule",
    }
}

/// What White must do in an [`Exercise`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// Take every treasure or, if there are none, every black man but the king.
    #[default]
    Collect,
    /// Give check.
    Check,
    /// Give checkmate.
    Mate,
}

/// What Black may be able to capture after each of White's moves, the last included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Safety {
    /// Anything.
    #[default]
    None,
    /// Nothing.
    Strict,
    /// Only a man that White could avenge at once, by capturing where the black man lands.
    Protected,
}

impl Goal {
    const ALL: [Self; 3] = [Self::Collect, Self::Check, Self::Mate];
    pub(crate) const NAMES: &[&str] = &["collect", "check", "mate"];
}

impl Safety {
    const ALL: [Self; 3] = [Self::None, Self::Strict, Self::Protected];
    pub(crate) const NAMES: &[&str] = &["none", "strict", "protected"];
}

impl From<Goal> for Argument {
    fn from(goal: Goal) -> Self {
        Self::Text(goal.to_string())
    }
}

impl FromStr for Goal {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        one_of(text, RuleKind::Goal, Self::ALL)
    }
}

impl FromStr for Safety {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        one_of(text, RuleKind::Safety, Self::ALL)
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(Self::NAMES[*self as usize])
    }
}

impl fmt::Display for Safety {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(Self::NAMES[*self as usize])
    }
}

/// A position in which White makes a series of moves to a goal, and Black never moves.
///
/// White moves by the rules of chess, without castling or en passant, and only the last move may
/// give check. Black's en passant does count, as an answer to check and as a capture for [`Safety`].
///
/// ```
/// use exchequer::{Exercise, Goal, Limits, solve};
/// let exercise = Exercise::new("6k1/5ppp/8/8/8/8/P7/R7".parse()?)?.with_goal(Goal::Mate);
/// assert_eq!(solve(&exercise, &Limits::default())?.moves(), Some(2));
/// # Ok::<(), exchequer::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[doc(alias("seriesmover"))]
pub struct Exercise {
    pub(crate) scene: Scene,
    /// The stars and the marked men; `None` if no treasure was given.
    marked: Option<u64>,
    goal: Goal,
    safety: Safety,
}

impl Exercise {
    /// The exercise of capturing every black man but the king, with no rule of safety.
    ///
    /// # Errors
    /// If Black is in check.
    pub fn new(position: Position) -> Result<Self> {
        Self::with_treasures(position, [])
    }

    /// The exercise of taking these treasures. One on an empty square is a star, which stands like
    /// a black man that attacks nothing. One on a black man marks it, and one on a white man is
    /// already collected.
    ///
    /// # Errors
    /// If a treasure is off the board, or Black is in check.
    pub fn with_treasures(
        Position { white, black }: Position,
        treasures: impl IntoIterator<Item = Square>,
    ) -> Result<Self> {
        let mut marked = None;
        for square in treasures {
            if !Board::STANDARD.contains(square) {
                return Err(ExerciseError::OffBoard { square }.into());
            }
            *marked.get_or_insert(0) |= 1 << bit_of(square);
        }
        let stars = marked.unwrap_or(0) & !white.all() & !black.all();
        let scene = Scene { white, black, stars, castling: 0 };
        if let Some((from, man)) = white.within(scene.checkers(Side::Black)).men().next() {
            return Err(ExerciseError::AlreadyCheck { man, from: square_of(from) }.into());
        }
        Ok(Self { scene, marked, goal: Goal::Collect, safety: Safety::None })
    }

    /// Sets the goal. Under a goal of check or mate, treasures are only in the way.
    #[must_use]
    pub fn with_goal(self, goal: Goal) -> Self {
        Self { goal, ..self }
    }

    /// Sets the rule of safety.
    #[must_use]
    pub fn with_safety(self, safety: Safety) -> Self {
        Self { safety, ..self }
    }

    /// The men.
    pub fn position(&self) -> Position {
        Position { white: self.scene.white, black: self.scene.black }
    }

    /// The treasures, from `a1` along each rank.
    pub fn treasures(&self) -> Vec<Square> {
        squares_of(self.marked.unwrap_or(0)).collect()
    }

    /// The goal.
    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// The rule of safety.
    pub fn safety(&self) -> Safety {
        self.safety
    }

    /// The treasures that are not yet collected.
    pub(crate) fn marked(&self) -> u64 {
        self.marked.unwrap_or(0) & self.scene.prey()
    }

    /// What White must still take.
    #[inline]
    pub(crate) fn targets(&self) -> u64 {
        match (self.goal, self.marked) {
            (Goal::Collect, Some(_)) => self.marked(),
            (Goal::Collect, None) => self.scene.black.all() & !self.scene.black.of(Man::King),
            _ => 0,
        }
    }

    /// What is left of the exercise once moves have led to this scene.
    #[inline]
    pub(crate) fn resumed(&self, scene: Scene) -> Self {
        Self { scene, marked: self.marked.map(|marked| marked & scene.prey()), ..*self }
    }

    /// The exercise in a line.
    pub(crate) fn description(&self) -> String {
        let targets = ones(self.targets()).count();
        let task = match (self.goal, self.marked) {
            (Goal::Collect, Some(_)) => format!("collect {}", counted(targets, "treasure")),
            (Goal::Collect, None) => format!("capture {}", counted(targets, "black piece")),
            (Goal::Check, _) => "give check".into(),
            (Goal::Mate, _) => "give mate".into(),
        };
        match self.safety {
            Safety::None => format!("White to {task}"),
            Safety::Strict => format!("White to {task}, never open to capture"),
            Safety::Protected => format!("White to {task}, never unprotected from capture"),
        }
    }
}
