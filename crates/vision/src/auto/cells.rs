//! What each cell of a board looks like.

use boardlens_connect4::COLUMNS;
use glam::{Mat3, Vec2, Vec3, Vec4, vec2};
use image::imageops;

use super::{
    cell_network::{self, CELL},
    evidence::{Evidence, LOOKS},
};
use crate::{
    mapping::Mapping,
    net::{Tensor, softmax},
    notes::Notes,
    photo::Photo,
    reader::PerCell,
};

/// The network looks several times, each from a little aside, and every other time in a mirror.
const ASIDE: [Vec2; LOOKS] = [vec2(0.03, 0.0), vec2(0.0, 0.03), vec2(-0.03, 0.0), vec2(0.0, -0.03)];

pub(super) fn observe(photo: &Photo, mapping: &Mapping, notes: &mut Notes) -> PerCell<Evidence> {
    let view = |aside| photo.straightened(&mapping.renumbered(Mat3::from_translation(aside)), CELL);
    notes.stage("cells", || view(Vec2::ZERO));
    let looks: [Tensor; LOOKS] = std::array::from_fn(|look| {
        let board = view(ASIDE[look]);
        cell_network::run(if look % 2 == 0 { board } else { imageops::flip_horizontal(&board) })
    });
    std::array::from_fn(|cell| {
        let places = [cell, cell + COLUMNS - 1 - 2 * (cell % COLUMNS)];
        let outputs: [&[f32]; LOOKS] = std::array::from_fn(|look| {
            &looks[look].values[places[look % 2] * looks[look].channels..]
        });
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
