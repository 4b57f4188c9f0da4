//! Finds the legal game position that best matches a picture, and proves how good it is.
//!
//! A picture becomes a [`Target`]; with [`Rules`] and an [`Objective`] that is a [`Problem`]; a
//! [`Solver`] turns it into a [`Mosaic`]. Every mosaic has passed the checker.
//!
//! ```
//! use boardlens_mosaic::{Game, Objective, Problem, Rules, Size, Solver, Target, Tone};
//! use boardlens_picture::Picture;
//!
//! let picture = Picture::decode(b"P2 6 1 1  0 0 0 0 0 1\n")?;
//! let target = Target::from_picture(&picture, Size::Longer(6), Tone::None)?;
//! let problem = Problem::new(target, Rules::new(Game::Gomoku, 2)?, Objective::Cell);
//! let mosaic = Solver::new().solve(&problem)?;
//! assert_eq!(mosaic.stones()[0], mosaic.stones()[1]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod check;
mod document;
mod engine;
mod game;
#[cfg(feature = "highs")]
mod highs;
mod mosaic;
mod names;
mod objective;
mod problem;
mod program;
mod record;
mod rules;
mod solver;
mod target;

pub use board::{Board, Point};
pub use check::{Fault, Faults};
pub use document::LoadError;
pub use game::Game;
#[cfg(feature = "highs")]
pub use highs::serve_highs;
pub use mosaic::{Effort, Mosaic, Status};
pub use names::UnknownName;
pub use objective::Objective;
pub use problem::Problem;
pub use program::{Model, ModelTooLarge, OutsideSolution, SolutionError};
pub use rules::{MAX_PLAYERS, PlayerCountError, Rules};
pub use solver::{Method, Progress, SolveError, Solver};
pub use target::{MAX_CELLS, Size, Target, TargetError, Tone};
