//! Connect Four without pixels: what a camera saw ([`Grid`]), a state of play ([`Game`],
//! [`Position`]), and the engines that choose a move. These are for seven columns and six rows;
//! [`sized`] has the same for any other [`Size`].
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
mod classic;
mod colour;
mod illegal;
mod learned;
mod level;
mod limit;
mod lookahead;
mod notation;
mod outlook;
mod player;
mod points;
pub mod referee;
mod review;
mod score;
mod size;
pub mod sized;
mod solver;
mod standard;
mod tactics;
#[doc(hidden)]
pub mod workshop;

pub use boardlens_clock::Clock;
pub use colour::{Colour, UnknownColour};
pub use illegal::{IllegalGrid, IllegalMove};
pub use level::Level;
pub use limit::{Limit, Progress};
pub use notation::{Heading, MoveListError, NotationError, ParseGridError};
pub use outlook::{Outcome, Outlook};
pub use player::Engine;
pub use review::Verdict;
pub use score::Prospect;
pub use size::{Size, SizeError};
pub use solver::{SolverSettings, TableTooLarge};
pub use standard::{
    Advice, COLUMNS, Cell, Column, Game, Grid, MoveList, Notation, Position, ROWS, Remark, Solver,
};
pub use tactics::{Reason, Slip};
