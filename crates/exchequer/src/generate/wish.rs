//! What to generate, and whether it makes sense.

use super::Grade;
use super::layout::Role;
use crate::board::army::Man;
use crate::error::{counted, quoted};
use crate::{Board, Error, Goal, Piece, Result, Safety};

const MAX_SIDE: u32 = 1000;
const MAX_TREASURES: usize = 1000;
/// Routes are counted only up to this many treasures.
const MAX_UNIQUE_TREASURES: usize = 40;
const MAX_MEN: usize = 16;

/// What to generate. Start from the default, which is a knight and six treasures on 8x8.
///
/// Any of `goal`, `white`, `guards` and `safety` asks for a chess exercise.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Wish {
    /// The board, with sides of up to 1,000. Its blocked squares stay where they are.
    pub board: Option<Board>,
    /// The piece.
    pub piece: Option<Piece>,
    /// The number of treasures, up to 1,000. By default it suits the length or the difficulty; in
    /// an exercise with guards there are none, and the guards are to be captured.
    pub treasures: Option<usize>,
    /// The number of squares to block.
    pub holes: usize,
    /// Whether an uncollected treasure stops a slider.
    pub solid: bool,
    /// The length of the shortest route.
    pub moves: Option<u64>,
    /// Whether there must be exactly one shortest route.
    pub unique: bool,
    /// Whether every move must take a treasure.
    pub chain: bool,
    /// Whether always going to a nearest treasure must miss the par, however ties are broken.
    pub tricky: bool,
    /// The grade.
    pub difficulty: Option<Grade>,
    /// An exercise's goal.
    pub goal: Option<Goal>,
    /// White's men, by their letters, as in `RN`. By default a rook, or two for a mate.
    pub white: Option<String>,
    /// The number of black men besides the king. By default 2 for a check or a mate, and 4 to
    /// capture if there are no treasures.
    pub guards: Option<usize>,
    /// An exercise's rule of safety. By default it is strict if there are guards.
    pub safety: Option<Safety>,
}

/// A sound wish, with its defaults filled in.
#[derive(Clone, Debug)]
pub(super) struct Recipe {
    pub(super) wish: Wish,
    pub(super) board: Board,
    /// The piece of a puzzle, or of White's first man.
    pub(super) piece: Piece,
    /// The rules, if it is an exercise.
    pub(super) chess: Option<(Goal, Safety)>,
    /// All that is to be placed. The first is the piece, or a white man.
    pub(super) roles: Vec<Role>,
    /// How many of those are to be taken.
    pub(super) targets: usize,
    pub(super) moves: Option<u64>,
}

fn refuse<T>(message: impl Into<String>, help: &str) -> Result<T> {
    Err(Error::invalid(message).with_help(help))
}

fn at_most(most: usize, given: usize, what: &str) -> Result<()> {
    if given <= most {
        return Ok(());
    }
    Err(Error::too_large(format!("the generator takes at most {most} {what}")))
}

impl Recipe {
    pub(super) fn new(wish: &Wish) -> Result<Self> {
        let board = wish.board.clone().unwrap_or(Board::STANDARD);
        at_most(MAX_SIDE as usize, board.files().max(board.ranks()) as usize, "squares a side")?;
        at_most(MAX_TREASURES, wish.treasures.unwrap_or(0), "treasures")?;
        let (piece, moves) = (wish.piece.unwrap_or(Piece::KNIGHT), wish.moves);
        let (wish, roles) = (wish.clone(), Vec::new());
        let mut recipe = Self { wish, board, piece, chess: None, roles, targets: 0, moves };
        match &recipe.wish {
            Wish { goal: None, white: None, guards: None, safety: None, .. } => recipe.puzzle()?,
            _ => recipe.exercise()?,
        }
        recipe.settle_length()?;
        Ok(recipe)
    }

    fn room(&self) -> usize {
        self.board.area() as usize - self.board.blocked().len()
    }

    /// A number of targets that suits the rest of the wish, where `usual` suits any.
    fn suitable_targets(&self, usual: usize) -> usize {
        // Where most moves take something, it takes more to lose the way.
        let is_quick = self.wish.chain || self.piece.slides();
        let moves = self.moves.map(|moves| moves.min(MAX_TREASURES as u64) as usize);
        match (moves, self.wish.difficulty) {
            (Some(moves), _) if self.wish.chain => moves,
            (Some(moves), _) => (3 * moves).div_ceil(5),
            (_, Some(Grade::Easy)) => usual / 2 + 1,
            (_, Some(Grade::Medium)) if is_quick => usual + 3,
            (_, Some(Grade::Hard)) if is_quick => 2 * usual + 2,
            (_, Some(Grade::Hard)) => usual + 2,
            _ => usual,
        }
    }

    fn puzzle(&mut self) -> Result<()> {
        let room = self.room().saturating_sub(self.wish.holes).saturating_sub(1);
        let suitable = self.suitable_targets(6).min(if self.wish.chain { room } else { room / 2 });
        self.targets = self.wish.treasures.unwrap_or(suitable.max(1));
        self.place(&[
            (Role::Start, 1),
            (Role::Treasure, self.targets),
            (Role::Hole, self.wish.holes),
        ])
    }

    fn exercise(&mut self) -> Result<()> {
        let wish = &self.wish;
        if self.board != Board::STANDARD || wish.holes > 0 {
            return refuse(
                "a chess exercise is set on the open 8x8 board",
                "drop --board and --holes",
            );
        }
        let (goal, white) = (wish.goal.unwrap_or_default(), self.team()?);
        let (stars, guards) = match (goal, wish.treasures, wish.guards) {
            (Goal::Collect, None | Some(0), None) => (0, self.suitable_targets(4).min(MAX_MEN - 1)),
            (Goal::Collect, None, Some(0)) => (self.suitable_targets(4).min(32), 0),
            (Goal::Collect, stars, guards) => (stars.unwrap_or(0), guards.unwrap_or(0)),
            (_, None | Some(0), guards) if !wish.chain && !wish.tricky => (0, guards.unwrap_or(2)),
            _ => {
                let message = format!("an exercise to give {goal} has no treasures");
                return refuse(message, "drop --treasures, --chain and --tricky, or the goal");
            }
        };
        at_most(MAX_MEN - 1, guards, "guards")?;
        let usual = if guards > 0 { Safety::Strict } else { Safety::None };
        self.chess = Some((goal, wish.safety.unwrap_or(usual)));
        self.piece = white[0].piece().unwrap_or(Piece::KING);
        self.targets = match (goal, stars) {
            (Goal::Collect, 0) => guards,
            _ => stars,
        };
        self.roles.extend(white.into_iter().map(Role::White));
        let kings = usize::from(goal != Goal::Collect);
        self.place(&[
            (Role::Black(Man::King), kings),
            (Role::Treasure, stars),
            (Role::Black(Man::Pawn), guards),
        ])
    }

    fn team(&self) -> Result<Vec<Man>> {
        let help = "give letters from K Q R B N P, with one K at most, as in --white RN";
        let letters = match (&self.wish.white, self.wish.piece) {
            (Some(_), Some(_)) => {
                return refuse("White's men are given twice", "drop --piece or --white");
            }
            (Some(letters), _) => letters.clone(),
            (_, Some(piece)) => match piece.letter() {
                Some(letter) => letter.into(),
                None => return refuse(format!("a {} is not a chessman", piece.noun()), help),
            },
            _ if self.wish.goal == Some(Goal::Mate) => "RR".into(),
            _ => "R".into(),
        };
        let symbols = letters.chars().filter(|&c| !c.is_whitespace() && !",+".contains(c));
        let team: Vec<Man> =
            symbols.map(Man::from_symbol).collect::<Option<_>>().unwrap_or_default();
        if team.is_empty() || team.iter().filter(|&&man| man == Man::King).count() > 1 {
            return refuse(format!("{} is not a team of white men", quoted(&letters)), help);
        }
        at_most(MAX_MEN, team.len(), "white men").map(|()| team)
    }

    fn place(&mut self, things: &[(Role, usize)]) -> Result<()> {
        let wanted = things.iter().fold(self.roles.len(), |sum, thing| sum.saturating_add(thing.1));
        if wanted > self.room() {
            let message = format!(
                "the wish needs {wanted} squares, and the {} board has {}",
                self.board,
                self.room()
            );
            return refuse(message, "ask for fewer treasures or holes, or a larger board");
        }
        self.roles
            .extend(things.iter().flat_map(|&(role, count)| std::iter::repeat_n(role, count)));
        Ok(())
    }

    fn settle_length(&mut self) -> Result<()> {
        let (wish, targets) = (&self.wish, self.targets as u64);
        let what = counted(targets, "treasure");
        let collects = self.chess.is_none_or(|rules| rules.0 == Goal::Collect);
        let fewest = self.moves.unwrap_or(targets);
        if collects && targets == 0 || self.moves == Some(0) {
            return refuse(
                "there would be nothing to do",
                "ask for at least one treasure and one move",
            );
        } else if fewest < targets {
            let message = format!("{what} can't be taken in {}", counted(fewest, "move"));
            return refuse(
                message,
                "a move takes one at most, so raise --moves or lower --treasures",
            );
        } else if wish.chain && fewest != targets {
            let message = format!("a chain of {what} takes {}", counted(targets, "move"));
            return refuse(message, "drop --moves or --chain");
        } else if wish.tricky
            && (wish.chain || fewest == targets && self.moves.is_some() || targets < 2)
        {
            let message = "going to the nearest treasure can't fail where there is only one, or where every move takes one";
            return refuse(message, "drop --tricky, or ask for more treasures or moves");
        } else if let Some(grade) = wish.difficulty.filter(|grade| fewest > *grade.tries().end()) {
            let message = format!("no puzzle of {fewest} moves or more is graded {grade}");
            return refuse(message, "drop --difficulty, or ask for a shorter puzzle");
        }
        if wish.unique || wish.tricky {
            at_most(MAX_UNIQUE_TREASURES, self.targets, "treasures with --unique or --tricky")?;
        }
        self.moves = self.moves.or(wish.chain.then_some(targets));
        Ok(())
    }
}
