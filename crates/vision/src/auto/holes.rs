//! Finds the holes of a board whose pitch is about 9 to 28 pixels, with a small network.

use std::sync::LazyLock;

use glam::{Vec2, vec2};
use image::{Rgb, RgbImage};

use crate::{
    net::{Conv, Tensor, Weights, sigmoid},
    photo::Level,
};

/// A peak lower than this is not worth a look.
const FAINTEST: f32 = 0.12;
/// The most holes taken from one picture; a pegboard should not stall the search.
const MOST: usize = 400;

/// Something that looks like a hole, empty or not.
#[derive(Clone, Copy, Debug)]
pub(super) struct Hole {
    pub at: Vec2,
    /// From 0 to 1.
    pub strength: f32,
}

struct Network {
    stem: [Conv; 2],
    body: Vec<Conv>,
    head: Conv,
}

static NETWORK: LazyLock<Network> = LazyLock::new(|| {
    let weights = Weights::new(include_bytes!("../../weights/holes.safetensors"));
    let layer = |(index, dilation)| Conv::new(&weights, &format!("body.{index}"), 1, dilation);
    Network {
        stem: ["stem.0", "stem.1"].map(|name| Conv::new(&weights, name, 2, 1)),
        body: [1, 2, 3, 1].into_iter().enumerate().map(layer).collect(),
        head: Conv::new(&weights, "head", 1, 1),
    }
});

/// How likely a hole's centre is in each 2×2 pixels of a picture.
pub(super) struct Heatmap {
    width: usize,
    height: usize,
    logits: Vec<f32>,
}

impl Heatmap {
    /// The picture must be at least four pixels each way.
    pub fn new(image: &Level) -> Self {
        let network = &*NETWORK;
        let mut features =
            network.stem.iter().fold(Tensor::encode(image), |x, layer| layer.apply(&x).relu());
        for layer in &network.body {
            features = layer.apply(&features).relu().plus(&features.values);
        }
        let quads = network.head.apply(&features);
        let (width, height) = (2 * quads.width, 2 * quads.height);
        let logit = |x: usize, y: usize| {
            quads.values[4 * (y / 2 * quads.width + x / 2) + y % 2 * 2 + x % 2]
        };
        Self {
            width,
            height,
            logits: (0..height).flat_map(|y| (0..width).map(move |x| logit(x, y))).collect(),
        }
    }

    /// The peaks, strongest first, in the picture's pixels.
    pub fn holes(&self) -> Vec<Hole> {
        let threshold = (FAINTEST / (1.0 - FAINTEST)).ln();
        let bright = (0..self.logits.len()).filter(|&index| self.logits[index] > threshold);
        let mut holes: Vec<Hole> =
            bright.filter_map(|index| self.peak(index % self.width, index / self.width)).collect();
        holes.sort_by(|a, b| b.strength.total_cmp(&a.strength));
        holes.truncate(MOST);
        holes
    }

    fn peak(&self, x: usize, y: usize) -> Option<Hole> {
        let (centre, mut mass, mut moment) = (y * self.width + x, 0.0, Vec2::ZERO);
        for near_y in y.saturating_sub(1)..(y + 2).min(self.height) {
            for near_x in x.saturating_sub(1)..(x + 2).min(self.width) {
                let near = near_y * self.width + near_x;
                if (self.logits[near], near) > (self.logits[centre], centre) {
                    return None;
                }
                let heat = sigmoid(self.logits[near]);
                mass += heat;
                moment += heat * vec2(near_x as f32 - x as f32, near_y as f32 - y as f32);
            }
        }
        // The window cuts off the bump's far side, which pulls its centroid in by about a fifth.
        let at = 2.0 * (vec2(x as f32, y as f32) + 0.5 + 1.25 * moment / mass);
        // A sure hole is a bump with a mass of nearly three.
        Some(Hole { at, strength: (mass / 2.7).min(1.0) })
    }

    pub fn to_image(&self) -> RgbImage {
        RgbImage::from_fn(self.width as u32, self.height as u32, |x, y| {
            Rgb([(255.0 * sigmoid(self.logits[y as usize * self.width + x as usize])) as u8; 3])
        })
    }
}
