//! Reading the values of flags.

use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use crate::io::output::has_extension;
use crate::io::render;
use crate::spelling::as_flag;

pub(super) fn with_help(error: exchequer::Error) -> String {
    let error = error.spelled(as_flag);
    error.help().map_or(error.to_string(), |help| format!("{error}\nhelp: {help}"))
}

pub(super) fn parsed<T: FromStr<Err = exchequer::Error>>(text: &str) -> Result<T, String> {
    text.parse().map_err(with_help)
}

pub(super) fn coin_count(text: &str) -> Result<u64, String> {
    text.parse().map_err(|_| "give a number of coins, such as 4".into())
}

pub(super) fn seconds(text: &str) -> Result<Duration, String> {
    match text.parse::<f64>() {
        Ok(seconds) if seconds >= 0.0 => {
            Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
        }
        _ if text.eq_ignore_ascii_case("none") => Ok(Duration::MAX),
        _ => Err("give a number of seconds, such as 2.5, or none".into()),
    }
}

pub(super) fn image_path(text: &str) -> Result<PathBuf, String> {
    new_file(text, &["svg", "png"])
}

pub(super) fn slide_path(text: &str) -> Result<PathBuf, String> {
    new_file(text, &["svg", "png", "pdf"])
}

pub(super) fn pdf_path(text: &str) -> Result<PathBuf, String> {
    new_file(text, &["pdf"])
}

fn new_file(text: &str, kinds: &[&str]) -> Result<PathBuf, String> {
    let path = PathBuf::from(text);
    if !kinds.iter().any(|kind| has_extension(&path, kind)) {
        return Err(format!("give a name that ends in .{}", kinds.join(" or .")));
    }
    // Better now than after a long search.
    if let Some((cause, remedy)) = render::MISSING.filter(|_| !has_extension(&path, "svg")) {
        return Err(format!("{cause}\nhelp: {remedy}"));
    }
    in_a_folder(path)
}

fn in_a_folder(path: PathBuf) -> Result<PathBuf, String> {
    match path.parent().filter(|folder| !folder.as_os_str().is_empty() && !folder.is_dir()) {
        Some(folder) => Err(format!("there is no folder {}; make it first", folder.display())),
        None => Ok(path),
    }
}

/// A square here is a treasure that the flag has swallowed.
pub(super) fn certificate_path(text: &str) -> Result<PathBuf, String> {
    match text.parse::<exchequer::Square>() {
        Ok(square) if square.file() < 26 => {
            Err(format!("that is a square; name a file, such as proof.json or ./{text}"))
        }
        _ => in_a_folder(text.into()),
    }
}
