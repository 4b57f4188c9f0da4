//! `boardlens check`

use std::{
    io::{self, Write},
    path::PathBuf,
};

use anyhow::Context;
use boardlens_mosaic::{Fault, LoadError, Mosaic};
use serde_json::json;

use crate::{
    exit::{Exit, Outcome, despite_closed_pipe},
    input::{cannot_read, read_text},
    report,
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
    let mut out = io::stdout();
    let faults = match Mosaic::from_json(&read_text(&args.mosaic)?) {
        Ok(mosaic) if args.json => {
            writeln!(out, "{}", json!({"legal": true, "error": mosaic.error(), "faults": []}))?;
            return Ok(Exit::Done);
        }
        Ok(mosaic) => {
            writeln!(out, "The board keeps every rule, and every claim about it holds.")?;
            report::print_summary(&mosaic)?;
            return Ok(Exit::Done);
        }
        Err(LoadError::Illegal(faults)) => faults,
        Err(other) => return Err(other).with_context(|| cannot_read(&args.mosaic)),
    };
    let printed = if args.json {
        let describe = |fault: &Fault| {
            let cells: Vec<_> =
                fault.points().iter().map(|point| [point.row + 1, point.col + 1]).collect();
            json!({"message": fault.to_string(), "cells": cells})
        };
        let faults: Vec<_> = faults.all().iter().map(describe).collect();
        writeln!(out, "{}", json!({"legal": false, "error": null, "faults": faults}))
    } else {
        faults.all().iter().try_for_each(|fault| writeln!(out, "{fault}"))
    };
    despite_closed_pipe(printed, Exit::No)
}
