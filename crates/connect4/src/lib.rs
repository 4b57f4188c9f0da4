//! Connect Four without pixels: what a camera saw ([`Grid`]), a state of play ([`Game`],
//! [`Position`]), and the engines that choose a move.
//!
//! ```
//! use boardlens_connect4::{Colour, Engine, Game, Grid, Limit, Solver};
//!
//! let grid: Grid = "......./......./......./......./YY...../RRR....".parse()?;
//! let game = Game::from_grid(&grid, None)?;
//! assert_eq!(game.to_move(), Colour::Yellow);
//!
//! let mut solver = Solver::settings().build()?;
//! let advice = Engine::PERFECT.advise(game.position(), &mut solver, &Limit::none());
//! assert_eq!(advice.expect("the game is not over").column.number(), 4);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bitboard;
mod book;
mod cell;
mod classic;
mod colour;
mod game;
mod grid;
mod learned;
mod level;
mod limit;
mod lookahead;
mod moves;
mod notation;
mod outlook;
mod player;
mod position;
pub mod referee;
mod review;
mod score;
mod solver;
mod tactics;
#[doc(hidden)]
pub mod workshop;

pub use boardlens_clock::Clock;
pub use cell::{COLUMNS, Cell, Column, ROWS};
pub use colour::{Colour, UnknownColour};
pub use game::{Game, IllegalGrid, Outcome};
pub use grid::Grid;
pub use level::Level;
pub use limit::{Limit, Progress};
pub use moves::MoveList;
pub use notation::{Heading, MoveListError, Notation, NotationError, ParseGridError};
pub use outlook::Outlook;
pub use player::{Advice, Engine};
pub use position::{IllegalMove, Position};
pub use review::{Remark, Verdict};
pub use score::Prospect;
pub use solver::{Solver, SolverSettings, TableTooLarge};
pub use tactics::{Reason, Slip};
