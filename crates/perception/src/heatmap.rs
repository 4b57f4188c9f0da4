//! From a network's heatmap to keypoints: non-maximum suppression in 3×3 windows, then a centroid
//! for the subpixel position.

use glam::{Vec2, vec2};
use image::{Rgb, RgbImage};

use crate::net::sigmoid;

/// Pixels of the picture to a cell of the heatmap, each way.
const STRIDE: f32 = 2.0;
/// A peak of a lower probability is dropped.
const LEAST_PEAK: f32 = 0.12;
/// The window cuts off a peak's far side, which pulls its centroid in by about a fifth.
const CENTROID_GAIN: f32 = 1.25;
/// The sum of the probabilities in the window of a sure peak.
const FULL_MASS: f32 = 2.7;

/// A point that may be a node of the lattice.
#[derive(Clone, Copy, Debug)]
pub struct Keypoint {
    /// Where it was seen.
    pub pixel: Vec2,
    /// How sure the detector is of it, from 0 to 1.
    pub strength: f32,
}

/// The log odds that a keypoint lies in each 2×2 pixels of a picture.
pub struct Heatmap {
    pub(crate) width: usize,
    pub(crate) height: usize,
    pub(crate) logits: Vec<f32>,
}

impl Heatmap {
    /// Its values, row by row.
    pub fn logits(&self) -> &[f32] {
        &self.logits
    }

    /// At most so many peaks, strongest first, in the picture's pixels.
    pub fn peaks(&self, most: usize) -> Vec<Keypoint> {
        let threshold = (LEAST_PEAK / (1.0 - LEAST_PEAK)).ln();
        let mut peaks: Vec<Keypoint> = (0..self.logits.len())
            .filter(|&index| self.logits[index] > threshold)
            .filter_map(|index| self.peak_at(index % self.width, index / self.width))
            .collect();
        peaks.sort_by(|a, b| b.strength.total_cmp(&a.strength));
        peaks.truncate(most);
        peaks
    }

    /// `None` unless this is its window's maximum. Of equal values, the last counts.
    fn peak_at(&self, x: usize, y: usize) -> Option<Keypoint> {
        let centre = y * self.width + x;
        let mut mass = 0.0;
        let mut moment = Vec2::ZERO;
        for near_y in y.saturating_sub(1)..(y + 2).min(self.height) {
            for near_x in x.saturating_sub(1)..(x + 2).min(self.width) {
                let near = near_y * self.width + near_x;
                if (self.logits[near], near) > (self.logits[centre], centre) {
                    return None;
                }
                let probability = sigmoid(self.logits[near]);
                mass += probability;
                moment += probability * vec2(near_x as f32 - x as f32, near_y as f32 - y as f32);
            }
        }
        let pixel = STRIDE * (vec2(x as f32, y as f32) + 0.5 + CENTROID_GAIN * moment / mass);
        Some(Keypoint { pixel, strength: (mass / FULL_MASS).min(1.0) })
    }

    /// The probabilities, from black to white.
    pub fn to_image(&self) -> RgbImage {
        RgbImage::from_fn(self.width as u32, self.height as u32, |x, y| {
            Rgb([(255.0 * sigmoid(self.logits[y as usize * self.width + x as usize])) as u8; 3])
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_bump_gives_one_keypoint_at_its_centre() {
        // The second lies midway between two cells, and the third is too faint.
        let bumps = [(vec2(9.6, 12.7), 0.95), (vec2(24.0, 7.0), 0.5), (vec2(31.0, 19.0), 0.1)];
        let logit = |index: usize| {
            let pixel = STRIDE * (vec2((index % 20) as f32, (index / 20) as f32) + 0.5);
            let heights =
                bumps.map(|(at, height)| height * (-pixel.distance_squared(at) / 4.0).exp());
            let probability = heights.iter().sum::<f32>() + 1e-6;
            (probability / (1.0 - probability)).ln()
        };
        let heatmap = Heatmap { width: 20, height: 12, logits: (0..240).map(logit).collect() };
        let peaks = heatmap.peaks(10);
        assert_eq!(peaks.len(), 2);
        for (peak, (at, _)) in peaks.iter().zip(bumps) {
            assert!(peak.pixel.distance(at) < 0.25, "{peak:?}");
        }
        assert_eq!(heatmap.peaks(1).len(), 1);
    }
}
