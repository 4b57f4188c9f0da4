//! The requests and replies of the web page, within the page's limits.
//!
//! A back end only carries these to and fro, names its games and jobs, and decides where the work
//! runs. `docs/interfaces.md` gives the route of each. The page's own types are generated from them.

mod about;
mod copy;
mod game;
mod job;
mod limits;
mod request;
mod saved;
#[cfg(test)]
mod typescript;

pub use about::{About, DiscColour, Download, GameChoice, Limits, Named, ObjectiveChoice, Preset};
pub use copy::{working_copy, working_copy_with};
pub use game::{
    Advised, Created, Dropped, Frame, Hints, Instruction, NewGame, Nothing, Photo, SetBoard,
    Sighted, Tap, Thinking, change,
};
pub use job::{Job, JobEvent, MosaicRequest, Stopped};
pub use request::{Failure, parse};
pub use saved::{ExportRequest, Exported, Opened};
