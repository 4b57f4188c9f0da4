//! Plays without a real board: the human types columns, and the computer's moves are made for it.

use std::{
    io::{self, BufReader, IsTerminal},
    sync::mpsc::{self, RecvTimeoutError},
    thread,
};

use anyhow::Result;
use boardlens_app::{
    Error,
    connect4::{Grid, MoveList},
    session::Change,
    text::Lines,
};

use super::console::{Console, TICK};
use crate::exit::tell;

const HELP: &str = "Type a column from 1 to 7, or undo, new or quit.";

pub fn play(console: &mut Console) -> Result<()> {
    // Reading on a thread lets Ctrl-C end the wait.
    let (sender, typed) = mpsc::sync_channel(0);
    thread::spawn(move || match Lines::new(BufReader::new(io::stdin())) {
        Ok(mut lines) => lines.try_for_each(|line| sender.send(line)),
        Err(error) => sender.send(Err(error)),
    });
    if io::stdin().is_terminal() {
        tell(format_args!("{HELP} For a real board, run `boardlens play --camera`."));
    }
    let empty = console.session.change(Change::Set(Grid::EMPTY))?;
    console.report(empty)?;
    while !console.interrupt.happened() {
        if let Some(column) = console.hear_engine(true)? {
            let answered = console.session.change(Change::Drop(column, None))?;
            console.report(answered)?;
            continue;
        }
        let line = match typed.recv_timeout(TICK) {
            Ok(line) if line.as_ref().is_ok_and(|line| line.is_comment()) => continue,
            Ok(line) => line?,
            Err(RecvTimeoutError::Timeout) => continue,
            Err(RecvTimeoutError::Disconnected) => break,
        };
        let change = match line.text.to_lowercase().as_str() {
            "q" | "quit" | "exit" => break,
            "n" | "new" => Ok(Change::Clear),
            "u" | "undo" => Ok(Change::Undo),
            text => drop_in(text),
        };
        match change.and_then(|change| console.session.change(change)) {
            Ok(update) => console.report(update)?,
            Err(cause) => tell(format_args!("line {}: {cause}. {HELP}", line.number)),
        }
    }
    Ok(())
}

fn drop_in(text: &str) -> Result<Change, Error> {
    match text.parse::<MoveList>().as_ref().map(MoveList::columns) {
        Ok(&[column]) => Ok(Change::Drop(column, None)),
        _ => Err(Error::new(format!("{text:?} is not one column"))),
    }
}
