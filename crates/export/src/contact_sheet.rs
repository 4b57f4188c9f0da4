//! Several mosaics side by side.

use std::sync::Arc;

use boardlens_canvas::{Align, Drawing, Ink, size_to_fit};
use boardlens_mosaic::Mosaic;

use crate::{
    Figure, Style,
    ink::{QUIET, TEXT},
    mosaic,
};

const PANEL: f32 = 480.0;
const GUTTER: f32 = 24.0;
const CAPTION: f32 = 62.0;
const MOST_ACROSS: usize = 5;

impl Figure {
    /// The mosaics in a grid, each with its settings and its error, after the first one's target.
    pub fn contact_sheet(mosaics: &[Mosaic], style: Style) -> Self {
        let target = mosaics.first().map(target_panel);
        let panels: Vec<Panel> = target
            .into_iter()
            .chain(mosaics.iter().map(|mosaic| mosaic_panel(mosaic, style)))
            .collect();
        let down = panels.len().div_ceil(MOST_ACROSS).max(1);
        let across = panels.len().div_ceil(down).max(1);
        let largest = |axis: usize| {
            panels
                .iter()
                .map(|panel| panel.picture.size()[axis] * panel.scale())
                .fold(0.0, f32::max)
        };
        let (width, height) = (largest(0).max(PANEL / 2.0).ceil(), largest(1).ceil());
        let pitch = [width + GUTTER, height + CAPTION + GUTTER];
        let mut sheet = Drawing::on(
            Ink::WHITE,
            across as f32 * pitch[0] + GUTTER,
            down as f32 * pitch[1] + GUTTER / 2.0,
        );
        for (index, panel) in panels.iter().enumerate() {
            let middle = GUTTER + (index % across) as f32 * pitch[0] + width / 2.0;
            let top = GUTTER + (index / across) as f32 * pitch[1];
            sheet.place(
                &panel.picture,
                [middle - panel.picture.size()[0] * panel.scale() / 2.0, top],
                panel.scale(),
            );
            let lines = [(&panel.title, 30.0, 20.0, TEXT), (&panel.detail, 54.0, 16.0, QUIET)];
            for (words, drop, size, ink) in lines {
                let size = size_to_fit(words, size, width);
                sheet.write(words, [middle, top + height + drop], size, Align::Middle, ink);
            }
        }
        Self::new(sheet, 1.5)
    }
}

struct Panel {
    picture: Arc<Drawing>,
    title: String,
    detail: String,
}

impl Panel {
    fn scale(&self) -> f32 {
        let [width, height] = self.picture.size();
        PANEL / width.max(height)
    }
}

fn target_panel(mosaic: &Mosaic) -> Panel {
    let target = mosaic.problem().target();
    let inks: Vec<Ink> =
        target.greys().iter().map(|grey| Ink::new([(grey * 255.0).round() as u8; 3])).collect();
    let detail = format!("{} × {} cells", target.cols(), target.rows());
    Panel {
        picture: Arc::new(mosaic::tiles(target.cols(), &inks, 1.0)),
        title: "Target".into(),
        detail,
    }
}

fn mosaic_panel(mosaic: &Mosaic, style: Style) -> Panel {
    Panel {
        picture: Arc::new(mosaic::draw(mosaic, style)),
        title: mosaic.players_in_words(),
        detail: format!("error {:.4}, {}", mosaic.error(), mosaic.proof_in_words()),
    }
}
