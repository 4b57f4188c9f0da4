//! A small network that sees all cells of a straightened board at once. `training/networks.py` has
//! the same layers.

use std::sync::LazyLock;

use boardlens_connect4::{COLUMNS, ROWS};
use glam::{Vec3, Vec4};
use image::RgbImage;

use crate::{
    net::{Conv, Tensor, Weights, softmax},
    reader::PerCell,
};

/// Pixels a cell in the network's input.
pub(super) const CELL: u32 = 16;
const HEADS: usize = 4;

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
    attention: [Attention; 3],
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
        attention: [0, 1, 2].map(|index| {
            let [query, merge, widen, narrow] = ["query", "merge", "widen", "narrow"]
                .map(|name| layer(&format!("attention.{index}.{name}"), 1));
            let [choosiness, nearness] = ["choosiness", "nearness"]
                .map(|name| weights.get(&format!("attention.{index}.{name}")).1);
            Attention { choosiness, nearness, query, merge, widen, narrow }
        }),
        head: layer("head", 1),
    }
});

impl Network {
    fn run(&self, board: RgbImage) -> Tensor {
        let mut x = Tensor::encode(&board.into());
        let mean = x.values.iter().sum::<f32>() / x.values.len() as f32;
        x.values.iter_mut().for_each(|value| *value -= mean);
        let colours = middle_colours(&x);
        let x = self.stem.iter().fold(x, |x, layer| layer.apply(&x).relu());
        let x = self.gather.apply(&self.body.apply(&x).relu().plus(&x.values)).relu();
        let x = self.neighbours.apply(&x).relu().plus(&x.values);
        let x = x.plus(&self.tint.apply(&colours).values).plus(&self.place);
        self.head.apply(
            &self.attention.iter().fold(x, |x, layer| layer.apply(&x, &colours)).normalised(),
        )
    }
}

/// The mean colour of the middle quarter of each cell.
fn middle_colours(board: &Tensor) -> Tensor {
    let (side, middle) = (CELL as usize, CELL as usize / 2);
    let mean = |cell: usize| {
        let (left, top) = (cell % COLUMNS * side + side / 4, cell / COLUMNS * side + side / 4);
        let pixel = |index: usize| {
            Vec3::from_slice(
                &board.values[3 * ((top + index / middle) * board.width + left + index % middle)..],
            )
        };
        ((0..middle * middle).map(pixel).sum::<Vec3>() / (middle * middle) as f32).to_array()
    };
    Tensor {
        width: COLUMNS,
        height: ROWS,
        channels: 3,
        values: (0..COLUMNS * ROWS).flat_map(mean).collect(),
    }
}

/// Lets every cell compare itself with the others: those like it in colour, and those near it.
struct Attention {
    /// For each head, the logarithm of how much a difference in colour puts it off.
    choosiness: Vec<f32>,
    /// For each head, its liking for each step from one cell to another.
    nearness: Vec<f32>,
    query: Conv,
    merge: Conv,
    widen: Conv,
    narrow: Conv,
}

impl Attention {
    fn apply(&self, x: &Tensor, colours: &Tensor) -> Tensor {
        const STEPS_ACROSS: usize = 2 * COLUMNS - 1;
        let place = |cell: usize| cell / COLUMNS * STEPS_ACROSS + cell % COLUMNS;
        let colour = |cell: usize| Vec3::from_slice(&colours.values[3 * cell..]);
        let parts = self.query.apply(&x.normalised());
        // Each cell has a query, a key and a value for each head.
        let vectors = parts.values.as_chunks::<4>().0.as_chunks::<4>().0;
        let vector = |cell: usize, part: usize, head: usize| {
            vectors[(3 * cell + part) * HEADS + head].map(Vec4::from)
        };
        let mut mixed = Tensor { values: Vec::with_capacity(x.values.len()), ..*x };
        for own in 0..COLUMNS * ROWS {
            for (head, nearness) in
                self.nearness.chunks_exact(self.nearness.len() / HEADS).enumerate()
            {
                let (query, choosiness) = (vector(own, 0, head), self.choosiness[head].exp());
                let mut weights: PerCell<f32> = std::array::from_fn(|other| {
                    let products: Vec4 = query
                        .iter()
                        .zip(vector(other, 1, head))
                        .map(|(query, key)| query * key)
                        .sum();
                    products.element_sum() / 4.0
                        + nearness[nearness.len() / 2 + place(other) - place(own)]
                        - choosiness * colour(own).distance_squared(colour(other))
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
