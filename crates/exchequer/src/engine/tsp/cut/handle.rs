//! Tightening the handle of a [{0,1/2}-cut](super::inequality), so that it flips few edges.
//!
//! A solution is *clusters* of fractional edges, joined by *paths* of whole ones. Moving a cluster
//! or a stop of a path into or out of the handle changes only which whole edges are flipped, so the
//! cut is violated just as much. But each flip is a way for the next solution to get round it.

use super::graph::{INTEGRALITY, Support};
use super::inequality::{Sets, is_odd};

const IN_HANDLE: Sets = 1;
/// The cluster of a stop that has only whole edges.
const NONE: usize = usize::MAX;

struct Cluster {
    stops: Vec<u32>,
    /// The paths to other clusters.
    paths: Vec<usize>,
}

pub(super) struct Skeleton {
    clusters: Vec<Cluster>,
    /// Each with both its ends, which are in clusters.
    paths: Vec<Vec<u32>>,
}

/// The stops that a solution joins to this one, by whole edges or by fractional ones.
fn joined(support: &Support, stop: u32, wholly: bool) -> impl Iterator<Item = u32> {
    let is_whole = |edge: u32| support.values[edge as usize] >= 1.0 - INTEGRALITY;
    let edges = support.graph.around(stop as usize).iter();
    edges.filter(move |entry| is_whole(entry.1) == wholly).map(|entry| entry.0)
}

impl Skeleton {
    pub(super) fn of(support: &Support) -> Self {
        let stops = support.graph.stops();
        let mut cluster_of = vec![NONE; stops];
        let mut clusters = Vec::new();
        for first in 0..stops as u32 {
            let mut members = Vec::new();
            let mut waiting: Vec<u32> = joined(support, first, false).take(1).collect();
            while let Some(stop) = waiting.pop() {
                if cluster_of[stop as usize] == NONE {
                    cluster_of[stop as usize] = clusters.len();
                    members.push(stop);
                    waiting.extend(joined(support, stop, false));
                }
            }
            if !members.is_empty() {
                clusters.push(Cluster { stops: members, paths: Vec::new() });
            }
        }

        let mut paths = Vec::new();
        for first in (0..stops).filter(|&stop| cluster_of[stop] != NONE) {
            let onward = |&(before, at): &(u32, u32)| {
                let is_inside = before == at || cluster_of[at as usize] == NONE;
                let next = joined(support, at, true).find(|&next| next != before)?;
                is_inside.then_some((at, next))
            };
            let steps = std::iter::successors(Some((first as u32, first as u32)), onward);
            let path: Vec<u32> = steps.take(stops).map(|step| step.1).collect();
            let last = path[path.len() - 1] as usize;
            if last > first && cluster_of[last] != NONE {
                if cluster_of[first] != cluster_of[last] {
                    clusters[cluster_of[first]].paths.push(paths.len());
                    clusters[cluster_of[last]].paths.push(paths.len());
                }
                paths.push(path);
            }
        }
        Self { clusters, paths }
    }

    /// Changes the handle in each stop's `sets`, and leaves the teeth.
    pub(super) fn tighten(&self, sets: &mut [Sets]) {
        let is_flipped =
            |sets: &[Sets], edge: &[u32]| is_odd(sets[edge[0] as usize], sets[edge[1] as usize]);
        // Two flips on one path cancel, once the stops between them have changed sides.
        let needs_flip =
            |path: &Vec<u32>| path.windows(2).fold(false, |odd, edge| odd ^ is_flipped(sets, edge));
        let mut flips: Vec<bool> = self.paths.iter().map(needs_flip).collect();
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            // Moving a cluster with an odd number of paths would change the cut's parity.
            for cluster in self.clusters.iter().filter(|c| c.paths.len().is_multiple_of(2)) {
                let flipped = cluster.paths.iter().filter(|&&path| flips[path]).count();
                if 2 * flipped > cluster.paths.len() {
                    cluster.paths.iter().for_each(|&path| flips[path] ^= true);
                    cluster.stops.iter().for_each(|&stop| sets[stop as usize] ^= IN_HANDLE);
                    has_changed = true;
                }
            }
        }
        for (path, needs_flip) in self.paths.iter().zip(flips) {
            // The flip goes next to the handle, and the last edge follows from the others.
            let last = path.len() - 2;
            let place = if sets[path[0] as usize] & IN_HANDLE != 0 { 0 } else { last };
            for (at, edge) in path.windows(2).enumerate().take(last) {
                if is_flipped(sets, edge) != (needs_flip && at == place) {
                    sets[edge[1] as usize] ^= IN_HANDLE;
                }
            }
        }
        // The stops outside a handle serve as well, so the fewer are kept.
        let count = |held: Sets| sets.iter().filter(|&&sets| sets == held).count();
        if count(IN_HANDLE) > count(0) {
            sets.iter_mut().for_each(|sets| *sets ^= IN_HANDLE);
        }
    }
}
