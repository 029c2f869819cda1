//! The knight's tour of a rectangle, in time linear in its squares.
//!
//! The board is [cut](layout) into blocks. The *base*, which holds the start, gets a tour of its
//! own; or if the end is set, a [chain] of blocks leads there. Every other block is then spliced in
//! beside one that is done: a move out of that one's corner is replaced by a detour through all of
//! the new block. Each block's own route is made to hold the corner moves that its neighbours will
//! need. There are only a few kinds of block, however large the board, and each kind is
//! [searched](routes) for once.
//!
//! A symmetric tour has a symmetric base in the middle, and all else is done twice, half a turn apart.
//!
//! A board 4 wide has two *halves*, which a tour must finish one after the other: the outer squares
//! of one colour with the inner ones of the other. A block there is two detours, one for each half.
//!
//! Source: Parberry's `DivideAndConquer.h`, after his "An efficient algorithm for the
//! knight's tour problem" (1997), which also joins the tours of small boards. The blocks, their
//! detours and their chains are our own.

mod chain;
mod layout;
mod links;
mod routes;

use super::Tour;
use crate::Square;
use layout::{Cell, Layout};
use links::{Links, Point, moved, offset, opposite};
use routes::{Role, Routes};

/// On a board 4 wide, the move between the halves is sought within so many lines of the start.
const BRIDGE_REACH: i32 = 6;

/// The tour, or `None` if its base or chain has no route. The tests find that so only where there is
/// no tour. The tour must be free of [obstacles](super::obstacles::on_rectangle), and have a start
/// if it has an end.
pub(super) fn build(tour: &Tour) -> Option<Vec<Square>> {
    let (files, ranks) = (tour.board.files() as i32, tour.board.ranks() as i32);
    let turn = |(x, y): Point| if files < ranks { (y, x) } else { (x, y) };
    let point = |square: Square| turn((square.file() as i32, square.rank() as i32));
    let size = turn((files, ranks));
    if size.1 < 3 {
        return None;
    }
    let mut builder = Builder {
        size,
        links: Links::new(size, tour.symmetric),
        routes: Routes::new(size.1, tour.seed),
    };
    let start = point(tour.start.unwrap_or(tour.board.top_left()));
    // Where there is a closed tour, it serves for every start. A seed should give open ones too.
    let has_closed = size.0 * size.1 % 2 == 0 && (size.1 > 4 || size.1 == 3 && size.0 >= 10);
    match (tour.symmetric, tour.end.map(point)) {
        (true, _) if tour.closed => builder.closed_symmetric(),
        (true, _) if size.1 == 4 => builder.symmetric_by_halves(start),
        (true, _) => builder.open_symmetric(start),
        (_, Some(end)) if size.1 == 4 => builder.between_by_halves(start, end),
        (_, Some(end)) => builder.between(start, end),
        _ if has_closed && (tour.closed || tour.seed.is_none()) => builder.closed(),
        _ => builder.open(start),
    }?;
    let square = |(x, y): Point| Square::new(x as u32, y as u32);
    Some(builder.links.walk(start).map(turn).map(square).collect())
}

struct Builder {
    size: Point,
    links: Links,
    routes: Routes,
}

impl Builder {
    fn closed(&mut self) -> Option<()> {
        let layout = Layout::around(self.size, (0, 0), None, self.routes.rng.as_mut());
        self.grow(&layout, |_| Role::Closed)
    }

    fn open(&mut self, start: Point) -> Option<()> {
        let layout = Layout::around(self.size, start, None, self.routes.rng.as_mut());
        self.grow(&layout, |corner| Role::From(offset(start, corner)))
    }

    fn closed_symmetric(&mut self) -> Option<()> {
        let layout = Layout::centred(self.size, None, self.routes.rng.as_mut());
        self.grow(&layout, |_| Role::ClosedSymmetric)
    }

    fn open_symmetric(&mut self, start: Point) -> Option<()> {
        let layout = Layout::centred(self.size, Some(start), self.routes.rng.as_mut());
        let is_image = layout.is_image(layout.cell_of(start));
        self.follow(&layout, None, if is_image { opposite(start, self.size) } else { start })
    }

    /// On a board 4 wide, this covers only the half that the two are in.
    fn between(&mut self, start: Point, end: Point) -> Option<()> {
        let layout = Layout::around(self.size, start, Some(end), self.routes.rng.as_mut());
        self.follow(&layout, Some(start), end)
    }

    fn between_by_halves(&mut self, start: Point, end: Point) -> Option<()> {
        let lines = 0..self.size.0;
        let near = start.0 - BRIDGE_REACH..=start.0 + BRIDGE_REACH;
        let inner = near.flat_map(|x| [(x, 1), (x, 2)]);
        let mut bridges: Vec<_> = inner
            .filter(|&from| self.routes.share_half(from, start))
            .flat_map(|(x, y)| [[(x, y), (x - 2, 3 - y)], [(x, y), (x + 2, 3 - y)]])
            .filter(|bridge| bridge.iter().all(|point| lines.contains(&point.0)))
            .collect();
        if let Some(rng) = &mut self.routes.rng {
            rng.shuffle(&mut bridges);
        }
        bridges.into_iter().find_map(|[from, to]| {
            self.between(start, from)?;
            self.between(to, end)?;
            self.links.join(from, to)
        })
    }

    /// A half turn swaps the halves, so the move between them passes through the centre.
    fn symmetric_by_halves(&mut self, start: Point) -> Option<()> {
        let middle = self.size.0 / 2;
        let central = [(middle - 1, 1), (middle - 1, 2), (middle + 1, 1), (middle + 1, 2)];
        central.into_iter().find_map(|from| {
            self.routes.share_half(from, start).then_some(())?;
            self.between(start, from)?;
            self.links.join(from, opposite(from, self.size))
        })
    }

    /// Lays a tour of the base, whose role depends on where its corner is, and splices in the rest.
    fn grow(&mut self, layout: &Layout, role: impl Fn(Point) -> Role) -> Option<()> {
        let base = layout.block(layout.base);
        let path = self.routes.find(base.size, base.exits, role(base.corner))?;
        self.links.lay(base.corner, &self.routes.paths[path]);
        self.splice(layout, layout.base, None)
    }

    /// Lays a [chain](chain::find), and splices in the rest.
    fn follow(&mut self, layout: &Layout, first: Option<Point>, last: Point) -> Option<()> {
        let legs = chain::find(layout, &mut self.routes, first, last)?;
        for leg in &legs {
            self.links.lay(leg.corner, &self.routes.paths[leg.path]);
        }
        for [from, to] in legs.iter().filter_map(|leg| leg.port) {
            self.links.join(from, to)?;
        }
        self.splice(layout, layout.cell_of(last), Some(last))
    }

    /// Makes a detour of each block that is not on the way to `goal`: through the half of the square
    /// `within`, if there is one.
    fn splice(&mut self, layout: &Layout, goal: Cell, within: Option<Point>) -> Option<()> {
        for cell in layout.cells().filter(|&cell| !layout.is_on_way(cell, goal)) {
            let block = layout.block(cell);
            for entry in self.routes.entries(&block) {
                let outside = moved(block.corner, entry[0]);
                if within.is_none_or(|within| self.routes.share_half(within, outside)) {
                    let role = Role::Detour(entry);
                    let path = self.routes.find(block.size, block.exits.clone(), role)?;
                    self.links.lay(block.corner, &self.routes.paths[path]);
                }
            }
        }
        Some(())
    }
}
