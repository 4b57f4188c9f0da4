//! A keypoint detector by heatmap regression: a small fully convolutional network, with dilated
//! residual layers and a pixel shuffle at its head.

use crate::{
    heatmap::Heatmap,
    net::{Conv, Tensor, Weights},
    pyramid::Level,
};

const DILATIONS: [usize; 4] = [1, 2, 3, 1];

/// Marks the keypoints that its weights were trained on.
pub struct Detector {
    stem: [Conv; 2],
    body: [Conv; DILATIONS.len()],
    head: Conv,
}

impl Detector {
    /// From the layers `stem.0`, `stem.1`, `body.0` to `body.3`, and `head`.
    pub fn new(weights: &Weights) -> Self {
        Self {
            stem: ["stem.0", "stem.1"].map(|name| Conv::new(weights, name, 2, 1)),
            body: std::array::from_fn(|index| {
                Conv::new(weights, &format!("body.{index}"), 1, DILATIONS[index])
            }),
            head: Conv::new(weights, "head", 1, 1),
        }
    }

    /// The picture must be at least four pixels each way.
    pub fn heatmap(&self, image: &Level) -> Heatmap {
        let mut features = Tensor::encode(image);
        for layer in &self.stem {
            features = layer.apply(&features).relu();
        }
        for layer in &self.body {
            features = layer.apply(&features).relu().plus(&features.values);
        }
        // The pixel shuffle: the head's four channels are 2×2 cells of the heatmap.
        let quads = self.head.apply(&features);
        let logit = |x: usize, y: usize| {
            quads.values[4 * (y / 2 * quads.width + x / 2) + y % 2 * 2 + x % 2]
        };
        let (width, height) = (2 * quads.width, 2 * quads.height);
        let logits = (0..height).flat_map(|y| (0..width).map(move |x| logit(x, y))).collect();
        Heatmap { width, height, logits }
    }
}
