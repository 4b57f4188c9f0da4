//! Which part of a graphic the cells show.

use std::ops::Range;

use boardlens_picture::Picture;

use super::recognise::{Graphic, Kind};
use crate::design::sampling::{Crop, Sampling};

/// Cells of these proportions can each stand for a square pixel.
const NEARLY_SQUARE: Range<f64> = 0.85..1.18;

impl Graphic {
    /// The part of the window that lies in the picture.
    pub(in crate::design) fn shown_part(&self, picture: &Picture, sampling: &Sampling) -> Crop {
        overlap(self.window(picture, sampling), sampling.crop)
    }

    /// The part that a photo would show, moved and widened until it cuts no mark. It may reach past
    /// the picture, where the ground goes on. The cells are spread evenly over it, so that no
    /// stroke is lost between two boards.
    pub(super) fn window(&self, picture: &Picture, sampling: &Sampling) -> Crop {
        let usual = sampling.extent();
        if self.ground.is_none() {
            return usual;
        }
        let marked = overlap(self.marked, sampling.crop);
        if marked[2] <= 0.0 || marked[3] <= 0.0 {
            return usual;
        }
        if let Some(window) = self.pixel_for_cell(picture, sampling, marked) {
            return window;
        }
        let scale = (marked[2] / usual[2]).max(marked[3] / usual[3]).max(1.0);
        let [(left, width), (top, height)] = [0, 1].map(|axis| {
            let length = scale * usual[axis + 2];
            let centred = usual[axis] + (usual[axis + 2] - length) / 2.0;
            let earliest = marked[axis] + marked[axis + 2] - length;
            (centred.max(earliest).min(marked[axis]), length)
        });
        [left, top, width, height]
    }

    /// For pixel art that fits: the window in which each of its pixels is a whole square of cells.
    fn pixel_for_cell(&self, picture: &Picture, sampling: &Sampling, marked: Crop) -> Option<Crop> {
        let Kind::Sprite { pitch } = self.kind else { return None };
        let cells = [sampling.shape.cols, sampling.shape.rows].map(|count| count as f64);
        let dots = [picture.width(), picture.height()].map(|side| f64::from(side) / pitch as f64);
        let dots_a_cell = [0, 1].map(|axis| sampling.extent()[axis + 2] * dots[axis] / cells[axis]);
        if !NEARLY_SQUARE.contains(&(dots_a_cell[0] / dots_a_cell[1])) {
            return None;
        }
        let span = |part: Crop, axis: usize| (part[axis + 2] * dots[axis]).round().max(1.0);
        let zoom_for =
            |part: Crop| (cells[0] / span(part, 0)).min(cells[1] / span(part, 1)).floor();
        let shown = [sampling.crop, marked].into_iter().find(|&part| zoom_for(part) >= 1.0)?;
        let zoom = zoom_for(shown);
        let [(left, width), (top, height)] = [0, 1].map(|axis| {
            let before = ((cells[axis] - zoom * span(shown, axis)) / 2.0).floor() / zoom;
            let first = (shown[axis] * dots[axis]).round() - before;
            (first / dots[axis], cells[axis] / zoom / dots[axis])
        });
        Some([left, top, width, height])
    }
}

/// The part that two have in common. Its width or height is not positive if there is none.
fn overlap(a: Crop, b: Crop) -> Crop {
    let [left, top] = [0, 1].map(|axis| a[axis].max(b[axis]));
    let [right, bottom] = [0, 1].map(|axis| (a[axis] + a[axis + 2]).min(b[axis] + b[axis + 2]));
    [left, top, right - left, bottom - top]
}
