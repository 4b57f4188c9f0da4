//! The comments that name a game's players.

use super::{NotationError, symbols::stated};
use crate::Colour;

/// The labels of the comments that say who began, and against whom.
pub(crate) const PLAYER_LABELS: [&str; 2] = ["first", "second"];

/// What comments have said of the players so far, as in a list of positions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Heading(pub(super) [Option<Colour>; 2]);

impl Heading {
    /// With what the comments in this text say, which overrules earlier ones.
    pub fn with(self, text: &str) -> Result<Self, NotationError> {
        let [first, second] =
            PLAYER_LABELS.map(|label| stated(text, label).map(str::parse).transpose());
        Ok(Self([first?.or(self.0[0]), second?.or(self.0[1])]))
    }
}
