//! `boardlens mosaic`

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use boardlens_mosaic::{Mosaic, OutsideSolution, Problem, SolutionError};

use crate::{
    exit::{Exit, Interrupt, Outcome, tell},
    files::{Format, Output, cannot_read, read_text},
    options::{
        design::{Design, Handicap, Look},
        search::Search,
    },
    report,
};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  boardlens mosaic portrait.png
  boardlens mosaic portrait.png --game knights --players 4 -o knights.svg -o knights.json
  boardlens mosaic portrait.png -o model.lp        then, once another solver has run:
  boardlens mosaic portrait.png --solution model.sol -o mosaic.png")]
pub struct Args {
    #[command(flatten)]
    design: Design,
    /// An even number of players, up to 12
    #[arg(long, default_value_t = 2, value_name = "N")]
    players: usize,
    /// By how many pieces two players may differ
    #[arg(long, default_value = "0", value_name = "H|none")]
    handicap: Handicap,
    /// Write .png, .svg or .json; or the unsolved model as .lp or .mps. May be repeated
    #[arg(short, long, value_name = "FILE")]
    output: Vec<PathBuf>,
    /// Print the mosaic as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    look: Look,
    /// Take the board from a Gurobi, HiGHS, SCIP or CBC solution file instead of solving
    #[arg(long, value_name = "FILE")]
    solution: Option<PathBuf>,
    #[command(flatten)]
    search: Search,
}

pub fn run(args: &Args) -> Outcome {
    let picture = args.design.picture.as_path();
    let inputs: Vec<&Path> = args.solution.as_deref().into_iter().chain([picture]).collect();
    let mut outputs = Output::all(&args.output, Format::ALL, &inputs)?;
    if outputs.is_empty() && !args.json {
        outputs.push(Output::fresh_png(picture, "mosaic")?);
    }
    let rules = args.design.rules(args.players, args.handicap)?;
    let interrupt = Interrupt::catch()?;
    let problem = args.design.problem(args.design.target()?, rules);

    for model in outputs.extract_if(.., |output| Format::MODELS.contains(&output.format)) {
        report::write_model(&problem, &model)?;
    }
    let mosaic = match &args.solution {
        None if outputs.is_empty() && !args.json => return Ok(interrupt.exit()),
        None => args.search.solve(&problem, &interrupt)?,
        Some(path) => match outside_solution(&problem, path)? {
            Some(mosaic) => mosaic,
            None => return Ok(Exit::No),
        },
    };
    let written = report::write_mosaic(&mosaic, &outputs, args.look.style);
    let printed = if args.json {
        writeln!(io::stdout(), "{}", mosaic.to_json())
    } else {
        report::print_summary(&mosaic)
    };
    written?;
    printed?;
    Ok(interrupt.exit())
}

/// The mosaic in a solution file, or `None` if it breaks the rules.
fn outside_solution(problem: &Problem, path: &Path) -> Result<Option<Mosaic>> {
    let solution = match OutsideSolution::parse(problem, &read_text(path)?) {
        Err(illegal @ SolutionError::Illegal(_)) => {
            tell(illegal);
            return Ok(None);
        }
        other => other.with_context(|| cannot_read(path))?,
    };
    if let Some(stated) = solution.conflicting_error {
        tell(format_args!(
            "warning: the file's objective value is {stated}, but this board's error is {:.6}; \
             was the model written for another picture, tone or objective?",
            solution.mosaic.error()
        ));
    }
    Ok(Some(solution.mosaic))
}
