//! The web page's links, which hold a whole problem after their `#`.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::problem::{Value, keys};
use super::{Draft, is_punctuation, percent_decoded, read_squares};
use crate::error::quoted;
use crate::{Error, Result, Solvable};

const VERSION: &str = "1";
/// The parameters that say how the page shows a problem.
const OF_THE_PAGE: [&str; 2] = ["view", "rung"];
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b',').remove(b'/').remove(b'-');

/// What follows the `#` in a link to a problem. The title may be empty.
///
/// ```
/// use exchequer::format::{link, read_link};
/// let problem = read_link("index.html#v=1&treasures=A2,e6")?.build()?;
/// assert_eq!(link(&problem, "Q & A"), "v=1&title=Q%20%26%20A&start=a8&treasures=a2,e6");
/// # Ok::<(), exchequer::Error>(())
/// ```
pub fn link(problem: &impl Solvable, title: &str) -> String {
    let title = (!title.is_empty()).then(|| ("title", Value::Word(title.into())));
    let parameters = title.into_iter().chain(keys(problem.view())).map(|(key, value)| {
        let text = match value {
            Value::Word(word) => word,
            Value::Squares(squares) => {
                squares.iter().map(ToString::to_string).collect::<Vec<_>>().join(",")
            }
            Value::True => "true".into(),
        };
        format!("&{key}={}", utf8_percent_encode(&text, ESCAPED))
    });
    format!("v={VERSION}{}", parameters.collect::<String>())
}

fn parameters(link: &str) -> impl Iterator<Item = (String, String)> {
    let fragment = link.split_once('#').map_or(link, |parts| parts.1);
    let fragment = fragment.trim_matches(|c| is_punctuation(c) || "<>".contains(c));
    fragment.split('&').filter(|pair| !pair.is_empty()).map(|pair| {
        // A link that has been through HTML may have "&amp;".
        let pair = pair.strip_prefix("amp;").unwrap_or(pair);
        let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
        (percent_decoded(key).trim().to_ascii_lowercase(), percent_decoded(value))
    })
}

pub(super) fn is_link(text: &str) -> bool {
    let is_one_line = !text.contains(['\n', '\r']) && !text.starts_with('{');
    is_one_line && text.contains('&') && parameters(text).any(|(key, _)| key == "v")
}

/// Reads a [`link`], with or without the address before it.
///
/// # Errors
/// If it has no version or a later one, or a known key has a wrong value or is repeated.
pub fn read_link(link: &str) -> Result<Draft> {
    let whole = "ask for the whole link again";
    match parameters(link).find(|(key, _)| key == "v").map(|(_, version)| version).as_deref() {
        Some(VERSION) => {}
        Some(other) => {
            let message =
                format!("the link is of version {}, and only {VERSION} is known", quoted(other));
            return Err(Error::invalid(message).with_help("open it in a later exchequer"));
        }
        None => return Err(Error::invalid("the link has no version, v=1").with_help(whole)),
    }
    let (mut draft, mut seen) = (Draft::default(), Vec::new());
    for (key, value) in parameters(link).filter(|(key, _)| !OF_THE_PAGE.contains(&&**key)) {
        let outcome = match &*key {
            _ if seen.contains(&key) => {
                Err(Error::invalid("the key is given twice").with_help(whole))
            }
            "v" => Ok(()),
            "title" => {
                draft.title = Some(value);
                Ok(())
            }
            "treasures" => read_squares(&value).map(|squares| draft.treasures = Some(squares)),
            "blocked" => read_squares(&value).map(|squares| draft.blocked = squares),
            "ordered" => flag(&value).map(|ordered| draft.ordered = ordered),
            "solid" => flag(&value).map(|solid| draft.solid = solid),
            _ => draft.set_word(&key, &value),
        };
        outcome.map_err(|error| error.without_place().about(&quoted(&key)))?;
        seen.extend((seen.len() < 100).then_some(key));
    }
    Ok(draft)
}

fn flag(value: &str) -> Result<bool> {
    match &*value.trim().to_ascii_lowercase() {
        "true" | "1" => Ok(true),
        "false" | "0" => Ok(false),
        _ => Err(Error::invalid(format!("{} is not true or false", quoted(value)))),
    }
}
