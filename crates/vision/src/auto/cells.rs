//! What each cell of a straightened board looks like, by a small network that sees them all at once.

use std::sync::LazyLock;

use boardlens_connect4::COLUMNS;
use glam::{Vec3, Vec4};
use image::{RgbImage, imageops};

use crate::{
    inspection::Notes,
    mapping::{BOARD, Mapping},
    net::{Conv, Tensor, Weights, softmax},
    photo::Photo,
    reader::PerCell,
};

/// Pixels a cell in the network's input.
const CELL: u32 = 16;
const HEADS: usize = 4;
/// The network looks at the board and at its mirror image.
const LOOKS: usize = 2;

/// The evidence about one cell. The four probabilities sum to one.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Evidence {
    pub empty: f32,
    pub disc: f32,
    pub falling: f32,
    /// Covered, or not a hole at all.
    pub hidden: f32,
    /// The disc's sRGB colour in white light, from 0 to 1.
    pub colour: Vec3,
    /// For each look, a place near that of the same player's other discs.
    pub kinship: [Vec4; LOOKS],
}

impl Evidence {
    /// The log odds that two discs are one player's.
    pub fn same_player(&self, other: &Self) -> f32 {
        let distances =
            self.kinship.iter().zip(other.kinship).map(|(own, other)| own.distance_squared(other));
        6.0 - distances.sum::<f32>() / LOOKS as f32
    }
}

pub(super) fn observe(photo: &Photo, mapping: &Mapping, notes: &mut Notes) -> PerCell<Evidence> {
    let board =
        photo.resample(BOARD.as_uvec2() * CELL, |at| mapping.project(at / CELL as f32 - 0.5));
    notes.stage("cells", || board.clone());
    let looks = [imageops::flip_horizontal(&board), board].map(|board| NETWORK.run(board));
    std::array::from_fn(|cell| {
        let mirrored = cell + COLUMNS - 1 - 2 * (cell % COLUMNS);
        let outputs = [(&looks[0], mirrored), (&looks[1], cell)]
            .map(|(look, cell)| &look.values[cell * look.channels..]);
        let mean =
            |index: usize| outputs.iter().map(|output| output[index]).sum::<f32>() / LOOKS as f32;
        let mut odds = [0, 1, 2, 3].map(mean);
        softmax(&mut odds);
        let [empty, disc, falling, hidden] = odds;
        let colour = Vec3::from([4, 5, 6].map(mean)).clamp(Vec3::ZERO, Vec3::ONE);
        Evidence {
            empty,
            disc,
            falling,
            hidden,
            colour,
            kinship: outputs.map(|output| Vec4::from_slice(&output[7..])),
        }
    })
}

struct Network {
    stem: [Conv; 2],
    body: Conv,
    gather: Conv,
    neighbours: Conv,
    place: Vec<f32>,
    attention: [Attention; 2],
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
        place: weights.get("place").1,
        attention: [0, 1].map(|index| {
            let [query, merge, widen, narrow] = ["query", "merge", "widen", "narrow"]
                .map(|name| layer(&format!("attention.{index}.{name}"), 1));
            Attention { query, merge, widen, narrow }
        }),
        head: layer("head", 1),
    }
});

impl Network {
    fn run(&self, board: RgbImage) -> Tensor {
        let mut x = Tensor::encode(&board.into());
        let mean = x.values.iter().sum::<f32>() / x.values.len() as f32;
        x.values.iter_mut().for_each(|value| *value -= mean);
        let x = self.stem.iter().fold(x, |x, layer| layer.apply(&x).relu());
        let x = self.gather.apply(&self.body.apply(&x).relu().plus(&x.values)).relu();
        let x = self.neighbours.apply(&x).relu().plus(&x.values).plus(&self.place);
        self.head.apply(&self.attention.iter().fold(x, |x, layer| layer.apply(&x)).normalised())
    }
}

/// Lets every cell compare itself with all the others.
struct Attention {
    query: Conv,
    merge: Conv,
    widen: Conv,
    narrow: Conv,
}

impl Attention {
    fn apply(&self, x: &Tensor) -> Tensor {
        let (parts, width) = (self.query.apply(&x.normalised()), x.channels / HEADS);
        let mut mixed = Tensor { values: vec![0.0; x.values.len()], ..*x };
        for (own, out) in parts.pixels().zip(mixed.values.chunks_exact_mut(x.channels)) {
            for (head, out) in out.chunks_exact_mut(width).enumerate() {
                let [query, key, value] = [0, 1, 2].map(|part| part * x.channels + head * width);
                let likeness = |other: &[f32]| {
                    own[query..][..width].iter().zip(&other[key..]).map(|(a, b)| a * b).sum::<f32>()
                };
                let mut weights: Vec<f32> =
                    parts.pixels().map(|other| likeness(other) / (width as f32).sqrt()).collect();
                softmax(&mut weights);
                for (weight, other) in weights.iter().zip(parts.pixels()) {
                    out.iter_mut()
                        .zip(&other[value..])
                        .for_each(|(sum, value)| *sum += weight * value);
                }
            }
        }
        let x = self.merge.apply(&mixed).plus(&x.values);
        self.narrow.apply(&self.widen.apply(&x.normalised()).relu()).plus(&x.values)
    }
}
