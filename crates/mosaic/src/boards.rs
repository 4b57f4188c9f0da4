//! A mosaic on several boards. They share nothing but the box of pieces, so each is solved alone.

use std::time::Instant;

use crate::{Problem, Progress, SolveError, check, conflict::least_counts, record::Solved};

/// `solve` searches one board, until a deadline.
pub(crate) fn solve(
    problem: &Problem,
    deadline: Option<Instant>,
    watch: &mut dyn FnMut(Progress<'_>),
    mut solve: impl FnMut(&Problem, Option<Instant>) -> Result<Solved, SolveError>,
) -> Result<Solved, SolveError> {
    let (count, limited) = (problem.layout.count(), problem.is_limited());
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
            let cells = problem.layout.cells(problem.shape(), board);
            let mut solved = solve(part, until);
            if pass > 0 {
                // A search that is stopped now finds little, and the first one's work is not lost.
                let shades = trimmed(part, cells.clone().map(|cell| whole.shades[cell]).collect());
                let found = solved.as_ref().ok();
                if found.is_none_or(|found| part.error(&shades) < part.error(&found.shades)) {
                    solved = Ok(Solved {
                        shades,
                        bound: None,
                        nodes: found.map_or(0, |found| found.nodes),
                    });
                }
            }
            let solved = solved?;
            cells.zip(&solved.shades).for_each(|(cell, &shade)| whole.shades[cell] = shade);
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

/// Takes free pieces evenly off a legal board until it keeps its limits, and so its handicap too.
/// Taking a piece away breaks no game's rule.
fn trimmed(part: &Problem, mut shades: Vec<u8>) -> Vec<u8> {
    let counts = part.rules.counts(shades.iter().copied());
    let within_limit = |shade: u8| {
        counts[usize::from(shade)].min(part.limits[usize::from(shade)].unwrap_or(usize::MAX))
    };
    let fewest = part.rules.player_shades().map(within_limit).min().unwrap_or(0);
    let most = fewest.saturating_add(part.rules.handicap().unwrap_or(usize::MAX));
    for shade in part.rules.player_shades() {
        let free: Vec<usize> = (0..shades.len())
            .filter(|&cell| shades[cell] == shade && part.pin(cell).is_none())
            .collect();
        let excess = counts[usize::from(shade)] - within_limit(shade).min(most);
        (0..excess)
            .for_each(|taken| shades[free[taken * free.len() / excess]] = part.rules.empty());
    }
    shades
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Game, Layout, Objective, Point, Rules, Target};

    #[test]
    fn a_stop_before_the_second_pass_keeps_as_many_pieces_as_there_are() {
        // Four rows are too few for five in a row, so the best board copies these stripes.
        let stripes: Vec<u8> = (0..16).map(|col| [0, 2, 1, 0, 2, 1, 0, 2][col % 8]).collect();
        let greys = vec![stripes.iter().map(|&shade| f64::from(shade) / 2.0).collect(); 4];
        for (handicap, expected) in [(None, [6, 20]), (Some(0), [6, 6]), (Some(2), [6, 10])] {
            let rules = Rules::new(Game::Gomoku, 2).unwrap().with_handicap(handicap);
            let problem = Problem::new(Target::from_rows(&greys).unwrap(), rules, Objective::Cell)
                .with_layout(Layout::go_boards([2, 1]).unwrap())
                .and_then(|problem| problem.with_limits(&[Some(6), Some(20)]))
                .and_then(|problem| problem.with_pin(Point { row: 0, col: 0 }, 0))
                .and_then(|problem| problem.with_pin(Point { row: 0, col: 8 }, 0))
                .unwrap();
            let mut first_pass = [(); 2].map(|()| stripes[..8].repeat(4)).into_iter();
            let search = |_: &Problem, _| {
                let shades = first_pass.next().ok_or(SolveError::NotFound)?;
                Ok(Solved { shades, bound: None, nodes: 0 })
            };
            let shades = solve(&problem, None, &mut |_| {}, search).unwrap().shades;
            assert!(check::is_legal(&problem, &shades));
            assert_eq!(problem.rules.stones(shades.into_iter()), expected);
        }
    }
}
