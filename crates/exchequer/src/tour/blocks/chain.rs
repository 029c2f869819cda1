//! A path through a line of blocks, which finishes each before it leaps to the next.

use rustc_hash::FxHashSet;

use super::layout::{Block, Cell, Layout};
use super::links::{LEAPS, Point, moved, offset};
use super::routes::{Role, Routes};

/// The search goes back at most so many blocks. Earlier choices no longer matter by then, and this
/// keeps a failure as cheap as a success.
const MAX_RETREAT: usize = 4;

/// The part of the path that is in one block.
pub(super) struct Leg {
    pub(super) corner: Point,
    /// Its place among the [`Routes`].
    pub(super) path: usize,
    /// The leap to the next block.
    pub(super) port: Option<[Point; 2]>,
    /// That leap's place among those between the two blocks.
    choice: usize,
}

/// The legs from `first` in the base to `last`. With no `first`, the base's leg is symmetric, so
/// that the mirror image of the others leads away from its other end.
pub(super) fn find(
    layout: &Layout,
    routes: &mut Routes,
    first: Option<Point>,
    last: Point,
) -> Option<Vec<Leg>> {
    let cells = layout.way_to(layout.cell_of(last));
    let mut legs: Vec<Leg> = Vec::new();
    // Where the path is known to get stuck if it enters there.
    let mut dead_ends = FxHashSet::default();
    let mut furthest = 0;
    let mut tried = 0;
    while legs.len() < cells.len() {
        let entry = legs.last().map_or(first, |leg| leg.port.map(|port| port[1]));
        let stage = Stage::new(layout, &cells[legs.len()..], entry);
        let leg = match &stage.next {
            None => stage.leg(routes, last, None, 0),
            Some(next) => (stage.ports(next).enumerate().skip(tried))
                .filter(|(_, port)| !dead_ends.contains(&Some(port[1])))
                .find_map(|(choice, port)| stage.leg(routes, port[0], Some(port), choice)),
        };
        match leg {
            Some(leg) => {
                legs.push(leg);
                furthest = furthest.max(legs.len());
                tried = 0;
            }
            None if legs.len() + MAX_RETREAT < furthest => return None,
            None => {
                dead_ends.insert(entry);
                tried = legs.pop()?.choice + 1;
            }
        }
    }
    Some(legs)
}

/// A block that the path has come to.
struct Stage {
    block: Block,
    entry: Option<Point>,
    next: Option<Block>,
}

impl Stage {
    fn new(layout: &Layout, cells: &[Cell], entry: Option<Point>) -> Self {
        let mut block = layout.block(cells[0]);
        let next = cells.get(1).map(|&cell| layout.block(cell));
        // The next block is no detour, so it needs no corner move.
        block.exits.retain(|&side| next.as_ref().is_none_or(|next| next.side != Some(side)));
        Self { block, entry, next }
    }

    /// The leaps into the next block.
    fn ports(&self, next: &Block) -> impl Iterator<Item = [Point; 2]> {
        let leaps = |from: Point| LEAPS.map(|leap| [from, moved(from, leap)]);
        self.block.points().flat_map(leaps).filter(|port| next.contains(port[1]))
    }

    fn leg(
        &self,
        routes: &mut Routes,
        exit: Point,
        port: Option<[Point; 2]>,
        choice: usize,
    ) -> Option<Leg> {
        let corner = self.block.corner;
        let role = match self.entry {
            None => Role::SymmetricFrom(offset(exit, corner)),
            Some(entry) if port.is_none_or(|port| routes.share_half(entry, port[1])) => {
                Role::Between(offset(entry, corner), offset(exit, corner))
            }
            Some(_) => return None,
        };
        let path = routes.find(self.block.size, self.block.exits.clone(), role)?;
        Some(Leg { corner, path, port, choice })
    }
}
