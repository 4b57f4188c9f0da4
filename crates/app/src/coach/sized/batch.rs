//! A list of positions to solve, one a line, as people and spreadsheets write it.

use boardlens_connect4::{Heading, Size, sized::Position};

use super::board::{game_of, notation_in_text};
use crate::{
    error::{Error, Result},
    options::PositionOptions,
    text::{Line, MAX_LINE_BYTES},
};

/// Reads the lines of a list in turn. A comment that names the players or the size holds for the lines below it.
#[derive(Clone, Debug)]
pub struct Batch {
    heading: Heading,
    options: PositionOptions,
}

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
    /// For positions that are taken as the options say.
    pub fn new(options: PositionOptions) -> Self {
        Self { heading: Heading::default(), options }
    }

    /// The size at which the next line will be read.
    pub fn size(&self) -> Size {
        self.heading.size(None).ok().flatten().or(self.options.size).unwrap_or_default()
    }

    /// The line's entry, unless it is a comment. An error puts every later line in doubt, and
    /// should end the run.
    pub fn read(&mut self, line: &Line) -> Result<Option<Entry>> {
        if line.text.contains('\0') {
            return Err(Error::new(
                "it is not plain text; give one move list or grid a line, saved as UTF-8",
            ));
        }
        if line.is_comment() {
            self.heading = self
                .heading
                .with(&line.with_comment)
                .map_err(|error| Error::from(error).during(format!("line {}", line.number)))?;
            return Ok(None);
        }
        // A list, as a program prints one, is one word in spite of its spaces.
        if line.text.starts_with('[') && line.text.ends_with(']') && !line.is_too_long {
            let words: Vec<&str> = line.text.split_whitespace().collect();
            let word = words.join(if line.text.contains(',') { "" } else { "," });
            return Ok(Some(Entry { word, position: self.position_in(line, &line.text) }));
        }
        let word = first_word(&line.text);
        Ok(Some(Entry { word: word.to_owned(), position: self.position(line, word) }))
    }

    fn position(&self, line: &Line, word: &str) -> Result<Position> {
        if let Some(fault) = fault_of(line, word) {
            return Err(Error::new(fault));
        }
        self.position_in(line, word)
    }

    fn position_in(&self, line: &Line, board: &str) -> Result<Position> {
        let heading = self.heading.with(&line.with_comment)?;
        let size = heading.size(self.options.size)?;
        let notation = notation_in_text(board, size)?.under(heading);
        Ok(game_of(&notation, self.options.first)?.position())
    }
}

/// Without what a spreadsheet puts around it.
fn first_word(text: &str) -> &str {
    let word = text.split_whitespace().next().unwrap_or_default();
    match word.trim_end_matches([',', ';']).trim_matches('"') {
        "" => word,
        bare => bare,
    }
}

fn fault_of(line: &Line, word: &str) -> Option<String> {
    let is_empty_board = word == "\"\"";
    let has_board = word.chars().any(|symbol| symbol.is_alphanumeric() || symbol == '.');
    if line.is_too_long {
        Some(format!("it is longer than {MAX_LINE_BYTES} bytes; give one position a line"))
    } else if line.text.split_whitespace().count() != 1 {
        Some("it has several words; give one move list or grid, without spaces".to_owned())
    } else if word.contains("E+") {
        Some("a spreadsheet has rounded this move list; format its column as text".to_owned())
    } else if !is_empty_board && !has_board {
        Some("it holds no move list or grid".to_owned())
    } else {
        None
    }
}
