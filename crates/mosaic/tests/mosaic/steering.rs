//! Watching and stopping a solve from its own thread, and solving without a clock.

use std::{
    ops::ControlFlow,
    panic::{RefUnwindSafe, UnwindSafe},
    sync::atomic::{AtomicU64, Ordering::Relaxed},
    time::Duration,
};

use boardlens_mosaic::{
    Clock, Game, Layout, Objective, Point, Problem, SolveError, Solver, Status, Target,
};

use crate::{oracle, problem, random_target};

/// Without a clock or a second thread, even the calls of the callback repeat.
fn repeatable() -> Solver {
    Solver::new().clock(Clock::NONE).threads(1)
}

fn knights(side: usize, objective: Objective) -> Problem {
    let greys: Vec<Vec<f64>> = (0..side)
        .map(|row| (0..side).map(|col| ((row * 7 + col * col) % 23) as f64 / 22.0).collect())
        .collect();
    problem(Target::from_rows(&greys).unwrap(), Game::Knights, 4, Some(0), objective)
}

fn on_four_boards(problem: Problem) -> Problem {
    problem.with_layout(Layout::go_boards([2, 2]).unwrap()).unwrap()
}

#[test]
fn a_solver_can_be_shared_and_survives_a_panic() {
    fn has_auto_traits(_: impl Send + Sync + Unpin + UnwindSafe + RefUnwindSafe) {}
    has_auto_traits(repeatable());
}

#[test]
fn calls_come_regularly_and_repeat_the_last_news() {
    let mut problems: Vec<_> = Objective::ALL.iter().map(|&kind| knights(30, kind)).collect();
    problems.push(on_four_boards(knights(20, Objective::Eye)));
    for problem in problems {
        let solver = repeatable().time_limit(Duration::from_millis(300));
        let mut last = (Vec::new(), f64::INFINITY, None);
        let mut repeats = 0;
        let mosaic = solver.solve_steering(&problem, |progress| {
            let told = (progress.shades.to_vec(), progress.error, progress.bound);
            if progress.improved {
                assert!(
                    oracle::is_legal(&problem, progress.shades) || problem.layout().count() > 1
                );
                last = told;
            } else {
                assert_eq!(told, last);
                repeats += 1;
            }
            ControlFlow::Continue(())
        });
        assert!(repeats >= 20, "{repeats} calls under {}", problem.objective());
        assert_eq!(mosaic.unwrap().board().shades(), last.0);
    }
}

#[test]
fn watching_changes_nothing() {
    let target = random_target(&mut fastrand::Rng::with_seed(1), 8, 6);
    for (objective, threads) in [(Objective::Eye, 1), (Objective::Eye, 3), (Objective::Cell, 2)] {
        let problem = problem(target.clone(), Game::Gomoku, 2, Some(0), objective);
        let solver = Solver::new().seed(7).threads(threads);
        let plain = solver.solve(&problem).unwrap();
        let mut news = 0;
        solver.solve_watching(&problem, |progress| news += i32::from(progress.improved)).unwrap();
        let steered = solver.clock(Clock::NONE).solve_steering(&problem, |progress| {
            news -= i32::from(progress.improved);
            ControlFlow::Continue(())
        });
        assert_eq!(steered.unwrap().board(), plain.board());
        assert_eq!(news, 0);
    }
}

#[test]
fn a_break_ends_a_long_search_with_the_best_board_so_far() {
    for &objective in Objective::ALL {
        for threads in [1, 3] {
            let problem = knights(40, objective);
            let solver = repeatable().threads(threads).time_limit(Duration::from_secs(3600));
            let mut error_at_break = None;
            let mosaic = solver.solve_steering(&problem, |progress| {
                assert_eq!(error_at_break, None, "called after a break");
                if progress.improved || progress.shades.is_empty() {
                    return ControlFlow::Continue(());
                }
                error_at_break = Some(progress.error);
                ControlFlow::Break(())
            });
            let mosaic = mosaic.unwrap();
            assert!(mosaic.error() <= error_at_break.unwrap());
            assert!(mosaic.effort().unwrap().time < Duration::from_secs(2));
            assert_eq!(mosaic.status(), Status::Feasible);
        }
    }
}

#[test]
fn a_search_can_be_stopped_before_it_has_a_legal_board() {
    // One pinned piece leaves the bare board with unequal counts.
    let problem = knights(300, Objective::Eye).with_pin(Point { row: 0, col: 0 }, 0).unwrap();
    let mut calls = 0;
    let stopped = repeatable().solve_steering(&problem, |progress| {
        calls += 1;
        assert!(!progress.improved && progress.shades.is_empty());
        assert_eq!((progress.error, progress.gap()), (f64::INFINITY, None));
        ControlFlow::Break(())
    });
    assert_eq!((stopped.err(), calls), (Some(SolveError::NotFound), 1));
}

#[test]
fn without_a_clock_a_time_limit_is_counted_and_repeats() {
    let limit = Duration::from_millis(100);
    for (problem, threads) in [
        (knights(24, Objective::Eye), 3),
        (knights(24, Objective::Cell), 1),
        (knights(12, Objective::Block), 2),
        (on_four_boards(knights(24, Objective::Eye)), 1),
    ] {
        let solver = repeatable().threads(threads).time_limit(limit);
        let mosaic = solver.solve(&problem).unwrap();
        assert_eq!(solver.solve(&problem).unwrap(), mosaic);
        assert!((limit..2 * limit).contains(&mosaic.effort().unwrap().time));
        assert!(mosaic.stones()[0] > 0);
    }
}

#[test]
fn a_time_limit_follows_the_clock_that_is_given() {
    static MINUTES: AtomicU64 = AtomicU64::new(500);
    let clock = Clock::from_fn(|| Duration::from_secs(60 * MINUTES.load(Relaxed)));
    let solver = Solver::new().threads(1).clock(clock).time_limit(Duration::from_secs(600));
    let mosaic = solver.solve_steering(&knights(20, Objective::Eye), |progress| {
        MINUTES.fetch_add(u64::from(!progress.improved), Relaxed);
        ControlFlow::Continue(())
    });
    let minutes = mosaic.unwrap().effort().unwrap().time.as_secs() / 60;
    assert!((10..=12).contains(&minutes), "{minutes}");
}

/// `sleep` stands for a HiGHS that has nothing to say.
#[cfg(all(feature = "highs", unix))]
#[test]
fn the_wait_for_highs_can_be_watched_and_stopped() {
    let solver =
        repeatable().method(boardlens_mosaic::Method::Highs).highs_command(["sleep", "60"]);
    let mut calls = 0;
    let mosaic = solver.solve_steering(&knights(6, Objective::Cell), |_| {
        calls += 1;
        if calls < 10 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    assert_eq!((mosaic.unwrap().setback(), calls), (None, 10));
}

#[test]
fn a_stop_among_the_first_sketches_is_known_to_leave_boards_blank() {
    use boardlens_mosaic::{Design, Game, Layout, Rules};
    let picture = boardlens_picture::Picture::decode(b"P2 2 2 1  0 1 1 0\n").unwrap();
    let rules = Rules::new(Game::Go, 2).unwrap().with_handicap(None);
    let design = Design::new(rules).layout(Layout::go_boards([12, 12]).unwrap());
    let problem = design.objective(Objective::Cell).problem(&picture).unwrap();
    let mut calls = 0;
    let solved = Solver::new().threads(1).solve_steering(&problem, |_| {
        calls += 1;
        if calls < 5 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    let mosaic = solved.unwrap();
    assert!(mosaic.stones().iter().sum::<usize>() > 0, "the first boards were sketched");
    assert!(mosaic.placed_nothing_in_time());
}
