//! Every setting with its default, and how it becomes a problem, a solver or a file.
//!
//! Each set of options can be filled in field by field, starting from its `Default`, or be
//! resolved from [`Settings`](crate::Settings). Lengths are in millimetres.

mod candidates;
mod crop;
mod design;
mod engine;
mod exports;
mod framer;
mod go_reading;
mod kit;
mod materials;
mod mosaic;
mod position;
mod reading;
mod search;
mod seating;
mod sweep;

pub use candidates::CandidateOptions;
pub use design::DesignOptions;
pub use engine::{EngineKind, EngineOptions, SolveOptions, SolverOptions, ThinkingTime};
pub use exports::{Csv, ExportOptions, Pdf};
pub use framer::{Frame, Framer};
pub use go_reading::GoOptions;
pub use materials::Materials;
pub use mosaic::MosaicOptions;
pub use position::PositionOptions;
pub(crate) use position::check_camera;
pub use reading::{ReaderOptions, parse_corners};
pub use search::{Goal, SearchOptions};
pub use seating::{First, Seating, SessionOptions};
pub use sweep::SweepOptions;
