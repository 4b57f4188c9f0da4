//! Everything that is made from a mosaic: pictures, plans to build it by, and its game. Also
//! diagrams of Connect Four and Go boards.
//!
//! ```
//! use boardlens_export::Figure;
//!
//! let grid = "......./......./......./......./...Y.../..RRY..".parse()?;
//! let svg = Figure::connect_four(&grid, None, &[]).to_svg();
//! assert!(svg.starts_with("<svg"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod animation;
mod boards;
mod candidate_sheet;
mod comparison;
mod connect_four;
mod contact_sheet;
mod coordinates;
mod figure;
mod geometry;
mod go_board;
mod ink;
mod lists;
mod mosaic;
mod needs;
mod pieces;
mod plan;
mod play;
mod sgf;
mod spreadsheet;

pub use animation::{animation, check_animation};
pub use candidate_sheet::Card;
pub use comparison::comparison_csv;
pub use coordinates::column_name;
pub use figure::{Figure, Print};
pub use go_board::{go_sgf, go_text, point_name};
pub use lists::{chart_csv, move_list, needs_csv};
pub use mosaic::Style;
pub use pieces::piece_outline;
pub use plan::{Paging, Paper, Plan};
pub use sgf::{SgfForm, check_sgf, sgf};

/// Why a format cannot hold what it was given, and what to do instead.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ExportError(String);

impl ExportError {
    fn raster(error: boardlens_canvas::RasterError) -> Self {
        Self(format!("{error}; choose another size or resolution, or write SVG"))
    }
}
