//! Counting the paths or cycles through every vertex of a narrow graph, without listing them.
//!
//! The vertices are taken in order, and each chooses its edges to later ones. All that the future
//! needs to know of those choices is the *frontier*: which of the next few vertices have edges, and
//! which are joined to which. Choices that leave the same frontier are counted together.

use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use crate::bits::ones;
use crate::count::tally::{Tally, Wide};
use crate::graph::adjacency::Adjacency;
use crate::{Error, Limits, Result};

/// A frontier has four bits for each vertex from the current one on. The top four hold how many
/// of the tour's two ends are placed.
type Frontier = u128;
const SLOTS: usize = 31;
const ENDS_SHIFT: u32 = 124;
/// The lowest bit of each slot.
const LOW: u128 = (u128::MAX / 15) >> 4;

/// A vertex with no edge yet, one with two, and one whose path runs to an end of the tour. Higher
/// marks come in pairs, on the two ends of a path, numbered in the order in which they appear.
const BARE: u8 = 0;
const FULL: u8 = 1;
const TAIL: u8 = 2;
const FIRST_PAIR: u8 = 3;
/// The mark of a new path until the pairs are renumbered.
const FRESH: u8 = 15;

/// The undirected cycles, or paths, through every vertex; of the paths, only those that end on
/// `start` if it is given.
pub(super) fn count(
    graph: &Adjacency,
    closed: bool,
    start: Option<usize>,
    limits: &Limits,
) -> Result<BigUint> {
    if graph.len() == 1 {
        return Ok(1u8.into());
    }
    let reach = |vertex: usize| {
        graph.around(vertex).iter().map(move |&other| (other as usize).saturating_sub(vertex))
    };
    if (0..graph.len()).flat_map(reach).any(|offset| offset >= SLOTS) {
        return Err(too_wide());
    }
    let sweep = Sweep { graph, ends: if closed { 0 } else { 2 }, start, limits };
    sweep
        .run::<Wide>()
        .transpose()
        .or_else(|| sweep.run::<BigUint>().transpose())
        .unwrap_or_else(|| Err(too_wide()))
}

fn too_wide() -> Error {
    Error::too_large("the board is too wide to count this piece's tours")
        .with_help("make its shorter side shorter")
}

struct Sweep<'a> {
    graph: &'a Adjacency,
    /// The ends that the tour has.
    ends: u32,
    start: Option<usize>,
    limits: &'a Limits<'a>,
}

/// What is the same for every frontier at one vertex. Sets have a bit for each slot.
struct Step {
    /// The vertex's later neighbours.
    later: u64,
    /// For each slot, its neighbours after this vertex.
    around: [u64; SLOTS],
    /// The vertices after this one, if they all have slots.
    rest: Option<u128>,
    must_end: bool,
    /// The ends that may be placed up to here, keeping one for a start that is still to come.
    ends: u32,
}

#[inline(always)]
fn mark(frontier: Frontier, slot: usize) -> u8 {
    (frontier >> (4 * slot)) as u8 & 15
}

#[inline(always)]
fn marked(frontier: Frontier, slot: usize, new: u8) -> Frontier {
    frontier ^ u128::from(mark(frontier, slot) ^ new) << (4 * slot)
}

/// The lowest bit of each slot that holds `wanted`.
#[inline(always)]
fn slots_with(frontier: Frontier, wanted: u8) -> u128 {
    let different = frontier ^ (LOW * u128::from(wanted));
    !(different | different >> 1 | different >> 2 | different >> 3) & LOW
}

/// What giving the current vertex its edges leads to.
enum Next {
    Frontier(Frontier),
    /// The last path was joined up, which is a tour if this frontier is all full.
    Joined(Frontier),
}

impl Sweep<'_> {
    /// `None` if the count overflows.
    fn run<T: Tally>(&self) -> Result<Option<BigUint>> {
        let Some(one) = T::from_big(&1u8.into()) else { return Ok(None) };
        let (mut layer, mut total) = (vec![(0, one)], BigUint::ZERO);
        let entry = size_of::<(Frontier, T)>() + 1;
        for vertex in 0..self.graph.len() {
            self.limits.report_sweep(vertex as u64, self.graph.len() as u64);
            let step = self.step(vertex);
            let mut next: FxHashMap<Frontier, T> = FxHashMap::default();
            let heap = layer.first().map_or(0, |first: &(Frontier, T)| first.1.heap_bytes());
            let check_room = |old: usize, new: usize| {
                let bytes =
                    old * (entry + heap) + (new + new / 7).next_power_of_two() * entry + new * heap;
                let help = "allow more with --memory, or make the board's shorter side shorter";
                self.limits
                    .check_memory(bytes, "counting these tours")
                    .map_err(|error| error.with_help(help))
            };
            if check_room(layer.len(), 2 * layer.len()).is_ok() {
                next.reserve(layer.len() + layer.len() / 4);
            }
            let (mut outcome, mut overflowed) = (Ok(()), false);
            for (done, (frontier, ways)) in layer.iter().enumerate() {
                if done % 4096 == 0 {
                    self.limits.check()?;
                }
                if next.len() + 1024 > next.capacity() {
                    // While a table doubles, its old half is still there.
                    check_room(layer.len() + next.capacity(), 2 * next.capacity())?;
                }
                step.choices(*frontier, |choice| match choice {
                    Next::Joined(frontier) if step.is_complete(frontier, self.ends) => {
                        total += ways.to_big()
                    }
                    Next::Joined(_) => {}
                    Next::Frontier(frontier) if step.is_hopeless(frontier, self.ends) => {}
                    Next::Frontier(frontier) => match advanced(frontier) {
                        Some(frontier) => {
                            overflowed |= next.entry(frontier).or_default().add(ways).is_none()
                        }
                        None => outcome = Err(too_wide()),
                    },
                });
            }
            outcome?;
            if overflowed {
                return Ok(None);
            }
            drop(layer);
            check_room(next.len(), next.len())?;
            layer = next.into_iter().collect();
        }
        Ok(Some(total))
    }

    fn step(&self, vertex: usize) -> Step {
        let after = |of: usize| {
            let neighbours = if of < self.graph.len() { self.graph.around(of) } else { &[] };
            neighbours
                .iter()
                .filter(|&&other| other as usize > vertex)
                .fold(0, |set, &other| set | 1 << (other as usize - vertex))
        };
        let left = self.graph.len() - 1 - vertex;
        Step {
            later: after(vertex),
            around: std::array::from_fn(|slot| after(vertex + slot)),
            rest: (left < SLOTS).then(|| LOW & ((1 << (4 * left)) - 1)),
            must_end: self.start == Some(vertex),
            ends: self.ends - u32::from(self.start.is_some_and(|start| start > vertex)),
        }
    }
}

impl Step {
    /// Calls `visit` for each way to give the vertex in slot 0 the edges that it lacks.
    #[inline(always)]
    fn choices(&self, frontier: Frontier, mut visit: impl FnMut(Next)) {
        let open = || ones(self.later).filter(|&slot| mark(frontier, slot) != FULL);
        let ended =
            ((frontier >> ENDS_SHIFT) < self.ends.into()).then(|| frontier + (1 << ENDS_SHIFT));
        let own = mark(frontier, 0);
        // The vertex is a link between two things: its own path, later vertices, or an end of the tour.
        match own {
            FULL if self.must_end => {}
            FULL => visit(Next::Frontier(frontier)),
            BARE => {
                for a in open() {
                    ended.into_iter().for_each(|ended| visit(join(ended, None, a)));
                    open()
                        .filter(|&b| b > a && !self.must_end)
                        .for_each(|b| visit(join(frontier, Some(a), b)));
                }
            }
            _ => {
                ended.into_iter().for_each(|ended| visit(join(ended, None, 0)));
                open().filter(|_| !self.must_end).for_each(|b| visit(join(frontier, Some(0), b)));
            }
        }
    }

    /// Whether every later vertex has its edges, and the tour has its ends.
    fn is_complete(&self, frontier: Frontier, ends: u32) -> bool {
        self.rest == Some(slots_with(frontier, FULL) >> 4) && frontier >> ENDS_SHIFT == ends.into()
    }

    /// Whether more vertices have lost the neighbours that they need than can be ends of the tour.
    #[inline(always)]
    fn is_hopeless(&self, frontier: Frontier, ends: u32) -> bool {
        let (mut full, mut slots) = (0u64, slots_with(frontier, FULL));
        while slots != 0 {
            full |= 1 << (slots.trailing_zeros() / 4);
            slots &= slots - 1;
        }
        let lack = |slot: usize| {
            let needs = 1 + u32::from(mark(frontier, slot) == BARE);
            needs.saturating_sub((self.around[slot] & !full).count_ones())
        };
        let watched =
            ones(self.later & full).fold(self.later, |watched, slot| watched | self.around[slot]);
        let short: u32 = ones(watched & !full & ((1 << SLOTS) - 1)).map(lack).sum();
        short + (frontier >> ENDS_SHIFT) as u32 > ends
    }
}

/// Joins the path at slot `a`, or an end of the tour, to the path at slot `b`.
#[inline(always)]
fn join(frontier: Frontier, a: Option<usize>, b: usize) -> Next {
    let (one, other) = (a.map_or(TAIL, |a| mark(frontier, a)), mark(frontier, b));
    // The joined path keeps the lower of the marks that are in use, which is `TAIL` if either is.
    let (low, high) = (one.min(other), one.max(other));
    let kept = if high == BARE {
        FRESH
    } else if low == BARE {
        high
    } else {
        low
    };
    let landed =
        |frontier, slot, old| marked(frontier, slot, if old == BARE { kept } else { FULL });
    let frontier = landed(a.map_or(frontier, |a| landed(frontier, a, one)), b, other);
    match (low, high) {
        (BARE, _) => Next::Frontier(frontier),

        _ if low == high => Next::Joined(frontier),
        _ => Next::Frontier(frontier ^ (slots_with(frontier, high) * u128::from(high ^ low))),
    }
}

/// The frontier at the next vertex, with its pairs renumbered. `None` if they are too many.
#[inline(always)]
fn advanced(frontier: Frontier) -> Option<Frontier> {
    let ends = frontier >> ENDS_SHIFT << ENDS_SHIFT;
    let mut frontier = (frontier ^ ends) >> 4;
    let mut pairs = (frontier >> 3 | frontier >> 2 | (frontier >> 1 & frontier)) & LOW;
    let (old, mut new) = (frontier, FIRST_PAIR);
    while pairs != 0 {
        let was = mark(old, pairs.trailing_zeros() as usize / 4);
        let both = slots_with(old, was);
        frontier ^= both * u128::from(was ^ new);
        (pairs, new) = (pairs ^ both, new + 1);
    }
    (new <= FRESH).then_some(frontier | ends)
}
