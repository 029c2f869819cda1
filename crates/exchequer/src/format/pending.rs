//! Squares that were given as pairs. They have no place until the board and its numbering are known,
//! and a later key or a flag may give either.

use super::read::pairs::{check, has_pairs};
use crate::Result;
use crate::keys::{Field, Value};

/// The text of each key that has pairs.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Pending(pub(super) Vec<(&'static str, String)>);

impl Pending {
    pub(super) fn get(&self, key: &str) -> Option<Value<'static>> {
        let held = self.0.iter().find(|held| held.0 == key)?;
        Some(Value::Text(held.1.clone().into()))
    }

    #[inline]
    pub(super) fn forget(&mut self, key: &str) {
        self.0.retain(|held| held.0 != key);
    }

    /// Holds a key's value if it has pairs, and otherwise sets the key's field.
    #[inline]
    pub(super) fn set<F: Field + Default>(
        &mut self,
        key: &'static str,
        field: &mut F,
        value: Value,
    ) -> Result<()> {
        self.forget(key);
        *field = match value {
            Value::Text(text) if has_pairs(&text) => {
                check(&text)?;
                self.0.push((key, text.into()));
                F::default()
            }
            value => F::from_value(value)?,
        };
        Ok(())
    }
}

/// A [`key!`](crate::keys::key) of a draft, whose squares may be pairs.
macro_rules! square_key {
    ($name:literal, $field:ident, $summary:literal) => {
        $crate::keys::Key {
            get: |draft: &Self| {
                draft.pending.get($name).or_else(|| $crate::keys::Field::to_value(&draft.$field))
            },
            set: |draft: &mut Self, value| draft.pending.set($name, &mut draft.$field, value),
            ..$crate::keys::key!($name, $field, $summary)
        }
    };
}
pub(super) use square_key;
