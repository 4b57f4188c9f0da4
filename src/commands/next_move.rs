//! `boardlens move`

use std::{
    ffi::OsString,
    io::{self, Write},
    path::PathBuf,
};

use anyhow::{Result, ensure};
use boardlens_connect4::{
    Advice, COLUMNS, Colour, Column, Game, Grid, Notation, Outcome as Ending, Outlook,
};
use boardlens_export::Figure;

use crate::{
    exit::{Exit, Outcome, despite_closed_pipe, tell},
    export::write_figure,
    files::Output,
    format::Format,
    inspection,
    interrupt::Interrupt,
    json::Answer,
    options::{
        board::{self, Board},
        engine::{EngineOptions, SolverOptions, TimeLimit},
        reading::PhotoOptions,
    },
    terminal,
    words::{result_in_words, suggestion_in_words},
};

/// The best line may cost this many nodes, and as many again as the move did.
const LINE_NODES: u64 = 400_000;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  boardlens move board.jpg
  boardlens move 4453 --columns
  boardlens move d d e c --level easy --json
  boardlens move ......./......./......./......./...Y.../..RRY.. -o next.png")]
pub struct Args {
    #[arg(help = format!("A photo; six rows of . {} joined by /; columns 1 to 7 in the order played; or a text file with either. - is standard input", Colour::letters()))]
    #[arg(required = true, value_name = "PHOTO|GRID|MOVES")]
    board: Vec<OsString>,
    /// The colour that began [default: as the text says, else by the counts, else red, else the darker]
    #[arg(long, value_name = "COLOUR")]
    first: Option<Colour>,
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
    engine: EngineOptions,
    #[command(flatten)]
    time: TimeLimit,
    #[command(flatten)]
    solver: SolverOptions,
    #[command(flatten)]
    photo: PhotoOptions,
}

/// Input that was understood, but is no position.
struct Rejection {
    grid: Option<Grid>,
    reason: String,
}

struct Analysis {
    advice: Option<Advice>,
    line: Vec<Column>,
    columns: Option<[Option<i32>; COLUMNS]>,
}

pub fn run(args: &Args) -> Outcome {
    let file = board::file(&args.board);
    let outputs = Output::all(&args.output, Format::FIGURES, file.as_deref().as_slice())?;
    args.photo.check_apart_from(&args.output)?;
    let game = match game(args)? {
        Ok(game) => game,
        Err(rejection) => return reject(args, rejection),
    };
    let interrupt = Interrupt::catch()?;
    let analysis = analyse(args, &game, &interrupt)?;

    let (grid, column, winning) =
        (game.grid(), analysis.advice.map(|advice| advice.column), game.winning_discs());
    let suggestion = column.map(|column| (column, game.to_move()));
    write_figure(&Figure::connect_four(&grid, suggestion, &winning), &outputs)?;
    if args.json {
        let line = analysis.line.into_iter().map(Column::number).collect();
        print_json(&Answer {
            line,
            columns: analysis.columns,
            ..Answer::new(&game, analysis.advice)
        })?;
    } else {
        let board = terminal::board(&grid, column, &winning);
        writeln!(anstream::stdout(), "{board}\n{}", in_words(&game, &analysis))?;
    }
    Ok(interrupt.exit())
}

fn analyse(args: &Args, game: &Game, interrupt: &Interrupt) -> Result<Analysis> {
    let (engine, mut solver) = (args.engine.engine(false)?, args.solver.solver()?);
    let (position, limit) = (game.position(), args.time.limit(interrupt).shared());
    let advice = engine.advise(position, &mut solver, &limit);
    let columns = args.columns.then(|| solver.column_scores(position, &limit));
    let line = match advice {
        Some(Advice { score: Some(score), column, .. }) if args.engine.is_perfect() => {
            let limit = limit.nodes(LINE_NODES + solver.nodes());
            match score {
                // The move in a lost position need not be the longest defence.
                ..0 => solver.best_line(position, &limit),
                _ => [vec![column], solver.best_line(position.play(column)?, &limit)].concat(),
            }
        }
        _ => Vec::new(),
    };
    Ok(Analysis { advice, line, columns })
}

fn game(args: &Args) -> Result<Result<Game, Rejection>> {
    let reject = |grid, reason: &dyn ToString| Rejection { grid, reason: reason.to_string() };
    let notation = match board::board(&args.board)? {
        Board::Unplayable(illegal) => return Ok(Err(reject(None, &illegal))),
        Board::Typed(notation) => {
            ensure!(
                !args.photo.writes_pictures(),
                "--overlay and --stages show a photo, and this board is text"
            );
            notation
        }
        Board::Photo(picture) => {
            match inspection::read(
                &args.photo.reader()?,
                &picture,
                args.board[0].as_ref(),
                &args.photo,
            )? {
                Ok(reading) => Notation::from(*reading.grid()),
                Err(refusal) => return Ok(Err(reject(None, &refusal))),
            }
        }
    };
    Ok(notation.game(args.first).map_err(|illegal| {
        let grid = notation.grid().copied();
        let other_start =
            grid.iter().flat_map(Grid::colours).find(|&colour| notation.game(Some(colour)).is_ok());
        let remedy = other_start.map_or("check the board".to_owned(), |colour| {
            format!("if {colour} began, say --first {colour}")
        });
        reject(grid, &format!("{illegal}; {remedy}"))
    }))
}

fn reject(args: &Args, Rejection { grid, reason }: Rejection) -> Outcome {
    let printed = match grid {
        _ if args.json => print_json(&Answer {
            grid: grid.map(|grid| grid.to_string()),
            refusal: Some(reason.clone()),
            ..Answer::default()
        }),
        Some(grid) => writeln!(anstream::stdout(), "{}", terminal::board(&grid, None, &[]))
            .map_err(Into::into),
        None => Ok(()),
    };
    tell(format_args!("No move: {reason}"));
    despite_closed_pipe(printed, Exit::No)
}

fn print_json(answer: &Answer) -> Result<()> {
    Ok(writeln!(io::stdout(), "{}", serde_json::to_string(answer)?)?)
}

fn in_words(game: &Game, Analysis { advice, line, columns }: &Analysis) -> String {
    let Some(advice) = advice else {
        return format!(
            "The game is over: {}.",
            result_in_words(game.outcome().and_then(Ending::winner))
        );
    };
    let mut text = suggestion_in_words(game, advice);
    if let Some(&first) = line.first() {
        let end = line.iter().try_fold(game.position(), |position, &column| position.play(column));
        let moves: Vec<_> = line.iter().map(Column::to_string).collect();
        if first != advice.column {
            text += &format!("\nThat move leaves {} the most ways to go wrong.", game.last_mover());
        }
        text += &format!("\nBest line: {}", moves.join(" "));
        text += if end.is_ok_and(|end| end.is_over()) { "" } else { " …" };
    }
    for (column, score) in Column::ALL.into_iter().zip(columns.iter().flatten()) {
        text += &match (game.play(column), score) {
            (Ok(_), Some(score)) => {
                format!("\n  {column} {score:3}  {}", Outlook::proven(game, *score))
            }
            (Ok(_), None) => format!("\n  {column}   ?  not solved in time"),
            (Err(_), _) => format!("\n  {column}   x  full"),
        };
    }
    text
}
