//! Watching and stopping an engine from its own thread, and time limits without a clock.

use std::{
    ops::ControlFlow,
    panic::{RefUnwindSafe, UnwindSafe},
    sync::{
        atomic::{AtomicU64, Ordering::Relaxed},
        mpsc::{self, Receiver},
    },
    thread,
    time::Duration,
};

use boardlens_connect4::{Clock, Engine, Level, Limit, Position, Solver, Verdict};

use crate::solver;

/// A limit that breaks after so many nodes, and the counts that its watcher was told.
fn breaking_after(nodes: u64) -> (Limit, Receiver<u64>) {
    let (sender, told) = mpsc::channel();
    let caller = thread::current().id();
    let limit = Limit::none().watch(move |progress| {
        assert_eq!(thread::current().id(), caller);
        sender.send(progress.nodes).unwrap();
        if progress.nodes < nodes { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    (limit, told)
}

#[test]
fn a_limit_can_be_shared_and_survives_a_panic() {
    fn has_auto_traits(_: impl Send + Sync + Unpin + UnwindSafe + RefUnwindSafe) {}
    has_auto_traits(breaking_after(0).0);
}

#[test]
fn every_engine_calls_the_watcher_every_few_thousand_nodes_until_it_breaks() {
    for engine in [Engine::PERFECT, Engine::classic(20), Engine::level(Level::Expert, 1)] {
        let (limit, told) = breaking_after(20_000);
        let clone = limit.clone().nodes(u64::MAX);
        assert!(engine.advise("44".parse().unwrap(), &mut solver(), &clone).is_some());
        assert!(limit.is_stopped() && clone.is_stopped(), "{engine:?}");
        let counts: Vec<u64> = [0].into_iter().chain(told.try_iter()).collect();
        assert!(counts.windows(2).all(|pair| (1..=12_000).contains(&(pair[1] - pair[0]))));
        assert_eq!(counts.iter().filter(|&&nodes| nodes >= 20_000).count(), 1);
    }
}

#[test]
fn helper_threads_stop_too_and_never_call_the_watcher() {
    let mut solver = Solver::settings().book(false).table_megabytes(8).threads(3).build().unwrap();
    let (limit, _told) = breaking_after(100_000);
    assert_eq!(solver.score_within(Position::new(), &limit), None);
    assert!(limit.is_stopped());
}

#[test]
fn a_break_stops_a_review_and_column_scores_as_a_whole() {
    let mut solver = solver();
    let (limit, _told) = breaking_after(10_000);
    let remarks = solver.review(&"444444".parse().unwrap(), 0, &limit);
    assert!(remarks.iter().all(|remark| remark.verdict() == Verdict::Unknown));
    assert_eq!(solver.column_scores(Position::new(), &limit), [None; 7]);
    assert!((10_000..20_000).contains(&solver.nodes()), "{}", solver.nodes());
}

#[test]
fn watching_changes_nothing() {
    let position = "432557345635".parse().unwrap();
    let (limit, _told) = breaking_after(u64::MAX);
    let [plain, watched] = [Limit::none(), limit].map(|limit| {
        let mut solver = solver();
        (solver.column_scores(position, &limit), solver.nodes())
    });
    assert_eq!(plain, watched);
}

#[test]
fn without_a_clock_time_is_counted_in_nodes() {
    let (time, nodes) = (Duration::from_millis(10), Limit::NODES_PER_SECOND / 100);
    let nodes_in_three_calls = |limit: Limit| {
        let mut solver = solver();
        for _ in 0..3 {
            assert_eq!(solver.score_within(Position::new(), &limit.clone()), None);
        }
        solver.nodes()
    };
    let timed = Limit::none().time(time);
    assert_eq!(
        nodes_in_three_calls(timed.clone().clock(Clock::NONE)),
        nodes_in_three_calls(Limit::none().nodes(nodes))
    );
    for shared in [timed.clone().clock(Clock::NONE).shared(), timed.shared().clock(Clock::NONE)] {
        assert!((nodes..nodes + 1000).contains(&nodes_in_three_calls(shared)));
    }
}

#[test]
fn a_time_limit_follows_the_clock_that_is_given() {
    static HOURS: AtomicU64 = AtomicU64::new(100);
    let limit = Limit::none()
        .time(Duration::from_secs(5 * 3600))
        .clock(Clock::from_fn(|| Duration::from_secs(3600 * HOURS.load(Relaxed))))
        .shared()
        .watch(|_| {
            HOURS.fetch_add(1, Relaxed);
            ControlFlow::Continue(())
        });
    for _ in 0..2 {
        assert_eq!(solver().score_within(Position::new(), &limit), None);
        assert_eq!(HOURS.load(Relaxed), 105);
    }
    assert!(!limit.is_stopped());
}
