//! Writing a [`Proof`] down as a [`Step`], in the smallest numbers that serve.

use super::proof::{Proof, SHIFT};
use super::relaxation::Relaxation;
use crate::engine::tsp::evidence::Step;

/// The units that are tried, as powers of two. Duals are mostly whole or half moves.
const BITS: [u32; 7] = [0, 1, 2, 3, 6, 10, 14];
/// What rounding may cost a bound that rules nothing out: a 64th of a move.
const MAX_LOSS: i64 = 1 << (SHIFT - 6);

/// The `exact` proof in the coarsest units that leave it as useful against `target`. `complete`
/// takes in the edges that are not in the relaxation, and fails if the limits expire.
pub(super) fn coarsest(
    relaxation: &Relaxation,
    exact: Proof,
    target: i64,
    complete: impl Fn(&mut Proof) -> Option<()>,
) -> Proof {
    let serves = |proof: &Proof| match exact.slack(target) {
        ..0 => proof.slack(target) < 0,
        _ => proof.bound >= exact.bound - MAX_LOSS,
    };
    for bits in BITS {
        let mut proof = Proof::rounded(relaxation, bits);
        if serves(&proof) && complete(&mut proof).is_some() && serves(&proof) {
            return proof;
        }
    }
    exact
}

pub(super) fn step(relaxation: &Relaxation, proof: &Proof) -> Step {
    let mut tolls = proof.stop_multipliers(relaxation).to_vec();
    let weights = proof.row_multipliers(relaxation);
    let bits = tolls.iter().chain(weights).fold(1 << SHIFT, |bits, number| bits | number);
    let spare = bits.trailing_zeros();
    tolls.iter_mut().for_each(|toll| *toll >>= spare);

    let mut sets = Vec::new();
    let mut cuts = Vec::new();
    for (row, weight) in relaxation.rows.iter().zip(weights).filter(|term| *term.1 != 0) {
        let weight = weight >> spare;
        for &(stop, times) in &row.shifts {
            tolls[stop as usize] += weight * i64::from(times);
        }
        match row.inequality.is_subtour() {
            true => sets.push((row.inequality.stops(), weight)),
            false => cuts.push((row.inequality.as_cut(), weight)),
        }
    }
    Step { scale: 1 << (SHIFT - spare), tolls, sets, cuts }
}
