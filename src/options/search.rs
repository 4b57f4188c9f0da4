//! How hard the mosaic solver works, and its progress line.

use std::time::Duration;

use anyhow::Result;
use boardlens_mosaic::{Method, Mosaic, Problem, SolveError, Solver};
use indicatif::{ProgressBar, ProgressStyle};

use super::{amount, choice, seconds};
use crate::exit::{Interrupt, tell};

/// The hidden command by which the program runs HiGHS in a copy of itself.
pub const HIGHS_WORKER: &str = "highs-worker";

#[derive(clap::Args)]
#[command(next_help_heading = "Search")]
pub struct Goal {
    /// Stop once proven this close to the best; 0 asks for proof of the optimum
    #[arg(long, value_name = "PERCENT", value_parser = amount)]
    gap: Option<f64>,
    /// Search for this long, unless the gap is reached first
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// The seed for random choices
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

impl Goal {
    pub fn solver(&self) -> Solver {
        let solver = self.gap.into_iter().fold(Solver::new().seed(self.seed), Solver::gap);
        let solver = self.time_limit.into_iter().fold(solver, Solver::time_limit);
        match std::env::current_exe() {
            Ok(program) => solver.highs_command([program.into_os_string(), HIGHS_WORKER.into()]),
            Err(_) => solver,
        }
    }

    pub fn wants_proof(&self) -> bool {
        self.gap.is_some()
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Search")]
pub struct Search {
    #[command(flatten)]
    goal: Goal,
    /// Threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    threads: Option<u8>,
    /// Our own engine, or the thesis's model on HiGHS alone
    #[arg(long, default_value_t, value_parser = choice(Method::ALL, Method::name), ignore_case = true)]
    solver: Method,
}

impl Search {
    /// Solves, showing progress if standard error is a terminal. `None`, once the reason has
    /// been told, if no mosaic is possible.
    pub fn solve(&self, problem: &Problem, interrupt: &Interrupt) -> Result<Option<Mosaic>> {
        let solver = self.goal.solver().method(self.solver).stop_flag(interrupt.flag());
        let solver = solver.threads(self.threads.unwrap_or(0).into());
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
        self.explain(&mosaic, interrupt);
        Ok(Some(mosaic))
    }

    /// Says so where the answer falls short of what was asked.
    fn explain(&self, mosaic: &Mosaic, interrupt: &Interrupt) {
        let took = mosaic.effort().unwrap_or_default().time;
        let stopped =
            interrupt.happened() || self.goal.time_limit.is_some_and(|limit| took >= limit);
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
        match (self.goal.gap, mosaic.gap()) {
            (Some(_), None) => tell(
                "note: the eye objective has no lower bound, so --gap cannot be proven; cell and block have one",
            ),
            (Some(wanted), Some(gap)) if gap > wanted && !stopped => {
                tell(format_args!(
                    "note: the bound could be raised no further, so the gap is {gap:.3}% and not {wanted}%"
                ));
            }
            _ => {}
        }
    }
}
