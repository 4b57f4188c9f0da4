//! `boardlens completions`

use std::io::{self, Write};

use crate::exit::{Exit, Outcome};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  boardlens completions bash > ~/.local/share/bash-completion/completions/boardlens
  boardlens completions fish > ~/.config/fish/completions/boardlens.fish")]
pub struct Args {
    /// The shell to write a script for
    shell: clap_complete::Shell,
}

pub fn run(args: &Args, mut program: clap::Command) -> Outcome {
    // The generator panics if it cannot write, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut program, "boardlens", &mut script);
    io::stdout().write_all(&script)?;
    Ok(Exit::Done)
}
