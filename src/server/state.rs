//! A game as the API shows it.

use boardlens_connect4::{Cell, Colour, Column, Outcome};
use boardlens_vision::Refusal;
use serde_json::{Value, json};

use crate::{
    events::{Report, places},
    table::Table,
    words::result_in_words,
};

pub fn state(table: &Table, events: Vec<Report>, refusal: Option<&Refusal>) -> Value {
    let (grid, referee) = (table.grid(), table.referee());
    let record = referee.record();
    let outcome = record.and_then(|record| record.outcome());
    let disc = |&cell: &Cell| json!({ "colour": grid[cell].map(Colour::letter), "column": cell.column().number() });
    json!({
        "version": table.version(),
        "grid": record.map(|_| grid.to_string()),
        "discs": record.iter().flat_map(|record| record.discs()).map(disc).collect::<Vec<_>>(),
        "guessed": record.map_or(0, |record| record.guessed()),
        "landings": Column::ALL.map(|column| grid.landing_cell(column).map(Cell::index)),
        "colours": referee.colours().map(Colour::letter),
        "to_move": referee.game().map(|game| game.to_move().letter()),
        "computer_to_move": referee.is_computers_turn(),
        "clearing": referee.is_clearing(),
        "can_undo": referee.undone().is_some(),
        "suggestion": referee.suggestion().map(Column::number),
        "winner": outcome.and_then(Outcome::winner).map(Colour::letter),
        "result": outcome.map(|outcome| result_in_words(outcome.winner())),
        "winning_discs": places(&table.winning_discs()),
        "events": events,
        "refusal": refusal.map(|refusal| json!({ "code": refusal.code(), "text": refusal.to_string() })),
    })
}
