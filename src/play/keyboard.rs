//! Plays without a real board: the human types columns, and the computer's moves are made for it.

use std::{
    io::{self, BufReader, IsTerminal},
    sync::mpsc::{self, RecvTimeoutError},
    thread,
};

use anyhow::{Context, Result};
use boardlens_connect4::{Grid, MoveList};

use super::session::{Session, TICK};
use crate::{exit::tell, lines::lines};

const HELP: &str = "Type a column from 1 to 7, or undo, new or quit.";

pub fn play(session: &mut Session) -> Result<()> {
    // Reading on a thread lets Ctrl-C end the wait.
    let (sender, typed) = mpsc::sync_channel(0);
    thread::spawn(move || match lines(BufReader::new(io::stdin())) {
        Ok(mut lines) => lines.try_for_each(|line| sender.send(line)),
        Err(error) => sender.send(Err(error)),
    });
    if io::stdin().is_terminal() {
        tell(format_args!("{HELP} For a real board, run `boardlens play --camera`."));
    }
    session.observe(Grid::EMPTY)?;
    while !session.interrupt.happened() {
        if let Some(advice) = session.hear_engine(true)? {
            session.observe(session.table.with_disc(advice.column, None)?)?;
            continue;
        }
        let line = match typed.recv_timeout(TICK) {
            Ok(line) => line?,
            Err(RecvTimeoutError::Timeout) => continue,
            Err(RecvTimeoutError::Disconnected) => break,
        };
        let grid = match &*line.text.to_lowercase() {
            _ if line.is_comment() => continue,
            "q" | "quit" | "exit" => break,
            "n" | "new" => Ok(session.table.cleared()),
            "u" | "undo" => session.table.undone(),
            text => match text.parse::<MoveList>().as_ref().map(MoveList::columns) {
                Ok(&[column]) => session.table.with_disc(column, None),
                _ => None.context(format!("{text:?} is not one column")),
            },
        };
        match grid {
            Ok(grid) => session.observe(grid)?,
            Err(cause) => tell(format_args!("line {}: {cause}. {HELP}", line.number)),
        }
    }
    Ok(())
}
