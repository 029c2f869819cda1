//! Dealing the sets out in batches, with one of each symmetric kind.
//!
//! A set is cut after the first orbit of squares by which it has enough members. The part below the
//! cut goes in a lane, and the rest is any choice of the squares above. A symmetry keeps the cut
//! where it is, so the images of a part lead to the same lengths, and the least stands for them all.

use super::Sample;
use super::sets::subsets;
use super::terrain::Terrain;
use crate::base::bits::low_bits;
use crate::base::rng::Rng;

/// The parts in a batch: one for each byte of a vector.
pub(super) const LANES: usize = 64;

/// Some of a set's squares.
#[derive(Clone, Copy)]
pub(super) struct Part {
    pub(super) set: u64,
    /// How many parts it stands for.
    pub(super) weight: u64,
}

/// Parts of one size, each to be filled up in every way from the same open squares.
pub(super) struct Batch {
    pub(super) parts: Vec<Part>,
    pub(super) size: usize,
    pub(super) open: u64,
}

/// Every set of squares in reach, in parts of at least `least` members. The batches with the most
/// work come first, so that threads end together.
pub(super) fn every(
    terrain: &Terrain,
    treasures: usize,
    least: usize,
) -> impl Iterator<Item = Batch> + Send {
    terrain.orbits.iter().flat_map(move |orbit| {
        let open = low_bits(terrain.in_reach) & !low_bits(orbit.end);
        let smallest = least.max(treasures.saturating_sub(open.count_ones() as usize));
        (smallest..=treasures).flat_map(move |size| {
            let sets = (size.saturating_sub(orbit.len())..least).flat_map(move |earlier| {
                subsets(orbit.len(), size - earlier).flat_map(move |last| {
                    subsets(orbit.start, earlier).map(move |first| first | last << orbit.start)
                })
            });
            let parts = sets.filter_map(|set| Some(Part { set, weight: terrain.weight(set)? }));
            batched(parts, size, open)
        })
    })
}

/// Whole sets, each as likely as any other.
pub(super) fn drawn(
    terrain: &Terrain,
    treasures: usize,
    sample: Sample,
) -> impl Iterator<Item = Batch> + Send {
    let mut rng = Rng::new(sample.seed);
    let squares = terrain.squares.len();
    // Floyd's algorithm.
    let draw = move |_| {
        let mut set = 0u64;
        for highest in squares - treasures..squares {
            let square = rng.below(highest + 1);
            set |= 1 << if set >> square & 1 == 0 { square } else { highest };
        }
        Part { set, weight: 1 }
    };
    batched((0..sample.size).map(draw), treasures, 0)
}

fn batched(
    parts: impl Iterator<Item = Part>,
    size: usize,
    open: u64,
) -> impl Iterator<Item = Batch> {
    let mut parts = parts.fuse();
    std::iter::from_fn(move || {
        let parts: Vec<_> = parts.by_ref().take(LANES).collect();
        (!parts.is_empty()).then_some(Batch { parts, size, open })
    })
}
