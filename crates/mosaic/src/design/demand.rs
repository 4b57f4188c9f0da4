//! The colours that a picture calls for, and how many cells of each.

use std::collections::BTreeMap;

use boardlens_picture::{Mean, Picture};
use color::{ColorSpace, Oklab, Srgb};

use super::{Design, DesignError, Subject, Tone, hues::strengthening, tone::is_transparent};
use crate::palette::colour_of;

/// A colour in Oklab, where equal distances look about equally different.
pub(super) type Lab = [f32; 3];

/// A wrong hue stands out more in a mosaic than Oklab says, as the tones are fitted anyway.
const HUE_EMPHASIS: f32 = 1.5;
/// Of a larger board, about this many cells are looked at.
const MOST_SAMPLES: usize = 50_000;
const MOST_PATCHES: usize = 160;
/// Colours are merged on a grid that begins this fine, and grows by this factor.
const FINEST_GRID: f32 = 0.002;
const GRID_GROWTH: f32 = 1.25;
/// The share of cells at each end of the greys that a photo's stretch ignores.
const OUTLIERS: f64 = 0.004;

/// All the cells of about one colour.
#[derive(Clone, Copy, Debug)]
pub(super) struct Patch {
    pub colour: Lab,
    pub cells: f32,
    /// How much each of them counts, by the mask.
    pub weight: f32,
}

/// A histogram of the colours that a mosaic will show, to [`choose`](Self::choose) pieces by.
#[derive(Clone, Debug)]
pub struct Demand {
    /// From the largest.
    pub(super) patches: Vec<Patch>,
    /// Whether two colours may be mixed to give a third.
    pub(super) is_dithered: bool,
}

impl Demand {
    /// How many cells are not transparent.
    pub fn cells(&self) -> usize {
        self.patches.iter().map(|patch| f64::from(patch.cells)).sum::<f64>().round() as usize
    }

    /// What the picture was taken for, which is never [`Subject::Auto`].
    pub fn subject(&self) -> Subject {
        if self.is_dithered { Subject::Photo } else { Subject::Graphic }
    }

    /// The same picture on a board with this many times the cells.
    #[must_use]
    pub fn scaled(&self, factor: f64) -> Self {
        let scale = |patch: &Patch| Patch { cells: patch.cells * factor as f32, ..*patch };
        Self { patches: self.patches.iter().map(scale).collect(), ..*self }
    }

    fn new(mut patches: Vec<Patch>, is_dithered: bool) -> Self {
        let mut grid = FINEST_GRID;
        patches = merged(&patches, grid);
        while patches.len() > MOST_PATCHES {
            grid *= GRID_GROWTH;
            patches = merged(&patches, grid);
        }
        patches.sort_by(|a, b| b.cells.total_cmp(&a.cells));
        Self { patches, is_dithered }
    }
}

impl Design {
    /// The colours in the part of this picture that is shown. The design's own pieces play no part.
    pub fn demand(&self, picture: &Picture) -> Result<Demand, DesignError> {
        let sampling = self.sampling(picture)?;
        if let Some(graphic) = self.graphic(picture) {
            let patch = |(rgb, cells): ([f64; 3], f64)| Patch {
                colour: lab(rgb.map(|channel| channel as f32)),
                cells: cells as f32,
                weight: 1.0,
            };
            let inks = self.ink_areas(picture, &graphic, &sampling);
            return Ok(Demand::new(inks.into_iter().map(patch).collect(), false));
        }
        let means = sampling.means(picture);
        let mask = self.mask.as_ref().map(|mask| sampling.means(mask));
        let visible: Vec<usize> =
            (0..means.len()).filter(|&cell| !is_transparent(means[cell])).collect();
        let stride = visible.len().div_ceil(MOST_SAMPLES).max(1);
        let cells: Vec<usize> = visible.iter().copied().step_by(stride).collect();
        let samples: Vec<Mean> = cells.iter().map(|&cell| means[cell]).collect();
        let is_photo = self.subject == Subject::Photo || !is_flat(&samples);
        let patch = |(&cell, rgb): (&usize, [f64; 3])| Patch {
            colour: lab(rgb.map(|channel| channel as f32)),
            cells: visible.len() as f32 / cells.len() as f32,
            weight: mask.as_ref().map_or(1.0, |mask| super::weight_under(mask[cell]) as f32),
        };
        let patches = cells.iter().zip(self.toned(&samples, is_photo)).map(patch).collect();
        Ok(Demand::new(patches, is_photo))
    }

    /// The colours as ideal pieces would show them, with the whole range of greys to hand.
    fn toned(&self, samples: &[Mean], is_photo: bool) -> Vec<[f64; 3]> {
        let signed = |value: f64| if self.invert { 1.0 - value } else { value };
        let mut greys: Vec<f64> = samples.iter().map(|mean| signed(mean.grey())).collect();
        let is_fitted = self.tone == Tone::Fit && is_photo;
        if self.tone == Tone::Stretch || is_fitted {
            super::tone::stretch(&mut greys, &vec![1.0; samples.len()], OUTLIERS);
        }
        self.adjust(&mut greys);
        let with_grey = |(mean, grey): (&Mean, f64)| {
            let rgb = mean.rgb().map(signed);
            let colour = colour_of(rgb);
            let strength = if is_fitted { strengthening(colour, grey) } else { 1.0 };
            rgb.map(|channel| (grey + strength * (channel - colour[0])).clamp(0.0, 1.0))
        };
        samples.iter().zip(greys).map(with_grey).collect()
    }
}

/// Whether a few colours make up most of the cells.
fn is_flat(samples: &[Mean]) -> bool {
    let mut counts: BTreeMap<[u8; 3], usize> = BTreeMap::new();
    for mean in samples {
        *counts.entry(mean.rgb().map(|channel| (channel * 255.0).round() as u8)).or_default() += 1;
    }
    let mut counts: Vec<usize> = counts.into_values().collect();
    counts.sort_unstable();
    3 * counts.iter().rev().take(crate::MAX_PLAYERS).sum::<usize>() >= 2 * samples.len()
}

pub(super) fn lab(srgb: [f32; 3]) -> Lab {
    let [lightness, a, b] = Srgb::convert::<Oklab>(srgb);
    [lightness, HUE_EMPHASIS * a, HUE_EMPHASIS * b]
}

/// Joins the patches that fall in one box of this side, at their centre of mass.
fn merged(patches: &[Patch], side: f32) -> Vec<Patch> {
    let mut boxes: BTreeMap<[i32; 3], Patch> = BTreeMap::new();
    for patch in patches {
        let place = patch.colour.map(|value| (value / side).round() as i32);
        let sum = boxes.entry(place).or_insert(Patch { cells: 0.0, ..*patch });
        sum.cells += patch.cells;
        let share = patch.cells / sum.cells;
        sum.weight += share * (patch.weight - sum.weight);
        for axis in 0..3 {
            sum.colour[axis] += share * (patch.colour[axis] - sum.colour[axis]);
        }
    }
    boxes.into_values().collect()
}
