//! The tour so far, as the two leaps from each square.

/// A square as (along the board's length, across its width), or an offset between two.
pub(super) type Point = (i32, i32);

/// Each is four places from its reverse.
pub(super) const LEAPS: [Point; 8] =
    [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];
/// A square that ends a path has only one leap.
pub(super) const NO_LEAP: u8 = 15;

pub(super) fn leap(from: Point, to: Point) -> Option<u8> {
    LEAPS.iter().position(|&leap| leap == offset(to, from)).map(|leap| leap as u8)
}

fn reversed(leap: u8) -> u8 {
    if leap == NO_LEAP { leap } else { leap ^ 4 }
}

/// Where `point` is, seen from `origin`.
pub(super) fn offset(point: Point, origin: Point) -> Point {
    (point.0 - origin.0, point.1 - origin.1)
}

pub(super) fn moved(point: Point, by: Point) -> Point {
    (point.0 + by.0, point.1 + by.1)
}

/// Where a half turn of a rectangle takes a point.
pub(super) fn opposite(point: Point, size: Point) -> Point {
    (size.0 - 1 - point.0, size.1 - 1 - point.1)
}

/// A route through a block, from the block's own bottom left.
#[derive(Default)]
pub(super) struct Path {
    /// Each square with its two leaps, half a byte each.
    pub(super) squares: Vec<(Point, u8)>,
    /// For a detour, the squares outside that it joins: each with its old leap and its new one.
    pub(super) joints: Vec<(Point, u8, u8)>,
}

pub(super) struct Links {
    size: Point,
    /// Whether each change is also made half a turn away.
    is_mirrored: bool,
    /// Half a byte for each leap.
    leaps: Vec<u8>,
}

impl Links {
    pub(super) fn new(size: Point, is_mirrored: bool) -> Self {
        Self { size, is_mirrored, leaps: vec![u8::MAX; (size.0 * size.1) as usize] }
    }

    fn index(&self, (x, y): Point) -> usize {
        (x * self.size.1 + y) as usize
    }

    pub(super) fn lay(&mut self, corner: Point, path: &Path) {
        let last = self.leaps.len() - 1;
        for &(point, leaps) in &path.squares {
            let index = self.index(moved(corner, point));
            self.leaps[index] = leaps;
            if self.is_mirrored {
                self.leaps[last - index] = reversed(leaps / 16) << 4 | reversed(leaps % 16);
            }
        }
        for &(point, old, new) in &path.joints {
            self.redirect(moved(corner, point), old, new);
        }
    }

    /// Makes one path of two that end a leap apart.
    pub(super) fn join(&mut self, one: Point, other: Point) -> Option<()> {
        let leap = leap(one, other)?;
        self.redirect(one, NO_LEAP, leap);
        // A move through the centre is its own mirror image.
        if !self.is_mirrored || other != opposite(one, self.size) {
            self.redirect(other, NO_LEAP, reversed(leap));
        }
        Some(())
    }

    fn redirect(&mut self, point: Point, old: u8, new: u8) {
        let mut replace = |point: Point, old: u8, new: u8| {
            let leaps = &mut self.leaps[(point.0 * self.size.1 + point.1) as usize];
            *leaps ^= (old ^ new) << if *leaps % 16 == old { 0 } else { 4 };
        };
        replace(point, old, new);
        if self.is_mirrored {
            replace(opposite(point, self.size), reversed(old), reversed(new));
        }
    }

    pub(super) fn walk(&self, start: Point) -> impl Iterator<Item = Point> {
        // Arriving by one of a square's two leaps, leave by the other.
        let leaps = self.leaps[self.index(start)];
        let mut at = start;
        let mut back = (leaps % 16).max(leaps / 16);
        (0..self.leaps.len()).map(move |_| {
            let here = at;
            let leaps = self.leaps[self.index(at)];
            let onward = (leaps % 16) ^ (leaps / 16) ^ back;
            at = moved(at, LEAPS[usize::from(onward % 8)]);
            back = onward ^ 4;
            here
        })
    }
}
