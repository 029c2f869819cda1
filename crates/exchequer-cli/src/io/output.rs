//! Results, messages and files.

use std::collections::BTreeSet;
use std::io::{self, IsTerminal, Write};
use std::path::Path;

use exchequer::format::Style;

use crate::failure::{Failure, Result};

/// The most bad lines, and the most warnings, that are told on standard error.
pub(crate) const MAX_TOLD: usize = 20;

/// Colour for a terminal, unless the user has asked for none.
fn style_for(stream: &impl IsTerminal) -> Style {
    let refused = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    let is_dumb = std::env::var_os("TERM").is_some_and(|terminal| terminal == "dumb");
    if stream.is_terminal() && !refused && !is_dumb { Style::Colour } else { Style::Plain }
}

pub(crate) fn style() -> Style {
    style_for(&io::stdout())
}

/// Prints a result, with a line ending if it has none.
pub(crate) fn print(text: &str) -> Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(text.as_bytes())?;
    Ok(if text.ends_with('\n') { out.flush() } else { out.write_all(b"\n") }?)
}

/// Writes an error, a warning or a note. If even that fails, there is nobody left to tell.
pub(crate) fn tell(label: &str, message: &str) {
    let line = match style_for(&io::stderr()) {
        Style::Colour => {
            format!("\x1b[1;{}m{label}:\x1b[0m {message}\n", if label == "error" { 31 } else { 33 })
        }
        _ => format!("{label}: {message}\n"),
    };
    let _ = io::stderr().write_all(line.as_bytes());
}

/// The warnings of a run. Each is told once, and only the first few.
#[derive(Default)]
pub(crate) struct Warnings(BTreeSet<String>);

impl Warnings {
    pub(crate) fn tell(&mut self, warnings: impl IntoIterator<Item = String>) {
        for warning in warnings {
            if self.0.len() < MAX_TOLD && self.0.insert(warning.clone()) {
                tell("warning", &warning);
            }
        }
    }
}

pub(crate) fn has_extension(path: &Path, kind: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(kind))
}

/// Saves a picture if one was asked for. Call it before printing the answer and look at its result
/// afterwards, so that a closed pipe doesn't cost the picture, nor a full disk the answer.
pub(crate) fn save_picture(path: Option<&Path>, draw: impl FnOnce() -> String) -> Result<()> {
    match path {
        Some(path) if has_extension(path, "png") => save(path, &exchequer::draw::png(&draw())?),
        Some(path) => save(path, draw().as_bytes()),
        None => Ok(()),
    }
}

/// Writes a file whole or not at all. An old one keeps its permissions, and a link its target.
pub(crate) fn save(path: &Path, contents: &[u8]) -> Result<()> {
    let write = || -> io::Result<()> {
        let path = path.canonicalize().unwrap_or_else(|_| path.into());
        let folder =
            path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        let mut file =
            tempfile::Builder::new().make_in(folder, |name| std::fs::File::create_new(name))?;
        if let Ok(old) = path.metadata() {
            file.as_file().set_permissions(old.permissions())?;
        }
        file.write_all(contents)?;
        file.as_file().sync_all()?;
        file.persist(&path).map(drop).map_err(|error| error.error)
    };
    write().map_err(|error| {
        Failure::new(format!("can't write {}: {error}", path.display()), "choose another place")
    })
}
