//! The mosaic at its true size, in tiles to trim and join.

use boardlens_canvas::{Align, Drawing, Point, Shape};

use super::{
    Plan,
    chart::{Charts, Section},
    page::{self, MARGIN},
    paging::TILE_CORNER,
};
use crate::{
    ExportError,
    ink::{QUIET, TEXT},
};

const RULER: f32 = 100.0;

impl Plan<'_> {
    /// The bytes of a PDF to print at 100%, on which each piece can be laid on its symbol.
    pub fn template(&self) -> Result<Vec<u8>, ExportError> {
        let size = self.paging.template_tile()?;
        let charts = Charts::new(self.mosaic, &self.paging);
        let paper = self.paging.paper;
        let pitch = self.paging.pitch();
        let tile = |section: Section| {
            let board = if charts.geometry.count() > 1 {
                format!("Board {}, tile", section.board + 1)
            } else {
                "Tile".to_owned()
            };
            let heading =
                format!("{board} {} across, {} down", section.place[0] + 1, section.place[1] + 1);
            let detail = format!(
                "{}. Cut along the frame, and match the corner marks.",
                charts.describe(&section)
            );
            let mut page = page::headed(paper, &heading, &detail, 0.0);
            charts.draw(&mut page, &section, TILE_CORNER, pitch);
            charts.label(&mut page, &section, TILE_CORNER, pitch);
            frame(
                &mut page,
                TILE_CORNER,
                [0, 1].map(|axis| section.extent[axis].len() as f32 * pitch[axis]),
            );
            let (counts, top) = (charts.counts(&section), self.paging.template_key_top());
            charts.draw_key(&mut page, "Key, and the pieces on this tile", &counts, top);
            ruler(&mut page, [MARGIN, paper.size()[1] - MARGIN - 2.0]);
            page
        };
        self.bind(charts.sections(size).map(tile).collect())
    }
}

/// The line to cut along, with a target on each corner that four tiles complete together.
fn frame(page: &mut Drawing, corner: Point, size: Point) {
    page.stroke(Shape::rectangle(corner, size), QUIET, 0.1);
    for [x, y] in [[0.0, 0.0], [1.0, 0.0], [0.0, 1.0], [1.0, 1.0]]
        .map(|side| [0, 1].map(|axis| corner[axis] + side[axis] * size[axis]))
    {
        page.stroke(Shape::circle([x, y], 2.0), TEXT, 0.2);
        page.stroke(Shape::polyline([[x - 4.0, y], [x + 4.0, y]]), TEXT, 0.2);
        page.stroke(Shape::polyline([[x, y - 4.0], [x, y + 4.0]]), TEXT, 0.2);
    }
}

fn ruler(page: &mut Drawing, [x, y]: Point) {
    page.fill(Shape::rectangle([x, y - 1.5], [RULER, 1.5]), TEXT);
    page.write(
        &format!("Printed at 100%, this bar is {RULER} mm long."),
        [x + RULER + 4.0, y],
        3.2,
        Align::Start,
        QUIET,
    );
}
