//! The values of keys, and the types that hold them.

use std::borrow::Cow;
use std::fmt;

use crate::error::errors;
use crate::message::{Quoted, quoted};
use crate::{Board, Coords, End, Goal, Piece, Result, Safety, Square};

errors! {
    enum ValueError {
        NotAFlag { text: Quoted } => Invalid("{text} is not true or false"),
        NotANumber { text: Quoted } => Invalid("{text} is not a whole number from 0"),
    }
}

/// The values that a key takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// True or false.
    Flag,
    /// A whole number from 0.
    Number,
    /// A whole number, or a range of them, as in `2-4`.
    Range,
    /// Text, perhaps of a set form.
    Text,
    /// One of these words.
    Choice(&'static [&'static str]),
    /// A board's size.
    Size,
    /// A chess position.
    Position,
    /// A square, or a word in its place.
    Square,
    /// A list of squares.
    Squares,
    /// Anything that JSON can hold.
    Any,
}

/// A key's value. It prints as a link has it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Value<'a> {
    /// True or false.
    Flag(bool),
    /// A whole number.
    Number(u64),
    /// Text, or any value in writing.
    Text(Cow<'a, str>),
    /// One square.
    Square(Square),
    /// A list of squares.
    Squares(Vec<Square>),
    /// The text of a JSON value.
    Json(Cow<'a, str>),
}

impl<'a> Value<'a> {
    #[inline]
    pub(crate) fn into_text(self) -> Cow<'a, str> {
        match self {
            Self::Text(text) | Self::Json(text) => text,
            other => other.to_string().into(),
        }
    }
}

impl fmt::Display for Value<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Flag(flag) => flag.fmt(f),
            Self::Number(number) => number.fmt(f),
            Self::Text(text) | Self::Json(text) => text.fmt(f),
            Self::Square(square) => square.fmt(f),
            Self::Squares(squares) => {
                f.write_str(&squares.iter().map(Square::to_string).collect::<Vec<_>>().join(","))
            }
        }
    }
}

/// A type that a key can set.
pub(crate) trait Field: Sized {
    const KIND: Kind;

    fn from_value(value: Value) -> Result<Self>;

    fn to_value(&self) -> Option<Value<'static>>;
}

/// Makes a [`Field`] of a type that is parsed from text, and prints as that.
macro_rules! word_field {
    ($type:ty, $kind:expr) => {
        impl $crate::keys::Field for $type {
            const KIND: $crate::keys::Kind = $kind;

            fn from_value(value: $crate::keys::Value) -> $crate::Result<Self> {
                value.into_text().parse()
            }

            fn to_value(&self) -> Option<$crate::keys::Value<'static>> {
                Some($crate::keys::Value::Text(self.to_string().into()))
            }
        }
    };
}
pub(crate) use word_field;

word_field!(Board, Kind::Size);
word_field!(Piece, Kind::Text);
word_field!(End, Kind::Square);
word_field!(Coords, Kind::Choice(Coords::NAMES));
word_field!(Goal, Kind::Choice(Goal::NAMES));
word_field!(Safety, Kind::Choice(Safety::NAMES));

impl<F: Field> Field for Option<F> {
    const KIND: Kind = F::KIND;

    fn from_value(value: Value) -> Result<Self> {
        F::from_value(value).map(Some)
    }

    fn to_value(&self) -> Option<Value<'static>> {
        self.as_ref()?.to_value()
    }
}

impl Field for bool {
    const KIND: Kind = Kind::Flag;

    fn from_value(value: Value) -> Result<Self> {
        let text = value.into_text();
        match &*text.trim().to_ascii_lowercase() {
            "true" | "1" => Ok(true),
            "false" | "0" => Ok(false),
            _ => Err(ValueError::NotAFlag { text: quoted(&text) }.into()),
        }
    }

    fn to_value(&self) -> Option<Value<'static>> {
        Some(Value::Flag(*self))
    }
}

impl Field for u64 {
    const KIND: Kind = Kind::Number;

    fn from_value(value: Value) -> Result<Self> {
        let text = value.into_text();
        text.trim().parse().map_err(|_| ValueError::NotANumber { text: quoted(&text) }.into())
    }

    fn to_value(&self) -> Option<Value<'static>> {
        Some(Value::Number(*self))
    }
}

impl Field for usize {
    const KIND: Kind = Kind::Number;

    /// A number too large for the machine is past every limit, and is refused as that.
    fn from_value(value: Value) -> Result<Self> {
        Ok(u64::from_value(value)?.try_into().unwrap_or(Self::MAX))
    }

    fn to_value(&self) -> Option<Value<'static>> {
        Some(Value::Number(*self as u64))
    }
}

impl Field for String {
    const KIND: Kind = Kind::Text;

    fn from_value(value: Value) -> Result<Self> {
        Ok(value.into_text().into())
    }

    fn to_value(&self) -> Option<Value<'static>> {
        Some(Value::Text(self.clone().into()))
    }
}

impl Field for Square {
    const KIND: Kind = Kind::Square;

    fn from_value(value: Value) -> Result<Self> {
        match value {
            Value::Square(square) => Ok(square),
            other => other.into_text().parse(),
        }
    }

    fn to_value(&self) -> Option<Value<'static>> {
        Some(Value::Square(*self))
    }
}
