//! Reads a Connect Four board from a photo or follows it through a video, or says why it cannot.
//!
//! ```
//! use boardlens_picture::Picture;
//! use boardlens_vision::Reader;
//!
//! let grid = "......./......./......./......./...Y.../..RRY..".parse()?;
//! let synthetic = boardlens_scene::Scene::new(&grid).render();
//! let photo = Picture::from_rgb8(640, 480, synthetic.into_raw())?;
//! assert_eq!(*Reader::new().read(&photo)?.grid(), grid);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod appearance;
mod auto;
mod hsv;
mod inspection;
mod mapping;
mod markers;
mod net;
mod overlay;
mod photo;
mod reader;
mod refusal;
mod track;

pub use inspection::{Inspection, Stage};
pub use reader::{Method, Reader, Reading};
pub use refusal::{Refusal, Side};
pub use track::Tracker;
