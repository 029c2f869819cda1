//! Results and files.

use std::fs::{File, Permissions};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use exchequer::format::Style;

use super::render;
use super::terminal::{styled, wants_colour};
use crate::failure::{Failure, Result};

/// Colour for a terminal, unless the user has asked for none.
pub(crate) fn style() -> Style {
    if wants_colour(&io::stdout()) { Style::Colour } else { Style::Plain }
}

/// Prints a result, with a line ending if it has none.
pub(crate) fn print(text: &str) -> Result<()> {
    let mut out = styled(io::stdout().lock());
    out.write_all(text.as_bytes())?;
    if !text.ends_with('\n') {
        out.write_all(b"\n")?;
    }
    Ok(out.flush()?)
}

pub(crate) fn has_extension(path: &Path, kind: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(kind))
}

/// Saves a picture if one was asked for. Call it before printing the answer and look at its result
/// afterwards, so that a closed pipe doesn't cost the picture, nor a full disk the answer.
pub(crate) fn save_picture(path: Option<&Path>, draw: impl FnOnce() -> String) -> Result<()> {
    match path {
        Some(path) if has_extension(path, "png") => save(path, &render::png(&draw())?),
        Some(path) if has_extension(path, "pdf") => save(path, &render::slide(&draw())?),
        Some(path) => save(path, draw().as_bytes()),
        None => Ok(()),
    }
}

/// Writes a file whole or not at all. An old one keeps its permissions, and a link its target. A
/// pipe or a device is written into.
pub(crate) fn save(path: &Path, contents: &[u8]) -> Result<()> {
    write(path, contents).map_err(|error| {
        Failure::new(format!("can't write {}: {error}", path.display()), "choose another place")
    })
}

fn write(path: &Path, contents: &[u8]) -> io::Result<()> {
    // Opening what is there lets the system say whether we may write to it.
    let mut old = match File::options().write(true).open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return replace(path, contents, None),
        old => old?,
    };
    let metadata = old.metadata()?;
    if !metadata.is_file() {
        return old.write_all(contents);
    }
    // The system lets the superuser write to anything.
    if metadata.permissions().readonly() {
        return Err(io::Error::new(ErrorKind::PermissionDenied, "it is read-only"));
    }
    drop(old);
    replace(path, contents, Some(metadata.permissions()))
}

/// Puts a new file at the end of any links, in one step.
fn replace(path: &Path, contents: &[u8], permissions: Option<Permissions>) -> io::Result<()> {
    let mut path = std::path::absolute(path)?;
    // A loop of links would have failed to open.
    while let Ok(target) = path.read_link() {
        path.pop();
        path.push(target);
    }
    let folder = path.parent().unwrap_or(&path);
    let mut file = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
    if let Some(permissions) = permissions {
        file.as_file().set_permissions(permissions)?;
    }
    file.write_all(contents)?;
    file.as_file().sync_all()?;
    file.persist(&path).map(drop).map_err(|error| error.error)
}
