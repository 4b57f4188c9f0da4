//! Solving a mosaic in the terminal, with a line that shows its progress.

use std::{ffi::OsString, sync::OnceLock, time::Duration};

use anyhow::Result;
use boardlens_app::{
    Error,
    mosaic::{Mosaic, Problem, Solver},
    options::SearchOptions,
    studio::{progress_line, search_notes},
};
use indicatif::{ProgressBar, ProgressStyle};

use crate::{exit::tell_notes, interrupt::Interrupt};

/// The hidden command by which the program runs HiGHS in a copy of itself.
pub const HIGHS_WORKER: &str = "highs-worker";

static PROGRAM: OnceLock<Vec<OsString>> = OnceLock::new();

/// Names the words that start this program, where they are not just its executable.
pub fn set_program(words: Vec<OsString>) {
    PROGRAM.get_or_init(|| words);
}

/// The same solver, with HiGHS in a process that can be killed.
pub fn with_highs_worker(solver: Solver) -> Solver {
    let executable = || Some(vec![std::env::current_exe().ok()?.into_os_string()]);
    match PROGRAM.get().cloned().or_else(executable) {
        Some(program) => solver.highs_command(program.into_iter().chain([HIGHS_WORKER.into()])),
        None => solver,
    }
}

/// Solves, showing progress if standard error is a terminal.
pub fn solve(problem: &Problem, search: &SearchOptions, interrupt: &Interrupt) -> Result<Mosaic> {
    let solver = with_highs_worker(search.solver()).stop_flag(interrupt.flag());
    let line = ProgressBar::new_spinner()
        .with_style(ProgressStyle::with_template("{spinner} {elapsed} {wide_msg}")?);
    if !line.is_hidden() {
        line.enable_steady_tick(Duration::from_millis(100));
    }
    let solved = solver.solve_watching(problem, |progress| {
        line.set_message(format!("{} (Ctrl-C keeps this board)", progress_line(&progress)));
    });
    line.finish_and_clear();
    let mosaic = solved.map_err(Error::from)?;
    tell_notes(search_notes(&mosaic, &search.goal, interrupt.happened()));
    Ok(mosaic)
}
