//! Lets a reader test its networks against PyTorch, which `training/reference.py` ran on one picture.

use image::{Rgb, RgbImage};

use crate::net::Weights;

/// Discs of many colours on a patterned frame.
pub fn picture() -> RgbImage {
    RgbImage::from_fn(112, 96, |x, y| {
        let is_hole =
            [x, y].map(|at| (2 * (at % 16)).abs_diff(15).pow(2)).iter().sum::<u32>() < 150;
        Rgb([0, 1, 2].map(|channel| {
            let disc = (x / 16 * 67 + y / 16 * 29 + channel * (y / 16) * 83) % 256;
            let frame = 30 + 70 * channel + (3 * x + 5 * y) % 17;
            (if is_hole { disc } else { frame }) as u8
        }))
    })
}

/// PyTorch's outputs for that picture, in half precision.
pub struct Reference(Weights);

impl Reference {
    /// From the bytes of `reference.safetensors`.
    pub fn new(bytes: &'static [u8]) -> Self {
        Self(Weights::new(bytes))
    }

    /// Panics unless these are the network's outputs.
    #[track_caller]
    pub fn assert_matches(&self, network: &str, outputs: &[f32]) {
        let expected = self.0.values(network);
        assert_eq!(outputs.len(), expected.len());
        for (index, (output, expected)) in outputs.iter().zip(expected).enumerate() {
            assert!(
                (output - expected).abs() < 2e-3 * (1.0 + expected.abs()),
                "{index}: {output} for {expected}"
            );
        }
    }
}
