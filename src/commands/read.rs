//! `boardlens read`

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::ensure;
use boardlens_app::{
    Format,
    coach::PhotoReport,
    export::Figure,
    options::GoOptions,
    vision::{Reading, Refusal},
};

use super::read_go;
use crate::{
    exit::{Exit, Outcome, despite_closed_pipe, in_words, tell_error},
    export::write_figure,
    files::Output,
    flags::Flags,
    input::open_picture,
    inspection::PhotoArgs,
    terminal::{self, print_json},
};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  boardlens read board.jpg --overlay found.png
  boardlens read photos/*.jpg --json
  boardlens read --game go goban.jpg -o position.sgf
  boardlens read taped.jpg --method markers --stages stages")]
pub struct Args {
    /// Photos of a board
    #[arg(required = true, value_name = "PHOTO")]
    pub(super) photos: Vec<PathBuf>,
    /// Draw the board as .png or .svg, or write a Go board as .sgf or .txt. May be repeated
    #[arg(short, long, value_name = "FILE")]
    pub(super) output: Vec<PathBuf>,
    /// Print a line of JSON for each photo
    #[arg(long)]
    pub(super) json: bool,
    #[command(flatten)]
    go: Flags<GoOptions>,
    #[command(flatten)]
    pub(super) photo: PhotoArgs,
}

pub fn run(args: &Args) -> Outcome {
    let one_photo_only = !args.output.is_empty() || args.photo.writes_pictures();
    ensure!(
        args.photos.len() == 1 || !one_photo_only,
        "-o, --overlay and --stages show one photo; give only one"
    );
    args.photo.check_apart_from(&args.output)?;
    if let Some((game, reader)) = args.go.reader(&args.photo.reader)? {
        return read_go::run(args, game, &reader);
    }
    let outputs = Output::all(&args.output, Format::FIGURES, &[&args.photos[0]])?;
    let reader = args.photo.reader.reader()?;
    let mut exit = Exit::Done;
    for path in &args.photos {
        let read = open_picture(path).and_then(|picture| args.photo.read(&reader, &picture, path));
        match &read {
            Ok(Ok(reading)) => {
                write_figure(&Figure::connect_four(reading.grid(), None, &[]), &outputs)?
            }
            Ok(Err(_)) => exit = exit.max(Exit::No),
            Err(error) => exit = exit.max(tell_error(error)),
        }
        let printed = print(path, &read, args.json);
        if printed.is_err() {
            return despite_closed_pipe(printed, exit);
        }
    }
    Ok(exit)
}

fn print(
    path: &Path,
    read: &anyhow::Result<Result<Reading, Refusal>>,
    json: bool,
) -> io::Result<()> {
    let name = path.display().to_string();
    match read {
        Ok(read) if json => print_json(&PhotoReport::new(name, read)),
        Err(error) if json => print_json(&PhotoReport::bad_file(name, in_words(error))),
        Ok(Ok(reading)) => {
            let grid = reading.grid();
            writeln!(
                anstream::stdout(),
                "{name}: {grid}\n{}",
                terminal::board(&(*grid).into(), None, &[])
            )
        }
        Ok(Err(refusal)) => writeln!(anstream::stdout(), "{name}: {refusal}"),
        Err(_) => Ok(()),
    }
}
