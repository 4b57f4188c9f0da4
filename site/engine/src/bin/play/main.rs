//! Connect Four. One worker holds the games, and others think, so that no frame waits for a search.

mod table;
mod thinker;
mod wire;

fn main() {}
