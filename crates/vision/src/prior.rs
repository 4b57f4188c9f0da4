//! What is known before a photo is looked at.

use boardlens_connect4::{Colour, Grid};

use crate::appearance::Appearance;

/// All that a decision rests on, apart from the evidence.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Prior<'a> {
    /// The colours of the discs, if the user named them.
    pub colours: Option<[Colour; 2]>,
    /// `None` for a photo that stands alone.
    pub memory: Option<&'a Memory>,
}

/// What earlier frames of a video have shown.
#[derive(Clone, Debug, Default)]
pub(crate) struct Memory {
    /// `None` until a board has settled.
    pub settled: Option<Snapshot>,
    /// The names given to the discs so far. They outlast a game.
    pub names: Vec<Colour>,
}

/// What a board held, and how it looked.
#[derive(Clone, Debug)]
pub(crate) struct Snapshot {
    pub grid: Grid,
    pub appearance: Appearance,
}

impl Memory {
    pub fn grid(&self) -> Option<Grid> {
        self.settled.as_ref().map(|settled| settled.grid)
    }

    pub fn has_no_discs(&self) -> bool {
        self.grid().is_none_or(|grid| grid == Grid::EMPTY)
    }
}
