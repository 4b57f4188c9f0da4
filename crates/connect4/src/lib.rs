//! Connect Four without pixels: what a camera saw ([`Grid`]), a legal state of play ([`Game`],
//! [`Position`]), and the engines that choose a move.
//!
//! ```
//! use boardlens_connect4::{Colour, Game, Grid, classic::Engine};
//!
//! let grid: Grid = "......./......./......./......./YY...../RRR....".parse()?;
//! let game = Game::from_grid(&grid, None)?;
//! assert_eq!(game.to_move(), Colour::Yellow);
//!
//! let choice = Engine::new().choose(game.position()).expect("the game is not over");
//! assert_eq!(choice.column.number(), 4);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bitboard;
mod cell;
pub mod classic;
mod colour;
mod game;
mod grid;
mod position;

pub use cell::{COLUMNS, Cell, Column, ROWS};
pub use colour::{Colour, UnknownColour};
pub use game::{Game, IllegalGrid, Outcome};
pub use grid::{Grid, ParseGridError};
pub use position::{IllegalMove, MoveListError, Position};
