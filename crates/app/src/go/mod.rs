//! Real Go boards: what a photo shows, and how that differs from a mosaic which is being built.
//!
//! ```
//! use boardlens_app::{go::Blueprint, mosaic::Mosaic, picture::Picture};
//!
//! # std::env::set_current_dir("../..")?;
//! let mosaic = Mosaic::from_json(&std::fs::read_to_string("examples/go-plan.json")?)?;
//! let check = Blueprint::new(&mosaic).check(&Picture::open("examples/go-board.jpg")?, None, None)?;
//! assert_eq!(check.report().names.wrong_colour.len(), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod blueprint;
mod check;
mod photo;

pub use blueprint::Blueprint;
pub(crate) use check::Obstacle;
pub use check::{BuildCheck, BuildReport, PointNames};
pub use photo::{GoPhoto, GoReport};
