//! What one picture or move did to a game.

use std::time::Duration;

use super::event::Event;

/// What a picture or a change brought about.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Update {
    /// What happened, in order.
    pub events: Vec<Event>,
    /// Whether the board is another than before, so that any open question is void.
    pub has_changed: bool,
    pub(super) sight: Sight,
}

/// The kind of picture that an update came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Sight {
    #[default]
    None,
    Still,
    Frame(Duration),
}
