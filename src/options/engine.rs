//! Which Connect Four engine thinks, and with what means.

use std::time::Duration;

use anyhow::{Result, ensure};
use boardlens_connect4::{Engine, Level, Limit, Solver, SolverSettings};

use super::{choice, seconds};
use crate::interrupt::Interrupt;

#[derive(clap::Args)]
#[command(next_help_heading = "Solver")]
pub struct SolverOptions {
    /// Search every position, instead of looking up openings
    #[arg(long)]
    no_book: bool,
    /// Threads to search with
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..))]
    threads: u8,
    /// The memory for positions already searched
    #[arg(long, value_name = "MB", default_value_t = SolverSettings::DEFAULT_TABLE_MEGABYTES as u16, value_parser = clap::value_parser!(u16).range(1..))]
    table: u16,
}

impl SolverOptions {
    pub fn solver(&self) -> Result<Solver> {
        let settings = Solver::settings().book(!self.no_book).threads(self.threads.into());
        Ok(settings.table_megabytes(self.table.into()).build()?)
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Solver")]
pub struct TimeLimit {
    /// How long to think about one position, before settling for an unproven answer
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds)]
    time_limit: Duration,
}

impl TimeLimit {
    pub fn limit(&self, interrupt: &Interrupt) -> Limit {
        self.clock().stop_flag(interrupt.flag())
    }

    pub fn clock(&self) -> Limit {
        Limit::none().time(self.time_limit)
    }

    /// About as much work, but counted in nodes, so that every run stops at the same point.
    pub fn repeatable(&self) -> Limit {
        const NODES_PER_SECOND: f64 = 3e6;
        Limit::none().nodes((self.time_limit.as_secs_f64() * NODES_PER_SECOND) as u64)
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Engine")]
pub struct EngineOptions {
    /// The engine that chooses
    #[arg(long, value_enum, default_value_t = Kind::Perfect, ignore_case = true)]
    engine: Kind,
    /// How well to play
    #[arg(long, default_value = Level::Perfect.name(), value_parser = choice(Level::ALL, Level::name), ignore_case = true)]
    level: Level,
    /// The seed for the lower levels' misjudgements [default: a new one, except for a video]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[arg(help = format!("How many plies the classic engine looks ahead before the endgame [default: {}]", Engine::CLASSIC_DEPTH))]
    #[arg(long, value_name = "PLIES", value_parser = clap::value_parser!(u8).range(1..=42))]
    depth: Option<u8>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Kind {
    /// The exact solver, or the level given
    Perfect,
    /// The paper's minimax, with alpha-beta pruning
    Classic,
}

impl EngineOptions {
    /// With `repeatable`, no seed is drawn.
    pub fn engine(&self, repeatable: bool) -> Result<Engine> {
        match self.engine {
            Kind::Perfect => {
                ensure!(
                    self.depth.is_none(),
                    "--depth is for --engine classic; to weaken the perfect engine, give --level"
                );
                let seed =
                    self.seed.unwrap_or_else(|| if repeatable { 0 } else { fastrand::u64(..) });
                Ok(Engine::level(self.level, seed))
            }
            Kind::Classic => {
                ensure!(
                    self.level == Level::Perfect,
                    "the classic engine has no --level; to weaken it, give --depth"
                );
                let depth = self.depth.map_or(Engine::CLASSIC_DEPTH, usize::from);
                Ok(Engine::classic(depth))
            }
        }
    }

    pub fn is_perfect(&self) -> bool {
        matches!(self.engine, Kind::Perfect) && self.level == Level::Perfect
    }
}
