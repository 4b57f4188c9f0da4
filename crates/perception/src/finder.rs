//! Finds lattices in a photo: detection at each scale of the pyramid, then refinement by iterative
//! rectification, which detects again in a fronto-parallel view.

use glam::Vec2;

use crate::{
    detector::Detector,
    heatmap::{Heatmap, Keypoint},
    lattice::{Extent, Lattice},
    mapping::Mapping,
    pyramid::{Level, Pyramid},
    trace::Trace,
};

/// Levels with more pixels are not searched. A board that only they showed would be a speck.
const MOST_PIXELS: u64 = 3_200_000;
/// Nor are levels with a shorter side.
const SHORTEST_SIDE: u32 = 24;
/// A photo up to this long is also searched at twice its size.
const SMALL_PHOTO: f32 = 500.0;
/// Pixels a pitch in the rectified view.
const RECTIFIED_PITCH: f32 = 12.0;
/// How far past the known nodes that view reaches, in pitches.
const MARGIN: f32 = 2.0;
const REFINEMENT_ROUNDS: usize = 4;
/// Refinement stops once a round adds less strength than this.
const LEAST_GAIN: f32 = 2.0;

/// Bounds on the search, which follow from the largest board that is sought.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// The most keypoints that are taken from one picture, so that a pegboard cannot stall it.
    pub most_keypoints: usize,
    /// The keypoints of a lattice with this many nodes seed no other. A smaller lattice may have
    /// come from a poor seed, so its keypoints get another turn.
    pub enough_nodes: usize,
    /// A lattice stops growing at this many nodes.
    pub most_nodes: usize,
    /// The widest view that is rectified, in pitches.
    pub widest_view: f32,
}

/// A detector, and the limits within which its keypoints are grown into lattices.
pub struct Finder {
    detector: Detector,
    limits: Limits,
}

impl Finder {
    /// The detector must see pitches of 12 pixels, and a range of at least an octave around that.
    pub fn new(detector: Detector, limits: Limits) -> Self {
        Self { detector, limits }
    }

    /// The scales at which to search a photo, coarsest first, as numbers of halvings.
    pub fn scales(photo: &Pyramid) -> impl Iterator<Item = i32> + use<> {
        let finest = if photo.size().max_element() <= SMALL_PHOTO { -1 } else { 0 };
        (finest..photo.levels().len() as i32).rev()
    }

    /// The heatmap at one of those scales, unless the picture there is too large or too small.
    pub fn heatmap(&self, photo: &Pyramid, halvings: i32) -> Option<Heatmap> {
        let scale = 2_f32.powi(halvings);
        let enlarged: Level;
        let level = if halvings >= 0 {
            photo.levels().get(halvings as usize)?
        } else {
            enlarged = photo.resample((photo.size() / scale).as_uvec2(), |at| at * scale).into();
            &enlarged
        };
        let size = level.size();
        let is_searched = size.min_element() >= SHORTEST_SIDE
            && size.as_u64vec2().element_product() <= MOST_PIXELS;
        is_searched.then(|| self.detector.heatmap(level))
    }

    /// The keypoints of the heatmap at a scale, in the full photo's pixels.
    pub fn keypoints(&self, heatmap: &Heatmap, halvings: i32) -> Vec<Keypoint> {
        let mut keypoints = heatmap.peaks(self.limits.most_keypoints);
        for keypoint in &mut keypoints {
            keypoint.pixel *= 2_f32.powi(halvings);
        }
        keypoints
    }

    /// The keypoints in and around a part of a lattice, in the full photo's pixels. They are
    /// detected in a rectified view, where they look the same however steep the camera.
    pub fn rectified_keypoints(
        &self,
        photo: &Pyramid,
        mapping: &Mapping,
        part: Extent,
        trace: &mut Trace,
    ) -> Vec<Keypoint> {
        let origin = part.low.as_vec2() - MARGIN;
        let pitches = (part.high - part.low).as_vec2() + 2.0 * MARGIN;
        let size = pitches.min(Vec2::splat(self.limits.widest_view)) * RECTIFIED_PITCH;
        let to_photo = |at: Vec2| mapping.project(origin + at / RECTIFIED_PITCH);
        let view = photo.resample(size.as_uvec2(), to_photo);
        trace.record("straightened", || view.clone());
        let peaks = self.detector.heatmap(&view.into()).peaks(self.limits.most_keypoints);
        peaks
            .into_iter()
            .map(|peak| Keypoint { pixel: to_photo(peak.pixel), ..peak })
            .filter(|keypoint| photo.contains(keypoint.pixel))
            .collect()
    }

    /// Every lattice among these keypoints of a photo, the strongest first.
    pub fn lattices(&self, photo: &Pyramid, keypoints: &[Keypoint]) -> Vec<Lattice> {
        Lattice::find(keypoints, photo.size(), self.limits.enough_nodes, self.limits.most_nodes)
    }

    /// Detects again in the rectified view until no more of the lattice turns up. `None` if the
    /// lattice does not show there.
    pub fn refine(
        &self,
        photo: &Pyramid,
        mut lattice: Lattice,
        trace: &mut Trace,
    ) -> Option<Lattice> {
        for _ in 0..REFINEMENT_ROUNDS {
            let old_extent = lattice.extent();
            let old_strength = lattice.strength();
            let keypoints = self.rectified_keypoints(photo, &lattice.mapping, old_extent, trace);
            lattice = Lattice::snap(&lattice.mapping, &keypoints, photo.size())?;
            let has_spread = lattice.nodes.iter().any(|node| !old_extent.contains(node.place));
            if !has_spread || lattice.strength() < old_strength + LEAST_GAIN {
                break;
            }
        }
        Some(lattice)
    }
}
