//! Sets of up to 64 squares, as the bits of a word.

use crate::base::bits::low_bits;

/// The number of ways to choose `k` of `n`, which fits for any `n` up to 64.
pub(super) fn binomial(n: usize, k: usize) -> u64 {
    if k > n {
        return 0;
    }
    (0..k).fold(1u128, |ways, i| ways * (n - i) as u128 / (i + 1) as u128) as u64
}

/// Each set of `k` of the lowest `n` bits, in rising order (Gosper's hack).
pub(super) fn subsets(n: usize, k: usize) -> impl Iterator<Item = u64> {
    let next = move |&set: &u64| {
        let carried = set.checked_add(set & set.wrapping_neg()).filter(|_| set != 0)?;
        let next = carried | (set ^ carried) >> 2 >> set.trailing_zeros();
        (next <= low_bits(n)).then_some(next)
    };
    std::iter::successors((k <= n).then(|| low_bits(k)), next)
}

/// The members of a set that are higher than `bit`.
#[inline(always)]
pub(super) fn above(set: u64, bit: usize) -> u64 {
    set & !low_bits(bit + 1)
}
