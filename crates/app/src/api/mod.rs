//! The requests and replies of the web page, within the page's limits.
//!
//! A back end only carries these to and fro, names its games and jobs, and decides where the work
//! runs. `docs/interfaces.md` gives the route of each. The page's own types are generated from them.

mod about;
mod build;
mod copy;
mod game;
mod job;
mod kit;
mod limits;
mod request;
mod saved;
mod shortlist;
mod sketch;
mod table;
#[cfg(test)]
mod typescript;
mod wording;

pub use about::{About, DiscColour, Download, GameChoice, Limits, Named, ObjectiveChoice, Preset};
pub use build::{BuildPlan, Glance, GlanceRequest, PlanRequest, SeenBoard};
pub use copy::{working_copy, working_copy_with};
pub use game::{
    Advised, Created, Dropped, Frame, Hints, Instruction, NewGame, Nothing, Photo, SetBoard,
    Sighted, Tap, Thinking, change,
};
pub use job::{Job, JobEvent, MosaicRequest, Stopped};
pub use kit::{Inventory, KitRow};
pub use request::{Failure, parse};
pub use saved::{DownloadsRequest, ExportRequest, Exported, Offer, Opened};
pub use shortlist::CandidateJob;
pub use sketch::{Arrangement, Sketch};
pub use table::{Table, Turn};
pub use wording::{Phrase, Remark};
