//! One row of a kit.

use boardlens_mosaic::Label;

/// The pieces of one colour.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Item {
    pub label: Label,
    pub colour: [u8; 3],
    /// `None` for plenty.
    pub count: Option<usize>,
}
