//! Reading a problem from one JSON object.

pub(super) mod read;
pub(super) mod write;

use std::fmt;

use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::{Draft, read_squares};
use crate::{Result, Square};
use read::{Fields, Text, check_nesting, flag, read_object, string};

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
