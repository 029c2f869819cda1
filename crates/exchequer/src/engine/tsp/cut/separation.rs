//! A round of separation: the cuts that a solution violates, from the pool and afresh.
//!
//! Distances tie so often that an optimum is one corner of a wide face, and cutting it off only
//! leads to the next. The mean of the last few corners lies inside the face, so the cuts that it
//! violates take much more of it away.
//!
//! Source: Ben-Ameur and Neto, "Acceleration of cutting-plane and column generation algorithms"
//! (2007), for separating a point other than the optimum.

use std::collections::VecDeque;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::graph::Support;
use super::handle::Skeleton;
use super::inequality::{Inequality, Sets};
use super::{settings, subtours, zero_half};
use crate::Limits;
use crate::base::rng::Rng;
use crate::base::sort::Arrange;

/// The least violation that earns a row. A {0,1/2}-cut is dense and only strengthens the bound, so
/// it has to promise more than a subtour constraint.
const MIN_SUBTOUR_VIOLATION: f64 = 1e-3;
const MIN_ZERO_HALF_VIOLATION: f64 = 0.05;
/// A cut that the mean violates too ranks as if it were so many times as good.
const MEAN_BONUS: f64 = 2.0;

/// A violated cut, with its violation over the squares of its coefficients. Sparse ones rank high.
type Ranked = (f64, Arc<Inequality>);

#[derive(Clone)]
pub(super) struct Separator {
    /// The cut pool: retired rows, newest first. Checking one is cheaper than finding it again.
    pub(super) pool: VecDeque<Arc<Inequality>>,
    /// The latest solutions, newest first.
    recent: VecDeque<Support>,
    marks: Vec<Sets>,
    rng: Rng,
}

impl Separator {
    pub(super) fn new(stops: usize) -> Self {
        Self {
            pool: VecDeque::new(),
            recent: VecDeque::new(),
            marks: vec![0; stops],
            rng: Rng::new(0),
        }
    }

    pub(super) fn retire(&mut self, cuts: impl Iterator<Item = Arc<Inequality>>) {
        cuts.for_each(|cut| self.pool.push_front(cut));
        self.pool.truncate(settings::pool_size(self.marks.len()));
    }

    /// The best cuts for a solution, given some sets that are tight in it.
    pub(super) fn find(
        &mut self,
        support: &Support,
        tight: &[(Vec<u32>, f64)],
        limits: &Limits,
    ) -> Vec<Arc<Inequality>> {
        let stops = self.marks.len();
        let mut cuts = self.fresh(support, tight, true, limits);
        if !support.is_integral() {
            cuts.extend(self.pool.iter().cloned());
        }
        let mut found = self.violated(support, cuts);
        if let Some(mean) = self.mean_with(support) {
            let cuts = self.fresh(&mean, tight, false, limits);
            let cuts = self.violated(&mean, cuts).into_iter().map(|ranked| ranked.1).collect();
            let both = self.violated(support, cuts).into_iter();
            found.extend(both.map(|(rank, cut)| (MEAN_BONUS * rank, cut)));
        }
        if limits.expired() {
            return Vec::new();
        }

        found.arrange_by(|a, b| b.0.total_cmp(&a.0));
        let wanted = settings::cuts_per_round(stops);
        let mut chosen = FxHashSet::default();
        found.retain(|(_, cut)| {
            (chosen.len() < wanted || cut.is_subtour()) && chosen.insert(cut.clone())
        });
        self.pool.retain(|pooled| !found.iter().any(|(_, cut)| Arc::ptr_eq(pooled, cut)));
        found.into_iter().map(|ranked| ranked.1).collect()
    }

    /// Records a solution, and returns the mean of the latest if there are several.
    fn mean_with(&mut self, support: &Support) -> Option<Support> {
        let kept = settings::averaged_solutions(self.marks.len());
        if kept == 1 {
            return None;
        }
        self.recent.push_front(support.clone());
        self.recent.truncate(kept);
        (self.recent.len() > 1).then(|| Support::mean(self.recent.make_contiguous()))
    }

    /// Subtour constraints and {0,1/2}-cuts that a point is likely to violate.
    fn fresh(
        &mut self,
        point: &Support,
        tight: &[(Vec<u32>, f64)],
        blossoms_first: bool,
        limits: &Limits,
    ) -> Vec<Arc<Inequality>> {
        let wanted = settings::cuts_per_round(self.marks.len());
        let mut sets = subtours::separate(point, limits);
        let mut cuts = Vec::new();
        if !point.is_integral() {
            let skeleton = Skeleton::of(point);
            let mut separate = |teeth| {
                zero_half::separate(point, &skeleton, teeth, 2 * wanted, &mut self.rng, limits)
            };
            if blossoms_first {
                cuts = separate(&[]);
            }
            if cuts.len() < wanted && !limits.expired() {
                sets.tight.extend_from_slice(tight);
                cuts.extend(separate(&sets.tight));
            }
        }
        let subtours = sets.violated.iter().map(|set| Inequality::subtour(set));
        subtours.chain(cuts).map(Arc::new).collect()
    }

    fn violated(&mut self, point: &Support, cuts: Vec<Arc<Inequality>>) -> Vec<Ranked> {
        let ranked = |cut: Arc<Inequality>| {
            let (violation, squares) = cut.violation(point, &mut self.marks);
            let least =
                if cut.is_subtour() { MIN_SUBTOUR_VIOLATION } else { MIN_ZERO_HALF_VIOLATION };
            (violation > least).then(|| (violation / (squares + 1.0), cut))
        };
        cuts.into_iter().filter_map(ranked).collect()
    }
}
