//! The commands, run as a user runs them.

#[cfg(unix)]
mod cameras;
mod candidates;
mod claims;
mod coaching;
mod connect_four;
mod go;
mod kits;
mod lost_work;
mod media;
mod mosaics;
mod playing;
#[cfg(unix)]
mod robots;
mod robustness;
mod sizes;
mod solving;

use std::{
    fs,
    path::PathBuf,
    process::{Command, Output},
};

use serde_json::Value;
use tempfile::TempDir;

/// A folder to work in, with the sample picture as `portrait.png`.
struct Desk(TempDir);

impl Desk {
    fn new() -> Self {
        let desk = Self(TempDir::new().unwrap());
        fs::write(desk.path("portrait.png"), include_bytes!("../../examples/portrait.png"))
            .unwrap();
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn text(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_boardlens"));
        command.args(line.split(' ')).current_dir(self.0.path());
        #[cfg(unix)]
        heed_signals(&mut command);
        command
    }

    /// Runs a command that must end with this exit code.
    #[track_caller]
    fn run(&self, line: &str, code: i32) -> Printed {
        Printed::new(self.command(line).output().unwrap(), code)
    }

    /// The same, with these bytes on standard input.
    #[track_caller]
    fn feed(&self, line: &str, input: &[u8], code: i32) -> Printed {
        fs::write(self.path("stdin"), input).unwrap();
        let input = fs::File::open(self.path("stdin")).unwrap();
        Printed::new(self.command(line).stdin(input).output().unwrap(), code)
    }
}

/// The tests may themselves run with signals ignored, which the program would respect.
#[cfg(unix)]
#[allow(unsafe_code, reason = "the standard library has no such call")]
fn heed_signals(command: &mut Command) {
    let reset = || {
        for signal in [libc::SIGINT, libc::SIGHUP, libc::SIGQUIT] {
            // SAFETY: this call may be made between fork and exec.
            unsafe { libc::signal(signal, libc::SIG_DFL) };
        }
        Ok(())
    };
    // SAFETY: `reset` neither allocates nor locks.
    unsafe { std::os::unix::process::CommandExt::pre_exec(command, reset) };
}

/// The count of the player who has fewest. An empty board is always legal, so it proves little.
fn fewest_pieces(mosaic: &Value) -> u64 {
    mosaic["stones"].as_array().unwrap().iter().map(|count| count.as_u64().unwrap()).min().unwrap()
}

struct Printed {
    out: String,
    err: String,
}

impl Printed {
    #[track_caller]
    fn new(output: Output, code: i32) -> Self {
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert_eq!(output.status.code(), Some(code), "{out}\n{err}");
        Self { out, err }
    }

    fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap()
    }

    fn json_lines(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}
