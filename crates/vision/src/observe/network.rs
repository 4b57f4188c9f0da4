//! The cell network: convolutions make a token of each cell of a rectified board, and a small
//! transformer lets the tokens compare themselves. `training/networks.py` has the same layers.

use std::sync::LazyLock;

use boardlens_connect4::{COLUMNS, Cell, ROWS};
use boardlens_perception::net::{Attention, Conv, Tensor, Weights};
use glam::{Vec2, Vec3, Vec4, vec2};
use image::RgbImage;

use crate::{
    board::{self, PerCell, per_cell},
    workshop::{CELL, Label},
};

const ATTENTION_LAYERS: usize = 5;
/// The middle of a cell is described by this many blocks of 2×2 pixels, each way.
const BLOCKS: usize = 4;

/// What the network says of one cell.
#[derive(Clone, Copy)]
pub(super) struct CellOutput {
    /// One for each [`Label`].
    pub logits: [f32; Label::ALL.len()],
    pub colour: Vec3,
    pub embedding: Vec4,
}

struct Network {
    stem: [Conv; 2],
    body: Conv,
    gather: Conv,
    neighbours: Conv,
    tint: Conv,
    position_embedding: Vec<f32>,
    attention: [Attention; ATTENTION_LAYERS],
    head: Conv,
}

static NETWORK: LazyLock<Network> = LazyLock::new(|| {
    let weights = Weights::new(include_bytes!("../../weights/cells.safetensors"));
    let layer = |name: &str, stride| Conv::new(&weights, name, stride, 1);
    Network {
        stem: [layer("stem.0", 2), layer("stem.1", 2)],
        body: layer("body", 1),
        gather: layer("gather", 4),
        neighbours: layer("neighbours", 1),
        tint: layer("tint", 1),
        position_embedding: weights.values("position_embedding"),
        attention: std::array::from_fn(|at| Attention::new(&weights, &format!("attention.{at}"))),
        head: layer("head", 1),
    }
});

/// The board must be rectified to [`CELL`] pixels a cell.
pub(super) fn run(rectified: RgbImage) -> PerCell<CellOutput> {
    let network = &*NETWORK;
    let mut x = Tensor::encode(&rectified.into()).centred();
    let patches = per_cell(|cell| Patch::new(&x, cell));
    let colours = patches.iter().flat_map(|patch| patch.colour.to_array()).collect();
    let colours = Tensor { width: COLUMNS, height: ROWS, channels: 3, values: colours };
    let distances: Vec<Vec2> =
        patches.iter().flat_map(|a| patches.iter().map(move |b| a.distances(b))).collect();

    for layer in &network.stem {
        x = layer.apply(&x).relu();
    }
    x = network.body.apply(&x).relu().plus(&x.values);
    x = network.gather.apply(&x).relu();
    x = network.neighbours.apply(&x).relu().plus(&x.values);
    x = x.plus(&network.tint.apply(&colours).values).plus(&network.position_embedding);
    for layer in &network.attention {
        x = layer.apply(&x, &distances);
    }
    let outputs = network.head.apply(&x.layer_norm());

    per_cell(|cell| {
        let (logits, rest) = outputs.pixel(cell.index()).split_at(Label::ALL.len());
        let (colour, embedding) = rest.split_at(3);
        CellOutput {
            logits: std::array::from_fn(|label| logits[label]),
            colour: Vec3::from_slice(colour),
            embedding: Vec4::from_slice(embedding),
        }
    })
}

/// The middle quarter of a cell.
struct Patch {
    /// Its mean.
    colour: Vec3,
    /// How each block departs from that.
    texture: [Vec3; BLOCKS * BLOCKS],
}

impl Patch {
    fn new(image: &Tensor, cell: Cell) -> Self {
        let corner = (board::place(cell).as_uvec2() * CELL + CELL / 4).as_usizevec2();
        let pixel = |x: usize, y: usize| Vec3::from_slice(image.pixel(y * image.width + x));
        let blocks: [Vec3; BLOCKS * BLOCKS] = std::array::from_fn(|block| {
            let (x, y) = (corner.x + block % BLOCKS * 2, corner.y + block / BLOCKS * 2);
            (pixel(x, y) + pixel(x + 1, y) + pixel(x, y + 1) + pixel(x + 1, y + 1)) / 4.0
        });
        let colour = blocks.iter().sum::<Vec3>() / blocks.len() as f32;
        Self { colour, texture: blocks.map(|block| (block - colour) / BLOCKS as f32) }
    }

    /// The squared distance to another in colour, and that in texture.
    fn distances(&self, other: &Self) -> Vec2 {
        let blocks = self.texture.iter().zip(&other.texture);
        let texture = blocks.map(|(a, b)| a.distance_squared(*b)).sum();
        vec2(self.colour.distance_squared(other.colour), texture)
    }
}

#[cfg(test)]
mod tests {
    use boardlens_perception::reference;

    use super::run;
    use crate::testing::pytorch;

    #[test]
    fn its_outputs_are_those_of_pytorch() {
        let outputs = run(reference::picture()).map(|cell| {
            [&cell.logits[..], &cell.colour.to_array(), &cell.embedding.to_array()].concat()
        });
        pytorch().assert_matches("cells", &outputs.concat());
    }
}
