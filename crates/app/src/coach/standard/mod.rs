//! The coach with the standard board's types. All of its work is done in [`sized`](super::sized).

mod analysis;
mod batch;
mod board;
mod engine;
mod solution;

pub use analysis::Analysis;
pub use batch::{Batch, Entry};
pub use board::{game_of, notation_in_file, notation_in_words};
pub use engine::Coach;
pub use solution::{Solution, SolvedLine};

/// What was made from a board of the standard size has that size.
fn kept<T>(standard: Option<T>) -> T {
    standard.expect("a board keeps its size")
}

/// A value for each column of the standard board.
fn seven<T>(values: Vec<T>) -> [T; boardlens_connect4::COLUMNS] {
    kept(values.try_into().ok())
}
