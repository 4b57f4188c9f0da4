//! A photo at every halving of its size, to be sampled at any scale.
//!
//! Positions are in the full photo's pixels, whose first has its centre at (0.5, 0.5).

use std::borrow::Cow;

use boardlens_picture::Picture;
use glam::{UVec2, Vec2, uvec2};
use image::{Rgb, RgbImage};

use crate::mapping::{BOARD, Mapping};

/// The shorter side is not halved to less than this.
const SMALLEST: u32 = 80;

/// Samples hold their three channels in one number, this wide each.
const CHANNEL: u64 = (1 << 21) - 1;

/// Red, green and blue bytes, row by row.
pub(crate) struct Level<'a> {
    pub size: UVec2,
    pub bytes: Cow<'a, [u8]>,
}

pub(crate) struct Photo<'a> {
    /// The photo itself, then each half the size of the last.
    pub levels: Vec<Level<'a>>,
}

impl<'a> Photo<'a> {
    pub fn new(picture: &'a Picture) -> Self {
        let full = Level { size: uvec2(picture.width(), picture.height()), bytes: picture.rgb8() };
        let halve =
            |level: &Level| (level.size.min_element() >= 2 * SMALLEST).then(|| level.halved());
        Self { levels: std::iter::successors(Some(full), halve).collect() }
    }

    pub fn size(&self) -> Vec2 {
        self.levels[0].size.as_vec2()
    }

    /// The board seen from straight ahead, with cells of this many pixels.
    pub fn straightened(&self, mapping: &Mapping, cell: u32) -> RgbImage {
        self.straightened_by(cell, |lattice| mapping.project(lattice))
    }

    /// The same, given the pixel for each place in the lattice.
    pub fn straightened_by(&self, cell: u32, project: impl Fn(Vec2) -> Vec2) -> RgbImage {
        self.resample(BOARD.as_uvec2() * cell, |at| project(at / cell as f32 - 0.5))
    }

    /// A new picture whose pixel at `at` shows the photo at `source(at)`. Past the photo's edge,
    /// the edge is repeated.
    pub fn resample(&self, size: UVec2, source: impl Fn(Vec2) -> Vec2) -> RgbImage {
        // Four samples a pixel cover it well, if taken from a level that is at most twice as fine.
        let middle = size.as_vec2() / 2.0;
        let [across, down] =
            [Vec2::X, Vec2::Y].map(|step| source(middle + step).distance(source(middle)));
        let halvings = (across.min(down).log2() - 0.2).max(0.0) as usize;
        let halvings = halvings.min(self.levels.len() - 1);
        let (level, scale) = (&self.levels[halvings], 0.5_f32.powi(halvings as i32));
        // The source is worked out only at the pixels' corners; within a pixel it is as good as linear.
        let corners = |y: u32| -> Vec<Vec2> {
            (0..=size.x).map(|x| source(uvec2(x, y).as_vec2()) * scale - 0.5).collect()
        };
        let (mut image, mut upper) = (RgbImage::new(size.x, size.y), corners(0));
        for (y, row) in (1..).zip(image.rows_mut()) {
            let lower = corners(y);
            for ((pixel, top), bottom) in row.zip(upper.windows(2)).zip(lower.windows(2)) {
                let centre = (top[0] + top[1] + bottom[0] + bottom[1]) / 4.0;
                let (falling, rising) = ((bottom[1] - top[0]) / 4.0, (top[1] - bottom[0]) / 4.0);
                let sum = level.sample(centre - falling)
                    + level.sample(centre + falling)
                    + level.sample(centre - rising)
                    + level.sample(centre + rising);
                *pixel =
                    Rgb([0, 21, 42].map(|shift| ((((sum >> shift) & CHANNEL) + 512) >> 10) as u8));
            }
            upper = lower;
        }
        image
    }
}

impl From<RgbImage> for Level<'_> {
    fn from(image: RgbImage) -> Self {
        Self { size: image.dimensions().into(), bytes: image.into_raw().into() }
    }
}

impl Level<'_> {
    fn halved(&self) -> Level<'static> {
        let (size, stride) = (self.size / 2, 3 * self.size.x as usize);
        let mut bytes = vec![0; 3 * size.element_product() as usize];
        for (out, rows) in
            bytes.chunks_exact_mut(3 * size.x as usize).zip(self.bytes.chunks_exact(2 * stride))
        {
            let (upper, lower) =
                (rows[..stride].as_chunks::<6>().0, rows[stride..].as_chunks::<6>().0);
            for ((pixel, upper), lower) in
                out.as_chunks_mut::<3>().0.iter_mut().zip(upper).zip(lower)
            {
                let sum = |channel: usize| {
                    [upper, lower].map(|row| u16::from(row[channel]) + u16::from(row[channel + 3]))
                };
                *pixel =
                    [0, 1, 2].map(|channel| ((sum(channel)[0] + sum(channel)[1] + 2) / 4) as u8);
            }
        }
        Level { size, bytes: bytes.into() }
    }

    /// The colour at a point, times 256, where the first pixel's centre is the origin.
    #[inline(always)]
    fn sample(&self, at: Vec2) -> u64 {
        let (pixels, width) = (self.bytes.as_chunks::<3>().0, self.size.x as usize);
        let last = self.size - 1;
        // In sixteenths of a pixel.
        let at = (at * 16.0 + 0.5).as_uvec2().min(last * 16);
        let (near, far, share) = (at / 16, (at / 16 + 1).min(last), (at % 16).as_u64vec2());
        let pixel = |x: u32, y: u32| {
            let [red, green, blue] = pixels[y as usize * width + x as usize];
            u64::from(red) | u64::from(green) << 21 | u64::from(blue) << 42
        };
        let row = |y: u32| pixel(near.x, y) * (16 - share.x) + pixel(far.x, y) * share.x;
        row(near.y) * (16 - share.y) + row(far.y) * share.y
    }
}
