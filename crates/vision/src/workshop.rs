//! What the cell network and the program that makes its samples must agree on. Nothing here is
//! promised to stay.

/// Pixels a cell in the network's input.
pub const CELL: u32 = 16;

/// What a cell holds. As a number, it is the index of its logit among the network's outputs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Label {
    Empty,
    Disc,
    Falling,
    Hidden,
}

impl Label {
    /// Every label.
    pub const ALL: [Self; 4] = [Self::Empty, Self::Disc, Self::Falling, Self::Hidden];
}
