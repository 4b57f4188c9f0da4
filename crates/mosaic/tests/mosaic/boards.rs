//! Mosaics on several boards.

use std::collections::HashMap;

use boardlens_mosaic::{Board, Game, Layout, Mosaic, Objective, Problem, Solver, Target};
use serde_json::Value;

use crate::{oracle, problem, random_target};

/// One board's problem, without any limit.
fn part(whole: &Problem, board: usize) -> Problem {
    let [cols, rows] = whole.layout().extent(board, whole.board_lines());
    let all: Vec<&[f64]> = whole.target().greys().chunks(whole.target().cols()).collect();
    let greys: Vec<Vec<f64>> = all[rows].iter().map(|row| row[cols.clone()].to_vec()).collect();
    Problem::new(Target::from_rows(&greys).unwrap(), *whole.rules(), whole.objective())
}

/// The least error of each list of counts that a board can have, from every way to fill it.
fn errors_by_counts(board: &Problem) -> HashMap<Vec<usize>, f64> {
    let (shades, cells) = (board.rules().players() + 1, board.target().greys().len() as u32);
    let mut least = HashMap::new();
    for number in 0..shades.pow(cells) {
        let filling: Vec<u8> =
            (0..cells).map(|cell| (number / shades.pow(cell) % shades) as u8).collect();
        if oracle::is_legal(board, &filling) {
            let count = |shade| filling.iter().filter(|&&held| held == shade).count();
            let counts = board.palette().player_shades().map(count).collect();
            let best = least.entry(counts).or_insert(f64::INFINITY);
            *best = oracle::error(board, &filling).min(*best);
        }
    }
    least
}

/// The optimum under shared limits, by dynamic programming over the pieces used so far.
fn optimum(whole: &Problem) -> f64 {
    let mut least = HashMap::from([(vec![0; whole.rules().players()], 0.0)]);
    for board in 0..whole.layout().count() {
        let mut next: HashMap<Vec<usize>, f64> = HashMap::new();
        for (counts, error) in errors_by_counts(&part(whole, board)) {
            for (before, so_far) in &least {
                let used: Vec<usize> = before.iter().zip(&counts).map(|(a, b)| a + b).collect();
                if used
                    .iter()
                    .zip(whole.limits())
                    .all(|(&used, limit)| limit.is_none_or(|most| used <= most))
                {
                    let best = next.entry(used).or_insert(f64::INFINITY);
                    *best = best.min(so_far + error);
                }
            }
        }
        least = next;
    }
    least.into_values().fold(f64::INFINITY, f64::min)
}

#[test]
fn shared_limits_are_spent_within_one_percent_of_the_optimum() {
    let mut rng = fastrand::Rng::with_seed(1);
    for round in 0..24 {
        let (cols, rows, players) =
            rng.choice([(3, 2, 1), (4, 3, 1), (3, 2, 2), (5, 2, 2), (3, 3, 2), (3, 2, 3)]).unwrap();
        let boards @ [across, down] = rng.choice([[2, 1], [2, 2], [3, 2]]).unwrap();
        let game =
            rng.choice([Game::Gomoku, Game::Knights, Game::KnightsAltered, Game::Go]).unwrap();
        let objective = [Objective::Cell, Objective::Block][round % 2];
        let handicap = rng.choice([Some(0), Some(1), Some(5), None]).unwrap();
        let most = cols * rows * across * down / (players + 1);
        let limits: Vec<_> =
            (0..players).map(|_| (rng.f64() < 0.8).then(|| rng.usize(1..=most))).collect();
        let target = random_target(&mut rng, cols * across, rows * down);
        let whole = problem(target, game, players, handicap, objective)
            .with_layout(Layout::go_boards(boards).unwrap());
        let whole = whole.and_then(|whole| whole.with_limits(&limits)).unwrap();
        let (found, optimum) = (Solver::new().threads(1).solve(&whole).unwrap(), optimum(&whole));
        assert!(
            found.bound().unwrap() <= optimum + 1e-9 && optimum <= found.error() + 1e-9,
            "{whole:?}"
        );
        assert!(
            found.error() <= 1.01 * optimum + 1e-9,
            "{} for {optimum} in round {round}",
            found.error()
        );
    }
}

fn on_four_boards() -> Problem {
    let target = random_target(&mut fastrand::Rng::with_seed(2), 12, 10);
    let problem = problem(target, Game::Knights, 2, Some(0), Objective::Eye);
    problem.with_layout(Layout::go_boards([2, 2]).unwrap()).unwrap()
}

#[test]
fn the_eye_looks_across_seams_while_each_board_keeps_the_rules_alone() {
    let whole = on_four_boards();
    let mosaic = Solver::new().threads(1).solve(&whole).unwrap();
    let shades = mosaic.board().shades();
    assert!((mosaic.error() - oracle::error(&whole, shades)).abs() < 1e-9);
    assert!(!oracle::is_legal(&whole, shades), "rivals may touch across a seam");
    assert_eq!(Mosaic::from_json(&mosaic.to_json()).unwrap().problem(), &whole);
}

#[test]
fn a_mosaic_that_was_saved_with_its_boards_judged_apart_keeps_its_error() {
    let whole = on_four_boards();
    let bare =
        Mosaic::new(whole.clone(), Board::from_rows(&vec![vec![1; 12]; 10]).unwrap()).unwrap();
    let apart: f64 = (0..4).map(|board| oracle::error(&part(&whole, board), &[1; 30])).sum();
    assert!((apart - bare.error()).abs() > 1e-3);
    let mut saved: Value = serde_json::from_str(&bare.to_json()).unwrap();
    saved.as_object_mut().unwrap().remove("seamless").unwrap();
    saved["error"] = apart.into();
    let reopened =
        Mosaic::from_json(&Mosaic::from_json(&saved.to_string()).unwrap().to_json()).unwrap();
    assert!((reopened.error() - apart).abs() < 1e-9);
}

#[test]
fn many_filled_boards_each_get_the_time_to_find_a_legal_filling() {
    let target = random_target(&mut fastrand::Rng::with_seed(3), 12 * 8, 12 * 6);
    let whole = problem(target, Game::Gomoku, 2, Some(0), Objective::Eye).with_fill(true);
    let whole = whole.with_layout(Layout::go_boards([8, 6]).unwrap()).unwrap();
    let mut reports = 0;
    let mosaic = Solver::new().threads(1).solve_watching(&whole, |_| reports += 1).unwrap();
    assert_eq!(mosaic.stones(), [48 * 72; 2]);
    assert!(reports > 0);
}

#[test]
fn where_only_a_shared_limit_binds_the_bound_meets_the_error() {
    let target = random_target(&mut fastrand::Rng::with_seed(4), 24, 16);
    let alone =
        problem(target, Game::Free, 2, None, Objective::Cell).with_limits(&[Some(20); 2]).unwrap();
    let shared = alone.clone().with_layout(Layout::go_boards([3, 2]).unwrap()).unwrap();
    let [alone, shared] = [alone, shared].map(|one| Solver::new().threads(1).solve(&one).unwrap());
    assert_eq!(alone.gap(), Some(0.0));
    assert!((shared.bound().unwrap() - alone.error()).abs() < 1e-5 && shared.gap().unwrap() < 0.1);
}
