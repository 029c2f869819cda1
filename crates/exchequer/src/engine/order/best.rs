//! The best route and bound so far, shared by the stages and threads of one search.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::Solution;
use super::stops::Stops;
use crate::Limits;
use crate::limits::{MAX_MOVES, lock};

/// Hears of each better order of the treasures.
pub(crate) type Listener<'a> = &'a (dyn Fn(&[u32]) + Sync);

pub(super) struct Best<'a> {
    pub(super) stops: &'a Stops,
    pub(super) limits: &'a Limits<'a>,
    listener: Listener<'a>,
    order: Mutex<Vec<u32>>,
    length: AtomicU64,
    lower_bound: AtomicU64,
}

impl<'a> Best<'a> {
    pub(super) fn new(
        stops: &'a Stops,
        first: Solution,
        limits: &'a Limits<'a>,
        listener: Listener<'a>,
    ) -> Self {
        listener(&first.order);
        limits.report(first.length, first.lower_bound);
        let (length, lower_bound) = (first.length.into(), first.lower_bound.into());
        Self { stops, limits, listener, order: Mutex::new(first.order), length, lower_bound }
    }

    pub(super) fn length(&self) -> u64 {
        self.length.load(Relaxed)
    }

    pub(super) fn lower_bound(&self) -> u64 {
        self.lower_bound.load(Relaxed)
    }

    pub(super) fn cycle(&self) -> Vec<u32> {
        self.stops.cycle_of(&lock(&self.order))
    }

    /// Whether the route is proven, or proven too long to give, or the time is up.
    pub(super) fn is_over(&self) -> bool {
        self.lower_bound() >= self.length().min(MAX_MOVES + 1) || self.limits.expired()
    }

    /// Keeps this cycle if it is the shortest yet.
    pub(super) fn offer(&self, cycle: &[u32]) {
        let order = self.stops.order_of(cycle);
        let length = self.stops.length(&order);
        let mut kept = lock(&self.order);
        if length < self.length() {
            *kept = order;
            self.length.store(length, Relaxed);
            (self.listener)(&kept);
            self.limits.report(length, self.lower_bound());
        }
    }

    /// Records a proof that any route shorter than the best one is at least this long.
    pub(super) fn raise(&self, bound: u64) {
        let bound = bound.min(self.length());
        if self.lower_bound.fetch_max(bound, Relaxed) < bound {
            self.limits.report(self.length(), bound);
        }
    }

    pub(super) fn into_solution(self) -> Solution {
        let order = std::mem::take(&mut *lock(&self.order));
        Solution { order, length: self.length(), lower_bound: self.lower_bound() }
    }
}
