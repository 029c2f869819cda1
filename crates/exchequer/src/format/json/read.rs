//! Reading one JSON object key by key, with errors that name the key and its place.

use std::borrow::Cow;
use std::fmt;

use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use crate::error::quoted;
use crate::format::{is_invisible, is_space};
use crate::{Error, Result};

/// The deepest that the value of an `id` or an unknown key may nest.
const MAX_NESTING: usize = 64;

/// Enough to warn with, however many there are.
pub(in crate::format) const MAX_UNKNOWN_KEYS: usize = 100;

pub(in crate::format) fn unknown_key_warnings(keys: &[String]) -> impl Iterator<Item = String> {
    keys.iter().map(|key| format!("ignoring the unknown key {}", quoted(key)))
}

/// What the values of an object's keys go into.
pub(in crate::format) trait Fields {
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

/// Reads one object, whose `keys` may be in any letter case.
pub(in crate::format) fn read_object(
    text: &str,
    keys: &[&str],
    fields: &mut impl Fields,
) -> Result<()> {
    let text = text.trim_start_matches(is_invisible).trim_end_matches(is_space);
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
pub(super) struct Text;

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

/// The text of a string value.
pub(in crate::format) fn string(value: &RawValue) -> Result<Cow<'_, str>> {
    Text.deserialize(&mut serde_json::Deserializer::from_str(value.get())).map_err(|_| {
        Error::invalid(format!("{} is not a string", excerpt(value))).with_help("put it in quotes")
    })
}

pub(super) fn flag(value: &RawValue) -> Result<bool> {
    value.get().parse().map_err(|_| {
        Error::invalid(format!("{} is not true or false", excerpt(value)))
            .with_help("write true or false, with no quotes")
    })
}

fn excerpt(value: &RawValue) -> String {
    value.get().chars().take(40).filter(|c| !c.is_control()).collect()
}

pub(super) fn check_nesting(value: &RawValue) -> Result<()> {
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
