//! How a plan is cut into pages, which is known before any piece is placed.

use boardlens_mosaic::{Layout, Problem};

use super::{
    Paper,
    page::{BODY, MARGIN},
};
use crate::ExportError;

const MOST_PAGES: usize = 3000;
/// The cover and the overview.
const OPENING_PAGES: usize = 2;
/// A board with more lines than this is cut into sections of up to `USUAL_SECTION`.
const LARGEST_UNCUT: usize = 25;
const USUAL_SECTION: usize = 20;

/// Room beside a template's tile for coordinates and alignment marks.
const SURROUND: f32 = 6.0;
const RULER_ROOM: f32 = 10.0;
pub(super) const TILE_CORNER: [f32; 2] = [MARGIN + SURROUND, BODY + SURROUND];

/// The pages of a [`Plan`](super::Plan) for any mosaic of one problem. It tells before a search
/// whether the plan can be made.
#[derive(Clone, Copy, Debug)]
pub struct Paging {
    pub(super) paper: Paper,
    pub(super) layout: Layout,
    section: Option<[usize; 2]>,
    /// The columns and rows of each board.
    lines: [usize; 2],
}

impl Paging {
    /// On A4, at the problem's own spacing.
    pub fn new(problem: &Problem) -> Self {
        Self {
            paper: Paper::default(),
            layout: *problem.layout(),
            section: None,
            lines: problem.board_lines(),
        }
    }

    /// As [`Plan::paper`](super::Plan::paper).
    #[must_use]
    pub fn paper(self, paper: Paper) -> Self {
        Self { paper, ..self }
    }

    /// As [`Plan::section`](super::Plan::section).
    #[must_use]
    pub fn section(self, cols: usize, rows: usize) -> Self {
        Self { section: Some([cols.max(1), rows.max(1)]), ..self }
    }

    /// As [`Plan::spacing`](super::Plan::spacing).
    pub fn spacing(self, spacing: [f64; 2]) -> Result<Self, ExportError> {
        let layout =
            self.layout.with_spacing(spacing).map_err(|error| ExportError(error.to_string()))?;
        Ok(Self { layout, ..self })
    }

    /// The columns and rows on each page of the booklet, if one can be made.
    pub fn booklet_section(&self) -> Result<[usize; 2], ExportError> {
        let evenly = |lines: usize| {
            if lines <= LARGEST_UNCUT {
                lines
            } else {
                lines.div_ceil(lines.div_ceil(USUAL_SECTION))
            }
        };
        let size = self.section.unwrap_or(self.lines.map(evenly));
        check_pages(self.parts(size) + OPENING_PAGES, "choose larger sections")?;
        Ok(size)
    }

    /// The columns and rows on each page of the template, if one can be made.
    pub fn template_tile(&self) -> Result<[usize; 2], ExportError> {
        let [width, height] = self.paper.size();
        let [left, top] = TILE_CORNER;
        let room = [width - 2.0 * left, height - top - MARGIN - SURROUND - RULER_ROOM];
        if (0..2).any(|axis| self.pitch()[axis] > room[axis]) {
            let most = room[0].floor();
            return Err(ExportError(format!(
                "a template on this paper needs a spacing of at most {most} mm"
            )));
        }
        let size = [0, 1].map(|axis| (room[axis] / self.pitch()[axis]) as usize);
        check_pages(self.parts(size), "choose a smaller spacing, or the booklet")?;
        Ok(size)
    }

    pub(super) fn pitch(&self) -> [f32; 2] {
        self.layout.spacing().map(|length| length as f32)
    }

    /// How many parts of this size the boards are cut into.
    fn parts(&self, [cols, rows]: [usize; 2]) -> usize {
        self.layout.count() * self.lines[0].div_ceil(cols) * self.lines[1].div_ceil(rows)
    }
}

fn check_pages(pages: usize, remedy: &str) -> Result<(), ExportError> {
    if pages > MOST_PAGES {
        return Err(ExportError(format!(
            "that would be {pages} pages, and the limit is {MOST_PAGES}; {remedy}"
        )));
    }
    Ok(())
}
