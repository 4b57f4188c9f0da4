//! The rules and the objectives, written again as plainly as possible.

use boardlens_mosaic::{Game, Objective, Problem};

/// Whether the last of `shades` breaks the game's rule with any earlier cell.
fn last_breaks_rule(problem: &Problem, shades: &[u8]) -> bool {
    let (cols, empty) = (problem.target().cols() as i32, problem.rules().empty());
    let (last, own) = (shades.len() as i32 - 1, shades[shades.len() - 1]);
    let back = |up: i32, left: i32| {
        let (row, col) = (last / cols - up, last % cols - left);
        if row >= 0 && (0..cols).contains(&col) {
            shades[(row * cols + col) as usize]
        } else {
            empty
        }
    };
    let mut attacked =
        [(1, 2), (1, -2), (2, 1), (2, -1)].into_iter().map(|(up, left)| back(up, left));
    own != empty
        && match problem.rules().game() {
            Game::Gomoku => [(0, 1), (1, 0), (1, 1), (1, -1)]
                .iter()
                .any(|(up, left)| (1..5).all(|n| back(up * n, left * n) == own)),
            Game::Knights => attacked.any(|other| other != own && other != empty),
            Game::KnightsAltered => attacked.any(|other| other == own),
            other => panic!("the oracle does not know {other}"),
        }
}

fn is_balanced(problem: &Problem, shades: &[u8]) -> bool {
    let count = |shade| shades.iter().filter(|&&held| held == shade).count();
    let counts: Vec<usize> = problem.rules().player_shades().map(count).collect();
    problem
        .rules()
        .handicap()
        .is_none_or(|limit| counts.iter().all(|a| counts.iter().all(|b| a.abs_diff(*b) <= limit)))
}

pub fn is_legal(problem: &Problem, shades: &[u8]) -> bool {
    is_balanced(problem, shades)
        && (1..=shades.len()).all(|end| !last_breaks_rule(problem, &shades[..end]))
}

/// The error of the cell, or of the block, that ends at the last of `shades`.
fn last_error(problem: &Problem, shades: &[u8]) -> f64 {
    let (cols, last) = (problem.target().cols(), shades.len() - 1);
    let excess = |cell: usize| {
        f64::from(shades[cell]) / problem.rules().players() as f64 - problem.target().greys()[cell]
    };
    match problem.objective() {
        Objective::Cell => excess(last).powi(2),
        Objective::Block if last < cols || last % cols == 0 => 0.0,
        Objective::Block => {
            (excess(last) + excess(last - 1) + excess(last - cols) + excess(last - cols - 1))
                .powi(2)
        }
        other => panic!("the oracle does not know {other}"),
    }
}

pub fn error(problem: &Problem, shades: &[u8]) -> f64 {
    (1..=shades.len()).map(|end| last_error(problem, &shades[..end])).sum()
}

/// The least error of any legal board, by trying all that could still beat the best so far.
pub fn optimum(problem: &Problem) -> f64 {
    fn extend(
        problem: &Problem,
        floors: &[f64],
        shades: &mut Vec<u8>,
        so_far: f64,
        best: &mut f64,
    ) {
        if shades.len() == floors.len() {
            if is_balanced(problem, shades) {
                *best = so_far;
            }
            return;
        }
        for shade in 0..=problem.rules().players() as u8 {
            shades.push(shade);
            let error = so_far + last_error(problem, shades);
            if error + floors[shades.len()..].iter().sum::<f64>() < *best
                && !last_breaks_rule(problem, shades)
            {
                extend(problem, floors, shades, error, best);
            }
            shades.pop();
        }
    }
    let players = problem.rules().players() as f64;
    let floor = |grey: &f64| match problem.objective() {
        Objective::Cell => ((grey * players).round() / players - grey).powi(2),
        _ => 0.0,
    };
    let (floors, mut best): (Vec<f64>, _) =
        (problem.target().greys().iter().map(floor).collect(), f64::INFINITY);
    extend(problem, &floors, &mut Vec::new(), 0.0, &mut best);
    best
}
