//! Sizes of paper.

use std::fmt;
use std::str::FromStr;

use crate::draw::svg::Point;
use crate::error::one_of;
use crate::{Error, Result};

/// A size of paper.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 millimetres.
    #[default]
    A4,
    /// 8.5 by 11 inches.
    Letter,
}

impl Paper {
    pub(crate) fn size(self) -> Point {
        if self == Self::A4 { (595.28, 841.89) } else { (612.0, 792.0) }
    }
}

impl FromStr for Paper {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        one_of(text, "a size of paper", [Self::A4, Self::Letter])
    }
}

impl fmt::Display for Paper {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["A4", "Letter"][*self as usize])
    }
}
