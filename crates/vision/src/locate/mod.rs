//! The first stage: from a photo to the poses that a board may have in it.
//!
//! A keypoint detector marks holes whose pitch is about 9 to 28 pixels. It runs coarse to fine on
//! the photo's pyramid, and the holes are grown into lattices.

mod candidate;

use std::{collections::VecDeque, sync::LazyLock};

use boardlens_perception::{Detector, Finder, Lattice, Limits, Pyramid, Trace, net::Weights};
use glam::Vec2;

pub(crate) use self::candidate::{Candidate, cut_off_side};
use self::candidate::{RIVAL_MARGIN, placements};
use crate::{
    board::{CELLS, EXTENT, SIZE},
    pose::Pose,
};

const LIMITS: Limits =
    Limits { most_keypoints: 400, enough_nodes: 30, most_nodes: 150, widest_view: 18.0 };
/// How many lattices are followed up at each scale.
const LATTICES_PER_SCALE: usize = 3;
/// A lattice no stronger than this is no reason to think that there is a board at all.
const LEAST_STRENGTH: f32 = 11.0;
/// A board that was known to be there still is if it shows this many holes.
const FEWEST_TRACKED_HOLES: usize = 24;
/// A board that has moved by a whole pitch shows at most this many holes in its old place: all but
/// a row, and one stray.
const MOST_HOLES_AFTER_SLIP: usize = CELLS - SIZE.x as usize + 1;
/// The old pose stands unless a new one fits the holes better by this many pitches. Following the
/// jitter would make holes with clutter behind them seem to change.
const JITTER: f32 = 0.025;

static FINDER: LazyLock<Finder> = LazyLock::new(|| Finder::new(detector(), LIMITS));

fn detector() -> Detector {
    Detector::new(&Weights::new(include_bytes!("../../weights/holes.safetensors")))
}

/// The candidates anywhere in a photo, the coarsest first. Each is found only when it is asked
/// for, since finer scales cost more.
pub(crate) struct Candidates<'a> {
    photo: &'a Pyramid<'a>,
    scales: VecDeque<i32>,
    /// Found at the latest scale, and not yet refined.
    lattices: VecDeque<Lattice>,
}

impl<'a> Candidates<'a> {
    pub fn new(photo: &'a Pyramid<'a>) -> Self {
        Self { photo, scales: Finder::scales(photo).collect(), lattices: VecDeque::new() }
    }

    pub fn next(&mut self, trace: &mut Trace) -> Option<Candidate> {
        loop {
            while let Some(rough) = self.lattices.pop_front() {
                if let Some(lattice) = FINDER.refine(self.photo, rough, trace)
                    && lattice.strength() > LEAST_STRENGTH
                {
                    return Some(Candidate::new(&lattice, self.photo.size()));
                }
            }
            let scale = self.scales.pop_front()?;
            if let Some(heatmap) = FINDER.heatmap(self.photo, scale) {
                trace.record("holes", || heatmap.to_image());
                self.lattices =
                    FINDER.lattices(self.photo, &FINDER.keypoints(&heatmap, scale)).into();
                self.lattices.truncate(LATTICES_PER_SCALE);
            }
        }
    }
}

/// The pose of a board whose corner holes are at these pixels, clockwise from its top left. They
/// need only be rough: if the holes show between them, those count instead. `None` unless the
/// corners frame a board inside the photo.
pub(crate) fn within(photo: &Pyramid, corners: [Vec2; 4], trace: &mut Trace) -> Option<Pose> {
    if !corners.iter().all(|&corner| photo.contains(corner)) {
        return None;
    }
    let given = Pose::from_corners(corners, 0.0, photo.size())?;
    let holes = FINDER.rectified_keypoints(photo, &given.mapping, EXTENT, trace);
    if let Some(lattice) = FINDER.lattices(photo, &holes).first()
        && let [only] = placements(lattice, RIVAL_MARGIN)[..]
    {
        let middle_row = EXTENT.high.y as f32 / 2.0;
        let has_same_top = |pose: &Pose| pose.mapping.unproject(corners[0]).y < middle_row;
        return Some([only, only.half_turned()].into_iter().find(has_same_top).unwrap_or(given));
    }
    Some(given)
}

/// The board's pose now, if it is less than half a pitch from its `last` and most holes show.
pub(crate) fn near(photo: &Pyramid, last: &Pose, trace: &mut Trace) -> Option<Pose> {
    let holes = FINDER.rectified_keypoints(photo, &last.mapping, EXTENT, trace);
    let mut lattice = Lattice::snap(&last.mapping, &holes, photo.size())?;
    let strength_outside = lattice.strength() - lattice.strength_within(EXTENT);
    lattice.nodes.retain(|node| EXTENT.contains(node.place));
    let count = lattice.nodes.len();
    let spans_board = lattice.extent() == EXTENT && count >= FEWEST_TRACKED_HOLES;
    let has_slipped = strength_outside > RIVAL_MARGIN && count <= MOST_HOLES_AFTER_SLIP;
    if !spans_board || has_slipped {
        return None;
    }
    let new = Pose { mapping: lattice.mapping };
    let mean_residual = |pose: &Pose| {
        lattice.nodes.iter().map(|node| node.residual(&pose.mapping)).sum::<f32>() / count as f32
    };
    Some(if mean_residual(last) > mean_residual(&new) + JITTER { new } else { *last })
}

#[cfg(test)]
mod tests {
    use boardlens_connect4::Cell;
    use boardlens_perception::reference;
    use boardlens_scene::{Scene, to_picture};
    use glam::vec2;

    use super::*;
    use crate::testing::{MIDGAME, pytorch, true_pose};

    fn scene() -> Scene {
        let mut scene = Scene::new(&MIDGAME.parse().unwrap());
        scene.camera.yaw = 30.0;
        scene
    }

    #[track_caller]
    fn assert_close(found: &Pose, truth: &Pose) {
        for cell in Cell::all() {
            assert!(found.hole(cell).distance(truth.hole(cell)) < 4.0, "{cell}");
        }
    }

    #[test]
    fn the_detectors_outputs_are_those_of_pytorch() {
        pytorch()
            .assert_matches("holes", detector().heatmap(&reference::picture().into()).logits());
    }

    #[test]
    fn the_strongest_candidate_is_the_board() {
        let picture = to_picture(scene().render());
        let photo = Pyramid::new(&picture);
        let mut candidates = Candidates::new(&photo);
        let all = std::iter::from_fn(|| candidates.next(&mut Trace::off()));
        let best = all.max_by(|a, b| a.strength.total_cmp(&b.strength)).unwrap();
        assert_eq!((best.poses.len(), best.cut_off, best.other_size), (1, None, None));
        assert_close(&best.poses[0], &true_pose(&scene()));
    }

    #[test]
    fn a_board_is_followed_through_a_nudge_but_not_a_whole_pitch() {
        let picture = to_picture(scene().render());
        let photo = Pyramid::new(&picture);
        let truth = true_pose(&scene());
        let from = |step| near(&photo, &truth.shifted(step), &mut Trace::off());
        assert_close(&from(vec2(0.2, 0.0)).unwrap(), &truth);
        assert!(from(Vec2::X).is_none() && from(Vec2::Y).is_none());
    }

    #[test]
    fn rough_corners_snap_to_the_holes_and_name_the_top() {
        let picture = to_picture(scene().render());
        let photo = Pyramid::new(&picture);
        for truth in [true_pose(&scene()), true_pose(&scene()).half_turned()] {
            let places = [vec2(-0.4, 0.0), vec2(6.3, -0.3), vec2(6.0, 5.4), vec2(0.0, 5.3)];
            let corners = places.map(|place| truth.mapping.project(place));
            assert_close(&within(&photo, corners, &mut Trace::off()).unwrap(), &truth);
        }
    }
}
