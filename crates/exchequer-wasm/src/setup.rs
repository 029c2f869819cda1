//! A problem as the page edits it.

use std::collections::BTreeMap;

use exchequer::format::Draft;
use exchequer::{Board, Goal, Piece, Position, Problem, Puzzle, Rights, Safety, Square, Variable};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::host::{Refusal, Result, pack, unpack};
use crate::keys::{Object, filled, object_of};
use crate::language::{catalogue, page_message};

/// What the page offers for `within` until another number is chosen.
const DEFAULT_WITHIN: u64 = 5;

/// A puzzle's keys, but with the board's sides apart, the men by their squares, and a FEN's rights
/// one by one, since those are what the page edits. It is `orthodox` if it has any such right.
#[derive(Serialize, Deserialize)]
pub struct Setup {
    files: u32,
    ranks: u32,
    men: Option<BTreeMap<String, char>>,
    turn: char,
    castling: String,
    passed: String,
    #[serde(flatten)]
    keys: Object,
}

impl Setup {
    /// The setup of a problem.
    pub fn of(problem: &Problem) -> Self {
        let mut draft = Draft::from(problem);
        let position = draft.position.take();
        draft.board = None;
        draft.piece.get_or_insert(Piece::KNIGHT);
        if !draft.free_start {
            draft.start.get_or_insert(Square::new(0, 0));
        }
        let men = |position: Position| {
            // To collect a map would link in another sort.
            let mut men = BTreeMap::new();
            men.extend(position.men().map(|(at, man)| (at.to_string(), man)));
            men
        };
        let board = problem.board();
        let rights = draft.rights.to_string();
        let castling = rights.split(' ').nth(1).filter(|&letters| letters != "-");
        draft.within.get_or_insert(DEFAULT_WITHIN);
        let mut keys = object_of(&draft);
        keys.remove("orthodox");
        Self {
            files: board.files(),
            ranks: board.ranks(),
            men: position.map(men),
            turn: if draft.rights.black_moves() { 'b' } else { 'w' },
            castling: castling.unwrap_or_default().into(),
            passed: draft.rights.en_passant().map(|at| at.to_string()).unwrap_or_default(),
            keys,
        }
    }

    /// The puzzle with any lesson and level that it was given.
    pub fn draft(&self) -> Result<Draft> {
        let mut draft: Draft = filled(&self.keys)?;
        draft.board = Some(Board::new(self.files, self.ranks)?);
        if let Some(men) = &self.men {
            let men = men.iter().map(|(at, &man)| Ok((at.parse()?, man)));
            draft.position = Some(Position::with_men(men.collect::<exchequer::Result<Vec<_>>>()?)?);
            let [castling, passed] = [&self.castling, &self.passed]
                .map(|field| if field.is_empty() { "-" } else { field });
            draft.rights = format!("{} {castling} {passed}", self.turn).parse()?;
            draft.orthodox = draft.rights != Rights::default();
        }
        Ok(draft)
    }

    /// The board with its holes, the piece, and its start.
    pub fn ground(&self) -> Result<(Board, Piece, Square)> {
        let draft = self.draft()?;
        let (board, piece) = draft.ground()?;
        Ok((board, piece, draft.start.unwrap_or(Square::new(0, 0))))
    }

    /// The problem, if it is a legal one.
    pub fn problem(&self) -> Result<Problem> {
        Ok(self.draft()?.build()?)
    }
}

/// The problem of a setup in JSON.
pub fn problem(setup: &str) -> Result<Problem> {
    unpack::<Setup>(setup)?.problem()
}

/// The same where a chess exercise won't do.
pub fn puzzle(setup: &str) -> Result<Puzzle> {
    match problem(setup)? {
        Problem::Puzzle(puzzle) => Ok(puzzle),
        _ => Err(Refusal("This call takes no chess exercise.".into())),
    }
}

/// A draft that has been read, as the JSON of an `Opened`. A text that `has_keys` gives its rules
/// even where it leaves them at their defaults.
pub fn opened(mut draft: Draft, has_keys: bool) -> Result<String> {
    let has_rules = has_keys
        || draft.forced
        || draft.goal != Goal::default()
        || draft.safety != Safety::default();
    let title = draft.title.take().unwrap_or_default();
    let note = |warning| page_message("wasm-note", [("warning", Variable::Text(warning))]);
    let warnings = draft.warnings_spelled_in(catalogue(), |setting| Some(setting.to_string()));
    let warnings: Vec<_> = warnings.map(note).collect();
    pack(
        &json!({"setup": Setup::of(&draft.build()?), "title": title, "warnings": warnings, "hasRules": has_rules}),
    )
}
