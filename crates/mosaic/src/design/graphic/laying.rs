//! From a graphic's inks to a shade for each cell.

use boardlens_picture::Picture;

use super::{Graphic, cells::Cover, matching, plane::Plane, recognise::Kind};
use crate::{
    board::Shape,
    design::{
        Design,
        sampling::{Crop, Sampling},
    },
    problem::Materials,
};

/// The fine grid has about so many points along its longer side, and at most so many to a cell.
const FINE_SIDE: usize = 1000;
const MOST_ZOOM: usize = 32;
/// With fewer colours of pieces, a gradient is laid in one.
const FEWEST_PIECES_FOR_BANDS: usize = 4;
/// An automatic frame is widened in these steps until the pieces last, but by no more than this.
const MOST_WIDENING: f64 = 1.35;
const WIDENING_STEP: f64 = 1.02;

/// The part of a graphic that is shown, on a grid that is finer than the cells.
struct Separation {
    window: Crop,
    inks: Plane<u8>,
    points_a_cell: usize,
    /// For each ink as it is wanted, inverted and adjusted; `None` for transparency.
    colours: Vec<Option<[f64; 3]>>,
}

/// A graphic as cells, before the rules have their say.
pub(super) struct Laying {
    pub window: Crop,
    pub cover: Cover,
    pub shades: Plane<u8>,
    pub ground: Option<u8>,
    pub has_transparency: bool,
}

impl Laying {
    /// The most cells that any colour should cover, for each of its pieces.
    fn cells_a_piece(&self, materials: &Materials) -> f64 {
        let need = |(shade, supply): (usize, Option<usize>)| {
            let cells = self.shades.values.iter().filter(|&&own| usize::from(own) == shade).count();
            Some(cells as f64 / supply?.max(1) as f64)
        };
        materials.supplies().into_iter().enumerate().filter_map(need).fold(0.0, f64::max)
    }
}

impl Design {
    /// The colour of each ink that is shown, and how many cells it covers.
    pub(in crate::design) fn ink_areas(
        &self,
        picture: &Picture,
        graphic: &Graphic,
        sampling: &Sampling,
    ) -> Vec<([f64; 3], f64)> {
        let Separation { inks, points_a_cell, colours, .. } =
            self.separation(picture, graphic, sampling, 1.0);
        let areas = inks.areas(colours.len(), points_a_cell);
        let shown = colours.into_iter().zip(areas).filter(|&(_, area)| area > 0.0);
        shown.filter_map(|(colour, area)| Some((colour?, area))).collect()
    }

    /// Where the frame is ours to choose, a slightly smaller graphic is better than a hollow one.
    pub(super) fn solid_laying(
        &self,
        picture: &Picture,
        graphic: &Graphic,
        sampling: &Sampling,
        materials: &Materials,
    ) -> Laying {
        let widened = |widening| self.laying(picture, graphic, sampling, materials, widening);
        let usual = widened(1.0);
        let mut need = usual.cells_a_piece(materials);
        let mut widening = 1.0;
        while self.is_grid_fitted && graphic.ground.is_some() && need > 1.0 {
            widening *= need.sqrt().max(WIDENING_STEP);
            if widening > MOST_WIDENING {
                break;
            }
            let smaller = widened(widening);
            need = smaller.cells_a_piece(materials);
            if need <= 1.0 {
                return smaller;
            }
        }
        usual
    }

    fn laying(
        &self,
        picture: &Picture,
        graphic: &Graphic,
        sampling: &Sampling,
        materials: &Materials,
        widening: f64,
    ) -> Laying {
        let Separation { window, inks, points_a_cell, colours } =
            self.separation(picture, graphic, sampling, widening);
        let (inks, colours) = match materials.rules.players() {
            ..FEWEST_PIECES_FOR_BANDS => graphic.without_bands(&inks, colours, points_a_cell),
            _ => (inks, colours),
        };
        let shade_of = matching::shades(graphic, &colours, &inks, points_a_cell, materials);
        let ground = graphic.ground.map(|ink| shade_of[ink]);
        let fine = inks.map(|ink| shade_of[usize::from(ink)]);
        let cover =
            Cover::new(&fine, sampling.shape, ground, !matches!(graphic.kind, Kind::Poster));
        let shades = cover.shades();
        Laying { window, cover, shades, ground, has_transparency: colours.contains(&None) }
    }

    fn separation(
        &self,
        picture: &Picture,
        graphic: &Graphic,
        sampling: &Sampling,
        widening: f64,
    ) -> Separation {
        let Shape { cols, rows } = sampling.shape;
        let zoom = (FINE_SIDE / cols.max(rows)).clamp(1, MOST_ZOOM);
        let grid = Shape { cols: zoom * cols, rows: zoom * rows };
        let adjusted = |rgb: [f64; 3]| {
            let mut rgb = rgb.map(|value| if self.invert { 1.0 - value } else { value });
            self.adjust(&mut rgb);
            rgb.map(|value| value.clamp(0.0, 1.0))
        };
        let window = self.window(picture, graphic, sampling, widening);
        Separation {
            window,
            inks: graphic.separate(picture, sampling.crop, window, grid),
            points_a_cell: zoom * zoom,
            colours: (0..graphic.inks.len()).map(|ink| graphic.colour(ink).map(adjusted)).collect(),
        }
    }
}
