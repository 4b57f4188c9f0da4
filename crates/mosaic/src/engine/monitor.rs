//! Counts a search's work, tells it when to stop, and lets its caller look in.

use std::{
    cell::Cell,
    sync::{
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

use crate::Clock;

/// Work is counted, not timed, so that a run can be repeated. One unit is about a nanosecond.
pub(crate) type Work = u64;

/// The work of a simple step of a loop, such as looking at one cell or one run.
pub(crate) const STEP_WORK: Work = 20;

const WORK_BETWEEN_POLLS: Work = 100_000;
/// The heartbeat is due after this long, by the clock or by the work, whichever is sooner.
pub(crate) const HEARTBEAT: Duration = Duration::from_millis(10);

/// One thread's view of a running solve. Every long loop tells it of its work.
pub(crate) struct Monitor<'a> {
    clock: Clock,
    started: Option<Duration>,
    /// Measured like [`elapsed`](Self::elapsed).
    deadline: Cell<Option<Duration>>,
    /// The search stops once any of these is set.
    stop_flags: &'a [&'a AtomicBool],
    heartbeat: &'a dyn Fn(),
    work: Cell<Work>,
    next_poll: Cell<Work>,
    work_at_heartbeat: Cell<Work>,
    time_at_heartbeat: Cell<Duration>,
}

impl<'a> Monitor<'a> {
    /// Starts the clock, with no deadline.
    pub fn new(clock: Clock, stop_flags: &'a [&'a AtomicBool], heartbeat: &'a dyn Fn()) -> Self {
        Self {
            clock,
            started: clock.now(),
            deadline: Cell::new(None),
            stop_flags,
            heartbeat,
            work: Cell::new(0),
            next_poll: Cell::new(0),
            work_at_heartbeat: Cell::new(0),
            time_at_heartbeat: Cell::new(Duration::ZERO),
        }
    }

    pub fn set_deadline(&self, deadline: Option<Duration>) {
        self.deadline.set(deadline);
    }

    /// Whether time is counted work, for want of a clock.
    pub fn counts_time(&self) -> bool {
        self.started.is_none()
    }

    /// The time since the start. Without a clock, it is the work done.
    pub fn elapsed(&self) -> Duration {
        match (self.clock.now(), self.started) {
            (Some(now), Some(started)) => now.saturating_sub(started),
            _ => Duration::from_nanos(self.work.get()),
        }
    }

    /// Whether the search must stop. Gives the heartbeat first, if it is due.
    pub fn expired(&self) -> bool {
        let elapsed = self.elapsed();
        let worked = Duration::from_nanos(self.work.get() - self.work_at_heartbeat.get());
        if worked.max(elapsed.saturating_sub(self.time_at_heartbeat.get())) >= HEARTBEAT {
            (self.heartbeat)();
            self.work_at_heartbeat.set(self.work.get());
            // A slow callback must not be due again as soon as it returns.
            self.time_at_heartbeat.set(self.elapsed());
        }
        self.is_stopped() || self.deadline.get().is_some_and(|deadline| elapsed >= deadline)
    }

    /// Whether somebody has asked the search to stop.
    pub fn is_stopped(&self) -> bool {
        self.stop_flags.iter().any(|flag| flag.load(Relaxed))
    }

    /// Counts one step of a loop. `None` if the search must stop, which is looked at only now and then.
    #[inline]
    #[must_use]
    pub fn spend(&self, work: Work) -> Option<()> {
        let total = self.work.get() + work;
        self.work.set(total);
        if total < self.next_poll.get() { Some(()) } else { self.poll() }
    }

    /// Counts a step of work that cannot be left half done.
    #[inline]
    pub fn count(&self, work: Work) {
        let _ = self.spend(work);
    }

    #[cold]
    fn poll(&self) -> Option<()> {
        if self.expired() {
            return None;
        }
        self.next_poll.set(self.work.get() + WORK_BETWEEN_POLLS);
        Some(())
    }

    /// Runs each job on a new thread with a monitor of its own, and `own` on this thread, which
    /// keeps the heartbeat going until all have ended. The work of the busiest thread counts.
    pub fn in_parallel(&self, jobs: Vec<impl FnOnce(&Monitor) + Send>, own: impl FnOnce()) {
        if jobs.is_empty() {
            return own();
        }
        let Self { clock, started, stop_flags, .. } = *self;
        let deadline = self.deadline.get();
        let work = self.work.get();
        let (sender, finished) = mpsc::channel();
        thread::scope(|scope| {
            for job in jobs {
                let sender = sender.clone();
                scope.spawn(move || {
                    let monitor = Monitor { started, ..Monitor::new(clock, stop_flags, &|| {}) };
                    monitor.deadline.set(deadline);
                    monitor.work.set(work);
                    job(&monitor);
                    sender.send(monitor.work.get())
                });
            }
            drop(sender);
            own();
            loop {
                match finished.recv_timeout(HEARTBEAT) {
                    Ok(work) => self.work.set(self.work.get().max(work)),
                    Err(RecvTimeoutError::Timeout) => (self.heartbeat)(),
                    Err(RecvTimeoutError::Disconnected) => break,
                }
            }
        });
    }
}
