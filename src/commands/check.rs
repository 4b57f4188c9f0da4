//! `boardlens check`

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use boardlens_app::{
    Format,
    go::{Blueprint, BuildCheck, BuildReport},
    mosaic::Mosaic,
    options::parse_corners,
    studio::{Checked, Verdict},
};
use serde::Serialize;

use crate::{
    exit::{Exit, Outcome, despite_closed_pipe},
    files::Output,
    input::{cannot_read, open_picture, read_text},
    terminal::print_json,
};

const BUILDING: &str = "While it is being built";

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  boardlens check saved.json
  boardlens check saved.json --photo board.jpg --overlay slips.png")]
pub struct Args {
    /// A mosaic saved as JSON
    mosaic: PathBuf,
    /// Print the verdict as JSON
    #[arg(long)]
    json: bool,
    /// Compare a photo of one of its Go boards with the plan, and list the stones to lay, take away or swap
    #[arg(long, value_name = "PHOTO", help_heading = BUILDING)]
    photo: Option<PathBuf>,
    /// Which board the photo shows, from 1 as in the booklet [default: the one that fits]
    #[arg(long, value_name = "N", requires = "photo", help_heading = BUILDING)]
    board: Option<usize>,
    /// The pixels of the board's four corner points, clockwise, if it is not found without
    #[arg(long, value_name = "X,Y,X,Y,X,Y,X,Y", value_parser = parse_corners, requires = "photo", help_heading = BUILDING)]
    corners: Option<[[f32; 2]; 4]>,
    /// Write the photo, marked with what there is to do
    #[arg(long, value_name = "FILE.png", requires = "photo", help_heading = BUILDING)]
    overlay: Option<PathBuf>,
}

#[derive(Serialize)]
struct WithBuild<'a> {
    #[serde(flatten)]
    verdict: &'a Verdict,
    /// An illegal mosaic has none.
    build: Option<BuildReport>,
}

pub fn run(args: &Args) -> Outcome {
    let checked =
        Checked::from_json(&read_text(&args.mosaic)?).with_context(|| cannot_read(&args.mosaic))?;
    let check = match (&checked.mosaic, &args.photo) {
        (Some(mosaic), Some(photo)) => Some(compare(args, mosaic, photo)?),
        _ => None,
    };
    let build = check.as_ref().map(BuildCheck::report);
    let passes = checked.verdict.legal && build.as_ref().is_none_or(|build| build.complete);
    let printed = match check {
        _ if args.json && args.photo.is_some() => {
            print_json(&WithBuild { verdict: &checked.verdict, build })
        }
        _ if args.json => print_json(&checked.verdict),
        Some(check) => write!(io::stdout(), "{check}"),
        None => write!(io::stdout(), "{checked}"),
    };
    despite_closed_pipe(printed, if passes { Exit::Done } else { Exit::No })
}

fn compare(args: &Args, mosaic: &Mosaic, photo: &Path) -> Result<BuildCheck> {
    let output = |path: &Path| Output::new(path, &[Format::Png], &[photo, &args.mosaic]);
    let overlay = args.overlay.as_deref().map(output).transpose()?;
    let picture = open_picture(photo)?;
    let check = Blueprint::new(mosaic).check(&picture, args.board, args.corners)?;
    if let Some(overlay) = overlay {
        overlay.write(&check.overlay(&picture))?;
    }
    Ok(check)
}
