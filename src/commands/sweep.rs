//! `boardlens sweep`

use std::{
    io::{self, Write},
    path::PathBuf,
};

use anyhow::{Context, Result};
use boardlens_app::{
    Format,
    export::Figure,
    mosaic::{Mosaic, Problem},
    options::SweepOptions,
    studio::{TABLE_HEADINGS, problem_notes, table_row},
};

use crate::{
    exit::{Exit, Outcome, despite_closed_pipe, tell_error, tell_notes},
    export::{spares_earlier_files, write_figure},
    files::Output,
    flags::Flags,
    interrupt::Interrupt,
    picture_argument::PictureArgs,
    solving,
};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  boardlens sweep portrait.png --players 2,4,6,8
  boardlens sweep portrait.png --handicap 0,100,200,none -o handicaps.png")]
pub struct Args {
    /// Write the contact sheet as .png or .svg. May be repeated
    #[arg(short, long, value_name = "FILE")]
    output: Vec<PathBuf>,
    /// Print each mosaic as a line of JSON instead of the table
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    files: PictureArgs,
    #[command(flatten)]
    options: Flags<SweepOptions>,
}

pub fn run(args: &Args) -> Outcome {
    let mut outputs = Output::all(&args.output, Format::FIGURES, &args.files.paths())?;
    if outputs.is_empty() && !args.json {
        outputs.push(Output::named_after(&args.files.picture, "sweep", Format::Png)?);
    }
    let problems = problems(args)?;
    let sheet = Figure::blank_contact_sheet(&problems, args.options.style);
    for output in &outputs {
        output.format.check_figure(&sheet).with_context(|| output.failure())?;
    }
    let interrupt = Interrupt::catch()?;
    let mut printed = if args.json { Ok(()) } else { print_headings() };
    let mut mosaics = Vec::new();
    let mut exit = Exit::Done;
    for problem in problems {
        match solving::solve(&problem, &args.options.search, &interrupt) {
            Ok(mosaic) => {
                let text = if args.json { mosaic.to_json() } else { line(&table_row(&mosaic)) };
                printed = printed.and_then(|()| writeln!(io::stdout(), "{text}"));
                mosaics.push(mosaic);
            }
            Err(error) => exit = exit.max(tell_error(&error)),
        }
        let is_unheard = printed.is_err() && outputs.is_empty();
        if interrupt.happened() || is_unheard {
            break;
        }
    }
    write_sheet(&mosaics, args, &outputs)?;
    despite_closed_pipe(printed, exit.max(interrupt.exit()))
}

fn write_sheet(mosaics: &[Mosaic], args: &Args, outputs: &[Output]) -> Result<()> {
    let Some(first) = mosaics.first() else { return Ok(()) };
    let is_blank = mosaics.iter().all(Mosaic::placed_nothing_in_time);
    if is_blank && spares_earlier_files(first.problem(), outputs) {
        return Ok(());
    }
    write_figure(&Figure::contact_sheet(mosaics, args.options.style), outputs)
}

fn problems(args: &Args) -> Result<Vec<Problem>> {
    let (picture, mask) = args.files.open()?;
    let problems = args.options.problems(&picture, mask.as_ref())?;
    tell_notes(problems.iter().flat_map(problem_notes));
    Ok(problems)
}

fn print_headings() -> io::Result<()> {
    let rule: Vec<_> = TABLE_HEADINGS.iter().map(|heading| "-".repeat(heading.len())).collect();
    writeln!(io::stdout(), "{}\n{}", line(TABLE_HEADINGS), line(&rule))
}

/// One line of a Markdown table, padded so that it also reads in a terminal.
fn line(cells: &[impl AsRef<str>]) -> String {
    let padded: Vec<String> = cells
        .iter()
        .zip(TABLE_HEADINGS)
        .map(|(cell, heading)| format!("{:1$}", cell.as_ref(), heading.len()))
        .collect();
    format!("| {} |", padded.join(" | "))
}
