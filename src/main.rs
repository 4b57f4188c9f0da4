//! The `boardlens` program.

use std::process::ExitCode;

fn main() -> ExitCode {
    // The shells of Windows leave it to the program to expand `*.jpg`.
    boardlens::run(wild::args_os().collect()).into()
}
