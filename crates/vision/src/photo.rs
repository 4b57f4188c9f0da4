//! A photo at every halving of its size, to be sampled at any scale.
//!
//! Positions are in the full photo's pixels, whose first has its centre at (0.5, 0.5).

use std::borrow::Cow;

use boardlens_picture::Picture;
use glam::{UVec2, Vec2, Vec3A, uvec2, vec2};
use image::{Rgb, RgbImage};

/// The shorter side is not halved to less than this.
const SMALLEST: u32 = 80;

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
        RgbImage::from_fn(size.x, size.y, |x, y| {
            let spots = [vec2(0.25, 0.25), vec2(0.75, 0.25), vec2(0.25, 0.75), vec2(0.75, 0.75)];
            let sample = |spot: Vec2| level.sample(source(uvec2(x, y).as_vec2() + spot) * scale);
            let sum: Vec3A = spots.into_iter().map(sample).sum();
            Rgb((sum / 4.0 + 0.5).to_array().map(|value| value as u8))
        })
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

    #[inline]
    fn sample(&self, at: Vec2) -> Vec3A {
        let last = self.size - 1;
        let at = (at - 0.5).max(Vec2::ZERO);
        let near = at.as_uvec2().min(last);
        let (far, share) = ((near + 1).min(last), (at - near.as_vec2()).min(Vec2::ONE));
        let pixels = self.bytes.as_chunks::<3>().0;
        let pixel = |x: u32, y: u32| {
            Vec3A::from(pixels[y as usize * self.size.x as usize + x as usize].map(f32::from))
        };
        let row = |y: u32| pixel(near.x, y).lerp(pixel(far.x, y), share.x);
        row(near.y).lerp(row(far.y), share.y)
    }
}
