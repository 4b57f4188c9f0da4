//! Numbers keypoints by seeded region growing: from three of them, breadth first, each next node is
//! predicted by a locally weighted affine fit and takes the keypoint that lies there.

use std::collections::VecDeque;

use glam::{IVec2, Mat2, Mat3, Vec2, Vec3, Vec3Swizzles, ivec2};

use crate::heatmap::Keypoint;

/// How far a keypoint may lie from where it is expected, in pitches.
pub(crate) const TOLERANCE: f32 = 0.3;
/// A seed's first two neighbours have at least this share of its strength.
const LEAST_RELATIVE_STRENGTH: f32 = 0.45;
/// The sine of the least angle between the steps to those two.
const LEAST_SINE: f32 = 0.6;
/// The most by which foreshortening makes one of the steps longer than the other.
const MOST_ASPECT: f32 = 6.0;
/// It is even, since each round swaps the axes.
const REDUCTION_ROUNDS: usize = 8;
const STEPS: [IVec2; 4] = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];

/// A place in the lattice, and the index of the keypoint there.
#[derive(Clone, Copy)]
pub(crate) struct Assignment {
    pub place: IVec2,
    pub index: usize,
}

/// The lattice around the keypoint `seed`, or `None` if that has no two neighbours to start from.
pub(crate) fn grow(
    keypoints: &[Keypoint],
    seed: usize,
    most_nodes: usize,
) -> Option<Vec<Assignment>> {
    let mut assigned = basis(keypoints, seed)?.to_vec();
    let mut frontier: VecDeque<IVec2> =
        assigned.iter().flat_map(|known| STEPS.map(|step| known.place + step)).collect();
    while assigned.len() < most_nodes
        && let Some(place) = frontier.pop_front()
    {
        if assigned.iter().any(|known| known.place == place) {
            continue;
        }
        let prediction = predict(keypoints, &assigned, place);
        let is_free = |index: usize| assigned.iter().all(|known| known.index != index);
        let found = (0..keypoints.len())
            .find(|&index| prediction.admits(keypoints[index].pixel) && is_free(index));
        if let Some(index) = found {
            assigned.push(Assignment { place, index });
            frontier.extend(STEPS.map(|step| place + step));
        }
    }
    reduce_basis(&mut assigned);
    Some(assigned)
}

/// The seed, its nearest neighbour, and the nearest in another direction.
fn basis(keypoints: &[Keypoint], seed: usize) -> Option<[Assignment; 3]> {
    let step_to = |index: usize| keypoints[index].pixel - keypoints[seed].pixel;
    let by_distance = |&a: &usize, &b: &usize| step_to(a).length().total_cmp(&step_to(b).length());
    let least_strength = LEAST_RELATIVE_STRENGTH * keypoints[seed].strength;
    let others = (0..keypoints.len())
        .filter(|&index| index != seed && keypoints[index].strength > least_strength);
    let first = others.clone().min_by(by_distance)?;
    let sine = |index: usize| step_to(index).normalize().perp_dot(step_to(first).normalize());
    let second = others.filter(|&index| sine(index).abs() > LEAST_SINE).min_by(by_distance)?;
    if step_to(second).length() > MOST_ASPECT * step_to(first).length() {
        return None;
    }
    Some([
        Assignment { place: IVec2::ZERO, index: seed },
        Assignment { place: IVec2::X, index: first },
        Assignment { place: IVec2::Y, index: second },
    ])
}

/// Where a node should be.
struct Prediction {
    pixel: Vec2,
    /// From pixels to pitches, near there.
    to_pitches: Mat2,
}

impl Prediction {
    fn admits(&self, pixel: Vec2) -> bool {
        (self.to_pitches * (pixel - self.pixel)).length_squared() < TOLERANCE * TOLERANCE
    }
}

/// Weighted least squares. The weights fall with the sixth power of the distance, so that the
/// nearest nodes decide and perspective hardly matters.
fn predict(keypoints: &[Keypoint], assigned: &[Assignment], place: IVec2) -> Prediction {
    let origin = keypoints[assigned[0].index].pixel;
    let mut normal = Mat3::ZERO;
    let (mut right_x, mut right_y) = (Vec3::ZERO, Vec3::ZERO);
    for known in assigned {
        let row = (known.place - place).as_vec2().extend(1.0);
        let seen = keypoints[known.index].pixel - origin;
        let weighted = row / row.length_squared().powi(3);
        normal += Mat3::from_cols(weighted * row.x, weighted * row.y, weighted);
        right_x += weighted * seen.x;
        right_y += weighted * seen.y;
    }
    let inverse = normal.inverse();
    let (fit_x, fit_y) = (inverse * right_x, inverse * right_y);
    Prediction {
        pixel: origin + Vec2::new(fit_x.z, fit_y.z),
        to_pitches: Mat2::from_cols(fit_x.xy(), fit_y.xy()).transpose().inverse(),
    }
}

/// In a slanted view a node's nearest neighbour may be a diagonal one. The board's own axes are
/// those along which the places spread least, which Lagrange-Gauss basis reduction finds.
fn reduce_basis(assigned: &mut [Assignment]) {
    for _ in 0..REDUCTION_ROUNDS {
        let places = assigned.iter().map(|known| known.place.as_vec2());
        let mean = places.clone().sum::<Vec2>() / assigned.len() as f32;
        // The variance starts above zero, since it is divided by.
        let mut variance = 1e-3;
        let mut covariance = 0.0;
        for offset in places.map(|place| place - mean) {
            variance += offset.x * offset.x;
            covariance += offset.x * offset.y;
        }
        let shear = (covariance / variance).round() as i32;
        for Assignment { place, .. } in &mut *assigned {
            *place = ivec2(place.y - shear * place.x, place.x);
        }
    }
}
