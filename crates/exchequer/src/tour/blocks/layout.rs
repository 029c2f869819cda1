//! Cutting a rectangle into blocks.
//!
//! The blocks form a tree. The *base* is its root, the base's row runs out to the left and right,
//! and a column runs up and down from each block of that row.

use std::cmp::Ordering;
use std::ops::Range;

use super::links::{Point, offset, opposite};
use crate::base::rng::Rng;

/// A block's column and row.
pub(super) type Cell = (usize, usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Side {
    Left,
    Right,
    Below,
    Above,
}

pub(super) struct Block {
    /// Its bottom left square.
    pub(super) corner: Point,
    pub(super) size: Point,
    /// The side of its parent that it is on. The base has none.
    pub(super) side: Option<Side>,
    /// The sides that its children are on.
    pub(super) exits: Vec<Side>,
}

impl Block {
    pub(super) fn contains(&self, point: Point) -> bool {
        let (x, y) = offset(point, self.corner);
        (0..self.size.0).contains(&x) && (0..self.size.1).contains(&y)
    }

    pub(super) fn points(&self) -> impl Iterator<Item = Point> + use<> {
        let (corner, size) = (self.corner, self.size);
        (0..size.0).flat_map(move |x| (0..size.1).map(move |y| (corner.0 + x, corner.1 + y)))
    }
}

pub(super) struct Layout {
    /// Where each column begins, and where the last ends; and the same for the rows.
    cuts: [Vec<i32>; 2],
    pub(super) base: Cell,
    /// Whether a half turn leaves it the same.
    is_centred: bool,
}

impl Layout {
    /// A base with room around `first`, and no cut near `last`.
    pub(super) fn around(
        size: Point,
        first: Point,
        last: Option<Point>,
        mut rng: Option<&mut Rng>,
    ) -> Self {
        let grain = Grain::new(size.1, last.is_some());
        let Grain { unit, least, room, .. } = grain;
        let mut axis = |len: i32, first: i32, last: Option<i32>| {
            let whole = |lines: i32| lines.max(0) / unit * unit;
            let before = whole((first - room).min(len - least));
            let after = whole((len - 1 - room - first).min(len - before - least));
            grain.cuts(len, before..len - after, last.as_slice(), rng.as_deref_mut())
        };
        let cuts = [
            axis(size.0, first.0, last.map(|last| last.0)),
            axis(size.1, first.1, last.map(|last| last.1)),
        ];
        Self::rooted(cuts, first, false)
    }

    /// A base in the middle, and no cut near `end` or the square opposite.
    pub(super) fn centred(size: Point, end: Option<Point>, mut rng: Option<&mut Rng>) -> Self {
        let grain = Grain::new(size.1, true);
        let ends = Vec::from_iter(end.into_iter().flat_map(|end| [end, opposite(end, size)]));
        let mut axis = |len: i32, ends: Vec<i32>| {
            let margin = (len - grain.least).max(0) / 2 / grain.unit * grain.unit;
            let mut cuts = grain.cuts(len, margin..len - margin, &ends, rng.as_deref_mut());
            cuts.retain(|&cut| 2 * cut < len);
            let mirrored = Vec::from_iter(cuts.iter().rev().map(|cut| len - cut));
            [cuts, mirrored].concat()
        };
        let (along, across) = ends.into_iter().unzip();
        Self::rooted([axis(size.0, along), axis(size.1, across)], (size.0 / 2, size.1 / 2), true)
    }

    fn rooted(cuts: [Vec<i32>; 2], root: Point, is_centred: bool) -> Self {
        let layout = Self { cuts, base: (0, 0), is_centred };
        Self { base: layout.cell_of(root), ..layout }
    }

    pub(super) fn cell_of(&self, point: Point) -> Cell {
        let find = |cuts: &[i32], place: i32| cuts.partition_point(|&cut| cut <= place) - 1;
        (find(&self.cuts[0], point.0), find(&self.cuts[1], point.1))
    }

    fn last(&self) -> Cell {
        (self.cuts[0].len() - 2, self.cuts[1].len() - 2)
    }

    /// Whether a block is left for its mirror image to stand for.
    pub(super) fn is_image(&self, cell: Cell) -> bool {
        self.is_centred && cell < self.base
    }

    /// The blocks that need a route, each after its parent.
    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> {
        let outwards = |base: usize, last: usize| (0..=base).rev().chain(base + 1..=last);
        let column = move |x| outwards(self.base.1, self.last().1).map(move |y| (x, y));
        outwards(self.base.0, self.last().0).flat_map(column).filter(|&cell| !self.is_image(cell))
    }

    /// The blocks from the base to `goal`.
    pub(super) fn way_to(&self, goal: Cell) -> Vec<Cell> {
        let toward = |from: usize, to: usize| if from < to { from + 1 } else { from - 1 };
        let next = |&(x, y): &Cell| match (x == goal.0, y == goal.1) {
            (false, _) => Some((toward(x, goal.0), y)),
            (true, false) => Some((x, toward(y, goal.1))),
            (true, true) => None,
        };
        std::iter::successors(Some(self.base), next).collect()
    }

    /// Whether a block is one of those from the base to `goal`.
    pub(super) fn is_on_way(&self, (x, y): Cell, goal: Cell) -> bool {
        let is_between = |place, a: usize, b: usize| (a.min(b)..=a.max(b)).contains(&place);
        y == self.base.1 && is_between(x, self.base.0, goal.0)
            || x == goal.0 && is_between(y, self.base.1, goal.1)
    }

    pub(super) fn block(&self, (x, y): Cell) -> Block {
        let (base, last) = (self.base, self.last());
        let sides = [
            (Side::Left, y == base.1 && x <= base.0 && x > 0),
            (Side::Right, y == base.1 && x >= base.0 && x < last.0),
            (Side::Below, y <= base.1 && y > 0),
            (Side::Above, y >= base.1 && y < last.1),
        ];
        let side = match (y.cmp(&base.1), x.cmp(&base.0)) {
            (Ordering::Less, _) => Some(Side::Below),
            (Ordering::Greater, _) => Some(Side::Above),
            (_, Ordering::Less) => Some(Side::Left),
            (_, Ordering::Greater) => Some(Side::Right),
            _ => None,
        };
        let corner = (self.cuts[0][x], self.cuts[1][y]);
        Block {
            corner,
            size: offset((self.cuts[0][x + 1], self.cuts[1][y + 1]), corner),
            side,
            exits: sides.into_iter().filter_map(|(side, has)| has.then_some(side)).collect(),
        }
    }
}

/// The lengths of blocks: the shortest with which the tests find every tour that there is.
#[derive(Clone, Copy)]
struct Grain {
    /// That of an ordinary block.
    unit: i32,
    /// The least for the base.
    least: i32,
    /// The lines that are kept between an end of the tour and a cut.
    room: i32,
    /// With a seed, neighbours are merged at random up to this length. Longer blocks are more varied,
    /// but take longer to search.
    merged: i32,
}

impl Grain {
    /// For a board of this width, whose tour may need to pass right through some blocks.
    fn new(width: i32, has_chain: bool) -> Self {
        match width {
            3 if has_chain => Self { unit: 8, least: 14, room: 7, merged: 16 },
            3 => Self { unit: 4, least: 10, room: 3, merged: 12 },
            4 => Self { unit: 3, least: 6, room: 3, merged: 12 },
            _ => Self { unit: 6, least: 7, room: 3, merged: 12 },
        }
    }

    /// The cuts of one axis, with whole units on both sides of the base; less those that are near one
    /// of the `ends`, and with `rng`, less some others.
    fn cuts(self, len: i32, base: Range<i32>, ends: &[i32], mut rng: Option<&mut Rng>) -> Vec<i32> {
        let step = self.unit as usize;
        let all = (0..=base.start).step_by(step).chain((base.end..=len).step_by(step));
        let mut kept = vec![0];
        for (cut, next) in all.clone().skip(1).zip(all.skip(2)) {
            let is_near =
                ends.iter().any(|end| (end + 1 - self.room..=end + self.room).contains(&cut));
            let may_merge = next - kept[kept.len() - 1] <= self.merged;
            let is_merged = may_merge && rng.as_mut().is_some_and(|rng| rng.below(3) > 0);
            if !is_near && !is_merged {
                kept.push(cut);
            }
        }
        kept.push(len);
        kept
    }
}
