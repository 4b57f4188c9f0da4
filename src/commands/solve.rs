//! `boardlens solve`

use std::{
    io::{self, Write},
    path::PathBuf,
    time::Duration,
};

use anyhow::Context;
use boardlens_app::{
    coach::Batch,
    connect4::{Limit, Position, Solver},
    options::{PositionOptions, SolverOptions},
    text::Lines,
};
use cpu_time::ProcessTime;

use crate::{
    exit::{Exit, Outcome, despite_closed_pipe, tell},
    flags::{Flags, with_flags},
    input::{cannot_read, open},
};

#[derive(clap::Args)]
#[command(after_help = "\
Each line holds one word: a move list or a grid. The answer is that word and its score for the side
to move: 0 for a draw, 22 less the winner's discs for a win, and the negative for a loss.

Examples:
  echo 4453 | boardlens solve
  boardlens solve --columns --threads 2 < positions.txt")]
pub struct Args {
    /// The file of positions, or - for standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Score each of the seven columns, with x for a full one
    #[arg(long)]
    columns: bool,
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
    let mut solver = args.solver.solver()?;
    let mut batch = Batch::new(args.position.first);
    let mut out = io::stdout().lock();
    let mut exit = Exit::Done;
    let mut solved = 0;
    let mut spent = Duration::ZERO;
    for line in Lines::new(open(&args.file)?).with_context(failure)? {
        let line = line.with_context(failure)?;
        let Some(entry) = batch.read(&line).with_context(failure)? else { continue };
        let answer = match entry.position {
            Ok(position) => {
                let started = args.stats.then(ProcessTime::now);
                let answer = scores(&mut solver, position, args.columns);
                spent += started.map_or(Duration::ZERO, |started| started.elapsed());
                solved += 1;
                answer
            }
            Err(cause) => {
                tell(format_args!("line {}: {}", line.number, with_flags(cause.message())));
                exit = Exit::BadInput;
                "error".to_owned()
            }
        };
        let printed = writeln!(out, "{} {answer}", entry.word).and_then(|()| out.flush());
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

fn scores(solver: &mut Solver, position: Position, of_columns: bool) -> String {
    if !of_columns {
        return solver.score(position).to_string();
    }
    let in_words = |score: Option<i32>| score.map_or("x".to_owned(), |score| score.to_string());
    solver.column_scores(position, &Limit::none()).map(in_words).join(" ")
}
