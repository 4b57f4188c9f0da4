//! What a robot says to `play`.

use boardlens_app::{
    Error,
    api::Dropped,
    session::{Event, Session},
};

/// The events that answer a line such as `dropped 4`.
pub fn answer(session: &mut Session, line: &str) -> Vec<Event> {
    let told = dropped(line).and_then(|dropped| dropped.tell(session));
    told.map_or_else(|error| vec![Event::rejected(error)], |state| state.events)
}

fn dropped(line: &str) -> Result<Dropped, Error> {
    let wrong = || Error::new("say `dropped COLUMN`, and perhaps the grid on which it was dropped");
    let words: Vec<&str> = line.split_whitespace().collect();
    let (column, grid) = match words[..] {
        ["dropped", column] => (column, None),
        ["dropped", column, grid] => (column, Some(grid.to_owned())),
        _ => return Err(wrong()),
    };
    Ok(Dropped::new(column.parse().map_err(|_| wrong())?, grid))
}
