//! An image pyramid (a mipmap), sampled at any scale by bilinear interpolation with 2×2
//! supersampling.
//!
//! Positions are in the full photo's pixels, whose first has its centre at (0.5, 0.5).

use std::borrow::Cow;

use boardlens_picture::Picture;
use glam::{UVec2, Vec2, uvec2};
use image::{Rgb, RgbImage};

/// The shorter side is not halved to less than this.
const SMALLEST_SIDE: u32 = 80;
/// The level-of-detail bias: by how many halvings the choice of level leans to the finer one.
const LEVEL_BIAS: f32 = 0.2;
/// A photo is dark if fewer than one of its bytes in `DARK_ODDS` is brighter than `DARK_LEVEL`.
const DARK_LEVEL: u8 = 48;
const DARK_ODDS: usize = 50;
/// Samples are placed to this fraction of a pixel.
const SUBPIXELS: u32 = 16;
/// The total weight of an output pixel's four samples.
const FULL_WEIGHT: u64 = 4 * (SUBPIXELS * SUBPIXELS) as u64;
/// A sample packs its three channels into one `u64`, this many bits each, so that one
/// multiplication weighs them all.
const CHANNEL_BITS: u32 = 21;

/// One picture of a pyramid.
pub struct Level<'a> {
    size: UVec2,
    bytes: Cow<'a, [u8]>,
}

/// A photo at every halving of its size.
pub struct Pyramid<'a> {
    levels: Vec<Level<'a>>,
}

impl<'a> Pyramid<'a> {
    /// Borrows the picture's pixels where it can.
    pub fn new(picture: &'a Picture) -> Self {
        let full = Level { size: uvec2(picture.width(), picture.height()), bytes: picture.rgb8() };
        let mut levels = vec![full];
        while let Some(last) = levels.last()
            && last.size.min_element() >= 2 * SMALLEST_SIDE
        {
            levels.push(last.halved());
        }
        Self { levels }
    }

    /// The photo itself, then each half the size of the last.
    pub fn levels(&self) -> &[Level<'a>] {
        &self.levels
    }

    /// The last and smallest level.
    pub fn coarsest(&self) -> &Level<'a> {
        &self.levels[self.levels.len() - 1]
    }

    /// The full photo's width and height.
    pub fn size(&self) -> Vec2 {
        self.levels[0].size.as_vec2()
    }

    /// Whether hardly any of the photo is brighter than a deep shadow.
    pub fn is_dark(&self) -> bool {
        let bytes = self.coarsest().bytes();
        bytes.iter().filter(|&&value| value > DARK_LEVEL).count() * DARK_ODDS < bytes.len()
    }

    /// Whether a position is in the photo, or on its edge.
    pub fn contains(&self, pixel: Vec2) -> bool {
        pixel.cmpge(Vec2::ZERO).all() && pixel.cmple(self.size()).all()
    }

    /// A lattice of so many `nodes` across and down, seen from straight ahead. Each node is the
    /// centre of a square of `pitch` pixels. `project` gives the pixel for a place in the lattice.
    pub fn rectify(&self, nodes: UVec2, pitch: u32, project: impl Fn(Vec2) -> Vec2) -> RgbImage {
        self.resample(nodes * pitch, |at| project(at / pitch as f32 - 0.5))
    }

    /// A new picture whose pixel at `at` shows the photo at `source(at)`. Past the photo's edge,
    /// the edge is repeated.
    pub fn resample(&self, size: UVec2, source: impl Fn(Vec2) -> Vec2) -> RgbImage {
        // Four samples a pixel cover it well, if taken from a level that is at most twice as fine.
        let middle = size.as_vec2() / 2.0;
        let stretch = |step: Vec2| source(middle + step).distance(source(middle));
        let least_stretch = stretch(Vec2::X).min(stretch(Vec2::Y));
        let halvings = (least_stretch.log2() - LEVEL_BIAS).max(0.0) as usize;
        let halvings = halvings.min(self.levels.len() - 1);
        let level = &self.levels[halvings];
        let scale = 0.5_f32.powi(halvings as i32);

        // The source is evaluated only at the pixels' corners. Within a pixel it is nearly linear.
        let corners = |y: u32| -> Vec<Vec2> {
            (0..=size.x).map(|x| source(uvec2(x, y).as_vec2()) * scale - 0.5).collect()
        };
        let mut image = RgbImage::new(size.x, size.y);
        let mut upper = corners(0);
        for (y, row) in (1..).zip(image.rows_mut()) {
            let lower = corners(y);
            for ((pixel, top), bottom) in row.zip(upper.windows(2)).zip(lower.windows(2)) {
                let centre = (top[0] + top[1] + bottom[0] + bottom[1]) / 4.0;
                let diagonal = (bottom[1] - top[0]) / 4.0;
                let antidiagonal = (top[1] - bottom[0]) / 4.0;
                *pixel = unpack(
                    level.sample(centre - diagonal)
                        + level.sample(centre + diagonal)
                        + level.sample(centre - antidiagonal)
                        + level.sample(centre + antidiagonal),
                );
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
    /// The width and height.
    pub fn size(&self) -> UVec2 {
        self.size
    }

    /// Red, green and blue bytes, row by row.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The mean of each 2×2 pixels.
    fn halved(&self) -> Level<'static> {
        let size = self.size / 2;
        let stride = 3 * self.size.x as usize;
        let mut bytes = vec![0; 3 * size.element_product() as usize];
        let new_rows = bytes.chunks_exact_mut(3 * size.x as usize);
        for (new_row, two_rows) in new_rows.zip(self.bytes.chunks_exact(2 * stride)) {
            let upper = two_rows[..stride].as_chunks::<6>().0;
            let lower = two_rows[stride..].as_chunks::<6>().0;
            let pixels = new_row.as_chunks_mut::<3>().0;
            for ((pixel, upper), lower) in pixels.iter_mut().zip(upper).zip(lower) {
                for channel in 0..3 {
                    let sum =
                        |pair: &[u8; 6]| u16::from(pair[channel]) + u16::from(pair[channel + 3]);
                    pixel[channel] = ((sum(upper) + sum(lower) + 2) / 4) as u8;
                }
            }
        }
        Level { size, bytes: bytes.into() }
    }

    /// The packed colour at a point, times `SUBPIXELS²`. The first pixel's centre is the origin.
    #[inline(always)]
    fn sample(&self, at: Vec2) -> u64 {
        let pixels = self.bytes.as_chunks::<3>().0;
        let last = self.size - 1;
        let at = (at * SUBPIXELS as f32 + 0.5).as_uvec2().min(last * SUBPIXELS);
        let near = at / SUBPIXELS;
        let far = (near + 1).min(last);
        let far_share = (at % SUBPIXELS).as_u64vec2();
        let near_share = u64::from(SUBPIXELS) - far_share;
        let pixel = |x: u32, y: u32| pack(pixels[y as usize * self.size.x as usize + x as usize]);
        let row = |y: u32| pixel(near.x, y) * near_share.x + pixel(far.x, y) * far_share.x;
        row(near.y) * near_share.y + row(far.y) * far_share.y
    }
}

#[inline(always)]
fn pack([red, green, blue]: [u8; 3]) -> u64 {
    u64::from(red) | u64::from(green) << CHANNEL_BITS | u64::from(blue) << (2 * CHANNEL_BITS)
}

/// The rounded mean of four packed samples, from their sum.
#[inline(always)]
fn unpack(sum: u64) -> Rgb<u8> {
    Rgb([0, 1, 2].map(|channel| {
        let total = (sum >> (channel * CHANNEL_BITS)) & ((1 << CHANNEL_BITS) - 1);
        ((total + FULL_WEIGHT / 2) / FULL_WEIGHT) as u8
    }))
}

#[cfg(test)]
mod tests {
    use glam::vec2;

    use super::*;

    fn picture(colour: impl Fn(u32, u32) -> [u8; 3]) -> Picture {
        let image = RgbImage::from_fn(641, 481, |x, y| Rgb(colour(x, y)));
        Picture::from_rgb8(641, 481, image.into_raw()).unwrap()
    }

    #[test]
    fn a_ramp_keeps_its_place_at_every_scale() {
        let ramps = picture(|x, y| [(x / 3) as u8, (y / 2) as u8, 255]);
        let photo = Pyramid::new(&ramps);
        for scale in [0.4, 1.0, 2.5, 9.0] {
            let source = |at: Vec2| vec2(150.0, 60.0) + Vec2::from_angle(0.3).rotate(at) * scale;
            for (x, y, Rgb([red, green, blue])) in
                photo.resample(uvec2(30, 20), source).enumerate_pixels()
            {
                let expected = source(uvec2(x, y).as_vec2() + 0.5) / vec2(3.0, 2.0) - 0.5;
                let found = vec2(f32::from(*red), f32::from(*green));
                assert!(found.abs_diff_eq(expected, 1.25), "{found} for {expected}");
                assert_eq!(*blue, 255);
            }
        }
    }

    #[test]
    fn fine_stripes_shrink_to_grey() {
        let stripes = picture(|x, _| [if x % 2 == 0 { 200 } else { 0 }; 3]);
        let small = Pyramid::new(&stripes).resample(uvec2(100, 70), |at| at * 6.0);
        assert!(small.iter().all(|&value| value == 100));
    }
}
