//! Finds the legal game position that best matches a picture, and proves how good it is.
//!
//! A [`Design`] turns a picture into a [`Problem`], and a [`Solver`] turns that into a [`Mosaic`].
//! Every mosaic has passed the checker.
//!
//! ```
//! use boardlens_mosaic::{Design, Game, Rules, Size, Solver};
//! use boardlens_picture::Picture;
//!
//! let picture = Picture::decode(b"P2 3 1 2  0 1 2\n")?;
//! let problem = Design::new(Rules::new(Game::Gomoku, 2)?).size(Size::Longer(9)).problem(&picture)?;
//! let mosaic = Solver::new().solve(&problem)?;
//! assert_eq!(mosaic.stones()[0], mosaic.stones()[1]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod check;
mod conflict;
mod design;
mod document;
mod engine;
mod exchange;
mod extent;
mod fill;
mod filter;
mod game;
#[cfg(feature = "highs")]
mod highs;
mod layout;
mod mosaic;
mod names;
mod objective;
mod order;
mod palette;
mod problem;
mod program;
mod proof;
mod record;
mod rules;
mod solver;
mod target;
mod trim;

pub use board::{Board, Point};
pub use boardlens_clock::Clock;
pub use check::{Fault, Faults};
pub use conflict::Conflict;
pub use design::{
    Demand, Design, DesignError, Ideal, ParseSizeError, Selection, Shortfall, Size, Stock, Subject,
    Tone,
};
pub use document::LoadError;
pub use game::{Game, Ground, Look, Piece};
#[cfg(feature = "highs")]
pub use highs::serve_highs;
pub use layout::{Layout, LayoutError};
pub use mosaic::{Effort, Mosaic, Status};
pub use names::UnknownName;
pub use objective::Objective;
pub use order::Move;
pub use palette::{Label, Palette, PaletteError};
pub use problem::{Problem, ProblemError};
pub use program::{Model, ModelError, OutsideSolution, SolutionError};
pub use proof::gap_in_words;
pub use rules::{MAX_PLAYERS, PlayerCountError, Rules};
pub use solver::{Method, Progress, SolveError, Solver};
pub use target::{MAX_CELLS, Target, TargetError};
