//! How hard the mosaic solver works.

use std::time::Duration;

use boardlens_mosaic::{Method, Solver};

use super::{amount, choice, seconds};

/// The hidden command by which the program runs HiGHS in a copy of itself.
pub const HIGHS_WORKER: &str = "highs-worker";

#[derive(clap::Args)]
#[command(next_help_heading = "Search")]
pub struct Goal {
    /// Stop once proven this close to the best; 0 asks for proof of the optimum
    #[arg(long, value_name = "PERCENT", value_parser = amount)]
    pub gap: Option<f64>,
    /// Search for this long, unless the gap is reached first
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time_limit: Option<Duration>,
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
}

#[derive(clap::Args)]
#[command(next_help_heading = "Search")]
pub struct Search {
    #[command(flatten)]
    pub goal: Goal,
    /// Threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    threads: Option<u8>,
    /// Our own engine, or the thesis's model on HiGHS alone
    #[arg(long, default_value_t, value_parser = choice(Method::ALL, Method::name), ignore_case = true)]
    solver: Method,
}

impl Search {
    pub fn solver(&self) -> Solver {
        self.goal.solver().method(self.solver).threads(self.threads.unwrap_or(0).into())
    }
}
