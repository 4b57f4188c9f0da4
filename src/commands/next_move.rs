//! `boardlens move`

use std::{
    ffi::OsString,
    io::{self, Write},
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use anyhow::Result;
use boardlens_connect4::{
    Colour, Game, Grid, MoveListError, Outcome as Ending,
    classic::{self, Choice},
};
use boardlens_export::Figure;
use serde::Serialize;

use crate::{
    exit::{Exit, Interrupt, Outcome, tell},
    files::{Format, Output},
    options::{reading::PhotoOptions, seconds},
    terminal,
};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  boardlens move board.jpg
  boardlens move 4453 --json
  boardlens move ......./......./......./......./...Y.../..RRY.. -o next.png")]
pub struct Args {
    /// A photo; six rows of . R Y O G B K W joined by /; or columns 1 to 7 in the order played
    #[arg(value_name = "PHOTO|GRID|MOVES")]
    board: OsString,
    /// The colour that began [default: by the counts, else red, else the darker]
    #[arg(long, value_name = "COLOUR")]
    first: Option<Colour>,
    /// The engine that chooses
    #[arg(long, value_enum, default_value_t = Engine::Classic)]
    engine: Engine,
    /// How many plies the classic engine looks ahead before the endgame
    #[arg(long, value_name = "PLIES", default_value_t = classic::DEFAULT_DEPTH as u8, value_parser = clap::value_parser!(u8).range(1..=42))]
    depth: u8,
    /// Stop after this long, with the best move so far
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// Draw the board and the move as .png or .svg. May be repeated
    #[arg(short, long, value_name = "FILE")]
    output: Vec<PathBuf>,
    /// Print the answer as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    photo: PhotoOptions,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Engine {
    /// The paper's minimax, with alpha-beta pruning
    Classic,
}

#[derive(Default, Serialize)]
struct Answer {
    grid: Option<String>,
    to_move: Option<char>,
    column: Option<usize>,
    score: Option<i32>,
    proven: bool,
    winner: Option<char>,
    refusal: Option<String>,
}

/// Input that was understood, but is no position.
struct Rejection {
    grid: Option<Grid>,
    reason: String,
}

pub fn run(args: &Args) -> Outcome {
    let outputs = Output::all(&args.output, Format::FIGURES, &[Path::new(&args.board)])?;
    let game = match game(args)? {
        Ok(game) => game,
        Err(rejection) => return reject(args, rejection),
    };
    let (interrupt, started) = (Interrupt::catch()?, Instant::now());
    let stop =
        || interrupt.happened() || args.time_limit.is_some_and(|limit| started.elapsed() > limit);
    let choice = match args.engine {
        Engine::Classic => {
            classic::Engine::new().depth(args.depth.into()).choose_until(game.position(), stop)
        }
    };

    let (grid, column, winning) =
        (game.grid(), choice.map(|choice| choice.column), game.winning_discs());
    let suggestion = column.map(|column| (column, game.to_move()));
    outputs.iter().try_for_each(|output| {
        output.write_figure(&Figure::connect_four(&grid, suggestion, &winning))
    })?;
    if args.json {
        print_json(&answer(&game, choice))?;
    } else {
        writeln!(
            anstream::stdout(),
            "{}\n{}",
            terminal::board(&grid, column, &winning),
            in_words(&game, choice)
        )?;
    }
    Ok(interrupt.exit())
}

fn game(args: &Args) -> Result<Result<Game, Rejection>> {
    let reject = |grid, reason: &dyn ToString| Rejection { grid, reason: reason.to_string() };
    let (text, path) = (args.board.to_string_lossy(), Path::new(&args.board));
    let is_grid = text.contains('/')
        && text.chars().filter(|letter| !"./RYOGBKWryogbkw".contains(*letter)).count() <= 2;
    if args.photo.writes_pictures() && !path.is_file() {
        anyhow::bail!("--overlay and --stages show a photo, and {text} is no file");
    }
    let grid: Grid = if text.chars().all(|letter| letter.is_ascii_digit()) {
        return match text.parse() {
            Ok(position) => Ok(Ok(Game::new(position, args.first.unwrap_or(Colour::Red)))),
            Err(illegal @ MoveListError::Illegal { .. }) => Ok(Err(reject(None, &illegal))),
            Err(other) => Err(other.into()),
        };
    } else if is_grid && !path.exists() {
        text.parse()?
    } else {
        match args.photo.read(&args.photo.reader()?, path)? {
            Ok(reading) => *reading.grid(),
            Err(refusal) => return Ok(Err(reject(None, &refusal))),
        }
    };
    Ok(Game::from_grid(&grid, args.first).map_err(|illegal| {
        let other_start =
            grid.colours().into_iter().find(|&colour| Game::from_grid(&grid, Some(colour)).is_ok());
        let remedy = other_start.map_or("check the board".to_owned(), |colour| {
            format!("if {colour} began, say --first {colour}")
        });
        reject(Some(grid), &format!("{illegal}; {remedy}"))
    }))
}

fn reject(args: &Args, Rejection { grid, reason }: Rejection) -> Outcome {
    if args.json {
        print_json(&Answer {
            grid: grid.map(|grid| grid.to_string()),
            refusal: Some(reason.clone()),
            ..Answer::default()
        })?;
    } else if let Some(grid) = grid {
        writeln!(anstream::stdout(), "{}", terminal::board(&grid, None, &[]))?;
    }
    tell(format_args!("No move: {reason}"));
    Ok(Exit::No)
}

fn print_json(answer: &Answer) -> Result<()> {
    Ok(writeln!(io::stdout(), "{}", serde_json::to_string(answer)?)?)
}

fn answer(game: &Game, choice: Option<Choice>) -> Answer {
    let score = choice.map_or(game.position().final_score(), |choice| choice.score);
    Answer {
        grid: Some(game.grid().to_string()),
        to_move: Some(game.to_move().letter()),
        column: choice.map(|choice| choice.column.number()),
        score,
        proven: score.is_some(),
        winner: game.position().is_won().then(|| game.last_mover().letter()),
        refusal: None,
    }
}

fn in_words(game: &Game, choice: Option<Choice>) -> String {
    let Some(choice) = choice else {
        return match game.outcome() {
            Some(Ending::Won(winner)) => format!("The game is over: {winner} has won."),
            _ => "The game is over: it is a draw.".to_owned(),
        };
    };
    let (mover, plies) = (game.to_move(), game.position().plies() as i32);
    let wins = |winner: Colour, moves: i32| match moves {
        1 => format!("{winner} wins with the next disc"),
        _ => format!("{winner} wins in {moves} moves"),
    };
    let outlook = match choice.score {
        None => format!("{:+} points at depth {}, not proven", choice.value, choice.depth),
        Some(0) => "a draw with best play".to_owned(),
        Some(score @ 1..) => wins(mover, 22 - score - plies / 2),
        Some(score) => wins(game.last_mover(), 22 + score - (plies + 1) / 2),
    };
    format!("Play {mover} in column {}: {outlook}.", choice.column)
}
