//! `boardlens read --game go`

use std::{
    io::{self, Write},
    path::Path,
};

use anyhow::{Result, ensure};
use boardlens_app::{
    go::{GoPhoto, GoReport},
    goban::Reader,
    mosaic::Game,
};

use super::read::Args;
use crate::{
    exit::{Exit, Outcome, despite_closed_pipe, in_words, tell_error},
    export::write_each,
    files::Output,
    input::open_picture,
    terminal::print_json,
};

pub fn run(args: &Args, game: Game, reader: &Reader) -> Outcome {
    ensure!(!args.photo.writes_stages(), "--stages is for Connect Four; use --overlay");
    let outputs = Output::all(&args.output, GoPhoto::FORMATS, &[&args.photos[0]])?;
    let overlay = args.photo.overlay(&args.photos[0])?;
    let read = |path: &Path| -> Result<GoPhoto> {
        let picture = open_picture(path)?;
        let photo = GoPhoto::new(game, reader, &picture);
        if let Some(overlay) = &overlay {
            overlay.write(&photo.overlay(&picture))?;
        }
        Ok(photo)
    };
    let mut exit = Exit::Done;
    for path in &args.photos {
        let (name, read) = (path.display().to_string(), read(path));
        match &read {
            Ok(photo) if photo.result().is_ok() => {
                write_each(&outputs, |output| output.write(&photo.encode(output.format)?))?;
            }
            Ok(_) => exit = exit.max(Exit::No),
            Err(error) => exit = exit.max(tell_error(error)),
        }
        let printed = match &read {
            Ok(photo) if args.json => print_json(&photo.report(name)),
            Err(error) if args.json => print_json(&GoReport::bad_file(name, in_words(error))),
            Ok(photo) => write!(io::stdout(), "{name}: {photo}"),
            Err(_) => Ok(()),
        };
        if printed.is_err() {
            return despite_closed_pipe(printed, exit);
        }
    }
    Ok(exit)
}
