//! Talks a person through a game at the keyboard, in words that a child can follow.

use std::io::{self, IsTerminal, Write};

use anyhow::Result;
use boardlens_app::{
    Error,
    connect4::{Colour, Size, referee::Humans, sized::Grid},
    session::State,
    text::Line,
};

use crate::{exit::tell, terminal};

pub struct Host {
    pub size: Size,
    /// With JSON, a program is listening, and only its faults get a word.
    is_silent: bool,
    humans: Humans,
    is_perfect: bool,
    /// The version of the board that was last drawn.
    drawn: Option<u64>,
    computers_move: Option<usize>,
}

impl Host {
    pub fn new(size: Size, is_silent: bool, humans: Humans, is_perfect: bool) -> Self {
        Self { size, is_silent, humans, is_perfect, drawn: None, computers_move: None }
    }

    pub fn welcome(&self, state: &State) -> Result<()> {
        if !self.is_against_computer() {
            return self.say(&self.commands());
        }
        let [human, computer] = state.colours.map(|letter| {
            Colour::from_letter(letter)
                .map_or(String::new(), |colour| format!("{colour} ({letter})"))
        });
        self.say(&format!("You are {human}, and the computer is {computer}."))?;
        if self.is_perfect {
            self.say(&match self.size {
                Size::STANDARD => "It never makes a mistake. For an easier game: boardlens play --level child".to_owned(),
                size => format!("It plays as well as it can. For an easier game: boardlens play --size {size} --level child"),
            })?;
        }
        self.say(&self.commands())
    }

    pub fn help(&self) -> Result<()> {
        if self.is_silent {
            tell(self.commands());
        }
        self.say(&self.commands())
    }

    /// Before the computer's disc is dropped.
    pub fn announce(&mut self, state: &State, column: usize) -> Result<()> {
        self.computers_move = Some(column);
        match colour(state.to_move) {
            Some(colour) if !self.is_against_computer() => {
                self.say(&format!("The computer plays column {column} for {colour}."))
            }
            _ => self.say(&format!("The computer plays column {column}.")),
        }
    }

    /// Draws the board if it has changed, and asks for the next line.
    pub fn prompt(&mut self, state: &State) -> Result<()> {
        let Some(grid) = state.grid.as_ref().filter(|_| !self.is_silent) else { return Ok(()) };
        if self.drawn.replace(state.version) != Some(state.version) {
            let grid = Grid::parse(grid, self.size)?;
            let board = terminal::board(&grid, self.computers_move.take(), &state.winning_discs);
            self.say(&format!("\n{board}\n"))?;
            if state.result.is_some() {
                self.say(&self.ending(colour(state.winner), state.colours[0]))?;
            }
        }
        let question = match colour(state.to_move) {
            None => "Play again? Type yes or no:".to_owned(),
            Some(_) if self.is_against_computer() => "Your move. Which column?".to_owned(),
            Some(colour) => format!("It is {colour}'s move. Which column?"),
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

    fn commands(&self) -> String {
        format!(
            "\
Get four of your discs in a row: across, up, or slanting. Type one of these, and press Enter:
  1 to {:<4}drop a disc in that column
  hint     ask for the best move
  undo     take back your last move
  new      start again
  quit     stop playing",
            self.size.columns()
        )
    }

    fn ending(&self, winner: Option<Colour>, human: char) -> String {
        match winner {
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

fn colour(letter: Option<char>) -> Option<Colour> {
    letter.and_then(Colour::from_letter)
}
