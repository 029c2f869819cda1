//! The route through each kind of block, which is searched for once.

use rustc_hash::FxHashMap;

use super::layout::{Block, Side};
use super::links::{NO_LEAP, Path, Point, leap};
use crate::Limits;
use crate::base::rng::Rng;
use crate::graph::adjacency::Adjacency;
use crate::tour::{hamilton, symmetry};

/// With a seed, each kind of block has so many routes to choose from.
const VARIANTS: usize = 16;

/// What a block's route is for. Points are from the block's own bottom left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Role {
    Closed,
    /// An open tour, from this square to any.
    From(Point),
    /// A path between two squares: on a board 4 wide, through their half only.
    Between(Point, Point),
    /// A path that replaces this move just outside: on a board 4 wide, through its half only.
    Detour([Point; 2]),
    /// A closed tour that a half turn leaves the same.
    ClosedSymmetric,
    /// An open one, from this square.
    SymmetricFrom(Point),
}

#[derive(Debug, PartialEq, Eq, Hash)]
struct Kind {
    size: Point,
    role: Role,
    /// The sides whose corner moves it must hold.
    exits: Vec<Side>,
    variant: usize,
}

pub(super) struct Routes {
    /// Whether the board is 4 wide.
    is_split: bool,
    pub(super) rng: Option<Rng>,
    /// For each kind, its place in `paths` if it has a route.
    known: FxHashMap<Kind, Option<usize>>,
    pub(super) paths: Vec<Path>,
}

impl Routes {
    pub(super) fn new(width: i32, seed: Option<u64>) -> Self {
        let rng = seed.map(Rng::new);
        Self { is_split: width == 4, rng, known: FxHashMap::default(), paths: Vec::new() }
    }

    /// Whether two squares are in one half, as all are unless the board is 4 wide.
    pub(super) fn share_half(&self, one: Point, other: Point) -> bool {
        let half = |(x, y): Point| (x + y + i32::from(y == 0 || y == 3)) % 2 == 0;
        !self.is_split || half(one) == half(other)
    }

    /// The moves of its parent that a block's detours replace: one for each half.
    pub(super) fn entries(&self, block: &Block) -> impl Iterator<Item = [Point; 2]> + use<> {
        let moves = block.side.map(|side| {
            let edge = match side {
                Side::Left => block.size.0,
                Side::Below => block.size.1,
                Side::Right | Side::Above => -1,
            };
            corner_moves(side, block.size, edge)
        });
        moves.into_iter().flatten().take(self.halves())
    }

    fn halves(&self) -> usize {
        1 + usize::from(self.is_split)
    }

    /// The place in `paths` of a route through a block of this size.
    pub(super) fn find(&mut self, size: Point, exits: Vec<Side>, role: Role) -> Option<usize> {
        let variant = self.rng.as_mut().map_or(0, |rng| rng.below(VARIANTS));
        let kind = Kind { size, role, exits, variant };
        if let Some(&known) = self.known.get(&kind) {
            return known;
        }
        let seed = self.rng.as_mut().map(Rng::next);
        let place = self.search(&kind, seed).map(|path| {
            self.paths.push(path);
            self.paths.len() - 1
        });
        self.known.insert(kind, place);
        place
    }

    fn search(&self, kind: &Kind, seed: Option<u64>) -> Option<Path> {
        let (width, height) = kind.size;
        let mut points = Vec::from_iter((0..width).flat_map(|x| (0..height).map(move |y| (x, y))));
        if let Role::Between(first, _) | Role::Detour([first, _]) = kind.role {
            points.retain(|&point| self.share_half(point, first));
        }
        let exit = |&side: &Side| {
            let edge = match side {
                Side::Left | Side::Below => 0,
                Side::Right => width - 1,
                Side::Above => height - 1,
            };
            corner_moves(side, kind.size, edge).into_iter().take(self.halves())
        };
        let mut required = Vec::from_iter(kind.exits.iter().flat_map(exit));
        if let Role::Detour(entry) = kind.role {
            points.extend(entry);
            required.push(entry);
        }
        linked(&ordered(&points, &required, kind.role, seed)?, kind.role)
    }
}

/// The move that a block gives up to a neighbour on one `side`, if that side runs along line `edge`
/// and the block is as wide as `size` there; and the move at that side's other corner. Each side has
/// a corner of its own, and a half turn takes it to that of the opposite side.
fn corner_moves(side: Side, size: Point, edge: i32) -> [[Point; 2]; 2] {
    let (right, top) = (size.0 - 1, size.1 - 1);
    match side {
        Side::Right => [[(edge, 0), (edge - 1, 2)], [(edge, top), (edge - 1, top - 2)]],
        Side::Left => [[(edge, top), (edge + 1, top - 2)], [(edge, 0), (edge + 1, 2)]],
        Side::Above => [[(right, edge), (right - 2, edge - 1)], [(0, edge), (2, edge - 1)]],
        Side::Below => [[(0, edge), (2, edge + 1)], [(right, edge), (right - 2, edge + 1)]],
    }
}

/// The points in the order of a route that holds those of the `required` moves that are among them.
fn ordered(
    points: &[Point],
    required: &[[Point; 2]],
    role: Role,
    seed: Option<u64>,
) -> Option<Vec<Point>> {
    let vertex = |point: Point| points.iter().position(|&other| other == point);
    let ends = |&[a, b]: &[Point; 2]| Some((vertex(a)?, vertex(b)?));
    let required: Vec<_> = required.iter().filter_map(ends).collect();
    let limits = &Limits::default();
    let forced = || knight_graph(points, &required);
    // A closed tour holds every corner move, and an open one all but those at its ends.
    let symmetric = |first: Option<usize>| {
        symmetry::find(&knight_graph(points, &[]), first, first.is_none(), seed, limits)
    };
    let found = match role {
        Role::Closed | Role::Detour(_) => hamilton::find(&forced(), None, true, seed, limits),
        Role::From(first) => {
            let lasts = Vec::from_iter(0..points.len());
            hamilton::between(&forced(), vertex(first)?, &lasts, seed, limits)
        }
        Role::Between(first, last) => {
            hamilton::between(&forced(), vertex(first)?, &[vertex(last)?], seed, limits)
        }
        Role::ClosedSymmetric => symmetric(None),
        Role::SymmetricFrom(first) => {
            let first = vertex(first)?;
            let is_end = |vertex: usize| vertex == first || vertex + first == points.len() - 1;
            if required.iter().any(|&(corner, _)| is_end(corner)) {
                return None;
            }
            symmetric(Some(first))
        }
    };
    let order = found.ok()??;
    Some(order.iter().filter_map(|&vertex| points.get(vertex as usize).copied()).collect())
}

/// The leaps among some points. Each required one gets two more vertices along it, which no tour can
/// avoid, and which leave the graph bipartite.
fn knight_graph(points: &[Point], required: &[(usize, usize)]) -> Adjacency {
    let is_free = |&(a, b): &(usize, usize)| {
        leap(points[a], points[b]).is_some()
            && !required.contains(&(a, b))
            && !required.contains(&(b, a))
    };
    let free = (0..points.len()).flat_map(|b| (0..b).map(move |a| (a, b))).filter(is_free);
    let middles = (points.len()..).step_by(2).zip(required);
    let forced =
        middles.flat_map(|(middle, &(a, b))| [(a, middle), (middle, middle + 1), (middle + 1, b)]);
    Adjacency::from_edges(points.len() + 2 * required.len(), free.chain(forced))
}

/// A route's leaps at each of its points.
fn linked(order: &[Point], role: Role) -> Option<Path> {
    let is_cycle = matches!(role, Role::Closed | Role::ClosedSymmetric | Role::Detour(_));
    let mut path = Path::default();
    for (place, &point) in order.iter().enumerate() {
        let toward = |other: usize| {
            let is_gap = !is_cycle && !(1..=order.len()).contains(&other);
            leap(point, order[(other + order.len() - 1) % order.len()])
                .filter(|_| !is_gap)
                .unwrap_or(NO_LEAP)
        };
        let (back, onward) = (toward(place), toward(place + 2));
        match role {
            Role::Detour([a, b]) if point == a || point == b => {
                let old = leap(point, if point == a { b } else { a })?;
                path.joints.push((point, old, back ^ onward ^ old));
            }
            _ => path.squares.push((point, back << 4 | onward)),
        }
    }
    Some(path)
}
