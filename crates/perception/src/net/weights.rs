//! Trained weights, in the safetensors format.

use half::f16;
use safetensors::SafeTensors;

/// A file of half-precision tensors that is embedded in the program. A fault in it is a bug, so
/// these methods panic on one.
pub struct Weights(SafeTensors<'static>);

impl Weights {
    /// Reads the file's header.
    pub fn new(file: &'static [u8]) -> Self {
        Self(SafeTensors::deserialize(file).expect("the embedded weights are valid"))
    }

    /// The length of each of a tensor's axes.
    pub fn shape(&self, name: &str) -> Vec<usize> {
        self.tensor(name).shape().to_vec()
    }

    /// A tensor's values, with the last axis running fastest.
    pub fn values(&self, name: &str) -> Vec<f32> {
        let tensor = self.tensor(name);
        let halves = tensor.data().as_chunks().0;
        halves.iter().map(|&bytes| f16::from_le_bytes(bytes).to_f32()).collect()
    }

    fn tensor(&self, name: &str) -> safetensors::tensor::TensorView<'static> {
        self.0.tensor(name).expect("the embedded weights have every layer")
    }
}
