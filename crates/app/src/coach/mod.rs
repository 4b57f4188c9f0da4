//! Connect Four positions, one at a time: reading them, the best move, and reviews.
//!
//! ```
//! use boardlens_app::{coach::{Coach, game_of}, connect4::Limit};
//!
//! let game = game_of(&"445566".parse()?, None)?;
//! let mut coach = Coach::new(&Default::default(), &Default::default())?;
//! let answer = coach.analyse(&game, false, &Limit::none())?.answer();
//! assert_eq!((answer.column, answer.proven), (Some(3), true));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod answer;
mod photo;
mod placement;
mod remark;
mod review;
pub mod sized;
mod standard;
mod summary;
pub(crate) mod words;

pub use answer::{Answer, Hint};
pub use photo::{BAD_FILE, PhotoReport};
pub use placement::Placement;
pub use remark::ReviewedMove;
pub use review::{Refused, Review};
pub use standard::{
    Analysis, Batch, Coach, Entry, Solution, SolvedLine, game_of, notation_in_file,
    notation_in_words,
};
pub use summary::PlayerSummary;
