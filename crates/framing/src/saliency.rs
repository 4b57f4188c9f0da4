//! What stands out from the background, by the minimum barrier distance (Zhang and others, 2015):
//! the least range of colours that a path from the picture's edge must cross to reach each pixel.

use glam::{Vec3, Vec4};

use crate::{Rect, thumbnail::Thumbnail};

/// Raster scans, by turns forwards and backwards.
const SCANS: usize = 4;
/// A pixel belongs to the subject if it stands out by this share of the most that any does, and
/// by at least this much, where from black to white is 1.
const SUBJECT_SHARE: f32 = 0.3;
const LEAST_BARRIER: f32 = 0.03;
/// So much of the subject's weight may be specks, beyond each of its sides.
const STRAY_SHARE: f32 = 0.005;
/// A step in colour is an edge from this size on.
const LEAST_EDGE: f32 = 0.04;
/// A subject with less than this share of the picture's edges is only a part of a scene.
const LEAST_DETAIL: f32 = 0.8;

/// Each pixel's share of what stands out.
pub(crate) struct Saliency(Vec<(Rect, f32)>);

impl Saliency {
    pub fn of(picture: &Thumbnail) -> Self {
        let is_cut_out = picture.pixels.iter().any(|pixel| pixel.w < 0.5);
        let values = if is_cut_out {
            picture.pixels.iter().map(|pixel| pixel.w).collect()
        } else {
            barriers(picture)
        };
        let most = values.iter().copied().fold(0.0, f32::max);
        let least = (SUBJECT_SHARE * most).max(LEAST_BARRIER);
        let total: f32 = values.iter().filter(|&&value| value > least).sum();
        let salient = values.into_iter().enumerate().filter(|&(_, value)| value > least);
        Self(salient.map(|(index, value)| (picture.rect(index), value / total)).collect())
    }

    /// The picture's strongest edges, such as an animal's eyes. The power leaves texture little say.
    pub fn of_edges(picture: &Thumbnail) -> Self {
        let weights = || edges(picture).map(|(pixel, strength)| (pixel, strength.powi(3)));
        let total: f32 = weights().map(|(_, weight)| weight).sum();
        let strong = weights().filter(|&(_, weight)| weight > 0.0);
        Self(strong.map(|(pixel, weight)| (pixel, weight / total)).collect())
    }

    /// The share that lies in a frame.
    pub fn within(&self, frame: Rect) -> f32 {
        self.0.iter().map(|(pixel, share)| share * pixel.share_within(frame)).sum()
    }

    /// The top edge of what stands out.
    pub fn top(&self) -> Option<f32> {
        self.extreme(Rect::top)
    }

    /// The bounds of what stands out, if there is little to see outside them.
    pub fn subject(&self, picture: &Thumbnail) -> Option<Rect> {
        let left = self.extreme(Rect::left)?;
        let top = self.top()?;
        let right = -self.extreme(|pixel| -pixel.right())?;
        let bottom = -self.extreme(|pixel| -pixel.bottom())?;
        let bounds = Rect::new([left, top, right - left, bottom - top]);
        let outline = Rect::around(bounds.centre(), bounds.size() + 4.0 * picture.step());
        (detail(picture, outline) >= LEAST_DETAIL * detail(picture, picture.bounds))
            .then_some(bounds)
    }

    /// The least value of `key`, leaving out strays.
    fn extreme(&self, key: impl Fn(Rect) -> f32) -> Option<f32> {
        let mut pixels: Vec<_> = self.0.iter().map(|&(pixel, share)| (key(pixel), share)).collect();
        pixels.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut passed = 0.0;
        for (value, share) in pixels {
            passed += share;
            if passed > STRAY_SHARE {
                return Some(value);
            }
        }
        None
    }
}

/// Brightness, and the two opponent colours.
fn opponents(pixel: &Vec4) -> Vec3 {
    let [red, green, blue, _] = pixel.to_array();
    Vec3::new((red + green + blue) / 3.0, red - green, red.midpoint(green) - blue)
}

fn barriers(picture: &Thumbnail) -> Vec<f32> {
    let colours: Vec<Vec3> = picture.pixels.iter().map(opponents).collect();
    // The least and the greatest colour on the best path so far.
    let mut lows = colours.clone();
    let mut highs = colours.clone();
    let mut barriers = vec![f32::INFINITY; colours.len()];
    for index in picture.border() {
        barriers[index] = 0.0;
    }
    let mut inner: Vec<usize> = (0..colours.len()).filter(|&index| barriers[index] > 0.0).collect();
    for _ in 0..SCANS {
        for &index in &inner {
            for from in [index - 1, index - picture.width, index + 1, index + picture.width] {
                let low = lows[from].min(colours[index]);
                let high = highs[from].max(colours[index]);
                let barrier = low.distance(high);
                if barriers[from].is_finite() && barrier < barriers[index] {
                    barriers[index] = barrier;
                    lows[index] = low;
                    highs[index] = high;
                }
            }
        }
        inner.reverse();
    }
    barriers
}

/// The summed strength of the edges in a part of the picture.
fn detail(picture: &Thumbnail, part: Rect) -> f32 {
    edges(picture).map(|(pixel, strength)| strength * pixel.share_within(part)).sum()
}

/// Each pixel, with the strength of the edge at it.
fn edges(picture: &Thumbnail) -> impl Iterator<Item = (Rect, f32)> {
    picture.pixels.iter().enumerate().map(|(index, pixel)| {
        let rect = picture.rect(index);
        let diagonal = picture.at(rect.centre() + picture.step());
        (rect, (opponents(pixel).distance(opponents(&diagonal)) - LEAST_EDGE).max(0.0))
    })
}
