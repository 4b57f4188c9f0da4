//! Solves each of several boards alone, and shares out the box of pieces among them.

use std::time::Duration;

use crate::{
    Problem, Progress, SolveError, check, conflict::least_counts, engine::Monitor, exchange, fill,
    record::Solved, trim::trimmed,
};

const MOST_REPORTS: usize = 9;

/// How thoroughly one board is searched.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Depth {
    Sketch,
    Full,
}

/// `search` solves one board, until the monitor's deadline.
pub(crate) fn solve(
    problem: &Problem,
    time_limit: Option<Duration>,
    monitor: &Monitor,
    watch: &mut dyn FnMut(Progress<'_>),
    mut search: impl FnMut(&Problem, Depth) -> Result<Solved, SolveError>,
) -> Result<Solved, SolveError> {
    let count = problem.layout.count();
    let mut whole =
        Solved { shades: problem.bare_board().shades, bound: Some(0.0), ..Solved::default() };
    let mut parts: Vec<Problem> =
        (0..count).map(|board| problem.part(board).into_owned()).collect();
    // Every board is sketched before any is worked on, whatever the time limit, so that none stays blank.
    let sketch = |part| search(part, Depth::Sketch).ok().map(|sketch| sketch.shades);
    let mut best: Vec<Option<Vec<u8>>> = parts.iter().map(sketch).collect();
    let lay = |whole: &mut [u8], board: usize, shades: &[u8]| {
        for (cell, &shade) in problem.layout.cells(problem.shape(), board).zip(shades) {
            whole[cell] = shade;
        }
    };
    for (board, sketch) in best.iter().enumerate() {
        lay(&mut whole.shades, board, sketch.as_deref().unwrap_or_default());
    }
    // First each board may use every piece. That is a relaxation, so its bounds add up to one for
    // the whole. If the pieces do not go round, they are shared out, and the boards solved again.
    for pass in 0..2 {
        let mut used = Vec::new();
        for (board, part) in parts.iter().enumerate() {
            let turns_left =
                count - board + if problem.is_limited() && pass == 0 { count } else { 0 };
            let now = monitor.elapsed();
            monitor.set_deadline(
                time_limit.map(|limit| now + limit.saturating_sub(now) / turns_left as u32),
            );
            let earlier = best[board].take().and_then(|shades| within_limits(part, shades));
            let solved = better(part, search(part, Depth::Full), earlier)?;
            lay(&mut whole.shades, board, &solved.shades);
            if pass == 0 {
                whole.bound = whole.bound.zip(solved.bound).map(|(sum, bound)| sum + bound);
            }
            whole.nodes += solved.nodes;
            whole.setback = whole.setback.or(solved.setback);
            used.push(part.rules.counts(solved.shades.iter().copied()));
            best[board] = Some(solved.shades);
            // A report goes over the whole mosaic, so there must not be one for each of many boards.
            if board.is_multiple_of(count.div_ceil(MOST_REPORTS))
                && check::is_legal(problem, &whole.shades)
            {
                let error = problem.error(&whole.shades);
                watch(Progress { shades: &whole.shades, error, bound: None, improved: true });
            }
        }
        let total = |shade: usize| used.iter().map(|counts| counts[shade]).sum::<usize>();
        // Half of any time limit was held back for a second pass, and is used either way.
        let has_time_left = problem.is_limited() && time_limit.is_some();
        if !has_time_left && problem.shared_limits().all(|(shade, limit)| total(shade) <= limit) {
            break;
        }
        if problem.filled {
            used = exchange::within_limits(problem, &used).ok_or(SolveError::NotFound)?;
        }
        share_out(problem, &mut parts, &used);
    }
    Ok(whole)
}

/// What a search found, unless it ended before it had caught up with an earlier board.
fn better(
    part: &Problem,
    found: Result<Solved, SolveError>,
    earlier: Option<Vec<u8>>,
) -> Result<Solved, SolveError> {
    match (found, earlier) {
        (Ok(found), Some(shades)) if part.error(&shades) < part.error(&found.shades) => {
            Ok(Solved { shades, ..found })
        }
        (Err(SolveError::NotFound), Some(shades)) => Ok(Solved { shades, ..Solved::default() }),
        (Err(failure @ SolveError::Highs(_)), Some(shades)) => {
            Ok(Solved { shades, setback: Some(failure), ..Solved::default() })
        }
        (found, _) => found,
    }
}

/// Gives each board the pieces that its pins call for, and the rest in proportion to what it used.
fn share_out(problem: &Problem, parts: &mut [Problem], used: &[Vec<usize>]) {
    let least: Vec<Vec<usize>> = parts.iter().map(least_counts).collect();
    for (shade, limit) in problem.shared_limits() {
        let wants: Vec<usize> =
            used.iter().zip(&least).map(|(used, least)| used[shade] - least[shade]).collect();
        let mut spare = limit - least.iter().map(|least| least[shade]).sum::<usize>();
        let mut wanted: usize = wants.iter().sum();
        for ((part, least), want) in parts.iter_mut().zip(&least).zip(wants) {
            let share = (spare as u128 * want as u128 / wanted.max(1) as u128) as usize;
            spare -= share;
            wanted -= want;
            part.limits[shade] = Some(least[shade] + share);
        }
    }
}

/// A legal board like this one, under limits that may have fallen since it was found.
fn within_limits(part: &Problem, shades: Vec<u8>) -> Option<Vec<u8>> {
    if part.filled {
        fill::completed(part, shades).filter(|shades| check::is_legal(part, shades))
    } else {
        Some(trimmed(part, shades))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Clock, Game, Layout, Objective, Point, Rules, Target};

    #[test]
    fn a_stop_after_the_sketches_keeps_as_many_pieces_as_there_are() {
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
            let mut sketches = [(); 2].map(|()| stripes[..8].repeat(4)).into_iter();
            let search = |_: &Problem, _| {
                let shades = sketches.next().ok_or(SolveError::NotFound)?;
                Ok(Solved { shades, ..Solved::default() })
            };
            let monitor = Monitor::new(Clock::NONE, &[], &|| {});
            let shades = solve(&problem, None, &monitor, &mut |_| {}, search).unwrap().shades;
            assert!(check::is_legal(&problem, &shades));
            assert_eq!(problem.rules.stones(shades.into_iter()), expected);
        }
    }
}
