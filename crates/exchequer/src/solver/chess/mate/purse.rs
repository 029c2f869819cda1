//! What the search for a mate may spend in one turn.

use crate::Limits;

/// The limits are looked at after about this much work.
const WORK_BETWEEN_CHECKS: u64 = 1000;

/// The turn's work, the time or the memory has run out.
pub(super) struct Spent;

pub(super) struct Purse<'a> {
    limits: Limits<'a>,
    /// A unit is about one look at a net for a defence.
    work: u64,
    next_check: u64,
}

impl<'a> Purse<'a> {
    pub(super) fn new(limits: Limits<'a>, work: u64) -> Self {
        Self { limits, work, next_check: work }
    }

    /// Pays for some work, while tables of so many bytes are held.
    #[inline]
    pub(super) fn spend(&mut self, work: u64, bytes: usize) -> Result<(), Spent> {
        self.work = self.work.checked_sub(work).ok_or(Spent)?;
        if self.work < self.next_check {
            self.next_check = self.work.saturating_sub(WORK_BETWEEN_CHECKS);
            if bytes > self.limits.memory || self.limits.expired() {
                return Err(Spent);
            }
        }
        Ok(())
    }
}
