//! The rules and the objectives, written again as plainly as possible.

use boardlens_mosaic::{Game, Objective, Problem};

/// Whether the last of `shades` breaks the game's rule with any earlier cell.
fn last_breaks_rule(problem: &Problem, shades: &[u8]) -> bool {
    let (cols, empty) = (problem.target().cols() as i32, problem.palette().empty());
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
            Game::Go | Game::Free => false,
            other => panic!("the oracle does not know {other}"),
        }
}

/// Whether every stone can be reached from an empty point, through stones of its own colour.
fn breathes(problem: &Problem, shades: &[u8]) -> bool {
    let (cols, empty) = (problem.target().cols(), problem.palette().empty());
    let beside =
        |a: usize, b: usize| (a / cols).abs_diff(b / cols) + (a % cols).abs_diff(b % cols) == 1;
    let mut reached: Vec<bool> = shades.iter().map(|&shade| shade == empty).collect();
    let spreads = |reached: &[bool], to: usize| {
        (0..shades.len()).any(|from| {
            reached[from] && beside(from, to) && [empty, shades[to]].contains(&shades[from])
        })
    };
    while let Some(cell) = (0..shades.len()).find(|&cell| !reached[cell] && spreads(&reached, cell))
    {
        reached[cell] = true;
    }
    reached.iter().all(|&reached| reached)
}

/// The rules that only a whole board can be held to.
fn keeps_whole_board_rules(problem: &Problem, shades: &[u8]) -> bool {
    let count = |shade| shades.iter().filter(|&&held| held == shade).count();
    let counts: Vec<usize> = problem.palette().player_shades().map(count).collect();
    (problem.rules().game() != Game::Go || breathes(problem, shades))
        && counts
            .iter()
            .zip(problem.limits())
            .all(|(&count, limit)| limit.is_none_or(|limit| count <= limit))
        && problem.rules().handicap().is_none_or(|limit| {
            counts.iter().all(|a| counts.iter().all(|b| a.abs_diff(*b) <= limit))
        })
}

pub fn is_legal(problem: &Problem, shades: &[u8]) -> bool {
    keeps_whole_board_rules(problem, shades)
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
        // A part of the error that each cell is sure to add.
        Objective::Eye => 0.06 * excess(last).powi(2),
        Objective::Block if last < cols || last % cols == 0 => 0.0,
        Objective::Block => {
            (excess(last) + excess(last - 1) + excess(last - cols) + excess(last - cols - 1))
                .powi(2)
        }
        other => panic!("the oracle does not know {other}"),
    }
}

pub fn error(problem: &Problem, shades: &[u8]) -> f64 {
    if problem.objective() == Objective::Eye {
        return eye_error(problem, shades);
    }
    (1..=shades.len()).map(|end| last_error(problem, &shades[..end])).sum()
}

/// The eye's error at σ = 1: a 7×7 Gaussian over a mirrored board, and 6% of the plain error.
fn eye_error(problem: &Problem, shades: &[u8]) -> f64 {
    let (cols, rows) = (problem.target().cols() as i32, problem.target().rows() as i32);
    let mirror = |mut index: i32, length: i32| {
        while !(0..length).contains(&index) {
            index = if index < 0 { -1 - index } else { 2 * length - 1 - index };
        }
        index
    };
    let excess = |row: i32, col: i32| {
        let cell = (mirror(row, rows) * cols + mirror(col, cols)) as usize;
        f64::from(shades[cell]) / problem.rules().players() as f64 - problem.target().greys()[cell]
    };
    let taps: Vec<_> = (0..49)
        .map(|tap| (tap / 7 - 3, tap % 7 - 3))
        .map(|(y, x)| (y, x, f64::exp(f64::from(x * x + y * y) / -2.0)))
        .collect();
    let total: f64 = taps.iter().map(|tap| tap.2).sum();
    let at = |row: i32, col: i32| {
        let blurred: f64 =
            taps.iter().map(|(y, x, weight)| weight / total * excess(row + y, col + x)).sum();
        blurred.powi(2) + 0.06 * excess(row, col).powi(2)
    };
    (0..rows * cols).map(|cell| at(cell / cols, cell % cols)).sum()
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
            if keeps_whole_board_rules(problem, shades) {
                *best = best.min(error(problem, shades));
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
