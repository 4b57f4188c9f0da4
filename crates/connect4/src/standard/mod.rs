//! The types of the standard board, of seven columns and six rows, which are all that a camera needs.
//! The rules, the notation and the engines are those of [`sized`](crate::sized).

mod cell;
mod game;
mod grid;
mod moves;
mod notation;
mod player;
mod position;
mod solver;

pub use self::{
    cell::{COLUMNS, Cell, Column, ROWS},
    game::Game,
    grid::Grid,
    moves::MoveList,
    notation::Notation,
    player::Advice,
    position::Position,
    solver::{Remark, Solver},
};

/// What was made from a board of the standard size has that size.
fn kept<T>(standard: Option<T>) -> T {
    standard.expect("a board keeps its size")
}
