//! The coach for a board of any size. Each item does what its namesake in [`coach`](super) does for
//! the standard board, with the types of [`connect4::sized`](boardlens_connect4::sized).
//!
//! ```
//! use boardlens_app::{
//!     coach::sized::{Coach, game_of, notation_in_words},
//!     connect4::Limit,
//! };
//!
//! let notation = notation_in_words(&["ffgg"], Some("9x5".parse()?))?;
//! let mut coach = Coach::new(&Default::default(), &Default::default(), notation.size())?;
//! let answer = coach.analyse(&game_of(&notation, None)?, false, &Limit::none())?.answer();
//! assert_eq!(answer.rest.outlook.as_deref(), Some("red wins in 2 moves"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analysis;
mod batch;
mod board;
mod engine;
mod solution;

pub use analysis::{Analysis, Answer};
pub use batch::{Batch, Entry};
pub use board::{game_of, notation_in_file, notation_in_text, notation_in_words};
pub use engine::Coach;
pub use solution::{Solution, SolvedLine};
