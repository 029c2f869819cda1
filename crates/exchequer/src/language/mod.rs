//! Languages other than English: the catalogues that hold their sentences, and their piece letters.

#[cfg(all(test, feature = "languages"))]
pub(crate) mod audit;
#[cfg(feature = "languages")]
mod embedded;
pub(crate) mod letters;
#[cfg(all(test, feature = "languages"))]
mod tests;
pub(crate) mod translate;

use std::fmt;
use std::str::FromStr;

use crate::error::one_of;
use crate::{Error, Letters, Result};

/// A language that pupils can read in. It is read and printed as its code, such as `de`.
///
/// With the `languages` feature, which `render` turns on, it is a [`Catalogue`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// `en`.
    #[default]
    English,
    /// `es`.
    Spanish,
    /// `de`.
    German,
    /// `fr`.
    French,
    /// `ru`.
    Russian,
}

impl Language {
    /// Every language.
    pub const ALL: [Self; 5] =
        [Self::English, Self::Spanish, Self::German, Self::French, Self::Russian];

    /// Its code in ISO 639-1.
    pub const fn code(self) -> &'static str {
        ["en", "es", "de", "fr", "ru"][self as usize]
    }
}

impl FromStr for Language {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        one_of(text, "a language that exchequer speaks", Self::ALL)
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.code())
    }
}

/// What a [`Catalogue`] is given for a variable of a message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Variable {
    /// Words to put in, or the key of a variant.
    Text(String),
    /// A number to put in, or to choose a plural by.
    Number(u64),
}

/// The sentences of one language, which [`Message::translated`](crate::Message::translated) asks for.
///
/// The message `Enum::Variant` has the id `Enum-Variant`, and its arguments are variables of the same
/// names. A noun comes as its English name (`knight`, `White`), to select by, and as words in each of
/// its forms: `$piece-bare`, `$piece-nom`, `$piece-acc`, `$piece-dat`, `$piece-gen` and `$piece-ins`.
pub trait Catalogue {
    /// The language that it holds.
    fn language(&self) -> Language;

    /// The message with this id, with no marks of direction around its variables; or `None` if there
    /// is none, and then the English is used.
    fn format(&self, id: &str, variables: &[(String, Variable)]) -> Option<String>;

    /// How pieces are written in the moves that its sentences name.
    fn letters(&self) -> Letters {
        Letters::Of(self.language())
    }
}

/// The catalogue that translates nothing. Every build has it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct English;

impl Catalogue for English {
    fn language(&self) -> Language {
        Language::English
    }

    fn format(&self, _: &str, _: &[(String, Variable)]) -> Option<String> {
        None
    }
}
