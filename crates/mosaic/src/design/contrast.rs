//! Gives a picture the contrast that a few thousand pieces need to show it.
//!
//! This is tone mapping by a base layer and two layers of detail. Contrast-limited histogram
//! equalisation comes first. The base is then compressed, and detail is added back by unsharp
//! masking: fine detail against a Gaussian blur, and broad detail against He's guided filter.

use crate::{board::Shape, filter::blur};

/// Differences in brightness smaller than this are texture or noise, and are not strengthened.
const GRAIN: f64 = 0.012;

/// The bins of the histogram.
const LEVELS: usize = 64;
/// The neighbourhood against which a cell's detail is measured, for its vote in the histogram.
const VOTE_BLUR: Sigma = Sigma { sides: 60.0, least: 1.0, most: 4.0 };
/// More detail than this earns no larger vote.
const LARGEST_VOTE: f64 = 0.08;
/// No bin counts for more than this many times the mean bin.
const CLIP_LIMIT: f64 = 3.0;
/// The parts of a plain stretch in the tone curve, to about one of equalisation.
const STRETCH_PARTS: f64 = 2.0;

/// The base layer is an S-curve about the mean. It reaches this far either side of middle grey,
/// and this is the gain on a tone before the curve.
const BASE_REACH: f64 = 0.37;
const BASE_GAIN: f64 = 2.6;

/// How much is added of a cell's difference from its neighbours, and from its wider surroundings.
const FINE_GAIN: f64 = 3.0;
const BROAD_GAIN: f64 = 0.7;
const FINE_BLUR: Sigma = Sigma { sides: 50.0, least: 1.0, most: 3.0 };
const BROAD_BLUR: Sigma = Sigma { sides: 8.0, least: 1.5, most: 16.0 };
/// The most fine detail that the average cell gets. Where everything is detail, as in brushwork,
/// strengthening it all only makes noise.
const MOST_MEAN_DETAIL: f64 = 0.085;
/// The guided filter's ε: the variance of brightness above which an area is taken to hold an edge.
const STRONG_EDGE: f64 = 0.04;
/// The gains suit a board with this side. A smaller one has few cells for an eye or a mouth, so its
/// detail is boosted, within these factors.
const USUAL_SIDE: f64 = 60.0;
const BOOSTS: [f64; 2] = [0.5, 1.5];
/// Detail grows with this power of a cell's importance.
const IMPORTANCE_POWER: f64 = 0.3;

/// A subject on a transparent ground gets a dark rim, since its own tone may be the board's.
const RIM_BLUR: Sigma = Sigma { sides: 50.0, least: 0.8, most: 4.0 };
const RIM_DARKNESS: f64 = 3.0;

/// Keeps a divisor above zero where everything is transparent or flat.
const TINY: f64 = 1e-9;
const TINY_VOTE: f64 = 1e-12;

/// A blur's σ in cells: the board's side divided by `sides`, within limits.
struct Sigma {
    sides: f64,
    least: f64,
    most: f64,
}

impl Sigma {
    fn on(&self, shape: Shape) -> f64 {
        (side(shape) / self.sides).clamp(self.least, self.most)
    }
}

/// The side of a square with as many cells.
fn side(shape: Shape) -> f64 {
    (shape.cells() as f64).sqrt()
}

/// The picture's greys with their contrast shared out to where the detail is. `importance` is zero
/// for transparent cells.
pub(super) fn enhance(shape: Shape, greys: &[f64], importance: &[f64]) -> Vec<f64> {
    let near = masked_blur(shape, greys, importance, VOTE_BLUR.on(shape));
    let curve = tone_curve(greys, &near, importance);
    let even: Vec<f64> = greys.iter().map(|&grey| curve(grey)).collect();
    let weighted: f64 = even.iter().zip(importance).map(|(grey, weight)| grey * weight).sum();
    let mean = weighted / importance.iter().sum::<f64>().max(TINY);

    let fine = detail(&even, masked_blur(shape, &even, importance, FINE_BLUR.on(shape)));
    let broad = detail(&even, guided_filter(shape, &even, importance, BROAD_BLUR.on(shape)));
    let fine_gain = FINE_GAIN.min(MOST_MEAN_DETAIL / mean_magnitude(&fine, importance));
    let boost = (USUAL_SIDE / side(shape)).sqrt().clamp(BOOSTS[0], BOOSTS[1]);

    let visible: Vec<f64> = importance.iter().map(|weight| weight.min(1.0)).collect();
    let inside = blur(shape, &visible, RIM_BLUR.on(shape));

    let rebuild = |cell: usize| {
        let base = BASE_REACH * (BASE_GAIN * (even[cell] - mean)).tanh();
        let detail = fine_gain * fine[cell] + BROAD_GAIN * broad[cell];
        let rim = RIM_DARKNESS * (1.0 - inside[cell]);
        0.5 + base + boost * importance[cell].powf(IMPORTANCE_POWER) * detail - rim
    };
    (0..greys.len()).map(rebuild).collect()
}

/// How far a plane differs from a blurred copy, beyond the grain.
fn detail(plane: &[f64], blurred: Vec<f64>) -> Vec<f64> {
    let beyond_grain = |difference: f64| difference.signum() * (difference.abs() - GRAIN).max(0.0);
    blurred.into_iter().zip(plane).map(|(blurred, value)| beyond_grain(value - blurred)).collect()
}

/// Over the cells that are not transparent.
fn mean_magnitude(plane: &[f64], importance: &[f64]) -> f64 {
    let visible = (0..plane.len()).filter(|&cell| importance[cell] > 0.0);
    let sum: f64 = visible.clone().map(|cell| plane[cell].abs()).sum();
    sum.max(TINY) / visible.count().max(1) as f64
}

/// Normalised convolution: a blur that takes nothing from transparent cells.
fn masked_blur(shape: Shape, plane: &[f64], importance: &[f64], sigma: f64) -> Vec<f64> {
    let visible: Vec<f64> = importance.iter().map(|&weight| weight.min(1.0) + TINY).collect();
    let shown: Vec<f64> =
        plane.iter().zip(&visible).map(|(value, visible)| value * visible).collect();
    blur(shape, &shown, sigma)
        .iter()
        .zip(blur(shape, &visible, sigma))
        .map(|(sum, total)| sum / total)
        .collect()
}

/// A blur that stops at strong edges, so that a subject casts no halo. The plane is its own guide.
fn guided_filter(shape: Shape, plane: &[f64], importance: &[f64], sigma: f64) -> Vec<f64> {
    let blur = |plane: &[f64]| masked_blur(shape, plane, importance, sigma);
    let mean = blur(plane);
    let squares = blur(&plane.iter().map(|value| value * value).collect::<Vec<_>>());
    let slopes: Vec<f64> = squares
        .iter()
        .zip(&mean)
        .map(|(square, mean)| 1.0 - STRONG_EDGE / (square - mean * mean + STRONG_EDGE))
        .collect();
    let offsets: Vec<f64> =
        slopes.iter().zip(&mean).map(|(slope, mean)| (1.0 - slope) * mean).collect();
    let slopes = blur(&slopes);
    let offsets = blur(&offsets);
    (0..plane.len()).map(|cell| slopes[cell] * plane[cell] + offsets[cell]).collect()
}

fn level_of(grey: f64) -> usize {
    ((grey * LEVELS as f64) as usize).min(LEVELS - 1)
}

/// A tone curve between a plain stretch and equalisation. Only cells with detail have a vote in the
/// histogram, so a flat background, however large, is not spread into blotches.
fn tone_curve(greys: &[f64], near: &[f64], importance: &[f64]) -> impl Fn(f64) -> f64 + use<> {
    let mut histogram = [0.0; LEVELS];
    for ((grey, near), importance) in greys.iter().zip(near).zip(importance) {
        let vote = ((grey - near).abs() - GRAIN).clamp(0.0, LARGEST_VOTE);
        histogram[level_of(*grey)] += importance * vote;
    }
    let mean_bin = histogram.iter().sum::<f64>().max(TINY_VOTE) / LEVELS as f64;
    let slopes = histogram.map(|bin| STRETCH_PARTS + (bin / mean_bin).min(CLIP_LIMIT));
    let mut cumulative = [0.0; LEVELS + 1];
    for level in 0..LEVELS {
        cumulative[level + 1] = cumulative[level] + slopes[level];
    }
    move |grey| {
        let level = level_of(grey);
        let within = grey * LEVELS as f64 - level as f64;
        (cumulative[level] + slopes[level] * within) / cumulative[LEVELS]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tone_of_a_transparent_ground_does_not_change_its_subject() {
        let shape = Shape { cols: 40, rows: 40 };
        let is_subject = |cell: usize| (8..32).contains(&(cell % 40));
        let importance: Vec<f64> = (0..1600).map(|cell| f64::from(is_subject(cell))).collect();
        let [on_black, on_white] = [0.0, 1.0].map(|ground| {
            let grey =
                |cell| if is_subject(cell) { 0.3 + 0.1 * (cell / 200 % 2) as f64 } else { ground };
            enhance(shape, &(0..1600).map(grey).collect::<Vec<_>>(), &importance)
        });
        for cell in (0..1600).filter(|&cell| is_subject(cell)) {
            assert!((on_black[cell] - on_white[cell]).abs() < 1e-6, "{cell}");
        }
    }
}
