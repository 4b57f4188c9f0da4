//! `boardlens solve`

use std::{
    io::{self, Write},
    path::PathBuf,
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use boardlens_connect4::{Colour, Heading, Limit, Notation, Position, Solver};
use cpu_time::ProcessTime;

use crate::{
    exit::{Exit, Outcome, despite_closed_pipe, tell},
    input::{cannot_read, open},
    lines::{Line, MAX_LINE_BYTES, lines},
    options::engine::SolverOptions,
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
    /// For grids, the colour that began [default: by the counts, else red, else the darker]
    #[arg(long, value_name = "COLOUR")]
    first: Option<Colour>,
    /// At the end, report nodes and search CPU time on standard error
    #[arg(long)]
    stats: bool,
    #[command(flatten)]
    solver: SolverOptions,
}

pub fn run(args: &Args) -> Outcome {
    let (mut solver, mut out) = (args.solver.solver()?, io::stdout().lock());
    let (mut exit, mut solved, mut spent) = (Exit::Done, 0, Duration::ZERO);
    let failure = || cannot_read(&args.file);
    let mut heading = Heading::default();
    for line in lines(open(&args.file)?).with_context(failure)? {
        let line = line.with_context(failure)?;
        ensure!(
            !line.text.contains('\0'),
            "{}: it is not plain text; give one move list or grid a line, saved as UTF-8",
            failure()
        );
        if line.is_comment() {
            // Every answer below would be in doubt, so this ends the run.
            heading = heading
                .with(&line.with_comment)
                .with_context(|| format!("line {}", line.number))?;
            continue;
        }
        let word = word(&line);
        let answer = match position(&line, heading, args.first) {
            Ok(position) => {
                let started = args.stats.then(ProcessTime::now);
                let answer = scores(&mut solver, position, args.columns);
                spent += started.map_or(Duration::ZERO, |started| started.elapsed());
                solved += 1;
                answer
            }
            Err(cause) => {
                tell(format_args!("line {}: {cause}", line.number));
                exit = Exit::BadInput;
                "error".to_owned()
            }
        };
        let printed = writeln!(out, "{word} {answer}").and_then(|()| out.flush());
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

/// The first word, without what a spreadsheet puts around it.
fn word(line: &Line) -> &str {
    let word = line.text.split_whitespace().next().unwrap_or_default();
    Some(word.trim_end_matches([',', ';']).trim_matches('"'))
        .filter(|bare| !bare.is_empty())
        .unwrap_or(word)
}

fn position(line: &Line, heading: Heading, first: Option<Colour>) -> Result<Position> {
    ensure!(
        !line.is_too_long,
        "it is longer than {MAX_LINE_BYTES} bytes; give one position a line"
    );
    ensure!(
        line.text.split_whitespace().count() == 1,
        "it has several words; give one move list or grid, without spaces"
    );
    let word = word(line);
    ensure!(
        !word.contains("E+"),
        "a spreadsheet has rounded this move list; format its column as text"
    );
    ensure!(
        word == "\"\"" || word.chars().any(|symbol| symbol.is_alphanumeric() || symbol == '.'),
        "it holds no move list or grid"
    );
    Ok(word.parse::<Notation>()?.under(heading.with(&line.with_comment)?).game(first)?.position())
}

fn scores(solver: &mut Solver, position: Position, of_columns: bool) -> String {
    if !of_columns {
        return solver.score(position).to_string();
    }
    let in_words = |score: Option<i32>| score.map_or("x".to_owned(), |score| score.to_string());
    solver.column_scores(position, &Limit::none()).map(in_words).join(" ")
}
