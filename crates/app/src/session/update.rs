//! What one picture or move did to a game.

use boardlens_connect4::referee::Record;

use super::event::Event;

/// What a picture or a change brought about.
///
/// A front end that keeps each game in a file closes its file if `closes_file_before` is set,
/// then writes `to_save` if there is one, and then closes the file if `closes_file_after` is set.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Update {
    /// What happened, in order.
    pub events: Vec<Event>,
    /// Whether the board is another than before, so that any open question is void.
    pub has_changed: bool,
    /// Whether what follows belongs to another game.
    pub closes_file_before: bool,
    /// The game as it should now be saved.
    pub to_save: Option<Record>,
    /// Whether the game has just ended.
    pub closes_file_after: bool,
}
