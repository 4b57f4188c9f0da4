//! The standard board's opening book, in two files. `docs/formats.md` describes them.

mod moves;
mod openings;

pub use self::{
    moves::{Book, Entry},
    openings::Openings,
};
use crate::Position;

/// The exact score, if either file has it.
pub(crate) fn score(position: Position) -> Option<i32> {
    Openings::embedded().get(position).or_else(|| Some(Book::embedded().get(position)?.score))
}
