//! Several mosaics side by side.

use std::sync::Arc;

use boardlens_canvas::{Align, Drawing, Ink, size_to_fit};
use boardlens_mosaic::{Mosaic, Problem};

use crate::{
    Figure, Style,
    ink::{QUIET, TEXT},
    mosaic,
};

const PANEL: f32 = 480.0;
const GUTTER: f32 = 24.0;
const CAPTION: f32 = 62.0;
const MOST_ACROSS: usize = 5;
const PIXELS_A_UNIT: f32 = 1.5;

impl Figure {
    /// The mosaics in a grid, each with its settings and its error, after the first one's target.
    pub fn contact_sheet(mosaics: &[Mosaic], style: Style) -> Self {
        let target = mosaics.first().map(target_panel);
        let game = |mosaic: &Mosaic| mosaic.problem().rules().game();
        let names_games = mosaics.windows(2).any(|pair| game(&pair[0]) != game(&pair[1]));
        let panels: Vec<Panel> = target
            .into_iter()
            .chain(mosaics.iter().map(|mosaic| mosaic_panel(mosaic, style, names_games)))
            .collect();
        let sizes: Vec<_> = panels.iter().map(|panel| panel.picture.size()).collect();
        let grid = Grid::new(&sizes);
        let Grid { across, picture: [width, height], pitch, .. } = grid;
        let mut sheet = grid.sheet();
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
        Self::new(sheet, PIXELS_A_UNIT)
    }

    /// A blank figure of the size that the contact sheet of these problems' mosaics will have.
    pub fn blank_contact_sheet(problems: &[Problem], style: Style) -> Self {
        let target = problems.first().map(|problem| mosaic::size(problem, Style::Flat));
        let mosaics = problems.iter().map(|problem| mosaic::size(problem, style));
        let sizes: Vec<_> = target.into_iter().chain(mosaics).collect();
        Self::new(Grid::new(&sizes).sheet(), PIXELS_A_UNIT)
    }
}

/// Where the panels lie on the sheet.
struct Grid {
    across: usize,
    down: usize,
    /// The room for each panel's picture.
    picture: [f32; 2],
    pitch: [f32; 2],
}

impl Grid {
    /// For pictures of these sizes.
    fn new(sizes: &[[f32; 2]]) -> Self {
        let down = sizes.len().div_ceil(MOST_ACROSS).max(1);
        let across = sizes.len().div_ceil(down).max(1);
        let largest = |axis: usize| {
            sizes.iter().map(|&size| size[axis] * scale_to_panel(size)).fold(0.0, f32::max)
        };
        let width = largest(0).max(PANEL / 2.0).ceil();
        let height = largest(1).ceil();
        let pitch = [width + GUTTER, height + CAPTION + GUTTER];
        Self { across, down, picture: [width, height], pitch }
    }

    fn sheet(&self) -> Drawing {
        Drawing::on(
            Ink::WHITE,
            self.across as f32 * self.pitch[0] + GUTTER,
            self.down as f32 * self.pitch[1] + GUTTER / 2.0,
        )
    }
}

fn scale_to_panel([width, height]: [f32; 2]) -> f32 {
    PANEL / width.max(height)
}

struct Panel {
    picture: Arc<Drawing>,
    title: String,
    detail: String,
}

impl Panel {
    fn scale(&self) -> f32 {
        scale_to_panel(self.picture.size())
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

fn mosaic_panel(mosaic: &Mosaic, style: Style, names_game: bool) -> Panel {
    let (game, players) = (mosaic.problem().rules().game().name(), mosaic.players_in_words());
    Panel {
        picture: Arc::new(mosaic::draw(mosaic, style)),
        title: if names_game { format!("{game}, {players}") } else { players },
        detail: format!("error {:.4}, {}", mosaic.error(), mosaic.proof_in_words()),
    }
}
