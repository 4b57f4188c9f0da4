//! The method of Cao's "Connect-451", sections II to IV, stage by stage.

mod masks;
mod rings;

use boardlens_connect4::{Cell, Colour, Grid};
use glam::{Vec2, ivec2, vec2};
use image::{Rgb, RgbImage};

use self::masks::Mask;
use crate::{
    Reading, Refusal,
    hsv::Hsv,
    mapping::{Mapping, corner_pairs, is_clockwise, node},
    notes::Notes,
    photo::Photo,
};

const FRAME: Vec2 = vec2(640.0, 480.0);
/// The side of a cell in the rectified picture, in pixels.
const CELL: u32 = 60;
const LEAST_SATURATION: f32 = 0.3;
/// A cell holds a disc if this share of it has the disc's colour.
const LEAST_SHARE: f32 = 0.1;
/// A green area of fewer pixels is noise.
const SMALLEST_MARKER: usize = 6;

fn is_green(colour: Hsv) -> bool {
    (0.22..0.45).contains(&colour.hue) && colour.saturation > 0.35 && colour.value > 0.2
}

fn is_red(hue: f32) -> bool {
    !(0.07..=0.95).contains(&hue)
}

fn is_yellow(hue: f32) -> bool {
    (0.14..0.18).contains(&hue)
}

fn is_blue(hue: f32) -> bool {
    (0.59..0.65).contains(&hue)
}

pub(crate) fn read(photo: &Photo, notes: &mut Notes) -> Result<Reading, Refusal> {
    let size = photo.size();
    let shrink = (size.max_element() / FRAME.x).max(size.min_element() / FRAME.y).max(1.0);
    let frame = photo.resample((size / shrink).round().max(Vec2::ONE).as_uvec2(), |at| at * shrink);
    notes.stage("downsampled", || frame.clone());

    notes.landmarks =
        markers(&frame, notes).into_iter().map(|centroid| centroid * shrink).collect();
    let corners = in_corner_order(&notes.landmarks)?;
    let mapping =
        Mapping::perspective(&corner_pairs(corners, 0.5), size).ok_or(Refusal::NotBlue)?;
    let board = photo.straightened(&mapping, CELL);
    notes.stage("rectified", || board.clone());

    let grid = segment(&board, notes)?;
    let reading = Reading { grid, confidence: [1.0; _], mapping, seemed_filled: [0.5; _] };
    notes.guess = Some(reading.clone());
    grid.floating_disc().map_or(Ok(reading), |cell| Err(Refusal::InFlight(cell.column())))
}

/// The centroids of the four largest green areas.
fn markers(frame: &RgbImage, notes: &mut Notes) -> Vec<Vec2> {
    let green = select(frame, is_green);
    notes.stage("green-mask", || green.to_image());
    let cleaned = green.median();
    notes.stage("green-median", || cleaned.to_image());
    let areas = cleaned.components().into_iter().filter(|area| area.pixels >= SMALLEST_MARKER);
    let centroids: Vec<Vec2> = areas.take(4).map(|area| area.centroid).collect();
    notes.stage("centroids", || rings::with_rings(frame, &centroids));
    centroids
}

/// Clockwise from the top left, taking the board to be more upright than not.
fn in_corner_order(markers: &[Vec2]) -> Result<[Vec2; 4], Refusal> {
    let mut corners: [Vec2; 4] = markers.try_into().map_err(|_| Refusal::Markers(markers.len()))?;
    let middle = corners.iter().sum::<Vec2>() / 4.0;
    corners.sort_by(|a, b| (a - middle).to_angle().total_cmp(&(b - middle).to_angle()));
    let downwards = |first: &usize| {
        let corner = |index: usize| corners[(first + index) % 4];
        (corner(2) + corner(3) - corner(0) - corner(1)).normalize_or_zero().y
    };
    let top_left = (0..4).max_by(|a, b| downwards(a).total_cmp(&downwards(b))).unwrap_or(0);
    corners.rotate_left(top_left);
    is_clockwise(&corners).then_some(corners).ok_or(Refusal::NotBlue)
}

fn segment(board: &RgbImage, notes: &mut Notes) -> Result<Grid, Refusal> {
    notes.stage("hue", || channel(board, |colour| colour.hue));
    notes.stage("saturation", || channel(board, |colour| colour.saturation));
    notes.stage("value", || channel(board, |colour| colour.value));
    notes.stage("saturation-mask", || {
        select(board, |colour| colour.saturation > LEAST_SATURATION).to_image()
    });

    let mut segmented = |name: &str, has_hue: fn(f32) -> bool, solid: bool| {
        let mut mask =
            select(board, |colour| has_hue(colour.hue) && colour.saturation > LEAST_SATURATION);
        notes.stage(&format!("{name}-mask"), || mask.to_image());
        if solid {
            mask = mask.with_holes_filled();
            notes.stage(&format!("{name}-filled"), || mask.to_image());
        }
        let smooth = mask.pillbox();
        notes.stage(&format!("{name}-pillbox"), || smooth.to_image());
        smooth
    };
    let (red, yellow) = (segmented("red", is_red, true), segmented("yellow", is_yellow, true));
    let blue = segmented("blue", is_blue, false);
    // Four green things that are not markers would otherwise be read as an empty board.
    if Cell::all().filter(|&cell| share(&blue, cell) > LEAST_SHARE).count()
        < Cell::all().count() * 3 / 4
    {
        return Err(Refusal::NotBlue);
    }
    let mut grid = Grid::EMPTY;
    for cell in Cell::all() {
        let (red, yellow) = (share(&red, cell), share(&yellow, cell));
        grid[cell] = (red.max(yellow) > LEAST_SHARE).then_some(if red > yellow {
            Colour::Red
        } else {
            Colour::Yellow
        });
    }
    Ok(grid)
}

fn select(image: &RgbImage, wanted: impl Fn(Hsv) -> bool) -> Mask {
    Mask::select(image, |rgb| wanted(Hsv::from_bytes(rgb)))
}

/// One of hue, saturation and value, as a grey picture.
fn channel(image: &RgbImage, of: impl Fn(Hsv) -> f32) -> RgbImage {
    RgbImage::from_fn(image.width(), image.height(), |x, y| {
        Rgb([(of(Hsv::from_bytes(image[(x, y)].0)) * 255.0) as u8; 3])
    })
}

/// The share of a cell that a mask selects.
fn share(mask: &Mask, cell: Cell) -> f32 {
    let side = CELL as i32;
    let corner = node(cell) * side;
    let pixels = (0..side).flat_map(|y| (0..side).map(move |x| corner + ivec2(x, y)));
    pixels.filter(|&pixel| mask.contains(pixel)).count() as f32 / (side * side) as f32
}
