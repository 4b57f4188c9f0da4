//! `boardlens review`

use std::{
    ffi::OsString,
    io::{self, Write},
    path::Path,
    time::Duration,
};

use anyhow::{Context, Result, bail};
use boardlens_app::{
    coach::{Coach, Refused},
    connect4::{Colour, Notation},
    options::{EngineOptions, PositionOptions, ReaderOptions, SolverOptions, ThinkingTime},
    session::Replay,
};

use crate::{
    board_argument::{Board, board, video},
    exit::{Exit, Outcome, despite_closed_pipe, refusal, tell},
    flags::Flags,
    input::cannot_read,
    interrupt::Interrupt,
    play::{clip::Clip, console::TICK, feed::Next},
    terminal::print_json,
};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  boardlens review 4453362
  boardlens review game.txt --json
  boardlens review game.mp4")]
pub struct Args {
    /// Columns in the order played, a file that holds them, such as `play` saves, or a video
    #[arg(required = true, value_name = "MOVES|FILE|VIDEO")]
    game: Vec<OsString>,
    #[command(flatten)]
    position: Flags<PositionOptions>,
    /// Print a line of JSON for each move
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    time: Flags<ThinkingTime>,
    #[command(flatten)]
    solver: Flags<SolverOptions>,
    #[command(flatten)]
    reader: Flags<ReaderOptions>,
}

pub fn run(args: &Args) -> Outcome {
    if let Some(file) = video(&args.game) {
        return review_video(args, &file);
    }
    let notation = match board(&args.game) {
        Ok(Board::Typed(notation)) => notation,
        Ok(Board::Photo(_)) => {
            bail!("a photo does not show the order of the moves; give a move list, such as 4453")
        }
        Err(error) => return refuse(args, refusal(&error).ok_or(error)?),
    };
    let interrupt = Interrupt::catch()?;
    let mut coach = Coach::new(&EngineOptions::default(), &args.solver)?;
    print_review(args, &mut coach, &notation, args.position.first, &interrupt)?;
    Ok(interrupt.exit())
}

fn review_video(args: &Args, file: &Path) -> Outcome {
    let interrupt = Interrupt::catch()?;
    let mut coach = Coach::new(&EngineOptions::default(), &args.solver)?;
    let Some(replay) = watch(args, file, &interrupt)? else { return Ok(Exit::Interrupted) };
    let games = replay.finish();
    let count = games.len();
    let mut exit = Exit::Done;
    for (number, game) in (1..).zip(games) {
        if count > 1 {
            tell(format_args!("Game {number} of {count}:"));
        }
        match game {
            // The video has shown who began.
            Ok(notation) => print_review(args, &mut coach, &notation, None, &interrupt)?,
            Err(refusal) => exit = refuse(args, refusal.to_string())?,
        }
    }
    Ok(exit.max(interrupt.exit()))
}

/// `None` after Ctrl-C.
fn watch(args: &Args, file: &Path, interrupt: &Interrupt) -> Result<Option<Replay>> {
    let mut replay = Replay::new(&args.reader, args.position.first)?;
    let (clip, feed) = Clip::open(file, args.reader.allows_shrinking())?;
    let mut length = Duration::ZERO;
    loop {
        match feed.next(TICK) {
            _ if interrupt.happened() => return Ok(None),
            Next::Frame(frame, time) => {
                replay.see_frame(&frame.decode()?, time);
                length = time;
            }
            Next::Silence => {}
            Next::End(end) => {
                end.with_context(|| cannot_read(file))?;
                clip.close(length)?;
                return Ok(Some(replay));
            }
        }
    }
}

fn print_review(
    args: &Args,
    coach: &mut Coach,
    notation: &Notation,
    first: Option<Colour>,
    interrupt: &Interrupt,
) -> Result<()> {
    let limit = args.time.limit().stop_flag(interrupt.flag());
    let review = coach.review(notation, first, &limit)?;
    if let Some(caveat) = review.caveat() {
        tell(caveat);
    }
    for reviewed in &review.moves {
        if args.json {
            print_json(reviewed)?;
        } else {
            writeln!(io::stdout(), "{reviewed}")?;
        }
    }
    Ok(())
}

fn refuse(args: &Args, refusal: String) -> Outcome {
    tell(format_args!("No review: {refusal}"));
    let printed = if args.json { print_json(&Refused::new(refusal)) } else { Ok(()) };
    despite_closed_pipe(printed, Exit::No)
}
