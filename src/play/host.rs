//! Talks a person through a game at the keyboard, in words that a child can follow.

use std::io::{self, IsTerminal, Write};

use anyhow::Result;
use boardlens_app::{
    Error,
    connect4::{Colour, Column, Outcome, referee::Humans},
    session::Session,
    text::Line,
};

use crate::{exit::tell, terminal};

const HELP: &str = "\
Get four of your discs in a row: across, up, or slanting. Type one of these, and press Enter:
  1 to 7   drop a disc in that column
  hint     ask for the best move
  undo     take back your last move
  new      start again
  quit     stop playing";

pub struct Host {
    /// With JSON, a program is listening, and only its faults get a word.
    is_silent: bool,
    humans: Humans,
    is_unbeatable: bool,
    /// The version of the board that was last drawn.
    drawn: Option<u64>,
    computers_move: Option<Column>,
}

impl Host {
    pub fn new(is_silent: bool, humans: Humans, is_unbeatable: bool) -> Self {
        Self { is_silent, humans, is_unbeatable, drawn: None, computers_move: None }
    }

    pub fn welcome(&self, session: &Session) -> Result<()> {
        if !self.is_against_computer() {
            return self.say(HELP);
        }
        let [human, computer] = session.state().colours.map(|letter| {
            Colour::from_letter(letter)
                .map_or(String::new(), |colour| format!("{colour} ({letter})"))
        });
        self.say(&format!("You are {human}, and the computer is {computer}."))?;
        if self.is_unbeatable {
            self.say("It never makes a mistake. For an easier game: boardlens play --level child")?;
        }
        self.say(HELP)
    }

    pub fn help(&self) -> Result<()> {
        if self.is_silent {
            tell(HELP);
        }
        self.say(HELP)
    }

    /// Before the computer's disc is dropped.
    pub fn announce(&mut self, session: &Session, column: Column) -> Result<()> {
        self.computers_move = Some(column);
        match session.position() {
            Ok(question) if !self.is_against_computer() => self.say(&format!(
                "The computer plays column {column} for {}.",
                question.game.to_move()
            )),
            _ => self.say(&format!("The computer plays column {column}.")),
        }
    }

    /// Draws the board if it has changed, and asks for the next line.
    pub fn prompt(&mut self, session: &Session) -> Result<()> {
        let Some(record) = session.record().filter(|_| !self.is_silent) else { return Ok(()) };
        let state = session.state();
        if self.drawn.replace(state.version) != Some(state.version) {
            let board =
                terminal::board(record.grid(), self.computers_move.take(), &record.winning_discs());
            self.say(&format!("\n{board}\n"))?;
            if let Some(outcome) = record.outcome() {
                self.say(&self.ending(outcome, state.colours[0]))?;
            }
        }
        let question = match session.position() {
            Err(_) => "Play again? Type yes or no:".to_owned(),
            Ok(_) if self.is_against_computer() => "Your move. Which column?".to_owned(),
            Ok(question) => format!("It is {}'s move. Which column?", question.game.to_move()),
        };
        // Only a terminal echoes the Enter that ends this line.
        write!(io::stdout(), "{question}{}", if io::stdin().is_terminal() { " " } else { "\n" })?;
        Ok(io::stdout().flush()?)
    }

    /// After a prompt that got no answer.
    pub fn end_prompt(&self) {
        if !self.is_silent && io::stdin().is_terminal() {
            tell("");
        }
    }

    pub fn object(&self, line: &Line, cause: &Error) {
        if self.is_silent {
            tell(format_args!("line {}: {:?}: {cause}", line.number, line.text));
        } else {
            tell(format_args!("Sorry, {cause}."));
        }
    }

    fn ending(&self, outcome: Outcome, human: char) -> String {
        match outcome.winner() {
            None => "The board is full, so it is a draw.".to_owned(),
            Some(winner) if !self.is_against_computer() => format!("Four in a row: {winner} wins!"),
            Some(winner) if winner.letter() == human => "Four in a row: you win!".to_owned(),
            Some(_) => {
                "Four in a row: the computer wins. Type undo to try another move.".to_owned()
            }
        }
    }

    pub fn is_against_computer(&self) -> bool {
        !matches!(self.humans, Humans::Two | Humans::None)
    }

    fn say(&self, text: &str) -> Result<()> {
        if !self.is_silent {
            writeln!(anstream::stdout(), "{text}")?;
        }
        Ok(())
    }
}
