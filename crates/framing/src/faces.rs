//! Finds faces of any size: the detector proposes them over an image pyramid, and then looks again
//! at each, close up and upright. Chance patterns seldom pass both.

use boardlens_perception::net::Tensor;
use glam::{Affine2, Vec2, Vec3};

use crate::{
    Rect,
    blazeface::{self, Detection, INPUT_SIDE, STRIDE},
    thumbnail::{Thumbnail, centre_of},
};

/// The pixels along the picture's longer side in each search. The detector sees faces of about 20
/// to 100 pixels.
const SEARCH_SIDES: [f32; 4] = [80.0, 144.0, 272.0, 512.0];
/// The scores that a face needs to be proposed, and to be believed.
const PROPOSED: f32 = 0.3;
const BELIEVED: f32 = 0.79;
const MOST_PROPOSALS: usize = 32;
/// The sides of the views in which a face is looked at again, in its own. The second is mirrored.
const CLOSE_UPS: [Vec2; 2] = [Vec2::new(2.2, 2.2), Vec2::new(-3.0, 3.0)];
/// Two detections are of one face if their intersection over union is above this.
const SAME_FACE: f32 = 0.3;
/// How far the line of the eyes is drawn towards level, in sides of the face.
const PULL_TO_UPRIGHT: f32 = 0.1;
/// A faint view's contrast is raised, up to so many times.
const MOST_GAIN: f32 = 3.0;
/// A head with its hair, in sides of the face: its width and height, and how far its centre is
/// above the face's.
const HEAD_SIZE: Vec2 = Vec2::new(1.45, 1.75);
const HEAD_RISE: f32 = 0.25;
/// In a turned head, the skull reaches this much further back for each step that the ears do.
const SKULL_BEHIND_EARS: f32 = 1.5;

/// A face in a picture.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Face {
    /// The square from the brows to the chin.
    pub features: Rect,
    /// All of the head that is in the picture, as estimated from the features.
    pub head: Rect,
}

/// The faces in a pyramid's picture, the surest first.
pub(crate) fn find(pyramid: &[Thumbnail]) -> Vec<Face> {
    let bounds = pyramid[0].bounds;
    let sides = SEARCH_SIDES.into_iter();
    let proposals = merged(sides.flat_map(|side| search(pyramid, side)).collect());
    let confirmed =
        proposals.iter().take(MOST_PROPOSALS).filter_map(|&proposal| confirm(pyramid, proposal));
    let mut faces: Vec<Face> = Vec::new();
    for detection in merged(confirmed.collect()) {
        let features = square(&detection).intersection(bounds);
        let is_another = |face: &Face| {
            features.share_within(face.features).max(face.features.share_within(features)) < 0.5
        };
        if features.area() > 0.0 && faces.iter().all(is_another) {
            faces.push(Face { features, head: head(&detection).intersection(bounds) });
        }
    }
    faces
}

fn search(pyramid: &[Thumbnail], longer_side: f32) -> Vec<Detection> {
    let bounds = pyramid[0].bounds;
    let step = bounds.size().max_element() / longer_side;
    let padded = |side: f32| ((side / step) as usize).next_multiple_of(STRIDE).max(INPUT_SIDE);
    let size = bounds.size().to_array().map(padded);
    look(pyramid, bounds.centre(), Affine2::from_scale(Vec2::splat(step)), size, PROPOSED)
}

/// The proposal as the close-ups see it, if they believe it on average.
fn confirm(pyramid: &[Thumbnail], proposal: Detection) -> Option<Detection> {
    let mut face = proposal;
    let mut total = 0.0;
    for view in CLOSE_UPS {
        let scale = view * face.side / INPUT_SIDE as f32;
        let across = tilt(&face);
        let upright = Affine2::from_cols(across * scale.x, across.perp() * scale.y, Vec2::ZERO);
        let seen = merged(look(pyramid, face.centre, upright, [INPUT_SIDE; 2], PROPOSED));
        face = seen.into_iter().find(|other| is_same(&face, other))?;
        total += face.score;
    }
    let score = total / CLOSE_UPS.len() as f32;
    // A tilted face is proposed weakly, so the proposal may only add to the evidence.
    let with_proposal = (total + proposal.score) / (CLOSE_UPS.len() + 1) as f32;
    (score.max(with_proposal) > BELIEVED).then_some(Detection { score, ..face })
}

/// Runs the detector on a view of so many pixels about `centre`, which `turn` scales and turns.
fn look(
    pyramid: &[Thumbnail],
    centre: Vec2,
    turn: Affine2,
    [width, height]: [usize; 2],
    least: f32,
) -> Vec<Detection> {
    let middle = Vec2::new(width as f32, height as f32) / 2.0;
    let to_picture = Affine2::from_translation(centre) * turn * Affine2::from_translation(-middle);
    let step = turn.matrix2.x_axis.length();
    let level = pyramid.iter().rfind(|level| level.step().x <= step).unwrap_or(&pyramid[0]);
    let colour = |index: usize| {
        let point = to_picture.transform_point2(centre_of(index, width));
        level.at(point).truncate()
    };
    let values = stretched((0..width * height).map(colour).collect());
    let mirror = turn.matrix2.determinant().signum();
    let in_picture = |seen: Detection| Detection {
        score: seen.score,
        centre: to_picture.transform_point2(seen.centre),
        side: seen.side * step,
        eye_line: to_picture.transform_vector2(seen.eye_line) * mirror,
        between_ears: to_picture.transform_point2(seen.between_ears),
    };
    let detections = blazeface::detect(&Tensor { width, height, channels: 3, values }, least);
    detections.into_iter().map(in_picture).collect()
}

/// The colours, spread towards the range from -1 to 1.
fn stretched(colours: Vec<Vec3>) -> Vec<f32> {
    let darkest = colours.iter().map(|colour| colour.min_element()).fold(1.0, f32::min);
    let lightest = colours.iter().map(|colour| colour.max_element()).fold(0.0, f32::max);
    let gain = 2.0 / (lightest - darkest).max(1.0 / MOST_GAIN);
    let middle = darkest.midpoint(lightest);
    colours.into_iter().flat_map(|colour| ((colour - middle) * gain).to_array()).collect()
}

/// Weighted non-maximum suppression: each group becomes its mean, with its best score.
fn merged(mut detections: Vec<Detection>) -> Vec<Detection> {
    detections.sort_by(|a, b| b.score.total_cmp(&a.score));
    let mut groups = Vec::new();
    while !detections.is_empty() {
        let best = detections.remove(0);
        let mut mean = best;
        let mut weight = best.score;
        for other in detections.extract_if(.., |other| is_same(&best, other)) {
            weight += other.score;
            let share = other.score / weight;
            mean.centre = mean.centre.lerp(other.centre, share);
            mean.side += (other.side - mean.side) * share;
            mean.eye_line = mean.eye_line.lerp(other.eye_line, share);
            mean.between_ears = mean.between_ears.lerp(other.between_ears, share);
        }
        groups.push(mean);
    }
    groups
}

fn is_same(a: &Detection, b: &Detection) -> bool {
    let [a, b] = [a, b].map(square);
    let shared = a.intersection(b).area();
    shared > SAME_FACE * (a.area() + b.area() - shared)
}

fn square(detection: &Detection) -> Rect {
    Rect::around(detection.centre, Vec2::splat(detection.side))
}

/// The direction of the eyes' line. In a profile they nearly coincide, and so say less.
fn tilt(detection: &Detection) -> Vec2 {
    (detection.eye_line + Vec2::X * detection.side * PULL_TO_UPRIGHT).normalize_or(Vec2::X)
}

fn head(detection: &Detection) -> Rect {
    let across = tilt(detection);
    let centre = detection.centre - across.perp() * HEAD_RISE * detection.side;
    // The bounds of a turned ellipse.
    let axes = HEAD_SIZE * detection.side;
    let size = Vec2::new((axes * across).length(), (axes * across.perp()).length());
    let back = across * (detection.between_ears - detection.centre).dot(across);
    Rect::around(
        centre + back * SKULL_BEHIND_EARS / 2.0,
        size + back.abs() * SKULL_BEHIND_EARS / 2.0,
    )
}
