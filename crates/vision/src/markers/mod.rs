//! The method of Cao's "Connect-451", sections II to IV, stage by stage: colour thresholding in
//! HSV finds four markers, a homography rectifies the board, and more thresholds read its cells.

mod masks;
mod rings;

use boardlens_connect4::{Cell, Colour, Grid};
use boardlens_perception::{Pyramid, Trace};
use glam::{Vec2, ivec2, vec2};
use image::{Rgb, RgbImage};

use self::masks::Mask;
use crate::{
    board::{self, CELLS},
    hsv::Hsv,
    pose::Pose,
    reading::{Outcome, Reading},
    refusal::Refusal,
};

/// The photo is shrunk to fit this, either way round, before markers are sought.
const FRAME: Vec2 = vec2(640.0, 480.0);
/// The side of a cell in the rectified picture, in pixels.
const CELL: u32 = 60;
const LEAST_SATURATION: f32 = 0.3;
/// A cell holds a disc if this share of it has the disc's colour.
const LEAST_SHARE: f32 = 0.1;
/// A green area of fewer pixels is noise.
const SMALLEST_MARKER: usize = 6;
/// The markers lie this many pitches outside the corner holes, each way.
const MARKER_MARGIN: f32 = 0.5;
/// A board shows blue in at least this many cells.
const FEWEST_BLUE_CELLS: usize = CELLS * 3 / 4;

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

pub(crate) fn read(photo: &Pyramid, trace: &mut Trace) -> Outcome {
    let size = photo.size();
    let shrink = (size.max_element() / FRAME.x).max(size.min_element() / FRAME.y).max(1.0);
    let frame = photo.resample((size / shrink).round().max(Vec2::ONE).as_uvec2(), |at| at * shrink);
    trace.record("downsampled", || frame.clone());

    let landmarks: Vec<Vec2> =
        markers(&frame, trace).into_iter().map(|centroid| centroid * shrink).collect();
    match read_between(photo, &landmarks, trace) {
        Ok(reading) => {
            let in_flight =
                reading.grid.floating_disc().map(|cell| Refusal::InFlight(cell.column()));
            Outcome::new(reading, in_flight)
        }
        Err(refusal) => Outcome::Unread { landmarks, refusal },
    }
}

fn read_between(photo: &Pyramid, markers: &[Vec2], trace: &mut Trace) -> Result<Reading, Refusal> {
    let corners = markers.try_into().map_err(|_| Refusal::Markers(markers.len()))?;
    let pose = Pose::from_corners(in_corner_order(corners), MARKER_MARGIN, photo.size())
        .ok_or(Refusal::NotBlue)?;
    let rectified = pose.rectify(photo, CELL);
    trace.record("rectified", || rectified.clone());
    let grid = segment(&rectified, trace)?;
    Ok(Reading { grid, confidence: [1.0; _], pose, disc_probability: [0.5; _], hanging: None })
}

/// The centroids of the four largest green areas.
fn markers(frame: &RgbImage, trace: &mut Trace) -> Vec<Vec2> {
    let green = select(frame, is_green);
    trace.record("green-mask", || green.to_image());
    let cleaned = green.median();
    trace.record("green-median", || cleaned.to_image());
    let areas = cleaned.components().into_iter().filter(|area| area.pixels >= SMALLEST_MARKER);
    let centroids: Vec<Vec2> = areas.take(4).map(|area| area.centroid).collect();
    trace.record("centroids", || rings::with_rings(frame, &centroids));
    centroids
}

/// Clockwise from the top left, taking the board to be more upright than not.
fn in_corner_order(mut corners: [Vec2; 4]) -> [Vec2; 4] {
    let middle = corners.iter().sum::<Vec2>() / 4.0;
    corners.sort_by(|a, b| (a - middle).to_angle().total_cmp(&(b - middle).to_angle()));
    let downwards = |first: &usize| {
        let corner = |index: usize| corners[(first + index) % 4];
        (corner(2) + corner(3) - corner(0) - corner(1)).normalize_or_zero().y
    };
    let top_left = (0..4).max_by(|a, b| downwards(a).total_cmp(&downwards(b))).unwrap_or(0);
    corners.rotate_left(top_left);
    corners
}

fn segment(board: &RgbImage, trace: &mut Trace) -> Result<Grid, Refusal> {
    trace.record("hue", || channel(board, |colour| colour.hue));
    trace.record("saturation", || channel(board, |colour| colour.saturation));
    trace.record("value", || channel(board, |colour| colour.value));
    trace.record("saturation-mask", || {
        select(board, |colour| colour.saturation > LEAST_SATURATION).to_image()
    });

    let mut segmented = |name: &str, has_hue: fn(f32) -> bool, fill_holes: bool| {
        let mut mask =
            select(board, |colour| has_hue(colour.hue) && colour.saturation > LEAST_SATURATION);
        trace.record(&format!("{name}-mask"), || mask.to_image());
        if fill_holes {
            mask = mask.with_holes_filled();
            trace.record(&format!("{name}-filled"), || mask.to_image());
        }
        let smooth = mask.pillbox();
        trace.record(&format!("{name}-pillbox"), || smooth.to_image());
        smooth
    };
    let red = segmented("red", is_red, true);
    let yellow = segmented("yellow", is_yellow, true);
    let blue = segmented("blue", is_blue, false);
    // Four green things that are not markers would otherwise be read as an empty board.
    if Cell::all().filter(|&cell| share(&blue, cell) > LEAST_SHARE).count() < FEWEST_BLUE_CELLS {
        return Err(Refusal::NotBlue);
    }
    let mut grid = Grid::EMPTY;
    for cell in Cell::all() {
        let (red, yellow) = (share(&red, cell), share(&yellow, cell));
        if red.max(yellow) > LEAST_SHARE {
            grid[cell] = Some(if red > yellow { Colour::Red } else { Colour::Yellow });
        }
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
    let corner = board::place(cell) * side;
    let pixels = (0..side).flat_map(|y| (0..side).map(move |x| corner + ivec2(x, y)));
    pixels.filter(|&pixel| mask.contains(pixel)).count() as f32 / (side * side) as f32
}
