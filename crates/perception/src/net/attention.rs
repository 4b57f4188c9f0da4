//! A pre-norm transformer block over the pixels of a feature map. Its multi-head self-attention has
//! two additive biases: one for the relative position of two pixels, and one that penalises how far
//! apart they are in colour and in texture.

use glam::{Vec2, Vec4, vec2};

use super::{
    conv::Conv,
    tensor::{Tensor, softmax},
    weights::Weights,
};

/// The 16 numbers of a head's query, key or value.
type HeadVector = [[f32; 4]; 4];
/// One over the square root of that length.
const SCALE: f32 = 0.25;

/// Lets every pixel draw on the others: those that look like it, and those near it.
pub struct Attention {
    heads: Vec<Head>,
    /// Gives each pixel its queries, then its keys, then its values.
    query: Conv,
    merge: Conv,
    widen: Conv,
    narrow: Conv,
}

struct Head {
    /// What a unit of squared distance in colour, and in texture, takes off a logit.
    penalties: Vec2,
    /// For each step from one pixel to another, row by row. No step at all is in the middle.
    position_bias: Vec<f32>,
}

impl Attention {
    /// From the tensors whose names begin with `name`.
    pub fn new(weights: &Weights, name: &str) -> Self {
        let values = |part: &str| weights.values(&format!("{name}.{part}"));
        let linear = |part: &str| Conv::new(weights, &format!("{name}.{part}"), 1, 1);
        let colour = values("log_colour_penalty");
        let texture = values("log_texture_penalty");
        let biases = values("position_bias");
        let heads = biases.chunks_exact(biases.len() / colour.len()).enumerate();
        let heads = heads.map(|(index, bias)| Head {
            penalties: vec2(colour[index], texture[index]).exp(),
            position_bias: bias.to_vec(),
        });
        Self {
            heads: heads.collect(),
            query: linear("query"),
            merge: linear("merge"),
            widen: linear("widen"),
            narrow: linear("narrow"),
        }
    }

    /// `x` has the size that the weights were trained on. `distances` is a square matrix with the
    /// squared distances in colour and in texture between each two of its pixels.
    pub fn apply(&self, x: &Tensor, distances: &[Vec2]) -> Tensor {
        let attended = attend(&self.heads, &self.query.apply(&x.layer_norm()), distances);
        let x = self.merge.apply(&attended).plus(&x.values);
        self.narrow.apply(&self.widen.apply(&x.layer_norm()).relu()).plus(&x.values)
    }
}

/// Scaled dot-product attention, given each pixel's queries, keys and values.
fn attend(heads: &[Head], projected: &Tensor, distances: &[Vec2]) -> Tensor {
    let Tensor { width, height, .. } = *projected;
    let count = width * height;
    // The difference of two of these is the index of a step, counted from the bias's middle.
    let positions: Vec<usize> =
        (0..count).map(|pixel| pixel / width * (2 * width - 1) + pixel % width).collect();
    let vectors: &[HeadVector] = projected.values.as_chunks().0.as_chunks().0;
    let pixels = vectors.chunks_exact(3 * heads.len());

    let mut values = Vec::with_capacity(projected.values.len() / 3);
    let mut weights = vec![0.0; count];
    for (own, (own_vectors, distances)) in pixels.clone().zip(distances.chunks(count)).enumerate() {
        for (index, head) in heads.iter().enumerate() {
            let query = own_vectors[index].map(Vec4::from);
            let bias = &head.position_bias[head.position_bias.len() / 2 - positions[own]..];
            for (other, vectors) in pixels.clone().enumerate() {
                let key = vectors[heads.len() + index].map(Vec4::from);
                let products: Vec4 = query.iter().zip(key).map(|(query, key)| query * key).sum();
                weights[other] = products.element_sum() * SCALE + bias[positions[other]]
                    - head.penalties.dot(distances[other]);
            }
            softmax(&mut weights);
            let mut sums = [Vec4::ZERO; 4];
            for (weight, vectors) in weights.iter().zip(pixels.clone()) {
                for (sum, value) in sums.iter_mut().zip(vectors[2 * heads.len() + index]) {
                    *sum += weight * Vec4::from(value);
                }
            }
            values.extend(sums.iter().flat_map(Vec4::to_array));
        }
    }
    Tensor { width, height, channels: projected.channels / 3, values }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn matches_the_definition() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut random = |count: usize| -> Vec<f32> { (0..count).map(|_| rng.f32()).collect() };
        // Two heads over 3×2 pixels, between which there are 5×3 steps.
        let heads = [(); 2]
            .map(|()| Head { penalties: Vec2::from_slice(&random(2)), position_bias: random(15) });
        let distances: Vec<Vec2> = random(72).chunks(2).map(Vec2::from_slice).collect();
        let input = Tensor { width: 3, height: 2, channels: 96, values: random(6 * 96) };
        let output = attend(&heads, &input, &distances);
        for own in 0..6 {
            for channel in 0..32 {
                let head = channel / 16;
                let weight = |other: usize| {
                    let product = |at: usize| input.pixel(own)[at] * input.pixel(other)[32 + at];
                    let dot: f32 = (16 * head..16 * head + 16).map(product).sum();
                    let step = (1 + other / 3 - own / 3) * 5 + (2 + other % 3 - own % 3);
                    let penalty = heads[head].penalties.dot(distances[6 * own + other]);
                    (dot / 4.0 + heads[head].position_bias[step] - penalty).exp()
                };
                let sum: f32 = (0..6).map(|at| weight(at) * input.pixel(at)[64 + channel]).sum();
                let expected = sum / (0..6).map(weight).sum::<f32>();
                assert!((output.pixel(own)[channel] - expected).abs() < 1e-5);
            }
        }
    }
}
