//! Plays without a real board: the human types columns, and the computer's moves are made for it.

use std::{
    io::{self, IsTerminal},
    sync::mpsc::RecvTimeoutError,
};

use anyhow::Result;
use boardlens_app::{
    Error,
    coach::sized::Coach,
    connect4::{
        Limit, Size,
        sized::{MoveList, Notation},
    },
    session::{Event, State},
    text::Line,
};

use super::{
    console::TICK,
    host::Host,
    table::{Granted, Table},
    typed::{self, Typed},
};
use crate::interrupt::Interrupt;

pub struct Keyboard {
    pub host: Host,
    /// Where each game begins, if not on the empty board.
    pub start: Option<Notation>,
    /// The perfect coach, whatever the opponent's level, and its time for a hint.
    pub tutor: (Coach, Limit),
}

enum Wish {
    Drop(usize),
    Undo,
    NewGame,
    Hint,
    Help,
    Quit,
}

impl Keyboard {
    pub fn play(mut self, table: &mut impl Table, interrupt: &Interrupt) -> Result<()> {
        let typed = typed::lines("-".as_ref());
        table.set_up(self.start.as_ref(), false)?;
        self.host.welcome(&table.state())?;
        while !interrupt.happened() {
            if let Some(column) = table.computers_move()? {
                self.host.announce(&table.state(), column)?;
                table.drop_disc(column)??;
                continue;
            }
            if interrupt.happened() {
                break;
            }
            let state = table.state();
            self.host.prompt(&state)?;
            let Some(line) = next_line(&typed, interrupt)? else { break };
            let done = match wish(&line.text, self.host.size, state.to_move.is_none()) {
                Ok(Wish::Quit) => return Ok(()),
                Ok(Wish::Help) => Ok(self.host.help()?),
                Ok(Wish::NewGame) => Ok(table.set_up(self.start.as_ref(), true)?),
                Ok(Wish::Hint) => self.hint(table)?,
                Ok(Wish::Undo) if self.is_at_start(&state) => {
                    Err(Error::new("there is no move to take back"))
                }
                Ok(Wish::Undo) => table.undo()?,
                Ok(Wish::Drop(column)) => table.drop_disc(column)?,
                Err(error) => Err(error),
            };
            if let Err(cause) = done {
                self.host.object(&line, &cause);
            }
        }
        self.host.end_prompt();
        Ok(())
    }

    /// Whether the human has yet to move from a start position.
    fn is_at_start(&self, state: &State) -> bool {
        let start = self.start.as_ref().and_then(|start| start.game(None).ok());
        let Some(start) = start else { return false };
        let later = &state.discs[start.position().plies().min(state.discs.len())..];
        let computer = Some(state.colours[1].to_string());
        later.iter().all(|disc| self.host.is_against_computer() && disc.colour == computer)
    }

    fn hint(&mut self, table: &mut impl Table) -> Granted {
        let (coach, limit) = &mut self.tutor;
        let game = match table.position() {
            Ok(game) => game,
            Err(error) => return Ok(Err(error)),
        };
        let hint = coach.advise(&game, limit).map(|advice| {
            let mut hint = Event::sized_hint(&game, advice.column);
            if advice.score.is_none() {
                hint.text += " It looks best, but that is not proven.";
            }
            hint
        });
        table.voice().say_all(hint).map(Ok)
    }
}

/// `None` at the end of the input, and after Ctrl-C.
fn next_line(typed: &Typed, interrupt: &Interrupt) -> Result<Option<Line>> {
    while !interrupt.happened() {
        match typed.recv_timeout(TICK) {
            Ok(line) => return Ok(Some(line?)),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => break,
        }
    }
    Ok(None)
}

fn wish(text: &str, size: Size, is_over: bool) -> Result<Wish, Error> {
    let text = text.to_lowercase();
    Ok(match text.trim_end_matches(['.', '!']) {
        "y" | "yes" | "yes please" | "ok" if is_over => Wish::NewGame,
        "no" | "no thanks" if is_over => Wish::Quit,
        // A script's n has always meant new, but a person is answering the question.
        "n" if is_over && io::stdin().is_terminal() => Wish::Quit,
        "q" | "quit" | "exit" => Wish::Quit,
        "n" | "new" => Wish::NewGame,
        "u" | "undo" => Wish::Undo,
        // On a wider board, h is the eighth column.
        "h" if size.columns() < 8 => Wish::Hint,
        "hint" => Wish::Hint,
        "?" | "help" => Wish::Help,
        _ if is_over => return Err(Error::new("the game is over; type yes to play again, or no")),
        word => match MoveList::parse(word, size).as_ref().map(MoveList::columns) {
            Ok(&[column]) => Wish::Drop(column),
            _ => {
                return Err(Error::new(format!(
                    "type one number from 1 to {}, or help",
                    size.columns()
                )));
            }
        },
    })
}
