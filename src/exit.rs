//! How the program ends: exit codes and messages.

use std::{
    ffi::OsString,
    fmt::Display,
    io::{self, Write},
    path::PathBuf,
};

use boardlens_app::{Error, studio::Note};

use crate::flags::with_flags;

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

pub fn finish(outcome: Outcome) -> u8 {
    let exit = outcome.unwrap_or_else(|error| {
        // Whoever closed the pipe has heard enough.
        if is_closed_pipe(&error) {
            return Exit::Done;
        }
        tell_error(&error)
    });
    exit as u8
}

/// Returns the exit code that the error calls for.
pub fn tell_error(error: &anyhow::Error) -> Exit {
    if let Some(reason) = refusal(error) {
        tell(reason);
        return Exit::No;
    }
    tell(format_args!("error: {}", in_words(error)));
    Exit::BadInput
}

/// An error and its causes, with the library's settings written as flags.
pub fn in_words(error: &anyhow::Error) -> String {
    let worded = |cause: &(dyn std::error::Error + 'static)| match cause.downcast_ref::<Error>() {
        Some(error) => with_flags(error.message()),
        None => cause.to_string(),
    };
    error.chain().map(worded).collect::<Vec<_>>().join(": ")
}

/// The reason, if the input was understood and the answer is no.
pub fn refusal(error: &anyhow::Error) -> Option<String> {
    let refusal = error.downcast_ref::<Error>().filter(|error| error.is_refusal())?;
    Some(with_flags(refusal.message()))
}

pub fn tell_notes(notes: impl IntoIterator<Item = Note>) {
    for note in notes {
        let label = if note.is_warning { "warning" } else { "note" };
        tell(format_args!("{label}: {}", with_flags(&note.message)));
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// The answer stands whether or not anybody was still reading it.
pub fn despite_closed_pipe(printed: Result<(), impl Into<anyhow::Error>>, exit: Exit) -> Outcome {
    match printed.map_err(Into::into) {
        Err(error) if !is_closed_pipe(&error) => Err(error),
        _ => Ok(exit),
    }
}

/// Ends the program as clap does, but knows a file whose name was taken for flags.
pub fn refuse_usage(error: &clap::Error, words: &[OsString]) -> ! {
    let mut words = words.iter().skip(1).map(PathBuf::from);
    let file = words.find(|word| word.to_string_lossy().starts_with('-') && word.is_file());
    if let Some(file) = file.filter(|_| error.use_stderr()) {
        tell(format_args!("error: {0} looks like a flag; name that file as ./{0}", file.display()));
        std::process::exit(Exit::BadInput as i32);
    }
    if error.kind() == clap::error::ErrorKind::ValueValidation {
        // For a value that the library refused, clap would add the usage of no command in particular.
        tell(error.to_string().split("\n\n").next().unwrap_or_default());
        std::process::exit(Exit::BadInput as i32);
    }
    error.exit()
}

/// Writes a message to standard error. If that is closed, there is nobody left to tell.
pub fn tell(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}
