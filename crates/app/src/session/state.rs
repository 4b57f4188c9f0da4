//! A game as a page shows it.

use boardlens_connect4::{
    COLUMNS, Cell, Colour, Column, Outcome, ROWS,
    referee::{Record, Referee},
};
use boardlens_vision::Refusal;
use serde::{Deserialize, Serialize};

use super::{
    change::{Change, board},
    event::{Event, places},
};
use crate::{
    coach::words,
    error::{Error, Result},
};

/// All that a page needs to draw a game. Colours are letters, and columns count from 1.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct State {
    /// Rises with each change of the board.
    pub version: u64,
    /// The board's columns and rows.
    pub size: [usize; 2],
    /// The board, once it has been seen.
    pub grid: Option<String>,
    /// The discs, in the order that they landed.
    pub discs: Vec<Disc>,
    /// How many of the first discs are in a guessed order.
    pub guessed: usize,
    /// The numbers, from 1, of the later discs whose place in the order is a guess.
    pub unseen: Vec<usize>,
    /// For each column that is not full, the cell where a disc would land, counted row by row from
    /// 0 at the top left.
    pub landings: Vec<Option<usize>>,
    /// The human's colour and the computer's.
    pub colours: [char; 2],
    /// Whose turn it is, unless the game is over.
    pub to_move: Option<char>,
    /// Whether it is the computer's.
    pub computer_to_move: bool,
    /// Whether the board is being cleared, so that nobody is to move.
    pub clearing: bool,
    /// Whether a human has a move to take back.
    pub can_undo: bool,
    /// The computer's move, once it has given one.
    pub suggestion: Option<usize>,
    /// Who has won.
    pub winner: Option<char>,
    /// How the game ended, in words.
    pub result: Option<String>,
    /// Each winning disc's column, and its row from the bottom.
    pub winning_discs: Vec<[usize; 2]>,
    /// Whether the last picture showed this board clearly, with no disc on its way.
    pub settled: bool,
    /// What the request that this answers brought about.
    pub events: Vec<Event>,
    /// Why that request's picture cannot be read.
    pub refusal: Option<Trouble>,
}

/// A disc, by the column that it was dropped in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Disc {
    /// Its colour's letter or name; by default, that of the side to move.
    pub colour: Option<String>,
    /// From 1.
    pub column: usize,
}

/// Why a picture cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Trouble {
    /// A word for programs.
    pub code: &'static str,
    /// The cause and the remedy.
    pub text: String,
}

impl State {
    pub(super) fn new(referee: &Referee, version: u64) -> Self {
        let grid = board(referee);
        let record = referee.record();
        let outcome = record.and_then(Record::outcome);
        let disc = |&cell: &Cell| Disc {
            colour: grid[cell].map(|colour| colour.letter().to_string()),
            column: cell.column().number(),
        };
        Self {
            version,
            size: [COLUMNS, ROWS],
            grid: record.map(|_| grid.to_string()),
            discs: record.map(Record::discs).unwrap_or_default().iter().map(disc).collect(),
            guessed: record.map_or(0, Record::guessed),
            unseen: record.map(Record::unseen).unwrap_or_default(),
            landings: Column::ALL.map(|column| grid.landing_cell(column).map(Cell::index)).into(),
            colours: referee.colours().map(Colour::letter),
            to_move: referee.game().map(|game| game.to_move().letter()),
            computer_to_move: referee.is_computers_turn(),
            clearing: referee.is_clearing(),
            can_undo: referee.undone().is_some(),
            suggestion: referee.suggestion().map(Column::number),
            winner: outcome.and_then(Outcome::winner).map(Colour::letter),
            result: outcome.map(|outcome| words::result(outcome.winner())),
            winning_discs: places(&record.map(Record::winning_discs).unwrap_or_default()),
            settled: false,
            events: Vec::new(),
            refusal: None,
        }
    }
}

impl Disc {
    /// The change that drops it.
    pub fn change(&self) -> Result<Change> {
        let column = Column::from_number(self.column)
            .ok_or_else(|| Error::new("a column is from 1 to 7"))?;
        Ok(Change::Drop(column, self.colour.as_deref().map(str::parse).transpose()?))
    }
}

impl From<&Refusal> for Trouble {
    fn from(refusal: &Refusal) -> Self {
        Self { code: refusal.code(), text: refusal.to_string() }
    }
}
