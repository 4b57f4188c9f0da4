//! `boardlens read`

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::{Result, ensure};
use boardlens_connect4::{COLUMNS, Cell};
use boardlens_export::Figure;
use boardlens_vision::{Reading, Refusal};
use serde::Serialize;

use crate::{
    exit::{Exit, Outcome, despite_closed_pipe, tell_error},
    export::write_figure,
    files::Output,
    format::Format,
    input::{BAD_FILE, open_picture},
    inspection,
    options::reading::PhotoOptions,
    terminal,
};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  boardlens read board.jpg --overlay found.png
  boardlens read photos/*.jpg --json
  boardlens read taped.jpg --method markers --stages stages")]
pub struct Args {
    /// Photos of a board
    #[arg(required = true, value_name = "PHOTO")]
    photos: Vec<PathBuf>,
    /// Draw the board as .png or .svg. May be repeated
    #[arg(short, long, value_name = "FILE")]
    output: Vec<PathBuf>,
    /// Print a line of JSON for each photo
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    options: PhotoOptions,
}

#[derive(Default, Serialize)]
struct Line {
    file: String,
    grid: Option<String>,
    refusal: Option<String>,
    code: Option<&'static str>,
    confidence: Option<Vec<Vec<f64>>>,
}

pub fn run(args: &Args) -> Outcome {
    let one_photo_only = !args.output.is_empty() || args.options.writes_pictures();
    ensure!(
        args.photos.len() == 1 || !one_photo_only,
        "-o, --overlay and --stages show one photo; give only one"
    );
    let (outputs, reader) =
        (Output::all(&args.output, Format::FIGURES, &[&args.photos[0]])?, args.options.reader()?);
    args.options.check_apart_from(&args.output)?;
    let mut exit = Exit::Done;
    for photo in &args.photos {
        let answer = open_picture(photo)
            .and_then(|picture| inspection::read(&reader, &picture, photo, &args.options));
        match &answer {
            Ok(Ok(reading)) => {
                write_figure(&Figure::connect_four(reading.grid(), None, &[]), &outputs)?
            }
            Ok(Err(_)) => exit = exit.max(Exit::No),
            Err(error) => exit = tell_error(error),
        }
        let (mut out, name) = (anstream::stdout(), photo.display());
        let printed = match &answer {
            _ if args.json => {
                writeln!(io::stdout(), "{}", serde_json::to_string(&line(photo, &answer))?)
            }
            Ok(Ok(reading)) => {
                let grid = reading.grid();
                writeln!(out, "{name}: {grid}\n{}", terminal::board(grid, None, &[]))
            }
            Ok(Err(refusal)) => writeln!(out, "{name}: {refusal}"),
            Err(_) => Ok(()),
        };
        if printed.is_err() {
            return despite_closed_pipe(printed, exit);
        }
    }
    Ok(exit)
}

fn line(photo: &Path, answer: &Result<Result<Reading, Refusal>>) -> Line {
    let line = Line { file: photo.display().to_string(), ..Line::default() };
    match answer {
        Ok(Ok(reading)) => {
            let cells: Vec<f64> = Cell::all()
                .map(|cell| (f64::from(reading.confidence(cell)) * 1e3).round() / 1e3)
                .collect();
            let confidence = Some(cells.chunks(COLUMNS).map(<[f64]>::to_vec).collect());
            Line { grid: Some(reading.grid().to_string()), confidence, ..line }
        }
        Ok(Err(refusal)) => {
            Line { refusal: Some(refusal.to_string()), code: Some(refusal.code()), ..line }
        }
        Err(error) => Line { refusal: Some(format!("{error:#}")), code: Some(BAD_FILE), ..line },
    }
}
