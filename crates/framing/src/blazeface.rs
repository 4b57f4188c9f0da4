//! BlazeFace (Bazarevsky and others, 2019): a single-shot detector of depthwise separable
//! convolutions. The weights are MediaPipe's; see `weights/NOTICE`.

use std::sync::LazyLock;

use boardlens_perception::net::{Conv, Tensor, Weights};
use glam::Vec2;

use crate::thumbnail::centre_of;

/// The side of the pictures that it was trained on.
pub(crate) const INPUT_SIDE: usize = 128;
/// An input's sides must be multiples of this.
pub(crate) const STRIDE: usize = 16;
const BLOCKS: usize = 16;
const HALVING_BLOCKS: [usize; 3] = [2, 5, 11];
/// An anchor's numbers: the box's centre and size, then the eyes, nose, mouth and ears.
const ANCHOR_VALUES: usize = 16;
/// Our stem is padded evenly and the trained one was not, which moves the picture by a pixel.
const STEM_SHIFT: f32 = 1.0;

static NET: LazyLock<Net> = LazyLock::new(Net::new);

/// What one anchor sees.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Detection {
    /// From 0 to 1.
    pub score: f32,
    /// Of the square from the brows to the chin.
    pub centre: Vec2,
    pub side: f32,
    /// From the eye on the left to the other.
    pub eye_line: Vec2,
    pub between_ears: Vec2,
}

/// Every anchor that scores above `least`, in the input's pixels. Its colours go from -1 to 1.
pub(crate) fn detect(input: &Tensor, least: f32) -> Vec<Detection> {
    let (early, late) = NET.blocks.split_at(HALVING_BLOCKS[2]);
    let mut features = NET.stem.apply(input).relu();
    let mut detections = Vec::new();
    for (blocks, head) in [early, late].into_iter().zip(&NET.heads) {
        for block in blocks {
            features = block.apply(&features);
        }
        detections.extend(head.detect(&features, least));
    }
    detections
}

struct Net {
    stem: Conv,
    blocks: Vec<Block>,
    heads: [Head; 2],
}

impl Net {
    fn new() -> Self {
        let weights = Weights::new(include_bytes!("../weights/blazeface.safetensors"));
        let block = |index: usize| Block {
            stride: if HALVING_BLOCKS.contains(&index) { 2 } else { 1 },
            kernel: weights.values(&format!("block.{index}.depthwise.weight")),
            bias: weights.values(&format!("block.{index}.depthwise.bias")),
            pointwise: Conv::new(&weights, &format!("block.{index}.pointwise"), 1, 1).unfused(),
        };
        let head = |stride: usize| Head {
            stride: stride as f32,
            scores: Conv::new(&weights, &format!("scores.{stride}"), 1, 1).unfused(),
            boxes: Conv::new(&weights, &format!("boxes.{stride}"), 1, 1).unfused(),
        };
        Self {
            stem: Conv::new(&weights, "stem", 2, 1).unfused(),
            blocks: (0..BLOCKS).map(block).collect(),
            heads: [STRIDE / 2, STRIDE].map(head),
        }
    }
}

/// A 3×3 convolution of each channel by itself, one across channels, and a residual connection.
struct Block {
    stride: usize,
    kernel: Vec<f32>,
    bias: Vec<f32>,
    pointwise: Conv,
}

impl Block {
    fn apply(&self, input: &Tensor) -> Tensor {
        let mut output = self.pointwise.apply(&self.depthwise(input));
        for (index, pixel) in output.values.chunks_exact_mut(output.channels).enumerate() {
            let first = (index / output.width * input.width + index % output.width) * self.stride;
            if self.stride == 1 {
                pixel.iter_mut().zip(input.pixel(first)).for_each(|(sum, value)| *sum += value);
                continue;
            }
            let pool = [0, 1, input.width, input.width + 1].map(|step| input.pixel(first + step));
            for (channel, sum) in pixel[..input.channels].iter_mut().enumerate() {
                *sum += pool.iter().map(|values| values[channel]).fold(0.0, f32::max);
            }
        }
        output.relu()
    }

    /// Pads as TensorFlow does: evenly, but with a stride only at the right and the bottom.
    fn depthwise(&self, input: &Tensor) -> Tensor {
        let channels = input.channels;
        let [width, height] = [input.width, input.height].map(|side| side / self.stride);
        let padding = usize::from(self.stride == 1);
        let source = |place: usize, tap: usize, side: usize| {
            (place * self.stride + tap).checked_sub(padding).filter(|&source| source < side)
        };
        let mut values = self.bias.repeat(width * height);
        for (y, row) in values.chunks_exact_mut(width * channels).enumerate() {
            for (tap, weights) in self.kernel.chunks_exact(channels).enumerate() {
                let Some(from_y) = source(y, tap / 3, input.height) else { continue };
                for (x, sums) in row.chunks_exact_mut(channels).enumerate() {
                    let Some(from_x) = source(x, tap % 3, input.width) else { continue };
                    let seen = input.pixel(from_y * input.width + from_x);
                    for ((sum, value), weight) in sums.iter_mut().zip(seen).zip(weights) {
                        *sum += value * weight;
                    }
                }
            }
        }
        Tensor { width, height, channels, values }
    }
}

/// Several anchors at each pixel of a feature map.
struct Head {
    stride: f32,
    scores: Conv,
    boxes: Conv,
}

impl Head {
    fn detect(&self, features: &Tensor, least: f32) -> Vec<Detection> {
        let scores = self.scores.apply(features);
        let boxes = self.boxes.apply(features);
        let anchors = scores.values.iter().zip(boxes.values.chunks_exact(ANCHOR_VALUES));
        let mut detections = Vec::new();
        for (anchor, (&logit, values)) in anchors.enumerate() {
            let score = 1.0 / (1.0 + libm::expf(-logit));
            let [offset, size, left_eye, right_eye, _nose, _mouth, left_ear, right_ear] =
                std::array::from_fn(|pair| Vec2::from_slice(&values[2 * pair..]));
            if score > least && size.x > 1.0 {
                let origin =
                    centre_of(anchor / scores.channels, scores.width) * self.stride - STEM_SHIFT;
                detections.push(Detection {
                    score,
                    centre: origin + offset,
                    side: size.x,
                    eye_line: right_eye - left_eye,
                    between_ears: origin + left_ear.midpoint(right_ear),
                });
            }
        }
        detections
    }
}
