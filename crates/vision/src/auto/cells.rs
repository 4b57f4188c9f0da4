//! What each cell of a board looks like.

use boardlens_connect4::COLUMNS;
use glam::{Mat3, Vec2, Vec3, Vec4, vec2};
use image::imageops;

use super::{
    cell_network,
    evidence::{Evidence, LOOKS},
};
use crate::{
    mapping::Mapping,
    net::{Tensor, softmax},
    notes::Notes,
    photo::Photo,
    reader::PerCell,
    workshop::{CELL, Label},
};

/// Where these start among a cell's outputs, as `CellReader` in training/networks.py orders them.
const COLOUR_OUTPUT: usize = Label::ALL.len();
const KINSHIP_OUTPUT: usize = COLOUR_OUTPUT + 3;

/// The network looks several times, each from a little aside, and every other time in a mirror.
const ASIDE: [Vec2; LOOKS] = [vec2(0.03, 0.0), vec2(0.0, 0.03), vec2(-0.03, 0.0), vec2(0.0, -0.03)];
/// One look is enough if it leaves every cell this sure, and each two discs with these log odds of
/// being one player's, or two's.
const PLAIN_CELL: f32 = 0.998;
const PLAIN_PAIR: f32 = 4.0;

pub(super) fn observe(photo: &Photo, mapping: &Mapping, notes: &mut Notes) -> PerCell<Evidence> {
    let view = |aside| photo.straightened(&mapping.renumbered(Mat3::from_translation(aside)), CELL);
    notes.stage("cells", || view(Vec2::ZERO));
    let look = |number: usize| {
        let board = view(ASIDE[number]);
        cell_network::run(if number.is_multiple_of(2) {
            board
        } else {
            imageops::flip_horizontal(&board)
        })
    };
    let mut looks = vec![look(0)];
    let first = combined(&looks);
    if is_plain(&first) {
        return first;
    }
    looks.extend((1..LOOKS).map(look));
    combined(&looks)
}

fn is_plain(evidence: &PerCell<Evidence>) -> bool {
    let discs = || evidence.iter().filter(|cell| cell.disc > 0.5);
    evidence.iter().all(|cell| cell.empty.max(cell.disc).max(cell.hidden) > PLAIN_CELL)
        && discs().all(|a| discs().all(|b| a.same_player(b).abs() > PLAIN_PAIR))
}

/// What one look says, or all of them on average.
fn combined(looks: &[Tensor]) -> PerCell<Evidence> {
    std::array::from_fn(|cell| {
        let places = [cell, cell + COLUMNS - 1 - 2 * (cell % COLUMNS)];
        let outputs: [&[f32]; LOOKS] = std::array::from_fn(|look| {
            let look = look % looks.len();
            &looks[look].values[places[look % 2] * looks[look].channels..]
        });
        let mean =
            |index: usize| outputs.iter().map(|output| output[index]).sum::<f32>() / LOOKS as f32;
        let mut odds = [Label::Empty, Label::Disc, Label::Falling, Label::Hidden]
            .map(|label| mean(label as usize));
        softmax(&mut odds);
        let [empty, disc, falling, hidden] = odds;
        let colour = Vec3::from([0, 1, 2].map(|channel| mean(COLOUR_OUTPUT + channel)))
            .clamp(Vec3::ZERO, Vec3::ONE);
        let kinship = outputs.map(|output| Vec4::from_slice(&output[KINSHIP_OUTPUT..]));
        Evidence { empty, disc, falling, hidden, colour, kinship }
    })
}
