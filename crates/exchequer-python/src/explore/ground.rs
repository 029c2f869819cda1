//! The board and the piece of a distance, a graph or a tour.

use exchequer::format::{Draft, Setup, read_puzzle};
use exchequer::keys::{Keyed, Value};
use exchequer::{Coords, Naming};
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict};

use crate::convert::{Any, OrRaise, word};
use crate::puzzle::warn;
use crate::squares::{Given, numbers_among_pairs, shown};

/// The keywords that say what the board is.
#[derive(Default)]
pub(super) struct Keywords<'a, 'py> {
    /// A size, or a drawing.
    pub(super) board: Option<&'a str>,
    pub(super) legend: Option<&'a str>,
    pub(super) piece: Option<&'a str>,
    pub(super) coords: Option<&'a str>,
    pub(super) blocked: Option<&'a Any<'py>>,
    pub(super) start: Option<&'a Any<'py>>,
    pub(super) end: Option<&'a Any<'py>>,
}

impl Keywords<'_, '_> {
    /// What the board's text says, with the other keywords laid over it.
    pub(super) fn draft(&self) -> PyResult<Draft> {
        let mut draft = Draft::default();
        match self.board {
            Some(text) if text.trim().contains(['\n', '{', '.', '#']) => {
                draft = read_puzzle(text, &word(self.legend.unwrap_or(""))?).or_raise()?;
            }
            size => draft.board = size.map(word).transpose()?,
        }
        draft.piece = self.piece.map(word).transpose()?.or(draft.piece);
        draft.coords = self.coords.map(word).transpose()?.or(draft.coords);
        let squares = [
            ("blocked", self.blocked.map(Given::many)),
            ("start", self.start.map(Given::one)),
            ("end", self.end.map(Given::one)),
        ];
        for (name, given) in squares {
            let (Some(key), Some(given)) = (Draft::key(name), given.transpose()?) else { continue };
            if given.has_numbers && draft.coords.is_some() {
                return Err(numbers_among_pairs());
            }
            key.merge(&mut draft, Value::Text(given.value.to_string().into())).or_raise()?;
        }
        Ok(draft)
    }
}

/// A board with its holes, a piece with its ends, and how squares are written.
pub(super) struct Ground {
    pub(super) setup: Setup,
    pub(super) coords: Option<Coords>,
    pub(super) naming: Naming,
}

impl Ground {
    /// What a draft says of these, with a warning for whatever else it has.
    pub(super) fn of(py: Python, mut draft: Draft) -> PyResult<Self> {
        let setup = draft.setup().or_raise()?;
        draft.warnings().try_for_each(|warning| warn(py, &warning))?;
        Ok(Self { setup, coords: draft.coords, naming: draft.naming() })
    }

    /// The keywords that give it again, but for the ends.
    pub(super) fn keywords<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let Setup { board, piece, .. } = &self.setup;
        let words = [("board", board.to_string()), ("piece", piece.to_string())];
        let keywords = words.into_py_dict(py)?;
        keywords.set_item("blocked", shown(board.blocked().iter().copied(), self.naming))?;
        keywords.set_item("coords", self.coords.map(|coords| coords.to_string()))?;
        Ok(keywords)
    }
}
