//! The boards of a few coins as the corners of a cube, and a strategy as a colouring of them.

use super::{Rule, Size};
use crate::Result;
use crate::error::errors;

errors! {
    enum CubeError {
        Dimension { coins: u64 } => Invalid(
            "there is no cube to show for {coins#coin}",
            "give 2 for a square, 3 for a cube or 4 for a hypercube",
        ),
        Corners { given: usize, corners: usize }
            => Invalid("the colouring has {given#corner}, but the cube has {corners}"),
        Colour { colour: u32, last: u32 }
            => Invalid("there is no colour {colour}", "the colours run from 0 to {last}"),
    }
}

/// The boards of 2 to 4 coins as the corners of a square, cube or hypercube. A flip is an edge.
///
/// Corner `c` is the board whose coins, from the left, show heads where `c` has a bit, from the
/// lowest. A strategy colours each corner with the key that it names, and works if every corner
/// *sees* every colour: at a neighbour or, with at most one flip, at itself.
///
/// ```
/// use exchequer::coins::{Cube, Rule};
/// let square = Cube::new(2, Rule::ExactlyOne)?;
/// assert!(square.judge(&[0, 0, 1, 1].map(Some))?.is_empty());
/// let gap = square.judge(&[0, 1, 1, 0].map(Some))?[0];
/// assert_eq!((square.board(gap.corner).as_str(), gap.colour), ("TT", 0));
/// # Ok::<(), exchequer::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cube {
    coins: u32,
    rule: Rule,
}

/// Two corners of a [`Cube`] that one flip joins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Edge {
    /// The corner where the coin shows tails.
    pub from: usize,
    /// The corner where it shows heads.
    pub to: usize,
    /// The coin's number, which depends on the [`Rule`].
    pub coin: u32,
}

/// A colour that a corner of a [`Cube`] fails to see: from that board, that key can't be named.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Gap {
    /// The corner.
    pub corner: usize,
    /// The colour.
    pub colour: u32,
    /// Whether the corner lacks more colours than it sees blank corners, so that it must fail
    /// however those are coloured. In a full colouring, every gap is certain.
    pub is_certain: bool,
}

impl Cube {
    /// # Errors
    /// Unless there are 2, 3 or 4 coins.
    pub fn new(coins: u64, rule: Rule) -> Result<Self> {
        match coins {
            2..=4 => Ok(Self { coins: coins as u32, rule }),
            _ => Err(CubeError::Dimension { coins }.into()),
        }
    }

    /// The number of coins, which is the cube's dimension.
    pub fn coins(self) -> u32 {
        self.coins
    }

    /// What the first prisoner may do.
    pub fn rule(self) -> Rule {
        self.rule
    }

    /// The number of corners.
    pub fn corners(self) -> usize {
        1 << self.coins
    }

    /// The number of colours, one for each key.
    pub fn colours(self) -> u32 {
        self.size().map_or(self.coins, |size| size.keys() as u32)
    }

    /// Whether any colouring works. None does for three coins with exactly one flip.
    pub fn has_strategy(self) -> bool {
        self.size().is_some()
    }

    fn size(self) -> Option<Size> {
        self.rule.size(self.coins.into()).ok()
    }

    /// A corner's board, as in `HTT`.
    pub fn board(self, corner: usize) -> String {
        (0..self.coins).map(|place| if corner >> place & 1 == 1 { 'H' } else { 'T' }).collect()
    }

    /// Every edge, once.
    pub fn edges(self) -> impl Iterator<Item = Edge> {
        let edges_from = move |from: usize| {
            let tails = (0..self.coins).filter(move |place| from >> place & 1 == 0);
            tails.map(move |place| Edge { from, to: from | 1 << place, coin: self.coin(place) })
        };
        (0..self.corners()).flat_map(edges_from)
    }

    fn coin(self, place: u32) -> u32 {
        self.rule.first_coin() + place
    }

    /// The corners that the first prisoner can leave behind, in the order of the flips from 0.
    pub fn seen_from(self, corner: usize) -> impl Iterator<Item = usize> {
        let itself = (self.rule == Rule::AtMostOne).then_some(corner);
        itself.into_iter().chain((0..self.coins).map(move |place| corner ^ 1 << place))
    }

    /// The key that each corner names. Where there is no strategy, this is a best attempt: no
    /// colouring leaves fewer corners with a gap.
    pub fn colouring(self) -> Vec<u32> {
        let keys = self.colours();
        let colour = |corner: usize| {
            let heads = (0..self.coins).filter(|place| corner >> place & 1 == 1);
            let used = heads.map(|place| self.coin(place)).filter(|&coin| coin < keys);
            let reading = used.fold(0, |reading, coin| reading ^ coin);
            // Of three coins, two boards read 3, which is no key. They take a colour each.
            if reading < keys { reading } else { corner as u32 % 2 }
        };
        (0..self.corners()).map(colour).collect()
    }

    /// Each colour that a corner fails to see, by corner and then colour. `None` is a corner that
    /// is still blank. A full colouring works if there is no gap.
    ///
    /// # Errors
    /// If there is not one entry for each corner, or a colour is not a key.
    pub fn judge(self, colouring: &[Option<u32>]) -> Result<Vec<Gap>> {
        let (corners, colours) = (self.corners(), self.colours());
        if colouring.len() != corners {
            return Err(CubeError::Corners { given: colouring.len(), corners }.into());
        }
        if let Some(&colour) = colouring.iter().flatten().find(|&&colour| colour >= colours) {
            return Err(CubeError::Colour { colour, last: colours - 1 }.into());
        }
        Ok(self.gaps_of(|corner| colouring[corner]))
    }

    /// The gaps of [`colouring`](Self::colouring).
    pub(crate) fn gaps(self) -> Vec<Gap> {
        let colouring = self.colouring();
        self.gaps_of(|corner| Some(colouring[corner]))
    }

    pub(super) fn gaps_of(self, colour_of: impl Fn(usize) -> Option<u32>) -> Vec<Gap> {
        let mut gaps = Vec::new();
        for corner in 0..self.corners() {
            let seen = || self.seen_from(corner).map(&colour_of);
            let blanks = seen().filter(Option::is_none).count();
            let missing = (0..self.colours()).filter(|&colour| !seen().any(|c| c == Some(colour)));
            let is_certain = missing.clone().count() > blanks;
            gaps.extend(missing.map(|colour| Gap { corner, colour, is_certain }));
        }
        gaps
    }
}
