//! `boardlens candidates`

use std::{
    io::{self, Write},
    path::PathBuf,
    time::Duration,
};

use anyhow::Result;
use boardlens_app::{
    Format,
    candidates::{Candidate, Shortlist, cost_in_words},
    export::{Card, Figure},
    mosaic::Mosaic,
    options::CandidateOptions,
};
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use serde_json::value::RawValue;

use crate::{
    exit::{Exit, Outcome, despite_closed_pipe, tell, tell_notes},
    export::{spares_earlier_files, write_figure},
    files::Output,
    flags::Flags,
    interrupt::Interrupt,
    picture_argument::PictureArgs,
    shell,
    solving::with_highs_worker,
};

#[derive(clap::Args)]
#[command(after_help = "\
A flag that you give holds for every candidate, and they differ in the rest.

Examples:
  boardlens candidates portrait.png --kit go-set
  boardlens candidates portrait.png --kit go-set --boards 3x2
  boardlens candidates portrait.png --kit beads.csv -o sheet.png")]
pub struct Args {
    /// Write the sheet as .png or .svg. May be repeated
    #[arg(short, long, value_name = "FILE")]
    output: Vec<PathBuf>,
    /// Print each candidate as a line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    files: PictureArgs,
    #[command(flatten)]
    options: Flags<CandidateOptions>,
}

pub fn run(args: &Args) -> Outcome {
    let mut outputs = Output::all(&args.output, Format::FIGURES, &args.files.paths())?;
    if outputs.is_empty() && !args.json {
        outputs.push(Output::named_after(&args.files.picture, "candidates", Format::Png)?);
    }
    let (picture, mask) = args.files.open()?;
    let mut shortlist = Shortlist::new(args.options.settings(), &picture, mask.as_ref())?;
    let interrupt = Interrupt::catch()?;
    search(&mut shortlist, args, &interrupt)?;
    tell_notes(shortlist.note());
    let found = match shortlist.finish() {
        Err(_) if interrupt.happened() => {
            tell("warning: stopped before any candidate was found, so nothing was written");
            return Ok(Exit::Interrupted);
        }
        found => found?,
    };

    let shared = shared_command(args);
    let printed = print(&found, &shared, args.json);
    let is_spared = interrupt.happened() && spares_earlier_files(found[0].1.problem(), &outputs);
    if !is_spared && !outputs.is_empty() {
        let cards: Vec<Card> = found.iter().map(card).collect();
        write_figure(&Figure::candidate_sheet(&shared, &cards, args.options.style), &outputs)?;
    }
    despite_closed_pipe(printed, interrupt.exit())
}

/// Solves the shortlist's proposals, showing progress if standard error is a terminal.
fn search(shortlist: &mut Shortlist, args: &Args, interrupt: &Interrupt) -> Result<()> {
    let solver = with_highs_worker(args.options.search.solver()).stop_flag(interrupt.flag());
    let style =
        ProgressStyle::with_template("{spinner} {elapsed} {pos} of {len} found; {wide_msg}");
    let line = ProgressBar::new(Shortlist::WANTED as u64).with_style(style?);
    if !line.is_hidden() {
        line.enable_steady_tick(Duration::from_millis(100));
    }
    while let Some(proposal) = shortlist.propose() {
        line.set_message(format!("trying: {} (Ctrl-C keeps those)", proposal.candidate().title));
        let solved = solver.solve(proposal.problem());
        // No command would give an interrupted search's board again.
        if interrupt.happened() {
            break;
        }
        shortlist.consider(proposal, solved.map_err(Into::into));
        line.set_position(shortlist.found() as u64);
    }
    line.finish_and_clear();
    Ok(())
}

/// The command that every candidate adds its own flags to.
fn shared_command(args: &Args) -> String {
    let mut words = vec!["boardlens mosaic".to_owned(), shell::path(&args.files.picture)];
    words.extend(args.files.mask().map(|mask| shell::flag("mask", Some(mask))));
    words.extend_from_slice(args.options.as_typed());
    words.join(" ")
}

fn flags(candidate: &Candidate) -> Vec<String> {
    let changes = candidate.changes.iter();
    changes.map(|(setting, value)| shell::flag(setting.name(), value.as_ref())).collect()
}

fn card((candidate, mosaic): &(Candidate, Mosaic)) -> Card<'_> {
    let (title, detail) = (candidate.title.clone(), cost_in_words(mosaic));
    Card { mosaic, title, detail, flags: flags(candidate) }
}

#[derive(Serialize)]
struct Line<'a> {
    number: usize,
    title: &'a str,
    flags: String,
    command: String,
    mosaic: Box<RawValue>,
}

fn print(found: &[(Candidate, Mosaic)], shared: &str, as_json: bool) -> Result<()> {
    for (number, (candidate, mosaic)) in (1..).zip(found) {
        let (title, flags) = (&candidate.title, flags(candidate).join(" "));
        let command =
            if flags.is_empty() { shared.to_owned() } else { format!("{shared} {flags}") };
        let text = if as_json {
            let mosaic = RawValue::from_string(mosaic.to_json())?;
            serde_json::to_string(&Line { number, title, flags, command, mosaic })?
        } else {
            format!("{number}. {title}: {}\n   {command}", cost_in_words(mosaic))
        };
        writeln!(io::stdout(), "{text}")?;
    }
    Ok(())
}
