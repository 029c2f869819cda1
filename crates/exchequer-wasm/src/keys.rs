//! The page's objects to and from the library's tables of keys.

use exchequer::keys::{Keyed, Value};
use serde_json::{Map, Value as Json};

use crate::host::{Refusal, Result};

/// A JSON object.
pub type Object = Map<String, Json>;

/// Sets each key of an object. A list is given as its items, joined.
pub fn filled<T: Keyed>(object: &Object) -> Result<T> {
    fn text(json: &Json) -> String {
        match json {
            Json::String(text) => text.clone(),
            Json::Array(items) => items.iter().map(text).collect::<Vec<_>>().join(","),
            other => other.to_string(),
        }
    }
    let mut owner = T::default();
    for (name, json) in object.iter().filter(|entry| !entry.1.is_null()) {
        let key = T::key(name).ok_or_else(|| Refusal(format!("There is no key {name:?}.")))?;
        key.set(&mut owner, Value::Text(text(json).into()))?;
    }
    Ok(owner)
}

/// Each key that has a value.
pub(crate) fn object_of<T: Keyed>(owner: &T) -> Object {
    let json = |value: Value| match value {
        Value::Flag(flag) => flag.into(),
        Value::Number(number) => number.into(),
        Value::Squares(squares) => Json::from_iter(squares.iter().map(ToString::to_string)),
        other => other.to_string().into(),
    };
    // To collect a map would link in another sort.
    let mut object = Object::new();
    object
        .extend(T::KEYS.iter().filter_map(|key| Some((key.name().into(), json(key.get(owner)?)))));
    object
}
