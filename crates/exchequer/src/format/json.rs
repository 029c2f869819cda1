//! Reading a puzzle from one JSON object.

use std::borrow::Cow;
use std::fmt;

use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::{Draft, is_invisible, read_squares};
use crate::error::quoted;
use crate::{Error, Result, Square};

/// The deepest that the value of an `id` or an unknown key may nest.
const MAX_NESTING: usize = 64;

/// Enough to warn with, however many there are.
pub(super) const MAX_UNKNOWN_KEYS: usize = 100;

const KEYS: [&str; 14] = [
    "id",
    "start",
    "treasures",
    "end",
    "board",
    "piece",
    "blocked",
    "ordered",
    "solid",
    "fen",
    "goal",
    "safety",
    "par",
    "grade",
];

/// A puzzle's `id`: any JSON value, kept to be echoed. It prints as JSON on one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Id(pub(super) String);

impl Id {
    pub(super) fn new(raw: &RawValue) -> Result<Self> {
        check_nesting(raw)?;
        // A line break can't be inside a JSON string, so it is only ever space.
        let text = raw.get();
        Ok(Self(if text.starts_with(['[', '{']) {
            text.replace(['\n', '\r'], "")
        } else {
            text.into()
        }))
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Reads a puzzle from one JSON object.
///
/// ```
/// let draft = exchequer::format::read_json(r#"{"treasures": ["A2", "e6"], "by": "Ana"}"#)?;
/// assert_eq!(draft.warnings().collect::<Vec<_>>(), [r#"ignoring the unknown key "by""#]);
/// assert_eq!(draft.treasures.map(|treasures| treasures.len()), Some(2));
/// # Ok::<(), exchequer::Error>(())
/// ```
///
/// # Errors
/// If the JSON is broken, or a known key has a wrong value or is repeated.
pub fn read_json(text: &str) -> Result<Draft> {
    let mut draft = Draft::default();
    read_object(text, &KEYS, &mut draft)?;
    Ok(draft)
}

pub(super) fn unknown_key_warnings(keys: &[String]) -> impl Iterator<Item = String> {
    keys.iter().map(|key| format!("ignoring the unknown key {}", quoted(key)))
}

/// What the values of an object's keys go into.
pub(super) trait Fields {
    /// Takes the value of a known key. The outer error is the parser's own.
    fn set<'de, M: MapAccess<'de>>(
        &mut self,
        key: &str,
        map: &mut M,
    ) -> Result<Result<()>, M::Error>;

    /// Where to note the other keys, if anywhere.
    fn unknown_keys(&mut self) -> Option<&mut Vec<String>> {
        None
    }
}

impl Fields for Draft {
    fn set<'de, M: MapAccess<'de>>(
        &mut self,
        key: &str,
        map: &mut M,
    ) -> Result<Result<()>, M::Error> {
        Ok(match key {
            "treasures" => map.next_value_seed(Squares)?.map(|squares| self.treasures = squares),
            "blocked" => {
                map.next_value_seed(Squares)?.map(|list| self.blocked = list.unwrap_or_default())
            }
            _ => {
                let value: &RawValue = map.next_value()?;
                match key {
                    "id" => Id::new(value).map(|id| self.id = Some(id)),
                    _ if value.get() == "null" => Ok(()),
                    "ordered" => flag(value).map(|ordered| self.ordered = ordered),
                    "solid" => flag(value).map(|solid| self.solid = solid),
                    "par" => check_nesting(value).map(|()| self.par = value.get().parse().ok()),
                    "grade" => check_nesting(value),
                    _ => string(value).and_then(|word| self.set_word(key, &word)),
                }
            }
        })
    }

    fn unknown_keys(&mut self) -> Option<&mut Vec<String>> {
        Some(&mut self.unknown_keys)
    }
}

/// Reads one object, whose `keys` may be in any letter case.
pub(super) fn read_object(text: &str, keys: &[&str], fields: &mut impl Fields) -> Result<()> {
    let text = text
        .trim_start_matches(is_invisible)
        .trim_end_matches(|c: char| is_invisible(c) || c.is_whitespace());
    let mut parser = serde_json::Deserializer::from_str(text);
    let mut refusal = None;
    let outcome = parser.deserialize_map(Object { keys, fields, refusal: &mut refusal });
    outcome.and_then(|()| parser.end()).map_err(|error| {
        let (line, column) = (error.line().max(1), error.column().max(1));
        refusal.unwrap_or_else(|| broken(&error)).at(line, column)
    })
}

fn broken(error: &serde_json::Error) -> Error {
    let cause = error.to_string();
    let cause = cause.rsplit_once(" at line ").map_or(&*cause, |parts| parts.0);
    let cause: String = cause.chars().take(200).collect();
    let help = match &*cause {
        "trailing characters" => "give one object; `exchequer batch` reads many, one to a line",
        _ if error.is_data() => {
            r#"write one object, and its squares in quotes, as in ["a2", "e6"]"#
        }
        _ => "check the quotes, commas and brackets here; in a batch, an object takes one line",
    };
    Error::invalid(format!("broken JSON: {cause}")).with_help(help)
}

struct Object<'a, F> {
    keys: &'a [&'a str],
    fields: &'a mut F,
    /// Our own error, which the parser's type has no room for.
    refusal: &'a mut Option<Error>,
}

impl<'de, F: Fields> Visitor<'de> for Object<'_, F> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<M: MapAccess<'de>>(self, mut map: M) -> Result<(), M::Error> {
        let mut seen = 0u32;
        while let Some(key) = map.next_key_seed(Text)? {
            let outcome = match self
                .keys
                .iter()
                .position(|known| known.eq_ignore_ascii_case(key.trim_ascii()))
            {
                Some(known) if seen >> known & 1 == 1 => {
                    Err(Error::invalid("the key is given twice").with_help("keep one"))
                }
                Some(known) => {
                    seen |= 1 << known;
                    self.fields.set(self.keys[known], &mut map)?
                }
                None => {
                    let noted =
                        self.fields.unknown_keys().filter(|noted| noted.len() < MAX_UNKNOWN_KEYS);
                    noted.into_iter().for_each(|noted| noted.push(key.to_string()));
                    check_nesting(map.next_value()?)
                }
            };
            if let Err(error) = outcome {
                *self.refusal = Some(error.about(&quoted(&key)));
                return Err(de::Error::custom("refused"));
            }
        }
        Ok(())
    }
}

/// A string, borrowed unless it has escapes.
struct Text;

impl<'de> DeserializeSeed<'de> for Text {
    type Value = Cow<'de, str>;

    fn deserialize<D: Deserializer<'de>>(self, parser: D) -> Result<Self::Value, D::Error> {
        parser.deserialize_str(self)
    }
}

impl<'de> Visitor<'de> for Text {
    type Value = Cow<'de, str>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a string")
    }

    fn visit_borrowed_str<E>(self, text: &'de str) -> Result<Self::Value, E> {
        Ok(text.into())
    }

    fn visit_str<E>(self, text: &str) -> Result<Self::Value, E> {
        Ok(text.to_owned().into())
    }
}

/// A list of squares, one string of them, or `null`.
struct Squares;

impl<'de> DeserializeSeed<'de> for Squares {
    type Value = Result<Option<Vec<Square>>>;

    fn deserialize<D: Deserializer<'de>>(self, parser: D) -> Result<Self::Value, D::Error> {
        parser.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Squares {
    type Value = Result<Option<Vec<Square>>>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of squares")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Self::Value, A::Error> {
        let mut squares = Vec::with_capacity(64);
        while let Some(name) = list.next_element_seed(Text)? {
            match name.parse() {
                Ok(square) => squares.push(square),
                Err(error) => {
                    while list.next_element::<de::IgnoredAny>()?.is_some() {}
                    return Ok(Err(error));
                }
            }
        }
        Ok(Ok(Some(squares)))
    }

    fn visit_str<E>(self, text: &str) -> Result<Self::Value, E> {
        Ok(read_squares(text).map(Some))
    }

    fn visit_unit<E>(self) -> Result<Self::Value, E> {
        Ok(Ok(None))
    }
}

/// The text of a string value.
pub(super) fn string(value: &RawValue) -> Result<Cow<'_, str>> {
    Text.deserialize(&mut serde_json::Deserializer::from_str(value.get())).map_err(|_| {
        Error::invalid(format!("{} is not a string", excerpt(value))).with_help("put it in quotes")
    })
}

fn flag(value: &RawValue) -> Result<bool> {
    value.get().parse().map_err(|_| {
        Error::invalid(format!("{} is not true or false", excerpt(value)))
            .with_help("write true or false, with no quotes")
    })
}

fn excerpt(value: &RawValue) -> String {
    value.get().chars().take(40).filter(|c| !c.is_control()).collect()
}

fn check_nesting(value: &RawValue) -> Result<()> {
    let (mut depth, mut in_string, mut escaped) = (0, false, false);
    let nests = value.get().starts_with(['[', '{']);
    for byte in value.get().bytes().take_while(|_| nests) {
        match byte {
            _ if std::mem::take(&mut escaped) => {}
            b'\\' => escaped = true,
            b'"' => in_string = !in_string,
            b'[' | b'{' if !in_string => depth += 1,
            b']' | b'}' if !in_string => depth -= 1,
            _ => {}
        }
        if depth > MAX_NESTING {
            return Err(Error::too_large(format!("the value nests more than {MAX_NESTING} deep")));
        }
    }
    Ok(())
}

/// The `id` of an object that was refused, if it can be made out.
pub(super) fn find_id(text: &str) -> Option<Id> {
    struct Finder(Option<Id>);
    impl Fields for Finder {
        fn set<'de, M: MapAccess<'de>>(
            &mut self,
            _: &str,
            map: &mut M,
        ) -> Result<Result<()>, M::Error> {
            Ok(Id::new(map.next_value()?).map(|id| self.0 = Some(id)))
        }
    }
    let mut finder = Finder(None);
    // The object is known to be faulty; an id that comes before the fault is still good.
    let _ = read_object(text, &["id"], &mut finder);
    finder.0
}

/// The moves of an answer, as the text of a list.
#[derive(Default)]
pub(super) struct MovesOnly(pub(super) Option<String>);

impl Fields for MovesOnly {
    fn set<'de, M: MapAccess<'de>>(
        &mut self,
        _: &str,
        map: &mut M,
    ) -> Result<Result<()>, M::Error> {
        let list: &RawValue = map.next_value()?;
        self.0.get_or_insert_with(|| list.get().into());
        Ok(Ok(()))
    }
}
