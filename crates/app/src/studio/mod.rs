//! What there is to say about a mosaic: its figures, its faults, and where it falls short.

mod counts;
mod framing;
mod graphic;
mod note;
mod notes;
mod summary;
mod table;
mod verdict;

pub use counts::counts_note;
pub use framing::framing_notes;
pub use note::Note;
pub use notes::{problem_notes, search_notes, solution_note};
pub use summary::{progress_line, summary};
pub use table::{table_headings, table_row};
pub use verdict::{Checked, FaultReport, Verdict};
