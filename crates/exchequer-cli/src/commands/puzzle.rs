//! Putting a puzzle together from a file or a pipe, and the flags.

use std::io::IsTerminal;

use exchequer::format::{Draft, Id, Legend, read_puzzle};
use exchequer::keys::{Keyed, Value};
use exchequer::{Catalogue, English, Naming, Problem, Puzzle};

use crate::args::PuzzleArgs;
use crate::failure::{Failure, Result};
use crate::io::input::Source;
use crate::io::messages::tell;
use crate::spelling::as_flag;

/// A problem, and the names that came with it.
pub(super) struct Loaded {
    pub(super) problem: Problem,
    pub(super) id: Option<Id>,
    pub(super) title: Option<String>,
    pub(super) naming: Naming,
}

impl Loaded {
    /// The problem, where a chess exercise won't do.
    pub(super) fn puzzle(&self) -> Result<&Puzzle> {
        self.problem.puzzle().ok_or_else(|| {
            Failure::new("this needs one piece, not a chess position", "give --piece and --from")
        })
    }
}

impl PuzzleArgs {
    /// Where the puzzle is written down, unless the flags give all of it.
    pub(super) fn source(&self) -> Option<Source<'_>> {
        let is_piped = self.keys.words("treasures").eq(["-"])
            || self.keys.words("treasures").next().is_none()
                && !self.has_position()
                && !std::io::stdin().is_terminal();
        (self.file.is_some() || is_piped).then(|| Source::new(self.file.as_deref()))
    }

    pub(super) fn has_position(&self) -> bool {
        self.keys.words("fen").next().is_some()
    }

    pub(super) fn load(&self) -> Result<Loaded> {
        self.load_in(&English)
    }

    /// The same, with the library's errors and warnings in a catalogue's language.
    pub(super) fn load_in(&self, catalogue: &dyn Catalogue) -> Result<Loaded> {
        let draft = self.read(self.source(), catalogue)?;
        let has_squares = self.keys.words("treasures").any(|word| word != "-");
        if draft.is_none() && !self.has_position() && !has_squares {
            return Err(Failure::new(
                "there are no treasures",
                "list their squares, as in `exchequer route a2 b1 e6`, or give a grid with --file",
            ));
        }
        let mut draft = self.laid_over(draft.unwrap_or_default(), catalogue)?;
        let id = draft.id.take();
        let title = draft.title.take();
        let naming = draft.naming();
        let problem = draft.build().map_err(|error| in_source(self.source(), error, catalogue))?;
        Ok(Loaded { problem, id, title, naming })
    }

    /// What the source says, unless there is none or it is an empty pipe.
    pub(super) fn read(
        &self,
        source: Option<Source>,
        catalogue: &dyn Catalogue,
    ) -> Result<Option<Draft>> {
        let legend = read_legend(&self.legend)?;
        let text = source.map(Source::text).transpose()?;
        let text = text.filter(|text| self.file.is_some() || !text.is_empty());
        let draft = text.map(|text| read_puzzle(&text, &legend)).transpose();
        draft.map_err(|error| in_source(source, error, catalogue))
    }

    /// The draft with the flags laid over it. Its warnings are told.
    pub(super) fn laid_over(&self, mut draft: Draft, catalogue: &dyn Catalogue) -> Result<Draft> {
        self.keys.merge_into(&mut draft)?;
        if let Some(end) = Draft::key("end").filter(|_| self.closed) {
            end.set(&mut draft, Value::Text("start".into()))?;
        }
        draft.warnings_spelled_in(catalogue, as_flag).for_each(|warning| tell("warning", &warning));
        Ok(draft)
    }

    /// As [`load`](Self::load), where a chess exercise won't do.
    pub(super) fn load_puzzle(&self) -> Result<(Puzzle, Naming)> {
        let loaded = self.load()?;
        Ok((loaded.puzzle()?.clone(), loaded.naming))
    }
}

/// What the `--legend` flags say, taken together.
pub(super) fn read_legend(flags: &[String]) -> Result<Legend> {
    flags.join(",").parse().map_err(|error| Failure::from(error).within("--legend"))
}

/// An error in a puzzle, with the name of its file if it has one.
pub(super) fn in_source(
    source: Option<Source>,
    error: exchequer::Error,
    catalogue: &dyn Catalogue,
) -> Failure {
    let failure = Failure::translated(error, catalogue);
    match source {
        Some(source) => failure.within(source),
        None => failure,
    }
}
