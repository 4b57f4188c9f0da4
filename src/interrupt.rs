//! Ctrl-C, and the other signals that ask the program to end.

use std::{
    io::{self, Write},
    sync::{
        Arc, OnceLock,
        atomic::{AtomicBool, Ordering},
    },
    time::{Duration, Instant},
};

use anyhow::{Result, anyhow};

use crate::{exit::Exit, scratch};

/// A wrapper such as `timeout` can pass on one signal twice within this time.
const ECHO: Duration = Duration::from_millis(200);

/// What the first signal sets, once there is work that can stop by itself.
static STOP: OnceLock<Arc<AtomicBool>> = OnceLock::new();

/// From now on, a signal that ends the program takes its scratch files along.
pub fn watch_signals() -> Result<()> {
    static WATCHING: OnceLock<Result<(), ctrlc::Error>> = OnceLock::new();
    let watching = WATCHING.get_or_init(|| keeping_ignored(|| ctrlc::set_handler(on_signal)));
    watching.as_ref().copied().map_err(|error| anyhow!("cannot catch Ctrl-C: {error}"))
}

fn on_signal() {
    static FIRST: OnceLock<Instant> = OnceLock::new();
    match STOP.get() {
        Some(stop) if FIRST.get_or_init(Instant::now).elapsed() <= ECHO => {
            stop.store(true, Ordering::Relaxed);
        }
        Some(_) => scratch::remove_all_and(|| std::process::exit(Exit::Interrupted as i32)),
        None => scratch::remove_all_and(die),
    }
}

/// Ends as an uncaught Ctrl-C would, since only that makes a shell leave its loop.
#[allow(unsafe_code, reason = "the standard library has no such calls")]
fn die() {
    #[cfg(unix)]
    // SAFETY: the default action runs none of our code.
    unsafe {
        libc::signal(libc::SIGINT, libc::SIG_DFL);
        libc::raise(libc::SIGINT);
    }
    std::process::exit(Exit::Interrupted as i32)
}

/// Lets `install` set its handlers, except on signals that are ignored, as they are under `nohup`.
#[cfg(unix)]
#[allow(unsafe_code, reason = "the standard library has no such calls")]
fn keeping_ignored<T>(install: impl FnOnce() -> T) -> T {
    let mut ignored = vec![libc::SIGINT, libc::SIGTERM, libc::SIGHUP];
    // SAFETY: all zeros are a valid `sigaction`, and without a new action the call only fills it in.
    ignored.retain(|&signal| unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &raw mut action);
        action.sa_sigaction == libc::SIG_IGN
    });
    let installed = install();
    for signal in ignored {
        // SAFETY: ignoring a signal runs no code.
        unsafe { libc::signal(signal, libc::SIG_IGN) };
    }
    installed
}

/// Windows calls no handler for a Ctrl-C that is ignored.
#[cfg(not(unix))]
fn keeping_ignored<T>(install: impl FnOnce() -> T) -> T {
    install()
}

/// Catches Ctrl-C, so that a search can stop and write what it has. A second one ends the program.
pub struct Interrupt(Arc<AtomicBool>);

impl Interrupt {
    pub fn catch() -> Result<Self> {
        let stop = Arc::clone(STOP.get_or_init(Arc::default));
        watch_signals()?;
        Ok(Self(stop))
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
