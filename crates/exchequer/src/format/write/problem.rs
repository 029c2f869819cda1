//! Writing a problem down, as one JSON object or as a link.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::object::Object;
use crate::format::Draft;
use crate::generate::Generated;
use crate::keys::Value;
use crate::{End, Goal, Naming, Rights, Solvable};

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b',').remove(b'/').remove(b'-');

/// A problem as one line of JSON, which [`read_json`](crate::format::read_json) reads back.
///
/// ```
/// use exchequer::format::{problem_json, read_json};
/// let line = r#"{"piece":"rook","start":"a1","treasures":["h8"],"end":"start"}"#;
/// assert_eq!(problem_json(&read_json(line)?.build()?), line);
/// # Ok::<(), exchequer::Error>(())
/// ```
pub fn problem_json(problem: &impl Solvable) -> String {
    Draft::of(problem.view()).json()
}

/// What follows the `#` in a link to a problem. The title may be empty.
///
/// ```
/// use exchequer::format::{link, read_link};
/// let problem = read_link("index.html#v=1&treasures=A2,e6")?.build()?;
/// assert_eq!(link(&problem, "Q & A"), "v=1&title=Q%20%26%20A&start=a8&treasures=a2,e6");
/// # Ok::<(), exchequer::Error>(())
/// ```
pub fn link(problem: &impl Solvable, title: &str) -> String {
    let title = (!title.is_empty()).then(|| title.into());
    Draft { title, ..Draft::of(problem.view()) }.link()
}

impl Generated {
    /// The problem as one line of JSON, with its `par` and `grade`, and any `lesson` and `level`. With
    /// `coords`, its squares are pairs.
    pub fn json(&self) -> String {
        let draft = Draft::from(self);
        draft.json_with(draft.naming())
    }
}

impl Draft {
    /// The keys that are not at their defaults, as one line of JSON.
    pub fn json(&self) -> String {
        self.json_with(Naming::default())
    }

    pub(super) fn json_with(&self, naming: Naming) -> String {
        Object::to_string(|out| {
            let mut object = Object::begin(out, None);
            self.write_keys(&mut object, naming);
            object.end();
        })
    }

    pub(super) fn write_keys(&self, object: &mut Object, naming: Naming) {
        let pair = |key| match (key, self.end) {
            ("end", End::At(end)) => naming.pair(end),
            ("start", _) => naming.pair(self.start?),
            _ => None,
        };
        for (key, value) in self.entries() {
            if let Some([first, second]) = pair(key) {
                object.raw(key, &format!("[{first},{second}]"));
                continue;
            }
            match value {
                Value::Text(_) | Value::Square(_) => object.string(key, &value.into_text()),
                Value::Squares(squares) => object.squares(key, squares.into_iter(), naming),
                Value::Flag(_) | Value::Number(_) | Value::Json(_) => {
                    object.raw(key, &value.into_text())
                }
            }
        }
    }

    /// The same as what follows the `#` in a link.
    pub fn link(&self) -> String {
        let parameters = self.entries().map(|(key, value)| {
            let text = match value {
                // A link has only text, so a string needs no quotes.
                Value::Json(json) => serde_json::from_str(&json).unwrap_or(json),
                other => other.into_text(),
            };
            format!("&{key}={}", utf8_percent_encode(&text, ESCAPED))
        });
        // A page of version 1 would not know how to place pairs, nor these rules, goals and starts.
        let has_rights = self.orthodox && self.rights != Rights::default();
        let has_first_goal = matches!(self.goal, Goal::Collect | Goal::Check | Goal::Mate);
        let is_plain = self.pending.0.is_empty() && !has_rights && !self.forced && has_first_goal;
        let version = if is_plain && !self.has_free_start() { 1 } else { 2 };
        format!("v={version}{}", parameters.collect::<String>())
    }
}
