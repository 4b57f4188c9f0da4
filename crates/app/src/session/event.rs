//! The events of a game, as robots and the page get them.

use std::{fmt::Display, time::Duration};

use boardlens_connect4::{
    Cell, Colour, Column, Game, Reason, referee,
    sized::{self, Advice, Record},
};
use serde::Serialize;

use crate::coach::{Placement, words};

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
    /// The computer's move on `grid`, with its exact `score` if that is `proven`, and its `reason`
    /// if it has a simple one.
    #[non_exhaustive]
    Suggest {
        colour: char,
        column: usize,
        grid: String,
        score: Option<i32>,
        proven: bool,
        reason: Option<&'static str>,
    },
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
    /// One disc changed colour, or a cell was corrected, and the game goes on.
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
    /// The board has been found, or has moved.
    #[non_exhaustive]
    Located {
        #[serde(flatten)]
        placement: Placement,
    },
    /// The board is in clear view, and is as it was last reported.
    Settled,
    /// That is no longer so.
    Unsettled,
    /// A disc is stuck above its place.
    #[non_exhaustive]
    Jammed { column: usize },
    /// It has landed, or has been taken out.
    #[non_exhaustive]
    Freed { column: usize },
    /// The board has changed, and this suggestion must not be played.
    #[non_exhaustive]
    Withdrawn { colour: char, column: usize },
    /// The disc that a robot dropped has landed, in this column.
    #[non_exhaustive]
    Landed { column: usize },
    /// It has not, though the board has been in clear view.
    #[non_exhaustive]
    Missed { column: usize },
    /// What a robot said was not taken, for the reason in the text.
    Rejected,
    /// The best move for a human who has asked for it.
    #[non_exhaustive]
    Hint { colour: char, column: usize, reason: Option<&'static str> },
}

impl EventKind {
    /// Whether it only tells a program how the view stands, and would bore a person.
    pub const fn is_routine(&self) -> bool {
        matches!(self, Self::Located { .. } | Self::Settled | Self::Unsettled)
    }
}

impl Event {
    pub(super) fn new(kind: EventKind, text: impl Display) -> Self {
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

    /// That what a robot said was not taken.
    pub fn rejected(reason: impl Display) -> Self {
        Self::new(EventKind::Rejected, format_args!("That line was ignored: {reason}."))
    }

    /// That a human should play this column.
    pub fn hint(game: &Game, column: Column) -> Self {
        Self::sized_hint(&(*game).into(), column.number())
    }

    /// The same on a board of any size.
    pub fn sized_hint(game: &sized::Game, column: usize) -> Self {
        let reason = game.position().reason_for(column).map(Reason::name);
        let kind = EventKind::Hint { colour: game.to_move().letter(), column, reason };
        let why = words::reason(game, column).map_or(String::new(), |why| format!(" {why}"));
        Self::new(kind, format_args!("Try column {column}.{why}"))
    }

    pub(super) fn located(placement: &Placement) -> Self {
        Self::new(
            EventKind::Located { placement: placement.clone() },
            "The board has been located.",
        )
    }

    pub(super) fn calm(is_settled: bool) -> Self {
        if is_settled {
            Self::new(EventKind::Settled, "The board is settled, and in clear view.")
        } else {
            Self::new(EventKind::Unsettled, "The board is changing, or not in clear view.")
        }
    }

    pub(super) fn jammed(column: Column) -> Self {
        let kind = EventKind::Jammed { column: column.number() };
        Self::new(
            kind,
            format_args!("A disc is stuck in column {column}; push it down, or take it out."),
        )
    }

    pub(super) fn freed(column: Column) -> Self {
        let kind = EventKind::Freed { column: column.number() };
        Self::new(kind, format_args!("Column {column} is free again."))
    }

    pub(super) fn withdrawn(colour: Colour, column: Column) -> Self {
        let kind = EventKind::Withdrawn { colour: colour.letter(), column: column.number() };
        Self::new(
            kind,
            format_args!(
                "The board has changed, so the suggestion of column {column} no longer holds."
            ),
        )
    }

    pub(super) fn landed(column: Column) -> Self {
        let kind = EventKind::Landed { column: column.number() };
        Self::new(kind, format_args!("The robot's disc has landed in column {column}."))
    }

    pub(super) fn missed(column: Column) -> Self {
        let kind = EventKind::Missed { column: column.number() };
        Self::new(kind, format_args!("The robot's disc for column {column} never landed."))
    }

    pub(super) fn suggestion(game: &sized::Game, advice: &Advice) -> Self {
        let kind = EventKind::Suggest {
            colour: game.to_move().letter(),
            column: advice.column,
            grid: game.grid().to_string(),
            score: advice.score,
            proven: advice.score.is_some(),
            reason: game.position().reason_for(advice.column).map(Reason::name),
        };
        let brief = Some(words::instruction(game, advice.column));
        Self { brief, ..Self::new(kind, words::suggestion(game, advice)) }
    }

    pub(super) fn end(record: Option<&Record>) -> Self {
        let kind = EventKind::End {
            grid: record.map(|record| record.grid().to_string()),
            moves: record.and_then(Record::moves).map(|moves| moves.to_string()),
            guessed: record.map_or(0, Record::guessed),
            unseen: record.map(Record::unseen).unwrap_or_default().to_vec(),
            first: record.and_then(|record| record.players()[0]).map(Colour::letter),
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
    let moves = format!("{}, with {} first", record.moves()?, record.players()[0]?);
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
    cells.iter().map(|cell| cell.place()).collect()
}
