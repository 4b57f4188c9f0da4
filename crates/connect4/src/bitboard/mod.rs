//! Sets of cells as the bits of a word.
//!
//! A column takes one bit more than it has cells, bottom first. That bit stays clear, so that no
//! line of discs can run from the top of one column into the bottom of the next.
//!
//! The solver is compiled once for each set of vector instructions, and these functions get those
//! instructions only if they are inlined. That is also why the hottest ones loop instead of folding.

mod bits;
mod discs;
mod layout;
mod shape;

pub(crate) use self::{
    bits::Bits,
    discs::Discs,
    layout::{Layout, Standard},
    shape::Shape,
};
