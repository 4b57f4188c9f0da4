//! `boardlens review`

use std::{
    ffi::OsString,
    io::{self, Write},
};

use anyhow::bail;
use boardlens_app::{
    coach::{Coach, Refused},
    options::{EngineOptions, PositionOptions, SolverOptions, ThinkingTime},
};

use crate::{
    board_argument::{Board, board},
    exit::{Exit, Outcome, despite_closed_pipe, refusal, tell},
    flags::Flags,
    interrupt::Interrupt,
    terminal::print_json,
};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  boardlens review 4453362
  boardlens review game.txt --json")]
pub struct Args {
    /// Columns in the order played, or a file that holds them, such as `play` saves
    #[arg(required = true, value_name = "MOVES|FILE")]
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
}

pub fn run(args: &Args) -> Outcome {
    let notation = match board(&args.game) {
        Ok(Board::Typed(notation)) => notation,
        Ok(Board::Photo(_)) => {
            bail!("a photo does not show the order of the moves; give a move list, such as 4453")
        }
        Err(error) => return refuse(args, refusal(&error).ok_or(error)?),
    };
    let interrupt = Interrupt::catch()?;
    let limit = args.time.limit().stop_flag(interrupt.flag());
    let mut coach = Coach::new(&EngineOptions::default(), &args.solver)?;
    let review = coach.review(&notation, args.position.first, &limit)?;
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
    Ok(interrupt.exit())
}

fn refuse(args: &Args, refusal: String) -> Outcome {
    tell(format_args!("No review: {refusal}"));
    let printed = if args.json { print_json(&Refused::new(refusal)) } else { Ok(()) };
    despite_closed_pipe(printed, Exit::No)
}
