//! `boardlens check`

use std::{
    io::{self, Write},
    path::PathBuf,
};

use anyhow::Context;
use boardlens_app::studio::Checked;

use crate::{
    exit::{Exit, Outcome, despite_closed_pipe},
    input::{cannot_read, read_text},
    terminal::print_json,
};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  boardlens check saved.json")]
pub struct Args {
    /// A mosaic saved as JSON
    mosaic: PathBuf,
    /// Print the verdict as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Outcome {
    let checked =
        Checked::from_json(&read_text(&args.mosaic)?).with_context(|| cannot_read(&args.mosaic))?;
    let printed =
        if args.json { print_json(&checked.verdict) } else { write!(io::stdout(), "{checked}") };
    despite_closed_pipe(printed, if checked.verdict.legal { Exit::Done } else { Exit::No })
}
