//! The gradients of a logo, which are laid as bands of flat colour or as one.

use boardlens_picture::luma;

use super::{Graphic, paint::Paint, plane::Plane};

/// In a drawn gradient, this share of the pixels is no rougher than this.
const SMOOTH_SHARE: f64 = 0.8;
const SMOOTH: f32 = 0.02;
/// A zone whose brightness spans more than this is the shading of a solid thing.
const MOST_SPAN: f64 = 0.5;
/// Bands are at least this far apart.
const BAND: f32 = 0.14;

/// Whether a shaded zone is a designer's gradient, which has no texture and no deep shadow.
pub(super) fn is_drawn(copy: &Plane<Paint>, roughness: &Plane<f32>, zone: &[usize]) -> bool {
    let smooth = zone.iter().filter(|&&pixel| roughness.values[pixel] <= SMOOTH).count();
    let greys = zone.iter().filter_map(|&pixel| copy.values[pixel].rgb()).map(luma);
    let span = greys.clone().fold(0.0, f64::max) - greys.fold(1.0, f64::min);
    smooth as f64 >= SMOOTH_SHARE * zone.len() as f64 && span <= MOST_SPAN
}

/// The paints that a zone needs beside the known inks, by leader clustering.
pub(super) fn new_bands(copy: &Plane<Paint>, zone: &[usize], known: &[Paint]) -> Vec<Paint> {
    let mut bands: Vec<Paint> = Vec::new();
    for paint in zone.iter().map(|&pixel| copy.values[pixel]) {
        if known.iter().chain(&bands).all(|&ink| paint.distance(ink) > BAND) {
            bands.push(paint);
        }
    }
    bands
}

impl Graphic {
    /// The same inks and colours, but with each gradient as its first band, in its mean colour.
    pub(super) fn without_bands(
        &self,
        inks: &Plane<u8>,
        mut colours: Vec<Option<[f64; 3]>>,
        points_a_cell: usize,
    ) -> (Plane<u8>, Vec<Option<[f64; 3]>>) {
        let areas = inks.areas(colours.len(), points_a_cell);
        let mut merged: Vec<u8> = (0..colours.len() as u8).collect();
        for bands in &self.gradients {
            let opaque = bands.clone().filter_map(|ink| Some((ink, colours[ink]?)));
            let opaque: Vec<_> = opaque.filter(|&(ink, _)| areas[ink] > 0.0).collect();
            let Some(&(first, _)) = opaque.first() else { continue };
            let area: f64 = opaque.iter().map(|&(ink, _)| areas[ink]).sum();
            let mean =
                |at: usize| opaque.iter().map(|(ink, rgb)| rgb[at] * areas[*ink] / area).sum();
            colours[first] = Some([0, 1, 2].map(mean));
            for (ink, _) in opaque {
                merged[ink] = first as u8;
            }
        }
        (inks.map(|ink| merged[usize::from(ink)]), colours)
    }
}
