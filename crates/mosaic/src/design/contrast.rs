//! Gives a picture the contrast that a few thousand pieces need to show it.
//!
//! This is tone mapping by a base layer and three layers of detail. The base is an S-curve over the
//! subject's own tones. Broad and fine detail are measured against He's guided filter, and
//! small marks such as eyes by the morphological top-hat transform.

use super::plane::{Cells, TINY, ramp, soft_threshold};
use crate::filter::blur;

/// The subject is taken to be where there is detail, and more so near the focus. Differences
/// below the grain are noise, and those above the largest vote count for no more.
const GRAIN: f64 = 0.008;
const LEAST_VOTE: f64 = 0.002;
const LARGEST_VOTE: f64 = 0.05;
/// The share of the subject that is darker than its shadows, and lighter than its lights.
const TAIL: f64 = 0.08;
/// The curve turns between the subject's median and the middle of its range, this near the median.
const MEDIAN_SHARE: f64 = 0.6;
/// It turns at least this far from black, from white, and from the shadows and the lights.
const LEAST_SPREAD: f64 = 0.1;

/// The base covers this share of the way to black and to white. The rest is room for detail.
const BASE_REACH: f64 = 0.9;
/// The curve's steepness on a board of the usual side.
const BASE_GAIN: f64 = 1.1;

/// Detail is measured in halves of the subject's range. Less than this is not strengthened.
const FINE_GRAIN: f64 = 0.025;
const MARK_GRAIN: f64 = 0.05;
/// How much fine detail, and how much of marks, the subject's average cell gets. So a soft face is
/// sharpened more than brushwork, but by no more than the most gain.
const MEAN_FINE: f64 = 0.035;
const MEAN_MARKS: f64 = 0.038;
const MOST_GAIN: f64 = 2.5;
/// A face is known by its dark marks, so light ones count for only this share.
const LIGHT_MARKS: f64 = 0.3;
const BROAD_GAIN: f64 = 0.35;
/// The guided filters' ε for fine and for broad detail: the variance above which an area is taken
/// to hold an edge, which must cast no halo.
const OUTLINE: f64 = 0.3;
const STRONG_EDGE: f64 = 0.15;
/// The share of its detail that a cell far from the focus keeps.
const OUTER_DETAIL: f64 = 0.7;
/// Detail grows with this power of a cell's importance.
const IMPORTANCE_POWER: f64 = 0.3;

const FINE_BLUR: Sigma = Sigma { sides: 50.0, least: 1.1, most: 3.0 };
const BROAD_BLUR: Sigma = Sigma { sides: 10.0, least: 1.5, most: 16.0 };

/// The gains suit a board with this side.
const USUAL_SIDE: f64 = 57.0;
/// A small board has few cells for an eye or a mouth, so its curve and its detail are boosted.
const SMALL_SIDE: f64 = 19.0;
const SMALL_BOOST: f64 = 0.25;
/// A large one is seen from further off, so its detail must outlast more blur.
const LARGE_SIDE: f64 = 96.0;
const LARGE_BOOST: f64 = 0.45;

/// A cell is wholly calm with less texture around it than the first, and not at all with the second.
const CALM_TEXTURE: f64 = 0.015;
const BUSY_TEXTURE: f64 = 0.08;

/// A subject on a transparent ground gets a dark rim, since its own tone may be the board's.
const RIM_BLUR: Sigma = Sigma { sides: 50.0, least: 0.8, most: 4.0 };
const RIM_DARKNESS: f64 = 3.0;

/// A blur's σ in cells: the board's side divided by `sides`, within limits.
struct Sigma {
    sides: f64,
    least: f64,
    most: f64,
}

impl Sigma {
    fn on(&self, cells: Cells) -> f64 {
        (cells.side() / self.sides).clamp(self.least, self.most)
    }
}

/// A picture with its contrast shared out to where the subject is.
pub(super) struct Enhanced {
    /// Mostly from 0 to 1. Strong details lie beyond.
    pub greys: Vec<f64>,
    /// From 0 amid detail to 1 on a plain ground, right up to its edge.
    pub calm: Vec<f64>,
}

/// `greys` must be stretched from 0 to 1, unless they are flat. The subject's middle tone becomes
/// `middle`. `nearness` is that of the [focus](super::focus).
pub(super) fn enhance(cells: Cells, greys: &[f64], nearness: &[f64], middle: f64) -> Enhanced {
    let votes = votes(cells, greys, nearness);
    let Some(curve) = Curve::new(greys, &votes) else {
        return Enhanced { greys: with_rim(cells, greys), calm: cells.map(|_| 1.0) };
    };
    let even = cells.map(|cell| greys[cell] / curve.half_range());

    let sigma = FINE_BLUR.on(cells);
    let near = cells.guided_filter(&even, sigma, OUTLINE);
    let fine = cells.map(|cell| soft_threshold(even[cell] - near[cell], FINE_GRAIN));
    let closed = cells.closing(&even, sigma as usize);
    let opened = cells.opening(&even, sigma as usize);
    let marks = cells.map(|cell| {
        soft_threshold(even[cell] - closed[cell], MARK_GRAIN)
            + LIGHT_MARKS * soft_threshold(even[cell] - opened[cell], MARK_GRAIN)
    });
    let wide = cells.guided_filter(&even, BROAD_BLUR.on(cells), STRONG_EDGE);

    let steepness = 1.0 + SMALL_BOOST * ramp(cells.side(), [USUAL_SIDE, SMALL_SIDE]);
    let boost = steepness + LARGE_BOOST * ramp(cells.side(), [USUAL_SIDE, LARGE_SIDE]);
    let fine_gain = MOST_GAIN.min(MEAN_FINE / mean_magnitude(&fine, &votes));
    let mark_gain = MOST_GAIN.min(MEAN_MARKS / mean_magnitude(&marks, &votes));
    let rebuilt = cells.map(|cell| {
        let base = BASE_REACH * libm::tanh(BASE_GAIN * steepness * curve.place(greys[cell]));
        let room = if base < 0.0 { middle } else { 1.0 - middle };
        let detail = boost * (fine_gain * fine[cell] + mark_gain * marks[cell])
            + BROAD_GAIN * (even[cell] - wide[cell]);
        let focus = OUTER_DETAIL + (1.0 - OUTER_DETAIL) * nearness[cell];
        middle + room * base + focus * libm::pow(cells.importance[cell], IMPORTANCE_POWER) * detail
    });

    let texture = cells.blur(&cells.map(|cell| closed[cell] - opened[cell]), sigma);
    let calm = cells.map(|cell| {
        1.0 - ramp(texture[cell] * nearness[cell].sqrt(), [CALM_TEXTURE, BUSY_TEXTURE])
    });
    Enhanced { greys: with_rim(cells, &rebuilt), calm }
}

/// How much each cell is part of the subject. A plain ground, however large, has little say.
fn votes(cells: Cells, greys: &[f64], nearness: &[f64]) -> Vec<f64> {
    let sigma = FINE_BLUR.on(cells);
    let near = cells.blur(greys, sigma);
    let detail =
        cells.map(|cell| ((greys[cell] - near[cell]).abs() - GRAIN).clamp(0.0, LARGEST_VOTE));
    let detail = cells.blur(&detail, sigma);
    cells.map(|cell| (LEAST_VOTE + detail[cell]) * nearness[cell] * cells.importance[cell])
}

fn mean_magnitude(plane: &[f64], votes: &[f64]) -> f64 {
    let sum: f64 = plane.iter().zip(votes).map(|(value, vote)| value.abs() * vote).sum();
    sum.max(TINY) / votes.iter().sum::<f64>()
}

fn with_rim(cells: Cells, greys: &[f64]) -> Vec<f64> {
    let visible = cells.map(|cell| cells.importance[cell].min(1.0));
    let inside = blur(cells.shape, &visible, RIM_BLUR.on(cells));
    cells.map(|cell| greys[cell] - RIM_DARKNESS * (1.0 - inside[cell]))
}

/// Where the subject's tones lie: about a pivot, so far down to its shadows and up to its lights.
struct Curve {
    pivot: f64,
    down: f64,
    up: f64,
}

impl Curve {
    /// `None` if the picture is flat.
    fn new(greys: &[f64], votes: &[f64]) -> Option<Self> {
        let mut sorted: Vec<(f64, f64)> = greys.iter().copied().zip(votes.to_vec()).collect();
        sorted.retain(|&(_, vote)| vote > 0.0);
        sorted.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
        let lightest = sorted.last()?.0;
        if lightest - sorted[0].0 < LEAST_SPREAD {
            return None;
        }
        let total: f64 = votes.iter().sum();
        let quantile = |share: f64| {
            let mut below = 0.0;
            for &(grey, vote) in &sorted {
                below += vote;
                if below >= share * total {
                    return grey;
                }
            }
            lightest
        };
        let shadows = quantile(TAIL);
        let lights = quantile(1.0 - TAIL);
        let pivot = MEDIAN_SHARE * quantile(0.5) + (1.0 - MEDIAN_SHARE) * shadows.midpoint(lights);
        let pivot = pivot.clamp(LEAST_SPREAD, 1.0 - LEAST_SPREAD);
        Some(Self {
            pivot,
            down: (pivot - shadows).max(LEAST_SPREAD),
            up: (lights - pivot).max(LEAST_SPREAD),
        })
    }

    fn half_range(&self) -> f64 {
        self.down.midpoint(self.up)
    }

    /// -1 for the shadows, 0 for the pivot, and 1 for the lights.
    fn place(&self, grey: f64) -> f64 {
        (grey - self.pivot) / if grey < self.pivot { self.down } else { self.up }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Shape;

    #[test]
    fn the_tone_of_a_transparent_ground_does_not_change_its_subject() {
        let is_subject = |cell: usize| (8..32).contains(&(cell % 40));
        let importance: Vec<f64> = (0..1600).map(|cell| f64::from(is_subject(cell))).collect();
        let cells = Cells { shape: Shape { cols: 40, rows: 40 }, importance: &importance };
        let [on_black, on_white] = [0.0, 1.0].map(|ground| {
            let grey =
                |cell| if is_subject(cell) { 0.3 + 0.2 * (cell / 200 % 3) as f64 } else { ground };
            enhance(cells, &cells.map(grey), &cells.map(|_| 1.0), 0.5).greys
        });
        for cell in (0..1600).filter(|&cell| is_subject(cell)) {
            assert!((on_black[cell] - on_white[cell]).abs() < 1e-6, "{cell}");
        }
    }
}
