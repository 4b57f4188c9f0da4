//! The comments that name a game's players and its board's size.

use super::{
    NotationError,
    symbols::{stated, stated_words},
};
use crate::{Colour, Size, SizeError};

/// The labels of the comments that say who began, and against whom.
pub(crate) const PLAYER_LABELS: [&str; 2] = ["first", "second"];

pub(crate) const SIZE_LABEL: &str = "size";

/// What comments have said of the players and the size so far, as in a list of positions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Heading {
    pub(super) players: [Option<Colour>; 2],
    size: Option<Size>,
}

impl Heading {
    /// With what the comments in this text say, which overrules earlier ones.
    pub fn with(self, text: &str) -> Result<Self, NotationError> {
        let [first, second] =
            PLAYER_LABELS.map(|label| stated(text, label).map(str::parse).transpose());
        let size = stated_size(text)?.or(self.size);
        Ok(Self { players: [first?.or(self.players[0]), second?.or(self.players[1])], size })
    }

    /// The size that is `wanted`, or else the stated one, if there is either.
    pub fn size(self, wanted: Option<Size>) -> Result<Option<Size>, NotationError> {
        match (self.size, wanted) {
            (Some(stated), Some(wanted)) if stated != wanted => {
                Err(NotationError::OtherSize { stated, wanted })
            }
            _ => Ok(self.size.or(wanted)),
        }
    }
}

/// A comment may speak of some other size than the board's, such as a photo's.
fn stated_size(text: &str) -> Result<Option<Size>, SizeError> {
    const LONGEST: usize = "10x10".len();
    let words: Vec<_> = stated_words(text, SIZE_LABEL).take(3).collect();
    let spellings = (1..=words.len()).map(|count| words[..count].concat());
    let short = spellings.filter(|spelling| spelling.chars().count() <= LONGEST);
    short.map(|spelling| spelling.parse()).find(|size| *size != Err(SizeError::Form)).transpose()
}
