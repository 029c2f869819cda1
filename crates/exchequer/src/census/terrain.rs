//! The squares that may hold a treasure: their numbers, distances and symmetries.

use std::ops::Range;

use super::CensusError;
use crate::base::bits::ones;
use crate::graph::MoveGraph;
use crate::{End, Puzzle, Result, Square};

/// The most free squares: a set of them is one word.
pub(super) const MAX_SQUARES: usize = 64;

/// The length of a route that does not exist. No shortest route is so long, since a walk round a
/// spanning tree of 64 squares takes 126 moves; and the sum of two such lengths fits a byte.
pub(super) const FAR: u8 = 127;

/// The moves to each square, by its number.
pub(super) type Row = [u8; MAX_SQUARES];

pub(super) struct Terrain {
    /// Those in reach come first, orbit by orbit.
    pub(super) squares: Vec<Square>,
    /// How many are connected to a fixed start and a fixed end.
    pub(super) in_reach: usize,
    /// The runs of squares in reach that the symmetries map to each other.
    pub(super) orbits: Vec<Range<usize>>,
    pub(super) moves: Vec<Row>,
    /// All zero for a free start.
    pub(super) from_start: Row,
    /// All zero for a free end.
    pub(super) to_end: Row,
    /// Whether a route returns to a free start, which may as well be any one treasure.
    pub(super) is_loop: bool,
    /// Where each symmetry sends each square. They form a group.
    maps: Vec<Vec<usize>>,
}

impl Terrain {
    pub(super) fn new(puzzle: &Puzzle) -> Result<Self> {
        let board = puzzle.board();
        let free = board.free_area();
        if free > MAX_SQUARES as u64 {
            return Err(CensusError::ManySquares { squares: free, most: MAX_SQUARES }.into());
        }
        let graph = MoveGraph::new(board, puzzle.piece())?;
        let distances = distances(&graph);
        let start = puzzle.fixed_start().and_then(|square| graph.vertex(square));
        let end = match puzzle.end() {
            End::Any => None,
            End::Start => start,
            End::At(square) => graph.vertex(square),
        };
        let mut maps = symmetries(&graph);
        maps.retain(|map| start.into_iter().chain(end).all(|fixed| map[fixed] == fixed));

        let is_far = |vertex: usize| {
            start.into_iter().chain(end).any(|fixed| distances[fixed][vertex] == FAR)
        };
        let orbit = |vertex: usize| maps.iter().map(|map| map[vertex]).min();
        let mut order: Vec<_> =
            (0..graph.squares().len()).filter(|&vertex| Some(vertex) != start).collect();
        order.sort_by_key(|&vertex| (is_far(vertex), orbit(vertex)));
        let in_reach = order.partition_point(|&vertex| !is_far(vertex));
        let mut orbits: Vec<Range<usize>> = Vec::new();
        for members in order[..in_reach].chunk_by(|&a, &b| orbit(a) == orbit(b)) {
            let first = orbits.last().map_or(0, |orbit| orbit.end);
            orbits.push(first..first + members.len());
        }

        let mut numbers = [0; MAX_SQUARES];
        for (number, &vertex) in order.iter().enumerate() {
            numbers[vertex] = number;
        }
        let renumbered = |map: &Vec<usize>| order.iter().map(|&from| numbers[map[from]]).collect();
        let row = |from: usize| -> Row {
            std::array::from_fn(|number| order.get(number).map_or(FAR, |&to| distances[from][to]))
        };
        Ok(Self {
            squares: order.iter().map(|&vertex| graph.squares()[vertex]).collect(),
            in_reach,
            orbits,
            moves: order.iter().map(|&vertex| row(vertex)).collect(),
            from_start: start.map_or([0; MAX_SQUARES], row),
            to_end: end.map_or([0; MAX_SQUARES], row),
            is_loop: start.is_none() && puzzle.end() == End::Start,
            maps: maps.iter().map(renumbered).collect(),
        })
    }

    pub(super) fn symmetries(&self) -> usize {
        self.maps.len()
    }

    /// A set under each symmetry, perhaps with repeats. All need the same number of moves.
    pub(super) fn images(&self, set: u64) -> impl Iterator<Item = u64> {
        self.maps.iter().map(move |map| ones(set).map(|square| 1 << map[square]).sum())
    }

    /// How many distinct images a set has, if it is the least and so stands for them all.
    pub(super) fn weight(&self, set: u64) -> Option<u64> {
        let mut unmoved = 0;
        for image in self.images(set) {
            if image < set {
                return None;
            }
            unmoved += u64::from(image == set);
        }
        Some(self.maps.len() as u64 / unmoved)
    }

    /// A set's squares, by file and then rank.
    pub(super) fn squares_of(&self, set: u64) -> Vec<Square> {
        let mut squares: Vec<_> = ones(set).map(|number| self.squares[number]).collect();
        squares.sort();
        squares
    }
}

/// The moves between all vertices (Floyd-Warshall).
fn distances(graph: &MoveGraph) -> Vec<Row> {
    let size = graph.squares().len();
    let mut rows = vec![[FAR; MAX_SQUARES]; size];
    for (a, b) in graph.edges() {
        rows[a][b] = 1;
        rows[b][a] = 1;
    }
    for via in 0..size {
        rows[via][via] = 0;
        let onward = rows[via];
        for row in &mut rows {
            for to in 0..size {
                row[to] = row[to].min(row[via] + onward[to]);
            }
        }
    }
    rows
}

/// The turns and reflections that map the free squares to themselves, as maps of the vertices.
/// Every piece moves alike in all eight directions, so they keep the distances too.
fn symmetries(graph: &MoveGraph) -> Vec<Vec<usize>> {
    let squares = graph.squares();
    let span = |axis: fn(Square) -> u32| {
        let places = || squares.iter().copied().map(axis);
        (places().min().unwrap_or(0), places().max().unwrap_or(0))
    };
    let (left, right) = span(Square::file);
    let (bottom, top) = span(Square::rank);
    let image = |way: u8, square: Square| {
        let across = if way & 1 == 0 { square.file() - left } else { right - square.file() };
        let up = if way & 2 == 0 { square.rank() - bottom } else { top - square.rank() };
        let (across, up) = if way & 4 == 0 { (across, up) } else { (up, across) };
        graph.vertex(Square::new(left + across, bottom + up))
    };
    let map = |way| squares.iter().map(|&square| image(way, square)).collect();
    let mut maps: Vec<Vec<usize>> = (0..8).filter_map(map).collect();
    maps.sort();
    maps.dedup();
    maps
}
