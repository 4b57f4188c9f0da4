//! The `boardlens` command. It parses flags, opens files and prints; `boardlens_app` does the rest.
//!
//! It is a library only so that the Python package can carry it. Nothing here is promised to stay.

mod board_argument;
mod commands;
mod exit;
mod export;
mod ffmpeg;
mod files;
mod flags;
mod input;
mod inspection;
mod interrupt;
mod launch;
mod picture_argument;
mod play;
mod scratch;
mod server;
mod shell;
mod solving;
mod terminal;

use std::ffi::OsString;

use clap::{CommandFactory, Parser, Subcommand};

#[doc(hidden)]
pub use crate::{
    board_argument::is_video,
    play::recording::games_in,
    solving::{set_program, with_highs_worker},
};

const EXAMPLES: &str = "\
Examples:
  boardlens serve
  boardlens mosaic photo.jpg --kit go-set --boards 2x2 -o booklet.pdf
  boardlens move board.jpg
  boardlens play --camera --level easy";

/// Turns pictures into legal game mosaics, and photos of a Connect Four board into moves.
#[derive(Parser)]
#[command(name = "boardlens", version, max_term_width = 100, after_help = format!("{EXAMPLES}\n\n{}", exit::HELP))]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

// Only the chosen command's flags are built, which shortens every start.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Open the web page: a mosaic studio, a guide to building one, and a Connect Four opponent for any camera
    Serve(commands::serve::Args),
    /// Turn a picture into a mosaic that is a legal game position
    Mosaic(commands::mosaic::Args),
    /// Make a sheet of about nine good mosaics to choose from, each with its flags
    Candidates(commands::candidates::Args),
    /// Write a saved mosaic in other formats, without solving again
    Render(commands::render::Args),
    /// Check a saved mosaic against its game's rules, or a photo of a Go board against the mosaic
    Check(commands::check::Args),
    /// Solve one picture for several games, player counts or handicaps, and compare them
    Sweep(commands::sweep::Args),
    /// Read the Connect Four or Go board in each photo
    Read(commands::read::Args),
    /// Choose a Connect Four move for a photo, a grid or a move list
    Move(commands::next_move::Args),
    /// Play a whole game of Connect Four against a real board, or by keyboard
    Play(commands::play::Args),
    /// Give the exact score of each Connect Four position on standard input
    Solve(commands::solve::Args),
    /// Say which moves of a Connect Four game kept its result, and which threw it away
    Review(commands::review::Args),
    /// Print a script with which a shell completes these commands
    Completions(commands::completions::Args),
    #[cfg(feature = "highs")]
    #[command(name = solving::HIGHS_WORKER, hide = true)]
    HighsWorker,
}

/// Runs a command line, whose first word is the program's name, and returns the exit code. It may
/// also end the process itself.
#[doc(hidden)]
pub fn run(words: Vec<OsString>) -> u8 {
    let command = if words.len() <= 1 && launch::is_double_click() {
        Command::Serve(Default::default())
    } else {
        let parsed = Cli::try_parse_from(&words);
        parsed.unwrap_or_else(|error| exit::refuse_usage(&error, &words)).command
    };
    exit::finish(match command {
        Command::Serve(args) => commands::serve::run(&args),
        Command::Mosaic(args) => commands::mosaic::run(&args),
        Command::Candidates(args) => commands::candidates::run(&args),
        Command::Render(args) => commands::render::run(&args),
        Command::Check(args) => commands::check::run(&args),
        Command::Sweep(args) => commands::sweep::run(&args),
        Command::Read(args) => commands::read::run(&args),
        Command::Move(args) => commands::next_move::run(&args),
        Command::Play(args) => commands::play::run(&args),
        Command::Solve(args) => commands::solve::run(&args),
        Command::Review(args) => commands::review::run(&args),
        Command::Completions(args) => commands::completions::run(&args, Cli::command()),
        #[cfg(feature = "highs")]
        Command::HighsWorker => {
            boardlens_app::mosaic::serve_highs().map(|()| exit::Exit::Done).map_err(Into::into)
        }
    })
}
