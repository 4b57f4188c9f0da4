//! Plays without a real board: the human types columns, and the computer's moves are made for it.

use std::{
    io::{self, IsTerminal},
    sync::mpsc::RecvTimeoutError,
};

use anyhow::Result;
use boardlens_app::{
    Error,
    coach::Coach,
    connect4::{Grid, Limit, MoveList, Notation},
    session::{Change, Event},
    text::Line,
};

use super::{
    console::{Console, TICK},
    host::Host,
    typed::{self, Typed},
};

pub struct Keyboard {
    pub host: Host,
    /// Where each game begins, if not on the empty board.
    pub start: Option<Notation>,
    /// The perfect coach, whatever the opponent's level, and its time for a hint.
    pub tutor: (Coach, Limit),
}

enum Wish {
    Change(Change),
    NewGame,
    Hint,
    Help,
    Quit,
}

impl Keyboard {
    pub fn play(mut self, console: &mut Console) -> Result<()> {
        let typed = typed::lines("-".as_ref());
        self.set_up(console, Change::Set(Grid::EMPTY))?;
        self.host.welcome(&console.session)?;
        while !console.interrupt.happened() {
            if let Some(column) = console.hear_engine(true)? {
                self.host.announce(&console.session, column)?;
                let answered = console.session.change(Change::Drop(column, None))?;
                console.report(answered)?;
                continue;
            }
            if console.interrupt.happened() {
                break;
            }
            self.host.prompt(&console.session)?;
            let Some(line) = next_line(&typed, console)? else { break };
            let is_over = console.session.state().to_move.is_none();
            let done = match wish(&line.text, is_over) {
                Ok(Wish::Quit) => return Ok(()),
                Ok(Wish::Help) => Ok(self.host.help()?),
                Ok(Wish::NewGame) => Ok(self.set_up(console, Change::Clear)?),
                Ok(Wish::Hint) => self.hint(console)?,
                Ok(Wish::Change(Change::Undo)) if self.is_at_start(console) => {
                    Err(Error::new("there is no move to take back"))
                }
                Ok(Wish::Change(change)) => match console.session.change(change) {
                    Ok(update) => Ok(console.report(update)?),
                    Err(error) => Err(error),
                },
                Err(error) => Err(error),
            };
            if let Err(cause) = done {
                self.host.object(&line, &cause);
            }
        }
        self.host.end_prompt();
        Ok(())
    }

    fn set_up(&self, console: &mut Console, emptying: Change) -> Result<()> {
        if self.start.is_none() || emptying == Change::Clear {
            let emptied = console.session.change(emptying)?;
            console.report(emptied)?;
        }
        let Some(start) = &self.start else { return Ok(()) };
        let started = console.session.start_from(start)?;
        console.begin(started)
    }

    /// Whether the human has yet to move from a start position.
    fn is_at_start(&self, console: &Console) -> bool {
        let start = self.start.as_ref().and_then(|start| start.game(None).ok());
        let Some(start) = start else { return false };
        let state = console.session.state();
        let later = &state.discs[start.position().plies().min(state.discs.len())..];
        let computer = Some(state.colours[1].to_string());
        later.iter().all(|disc| self.host.is_against_computer() && disc.colour == computer)
    }

    /// The inner error is why there is none.
    fn hint(&mut self, console: &mut Console) -> Result<Result<(), Error>> {
        let (coach, limit) = &mut self.tutor;
        let game = match console.session.position() {
            Ok(question) => question.game,
            Err(error) => return Ok(Err(error)),
        };
        let hint = coach.advise(&game, limit).map(|advice| Event::hint(&game, advice.column));
        console.voice.say_all(hint).map(Ok)
    }
}

/// `None` at the end of the input, and after Ctrl-C.
fn next_line(typed: &Typed, console: &Console) -> Result<Option<Line>> {
    while !console.interrupt.happened() {
        match typed.recv_timeout(TICK) {
            Ok(line) => return Ok(Some(line?)),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => break,
        }
    }
    Ok(None)
}

fn wish(text: &str, is_over: bool) -> Result<Wish, Error> {
    let text = text.to_lowercase();
    Ok(match text.trim_end_matches(['.', '!']) {
        "y" | "yes" | "yes please" | "ok" if is_over => Wish::NewGame,
        "no" | "no thanks" if is_over => Wish::Quit,
        // A script's n has always meant new, but a person is answering the question.
        "n" if is_over && io::stdin().is_terminal() => Wish::Quit,
        "q" | "quit" | "exit" => Wish::Quit,
        "n" | "new" => Wish::NewGame,
        "u" | "undo" => Wish::Change(Change::Undo),
        "h" | "hint" => Wish::Hint,
        "?" | "help" => Wish::Help,
        _ if is_over => return Err(Error::new("the game is over; type yes to play again, or no")),
        word => match word.parse::<MoveList>().as_ref().map(MoveList::columns) {
            Ok(&[column]) => Wish::Change(Change::Drop(column, None)),
            _ => return Err(Error::new("type one number from 1 to 7, or help")),
        },
    })
}
