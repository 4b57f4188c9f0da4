//! `boardlens mosaic`

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use boardlens_app::{
    Error, Format,
    mosaic::{Ideal, Mosaic, OutsideSolution, Problem},
    options::{Framer, MosaicOptions},
    studio::{counts_note, framing_notes, problem_notes, solution_note, summary},
};

use crate::{
    exit::{Exit, Outcome, tell, tell_error, tell_notes},
    export::{check_outputs, spares_earlier_files, write_model, write_mosaic},
    files::Output,
    flags::Flags,
    input::{cannot_read, read_text},
    interrupt::Interrupt,
    picture_argument::PictureArgs,
    solving,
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
    files: PictureArgs,
    #[command(flatten)]
    options: Flags<MosaicOptions>,
}

pub fn run(args: &Args) -> Outcome {
    let mut outputs = outputs(args)?;
    let (problem, ideal) = problem(args)?;
    check_outputs(&problem, &args.options.exports, &outputs)?;

    let interrupt = Interrupt::catch()?;
    for model in outputs.extract_if(.., |output| Format::MODELS.contains(&output.format)) {
        match write_model(&problem, &model, Some(&interrupt)) {
            Err(_) if interrupt.happened() => return Ok(Exit::Interrupted),
            written => written?,
        }
    }
    let found = match &args.solution {
        None if outputs.is_empty() && !args.json => return Ok(interrupt.exit()),
        None => solving::solve(&problem, &args.options.search, &interrupt),
        Some(path) => outside_solution(&problem, path),
    };
    let mosaic = match found {
        Ok(mosaic) => mosaic,
        Err(error) => return Ok(tell_error(&error).max(interrupt.exit())),
    };
    if let Some(ideal) = ideal.filter(|_| !interrupt.happened()) {
        tell_notes(counts_note(&mosaic, &ideal));
    }
    if mosaic.placed_nothing_in_time() && spares_earlier_files(&problem, &outputs) {
        outputs.clear();
    }
    let written = write_mosaic(&mosaic, &args.options.exports, &outputs, &args.files.picture);
    if written.is_err() && !args.json {
        rescue(&mosaic, args);
    }
    let text = if args.json { mosaic.to_json() } else { summary(&mosaic) };
    let printed = writeln!(io::stdout(), "{text}");
    written?;
    printed?;
    Ok(interrupt.exit())
}

fn outputs(args: &Args) -> Result<Vec<Output>> {
    if args.output.is_empty() && !args.json {
        return Ok(vec![Output::named_after(&args.files.picture, "mosaic", Format::Png)?]);
    }
    let mut inputs = args.files.paths();
    inputs.extend(args.solution.as_deref());
    Output::all(&args.output, Format::ALL, &inputs)
}

fn problem(args: &Args) -> Result<(Problem, Option<Ideal>)> {
    // A wrong number of players is found before a large picture is decoded.
    args.options.design.rules()?;
    let (picture, mask) = args.files.open()?;
    let framer = Framer::new(&picture);
    let design = args.options.design.design_with(&framer, mask)?;
    let problem = design.problem(&picture).map_err(Error::from)?;
    tell_notes(problem_notes(&problem));
    tell_notes(framing_notes(&args.options.design, &design, &framer)?);
    Ok((problem, design.ideal(&picture).map_err(Error::from)?))
}

/// Saves the search's result, so that a file that could not be written does not cost it.
fn rescue(mosaic: &Mosaic, args: &Args) {
    let picture = &args.files.picture;
    if let Ok(output) = Output::named_after(picture, "mosaic", Format::Json)
        && write_mosaic(mosaic, &args.options.exports, &[output], picture).is_ok()
    {
        tell(
            "That keeps the mosaic; `boardlens render` makes other files from it without a new search.",
        );
    }
}

fn outside_solution(problem: &Problem, path: &Path) -> Result<Mosaic> {
    let solution = OutsideSolution::parse(problem, &read_text(path)?)
        .map_err(Error::from)
        .with_context(|| cannot_read(path))?;
    tell_notes(solution_note(&solution));
    Ok(solution.mosaic)
}
