//! `boardlens render`

use std::path::PathBuf;

use anyhow::Context;
use boardlens_app::{
    Error, Format,
    mosaic::{LoadError, Mosaic},
    options::ExportOptions,
};

use crate::{
    exit::{Exit, Outcome, tell},
    export::write_mosaic,
    files::Output,
    flags::Flags,
    input::{cannot_read, read_text},
};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  boardlens render saved.json -o booklet.pdf --section 8\n  boardlens render saved.json -o print.png --width 50cm --margin 2cm"
)]
pub struct Args {
    /// A mosaic saved as JSON
    mosaic: PathBuf,
    #[arg(help = format!("Write any of {}. May be repeated", Format::list(Format::ALL)))]
    #[arg(short, long, value_name = "FILE", required = true)]
    output: Vec<PathBuf>,
    #[command(flatten)]
    exports: Flags<ExportOptions>,
}

pub fn run(args: &Args) -> Outcome {
    let outputs = Output::all(&args.output, Format::ALL, &[&args.mosaic])?;
    let mosaic = match Mosaic::from_json(&read_text(&args.mosaic)?) {
        Err(illegal @ LoadError::Illegal(_)) => {
            tell(format_args!(
                "{illegal}\nNothing was written; `boardlens check` lists the faults."
            ));
            return Ok(Exit::No);
        }
        other => other.map_err(Error::from).with_context(|| cannot_read(&args.mosaic))?,
    };
    write_mosaic(&mosaic, &args.exports, &outputs, &args.mosaic)?;
    Ok(Exit::Done)
}
