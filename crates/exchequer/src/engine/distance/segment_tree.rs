//! Sets, with the union of any range of them.

/// Reading about so many nodes in a row is quicker than climbing to their parents.
const SCANNED_NODES: usize = 16;

/// Node `i` joins nodes `2 i` and `2 i + 1`, but only for a few storeys: the rest of a range is read
/// straight across the top one.
pub(super) struct SegmentTree {
    nodes: Vec<u64>,
    storeys: u32,
}

impl SegmentTree {
    /// For ranges of about this length.
    pub(super) fn new(leaves: usize, length: usize) -> Self {
        let storeys = (length / SCANNED_NODES).max(1).ilog2();
        Self { nodes: vec![0; 2 * leaves.next_power_of_two()], storeys }
    }

    #[inline]
    pub(super) fn set(&mut self, leaf: usize, mut set: u64) {
        let mut node = self.nodes.len() / 2 + leaf;
        self.nodes[node] = set;
        for _ in 0..self.storeys {
            set |= self.nodes[node ^ 1];
            node /= 2;
            self.nodes[node] = set;
        }
    }

    #[inline]
    pub(super) fn union(&self, leaves: [usize; 2]) -> u64 {
        let [mut low, mut high] = leaves.map(|leaf| self.nodes.len() / 2 + leaf);
        let mut union = 0;
        for _ in 0..self.storeys {
            // A node may be counted twice, which spares a branch.
            union |= self.nodes[low] | self.nodes[high];
            low = low.div_ceil(2);
            high = (high - 1) / 2;
            if low > high {
                return union;
            }
        }
        self.nodes[low..=high].iter().fold(union, |union, node| union | node)
    }
}

#[cfg(test)]
#[test]
fn a_segment_tree_of_any_height_gives_the_plain_union() {
    let mut rng = crate::base::rng::Rng::new(1);
    for leaves in 1..300 {
        let mut tree = SegmentTree::new(leaves, 1 + rng.below(leaves));
        let mut sets = vec![0; leaves];
        for _ in 0..100 {
            let [leaf, a, b] = [(); 3].map(|()| rng.below(leaves));
            sets[leaf] = 1 << rng.below(64);
            tree.set(leaf, sets[leaf]);
            let plain = sets[a.min(b)..=a.max(b)].iter().fold(0, |union, set| union | set);
            assert_eq!(tree.union([a.min(b), a.max(b)]), plain);
        }
    }
}
