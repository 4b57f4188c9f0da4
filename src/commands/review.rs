//! `boardlens review`

use std::{
    ffi::OsString,
    io::{self, Write},
    path::Path,
};

use anyhow::{Result, bail};
use boardlens_app::{
    coach::{Refused, sized::Coach},
    connect4::{Colour, Size, sized::Notation},
    options::{EngineOptions, PositionOptions, ReaderOptions, SolverOptions, ThinkingTime},
};

use crate::{
    board_argument::{Board, board, video},
    exit::{Exit, Outcome, despite_closed_pipe, refusal, tell},
    flags::Flags,
    interrupt::Interrupt,
    play::recording::games_in,
    terminal::print_json,
};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  boardlens review 4453362
  boardlens review R4 Y4 Y3 R5
  boardlens review game.txt --json
  boardlens review game.mp4")]
pub struct Args {
    /// Columns in the order played, each after its colour if turns were not kept; a file that holds them, such as `play` saves; or a video
    #[arg(required = true, value_name = "MOVES|FILE|VIDEO")]
    game: Vec<OsString>,
    #[command(flatten)]
    position: Flags<PositionOptions>,
    /// Print a line of JSON for each move. The last one also has the summary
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
        args.position.check_camera()?;
        return review_video(args, &file);
    }
    let notation = match board(&args.game, args.position.size) {
        Ok(Board::Typed(notation)) => notation,
        Ok(Board::Photo(_)) => {
            bail!("a photo does not show the order of the moves; give a move list, such as 4453")
        }
        Err(error) => return refuse(args, refusal(&error).ok_or(error)?),
    };
    let interrupt = Interrupt::catch()?;
    let mut coach = Coach::new(&EngineOptions::default(), &args.solver, notation.size())?;
    print_review(args, &mut coach, &notation, args.position.first, &interrupt)?;
    Ok(interrupt.exit())
}

fn review_video(args: &Args, file: &Path) -> Outcome {
    let interrupt = Interrupt::catch()?;
    let mut coach = Coach::new(&EngineOptions::default(), &args.solver, Size::STANDARD)?;
    let games = games_in(file, &args.reader, args.position.first, &interrupt.flag())?;
    let count = games.len();
    let mut exit = Exit::Done;
    for (number, game) in (1..).zip(games) {
        if count > 1 {
            tell(format_args!("Game {number} of {count}:"));
        }
        match game {
            // The video has shown who began.
            Ok(notation) => print_review(args, &mut coach, notation.sized(), None, &interrupt)?,
            Err(refusal) => exit = refuse(args, refusal.to_string())?,
        }
    }
    Ok(exit.max(interrupt.exit()))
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
    if args.json {
        review.lines().try_for_each(|line| print_json(&line))?;
    } else if !review.moves.is_empty() {
        writeln!(io::stdout(), "{review}")?;
    }
    Ok(())
}

fn refuse(args: &Args, refusal: String) -> Outcome {
    tell(format_args!("No review: {refusal}"));
    let printed = if args.json { print_json(&Refused::new(refusal)) } else { Ok(()) };
    despite_closed_pipe(printed, Exit::No)
}
