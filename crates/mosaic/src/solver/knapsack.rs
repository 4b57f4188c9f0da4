//! The proven best way to share a box of pieces among tiny boards.
//!
//! Every filling of each board is tried, which gives its best one for each list of counts. Choosing one
//! list for each board is a multiple-choice knapsack problem, which dynamic programming solves.

use std::collections::BTreeMap;

use crate::{
    Problem, check,
    engine::{Monitor, STEP_WORK, Work},
    proof::tolerance,
    record::Solved,
};

/// These are for all boards together.
const MOST_BOARDS: usize = 36;
const MOST_FILLINGS: usize = 150_000;
const MOST_STEPS: usize = 1_000_000;
/// The work of one filling, for each of its cells.
const FILLING_WORK: Work = 300;

/// For each list of counts of the limited shades, the least error and the shades that give it, board by board.
type Choices = BTreeMap<Vec<usize>, (f64, Vec<u8>)>;

/// `None` if the boards are too large for this, or the search was stopped.
pub(super) fn solve(problem: &Problem, monitor: &Monitor) -> Option<Solved> {
    let (boards, cells) =
        (problem.layout.count(), problem.layout.board_shape(problem.shape()).cells());
    let fillings = problem.rules.shades().checked_pow(cells.try_into().ok()?)?;
    if boards > MOST_BOARDS || fillings > MOST_FILLINGS / boards {
        return None;
    }
    let limits: Vec<usize> = problem.shared_limits().map(|(_, limit)| limit).collect();
    let mut so_far = Choices::from([(vec![0; limits.len()], (0.0, Vec::new()))]);
    let mut steps = 0;
    for board in 0..boards {
        let own = choices(&problem.part(board), fillings, monitor)?;
        steps += so_far.len() * own.len();
        if steps > MOST_STEPS {
            return None;
        }
        let mut next = Choices::new();
        for (before, (error_before, earlier)) in &so_far {
            for (counts, (error, shades)) in &own {
                monitor.spend(5 * STEP_WORK)?;
                let used: Vec<usize> = before.iter().zip(counts).map(|(a, b)| a + b).collect();
                if used.iter().zip(&limits).all(|(used, limit)| used <= limit) {
                    keep(&mut next, used, error_before + error, || [&earlier[..], shades].concat());
                }
            }
        }
        so_far = next;
    }
    let (error, by_board) = so_far.into_values().min_by(|a, b| a.0.total_cmp(&b.0))?;
    let mut shades = by_board.clone();
    let cells = (0..boards).flat_map(|board| problem.layout.cells(problem.shape(), board));
    cells.zip(by_board).for_each(|(cell, shade)| shades[cell] = shade);
    // That is far more than rounding can have cost.
    Some(Solved {
        shades,
        bound: Some((error - tolerance(error) / 10.0).max(0.0)),
        ..Solved::default()
    })
}

fn choices(board: &Problem, fillings: usize, monitor: &Monitor) -> Option<Choices> {
    let (base, cells) = (board.rules.shades(), board.shape().cells());
    let mut choices = Choices::new();
    for number in 0..fillings {
        monitor.spend(FILLING_WORK * cells as Work)?;
        let shades: Vec<u8> =
            (0..cells as u32).map(|cell| (number / base.pow(cell) % base) as u8).collect();
        if check::is_legal(board, &shades) {
            let counts = board.rules.counts(shades.iter().copied());
            let limited = board.shared_limits().map(|(shade, _)| counts[shade]).collect();
            keep(&mut choices, limited, board.error(&shades), || shades);
        }
    }
    Some(choices)
}

fn keep(choices: &mut Choices, counts: Vec<usize>, error: f64, shades: impl FnOnce() -> Vec<u8>) {
    if choices.get(&counts).is_none_or(|(least, _)| error < *least) {
        choices.insert(counts, (error, shades()));
    }
}
