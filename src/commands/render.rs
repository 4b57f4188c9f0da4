//! `boardlens render`

use std::path::PathBuf;

use anyhow::Context;
use boardlens_mosaic::{LoadError, Mosaic};

use crate::{
    exit::{Exit, Outcome, tell},
    files::{Format, Output, cannot_read, read_text},
    options::design::Look,
    report,
};

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  boardlens render saved.json --style flat -o flat.png -o flat.svg"
)]
pub struct Args {
    /// A mosaic saved as JSON
    mosaic: PathBuf,
    /// Write .png, .svg, .json, .lp or .mps. May be repeated
    #[arg(short, long, value_name = "FILE", required = true)]
    output: Vec<PathBuf>,
    #[command(flatten)]
    look: Look,
}

pub fn run(args: &Args) -> Outcome {
    let outputs = Output::all(&args.output, Format::ALL, &[&args.mosaic])?;
    let mosaic = match Mosaic::from_json(&read_text(&args.mosaic)?) {
        Err(illegal @ LoadError::Illegal(_)) => {
            tell(format_args!(
                "{illegal}\nNothing was written; `boardlens check` lists every fault."
            ));
            return Ok(Exit::No);
        }
        other => other.with_context(|| cannot_read(&args.mosaic))?,
    };
    report::write_mosaic(&mosaic, &outputs, args.look.style)?;
    Ok(Exit::Done)
}
