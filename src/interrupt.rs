//! Ctrl-C.

use std::{
    io::{self, Write},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use crate::exit::Exit;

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
