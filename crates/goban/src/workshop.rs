//! What the network and the program that makes its samples must agree on. Nothing here is promised
//! to stay.

/// Pixels a point in the network's input.
pub const PITCH: u32 = 12;

/// What is at a place of the lattice. As a number, it is the index of its logit among the network's
/// outputs. One more logit follows, for the place being on one of the board's outer lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Label {
    Empty,
    Black,
    White,
    Hidden,
    OffBoard,
}

/// How many labels there are.
pub const LABELS: usize = Label::OffBoard as usize + 1;
