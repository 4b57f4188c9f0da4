//! Reads a Go or gomoku board from a photo or a diagram, and compares it with a plan.
//!
//! ```
//! use boardlens_goban::Reader;
//! use boardlens_picture::Picture;
//!
//! # std::env::set_current_dir("../..")?;
//! let reading = Reader::new().read(&Picture::open("examples/go-board.jpg")?)?;
//! assert_eq!(reading.grid().size().to_string(), "19×19");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Inside, `locate` turns a photo into lattices, `observe` turns a lattice into evidence on each
//! point, and `outline` finds the board's edges in the evidence. `search` joins them. A [`Plan`]
//! only sees the finished [`Reading`], so it cannot change what is read.

mod grid;
mod locate;
mod network;
mod observe;
mod outline;
mod overlay;
mod plan;
mod reader;
mod reading;
mod refusal;
mod search;
#[doc(hidden)]
pub mod workshop;

pub use grid::{Grid, ParseGridError, Point, Size, Stone};
pub use overlay::{Mark, Overlay};
pub use plan::{Build, Placement, Plan};
pub use reader::Reader;
pub use reading::Reading;
pub use refusal::Refusal;
