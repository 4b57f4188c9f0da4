//! `boardlens move`

use std::{ffi::OsString, io::Write, path::PathBuf};

use anyhow::{Result, ensure};
use boardlens_app::{
    Format,
    coach::sized::{Answer, Coach, game_of},
    connect4::{
        Colour,
        sized::{Grid, Notation},
    },
    options::{EngineOptions, PositionOptions, SolverOptions, ThinkingTime},
};

use crate::{
    board_argument::{self, Board},
    exit::{Exit, Outcome, despite_closed_pipe, refusal, tell},
    export::write_figure,
    files::Output,
    flags::{Flags, with_flags},
    inspection::PhotoArgs,
    interrupt::Interrupt,
    terminal::{self, print_json},
};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  boardlens move board.jpg
  boardlens move 4453 --columns
  boardlens move 5564 --size 9x5
  boardlens move d d e c --level easy --json
  boardlens move ......./......./......./......./...Y.../..RRY.. -o next.png")]
pub struct Args {
    #[arg(help = format!("A photo; rows of . {} joined by /; columns from 1 or from a, in the order played; or a text file with either. - is standard input", Colour::letters()))]
    #[arg(required = true, value_name = "PHOTO|GRID|MOVES")]
    board: Vec<OsString>,
    #[command(flatten)]
    position: Flags<PositionOptions>,
    /// Also give the exact score of each column
    #[arg(long)]
    columns: bool,
    /// Draw the board and the move as .png or .svg. May be repeated
    #[arg(short, long, value_name = "FILE")]
    output: Vec<PathBuf>,
    /// Print the answer as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    engine: Flags<EngineOptions>,
    #[command(flatten)]
    time: Flags<ThinkingTime>,
    #[command(flatten)]
    solver: Flags<SolverOptions>,
    #[command(flatten)]
    photo: PhotoArgs,
}

pub fn run(args: &Args) -> Outcome {
    let file = board_argument::file(&args.board);
    let outputs = Output::all(&args.output, Format::FIGURES, file.as_deref().as_slice())?;
    args.photo.check_apart_from(&args.output)?;
    let notation = match notation(args)? {
        Ok(notation) => notation,
        Err(reason) => return refuse(args, None, reason),
    };
    let game = match game_of(&notation, args.position.first) {
        Ok(game) => game,
        Err(illegal) => return refuse(args, notation.grid(), with_flags(illegal.message())),
    };

    let interrupt = Interrupt::catch()?;
    let mut coach =
        Coach::new(&args.engine.or_seed(fastrand::u64(..)), &args.solver, notation.size())?;
    let limit = args.time.limit().stop_flag(interrupt.flag());
    let analysis = coach.analyse(&game, args.columns, &limit)?;
    write_figure(&analysis.figure(), &outputs)?;
    if args.json {
        print_json(&analysis.answer())?;
    } else {
        let column = analysis.advice.map(|advice| advice.column);
        let board = terminal::board(&game.grid(), column, &game.winning_discs());
        writeln!(anstream::stdout(), "{board}\n{analysis}")?;
    }
    Ok(interrupt.exit())
}

/// The inner error is why an input that was understood shows no board.
fn notation(args: &Args) -> Result<Result<Notation, String>> {
    match board_argument::board(&args.board, args.position.size) {
        Ok(Board::Typed(notation)) => {
            ensure!(
                !args.photo.writes_pictures(),
                "--overlay and --stages show a photo, and this board is text"
            );
            Ok(Ok(notation))
        }
        Ok(Board::Photo(picture)) => {
            args.position.check_camera()?;
            let reader = args.photo.reader.reader()?;
            Ok(match args.photo.read(&reader, &picture, args.board[0].as_ref())? {
                Ok(reading) => Ok(Notation::from(Grid::from(*reading.grid()))),
                Err(refusal) => Err(refusal.to_string()),
            })
        }
        Err(error) => refusal(&error).map(Err).ok_or(error),
    }
}

fn refuse(args: &Args, grid: Option<&Grid>, reason: String) -> Outcome {
    let printed = match grid {
        _ if args.json => print_json(&Answer::refused(grid, reason.clone())),
        Some(grid) => writeln!(anstream::stdout(), "{}", terminal::board(grid, None, &[])),
        None => Ok(()),
    };
    tell(format_args!("No move: {reason}"));
    despite_closed_pipe(printed, Exit::No)
}
