//! Moves, to and from the page.

use exchequer::{Attempt, Exercise, Fault, Game, Move, Piece, Square, format};
use serde::{Deserialize, Serialize};

use crate::host::{Result, parsed};
use crate::language::catalogue;

/// What a pawn may become, with its letter in UCI.
const PROMOTIONS: [(Piece, &str); 4] =
    [(Piece::QUEEN, "q"), (Piece::ROOK, "r"), (Piece::BISHOP, "b"), (Piece::KNIGHT, "n")];

/// A move with all that the page says of it.
#[derive(Serialize)]
pub struct ShownMove {
    from: String,
    to: String,
    promotion: Option<String>,
    text: String,
    words: String,
    takes: bool,
}

impl ShownMove {
    /// A move, and whether it took a treasure.
    pub fn new(made: Move, takes: bool) -> Self {
        let from = made.from().to_string();
        let to = made.to().to_string();
        let promotion = made.promotion().map(|piece| piece.to_string());
        Self {
            text: made.san().map_or_else(|| to.clone(), |san| catalogue().letters().written(&san)),
            words: made.words().translated(catalogue()),
            from,
            to,
            promotion,
            takes,
        }
    }

    /// A move that is only offered or spoken of.
    pub fn plain(made: Move) -> Self {
        Self::new(made, false)
    }
}

/// A move that someone has tried.
#[derive(Deserialize)]
pub struct Tried {
    from: String,
    to: String,
    promotion: Option<String>,
}

impl Tried {
    /// Its two squares, and what a pawn becomes.
    pub fn parts(&self) -> Result<(Square, Square, Option<Piece>)> {
        Ok((self.from.parse()?, self.to.parse()?, parsed(self.promotion.as_deref())?))
    }

    fn uci(&self) -> Result<String> {
        let (from, to, promotion) = self.parts()?;
        let letter = PROMOTIONS.into_iter().find(|(piece, _)| promotion == Some(*piece));
        Ok(format!("{from}{to}{}", letter.map_or("", |(_, letter)| letter)))
    }
}

/// The rule that an illegal move broke.
pub fn reason(outcome: std::result::Result<(), Fault>) -> Option<String> {
    match outcome {
        Err(Fault::Illegal { rule, .. }) => Some(rule.translated(catalogue())),
        _ => None,
    }
}

/// Plays moves up to the first that is illegal, and gives the reason for that one. In a forced
/// exercise they are both sides', so nothing is searched for.
pub fn replay(game: &mut Game, moves: &[Tried]) -> Result<Option<String>> {
    for tried in moves {
        let (from, to, promotion) = tried.parts()?;
        if let Some(reason) = reason(game.step(from, to, promotion)) {
            return Ok(Some(reason));
        }
    }
    Ok(None)
}

/// Both sides' moves in a forced exercise. They are numbered as on a score sheet, which tells the
/// library that the defences are among them, so that it searches for none.
pub fn both_sides(exercise: &Exercise, moves: &[Tried]) -> Result<Attempt> {
    if moves.is_empty() {
        return Ok(Attempt::default());
    }
    let is_blacks = exercise.rights().is_some_and(|rights| rights.black_moves());
    let mut text = String::from(if is_blacks { "1..." } else { "" });
    for (ply, tried) in (usize::from(is_blacks)..).zip(moves) {
        if ply % 2 == 0 {
            text += &format!(" {}.", ply / 2 + 1);
        }
        text += &format!(" {}", tried.uci()?);
    }
    Ok(format::read_route(&text, exercise)?)
}
