//! A problem being played by hand.

use std::fmt::Display;

use crate::board::army::Man;
use crate::board::moves::{Sides, Written};
use crate::board::problem::View;
use crate::board::refusal::Refusal;
use crate::solver::chess;
use crate::solver::forced::duel::Duel;
use crate::solver::route;
use crate::{Attempt, Fault, Move, Piece, Problem, Solvable, Square};

/// A puzzle or an exercise under way, move by move.
///
/// In a forced exercise the other side answers each move at once, with the defence that holds out
/// longest, and [`played`](Self::played) has both sides' moves. The search for that defence is cut off
/// after about half a second's work, which only a goal more than five moves off is likely to need.
///
/// ```
/// use exchequer::{Board, Game, Limits, Puzzle, solve};
/// let puzzle = Puzzle::builder(Board::STANDARD).treasures(["e6".parse()?]).build()?;
/// let mut game = Game::new(&puzzle);
/// assert!(game.play("a8".parse()?, "a7".parse()?, None).is_err());
/// assert!(game.play("a8".parse()?, "c7".parse()?, None).is_ok());
/// assert_eq!(solve(&game.rest(), &Limits::default())?.moves(), Some(1));
/// # Ok::<(), exchequer::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    replay: Replay,
    played: Vec<Move>,
    /// For each of those, whether it took a treasure.
    takes: Vec<bool>,
}

#[derive(Clone, Debug)]
enum Replay {
    Puzzle(route::replay::Replay),
    Exercise(chess::replay::Replay),
    Forced(Duel),
}

impl Game {
    /// The game before its first move.
    pub fn new(problem: &impl Solvable) -> Self {
        let replay = match problem.view() {
            View::Puzzle(puzzle) => Replay::Puzzle(route::replay::Replay::new(puzzle)),
            View::Exercise(exercise) if exercise.is_forced() => Replay::Forced(Duel::new(exercise)),
            View::Exercise(&rest) => Replay::Exercise(chess::replay::Replay { rest }),
        };
        Self { replay, played: Vec::new(), takes: Vec::new() }
    }

    /// Where a puzzle's piece began. `None` in an exercise, and until a free start is chosen.
    pub fn start(&self) -> Option<Square> {
        let Replay::Puzzle(replay) = &self.replay else { return None };
        replay.start()
    }

    /// Chooses a free start, which is no move. Without this, the first move chooses it.
    ///
    /// ```
    /// use exchequer::{Game, format::read_json};
    /// let mut game = Game::new(&read_json(r#"{"start": "any", "treasures": ["e6"]}"#)?.build()?);
    /// assert!(game.place("e6".parse()?).is_ok() && game.is_won());
    /// # Ok::<(), exchequer::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Fault::Illegal`], as move 0, if the square is not free or there is no start to choose.
    pub fn place(&mut self, square: Square) -> Result<(), Fault> {
        let placed = match &mut self.replay {
            Replay::Puzzle(replay) if replay.start().is_none() => replay.place(square),
            _ => Err(Refusal::StartIsSet),
        };
        placed.map_err(|rule| Fault::illegal(0, square.to_string(), rule))
    }

    /// The moves that the rules allow now, from every square if a free start is still to be chosen. A
    /// huge board may have very many.
    pub fn options(&self) -> impl Iterator<Item = Move> {
        let options: Box<dyn Iterator<Item = Move>> = match &self.replay {
            Replay::Puzzle(replay) => Box::new(replay.options()),
            Replay::Exercise(replay) => Box::new(replay.options().into_iter()),
            Replay::Forced(duel) => Box::new(duel.options().into_iter()),
        };
        options
    }

    /// Makes a move. A pawn that reaches the last rank needs its `promotion`.
    ///
    /// # Errors
    /// [`Fault::Illegal`], with the rule that the move breaks. The game is then as it was.
    pub fn play(
        &mut self,
        from: Square,
        to: Square,
        promotion: Option<Piece>,
    ) -> Result<(), Fault> {
        self.play_moves(&[written(from, to, promotion)], Sides::Own)
    }

    /// As [`play`](Self::play), but it never searches. In a forced exercise no answer follows, and
    /// the move is that of the side whose turn it is.
    ///
    /// ```
    /// use exchequer::{Game, format::read_json};
    /// let morphy = r#"{"fen": "kbK5/pp6/1P6/8/8/8/8/R7", "goal": "mate", "forced": true}"#;
    /// let mut game = Game::new(&read_json(morphy)?.build()?);
    /// for (from, to) in [("a1", "a6"), ("b8", "h2"), ("a6", "a7")] {
    ///     assert!(game.step(from.parse()?, to.parse()?, None).is_ok());
    /// }
    /// assert!(game.is_won());
    /// # Ok::<(), exchequer::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`play`](Self::play).
    pub fn step(
        &mut self,
        from: Square,
        to: Square,
        promotion: Option<Piece>,
    ) -> Result<(), Fault> {
        self.make(written(from, to, promotion))
    }

    /// Makes these moves, up to the first that is illegal. In a forced exercise they may include
    /// the other side's. If a free start is still to be chosen, they begin with it.
    ///
    /// # Errors
    /// As for [`play`](Self::play). The moves before the illegal one stand.
    pub fn play_all(&mut self, attempt: &Attempt) -> Result<(), Fault> {
        let moves = self.moves_of(attempt);
        if self.awaits_start() && moves.len() < attempt.moves.len() {
            self.place(attempt.moves[0].to)?;
        }
        self.play_moves(moves, attempt.sides)
    }

    /// The moves made so far.
    pub fn played(&self) -> &[Move] {
        &self.played
    }

    /// Whether this move, counted from 1, took a treasure.
    pub fn collected(&self, number: usize) -> bool {
        self.takes.get(number.wrapping_sub(1)) == Some(&true)
    }

    /// Whether the goal is met.
    pub fn is_won(&self) -> bool {
        self.unfinished().is_none()
    }

    /// What is left to do, as a problem of its own. Solve it for a hint.
    pub fn rest(&self) -> Problem {
        match &self.replay {
            Replay::Puzzle(replay) => Problem::Puzzle(replay.rest()),
            Replay::Exercise(replay) => Problem::Exercise(replay.rest),
            Replay::Forced(duel) => Problem::Exercise(duel.rest),
        }
    }

    /// An attempt without a first square that only names the start.
    pub(super) fn moves_of<'a>(&self, attempt: &'a Attempt) -> &'a [Written] {
        let is_start = |&first: &Written| match &self.replay {
            Replay::Puzzle(replay) => first == Written::landing(replay.at().unwrap_or(first.to)),
            Replay::Exercise(replay) => replay.is_start(first),
            Replay::Forced(_) => false,
        };
        &attempt.moves[usize::from(attempt.moves.first().is_some_and(is_start))..]
    }

    /// Whether a free start is still to be chosen.
    pub(super) fn awaits_start(&self) -> bool {
        matches!(&self.replay, Replay::Puzzle(replay) if replay.start().is_none())
    }

    pub(crate) fn unfinished(&self) -> Option<Fault> {
        match &self.replay {
            Replay::Puzzle(replay) => replay.unfinished(),
            Replay::Exercise(replay) => replay.unfinished(),
            Replay::Forced(duel) => duel.unfinished(),
        }
    }

    fn play_moves(&mut self, moves: &[Written], sides: Sides) -> Result<(), Fault> {
        let Replay::Forced(duel) = &mut self.replay else {
            return moves.iter().try_for_each(|&written| self.make(written));
        };
        let outcome = duel.play_all(moves, sides);
        (self.played, self.takes) = duel.played().unzip();
        outcome
    }

    fn make(&mut self, written: Written) -> Result<(), Fault> {
        let mut record = |tried: &dyn Display, made: Result<Move, Refusal>, takes: bool| {
            let number = self.played.len() as u64 + 1;
            self.played.push(made.map_err(|rule| Fault::illegal(number, tried.to_string(), rule))?);
            self.takes.push(takes);
            Ok(())
        };
        match &mut self.replay {
            Replay::Puzzle(replay) => {
                let from = written.origin().or(replay.at()).ok_or(Fault::NoStart)?;
                let tried = Move::plain(from, written.to);
                let takes = replay.play(tried);
                let has_taken = matches!(takes, Ok(true));
                record(&tried, takes.map(|_| tried), has_taken)
            }
            Replay::Exercise(replay) => {
                let before = replay.rest.targets();
                let made = replay.play(written);
                record(&written, made, replay.rest.targets() != before)
            }
            Replay::Forced(duel) => {
                duel.step(written)?;
                (self.played, self.takes) = duel.played().unzip();
                Ok(())
            }
        }
    }
}

fn written(from: Square, to: Square, promotion: Option<Piece>) -> Written {
    Written { promotion: promotion.and_then(Man::of), ..Written::landing(to).starting(from) }
}
