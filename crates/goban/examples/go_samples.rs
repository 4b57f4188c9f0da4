//! Writes synthetic samples for the Go reader's networks: `go_samples go|go-glare FOLDER FIRST_SEED COUNT`.
//!
//! One scene gives one record, which has a sample for each network. `training/samples.py` has the
//! layout. In `go-glare`, lacquered lines glint in a lamp, so that they fade or turn pale.

#[path = "../tests/support/mosaics.rs"]
mod mosaics;

use std::error::Error;

use boardlens_goban::workshop::{Label, PITCH};
use boardlens_perception::{Extent, Pyramid};
use boardlens_scene::{
    Chance, Shard,
    go::{Position, Scene},
    to_picture,
};
use glam::{IVec2, Mat2, UVec2, Vec2, ivec2, vec2};

/// The side of a sample for the detector, in pixels, and the most crossings that it lists.
const CROP: u32 = 96;
const MOST_CROSSINGS: usize = 256;
/// The side of a sample for the point network, in points.
const PATCH: i32 = 10;
/// So many samples in a row draw on the boards of one mosaic.
const SAMPLES_A_MOSAIC: u64 = 100;
/// A label is a set of those that are acceptable, one bit each. Two more bits say whether the place
/// is on an outer line, or inside them.
const ANY: u8 = 0b1_1111;
const OUTER: u8 = 1 << 5;
const INNER: u8 = 1 << 6;

fn main() -> Result<(), Box<dyn Error>> {
    let shard = Shard::from_arguments("go_samples go|go-glare FOLDER FIRST_SEED COUNT")?;
    let mut mosaic = (u64::MAX, Vec::new());
    Ok(shard.fill(|seed| {
        if mosaic.0 != seed / SAMPLES_A_MOSAIC {
            mosaic = (seed / SAMPLES_A_MOSAIC, mosaics::mosaic(seed / SAMPLES_A_MOSAIC, 19, 2));
        }
        let chance = &mut Chance::new(seed);
        let (scene, patch) = close_up(chance, &mosaic.1, shard.kind == "go-glare");
        let picture = to_picture(scene.render());
        let photo = Pyramid::new(&picture);
        [crossings(chance, &scene, &photo, patch), points(chance, &scene, &photo, patch)].concat()
    })?)
}

/// A scene, cropped to a patch that is on its board, across its edge or beside it.
fn close_up(chance: &mut Chance, mosaic: &[String], has_glare: bool) -> (Scene, Extent) {
    let position = if chance.odds(0.15) {
        let board = &mosaic[chance.count(0..mosaic.len())];
        let laid = chance.count(100..600);
        let lay = |(index, point)| if index > laid && point != '/' { '.' } else { point };
        Position::from_grid(&board.chars().enumerate().map(lay).collect::<String>())
    } else {
        let lines = [19, 19, 19, 19, 15, 13, 13, 9, 9, 7][chance.count(0..10)];
        Position::random(chance, IVec2::splat(lines))
    };
    let lines = position.lines();
    let scale =
        if chance.odds(0.35) { chance.within(9.0..15.0) } else { chance.within(15.0..23.0) };
    let is_diagram = chance.odds(0.1);
    let mut scene = match is_diagram {
        true => Scene::diagram(position, chance, scale),
        false => {
            let tilt = if chance.odds(0.5) { 62.0 } else { 40.0 };
            Scene::photo(position, chance, tilt, scale)
        }
    };
    let mut first = || {
        chance.within(-4.5..(lines.x - 5) as f32).round().clamp(-3.0, (lines.x - 7) as f32) as i32
    };
    let mut patch = Extent::new(ivec2(first(), first()), IVec2::splat(PATCH));
    if chance.odds(0.08) {
        // The room alone, whose tiles and chequers must not pass for a board.
        (scene.goban.centre, scene.room.clutter) = (Vec2::splat(500.0), chance.scale(3.0..60.0));
    } else if !is_diagram && chance.odds(0.06) {
        scene.add_neighbours(chance);
        patch = Extent::new(patch.low + chance.count(0..3) as i32 - 1, patch.size());
    }
    let somewhere = (patch.low + PATCH / 2).as_vec2() + chance.offset(9.0);
    match chance.count(0..40) {
        0..=2 => scene.reach_over(somewhere, chance),
        3 => scene.leave_on(somewhere, chance),
        _ => {}
    }

    if has_glare && !is_diagram {
        let centre = scene.goban.point((patch.low + PATCH / 2).as_vec2() + chance.offset(5.0));
        let strength = chance.scale(0.04..0.5);
        scene.light.glare = vec![(centre, chance.within(3.0..12.0), strength)];
        // About this much makes a line just as bright as the wood beside it.
        scene.goban.glint = scene.goban.colour.y / strength * chance.within(0.6..2.0);
    }

    scene.camera.fisheye = 0.0;
    let bounds = |scene: &Scene| {
        let (low, high) = (patch.low.as_vec2() - 0.6, patch.high.as_vec2() + 0.6);
        let pixels = [low, high, low.with_x(high.x), high.with_x(low.x)].map(projector(scene));
        (
            pixels.into_iter().fold(Vec2::MAX, Vec2::min),
            pixels.into_iter().fold(Vec2::MIN, Vec2::max),
        )
    };
    // The far side of a steep board must not shrink past reading, nor the near side fill a wall.
    let (low, high) = bounds(&scene);
    scene.camera.scale *=
        (85.0 / (high - low).min_element()).max(1.0).min(300.0 / (high - low).max_element());
    let (mut low, mut high) = bounds(&scene);
    if chance.odds(if is_diagram { 0.5 } else { 0.2 }) {
        let cut = chance.direction() * scene.camera.scale * chance.within(1.0..4.0);
        (low, high) = (low + cut.max(Vec2::ZERO), high + cut.min(Vec2::ZERO));
    }
    scene.camera.shift = (scene.camera.size.as_vec2() - low - high) / 2.0;
    scene.camera.size = (high - low).as_uvec2().max(UVec2::splat(CROP));
    (scene, patch)
}

/// The pixel of a place, as if the board had not been moved out of the picture.
fn projector(scene: &Scene) -> impl Fn(Vec2) -> Vec2 + use<> {
    let mut unmoved = scene.clone();
    unmoved.goban.centre = Vec2::ZERO;
    unmoved.projector()
}

/// A crop for the detector, and the crossings in it.
fn crossings(chance: &mut Chance, scene: &Scene, photo: &Pyramid, patch: Extent) -> Vec<u8> {
    let project = projector(scene);
    let (side, size) = (CROP as f32, photo.size());
    // The reader looks a second time, at the board as it has straightened it.
    let is_rectified = chance.odds(0.4);
    let (linear, origin) = if is_rectified {
        let linear = (Mat2::IDENTITY + Mat2::from_cols(chance.offset(0.08), chance.offset(0.08)))
            / chance.within(10.5..13.5);
        (
            linear,
            (patch.low + patch.high).as_vec2() / 2.0 + chance.offset(1.0)
                - linear * Vec2::splat(side / 2.0),
        )
    } else {
        let most = (size.min_element() / side).min(scene.camera.scale / 7.0).max(1.001);
        let shrink = if chance.odds(0.15) { 1.0 } else { chance.within(1.0..most) };
        let room = (size - side * shrink).max(Vec2::ZERO);
        (
            Mat2::IDENTITY * shrink,
            (room * vec2(chance.within(0.0..1.0), chance.within(0.0..1.0))).floor(),
        )
    };
    let to_photo =
        |at: Vec2| if is_rectified { project(origin + linear * at) } else { origin + linear * at };
    let mut record = photo.resample(UVec2::splat(CROP), to_photo).into_raw();

    let in_crop = |place: Vec2| {
        linear.inverse() * (if is_rectified { place } else { project(place) } - origin)
    };
    let shown = scene
        .crossings()
        .filter(|&place| !scene.is_covered(place) && photo.contains(project(place)));
    let centres =
        shown.map(in_crop).filter(|at| (at - side / 2.0).abs().max_element() < side / 2.0 + 3.0);
    let padded = centres.chain(std::iter::repeat(Vec2::splat(-99.0))).take(MOST_CROSSINGS);
    record.extend(padded.flat_map(|centre| centre.to_array()).flat_map(f32::to_le_bytes));
    record
}

/// The straightened patch for the point network, and the label of each place.
fn points(chance: &mut Chance, scene: &Scene, photo: &Pyramid, patch: Extent) -> Vec<u8> {
    let project = projector(scene);
    let error = chance.scale(0.03..0.25);
    let (shift, skew) = (
        chance.offset(error),
        Mat2::from_cols(chance.offset(error / 5.0), chance.offset(error / 5.0)),
    );
    // A lattice along the diagonals, or of every other line, must not pass for a board.
    let wrong_axes =
        [[1.0, 0.0, 1.0, 1.0], [1.0, 1.0, -1.0, 1.0], [2.0, 0.0, 0.0, 1.0], [0.5, 0.0, 0.0, 1.0]];
    let axes = chance
        .odds(0.02)
        .then(|| Mat2::from_cols_array(&wrong_axes[chance.count(0..wrong_axes.len())]));
    let middle = (patch.low + patch.high).as_vec2() / 2.0;
    let view = |at: Vec2| {
        let offset = patch.low.as_vec2() + at - middle;
        project(middle + (axes.unwrap_or(Mat2::IDENTITY) + skew) * offset + shift)
    };
    let mut record = photo.rectify(patch.size().as_uvec2(), PITCH, view).into_raw();
    record.extend(patch.places().map(|place| match axes {
        _ if !photo.contains(view((place - patch.low).as_vec2())) => ANY,
        Some(_) => bit(Label::OffBoard) | bit(Label::Hidden),
        None => label(scene, place),
    }));
    record
}

fn label(scene: &Scene, place: IVec2) -> u8 {
    if scene.goban.centre != Vec2::ZERO {
        return bit(Label::OffBoard) | bit(Label::Hidden);
    }
    let is_inner = Extent::new(IVec2::ZERO, scene.position.lines()).grown(-1).contains(place);
    let line = if is_inner { INNER } else { OUTER };
    let truth = match scene.position.at(place) {
        Some('K') => bit(Label::Black) | line,
        Some('W') => bit(Label::White) | line,
        Some(_) => bit(Label::Empty) | line,
        None if scene.is_on_neighbour(place.as_vec2()) => return ANY,
        None => bit(Label::OffBoard),
    };
    let spots = Extent::new(IVec2::NEG_ONE, IVec2::splat(3)).places();
    match spots.filter(|spot| scene.is_covered(place.as_vec2() + 0.3 * spot.as_vec2())).count() {
        0..=1 => truth,
        8.. if scene.position.at(place).is_some() => bit(Label::Hidden),
        _ => truth & ANY | bit(Label::Hidden),
    }
}

fn bit(label: Label) -> u8 {
    1 << label as u8
}
