//! `boardlens sweep`

use std::{
    io::{self, Write},
    path::PathBuf,
};

use anyhow::Result;
use boardlens_export::Figure;
use boardlens_mosaic::{Mosaic, Problem};

use crate::{
    exit::{Exit, Outcome, despite_closed_pipe, tell_error},
    export::write_figure,
    files::Output,
    format::Format,
    interrupt::Interrupt,
    options::{
        design::{DesignFiles, DesignOptions, Handicap, USUAL_PLAYERS},
        exports::Look,
        search::Search,
    },
    report, solving,
};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  boardlens sweep portrait.png --players 2,4,6,8
  boardlens sweep portrait.png --handicap 0,100,200,none -o handicaps.png")]
pub struct Args {
    /// The player counts to try [default: 2,4,6,8, or 2 if handicaps are given]
    #[arg(long, value_delimiter = ',', value_name = "N,...")]
    players: Vec<usize>,
    /// The handicaps to try with each player count [default: 0]
    #[arg(long, value_delimiter = ',', value_name = "H|none,...")]
    handicap: Vec<Handicap>,
    /// Write the contact sheet as .png or .svg. May be repeated
    #[arg(short, long, value_name = "FILE")]
    output: Vec<PathBuf>,
    /// Print each mosaic as a line of JSON instead of the table
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    look: Look,
    #[command(flatten)]
    files: DesignFiles,
    #[command(flatten)]
    design: DesignOptions,
    #[command(flatten)]
    search: Search,
}

const HEADINGS: [&str; 9] = [
    "Players",
    "Handicap",
    "Seconds",
    "Nodes",
    "Total error",
    "Average error",
    "Lower bound",
    "Status      ",
    "Pieces",
];

pub fn run(args: &Args) -> Outcome {
    let mut outputs = Output::all(&args.output, Format::FIGURES, &args.files.inputs())?;
    if outputs.is_empty() && !args.json {
        outputs.push(Output::named_after(&args.files.picture, "sweep", Format::Png)?);
    }
    let (cases, interrupt) = (cases(args)?, Interrupt::catch()?);
    let (mut out, mut printed) = (io::stdout(), Ok(()));
    if !args.json {
        let rule = line(HEADINGS.map(|heading| "-".repeat(heading.len())));
        printed = writeln!(out, "{}\n{rule}", line(HEADINGS.map(str::to_owned)));
    }
    let (mut mosaics, mut exit) = (Vec::new(), Exit::Done);
    for problem in cases {
        match solving::solve(&problem, &args.search, &interrupt) {
            Ok(Some(mosaic)) => {
                let text = if args.json { mosaic.to_json() } else { line(row(&mosaic)) };
                printed = printed.and_then(|()| writeln!(out, "{text}"));
                mosaics.push(mosaic);
            }
            Ok(None) => exit = exit.max(Exit::No),
            Err(error) => exit = tell_error(&error),
        }
        if interrupt.happened() || printed.is_err() && outputs.is_empty() {
            break;
        }
    }
    if !mosaics.is_empty() {
        write_figure(&Figure::contact_sheet(&mosaics, args.look.style), &outputs)?;
    }
    despite_closed_pipe(printed, exit.max(interrupt.exit()))
}

fn cases(args: &Args) -> Result<Vec<Problem>> {
    let (picture, coloured) = (&args.files.open()?, args.design.players());
    let players: &[usize] = match (&args.players[..], &args.handicap[..]) {
        ([], _) if coloured.is_some() => coloured.as_slice(),
        ([], []) => &[2, 4, 6, 8],
        ([], _) => &[USUAL_PLAYERS],
        (players, _) => players,
    };
    let handicaps = if args.handicap.is_empty() { &[Handicap::EQUAL][..] } else { &args.handicap };
    let with_players = |&players: &usize| {
        handicaps.iter().map(move |&handicap| {
            args.design.problem(picture, args.design.rules(players, handicap)?, None)
        })
    };
    players.iter().flat_map(with_players).collect()
}

fn row(mosaic: &Mosaic) -> [String; 9] {
    let (rules, effort) = (mosaic.problem().rules(), mosaic.effort().unwrap_or_default());
    [
        rules.players().to_string(),
        rules
            .handicap()
            .map_or(format!("max {}", mosaic.spread()), |handicap| handicap.to_string()),
        format!("{:.2}", effort.time.as_secs_f64()),
        effort.nodes.to_string(),
        format!("{:.4}", mosaic.error()),
        format!("{:.4}", mosaic.average_error()),
        mosaic.bound().map_or("none".to_owned(), |bound| format!("{bound:.4}")),
        mosaic.proof_in_words(),
        report::list(&mosaic.stones()),
    ]
}

/// One line of a Markdown table, padded so that it also reads in a terminal.
fn line(cells: [String; 9]) -> String {
    let padded: Vec<String> = cells
        .iter()
        .zip(HEADINGS)
        .map(|(cell, heading)| format!("{cell:0$}", heading.len()))
        .collect();
    format!("| {} |", padded.join(" | "))
}
