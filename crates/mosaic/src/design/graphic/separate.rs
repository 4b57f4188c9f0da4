//! Colour separation: which ink each point of a graphic has, on a grid finer than the cells.
//!
//! A pixel that is not flat is unmixed into two inks, by preference those that lie flat nearby, so
//! that an edge never takes a third. It goes to the rarer of them by Bernsen's local threshold,
//! which is a half at an edge and lower along a faint line.

use boardlens_picture::Picture;

use super::{
    paint::Paint,
    plane::Plane,
    recognise::{Graphic, Kind},
};
use crate::{board::Shape, design::sampling::Crop};

/// An ink is nearby if it lies flat within so many pixels.
const NEARBY: usize = 4;
/// An ink that is not nearby must fit a pixel better by this much.
const STRANGER: f32 = 0.08;
/// Of blends that fit alike, this share of the inks' contrast favours the stronger ink.
const STRENGTH: f32 = 0.02;
/// The local threshold looks so many pixels around, and is never below this share.
const THRESHOLD_REACH: usize = 2;
const FAINTEST: f32 = 0.15;

/// A pixel as a share of one ink on another.
#[derive(Clone, Copy)]
struct Blend {
    base: u8,
    ink: u8,
    share: f32,
}

impl Graphic {
    /// The ink at each point of a grid over `window`. Outside `crop` there is only ground.
    pub(super) fn separate(
        &self,
        picture: &Picture,
        crop: Crop,
        window: Crop,
        grid: Shape,
    ) -> Plane<u8> {
        let across = Axis::new(0, picture.width(), crop, window, grid.cols);
        let down = Axis::new(1, picture.height(), crop, window, grid.rows);
        let part = [across.start, down.start, across.length, down.length];
        let pixels =
            Plane::of_part(picture, part, Shape { cols: across.pixels, rows: down.pixels });
        let inks = match self.kind {
            Kind::Drawing => self.unmixed(&pixels),
            Kind::Sprite { .. } | Kind::Poster => {
                pixels.map(|paint| paint.nearest(&self.inks) as u8)
            }
        };
        Plane::from_fn(grid, |place| {
            let point = grid.point(place);
            match (down.pixel_at[point.row], across.pixel_at[point.col]) {
                (Some(row), Some(col)) => inks.values[row * across.pixels + col],
                _ => self.ground.unwrap_or(0) as u8,
            }
        })
    }

    fn unmixed(&self, pixels: &Plane<Paint>) -> Plane<u8> {
        let shape = pixels.shape;
        let flat = pixels.flat();
        let flat_inks = Plane::from_fn(shape, |pixel| {
            flat.values[pixel].then(|| pixels.values[pixel].nearest(&self.inks) as u8)
        });
        let nearby =
            flat_inks.map(|ink| ink.map_or(0_u32, |ink| 1 << ink)).dilated(NEARBY, |a, b| a | b);
        let blends = Plane::from_fn(shape, |pixel| match flat_inks.values[pixel] {
            Some(ink) => Blend { base: ink, ink, share: 1.0 },
            None => self.blend(pixels.values[pixel], nearby.values[pixel]),
        });
        Plane::from_fn(shape, |pixel| {
            let Blend { base, ink, share } = blends.values[pixel];
            let wins = share >= 0.5 || (share >= FAINTEST && 2.0 * share >= peak(&blends, pixel));
            if wins { ink } else { base }
        })
    }

    /// The blend that explains a paint best. `nearby` has a bit for each ink that lies flat nearby.
    fn blend(&self, paint: Paint, nearby: u32) -> Blend {
        let is_nearby = |ink: usize| nearby == 0 || nearby >> ink & 1 == 1;
        let mut best = Blend { base: 0, ink: 0, share: 1.0 };
        let mut least = f32::INFINITY;
        for base in (0..self.inks.len()).filter(|&base| is_nearby(base)) {
            // Of two nearby inks, the commoner is the base.
            for ink in (0..self.inks.len()).filter(|&ink| ink >= base || !is_nearby(ink)) {
                let (share, misfit) = paint.unmix(self.inks[base], self.inks[ink]);
                let contrast = self.inks[base].distance(self.inks[ink]);
                let cost =
                    misfit - STRENGTH * contrast + if is_nearby(ink) { 0.0 } else { STRANGER };
                if cost < least {
                    least = cost;
                    best = Blend { base: base as u8, ink: ink as u8, share };
                }
            }
        }
        best
    }
}

/// The largest share that a pixel's ink has around it.
fn peak(blends: &Plane<Blend>, pixel: usize) -> f32 {
    let ink = blends.values[pixel].ink;
    let share = |other: Blend| match other {
        _ if other.ink == ink => other.share,
        _ if other.base == ink => 1.0 - other.share,
        _ => 0.0,
    };
    let steps = -(THRESHOLD_REACH as isize)..=THRESHOLD_REACH as isize;
    let mut peak: f32 = 0.0;
    for down in steps.clone() {
        for other in steps.clone().filter_map(|right| blends.beside(pixel, (down, right))) {
            peak = peak.max(share(other));
        }
    }
    peak
}

/// Along one axis: the part of the picture that is read, and how it falls on the grid.
struct Axis {
    /// As fractions of the picture. They are whole pixels, so that none is blended needlessly.
    start: f64,
    length: f64,
    /// The part is averaged into so many pixels, which are no finer than the grid.
    pixels: usize,
    /// For each line of the grid, its pixel, unless it is outside the crop.
    pixel_at: Vec<Option<usize>>,
}

impl Axis {
    fn new(axis: usize, side: u32, crop: Crop, window: Crop, lines: usize) -> Self {
        let side = f64::from(side);
        let inside = crop[axis]..crop[axis] + crop[axis + 2];
        let first = (side * window[axis].max(inside.start)).floor().min(side - 1.0);
        let end = (side * (window[axis] + window[axis + 2]).min(inside.end)).ceil();
        let count = (end.min(side) - first).max(1.0);
        let start = first / side;
        let length = count / side;
        let step = window[axis + 2] / lines as f64;
        let pixels = count.min(length / step).max(1.0) as usize;
        let pixel_at = |line: usize| {
            let at = window[axis] + (line as f64 + 0.5) * step;
            let pixel = ((at - start) / length * pixels as f64) as usize;
            inside.contains(&at).then_some(pixel.min(pixels - 1))
        };
        Self { start, length, pixels, pixel_at: (0..lines).map(pixel_at).collect() }
    }
}
