//! A chess exercise: a position, a goal, and how safe White must stay.

use std::fmt;
use std::str::FromStr;

use super::army::{Man, bit_of, square_of, squares_of};
use super::legal::Ply;
use super::scene::{Scene, Side};
use crate::base::bits::ones;
use crate::error::{errors, one_of};
use crate::message::{Argument, counted, messages};
use crate::{Board, Error, Position, Result, Rights, Square};

const DEFAULT_WITHIN: u64 = 5;
const MAX_WITHIN: u64 = 50;

errors! {
    enum ExerciseError {
        OffBoard { square: Square } => Invalid(
            "treasure {square} is off the 8x8 board",
            "a chess position has files a to h and ranks 1 to 8",
        ),
        AlreadyCheck { side: Colour, man: Man, from: Square } => Invalid(
            "{side} is already in check, from the {man} on {from}",
            "only the last move may give check; move one of the two",
        ),
        ForcedAndSafe => Invalid(
            "a forced goal can't have a rule of safety, since every capture is tried as a defence",
            "drop one of the two",
        ),
        Unforceable { goal: Goal } => Invalid(
            "the goal {goal} can't be forced",
            "choose mate, check, or collect with one marked piece",
        ),
        NoQuarry { side: Colour } => Invalid(
            "a forced capture needs exactly one marked piece of {side}'s, other than the king",
            "give its square as the only treasure | set `goal=mate`",
        ),
        ForcedAmongStars { square: Square } => Invalid(
            "the treasure on {square} is on an empty square, which a forced goal doesn't allow",
            "remove it",
        ),
        Within { within: u64, most: u64 } => Invalid(
            "a goal can't be forced within {within#move}",
            "give `within` a number from 1 to {most}",
        ),
    }
}

messages! {
    enum RuleKind {
        Goal => "a goal",
        Safety => "a safety rule",
    }
}

messages! {
    /// A side, as a user knows it.
    #[derive(Copy, PartialEq, Eq)]
    pub(crate) enum Colour as Noun {
        White => "White",
        Black => "Black",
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
    /// Make a move that leaves Black with no legal move, and not in check.
    Stalemate,
    /// Capture any black man, or a star.
    Capture,
    /// Get out of check.
    Escape,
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
    const ALL: [Self; 6] =
        [Self::Collect, Self::Check, Self::Mate, Self::Stalemate, Self::Capture, Self::Escape];
    pub(crate) const NAMES: &[&str] =
        &["collect", "check", "mate", "stalemate", "capture", "escape"];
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
/// In an [orthodox](Self::orthodox) exercise every rule counts, and what is said of White holds for
/// the side to move. In a [forced](Self::with_forced) one the other side answers each move.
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
    /// The side that moves is White here, so where Black moves this is the board's mirror image. The
    /// same goes for every bitboard.
    pub(crate) scene: Scene,
    /// Where White may capture en passant on the first move, as a bitboard.
    pub(crate) passed: u64,
    /// Whether moves have led here that made the capture or gave the stalemate, if that is the goal.
    pub(crate) is_met: bool,
    is_mirrored: bool,
    is_orthodox: bool,
    is_forced: bool,
    within: u64,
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
        position: Position,
        treasures: impl IntoIterator<Item = Square>,
    ) -> Result<Self> {
        Ok(Self { is_orthodox: false, ..Self::orthodox(position, Rights::default(), treasures)? })
    }

    /// As [`with_treasures`](Self::with_treasures), where the side to move, castling and en passant
    /// all count. A right that the men don't allow is dropped.
    ///
    /// ```
    /// use exchequer::{Exercise, Goal, Limits, format::route_line, solve};
    /// let exercise = Exercise::orthodox("4k2r/8/8/8/8/8/8/5K2".parse()?, "b k -".parse()?, [])?;
    /// let mut routes = exchequer::all_routes(&exercise.with_goal(Goal::Check), &Limits::default())?;
    /// assert!(routes.any(|route| route.is_ok_and(|route| route_line(&route).ends_with("O-O+"))));
    /// # Ok::<(), exchequer::Error>(())
    /// ```
    ///
    /// # Errors
    /// If a treasure is off the board, or the side that is not to move is in check.
    pub fn orthodox(
        position: Position,
        rights: Rights,
        treasures: impl IntoIterator<Item = Square>,
    ) -> Result<Self> {
        let mut marked = None;
        for square in treasures {
            if !Board::STANDARD.contains(square) {
                return Err(ExerciseError::OffBoard { square }.into());
            }
            *marked.get_or_insert(0) |= 1 << bit_of(square);
        }
        let Position { white, black } = position;
        let stars = marked.unwrap_or(0) & !white.all() & !black.all();
        let Rights { black_moves, castling, passed } = rights.in_position(position);
        let scene = Scene { white, black, stars, castling };
        let turned = |bits: u64| if black_moves { bits.swap_bytes() } else { bits };
        let exercise = Self {
            scene: if black_moves { scene.mirrored() } else { scene },
            passed: 0,
            is_met: false,
            is_mirrored: black_moves,
            is_orthodox: true,
            is_forced: false,
            within: DEFAULT_WITHIN,
            marked: marked.map(turned),
            goal: Goal::Collect,
            safety: Safety::None,
        };
        let checkers = exercise.scene.white.within(exercise.scene.checkers(Side::Black));
        if let Some((from, man)) = checkers.men().next() {
            let (side, from) = (exercise.colour(Side::Black), exercise.square(from));
            return Err(ExerciseError::AlreadyCheck { side, man, from }.into());
        }
        Ok(exercise.with_passed(turned(passed & !stars)))
    }

    /// Keeps an en passant square only if a capture there is legal.
    fn with_passed(self, passed: u64) -> Self {
        let is_open = self.scene.captures_en_passant(Side::White, passed).next().is_some();
        Self { passed: if is_open { passed } else { 0 }, ..self }
    }

    /// Sets the goal. Under any but [`Goal::Collect`], treasures are only in the way.
    #[must_use]
    pub fn with_goal(self, goal: Goal) -> Self {
        Self { goal, is_met: self.is_met && goal == self.goal, ..self }
    }

    /// Sets the rule of safety.
    #[must_use]
    pub fn with_safety(self, safety: Safety) -> Self {
        Self { safety, ..self }
    }

    /// Sets whether the other side answers each move, so that the goal must be reached against every
    /// defence. That makes the exercise orthodox. Solving it is an error unless there is no rule of
    /// safety and no star, and the goal is mate, check, or to collect one marked man.
    #[must_use]
    pub fn with_forced(self, is_forced: bool) -> Self {
        Self { is_forced, is_orthodox: self.is_orthodox || is_forced, ..self }
    }

    /// Sets the most moves in which to force the goal, from 1 to 50. It is 5 at first.
    #[must_use]
    pub fn with_within(self, within: u64) -> Self {
        Self { within, ..self }
    }

    /// The men.
    pub fn position(&self) -> Position {
        let Scene { white, black, .. } = self.seen();
        Position { white, black }
    }

    /// The side to move and its rights, if the exercise is orthodox.
    pub fn rights(&self) -> Option<Rights> {
        self.is_orthodox.then(|| Rights {
            black_moves: self.is_mirrored,
            castling: self.turned(self.scene.castling),
            passed: self.turned(self.passed),
        })
    }

    /// The treasures, from `a1` along each rank.
    pub fn treasures(&self) -> Vec<Square> {
        squares_of(self.turned(self.marked.unwrap_or(0))).collect()
    }

    /// Whether the other side answers each move.
    pub fn is_forced(&self) -> bool {
        self.is_forced
    }

    /// The most moves in which to force the goal.
    pub fn within(&self) -> u64 {
        self.within
    }

    /// The goal.
    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// The rule of safety.
    pub fn safety(&self) -> Safety {
        self.safety
    }

    /// Refuses a forced exercise whose rules don't go together.
    pub(crate) fn validate(&self) -> Result<()> {
        let quarry = self.scene.black.all() & !self.scene.black.of(Man::King);
        // The mark is gone once its man is taken.
        let has_quarry =
            self.marked.is_some_and(|marks| marks.count_ones() <= 1 && marks & !quarry == 0);
        let star = squares_of(self.turned(self.scene.stars)).next();
        let error = match (self.goal, star) {
            _ if !self.is_forced => return Ok(()),
            _ if self.safety != Safety::None => ExerciseError::ForcedAndSafe,
            _ if !(1..=MAX_WITHIN).contains(&self.within) => {
                ExerciseError::Within { within: self.within, most: MAX_WITHIN }
            }
            (_, Some(square)) => ExerciseError::ForcedAmongStars { square },
            (Goal::Collect, _) if !has_quarry => {
                ExerciseError::NoQuarry { side: self.colour(Side::Black) }
            }
            (Goal::Collect | Goal::Check | Goal::Mate, _) => return Ok(()),
            (goal, _) => ExerciseError::Unforceable { goal },
        };
        Err(error.into())
    }

    /// Whether the side that moves is really Black.
    pub(crate) fn is_mirrored(&self) -> bool {
        self.is_mirrored
    }

    /// The scene as a user sees it.
    pub(crate) fn seen(&self) -> Scene {
        if self.is_mirrored { self.scene.mirrored() } else { self.scene }
    }

    /// Turns a bitboard of the scene into one of the real board, or back.
    pub(crate) fn turned(&self, bits: u64) -> u64 {
        if self.is_mirrored { bits.swap_bytes() } else { bits }
    }

    /// The real square of a bit of the scene.
    pub(crate) fn square(&self, bit: usize) -> Square {
        square_of(if self.is_mirrored { bit ^ 56 } else { bit })
    }

    /// The bit of the scene for a real square.
    pub(crate) fn bit(&self, square: Square) -> usize {
        bit_of(self.square(bit_of(square)))
    }

    /// The real colour of a side of the scene.
    pub(crate) fn colour(&self, side: Side) -> Colour {
        if (side == Side::White) != self.is_mirrored { Colour::White } else { Colour::Black }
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

    /// What is left of the exercise after a legal move of either side. A mark moves with its man.
    pub(crate) fn after(&self, side: Side, ply: Ply) -> Self {
        let scene = self.scene.play(side, ply);
        if side == Side::Black {
            let steps = [Some((ply.from(), ply.to())), ply.rook()].into_iter().flatten();
            let carry = |marks: u64, (from, to): (usize, usize)| {
                marks & !(1 << from) | (marks >> from & 1) << to
            };
            let marked = self.marked.map(|marks| steps.fold(marks, carry));
            return Self { scene, marked, ..*self }.with_passed(ply.passed());
        }
        let is_met = match self.goal {
            Goal::Capture => self.is_met || scene.prey() != self.scene.prey(),
            Goal::Stalemate => !scene.can_move(Side::Black, ply.passed()),
            _ => false,
        };
        let marked = self.marked.map(|marked| marked & scene.prey());
        Self { scene, marked, passed: 0, is_met, ..*self }
    }

    /// The position after a legal move of White's, as the other side's orthodox exercise.
    pub(crate) fn handed_over(&self, ply: Ply) -> Self {
        let scene = self.scene.play(Side::White, ply).mirrored();
        let turn = Self { scene, is_mirrored: !self.is_mirrored, marked: None, ..*self };
        turn.with_passed(ply.passed().swap_bytes())
    }

    /// The exercise in a line.
    pub(crate) fn description(&self) -> String {
        let targets = ones(self.targets()).count();
        let (side, prey) =
            if self.is_mirrored { ("Black", "white piece") } else { ("White", "black piece") };
        let quarry = self.scene.black.within(self.targets()).men().next();
        let task = match (self.goal, self.marked, quarry) {
            (Goal::Collect, _, Some((at, man))) if self.is_forced => {
                format!("win the {} on {}", man.name(), self.square(at))
            }
            (Goal::Collect, Some(_), _) => format!("collect {}", counted(targets, "treasure")),
            (Goal::Collect, None, _) => format!("capture {}", counted(targets, prey)),
            (Goal::Check | Goal::Mate | Goal::Stalemate, ..) => format!("give {}", self.goal),
            (Goal::Capture, ..) => "make a capture".into(),
            (Goal::Escape, ..) => "get out of check".into(),
        };
        match self.safety {
            _ if self.is_forced => format!("{side} to {task}, against every defence"),
            Safety::None => format!("{side} to {task}"),
            Safety::Strict => format!("{side} to {task}, never open to capture"),
            Safety::Protected => format!("{side} to {task}, never unprotected from capture"),
        }
    }
}
