//! How a plan is cut into pages, which is known before any piece is placed.

use boardlens_mosaic::{Layout, Problem};

use super::{
    Paper,
    key::Key,
    moves,
    page::{BODY, MARGIN},
};
use crate::ExportError;

const MOST_PAGES: usize = 3000;
/// A board with more lines than this is cut into sections of up to `USUAL_SECTION`.
const LARGEST_UNCUT: usize = 25;
const USUAL_SECTION: usize = 20;
/// The moves of a larger board could take more than eight pages.
const MOST_CELLS_WITH_MOVES: usize = 52 * 52;

/// Room beside a template's tile for coordinates and alignment marks.
const SURROUND: f32 = 6.0;
const RULER_ROOM: f32 = 5.0;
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
    pub(super) key: Key,
    /// The booklet's cover and overview, and any list of what is needed.
    opening_pages: usize,
    is_played: bool,
}

impl Paging {
    /// On A4, at the problem's own spacing.
    pub fn new(problem: &Problem) -> Self {
        Self {
            paper: Paper::default(),
            layout: *problem.layout(),
            section: None,
            lines: problem.board_lines(),
            key: Key::new(problem, Paper::default()),
            opening_pages: 2 + usize::from(problem.palette().is_labelled()),
            is_played: problem.rules().game().look().is_played,
        }
    }

    /// As [`Plan::paper`](super::Plan::paper).
    #[must_use]
    pub fn paper(self, paper: Paper) -> Self {
        Self { paper, key: self.key.on(paper), ..self }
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
        let evenly = |axis: usize| {
            // Twice as many bricks fit along their short side.
            let is_short = self.layout.has_bricks() && self.pitch()[axis] < self.pitch()[1 - axis];
            let (lines, times) = (self.lines[axis], if is_short { 2 } else { 1 });
            if lines <= times * LARGEST_UNCUT {
                lines
            } else {
                lines.div_ceil(lines.div_ceil(times * USUAL_SECTION))
            }
        };
        let size = self.section.unwrap_or([0, 1].map(evenly));
        check_pages(self.parts(size) + self.opening_pages, "choose larger sections")?;
        Ok(size)
    }

    /// Whether a booklet with sections of this size has room for each board's moves.
    pub(super) fn lists_moves(&self, section: [usize; 2]) -> bool {
        let cells = self.lines[0] * self.lines[1];
        let most_added = self.layout.count() * cells.div_ceil(moves::PER_PAGE);
        self.is_played
            && cells <= MOST_CELLS_WITH_MOVES
            && self.opening_pages + self.parts(section) + most_added <= MOST_PAGES
    }

    /// Where the key begins on each page of the template.
    pub(super) fn template_key_top(&self) -> f32 {
        self.paper.size()[1] - MARGIN - RULER_ROOM - self.key.height()
    }

    /// The columns and rows on each page of the template, if one can be made.
    pub fn template_tile(&self) -> Result<[usize; 2], ExportError> {
        let [left, top] = TILE_CORNER;
        let room = [self.paper.size()[0] - 2.0 * left, self.template_key_top() - top - SURROUND];
        if (0..2).any(|axis| self.pitch()[axis] > room[axis]) {
            let most = room[0].min(room[1]).floor();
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
