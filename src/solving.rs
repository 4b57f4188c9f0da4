//! Solving a mosaic in the terminal: a progress line, and a word where the answer falls short.

use std::time::Duration;

use anyhow::Result;
use boardlens_mosaic::{Mosaic, Objective, Problem, SolveError};
use indicatif::{ProgressBar, ProgressStyle};

use crate::{
    exit::tell,
    interrupt::Interrupt,
    options::search::{Goal, Search},
};

/// Solves, showing progress if standard error is a terminal. `None`, once the reason has
/// been told, if no mosaic is possible.
pub fn solve(problem: &Problem, search: &Search, interrupt: &Interrupt) -> Result<Option<Mosaic>> {
    let solver = search.solver().stop_flag(interrupt.flag());
    let line = ProgressBar::new_spinner()
        .with_style(ProgressStyle::with_template("{spinner} {elapsed} {wide_msg}")?);
    if !line.is_hidden() {
        line.enable_steady_tick(Duration::from_millis(100));
    }
    let mosaic = solver.solve_watching(problem, |progress| {
        let proof = progress
            .bound
            .zip(progress.gap())
            .map(|(bound, gap)| format!(", bound {bound:.4}, gap {gap:.3}%"));
        line.set_message(format!(
            "error {:.4}{} (Ctrl-C keeps this board)",
            progress.error,
            proof.unwrap_or_default()
        ));
    });
    line.finish_and_clear();
    let mosaic = match mosaic {
        Err(no @ (SolveError::Conflict(_) | SolveError::NotFound)) => {
            tell(no);
            return Ok(None);
        }
        other => other?,
    };
    explain(&mosaic, &search.goal, interrupt);
    Ok(Some(mosaic))
}

/// Says so where the answer falls short of what was asked.
fn explain(mosaic: &Mosaic, goal: &Goal, interrupt: &Interrupt) {
    let took = mosaic.effort().unwrap_or_default().time;
    let stopped = interrupt.happened() || goal.time_limit.is_some_and(|limit| took >= limit);
    if mosaic.stones().iter().all(|&count| count == 0) {
        let problem = mosaic.problem();
        tell(if problem.limits().contains(&Some(0)) && problem.rules().handicap() == Some(0) {
            "warning: the board is empty, since one colour has a limit of 0 and counts must be equal; try --handicap none"
        } else if stopped && mosaic.gap() != Some(0.0) {
            "warning: the search was stopped before it had placed any piece; allow more time"
        } else {
            "warning: no piece brings the board closer to this picture; try --handicap none, or another --tone or --objective"
        });
    }
    if let Some(setback) = mosaic.setback() {
        return tell(format_args!(
            "warning: {setback}; this is the best that was found without it"
        ));
    }
    match (goal.gap, mosaic.gap()) {
        (Some(_), None) => {
            let bounded = Objective::ALL.iter().filter(|objective| objective.has_bound());
            tell(format_args!(
                "note: the {} objective has no lower bound, so --gap cannot be proven; {} have one",
                mosaic.problem().objective().name(),
                bounded.map(|objective| objective.name()).collect::<Vec<_>>().join(" and ")
            ));
        }
        (Some(wanted), Some(gap)) if gap > wanted && !stopped => {
            tell(format_args!(
                "note: the bound could be raised no further, so the gap is {gap:.3}% and not {wanted}%"
            ));
        }
        _ => {}
    }
}
