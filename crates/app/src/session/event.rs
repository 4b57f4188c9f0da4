//! The events of a game, as robots and the page get them.

use std::{fmt::Display, time::Duration};

use boardlens_connect4::{
    Advice, Cell, Colour, Game,
    referee::{self, Record},
};
use serde::Serialize;

use crate::coach::words;

/// Something that happened in a game.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "GameEvent"))]
#[non_exhaustive]
pub struct Event {
    /// What happened.
    #[serde(flatten)]
    pub kind: EventKind,
    /// Its place in a stream of events, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub number: Option<u64>,
    /// The seconds since that stream's first frame.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub time: Option<f64>,
    /// A sentence to show or speak.
    pub text: String,
    /// Where the text is too long to say aloud, its gist.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub brief: Option<String>,
}

/// Each kind of event with its facts. Colours are letters, and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "event", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant documents its fields")]
pub enum EventKind {
    /// The first settled view.
    #[non_exhaustive]
    Board { grid: String },
    /// A disc landed.
    #[non_exhaustive]
    Move { colour: char, column: usize, in_turn: bool },
    /// The computer's move on `grid`, with its exact `score` if that is `proven`.
    #[non_exhaustive]
    Suggest { colour: char, column: usize, grid: String, score: Option<i32>, proven: bool },
    /// This many discs landed unseen. Their moves follow.
    #[non_exhaustive]
    SeveralDiscs { count: usize },
    /// The last disc was of this colour, whose turn it was not.
    #[non_exhaustive]
    OutOfTurn { colour: char },
    /// The last disc did not go where it was suggested.
    #[non_exhaustive]
    OtherColumn { suggested: usize, played: usize },
    /// The top disc of a column was taken out.
    #[non_exhaustive]
    TakeBack { colour: char, column: usize },
    /// The board was emptied.
    NewGame,
    /// The board changed in a way that no moves explain.
    #[non_exhaustive]
    Rearranged { grid: String },
    /// One disc changed colour, and the game goes on.
    #[non_exhaustive]
    Corrected { grid: String },
    /// There is no `winner` in a draw. Each winning disc is a column and a row from the bottom.
    #[non_exhaustive]
    GameOver { winner: Option<char>, discs: Vec<[usize; 2]> },
    /// The board cannot be read, for the reason that `code` names.
    #[non_exhaustive]
    Unreadable { code: &'static str },
    /// That trouble is over.
    Readable,
    /// A game's file is complete.
    #[non_exhaustive]
    Saved { file: String },
    /// The last event. There are no `moves` if turns were not kept. The order of the first
    /// `guessed` of them was not seen, nor that of those numbered in `unseen`.
    /// `first` is the colour of the first one.
    #[non_exhaustive]
    End {
        grid: Option<String>,
        moves: Option<String>,
        guessed: usize,
        unseen: Vec<usize>,
        first: Option<char>,
    },
    /// Something that only its text describes.
    Note,
}

impl Event {
    fn new(kind: EventKind, text: impl Display) -> Self {
        Self { kind, number: None, time: None, text: text.to_string(), brief: None }
    }

    /// The same event, with its place and time in a stream.
    #[must_use]
    pub fn numbered(self, number: u64, time: Duration) -> Self {
        Self { number: Some(number), time: Some(time.as_millis() as f64 / 1e3), ..self }
    }

    /// That the board cannot be read. `code` is a word for programs, such as a refusal's.
    pub fn unreadable(code: &'static str, reason: impl Display) -> Self {
        Self::new(EventKind::Unreadable { code }, format_args!("Cannot read the board: {reason}."))
    }

    /// That a game's file is complete.
    pub fn saved(file: impl Display) -> Self {
        let kind = EventKind::Saved { file: file.to_string() };
        Self::new(kind, format_args!("The game is saved in {file}."))
    }

    pub(super) fn readable() -> Self {
        Self::new(EventKind::Readable, "The board can be read again.")
    }

    pub(super) fn suggestion(game: &Game, advice: &Advice) -> Self {
        let kind = EventKind::Suggest {
            colour: game.to_move().letter(),
            column: advice.column.number(),
            grid: game.grid().to_string(),
            score: advice.score,
            proven: advice.score.is_some(),
        };
        let brief = Some(words::instruction(game, advice.column));
        Self { brief, ..Self::new(kind, words::suggestion(game, advice)) }
    }

    pub(super) fn end(record: Option<&Record>) -> Self {
        let kind = EventKind::End {
            grid: record.map(|record| record.grid().to_string()),
            moves: record.and_then(Record::moves).map(|moves| moves.to_string()),
            guessed: record.map_or(0, Record::guessed),
            unseen: record.map(Record::unseen).unwrap_or_default(),
            first: record.and_then(Record::first).map(Colour::letter),
        };
        let text = record.and_then(moves_in_words);
        Self::new(kind, text.as_deref().unwrap_or("Goodbye."))
    }

    pub(super) fn of(ruling: &referee::Event) -> Self {
        let brief = match ruling {
            referee::Event::GameOver { winner, .. } => Some(words::result(*winner)),
            _ => None,
        };
        Self { brief, ..Self::new(kind_of(ruling), ruling) }
    }
}

fn moves_in_words(record: &Record) -> Option<String> {
    let moves = format!("{}, with {} first", record.moves()?, record.first()?);
    let unseen = match (record.guessed(), !record.unseen().is_empty()) {
        (0, false) => return Some(format!("The moves were {moves}.")),
        (0, true) => "Some discs landed unseen".to_owned(),
        (count, false) => format!("The first {count} discs were already there"),
        (count, true) => {
            format!("The first {count} discs were already there, and more landed unseen")
        }
    };
    Some(format!("{unseen}, so their order is a guess. The moves may have been {moves}."))
}

fn kind_of(ruling: &referee::Event) -> EventKind {
    use referee::Event as Ruling;
    match *ruling {
        Ruling::Board(grid) => EventKind::Board { grid: grid.to_string() },
        Ruling::SeveralDiscs(count) => EventKind::SeveralDiscs { count },
        Ruling::Move { colour, column, in_turn, .. } => {
            EventKind::Move { colour: colour.letter(), column: column.number(), in_turn }
        }
        Ruling::OutOfTurn(colour) => EventKind::OutOfTurn { colour: colour.letter() },
        Ruling::OtherColumn { suggested, played, .. } => {
            EventKind::OtherColumn { suggested: suggested.number(), played: played.number() }
        }
        Ruling::TakeBack { colour, column, .. } => {
            EventKind::TakeBack { colour: colour.letter(), column: column.number() }
        }
        Ruling::NewGame => EventKind::NewGame,
        Ruling::Rearranged(grid) => EventKind::Rearranged { grid: grid.to_string() },
        Ruling::Corrected(grid) => EventKind::Corrected { grid: grid.to_string() },
        Ruling::GameOver { winner, ref discs, .. } => {
            EventKind::GameOver { winner: winner.map(Colour::letter), discs: places(discs) }
        }
        _ => EventKind::Note,
    }
}

/// Each cell as its column and its row from the bottom, both from 1.
pub(super) fn places(cells: &[Cell]) -> Vec<[usize; 2]> {
    cells.iter().map(|cell| [cell.column().number(), cell.row() + 1]).collect()
}
