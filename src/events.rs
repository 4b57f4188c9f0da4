//! The events of a game as JSON, which `play` and the server share.

use std::{path::Path, time::Duration};

use boardlens_connect4::{
    Advice, Cell, Colour, Game, IllegalGrid,
    referee::{Event, Record},
};
use serde::Serialize;
use serde_json::{Value, json};

use crate::words::{instruction, result_in_words, suggestion_in_words};

#[derive(Serialize)]
pub struct Report {
    event: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    number: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    time: Option<f64>,
    #[serde(flatten)]
    fields: Value,
    pub text: String,
    /// Where the text is too long to say aloud, its gist.
    #[serde(skip_serializing_if = "Option::is_none")]
    brief: Option<String>,
}

impl Report {
    fn new(event: &'static str, fields: Value, text: impl ToString) -> Self {
        Self { event, number: None, time: None, fields, text: text.to_string(), brief: None }
    }

    pub fn numbered(self, number: u64, time: Duration) -> Self {
        Self { number: Some(number), time: Some(time.as_millis() as f64 / 1e3), ..self }
    }

    pub fn of(event: &Event) -> Self {
        let (name, fields) = match event {
            Event::Board(grid) => ("board", json!({ "grid": grid.to_string() })),
            Event::SeveralDiscs(count) => ("several-discs", json!({ "count": count })),
            Event::Move { colour, column, in_turn, .. } => (
                "move",
                json!({ "colour": colour.letter(), "column": column.number(), "in_turn": in_turn }),
            ),
            Event::OutOfTurn(colour) => ("out-of-turn", json!({ "colour": colour.letter() })),
            Event::OtherColumn { suggested, played, .. } => (
                "other-column",
                json!({ "suggested": suggested.number(), "played": played.number() }),
            ),
            Event::TakeBack { colour, column, .. } => {
                ("take-back", json!({ "colour": colour.letter(), "column": column.number() }))
            }
            Event::NewGame => ("new-game", json!({})),
            Event::Rearranged(grid) => ("rearranged", json!({ "grid": grid.to_string() })),
            Event::Corrected(grid) => ("corrected", json!({ "grid": grid.to_string() })),
            Event::GameOver { winner, discs, .. } => (
                "game-over",
                json!({ "winner": winner.map(Colour::letter), "discs": places(discs) }),
            ),
            _ => ("note", json!({})),
        };
        let brief = match event {
            Event::GameOver { winner, .. } => Some(result_in_words(*winner)),
            _ => None,
        };
        Self { brief, ..Self::new(name, fields, event) }
    }

    /// What a referee made of a sighting.
    pub fn of_sighting(seen: &Result<Vec<Event>, IllegalGrid>) -> Vec<Self> {
        match seen {
            Ok(events) => events.iter().map(Self::of).collect(),
            Err(impossible) => vec![Self::unreadable("impossible", impossible)],
        }
    }

    pub fn suggestion(game: &Game, advice: &Advice) -> Self {
        let fields = json!({
            "colour": game.to_move().letter(),
            "column": advice.column.number(),
            "grid": game.grid().to_string(),
            "score": advice.score,
            "proven": advice.score.is_some(),
        });
        let brief = Some(instruction(game, advice.column));
        Self { brief, ..Self::new("suggest", fields, suggestion_in_words(game, advice)) }
    }

    pub fn unreadable(code: &str, reason: &dyn std::fmt::Display) -> Self {
        Self::new(
            "unreadable",
            json!({ "code": code }),
            format!("Cannot read the board: {reason}."),
        )
    }

    pub fn readable() -> Self {
        Self::new("readable", json!({}), "The board can be read again.")
    }

    pub fn saved(file: &Path) -> Self {
        let file = file.display().to_string();
        Self::new("saved", json!({ "file": file }), format!("The game is saved in {file}."))
    }

    pub fn end(record: Option<&Record>) -> Self {
        let moves = record.and_then(Record::moves).map(|moves| moves.to_string());
        let text = moves
            .as_ref()
            .filter(|moves| !moves.is_empty())
            .map_or("Goodbye.".to_owned(), |moves| format!("The moves were {moves}."));
        Self::new(
            "end",
            json!({ "grid": record.map(|record| record.grid().to_string()), "moves": moves }),
            text,
        )
    }
}

/// Each cell as its column and its row from the bottom, both from 1.
pub fn places(cells: &[Cell]) -> Vec<[usize; 2]> {
    cells.iter().map(|cell| [cell.column().number(), cell.row() + 1]).collect()
}
