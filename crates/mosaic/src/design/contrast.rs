//! Gives a picture the contrast that a few thousand pieces need to show it.

use crate::{board::Shape, filter::blur};

/// Differences in brightness smaller than this are texture or noise, and are not strengthened.
const GRAIN: f64 = 0.012;
/// How much is added of a cell's difference from its neighbours, and from its wider surroundings.
const FINE_DETAIL: f64 = 3.0;
const BROAD_DETAIL: f64 = 0.7;
/// The variance of brightness above which an area is taken to hold an edge.
const STRONG_EDGE: f64 = 0.04;
const LEVELS: usize = 64;

/// The picture's greys with their contrast shared out to where the detail is. `importance` is zero
/// for transparent cells.
pub(super) fn enhance(shape: Shape, greys: &[f64], importance: &[f64]) -> Vec<f64> {
    let side = (shape.cells() as f64).sqrt();
    let near = masked_blur(shape, greys, importance, (side / 60.0).clamp(1.0, 4.0));
    let curve = curve(greys, &near, importance);
    let even: Vec<f64> = greys.iter().map(|&grey| curve(grey)).collect();

    // Small boards have few cells for an eye or a mouth, so those need more help to show.
    let help = (60.0 / side).sqrt().clamp(0.5, 1.5);
    let fine = masked_blur(shape, &even, importance, (side / 50.0).clamp(1.0, 3.0));
    let broad = surroundings(shape, &even, importance, (side / 8.0).clamp(1.5, 16.0));
    let beyond_grain = |detail: f64| detail.signum() * (detail.abs() - GRAIN).max(0.0);
    // Broad tones are pressed together about their mean, to leave room for detail on top of them.
    let mean = even.iter().zip(importance).map(|(grey, weight)| grey * weight).sum::<f64>()
        / importance.iter().sum::<f64>().max(1e-9);
    // A subject on a transparent ground gets a dark rim, since its own tone may be the board's.
    let inside = blur(
        shape,
        &importance.iter().map(|weight| weight.min(1.0)).collect::<Vec<_>>(),
        (side / 50.0).clamp(0.8, 4.0),
    );
    // Where everything is fine detail, as in brushwork, strengthening it all only makes noise.
    let visible = (0..even.len()).filter(|&cell| importance[cell] > 0.0);
    let details = visible.clone().map(|cell| beyond_grain(even[cell] - fine[cell]).abs());
    let busyness = details.sum::<f64>().max(1e-9) / visible.count().max(1) as f64;
    let fine_detail = FINE_DETAIL.min(0.085 / busyness);
    let rebuild = |cell: usize| {
        let detail = fine_detail * beyond_grain(even[cell] - fine[cell])
            + BROAD_DETAIL * beyond_grain(even[cell] - broad[cell]);
        let base = 0.37 * (2.6 * (even[cell] - mean)).tanh();
        0.5 + base + help * importance[cell].powf(0.3) * detail - 3.0 * (1.0 - inside[cell])
    };
    (0..greys.len()).map(rebuild).collect()
}

/// A blur that takes nothing from transparent cells.
fn masked_blur(shape: Shape, plane: &[f64], importance: &[f64], sigma: f64) -> Vec<f64> {
    let visible: Vec<f64> = importance.iter().map(|&weight| weight.min(1.0) + 1e-9).collect();
    let shown: Vec<f64> =
        plane.iter().zip(&visible).map(|(value, visible)| value * visible).collect();
    blur(shape, &shown, sigma)
        .iter()
        .zip(blur(shape, &visible, sigma))
        .map(|(sum, total)| sum / total)
        .collect()
}

/// The guided filter: a blur that stops at strong edges, so that a subject casts no halo.
fn surroundings(shape: Shape, plane: &[f64], importance: &[f64], sigma: f64) -> Vec<f64> {
    let blur = |plane: &[f64]| masked_blur(shape, plane, importance, sigma);
    let mean = blur(plane);
    let squares = blur(&plane.iter().map(|value| value * value).collect::<Vec<_>>());
    let kept: Vec<f64> = squares
        .iter()
        .zip(&mean)
        .map(|(square, mean)| 1.0 - STRONG_EDGE / (square - mean * mean + STRONG_EDGE))
        .collect();
    let rest: Vec<f64> = kept.iter().zip(&mean).map(|(kept, mean)| (1.0 - kept) * mean).collect();
    let (kept, rest) = (blur(&kept), blur(&rest));
    (0..plane.len()).map(|cell| kept[cell] * plane[cell] + rest[cell]).collect()
}

fn level_of(grey: f64) -> usize {
    ((grey * LEVELS as f64) as usize).min(LEVELS - 1)
}

/// A tone curve between a plain stretch and equalisation. Only cells with detail have a say in the
/// equalisation, so a flat background, however large, is not spread into blotches.
fn curve(greys: &[f64], near: &[f64], importance: &[f64]) -> impl Fn(f64) -> f64 + use<> {
    let mut shares = [0.0; LEVELS];
    for ((grey, near), importance) in greys.iter().zip(near).zip(importance) {
        shares[level_of(*grey)] += importance * ((grey - near).abs() - GRAIN).clamp(0.0, 0.08);
    }
    let total = shares.iter().sum::<f64>().max(1e-12) / LEVELS as f64;
    let slopes = shares.map(|share| 2.0 + (share / total).min(3.0));
    let steps: Vec<f64> =
        slopes.iter().scan(0.0, |sum, slope| Some(std::mem::replace(sum, *sum + slope))).collect();
    let top = steps[LEVELS - 1] + slopes[LEVELS - 1];
    move |grey| {
        let level = level_of(grey);
        (steps[level] + slopes[level] * (grey * LEVELS as f64 - level as f64)) / top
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
