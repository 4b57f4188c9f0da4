//! Lines from a person or a robot, read on a thread so that Ctrl-C or a frame can end the wait.

use std::{
    path::Path,
    sync::mpsc::{self, Receiver},
    thread,
};

use anyhow::Result;
use boardlens_app::text::{Line, Lines};

use crate::input;

pub type Typed = Receiver<Result<Line>>;

/// Comments are left out. The file is opened on the thread too, since a named pipe waits for its writer.
pub fn lines(file: &Path) -> Typed {
    let (sender, typed) = mpsc::sync_channel(1);
    let file = file.to_owned();
    thread::spawn(move || {
        let pass_on = || -> Result<()> {
            for line in Lines::new(input::open(&file)?)? {
                let line = line?;
                if !line.is_comment() && sender.send(Ok(line)).is_err() {
                    break;
                }
            }
            Ok(())
        };
        pass_on().or_else(|error| sender.send(Err(error)))
    });
    typed
}
