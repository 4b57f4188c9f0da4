//! Which part of a graphic the cells show.

use std::ops::Range;

use boardlens_picture::Picture;

use super::{
    hinting,
    recognise::{Graphic, Kind, small_copy},
};
use crate::design::{
    Design,
    sampling::{Crop, Sampling, overlap},
};

/// Cells of these proportions can each stand for a square pixel.
const NEARLY_SQUARE: Range<f64> = 0.85..1.18;

/// With more cells than this, a stroke spans so many that grid fitting would not show.
const MOST_FITTED_CELLS: usize = 120 * 120;

impl Design {
    /// The part that a photo would show, moved and widened until it cuts no mark. It may reach past
    /// the picture, where the ground goes on. The cells are spread evenly over it, so that no
    /// stroke is lost between two boards. A `widening` above 1 leaves more ground around the marks.
    pub(in crate::design) fn window(
        &self,
        picture: &Picture,
        graphic: &Graphic,
        sampling: &Sampling,
        widening: f64,
    ) -> Crop {
        let usual = sampling.extent();
        let Some(ground) = graphic.ground else { return usual };
        let marked = overlap(graphic.marked, sampling.crop);
        if marked[2] <= 0.0 || marked[3] <= 0.0 {
            return usual;
        }
        if let Some(window) = graphic.pixel_for_cell(picture, sampling, marked) {
            return window;
        }
        let scale = widening * (marked[2] / usual[2]).max(marked[3] / usual[3]).max(1.0);
        let [(left, width), (top, height)] = [0, 1].map(|axis| {
            let length = scale * usual[axis + 2];
            let centred = usual[axis] + (usual[axis + 2] - length) / 2.0;
            let earliest = marked[axis] + marked[axis + 2] - length;
            (centred.max(earliest).min(marked[axis]), length)
        });
        let window = [left, top, width, height];
        if !self.is_grid_fitted || sampling.shape.cells() > MOST_FITTED_CELLS {
            return window;
        }
        hinting::fitted(&small_copy(picture), graphic.inks[ground], marked, window, sampling.shape)
    }
}

impl Graphic {
    /// For pixel art that fits: the window in which each of its pixels is a whole square of cells.
    fn pixel_for_cell(&self, picture: &Picture, sampling: &Sampling, marked: Crop) -> Option<Crop> {
        let Kind::Sprite { pitch } = self.kind else { return None };
        let cells = [sampling.shape.cols, sampling.shape.rows].map(|count| count as f64);
        let dots = [picture.width(), picture.height()].map(|side| f64::from(side) / pitch as f64);
        let dots_a_cell = [0, 1].map(|axis| sampling.extent()[axis + 2] * dots[axis] / cells[axis]);
        if !NEARLY_SQUARE.contains(&(dots_a_cell[0] / dots_a_cell[1])) {
            return None;
        }
        let first_dot = |part: Crop, axis: usize| (part[axis] * dots[axis]).round();
        let span = |part: Crop, axis: usize| {
            (((part[axis] + part[axis + 2]) * dots[axis]).round() - first_dot(part, axis)).max(1.0)
        };
        let zoom_for =
            |part: Crop| (cells[0] / span(part, 0)).min(cells[1] / span(part, 1)).floor();
        let shown = [sampling.crop, marked].into_iter().find(|&part| zoom_for(part) >= 1.0)?;
        let zoom = zoom_for(shown);
        let [(left, width), (top, height)] = [0, 1].map(|axis| {
            let before = ((cells[axis] - zoom * span(shown, axis)) / 2.0).floor() / zoom;
            let first = first_dot(shown, axis) - before;
            (first / dots[axis], cells[axis] / zoom / dots[axis])
        });
        Some([left, top, width, height])
    }
}
