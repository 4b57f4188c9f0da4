//! A list of positions to solve, one a line.

use boardlens_connect4::{Colour, Position, Size};

use super::kept;
use crate::{coach::sized, error::Result, options::PositionOptions, text::Line};

/// Reads the lines of a list in turn. A comment that names the players holds for the lines below it.
#[derive(Clone, Debug)]
pub struct Batch(sized::Batch);

/// One line of the list.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Entry {
    /// Its first word, by which its answer is known.
    pub word: String,
    /// Its position, or what is wrong with this line alone.
    pub position: Result<Position>,
}

impl Batch {
    /// `first` says who began the games that are given as grids.
    pub fn new(first: Option<Colour>) -> Self {
        Self(sized::Batch::new(PositionOptions { first, size: Some(Size::STANDARD) }))
    }

    /// The line's entry, unless it is a comment. An error puts every later line in doubt, and
    /// should end the run.
    pub fn read(&mut self, line: &Line) -> Result<Option<Entry>> {
        Ok(self.0.read(line)?.map(|sized::Entry { word, position }| Entry {
            word,
            position: position.map(|position| kept(position.standard())),
        }))
    }
}
