//! Feature maps, and the operations on them that have no weights.

use std::sync::LazyLock;

use crate::pyramid::Level;

/// A byte is encoded as `(ln(byte + FLOOR) - MEAN) * GAIN`. Training must use the same numbers.
const ENCODING_FLOOR: f32 = 20.0;
const ENCODING_MEAN: f32 = 4.6;
const ENCODING_GAIN: f32 = 1.5;
/// PyTorch's default.
const LAYER_NORM_EPSILON: f32 = 1e-5;
/// Logits count as no further than this below the largest, since subnormal numbers are slow.
const LOGIT_RANGE: f32 = 30.0;

/// A feature map.
#[derive(Clone, Debug)]
pub struct Tensor {
    /// Pixels in a row.
    pub width: usize,
    /// Rows.
    pub height: usize,
    /// Values in a pixel.
    pub channels: usize,
    /// Row by row, with each pixel's channels side by side.
    pub values: Vec<f32>,
}

impl Tensor {
    /// A picture on a logarithmic scale, where a change of light is nearly a shift.
    pub fn encode(image: &Level) -> Self {
        static TABLE: LazyLock<[f32; 256]> = LazyLock::new(|| {
            std::array::from_fn(|byte| {
                ((byte as f32 + ENCODING_FLOOR).ln() - ENCODING_MEAN) * ENCODING_GAIN
            })
        });
        let table = &*TABLE;
        Self {
            width: image.size().x as usize,
            height: image.size().y as usize,
            channels: 3,
            values: image.bytes().iter().map(|&byte| table[usize::from(byte)]).collect(),
        }
    }

    /// The channels of a pixel, counting row by row.
    pub fn pixel(&self, index: usize) -> &[f32] {
        &self.values[index * self.channels..][..self.channels]
    }

    /// Sets negative values to zero.
    #[must_use]
    pub fn relu(mut self) -> Self {
        for value in &mut self.values {
            *value = larger(*value, 0.0);
        }
        self
    }

    /// Adds as many other values, one to each.
    #[must_use]
    pub fn plus(mut self, others: &[f32]) -> Self {
        debug_assert_eq!(self.values.len(), others.len());
        for (value, other) in self.values.iter_mut().zip(others) {
            *value += other;
        }
        self
    }

    /// Subtracts the mean of all the values.
    #[must_use]
    pub fn centred(mut self) -> Self {
        let mean = self.values.iter().sum::<f32>() / self.values.len() as f32;
        for value in &mut self.values {
            *value -= mean;
        }
        self
    }

    /// Layer normalisation: gives each pixel's channels a mean of zero and a variance of one.
    #[must_use]
    pub fn layer_norm(&self) -> Self {
        let mut normalised = self.clone();
        let count = self.channels as f32;
        for pixel in normalised.values.chunks_exact_mut(self.channels) {
            let mean = pixel.iter().sum::<f32>() / count;
            let variance = pixel.iter().map(|value| (value - mean).powi(2)).sum::<f32>() / count;
            let gain = (variance + LAYER_NORM_EPSILON).sqrt().recip();
            for value in pixel {
                *value = (*value - mean) * gain;
            }
        }
        normalised
    }
}

/// `f32::max` takes care over NaN, which in WebAssembly costs a function call for each value.
#[inline]
fn larger(one: f32, other: f32) -> f32 {
    if one > other { one } else { other }
}

/// Turns logits into probabilities that sum to one.
#[inline]
pub fn softmax(values: &mut [f32]) {
    let largest = values.iter().copied().fold(f32::MIN, larger);
    for value in &mut *values {
        *value = larger(*value - largest, -LOGIT_RANGE).exp();
    }
    let total: f32 = values.iter().sum();
    for value in values {
        *value /= total;
    }
}

/// Turns log odds into a probability.
#[inline]
pub fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}
