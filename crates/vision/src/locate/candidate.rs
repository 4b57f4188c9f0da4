//! How a board of 7 by 6 holes could lie on a lattice, by trying every offset both ways round.

use boardlens_connect4::Cell;
use boardlens_perception::{Extent, Lattice};
use glam::{IVec2, Mat2, Mat3, Vec2, ivec2};

use crate::{board::SIZE, pose::Pose, refusal::Side};

/// Placements this close to the best in strength are also tried: a whole line may be missing.
pub(super) const RIVAL_MARGIN: f32 = 1.5;
const MOST_PLACEMENTS: usize = 6;
/// Holes of at least this mean strength are plainly holes.
const DISTINCT: f32 = 0.65;
/// A row or column counts towards the size if it has this share of a typical one's strength.
const SOLID_LINE: f32 = 0.6;
/// The typical line is the third strongest.
const TYPICAL_RANK: usize = 2;
/// No game is sold with fewer holes than five by four.
const FEWEST_HOLES: i32 = 20;
/// A smaller lattice is only taken for a whole board if it has this share of its holes.
const LEAST_FILL: f32 = 0.8;
/// And if the photo reaches this many pitches past it, so that one more line would have shown.
const ROOM_AROUND: f32 = 1.15;

/// A lattice of holes, and what its geometry alone says about it.
#[derive(Clone, Debug)]
pub(crate) struct Candidate {
    /// The pixels of its holes.
    pub holes: Vec<Vec2>,
    /// The sum of their strengths, so 42 at best for a whole board.
    pub strength: f32,
    /// Whether they are plainly holes, on the whole.
    pub is_distinct: bool,
    /// The ways in which the board could lie on them and be wholly in view, the best first.
    pub poses: Vec<Pose>,
    /// Where it would leave the photo, if it could also lie so.
    pub cut_off: Option<Side>,
    /// Its columns and rows, if it looks like a whole board of another size.
    pub other_size: Option<IVec2>,
}

impl Candidate {
    pub(super) fn new(lattice: &Lattice, photo_size: Vec2) -> Self {
        let strength = lattice.strength();
        let mut candidate = Self {
            holes: lattice.nodes.iter().map(|node| node.keypoint.pixel).collect(),
            strength,
            is_distinct: strength > DISTINCT * lattice.nodes.len() as f32,
            poses: Vec::new(),
            cut_off: None,
            other_size: None,
        };
        let size = solid_size(lattice);
        if size.cmpgt(SIZE).any() {
            return Self { other_size: Some(size), ..candidate };
        }
        let placements = placements(lattice);
        for pose in placements.iter().take(MOST_PLACEMENTS) {
            match cut_off_side(pose, photo_size) {
                None => candidate.poses.push(*pose),
                Some(side) => candidate.cut_off = candidate.cut_off.or(Some(side)),
            }
        }
        // If stray holes fix a single placement, the rest of the board is only covered.
        let is_smaller_board = size != SIZE
            && placements.len() > 1
            && size.element_product() >= FEWEST_HOLES
            && strength / size.element_product() as f32 > LEAST_FILL
            && has_room_around(lattice, photo_size);
        Self { other_size: is_smaller_board.then_some(size), ..candidate }
    }
}

/// The poses that cover about as many of the lattice's holes as any, best first. Each is more
/// upright than not.
pub(super) fn placements(lattice: &Lattice) -> Vec<Pose> {
    let Extent { low, high } = lattice.extent();
    let quarter_turn = Mat3::from_mat2(Mat2::from_cols(Vec2::Y, Vec2::NEG_X));
    let mut found = Vec::new();
    for size in [SIZE, ivec2(SIZE.y, SIZE.x)] {
        let first = low.min(high + 1 - size);
        let last = low.max(high + 1 - size);
        for y in first.y..=last.y {
            for x in first.x..=last.x {
                let change = if size == SIZE {
                    Mat3::from_translation(ivec2(x, y).as_vec2())
                } else {
                    Mat3::from_translation(ivec2(x + size.x - 1, y).as_vec2()) * quarter_turn
                };
                let strength = lattice.strength_within(Extent::new(ivec2(x, y), size));
                found.push((strength, Pose { mapping: lattice.mapping.renumbered(change) }));
            }
        }
    }
    found.sort_by(|(a, _), (b, _)| b.total_cmp(a));
    let (best, _) = found[0];
    found.retain(|&(strength, _)| strength > best - RIVAL_MARGIN);
    found.into_iter().map(|(_, pose)| pose.upright()).collect()
}

/// The lattice's longer side and then its shorter, without the lines that only strays make.
fn solid_size(lattice: &Lattice) -> IVec2 {
    let extent = lattice.extent();
    let solid_lines = |axis: usize| {
        let strength_of = |line: i32| -> f32 {
            let on_line = lattice.nodes.iter().filter(|node| node.place[axis] == line);
            on_line.map(|node| node.keypoint.strength).sum()
        };
        let mut lines: Vec<f32> = (extent.low[axis]..=extent.high[axis]).map(strength_of).collect();
        lines.sort_by(|a, b| b.total_cmp(a));
        let typical = lines[TYPICAL_RANK.min(lines.len() - 1)];
        lines.iter().filter(|&&line| line > SOLID_LINE * typical).count() as i32
    };
    let size = ivec2(solid_lines(0), solid_lines(1));
    ivec2(size.max_element(), size.min_element())
}

/// The side of the photo past which the centre of a hole lies furthest, if any is out of view.
pub(crate) fn cut_off_side(pose: &Pose, photo_size: Vec2) -> Option<Side> {
    let overshoots = Cell::all().map(|cell| Overshoot::new(pose.hole(cell), photo_size));
    let furthest = overshoots.max_by(|a, b| a.distance.total_cmp(&b.distance))?;
    (furthest.distance > 0.0).then_some(furthest.side)
}

fn has_room_around(lattice: &Lattice, photo_size: Vec2) -> bool {
    let Extent { low, high } = lattice.extent();
    let middle = (low + high).as_vec2() / 2.0;
    let reach = (high - low).as_vec2() / 2.0 + ROOM_AROUND;
    [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].into_iter().all(|direction| {
        let pixel = lattice.mapping.project(middle + direction * reach);
        Overshoot::new(pixel, photo_size).distance < 0.0
    })
}

/// How far outside the photo a pixel lies, and on which side. The distance is negative inside.
struct Overshoot {
    distance: f32,
    side: Side,
}

impl Overshoot {
    fn new(pixel: Vec2, photo_size: Vec2) -> Self {
        let mut furthest = Self { distance: -pixel.x, side: Side::Left };
        for (distance, side) in [
            (-pixel.y, Side::Top),
            (pixel.x - photo_size.x, Side::Right),
            (pixel.y - photo_size.y, Side::Bottom),
        ] {
            if distance > furthest.distance {
                furthest = Self { distance, side };
            }
        }
        furthest
    }
}

#[cfg(test)]
mod tests {
    use boardlens_perception::{Keypoint, Node};
    use glam::vec2;

    use super::*;

    const PHOTO: Vec2 = vec2(640.0, 480.0);

    /// So many sure holes, 30 pixels apart, from a top left one.
    fn candidate(columns: i32, rows: i32, origin: Vec2) -> Candidate {
        let pixel = |place: IVec2| origin + 30.0 * place.as_vec2();
        let corners = [ivec2(0, 0), ivec2(6, 0), ivec2(6, 5), ivec2(0, 5)].map(pixel);
        let places = (0..columns * rows).map(|index| ivec2(index % columns, index / columns));
        let nodes = places
            .map(|place| Node { place, keypoint: Keypoint { pixel: pixel(place), strength: 1.0 } });
        let mapping = Pose::from_corners(corners, 0.0, PHOTO).unwrap().mapping;
        Candidate::new(&Lattice { nodes: nodes.collect(), mapping }, PHOTO)
    }

    #[test]
    fn a_whole_board_has_one_pose_standing_or_on_its_side() {
        for (columns, rows, uprightness) in [(7, 6, 1.0), (6, 7, 0.0)] {
            let found = candidate(columns, rows, vec2(200.0, 100.0));
            assert_eq!((found.poses.len(), found.cut_off, found.other_size), (1, None, None));
            assert!((found.poses[0].uprightness() - uprightness).abs() < 1e-3);
            for hole in Cell::all().map(|cell| found.poses[0].hole(cell)) {
                assert!(found.holes.iter().any(|seen| seen.distance(hole) < 0.1));
            }
        }
    }

    #[test]
    fn a_missing_column_is_cut_off_at_the_edge_and_another_size_elsewhere() {
        let at_edge = candidate(6, 6, vec2(10.0, 100.0));
        assert_eq!((at_edge.cut_off, at_edge.other_size), (Some(Side::Left), None));
        let in_middle = candidate(6, 6, vec2(200.0, 100.0));
        assert_eq!((in_middle.cut_off, in_middle.other_size), (None, Some(ivec2(6, 6))));
    }

    #[test]
    fn a_larger_lattice_has_no_pose() {
        let found = candidate(7, 9, vec2(200.0, 100.0));
        assert_eq!((found.poses.len(), found.other_size), (0, Some(ivec2(9, 7))));
    }
}
