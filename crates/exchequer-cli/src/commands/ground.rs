//! Putting the board of `tour` or `distance` together from a drawing and the flags.

use exchequer::Board;
use exchequer::format::{Draft, Setup, read_puzzle};
use exchequer::keys::{Keyed, Value};

use super::puzzle::read_legend;
use crate::args::{DrawingArgs, MoveArgs};
use crate::failure::{Failure, Result};
use crate::io::input::Source;
use crate::io::messages::tell;
use crate::spelling::{as_flag, flag_name};

impl DrawingArgs {
    /// What the file says, if there is one, with the flags laid over it.
    pub(super) fn draft(&self, board: Option<&Board>, moves: &MoveArgs) -> Result<Draft> {
        let mut draft = Draft::default();
        if let Some(path) = &self.file {
            let legend = read_legend(&self.legend)?;
            let source = Source::new(Some(path));
            draft = read_puzzle(&source.text()?, &legend)
                .map_err(|error| Failure::from(error).within(source))?;
        }
        draft.board = board.cloned().or(draft.board);
        draft.piece = moves.piece.or(draft.piece);
        draft.coords = moves.coords.or(draft.coords);
        if !moves.blocked.is_empty() {
            merge(&mut draft, "blocked", &moves.blocked.join(" "))?;
        }
        Ok(draft)
    }
}

/// Lays a flag's text over what a draft has for its key.
pub(super) fn merge(draft: &mut Draft, name: &str, text: &str) -> Result<()> {
    let Some(key) = Draft::key(name) else { return Ok(()) };
    key.merge(draft, Value::Text(text.into())).map_err(|error| {
        let error = error.spelled(as_flag);
        Failure::new(error.message(), error.help().unwrap_or_default())
            .within(format_args!("--{}", flag_name(name)))
    })
}

/// The board and the piece, with a warning for whatever else was given.
pub(super) fn setup(draft: &mut Draft) -> Result<Setup> {
    let setup = draft.setup()?;
    draft.warnings_spelled(as_flag).for_each(|warning| tell("warning", &warning));
    Ok(setup)
}
