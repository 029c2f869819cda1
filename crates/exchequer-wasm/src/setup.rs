//! A problem as the page edits it, and its text forms.

use std::collections::BTreeMap;

use exchequer::format::{self, Draft};
use exchequer::{Board, Piece, Position, Problem, Square};
use serde::{Deserialize, Serialize};
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::host::{Result, pack, unpack};

#[derive(Serialize, Deserialize)]
pub(crate) struct Setup {
    files: u32,
    ranks: u32,
    piece: String,
    start: String,
    treasures: Vec<String>,
    blocked: Vec<String>,
    end: String,
    ordered: bool,
    solid: bool,
    men: Option<BTreeMap<String, char>>,
    goal: String,
    safety: String,
}

fn names(squares: &[Square]) -> Vec<String> {
    squares.iter().map(Square::to_string).collect()
}

fn squares(names: &[String]) -> exchequer::Result<Vec<Square>> {
    names.iter().map(|name| name.parse()).collect()
}

impl Setup {
    pub(crate) fn of(problem: &Problem) -> Self {
        let (draft, board) = (Draft::from(problem), problem.board());
        let men =
            |position: Position| position.men().map(|(at, man)| (at.to_string(), man)).collect();
        Self {
            files: board.files(),
            ranks: board.ranks(),
            piece: draft.piece.unwrap_or(Piece::KNIGHT).to_string(),
            start: draft.start.unwrap_or(Square::new(0, 0)).to_string(),
            treasures: names(&draft.treasures.unwrap_or_default()),
            blocked: names(&draft.blocked),
            end: draft.end.to_string(),
            ordered: draft.ordered,
            solid: draft.solid,
            men: draft.position.map(men),
            goal: draft.goal.to_string(),
            safety: draft.safety.to_string(),
        }
    }

    /// The board with its holes, the piece, and its start.
    pub(crate) fn ground(&self) -> Result<(Board, Piece, Square)> {
        let board = Board::new(self.files, self.ranks)?.with_blocked(squares(&self.blocked)?)?;
        Ok((board, self.piece.parse()?, self.start.parse()?))
    }

    pub(crate) fn is_closed(&self) -> bool {
        self.end == "start"
    }

    pub(crate) fn problem(&self) -> Result<Problem> {
        let ((board, piece, start), mut draft) = (self.ground()?, Draft::default());
        (draft.board, draft.piece, draft.start) = (Some(board), Some(piece), Some(start));
        (draft.treasures, draft.end) = (Some(squares(&self.treasures)?), self.end.parse()?);
        (draft.ordered, draft.solid) = (self.ordered, self.solid);
        (draft.goal, draft.safety) = (self.goal.parse()?, self.safety.parse()?);
        if let Some(men) = &self.men {
            let men = men.iter().map(|(at, &man)| Ok((at.parse()?, man)));
            draft.position = Some(Position::with_men(men.collect::<exchequer::Result<Vec<_>>>()?)?);
        }
        Ok(draft.build()?)
    }
}

pub(crate) fn problem(setup: &str) -> Result<Problem> {
    unpack::<Setup>(setup)?.problem()
}

fn opened(mut draft: Draft) -> Result<String> {
    let (title, warnings) = (draft.title.take().unwrap_or_default(), draft.warnings());
    let warnings: Vec<_> = warnings.map(|warning| format!("Note: {warning}.")).collect();
    pack(&json!({"setup": Setup::of(&draft.build()?), "title": title, "warnings": warnings}))
}

#[wasm_bindgen]
pub fn open(text: &str, legend: &str) -> Result<String> {
    opened(format::read_puzzle(text, &legend.parse()?)?)
}

#[wasm_bindgen]
pub fn open_link(fragment: &str) -> Result<String> {
    opened(format::read_link(fragment)?)
}

#[wasm_bindgen]
pub fn describe(setup: &str, title: &str) -> Result<String> {
    let problem = problem(setup)?;
    pack(&json!({
        "link": format::link(&problem, title),
        "json": format::problem_json(&problem),
        "rules": format::rules_text(&problem),
    }))
}
