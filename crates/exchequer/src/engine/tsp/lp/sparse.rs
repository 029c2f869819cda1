//! Sparse vectors, and their products with dense ones.

/// Smaller numbers are rounding noise.
pub(super) const TINY: f64 = 1e-11;

/// Sparse vectors laid end to end.
#[derive(Clone, Debug, Default)]
pub(super) struct Packed {
    ends: Vec<u32>,
    pub(super) entries: Vec<(u32, f64)>,
}

impl Packed {
    pub(super) fn len(&self) -> usize {
        self.ends.len()
    }

    #[inline(always)]
    pub(super) fn get(&self, at: usize) -> &[(u32, f64)] {
        let start = if at == 0 { 0 } else { self.ends[at - 1] };
        &self.entries[start as usize..self.ends[at] as usize]
    }

    pub(super) fn push(&mut self, entries: impl IntoIterator<Item = (u32, f64)>) {
        self.entries.extend(entries);
        self.ends.push(self.entries.len() as u32);
    }

    pub(super) fn truncate(&mut self, len: usize) {
        self.ends.truncate(len);
        self.entries.truncate(self.ends.last().map_or(0, |&end| end as usize));
    }

    /// Becomes the transpose of `other`, whose indices are below `len`.
    pub(super) fn transpose_of(&mut self, other: &Self, len: usize) {
        self.ends.clear();
        self.ends.resize(len, 0);
        for &(index, _) in &other.entries {
            self.ends[index as usize] += 1;
        }
        let mut start = 0;
        for end in &mut self.ends {
            start += std::mem::replace(end, start);
        }
        self.entries.resize(other.entries.len(), (0, 0.0));
        for at in 0..other.len() {
            for &(index, value) in other.get(at) {
                let end = &mut self.ends[index as usize];
                self.entries[*end as usize] = (at as u32, value);
                *end += 1;
            }
        }
    }
}

/// Subtracts a multiple of a sparse vector from a dense one.
#[inline(always)]
pub(super) fn subtract(dense: &mut [f64], times: f64, sparse: &[(u32, f64)]) {
    for &(at, value) in sparse {
        dense[at as usize] -= times * value;
    }
}

/// The entries of two dense vectors, side by side.
pub(super) type Pair = [f64; 2];

#[inline(always)]
pub(super) fn subtract_pair(dense: &mut [Pair], times: Pair, sparse: &[(u32, f64)]) {
    for &(at, value) in sparse {
        let [one, other] = dense[at as usize];
        dense[at as usize] = [one - times[0] * value, other - times[1] * value];
    }
}

#[inline(always)]
pub(super) fn dot(dense: &[f64], sparse: &[(u32, f64)]) -> f64 {
    let product = |&(at, value): &(u32, f64)| dense[at as usize] * value;
    // Four sums, so that an addition need not wait for the last.
    let (fours, rest) = sparse.as_chunks::<4>();
    let mut sums = [0.0; 4];
    for four in fours {
        sums = std::array::from_fn(|lane| sums[lane] + product(&four[lane]));
    }
    (sums[0] + sums[1]) + (sums[2] + sums[3]) + rest.iter().map(product).sum::<f64>()
}

/// Lists the places of the values that are not noise. It has no branch, as their pattern is random.
#[inline(always)]
pub(super) fn gather(values: impl ExactSizeIterator<Item = f64>, into: &mut Vec<(u32, f64)>) {
    into.resize(values.len() + 1, (0, 0.0));
    let mut count = 0;
    for (at, value) in values.enumerate() {
        into[count] = (at as u32, value);
        count += usize::from(value.abs() > TINY);
    }
    into.truncate(count);
}
