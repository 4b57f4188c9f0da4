//! Connect Four on a board of any [`Size`](crate::Size), which is chosen at run time.
//!
//! Each type here does for every size what its namesake at the crate's root does for seven columns
//! and six rows, and that one converts to it with `From`. A column is a number from 1 at the left, and
//! a *place* is a column and a row, from 1 at the bottom.
//!
//! ```
//! use boardlens_connect4::{Engine, Limit, Size, Solver, sized::MoveList};
//!
//! let size: Size = "5x4".parse()?;
//! let position = MoveList::parse("3344", size)?.position();
//! let mut solver = Solver::settings().build_for(size)?;
//! let advice = solver.advise(&Engine::PERFECT, position, &Limit::none());
//! assert_eq!(advice.map(|advice| (advice.column, advice.score)), Some((2, Some(7))));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod game;
mod grid;
mod moves;
pub(crate) mod order;
mod position;
mod record;

pub use self::{game::Game, grid::Grid, moves::MoveList, position::Position, record::Record};
pub use crate::{notation::Notation, player::Advice, review::Remark, solver::Solver};
