//! Just enough of a neural network runtime for the reader's two small networks.

mod conv;

use std::sync::LazyLock;

pub(crate) use conv::Conv;
use half::f16;
use safetensors::SafeTensors;

use crate::photo::Level;

/// Rows of pixels, each with its channels side by side.
#[derive(Clone)]
pub(crate) struct Tensor {
    pub width: usize,
    pub height: usize,
    pub channels: usize,
    pub values: Vec<f32>,
}

impl Tensor {
    /// Pixels on a scale where a change of light is nearly a shift. The weights were trained on
    /// it: see `encode` in training/networks.py.
    pub fn encode(image: &Level) -> Self {
        static SCALE: LazyLock<[f32; 256]> =
            LazyLock::new(|| std::array::from_fn(|value| ((value as f32 + 20.0).ln() - 4.6) * 1.5));
        let scale = &*SCALE;
        let values = image.bytes.iter().map(|&value| scale[usize::from(value)]).collect();
        Self { width: image.size.x as usize, height: image.size.y as usize, channels: 3, values }
    }

    pub fn relu(mut self) -> Self {
        self.values.iter_mut().for_each(|value| *value = value.max(0.0));
        self
    }

    pub fn plus(mut self, other: &[f32]) -> Self {
        self.values.iter_mut().zip(other).for_each(|(value, other)| *value += other);
        self
    }

    /// Gives each pixel's channels a mean of zero and a variance of one.
    pub fn normalised(&self) -> Self {
        let (mut out, count) = (self.clone(), self.channels as f32);
        for pixel in out.values.chunks_exact_mut(self.channels) {
            let mean = pixel.iter().sum::<f32>() / count;
            let variance = pixel.iter().map(|value| (value - mean).powi(2)).sum::<f32>() / count;
            let gain = (variance + 1e-5).sqrt().recip();
            pixel.iter_mut().for_each(|value| *value = (*value - mean) * gain);
        }
        out
    }
}

/// Turns logits into probabilities.
pub(crate) fn softmax(values: &mut [f32]) {
    let largest = values.iter().copied().fold(f32::MIN, f32::max);
    // The floor keeps clear of subnormal numbers, which are slow.
    values.iter_mut().for_each(|value| *value = (*value - largest).max(-30.0).exp());
    let total: f32 = values.iter().sum();
    values.iter_mut().for_each(|value| *value /= total);
}

pub(crate) fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

/// An embedded file of half-precision tensors, as `training/networks.py` exports them.
pub(crate) struct Weights(SafeTensors<'static>);

impl Weights {
    pub fn new(file: &'static [u8]) -> Self {
        Self(SafeTensors::deserialize(file).expect("the embedded weights are valid"))
    }

    /// A tensor's shape and values.
    pub fn get(&self, name: &str) -> (Vec<usize>, Vec<f32>) {
        let tensor = self.0.tensor(name).expect("the embedded weights have every layer");
        let values =
            tensor.data().as_chunks().0.iter().map(|&bytes| f16::from_le_bytes(bytes).to_f32());
        (tensor.shape().to_vec(), values.collect())
    }
}
