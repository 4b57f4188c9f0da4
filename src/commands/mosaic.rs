//! `boardlens mosaic`

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use boardlens_mosaic::{Mosaic, OutsideSolution, Problem, SolutionError};

use crate::{
    exit::{Exit, Outcome, tell},
    export::write_model,
    files::Output,
    format::Format,
    input::{cannot_read, read_text},
    interrupt::Interrupt,
    options::{
        design::{DesignFiles, DesignOptions, Players},
        exports::Exports,
        search::Search,
    },
    report, solving,
};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  boardlens mosaic portrait.png
  boardlens mosaic portrait.png --palette beads --handicap none -o beads.png -o beads.pdf
  boardlens mosaic portrait.png --game go --boards 3x2 --limit 1086,1080 -o club.pdf -o club.sgf
  boardlens mosaic portrait.png --objective cell --tone stretch --size 30 -o model.lp")]
pub struct Args {
    #[arg(help = format!("Write any of {}. Models ({}) need no search. May be repeated", Format::list(Format::ALL), Format::list(Format::MODELS)))]
    #[arg(short, long, value_name = "FILE")]
    output: Vec<PathBuf>,
    /// Print the mosaic as JSON
    #[arg(long)]
    json: bool,
    /// Take the board from a Gurobi, HiGHS, SCIP or CBC solution file instead of solving
    #[arg(long, value_name = "FILE")]
    solution: Option<PathBuf>,
    #[command(flatten)]
    files: DesignFiles,
    #[command(flatten)]
    players: Players,
    #[command(flatten)]
    design: DesignOptions,
    #[command(flatten)]
    exports: Exports,
    #[command(flatten)]
    search: Search,
}

pub fn run(args: &Args) -> Outcome {
    let (picture, mut inputs) = (args.files.picture.as_path(), args.files.inputs());
    inputs.extend(args.solution.as_deref());
    let mut outputs = Output::all(&args.output, Format::ALL, &inputs)?;
    if outputs.is_empty() && !args.json {
        outputs.push(Output::named_after(picture, "mosaic", Format::Png)?);
    }
    let rules = args.players.rules(&args.design)?;
    let problem = args.design.problem(&args.files.open()?, rules, args.exports.spacing)?;
    args.exports.check(&problem, &outputs)?;

    let interrupt = Interrupt::catch()?;
    for model in outputs.extract_if(.., |output| Format::MODELS.contains(&output.format)) {
        match write_model(&problem, &model, Some(&interrupt)) {
            Err(_) if interrupt.happened() => return Ok(Exit::Interrupted),
            written => written?,
        }
    }
    let found = match &args.solution {
        None if outputs.is_empty() && !args.json => return Ok(interrupt.exit()),
        None => solving::solve(&problem, &args.search, &interrupt)?,
        Some(path) => outside_solution(&problem, path)?,
    };
    let Some(mosaic) = found else { return Ok(Exit::No.max(interrupt.exit())) };
    let written = args.exports.write(&mosaic, &outputs, picture);
    if written.is_err() && !args.json {
        rescue(&mosaic, args);
    }
    let printed = if args.json {
        writeln!(io::stdout(), "{}", mosaic.to_json())
    } else {
        report::print_summary(&mosaic)
    };
    written?;
    printed?;
    Ok(interrupt.exit())
}

/// Saves the search's result, so that a file that could not be written does not cost it.
fn rescue(mosaic: &Mosaic, args: &Args) {
    let picture = &args.files.picture;
    let output = Output::named_after(picture, "mosaic", Format::Json);
    if output.and_then(|output| args.exports.write(mosaic, &[output], picture)).is_ok() {
        tell(
            "That keeps the mosaic; `boardlens render` makes other files from it without a new search.",
        );
    }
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
