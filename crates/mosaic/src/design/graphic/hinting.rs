//! Grid fitting, as a font's rasteriser does it: the window is moved and scaled a little, so that
//! edges fall between cells and not across them.

use super::{paint::Paint, plane::Plane};
use crate::{board::Shape, design::sampling::Crop};

/// The sizes that are tried for the window, in percent of its own.
const SCALES: std::ops::RangeInclusive<u32> = 97..=106;
/// The places that are tried for it: so many steps to a cell.
const STEPS: i32 = 8;
/// An axis is fitted to the other one's latest fit.
const AXES_IN_TURN: [usize; 4] = [0, 1, 0, 1];

/// The window near this one whose cells explain the most of the marks' energy. It holds all that
/// is `marked`, as this one must. `copy` is the whole picture.
pub(super) fn fitted(
    copy: &Plane<Paint>,
    ground: Paint,
    marked: Crop,
    window: Crop,
    shape: Shape,
) -> Crop {
    let sums = SummedArea::new(copy, ground);
    let counts = [shape.cols, shape.rows];
    let mut best = window;
    let mut most = sums.explained(window, counts);
    for axis in AXES_IN_TURN {
        for (scale, step) in
            SCALES.flat_map(|scale| (-STEPS / 2..STEPS / 2).map(move |step| (scale, step)))
        {
            let length = window[axis + 2] * f64::from(scale) / 100.0;
            let shift = length / counts[axis] as f64 * f64::from(step) / f64::from(STEPS);
            let mut trial = best;
            trial[axis] = window[axis] + (window[axis + 2] - length) / 2.0 + shift;
            trial[axis + 2] = length;
            if trial[axis] > marked[axis] || trial[axis] + length < marked[axis] + marked[axis + 2]
            {
                continue;
            }
            let explained = sums.explained(trial, counts);
            if explained > most {
                (best, most) = (trial, explained);
            }
        }
    }
    best
}

/// A summed-area table of each pixel's difference from the ground.
struct SummedArea {
    shape: Shape,
    /// For each corner of a pixel.
    sums: Vec<[f64; 4]>,
}

impl SummedArea {
    fn new(copy: &Plane<Paint>, ground: Paint) -> Self {
        let stride = copy.shape.cols + 1;
        let mut sums = vec![[0.0; 4]; stride * (copy.shape.rows + 1)];
        for (pixel, paint) in copy.values.iter().enumerate() {
            let point = copy.shape.point(pixel);
            let corner = point.row * stride + point.col;
            sums[corner + stride + 1] = std::array::from_fn(|at| {
                let own = f64::from(paint.0[at] - ground.0[at]);
                own + sums[corner + 1][at] + sums[corner + stride][at] - sums[corner][at]
            });
        }
        Self { shape: copy.shape, sums }
    }

    /// The sum above and to the left of a point, which is given in fractions of the picture.
    fn up_to(&self, x: f64, y: f64) -> [f64; 4] {
        let split = |fraction: f64, pixels: usize| {
            let place = fraction.clamp(0.0, 1.0) * pixels as f64;
            let whole = (place as usize).min(pixels - 1);
            (whole, place - whole as f64)
        };
        let ((col, right), (row, down)) = (split(x, self.shape.cols), split(y, self.shape.rows));
        let along = |row: usize, at: usize| {
            let corner = row * (self.shape.cols + 1) + col;
            (1.0 - right) * self.sums[corner][at] + right * self.sums[corner + 1][at]
        };
        std::array::from_fn(|at| (1.0 - down) * along(row, at) + down * along(row + 1, at))
    }

    /// The energy that is left once each cell of a window is averaged, up to a constant factor.
    fn explained(&self, [left, top, width, height]: Crop, [cols, rows]: [usize; 2]) -> f64 {
        let line = |row: usize| -> Vec<[f64; 4]> {
            let y = top + height * row as f64 / rows as f64;
            (0..=cols).map(|col| self.up_to(left + width * col as f64 / cols as f64, y)).collect()
        };
        let mut above = line(0);
        let mut energy = 0.0;
        for below in (1..=rows).map(line) {
            for (upper, lower) in above.windows(2).zip(below.windows(2)) {
                let sum = |at: usize| lower[1][at] - lower[0][at] - upper[1][at] + upper[0][at];
                energy += (0..4).map(|at| sum(at).powi(2)).sum::<f64>();
            }
            above = below;
        }
        energy / (width * height)
    }
}
