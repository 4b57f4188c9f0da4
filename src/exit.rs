//! How the program ends: exit codes, errors and Ctrl-C.

use std::{
    fmt::Display,
    io::{self, Write},
    process::ExitCode,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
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

/// Catches Ctrl-C, so that a search can stop and write what it has. A second one ends the program.
pub struct Interrupt(Arc<AtomicBool>);

impl Interrupt {
    pub fn catch() -> anyhow::Result<Self> {
        let flag = Arc::new(AtomicBool::new(false));
        let caught = Arc::clone(&flag);
        let first = std::sync::OnceLock::new();
        ctrlc::set_handler(move || {
            caught.store(true, Ordering::Relaxed);
            // A wrapper such as `timeout` can pass on one signal twice within an instant.
            if first.get_or_init(std::time::Instant::now).elapsed().as_millis() > 200 {
                std::process::exit(Exit::Interrupted as i32);
            }
        })?;
        Ok(Self(flag))
    }

    pub fn flag(&self) -> Arc<AtomicBool> {
        Arc::clone(&self.0)
    }

    pub fn happened(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    pub fn exit(&self) -> Exit {
        if self.happened() { Exit::Interrupted } else { Exit::Done }
    }
}

/// A writer that fails once Ctrl-C has been pressed, for files that are long and no loss.
pub struct Abandonable<'a>(pub &'a mut dyn Write, pub Option<&'a Interrupt>);

impl Write for Abandonable<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.1.is_some_and(Interrupt::happened) {
            Err(io::Error::other("interrupted"))
        } else {
            self.0.write(bytes)
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
