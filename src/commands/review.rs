//! `boardlens review`

use std::{
    ffi::OsString,
    io::{self, Write},
};

use anyhow::bail;
use boardlens_connect4::{Colour, Game, Outlook, Remark};

use crate::{
    exit::{Exit, Outcome, despite_closed_pipe, tell},
    interrupt::Interrupt,
    json::Reviewed,
    options::{
        board::{Board, board},
        engine::{SolverOptions, TimeLimit},
    },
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
    /// The colour that began [default: as the file says, else red]
    #[arg(long, value_name = "COLOUR")]
    first: Option<Colour>,
    /// Print a line of JSON for each move
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    time: TimeLimit,
    #[command(flatten)]
    solver: SolverOptions,
}

pub fn run(args: &Args) -> Outcome {
    let notation = match board(&args.game)? {
        Board::Typed(notation) => Some(notation),
        Board::Unplayable(illegal) => {
            let refusal = serde_json::json!({ "refusal": illegal.to_string() });
            let printed = if args.json { writeln!(io::stdout(), "{refusal}") } else { Ok(()) };
            tell(format_args!("No review: {illegal}"));
            return despite_closed_pipe(printed, Exit::No);
        }
        Board::Photo(_) => None,
    };
    let Some((notation, moves)) = notation.as_ref().and_then(|typed| Some((typed, typed.moves()?)))
    else {
        bail!("a review needs the order of the moves; give a move list, such as 4453");
    };
    let (interrupt, mut out) = (Interrupt::catch()?, io::stdout().lock());
    match notation.guessed() {
        0 if moves.columns().is_empty() => tell("There are no moves to review."),
        0 => {}
        guessed => tell(format_args!(
            "The first {guessed} moves are left out, since nobody saw their order."
        )),
    }
    let remarks =
        args.solver.solver()?.review(moves, notation.guessed(), &args.time.limit(&interrupt));
    for remark in remarks {
        let game = notation.with_players(remark.position, args.first);
        match args.json {
            true => writeln!(
                out,
                "{}",
                serde_json::to_string(&Reviewed::new(&remark, game.to_move()))?
            )?,
            false => writeln!(out, "{}", in_words(&remark, &game))?,
        }
    }
    Ok(interrupt.exit())
}

fn in_words(remark: &Remark, game: &Game) -> String {
    let (number, verdict) = (remark.position.plies() + 1, remark.verdict());
    let mark = if verdict.is_mistake() { '?' } else { ' ' };
    let after = game.play(remark.column).ok().zip(remark.score);
    let outlook =
        after.map_or(String::new(), |(after, score)| Outlook::proven(&after, -score).to_string());
    let better = remark.better.map_or(String::new(), |column| format!("best was {column}"));
    let line = format!(
        "{number:2}. {:6} {}{mark} {verdict:24} {better:11} {outlook}",
        game.to_move(),
        remark.column
    );
    line.trim_end().to_owned()
}
