//! Whether a wish makes sense, and what it takes to meet it.

use super::theme::Theme;
use super::{Grade, Turn, Wish, ends};
use crate::board::army::Man;
use crate::error::errors;
use crate::message::{Quoted, messages, quoted};
use crate::{Board, Goal, Piece, Result, Safety};

const MAX_SIDE: u32 = 1000;
const MAX_TREASURES: usize = 1000;
/// Routes are counted only up to this many treasures.
const MAX_UNIQUE_TREASURES: usize = 40;
const MAX_MEN: usize = 16;
/// An exercise with more things on the board takes too long to test for a theme.
const MAX_THEMED: usize = 10;
/// The most moves that a pawn can make without promoting.
pub(super) const PAWN_MOVES: u64 = 5;

messages! {
    /// What the generator has a limit on.
    enum Limited {
        Side => "squares a side",
        Treasures => "treasures",
        CountedTreasures => "treasures with `unique` or `tricky`",
        Guards => "guards",
        WhiteMen => "white men",
    }
}

errors! {
    enum WishError {
        PastLimit { most: usize, what: Limited } => TooLarge("the generator takes at most {most} {what}"),
        ChessOnOtherBoard
            => Invalid("a chess exercise is set on the open 8x8 board", "drop `board` and `holes`"),
        TreasuresWithGoal { goal: Goal } => Invalid(
            "an exercise to give {goal} has no treasures",
            "drop `treasures`, `chain` and `tricky` | choose another goal",
        ),
        OtherGoal { goal: Goal }
            => Invalid("the generator makes no exercises with the goal {goal}", "choose collect, check or mate"),
        TurnUnforced => Invalid("only a forced puzzle can be made for Black", "set `forced` | drop `turn`"),
        TeamTwice => Invalid("White's men are given twice", "drop `piece` or `white`"),
        NotAChessman { piece: Piece } => Invalid(
            "a {piece} is not a chessman",
            "give letters from K Q R B N P, with one K at most, as in `white=RN`",
        ),
        NotATeam { text: Quoted } => Invalid(
            "{text} is not a team of white men",
            "give letters from K Q R B N P, with one K at most, as in `white=RN`",
        ),
        NoRoom { wanted: usize, board: Board, room: usize } => Invalid(
            "the wish needs {wanted} squares, and the {board} board has {room}",
            "ask for fewer treasures or holes, or a larger board",
        ),
        NothingToDo
            => Invalid("there would be nothing to do", "ask for at least one treasure and one move"),
        StartsOnIt => Invalid(
            "with a free start, one treasure takes no move",
            "ask for more `treasures` | give `start` a square",
        ),
        FewMoves { treasures: u64, moves: u64 } => Invalid(
            "{treasures#treasure} can't be taken in {moves#move}",
            "a move takes one at most, and one to a set end takes none, so raise `moves` or lower `treasures`",
        ),
        ChainLength { treasures: u64, moves: u64 } => Invalid(
            "a chain of {treasures#treasure} takes {moves#move}",
            "drop `moves` or `chain`",
        ),
        NeverTricky => Invalid(
            "going to the nearest treasure can't fail where there is only one, or where every \
             move takes one",
            "drop `tricky` | ask for more treasures or moves",
        ),
        LongForGrade { moves: u64, grade: Grade } => Invalid(
            "no puzzle of {moves} moves or more is graded {grade}",
            "drop `difficulty` | ask for a shorter puzzle",
        ),
    }
}

/// What a thing on the board is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Role {
    Start,
    Treasure,
    Hole,
    White(Man),
    Black(Man),
    End,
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
    /// All that is to be placed. The first is the piece or a white man or, if the start is free, a
    /// treasure.
    pub(super) roles: Vec<Role>,
    /// How many of those are to be taken.
    pub(super) targets: usize,
    pub(super) moves: Option<u64>,
    /// What the wish is plainly meant to practise.
    pub(super) themes: &'static [Theme],
}

fn at_most(most: usize, given: usize, what: Limited) -> Result<()> {
    if given <= most {
        return Ok(());
    }
    Err(WishError::PastLimit { most, what }.into())
}

/// White's men.
pub(super) fn team(wish: &Wish) -> Result<Vec<Man>> {
    let letters = match (&wish.white, wish.piece) {
        (Some(_), Some(_)) => return Err(WishError::TeamTwice.into()),
        (Some(letters), _) => letters.clone(),
        (_, Some(piece)) => match piece.letter() {
            Some(letter) => letter.into(),
            None => return Err(WishError::NotAChessman { piece }.into()),
        },
        _ if wish.goal == Some(Goal::Mate) => "RR".into(),
        _ => "R".into(),
    };
    let symbols = letters.chars().filter(|&c| !c.is_whitespace() && !",+".contains(c));
    let team: Vec<Man> = symbols.map(Man::from_symbol).collect::<Option<_>>().unwrap_or_default();
    if team.is_empty() || team.iter().filter(|&&man| man == Man::King).count() > 1 {
        return Err(WishError::NotATeam { text: quoted(&letters) }.into());
    }
    at_most(MAX_MEN, team.len(), Limited::WhiteMen).map(|()| team)
}

impl Recipe {
    pub(super) fn new(wish: &Wish) -> Result<Self> {
        if wish.turn.is_some_and(|turn| turn != Turn::White) {
            return Err(WishError::TurnUnforced.into());
        }
        let board = wish.board.clone().unwrap_or(Board::STANDARD);
        at_most(MAX_SIDE as usize, board.files().max(board.ranks()) as usize, Limited::Side)?;
        at_most(MAX_TREASURES, wish.treasures.unwrap_or(0), Limited::Treasures)?;
        let mut recipe = Self {
            wish: wish.clone(),
            board,
            piece: wish.piece.unwrap_or(Piece::KNIGHT),
            chess: None,
            roles: Vec::new(),
            targets: 0,
            moves: wish.moves,
            themes: &[],
        };
        match &recipe.wish {
            Wish { goal: None, white: None, guards: None, safety: None, .. } => recipe.puzzle()?,
            _ => recipe.exercise()?,
        }
        recipe.settle_length()?;
        match recipe.chess {
            Some(_) => ends::check_exercise(wish)?,
            None => ends::check_puzzle(wish, &recipe.board, recipe.piece, recipe.moves)?,
        }
        recipe.themes = recipe.implied_themes();
        Ok(recipe)
    }

    fn implied_themes(&self) -> &'static [Theme] {
        let Some((goal, safety)) = self.chess else { return &[] };
        let count = |is_one: fn(&Role) -> bool| self.roles.iter().filter(|&it| is_one(it)).count();
        let white = count(|role| matches!(role, Role::White(_)));
        let has_guards = count(|role| *role == Role::Black(Man::Pawn)) > 0;
        let has_stars = count(|role| *role == Role::Treasure) > 0;
        let is_all_pawns = white == count(|role| *role == Role::White(Man::Pawn));
        let fewest = self.moves.unwrap_or(self.targets as u64);
        match safety {
            _ if self.roles.len() > MAX_THEMED => &[],
            Safety::Protected if has_guards && white > 1 => &[Theme::Protection],
            _ if is_all_pawns && goal == Goal::Collect && fewest <= PAWN_MOVES * white as u64 => {
                &[Theme::NoPromotion]
            }
            Safety::Strict if has_guards && has_stars => &[Theme::Sneaking, Theme::Detour],
            _ => &[],
        }
    }

    fn room(&self) -> usize {
        let taken = self.board.blocked().len() + usize::from(self.wish.own_end().is_some());
        (self.board.area() as usize).saturating_sub(taken)
    }

    /// A number of targets that suits the rest of the wish, where `usual` suits any.
    fn suitable_targets(&self, usual: usize) -> usize {
        // Where most moves take something, it takes more to lose the way.
        let is_quick = self.wish.chain || self.piece.slides();
        // On an open board, a slider's move that takes nothing nearly always has a twin.
        let must_take = is_quick && self.wish.unique && self.wish.holes == 0;
        let moves = self.moves.map(|moves| self.wish.most_treasures(moves));
        let moves = moves.map(|moves| moves.min(MAX_TREASURES as u64) as usize);
        match (moves, self.wish.difficulty) {
            (Some(moves), _) if self.wish.chain => moves,
            (Some(moves), Some(Grade::Easy)) if must_take => moves,
            (Some(moves), _) => (3 * moves).div_ceil(5),
            (_, Some(Grade::Easy)) => 3,
            (_, Some(Grade::Medium)) if is_quick => usual + 3,
            (_, Some(Grade::Hard)) if is_quick => 2 * usual + 2,
            (_, Some(Grade::Hard)) => usual + 2,
            _ => usual,
        }
    }

    fn puzzle(&mut self) -> Result<()> {
        let starts = usize::from(!self.wish.has_free_start());
        let room = self.room().saturating_sub(self.wish.holes).saturating_sub(starts);
        let suitable = self.suitable_targets(6).min(if self.wish.chain { room } else { room / 2 });
        self.targets = self.wish.treasures.unwrap_or(suitable.max(1));
        self.place(&[
            (Role::Start, starts),
            (Role::Treasure, self.targets),
            (Role::Hole, self.wish.holes),
        ])
    }

    fn exercise(&mut self) -> Result<()> {
        let wish = &self.wish;
        if self.board != Board::STANDARD || wish.holes > 0 {
            return Err(WishError::ChessOnOtherBoard.into());
        }
        let goal = wish.goal.unwrap_or_default();
        let white = team(wish)?;
        let (stars, guards) = match (goal, wish.treasures, wish.guards) {
            (Goal::Stalemate | Goal::Capture | Goal::Escape, ..) => {
                return Err(WishError::OtherGoal { goal }.into());
            }
            (Goal::Collect, None | Some(0), None) => (0, self.suitable_targets(4).min(MAX_MEN - 1)),
            (Goal::Collect, None, Some(0)) => (self.suitable_targets(4).min(32), 0),
            (Goal::Collect, stars, guards) => (stars.unwrap_or(0), guards.unwrap_or(0)),
            (_, None | Some(0), guards) if !wish.chain && !wish.tricky => (0, guards.unwrap_or(2)),
            _ => return Err(WishError::TreasuresWithGoal { goal }.into()),
        };
        at_most(MAX_MEN - 1, guards, Limited::Guards)?;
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

    fn place(&mut self, things: &[(Role, usize)]) -> Result<()> {
        let wanted = things.iter().fold(self.roles.len(), |sum, thing| sum.saturating_add(thing.1));
        if wanted > self.room() {
            let board = self.board.clone();
            return Err(WishError::NoRoom { wanted, board, room: self.room() }.into());
        }
        self.roles
            .extend(things.iter().flat_map(|&(role, count)| std::iter::repeat_n(role, count)));
        Ok(())
    }

    fn settle_length(&mut self) -> Result<()> {
        let wish = &self.wish;
        let targets = self.targets as u64;
        let collects = self.chess.is_none_or(|rules| rules.0 == Goal::Collect);
        let legs = wish.legs(targets);
        let fewest = self.moves.unwrap_or(legs);
        let is_chain = wish.chain || self.moves == Some(legs);
        if collects && targets == 0 || self.moves == Some(0) {
            return Err(WishError::NothingToDo.into());
        }
        if collects && legs == 0 {
            return Err(WishError::StartsOnIt.into());
        }
        if fewest < legs {
            return Err(WishError::FewMoves { treasures: targets, moves: fewest }.into());
        }
        if wish.chain && fewest != legs {
            return Err(WishError::ChainLength { treasures: targets, moves: legs }.into());
        }
        if wish.tricky && (is_chain || targets < 2) {
            return Err(WishError::NeverTricky.into());
        }
        if let Some(grade) = wish.difficulty.filter(|grade| fewest > grade.most_moves()) {
            return Err(WishError::LongForGrade { moves: fewest, grade }.into());
        }
        if wish.unique && !wish.ordered || wish.tricky {
            at_most(MAX_UNIQUE_TREASURES, self.targets, Limited::CountedTreasures)?;
        }
        self.moves = self.moves.or(wish.chain.then_some(legs));
        Ok(())
    }
}
