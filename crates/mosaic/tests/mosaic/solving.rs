use std::{
    sync::{Arc, atomic::AtomicBool},
    time::Duration,
};

use boardlens_mosaic::{Board, Game, Mosaic, Objective, Problem, Solver, Status, Target};

use crate::{oracle, problem, random_target};

fn assert_matches_brute_force(problem: &Problem) {
    let (mosaic, optimum) =
        (Solver::new().gap(0.0).threads(1).solve(problem).unwrap(), oracle::optimum(problem));
    let shades = mosaic.board().shades();
    assert!(oracle::is_legal(problem, shades), "{problem:?}");
    assert!((mosaic.error() - oracle::error(problem, shades)).abs() < 1e-9, "{problem:?}");
    assert!(
        mosaic.bound().unwrap() <= optimum + 1e-9 && optimum <= mosaic.error() + 1e-9,
        "{problem:?}"
    );
    if cfg!(feature = "highs") {
        assert_eq!(mosaic.status(), Status::Optimal, "{problem:?}");
    }
    if mosaic.status() == Status::Optimal {
        assert!(mosaic.error() - optimum < 1e-5, "{problem:?}");
    }
}

#[test]
fn tiny_boards_agree_with_brute_force() {
    let mut rng = fastrand::Rng::with_seed(1);
    let shapes = [
        (1, 1, 2),
        (7, 1, 2),
        (1, 8, 4),
        (6, 2, 2),
        (2, 6, 2),
        (4, 3, 2),
        (3, 3, 4),
        (2, 3, 6),
        (3, 2, 12),
    ];
    for &game in Game::ALL {
        for &objective in Objective::ALL {
            for (cols, rows, players) in shapes {
                for handicap in [Some(0), Some(1), Some(3), None] {
                    let target = random_target(&mut rng, cols, rows);
                    assert_matches_brute_force(&problem(
                        target, game, players, handicap, objective,
                    ));
                }
            }
        }
    }
}

#[test]
fn boards_with_diagonals_agree_with_brute_force() {
    let mut rng = fastrand::Rng::with_seed(2);
    for &game in Game::ALL {
        for cols in [5, 6] {
            let greys: Vec<Vec<f64>> =
                (0..5).map(|_| (0..cols).map(|_| rng.f64() * 0.2).collect()).collect();
            assert_matches_brute_force(&problem(
                Target::from_rows(&greys).unwrap(),
                game,
                2,
                None,
                Objective::Cell,
            ));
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
