//! What a forced puzzle is to be like, and whether a wish for one makes sense.

use std::ops::RangeInclusive;

use crate::board::army::Man::{self, Bishop, Knight, Pawn, Queen, Rook};
use crate::board::legal::Ply;
use crate::board::scene::Scene;
use crate::error::errors;
use crate::generate::recipe::team;
use crate::generate::{Grade, Turn, Wish};
use crate::{Board, Exercise, Goal, Result, Safety};

const MAX_MOVES: u64 = 3;
const MAX_GUARDS: usize = 8;
/// With more, so few puzzles need every man that a search for one takes too long.
const MOST_GUARDS_WISHED_FOR_MATE: usize = 5;
const MOST_GUARDS_WISHED_FOR_CAPTURE: usize = 3;

/// The teams that give most mates in games are here twice.
const MATING_TEAMS: &[&[Man]] = &[
    &[Queen],
    &[Queen, Rook],
    &[Queen, Bishop],
    &[Queen, Knight],
    &[Rook, Rook],
    &[Rook, Bishop],
    &[Rook, Knight],
    &[Queen],
    &[Queen, Rook],
    &[Queen, Bishop],
    &[Queen, Knight],
    &[Queen, Rook, Bishop],
    &[Queen, Rook, Knight],
    &[Queen, Bishop, Knight],
    &[Rook],
    &[Rook, Rook],
    &[Rook, Bishop],
    &[Rook, Knight],
    &[Rook, Bishop, Knight],
    &[Bishop, Bishop],
    &[Bishop, Knight],
    &[Knight],
];
const HUNTING_TEAMS: &[&[Man]] = &[
    &[Rook],
    &[Bishop],
    &[Knight],
    &[Rook, Rook],
    &[Rook, Bishop],
    &[Rook, Knight],
    &[Bishop, Knight],
    &[Bishop, Bishop],
    &[Queen, Knight],
    &[Queen, Bishop],
];

errors! {
    enum BriefError {
        Foreign { key: &'static str }
            => Invalid("`{key}` does not go with a forced goal", "drop `{key}` or `forced`"),
        OtherGoal { goal: Goal } => Invalid(
            "the generator makes no forced puzzles with the goal {goal}",
            "choose mate, or collect to win the queen",
        ),
        MateLength { most: u64 }
            => Invalid("the generator makes forced mates in 1 to {most} moves", "change `moves`"),
        CaptureLength
            => Invalid("the generator makes puzzles that win the queen in 2 moves only", "drop `moves`"),
        AlwaysEasy => Invalid("a mate in 1 is graded easy", "drop `difficulty` | raise `moves`"),
        NeverHard => Invalid(
            "the generator makes no hard puzzles that win the queen",
            "ask for easy or medium | set `goal=mate`",
        ),
        Promoted { man: Man, most: usize } => Invalid(
            "a side starts a game with at most {most} of the {man}",
            "give `white` no more than that",
        ),
        Guards { fewest: usize, most: usize } => Invalid(
            "the generator gives the defender {fewest} to {most} men besides the king",
            "change `guards`",
        ),
    }
}

/// What a [`Composer`](super::Composer) is to make. In it, White is the side that solves.
#[derive(Clone, Debug)]
pub(crate) struct Brief {
    /// The piece to win, in 2 moves; without one, the goal is mate.
    pub(crate) quarry: Option<Man>,
    pub(crate) moves: u64,
    /// The choices for White's men besides the king. All of a team take part.
    pub(crate) teams: Vec<Vec<Man>>,
    /// The most pawns that may join a team.
    pub(crate) spare_pawns: usize,
    /// How many men Black has besides the king.
    pub(crate) guards: RangeInclusive<usize>,
    /// Whether checks alone must win, or must not; by default most plans ask for it.
    pub(crate) is_all_checks: Option<bool>,
    /// Whether a defence may leave a choice of last moves, in a puzzle of two.
    pub(crate) allows_duals: bool,
    /// The men that stay even if they are idle.
    pub(crate) onlookers: fn(&Scene) -> u64,
    /// Whether a puzzle, with its key, shows what is to be taught.
    pub(crate) theme: fn(&Exercise, Ply) -> bool,
    pub(crate) grade: Option<Grade>,
    pub(crate) turn: Turn,
}

impl Brief {
    /// Any mate in so many moves.
    pub(crate) fn mate(moves: u64) -> Self {
        Self {
            quarry: None,
            moves,
            teams: MATING_TEAMS.iter().map(|team| team.to_vec()).collect(),
            spare_pawns: 2,
            guards: 0..=MAX_GUARDS,
            is_all_checks: None,
            allows_duals: true,
            onlookers: |_| 0,
            theme: |_, _| true,
            grade: None,
            turn: Turn::White,
        }
    }

    /// Any way to win a piece in two moves.
    pub(crate) fn capture(quarry: Man) -> Self {
        let teams = HUNTING_TEAMS.iter().map(|team| team.to_vec()).collect();
        Self { quarry: Some(quarry), teams, guards: 1..=MAX_GUARDS, ..Self::mate(2) }
    }

    pub(crate) fn new(wish: &Wish) -> Result<Self> {
        refuse_foreign_keys(wish)?;
        let mut brief = match (wish.goal.unwrap_or(Goal::Mate), wish.moves, wish.difficulty) {
            (Goal::Mate, Some(1), Some(Grade::Medium | Grade::Hard)) => Err(BriefError::AlwaysEasy),
            (Goal::Mate, Some(moves @ 1..=MAX_MOVES), _) => Ok(Self::mate(moves)),
            (Goal::Mate, Some(_), _) => Err(BriefError::MateLength { most: MAX_MOVES }),
            (Goal::Mate, None, Some(Grade::Hard)) => Ok(Self::mate(3)),
            (Goal::Mate, None, _) => Ok(Self::mate(2)),
            (Goal::Collect, _, Some(Grade::Hard)) => Err(BriefError::NeverHard),
            (Goal::Collect, None | Some(2), _) => Ok(Self::capture(Queen)),
            (Goal::Collect, ..) => Err(BriefError::CaptureLength),
            (goal, ..) => Err(BriefError::OtherGoal { goal }),
        }?;
        brief.grade = wish.difficulty;
        brief.turn = wish.turn.unwrap_or_default();
        if let Some(guards) = wish.guards {
            let fewest = *brief.guards.start();
            let most = match brief.quarry {
                Some(_) => MOST_GUARDS_WISHED_FOR_CAPTURE,
                None => MOST_GUARDS_WISHED_FOR_MATE,
            };
            if !(fewest..=most).contains(&guards) {
                return Err(BriefError::Guards { fewest, most }.into());
            }
            brief.guards = guards..=guards;
        }
        if wish.white.is_some() || wish.piece.is_some() {
            let mut men = team(wish)?;
            men.retain(|&man| man != Man::King);
            refuse_promoted(&men)?;
            brief.teams = vec![men];
            brief.spare_pawns = 0;
        }
        Ok(brief)
    }
}

fn refuse_foreign_keys(wish: &Wish) -> Result<()> {
    let keys = [
        ("treasures", wish.treasures.is_some_and(|treasures| treasures > 0)),
        ("board", wish.board.as_ref().is_some_and(|board| *board != Board::STANDARD)),
        ("holes", wish.holes > 0),
        ("chain", wish.chain),
        ("tricky", wish.tricky),
        ("safety", wish.safety.is_some_and(|safety| safety != Safety::None)),
    ];
    match keys.into_iter().chain(wish.puzzle_keys()).find(|&(_, is_given)| is_given) {
        Some((key, _)) => Err(BriefError::Foreign { key }.into()),
        None => Ok(()),
    }
}

fn refuse_promoted(team: &[Man]) -> Result<()> {
    for (man, most) in [(Queen, 1), (Rook, 2), (Bishop, 2), (Knight, 2), (Pawn, 8)] {
        if team.iter().filter(|&&other| other == man).count() > most {
            return Err(BriefError::Promoted { man, most }.into());
        }
    }
    Ok(())
}
