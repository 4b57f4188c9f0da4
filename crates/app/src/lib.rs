//! All of boardlens as one library. The command line and the web server are thin adapters over it.
//!
//! It opens no files, starts no threads of its own and prints nothing, so it also compiles for a
//! browser. The engines' own crates are re-exported, so that this is the only dependency needed.
//!
//! | Module | What it is for |
//! |---|---|
//! | [`options`] | Every setting with its default, and how it becomes a problem, a solver or a file |
//! | [`studio`] | What there is to say about a mosaic: its figures, its faults, its shortfalls |
//! | [`candidates`] | A few good mosaics of one picture, to choose from |
//! | [`go`] | Real Go boards: what a photo shows, and how that differs from a mosaic |
//! | [`coach`] | Connect Four positions: reading them, the best move, and reviews |
//! | [`session`] | A live game, which joins the camera's tracker, the referee and an engine |
//! | [`api`] | The requests and replies of the web page, within the page's limits |
//!
//! ```
//! use boardlens_app::{Format, Settings, options::MosaicOptions, picture::Picture};
//!
//! let picture = Picture::decode(b"P2 3 1 2  0 1 2\n")?;
//! let options: MosaicOptions = Settings::new().with("game", "go").with("size", 9).resolve()?;
//! let problem = options.design.problem(&picture, None)?;
//! let mosaic = options.search.solver().solve(&problem)?;
//! let booklet = options.exports.encode(&mosaic, Format::Pdf, Some("Dusk"))?;
//! assert!(booklet.starts_with(b"%PDF"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[macro_use]
mod message;

pub mod api;
pub mod candidates;
pub mod coach;
mod error;
mod format;
pub mod go;
mod kit;
pub mod options;
pub mod session;
mod settings;
pub mod studio;
pub mod text;

pub use boardlens_connect4 as connect4;
pub use boardlens_export as export;
pub use boardlens_goban as goban;
pub use boardlens_mosaic as mosaic;
pub use boardlens_picture as picture;
pub use boardlens_vision as vision;
pub use error::{Error, ErrorKind, Result};
pub use format::Format;
pub use kit::Kit;
pub use message::{Mention, Message};
pub use settings::{Options, Setting, Settings, Value, units};

#[cfg(doctest)]
#[doc = include_str!("../../../docs/libraries.md")]
struct ManualExamples;
