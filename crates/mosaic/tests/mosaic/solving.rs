use std::{
    sync::{Arc, atomic::AtomicBool},
    time::Duration,
};

use boardlens_mosaic::{Board, Game, Model, Mosaic, Objective, Problem, Solver, Status, Target};

use crate::{oracle, problem, random_target};

/// Errors closer than this are equal.
const CLOSE: f64 = 1e-5;

/// The errors of three boards for one problem.
struct Errors {
    empty: f64,
    found: f64,
    optimum: f64,
}

/// Solves a problem, and holds every claim about the answer against brute force.
fn solve_and_verify(problem: &Problem) -> Errors {
    let mosaic = Solver::new().gap(0.0).threads(1).solve(problem).unwrap();
    let shades = mosaic.board().shades();
    let found = oracle::error(problem, shades);
    let optimum = oracle::optimum(problem);
    assert!(oracle::is_legal(problem, shades), "{problem:?}");
    assert!((mosaic.error() - found).abs() < 1e-9, "{problem:?}");
    assert!(mosaic.bound().unwrap_or(0.0) <= optimum + 1e-9, "{problem:?}");
    assert!(optimum <= found + 1e-9, "{problem:?}");
    let provable = match problem.objective() {
        Objective::Cell => true,
        Objective::Block => cfg!(feature = "highs") && problem.rules().players() <= 4,
        _ => false,
    };
    if provable && Model::terms(problem).is_ok() {
        assert_eq!(mosaic.status(), Status::Optimal, "{problem:?}");
    }
    if mosaic.status() == Status::Optimal {
        assert!(found - optimum < CLOSE, "{problem:?}");
    }
    let empty = oracle::error(problem, &vec![problem.palette().empty(); shades.len()]);
    Errors { empty, found, optimum }
}

/// A search with no proof may miss an optimum now and then. But it must find most of those that
/// need any pieces, and in all make nearly the whole gain that is possible over empty boards.
fn assert_nearly_all_optimal(cases: &[Errors], label: &str) {
    let telling: Vec<_> = cases.iter().filter(|case| case.optimum < case.empty - CLOSE).collect();
    let optimal = telling.iter().filter(|case| case.found < case.optimum + CLOSE).count();
    assert!(2 * optimal > telling.len(), "{label}: {optimal} of {} optimal", telling.len());
    let gained: f64 = cases.iter().map(|case| case.empty - case.found).sum();
    let possible: f64 = cases.iter().map(|case| case.empty - case.optimum).sum();
    assert!(gained > 0.95 * possible, "{label}: gained {gained} of {possible}");
}

#[test]
fn tiny_boards_agree_with_brute_force() {
    let mut rng = fastrand::Rng::with_seed(1);
    for &game in Game::ALL {
        for &objective in Objective::ALL {
            let shapes = [
                (1, 1, 2),
                (7, 1, 2),
                (1, 6, 3),
                (5, 2, 2),
                (2, 5, 1),
                (3, 3, 2),
                (3, 3, 1),
                (4, 2, 2),
                (3, 2, 3),
                (2, 3, 4),
                (1, 4, 12),
            ];
            let mut cases = Vec::new();
            for (cols, rows, players) in shapes {
                let handicap = rng.choice([Some(0), Some(0), Some(1), Some(3), None]).unwrap();
                let limits: Vec<_> =
                    (0..players).map(|_| (rng.f64() < 0.25).then(|| rng.usize(..3))).collect();
                let target = random_target(&mut rng, cols, rows);
                let problem = problem(target, game, players, handicap, objective);
                cases.push(solve_and_verify(&problem.with_limits(&limits).unwrap()));
            }
            assert_nearly_all_optimal(&cases, &format!("{game} under {objective}"));
        }
    }
}

#[cfg(feature = "highs")]
#[test]
fn boards_that_are_each_proven_make_a_proven_mosaic() {
    let target = random_target(&mut fastrand::Rng::with_seed(6), 20, 15);
    let layout = boardlens_mosaic::Layout::go_boards([4, 3]).unwrap();
    let problem =
        problem(target, Game::Gomoku, 2, Some(0), Objective::Cell).with_layout(layout).unwrap();
    let solver = Solver::new().method(boardlens_mosaic::Method::Highs).gap(0.0);
    let saved = solver.solve(&problem).unwrap().to_json();
    assert_eq!(Mosaic::from_json(&saved).unwrap().status(), Status::Optimal);
}

#[cfg(feature = "highs")]
#[test]
fn highs_alone_proves_the_same_optima() {
    let mut rng = fastrand::Rng::with_seed(5);
    for game in [Game::Gomoku, Game::Knights, Game::KnightsAltered] {
        for (players, handicap) in [(2, Some(0)), (3, Some(4)), (4, Some(0)), (2, None)] {
            let problem =
                problem(random_target(&mut rng, 7, 6), game, players, handicap, Objective::Cell);
            let [own, highs] = [boardlens_mosaic::Method::Auto, boardlens_mosaic::Method::Highs]
                .map(|method| Solver::new().method(method).gap(0.0).solve(&problem).unwrap());
            assert_eq!([own.status(), highs.status()], [Status::Optimal; 2]);
            assert!((own.error() - highs.error()).abs() < 1e-5, "{problem:?}");
        }
    }
}

#[test]
fn boards_too_large_for_the_tree_still_get_tight_bounds() {
    let greys: Vec<Vec<f64>> = (0..101)
        .map(|row| (0..100).map(|col| (f64::from(row + col) / 200.0).powi(2)).collect())
        .collect();
    for players in [2, 6, 12] {
        let problem = problem(
            Target::from_rows(&greys).unwrap(),
            Game::Gomoku,
            players,
            Some(0),
            Objective::Cell,
        );
        assert!(
            Solver::new()
                .gap(2.0)
                .time_limit(Duration::from_secs(60))
                .solve(&problem)
                .unwrap()
                .gap()
                .unwrap()
                <= 2.0,
            "{players} players"
        );
    }
}

#[test]
fn rounding_in_a_long_sum_cannot_lift_a_bound() {
    // The optimum is zero, and the empty board's error is a million inexact terms.
    let problem = problem(
        Target::from_rows(&[vec![1.0 / 3.0; 1_000_000]]).unwrap(),
        Game::Knights,
        6,
        None,
        Objective::Cell,
    );
    let mut bounds = Vec::new();
    Solver::new()
        .threads(1)
        .solve_watching(&problem, |progress| bounds.extend(progress.bound))
        .unwrap();
    assert!(!bounds.is_empty() && bounds.iter().all(|&bound| bound < 1e-9), "{bounds:?}");
}

#[test]
fn the_same_seed_gives_the_same_board_and_progress_only_improves() {
    let problem = problem(
        random_target(&mut fastrand::Rng::with_seed(6), 14, 12),
        Game::Gomoku,
        2,
        Some(0),
        Objective::Block,
    );
    let solve = |seed| {
        let mut steps = Vec::new();
        let solver = Solver::new().seed(seed).threads(3).gap(12.0);
        let mosaic = solver
            .solve_watching(&problem, |progress| steps.push((progress.error, progress.bound)))
            .unwrap();
        assert!(
            steps.len() > 3
                && steps.windows(2).all(|pair| pair[1].0 <= pair[0].0 && pair[1].1 >= pair[0].1)
        );
        (mosaic.board().clone(), steps)
    };
    assert_eq!(solve(1), solve(1));
    assert_ne!(solve(1), solve(2));
}

#[test]
fn boards_with_diagonals_agree_with_brute_force() {
    let mut rng = fastrand::Rng::with_seed(2);
    for &game in Game::ALL {
        for cols in [5, 6] {
            let greys: Vec<Vec<f64>> =
                (0..5).map(|_| (0..cols).map(|_| rng.f64() * 0.2).collect()).collect();
            let target = Target::from_rows(&greys).unwrap();
            let errors = solve_and_verify(&problem(target, game, 2, None, Objective::Cell));
            assert!(errors.found < errors.optimum + CLOSE, "{game} on {cols} columns");
        }
    }
}

#[test]
fn the_checker_agrees_with_the_oracle() {
    let mut rng = fastrand::Rng::with_seed(3);
    for &game in Game::ALL {
        let mut verdicts = [0; 2];
        for _ in 0..2000 {
            let (cols, rows, density) = (rng.usize(1..8), rng.usize(1..8), rng.f64());
            let problem = problem(
                random_target(&mut rng, cols, rows),
                game,
                2,
                rng.choice([None, Some(9)]).unwrap(),
                Objective::Cell,
            );
            let mut shade = || if rng.f64() > density { 1 } else { 2 * u8::from(rng.f64() < 0.2) };
            let board = Board::from_rows(
                &(0..rows).map(|_| (0..cols).map(|_| shade()).collect()).collect::<Vec<_>>(),
            )
            .unwrap();
            let legal = oracle::is_legal(&problem, board.shades());
            assert_eq!(Mosaic::new(problem, board).is_ok(), legal);
            verdicts[usize::from(legal)] += 1;
        }
        assert!(verdicts.iter().all(|&count| count > 100), "{game}: {verdicts:?}");
    }
}

#[test]
fn a_stopped_solve_gives_a_legal_board_and_claims_no_proof() {
    let problem = problem(
        random_target(&mut fastrand::Rng::with_seed(4), 30, 30),
        Game::Knights,
        6,
        Some(0),
        Objective::Cell,
    );
    for solver in [
        Solver::new().time_limit(Duration::ZERO),
        Solver::new().stop_flag(Arc::new(AtomicBool::new(true))),
    ] {
        let mosaic = solver.solve(&problem).unwrap();
        assert!(oracle::is_legal(&problem, mosaic.board().shades()));
        assert_eq!(mosaic.status(), Status::Feasible);
    }
}
