//! How the program ends: exit codes and messages.

use std::{
    fmt::Display,
    io::{self, Write},
    process::ExitCode,
};

pub const HELP: &str = "\
Exit codes:
  0    done, also when a time limit ended the search
  1    the answer is no: no readable board, or an illegal position
  2    wrong usage, or input that cannot be read
  130  interrupted; the best result so far was written";

/// Ordered so that the largest speaks for a run with several inputs.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    Done = 0,
    No = 1,
    BadInput = 2,
    Interrupted = 130,
}

pub type Outcome = anyhow::Result<Exit>;

pub fn finish(outcome: Outcome) -> ExitCode {
    let exit = outcome.unwrap_or_else(|error| {
        // Whoever closed the pipe has heard enough.
        if error
            .downcast_ref::<io::Error>()
            .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
        {
            return Exit::Done;
        }
        tell(format_args!("error: {error:#}"));
        Exit::BadInput
    });
    ExitCode::from(exit as u8)
}

/// Writes a message to standard error. If that is closed, there is nobody left to tell.
pub fn tell(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}
