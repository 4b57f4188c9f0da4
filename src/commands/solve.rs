//! `boardlens solve`

use std::{
    io::{self, Write},
    path::PathBuf,
    time::Duration,
};

use anyhow::Context;
use boardlens_app::{
    coach::sized::{Batch, Solution, SolvedLine},
    connect4::Limit,
    options::{PositionOptions, SolveOptions, SolverOptions},
    text::Lines,
};
use cpu_time::ProcessTime;

use crate::{
    exit::{Exit, Outcome, despite_closed_pipe, tell},
    flags::{Flags, with_flags},
    input::{cannot_read, open},
    terminal::print_json,
};

#[derive(clap::Args)]
#[command(after_help = "\
Each line holds a move list, a grid, or a list of all cells in brackets. The answer is that and its
score for the side to move: 0 for a draw, and more for a sooner win. On 7x6, a win scores 22 less
the winner's discs. A loss is the negative.

Examples:
  echo 4453 | boardlens solve
  echo eefd | boardlens solve --size 9x5 --time-limit 10
  boardlens solve --weak --best-move --time-limit 2 --json positions.txt
  boardlens solve --columns --threads 2 < positions.txt")]
pub struct Args {
    /// The file of positions, or - for standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    #[command(flatten)]
    asked: Flags<SolveOptions>,
    /// Print a line of JSON for each position
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    position: Flags<PositionOptions>,
    /// At the end, report nodes and search CPU time on standard error
    #[arg(long)]
    stats: bool,
    #[command(flatten)]
    solver: Flags<SolverOptions>,
}

pub fn run(args: &Args) -> Outcome {
    let failure = || cannot_read(&args.file);
    let mut batch = Batch::new(*args.position);
    let mut solver = args.solver.solver_for(batch.size())?;
    let mut exit = Exit::Done;
    let mut solved = 0;
    let mut spent = Duration::ZERO;
    for line in Lines::new(open(&args.file)?).with_context(failure)? {
        let line = line.with_context(failure)?;
        let Some(entry) = batch.read(&line).with_context(failure)? else { continue };
        let answer = match entry.position {
            Ok(position) => {
                let started = args.stats.then(ProcessTime::now);
                let answer = Solution::new(&mut solver, position, &args.asked, &Limit::none());
                spent += started.map_or(Duration::ZERO, |started| started.elapsed());
                solved += 1;
                Ok(answer)
            }
            Err(cause) => {
                let cause = with_flags(cause.message());
                tell(format_args!("line {}: {cause}", line.number));
                exit = Exit::BadInput;
                Err(cause)
            }
        };
        let answer = SolvedLine::new(entry.word, batch.size(), answer);
        let printed = if args.json { print_json(&answer) } else { print_text(&answer) };
        if printed.is_err() {
            return despite_closed_pipe(printed, exit);
        }
    }
    if args.stats {
        let (nodes, seconds) = (solver.nodes(), spent.as_secs_f64());
        tell(format_args!("{solved} positions, {nodes} nodes, {seconds:.6} s of search CPU time"));
    }
    Ok(exit)
}

fn print_text(answer: &SolvedLine) -> io::Result<()> {
    let mut out = io::stdout().lock();
    writeln!(out, "{answer}")?;
    out.flush()
}
