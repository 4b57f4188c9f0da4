//! When a search must give up.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::{Duration, Instant},
};

/// Bounds on one call of an engine. The default is none.
#[derive(Clone, Debug, Default)]
pub struct Limit {
    time: Option<Duration>,
    started: Option<Instant>,
    nodes: Option<u64>,
    stop: Option<Arc<AtomicBool>>,
}

impl Limit {
    /// No limit.
    pub fn none() -> Self {
        Self::default()
    }

    /// Gives up after this long.
    #[must_use]
    pub fn time(self, time: Duration) -> Self {
        Self { time: Some(time), ..self }
    }

    /// Counts the time from now instead of from each call, so that several calls share it.
    #[must_use]
    pub fn shared(self) -> Self {
        Self { started: Some(Instant::now()), ..self }
    }

    /// Gives up after about this many nodes. On one thread, that repeats exactly.
    #[must_use]
    pub fn nodes(self, nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..self }
    }

    /// Gives up once another thread sets this flag.
    #[must_use]
    pub fn stop_flag(self, flag: Arc<AtomicBool>) -> Self {
        Self { stop: Some(flag), ..self }
    }

    /// Whether its flag has been set.
    pub fn is_stopped(&self) -> bool {
        is_set(&self.stop)
    }

    /// Starts the clock, for a solver that has visited `nodes` so far.
    pub(crate) fn start(&self, nodes: u64) -> Budget {
        Budget {
            deadline: self
                .time
                .and_then(|time| self.started.unwrap_or_else(Instant::now).checked_add(time)),
            last_node: self.nodes.map_or(u64::MAX, |more| nodes.saturating_add(more)),
            stop: self.stop.clone(),
        }
    }
}

/// A limit whose clock is running.
#[derive(Clone)]
pub(crate) struct Budget {
    deadline: Option<Instant>,
    last_node: u64,
    stop: Option<Arc<AtomicBool>>,
}

impl Budget {
    /// The same, but spent after `last_node` at the latest.
    pub fn at_most(&self, last_node: u64) -> Self {
        Self { last_node: last_node.min(self.last_node), ..self.clone() }
    }

    pub fn is_spent(&self, nodes: u64) -> bool {
        nodes > self.last_node
            || is_set(&self.stop)
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}

fn is_set(flag: &Option<Arc<AtomicBool>>) -> bool {
    flag.as_ref().is_some_and(|flag| flag.load(Ordering::Relaxed))
}
