//! A certificate as it is written. An unknown or repeated key makes it unreadable.

use std::fmt;

use serde::de::IgnoredAny;
use serde_derive::Deserialize;

/// The longest side of a board, and the longest leap.
const MAX_SIDE: i64 = 1_000_000_000;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a certificate")]
pub(crate) struct Certificate {
    #[serde(rename = "version")]
    _version: Version,
    pub(crate) puzzle: Keys,
    pub(crate) route: Option<Vec<Square>>,
    pub(crate) moves: Option<u64>,
    pub(crate) lower_bound: Option<u64>,
    pub(crate) proof: Proof,
}

#[derive(Deserialize)]
#[serde(try_from = "u64")]
struct Version;

impl TryFrom<u64> for Version {
    type Error = &'static str;

    fn try_from(version: u64) -> Result<Self, Self::Error> {
        (version == 1).then_some(Self).ok_or("this checker knows only version 1")
    }
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a puzzle")]
pub(crate) struct Keys {
    id: IgnoredAny,
    title: IgnoredAny,
    pub(crate) board: Option<String>,
    pub(crate) piece: Option<String>,
    pub(crate) start: Option<String>,
    pub(crate) treasures: Vec<Square>,
    pub(crate) blocked: Vec<Square>,
    pub(crate) end: Option<String>,
    pub(crate) ordered: bool,
    pub(crate) solid: bool,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a proof")]
pub(crate) struct Proof {
    pub(crate) radius: u32,
    pub(crate) unreachable: Option<Square>,
    pub(crate) sets: Vec<Vec<u16>>,
    pub(crate) cuts: Vec<Cut>,
    pub(crate) tree: Option<Node>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a cut")]
pub(crate) struct Cut {
    pub(crate) handle: usize,
    #[serde(default)]
    pub(crate) teeth: Vec<usize>,
    #[serde(default)]
    pub(crate) flipped: Vec<(u16, u16)>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a node")]
pub(crate) struct Node {
    pub(crate) steps: Vec<Step>,
    pub(crate) set: Option<usize>,
    pub(crate) twice: Option<Box<Node>>,
    pub(crate) more: Option<Box<Node>>,
    pub(crate) even: Option<Box<Node>>,
    pub(crate) odd: Option<Box<Node>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a step")]
pub(crate) struct Step {
    pub(crate) scale: Option<u32>,
    pub(crate) tolls: Vec<i64>,
    #[serde(default)]
    pub(crate) sets: Vec<(usize, i64)>,
    #[serde(default)]
    pub(crate) cuts: Vec<(usize, i64)>,
}

/// A file and a rank, from 0 at the bottom left.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Square(pub(crate) i64, pub(crate) i64);

/// A number in decimal, up to the longest side.
pub(crate) fn number(digits: &str) -> Option<i64> {
    let number = digits.parse().ok().filter(|&number| number <= MAX_SIDE);
    number.filter(|_| digits.bytes().all(|digit| digit.is_ascii_digit()))
}

impl TryFrom<String> for Square {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let (letters, digits) =
            name.split_at(name.bytes().take_while(u8::is_ascii_alphabetic).count());
        let value = |letter: u8| i64::from(letter.to_ascii_lowercase() - b'a') + 1;
        let file = letters.bytes().take(8).fold(0, |file, letter| 26 * file + value(letter));
        match (file, number(digits)) {
            (1..=MAX_SIDE, Some(rank @ 1..)) => Ok(Self(file - 1, rank - 1)),
            _ => Err(format!("\"{name}\" is not a square")),
        }
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut letters = String::new();
        let mut file = self.0;
        while file >= 0 {
            letters.insert(0, char::from(b'a' + (file % 26) as u8));
            file = file / 26 - 1;
        }
        write!(f, "{letters}{}", self.1 + 1)
    }
}
