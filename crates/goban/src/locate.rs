//! The first stage: from a photo to lattices that may be a board's.
//!
//! A keypoint detector marks the crossings of the lines, where their pitch is about 7 to 20 pixels.
//! It also marks those under stones, so a full board has a lattice too.

use std::sync::LazyLock;

use boardlens_perception::{
    Correspondence, Detector, Extent, Finder, Lattice, Limits, Mapping, Pyramid, Trace,
    is_clockwise, net::Weights,
};
use glam::{IVec2, Vec2, vec2};

const LIMITS: Limits =
    Limits { most_keypoints: 1500, enough_nodes: 40, most_nodes: 650, widest_view: 32.0 };
/// A larger photo is searched at half its size or less, or else a refusal would take over a second.
const MOST_PIXELS: f32 = 2.2e6;
/// How many lattices are followed up at each scale.
const LATTICES_PER_SCALE: usize = 3;
/// A lattice no stronger than this is no reason to think that there is a board at all.
const LEAST_STRENGTH: f32 = 12.0;
/// One with this share of the strongest's strength may be another board.
const RIVAL: f32 = 0.4;
/// Pitches from a lattice's origin. Near its horizon, places grow without bound.
const FURTHEST: f32 = 1000.0;

static FINDER: LazyLock<Finder> = LazyLock::new(|| Finder::new(detector(), LIMITS));

pub(crate) fn detector() -> Detector {
    Detector::new(&Weights::new(include_bytes!("../weights/crossings.safetensors")))
}

/// The lattices anywhere in a photo, the coarsest first. Each is found only when it is asked for,
/// since finer scales cost more.
pub(crate) fn anywhere<'a>(photo: &'a Pyramid) -> impl Iterator<Item = Lattice> + 'a {
    let at_scale = move |scale| {
        let keypoints = FINDER.keypoints(&FINDER.heatmap(photo, scale)?, scale);
        let mut lattices = FINDER.lattices(photo, &keypoints);
        // Of a mosaic's boards, the one in the middle of the picture is meant.
        let least = RIVAL * lattices.first()?.strength();
        lattices.sort_by_key(|lattice| {
            lattice.strength() < least || !lattice.extent().contains(middle(photo, lattice))
        });
        Some(lattices.into_iter().take(LATTICES_PER_SCALE))
    };
    let is_searched =
        |&scale: &i32| photo.size().element_product() / 4_f32.powi(scale) < MOST_PIXELS;
    Finder::scales(photo)
        .filter(is_searched)
        .filter_map(at_scale)
        .flatten()
        .filter_map(|rough| refined(photo, rough))
}

/// The place of a lattice that is in the middle of the photo.
pub(crate) fn middle(photo: &Pyramid, lattice: &Lattice) -> IVec2 {
    lattice.mapping.unproject(photo.size() / 2.0).clamp_length_max(FURTHEST).round().as_ivec2()
}

/// The strongest lattice in and around a part of a rough view.
pub(crate) fn around(photo: &Pyramid, rough: &Mapping, part: Extent) -> Option<Lattice> {
    let keypoints = FINDER.rectified_keypoints(photo, rough, part, &mut Trace::off());
    refined(photo, FINDER.lattices(photo, &keypoints).into_iter().next()?)
}

/// The view that fits a board's own points best, without what lies around it. `None` unless they
/// are near where `rough` puts them.
pub(crate) fn refit(photo: &Pyramid, rough: &Mapping, board: Extent) -> Option<Lattice> {
    let mut keypoints = FINDER.rectified_keypoints(photo, rough, board, &mut Trace::off());
    keypoints.retain(|keypoint| board.contains(rough.unproject(keypoint.pixel).round().as_ivec2()));
    let first = Lattice::snap(rough, &keypoints, photo.size())?;
    // The better view reaches points that the rough one missed.
    Lattice::snap(&first.mapping, &keypoints, photo.size())
}

/// The view of a board whose corner points are at these pixels, clockwise from its top left.
pub(crate) fn between(photo: &Pyramid, corners: [Vec2; 4], lines: IVec2) -> Option<Mapping> {
    let last = (lines - 1).as_vec2();
    let places = [Vec2::ZERO, vec2(last.x, 0.0), last, vec2(0.0, last.y)];
    let points = [0, 1, 2, 3].map(|at| Correspondence { place: places[at], pixel: corners[at] });
    Mapping::perspective(&points, photo.size()).filter(|_| is_clockwise(&corners))
}

fn refined(photo: &Pyramid, rough: Lattice) -> Option<Lattice> {
    FINDER
        .refine(photo, rough, &mut Trace::off())
        .filter(|lattice| lattice.strength() > LEAST_STRENGTH)
}
