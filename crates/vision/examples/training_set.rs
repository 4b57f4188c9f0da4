//! Writes synthetic samples for one of the reader's networks:
//! `training_set holes|cells|cells-homes FOLDER FIRST_SEED COUNT`.
//!
//! The records go to a file such as `holes-FIRST_SEED.bin`, in the layouts that
//! `training/samples.py` reads. If that file has some of them already, only the rest are rendered.

use std::{
    error::Error,
    io::{self, Write},
};

use boardlens_scene::{
    Board, Camera, Chance, Cover, Discs, Falling, Hardship, Light, Quirk, Room, Scene, Sensor,
    Shard, Vec2, to_picture, to_srgb, vec2,
};
use boardlens_vision::workshop::{self, Label};
use glam::{IVec2, Mat2, UVec2, ivec2};
use image::{RgbImage, imageops::crop_imm};

const CROP: u32 = 96;
const MOST_HOLES: usize = 42;
/// In place of a label, for a cell that is too close to call. It is left out of the loss.
const BORDERLINE: u8 = Label::ALL.len() as u8;

/// How often a scene has each quirk.
const QUIRKS: [(Quirk, f32); 9] = [
    (Quirk::Camouflage, 0.03),
    (Quirk::Tunnels, 0.14),
    (Quirk::OpenRow, 0.12),
    (Quirk::LooseFit, 0.15),
    (Quirk::Table, 0.13),
    (Quirk::Window, 0.11),
    (Quirk::CastShadow, 0.09),
    (Quirk::ColourCast, 0.06),
    (Quirk::ThirdColour, 0.13),
];
/// The same for `cells-homes`, in which an odd hole is more often empty than a third colour.
const HOME_QUIRKS: [(Quirk, f32); 7] = [
    (Quirk::Tunnels, 0.12),
    (Quirk::OpenRow, 0.08),
    (Quirk::LooseFit, 0.1),
    (Quirk::Table, 0.1),
    (Quirk::Window, 0.35),
    (Quirk::CastShadow, 0.04),
    (Quirk::Fittings, 0.35),
];
/// In place of a player, for a disc of a third colour.
const NEITHER: usize = 2;

type Writer = fn(&mut Vec<u8>, &mut Chance, &Sample) -> io::Result<()>;

/// A rendered scene. `board` is where its frame stands, or would if it had one.
struct Sample {
    scene: Scene,
    board: Board,
    quirks: Vec<Quirk>,
    photo: RgbImage,
}

fn main() -> Result<(), Box<dyn Error>> {
    const USAGE: &str = "training_set holes|cells|cells-homes FOLDER FIRST_SEED COUNT";
    let shard = Shard::from_arguments(USAGE)?;
    // The hole finder meets whole rooms, whose tiles and chequers it must learn to pass over.
    let (write, without_board, quirks): (Writer, f32, &[_]) = match shard.kind.as_str() {
        "holes" => (write_holes, 0.4, &QUIRKS),
        "cells" => (write_cells, 0.03, &QUIRKS),
        "cells-homes" => (write_cells, 0.0, &HOME_QUIRKS),
        _ => return Err(format!("usage: {USAGE}").into()),
    };
    Ok(shard.fill(|seed| {
        let (chance, mut bytes) = (&mut Chance::new(seed), Vec::new());
        let sample = close_up(chance, without_board, quirks);
        write(&mut bytes, chance, &sample).expect("a vector takes any bytes");
        bytes
    })?)
}

/// A scene cropped to its board, with the faults that the reader must refuse among them.
fn close_up(chance: &mut Chance, without_board: f32, quirks: &[(Quirk, f32)]) -> Sample {
    let reach = if chance.odds(0.4) { 72.0 } else { chance.within(5.0..40.0) };
    let mut camera = Camera::random(chance, reach, reach);
    while camera.obliquity() > 80.0 {
        camera = Camera::random(chance, reach, reach);
    }
    if chance.odds(0.25) && camera.obliquity() < 25.0 {
        camera.distance = chance.within(4.0..8.0);
    }
    let smallest = (4.5 / camera.obliquity().to_radians().cos()).max(8.5);
    let smallest = if chance.odds(0.5) { smallest.max(20.0) } else { smallest };
    camera.scale = chance.within(smallest..smallest.max(31.0) + 1.0);
    camera.fisheye *= 0.6;
    let board = Board::random(chance, camera.obliquity());
    let project = Camera { fisheye: 0.0, ..camera.clone() }.projector();
    let corners = [(-0.8, -0.8), (6.8, -0.8), (-0.8, 5.8), (6.8, 5.8)];
    let centre = camera.size.as_vec2() / 2.0;
    let offsets = corners.map(|(x, y)| project(board.point(vec2(x, y))) - centre);
    let [low, high] = [Vec2::min, Vec2::max].map(|pick| offsets.into_iter().fold(Vec2::ZERO, pick));
    camera.size = (high - low).as_uvec2().clamp(UVec2::splat(CROP + 16), UVec2::splat(300));
    camera.shift = -(low + high) / 2.0;
    if chance.odds(0.06) {
        camera.shift += chance.direction() * camera.scale * chance.within(0.5..2.0);
    }

    let mut discs = Discs::random(chance, &board);
    let column = chance.count(0..7);
    let lowest = 4.55 - discs.columns[column].len() as f32;
    if chance.odds(0.15) && lowest > 0.0 {
        let (player, row) = (chance.count(0..2), chance.within(-0.4..lowest));
        // A stuck disc, level with a hole, is the hardest to tell from something behind the board.
        let row = if chance.odds(0.4) { row.floor().max(0.0) } else { row };
        let smear = chance.sometimes(0.55, 0.0..1.5);
        discs.falling = Some(Falling { player, column: column as i32, row, smear });
    }
    let place = chance.offset(6.0);
    let cover = match chance.count(0..16) {
        0 => Some(Cover::hand(chance, place)),
        1 => Some(Cover::object(chance, place)),
        _ => None,
    };
    let light = Light::random(chance);
    let mut scene = Scene {
        board: (!chance.odds(without_board)).then(|| board.clone()),
        room: Room::random(chance, &board, &discs),
        sensor: Sensor::random(chance, camera.scale, &light),
        light,
        discs,
        cover,
        camera,
    };
    if scene.board.is_none() {
        (scene.room.clutter, scene.sensor.blur) =
            (chance.scale(20.0..90.0), chance.within(0.35..0.8));
    } else if chance.odds(0.65) {
        scene.ease(Hardship::ALL[chance.count(0..Hardship::ALL.len())], chance);
    }
    let has = |&(quirk, odds): &(Quirk, f32)| {
        (chance.odds(odds) && scene.add(quirk, chance)).then_some(quirk)
    };
    let quirks = quirks.iter().filter_map(has).collect();
    Sample { photo: scene.render(), scene, board, quirks }
}

/// A crop for the hole finder, and the holes' centres in it.
fn write_holes(out: &mut Vec<u8>, chance: &mut Chance, sample: &Sample) -> io::Result<()> {
    let Sample { scene, board, photo, .. } = sample;
    let project = scene.camera.projector();
    let lattice = (0..42).map(|index| ivec2(index % 7, index / 7));
    let visible =
        lattice.filter(|&hole| hidden_share(scene, board, hole) < 0.5).map(|hole| hole.as_vec2());
    let (crop, centres): (RgbImage, Vec<Vec2>) = if chance.odds(0.25) {
        // The reader looks a second time, at the board as it has straightened it.
        let pitch = chance.within(10.5..13.5);
        let to_lattice =
            (Mat2::IDENTITY + Mat2::from_cols(chance.offset(0.08), chance.offset(0.08))) / pitch;
        let origin = vec2(3.0, 2.5) + chance.offset(3.5) - CROP as f32 / 2.0 / pitch;
        let crop = resample(photo, UVec2::splat(CROP), |at| {
            project(board.point(origin + to_lattice * at))
        });
        (crop, visible.map(|hole| to_lattice.inverse() * (hole - origin)).collect())
    } else {
        let size = scene.camera.size.as_vec2();
        let most = (size.min_element() / CROP as f32).min(scene.camera.scale / 9.0);
        let shrink = if most > 1.0 && chance.odds(0.75) { chance.within(1.0..most) } else { 1.0 };
        let room = size - CROP as f32 * shrink;
        let origin = (room * vec2(chance.within(0.0..1.0), chance.within(0.0..1.0))).floor();
        let crop = match shrink > 1.0 {
            true => resample(photo, UVec2::splat(CROP), |at| origin + at * shrink),
            false => crop_imm(photo, origin.x as u32, origin.y as u32, CROP, CROP).to_image(),
        };
        (crop, visible.map(|hole| (project(board.point(hole)) - origin) / shrink).collect())
    };
    out.write_all(&crop)?;
    let padded = centres.into_iter().chain(std::iter::repeat(Vec2::splat(-99.0))).take(MOST_HOLES);
    padded
        .flat_map(|centre| centre.to_array())
        .try_for_each(|value| out.write_all(&value.to_le_bytes()))
}

/// The straightened board for the cell reader; then a label, a player and a colour for each cell.
fn write_cells(out: &mut Vec<u8>, chance: &mut Chance, sample: &Sample) -> io::Result<()> {
    let Sample { scene, board, photo, .. } = sample;
    let project = scene.camera.projector();
    // A lattice that is off by a row or a column must not pass for a board.
    let slip = if chance.odds(if sample.quirks.contains(&Quirk::CastShadow) { 0.3 } else { 0.05 }) {
        [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y, IVec2::NEG_Y][chance.count(0..5)]
    } else {
        IVec2::ZERO
    };
    let error = chance.scale(0.02..0.16);
    let (shift, skew) = (
        chance.offset(error),
        Mat2::from_cols(chance.offset(error / 4.0), chance.offset(error / 4.0)),
    );
    out.write_all(&workshop::straightened(&to_picture(photo.clone()), |lattice| {
        project(board.point(lattice + slip.as_vec2() + shift + skew * (lattice - vec2(3.0, 2.5))))
    }))?;
    for hole in (0..42).map(|index| ivec2(index % 7, index / 7) + slip) {
        let (label, player) = label(scene, board, hole);
        let (player, paint) = match scene.discs.stray_at(hole) {
            Some(paint) => (NEITHER, paint),
            None => (player, scene.discs.colours[player]),
        };
        let colour = (to_srgb(paint) * 255.0).to_array().map(|value| value as u8);
        out.write_all(&[
            label.map_or(BORDERLINE, |label| label as u8),
            player as u8,
            colour[0],
            colour[1],
            colour[2],
        ])?;
    }
    Ok(())
}

fn label(scene: &Scene, board: &Board, hole: IVec2) -> (Option<Label>, usize) {
    let falling = scene.discs.falling.filter(|disc| disc.column == hole.x);
    let gap = falling.map_or(f32::INFINITY, |disc| (disc.row - hole.y as f32).abs());
    match (hidden_share(scene, board, hole), scene.discs.player_at(board, hole)) {
        (0.75.., _) => (Some(Label::Hidden), 0),
        (0.4.., _) => (None, 0),
        (_, Some(player)) => (Some(Label::Disc), player),
        _ if gap <= 0.55 => (Some(Label::Falling), 0),
        _ if gap < 0.9 => (None, 0),
        _ => (Some(Label::Empty), 0),
    }
}

/// How much of a hole is covered, out of view, or not there at all.
fn hidden_share(scene: &Scene, board: &Board, hole: IVec2) -> f32 {
    if scene.board.is_none() || hole.cmplt(IVec2::ZERO).any() || hole.cmpge(board.holes).any() {
        return 1.0;
    }
    let (project, size) = (scene.camera.projector(), scene.camera.size.as_vec2());
    let hidden = (0..9).filter(|spot| {
        let point = board.point(hole.as_vec2() + ivec2(spot % 3 - 1, spot / 3 - 1).as_vec2() * 0.2);
        let covered = scene.cover.as_ref().is_some_and(|cover| cover.colour_at(point).is_some());
        covered || project(point) != project(point).clamp(Vec2::ZERO, size)
    });
    hidden.count() as f32 / 9.0
}

fn resample(photo: &RgbImage, size: UVec2, source: impl Fn(Vec2) -> Vec2) -> RgbImage {
    workshop::resample(&to_picture(photo.clone()), size, source)
}
