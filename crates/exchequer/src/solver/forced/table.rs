//! The transposition table. An entry holds its whole position, so that no two are ever confused.

use super::node::Node;
use crate::board::scene::Side;

/// The buckets of the first table, which is made only once there is something to put in it.
const FIRST_BUCKETS: usize = 64;
/// How many times larger each table is than the last.
const GROWTH: usize = 4;

/// A position and the side to move, without loss.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Key {
    /// The three planes of both armies together, where 7 is a star; and the squares of White's men.
    planes: [u64; 4],
    /// Never 0, so that the default is no position.
    state: u32,
}

impl Key {
    #[inline(always)]
    pub(super) fn new(node: &Node, side: Side) -> Self {
        let scene = &node.scene;
        let plane = |at: usize| scene.white.0[at] | scene.black.0[at] | scene.stars;
        // The four corners, each shifted onto a bit of its own.
        let rights = (scene.castling | scene.castling >> 55 | scene.castling >> 57) as u8;
        let passed = node.passed.trailing_zeros() as u8;
        let mark = node.mark.trailing_zeros() as u8;
        Self {
            planes: [plane(0), plane(1), plane(2), scene.white.all()],
            state: u32::from_le_bytes([rights, passed, mark, 1 + side as u8]),
        }
    }

    #[inline(always)]
    fn hash(&self) -> u64 {
        self.planes.iter().fold(self.state.into(), |hash, plane| {
            let mixed = (hash ^ plane).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            mixed ^ mixed >> 32
        })
    }
}

/// What is proven of the number of moves that White needs.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    pub(super) more_than: u16,
    pub(super) at_most: u16,
}

impl Default for Bounds {
    fn default() -> Self {
        Self { more_than: 0, at_most: u16::MAX }
    }
}

type Entry = (Key, Bounds);
/// The first entry makes way only for one that took as deep a search; the second, for any.
type Bucket = [Entry; 2];

pub(super) struct Table {
    /// None, or a power of two.
    buckets: Vec<Bucket>,
    /// The entries that have been put in since it last grew.
    added: usize,
    most_buckets: usize,
}

impl Table {
    pub(super) fn new(bytes: usize) -> Self {
        // While it grows, the old table is there too.
        let most_buckets = bytes / size_of::<Bucket>() / (GROWTH + 1) * GROWTH;
        Self { buckets: Vec::new(), added: 0, most_buckets }
    }

    #[inline(always)]
    fn place(&self, key: &Key) -> usize {
        key.hash() as usize & self.buckets.len().wrapping_sub(1)
    }

    #[inline(always)]
    pub(super) fn get(&self, key: &Key) -> Bounds {
        let mut entries = self.buckets.get(self.place(key)).into_iter().flatten();
        entries.find(|entry| entry.0 == *key).map_or_else(Bounds::default, |entry| entry.1)
    }

    pub(super) fn set(&mut self, key: Key, bounds: Bounds) {
        if self.added >= self.buckets.len() {
            self.grow();
        }
        self.put((key, bounds));
    }

    fn put(&mut self, entry: Entry) {
        let place = self.place(&entry.0);
        let Some([deep, recent]) = self.buckets.get_mut(place) else { return };
        if deep.0 == entry.0 {
            *deep = entry;
            return;
        }
        self.added += usize::from(recent.0 != entry.0);
        let is_deeper = entry.1.more_than >= deep.1.more_than;
        *recent = if is_deeper { std::mem::replace(deep, entry) } else { entry };
    }

    #[cold]
    fn grow(&mut self) {
        self.added = 0;
        let size = (self.buckets.len() * GROWTH).max(FIRST_BUCKETS);
        let mut larger = Vec::new();
        if size > self.most_buckets || larger.try_reserve_exact(size).is_err() {
            return;
        }
        larger.resize(size, Bucket::default());
        let entries = std::mem::replace(&mut self.buckets, larger).into_iter().flatten();
        entries.filter(|entry| entry.0 != Key::default()).for_each(|entry| self.put(entry));
    }
}
