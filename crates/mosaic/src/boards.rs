//! A mosaic on several boards. They share nothing but the box of pieces, so each is solved alone.

use std::time::Instant;

use crate::{Problem, Progress, SolveError, check, conflict::least_counts};

/// What one board's search found.
pub(crate) struct Solved {
    pub shades: Vec<u8>,
    pub bound: Option<f64>,
    pub nodes: u64,
}

/// `solve` searches one board, until a deadline.
pub(crate) fn solve(
    problem: &Problem,
    deadline: Option<Instant>,
    watch: &mut dyn FnMut(Progress<'_>),
    mut solve: impl FnMut(&Problem, Option<Instant>) -> Result<Solved, SolveError>,
) -> Result<Solved, SolveError> {
    let (count, limited) = (problem.layout.count(), problem.limits.iter().any(Option::is_some));
    let mut whole = Solved { shades: problem.bare_board().shades, bound: Some(0.0), nodes: 0 };
    let mut parts: Vec<Problem> =
        (0..count).map(|board| problem.part(board).into_owned()).collect();
    // First each board may use every piece. That is a relaxation, so its bounds add up to one for
    // the whole. If the pieces do not go round, they are shared out, and the boards solved again.
    for pass in 0..2 {
        let mut used = Vec::new();
        for (board, part) in parts.iter().enumerate() {
            let turns_left = count - board + if limited && pass == 0 { count } else { 0 };
            let now = Instant::now();
            let until = deadline
                .map(|deadline| now + deadline.saturating_duration_since(now) / turns_left as u32);
            let solved = solve(part, until)?;
            problem
                .layout
                .cells(problem.shape(), board)
                .zip(&solved.shades)
                .for_each(|(cell, &shade)| whole.shades[cell] = shade);
            if pass == 0 {
                whole.bound = whole.bound.zip(solved.bound).map(|(sum, bound)| sum + bound);
            }
            whole.nodes += solved.nodes;
            used.push(part.rules.counts(solved.shades.iter().copied()));
            if check::is_legal(problem, &whole.shades) {
                watch(Progress {
                    shades: &whole.shades,
                    error: problem.error(&whole.shades),
                    bound: None,
                });
            }
        }
        let total = |shade: usize| used.iter().map(|counts| counts[shade]).sum::<usize>();
        if problem.limited().all(|(shade, limit)| total(shade) <= limit) {
            break;
        }
        share_out(problem, &mut parts, &used);
    }
    Ok(whole)
}

/// Gives each board the pieces that its pins call for, and the rest in proportion to what it used.
fn share_out(problem: &Problem, parts: &mut [Problem], used: &[Vec<usize>]) {
    let least: Vec<Vec<usize>> = parts.iter().map(least_counts).collect();
    for (shade, limit) in problem.limited() {
        let wants: Vec<usize> =
            used.iter().zip(&least).map(|(used, least)| used[shade] - least[shade]).collect();
        let (mut spare, mut wanted) = (
            limit - least.iter().map(|least| least[shade]).sum::<usize>(),
            wants.iter().sum::<usize>(),
        );
        for ((part, least), want) in parts.iter_mut().zip(&least).zip(wants) {
            let share = (spare as u128 * want as u128 / wanted.max(1) as u128) as usize;
            (spare, wanted) = (spare - share, wanted - want);
            part.limits[shade] = Some(least[shade] + share);
        }
    }
}
