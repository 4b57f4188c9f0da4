//! Colours with opacity, and their blends.

use std::array::from_fn;

use boardlens_picture::{Picture, Region, luma};

use super::plane::Plane;
use crate::{board::Shape, design::sampling::Crop};

/// Pixels are flat if no channel varies by more than this among their neighbours.
const FLAT: f32 = 0.06;
/// Smaller differences come from rounding in the averages.
pub(super) const ROUNDING: f32 = 1e-3;

/// Red, green and blue, each multiplied by opacity, and then opacity. In this form a pixel on an
/// edge lies on the line between the paints on its two sides, transparency included.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Paint(pub [f32; 4]);

impl Paint {
    pub fn mean(paints: impl Iterator<Item = Self>) -> Self {
        let mut sums = [0.0_f64; 4];
        let mut count = 0.0_f64;
        for paint in paints {
            sums = from_fn(|channel| sums[channel] + f64::from(paint.0[channel]));
            count += 1.0;
        }
        Self(sums.map(|sum| (sum / count.max(1.0)) as f32))
    }

    /// Its red, green and blue, unless it is more than half transparent.
    pub fn rgb(self) -> Option<[f64; 3]> {
        let [rgb @ .., opacity] = self.0;
        (opacity >= 0.5).then(|| rgb.map(|value| f64::from(value / opacity).min(1.0)))
    }

    /// Its brightness, with transparency as brighter than white, so that every ink differs from it.
    pub fn tone(self) -> f32 {
        let [rgb @ .., opacity] = self.0;
        luma(rgb.map(f64::from)) as f32 + 2.0 * (1.0 - opacity)
    }

    /// The largest difference in any channel.
    pub fn distance(self, other: Self) -> f32 {
        self.from(other).into_iter().fold(0.0, |most, part| most.max(part.abs()))
    }

    /// The index of the closest of some paints.
    pub fn nearest(self, paints: &[Self]) -> usize {
        let distances = paints.iter().map(|&paint| self.distance(paint)).enumerate();
        distances.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(index, _)| index)
    }

    /// Linear unmixing: the share of `ink` in the closest blend of it with `base`, and how far
    /// this paint is from that blend.
    pub fn unmix(self, base: Self, ink: Self) -> (f32, f32) {
        let dot = |a: [f32; 4], b: [f32; 4]| a.into_iter().zip(b).map(|(a, b)| a * b).sum::<f32>();
        let span = ink.from(base);
        let share =
            (dot(self.from(base), span) / dot(span, span).max(f32::EPSILON)).clamp(0.0, 1.0);
        (share, self.distance(base.towards(ink, share)))
    }

    /// The strongest paint that gives this one when it is thinned with `base`.
    pub fn undiluted(self, base: Self) -> Self {
        let room = |(start, change): (f32, f32)| {
            let end = if change > 0.0 { 1.0 } else { 0.0 };
            if change.abs() > FLAT { (end - start) / change } else { f32::INFINITY }
        };
        let strength = base.0.into_iter().zip(self.from(base)).map(room).fold(f32::MAX, f32::min);
        Self(base.towards(self, strength.min(1.0 / FLAT)).0.map(|value| value.clamp(0.0, 1.0)))
    }

    fn towards(self, other: Self, share: f32) -> Self {
        Self(from_fn(|channel| self.0[channel] + share * (other.0[channel] - self.0[channel])))
    }

    fn from(self, other: Self) -> [f32; 4] {
        from_fn(|channel| self.0[channel] - other.0[channel])
    }
}

impl Plane<Paint> {
    /// A part of a picture, averaged into so many pixels.
    pub fn of_part(picture: &Picture, part: Crop, shape: Shape) -> Self {
        let means = picture.cell_means(Region::whole(picture).part(part), shape.cols, shape.rows);
        Self::from_fn(shape, |pixel| {
            let [red, green, blue] = means[pixel].rgb();
            Paint([red, green, blue, 1.0].map(|value| (value * means[pixel].opacity()) as f32))
        })
    }

    /// Which pixels are like all their neighbours.
    pub fn flat(&self) -> Plane<bool> {
        self.roughness().map(|roughness| roughness < FLAT)
    }

    /// The morphological gradient: the most that any channel varies around each pixel.
    pub fn roughness(&self) -> Plane<f32> {
        let most = self.dilated(1, |a, b| Paint(from_fn(|at| a.0[at].max(b.0[at]))));
        let least = self.dilated(1, |a, b| Paint(from_fn(|at| a.0[at].min(b.0[at]))));
        Plane::from_fn(self.shape, |pixel| most.values[pixel].distance(least.values[pixel]))
    }
}
