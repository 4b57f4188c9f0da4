//! When a search must give up, and how its caller watches it.

use std::{
    fmt,
    ops::ControlFlow,
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    },
    time::Duration,
};

use crate::Clock;

const NODES_BETWEEN_CALLS: u64 = 4096;

/// Bounds on one call of an engine. The default is none.
#[derive(Clone, Debug, Default)]
pub struct Limit {
    time: Option<Duration>,
    clock: Clock,
    shared: Option<SharedTime>,
    nodes: Option<u64>,
    stop: Option<Arc<AtomicBool>>,
    watcher: Option<Arc<Watcher>>,
}

/// How far the searches under a [watched](Limit::watch) limit have come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The nodes visited so far, in all calls with that limit and its clones.
    pub nodes: u64,
}

/// How the calls that share a time limit know how much of it is gone.
#[derive(Clone, Debug)]
enum SharedTime {
    Since(Duration),
    /// Without a clock: the nodes that they have visited.
    Counted(Arc<AtomicU64>),
}

impl Limit {
    /// How many nodes stand for a second, where a time limit is counted instead of timed.
    pub const NODES_PER_SECOND: u64 = 3_000_000;

    /// No limit.
    pub fn none() -> Self {
        Self::default()
    }

    /// Gives up after this long.
    #[must_use]
    pub fn time(self, time: Duration) -> Self {
        Self { time: Some(time), ..self }
    }

    /// Reads the time from this clock. With [`Clock::NONE`], a time limit is counted at
    /// [`NODES_PER_SECOND`](Self::NODES_PER_SECOND), and on one thread that repeats exactly.
    ///
    /// A limit that is already [`shared`](Self::shared) starts again from now.
    #[must_use]
    pub fn clock(self, clock: Clock) -> Self {
        let limit = Self { clock, ..self };
        if limit.shared.is_some() { limit.shared() } else { limit }
    }

    /// Counts the time from now instead of from each call, so that several calls share it.
    #[must_use]
    pub fn shared(self) -> Self {
        let shared = match self.clock.now() {
            Some(now) => SharedTime::Since(now),
            None => SharedTime::Counted(Arc::default()),
        };
        Self { shared: Some(shared), ..self }
    }

    /// Gives up after about this many nodes. On one thread, that repeats exactly.
    #[must_use]
    pub fn nodes(self, nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..self }
    }

    /// Like [`nodes`](Self::nodes), but keeps a smaller number that is already set.
    #[must_use]
    pub fn at_most_nodes(self, nodes: u64) -> Self {
        let fewest = self.nodes.map_or(nodes, |set| set.min(nodes));
        self.nodes(fewest)
    }

    /// Gives up once another thread sets this flag.
    #[must_use]
    pub fn stop_flag(self, flag: Arc<AtomicBool>) -> Self {
        Self { stop: Some(flag), ..self }
    }

    /// Calls `watch` every few thousand nodes, on the thread that called the engine.
    ///
    /// Once it answers `Break`, it is not called again, and this limit and its clones are stopped
    /// as if by their flag. It must not itself search with this limit.
    ///
    /// ```
    /// use std::ops::ControlFlow;
    ///
    /// use boardlens_connect4::{Limit, Position, Solver};
    ///
    /// let limit = Limit::none().watch(|progress| {
    ///     if progress.nodes < 10_000 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    /// });
    /// let mut solver = Solver::settings().book(false).build()?;
    /// assert_eq!(solver.score_within(Position::new(), &limit), None);
    /// assert!(limit.is_stopped());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn watch(self, watch: impl FnMut(Progress) -> ControlFlow<()> + Send + 'static) -> Self {
        let watcher = Watcher {
            callback: Mutex::new(Box::new(watch)),
            nodes: AtomicU64::new(0),
            stopped: AtomicBool::new(false),
        };
        Self { watcher: Some(Arc::new(watcher)), ..self }
    }

    /// Whether its flag has been set, or its watcher has answered `Break`.
    pub fn is_stopped(&self) -> bool {
        self.stop.as_ref().is_some_and(|flag| flag.load(Relaxed))
            || self.watcher.as_ref().is_some_and(|watcher| watcher.stopped.load(Relaxed))
    }

    pub(crate) fn has_time(&self) -> bool {
        self.time.is_some()
    }

    /// Starts the clock, for an engine that has visited `nodes` so far.
    pub(crate) fn start(&self, nodes: u64) -> Budget<'_> {
        let mut deadline = None;
        let mut allowed = self.nodes.unwrap_or(u64::MAX);
        if let Some(time) = self.time {
            let as_nodes = (time.as_secs_f64() * Self::NODES_PER_SECOND as f64) as u64;
            match (&self.shared, self.clock.now()) {
                (Some(SharedTime::Counted(used)), _) => {
                    allowed = allowed.min(as_nodes.saturating_sub(used.load(Relaxed)));
                }
                (Some(SharedTime::Since(start)), _) => deadline = start.checked_add(time),
                (None, Some(now)) => deadline = now.checked_add(time),
                (None, None) => allowed = allowed.min(as_nodes),
            }
        }
        let is_counted = matches!(self.shared, Some(SharedTime::Counted(_)));
        Budget {
            limit: self,
            deadline,
            last_node: nodes.saturating_add(allowed),
            is_stoppable: true,
            reported: (is_counted || self.watcher.is_some()).then(|| Arc::new(nodes.into())),
        }
    }
}

type Callback = dyn FnMut(Progress) -> ControlFlow<()> + Send;

struct Watcher {
    callback: Mutex<Box<Callback>>,
    nodes: AtomicU64,
    stopped: AtomicBool,
}

impl Watcher {
    fn add(&self, more: u64) {
        let before = self.nodes.fetch_add(more, Relaxed);
        let nodes = before + more;
        if nodes / NODES_BETWEEN_CALLS > before / NODES_BETWEEN_CALLS {
            let mut callback = self.callback.lock().unwrap_or_else(PoisonError::into_inner);
            if !self.stopped.load(Relaxed) && callback(Progress { nodes }).is_break() {
                self.stopped.store(true, Relaxed);
            }
        }
    }
}

impl fmt::Debug for Watcher {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Watcher").field("stopped", &self.stopped).finish_non_exhaustive()
    }
}

/// A limit whose clock is running.
#[derive(Clone)]
pub(crate) struct Budget<'a> {
    limit: &'a Limit,
    deadline: Option<Duration>,
    last_node: u64,
    is_stoppable: bool,
    /// The engine's node count at the last report. `None` if nobody needs reports.
    reported: Option<Arc<AtomicU64>>,
}

impl Budget<'_> {
    /// The same, but spent after `last_node` at the latest.
    pub fn at_most(&self, last_node: u64) -> Self {
        Self { last_node: last_node.min(self.last_node), ..self.clone() }
    }

    /// The same, but spent after this share of what is left, for an engine that has visited `nodes`.
    pub fn share(&self, share: f64, nodes: u64) -> Self {
        let sooner = |(deadline, now): (Duration, Duration)| {
            deadline - deadline.saturating_sub(now).mul_f64(1.0 - share)
        };
        let spared = self.last_node.saturating_sub(nodes) as f64 * (1.0 - share);
        Self {
            deadline: self.deadline.zip(self.limit.clock.now()).map(sooner).or(self.deadline),
            ..self.at_most(self.last_node - spared as u64)
        }
    }

    /// For short work that must finish: still reported, but never spent.
    pub fn unlimited(&self) -> Self {
        Self { deadline: None, last_node: u64::MAX, is_stoppable: false, ..self.clone() }
    }

    /// For a helper thread, which leaves the reports to the caller's.
    pub fn unreported(&self) -> Self {
        Self { reported: None, ..self.clone() }
    }

    /// Passes the engine's node count on to a shared limit and to the watcher.
    pub fn report(&self, nodes: u64) {
        let Some(reported) = &self.reported else { return };
        let more = nodes.saturating_sub(reported.fetch_max(nodes, Relaxed));
        if let Some(SharedTime::Counted(used)) = &self.limit.shared {
            used.fetch_add(more, Relaxed);
        }
        if let Some(watcher) = &self.limit.watcher {
            watcher.add(more);
        }
    }

    /// Reports the engine's node count, and says whether it must give up.
    pub fn is_spent(&self, nodes: u64) -> bool {
        self.report(nodes);
        nodes > self.last_node
            || self.is_stoppable && self.limit.is_stopped()
            || self.deadline.is_some_and(|deadline| self.limit.clock.now() >= Some(deadline))
    }
}
