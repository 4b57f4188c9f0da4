//! What it means for a board to look like its target.

use crate::names::named;

/// The measure of error that a mosaic minimises.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Objective {
    /// The squared difference in brightness, summed over the cells.
    #[default]
    Cell,
}

named!(Objective, "objective", { Cell => "cell" });
