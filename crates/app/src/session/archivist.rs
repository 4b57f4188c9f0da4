//! Decides when a game is saved, and when the next one needs a file of its own.

use boardlens_connect4::referee::Record;

use super::{event::EventKind, game::Session, update::Update};

/// Follows a session for a front end that keeps each game in a file.
#[derive(Clone, Debug, Default)]
pub struct Archivist {
    has_open_file: bool,
}

/// What to do with the files after one update, in the order of the fields.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Filing {
    /// Whether to close the open file, since what follows is another game.
    pub closes_before: bool,
    /// The game, to be written over the open file or to a new one.
    pub record: Option<Record>,
    /// Whether to close the file then, since the game has ended.
    pub closes_after: bool,
}

impl Archivist {
    /// Takes each update as soon as the session has given it.
    pub fn file(&mut self, session: &Session, update: &Update) -> Filing {
        let Some(record) = session.record().filter(|_| update.has_changed) else {
            return Filing::default();
        };
        let kinds = || update.events.iter().map(|event| &event.kind);
        let is_clearing = session.state().clearing;
        let is_another_game = is_clearing
            || kinds()
                .any(|kind| matches!(kind, EventKind::NewGame | EventKind::Rearranged { .. }));
        let has_ended = kinds().any(|kind| matches!(kind, EventKind::GameOver { .. }));
        // Neither clearing the board nor anything after the end may change what was saved.
        let is_news = has_ended || (record.outcome().is_none() && !is_clearing);
        // Neither an empty board nor the taking apart of a finished game is worth a new file.
        let is_worth_a_file = record.first().is_some() && kinds().any(shows_discs);

        let continues_file = self.has_open_file && !is_another_game;
        let saves = is_news && (continues_file || is_worth_a_file);
        self.has_open_file = (continues_file || saves) && !has_ended;
        Filing {
            closes_before: is_another_game,
            record: saves.then(|| record.clone()),
            closes_after: has_ended,
        }
    }
}

fn shows_discs(kind: &EventKind) -> bool {
    use EventKind::{Board, Corrected, Move, Rearranged};
    matches!(kind, Board { .. } | Move { .. } | Rearranged { .. } | Corrected { .. })
}
