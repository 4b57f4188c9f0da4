//! `boardlens sweep`

use std::{
    io::{self, Write},
    path::PathBuf,
    time::Instant,
};

use anyhow::{Context, Result};
use boardlens_app::{
    Format,
    export::{Figure, Style, comparison_csv},
    mosaic::{Mosaic, Problem},
    options::SweepOptions,
    studio::{problem_notes, table_headings, table_row},
};

use crate::{
    exit::{Exit, Outcome, despite_closed_pipe, tell_error, tell_notes},
    export::{spares_earlier_files, write_each, write_one_figure},
    files::Output,
    flags::Flags,
    interrupt::Interrupt,
    picture_argument::PictureArgs,
    solving,
};

const FORMATS: &[Format] = &[Format::Png, Format::Svg, Format::Csv];

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  boardlens sweep portrait.png --players 2,4,6,8
  boardlens sweep portrait.png --handicap 0,100,200,none -o handicaps.png
  boardlens sweep portrait.png --game gomoku,go,knights -o games.png -o games.csv")]
pub struct Args {
    /// Write the contact sheet as .png or .svg, or the table as .csv. May be repeated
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
    let mut outputs = Output::all(&args.output, FORMATS, &args.files.paths())?;
    if outputs.is_empty() && !args.json {
        outputs.push(Output::named_after(&args.files.picture, "sweep", Format::Png)?);
    }
    let problems = problems(args)?;
    let sheet = Figure::blank_contact_sheet(&problems, args.options.style);
    for output in &outputs {
        output.format.check_figure(&sheet).with_context(|| output.failure())?;
    }
    let interrupt = Interrupt::catch()?;
    let with_game = args.options.compares_games();
    let headings = table_headings(with_game);
    let mut printed = if args.json { Ok(()) } else { print_headings(&headings) };
    let mut mosaics = Vec::new();
    let mut is_unfinished = false;
    let mut exit = Exit::Done;
    for problem in problems {
        let start = Instant::now();
        match solving::solve(&problem, &args.options.search, &interrupt) {
            Ok(mosaic) => {
                let text = if args.json {
                    mosaic.to_json()
                } else {
                    line(&table_row(&mosaic, with_game), &headings)
                };
                printed = printed.and_then(|()| writeln!(io::stdout(), "{text}"));
                is_unfinished |= mosaic.placed_nothing_in_time();
                mosaics.push(mosaic);
            }
            Err(error) => {
                let time_limit = args.options.search.goal.time_limit;
                is_unfinished |= time_limit.is_some_and(|limit| start.elapsed() >= limit);
                exit = exit.max(tell_error(&error));
            }
        }
        let is_unheard = printed.is_err() && outputs.is_empty();
        if interrupt.happened() || is_unheard {
            break;
        }
    }
    is_unfinished |= interrupt.happened();
    if let Some(first) = mosaics.first()
        && !(is_unfinished && spares_earlier_files(first.problem(), &outputs))
    {
        write_results(&mosaics, args.options.style, &outputs)?;
    }
    despite_closed_pipe(printed, exit.max(interrupt.exit()))
}

fn write_results(mosaics: &[Mosaic], style: Style, outputs: &[Output]) -> Result<()> {
    write_each(outputs, |output| match output.format {
        Format::Csv => output.write(comparison_csv(mosaics).as_bytes()),
        _ => write_one_figure(&Figure::contact_sheet(mosaics, style), output),
    })
}

fn problems(args: &Args) -> Result<Vec<Problem>> {
    let (picture, mask) = args.files.open()?;
    let problems = args.options.problems(&picture, mask.as_ref())?;
    tell_notes(problems.iter().flat_map(problem_notes));
    Ok(problems)
}

fn print_headings(headings: &[&str]) -> io::Result<()> {
    let rule: Vec<_> = headings.iter().map(|heading| "-".repeat(heading.len())).collect();
    writeln!(io::stdout(), "{}\n{}", line(headings, headings), line(&rule, headings))
}

/// One line of a Markdown table, padded so that it also reads in a terminal.
fn line(cells: &[impl AsRef<str>], headings: &[&str]) -> String {
    let padded: Vec<String> = cells
        .iter()
        .zip(headings)
        .map(|(cell, heading)| format!("{:1$}", cell.as_ref(), heading.len()))
        .collect();
    format!("| {} |", padded.join(" | "))
}
