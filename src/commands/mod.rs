//! One file for each command.

pub mod candidates;
pub mod check;
pub mod completions;
pub mod mosaic;
pub mod next_move;
pub mod play;
pub mod read;
mod read_go;
pub mod render;
pub mod review;
pub mod serve;
pub mod solve;
pub mod sweep;
