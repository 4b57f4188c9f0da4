//! A small network that sees all cells of a straightened board at once. `training/networks.py` has
//! the same layers.

use std::sync::LazyLock;

use boardlens_connect4::{COLUMNS, ROWS};
use glam::{Vec2, Vec3, Vec4, vec2};
use image::RgbImage;

use crate::{
    net::{Conv, Tensor, Weights, softmax},
    reader::PerCell,
    workshop::CELL,
};

const HEADS: usize = 4;
const ATTENTION_LAYERS: usize = 5;
/// The middle quarter of a cell is compared with others in this many blocks each way.
const BLOCKS: usize = 4;

/// For each cell: four logits, a colour, and a place near that of the same player's other discs.
pub(super) fn run(board: RgbImage) -> Tensor {
    NETWORK.run(board)
}

struct Network {
    stem: [Conv; 2],
    body: Conv,
    gather: Conv,
    neighbours: Conv,
    tint: Conv,
    place: Vec<f32>,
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
        place: weights.get("place").1,
        attention: std::array::from_fn(|index| {
            let [query, merge, widen, narrow] = ["query", "merge", "widen", "narrow"]
                .map(|name| layer(&format!("attention.{index}.{name}"), 1));
            let [choosiness, fussiness, nearness] = ["choosiness", "fussiness", "nearness"]
                .map(|name| weights.get(&format!("attention.{index}.{name}")).1);
            Attention { choosiness, fussiness, nearness, query, merge, widen, narrow }
        }),
        head: layer("head", 1),
    }
});

impl Network {
    fn run(&self, board: RgbImage) -> Tensor {
        let mut x = Tensor::encode(&board.into());
        let mean = x.values.iter().sum::<f32>() / x.values.len() as f32;
        x.values.iter_mut().for_each(|value| *value -= mean);
        let (colours, unlikeness) = compare_middles(&x);
        let x = self.stem.iter().fold(x, |x, layer| layer.apply(&x).relu());
        let x = self.gather.apply(&self.body.apply(&x).relu().plus(&x.values)).relu();
        let x = self.neighbours.apply(&x).relu().plus(&x.values);
        let x = x.plus(&self.tint.apply(&colours).values).plus(&self.place);
        self.head.apply(
            &self.attention.iter().fold(x, |x, layer| layer.apply(&x, &unlikeness)).normalised(),
        )
    }
}

/// The mean colour of the middle of each cell; and for each two cells, how unlike their middles are
/// in colour and in texture.
fn compare_middles(board: &Tensor) -> (Tensor, Vec<PerCell<Vec2>>) {
    let side = CELL as usize;
    let middle = |cell: usize| {
        let (left, top) = (cell % COLUMNS * side + side / 4, cell / COLUMNS * side + side / 4);
        let blocks: [Vec3; BLOCKS * BLOCKS] = std::array::from_fn(|block| {
            let first = (top + block / BLOCKS * 2) * board.width + left + block % BLOCKS * 2;
            let pixel = |step: usize| Vec3::from_slice(&board.values[3 * (first + step)..]);
            (pixel(0) + pixel(1) + pixel(board.width) + pixel(board.width + 1)) / 4.0
        });
        let colour = blocks.iter().sum::<Vec3>() / blocks.len() as f32;
        (colour, blocks.map(|block| (block - colour) / BLOCKS as f32))
    };
    let middles: PerCell<_> = std::array::from_fn(middle);
    let unlikeness = middles.iter().map(|(colour, texture)| {
        middles.each_ref().map(|(other_colour, other_texture)| {
            let textures = texture.iter().zip(other_texture).map(|(a, b)| a.distance_squared(*b));
            vec2(colour.distance_squared(*other_colour), textures.sum())
        })
    });
    let values = middles.iter().flat_map(|(colour, _)| colour.to_array()).collect();
    (Tensor { width: COLUMNS, height: ROWS, channels: 3, values }, unlikeness.collect())
}

/// Lets every cell compare itself with the others: those that look like it, and those near it.
struct Attention {
    /// For each head, the logarithm of how much a difference in colour puts it off.
    choosiness: Vec<f32>,
    /// The same for a difference in texture.
    fussiness: Vec<f32>,
    /// For each head, its liking for each step from one cell to another.
    nearness: Vec<f32>,
    query: Conv,
    merge: Conv,
    widen: Conv,
    narrow: Conv,
}

impl Attention {
    fn apply(&self, x: &Tensor, unlikeness: &[PerCell<Vec2>]) -> Tensor {
        const STEPS_ACROSS: usize = 2 * COLUMNS - 1;
        let place = |cell: usize| cell / COLUMNS * STEPS_ACROSS + cell % COLUMNS;
        let parts = self.query.apply(&x.normalised());
        // Each cell has a query, a key and a value for each head.
        let vectors = parts.values.as_chunks::<4>().0.as_chunks::<4>().0;
        let vector = |cell: usize, part: usize, head: usize| {
            vectors[(3 * cell + part) * HEADS + head].map(Vec4::from)
        };
        let mut mixed = Tensor { values: Vec::with_capacity(x.values.len()), ..*x };
        for (own, unlikeness) in unlikeness.iter().enumerate() {
            for (head, nearness) in
                self.nearness.chunks_exact(self.nearness.len() / HEADS).enumerate()
            {
                let query = vector(own, 0, head);
                let aversion = vec2(self.choosiness[head], self.fussiness[head]).exp();
                let mut weights: PerCell<f32> = std::array::from_fn(|other| {
                    let products: Vec4 = query
                        .iter()
                        .zip(vector(other, 1, head))
                        .map(|(query, key)| query * key)
                        .sum();
                    products.element_sum() / 4.0
                        + nearness[nearness.len() / 2 + place(other) - place(own)]
                        - aversion.dot(unlikeness[other])
                });
                softmax(&mut weights);
                let mut sums = [Vec4::ZERO; 4];
                for (other, weight) in weights.into_iter().enumerate() {
                    sums.iter_mut()
                        .zip(vector(other, 2, head))
                        .for_each(|(sum, value)| *sum += weight * value);
                }
                mixed.values.extend(sums.iter().flat_map(Vec4::to_array));
            }
        }
        let x = self.merge.apply(&mixed).plus(&x.values);
        self.narrow.apply(&self.widen.apply(&x.normalised()).relu()).plus(&x.values)
    }
}
