//! Reads a Connect Four board from a photo or follows it through a video, or says why it cannot.
//!
//! ```
//! use boardlens_picture::Picture;
//! use boardlens_vision::Reader;
//!
//! # std::env::set_current_dir("../..")?;
//! let photo = Picture::open("examples/board.jpg")?;
//! let reading = Reader::new().read(&photo)?;
//! assert_eq!(reading.grid().to_string(), "......./......./....Y../...YR../..RRYY./.RYYRR.");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod appearance;
mod auto;
mod cholesky;
mod hsv;
mod inspection;
mod mapping;
mod markers;
mod median;
mod net;
mod notes;
mod overlay;
mod photo;
mod reader;
mod refusal;
mod track;
#[doc(hidden)]
pub mod workshop;

pub use inspection::{Inspection, Stage};
pub use reader::{Method, Reader, Reading};
pub use refusal::{Refusal, Side};
pub use track::Tracker;
