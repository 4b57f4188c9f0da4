//! When to stop.

use std::{
    sync::atomic::{AtomicBool, Ordering},
    time::Instant,
};

/// Work is counted, not timed, so that a run can be repeated. One unit is about a nanosecond.
pub(crate) type Work = u64;

#[derive(Clone, Copy)]
pub(crate) struct Clock<'a> {
    pub deadline: Option<Instant>,
    pub stop: &'a AtomicBool,
}

impl Clock<'_> {
    pub fn expired(self) -> bool {
        self.stop.load(Ordering::Relaxed)
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    /// `None` once expired. It looks only at every few thousandth step of a tight loop.
    #[inline]
    pub fn tick(self, step: usize) -> Option<()> {
        (!step.is_multiple_of(4096) || !self.expired()).then_some(())
    }
}
