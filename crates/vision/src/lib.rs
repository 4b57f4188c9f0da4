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
//!
//! Inside, data flows one way through three stages. `locate` turns a photo into poses, `observe`
//! turns a pose into evidence, and `decide` turns evidence and a prior into a grid. The module
//! `auto` joins them. A [`Reader`] gives them no memory, and a [`Tracker`] gives them its own.

mod appearance;
mod auto;
mod board;
mod decide;
mod evidence;
mod hsv;
mod inspection;
mod locate;
mod markers;
mod median;
mod observe;
mod overlay;
mod pose;
mod prior;
mod reader;
mod reading;
mod refusal;
#[cfg(test)]
mod testing;
mod track;
#[doc(hidden)]
pub mod workshop;

pub use inspection::{Inspection, Stage};
pub use reader::{Method, Reader};
pub use reading::Reading;
pub use refusal::{Refusal, Side};
pub use track::Tracker;
